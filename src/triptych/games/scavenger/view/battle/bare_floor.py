"""The floor at the lowest quality: the screen is cleared to its colour, and only its markings are drawn."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from triptych.games.scavenger.view.lens import LIGHTS
from triptych.games.scavenger.view.models.rooms import Dressing
from triptych.games.scavenger.view.models.sketch import Sketch
from triptych.gfx.mesh import Floats, Mesh

_TILE = 0.2  # square metres: a larger triangle of about the usual colour is plain floor
_ALIKE = 0.05
_SLIVER = 0.12  # metres across: long, thin triangles cost a software renderer the most
_SPECK = 0.025  # square metres
_VOID = 40  # metres beyond the walls
_NONE = Mesh(*(np.zeros(shape, np.float32) for shape in ((0, 3, 3), (0, 4), (0, 3))))


def _measure(mesh: Mesh) -> tuple[Floats, Floats]:
    """Each triangle's area, and its breadth across its longest side."""
    sides = mesh.triangles - np.roll(mesh.triangles, 1, axis=1)
    areas = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) / 2
    return areas, 2 * areas / (np.linalg.norm(sides, axis=2).max(axis=1) + 1e-9)


def _only(mesh: Mesh, kept: NDArray[np.bool_]) -> Mesh:
    return Mesh(mesh.triangles[kept], mesh.colors[kept], mesh.centres[kept])


@lru_cache(maxsize=2)
def bared(room: Dressing, size: tuple[int, int]) -> Dressing:
    ground, (width, depth) = room.ground, size
    areas, breadths = _measure(ground)
    usual = np.median(ground.colors[areas > _TILE, :3], axis=0)
    kept = ((areas <= _TILE) | (abs(ground.colors[:, :3] - usual).max(axis=1) > _ALIKE)) & (
        breadths > _SLIVER
    )
    void = Sketch(1)
    for x in (-_VOID / 2, width + _VOID / 2):
        void.patch((x, 0, depth / 2), _VOID, depth, room.clear)
    void.patch((width / 2, 0, depth + 8), width + 2 * _VOID, 16, room.clear)
    void.patch((width / 2, 0, -_VOID / 2), width + 2 * _VOID, _VOID, room.clear)
    light = (
        np.array(LIGHTS.ambient)
        + np.multiply(LIGHTS.key, 0.8)
        + np.multiply(LIGHTS.fill, 0.35)
        + np.multiply(LIGHTS.lamp, 0.3)
    )
    red, green, blue = np.minimum(usual * light * 255, 255).astype(int).tolist()
    return room._replace(
        ground=_only(ground, kept) + void.mesh(),
        solid=_only(room.solid, _measure(room.solid)[0] > _SPECK),
        casters=_NONE,
        clear=red << 24 | green << 16 | blue << 8 | 0xFF,
    )
