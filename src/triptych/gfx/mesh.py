"""Low-poly models, made from solids. Flat shaded: each triangle has its own normal."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triptych.gfx.color import Color, channels

Floats = NDArray[np.float32]
Vector = tuple[float, float, float]


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Floats:
    """Radians about x, then y, then z."""
    cx, sx, cy, sy, cz, sz = math.cos(x), math.sin(x), math.cos(y), math.sin(y), math.cos(z), math.sin(z)
    rows = [
        [cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz],
        [cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz],
        [-sy, sx * cy, cx * cy],
    ]
    return np.array(rows, np.float32)


class Mesh:
    """Never changed once made. Each solid keeps its own centre, about which it tumbles in a burst."""

    def __init__(self, triangles: Floats, colors: Floats, centres: Floats) -> None:
        self.triangles = triangles  # n, 3, 3
        self.colors = colors  # n, 4
        self.centres = centres  # n, 3

    def __add__(self, other: "Mesh") -> "Mesh":
        return joined([self, other])

    def mapped(self, matrix: Floats, offset: Vector = (0, 0, 0)) -> "Mesh":
        shift = np.array(offset, np.float32)
        triangles = self.triangles @ matrix.T + shift
        inside_out = np.dot(matrix[0], np.cross(matrix[1], matrix[2])) < 0
        return Mesh(
            triangles[:, ::-1] if inside_out else triangles, self.colors, self.centres @ matrix.T + shift
        )

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return self.mapped(np.eye(3, dtype=np.float32), (x, y, z))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        """In degrees."""
        return self.mapped(rotation(math.radians(x), math.radians(y), math.radians(z)))

    def scaled(self, x: float = 1, y: float = 1, z: float = 1) -> "Mesh":
        return self.mapped(np.diag(np.array([x, y, z], np.float32)))

    def paired(self) -> "Mesh":
        """With its mirror image across x = 0."""
        return self + self.scaled(x=-1)

    def glowing(self, strength: float = 1) -> "Mesh":
        colors = self.colors.copy()
        colors[:, 3] = strength
        return Mesh(self.triangles, colors, self.centres)

    def vertices(self) -> Floats:
        """A row for each vertex: position, normal, colour, centre."""
        a, b, c = self.triangles.transpose(1, 0, 2)
        normals = np.cross(b - a, c - a)
        normals /= np.sqrt((normals * normals).sum(axis=1, keepdims=True)) + 1e-12
        shared = np.repeat(np.hstack([normals, self.colors, self.centres]), 3, axis=0)
        return np.hstack([self.triangles.reshape(-1, 3), shared]).astype(np.float32)


def joined(meshes: Sequence[Mesh]) -> Mesh:
    return Mesh(
        np.concatenate([mesh.triangles for mesh in meshes]),
        np.concatenate([mesh.colors for mesh in meshes]),
        np.concatenate([mesh.centres for mesh in meshes]),
    )


def loft(rings: ArrayLike, color: Color) -> Mesh:
    """A closed solid through rings of equally many points. The caps fan out from each end's middle."""
    points = np.asarray(rings, np.float32)
    ends = [np.broadcast_to(ring.mean(axis=0), ring.shape)[None] for ring in (points[0], points[-1])]
    points = np.concatenate([ends[0], points, ends[1]])
    a, d = points[:-1], points[1:]
    b, c = np.roll(a, -1, axis=1), np.roll(d, -1, axis=1)
    triangles = np.concatenate([np.stack([a, b, c], axis=2), np.stack([a, c, d], axis=2)]).reshape(-1, 3, 3)
    areas = np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])
    if (areas * triangles[:, 0]).sum() < 0:  # a negative volume: the rings run the other way round
        triangles = triangles[:, ::-1]
    triangles = triangles[np.abs(areas).sum(axis=1) > 1e-7]
    count = len(triangles)
    colors = np.tile(np.array([*channels(color)[:3], 0], np.float32), (count, 1))
    return Mesh(triangles, colors, np.tile(points.mean(axis=(0, 1)), (count, 1)))


def _plate(outline: Sequence[tuple[float, float]], depth: float, color: Color, top: float = 1) -> Mesh:
    """An outline in x and y, raised from z = 0 to `depth`, where it has shrunk to `top` of its size."""
    flat = np.array([(x, y, 0) for x, y in outline], np.float32)
    middle = flat.mean(axis=0)
    return loft([flat, middle + (flat - middle) * top + (0, 0, depth)], color)


def box(width: float, height: float, depth: float, color: Color, top: float = 1) -> Mesh:
    x, y = width / 2, height / 2
    return _plate([(-x, -y), (x, -y), (x, y), (-x, y)], depth, color, top).moved(z=-depth / 2)


def lathe(profile: Sequence[tuple[float, float]], color: Color, sides: int = 8) -> Mesh:
    """Pairs of (radius, y), spun about the y axis."""
    angles = [(side + 0.5) * math.tau / sides for side in range(sides)]
    return loft([[(r * math.cos(a), y, r * math.sin(a)) for a in angles] for r, y in profile], color)


def ball(radius: float, color: Color, sides: int = 8) -> Mesh:
    bands = max(2, sides * 2 // 3)
    angles = [math.pi * band / bands for band in range(bands + 1)]
    return lathe([(radius * math.sin(a), -radius * math.cos(a)) for a in angles], color, sides)
