"""The stack of blocks."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

WIDTH = 10
HEIGHT = 20
DANGER_ROW = 17
ENEMY_ROW = 22

Cell = tuple[int, int]
BlockKind = Literal["normal", "explosive", "void"]


class Block(Struct, array_like=True):
    kind: BlockKind
    hp: int
    full_hp: int
    shape: str = ""  # the piece that it came from, if any
    locked_at: int | None = None


Row = list[Block | None]


def empty_row() -> Row:
    return [None] * WIDTH


class Board(Struct):
    rows: list[Row]  # from the floor up

    @classmethod
    def empty(cls) -> "Board":
        return cls([empty_row() for _ in range(HEIGHT)])

    def at(self, x: int, y: int) -> Block | None:
        return self.rows[y][x] if 0 <= x < WIDTH and 0 <= y < HEIGHT else None

    def fits(self, cells: Iterable[Cell]) -> bool:
        rows = self.rows
        for x, y in cells:
            if x < 0 or x >= WIDTH or y < 0 or (y < HEIGHT and rows[y][x] is not None):
                return False
        return True

    def height(self, x: int) -> int:
        """One more than the y of the column's highest block; 0 where the floor is bare."""
        y, rows = HEIGHT, self.rows
        while y and rows[y - 1][x] is None:
            y -= 1
        return y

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
        self.rows = [row for y, row in enumerate(self.rows) if y not in doomed]
        self.rows += [empty_row() for _ in doomed]

    def enclosed(self) -> list[Cell]:
        """The empty cells with no path to the space above the field."""
        reached = {(x, HEIGHT) for x in range(WIDTH)}
        frontier = [(x, HEIGHT) for x in range(WIDTH)]
        while frontier:
            x, y = frontier.pop()
            for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if cell[1] < HEIGHT and cell not in reached and self.fits((cell,)):
                    reached.add(cell)
                    frontier.append(cell)
        return [
            (x, y)
            for y, row in enumerate(self.rows)
            for x, block in enumerate(row)
            if block is None and (x, y) not in reached
        ]
