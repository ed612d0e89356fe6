"""A profile with 10,000 runs, against one with none."""

import os
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from triptych.bench.suite import in_own_process
from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES, listings
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice
from triptych.shell.app import App
from triptych.shell.cabinet import new_run_id
from triptych.shell.host import Silence
from triptych.shell.screens.launcher import open_launcher
from triptych.shell.screens.records import RecordsScreen
from triptych.store.archive import RunRow
from triptych.store.database import default_folder
from triptych.store.profile import Profile

RUNS = 10_000
GAME = GAMES["tenronis"]  # all in one game is the worst case
_REPEATS, _STARTS = 15, 5
_HOUR = 3600


def _session(seed: int) -> Session:
    return Session(GAME, Start(mode="campaign", difficulty="standard", seed=seed), GAME.content())


def fill(folder: Path, count: int) -> None:
    """A run an hour until now, over every board. The last 300 have replays, which pruning then thins."""
    chance, now, boards = Random(1), time.time(), GAME.view().boards
    recorded = _session(0).replay()
    with closing(Profile(folder)) as profile:
        rows = []
        for age in range(count, 0, -1):
            mode, difficulty = chance.choice(boards)
            replay = profile.keep_replay(replace(recorded, ticks=age).encode()) if age <= 300 else None
            row = RunRow(
                run=f"{chance.getrandbits(64):016x}",
                game=GAME.id,
                mode=mode,
                difficulty=difficulty,
                won=False,
                score=chance.randrange(100_000),
                seconds=600,
                progress=5,
                speed=1,
                bot=None,
                finished=now - age * _HOUR,
                replay=replay,
                starred=age % 500 == 0,
            )
            rows.append(row)
        profile.replace_contents(replace(profile.contents(), runs=rows))
        profile.finish(
            new_run_id(),
            recorded,
            now,
            partial(GAME.after_run, start=recorded.start, outcome=recorded.result),
        )


def _visit(folder: Path) -> dict[str, float]:
    """The milliseconds of each step, with no GPU."""
    took = {}

    def timed(name: str, step: Callable[[], object]) -> None:
        began = time.perf_counter()
        step()
        took[name] = (time.perf_counter() - began) * 1000

    def records() -> None:
        screen = RecordsScreen(cabinet, "campaign")
        for tab in range(len(screen.tab_labels())):
            screen.select_tab(tab)

    opened: list[Profile] = []
    timed("open", lambda: opened.append(Profile(folder, games=GAMES)))
    app = App(listings(), opened[0], NullDevice(), lambda *_: Bitmap(1, 1, 0, 0, b""), Silence())
    open_launcher(app)
    cabinet = app.cabinets[GAME.id]
    timed("finish", partial(cabinet.finish, new_run_id(), _session(time.time_ns() % 10**9)))
    timed("records", records)
    timed("quit", app.close)
    return took


def _seconds_to_launcher(folder: Path) -> float:
    began = time.time()
    return float(in_own_process("startup:first_answer", TRIPTYCH_HOME=os.fspath(folder))["input"] - began)


def _store_times() -> dict[str, object]:
    folders = {"empty": default_folder() / "empty", "long": default_folder() / "long"}
    fill(folders["empty"], 0)
    fill(folders["long"], RUNS)
    visits = [{name: _visit(folder) for name, folder in folders.items()} for _ in range(_REPEATS)]
    return {
        f"{step}_ms_{name}": round(statistics.median(visit[name][step] for visit in visits), 1)
        for step in visits[0]["long"]
        for name in folders
    }


def long_history() -> dict[str, object]:
    """The two take turns, so that a busy machine weighs on both."""
    figures = _store_times()
    starts = [
        [_seconds_to_launcher(default_folder() / name) for name in ("empty", "long")] for _ in range(_STARTS)
    ]
    empty, long = (round(statistics.median(each), 2) for each in zip(*starts, strict=True))
    slowest = max(float(str(figures[f"{step}_ms_long"])) for step in ("finish", "records", "quit"))
    return {
        "runs": RUNS,
        "launcher_seconds_empty": empty,
        "launcher_seconds_long": long,
        **figures,
        "target": "the launcher within 10% of an empty profile's; finish, records and quit <= 100 ms",
        "holds": long <= empty * 1.1 and slowest <= 100,
    }
