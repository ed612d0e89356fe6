"""The game's own effects, placed in cells of the field."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from triptych.games.tenronis.rules.board import Cell
from triptych.games.tenronis.rules.events import PlacedBlock
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.blocks import block_color, light_of
from triptych.games.tenronis.view.looks import GOLD, ORANGE, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.effects import Effects, pop_up
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.particles import Spray
from triptych.gfx.rect import Rect
from triptych.gfx.stamp import Stamp

SHARDS = Spray(speed=(2, 9), life=(0.35, 0.7), size=(0.14, 0.32), gravity=24, drag=1.5, spin=12)
SPARKS = Spray(speed=(5, 17), life=(0.2, 0.45), size=(0.06, 0.11), drag=5, streak=0.035, glow=1.6)
FLAMES = Spray(speed=(4, 17), life=(0.35, 0.8), size=(0.12, 0.32), gravity=-5, drag=4, glow=2)
EMBERS = Spray(speed=(1, 3), life=(0.5, 1.0), size=(0.06, 0.11), gravity=-2, drag=1, spread=1.6, glow=2.2)
DUST = Spray(speed=(2, 7), life=(0.15, 0.35), size=(0.06, 0.1), gravity=14, drag=4, spread=2.6, glow=1.5)
_TOTAL_GAP = 0.6  # seconds without a hit, after which a total begins again


class _Total(NamedTuple):
    amount: float
    at: float


@Stamp
def _lit_cells(canvas: Canvas, size: float, color: Color) -> None:
    canvas.box(Rect.around(0, 0, size, size), color, radius=2, additive=True)


class Stagecraft(Effects):
    def __init__(self, layout: Layout) -> None:
        super().__init__()
        self.layout = layout
        self._shouts = 0
        self._totals: dict[Hashable, _Total] = {}

    @property
    def _width(self) -> float:
        return self.layout.well.w / self.layout.cell

    def spray(self, spray: Spray, x: float, y: float, count: float, *colors: Color) -> None:
        sources = [(*self.layout.at(x, y), color) for color in colors]
        self.particles.emit(spray, sources, count / len(colors), self.layout.cell)

    def shatter(self, blocks: Sequence[PlacedBlock], each: float = 3) -> None:
        sources = [(*self.layout.centre(x, y), light_of(block_color(block))) for x, y, block in blocks]
        self.particles.emit(SHARDS, sources, each, self.layout.cell)

    def halo(self, x: float, y: float, cells: float, color: Color, life: float = 0.4) -> None:
        self.ring(*self.layout.at(x, y), cells * self.layout.cell, color, life)

    def blaze(self, x: float, y: float, cells: float, color: Color, life: float = 0.25) -> None:
        self.glow(*self.layout.at(x, y), cells * self.layout.cell, color, life)

    def fireball(self, x: float, y: float, cells: float) -> None:
        self.blaze(x, y, cells * 0.8, ORANGE, 0.4)
        self.halo(x, y, cells, RED, 0.55)
        self.spray(FLAMES, x, y, cells * 5, RED, ORANGE, GOLD)
        self.spray(SPARKS, x, y, cells * 3, GOLD)

    def light_cells(self, cells: Iterable[Cell], color: Color, life: float = 0.2) -> None:
        size = self.layout.cell
        places = [self.layout.centre(x, y) for x, y in cells]
        self.add(life, lambda canvas, t: _lit_cells(canvas, places, size, fade(color, 1 - t)))

    def light_row(self, y: float, color: Color, reach: float) -> None:
        """A bar of light that thins as it spreads `reach` cells past the walls."""
        (cx, cy), cell = self.layout.at(self._width / 2, y + 0.5), self.layout.cell

        def draw(canvas: Canvas, t: float) -> None:
            bar = Rect.around(
                cx, cy, (self._width + 2 * reach * ease_out(t)) * cell, cell * (1 - ease_out(t)) + 1
            )
            canvas.box(
                bar,
                fade(mix(WHITE, color, t * 3), 0.9 * (1 - t)),
                radius=cell,
                glow=cell * 0.4,
                additive=True,
            )

        self.add(0.36, draw)

    def drop_trail(self, cells: Sequence[Cell], rows: int, color: Color) -> None:
        cell, tops = self.layout.cell, dict(sorted(cells))
        corners = [self.layout.at(x, y + 1) for x, y in tops.items()]

        def draw(canvas: Canvas, t: float) -> None:
            length = min(rows, 9) * cell * (1 - t)
            for x, y in corners:
                streak = Rect(x + 1, y - length, cell - 2, length)
                canvas.box(streak, fade(color, 0), bottom=fade(color, 0.45 * (1 - t)), additive=True)

        self.add(0.2, draw)

    def skewer(self, x: float, bottom: float, top: float, color: Color) -> None:
        """A needle of light that runs up through whatever is there."""
        layout = self.layout

        def draw(canvas: Canvas, t: float) -> None:
            head, end = (layout.at(x, bottom + (top - bottom) * share) for share in (ease_out(t * 2), t * t))
            hot = fade(mix(color, WHITE, 0.6), 2 - 2 * t)
            canvas.line(head, end, layout.cell * 0.16, hot, tail=fade(color, 0), glow=7, additive=True)

        self.add(0.3, draw)

    def glance(self, x: float, y: float, color: Color) -> None:
        """A shield shows for a moment where a missile failed."""
        place, size = self.layout.at(x, y), self.layout.cell * 1.2
        self.add(
            0.3, lambda canvas, t: canvas.icon("shield", *place, size, fade(color, 2 - 2 * t), 1 + 0.3 * t)
        )

    def total(
        self,
        key: Hashable,
        damage: float,
        x: float,
        y: float,
        color: Color,
        form: str = "{}",
        larger: int = 0,
        most: int = 52,
    ) -> None:
        """Damage that comes close together under one key is one number, which jumps as it grows."""
        last = self._totals.get(key)
        before = last.amount if last and self.time - last.at < _TOTAL_GAP else 0
        self._totals[key] = mine = _Total(before + damage, self.time)
        text, size = form.format(figure(mine.amount)), min(most, _number_size(mine.amount) + larger)
        (px, py), room = self.layout.at(x, y), self.layout.well.w * 0.6

        def draw(canvas: Canvas, t: float) -> None:
            if self._totals[key] is mine:
                zoom = 1.2 - 0.2 * ease_out(t * 5) if before else 0.6 + 0.4 * overshoot(t * 5)
                pop_up(canvas, text, px, py - 16 * t * t, size, color, (1 - t) * 3, zoom, room)

        self.add(0.9, draw)

    def notice(self, text: str, y: float, size: float, color: Color) -> None:
        """A line across the field that stays long enough to read."""
        (px, py), room = self.layout.at(self._width / 2, y), self.layout.well.w * 0.9

        def draw(canvas: Canvas, t: float) -> None:
            pop_up(canvas, text, px, py, size, color, (1 - t) * 6, 0.6 + 0.4 * overshoot(t * 9), room)

        self.add(2.2, draw)

    def label(self, text: str, x: float, y: float, size: float, color: Color) -> None:
        """Small rising text, kept inside the walls."""
        margin = min(2.5, 0.3 * len(text) + 0.3)
        self.float_up(text, *self.layout.at(max(margin, min(self._width - margin, x)), y), size, color)

    def shout(self, text: str, color: Color, size: float = 32) -> None:
        """Large text in the middle of the field, which swells and fades. A new one replaces the last."""
        self._shouts = mine = self._shouts + 1
        (x, y), width = self.layout.at(self._width / 2, 11.5), self.layout.well.w * 0.9

        def draw(canvas: Canvas, t: float) -> None:
            if mine == self._shouts:
                zoom, opacity = 0.5 + 0.5 * overshoot(t * 5) + 0.16 * t, (1 - t) * 2.5
                pop_up(canvas, text, x, y, size, color, opacity, zoom, width)

        self.add(0.9, draw)


def figure(damage: float) -> str:
    return f"{damage:,.0f}" if damage >= 100 else f"{round(damage, 1 if damage >= 1 else 2):g}"


def _number_size(damage: float) -> int:
    """In a few steps, so that the atlas holds few sizes."""
    return min(44, 20 + 4 * int(math.log2(max(1, damage / 2))))
