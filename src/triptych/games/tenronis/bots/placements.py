"""Every way to drop each piece, worked out once."""

from collections.abc import Iterator
from typing import NamedTuple

from triptych.games.tenronis.bots import bitboard
from triptych.games.tenronis.bots.bitboard import STRIDE
from triptych.games.tenronis.rules.board import WIDTH, Board, Cell
from triptych.games.tenronis.rules.pieces import Geometry, Piece


class Placement(NamedTuple):
    rotation: int
    x: int  # as in `Piece`
    bottom: int  # the lowest cell's row, in the square that the piece turns in
    height: int
    cells: int  # a bitboard, resting on the floor
    columns: tuple[tuple[int, int, int], ...]  # x, the lowest cell's row, and how many cells


class Placements:
    def __init__(self, geometry: Geometry) -> None:
        self.spawns = {kind: geometry.spawned(Board.empty(), kind) for kind in geometry.offsets}
        self._at = {
            (kind, rotation, placement.x): placement
            for kind, rotations in geometry.offsets.items()
            for rotation, offsets in enumerate(rotations)
            for placement in _along_the_floor(rotation, offsets)
        }
        distinct: dict[str, dict[int, Placement]] = {kind: {} for kind in geometry.offsets}
        for (kind, _, _), placement in self._at.items():
            distinct[kind].setdefault(placement.cells, placement)
        self.of_kind = {kind: list(found.values()) for kind, found in distinct.items()}

    def at(self, kind: str, rotation: int, x: int) -> Placement | None:
        return self._at.get((kind, rotation, x))

    def within_reach(self, piece: Piece, stack: int) -> list[Placement]:
        """Those that a turn and then a slide at the piece's height can get to, and where it is now."""
        if not stack >> max(0, piece.y) * STRIDE:
            return self.of_kind[piece.kind]

        def is_free(rotation: int, x: int) -> bool:
            there = self.at(piece.kind, rotation, x)
            return there is not None and not stack & there.cells << max(0, piece.y + there.bottom) * STRIDE

        return [
            self._at[piece.kind, piece.rotation, piece.x],
            *(
                goal
                for goal in self.of_kind[piece.kind]
                if all(
                    is_free(goal.rotation, x) for x in range(min(piece.x, goal.x), max(piece.x, goal.x) + 1)
                )
            ),
        ]


def _along_the_floor(rotation: int, offsets: list[Cell]) -> Iterator[Placement]:
    xs, ys = zip(*offsets, strict=True)
    bottom = min(ys)
    for left in range(-min(xs), WIDTH - max(xs)):
        cells = [(left + x, y - bottom) for x, y in offsets]
        columns = []
        for column in range(left + min(xs), left + max(xs) + 1):
            if rows := [y for x, y in cells if x == column]:
                columns.append((column, min(rows), len(rows)))
        yield Placement(
            rotation, left, bottom, max(ys) - bottom + 1, bitboard.of_cells(cells), tuple(columns)
        )
