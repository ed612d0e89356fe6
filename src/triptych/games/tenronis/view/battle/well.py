"""The field: its frame, the floor, the stack, the falling piece and the ghost."""

from functools import partial

from triptych.games.tenronis.rules.board import DANGER_ROW, HEIGHT, Block
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import blocks
from triptych.games.tenronis.view.battle import pieces
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import BUFFS, CYAN, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect

_LEAST_DIGIT = 10
_FALL_SECONDS = 0.3


def paint_frame(canvas: Canvas, layout: Layout) -> None:
    well, cell, hair = layout.well, layout.cell, 1 / canvas.scale * max(1, round(canvas.scale))
    canvas.box(Rect(well.x, well.y - 2 * cell, well.w, 2 * cell), 0x03071800, bottom=0x030718B0)
    canvas.box(well, 0x030718E8, bottom=0x071230F4)
    for x in range(1, layout.width):
        canvas.box(Rect(well.x + x * cell, well.y, hair, well.h), 0x5A8CFF1A, bottom=0x5A8CFF2C)
    for y in range(1, HEIGHT):
        canvas.box(Rect(well.x, well.y + y * cell, well.w, hair), 0x5A8CFF20)
    line = layout.at(0, DANGER_ROW)[1]
    canvas.box(Rect(well.x, well.y, well.w, line - well.y), fade(RED, 0.15), bottom=fade(RED, 0.04))
    for dash in range(2 * layout.width):
        canvas.box(Rect(well.x + (dash + 0.15) * cell / 2, line - 1, cell * 0.35, 2), fade(RED, 0.8))
    for side in (well.x - 4, well.right + 1):
        rail = Rect(side, well.y, 3, well.h + cell * 0.3)
        canvas.box(rail, fade(CYAN, 0.15), bottom=fade(CYAN, 0.5), glow=12, additive=True)
        canvas.box(rail, 0x2F7FC8FF, bottom=CYAN)
        canvas.box(Rect(side - 2, well.y - 3, 7, cell * 0.6), CYAN, radius=-2)
    canvas.box(
        Rect(well.x - 8, well.bottom, well.w + 16, cell * 0.48), 0x15254CFF, radius=-4, edge=0x2F7FC8FF
    )


def cracked(block: Block) -> float:
    return 1 - block.hp / block.full_hp


class Well:
    def __init__(self, world: World, skin: str = blocks.DEFAULT_SKIN, least_hp: int = 1) -> None:
        """A block with under `least_hp` shows no number."""
        self.heights = [0] * world.width
        self.hazards: list[tuple[int, int, Block]] = []
        self._world, self._skin, self._least_hp = world, skin, least_hp
        self._blocks: list[tuple[int, int, Block]] = []
        self._fell: dict[tuple[int, int], int] = {}  # the rows by which the block now in a cell came down
        self._fell_at = 0.0
        self._revision = 0
        self._stack, self._floor, self._ghosts = Memo(), Memo(), (Memo(), Memo())
        self._holes, self._falling = Memo(), (Memo(), Memo())
        self.changed()

    def changed(self) -> None:
        board = self._world.state.board
        self._revision += 1
        self._fell = {}
        self._blocks = [
            (x, y, block) for y, row in enumerate(board.rows) for x, block in enumerate(row) if block
        ]
        self.heights = heights = [0] * self._world.width
        for x, y, _ in self._blocks:
            heights[x] = y + 1
        self._bare = tuple([not height for height in heights])
        self.hazards = [placed for placed in self._blocks if placed[2].kind != "normal"]

    def collapsed(self, time: float) -> None:
        """In place of `changed`, when the blocks are to be seen falling to their new places."""
        before = self._blocks
        self.changed()
        rows = {id(block): y for _, y, block in before}
        self._fell = {(x, y): rows.get(id(block), y) - y for x, y, block in self._blocks}
        self._fell_at = time

    def _centre(self, layout: Layout, x: int, y: int, aloft: float) -> tuple[float, float]:
        return layout.at(x + 0.5, y + 0.5 + (aloft and aloft * self._fell.get((x, y), 0)))

    def draw(self, canvas: Canvas, layout: Layout, time: float, patterns: bool) -> None:
        self._floor.draw(canvas, (layout, self._bare), lambda sheet: self._paint_floor(sheet, layout))
        playing = () if self._world.state.phase in ("won", "lost") else self._world.seats
        aloft = max(0.0, 1 - ((time - self._fell_at) / _FALL_SECONDS) ** 2) if self._fell else 0
        if playing and not aloft and self._world.level("repair") and not self._world.cooldown_left("repair"):
            self._holes.draw(canvas, (layout, self._revision), lambda sheet: self._paint_holes(sheet, layout))
        for seat in playing:
            paint = partial(pieces.draw_ghost, layout=layout, world=seat, skin=self._skin)
            self._ghosts[seat.seat].draw(canvas, (layout, self._revision, seat.hand.piece), paint)
        for x, y, block in self.hazards:
            blocks.draw_hazard(
                canvas,
                *self._centre(layout, x, y, aloft),
                layout.cell,
                block.kind,
                time + x * 0.4,
                cracked(block),
            )
        key = (layout, self._revision, patterns, aloft)
        self._stack.draw(canvas, key, lambda sheet: self._paint_stack(sheet, layout, patterns, aloft))
        for seat in playing:
            paint = partial(
                pieces.draw_falling, layout=layout, world=seat, patterns=patterns, skin=self._skin
            )
            self._falling[seat.seat].draw(
                canvas, (layout, seat.hand.piece, seat.hand.rest_ticks, patterns), paint
            )
        for seat in playing if len(playing) > 1 else ():
            pieces.draw_owner(canvas, layout, seat)

    def _paint_floor(self, canvas: Canvas, layout: Layout) -> None:
        cell = layout.cell
        for x, height in enumerate(self.heights):
            left, floor = layout.at(x, 0)
            canvas.box(
                Rect(left + 2, floor + 3, cell - 4, cell * 0.48 - 6), fade(CYAN, 0.55) if height else RED
            )
            if not height:
                canvas.box(
                    Rect(left, floor - cell * 1.4, cell, cell * 1.4), fade(RED, 0), bottom=fade(RED, 0.42)
                )
                canvas.icon("down", left + cell / 2, floor - cell * 0.3, cell * 0.5, 0xFF9C9CFF)

    def _paint_holes(self, canvas: Canvas, layout: Layout) -> None:
        """What Repair would fill."""
        cell, color = layout.cell, BUFFS["repair"]
        for x, y in self._world.state.board.enclosed():
            canvas.icon("repair", *layout.centre(x, y), cell * 0.62, fade(color, 0.75))

    def _paint_stack(self, canvas: Canvas, layout: Layout, patterns: bool, aloft: float) -> None:
        """A column's top block always shows its HP, since that is the one that will be hit."""
        cell, dull = layout.cell, 0.8 * (self._world.state.phase == "lost")
        least = min(_LEAST_DIGIT, cell * 0.75)
        backings: list[tuple[float, float]] = []  # for digits that a pattern or a crack would run through
        for x, y, block in self._blocks:
            cx, cy = self._centre(layout, x, y, aloft)
            on_top = y + 1 == self.heights[x]
            if block.kind == "normal":
                blocks.draw_block(
                    canvas, cx, cy, cell, block.shape, patterns, cracked(block), dull=dull, skin=self._skin
                )
                if (on_top or block.hp > 1) and block.hp >= self._least_hp:
                    backed = patterns or block.hp < block.full_hp
                    ink = WHITE if backed else blocks.digit_ink(block.shape, self._skin)
                    color, size = (
                        ink if on_top else fade(ink, 0.7),
                        max(least, cell * (0.48 if backed else 0.56)),
                    )
                    canvas.text(str(block.hp), cx, cy, size, color, "display", "centre", exact=True)
                    backings += [(cx, cy)] * backed
                continue
            icon, color = blocks.HAZARD_ICONS[block.kind]
            if block.kind == "void" or block.hp == 1:
                canvas.icon(icon, cx, cy, cell * 0.58, color)
            else:
                canvas.icon(icon, cx - cell * 0.17, cy - cell * 0.14, cell * 0.5, color)
                canvas.text(
                    str(block.hp),
                    cx + cell * 0.22,
                    cy + cell * 0.17,
                    max(least, cell * 0.46),
                    WHITE,
                    "display",
                    "centre",
                    exact=True,
                )
        for cx, cy in backings:
            canvas.disc(cx, cy, max(least * 0.48, cell * 0.25), 0x0A1024E8)
