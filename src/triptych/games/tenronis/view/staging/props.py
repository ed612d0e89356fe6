"""What scenes are set up with: stacks, positions, and the ways onto the screen."""

from collections.abc import Callable
from typing import cast

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.tenronis.rules import falling
from triptych.games.tenronis.rules.board import Block
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.rules.state import Bullet
from triptych.games.tenronis.rules.terms import MODES
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.scenes import let_pass, show_run, tap
from triptych.shell.screen import Screen

# A letter is a block of that piece, and in lower case a damaged one. G is the enemy's, E explosive, V void.
LOW = ("........l.", "oo..t.lll.", "OOJTTTSS..", "IIJJJSSZZ.")
WELL = ("..s.....j.", "o.SS.t..J.", "OOZSTTtJJ.", "LZZIIIIOO.", "LZJJJSSOO.", "LLTTJSLLL.", "IITSSZZLI.")
HOLES = ("...zz.....", "Oo.GZZ.ll.", "OOTTTSSJL.", "I.JTSS.JLG", "IZJJJOOJJT", "IZZ.LOO.TT", "I.ZLLLSSIT")
SIEGE = (".E........", ".Gt...E.l.", "jTTT.SsLL.", "JJJGSSOOL.", "IZZ.LGOOTE", "IOZZLLLTTT", "VVVVVVVVVV")
VOID = ("o...t..ss.", "OOJTTTSSL.", "IIJJJZZLL.", "VVVVVVVVVV", "VVVVVVVVVV")
TOWER = ("...tTt....", *(("LL.OOSSJ.I", "JLZOOS.JJI", ".JZZTTT.LI") * 7)[:19])
_BUILD = (
    "volley",
    "defense",
    "salvo",
    "execution",
    "volley",
    "burst",
    "defense",
    "repair",
    "salvo",
    "counter",
)


def cabinet_of(app: App) -> Cabinet:
    return app.cabinets["tenronis"]


def campaign(app: App, seed: int = 5, difficulty: str = "standard", options: tuple[str, ...] = ()) -> Session:
    game = cabinet_of(app).game
    return Session(
        game, Start(mode=MODES[0], difficulty=difficulty, seed=seed, options=options), game.content()
    )


def position(app: App, stage: int, board: tuple[str, ...], piece: Piece, combo: int = 0) -> Session:
    """The middle of a stage, with about the build and the figures that a player would have there."""
    session = campaign(app)
    run = cast(TenronisRun, session.run)
    world, state = run.world, run.state
    for buff in (_BUILD * 2)[: 2 * stage - 1]:
        name = next(known for known in world.content.buffs if known == buff)
        state.buffs[name] = min(world.level(name) + 1, world.content.buffs[name].cap or 1)
    state.phase, state.phase_ticks, state.cards = "fight", 0, []
    state.clock, state.score, state.hp = stage * 6170, stage * stage * 1130.0, 100 - 4 * stage
    state.rows_cleared, state.best_combo, state.missiles_fired = (
        stage * 34,
        max(combo, 3 + stage),
        stage**2 * 14,
    )
    state.upgrades_earned = state.upgrades_taken = 4 * stage
    state.charge, state.damage_taken = 22.0, {"floor": 11 * stage}
    state.combo, state.combo_ends = combo, state.clock + 150
    state.holds = ["I", None, "S", None]
    run.load_stage(stage)
    state.enemy_hp *= 0.72
    for y, row in enumerate(reversed(board)):
        state.board.rows[y] = [_block(mark, 1 + world.level("defense")) for mark in row]
    falling.put_in_play(world, piece)
    return session


def _block(mark: str, hp: int) -> Block | None:
    if mark in ".EV":
        return None if mark == "." else Block("void" if mark == "V" else "explosive", hp, hp)
    return Block("normal", hp if mark.isupper() else max(1, hp // 2), hp, mark.upper())


def play(app: App, session: Session) -> TenronisRun:
    screen = show_run(cabinet_of(app), session)
    screen.count = 0
    let_pass(app, 0.5)
    return cast(TenronisRun, session.run)


def add_shots(run: TenronisRun, *shots: tuple[BulletKind, int, float]) -> None:
    run.state.bullets += [Bullet(*shot) for shot in shots]


FLAT_T, UPRIGHT_I = Piece("T", 0, 3, 13), Piece("I", 1, 7, 12)


def open_title(app: App, over: Callable[[Cabinet], Screen] | None = None, keys: tuple[str, ...] = ()) -> None:
    app.push(TitleScreen(cabinet_of(app)))
    if over:
        app.push(over(cabinet_of(app)))
    tap(app, *keys)
    let_pass(app, 1.1)
