"""Flat patches, rods and baked lamplight: what the room is made of, besides boxes and balls."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from triptych.gfx.color import WHITE, Color, channels
from triptych.gfx.mesh import Floats, Mesh, Vector, lathe, loft, rotation

UPRIGHT = rotation()


def patch(corners: Sequence[Vector], color: Color, glow: float = 0) -> Mesh:
    """One face, seen from the side on which its corners run anticlockwise."""
    triangles = np.array([(corners[0], b, c) for b, c in pairwise(corners[1:])], np.float32)
    middle = [sum(axis) / len(corners) for axis in zip(*corners, strict=True)]
    shared = np.array([[*channels(color)[:3], glow, *middle]] * len(triangles), np.float32)
    return Mesh(triangles, shared[:, :4], shared[:, 4:])


def mat(x: float, z: float, w: float, d: float, color: Color, y: float = 0, glow: float = 0) -> Mesh:
    """A level rectangle about (x, z)."""
    left, right, back, front = x - w / 2, x + w / 2, z - d / 2, z + d / 2
    return patch([(left, y, back), (left, y, front), (right, y, front), (right, y, back)], color, glow)


def panel(x: float, y: float, w: float, h: float, color: Color, z: float = 0, glow: float = 0) -> Mesh:
    """An upright rectangle about (x, y), facing the camera."""
    left, right, low, high = x - w / 2, x + w / 2, y - h / 2, y + h / 2
    return patch([(left, low, z), (right, low, z), (right, high, z), (left, high, z)], color, glow)


def oval(x: float, z: float, w: float, d: float, color: Color, y: float = 0, sides: int = 14) -> Mesh:
    angles = [side * math.tau / sides for side in range(sides)]
    return patch([(x + w / 2 * math.cos(a), y, z - d / 2 * math.sin(a)) for a in angles], color)


def stroke(
    a: tuple[float, float], b: tuple[float, float], width: float, color: Color, z: float = 0, glow: float = 0
) -> Mesh:
    """A line on an upright surface."""
    scale = width / 2 / math.dist(a, b)
    dx, dy = (a[1] - b[1]) * scale, (b[0] - a[0]) * scale
    ends = ((a, -1), (b, -1), (b, 1), (a, 1))
    return patch([(x + dx * side, y + dy * side, z) for (x, y), side in ends], color, glow)


def rod(a: Vector, b: Vector, radius: float, color: Color, sides: int = 5) -> Mesh:
    along = np.subtract(b, a) / math.dist(a, b)
    u = np.cross(along, (0, 0, 1) if abs(along[2]) < 0.9 else (1, 0, 0))
    u /= np.linalg.norm(u)
    angles = np.arange(sides)[:, None] * math.tau / sides
    ring = (np.cos(angles) * u + np.sin(angles) * np.cross(along, u)) * radius
    return loft([ring + a, ring + b], color)


def can(at: Vector, width: float, height: float, color: Color, sides: int = 7) -> Mesh:
    """It stands on `at`."""
    return lathe([(width / 2, 0), (width / 2, height)], color, sides).moved(*at)


@cache
def pool() -> Mesh:
    """For decals: a disc of radius 1 whose light falls away in a curve, with no visible rim."""
    angles = [side * math.tau / 14 for side in range(15)]

    def ring(radius: float) -> list[Vector]:
        return [(radius * math.cos(a), 0, -radius * math.sin(a)) for a in angles]

    triangles = np.array([((0, 0, 0), a, b) for a, b in pairwise(ring(1))], np.float32)
    return Mesh(triangles, np.tile(np.float32(channels(WHITE)), (14, 1)), np.zeros((14, 3), np.float32))


def stretch(x: float, y: float, z: float) -> Floats:
    return np.diag(np.array([x, y, z], np.float32))


def in_gloom(mesh: Mesh) -> Mesh:
    """Darker towards the ends of the room, up the wall and down the tunnel. Each solid is shaded whole."""
    x, y, z = mesh.centres.T
    far = (x / 10.5) ** 2 + (np.maximum(y - 0.8, 0) / 4.6) ** 2 + (np.maximum(z - 1, 0) / 7) ** 2
    light = np.maximum(np.exp(-1.15 * far), mesh.colors[:, 3])
    colors = mesh.colors.copy()
    colors[:, :3] *= light[:, None] ** np.array([1.06, 1.0, 0.86], np.float32)
    return Mesh(mesh.triangles, colors, mesh.centres)
