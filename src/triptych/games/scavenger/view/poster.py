"""The launcher's panel: the bear waddles on a rug, and the household hops about it."""

import math
from pathlib import Path
from typing import NamedTuple

from triptych.games.scavenger.view import room
from triptych.games.scavenger.view.models import bear, objects
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade
from triptych.gfx.mesh import Vector, rotation
from triptych.gfx.quads import material
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Camera, Lights, Scene, instance

_ROOM = material(Path(__file__).with_name("room.frag"))
_LIT = Lights((0.15, 0.62, 0.8), (0.78, 0.7, 0.56), (0.7, 0.3, -0.6), (0.2, 0.34, 0.56), (0.34, 0.27, 0.29))
_DIM = Lights((0.75, 0.35, 0.45), (0.72, 0.54, 0.36), (-0.2, 0.9, 0.3), (0.24, 0.33, 0.46), (0.2, 0.21, 0.28))
_SHADOW = 0x0C0608B0
_FACING_US = math.pi / 4
_DIAGONAL = math.sqrt(0.5)
_UPRIGHT = math.cos(math.pi / 6)  # the camera looks down by 30 degrees
_FAR = 150  # so far that there is no perspective for room.frag to match
_STAGE_AREA = 220 * 220  # what a software renderer can redraw each frame


def _floor(across: float, down: float, height: float = 0) -> Vector:
    """The point above the floor that is seen this far, in world units, from the bear's feet."""
    return (2 * down + across) * _DIAGONAL, height, (2 * down - across) * _DIAGONAL


class _View(NamedTuple):
    x: float  # of the bear's feet
    y: float
    unit: float

    @classmethod
    def of(cls, rect: Rect) -> "_View":
        unit = min(rect.h / 3.65, rect.w / 6.6, 44 + rect.h / 32, 58)
        return cls(rect.cx, rect.y + rect.h * 0.56 + unit * 0.82, unit)

    def camera(self, rect: Rect) -> Camera:
        x, _, z = target = _floor((rect.cx - self.x) / self.unit, (rect.cy - self.y) / self.unit)
        back = _FAR * _UPRIGHT * _DIAGONAL
        return Camera((x + back, _FAR / 2, z + back), target, rect.h / self.unit)

    def at(self, x: float, z: float) -> tuple[float, float]:
        return self.x + (x - z) * _DIAGONAL * self.unit, self.y + (x + z) * _DIAGONAL / 2 * self.unit

    def shadow(self, canvas: Canvas, across: float, down: float, width: float, opacity: float = 1) -> None:
        size = width * self.unit
        spot = Rect.around(self.x + across * self.unit, self.y + down * self.unit, size * 0.7, size * 0.2)
        canvas.box(spot, fade(_SHADOW, opacity), radius=size, glow=size * 0.4)


class ScavengerPoster:
    accent: Color = 0xFFB054FF

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        view = _View.of(rect)
        origin = (view.x - rect.cx, view.y - rect.cy)
        canvas.paint(_ROOM, rect, (*origin, view.unit, room.WALL), (WHITE, WHITE, CLEAR))
        for start, end, width in room.FOOTPRINTS:
            canvas.line(view.at(*start), view.at(*end), width * view.unit, _SHADOW, glow=view.unit * 0.5)
        models = [(room.furniture(), instance(rotation(), (0, 0, 0)))]
        canvas.scene(rect, Scene(view.camera(rect), _DIM, models))
        canvas.light(view.x, view.y - view.unit * 1.3, view.unit * 3.2, 0xFF9A3C70)

    def draw(self, canvas: Canvas, rect: Rect, time: float) -> None:
        view = _View.of(rect)
        height = round(view.unit * 3.7)
        width = round(min(_STAGE_AREA / height, view.unit * 5.6, rect.w))
        stage = Rect(round(view.x - width / 2), round(view.y - view.unit * 2.87), width, height)
        models = bear.waddling(time, _FACING_US + 0.28 * math.sin(time * 0.6) - 0.1)
        view.shadow(canvas, 0, 0.05, 1.5)
        reach = width / view.unit / 2 - 0.76
        hoppers = (
            (objects.alarm_clock(), -reach - 0.15, 0.55, 1.5),
            (objects.teapot(), reach, 0.5, 1.1),
            (objects.toaster(), 0.95 + reach * 0.3, -0.7, 0.8),
        )
        for mesh, across, down, rate in hoppers:
            beat = math.sin(time * rate * math.pi + across)
            lift, squash = abs(beat), 0.2 * max(0, 1 - abs(beat) * 3)
            turn = rotation(-0.15, _FACING_US - math.copysign(0.35, across)) @ rotation(z=0.16 * beat)
            turn *= (1 + squash, 1 - squash, 1 + squash)
            models.append((mesh, instance(turn, _floor(across, down, lift * 0.42 / rate))))
            view.shadow(canvas, across, down, 0.8, 1 - lift * 0.5)
        canvas.scene(stage, Scene(view.camera(stage), _LIT, models))
        self._motes(canvas, view, time)

    def _motes(self, canvas: Canvas, view: _View, time: float) -> None:
        for n in range(14):
            age = (time * 0.11 + n * 0.381) % 1
            x = view.x + view.unit * (2.6 * math.sin(n * 2.4) + 0.2 * math.sin(time * 0.8 + n))
            y = view.y + view.unit * (0.6 - age * 4)
            canvas.light(
                x, y, view.unit * (0.09 + n % 3 * 0.025), fade(0xFFD890FF, 2 * math.sin(age * math.pi))
            )
