"""The paper that lies over the room: the stock, a line of advice, and the stations' labels."""

import math
from collections.abc import Callable, Mapping

from triptych.games.scavenger.view.hideout.plan import Station
from triptych.games.scavenger.view.journal.look import MATERIAL_COLORS, THEME, YELLOW
from triptych.games.scavenger.view.journal.paper import slip, sticker, sticky
from triptych.games.scavenger.view.lens import Lens
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.prompts import Cap, cap_width, draw_cap
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui

STOCK = ("cotton", "plastic", "gear", "battery", "shard", "stamp")
_MARGIN = 10


def menu_corner(bounds: Rect) -> Rect:
    """On a phone it is at the bottom, under the thumb."""
    if bounds.upright:
        return Rect(bounds.right - _MARGIN - 56, bounds.bottom - _MARGIN - 62, 56, 62)
    return Rect(bounds.right - _MARGIN - 130, _MARGIN, 130, ROW)


def _stock_strip(bounds: Rect) -> Rect:
    """On a low screen it runs down the side, where it hides none of the room."""
    if is_compact(bounds):
        return Rect(_MARGIN, _MARGIN, 96, len(STOCK) * (ROW + 6) - 6)
    return Rect(_MARGIN, _MARGIN, min(570, bounds.w - 2 * _MARGIN), 54 if bounds.upright else ROW)


def clear_of_stock(bounds: Rect, gap: float) -> Rect:
    room, strip = bounds.inset(_MARGIN), _stock_strip(bounds)
    return (room.cut_left(strip.w, gap) if is_compact(bounds) else room.cut_top(strip.h, gap))[1]


def draw_stock(ui: Ui, cabinet: Cabinet, stock: Mapping[str, int]) -> None:
    canvas, strip = ui.canvas, _stock_strip(ui.canvas.bounds)
    cells = (strip.rows if strip.upright else strip.columns)(len(STOCK), 6)
    for material, cell in zip(STOCK, cells, strict=True):
        name, use = cabinet.text(f"material.{material}.name"), cabinet.text(f"use.{material}")
        ui.explain(material, cell, f"{name}\n{use}")
        slip(canvas, cell)
        count = stock.get(material, 0)
        shown = str(count) if count < 100_000 else f"{count // 1000}k"
        if cell.w < 80:
            sticker(canvas, material, cell.cx, cell.y + 17, 13, MATERIAL_COLORS[material])
            canvas.text(
                shown, cell.cx, cell.y + 42, 16, THEME.text, "bold", "centre", fit=cell.w - 8, exact=True
            )
        else:
            sticker(canvas, material, cell.x + 22, cell.cy, 15, MATERIAL_COLORS[material])
            canvas.text(shown, cell.x + 63, cell.cy, 18, THEME.text, "bold", "centre", fit=cell.w - 46)


def draw_advice(canvas: Canvas, advice: str, icon: str) -> None:
    bounds = canvas.bounds
    if bounds.upright:
        corner = menu_corner(bounds)
        note = Rect(_MARGIN, corner.y, corner.x - 2 * _MARGIN, corner.h)
    else:
        note = Rect.around(bounds.cx, bounds.bottom - 36, canvas.measure(advice, 19, "hand") + 76, ROW)
    sticky(canvas, note, YELLOW, -0.006)
    draw_badge(canvas, icon, note.x + 25, note.cy, 13)
    words = note.inset(10, 3).cut_left(34)[1]
    size = 16 if bounds.upright else 19
    height = min(words.h, canvas.paragraph_height(advice, words.w, size, "hand"))
    canvas.paragraph(advice, words.centred(words.w, height), size, THEME.text, "hand")


def outline(lens: Lens, station: Station) -> Rect:
    """Where it is on the screen."""
    base = station.footprint
    left, bottom = lens.at(base.x, base.bottom)
    top = lens.at(base.cx, base.cy, station.height)[1]
    return Rect(left, top, lens.at(base.right, base.bottom)[0] - left, bottom - top)


def draw_marker(canvas: Canvas, over: Rect, time: float, advised: bool) -> None:
    """An arrow over the station to go to next, or a badge where something can be bought."""
    x, y = over.cx, max(26, over.y - 16) - 5 * math.sin(time * 3.5)
    if advised:
        x = max(22, min(x, canvas.bounds.right - 22))
    way = "down" if abs(x - over.cx) < over.w / 2 else "left" if over.cx < x else "right"
    canvas.light(x, y, 56, 0xFFD870C0)
    draw_badge(canvas, way if advised else "plus", x, y, 19 if advised else 15)


def draw_badge(canvas: Canvas, icon: str, x: float, y: float, radius: float) -> None:
    canvas.disc(x, y, radius, THEME.lit, THEME.text, 2)
    canvas.icon(icon, x, y, radius * 1.2, THEME.text)


def draw_label(
    ui: Ui, over: Rect, below: bool, name: str, note: str, cap: Cap | None, press: Callable[[], object] | None
) -> None:
    """One that cannot be pressed shows a padlock."""
    canvas = ui.canvas
    room = clear_of_stock(canvas.bounds, 6)
    lead = 0 if press and not cap else 10 + (cap_width(canvas, cap, 26) if cap else 22)
    words = min(max(canvas.measure(name, 20, "hand"), canvas.measure(note, 14)), room.w - lead - 28)
    width, height = words + lead + 28, 60
    x = max(room.x, min(over.cx - width / 2, room.right - width))
    rect = Rect(round(x), round(over.bottom if below else max(room.y, over.y - height)), width, height)
    if press:
        ui.explain("label", rect, "", press)
    slip(canvas, rect)
    if cap:
        draw_cap(canvas, cap, rect.x + 12, rect.cy, 26, THEME)
    elif not press:
        canvas.icon("lock", rect.x + 24, rect.cy, 24, THEME.muted)
    canvas.text(name, rect.x + 14 + lead, rect.y + 19, 20, THEME.text, "hand", fit=words)
    canvas.text(note, rect.x + 14 + lead, rect.y + 43, 14, THEME.muted, fit=words)
