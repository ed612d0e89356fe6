"""A mesh built face by face, with no triangle that was not asked for: the fight's budgets are tight.

Outlines run anticlockwise as seen from outside. Boxes and spun solids stand on `at`, and have no underside.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

import numpy as np

from triptych.gfx.color import BLACK, WHITE, Color, mix
from triptych.gfx.mesh import Floats, Mesh, Vector, rotation

Point = tuple[float, float]
Paint = Color | Sequence[Color]  # one colour, or one for each band, the last of which goes on
ORIGIN = (0, 0, 0)


def shade(color: Color, light: float) -> Color:
    """Towards black below 1, and towards white above it."""
    return mix(BLACK, color, light) if light <= 1 else mix(color, WHITE, light - 1)


@cache
def circle(sides: int) -> tuple[Point, ...]:
    """Of radius 1, resting on a flat side."""
    angles = [(side + 0.5) * math.tau / sides for side in range(sides)]
    return tuple((math.sin(angle), -math.cos(angle)) for angle in angles)


def normals(mesh: Mesh) -> Floats:
    a, b, c = mesh.triangles.transpose(1, 0, 2)
    areas = np.cross(b - a, c - a)
    return np.asarray(areas / (np.linalg.norm(areas, axis=1, keepdims=True) + 1e-12), np.float32)


def facing(mesh: Mesh, *views: Vector) -> Mesh:
    """Only the triangles that can be seen from one of these directions."""
    seen = (normals(mesh) @ np.array(views, np.float32).T > 0.01).any(axis=1)
    return Mesh(mesh.triangles[seen], mesh.colors[seen], mesh.centres[seen])


def _across(a: Vector, b: Vector) -> Vector:
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


class Sketch:
    """Each solid tumbles by itself in a burst; a flat face goes with the solid drawn before it."""

    def __init__(self, glow: float = 0) -> None:
        self._glow = glow  # the least that any face has
        self._corners: list[float] = []
        self._faces: list[tuple[int, Color, float, int]] = []  # triangles, colour, glow, solid
        self._placings: list[tuple[int, int, Floats, Vector, bool]] = []
        self._solid = 0

    def mesh(self) -> Mesh:
        points = np.array(self._corners, np.float32).reshape(-1, 3, 3)
        for start, end, turn, at, mirrored in self._placings:
            moved = points[start:end] @ turn.T + np.array(at, np.float32)
            points[start:end] = moved[:, ::-1] if mirrored else moved
        faces = np.array(self._faces).reshape(-1, 4)
        _, color, glow, solid = faces.repeat(faces[:, 0].astype(np.int64), axis=0).T
        colors = np.column_stack([(color.astype(np.int64)[:, None] >> (24, 16, 8) & 0xFF) / 255, glow])
        solids = solid.astype(np.int64)
        sums = np.column_stack([np.bincount(solids, axis)[solids] for axis in points.mean(axis=1).T])
        centres = sums / np.bincount(solids)[solids, None]
        colors[:, 3] = np.maximum(colors[:, 3], self._glow)
        return Mesh(points, colors.astype(np.float32), centres.astype(np.float32))

    @contextmanager
    def placed(
        self, at: Vector = ORIGIN, x: float = 0, y: float = 0, z: float = 0, scale: Vector = (1, 1, 1)
    ) -> Iterator[None]:
        """What is drawn inside is scaled, turned by degrees about x, y and z in that order, and moved."""
        start = len(self._corners) // 9
        yield
        turn = rotation(math.radians(x), math.radians(y), math.radians(z)) * np.array(scale, np.float32)
        self._placings.append((start, len(self._corners) // 9, turn, at, math.prod(scale) < 0))

    def mirrored(self) -> Iterator[int]:
        """A loop whose second round is drawn mirrored across x = 0."""
        yield 1
        with self.placed(scale=(-1, 1, 1)):
            yield -1

    def around(self, count: int) -> Iterator[int]:
        """A loop whose rounds are spread evenly about the y axis."""
        for n in range(count):
            with self.placed(y=n * 360 / count):
                yield n

    def part(self) -> None:
        """Starts a new solid."""
        self._solid += 1

    def face(self, points: Sequence[Vector], color: Color, glow: float = 0) -> None:
        """A fan from its first point."""
        corners, first = self._corners, points[0]
        for n in range(2, len(points)):
            corners += first + points[n - 1] + points[n]
        self._faces.append((len(points) - 2, color, glow, self._solid))

    def shape(self, outline: Sequence[Point], z: float, color: Color, glow: float = 0) -> None:
        """Flat, and looking along z."""
        self.face([(x, y, z) for x, y in outline], color, glow)

    def panel(self, at: Vector, w: float, h: float, color: Color, glow: float = 0) -> None:
        """A rectangle about `at` that looks along z."""
        x, y, z = at
        left, right, low, high = x - w / 2, x + w / 2, y - h / 2, y + h / 2
        self.face(((left, low, z), (right, low, z), (right, high, z), (left, high, z)), color, glow)

    def patch(self, at: Vector, w: float, d: float, color: Color, glow: float = 0) -> None:
        """A rectangle about `at` that looks up."""
        x, y, z = at
        left, right, back, front = x - w / 2, x + w / 2, z - d / 2, z + d / 2
        self.face(((left, y, front), (right, y, front), (right, y, back), (left, y, back)), color, glow)

    def dot(self, at: Vector, radius: float, color: Color, sides: int = 8, glow: float = 0) -> None:
        """A disc that looks along z."""
        x, y, z = at
        self.face([(x + u * radius, y + v * radius, z) for u, v in circle(sides)], color, glow)

    def spot(self, at: Vector, radius: float, color: Color, sides: int = 8, glow: float = 0) -> None:
        """A disc that looks up."""
        x, y, z = at
        self.face([(x + u * radius, y, z - v * radius) for u, v in circle(sides)], color, glow)

    def loft(
        self, rings: Sequence[Sequence[Vector]], paint: Paint, glow: float = 0, closed: bool = False
    ) -> None:
        """A ring of one point is a tip. The last ring is capped, as one more band; the first if `closed`."""
        self.part()
        colors = [paint] if isinstance(paint, int) else list(paint)
        colors += colors[-1:] * len(rings)
        for (a, b), color in zip(pairwise(rings), colors, strict=False):
            for n in range(max(len(a), len(b))):
                if len(a) == 1:
                    self.face((a[0], b[n], b[n - 1]), color, glow)
                elif len(b) == 1:
                    self.face((a[n - 1], a[n], b[0]), color, glow)
                else:
                    self.face((a[n - 1], a[n], b[n], b[n - 1]), color, glow)
        if len(rings[-1]) > 2:
            self.face(rings[-1], colors[len(rings) - 1], glow)
        if closed and len(rings[0]) > 2:
            self.face(rings[0][::-1], colors[0], glow)

    def stack(
        self, at: Vector, layers: Sequence[Vector], paint: Paint, glow: float = 0, closed: bool = False
    ) -> None:
        """Through rectangles, each given as (width, y, depth)."""
        x, y, z = at
        corners = ((-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5))
        rings = [[(x + u * w, y + h, z + v * d) for u, v in corners] for w, h, d in layers]
        self.loft(rings, paint, glow, closed)

    def box(self, at: Vector, size: Vector, paint: Paint, glow: float = 0, closed: bool = False) -> None:
        self.stack(at, ((size[0], 0, size[2]), size), paint, glow, closed)

    def pad(self, at: Vector, size: Vector, paint: Paint, bevel: float = 0.12) -> None:
        """A box with a soft top."""
        w, h, d = size
        self.stack(at, ((w, 0, d), (w, h - bevel, d), (w - 2 * bevel, h, d - 2 * bevel)), paint)

    def spun(
        self,
        at: Vector,
        profile: Sequence[Point],
        paint: Paint,
        sides: int = 8,
        glow: float = 0,
        closed: bool = False,
    ) -> None:
        """Pairs of (radius, y), which may turn inward and down again to make a hollow."""
        x, y, z = at
        rings = [
            [(x + u * r, y + h, z - v * r) for u, v in circle(sides)[: sides if r else 1]] for r, h in profile
        ]
        self.loft(rings, paint, glow, closed)

    def ball(
        self, at: Vector, size: Vector, paint: Paint, sides: int = 6, bands: int = 3, glow: float = 0
    ) -> None:
        """About `at`."""
        (x, y, z), (w, h, d) = at, size
        rings = []
        for band in range(bands + 1):
            r, up = math.sin(math.pi * band / bands) / 2, -math.cos(math.pi * band / bands) / 2
            ring = circle(sides)[: sides if 0 < band < bands else 1]
            rings.append([(x + u * r * w, y + up * h, z - v * r * d) for u, v in ring])
        self.loft(rings, paint, glow)

    def slab(
        self, outline: Sequence[Point], back: float, front: float, paint: Paint, glow: float = 0
    ) -> None:
        """An outline in x and y, given thickness."""
        self.loft([[(x, y, z) for x, y in outline] for z in (back, front)], paint, glow, closed=True)

    def pipe(
        self,
        path: Sequence[Vector],
        radius: float | Sequence[float],
        paint: Paint,
        sides: int = 4,
        glow: float = 0,
    ) -> None:
        """Its bends should stay near a plane of constant z, or of constant x if it runs mostly along z."""
        radii = radius if isinstance(radius, Sequence) else [radius] * len(path)
        spread = [max(axis) - min(axis) for axis in zip(*path, strict=True)]
        steady = (1, 0, 0) if spread[2] > spread[0] else (0, 0, 1)
        rings = []
        for n, ((x, y, z), r) in enumerate(zip(path, radii, strict=True)):
            a, b = path[max(n - 1, 0)], path[min(n + 1, len(path) - 1)]
            along = (b[0] - a[0], b[1] - a[1], b[2] - a[2])
            ux, uy, uz = _across(steady, along)
            vx, vy, vz = _across(along, (ux, uy, uz))
            ring = [(u * r, v * r) for u, v in circle(sides)[: sides if r else 1]]
            rings.append([(x + u * ux + v * vx, y + u * uy + v * vy, z + u * uz + v * vz) for u, v in ring])
        self.loft(rings, paint, glow)
