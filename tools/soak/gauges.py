"""What the process holds at rest, and whether that grows."""

import ctypes
import gc
import sys
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import psutil

from tools.soak.rig import Rig
from triptych.shell.screen import Screen

# Bounded caches hold more or less according to the last screens shown.
_ALLOWED = {"megabytes": 0.05, "objects": 0.05, "gl_objects": 0, "screens": 0, "files": 0}
_LEAST_READINGS = 4


class Reading(NamedTuple):
    megabytes: int  # resident
    objects: int  # that the collector tracks
    gl_objects: int
    screens: int  # alive, of which only the launcher is in use
    files: int  # open


def read(rig: Rig) -> tuple[Reading, Counter[str]]:
    """And the objects by type."""
    gc.collect()
    if trim := sys.platform == "linux" and getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)  # or memory that is free would count
    types, process = Counter(map(type, gc.get_objects())), psutil.Process()
    screens = sum(count for kind, count in types.items() if Screen in kind.__mro__)
    megabytes = process.memory_info().rss >> 20
    reading = Reading(megabytes, types.total(), rig.gl_objects(), screens, len(process.open_files()))
    return reading, Counter({kind.__qualname__: count for kind, count in types.items()})


def grown(readings: Sequence[Reading]) -> list[str] | None:
    """The gauges whose last two readings are both above all of the first half. None if there are too few."""
    if len(readings) < _LEAST_READINGS:
        return None
    early, late = readings[: len(readings) // 2], readings[-2:]
    return [
        gauge
        for gauge, allowed in _ALLOWED.items()
        if min(getattr(each, gauge) for each in late)
        > max(getattr(each, gauge) for each in early) * (1 + allowed)
    ]
