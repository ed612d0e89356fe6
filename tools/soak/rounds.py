"""One app, played round after round. A round is a scene, random input, and the way back to the launcher."""

import random
import shutil
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from tools.soak.monkey import SIZES, Monkey
from tools.soak.rig import Rig
from tools.soak.way_out import DEVICES, NoWayOut, WayOut
from tools.watchdog import Hang
from triptych.core.errors import BadInput
from triptych.core.session import Session
from triptych.shell.host import Interrupted, Plugged
from triptych.shell.mods.shelf import Shelf
from triptych.shell.scenes import all_scenes, stage_scene
from triptych.shell.screens.launcher import open_launcher
from triptych.store.profile import Profile

EVENING = "evening"  # in place of a scene: the launcher, with one profile that lasts the whole soak
_EVENING_EVERY = 12
_RESTING_FRAMES = 241  # in which the renderer lets go of every idle buffer


class Round(NamedTuple):
    scene: str
    seed: int
    frames: int
    device: str  # to leave by

    def __str__(self) -> str:
        return ":".join(map(str, self))


@dataclass
class Fault:
    first: Round
    story: str
    count: int = 0


def passes(scenes: Sequence[str], seed: int, frames: int | None = None) -> Iterator[list[Round]]:
    """Each takes every scene once, and leaves it by the next device. The first only looks in."""
    luck, turn = random.Random(seed), seed
    while True:
        lengths = (frames,) if frames is not None else (5,) if turn == seed else (30, 100, 200)
        rounds = []
        for n, (place, scene) in enumerate(luck.sample(list(enumerate(scenes)), len(scenes)), 1):
            device = DEVICES[(place + turn) % len(DEVICES)]
            rounds.append(Round(scene, luck.randrange(10**6), luck.choice(lengths), device))
            if n % _EVENING_EVERY == 0:
                rounds.append(Round(EVENING, luck.randrange(10**6), 3 * max(lengths), device))
        turn += 1
        yield rounds


class Soak:
    def __init__(self, rig: Rig, folder: Path) -> None:
        """It makes and deletes profiles in `folder`."""
        self.rig, self._app, self._folder = rig, rig.app, folder
        self.scenes = all_scenes(self._app.listings)
        self.faults: dict[object, Fault] = {}
        self.frames = Counter[type]()  # of random input, by the screen on top
        self.left: defaultdict[type, set[str]] = defaultdict(set)  # the devices that led out of a screen
        self.events = 0

    def play(self, round: Round) -> Fault | None:
        """Answers a fault that has not been seen before."""
        luck = random.Random(round.seed)
        try:
            with self.rig.watchdog, mock.patch("secrets.randbelow", random.Random(round.seed).randrange):
                self._begin(round.scene)
                is_sound = self._is_resumable()
                self._mash(Monkey(self.rig, luck), luck, round.frames)
                self._leave(round.device, luck)
                if is_sound:
                    self._reopen_saved_runs()
        except (Exception, Hang) as error:
            return self._note(round, error)
        return None

    def rest(self) -> None:
        """At the launcher of a fresh profile, where readings can be compared."""
        self._begin("launcher")
        for _ in range(_RESTING_FRAMES):
            self.rig.frame([], 1 / 60)
        if self._app.size != SIZES[0]:
            raise RuntimeError(f"the window rests at {self._app.size}, so its memory cannot be compared")

    def _begin(self, scene: str) -> None:
        """Scenes need a fresh profile, but a leak shows only in an app that lasts. So they are swapped."""
        app, folder = self._app, self._folder / (EVENING if scene == EVENING else "scene")
        app.stack = []  # a screen that has crashed is not asked to leave
        app.notices.clear()
        app.fanfare.waiting.clear()
        app.backlog.waiting.clear()
        app.profile.close()
        if scene != EVENING:
            shutil.rmtree(folder, ignore_errors=True)
        app.profile = Profile(folder)
        app.settings.replace({"language": "en"} | app.profile.settings())
        for listing in app.listings:
            if cabinet := app.cabinets.get(listing.id):
                cabinet._unstored.clear()
                cabinet.mods = Shelf(app, cabinet.game, listing.folder)
        app.using_pad = app.using_touch = False
        open_launcher(app)
        self.rig.frame([*(Plugged(pad, False) for pad in range(1, 6)), Interrupted()], 0)
        self.rig.resize(SIZES[0])  # only now: a window that leaves full screen goes back to its earlier size
        if scene != EVENING:
            app.size = SIZES[0]
            stage_scene(app, self.scenes[scene])
        app.fanfare.muted = False

    def _mash(self, monkey: Monkey, luck: random.Random, frames: int) -> None:
        for _ in range(frames):
            self.frames[type(self._app.top)] += 1
            events = monkey.events()
            self.events += len(events)
            self.rig.frame(events, luck.choice((0, 1 / 60, 1 / 60, 1 / 30, 0.1, 5)))

    def _leave(self, device: str, luck: random.Random) -> None:
        self.rig.resize(luck.choice(SIZES[:3]))
        way = WayOut(self.rig, device)
        way.find()
        for screen in way.passed:
            self.left[screen].add(device)

    def _is_resumable(self) -> bool:
        """A scene may put its run in a state that no play leads to."""
        try:
            if (stake := self._app.at_stake) and stake.session:
                Session.resume(stake.cabinet.game, stake.session.suspend())
        except BadInput:
            return False
        return True

    def _reopen_saved_runs(self) -> None:
        """The shell only sets aside a run that it cannot read, so that would pass for no error."""
        if lost := next(self._app.profile.folder.glob("unreadable-*"), None):
            lost.unlink()
            raise BadInput("a saved run could not be read")
        for cabinet in self._app.cabinets.values():
            if saved := cabinet.suspended:
                Session.resume(cabinet.game, saved.data)

    def _note(self, round: Round, error: BaseException) -> Fault | None:
        key: object
        if isinstance(error, NoWayOut):
            key, story = error.dead_end, f"No way out {error}\n"
        else:
            last = traceback.extract_tb(error.__traceback__)[-1]
            place = round.scene if isinstance(error, Hang) else (last.filename, last.lineno)
            key, story = (type(error), place), "".join(traceback.format_exception(error))
        stack = " > ".join(type(screen).__name__ for screen in self._app.stack)
        fault = self.faults.setdefault(key, Fault(round, f"{story}on {stack}, at {self._app.size}"))
        fault.count += 1
        return fault if fault.count == 1 else None
