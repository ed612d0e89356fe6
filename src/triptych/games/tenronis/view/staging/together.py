"""Scenes of the lobby and of co-op."""

from functools import partial
from typing import cast

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.tenronis.career.seats import Seat, options_for
from triptych.games.tenronis.rules import falling
from triptych.games.tenronis.rules.board import Block
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.state import Bullet
from triptych.games.tenronis.view.screens.lobby import LobbyScreen
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.host import Plugged
from triptych.shell.scenes import let_pass, show_run, tap

_PAIR = (Seat("left_keys", "Mei"), Seat("right_keys", "Arlo"))
_WITH_BOT = (Seat("keyboard", "Mei"), Seat("bot", "expert"))
_FOUR = (Seat("left_keys", "Mei"), Seat("bot", "novice"), Seat("pad1", "Arlo"), Seat("bot", "expert"))
_STACK = (
    "..SS......J...",
    "OSS.TTT..ZJJJ.",
    "OOL..TIIZZ.OO.",
    "J.LZZ.LLZSSOOI",
    "JJLLZZL.SS.TTI",
    "IIII.OOJJJTT.I",
)


def _lobby(mode: str, seats: tuple[Seat, ...], app: App) -> None:
    app.step([Plugged(1, True)], 0)
    app.settings.set("tenronis.lobby", {"seats": {mode: list(options_for(seats))}, "names": ["Mei", "Juno"]})
    app.push(LobbyScreen(app.cabinets["tenronis"], mode))
    let_pass(app, 0.6)


def _naming(app: App) -> None:
    _lobby("versus", _PAIR, app)
    app.top.ui.focus.key = "who/0"
    tap(app, "Enter")
    let_pass(app, 0.5)


def _coop(seats: tuple[Seat, ...], keys: tuple[str, ...], seconds: float, app: App) -> None:
    cabinet = app.cabinets["tenronis"]
    start = Start(mode="coop", difficulty="standard", seed=5, options=options_for(seats))
    session = Session(cabinet.game, start, cabinet.game.content())
    run = cast(TenronisRun, session.run)
    state = run.state
    state.phase, state.phase_ticks, state.cards, state.upgrades_owed = "fight", 0, [], 0
    state.buffs = {"volley": 2, "defense": 1, "execution": 1, "repair": 1}
    state.clock, state.score, state.hp, state.rows_cleared = 15_400, 18_240.0, 84, 96
    state.upgrades_earned = state.upgrades_taken = 12
    state.combo, state.best_combo, state.combo_ends = 3, 7, state.clock + 150
    run.load_stage(4)
    state.enemy_hp *= 0.7
    for y, row in enumerate(reversed(_STACK)):
        state.board.rows[y] = [None if mark == "." else Block("normal", 2, 2, mark) for mark in row]
    for seat, piece, held in zip(run.seats, (Piece("T", 0, 2, 11), Piece("L", 1, 9, 9)), "IS", strict=True):
        falling.put_in_play(seat, piece)
        seat.hand.holds[0] = held
    state.bullets = [Bullet("normal", 6, 17.0), Bullet("normal", 12, 19.0)]
    screen = show_run(cabinet, session)
    screen.count = 0
    let_pass(app, 0.4)
    tap(app, *keys)
    let_pass(app, seconds)


TOGETHER: dict[str, SceneSetup] = {
    "lobby-coop": partial(_lobby, "coop", _PAIR),
    "lobby-versus": partial(_lobby, "versus", _WITH_BOT),
    "lobby-teams": partial(_lobby, "versus", _FOUR),
    "lobby-name": _naming,
    "coop": partial(_coop, _PAIR, (), 0.1),
    "coop-bot": partial(_coop, _WITH_BOT, (), 0.1),
    "coop-call": partial(_coop, _PAIR, ("KeyH",), 0.3),
    "coop-link": partial(_coop, _PAIR, ("KeyH", "Semicolon"), 0.12),
}
