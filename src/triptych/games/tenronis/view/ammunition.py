"""Pictures of bullets and missiles. The four bullets differ in shape as well as colour."""

import math
from collections.abc import Callable

from triptych.games.tenronis.view.looks import BULLETS
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.gfx.stamp import Stamp

Path = Callable[[float], tuple[float, float]]  # the place at each share of a flight

_OUTLINE = 0x12020AFF


@Stamp
def _balls(canvas: Canvas, cell: float, color: Color) -> None:
    canvas.light(0, 0, cell * 1.15, color)
    canvas.disc(0, 0, cell * 0.33, color, _OUTLINE)
    canvas.disc(0, 0, cell * 0.16, mix(color, WHITE, 0.8))


def draw_bullet(canvas: Canvas, kind: str, x: float, y: float, cell: float, time: float, tail: float) -> None:
    """`tail` is the length of its trail, which for the beam is the beam itself."""
    color = BULLETS[kind]
    if kind == "insert_row":
        core = mix(color, WHITE, 0.8)
        beam = Rect(x - cell * 0.6, y - tail, cell * 1.2, tail)
        canvas.box(beam, fade(color, 0.15), bottom=fade(color, 0.75), radius=cell * 0.5, glow=cell * 0.7)
        canvas.box(beam.inset(cell * 0.4, 0), fade(WHITE, 0.1), bottom=WHITE, radius=cell)
        canvas.box(
            Rect.around(x, y - cell * 0.2, cell * 1.9, cell * 0.4), 0x404040FF, radius=-4, edge=core, stroke=2
        )
        return
    if tail:
        canvas.line((x, y), (x, y - tail), cell * 0.3, fade(color, 0.7), tail=fade(color, 0), additive=True)
    if kind == "normal":
        _balls(canvas, ((x, y),), cell, color)
        return
    core = mix(color, WHITE, 0.8)
    canvas.light(x, y, cell * 1.15, color)
    if kind == "add_block":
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
    canvas: Canvas, path: Path, flown: float, trail: float, cell: float, color: Color, source: str = ""
) -> None:
    """`flown` and `trail` are shares of the flight. Each buff's missiles have a shape of their own."""

    def behind(share: float) -> tuple[float, float]:
        return path(max(0.0, flown - trail * share))

    (x, y), hot = path(flown), mix(color, WHITE, 0.4)
    if source in ("ricochet", "capacitor", "corkscrew"):
        _draw_winding(canvas, behind, flown / trail, cell, color, smooth=source == "corkscrew")
    else:
        girth = cell * (0.4 if source == "siege" else 0.12)
        canvas.line((x, y), behind(1), girth, color, tail=fade(color, 0), glow=cell * 0.26, additive=True)
    canvas.light(x, y, cell * (1.5 if source in ("siege", "chain_blast") else 0.75), color)
    match source:
        case "siege":
            canvas.line((x, y), behind(0.2), cell * 0.55, WHITE, tail=color)
        case "scrap":
            for size, turn in ((0.6, 22), (0.4, -15)):
                chunk = Rect.around(x, y, cell * size, cell * 0.42)
                canvas.box(chunk, color, edge=WHITE, angle=flown * turn)
        case "chain_blast":
            canvas.disc(x, y, cell * 0.3, WHITE, color, cell * 0.12)
        case "drone":
            for side in (-1, 1):
                canvas.line((x, y), (x + side * cell * 0.3, y + cell * 0.38), cell * 0.14, WHITE, tail=color)
        case "pierce":
            canvas.line((x, y), behind(0.42), cell * 0.12, WHITE, tail=hot)
        case _:
            canvas.line((x, y), behind(0.13), cell * 0.2, WHITE, tail=hot)


def _draw_winding(
    canvas: Canvas, behind: Path, trails: float, cell: float, color: Color, smooth: bool
) -> None:
    """A trail that is a spiral or a bolt. `trails` is how many of its lengths the missile has flown."""
    joints, last = 8 if smooth else 4, behind(0)
    for n in range(1, joints + 1):
        x, y = behind(n / joints)
        swing = math.sin((trails - n / joints) * 10) if smooth else (-1) ** n
        joint = (x + swing * cell * 0.33, y)
        canvas.line(last, joint, cell * 0.11, fade(color, 1.15 - n / joints), glow=cell * 0.15, additive=True)
        last = joint


def draw_shard(canvas: Canvas, path: Path, flown: float, cell: float, color: Color) -> None:
    head, end = path(flown), path(max(0.0, flown - 0.12))
    canvas.line(
        head, end, cell * 0.13, mix(color, WHITE, 0.6), tail=fade(color, 0), glow=cell * 0.2, additive=True
    )


def loop_from(home: tuple[float, float], angle: float, reach: float) -> Path:
    """Out along one side of a petal, and home along the other."""

    def path(t: float) -> tuple[float, float]:
        out, way = reach * math.sin(math.pi * t), angle + 0.7 * (t - 0.5)
        return home[0] + out * math.cos(way), home[1] + out * math.sin(way)

    return path


def arc_between(
    start: tuple[float, float], bulge_x: float, end: tuple[float, float], eagerness: float
) -> Path:
    """A missile's path: it fans out sideways, then gathers speed towards its target."""
    (x0, y0), (x1, y1) = start, end

    def path(t: float) -> tuple[float, float]:
        u = t**0.6
        return (1 - u) ** 2 * x0 + 2 * u * (1 - u) * bulge_x + u * u * x1, y0 + (y1 - y0) * t**eagerness

    return path
