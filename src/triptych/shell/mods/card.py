"""One mod on the mods screen: its emblem, and the page that describes it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triptych.gfx.color import BLACK, WHITE, fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.borrowing import spare_for
from triptych.shell.mods import badge, mistakes
from triptych.shell.mods.attire import one_line
from triptych.shell.mods.changes import Change
from triptych.shell.mods.shelf import EXAMPLE, Entry
from triptych.ui import paper
from triptych.ui.widgets import Ui

_HUES = (0x2F8FD8FF, 0xD9702BFF, 0x3A9E62FF, 0xA259C9FF, 0xD0496BFF, 0x1F9C9CFF)
_TILE, _LEAST_TILE_WIDTH = 50, 150


class Verdict(NamedTuple):
    mistakes: str = ""
    changes: Sequence[Change] = ()


def draw_emblem(ui: Ui, rect: Rect, entry: Entry, verdict: Verdict | None, is_on: bool) -> None:
    """In a colour of its own, with the sign of what it changes first."""
    canvas, theme = ui.canvas, ui.theme
    is_broken = bool(verdict and verdict.mistakes)
    hue = 0x6E6A72FF if is_broken else spare_for(entry.title("en"), _HUES)
    icon = "hazard" if is_broken else verdict.changes[0].icon if verdict and verdict.changes else badge.ICON
    if theme.paper:
        canvas.box(rect.moved(1, 2), paper.SHADOW, angle=-0.05)
        canvas.box(rect, 0xFFFDF4FF, angle=-0.05)
        canvas.box(rect.inset(rect.w * 0.08), mix(hue, WHITE, 0.1), bottom=mix(hue, BLACK, 0.3), angle=-0.05)
    else:
        if is_on:
            canvas.light(rect.cx, rect.cy, rect.w * 0.9, fade(hue, 0.55))
        canvas.box(
            rect, hue, bottom=mix(hue, BLACK, 0.55), radius=-rect.w / 6, edge=mix(hue, WHITE, 0.5), stroke=1.5
        )
    canvas.icon(icon, rect.cx, rect.cy, rect.w * 0.62, WHITE)


def byline(app: App, entry: Entry) -> str:
    if entry.id == EXAMPLE:
        return app.text("mods.example")
    if entry.mod and entry.mod.author:
        return app.text("mods.by", author=one_line(entry.mod.author, 40))
    return one_line(entry.path.name, 40) if entry.mod else ""


def draw_page(app: App, ui: Ui, rect: Rect, entry: Entry, verdict: Verdict | None, is_on: bool) -> None:
    canvas, theme, roomy = ui.canvas, ui.theme, rect.h > 340
    canvas.box(rect, fade(theme.sunken, 0.6), radius=theme.corner, edge=fade(theme.edge, 0.6))
    body = rect.inset(20, 18) if roomy else rect.inset(12, 10)
    if rect.h > 240:
        head, body = body.cut_top(84 if roomy else 44, 16 if roomy else 8)
        emblem, words = head.cut_left(head.h, 18 if roomy else 10)
        draw_emblem(ui, emblem, entry, verdict, is_on)
        size, name = (
            28 if roomy else 18,
            shortened(ui, entry.title(canvas.language), words.w, 20 if roomy else 15),
        )
        canvas.text(name, words.x, head.cy - size * 0.5, size, theme.text, theme.display, fit=words.w)
        line = shortened(ui, byline(app, entry), words.w, 13)
        canvas.text(line, words.x, head.cy + size * 0.75, 15 if roomy else 13, theme.muted, fit=words.w)
    if entry.mod and entry.mod.about(canvas.language):
        about, size = one_line(entry.mod.about(canvas.language), 400), 16 if roomy else 14
        tall = min(body.h * 0.45, canvas.paragraph_height(about, body.w, size))
        while canvas.paragraph_height(about, body.w, 12) > tall + 20 and len(about) > 40:
            about = one_line(about, len(about) * 3 // 4)
        lines, body = body.cut_top(tall, 14 if roomy else 6)
        canvas.paragraph(about, lines, size, theme.text)
    heading, body = body.cut_top(22, 8 if roomy else 4)
    key = "mods.checking" if verdict is None else "mods.mistakes" if verdict.mistakes else "mods.changes"
    color = theme.danger if verdict and verdict.mistakes else theme.accent
    left = heading.x + canvas.text(app.text(key), heading.x, heading.cy, 16, color, theme.display) + 10
    left_out = 0
    if verdict and verdict.mistakes:
        left_out = _draw_mistakes(ui, body, mistakes.listed(verdict.mistakes))
    elif verdict:
        left_out = _draw_changes(app, ui, body, verdict.changes)
    more = app.text("mods.more", n=left_out) if left_out else ""
    right = heading.right - canvas.text(more, heading.right, heading.cy, 13, theme.muted, align="right")
    canvas.line((left, heading.cy), (right - 8 * bool(more), heading.cy), 1, fade(color, 0.5))


def shortened(ui: Ui, text: str, width: float, least_size: float) -> str:
    """Cut, where fitting it in would make it smaller than that."""
    while len(text) > 4 and ui.canvas.measure(text, 30, "bold") * least_size / 30 > width:
        text = f"{text[:-2]}…"
    return text


def _draw_mistakes(ui: Ui, room: Rect, lines: list[str]) -> int:
    """Answers how many had no room."""
    for n, line in enumerate(lines):
        height = mistakes.height_of(ui, line, room.w)
        if height > room.h:
            if n:
                return len(lines) - n
            line, height = one_line(line, 90), room.h
        row, room = room.cut_top(height, 6)
        mistakes.draw_mistake(ui, row, line)
    return 0


def _draw_changes(app: App, ui: Ui, room: Rect, changes: Sequence[Change]) -> int:
    canvas, theme = ui.canvas, ui.theme
    if not changes:
        canvas.text(app.text("mods.no_changes"), room.x, room.y + 12, 15, theme.muted)
    across = max(1, int(room.w // _LEAST_TILE_WIDTH))
    height = _TILE if math.ceil(len(changes) / across) * (_TILE + 6) <= room.h + 6 else 40
    down = max(1, int((room.h + 6) // (height + 6)))
    rows = [Rect(room.x, room.y + n * (height + 6), room.w, height) for n in range(down)]
    cells = [cell for row in rows for cell in row.columns(across, 6)]
    for change, cell in zip(changes, cells, strict=False):
        ui.surface(cell, 0)
        sign, words = cell.inset(8, 0).cut_left(28, 8)
        canvas.icon(change.icon, sign.cx, sign.cy, 26, theme.accent)
        counts = (
            ("mods.added", change.added),
            ("mods.changed", change.changed),
            ("mods.fewer", change.removed),
        )
        line = " · ".join(app.text(key, n=n) for key, n in counts if n)
        label = shortened(ui, app.text(change.label), words.w, 11)
        canvas.text(label, words.x, cell.cy - 9, 15, theme.text, "bold", fit=words.w, exact=True)
        color = theme.good if change.added else theme.muted
        canvas.text(line, words.x, cell.cy + 10, 13, color, fit=words.w, exact=True)
    return max(0, len(changes) - len(cells))
