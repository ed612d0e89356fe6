"""Scenes of the page of modes, of practice, and of each mode's result."""

import time
from functools import partial

from msgspec.structs import replace

from triptych.core.game import Start
from triptych.core.replay import Replay
from triptych.core.session import Session
from triptych.games.tenronis.rules.terms import MODES
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.screens.modes import ModesScreen
from triptych.games.tenronis.view.screens.practice import PracticeScreen
from triptych.games.tenronis.view.screens.result import ResultScreen
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.contract import Finished, SceneSetup
from triptych.shell.exchange import Given
from triptych.shell.flow import show_over_title
from triptych.shell.scenes import let_pass, tap

_GAME = "tenronis"


def _made_up(app: App, start: Start, **result: object) -> Replay:
    game = app.cabinets[_GAME].game
    blank = Session(game, start, game.content()).replay()
    return replace(blank, result=replace(blank.result, **result))


def _page(mode: str, app: App, runs: int = 4) -> None:
    cabinet = app.cabinets[_GAME]
    for n in range(runs):
        won, score = n < 2 and mode != "endless", 1_290_450 // (7 + 2 * n)
        replay = _made_up(
            app, starts.fresh(cabinet, mode), won=won, score=score, seconds=530 - 47 * n, progress=6 - n
        )
        app.profile.finish(f"run-{n}", replay, time.time(), lambda progress: progress)
    show_over_title(cabinet, ModesScreen(cabinet, mode))
    let_pass(app, 0.6)


def _saved(app: App) -> None:
    flow.start_run(app.cabinets[_GAME], starts.fresh(app.cabinets[_GAME], "endless"))
    _page("endless", app, 2)


def _picker(app: App, file: bytes = b"") -> None:
    _page("practice", app, 0)
    app.cabinets[_GAME].set_progress({"drills": [drill["name"] for drill in starts.drills()[:2]]})
    app.push(screen := PracticeScreen(app.cabinets[_GAME]))
    if file:
        screen.take_file(Given("tide-pool.toml", lambda limit: file))
    let_pass(app, 0.5)


def _drill(name: str, keys: tuple[str, ...], seconds: float, app: App) -> None:
    starts.practise(app.cabinets[_GAME], next(drill for drill in starts.drills() if drill["name"] == name))
    tap(app, *keys)
    let_pass(app, seconds)


def _result(mode: str, won: bool, stage: int, buffs: int, more: dict[str, int], app: App) -> None:
    cabinet = app.cabinets[_GAME]
    content, start = cabinet.game.content(), starts.fresh(cabinet, mode)
    flow.start_run(cabinet, start)
    build = {
        name: buff.get("cap", 1) for name, buff in list(content["buffs"].items())[:buffs] if "cap" in buff
    }
    pairs = {f"pair_{id}": 1 for id, pair in content["pairs"].items() if build.keys() >= set(pair["buffs"])}
    stats = {
        "hp": 40 * won,
        "pieces": 90 * stage,
        "rows": 34 * stage,
        "best_combo": 9,
        "missiles": 170 * stage,
    }
    stats |= {"hurt_by_floor": 120} | build | pairs | more
    replay = _made_up(
        app, start, won=won, progress=stage, score=21_370 * stage, seconds=71 * stage, stats=stats
    )
    app.push(ResultScreen(cabinet, Finished(replay, 3, None, 1)))
    let_pass(app, 1)


MODE_SCENES: dict[str, SceneSetup] = {
    **{f"modes-{mode}": partial(_page, mode) for mode in MODES},
    "modes-unplayed": partial(_page, "endless", runs=0),
    "modes-saved": _saved,
    "practice-picker": _picker,
    "practice-refused": partial(_picker, file=b'game = "clade"'),
    "practice": partial(_drill, "t_spin_triple", ("ArrowDown",), 0.5),
    "practice-shown": partial(_drill, "four_rows", ("Digit3",), 2.2),
    "practice-solved": partial(_drill, "repair", ("Space", "Digit2"), 5.6),
    "endless-result": partial(_result, "endless", False, 17, 29, {}),
    "time-attack-result": partial(_result, "time-attack", True, 5, 12, {"speed_bonus": 41_200}),
    "time-attack-time-up": partial(_result, "time-attack", False, 4, 9, {"out_of_time": 1, "hp": 31}),
    "daily-result": partial(_result, "daily", True, 6, 14, {}),
    "coop-end": partial(_result, "coop", True, 10, 18, {}),
}
