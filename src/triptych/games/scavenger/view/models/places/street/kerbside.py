"""What stands on a pavement: shelters, stalls, greenery and rubbish."""

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.places.fitout.markings import lengths, middles
from triptych.games.scavenger.view.models.places.fitout.signs import hatching, write
from triptych.games.scavenger.view.models.places.street.colors import (
    CANVAS,
    CONCRETE,
    FOLIAGE,
    GLASS,
    RAILING,
    RUBBER,
    SIGN_BLUE,
    WHITE_PAINT,
    YELLOW_PAINT,
)
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.color import Color
from triptych.gfx.mesh import Vector

_PRODUCE = (0xB88040FF, 0x689050FF, 0xB0A050FF, 0x84587CFF)


def awning(s: Sketch, at: Vector, w: float, reach: float, drop: float, color: Color) -> None:
    """Striped canvas that slopes towards the camera from `at`, with a scalloped hem."""
    x, y, z = at
    for n, (left, right) in enumerate(lengths(x - w / 2, x + w / 2, 0.7)):
        cloth, low, front = WHITE_PAINT if n % 2 else color, y - drop, z + reach
        s.face([(left, low, front), (right, low, front), (right, y, z), (left, y, z)], cloth)
        s.shape([(left, low), ((left + right) / 2, low - 0.26), (right, low)], front, cloth)


def _lantern(s: Sketch, at: Vector) -> None:
    s.spun(at, [(0.12, 0), (0.25, 0.22), (0.12, 0.48)], (0xD89048FF, 0xF0B868FF, RUBBER), 5, 1)


def bus_shelter(s: Sketch, w: float, d: float) -> None:
    back = 0.3 - d / 2
    s.panel((0, 1.6, back), w - 0.2, 2.4, 0x507080FF, 0.5)
    for x in (0.1 - w / 2, w / 2 - 0.1):
        s.box((x, 0, back + 0.6), (0.16, 3, 1.2), RAILING)
    s.box((0, 3, back + 0.5), (w, 0.22, 1.4), (SIGN_BLUE, p.STEEL))
    s.panel((w / 2 - 1.1, 1.3, back + 0.02), 1.3, 1.5, 0xC0C0A8FF, 0.9)
    write(s, "307", (w / 2 - 1.1, 1.5, back + 0.03), 0.36, SIGN_BLUE, 0.9)
    write(s, "52", (w / 2 - 1.1, 0.95, back + 0.03), 0.36, SIGN_BLUE, 0.9)
    for x in middles(0.4 - w / 2, w / 2 - 2, 1):
        s.box((x, 0.55, back + 0.9), (0.85, 0.12, 0.8), CANVAS[1])
        s.box((x, 0, back + 0.5), (0.85, 1.2, 0.12), shade(CANVAS[1], 0.85))
    s.box((w / 2 - 0.55, 0, d / 2 - 0.15), (0.12, 2.4, 0.12), p.STEEL)
    with s.placed((w / 2 - 0.55, 2.6, d / 2 - 0.08)):
        s.dot(ORIGIN, 0.52, SIGN_BLUE, 10, 0.6)
        s.panel((0, 0, 0.01), 0.56, 0.52, WHITE_PAINT, 0.8)
        s.panel((0, 0.08, 0.02), 0.44, 0.2, SIGN_BLUE, 0.6)
        for x in (-0.17, 0.17):
            s.panel((x, -0.3, 0.01), 0.12, 0.12, WHITE_PAINT, 0.8)


def _booth(s: Sketch, w: float, d: float, color: Color) -> None:
    s.box(ORIGIN, (w - 0.2, 2.9, d - 0.2), color)
    s.pad((0, 2.9, 0), (w, 0.35, d), shade(color, 0.8))
    s.panel((0, 1.85, d / 2 - 0.09), w - 0.55, 1.5, 0xB09868FF, 0.9)


def phone_box(s: Sketch, w: float, d: float) -> None:
    _booth(s, w, d, RAILING)
    s.panel((0, 1.9, d / 2 - 0.08), 0.55, 0.8, p.IRON)
    s.panel((-0.18, 1.9, d / 2 - 0.07), 0.16, 0.62, RUBBER)
    s.panel((0, 1.35, d / 2 - 0.07), w - 0.4, 0.08, RAILING)


def toll_booth(s: Sketch, w: float, d: float) -> None:
    _booth(s, w, d, WHITE_PAINT)
    hatching(s, (0, 0.6, d / 2 - 0.09), w - 0.2, 0.5, RUBBER, YELLOW_PAINT)
    s.panel((0, 1.9, d / 2 - 0.08), 1.1, 1.2, SIGN_BLUE, 0.9)
    write(s, "P", (0, 1.9, d / 2 - 0.07), 0.75, WHITE_PAINT, 1)


def postbox(s: Sketch, w: float, d: float) -> None:
    for side, color in ((-1, 0x487858FF), (1, p.BRICK)):
        x = side * w / 4
        s.box((x, 0, 0), (0.3, 0.3, 0.4), RUBBER)
        s.pad((x, 0.3, 0), (w / 2 - 0.06, 1.1, d * 0.6), color, 0.16)
        s.panel((x, 1.05, d * 0.3 + 0.01), 0.42, 0.1, RUBBER)
        s.panel((x, 0.68, d * 0.3 + 0.01), 0.34, 0.24, WHITE_PAINT)


def _bed(s: Sketch, w: float, d: float) -> None:
    s.stack(ORIGIN, [(w, 0, d), (w, 0.35, d), (w - 0.3, 0.35, d - 0.3)], (CONCRETE, CONCRETE, 0x3C3430FF))


def street_tree(s: Sketch, w: float, d: float) -> None:
    _bed(s, w, d)
    s.spun(ORIGIN, [(0.3, 0.3), (0.18, 2.2)], p.DARK_WOOD, 5)
    for n, (x, y, z, size) in enumerate(
        ((-0.2, 2.3, 0.12, 0.6), (0.2, 2.5, 0.14, 0.58), (0, 3.1, -0.1, 0.75))
    ):
        s.ball((x * w, y, z * d), (w * size, 1.5, d * size), shade(FOLIAGE, 0.9 + n * 0.08), 6)


def hedge(s: Sketch, w: float, d: float) -> None:
    _bed(s, w, d)
    for n, x in enumerate(middles(0.15 - w / 2, w / 2 - 0.15, 1.1)):
        height = 0.95 - n % 2 * 0.2
        bush = [(0.6, 0), (0.66, height * 0.55), (0.34, height)]
        s.spun((x, 0.35, 0), bush, shade(FOLIAGE, 0.95 + n % 3 * 0.06), 6)
        s.spot((x + 0.1, 0.36 + height, 0.05), 0.13, (0xB898A8FF, WHITE_PAINT)[n % 2], 5)


def _trays(s: Sketch, w: float, y: float, z: float) -> None:
    for n, x in enumerate(middles(-w / 2, w / 2, 1.25)):
        s.box((x, y, z), (1.1, 0.14, 1.15), (p.PINE, p.DARK_WOOD))
        for u, v in ((-0.25, 0.25), (0.25, 0.25), (0, -0.22)):
            s.spun((x + u, y + 0.14, z + v), [(0.3, 0), (0.2, 0.24)], _PRODUCE[n % 4], 4)


def produce_stall(s: Sketch, w: float, d: float) -> None:
    """Its awning has sagged over the back half."""
    s.box(ORIGIN, (w - 0.5, 0.55, d - 0.1), (CANVAS[2], p.WOOD))
    _trays(s, w - 0.6, 0.55, d / 2 - 0.68)
    awning(s, (0, 1.4, -d / 2), w, d * 0.42, 0.14, CANVAS[2])
    for side in (-1, 1):
        s.box((side * (w / 2 - 0.1), 0, -d * 0.12), (0.1, 1.25, 0.1), p.STEEL)
        _lantern(s, (side * (w / 2 - 0.1), 0.62, 0.2))


def awning_stall(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.4, 0.9, d - 0.1), (CANVAS[4], p.WOOD))
    _trays(s, w - 0.5, 0.9, d / 2 - 0.68)
    awning(s, (0, 3.4, -d / 2), w - 0.1, d * 0.55, 0.5, CANVAS[1])
    for side in (-1, 1):
        s.box((side * (w / 2 - 0.2), 0, 0), (0.1, 2.9, 0.1), p.STEEL)
    for x in middles(-w / 2, w / 2, 1.8):
        _lantern(s, (x, 2.2, d * 0.1))


def noodle_cart(s: Sketch, w: float, d: float) -> None:
    z = 0.75 - d / 2
    s.box((0, 0.25, z), (w - 0.7, 0.65, 1.4), (CANVAS[0], p.STEEL))
    awning(s, (0, 0.9, z + 0.68), w - 0.7, 0.08, 0.25, CANVAS[3])
    pot = [(0.5, 0), (0.54, 0.45), (0.44, 0.45), (0.44, 0.35)]
    s.spun((-w * 0.24, 0.9, z), pot, (p.IRON, p.STEEL, p.IRON, 0x8C6838FF))
    s.spun((0.1, 0.9, z - 0.1), [(0.44, 0), (0.44, 0.34), (0, 0.48)], (p.PINE, shade(p.PINE, 1.1)), 7)
    s.spun((w * 0.26, 0.9, z + 0.2), [(0.15, 0), (0.32, 0.22)], (WHITE_PAINT, p.OCHRE), 6)
    _lantern(s, (w / 2 - 0.2, 0.9, z))
    for n, x in enumerate((-w * 0.32, 0, w * 0.32)):
        s.stack((x, 0, d / 2 - 0.35), [(0.62, 0, 0.62), (0.48, 0.45, 0.48)], CANVAS[(4, 1, 4)[n]])


def _bag(s: Sketch, at: Vector, size: float, color: Color) -> None:
    sack = [(0.42, 0), (0.52, 0.35), (0.07, 0.78), (0.2, 0.95)]
    s.spun(at, [(r * size, y * size) for r, y in sack], color, 5)


def bin_bags(s: Sketch, w: float, d: float) -> None:
    for row, z in enumerate(middles(-d / 2, d / 2, 1.2)):
        for n, x in enumerate(middles(-w / 2, w / 2, 1.2)):
            if (n + row) % 3 == 1:
                s.stack(
                    (x, 0, z), [(0.75, 0, 0.75), (0.92, 1.1, 0.92), (1, 1.22, 1)], (CANVAS[2], YELLOW_PAINT)
                )
                s.panel((x, 0.6, z + 0.45), 0.36, 0.36, WHITE_PAINT)
            else:
                _bag(s, (x, 0, z), 1.05, (0x586880FF, 0x8C9098FF)[(n + row * 3) % 2])


def skip(s: Sketch, w: float, d: float) -> None:
    """A stray cat sleeps on its lid."""
    layers = [(w - 0.4, 0.1, d - 0.4), (w - 0.1, 0.9, d - 0.1), (w - 0.4, 0.9, d - 0.4)]
    s.stack(ORIGIN, layers, (0x447060FF, 0x58887CFF, RUBBER))
    hatching(s, (0, 0.72, d / 2 - 0.04), w - 0.3, 0.22, RUBBER, YELLOW_PAINT)
    s.box((w / 4, 0.9, 0), (w / 2, 0.1, d), GLASS)
    for z in (-0.2, 0.2):
        _bag(s, (-w * (0.24 + z / 4), 0.45, z * d), 1, 0x8C9098FF if z < 0 else 0x586880FF)
    with s.placed((w / 4, 1, 0)):
        s.ball((0.1, 0.14, 0), (1.05, 0.5, 0.7), p.OCHRE)
        s.ball((-0.35, 0.15, 0.28), (0.5, 0.4, 0.45), p.OCHRE, 5)
        for x in (-0.5, -0.22):
            s.shape([(x - 0.1, 0.24), (x + 0.1, 0.24), (x, 0.4)], 0.3, p.RUST)
        s.patch((0.25, 0.02, 0.46), 0.7, 0.14, p.RUST)
