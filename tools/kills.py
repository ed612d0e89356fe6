"""Kills a process that plays and saves through the shell, again and again, and checks its profile each time.

The child says down a pipe what it is about to save, and what the shell has told it is saved.
It needs `fork`, so that each child starts warm.
"""

import argparse
import itertools
import json
import os
import signal
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from triptych.core.game import Document, Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES, listings
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.host import Silence
from triptych.shell.screens.launcher import open_launcher
from triptych.shell.screens.play import PlayScreen
from triptych.store import database
from triptych.store.archive import replay_name
from triptych.store.claim import claimed
from triptych.store.profile import Profile

Say = Callable[..., None]
COUNTER = "kills.counter"
# Runs that are given up earn too little to shop with.
_POCKET_MONEY: dict[str, Callable[[Document], Document]] = {
    "tenronis": lambda had: had | {"earned": had.get("earned", 0) + 2},
    "scavenger": lambda had: (
        had | {"stock": (s := had.get("stock", {})) | {"cotton": s.get("cotton", 0) + 20}}
    ),
}


class Fault(Exception):
    pass


def _overhear(cabinet: Cabinet, say: Say) -> None:
    game, suspend, finish, set_progress = (
        cabinet.game.id,
        cabinet.suspend,
        cabinet.finish,
        cabinet.set_progress,
    )

    def suspending(run: str, session: Session) -> None:
        say("suspending")
        suspend(run, session)
        say("suspended", game, run, session.run.tick)

    def finishing(run: str, session: Session, bot: str | None = None) -> Any:
        say("finishing", game, run)
        finished = finish(run, session, bot)
        say("finished", game, run, cabinet.progress)
        return finished

    def spending(progress: Document) -> bool:
        say("spending", game, cabinet.achievements.settled(progress, cabinet.progress))
        saved = set_progress(progress)
        say("spent", game, cabinet.progress)
        return saved

    vars(cabinet).update(suspend=suspending, finish=finishing, set_progress=spending)


def _play_a_little(cabinet: Cabinet, chance: Random) -> None:
    app, game = cabinet.app, cabinet.game
    if cabinet.suspended:
        flow.resume_run(cabinet)
    else:
        flow.start_run(cabinet, Start(mode=game.modes[0], difficulty="standard", seed=chance.randrange(1000)))
    screen, bot = app.top, game.bot("novice", 1)
    assert isinstance(screen, PlayScreen)
    screen.count = 0
    for _ in range(chance.randrange(1, 5)):
        for command in list(bot.act(screen.session.run)):
            screen.send(command)
        app.step([], 0.1)
    if screen.finished is None and chance.random() < 0.5:
        screen.give_up()
    app.show(app.stack[:1])


def play(folder: Path, chance: Random, say: Say, visits: int) -> None:
    """Opens the profile as the desktop does, does some of everything, and quits; `visits` times."""
    for _ in range(visits):
        say("opening")
        with claimed(folder):
            profile = Profile(folder, games=GAMES)
            app = App(listings(), profile, NullDevice(), lambda *_: Bitmap(1, 1, 0, 0, b""), Silence())
            open_launcher(app)
            for cabinet in app.cabinets.values():
                _overhear(cabinet, say)
            for id in chance.sample(list(GAMES), chance.randint(1, len(GAMES))):
                cabinet = app.cabinets[id]
                if id in _POCKET_MONEY and chance.random() < 0.5:
                    cabinet.set_progress(
                        cabinet.game.bots_next_run(_POCKET_MONEY[id](cabinet.progress), 1)[0]
                    )
                _play_a_little(cabinet, chance)
                say("setting")
                app.settings.set(COUNTER, count := app.settings.stored(COUNTER, 0) + 1)
                say("set", count)
            say("quitting")
            app.close()
            say("quit")


class Witness:
    """What the children have confirmed, and the one save that may have been under way."""

    def __init__(self) -> None:
        self.counter = 0
        self.progress: dict[str, Document] = {id: {} for id in GAMES}
        self.finished: dict[str, set[str]] = {id: set() for id in GAMES}
        self.suspended: dict[str, tuple[str, int]] = {}
        self.last: list[Any] = []

    def hear(self, line: list[Any]) -> None:
        self.last = line
        match line:
            case ["set", count]:
                self.counter = count
            case ["suspended", game, run, tick]:
                self.suspended[game] = (run, tick)
            case ["finished", game, run, progress]:
                self.finished[game].add(run)
                self.progress[game] = progress
            case ["spent", game, progress]:
                self.progress[game] = progress

    def check(self, folder: Path) -> None:
        with claimed(folder), closing(Profile(folder, games=GAMES)) as profile:
            _expect(not profile.damaged_copy, "the profile is damaged")
            _expect(profile.settings().get(COUNTER, 0) >= self.counter, "a setting is lost")
            for id in GAMES:
                self._check_game(profile, id)
        if (backup := folder / database.BACKUP).exists():
            with closing(sqlite3.connect(backup)) as db:
                _expect(db.execute("PRAGMA quick_check").fetchone() == ("ok",), "the backup is damaged")

    def _check_game(self, profile: Profile, id: str) -> None:
        history, progress, saved = profile.history(id, 10**9), profile.progress(id), profile.suspended(id)
        ended = {past.run for past in history}
        _expect(ended >= self.finished[id], f"{id}: a finished run is lost")
        paid = progress.get("runs", 0)
        _expect(paid == len(ended), f"{id}: {len(ended)} runs have ended, and {paid} were paid for")
        if unconfirmed := ended - self.finished[id]:
            _expect(self.last == ["finishing", id, *unconfirmed], f"{id}: a run ended by itself")
        elif progress != self.progress[id]:
            _expect(self.last == ["spending", id, progress], f"{id}: the progress is not what was confirmed")
        for name in (past.replay for past in history[:2]):
            _expect(name and replay_name(profile.replay_data(name)) == name, f"{id}: a replay is lost")
        _expect(not saved or saved.run not in ended, f"{id}: a run that was paid for can be resumed")
        resumed = (saved.run, Session.resume(GAMES[id], saved.data).run.tick) if saved else ("", 0)
        run, tick = self.suspended.get(id, resumed)
        _expect(run in ended or (resumed[0] == run and resumed[1] >= tick), f"{id}: a suspended run is lost")
        self.finished[id], self.progress[id] = ended, progress


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise Fault(otherwise)


def _die_at_write(number: int) -> None:
    """Just before that SQL statement, of those that open, make or commit a change."""
    connect, writes = sqlite3.connect, itertools.count(1)

    def trace(statement: str) -> None:
        if not statement.startswith(("SELECT", "PRAGMA")) and next(writes) == number:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments: Any, **named: Any) -> sqlite3.Connection:
        db = connect(*arguments, **named)
        db.set_trace_callback(trace)
        return db

    sqlite3.connect = traced


def _kill_one(folder: Path, chance: Random, witness: Witness, tally: Counter[str], timed: bool) -> None:
    """A timed kill can land anywhere, but seldom in the microseconds between two writes."""
    reading, writing = os.pipe()
    seed, write = chance.random(), chance.randint(1, 60)
    if (child := os.fork()) == 0:
        try:
            os.close(reading)
            if not timed:
                _die_at_write(write)
            play(
                folder, Random(seed), lambda *line: os.write(writing, json.dumps(line).encode() + b"\n"), 1000
            )
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        lines = []
        if timed:
            # Some way in, and then from 0.03 to 30 ms on: saves are brief, and an even spread misses them.
            lines = [pipe.readline() for _ in range(chance.randint(1, 16))]
            time.sleep(0.03 / 10 ** chance.uniform(0, 3))
            os.kill(child, signal.SIGKILL)
        lines += pipe.readlines()
    _expect(
        os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, "the child failed by itself"
    )
    for line in lines:
        if line.endswith(b"\n"):
            witness.hear(json.loads(line))
            tally[witness.last[0]] += 1


def kill_many(folder: Path, kills: int, seed: int) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as scratch:
        play(Path(scratch), Random(0), lambda *_: None, 4)
    chance, witness, said, moments = Random(seed), Witness(), Counter[str](), Counter[str]()
    for number in range(1, kills + 1):
        _kill_one(folder, chance, witness, said, timed=number % 2 == 1)
        moments[witness.last[0] if witness.last[0].endswith("ing") else "playing"] += 1
        try:
            witness.check(folder)
        except Fault as fault:
            raise Fault(f"kill {number}, after `{witness.last[0]}`: {fault}") from None
    confirmed = {kind: said[kind] for kind in ("suspended", "finished", "spent", "set", "quit")}
    return {"kills": kills, "killed_while": dict(moments), "confirmed": confirmed}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="triptych-") as folder:
        try:
            print(json.dumps(kill_many(Path(folder), arguments.kills, arguments.seed)))
        except Fault as fault:
            sys.exit(str(fault))


if __name__ == "__main__":
    main()
