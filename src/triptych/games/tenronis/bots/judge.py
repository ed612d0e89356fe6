"""How good a stack is, and a drop onto it.

The features of a tidy stack are Pierre Dellacherie's; cover and the combo are this game's own.
"""

from collections.abc import Iterable
from typing import NamedTuple

from triptych.games.tenronis.bots import bitboard, cover
from triptych.games.tenronis.bots.bitboard import COLUMNS, FIELD, FLOOR_ROW, STRIDE, WALLS
from triptych.games.tenronis.bots.placements import Placement
from triptych.games.tenronis.bots.profile import Profile, Taste
from triptych.games.tenronis.bots.sight import Sight
from triptych.games.tenronis.rules.board import HEIGHT


class Drop(NamedTuple):
    worth: int  # `gain`, and the worth of the stack that it leaves
    gain: int
    placement: Placement
    stack: int
    rows: int


class Judge:
    def __init__(self, sight: Sight, profile: Profile, taste: Taste) -> None:
        self._taste = taste
        self._ceiling = HEIGHT - sight.void_rows
        self._tall_shift = max(0, taste.tall_from - sight.void_rows) * STRIDE
        self._foundation = bitboard.rows_below(profile.foundation)
        self._fears = cover.fear_by_column(sight, profile, taste)

    def worth(self, stack: int) -> int:
        return -self._mess(stack) - self._fear(bitboard.column_counts(stack))

    def drops(self, stack: int, placements: Iterable[Placement], clear_bonus: int) -> list[Drop]:
        taste, fears = self._taste, self._fears
        heights, counts = bitboard.heights(stack), bitboard.column_counts(stack)
        fear_now = self._fear(counts)
        drops = []
        for placement in placements:
            y, fear = 0, fear_now
            for x, lowest, added in placement.columns:
                if heights[x] - lowest > y:
                    y = heights[x] - lowest
                fear += fears[x][counts[x] + added] - fears[x][counts[x]]
            gain = -taste.landing_height * (2 * y + placement.height) // 2
            after, rows = stack | placement.cells << y * STRIDE, 0
            if y + placement.height > self._ceiling:
                after, fear = stack, fear_now
                gain -= taste.overflow
            elif (after + COLUMNS[0]) & WALLS:
                after, rows = bitboard.cleared(after)
                fear = self._fear(bitboard.column_counts(after))
                gain += taste.row * rows + clear_bonus
            drops.append(Drop(gain - fear - self._mess(after), gain, placement, after, rows))
        return drops

    def _fear(self, counts: list[int]) -> int:
        return sum(map(list.__getitem__, self._fears, counts))

    def _mess(self, stack: int) -> int:
        taste = self._taste
        outline = bitboard.silhouette(stack)
        # Holes in the lowest rows keep them from clearing, which keeps the floor covered.
        stack |= outline & self._foundation
        walled = stack | WALLS
        to_the_left = walled << 1 | 1
        mess = (
            taste.row_transition * (walled ^ to_the_left).bit_count()
            + taste.column_transition * (stack ^ (stack << STRIDE | FLOOR_ROW)).bit_count()
            + taste.hole * (outline ^ stack).bit_count()
            + taste.tall_block * (outline >> self._tall_shift).bit_count()
        )
        wells = to_the_left & walled >> 1 & (FIELD ^ outline)
        while wells:
            mess += taste.well * wells.bit_count()
            wells &= wells >> STRIDE
        return mess
