"""Pictures of bullets and missiles. The four bullets differ in shape as well as colour."""

import math
from collections.abc import Callable

from triptych.games.tenronis.view.looks import BULLETS
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.rect import Rect

_OUTLINE = 0x12020AFF


def draw_bullet(canvas: Canvas, kind: str, x: float, y: float, cell: float, time: float, tail: float) -> None:
    """`tail` is the length of its trail, which for the beam is the beam itself."""
    color = BULLETS[kind]
    core = mix(color, WHITE, 0.8)
    if kind == "insert_row":
        beam = Rect(x - cell * 0.6, y - tail, cell * 1.2, tail)
        canvas.box(beam, fade(color, 0.15), bottom=fade(color, 0.75), radius=cell * 0.5, glow=cell * 0.7)
        canvas.box(beam.inset(cell * 0.4, 0), fade(WHITE, 0.1), bottom=WHITE, radius=cell)
        canvas.box(
            Rect.around(x, y - cell * 0.2, cell * 1.9, cell * 0.4), 0x404040FF, radius=-4, edge=core, stroke=2
        )
        return
    if tail:
        canvas.line((x, y), (x, y - tail), cell * 0.3, fade(color, 0.7), tail=fade(color, 0), additive=True)
    canvas.light(x, y, cell * 1.15, color)
    if kind == "normal":
        canvas.disc(x, y, cell * 0.33, color, _OUTLINE)
        canvas.disc(x, y, cell * 0.16, core)
    elif kind == "add_block":
        tilt = 0.25 * math.sin(time * 7)
        canvas.box(
            Rect.around(x, y, cell * 0.72, cell * 0.72), color, radius=2, edge=core, stroke=2, angle=tilt
        )
        canvas.box(Rect.around(x, y, cell * 0.24, cell * 0.24), 0x6A2E00FF, angle=tilt)
    else:
        for spike in range(4):
            blade = Rect.around(x, y, cell * 0.26, cell * (1.15 - 0.25 * (spike % 2)))
            canvas.box(blade, color, radius=-cell, angle=time * 5 + spike * math.pi / 4)
        canvas.disc(x, y, cell * 0.24, core, color, 2)


def draw_missile(
    canvas: Canvas,
    path: Callable[[float], tuple[float, float]],
    flown: float,
    trail: float,
    cell: float,
    color: Color,
) -> None:
    """`path` gives the place at each share of the flight; `flown` and `trail` are such shares."""
    head, end = path(flown), path(max(0.0, flown - trail))
    canvas.line(head, end, cell * 0.12, color, tail=fade(color, 0), glow=cell * 0.26, additive=True)
    canvas.light(*head, cell * 0.75, color)
    canvas.line(head, path(max(0.0, flown - trail * 0.13)), cell * 0.2, WHITE, tail=mix(color, WHITE, 0.4))


def arc_between(
    start: tuple[float, float], bulge_x: float, end: tuple[float, float], eagerness: float
) -> Callable[[float], tuple[float, float]]:
    """A missile's path: it fans out sideways, then gathers speed towards its target."""
    (x0, y0), (x1, y1) = start, end

    def path(t: float) -> tuple[float, float]:
        u = t**0.6
        return (1 - u) ** 2 * x0 + 2 * u * (1 - u) * bulge_x + u * u * x1, y0 + (y1 - y0) * t**eagerness

    return path
