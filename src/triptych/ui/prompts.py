"""Pictures of keys and pad buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect
from triptych.ui.theme import Theme

_FACE, _INK = 0xD5E2F7FF, 0x0A1430FF


class Cap(NamedTuple):
    label: str
    pad: bool


def cap_width(canvas: Canvas, cap: Cap, height: float = 22) -> float:
    text = canvas.measure(cap.label, 100, "bold") / 100 * height * 0.58
    return max(height, round(text + height * 0.5))


def draw_cap(canvas: Canvas, cap: Cap, x: float, y: float, height: float = 22) -> float:
    """From `x`, with `y` at its middle. Answers its width."""
    rect = Rect(round(x), round(y - height / 2), cap_width(canvas, cap, height), height)
    radius = height / 2 if cap.pad else height / 5
    canvas.box(rect.moved(0, 2), 0x54689AFF, radius=radius)
    canvas.box(rect, _FACE, bottom=0xB4C6E6FF, radius=radius)
    canvas.text(cap.label, rect.cx, rect.cy, height * 0.58, _INK, "bold", "centre", exact=True)
    return rect.w


def prompt_row(
    canvas: Canvas,
    theme: Theme,
    rect: Rect,
    prompts: Sequence[tuple[Sequence[Cap], str]],
    color: Color | None = None,
) -> None:
    """Keys with what they do, centred in `rect`. Those that do not fit are left off the end."""
    widths = [
        sum(cap_width(canvas, cap) + 4 for cap in caps) + canvas.measure(text, 14) + 24
        for caps, text in prompts
    ]
    while len(widths) > 1 and sum(widths) - 20 > rect.w:
        widths.pop()
    x = rect.cx - (sum(widths) - 20) / 2
    for (caps, text), width in zip(prompts, widths, strict=False):
        pen = x
        for cap in caps:
            pen += draw_cap(canvas, cap, pen, rect.cy) + 4
        canvas.text(text, pen + 4, rect.cy, 14, color or theme.muted)
        x += width
