"""The plush bear, modelled 2.8 tall. Each limb is modelled about its joint."""

import math
from functools import cache

from triptych.games.scavenger.view.models.outfits import OUTFITS, Outfit
from triptych.games.scavenger.view.models.pose import STRAIGHT, Pose
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch
from triptych.gfx.mesh import Mesh, rotation
from triptych.gfx.scene import Model

HEIGHT = 2.8
_FUR = 0xDC8A3EFF
_CREAM = 0xFBDDA8FF
_THREAD = 0x38201AFF
_PATCH = 0x3FB0A4FF
_SCARF = 0xE03A36FF
_STEPS_A_SECOND = 2.2


def _stitched_patch(s: Sketch, size: float) -> None:
    s.slab([(-size, -size), (size, -size), (size, size), (-size, size)], -0.1, 0.03, _PATCH, 0.4)
    for n in range(4):
        with s.placed(z=90 * n):
            s.panel((0, size, 0.04), 0.035, 0.12, _THREAD)


@cache
def _head(soul: float, outfit: Outfit | None) -> Mesh:
    s = Sketch(soul)
    s.ball((0, 0.58, 0), (1.56, 1.3, 1.3), _FUR, 10, 6)
    for side in s.mirrored():
        with s.placed((0.6, 1.12, -0.02), x=90):
            s.spun((0, 0, 0), [(0, -0.18), (0.32, -0.07), (0.32, 0.08), (0.2, 0.16)], _FUR)
        s.dot((0.61, 1.13, 0.15), 0.17, _CREAM if side > 0 else _PATCH)
    s.ball((0, 0.36, 0.56), (0.72, 0.52, 0.52), _CREAM, 8, 4, 0.4)
    s.ball((0, 0.48, 0.79), (0.3, 0.19, 0.18), _THREAD)
    s.panel((0, 0.36, 0.812), 0.035, 0.16, _THREAD)
    for _ in s.mirrored():
        s.shape([(0, 0.25), (0.14, 0.29), (0.14, 0.33), (0, 0.29)], 0.805, _THREAD)
    s.ball((-0.33, 0.7, 0.56), (0.26, 0.28, 0.18), _THREAD)
    s.dot((-0.35, 0.75, 0.65), 0.045, 0xFFFFFFFF, 5, 1)
    with s.placed((0.35, 0.71, 0.6), x=-10, y=22):
        with s.placed(x=90):
            s.spun((0, -0.08, 0), [(0.2, 0), (0.2, 0.1)], 0x2F78C8FF, 8, 0.4)
        s.dot((0, 0, 0.03), 0.14, 0x183866FF)
        for angle in (45, -45):
            with s.placed(z=angle):
                s.panel((0, 0, 0.04), 0.18, 0.04, _CREAM, 0.8)
    if outfit:
        outfit.hat(s)
    for slope in () if outfit else (22, 42, 62, 120, 145, 170):
        with s.placed((0, 0.58, 0), x=slope - 90):
            s.panel((0, 0, 0.645), 0.15, 0.04, _THREAD)
    return s.mesh()


@cache
def _body(soul: float, outfit: Outfit | None) -> Mesh:
    s = Sketch(soul)
    if outfit:
        outfit.clothes(s)
        return s.mesh()
    s.ball((0, 0.88, 0), (1.22, 1.26, 1.04), _FUR, 10, 5)
    s.ball((0, 0.8, 0.3), (0.8, 0.8, 0.56), _CREAM, 8, 4)
    with s.placed((0.24, 0.76, 0.54), y=24), s.placed(z=14):
        _stitched_patch(s, 0.175)
    s.ball((0, 1.33, 0.04), (1.3, 0.4, 1.2), _SCARF, 8, 3)
    with s.placed((-0.24, 1.3, 0.52), x=-14, z=-16):
        s.box((0, -0.42, 0), (0.22, 0.44, 0.07), _SCARF)
    s.ball((0, 0.58, -0.52), (0.36, 0.34, 0.32), _CREAM)
    return s.mesh()


@cache
def _arm(soul: float, outfit: Outfit | None) -> Mesh:
    s = Sketch(soul)
    if outfit:
        sleeve = [(0, -0.74), (0.18, -0.62), (0.24, -0.46), (0.25, -0.34), (0.2, 0.06)]
        s.spun(ORIGIN, sleeve, (_CREAM, _FUR, *outfit.sleeve), 6)
    else:
        s.ball((0, -0.3, 0), (0.44, 0.84, 0.44), (_CREAM, _FUR), 7, 5)
    return s.mesh()


@cache
def _leg(soul: float, outfit: Outfit | None) -> Mesh:
    s = Sketch(soul)
    if outfit:
        s.spun((0, -0.36, 0), [(0.26, 0), (0.27, 0.25), (0, 0.55)], outfit.trousers, 6)
        with s.placed((0, -0.34, 0.1), x=90):
            s.ball(ORIGIN, (0.6, 0.8, 0.46), outfit.shoes, 6, 4)
        return s.mesh()
    s.spun((0, -0.36, 0), [(0.24, 0), (0.26, 0.25), (0, 0.55)], _FUR)
    with s.placed((0, -0.34, 0.1), x=90):
        s.ball((0, 0, 0), (0.58, 0.74, 0.42), (*[_FUR] * 4, _CREAM), 8, 5)
    return s.mesh()


def posed(
    pose: Pose, swing: float, nod: float, look: float, tilt: float, soul: float, outfit: str = ""
) -> list[Model]:
    """`soul` is how much of its colour is its own light. An outfit that it does not know is left off."""
    worn = OUTFITS.get(outfit)
    arms = [((0.5 * side, 1.2, 0.04), rotation(0.6 * swing * side - 0.3, 0, 0.7 * side)) for side in (-1, 1)]
    legs = [((0.3 * side, 0.52, 0), rotation(-0.55 * swing * side)) for side in (-1, 1)]
    return pose.models(
        (_body(soul, worn), [STRAIGHT]),
        (_head(soul, worn), [((0, 1.36, 0), rotation(nod, look, tilt))]),
        (_arm(soul, worn), arms),
        (_leg(soul, worn), legs),
    )


def waddling(time: float, heading: float) -> list[Model]:
    """On the spot, rocking from foot to foot. The head lags, as stuffing does."""
    phase = time * math.pi * _STEPS_A_SECOND
    swing = math.sin(phase)
    turn = rotation(-0.08, heading + 0.1 * swing) @ rotation(z=0.1 * swing)
    return posed(Pose(turn, (0, 0.07 * abs(swing), 0)), swing, -0.22, 0, 0.09 * math.sin(phase - 1.4), 0.14)
