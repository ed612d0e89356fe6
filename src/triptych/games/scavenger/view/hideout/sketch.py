"""The city as the bear has drawn it. Places are shares of the page's width and height."""

import math
import random
from itertools import pairwise

from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.journal.paper import stitches
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade, mix
from triptych.gfx.rect import Rect

Point = tuple[float, float]
_PENCIL, _RIVER, _LEAF, _FOG = 0x6A4E32B0, 0x9DB9B4FF, 0xA3AE78FF, 0xF1E8D4FF
_BLOCK = 78


def _wobbly(canvas: Canvas, luck: random.Random, start: Point, end: Point, color: Color) -> None:
    count = max(1, round(math.dist(start, end) / 45))
    points = [
        (
            start[0] + (end[0] - start[0]) * n / count + luck.uniform(-1.6, 1.6),
            start[1] + (end[1] - start[1]) * n / count + luck.uniform(-1.6, 1.6),
        )
        for n in range(count + 1)
    ]
    for a, b in pairwise(points):
        canvas.line(a, b, 1.6, color)


def _house(canvas: Canvas, luck: random.Random, x: float, y: float) -> None:
    """It stands on (x, y)."""
    width, height = luck.uniform(20, 26), luck.choice((18, 20, 32, 42))
    walls = Rect(x - width / 2, y - height, width, height)
    wash = mix(THEME.raised, luck.choice((0xC98E6AFF, 0xA8A49AFF)), luck.uniform(0.2, 0.6))
    canvas.box(walls, wash, edge=_PENCIL, stroke=1.6, angle=luck.uniform(-0.05, 0.05))
    if height < 25:
        for side in (-1, 1):
            canvas.line((x + side * (width / 2 + 2), walls.y), (x, walls.y - 10), 2.2, 0x9A5636D0)
    for storey in range(int(height // 12)):
        for side in (-1, 1):
            canvas.box(Rect.around(x + side * 5, walls.y + 8 + storey * 11, 4, 5), _PENCIL)


def _tree(canvas: Canvas, x: float, y: float) -> None:
    canvas.line((x, y), (x, y - 12), 2, _PENCIL)
    canvas.disc(x, y - 18, 9, _LEAF, _PENCIL, 1.4)


def draw_city(canvas: Canvas, area: Rect, home: Point, known: Rect) -> None:
    """Streets and houses, with fog over what lies outside `known`."""
    luck = random.Random(11)
    river = [
        (area.x + 14 + (area.w - 28) * n / 24, area.bottom - 26 + 11 * math.sin(n * 0.55)) for n in range(25)
    ]
    for width, color in ((23, _PENCIL | 0xFF), (20, _RIVER)):
        for a, b in pairwise(river):
            canvas.line(a, b, width, color)
    for x, y in river[1::2]:
        ripple = [(x + n * 3.5 - 7, y + 1.5 * (-1) ** n) for n in range(5)]
        for a, b in pairwise(ripple):
            canvas.line(a, b, 1.2, 0x5F8784FF)
    town = area.cut_bottom(52)[1]
    north, south = town.cut_top(home[1] - town.y)
    for row in (*north.rows(round(north.h / _BLOCK)), south):
        for cell in row.columns(round(town.w / _BLOCK / luck.uniform(1.1, 1.9))):
            lot, is_park = cell.inset(7), luck.random() < 0.1
            if is_park:
                canvas.box(lot, fade(_LEAF, 0.45), radius=6)
            corners = [(lot.x, lot.y), (lot.right, lot.y), (lot.right, lot.bottom), (lot.x, lot.bottom)]
            for a, b in pairwise([*corners, corners[0]]):
                _wobbly(canvas, luck, a, b, fade(_PENCIL, 0.6))
            for plot in lot.inset(6).columns(max(1, round(lot.w / 42))):
                if math.dist((plot.cx, plot.cy), home) < 62 or (not is_park and luck.random() < 0.12):
                    continue
                if is_park or luck.random() < 0.15:
                    _tree(canvas, plot.cx, plot.bottom - luck.uniform(0, 16))
                else:
                    _house(canvas, luck, plot.cx + luck.uniform(-4, 4), plot.bottom)
    _draw_fog(canvas, luck, area, known)


def _draw_fog(canvas: Canvas, luck: random.Random, area: Rect, known: Rect) -> None:
    inner = area.inset(28, 34)
    puffs = [
        (x + luck.uniform(-5, 5), y + luck.uniform(-4, 4), luck.uniform(30, 37))
        for y in (inner.y + inner.h * n / round(inner.h / 38) for n in range(round(inner.h / 38) + 1))
        for x in (inner.x + inner.w * n / round(inner.w / 38) for n in range(round(inner.w / 38) + 1))
        if abs((x - known.cx) / known.w * 2) ** 3 + abs((y - known.cy) / known.h * 2) ** 3 > 1
    ]
    for x, y, radius in puffs:
        canvas.disc(x, y, radius + 1.6, mix(_FOG, _PENCIL | 0xFF, 0.55))
    for x, y, radius in puffs:
        canvas.disc(x, y, radius, _FOG)
    for x, y, radius in puffs[::3]:
        canvas.arc(x, y, radius * 0.45, 1.5, 0.3, fade(_PENCIL, 0.45), 0)


def draw_route(canvas: Canvas, start: Point, end: Point) -> None:
    """In red thread, along the streets."""
    for a, b in pairwise((start, (end[0], start[1]), end)):
        if math.dist(a, b) > 8:
            stitches(canvas, a, b, THREAD, 4)
