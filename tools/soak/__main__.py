"""Random input through every screen. Exits with 1 on a crash, a hang, a dead end or growth."""

import argparse
import importlib
import pkgutil
import re
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tools.soak import gauges
from tools.soak.rig import NullRig, Rig
from tools.soak.rounds import Round, Soak, passes
from tools.soak.way_out import DEVICES
from triptych.games.catalog import listings
from triptych.shell.screen import Screen

_READINGS = 10


def _round(text: str) -> Round:
    scene, seed, frames, device = text.split(":")
    return Round(scene, int(seed), int(frames), device)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tools.soak", description=__doc__)
    parser.add_argument("--minutes", type=float, default=5, help="after a first look at each scene")
    parser.add_argument("--seed", type=int, default=1)
    rigs = parser.add_mutually_exclusive_group()
    rigs.add_argument("--real", action="store_true", help="in a window, with OpenGL and sound")
    rigs.add_argument("--fast", action="store_true", help="lay out every frame, but render none")
    parser.add_argument("--scenes", default="", metavar="REGEX", help="only those whose names match")
    parser.add_argument("--frames", type=int, help="of random input in every round")
    parser.add_argument("--round", type=_round, nargs="+", help="play only these, as a fault names them")
    return parser.parse_args()


@contextmanager
def _open_rig(options: argparse.Namespace, folder: Path) -> Iterator[Rig]:
    if not options.real:
        with closing(NullRig(folder, renders=not options.fast)) as rig:
            yield rig
        return
    from triptych.hosts.desktop.host import open_desktop  # first, since it quiets pygame

    with open_desktop(listings(), folder) as desktop:
        from tools.soak.window_rig import WindowRig

        yield WindowRig(desktop)


def _screen_classes() -> set[type]:
    """Those that nothing extends. A base is visited through them."""
    for package in ("triptych.shell", "triptych.games"):
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            if re.search(r"\.(shell|view)\.", module.name):
                importlib.import_module(module.name)
    found: list[type] = [Screen]
    for each in found:
        found += each.__subclasses__()
    return {each for each in found if not each.__subclasses__()}


def _names(screens: Iterable[type]) -> str:
    owned = (f"{each.__module__.replace('.games', '').split('.')[1]}.{each.__name__}" for each in screens)
    return ", ".join(sorted(owned)) or "none"


def _play(soak: Soak, round: Round) -> None:
    if fault := soak.play(round):
        print(f"\nFAULT, to repeat with --round {round}\n{fault.story}\n", flush=True)


def _soak(soak: Soak, options: argparse.Namespace) -> list[str] | None:
    """Answers the gauges that grew. The clock starts once every scene has loaded what it needs."""
    schedule = passes([s for s in soak.scenes if re.search(options.scenes, s)], options.seed, options.frames)
    for round in next(schedule):
        _play(soak, round)
    rounds = (round for each in schedule for round in each)
    readings, types, played, count = [], list[Counter[str]](), 0.0, 0
    print("minutes", "rounds", *gauges.Reading._fields, sep="\t")
    for n in range(_READINGS + 1 if options.minutes else 0):
        began = time.monotonic() - played
        while (played := time.monotonic() - began) < options.minutes * 60 * n / _READINGS:
            _play(soak, next(rounds))
            count += 1
        soak.rest()
        reading, by_type = gauges.read(soak.rig)
        readings.append(reading)
        types = [*types[:1], by_type]
        print(f"{played / 60:.1f}", count, *reading, sep="\t", flush=True)
    if types:
        print("Objects gained most:", dict((types[-1] - types[0]).most_common(6)))
    return gauges.grown(readings)


def _report(soak: Soak) -> None:
    visited = {*soak.frames, *soak.left}
    print(f"{soak.frames.total():,} frames of random input, with {soak.events:,} events")
    print(f"Slowest frame, or staging of a scene: {soak.rig.watchdog.longest:.1f} s of CPU")
    print(f"Visited {len(visited)} screens: {_names(visited)}")
    print(f"Never visited: {_names(_screen_classes() - visited)}")
    for device in DEVICES:
        untried = [screen for screen in visited if device not in soak.left[screen]]
        print(f"Left by {device}: {len(visited) - len(untried)}. Not tried: {_names(untried)}")


def main() -> int:
    options, grown = _options(), None
    with tempfile.TemporaryDirectory() as name, _open_rig(options, Path(name, "first")) as rig:
        soak = Soak(rig, Path(name))
        if options.round:
            for round in options.round:
                _play(soak, round)
        else:
            with suppress(KeyboardInterrupt):
                grown = _soak(soak, options)
            _report(soak)
    print("Growth:", "not judged" if grown is None else ", ".join(grown) or "none")
    print(f"Faults: {len(soak.faults)}")
    for fault in soak.faults.values():
        print(f"  {fault.count} like --round {fault.first}")
    return 1 if grown or soak.faults else 0


if __name__ == "__main__":
    sys.exit(main())
