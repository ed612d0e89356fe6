"""Each co-op seat's colour and shape, so that seats never differ by colour alone."""

from triptych.games.tenronis.view.looks import CYAN
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, Color
from triptych.gfx.rect import Rect

SEAT_COLORS = (CYAN, 0xFF8FC8FF)
_INK = 0x04101FFF
_SHAPES = ((1.0, 0.5), (1.3, -0.5))  # each one's width, and its corner's share


def draw_shape(
    canvas: Canvas, seat: int, x: float, y: float, size: float, color: Color, edge: Color = CLEAR
) -> None:
    width, corner = _SHAPES[seat]
    side = size * width
    canvas.box(Rect.around(x, y, side, side), color, radius=side * corner, edge=edge, stroke=1.5)


def draw_mark(canvas: Canvas, seat: int, x: float, y: float, size: float) -> None:
    draw_shape(canvas, seat, x, y, size, SEAT_COLORS[seat], _INK)
    canvas.text(str(seat + 1), x, y, max(11, size * 0.68), _INK, "display", "centre", exact=True)


def draw_rings(canvas: Canvas, x: float, y: float, size: float) -> None:
    """The sign of Link."""
    for way, color in zip((-1, 1), SEAT_COLORS, strict=True):
        canvas.ring(x + way * size * 0.18, y, size * 0.32, max(2, size * 0.09), color, 3)
