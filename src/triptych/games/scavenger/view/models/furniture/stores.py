"""Things that hold other things, and heaps."""

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.furniture.lounge import drawers, open_book
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.mesh import Vector


def _shelves(s: Sketch, w: float, d: float, levels: tuple[float, ...], color: int) -> None:
    s.panel((0, levels[-1] / 2, 0.05 - d / 2), w, levels[-1], shade(color, 0.4))
    for side in (-1, 1):
        s.box((side * (w / 2 - 0.08), 0, 0), (0.16, levels[-1], d), color)
    for y in levels:
        s.box((0, y, 0), (w, 0.12, d + 0.02), color)


def bookcase(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 3.9, d), (p.DARK_WOOD, p.WOOD))
    drawers(s, (0, 0.1, d / 2), w - 0.2, 0.8, 2, 1, p.WOOD)
    for row in range(3):
        y = 1.05 + row * 0.93
        s.panel((0, y + 0.39, d / 2 + 0.01), w - 0.3, 0.78, p.HOLLOW)
        for n in range(int((w - 0.3) / 0.3)):
            if (n + row * 3) % 7 != 5:
                height = 0.5 + 0.07 * ((n * 3 + row) % 4)
                at = (0.32 + n * 0.3 - w / 2, y + height / 2, d / 2 + 0.02)
                s.panel(at, 0.26, height, p.ASSORTED[(n * 2 + row) % 7])


def wardrobe(s: Sketch, w: float, d: float) -> None:
    s.stack(ORIGIN, [(w - 0.2, 0, d - 0.1), (w - 0.2, 3.6, d - 0.1), (w, 3.8, d)], (p.DARK_WOOD, p.WOOD))
    for side in (-1, 1):
        s.panel((side * (w / 4 - 0.04), 1.85, d / 2 - 0.04), w / 2 - 0.22, 3.1, p.WOOD)
        inset = p.MOONLIGHT if side > 0 else shade(p.WOOD, 0.85)
        s.panel((side * (w / 4 - 0.04), 2.1, d / 2 - 0.03), w / 2 - 0.8, 2.0, inset)
        s.panel((side * 0.2, 1.7, d / 2 - 0.03), 0.09, 0.4, p.BRASS)


def cupboard(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 3.3, d), shade(p.ENAMEL, 0.7))
    drawers(s, (0, 0.1, d / 2), w, 3.1, 1, 3, shade(p.ENAMEL, 0.9))


def dresser(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.1, 1.2, d - 0.1), p.DARK_WOOD)
    s.box((0, 1.2, 0), (w, 0.12, d), p.WOOD)
    drawers(s, (0, 0.1, d / 2 - 0.05), w - 0.2, 1.05, 2, 2, p.WOOD)
    s.patch((0, 1.325, 0), w * 0.7, d * 0.5, p.PAPER)
    s.spun(
        (w * 0.25, 1.32, 0),
        [(0.18, 0), (0.34, 0.3), (0.12, 0.65), (0.18, 0.8)],
        (*[p.SLATE] * 3, p.HOLLOW),
        6,
    )
    s.box((-w * 0.2, 1.32, 0), (0.8, 0.3, 0.6), (p.BRICK, p.BRASS))


def _carton(s: Sketch, at: Vector, size: Vector, turn: float, light: float = 1) -> None:
    w, h, d = size
    with s.placed(at, y=turn):
        s.box(ORIGIN, size, shade(p.CARD, light))
        s.patch((0, h + 0.005, 0), 0.2, d, p.PAPER)
        s.panel((0, h - 0.14, d / 2 + 0.005), 0.2, 0.28, p.PAPER)
        s.panel((w * 0.26, h * 0.35, d / 2 + 0.005), w * 0.24, h * 0.2, p.BRICK)


def cartons(s: Sketch, w: float, d: float) -> None:
    columns, rows = max(1, round(w / 1.5)), max(1, round(d / 1.4))
    for n in range(columns * rows):
        at = (w * ((n % columns + 0.5) / columns - 0.5), 0, d * ((n // columns + 0.5) / rows - 0.5))
        size = (w / columns - 0.14, (1.3, 0.85, 0.7, 1.05)[n % 4], d / rows - 0.14)
        _carton(s, at, size, (4, -6, -3, 7)[n % 4], (1, 0.88, 1.06)[n % 3])


def rack(s: Sketch, w: float, d: float) -> None:
    _shelves(s, w - 0.1, d, (0.1, 1.35, 2.6), p.IRON)
    for n in range(9):
        at = ((n % 3 - 1) * w * 0.3 + (n * 7 % 5 - 2) * 0.1, (0.22, 1.47, 2.72)[n // 3], d / 2 - 0.6)
        if n % 4 == 1:
            s.spun(at, [(0.42, 0), (0.42, 0.75)], (p.ASSORTED[n % 7], p.STEEL), 6)
        else:
            _carton(s, at, (1.1 + n % 2 * 0.3, 0.7 + n % 3 * 0.1, 1), n * 5 % 13 - 6, 0.88 + n % 3 * 0.08)


def crate(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.08, 1.1, d - 0.08), shade(p.PINE, 0.5))
    for n in range(4):
        s.patch((w * (n - 1.5) / 4, 1.11, 0), w / 4 - 0.07, d, shade(p.PINE, 0.8 + n * 3 % 4 * 0.05))
    for y in (0.18, 0.55, 0.92):
        s.panel((0, y, d / 2 - 0.03), w, 0.3, shade(p.PINE, 0.85))
    for side in (-1, 1):
        s.box((0, 1.1, side * (d / 2 - 0.15)), (w, 0.08, 0.3), p.PINE)
        s.panel((side * (w / 2 - 0.14), 0.55, d / 2), 0.28, 1.1, p.PINE)
    s.shape([(-w / 2, 0), (0.4 - w / 2, 0), (w / 2, 1.1), (w / 2 - 0.4, 1.1)], d / 2 - 0.01, p.PINE)


def trunk(s: Sketch, w: float, d: float) -> None:
    def hump(width: float, swell: float) -> list[Vector]:
        return [(width, 0, d + swell), (width, 0.8, d + swell), (width, 1.1 + swell, d * 0.55)]

    s.stack(ORIGIN, hump(w, 0), p.SLATE)
    s.panel((0, 0.66, d / 2 + 0.005), w, 0.06, p.HOLLOW)
    for x in (-0.3, 0.3):
        s.stack((x * w, 0, 0), hump(0.26, 0.04), p.WOOD)
    s.panel((0, 0.6, d / 2 + 0.01), 0.34, 0.36, p.BRASS)


def luggage(s: Sketch, w: float, d: float) -> None:
    for y, scale, turn, color in ((0, 1, 0, p.BRICK), (0.55, 0.72, 12, p.MOSS)):
        with s.placed((0, y, 0), y=turn, scale=(scale, 1, scale)):
            s.pad(ORIGIN, (w, 0.55, d), color, 0.08)
            s.box((0, 0.2, d / 2 + 0.04), (0.7, 0.12, 0.14), p.HOLLOW)
            for x in (-0.3, 0.3):
                s.patch((x * w, 0.555, 0), 0.2, d - 0.16, p.DARK_WOOD)
                s.panel((x * w, 0.24, d / 2 + 0.005), 0.2, 0.46, p.DARK_WOOD)
            s.spot((0.1, 0.555, 0.1), 0.28, p.PAPER, 6)


def sheeted(s: Sketch, w: float, d: float) -> None:
    """An armchair, or something like one, under a dust sheet."""
    hem = [(-1, 1), (-0.4, 0.86), (0.1, 1), (0.55, 0.88), (1, 1), (0.92, 0), (1, -1), (-1, -1), (-0.92, 0)]
    rings = [
        [(u * w / 2 * across, y - v * slope, v * d / 2 * along + back) for u, v in hem]
        for across, along, back, y, slope in (
            (1, 1, 0, 0, 0),
            (0.88, 0.8, 0, 0.85, 0.12),
            (0.7, 0.2, -0.55, 1.32, 0.04),
        )
    ]
    s.loft(rings, 0x9C988CFF)


def books(s: Sketch, w: float, d: float) -> None:
    piles = max(1, round(w / 1.3))
    for pile in range(piles):
        x, count = w * ((pile + 0.5) / piles - 0.5), 4 - pile % 2
        for n in range(count):
            color = p.ASSORTED[(n + pile * 5) % 4]
            with s.placed((x, n * 0.29, 0), y=(n * 37 + pile * 11) % 40 - 20):
                s.box(ORIGIN, (w / piles - 0.15, 0.28, d - 0.2), color)
                s.panel((0.04, 0.14, d / 2 - 0.095), w / piles - 0.26, 0.17, p.PAPER)
        if pile == 0:
            open_book(s, (x, count * 0.29, 0), 18)


def globe(s: Sketch, w: float, d: float) -> None:
    s.spun(ORIGIN, [(min(w, d) * 0.45, 0), (0.12, 0.18), (0.1, 0.4)], p.DARK_WOOD)
    s.spun((0, 0.72, 0), [(0.7, 0), (0.7, 0.06), (0.55, 0.06)], (p.BRASS, p.BRASS, p.HOLLOW), 10)
    with s.placed((0, 0.84, 0), z=20):
        s.ball(ORIGIN, (1.06, 1.06, 1.06), (*[p.SLATE] * 4, p.PAPER), 8, 5)
        for x, y in ((-20, -30), (-42, 50)):
            with s.placed(x=x, y=y):
                s.ball((0, 0, 0.42), (0.5, 0.5, 0.24), p.OCHRE, 5, 3)


def towels(s: Sketch, w: float, d: float) -> None:
    for pile, colors in enumerate(((p.SLATE, p.PAPER, p.PLUM), (p.OCHRE, p.ENAMEL))):
        for n, color in enumerate(colors):
            with s.placed((w * (pile - 0.5) / 2, n * 0.32, 0), y=(n * 7 + pile * 5) % 12 - 6):
                s.pad(ORIGIN, (w / 2 - 0.08, 0.34, d), color, 0.09)
                s.patch((w * 0.1, 0.345, 0), 0.14, d - 0.18, shade(color, 0.7))


def basket(s: Sketch, w: float, d: float) -> None:
    with s.placed(scale=(w * 0.54, 1, d * 0.54)):
        weave = [(0.78, 0), (0.86, 0.3), (0.92, 0.6), (1, 0.95), (0.86, 0.95)]
        s.spun(ORIGIN, weave, (p.PINE, shade(p.PINE, 0.8), p.PINE, shade(p.PINE, 1.1), p.HOLLOW))
        for x, z, color in ((-0.3, -0.1, p.SLATE), (0.3, -0.2, p.PAPER), (0.1, 0.35, p.BRICK)):
            s.spun((x, 0.95, z), [(0.5, 0), (0.25, 0.26)], color, 5)


def dustbin(s: Sketch, w: float, d: float) -> None:
    r = min(w, d) * 0.52
    can = [(r * 0.8, 0), (r * 0.84, 0.25), (r * 0.94, 1), (r, 1.02), (r, 1.12), (r * 0.4, 1.26)]
    s.spun(ORIGIN, can, (p.RUST, p.IRON, p.IRON, p.STEEL))
    s.box((0, 1.26, 0), (0.45, 0.1, 0.12), p.HOLLOW)


def bucket(s: Sketch, w: float, d: float) -> None:
    r = min(w, d) * 0.52
    pail = [(r * 0.72, 0), (r, 0.9), (r * 0.9, 0.9), (r * 0.85, 0.65)]
    s.spun(ORIGIN, pail, (p.BRICK, shade(p.BRICK, 1.2), shade(p.BRICK, 0.7), p.WATER), 10)
    s.pipe([(-r, 0.85, 0), (-r / 2, 1.3, -0.2), (r / 2, 1.3, -0.2), (r, 0.85, 0)], 0.045, p.STEEL, 3)


def paint_tins(s: Sketch, w: float, d: float) -> None:
    for n, (x, z, r) in enumerate(((-0.3, -0.05, 0.55), (0.08, -0.2, 0.42), (0.33, 0.16, 0.46))):
        color = p.ASSORTED[n]
        tin = [(r, 0), (r, r * 0.4), (r, r * 1.5), (r, r * 1.9), (r * 0.82, r * 1.9)]
        s.spun((x * w, 0, z * d), tin, (p.STEEL, color, p.STEEL, p.STEEL, color))


def rubble(s: Sketch, w: float, d: float) -> None:
    with s.placed(scale=(w * 0.58, 1, d * 0.58)):
        s.spun(ORIGIN, [(1, 0), (0.6, 0.5), (0, 0.85)], 0x58544EFF, 8)
    for n in range(9):
        x, z = (n % 3 - 1) * w * 0.27, (n // 3 - 1) * d * 0.27
        height = 0.55 if n == 4 else 0.2 if n % 2 else 0
        with s.placed((x, height, z), x=n * 17 % 30 - 15, y=n * 47, z=n * 11 % 36 - 18):
            color = p.BRICK if n % 4 == 3 else shade(0x8C8880FF, 0.8 + n % 3 * 0.1)
            s.stack(ORIGIN, [(w * 0.34, 0, d * 0.26), (w * 0.28, 0.45, d * 0.2)], color)
    s.pipe([(-w * 0.4, 0.4, 0.3), (w * 0.3, 1.25, 0)], 0.09, p.RUST)
