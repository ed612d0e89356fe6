"""The floor at the lowest quality: the screen is cleared to its colour, and only its markings are drawn."""

from functools import lru_cache

import numpy as np

from triptych.games.scavenger.view.lens import LIGHTS
from triptych.games.scavenger.view.models.rooms import Dressing
from triptych.games.scavenger.view.models.sketch import Sketch
from triptych.gfx.mesh import Mesh

_TILE = 0.2  # square metres: a larger triangle of about the usual colour is plain floor
_ALIKE = 0.05
_VOID = 40  # metres beyond the walls
_NONE = Mesh(*(np.zeros(shape, np.float32) for shape in ((0, 3, 3), (0, 4), (0, 3))))


@lru_cache(maxsize=2)
def bared(room: Dressing, size: tuple[int, int]) -> Dressing:
    ground, (width, depth) = room.ground, size
    a, b, c = ground.triangles.transpose(1, 0, 2)
    large = np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2 > _TILE
    usual = np.median(ground.colors[large, :3], axis=0)
    kept = ~large | (abs(ground.colors[:, :3] - usual).max(axis=1) > _ALIKE)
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
    markings = Mesh(ground.triangles[kept], ground.colors[kept], ground.centres[kept])
    return room._replace(
        ground=markings + void.mesh(), casters=_NONE, clear=red << 24 | green << 16 | blue << 8 | 0xFF
    )
