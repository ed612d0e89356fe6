"""How seats are marked in a match: by their numbers, on their sides' shapes and colours."""

from triptych.games.tenronis.view.seat_marks import SEAT_COLORS, draw_shape
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color

SIDES = SEAT_COLORS
_INK = 0x04101FFF
_LEAST_SIZE = 12


def draw_name(canvas: Canvas, name: str, x: float, y: float, size: float, color: Color, room: float) -> None:
    canvas.text(canvas.shortened(name, room, _LEAST_SIZE), x, y, size, color, "display", fit=room)


def draw_badge(canvas: Canvas, x: float, y: float, size: float, seat: int, side: int) -> None:
    draw_shape(canvas, side, x, y, size * 0.92, SIDES[side])
    canvas.text(str(seat + 1), x, y, max(11, round(size * 0.66)), _INK, "display", "centre", exact=True)
