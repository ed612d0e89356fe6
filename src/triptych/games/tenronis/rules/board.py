"""The stack of blocks."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

WIDTH = 10  # for one player
HEIGHT = 20
DANGER_ROW = 17
ENEMY_ROW = 22

NEIGHBOURS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]

Cell = tuple[int, int]
BlockKind = Literal["normal", "explosive", "void"]


class Block(Struct, array_like=True):
    kind: BlockKind
    hp: int
    full_hp: int
    shape: str = ""  # the piece that it came from, if any
    locked_at: int | None = None


Row = list[Block | None]


class Board(Struct):
    rows: list[Row]  # from the floor up

    @classmethod
    def empty(cls, width: int = WIDTH) -> "Board":
        return cls([[None] * width for _ in range(HEIGHT)])

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def empty_row(self) -> Row:
        return [None] * self.width

    def at(self, x: int, y: int) -> Block | None:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < HEIGHT else None

    def fits(self, cells: Iterable[Cell]) -> bool:
        rows, width = self.rows, self.width
        for x, y in cells:
            if x < 0 or x >= width or y < 0 or (y < HEIGHT and rows[y][x] is not None):
                return False
        return True

    def height(self, x: int) -> int:
        """One more than the y of the column's highest block; 0 where the floor is bare."""
        y, rows = HEIGHT, self.rows
        while y and rows[y - 1][x] is None:
            y -= 1
        return y

    def top(self) -> int:
        """The height of the tallest column."""
        return next((y for y in range(HEIGHT, 0, -1) if any(self.rows[y - 1])), 0)

    def full_rows(self) -> tuple[list[int], list[int]]:
        """The ordinary full rows, and the void ones."""
        ordinary: list[int] = []
        void: list[int] = []
        for y, row in enumerate(self.rows):
            if all(row):
                is_void = all(block and block.kind == "void" for block in row)
                (void if is_void else ordinary).append(y)
        return ordinary, void

    def remove_rows(self, doomed: list[int]) -> None:
        kept = [row for y, row in enumerate(self.rows) if y not in doomed]
        self.rows = kept + [self.empty_row() for _ in doomed]

    def enclosed(self) -> list[Cell]:
        """The empty cells with no path to the space above the field."""
        rows, heights = self.rows, [self.height(x) for x in range(self.width)]
        covered = {(x, y) for x, height in enumerate(heights) for y in range(height) if rows[y][x] is None}
        frontier = [(x, y) for x, y in covered if y >= min(heights[max(0, x - 1) : x + 2])]
        while frontier:
            x, y = cell = frontier.pop()
            if cell in covered:
                covered.remove(cell)
                frontier += ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return sorted(covered, key=lambda cell: cell[::-1])
