"""A falling piece and its ghost. In co-op both wear their seat's colour and mark."""

from triptych.games.tenronis.rules.board import HEIGHT, Cell
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import blocks
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import RED
from triptych.games.tenronis.view.seat_marks import SEAT_COLORS, draw_mark, draw_shape
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade
from triptych.gfx.rect import Rect
from triptych.gfx.stamp import Stamp

_INK = 0x04101FFF
_LEAST_FOR_A_NUMBER = 22  # the size of a cell


@Stamp
def _outlines(canvas: Canvas, side: float, color: Color) -> None:
    canvas.box(
        Rect.around(0, 0, side, side), fade(color, 0.16), radius=-3, edge=fade(color, 0.85), stroke=1.5
    )


@Stamp
def _glows(canvas: Canvas, reach: float, color: Color) -> None:
    canvas.light(0, 0, reach, fade(color, 0.5))


def draw_ghost(canvas: Canvas, layout: Layout, world: World, skin: str) -> None:
    piece, cell, shared = world.hand.piece, layout.cell, len(world.seats) > 1
    cells = world.geometry.cells(world.geometry.slid(world.state.board, piece, 0, -1))
    overflows = any(y >= HEIGHT for _, y in cells)
    own = SEAT_COLORS[world.seat] if shared else blocks.light_of(blocks.shape_color(piece.kind, skin))
    color, places = RED if overflows else own, [layout.centre(x, y) for x, y in cells]
    _outlines(canvas, places, cell - 2, color)
    for x, y in places if overflows or shared else ():
        if overflows:
            canvas.icon("hazard", x, y, cell * 0.6, WHITE)
        else:
            draw_shape(canvas, world.seat, x, y, cell * 0.36, fade(color, 0.8))
    _glows(canvas, [layout.centre(x, y) for x, y in world.piece_cells()], cell * 1.5, color)


def draw_falling(canvas: Canvas, layout: Layout, world: World, patterns: bool, skin: str) -> None:
    # It brightens as the lock delay runs out.
    lit = 0.5 + 1.6 * world.hand.rest_ticks / world.content.handling.lock_delay
    for x, y in world.piece_cells():
        blocks.draw_block(
            canvas, *layout.centre(x, y), layout.cell, world.hand.piece.kind, patterns, lit=lit, skin=skin
        )


def draw_owner(canvas: Canvas, layout: Layout, world: World) -> None:
    """An outline round the piece, and the seat's mark on its middle block."""
    cells, color = world.piece_cells(), SEAT_COLORS[world.seat]
    outline = [(layout.at(*start), layout.at(*end)) for start, end in _outline(cells)]
    width = max(2, layout.cell * 0.11)
    for stroke, ink in ((width + 3, _INK), (width, color)):
        for start, end in outline:
            canvas.line(start, end, stroke, ink)
    middle = min(cells, key=lambda at: sum(abs(at[0] - x) + abs(at[1] - y) for x, y in cells))
    if layout.cell >= _LEAST_FOR_A_NUMBER:
        draw_mark(canvas, world.seat, *layout.centre(*middle), layout.cell * 0.78)
    else:
        draw_shape(canvas, world.seat, *layout.centre(*middle), layout.cell * 0.7, color, _INK)


def _outline(cells: list[Cell]) -> list[tuple[Cell, Cell]]:
    return [
        (start, end)
        for x, y in cells
        for beside, start, end in (
            ((x - 1, y), (x, y), (x, y + 1)),
            ((x + 1, y), (x + 1, y), (x + 1, y + 1)),
            ((x, y - 1), (x, y), (x + 1, y)),
            ((x, y + 1), (x, y + 1), (x + 1, y + 1)),
        )
        if beside not in cells
    ]
