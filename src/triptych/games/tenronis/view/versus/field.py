"""A well that is cheap to paint again, as four of them under fire must be."""

from functools import lru_cache

from triptych.games.tenronis.view import blocks, guise
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.well import Well
from triptych.gfx.canvas import Canvas


@lru_cache(maxsize=512)
def _row(layout: Layout, y: int, shapes: tuple[str | None, ...], skin: str) -> bytes:
    return b"".join([_quad(layout, x, y, shape, skin) for x, shape in enumerate(shapes) if shape is not None])


@lru_cache(maxsize=8192)  # every shape in every cell of four boards
def _quad(layout: Layout, x: int, y: int, shape: str, skin: str) -> bytes:
    return blocks.block_quad(*layout.centre(x, y), layout.cell, shape, skin=skin)


guise.WORN.on_change += [_row.cache_clear, _quad.cache_clear]


class Field(Well):
    def _paint_stack(self, canvas: Canvas, layout: Layout, patterns: bool, aloft: float) -> None:
        """With no buffs, blocks have neither numbers nor cracks, so each one's quad can be kept."""
        if self.hazards or self._world.block_hp > 1 or self._world.state.phase == "lost":
            super()._paint_stack(canvas, layout, patterns, aloft)
            return
        quads = [
            _row(layout, y, tuple([block and block.shape for block in row]), self._skin)
            for y, row in enumerate(self._world.state.board.rows[: max(self.heights)])
        ]
        canvas.quads(blocks.material_of(self._skin, patterns), b"".join(quads))
