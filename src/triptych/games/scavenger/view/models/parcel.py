"""The Flying Parcel: a cardboard box with an eye for a bargain."""

import math
from functools import cache

from triptych.games.scavenger.view.models.faces import INK
from triptych.games.scavenger.view.models.pose import STRAIGHT, Pose
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.color import WHITE
from triptych.gfx.mesh import Mesh, rotation
from triptych.gfx.scene import Model

_CARD = 0xE0A45CFF
_TAPE = 0xFBE6B0FF
_GOLD = 0xFFD030FF
_RED = 0xEC4438FF
_HEIGHT = 0.82


@cache
def _box() -> Mesh:
    s = Sketch(0.4)
    s.box(ORIGIN, (1.1, _HEIGHT, 0.86), (_CARD, shade(_CARD, 1.12)), closed=True)
    s.patch((0, _HEIGHT + 0.004, 0), 1.1, 0.2, _TAPE)
    s.patch((0.3, _HEIGHT + 0.004, 0.27), 0.36, 0.22, WHITE)
    for n, width in enumerate((0.02, 0.04, 0.015, 0.03, 0.02)):
        s.patch((0.18 + n * 0.06, _HEIGHT + 0.008, 0.27), width, 0.15, INK)
    s.patch((-0.34, _HEIGHT + 0.004, -0.27), 0.2, 0.2, _RED)
    for _ in s.mirrored():
        with s.placed(y=90):
            s.panel((0, 0.66, 0.555), 0.2, 0.32, _TAPE)
            for x in (-0.12, 0.12):
                s.shape([(x - 0.09, 0.28), (x + 0.09, 0.28), (x, 0.4)], 0.555, _RED)
                s.panel((x, 0.2, 0.555), 0.06, 0.16, _RED)
        # Its eyes are coins, with square holes.
        s.dot((0.25, 0.54, 0.435), 0.19, INK, 10)
        s.dot((0.25, 0.54, 0.44), 0.155, _GOLD, 10, 1)
        s.panel((0.24, 0.53, 0.445), 0.11, 0.11, INK)
        s.dot((0.32, 0.62, 0.445), 0.035, WHITE, 4, 1)
        s.dot((0.45, 0.32, 0.435), 0.07, 0xF87860FF, 6)
    s.shape([(0, 0.28), (-0.32, 0.3), (-0.2, 0.13), (0, 0.07), (0.22, 0.14), (0.36, 0.34)], 0.435, INK)
    s.shape([(-0.26, 0.275), (-0.21, 0.2), (0.1, 0.19), (0.1, 0.27)], 0.44, WHITE, 0.8)
    s.shape([(0.12, 0.275), (0.12, 0.19), (0.23, 0.21), (0.27, 0.3)], 0.44, _GOLD, 1)
    s.spun((0, _HEIGHT, 0), [(0.13, 0), (0.04, 0.08), (0.04, 0.26)], 0x8890A0FF, 6)
    return s.mesh()


@cache
def _propeller() -> Mesh:
    s = Sketch(0.5)
    s.ball(ORIGIN, (0.17, 0.15, 0.17), _GOLD)
    for n in s.around(3):
        with s.placed(x=-76):
            s.slab([(0, 0), (0.44, -0.11), (0.6, 0), (0.44, 0.11)], -0.01, 0.01, (_RED, 0x38A8F0FF, WHITE)[n])
    return s.mesh()


@cache
def _wing(side: int) -> Mesh:
    """Of folded paper, about its root."""
    s = Sketch(0.65)
    with s.placed(x=-60, scale=(side, 1, 1)):
        for n, length in enumerate((1.0, 0.85, 0.66, 0.46)):
            with s.placed((0, 0, n * 0.012), z=24 - n * 21, scale=(length, 1, 1)):
                s.slab(
                    [(0, 0), (0.75, -0.13), (1, 0.04), (0.55, 0.12)], 0, 0.01, shade(WHITE, 1 - n % 2 * 0.12)
                )
    return s.mesh()


def parcel(
    x: float, y: float, height: float, heading: float, time: float, winged: bool = False
) -> list[Model]:
    """`height` is that of its underside, about which it bobs."""
    turn = rotation(-0.24, heading) @ rotation(z=0.07 * math.sin(time * 1.7))
    pose = Pose(turn, (x, height + 0.05 * math.sin(time * 3), y))
    flap = 0.2 + 0.55 * math.sin(time * 11)
    return pose.models(
        (_box(), [STRAIGHT]),
        (_propeller(), [((0, _HEIGHT + 0.28, 0), rotation(y=time * 17))]),
        *((_wing(side), [((0.53 * side, 0.55, 0), rotation(z=flap * side))]) for side in (-1, 1) if winged),
    )
