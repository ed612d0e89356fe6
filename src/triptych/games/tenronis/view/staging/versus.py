"""Matches, each set up as a position and then played by the real code."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from triptych.core.game import Outcome, Start
from triptych.core.session import Session
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.seats import BOT, KEYBOARD, Seat, options_for
from triptych.games.tenronis.rules import falling, tactics
from triptych.games.tenronis.rules.board import Block
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.state import Bullet, Garbage
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.versus.ladder import LadderScreen
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.flow import show_over_title
from triptych.shell.scenes import let_pass, show_run
from triptych.shell.screens.play import PlayScreen

DUEL = (Seat("left_keys", "Mika"), Seat("right_keys", "Jun"))
ALONE = (Seat(KEYBOARD, "Mika"), Seat(BOT, "regular"))
TEAMS = (*DUEL, Seat("pad1", "Alexandria"), Seat(BOT, "expert"))
WITH_BOTS = (Seat(KEYBOARD, "Mika"), Seat(BOT, "novice"), Seat(BOT, "regular"), Seat(BOT, "expert"))

# A letter is a block of that piece, and G is garbage.
_STACKS = (
    ("..S.....J.", "O.SS.T..J.", "OOZSTTTJJ.", "LZZIIIIOO.", "LZJJJSSOO.", "LLTTJSLLL.", "IITSSZZLI."),
    ("...ZZ.....", "OO..ZZ.LL.", "OOTTTSSJL.", "I.JTSS.JLL", "IZJJJOOJJT", *["GGG.GGGGGG"] * 3),
    (".T........", "TTT..OO..I", "JSS.LOO.ZI", "JJJ.LLLZZI", *["GGGGGG.GGG"] * 4, *["G.GGGGGGGG"] * 2),
    ("L.......SS", "L.OO.T.SSJ", "LLOOTTT.JJ", "IIII.ZZSSJ", "GGGGGGGG.G"),
)
_PIECES = (Piece("I", 1, 7, 12), Piece("T", 0, 3, 15), Piece("L", 0, 5, 16), Piece("S", 0, 2, 12))
_HOLDS = (["T", None, "S", None], ["I", "O", None, None], [None, "J", None, "Z"], ["I", None, None, None])


def _start_of(seats: Sequence[Seat], seed: int = 5) -> Start:
    options = (*["two_a_side"] * (len(seats) == 4), *options_for(seats))
    return Start(mode="versus", difficulty="standard", seed=seed, options=options)


def play(app: App, seats: Sequence[Seat], clock: int | None = None) -> PlayScreen:
    """From the start or, given a `clock`, from the thick of it."""
    cabinet = app.cabinets["tenronis"]
    session = Session(cabinet.game, _start_of(seats), cabinet.game.content())
    for n, world in enumerate(cast(Match, session.run).seats if clock else ()):
        state = world.state
        state.phase, state.phase_ticks, state.clock, state.hp = "fight", 0, clock or 0, (82, 56, 24, 68)[n]
        state.holds, state.rows_cleared, state.best_combo = list(_HOLDS[n]), (41, 33, 27, 46)[n], 9 - n * 2
        state.combo, state.combo_ends = (2, 0, 1, 3)[n], state.clock + 150
        state.tally = {
            "garbage_sent": 19 - 4 * n,
            "garbage_blocked": 3 + n * 3 % 5,
            "bullets_sent": 40 - 3 * n,
        }
        for y, row in enumerate(reversed(_STACKS[n])):
            state.board.rows[y] = [
                None if mark == "." else Block("normal", 1, 1, mark.strip("G")) for mark in row
            ]
        falling.put_in_play(world, _PIECES[n])
    screen = show_run(cabinet, session)
    screen.count = 0
    app.compose(0)
    return screen


def _exchange(seats: Sequence[Seat], app: App) -> None:
    """The first seat clears four rows, while shots cross both ways."""
    screen = play(app, seats, 3400)
    match = cast(Match, screen.session.run)
    for n, world in enumerate(match.seats):
        world.state.garbage = [Garbage(1 + n % 3, 4, 3300), Garbage(2, 6, 3600)][: 2 * bool(n)]
        world.state.bullets = [Bullet("normal", 1 + n, 16.0), Bullet("area_damage", 7 - n, 19.5)]
    screen.send("hard_drop")
    for n, world in enumerate(match.seats):
        for shot in range(2):
            tactics.aim(world, "normal", (3 + 4 * shot + n) % 10, 9 * shot + 2 * n - 6)
    let_pass(app, 0.33)


def _by_buttons(app: App) -> None:
    app.using_touch = True
    app.settings.assume("tenronis.touch", "buttons")
    _exchange(WITH_BOTS, app)


def _count(app: App) -> None:
    play(app, DUEL)
    let_pass(app, 0.4)


def _pause(app: App) -> None:
    play(app, TEAMS, 3400).pause()
    let_pass(app, 0.5)


def _knock_out(app: App) -> None:
    match = cast(Match, play(app, TEAMS, 1).session.run)
    for world in match.seats:
        world.state.clock = match.numbers.sudden_death - 2
    match.seats[2].state.hp = 0
    let_pass(app, 0.5)


def _won(seats: Sequence[Seat], seconds: float, app: App) -> None:
    match = cast(Match, play(app, seats, 7300).session.run)
    for world in match.seats[len(seats) // 2 :]:
        world.state.hp = 0
    let_pass(app, seconds)


def _ladder(matches: int, app: App) -> None:
    cabinet, names = app.cabinets["tenronis"], ("Mika", "Jun", "Alexandria", "Theo", "Wen")
    document = cabinet.progress
    for n in range(matches):
        first, second = n % 5, (n + 1 + n // 5 % 4) % 5
        seats = [Seat("pad1", names[first]), Seat("pad2", names[second])]
        stats = {"winning_side": 1 + ((first > second) != (n % 7 == 3))}
        outcome = Outcome(won=False, seconds=90, progress=1, score=0, stats=stats)
        document = rating.after_match(document, _start_of(seats), outcome, ledger_of(cabinet).scale)
    cabinet.set_progress(document)
    show_over_title(cabinet, LadderScreen(cabinet))
    let_pass(app, 0.6)


VERSUS_SCENES: dict[str, SceneSetup] = {
    "versus": partial(_exchange, DUEL),
    "versus-bot": partial(_exchange, ALONE),
    "versus-four": partial(_exchange, TEAMS),
    "versus-four-bots": partial(_exchange, WITH_BOTS),
    "versus-buttons": _by_buttons,
    "versus-pause": _pause,
    "versus-count": _count,
    "versus-knock-out": _knock_out,
    "versus-winner": partial(_won, DUEL, 0.6),
    "versus-result": partial(_won, DUEL, 4.2),
    "versus-result-four": partial(_won, TEAMS, 4.2),
    "ladder": partial(_ladder, 40),
    "ladder-empty": partial(_ladder, 0),
}
