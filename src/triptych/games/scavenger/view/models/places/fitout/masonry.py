"""Walls in bands of colour, cut away towards the camera, and the stairs that go through them."""

from collections.abc import Iterator, Sequence

from triptych.games.scavenger.view.models.places.fitout.markings import lengths
from triptych.games.scavenger.view.models.places.fitout.signs import pointer
from triptych.games.scavenger.view.models.sketch import Sketch, shade
from triptych.games.scavenger.view.models.styles import Span
from triptych.games.scavenger.view.models.walls import DOOR_REACH
from triptych.gfx.color import Color, mix

Band = tuple[float, Color]  # the height of its top, and its colour
DOOR_HEIGHT = 3.3
THICK = 0.5
_STEPS = 7


def doors(stairs: float, lift: float | None) -> list[Span]:
    return sorted((x - DOOR_REACH, x + DOOR_REACH) for x in (stairs, lift) if x is not None)


def between(start: float, end: float, taken: Sequence[Span]) -> list[Span]:
    edges = [start, *(x for span in sorted(taken) for x in span), end]
    return [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if b > a]


def banded(s: Sketch, span: Span, bands: Sequence[Band], low: float = 0, glow: float = 0) -> None:
    """A length of wall that looks along z, from `low` upwards."""
    for top, color in bands:
        if top > low:
            s.panel((sum(span) / 2, (low + top) / 2, 0), span[1] - span[0], top - low, color, glow)
            low = top


def back_wall(s: Sketch, width: int, stairs: float, bands: Sequence[Band], cut: Color) -> None:
    opening = (stairs - 1.5, stairs + 1.5)
    for start, end in between(0, width, [opening]):
        for span in lengths(start, end, 4):
            banded(s, span, bands)
    banded(s, opening, bands, DOOR_HEIGHT)
    s.patch((width / 2, bands[-1][0], -THICK / 2), width + 2 * THICK, THICK, cut)


def sides(s: Sketch, width: int) -> Iterator[int]:
    """A loop over the two sides of a room. In it x runs towards the camera, and z into the room."""
    with s.placed((width / 2, 0, 0)):
        for side in s.mirrored():
            with s.placed((width / 2, 0, 0), y=-90):
                yield side


def other_walls(s: Sketch, size: tuple[int, int], bands: Sequence[Band], tall: Band, cut: Color) -> None:
    """Above `bands` the sides slope down from the height of `tall`. The front is only a sill."""
    (width, depth), low = size, bands[-1][0]
    for _ in sides(s, width):
        for back, front in lengths(0, depth + THICK, 4):
            a, b = ((z, max(low + 0.2, tall[0] - z * 0.45)) for z in (back, front))
            banded(s, (back, front), bands)
            s.shape([(back, low), (front, low), b, a], 0, tall[1])
            s.face([(*a, 0), (*b, 0), (*b, -THICK), (*a, -THICK)], cut)
    for x in (-THICK / 2, width + THICK / 2):
        s.panel((x, low / 2 + 0.1, depth + THICK), THICK, low + 0.2, cut)
    for left, right in lengths(0, width, 6):
        s.box(((left + right) / 2, 0, depth + THICK / 2), (right - left, 0.4, THICK), cut)


def _portal(s: Sketch, color: Color) -> None:
    for side in (-1, 1):
        s.box((side * 1.65, 0, 0.05), (0.3, DOOR_HEIGHT, 0.3), color)
    s.box((0, DOOR_HEIGHT, 0.05), (2 * DOOR_REACH + 0.1, 0.3, 0.36), color)


def stairwell(s: Sketch, frame: Color, light: Color, down: bool = False) -> None:
    """A doorway about the origin, with steps that grow brighter farther in."""
    _portal(s, frame)
    rise, run = (-0.2, 0.8) if down else (0.26, 0.34)
    for n in range(_STEPS):
        color, y = mix(shade(frame, 0.6), light, (n + 1) / _STEPS), rise * (n + (not down))
        near, far, glow = -run * n, -run * (n + 1), 0.4 + n / 12
        s.patch((0, y, (near + far) / 2), 3, run, color, glow)
        if down:
            s.patch((0, y + 0.01, far + 0.08), 3, 0.16, shade(color, 0.55), glow)
        else:
            s.panel((0, y - rise / 2, near), 3, rise, shade(color, 0.6), glow)
        for _ in s.mirrored():
            corners = [(1.5, y, far), (1.5, y, near), (1.5, 4.4 + near, near), (1.5, 4.4 + far, far)]
            if 4.4 + far > y:
                s.face(corners, shade(color, 0.7), glow)
    for _ in s.mirrored():
        s.pipe([(1.25, 0, -0.1), (1.25, 1, -0.15), (1.25, 1 + rise * 4, -run * 4)], 0.07, frame, 3)
    s.panel((0, 3.98, 0.24), 1.9, 0.7, 0x2C7850FF, 1)
    pointer(s, (0.55, 3.98, 0.25), -0.55 if down else 0.55, 0xD0F8D8FF, 1)
    for n in range(3):
        height = 0.16 * (3 - n if down else n + 1)
        s.panel((n * 0.26 - 0.56, 3.74 + height / 2, 0.25), 0.26, height, 0xD0F8D8FF, 1)
