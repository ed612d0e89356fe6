"""The shapes that ships are cut from. Points are x and y on the deck; `z` is the height a shape stands at.

They are built in plain Python, which for a dozen triangles is several times quicker than `mesh.loft`.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from triptych.gfx.color import Color, channels
from triptych.gfx.mesh import Mesh, Vector, joined

Point = tuple[float, float]
Outline = Sequence[Point]  # convex, or with its one inward corner first
Loop = list[Vector]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def polygon(x: float, y: float, radius: float, sides: int = 6) -> Outline:
    """With a flat side towards the nose."""
    angles = [(side + 0.5) * math.tau / sides for side in range(sides)]
    return [(x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles]


def oblong(x: float, y: float, width: float, length: float) -> Outline:
    w, h = width / 2, length / 2
    return [(x - w, y - h), (x + w, y - h), (x + w, y + h), (x - w, y + h)]


def band(start: Point, end: Point, width: float) -> Outline:
    (x0, y0), (x1, y1) = start, end
    k = width / 2 / math.dist(start, end)
    dx, dy = (y1 - y0) * k, (x0 - x1) * k
    return [(x0 - dx, y0 - dy), (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy)]


def whole(*right_half: Point) -> Outline:
    return [*right_half, *((-x, y) for x, y in reversed(right_half) if x)]


def _loop(outline: Outline, z: float) -> Loop:
    """Anticlockwise, from the same first corner."""
    first, *rest = outline
    if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*outline, first])) < 0:
        rest.reverse()
    return [(x, y, z) for x, y in (first, *rest)]


def _inset(loop: Loop, distance: float, z: float) -> Loop:
    inner: Loop = []
    for n, (x, y, _) in enumerate(loop):
        (px, py, _), (qx, qy, _) = loop[n - 1], loop[(n + 1) % len(loop)]
        before, after = math.hypot(px - x, py - y), math.hypot(qx - x, qy - y)
        ax, ay, bx, by = (x - px) / before, (y - py) / before, (qx - x) / after, (qy - y) / after
        reach = distance / max(1 + ax * bx + ay * by, 0.06)
        inner.append((x - (ay + by) * reach, y + (ax + bx) * reach, z))
    return inner


def _solid(loops: Sequence[Loop], color: Color, glow: float = 0, apex: Vector | None = None) -> Mesh:
    """Walls between the loops, closed by a lid or by a point."""
    corners: Loop = []
    floor, lid = loops[0], loops[-1]
    for low, high in pairwise(loops):
        for n in range(len(low)):
            corners += (low[n - 1], low[n], high[n], low[n - 1], high[n], high[n - 1])
    for a, b in pairwise(floor[1:]):
        corners += (floor[0], b, a)
    for a, b in pairwise([*lid, lid[0]] if apex else lid[1:]):
        corners += (apex or lid[0], a, b)
    triangles = np.array([value for corner in corners for value in corner], np.float32).reshape(-1, 3, 3)
    centre = [sum(axis) / len(axis) for axis in zip(*floor, *lid, strict=True)]
    shared = np.array([[*channels(color)[:3], glow, *centre]], np.float32).repeat(len(triangles), axis=0)
    return Mesh(triangles, shared[:, :4], shared[:, 4:])


def slab(outline: Outline, z: float, color: Color, rise: float = 0.2, bevel: float = 0.1) -> Mesh:
    floor = _loop(outline, z)
    return _solid([floor, _inset(floor, bevel, z + rise)], color)


def gem(outline: Outline, z: float, color: Color, rise: float = 0.3, glow: float = 0) -> Mesh:
    """Facets that meet above the middle."""
    x, y = (sum(axis) / len(axis) for axis in zip(*outline, strict=True))
    return _solid([_loop(outline, z)], color, glow, (x, y, z + rise))


def decal(outline: Outline, z: float, color: Color, glow: float = 0) -> Mesh:
    return _solid([_loop(outline, z + 0.02)], color, glow)


def blade(root: Point, tip: Point, width: float, z: float, color: Color, glow: float = 0) -> Mesh:
    """A kite with a ridge, so that one side catches the light."""
    widest = between(root, tip, 0.3)
    left, right, *_ = band(widest, tip, width)
    return _solid([_loop([root, right, tip, left], z)], color, glow, (*widest, z + width * 0.4))


def pod(x: float, z: float, sections: Outline, color: Color, height: float = 0.7) -> Mesh:
    """A six-sided body through pairs of (half width, y), from nose to tail."""
    shape = ((-1, 0), (-0.5, height), (0.5, height), (1, 0), (0.5, -height), (-0.5, -height))
    return _solid([[(x + w * u, y, z + w * v) for u, v in shape] for w, y in sections], color)


def rod(x: float, z: float, nose: float, tail: float, width: float, color: Color, glow: float = 0) -> Mesh:
    w = width / 2
    loops = [[(x - w, y, z), (x, y, z + w), (x + w, y, z), (x, y, z - w)] for y in (nose, tail)]
    return _solid(loops, color, glow)


def around(mesh: Mesh, count: int) -> Mesh:
    return joined([mesh.turned(z=360 * n / count) for n in range(count)])


def both(*right_side: Mesh) -> Mesh:
    return joined(right_side).paired()
