"""The three toys that can be played, and how each moves."""

import math
from functools import cache

from triptych.games.scavenger.view.models import bear
from triptych.games.scavenger.view.models.pose import STRAIGHT, Pose
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, circle
from triptych.gfx.color import CLEAR, WHITE, Color
from triptych.gfx.mesh import Mesh, rotation
from triptych.gfx.scene import Model

_SOUL = 0.48  # how much of a hero's colour is its own light
_BEAR_SCALE = 1.36 / bear.HEIGHT
_INK = 0x1C1A2AFF
_BRASS = 0xFFC63AFF
_RED = 0xEE3C3CFF
_GREEN = 0x46CC3CFF
_STEEL = 0xC4D8F4FF
_BLUE = 0x2F6CF0FF


@cache
def _key() -> Mesh:
    """It turns about y."""
    s = Sketch(0.55)
    s.spun(ORIGIN, [(0.04, 0), (0.04, 0.3)], _BRASS, 5)
    for _ in s.mirrored():
        s.slab([(0.135 + u * 0.14, 0.3 + v * 0.14) for u, v in circle(7)], -0.03, 0.03, _BRASS)
    for _ in s.around(2):
        for x in (-0.145, 0.145):
            s.dot((x, 0.3, 0.035), 0.055, 0x80500CFF, 5)
    return s.mesh()


@cache
def _frog_body(asleep: bool) -> Mesh:
    s = Sketch(_SOUL)
    with s.placed((0, 0.42, 0), x=-20):
        shell = [
            (0.2, -0.28),
            (0.4, -0.17),
            (0.46, -0.02),
            (0.47, 0.02),
            (0.41, 0.16),
            (0.26, 0.27),
            (0, 0.3),
        ]
        with s.placed(scale=(0.95, 1, 1.12)):
            s.spun(ORIGIN, shell, (0xFFF0A8FF, 0xFFF0A8FF, 0x1C7A34FF, _GREEN), 10, closed=True)
        for _ in s.mirrored():
            s.face([(0, 0.035, 0.51), (0.15, 0.05, 0.5), (0.15, 0.085, 0.486), (0, 0.08, 0.49)], _INK)
            s.face([(0.15, 0.05, 0.5), (0.26, 0.12, 0.385), (0.15, 0.085, 0.486)], _INK)
            s.ball((0.33, 0.12, 0.27), (0.15, 0.12, 0.15), 0xFF8078FF, 5)
            for x, y, z in ((0.2, 0.235, -0.2), (0.33, 0.17, -0.04), (0.12, 0.17, -0.38)):
                s.ball((x, y, z), (0.17, 0.1, 0.17), 0xFFE04AFF, 6, 2)
    for _ in s.mirrored():
        s.ball((0.21, 0.82, 0.17), (0.36, 0.36, 0.34), _GREEN, 8, 4)
        with s.placed((0.215, 0.85, 0.22), x=58, y=12):
            if asleep:
                s.spun(ORIGIN, [(0.15, 0), (0.135, 0.115)], _GREEN, 8)
                s.patch((0, 0.12, 0.03), 0.22, 0.04, _INK)
            else:
                s.spun(ORIGIN, [(0.15, 0), (0.135, 0.115)], WHITE, 8, 0.8)
                s.spot((-0.01, 0.12, 0), 0.085, _INK)
                s.spot((0.015, 0.125, -0.035), 0.03, WHITE, 4, 1)
        s.pipe([(0.24, 0.36, 0.26), (0.29, 0.04, 0.36)], 0.065, _GREEN, 5)
        s.ball((0.3, 0.04, 0.42), (0.24, 0.1, 0.26), 0xFF9A28FF, 5, 2)
    return s.mesh()


@cache
def _frog_leg() -> Mesh:
    s = Sketch(_SOUL)
    s.ball((0, 0, 0), (0.26, 0.42, 0.52), 0x30AC38FF, 6, 4)
    with s.placed((0, -0.24, -0.1), x=90):
        s.slab(
            [(0, -0.06), (0.16, 0.36), (0.06, 0.3), (0, 0.42), (-0.06, 0.3), (-0.16, 0.36)],
            -0.05,
            0,
            0xFF9A28FF,
        )
    return s.mesh()


@cache
def _knight_body() -> Mesh:
    s = Sketch(_SOUL)
    tunic = [(0.3, 0.22), (0.23, 0.38), (0.24, 0.44), (0.28, 0.62), (0.14, 0.72)]
    s.spun(ORIGIN, tunic, (_BLUE, _BRASS, _BLUE, _STEEL), closed=True)
    s.dot((0, 0.54, 0.255), 0.07, _BRASS, 6, 0.8)
    for _ in s.mirrored():
        s.ball((0.31, 0.62, 0), (0.26, 0.22, 0.28), _STEEL)
    with s.placed((0.4, 0.45, 0.2), x=-18, y=28):
        outline = [(0, -0.28), (0.19, -0.06), (0.2, 0.2), (-0.2, 0.2), (-0.19, -0.06)]
        s.slab(outline, -0.03, 0.02, _BRASS)
        s.shape([(x * 0.76, y * 0.78) for x, y in outline], 0.03, _RED)
        s.dot((0, 0.02, 0.04), 0.075, WHITE, 6)
    with s.placed((-0.38, 0.42, 0.14), x=22, z=16):
        s.ball(ORIGIN, (0.17, 0.17, 0.17), _STEEL, 5)
        s.box((0, 0.07, 0), (0.26, 0.05, 0.07), _BRASS)
        s.spun((0, 0.12, 0), [(0.06, 0), (0.06, 0.42), (0, 0.56)], WHITE, 4)
    return s.mesh()


@cache
def _knight_head(asleep: bool) -> Mesh:
    s = Sketch(_SOUL)
    helmet = [(0.22, 0), (0.33, 0.08), (0.34, 0.36), (0.35, 0.4), (0.24, 0.53), (0, 0.58)]
    s.spun(ORIGIN, helmet, (_STEEL, _STEEL, _BRASS, _STEEL), closed=True)
    for angle in (-45, 0, 45):
        with s.placed(y=angle):
            s.panel((0, 0.255, 0.318), 0.265, 0.19, _INK)
    for x in (-0.07, 0, 0.07):
        s.panel((x, 0.115, 0.315), 0.025, 0.06, _INK)
    for _ in s.mirrored():
        with s.placed((0.105, 0.255, 0.325), scale=(1, 0.2, 1) if asleep else (0.8, 1.15, 1)):
            s.dot(ORIGIN, 0.062, 0x8CFFFFFF, 6, 1)
    plume = [(0, 0.52, 0.08), (0, 0.68, 0.03), (0, 0.72, -0.14), (0, 0.6, -0.33), (0, 0.38, -0.42)]
    s.pipe(plume, (0.05, 0.11, 0.13, 0.1, 0), _RED, 5)
    return s.mesh()


@cache
def _knight_leg() -> Mesh:
    s = Sketch(_SOUL)
    s.spun((0, -0.2, 0), [(0.07, 0), (0.08, 0.22)], 0x6478A0FF, 5)
    s.pad((0, -0.29, 0.05), (0.2, 0.13, 0.3), _STEEL, 0.04)
    return s.mesh()


def hero(
    character: str,
    x: float,
    y: float,
    heading: float,
    stride: float,
    pace: float,
    time: float,
    tint: Color = CLEAR,
    fallen: float = 0.0,
    outfit: str = "",
    asleep: bool = False,
) -> list[Model]:
    """`stride` is the gait's phase in radians, `pace` runs from 0 (idle) to 1, and `fallen` lays it down.

    Only the bear wears an `outfit`, and only the other two can shut their eyes.
    """
    pace *= 1 - fallen
    idle = (1 - pace) * (1 - fallen)
    swing = math.sin(stride) * pace
    breath = 0.025 * math.sin(time * 2.6) * idle
    look = 0.5 * idle * max(-1, min(1, 3 * math.sin(time * 0.7) ** 5))
    winding = (time * 2.5 + stride) * (1 - fallen)

    def pose(pitch: float, yaw: float, roll: float, rise: float, stretch: float, scale: float = 1) -> Pose:
        turn = rotation(pitch - 1.4 * fallen, heading + yaw) @ rotation(z=roll + 0.25 * fallen)
        turn *= (scale * (1 - stretch / 2), scale * (1 + stretch), scale * (1 - stretch / 2))
        slip = 0.45 * fallen  # so that it lies about the spot where it stood
        at = (x + slip * math.sin(heading), rise + 0.2 * fallen, y + slip * math.cos(heading))
        return Pose(turn, at, tint)

    if character == "frog":
        hop = abs(math.sin(stride / 2)) * pace
        body = pose(-0.28 * swing, look * 0.6, 0, 0.36 * hop, breath * 1.6 + 0.2 * hop - 0.1 * pace)
        legs = [((0.4 * side, 0.25, -0.16), rotation(0.95 * hop, 0.4 * side)) for side in (-1, 1)]
        key = ((0, 0.6, -0.2), rotation(-0.55) @ rotation(y=winding))
        return body.models((_frog_body(asleep), [STRAIGHT]), (_frog_leg(), legs), (_key(), [key]))
    if character == "knight":
        body = pose(-0.06, 0.16 * swing, 0.07 * swing, 0.05 * abs(swing), breath / 2)
        legs = [((0.13 * side, 0.29, 0), rotation(-0.8 * swing * side)) for side in (-1, 1)]
        return body.models(
            (_knight_body(), [STRAIGHT]),
            (_knight_head(asleep), [((0, 0.68, 0.03), rotation(-0.34, look - 0.16 * swing))]),
            (_knight_leg(), legs),
            (_key(), [((0, 0.5, -0.22), rotation(-math.pi / 2) @ rotation(y=winding))]),
        )
    body = pose(-0.1 + 0.08 * pace, 0.12 * swing, 0.13 * swing, 0.06 * abs(swing), breath, _BEAR_SCALE)
    tilt = 0.11 * pace * math.sin(stride - 1.4) + 0.15 * look
    return bear.posed(body, swing * 1.4, -0.4 * (1 - fallen), look, tilt, _SOUL, outfit)
