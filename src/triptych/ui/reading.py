"""A scrolling list of pictures with a heading and a paragraph each."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

_PICTURE = 60


class Entry(NamedTuple):
    picture: Callable[[Canvas, Rect], None]
    title: str
    text: str

    @classmethod
    def with_icon(cls, icon: str, color: Color, title: str, text: str) -> "Entry":
        return cls(lambda canvas, rect: canvas.icon(icon, rect.cx, rect.cy, 38, color), title, text)


def draw_entries(ui: Ui, key: str, view: Rect, entries: Sequence[Entry]) -> None:
    """Each entry takes the focus, which is how keys and pads scroll."""
    canvas, theme = ui.canvas, ui.theme
    width = view.w - _PICTURE - 48
    heights = [max(80, round(canvas.paragraph_height(entry.text, width, 15)) + 48) for entry in entries]
    with ui.scrolling(key, view, sum(heights) + 6 * (len(entries) - 1)) as rest:
        for n, (entry, height) in enumerate(zip(entries, heights, strict=True)):
            row, rest = rest.cut_top(height, 6)
            lit = ui.add(Control(f"{key}/{n}", row))
            if not ui.visible(row):
                continue
            canvas.box(
                row,
                fade(theme.raised, 0.45 + 0.5 * lit),
                radius=theme.corner,
                edge=fade(theme.accent, lit),
                stroke=2,
            )
            picture = Rect(row.x + 10, row.y + 10, _PICTURE, _PICTURE)
            canvas.box(picture, theme.sunken, radius=theme.corner * 0.8)
            entry.picture(canvas, picture)
            x = picture.right + 14
            canvas.text(entry.title, x, row.y + 23, 18, theme.text, theme.display, fit=width)
            canvas.paragraph(entry.text, Rect(x, row.y + 38, width, height - 40), 15, theme.muted)
