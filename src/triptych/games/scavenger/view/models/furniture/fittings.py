"""What is plumbed in or plugged in: the kitchen, the bathroom, the laundry and the public places."""

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.furniture.lounge import drawers
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.mesh import Vector

_UNITS = 0x6C847CFF
_TOP = 0xA49C8CFF


def _tap(s: Sketch, at: Vector) -> None:
    x, y, z = at
    s.pipe([at, (x, y + 0.42, z), (x, y + 0.42, z + 0.42), (x, y + 0.26, z + 0.46)], 0.07, p.STEEL)


def _units(s: Sketch, w: float, d: float, height: float) -> None:
    s.box(ORIGIN, (w, height - 0.14, d - 0.14), shade(_UNITS, 0.7))
    drawers(s, (0, 0.12, d / 2 - 0.07), w, height - 0.3, round(w / 1.4), 1, _UNITS)
    s.box((0, height - 0.14, 0), (w, 0.14, d), _TOP)


def counter(s: Sketch, w: float, d: float) -> None:
    _units(s, w, d, 1.5)
    s.box((-0.3, 1.5, -0.2), (1.7, 0.9, 1.0), p.ENAMEL)
    s.panel((-0.48, 1.95, 0.31), 1.1, 0.62, p.HOLLOW)
    s.panel((0.32, 2.15, 0.31), 0.3, 0.14, 0x78C890FF, 1)
    s.spun((w / 2 - 0.5, 1.5, 0), [(0.26, 0), (0.26, 0.55)], (p.OCHRE, p.BRICK), 6)


def worktop(s: Sketch, w: float, d: float) -> None:
    _units(s, w, d, 1.1)
    with s.placed((-w * 0.28, 1.1, 0), y=10):
        s.box(ORIGIN, (1.3, 0.06, 0.8), p.PINE)
        s.face([(-0.4, 0.07, 0.1), (0.2, 0.07, 0.1), (0.2, 0.07, -0.1)], p.ENAMEL)
        s.patch((0.38, 0.07, -0.02), 0.36, 0.1, p.HOLLOW)
    s.spun((w * 0.3, 1.1, 0), [(0.42, 0), (0.5, 0.16), (0.42, 0.16)], (p.IRON, p.STEEL, p.HOLLOW))
    s.box((w * 0.3 - 0.8, 1.2, 0), (0.7, 0.06, 0.14), p.DARK_WOOD)
    s.spot((w * 0.3, 1.27, 0), 0.24, p.ENAMEL, 6)
    s.spot((w * 0.3, 1.28, 0), 0.1, p.OCHRE, 6)


def sink(s: Sketch, w: float, d: float) -> None:
    _units(s, w, d, 1.5)
    s.patch((0, 1.505, 0.05), w - 0.7, d - 0.5, p.STEEL)
    s.patch((-w * 0.17, 1.51, 0.05), w * 0.4, d - 0.75, p.WATER)
    _tap(s, (-w * 0.17, 1.5, 0.2 - d / 2))
    s.spun((w * 0.24, 1.5, 0.05), [(0.3, 0), (0.44, 0.3), (0.28, 0.26)], p.ENAMEL)


def stove(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.1, 1.5, d), (p.ENAMEL, p.IRON))
    s.panel((0, 0.6, d / 2 + 0.01), w - 0.8, 0.7, p.HOLLOW)
    s.panel((0, 0.45, d / 2 + 0.02), w - 1.1, 0.16, 0xD06028FF, 1)
    for n in range(4):
        s.dot(((n - 1.5) * 0.55, 1.25, d / 2 + 0.01), 0.11, p.HOLLOW, 5)
        s.spot(((n % 2 - 0.5) * 1.2, 1.51, (n // 2 - 0.5) * 0.75), 0.32, p.HOLLOW, 6)
    s.spun((0.6, 1.5, -0.3), [(0.42, 0), (0.42, 0.5), (0, 0.65)], p.BRICK)
    s.stack(
        (0, 3.1, 0.4 - d / 2),
        [(w - 0.2, 0, 1.0), (w - 0.2, 0.2, 1.0), (0.9, 0.7, 0.6), (0.9, 1.3, 0.6)],
        p.IRON,
    )


def fridge(s: Sketch, w: float, d: float) -> None:
    s.pad(ORIGIN, (w - 0.2, 3.7, d), 0xA4B4ACFF, 0.2)
    front = d / 2 + 0.01
    s.panel((0, 2.4, front), w - 0.2, 0.07, p.HOLLOW)
    for y, height in ((1.4, 0.8), (2.6, 0.5)):
        s.box((0.45 - w / 2, y, front), (0.12, height, 0.16), p.IRON)
    for x, y, color in ((0.3, 1.7, p.OCHRE), (0.65, 1.2, p.PAPER), (0.2, 2.95, p.BRICK)):
        s.panel((x, y, front), 0.42, 0.5, color)
    s.shape([(-0.9, 0), (0.7, 0), (0.2, 0.3), (-0.5, 0.5)], front, p.RUST)


def bathtub(s: Sketch, w: float, d: float) -> None:
    def ring(inset: float, y: float) -> list[Vector]:
        x, z, cut = w / 2 - inset, d / 2 - inset, 0.6
        half = [(cut - x, z), (x - cut, z), (x - cut / 3, z - cut / 3), (x, z - cut), (x, cut - z)]
        half.append((x - cut / 3, cut / 3 - z))
        return [(u * sign, y, v * sign) for sign in (1, -1) for u, v in half]

    rings = [ring(0.35, 0.15), ring(0.06, 0.95), ring(0, 1.08), ring(0.24, 1.08), ring(0.34, 0.68)]
    s.loft(rings, (p.ENAMEL, p.ENAMEL, shade(p.ENAMEL, 1.2), shade(p.ENAMEL, 0.85), p.WATER))
    for side in (-1, 1):
        s.box((side * (w / 2 - 1), 0, d / 2 - 0.35), (0.35, 0.35, 0.3), p.BRASS)
    with s.placed((0.12 - w / 2, 0.88, 0), y=90):
        _tap(s, ORIGIN)
    for x, z, size in ((-1.6, 0.1, 0.8), (-1.1, -0.25, 0.55), (2.0, 0.2, 0.6)):
        s.spun((x, 0.68, z), [(size / 2, 0), (size / 3, size / 3)], p.ENAMEL, 6)
    s.ball((0.6, 0.78, 0), (0.7, 0.4, 0.46), p.OCHRE, 6, 2)
    s.ball((0.8, 1.05, 0), (0.34, 0.34, 0.32), p.OCHRE, 5)
    s.pipe([(0.9, 1.04, 0), (1.14, 1.02, 0)], (0.08, 0), p.RUST, 3)


def basin(s: Sketch, w: float, d: float) -> None:
    s.spun(ORIGIN, [(0.6, 0), (0.32, 0.3), (0.32, 1.1)], p.ENAMEL, 6)
    with s.placed(scale=(w * 0.44, 1, d * 0.54)):
        s.spun(ORIGIN, [(0.5, 1), (1, 1.5), (0.8, 1.5), (0.55, 1.3)], (*[p.ENAMEL] * 3, p.WATER))
    _tap(s, (0, 1.5, 0.15 - d / 2))
    s.panel((0, 3, 0.06 - d / 2), 1.8, 1.7, p.STEEL)
    s.panel((0, 3, 0.07 - d / 2), 1.56, 1.46, p.MOONLIGHT, 0.3)
    s.shape([(-0.7, 2.4), (-0.4, 2.4), (0.5, 3.7), (0.2, 3.7)], 0.08 - d / 2, p.ENAMEL, 0.3)


def toilet(s: Sketch, w: float, d: float) -> None:
    s.pad((0, 0.7, 0.35 - d / 2), (w, 1.4, 0.7), p.ENAMEL, 0.08)
    s.panel((-0.4, 1.75, 0.71 - d / 2), 0.3, 0.1, p.IRON)
    with s.placed((0, 0, 0.3), scale=(w * 0.52, 1, (d - 0.6) * 0.52)):
        bowl = [(0.7, 0), (0.6, 0.35), (1, 0.9), (0.66, 0.92), (0.5, 0.65)]
        s.spun(ORIGIN, bowl, (p.ENAMEL, p.ENAMEL, p.SLATE, p.ENAMEL, p.WATER))


def shower(s: Sketch, w: float, d: float) -> None:
    s.stack(ORIGIN, [(w, 0, d), (w, 0.3, d), (w - 0.4, 0.3, d - 0.4)], (p.ENAMEL, p.ENAMEL, p.WATER))
    s.pipe([(-w / 2, 3.5, d / 2 - 0.1), (w / 2, 3.5, d / 2 - 0.1)], 0.06, p.STEEL)
    s.box((w / 2 - 0.06, 0, d / 2 - 0.1), (0.12, 3.5, 0.12), p.STEEL)
    for n in range(7):
        left, right = n * 0.28 - w / 2, (n + 1) * 0.28 - w / 2
        a, b = d / 2 - n % 2 * 0.22, d / 2 - (n + 1) % 2 * 0.22
        s.face(
            [(left, 0.5, a), (right, 0.5, b), (right, 3.45, b), (left, 3.45, a)], (p.PAPER, p.SLATE)[n % 2]
        )
    s.pipe([(0.8, 1.2, 0.1 - d / 2), (0.8, 3.4, 0.1 - d / 2), (0.8, 3.4, 0.8 - d / 2)], 0.06, p.STEEL)
    s.spun((0.8, 3.15, 0.8 - d / 2), [(0.35, 0), (0, 0.25)], p.STEEL, 6)


def machine(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.14, 1.9, d), 0x98A09CFF)
    s.panel((0, 1.66, d / 2 + 0.01), w - 0.3, 0.3, p.IRON)
    s.panel((0.45, 1.66, d / 2 + 0.02), 0.2, 0.12, 0xE08048FF, 1)
    s.dot((0, 0.78, d / 2 + 0.01), 0.62, p.IRON, 10)
    s.dot((0, 0.78, d / 2 + 0.02), 0.47, 0x283844FF, 10)
    s.shape([(-0.8, 0), (0.1, 0), (-0.6, 0.3)], d / 2 + 0.005, p.RUST)


def dryers(s: Sketch, w: float, d: float) -> None:
    for y in (0, 1.94):
        with s.placed((0, y, 0)):
            machine(s, w, d)


def boiler(s: Sketch, w: float, d: float) -> None:
    r = min(w, d) / 2
    tank = [(r, 0), (r, 0.9), (r, 1.05), (r, 2.3), (r, 2.45), (r * 0.6, 3), (0.22, 3.1), (0.22, 4.4)]
    s.spun(ORIGIN, tank, (p.RUST, p.IRON, p.RUST, p.IRON, p.RUST, p.IRON))
    s.dot((0, 1.8, r * 0.93), 0.26, p.PAPER)
    s.shape([(-0.03, 1.76), (0.18, 1.94), (-0.04, 1.84)], r * 0.94, p.HOLLOW)
    s.panel((0, 0.45, r * 0.93), 0.46, 0.3, 0xE07830FF, 1)


def vending(s: Sketch, w: float, d: float) -> None:
    s.pad(ORIGIN, (w - 0.1, 3.6, d), p.BRICK)
    front = d / 2 + 0.01
    s.panel((-0.3, 2.1, front), w - 1.1, 2.3, 0x78949CFF, 0.8)
    for n in range(12):
        if n % 5 != 3:
            s.panel((n % 4 * 0.36 - 0.84, 1.35 + n // 4 * 0.72, front + 0.01), 0.24, 0.46, p.ASSORTED[n % 7])
    s.panel((w / 2 - 0.45, 2.3, front), 0.36, 0.9, p.IRON)
    s.panel((-0.3, 0.5, front), w - 1.3, 0.4, p.HOLLOW)


def mailboxes(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 3.1, d), p.DARK_WOOD)
    columns = int(w)
    for n in range(columns * 3):
        x, y = (w - 0.2) * ((n % columns + 0.5) / columns - 0.5), 1.1 + n // columns * 0.74
        s.panel((x, y, d / 2 + 0.01), w / columns - 0.14, 0.62, p.HOLLOW if n % 8 == 3 else p.BRASS)
        s.panel((x, y + 0.12, d / 2 + 0.02), 0.5, 0.1, p.PAPER if n % 5 == 3 else p.HOLLOW)


def turnstile(s: Sketch, w: float, d: float) -> None:
    s.pad(ORIGIN, (w + 0.2, 1.2, d), (p.IRON, p.STEEL))
    s.patch((0, 1.205, d / 2 - 0.45), 0.26, 0.4, 0xD04838FF, 1)
    s.patch((0, 1.205, -0.2), 0.1, d * 0.4, p.HOLLOW)
    s.panel((0, 0.6, d / 2 + 0.01), 0.3, 0.6, p.OCHRE)
