"""Drawing blocks, and small pictures of pieces."""

from collections.abc import Sequence

from triptych.games.tenronis.rules.board import Block, Cell
from triptych.games.tenronis.view.looks import BLOCKS, PIECES, SHADERS
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, mix
from triptych.gfx.quads import material, pack_quad
from triptych.gfx.rect import Rect

_PLAIN = material(SHADERS / "block.frag")
_PATTERNED = "#define PATTERNS\n" + _PLAIN
_HAZARD = "#define HAZARD\n" + _PLAIN
_PATTERNS = {shape: number for number, shape in enumerate(PIECES, 1)}
HAZARD_ICONS = {"explosive": ("hazard", 0xFFE9A8FF), "void": ("shield", 0xC3C8D8C0)}


def shape_color(shape: str) -> Color:
    return PIECES.get(shape, BLOCKS["normal"])


def block_color(block: Block) -> Color:
    return shape_color(block.shape) if block.kind == "normal" else BLOCKS[block.kind]


def light_of(color: Color) -> Color:
    """A block's colour as a line or a spark, where pure blue would vanish."""
    return mix(color, 0xFFFFFFFF, 0.3)


def draw_block(
    canvas: Canvas,
    x: float,
    y: float,
    size: float,
    shape: str,
    patterns: bool,
    cracked: float = 0,
    lit: float = 0,
    dull: float = 0,
) -> None:
    color, half = shape_color(shape), size / 2
    if dull:
        color = mix(color, 0x3A4460FF, dull)
    quad = pack_quad(x, y, half, half, 0, 0, 0, cracked, _PATTERNS.get(shape, 0), lit, 0, color, color, 0)
    canvas.quads(_PATTERNED if patterns else _PLAIN, quad)


def draw_hazard(
    canvas: Canvas, x: float, y: float, size: float, kind: str, time: float, cracked: float = 0
) -> None:
    color, half = BLOCKS[kind], size / 2
    canvas.quads(
        _HAZARD, pack_quad(x, y, half, half, 0, 0, 0, cracked, kind == "void", 0, time, color, color, 0)
    )


def draw_piece(
    canvas: Canvas,
    rect: Rect,
    shape: str,
    cells: Sequence[Cell],
    largest: float,
    patterns: bool,
    dull: float = 0,
) -> None:
    xs, ys = zip(*cells, strict=True)
    size = int(min(largest, rect.w / 4.2, rect.h / 2.2) * canvas.scale) / canvas.scale
    left = round(rect.cx - (min(xs) + max(xs) + 1) * size / 2)
    bottom = round(rect.cy + (min(ys) + max(ys) + 1) * size / 2)
    for x, y in cells:
        draw_block(
            canvas, left + (x + 0.5) * size, bottom - (y + 0.5) * size, size, shape, patterns, dull=dull
        )
