"""Household objects that have woken up. Each stands on the origin and faces +z."""

from functools import cache

from triptych.games.scavenger.view.models.solids import blob, block, drum
from triptych.gfx.mesh import Mesh, joined, lathe

_DARK = 0x221A22FF
_BRASS = 0xF0B840FF
_CHINA = 0xF4ECDCFF


def _glare(y: float, z: float) -> Mesh:
    eye = drum((0.13, y, z), 0.17, 0.04, 0xFFF4B0FF, 1) + drum((0.115, y - 0.01, z + 0.02), 0.08, 0.04, _DARK)
    brow = block((0, 0, 0), (0.22, 0.06, 0.05), _DARK).turned(z=24).moved(0.13, y + 0.08, z + 0.03)
    return (eye + brow).paired()


@cache
def alarm_clock() -> Mesh:
    bell = blob((0, 0.44, 0), (0.34, 0.22, 0.3), _BRASS, 0.3).turned(z=-32)
    foot = block((0, -0.42, 0), (0.08, 0.2, 0.1), _BRASS).turned(z=30)
    parts = [
        drum((0, 0, 0), 0.78, 0.3, 0xE0403CFF, 0.3),
        drum((0, 0, 0.14), 0.6, 0.05, _CHINA, 0.45),
        (bell + foot).paired(),
        block((0, -0.09, 0.18), (0.04, 0.22, 0.02), _DARK).turned(z=52).moved(y=-0.08).paired(),
        _glare(0.07, 0.17),
    ]
    return joined(parts).moved(y=0.48)


@cache
def teapot() -> Mesh:
    glaze = 0x8A5CDCFF
    parts = [
        lathe([(0.22, 0), (0.4, 0.16), (0.42, 0.42), (0.24, 0.64)], glaze).glowing(0.3),
        blob((0, 0.65, 0), (0.46, 0.18, 0.46), _CHINA, 0.2),
        blob((0, 0.78, 0), (0.13, 0.13, 0.13), _BRASS, 0.3, 6),
        lathe([(0.13, 0), (0.06, 0.46)], glaze, 5).glowing(0.3).turned(z=42).moved(-0.3, 0.24),
        block((0.58, 0.37, 0), (0.07, 0.34, 0.09), _CHINA),
        *(block((0.45, y, 0), (0.26, 0.07, 0.09), _CHINA) for y in (0.21, 0.53)),
        _glare(0.34, 0.4),
    ]
    return joined(parts)


@cache
def toaster() -> Mesh:
    parts = [
        block((0, 0.05, 0), (0.8, 0.1, 0.5), _DARK),
        block((0, 0.3, 0), (0.74, 0.42, 0.46), 0x40B884FF, 0.3),
        block((0, 0.53, 0), (0.66, 0.05, 0.38), 0xC8CCD0FF),
        *(block((0, 0.62, z), (0.44, 0.26, 0.06), 0xE8B068FF, 0.3) for z in (-0.09, 0.09)),
        block((0.41, 0.36, 0), (0.1, 0.06, 0.14), _DARK),
        _glare(0.32, 0.24),
    ]
    return joined(parts)
