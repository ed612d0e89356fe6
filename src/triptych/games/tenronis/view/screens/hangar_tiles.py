"""How a ware looks on its shelf."""

import math

from triptych.games.tenronis.view.looks import GOLD
from triptych.games.tenronis.view.screens.hangar_wares import Ware
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.rect import Rect
from triptych.ui.theme import Theme


def draw_emblem(canvas: Canvas, rect: Rect, ware: Ware) -> None:
    side = min(rect.w, rect.h)
    socket, strength = rect.centred(side, side), 1 if ware.level else 0.45
    canvas.box(socket, 0x060C22FF, bottom=mix(0x060C22FF, ware.color, 0.3 * strength), radius=-side * 0.24)
    canvas.box(socket, radius=-side * 0.24, edge=fade(ware.color, 0.8 * strength), stroke=1.5)
    if ware.level:
        canvas.light(rect.cx, rect.cy, side * 0.75, fade(ware.color, 0.3))
    canvas.icon(ware.icon, rect.cx, rect.cy, side * 0.66, fade(ware.color, 0.55 + 0.45 * strength))


def draw_record(canvas: Canvas, rect: Rect, ware: Ware, turn: float) -> None:
    x, y, radius = rect.cx, rect.cy, min(rect.w, rect.h) / 2
    color = ware.color if ware.level else mix(ware.color, 0x3A4460FF, 0.7)
    canvas.light(x, y, radius * 1.5, fade(color, 0.35))
    canvas.disc(x, y, radius, 0x070A18FF, fade(color, 0.8), 1.5)
    for groove in (0.86, 0.74, 0.62):
        canvas.disc(x, y, radius * groove, 0x070A18FF, fade(WHITE, 0.14))
    dx, dy = radius * math.cos(turn - 0.8), radius * math.sin(turn - 0.8)
    canvas.line((x - dx * 0.85, y - dy * 0.85), (x + dx * 0.85, y + dy * 0.85), 3, fade(WHITE, 0.2), glow=7)
    canvas.disc(x, y, radius * 0.46, color)
    canvas.icon(ware.icon, x, y, radius * 0.6, 0x070A18FF)


def draw_pips(canvas: Canvas, rect: Rect, ware: Ware, theme: Theme) -> None:
    for level, pip in enumerate(rect.columns(ware.cap, 3)):
        if level < ware.level:
            canvas.box(pip, mix(ware.color, WHITE, 0.4), bottom=ware.color, radius=-2)
        else:
            canvas.box(pip, theme.sunken, radius=-2, edge=theme.edge)


def draw_tag(canvas: Canvas, rect: Rect, icon: str, label: str, color: int) -> None:
    """An icon and a few words, centred."""
    width = min(canvas.measure(label, 14, "bold"), rect.w - 20)
    x = rect.cx - (width + 20) / 2
    canvas.icon(icon, x + 8, rect.cy, 15, color)
    canvas.text(label, x + 20, rect.cy, 14, color, "bold", fit=rect.w - 20)


def draw_points(canvas: Canvas, button: Rect, points: int, theme: Theme) -> None:
    """On the corner of a button that leads to the hangar."""
    if points > 0:
        width = canvas.measure(f"{points:,}", 13, "display") + 14
        badge = Rect(button.right - width - 2, button.y - 6, width, 19)
        canvas.box(badge, GOLD, radius=9)
        canvas.text(f"{points:,}", badge.cx, badge.cy, 13, theme.ink, "display", "centre", exact=True)
