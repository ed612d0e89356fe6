"""Small marks that every piece of the page uses: lines of icons and words, and dashed borders."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.clade.view.look import INK
from triptych.gfx import fonts
from triptych.gfx.canvas import Align, Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.rect import Rect

Point = tuple[float, float]
_ICON, _SPACE = 1.12, 0.3  # in ems


class Bit(NamedTuple):
    """An icon, and the words after it. Either may be missing."""

    text: str = ""
    color: Color = INK
    icon: str = ""


def ems(canvas: Canvas, bits: Sequence[Bit]) -> float:
    widths = (fonts.width(canvas.language, "bold", bit.text) + _ICON * bool(bit.icon) for bit in bits)
    return sum(widths) + _SPACE * (len(bits) - 1)


def write(canvas: Canvas, bits: Sequence[Bit], line: Rect, size: float, align: Align = "left") -> float:
    """Made smaller if `line` is too short or too low. Answers the width taken."""
    if not bits:
        return 0
    length = ems(canvas, bits)
    size = max(1, int(min(canvas.sized(size), line.h, line.w / length) * canvas.scale)) / canvas.scale
    x = line.x + (line.w - length * size) * {"left": 0, "centre": 0.5, "right": 1}[align]
    for text, color, icon in bits:
        if icon:
            canvas.icon(icon, x + size / 2, line.cy, size * 1.05, color)
            x += size * _ICON
        x += canvas.text(text, x, line.cy, size, color, "bold", exact=True) + size * _SPACE
    return length * size


def tab(canvas: Canvas, bits: Sequence[Bit], room: Rect, color: Color) -> None:
    """A small label on the edge of a bigger one, at the right of `room`."""
    rect = room.cut_right(min(room.w, round(ems(canvas, bits) * (room.h - 3)) + 10))[0]
    canvas.box(rect, color, radius=4)
    write(canvas, bits, rect.inset(3, 1.5), room.h, "centre")


def drop_shadow(canvas: Canvas, rect: Rect) -> None:
    """Only the strip that will show, since blended pixels are what a software renderer pays for."""
    canvas.box(Rect(rect.x + 1, rect.bottom - 7, rect.w - 1, 10), fade(INK, 0.28), radius=5)


def dashed_box(canvas: Canvas, rect: Rect, color: Color, width: float = 1.5) -> None:
    """Dashes mean, all over the page, that a thing is not certain."""
    across, down = max(2, round(rect.w / 11)), max(2, round(rect.h / 11))
    for n in range(across):
        for y in (rect.y, rect.bottom - width):
            canvas.box(Rect(rect.x + rect.w * (n + 0.2) / across, y, rect.w * 0.6 / across, width), color)
    for n in range(down):
        for x in (rect.x, rect.right - width):
            canvas.box(Rect(x, rect.y + rect.h * (n + 0.2) / down, width, rect.h * 0.6 / down), color)


def dashed_ring(canvas: Canvas, x: float, y: float, radius: float, color: Color) -> None:
    for n in range(10):
        start, end = ((n + share) * math.tau / 10 for share in (0, 0.42))
        points = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in (start, end)]
        canvas.line(points[0], points[1], 2.2, color)


def chevron(canvas: Canvas, tip: complex, heading: complex, size: float, width: float, color: Color) -> None:
    """`heading` has length 1."""
    for turn in (1j, -1j):
        end = tip - heading * size * (0.85 - turn)
        canvas.line((tip.real, tip.imag), (end.real, end.imag), width, color)
