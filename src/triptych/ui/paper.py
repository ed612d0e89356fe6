"""What the widgets of a paper theme are made of."""

import math
from pathlib import Path

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade
from triptych.gfx.quads import material
from triptych.gfx.rect import Rect

SHADOW = 0x2A16083C
MASKING_TAPE = 0xF6E9C2C8
_PAPER = material(Path(__file__).with_name("paper.frag"))
_MARGIN = 14  # for the shadow


def sheet(canvas: Canvas, rect: Rect, top: Color, bottom: Color) -> None:
    canvas.paint(_PAPER, rect.inset(-_MARGIN), (_MARGIN, 0, 0, 0), (top, bottom, CLEAR))


def tape(canvas: Canvas, x: float, y: float, width: float, angle: float, color: Color = MASKING_TAPE) -> None:
    """A torn strip, by its middle. Angles are in radians, clockwise."""
    cos, sin = math.cos(angle), math.sin(angle)
    canvas.box(Rect.around(x + 0.5, y + 1.5, width, 20), fade(SHADOW, 0.6), angle=angle)
    for across, along, longer in ((-7.5, 1.0, 3), (-2.5, -1.0, -1), (2.5, 1.5, 2), (7.5, -0.5, 0)):
        strand = Rect.around(
            x + along * cos - across * sin, y + along * sin + across * cos, width + longer, 5.2
        )
        canvas.box(strand, color, angle=angle)
    canvas.box(Rect.around(x, y, width - 4, 19), fade(WHITE, 0.2), bottom=CLEAR, angle=angle)
