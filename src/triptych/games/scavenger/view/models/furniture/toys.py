"""The child's things."""

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.mesh import Vector

_PAINTS = (0xA86058FF, 0x6484A0FF, 0xB49C5CFF, 0x6C9070FF, 0x907098FF)


def _block(s: Sketch, at: Vector, size: float, n: int) -> None:
    color = _PAINTS[n % 5]
    with s.placed(at, y=n * 23 % 30 - 15):
        s.box(ORIGIN, (size, size, size), color)
        s.patch((0, size + 0.005, 0), size * 0.76, size * 0.76, p.PAPER)
        s.spot((0, size + 0.01, 0), size * 0.3, color, (3, 8, 4)[n % 3])
        s.dot((0, size / 2, size / 2 + 0.005), size * 0.32, p.PAPER, (8, 4, 3)[n % 3])


def blocks(s: Sketch, w: float, d: float) -> None:
    columns, rows = max(1, round(w / 1.2)), max(1, round(d / 1.2))
    for n in range(columns * rows):
        at = (w * ((n % columns + 0.5) / columns - 0.5), 0, d * ((n // columns + 0.5) / rows - 0.5))
        _block(s, at, min(w / columns, d / rows) - 0.12 - n % 3 * 0.08, n + int(d * 3))


def toy_shelf(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 2.2, d), p.PINE)
    columns = max(1, round(w / 1.2))
    for n in range(columns * 2):
        x, y = (w - 0.1) * ((n % columns + 0.5) / columns - 0.5), 0.6 + n // columns
        s.panel((x, y, d / 2 + 0.01), w / columns - 0.2, 0.84, p.HOLLOW)
        s.dot((x, y - 0.1, d / 2 + 0.02), 0.38, _PAINTS[n % 5], (4, 8, 3)[n % 3])
    s.spun((-w * 0.22, 2.2, 0), [(0.5, 0), (0.4, 0.25), (0.3, 0.5), (0.18, 0.75), (0, 1)], _PAINTS, 6)


def dollhouse(s: Sketch, w: float, d: float) -> None:
    half = w / 2 - 0.2
    s.slab([(-half, 0), (half, 0), (half, 2.2), (0, 3.4), (-half, 2.2)], -d / 2, d / 2 - 0.1, 0xB09490FF)
    for _ in s.mirrored():
        s.slab([(0, 3.35), (w / 2, 2.05), (w / 2, 2.3), (0, 3.6)], -d / 2, d / 2, p.SLATE)
        for y in (0.6, 1.6):
            s.panel((half * 0.6, y, d / 2 - 0.09), 0.8, 0.66, p.PAPER)
            for x in (-0.18, 0.18):
                s.panel((half * 0.6 + x, y, d / 2 - 0.08), 0.28, 0.5, p.LAMPLIGHT, 0.6 if y > 1 else 0)
    s.panel((0, 0.55, d / 2 - 0.09), 0.7, 1.1, p.BRICK)
    s.dot((0, 2.4, d / 2 - 0.09), 0.34, p.HOLLOW)


def ball_pit(s: Sketch, w: float, d: float) -> None:
    wall = [
        (w, 0, d),
        (w, 0.6, d),
        (w - 0.2, 0.72, d - 0.2),
        (w - 0.6, 0.72, d - 0.6),
        (w - 0.7, 0.4, d - 0.7),
    ]
    s.stack(ORIGIN, wall, (_PAINTS[1], _PAINTS[1], p.PAPER, _PAINTS[1], 0x40384CFF))
    for n in range(16):
        x, z = (n % 4 - 1.5) * (w - 0.8) / 4, (n // 4 - 1.5) * (d - 0.8) / 4
        at = (x + n * 7 % 5 * 0.04 - 0.08, 0.42 + n * 3 % 4 * 0.05, z + n * 3 % 5 * 0.04 - 0.08)
        s.spun(at, [(0.36, 0), (0.27, 0.24), (0, 0.36)], _PAINTS[n * 3 % 5], 6)


def train(s: Sketch, w: float, d: float) -> None:
    length = w / 3 - 0.16
    for n in range(3):
        x = (n - 1) * w / 3
        s.box((x, 0.25, 0), (length, 0.2 if n == 2 else 0.6, d - 0.2), _PAINTS[(3, 1, 0)[n]])
        if n < 2:
            s.patch((x, 0.855, 0), length - 0.24, d - 0.44, p.HOLLOW)
            s.spun((x, 0.85, 0), [(0.42, 0), (0.3, 0.3), (0, 0.42)], _PAINTS[2 + n * 2], 6)
        for axle in (-0.45, 0.45):
            s.dot((x + axle, 0.3, d / 2 - 0.05), 0.32, p.DARK_WOOD)
            s.dot((x + axle, 0.3, d / 2 - 0.04), 0.13, p.PINE, 4)
    s.box((0, 0.3, 0), (w - 1, 0.1, 0.2), p.IRON)
    s.box((w / 3 - 0.45, 0.45, 0), (0.7, 0.9, d - 0.25), (_PAINTS[0], _PAINTS[2]))
    s.panel((w / 3 - 0.45, 1, d / 2 - 0.12), 0.42, 0.4, p.HOLLOW)
    s.pipe([(w / 3 - 0.1, 0.72, 0), (w / 3 + 0.8, 0.72, 0)], 0.38, _PAINTS[1], 6)
    s.spun((w / 3 + 0.5, 1, 0), [(0.12, 0), (0.24, 0.38)], (_PAINTS[2], p.HOLLOW), 6)


def drum(s: Sketch, w: float, d: float) -> None:
    r = min(w, d) * 0.53
    shell = [(r, 0), (r, 0.15), (r, 0.75), (r, 0.9), (r * 0.88, 0.9)]
    s.spun(ORIGIN, shell, (p.BRASS, _PAINTS[0], p.BRASS, p.BRASS, p.PAPER), 10)
    for _ in s.around(10):
        s.shape([(-0.2, 0.15), (0.2, 0.15), (0, 0.75)], r * 0.96, shade(p.PAPER, 0.9))
    for _ in s.mirrored():
        s.pipe([(-0.5, 0.95, 0.4), (0.4, 1.02, -0.35)], (0.04, 0.08), p.WOOD, 3)


def cot(s: Sketch, w: float, d: float) -> None:
    s.box((0, 0.3, 0), (w - 0.2, 0.35, d - 0.2), p.PAPER)
    s.pad((w * 0.14, 0.6, 0), (w * 0.6, 0.16, d - 0.3), _PAINTS[1], 0.08)
    s.pad((-w * 0.32, 0.62, 0), (w * 0.2, 0.22, d * 0.55), p.ENAMEL)
    bars = round(w / 0.5)
    for side in (-1, 1):
        z = side * (d / 2 - 0.06)
        s.box((side * (w / 2 - 0.08), 0, 0), (0.16, 1.38, d), p.PINE)
        s.box((0, 1.2, z), (w, 0.12, 0.12), p.PINE)
        for n in range(1, bars):
            s.panel((w * (n / bars - 0.5), 0.75, z), 0.1, 0.9, p.PINE)
