"""Boxes, balls and drums, stretched from one of each, since lofting a new solid takes far longer."""

from functools import cache

import numpy as np

from triptych.gfx.color import WHITE, Color, channels
from triptych.gfx.mesh import Mesh, Vector, ball, box, lathe


@cache
def _cube() -> Mesh:
    return box(1, 1, 1, WHITE)


@cache
def _ball(sides: int) -> Mesh:
    return ball(0.5, WHITE, sides)


@cache
def _drum() -> Mesh:
    return lathe([(0.5, -0.5), (0.5, 0.5)], WHITE, 10).turned(x=90)


def _stretched(unit: Mesh, at: Vector, size: Vector, color: Color, glow: float) -> Mesh:
    shared = np.array([[*channels(color)[:3], glow, *at]], np.float32).repeat(len(unit.triangles), axis=0)
    return Mesh(unit.triangles * np.array(size, np.float32) + shared[0, 4:], shared[:, :4], shared[:, 4:])


def block(at: Vector, size: Vector, color: Color, glow: float = 0) -> Mesh:
    return _stretched(_cube(), at, size, color, glow)


def blob(at: Vector, size: Vector, color: Color, glow: float = 0, sides: int = 8) -> Mesh:
    return _stretched(_ball(sides), at, size, color, glow)


def drum(at: Vector, width: float, depth: float, color: Color, glow: float = 0) -> Mesh:
    """Its flat face looks along z."""
    return _stretched(_drum(), at, (width, width, depth), color, glow)
