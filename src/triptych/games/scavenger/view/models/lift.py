"""A lift's doorway as it opens. It lies flat over the shut doors, which are part of the room."""

from functools import cache

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.sketch import Sketch, shade
from triptych.gfx.color import Color
from triptych.gfx.mesh import Mesh

STEPS = 12  # from shut to wide open
_HALF, _HEIGHT, _Z = 1.5, 3.3, 0.14
_DEPTH = 1.5  # from 45°, a floor that goes back so far looks like a wall that goes up so far
_CABIN, _TILES = 0xF0C080FF, (0xB8845CFF, 0xD8A870FF)


def _strip(s: Sketch, span: tuple[float, float], low: float, high: float, z: float, color: Color) -> None:
    if span[1] > span[0]:
        s.panel((sum(span) / 2, (low + high) / 2, _Z + z), span[1] - span[0], high - low, color, 0.85)


@cache
def opened_lift(step: int) -> Mesh:
    s, gap = Sketch(0.16), (_HALF - 0.18) * step / STEPS
    for side in s.mirrored():
        _strip(s, (0, gap), _DEPTH, _HEIGHT, 0, _CABIN)
        _strip(s, (0, min(gap, 0.7)), _DEPTH + 0.95, _HEIGHT, 0.01, 0xFFF0D0FF)
        _strip(s, (0, gap), _DEPTH + 0.6, _DEPTH + 0.72, 0.01, shade(p.BRASS, 0.7))
        _strip(s, (0, gap), _DEPTH, _DEPTH + 0.16, 0.01, shade(_CABIN, 0.5))
        for row in range(3):
            for column in range(3):
                span, tile = (column / 2, min(gap, column / 2 + 0.5)), _TILES[(row + column + (side > 0)) % 2]
                _strip(s, span, _DEPTH * row / 3, _DEPTH * (row + 1) / 3, 0, shade(tile, 0.8 + row / 10))
        s.panel(((gap + _HALF) / 2, _HEIGHT / 2, _Z + 0.02), _HALF - gap, _HEIGHT, p.STEEL)
        s.panel((gap + 0.02, _HEIGHT / 2, _Z + 0.03), 0.04, _HEIGHT, p.HOLLOW)
        if gap + 0.5 < _HALF:
            s.shape([(gap + 0.04, 1.4), (gap + 0.5, 1.9), (gap + 0.04, 2.4)], _Z + 0.03, p.BRASS)
    for n in range(5):
        s.dot((n * 0.36 - 0.72, 3.98, 0.08), 0.13, 0x90F0A0FF, 5, 1)
    return s.mesh()
