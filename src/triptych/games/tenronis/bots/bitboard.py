"""A stack as one integer, so that a question about every cell is a few shifts.

Cell (x, y) is bit `y * STRIDE + x`. The spare bit after each row is the wall on both sides.
"""

from collections.abc import Iterable

from triptych.games.tenronis.rules.board import HEIGHT, WIDTH, Cell

STRIDE = WIDTH + 1
_ROWS = HEIGHT + 4  # an upright piece on a full column

COLUMNS = [sum(1 << (y * STRIDE + x) for y in range(_ROWS)) for x in range(WIDTH)]
WALLS = COLUMNS[0] << WIDTH
FLOOR_ROW = (1 << WIDTH) - 1
FIELD = WALLS - COLUMNS[0]


def of_cells(cells: Iterable[Cell]) -> int:
    return sum(1 << (y * STRIDE + x) for x, y in cells)


def rows_below(y: int) -> int:
    return FIELD & ((1 << (y * STRIDE)) - 1)


def silhouette(stack: int) -> int:
    """The blocks, and every cell under one."""
    stack |= stack >> STRIDE
    stack |= stack >> 2 * STRIDE
    stack |= stack >> 4 * STRIDE
    stack |= stack >> 8 * STRIDE
    return stack | stack >> 16 * STRIDE


def column_counts(stack: int) -> list[int]:
    return [(stack & column).bit_count() for column in COLUMNS]


def heights(stack: int) -> list[int]:
    return column_counts(silhouette(stack))


def cleared(stack: int) -> tuple[int, int]:
    """The stack without its full rows, and their number."""
    rows = 0
    # Adding one to a full row carries into its wall bit.
    while full := (stack + COLUMNS[0]) & WALLS:
        start = full.bit_length() - STRIDE
        stack = (stack & ((1 << start) - 1)) | (stack >> (start + STRIDE) << start)
        rows += 1
    return stack, rows


def executed(stack: int) -> int:
    result = 0
    for column in COLUMNS:
        blocks = stack & column
        result |= (blocks & (blocks - 1)) >> STRIDE
    return result


def repaired(stack: int) -> int:
    empty = FIELD & ~stack
    reached, before = FIELD & ~silhouette(stack), 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << STRIDE | reached >> STRIDE) & empty
    return FIELD & ~reached
