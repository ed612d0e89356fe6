"""The furniture of an abandoned flat. The walls, which room.frag draws, stand at x and z = -WALL."""

from functools import cache

from triptych.games.scavenger.view.models.solids import block, drum
from triptych.gfx.mesh import Mesh, joined, lathe

WALL = 3.0
# Where shadows lie: a line on the floor in x and z, and its width.
FOOTPRINTS = (
    ((-2.6, -0.1), (-2.6, 1.1), 0.4),
    ((-0.6, -2.8), (0.8, -2.8), 0.25),
    ((2.5, -2.0), (2.9, -2.4), 0.65),
    ((-2.45, 2.75), (-2.15, 2.45), 0.55),
    ((3.15, 1.7), (3.25, 1.5), 0.08),
)

_WOOD = 0x6A4C3CFF
_RUST = 0x94502EFF
_IRON = 0x666A70FF
_CARD = 0x8A7058FF
_PAPER = 0x9A9488FF
_HOLLOW = 0x201C20FF
_SPINES = (0x7A4A3AFF, 0x586670FF, 0x8C8068FF, 0x4E5A50FF, 0x94603CFF)


def _bookcase() -> Mesh:
    parts = [
        block((0, 1.4, 0.04), (1.5, 2.8, 0.08), _HOLLOW),
        block((0.75, 1.4, 0.25), (0.09, 2.8, 0.5), _WOOD).paired(),
    ]
    parts += [block((0, y, 0.26), (1.6, 0.08, 0.54), _WOOD) for y in (0.8, 1.48, 2.14, 2.8)]
    parts += [
        block((0, 0.4, 0.25), (1.45, 0.78, 0.46), _WOOD),
        drum((0.14, 0.45, 0.5), 0.09, 0.06, _PAPER).paired(),
    ]
    parts.append(block((0, 0.4, 0.48), (0.03, 0.7, 0.02), _HOLLOW))
    for floor, left, count in ((0.84, -0.2, 5), (1.52, -0.58, 4), (2.18, -0.4, 6)):
        for n in range(count):
            height = 0.34 + 0.05 * ((n * 3 + count) % 4)
            parts.append(
                block(
                    (left + n * 0.17, floor + height / 2, 0.33), (0.14, height, 0.3), _SPINES[(n + count) % 5]
                )
            )
    parts.append(block((0, 0.22, 0), (0.13, 0.48, 0.3), _PAPER).turned(z=30).moved(0.3, 1.54, 0.33))
    return joined(parts)


def _radiator() -> Mesh:
    fins = [
        block((n * 0.2 - 0.7, 0.58, 0.2), (0.11, 0.85, 0.24), _IRON if n % 3 == 1 else _RUST)
        for n in range(8)
    ]
    pipes = [
        block((0.6, 0.26, 0.2), (3.0, 0.08, 0.08), _RUST),
        block((0, 0.88, 0.2), (1.6, 0.08, 0.08), _IRON),
    ]
    return joined([*fins, *pipes, block((0.7, 0.1, 0.2), (0.1, 0.2, 0.2), _IRON).paired()])


def _carton(size: float) -> Mesh:
    tape = block((0, size * 0.66, 0), (size * 0.18, size * 0.3, size + 0.02), _PAPER)
    return block((0, size * 0.4, 0), (size, size * 0.8, size), _CARD) + tape


def _lamp() -> Mesh:
    shade = lathe([(0.5, 2.0), (0.27, 2.65)], 0x8C7C6CFF)
    return joined(
        [shade, block((0, 1.0, 0), (0.06, 2.0, 0.06), _IRON), lathe([(0.3, 0), (0.1, 0.12)], _IRON)]
    )


def _picture() -> Mesh:
    hills = block((0, -0.14, 0.04), (0.52, 0.3, 0.03), 0x4E5A50FF) + drum(
        (0.1, 0.16, 0.04), 0.16, 0.03, _RUST
    )
    return joined(
        [block((0, 0, 0), (0.72, 0.9, 0.06), _WOOD), block((0, 0, 0.02), (0.54, 0.72, 0.05), _PAPER), hills]
    )


@cache
def furniture() -> Mesh:
    left_wall = _bookcase().moved(-0.5) + _picture().turned(z=9).moved(1.25, 2.6, 0.04)
    plank = block((0, 0, 0), (2.2, 0.24, 0.06), _WOOD)
    right_wall = [
        _radiator().moved(0.1),
        block((0.1, 1.42, 0.1), (2.1, 0.09, 0.24), _IRON),
        plank.turned(z=13).moved(0.1, 2.0, 0.06),
    ]
    sheet = block((0, 0.01, 0), (0.34, 0.01, 0.46), 0x7C766CFF)
    return joined(
        [
            left_wall.turned(y=90).moved(x=-WALL),
            joined(right_wall).moved(z=-WALL),
            _lamp().turned(z=-4).moved(-1.7, 0, -2.45),
            _carton(1.0).turned(y=12).moved(2.7, 0, -2.2),
            _carton(0.66).turned(y=-20).moved(2.7, 0.8, -2.2),
            _carton(0.85).turned(y=70).moved(-2.3, 0, 2.6),
            drum((0, 0.13, 0), 0.26, 0.4, _RUST).turned(y=-20).moved(3.2, 0, 1.6),
            *(
                sheet.turned(y=a).moved(x, 0, z)
                for x, z, a in ((0.4, 3.2, 20), (0.8, 3.3, 65), (3.2, 0.6, 40))
            ),
        ]
    )
