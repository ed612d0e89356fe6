"""The game's screens and main moments, each set up as a position and then played by the real code."""

from collections.abc import Callable
from functools import partial
from typing import cast

from triptych.core.session import Session
from triptych.games.tenronis.rules import combat
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.rules.state import Aim
from triptych.games.tenronis.view.battle.coach import TUTORIAL
from triptych.games.tenronis.view.battle.view import Battle
from triptych.games.tenronis.view.screens.guide import GuideScreen
from triptych.games.tenronis.view.screens.options import OptionsScreen
from triptych.games.tenronis.view.staging.props import (
    FLAT_T,
    HOLES,
    LOW,
    SIEGE,
    TOWER,
    UPRIGHT_I,
    VOID,
    WELL,
    add_shots,
    cabinet_of,
    campaign,
    open_title,
    play,
    position,
)
from triptych.lab.runs import play_until
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.cabinet import new_run_id
from triptych.shell.contract import SceneSetup
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.records import RecordsScreen

_played: dict[int, Session] = {}  # by seed; scenes share them, and none changes one


def _fight(stage: int, app: App) -> TenronisRun:
    run = play(
        app, position(app, stage, LOW if stage < 4 else HOLES if stage < 8 else SIEGE, FLAT_T, stage - 1)
    )
    add_shots(run, ("normal", 1, 14), ("add_block" if stage >= 5 else "normal", 7, 19))
    if stage >= 7:
        add_shots(run, ("area_damage", 2, 20.5))
    run.state.aims.append(Aim("normal", 9, run.state.clock + 22))
    let_pass(app, 0.2)
    return run


def _clear(rows: int, seconds: float, app: App, stage: int = 6, combo: int = 3) -> None:
    spoilt = range(len(WELL) - 4, len(WELL) - rows)  # of the four that the piece reaches
    board = tuple(f".{row[1:]}" if n in spoilt else row for n, row in enumerate(WELL))
    run = play(app, position(app, stage, board, UPRIGHT_I, combo))
    run.world.options.append("bank_upgrades")  # so that no card covers the picture
    tap(app, "Space")
    add_shots(run, ("normal", 2, 20), ("add_block", 8, 21.5))
    let_pass(app, seconds)


def _boss(app: App) -> None:
    run = play(app, position(app, 10, (*SIEGE[:3], *WELL[3:]), UPRIGHT_I, 17))
    run.state.board.rows[4][9] = run.state.board.rows[5][9] = None
    run.state.next_sweep = run.state.clock
    let_pass(app, 0.75)
    tap(app, "Space")
    add_shots(run, ("area_damage", 8, 18))
    let_pass(app, 0.62)


def _strike(stage: int, board: tuple[str, ...], kind: BulletKind, x: int, seconds: float, app: App) -> None:
    run = play(app, position(app, stage, board, FLAT_T))
    if block := run.state.board.at(x, run.state.board.height(x) - 1):
        block.hp = 1
    add_shots(run, (kind, x, run.state.board.height(x) + (12 if kind == "insert_row" else 0.1)))
    let_pass(app, seconds)


def _floor_warning(app: App) -> None:
    run = play(app, position(app, 4, ("XXX...XXX.", "X.XX.XX.X.", "XXXX.XXXX."), FLAT_T))
    run.state.buffs["repair"] = 1
    add_shots(run, ("normal", 4, 14), ("normal", 1, 14), ("normal", 9, 14))
    let_pass(app, 0.2)


def _counter(app: App) -> None:
    run = play(app, position(app, 7, HOLES, Piece("O", 0, 0, 12), 4))
    run.state.buffs["counter"] = 4
    tap(app, "Space")
    add_shots(run, ("normal", 1, 8.1))
    let_pass(app, 0.25)


def _keys(
    stage: int, board: tuple[str, ...], piece: Piece, keys: tuple[str, ...], seconds: float, app: App
) -> None:
    play(app, position(app, stage, board, piece, 2))
    tap(app, *keys)
    let_pass(app, seconds)


def _opening(app: App) -> None:
    play(app, campaign(app, options=("tutorial",)))


def _tutorial(lessons_done: int, app: App) -> None:
    _opening(app)
    tap(app, "Enter")
    let_pass(app, 2.6)
    if lessons_done:
        tap(app, "ArrowUp", "ArrowUp", *["ArrowLeft"] * 3, "Space", *["ArrowRight"] * 3, "Space")
        let_pass(app, 5)


def _upgrade_lesson(app: App) -> None:
    _tutorial(0, app)
    screen = cast(PlayScreen, app.top)
    cast(Battle, screen.view).coach.lessons = [TUTORIAL[-1]]
    cast(TenronisRun, screen.session.run).state.charge = 20
    let_pass(app, 0.4)


def _by_touch(scheme: str, then: SceneSetup, app: App) -> None:
    app.settings.set("tenronis.touch", scheme)
    then(app)
    app.using_touch = True
    let_pass(app, 0.1)


def _cards(app: App) -> None:
    run = _fight(5, app)
    run.state.upgrades_owed = 2
    let_pass(app, 0.5)
    tap(app, "ArrowRight", "ArrowDown")
    let_pass(app, 0.3)


def _kill(stage: int, seconds: float, app: App) -> None:
    run = _fight(stage, app)
    run.state.enemy_hp = 0.0
    run.state.score += 9000
    let_pass(app, seconds)


def _defeat(app: App) -> None:
    run = _fight(7, app)
    combat.hurt_player(run.world, run.state.hp, "floor", 9, 0)
    let_pass(app, 4.2)


def _celebrated(ending: SceneSetup, app: App) -> None:
    app.fanfare.muted = False
    ending(app)
    let_pass(app, 1.2)


def _patterns(app: App) -> None:
    app.settings.set("patterns", True)
    _fight(6, app)


def _bot_runs(app: App, count: int) -> None:
    cabinet = cabinet_of(app)
    for seed in range(count):
        if seed not in _played:
            session = campaign(app, seed + 1)
            bot = cabinet.game.bot("novice" if seed % 2 else "regular", seed)
            _played[seed] = play_until(session, bot, partial(_past, session, 3600 * (2 + seed)))
        cabinet.finish(new_run_id(), _played[seed])


def _past(session: Session, tick: int) -> bool:
    return session.run.tick >= tick


def _records(keys: tuple[str, ...], runs: int, app: App) -> None:
    _bot_runs(app, runs)
    open_title(app, partial(RecordsScreen, board="standard"), keys)


def _replay(app: App) -> None:
    _records(("Enter",), 2, app)
    tap(app, *["ArrowRight"] * 11)
    let_pass(app, 1)


def _suspended(then: Callable[[App], object], app: App) -> None:
    _fight(4, app)
    app.show(app.stack[:1])
    then(app)
    let_pass(app, 0.6)


def _new_run(app: App) -> None:
    open_title(app)
    flow.start_run(cabinet_of(app), cabinet_of(app).next_start())


SCENES: dict[str, SceneSetup] = {
    "title": open_title,
    "options": partial(open_title, over=OptionsScreen),
    "guide": partial(open_title, over=GuideScreen),
    "guide-controls": partial(open_title, over=GuideScreen, keys=("KeyE",)),
    "guide-threats": partial(open_title, over=GuideScreen, keys=("KeyE", "KeyE")),
    "guide-upgrades": partial(open_title, over=GuideScreen, keys=("KeyQ", "KeyQ")),
    "opening-card": _opening,
    "tutorial": partial(_tutorial, 0),
    "tutorial-upgrade": _upgrade_lesson,
    "tutorial-floor": partial(_tutorial, 3),
    **{f"stage-{stage}": partial(_fight, stage) for stage in range(1, 11)},
    "boss": _boss,
    "single": partial(_clear, 1, 0.1),
    "double": partial(_clear, 2, 0.15),
    "triple": partial(_clear, 3, 0.17),
    "four-rows": partial(_clear, 4, 0.17),
    "missiles-land": partial(_clear, 4, 1.47),
    "counter": _counter,
    "floor-warning": _floor_warning,
    "floor-hit": partial(_strike, 3, LOW, "normal", 9, 0.15),
    "area-damage": partial(_strike, 7, HOLES, "area_damage", 4, 0.12),
    "explosive": partial(_strike, 8, SIEGE, "normal", 6, 0.17),
    "insert-row": partial(_strike, 10, SIEGE, "insert_row", 7, 0.6),
    "immune": partial(_strike, 10, VOID, "normal", 9, 0.2),
    "nullified": partial(_keys, 10, VOID, UPRIGHT_I, ("Space",), 0.2),
    "overflow": partial(_keys, 4, TOWER, Piece("O", 0, 4, 20), (), 0.2),
    "execution": partial(_keys, 6, HOLES, FLAT_T, ("Digit1",), 0.15),
    "repair": partial(_keys, 6, HOLES, FLAT_T, ("Digit2",), 0.2),
    "cards": _cards,
    "stage-clear": partial(_kill, 6, 0.85),
    "boss-arrives": partial(_kill, 9, 3.75),
    "patterns": _patterns,
    "touch-gestures": partial(_by_touch, "gestures", partial(_tutorial, 0)),
    "touch-buttons": partial(_by_touch, "buttons", partial(_fight, 7)),
    "touch-guide": partial(_by_touch, "gestures", partial(open_title, over=GuideScreen, keys=("KeyE",))),
    "pause": partial(_keys, 5, HOLES, FLAT_T, ("Escape",), 0.6),
    "inspect": partial(_keys, 5, HOLES, FLAT_T, ("Escape", "Tab", "Enter", "ArrowDown"), 0.6),
    "victory": partial(_kill, 10, 7.5),
    "defeat": _defeat,
    "achievement-earned": partial(_celebrated, _defeat),
    "continue": partial(_suspended, lambda app: None),
    "run-in-progress": partial(_suspended, _new_run),
    "records-empty": partial(_records, (), 0),
    "records": partial(_records, (), 6),
    "history": partial(_records, ("KeyQ",), 6),
    "replay": _replay,
}
