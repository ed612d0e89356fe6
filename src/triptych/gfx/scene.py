"""What a 3D view holds: a camera, lights, and instances of meshes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

import numpy as np

from triptych.gfx.color import CLEAR, Color, channels
from triptych.gfx.device import Attribute, Stream, Uniforms
from triptych.gfx.mesh import Floats, Mesh, Vector
from triptych.gfx.rect import Rect

MESH_STREAMS = (
    Stream(
        (
            Attribute("a_position", 3),
            Attribute("a_normal", 3),
            Attribute("a_color", 4),
            Attribute("a_centre", 3),
        ),
        per_instance=False,
    ),
    Stream(
        (*(Attribute(name, 4) for name in ("a_row0", "a_row1", "a_row2", "a_tint")), Attribute("a_state", 2)),
        per_instance=True,
    ),
)

Model = tuple[Mesh, Floats]  # a mesh and its instances: one draw


def instance(turn: Floats, at: Vector, tint: Color = CLEAR, burst: float = 0, lamps: float = 1) -> Floats:
    """One row of an instance array. A crowd fills its own array, with the same 18 columns."""
    (a, b, c), (x, y, z) = turn.tolist(), at
    return np.array([[*a, x, *b, y, *c, z, *channels(tint), burst, lamps]], np.float32)


def decal(turn: Floats, at: Vector, color: Color, soft: float = 0, additive: float = 0) -> Floats:
    """An instance that is unlit and translucent. `soft` fades it out towards 1 unit from its y axis."""
    return instance(turn, at, color, soft, additive)


def _unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector)
    return [part / length for part in vector]


class Camera(NamedTuple):
    eye: Vector
    target: Vector
    height: float  # how much of the world is seen from bottom to top, at the target
    pan: tuple[float, float] = (0, 0)  # slides the view right and down by so much, and leaves the eye put
    near: float = 1 / 8  # of the distance to the target. The further off, the finer the depth

    @lru_cache(maxsize=16)  # noqa: B019 - a camera is a small value, and most stand still
    def matrix(self, aspect: float, shift: tuple[float, float] = (0, 0)) -> tuple[float, ...]:
        """By columns. Up is +y. `shift` moves the picture, by halves of its size."""
        distance = math.dist(self.eye, self.target)
        fx, fy, fz = ahead = _unit([to - at for to, at in zip(self.target, self.eye, strict=True)])
        rx, _, rz = right = _unit((-fz, 0, fx))
        up = (-rz * fy, rz * fx - rx * fz, rx * fy)
        rows = [(*axis, -sum(map(mul, axis, self.eye))) for axis in (right, up, ahead)]
        near, far, zoom = distance * self.near, distance * 4, 2 * distance / self.height
        shift = (shift[0] - 2 * self.pan[0] / self.height / aspect, shift[1] + 2 * self.pan[1] / self.height)
        matrix: list[float] = []
        for across, upward, depth in zip(*rows, strict=True):
            x, y = across * zoom / aspect + depth * shift[0], upward * zoom + depth * shift[1]
            matrix += (x, y, depth * (far + near) / (far - near), depth)
        matrix[14] -= 2 * far * near / (far - near)
        return tuple(matrix)


class Lights(NamedTuple):
    """Directions point at the light."""

    key_direction: Vector
    key: Vector
    fill_direction: Vector
    fill: Vector
    ambient: Vector
    shade: float = 0.4  # how dark a shadow is
    lamp: Vector = (0, 0, 0)  # a pool of light, which large triangles are too coarse to show
    lamp_at: Vector = (0, 0, 0)
    lamp_reach: float = 1

    @lru_cache(maxsize=16)  # noqa: B019
    def uniforms(self, has_floor: bool) -> Uniforms:
        return {
            "u_key_direction": (*_unit(self.key_direction), 0),
            "u_key": (*self.key, has_floor),
            "u_fill_direction": (*_unit(self.fill_direction), 0),
            "u_fill": (*self.fill, 0),
            "u_ambient": (*self.ambient, self.shade),
            "u_lamp_at": (*self.lamp_at, self.lamp_reach),
            "u_lamp": (*self.lamp, 0),
        }


class Scene(NamedTuple):
    """Drawn in this order: ground, decals, shadows, front, models, debris, veils. The floor is y = 0."""

    camera: Camera
    lights: Lights
    models: Sequence[Model]
    ground: Sequence[Model] = ()  # lit and opaque, with no depth: each triangle covers those before it
    decals: Sequence[Model] = ()  # see `decal`
    shadows: Sequence[Model] = ()  # flattened onto the floor along the key light
    debris: Sequence[Model] = ()  # models that heed `burst`
    veils: Sequence[Model] = ()  # decals over everything
    clear: Color = CLEAR
    front: Sequence[Model] = ()  # models that no other can hide
    panorama: "Panorama | None" = None  # in place of `ground`


class Panorama(NamedTuple):
    """All that stands still, for a camera that only pans. It is painted once, with its depth, and scrolled.

    It is painted again when it is another object, so keep it.
    """

    scene: Scene
    extent: Rect  # all that the camera can pan over, from the line of sight, in the units of its `height`
