"""Things to sit, sleep and work at."""

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade
from triptych.gfx.color import Color
from triptych.gfx.mesh import Vector


def legs(s: Sketch, w: float, d: float, height: float, color: Color, thick: float = 0.22) -> None:
    for x in (-1, 1):
        for z in (-1, 1):
            s.box((x * (w / 2 - thick), 0, z * (d / 2 - thick)), (thick, height, thick), color)


def drawers(s: Sketch, at: Vector, w: float, h: float, columns: int, rows: int, color: Color) -> None:
    """Their fronts, on a face whose lower edge has its middle at `at`."""
    for column in range(columns):
        for row in range(rows):
            x, y = at[0] + w * ((column + 0.5) / columns - 0.5), at[1] + h * (row + 0.5) / rows
            s.panel((x, y, at[2] + 0.01), w / columns - 0.12, h / rows - 0.1, color)
            s.panel((x, y, at[2] + 0.02), 0.24, 0.08, p.BRASS)


def open_book(s: Sketch, at: Vector, turn: float) -> None:
    with s.placed(at, y=turn):
        s.patch((0, 0.01, 0), 1.0, 0.7, p.BRICK)
        for _ in s.mirrored():
            s.face([(0, 0.02, 0.3), (0.45, 0.1, 0.3), (0.45, 0.1, -0.3), (0, 0.02, -0.3)], p.PAPER)


def _seat(s: Sketch, w: float, d: float, cloth: Color, places: int) -> None:
    dark, inner = shade(cloth, 0.8), w - 1.0
    s.box(ORIGIN, (w - 0.1, 0.4, d - 0.1), shade(cloth, 0.62))
    s.pad((0, 0.3, 0.25 - d / 2), (w - 0.2, 1.05, 0.5), dark)
    for side in (-1, 1):
        s.pad((side * (w / 2 - 0.25), 0.1, 0), (0.5, 0.9, d), (dark, cloth))
    for n in range(places):
        x = inner * ((n + 0.5) / places - 0.5)
        s.pad((x, 0.4, 0.22), (inner / places - 0.04, 0.28, d - 0.44), cloth, 0.1)
        with s.placed((x, 0.62, 0.72 - d / 2), x=-14):
            s.pad(ORIGIN, (inner / places - 0.08, 0.68, 0.3), shade(cloth, 1.06), 0.1)


def sofa(s: Sketch, w: float, d: float) -> None:
    _seat(s, w, d, p.BRICK, 3)
    with s.placed((1.15 - w / 2, 0.82, 0.1), x=24, y=25):
        s.stack(ORIGIN, [(0.85, 0, 0.85), (0.5, 0.2, 0.5)], p.OCHRE)
    s.spot((w * 0.25, 0.69, 0.45), 0.24, p.HOLLOW, 5)
    s.ball((w * 0.25, 0.72, 0.45), (0.36, 0.26, 0.3), p.PAPER, 5, 2)


def armchair(s: Sketch, w: float, d: float) -> None:
    _seat(s, w, d, p.MOSS, 1)
    s.patch((0, 1.355, 0.25 - d / 2), 0.8, 0.28, p.PAPER)


def bench(s: Sketch, w: float, d: float) -> None:
    for side in (-1, 1):
        s.box((side * (w / 2 - 0.45), 0, 0), (0.16, 0.55, d - 0.1), p.IRON)
        s.box((side * (w / 2 - 0.45), 0, 0.06 - d / 2), (0.16, 1.25, 0.12), p.IRON)
    for n in range(3):
        s.box((0, 0.55, d * (n * 0.29 - 0.21)), (w, 0.1, d * 0.24), shade(p.WOOD, 0.95 + n % 2 * 0.12))
    for y in (0.8, 1.1):
        s.box((0, y, 0.17 - d / 2), (w, 0.22, 0.1), p.WOOD)
    with s.placed((w * 0.22, 0.66, 0.15), y=20):
        s.patch(ORIGIN, 0.8, 0.6, p.PAPER)
        s.patch((0, 0.005, -0.15), 0.6, 0.1, p.IRON)


def stool(s: Sketch, w: float, d: float) -> None:
    radius = min(w, d) / 2
    for _ in s.around(4):
        s.pipe([(radius * 0.7, 0, radius * 0.7), (radius * 0.4, 0.8, radius * 0.4)], 0.1, p.PINE)
    s.spun((0, 0.75, 0), [(radius, 0), (radius, 0.14), (radius * 0.8, 0.24)], (p.PINE, p.BRICK), 10)


def coffee_table(s: Sketch, w: float, d: float) -> None:
    legs(s, w, d, 0.6, p.DARK_WOOD)
    s.pad((0, 0.55, 0), (w, 0.18, d), p.WOOD, 0.06)
    open_book(s, (-w * 0.22, 0.73, 0), 14)
    s.spun((w * 0.25, 0.73, 0), [(0.2, 0), (0.42, 0.2), (0.34, 0.2)], (p.SLATE, p.SLATE, p.HOLLOW))


def table(s: Sketch, w: float, d: float) -> None:
    legs(s, w - 0.1, d - 0.1, 0.95, p.WOOD, 0.26)
    s.box((0, 0.88, 0), (w, 0.22, d), p.PAPER)
    for n in range(int(w / 0.8)):
        x = (n - (int(w / 0.8) - 1) / 2) * 0.8
        s.patch((x, 1.105, 0), 0.3, d, 0xA07C70FF)
        s.panel((x, 0.99, d / 2 + 0.005), 0.3, 0.22, 0xA07C70FF)
    for z in (-0.8, 0, 0.8):
        s.patch((0, 1.11, z), w, 0.3, 0x98685CFF)
    for x, z in ((-0.27, 0.15), (0.27, -0.12)):
        s.spot((x * w, 1.12, z * d), 0.46, p.ENAMEL, 10)
        s.spot((x * w, 1.125, z * d), 0.3, shade(p.ENAMEL, 0.8))


def desk(s: Sketch, w: float, d: float) -> None:
    for side in (-1, 1):
        s.box((side * (w / 2 - 0.8), 0, 0), (1.4, 0.9, d - 0.2), p.DARK_WOOD)
        drawers(s, (side * (w / 2 - 0.8), 0.05, d / 2 - 0.1), 1.3, 0.8, 1, 2, p.WOOD)
    s.pad((0, 0.86, 0), (w, 0.16, d), p.WOOD, 0.05)
    s.patch((0, 1.025, 0.15), w * 0.5, d * 0.62, 0x40584CFF)
    open_book(s, (0.1, 1.03, 0.2), -8)
    s.spun((w * 0.37, 1.02, -0.4), [(0.25, 0), (0.04, 0.08), (0.04, 0.2)], p.BRASS, 6)
    s.stack((w * 0.37, 1.2, -0.3), [(0.9, 0, 0.5), (0.7, 0.18, 0.26)], 0x58A878FF, 0.7)
    for n in range(3):
        with s.placed((-w * 0.36, 1.025 + n * 0.005, n * 0.3 - 0.3), y=n * 35 - 20):
            s.patch(ORIGIN, 0.55, 0.75, shade(p.PAPER, 0.85 + n * 0.08))


def reception(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.2, 0.95, d - 0.2), p.DARK_WOOD)
    for n in range(5):
        s.panel(((n - 2) * (w - 0.4) / 5, 0.48, d / 2 - 0.09), (w - 0.4) / 5 - 0.16, 0.66, p.WOOD)
    s.pad((0, 0.92, 0), (w, 0.16, d), (p.BRASS, 0xA09888FF), 0.05)
    open_book(s, (-0.3, 1.08, 0.05), 6)
    s.spun((w * 0.2, 1.08, 0.2), [(0.26, 0), (0.18, 0.17), (0, 0.26)], p.BRASS, 6, 0.4)
    s.stack((-w * 0.36, 1.08, 0), [(0.6, 0, 0.6), (0.4, 0.18, 0.35)], p.BRICK)
    s.box((-w * 0.36, 1.26, 0), (0.8, 0.1, 0.2), shade(p.BRICK, 0.7))


def bed(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 0.42, d), p.DARK_WOOD)
    arch = [(-w / 2, 0), (w / 2, 0), (w / 2, 1.1), (w / 4, 1.38), (-w / 4, 1.38), (-w / 2, 1.1)]
    s.slab(arch, -d / 2, 0.2 - d / 2, p.WOOD)
    s.pad((0, 0.4, 0), (w - 0.2, 0.36, d - 0.4), p.PAPER)
    s.pad((0, 0.3, d * 0.14), (w - 0.06, 0.56, d * 0.66), p.SLATE)
    s.box((0, 0.7, -d * 0.16), (w - 0.2, 0.2, 0.5), p.ENAMEL)
    columns = round(w)
    for column in range(columns):
        for row in range(3):
            if (column + row) % 2:
                x = (w - 0.3) * ((column + 0.5) / columns - 0.5)
                color = (p.OCHRE, p.PLUM, p.BRICK)[(column + row * 2) % 3]
                s.patch((x, 0.865, d * (row * 0.18 - 0.02)), (w - 0.3) / columns, d * 0.18, color)
    for side in (-1, 1):
        with s.placed((side * w * 0.22, 0.74, 0.9 - d / 2), y=side * 7):
            s.pad(ORIGIN, (w * 0.36, 0.28, 0.9), p.ENAMEL, 0.18)
    s.box((0, 0, d / 2 - 0.08), (w, 0.8, 0.16), p.WOOD)


def nightstand(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w - 0.2, 1.1, d), (p.DARK_WOOD, p.WOOD))
    drawers(s, (0, 0.1, d / 2), w - 0.3, 0.95, 1, 2, p.WOOD)
    s.spun((0, 1.1, -0.1), [(0.25, 0), (0.08, 0.6)], p.SLATE, 6)
    s.spun((0, 1.6, -0.1), [(0.55, 0), (0.3, 0.6)], (0xD8A868FF, p.LAMPLIGHT), 8, 0.8)


def floor_lamp(s: Sketch, w: float, d: float) -> None:
    s.spun(ORIGIN, [(min(w, d) * 0.42, 0), (0.08, 0.22), (0.06, 2.6)], p.BRASS, 6)
    s.spun((0, 2.4, 0), [(0.8, 0), (0.45, 0.9)], (0xD8A868FF, p.LAMPLIGHT), 8, 0.8)


def tv(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 0.9, d), (p.DARK_WOOD, p.WOOD))
    drawers(s, (0, 0.1, d / 2), w - 0.2, 0.72, 3, 1, p.WOOD)
    s.pad((0, 0.9, 0), (3.2, 2.1, d - 0.3), 0x46424AFF)
    front = d / 2 - 0.14
    for n, color in enumerate((p.ENAMEL, p.OCHRE, 0x58909CFF, p.MOSS, p.PLUM, p.BRICK, p.SLATE)):
        s.panel((n * 0.33 - 1.24, 1.92, front), 0.33, 1.5, color, 0.9)
    for y in (1.6, 2.2):
        s.dot((1.25, y, front), 0.15, p.STEEL, 6)
    for side in s.mirrored():
        s.pipe([(0, 3, 0), (0.7, 3.8 + side * 0.15, 0)], 0.04, p.STEEL, 3)
        s.box((w / 2 - 0.6, 0.9, 0), (0.8, 1.3, 0.8), p.DARK_WOOD)
        s.dot((w / 2 - 0.6, 1.4, 0.41), 0.28, p.HOLLOW, 6)


def fireplace(s: Sketch, w: float, d: float) -> None:
    s.box(ORIGIN, (w, 0.16, d), p.IRON)
    s.box((0, 0, -0.2), (w - 0.3, 2.3, d - 0.5), p.BRICK)
    s.box((0, 2.3, -0.15), (w, 0.22, d - 0.3), p.DARK_WOOD)
    front = d / 2 - 0.44
    s.shape([(-1.1, 0.16), (1.1, 0.16), (1.1, 1.4), (0.6, 1.8), (-0.6, 1.8), (-1.1, 1.4)], front, p.HOLLOW)
    for n, (x, height) in enumerate(((-0.5, 0.6), (0.45, 0.75), (0, 1.0))):
        color = (0xC85828FF, 0xE07830FF, 0xF0A848FF)[n]
        s.shape([(x - 0.35, 0.25), (x + 0.35, 0.25), (x, 0.25 + height)], front + 0.01 * (n + 1), color, 1)
    s.pipe([(-0.9, 0.3, front + 0.15), (0.9, 0.3, front + 0.15)], 0.16, p.DARK_WOOD)
    for x in (-1.3, 1.1, 1.45):
        s.spun((x, 2.52, 0), [(0.1, 0), (0.1, 0.5)], p.PAPER, 4)


def grandfather_clock(s: Sketch, w: float, d: float) -> None:
    case = [(w - 0.2, 0, d), (w - 0.2, 0.7, d), (w - 0.6, 0.8, d - 0.3), (w - 0.6, 2.6, d - 0.3)]
    s.stack(ORIGIN, case, p.DARK_WOOD)
    s.pad((0, 2.6, 0), (w - 0.2, 1.4, d - 0.1), p.WOOD, 0.2)
    s.panel((0, 1.65, d / 2 - 0.14), 0.6, 1.5, p.HOLLOW)
    s.panel((0, 1.9, d / 2 - 0.13), 0.06, 1.0, p.BRASS)
    s.dot((0, 1.3, d / 2 - 0.12), 0.22, p.BRASS, 6)
    s.dot((0, 3.2, d / 2 - 0.04), 0.5, p.PAPER, 10)
    s.panel((0, 3.36, d / 2 - 0.03), 0.07, 0.4, p.HOLLOW)
    s.panel((0.12, 3.2, d / 2 - 0.03), 0.3, 0.07, p.HOLLOW)


def _leaves(s: Sketch, y: float, reach: float, height: float) -> None:
    for n in s.around(7):
        far, top = reach * (1 - n % 2 * 0.3), y + height * (0.7 + n % 2 * 0.3)
        color = p.OCHRE if n == 3 else shade(p.LEAF, 0.9 + n % 3 * 0.1)
        left, right = (-0.24, top, far * 0.55), (0.24, top, far * 0.55)
        s.face([(0, y, 0), left, right], shade(color, 0.8))
        s.face([(0, y, 0), right, left], shade(color, 0.8))
        s.face([left, (0, top - 0.12, far * 1.15), right], color)


def plant(s: Sketch, w: float, d: float) -> None:
    radius = min(w, d) * 0.4
    pot = [(radius * 0.7, 0), (radius, 0.8), (radius * 0.85, 0.8)]
    s.spun(ORIGIN, pot, (p.RUST, shade(p.RUST, 1.1), p.HOLLOW))
    _leaves(s, 0.8, 0.76, 1.1)


def planter(s: Sketch, w: float, d: float) -> None:
    s.stack(
        ORIGIN,
        [(w - 0.2, 0, d - 0.2), (w, 0.6, d), (w - 0.4, 0.6, d - 0.4)],
        (0x8C887CFF, p.PAPER, 0x382C24FF),
    )
    for x, z, height in ((-0.35, -0.3, 0.78), (0.45, 0.35, 0.55)):
        with s.placed((x, 0, z), y=height * 90):
            _leaves(s, 0.6, height * 1.2, height)
