"""What the Polaroids show. `since` is the time since something pleased the subject, which makes it hop."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from triptych.games.scavenger.view.journal.look import MATERIAL_COLORS
from triptych.games.scavenger.view.models import heroes, props
from triptych.games.scavenger.view.models.parcel import parcel as parcel_model
from triptych.games.scavenger.view.models.skins import Skin
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade
from triptych.gfx.mesh import Vector, rotation
from triptych.gfx.motion import clamp, overshoot
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Camera, Lights, Model, Scene, instance

_FLASH = Lights(
    (-0.4, 0.7, 0.6), (0.66, 0.58, 0.46), (0.8, 0.2, 0.5), (0.16, 0.22, 0.34), (0.4, 0.38, 0.42), 0.3
)
_WARM, _ASLEEP = 0xFFC27AFF, 0x1C1E28D8
_COLD, _RAGE, _UNSEEN = 0x9AA6C8FF, 0xFF8A6AC0, 0x100E18FF
_BEATEN = 0xC8CCDC38
_LOOKING_DOWN = 0.5  # radians; the models are made to be seen from above
_BLUE = 0x1F4C86FF


class Mugshot(NamedTuple):
    rect: Rect
    skin: Skin
    is_boss: bool
    known: bool  # else it is a silhouette
    time: float


class Trophy(NamedTuple):
    character: str
    outfit: str
    boss: Skin


Subject = str | Trophy | tuple[Skin, bool]  # the last is an enemy, and whether it is a boss


def _posing(trophy: Trophy, time: float) -> list[Model]:
    """The boss slumps behind the hero, shrunk to fit the frame."""
    _, width, height = _framed((trophy.boss, True))
    turn = rotation(x=-0.2, y=-0.35, z=-0.2) * (1.75 / max(width, height))
    wreck = (trophy.boss.mesh(0), instance(turn, (0.3, -0.1, -0.8), _BEATEN))
    return [wreck, *heroes.hero(trophy.character, -0.3, 0.3, 0.25, 0, 0, time, outfit=trophy.outfit)]


def _subject(name: Subject, time: float, tint: Color = CLEAR) -> list[Model]:
    if isinstance(name, Trophy):
        return _posing(name, time)
    if not isinstance(name, str):
        skin, is_boss = name
        if is_boss:
            return skin.as_boss(1, 0, 0, 0.4, time, tint=tint)
        turn = rotation(y=0.4 + 0.5 * math.sin(time * 1.3))
        return [(skin.mesh(0), instance(turn, (0, 0.07 * abs(math.sin(time * 5)), 0), tint))]
    if name == "parcel":
        return parcel_model(0, 0, 0.25, 0.3 * math.sin(time * 0.8) + 0.2, time)
    if name == "shard":
        return [(props.prop(name), instance(rotation(y=time * 0.9), (0, 0.4 + 0.02 * math.sin(time * 2), 0)))]
    kind, _, id = name.partition(".")
    id, _, outfit = id.partition(".")
    if kind == "character":
        return heroes.hero(id, 0, 0, 0.1, 0, 0, time, tint, outfit=outfit)
    return heroes.hero(id, 0, 0, 0.5, 0, 0, 0, fallen=0.72, outfit=outfit)


@cache
def _framed(name: Subject) -> tuple[Vector, float, float]:
    """Its middle, and how wide and tall it looks to the camera."""
    points = np.concatenate(
        [
            mesh.triangles.reshape(-1, 3) @ row[:12].reshape(3, 4)[:, :3].T + row[3:12:4]
            for mesh, rows in _subject(name, 0)
            for row in rows
        ]
    )
    cos, sin = math.cos(_LOOKING_DOWN), math.sin(_LOOKING_DOWN)
    across, up = points[:, 0], points @ (0, cos, -sin)
    x, height = float(across.min() + across.max()) / 2, float(up.min() + up.max()) / 2
    return (x, height * cos, -height * sin), float(np.ptp(across)), float(np.ptp(up))


def _shoot(
    canvas: Canvas, rect: Rect, name: Subject, models: Sequence[Model], since: float, glow: Color
) -> None:
    (x, y, z), width, height = _framed(name)
    size = max(height, width * rect.h / rect.w)
    for _, rows in models:
        rows[:, 7] += 0.1 * size * math.sin(math.pi * clamp(since / 0.35))
    canvas.light(rect.cx, rect.cy, min(rect.w, rect.h) * 0.62, glow)
    eye = (x, y + 5 * size * math.sin(_LOOKING_DOWN), z + 5 * size * math.cos(_LOOKING_DOWN))
    canvas.scene(rect, Scene(Camera(eye, (x, y, z), 1.28 * size), _FLASH, models))


def character(
    canvas: Canvas, rect: Rect, id: str, outfit: str, time: float, since: float = 1, awake: bool = True
) -> None:
    name = f"character.{id}.{outfit}"
    models = _subject(name, time * awake, CLEAR if awake else _ASLEEP)
    _shoot(canvas, rect, name, models, since, _WARM if awake else _COLD)


def victor(canvas: Canvas, rect: Rect, trophy: Trophy, time: float, since: float) -> None:
    wreck, *hero = _subject(trophy, time)
    for _, rows in hero:
        rows[:, 7] += 0.25 * math.sin(math.pi * clamp(since / 0.35))
    _shoot(canvas, rect, trophy, [wreck, *hero], 1, _WARM)


def fallen(canvas: Canvas, rect: Rect, id: str, outfit: str) -> None:
    name = f"fallen.{id}.{outfit}"
    _shoot(canvas, rect, name, _subject(name, 0), 1, _COLD)


def album(canvas: Canvas, shots: Sequence[Mugshot]) -> None:
    """Many enemies in one scene, since a scene for each would take more draws than a frame has."""
    left, top = min(each.rect.x for each in shots), min(each.rect.y for each in shots)
    right, bottom = max(each.rect.right for each in shots), max(each.rect.bottom for each in shots)
    sheet, models = Rect(left, top, right - left, bottom - top), []
    cos, sin = math.cos(_LOOKING_DOWN), math.sin(_LOOKING_DOWN)
    for rect, skin, is_boss, known, time in shots:
        name = (skin, is_boss)
        middle, width, height = _framed(name)
        zoom = min(rect.w / width, rect.h / height) * 0.86 / sheet.h
        across, up = (rect.cx - sheet.cx) / sheet.h, (sheet.cy - rect.cy) / sheet.h
        canvas.light(rect.cx, rect.cy, min(rect.w, rect.h) * 0.62, _RAGE if known else _COLD)
        for mesh, rows in _subject(name, time * known, CLEAR if known else _UNSEEN):
            placed = rows.copy()
            placed[:, :12] *= zoom
            placed[:, 3:12:4] += np.array((across, up * cos, -up * sin)) - np.array(middle) * zoom
            models.append((mesh, placed))
    far = 12 * max(1, sheet.w / sheet.h)  # so that those at the edges are not seen askew
    canvas.scene(sheet, Scene(Camera((0, far * sin, far * cos), (0, 0, 0), 1, near=0.9), _FLASH, models))


def parcel(canvas: Canvas, rect: Rect, time: float, since: float) -> None:
    _shoot(canvas, rect, "parcel", _subject("parcel", time), since, _WARM)


def shard(canvas: Canvas, rect: Rect, time: float, since: float) -> None:
    _shoot(canvas, rect, "shard", _subject("shard", time), since, MATERIAL_COLORS["shard"])


def drawing(canvas: Canvas, rect: Rect, weapon: str, since: float = 1) -> None:
    """A weapon as a blueprint."""
    canvas.box(rect.inset(-4), _BLUE, bottom=0x173A69FF, angle=-0.025)
    for column, row in zip(rect.columns(10)[1:], rect.rows(10)[1:], strict=True):
        canvas.box(Rect(column.x, rect.y, 1, rect.h), fade(WHITE, 0.14))
        canvas.box(Rect(rect.x, row.y, rect.w, 1), fade(WHITE, 0.14))
    chalk, (x, y, w, h) = fade(WHITE, 0.6), rect.inset(14)
    canvas.disc(rect.cx, rect.cy, min(w, h) * 0.45, CLEAR, fade(WHITE, 0.35))
    canvas.line((x + 16, y + h), (x + w - 16, y + h), 1, chalk)
    canvas.line((x, y + 16), (x, y + h - 16), 1, chalk)
    for end in (0, 1):
        across, down = x + 16 + end * (w - 32), y + 16 + end * (h - 32)
        canvas.line((across, y + h - 5), (across, y + h + 5), 1, chalk)
        canvas.line((x - 5, down), (x + 5, down), 1, chalk)
    canvas.icon(weapon, rect.cx, rect.cy, min(w, h) * 0.68, 0xEAF4FFFF, 0.8 + 0.2 * overshoot(since / 0.4))
