"""Sentences with an icon each, set as a list."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.clade.view import look
from triptych.gfx import fonts
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect

_LEADING, _GAP, _INDENT = 1.3, 0.25, 1.55  # in ems
_SMALLEST = 10


class Line(NamedTuple):
    """With no icon, it heads the lines that follow."""

    icon: str
    color: Color
    text: str
    loud: bool = False  # the words take the icon's colour


def _rows(canvas: Canvas, line: Line, width: float, size: float) -> tuple[str, ...]:
    face: fonts.Face = "body" if line.icon and not line.loud else "bold"
    return fonts.wrap(canvas.language, face, line.text, width / size - _INDENT * bool(line.icon))


def _height(canvas: Canvas, lines: Sequence[Line], width: float, size: float) -> float:
    rows = sum(len(_rows(canvas, line, width, size)) for line in lines)
    return size * (rows * _LEADING + max(0, len(lines) - 1) * _GAP)


def lines_height(canvas: Canvas, lines: Sequence[Line], width: float, size: float = 15) -> float:
    return _height(canvas, lines, width, canvas.sized(size))


def draw_lines(canvas: Canvas, rect: Rect, lines: Sequence[Line], size: float = 15) -> None:
    """From the top of `rect`, made smaller until they fit."""
    size = canvas.sized(size)
    while size > _SMALLEST + 0.9 and _height(canvas, lines, rect.w, size) > rect.h + 1:
        size -= 1
    y = rect.y + size * _LEADING / 2
    for line in lines:
        plain = bool(line.icon) and not line.loud
        x = rect.x + size * _INDENT * bool(line.icon)
        if line.icon:
            canvas.icon(line.icon, rect.x + size * 0.6, y, size * 1.15, line.color)
        for row in _rows(canvas, line, rect.w, size):
            canvas.text(
                row, x, y, size, look.INK if plain else line.color, "body" if plain else "bold", exact=True
            )
            y += size * _LEADING
        y += size * _GAP


def latest(canvas: Canvas, rect: Rect, lines: Sequence[Line], size: float) -> Sequence[Line]:
    """As many of the last as have room."""
    count = min(1, len(lines))
    while count < len(lines) and lines_height(canvas, lines[-count - 1 :], rect.w, size) <= rect.h:
        count += 1
    return lines[len(lines) - count :]


def plain(number: int) -> str:
    return str(number).replace("-", "−")
