"""What hangs on a back wall. Each is drawn about x = 0, on a wall at z = 0."""

from collections.abc import Callable

from triptych.games.scavenger.view.models import palette as p
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch, shade


def _window(s: Sketch) -> None:
    s.panel((0, 2.9, 0.06), 1.9, 2.2, p.PAPER)
    s.panel((0, 2.9, 0.07), 1.66, 1.96, p.MOONLIGHT, 0.9)
    s.dot((0.42, 3.45, 0.08), 0.2, 0xE0E8E8FF, 8, 1)
    for x, w, h in ((-0.58, 0.5, 0.9), (-0.08, 0.5, 0.5), (0.5, 0.66, 0.7)):
        s.panel((x, 1.92 + h / 2, 0.08), w, h, 0x3C4C64FF, 0.9)
    s.panel((0, 2.9, 0.09), 0.09, 2, p.PAPER)
    s.panel((0, 3.0, 0.09), 1.7, 0.09, p.PAPER)
    s.box((0, 1.7, 0.12), (2.1, 0.12, 0.24), p.PAPER)
    for _ in s.mirrored():
        s.shape([(1.15, 4.1), (0.5, 4.1), (0.92, 2.6), (0.85, 1.85), (1.15, 1.85)], 0.14, p.BRICK)
    s.panel((0, 4.12, 0.15), 2.4, 0.1, p.DARK_WOOD)


def _picture(s: Sketch) -> None:
    with s.placed((0, 2.9, 0.06), z=6):
        s.panel(ORIGIN, 1.3, 1.5, p.BRASS)
        s.panel((0, 0, 0.01), 1.06, 1.26, shade(p.PAPER, 0.85))
        for x, height, color in ((-0.28, 0.75, p.SLATE), (0.28, 0.68, p.BRICK), (0, 0.38, p.OCHRE)):
            z = 0.03 if x == 0 else 0.02
            s.shape([(x - 0.22, -0.63), (x + 0.22, -0.63), (x, height - 0.55)], z, color)
            s.dot((x, height - 0.55, z + 0.005), 0.14, p.DARK_WOOD, 6)


def _landscape(s: Sketch) -> None:
    with s.placed((0, 2.9, 0.06), z=-4):
        s.panel(ORIGIN, 1.5, 1.2, p.WOOD)
        s.panel((0, 0, 0.01), 1.28, 0.98, p.MOONLIGHT)
        s.dot((0.34, 0.22, 0.02), 0.15, p.LAMPLIGHT, 6)
        s.shape([(-0.64, -0.49), (0.4, -0.49), (-0.25, 0.2), (-0.64, -0.2)], 0.03, p.SLATE)
        s.shape([(-0.4, -0.49), (0.64, -0.49), (0.64, -0.2), (0.3, -0.08)], 0.04, p.MOSS)


def _rainbow(s: Sketch) -> None:
    with s.placed((0, 2.8, 0.06), z=7):
        s.panel(ORIGIN, 1.4, 1.1, shade(p.PAPER, 1.1))
        for n, color in enumerate((p.BRICK, p.OCHRE, p.SLATE, shade(p.PAPER, 1.1))):
            r = 0.6 - n * 0.13
            arch = ((1, 0), (0.8, 0.75), (0.3, 1.2), (-0.3, 1.2), (-0.8, 0.75), (-1, 0))
            s.shape([(u * r, v * r - 0.35) for u, v in arch], 0.01 * (n + 1), color)


def _drawing(s: Sketch) -> None:
    with s.placed((0, 2.7, 0.06), z=-8):
        s.panel(ORIGIN, 1.2, 1.3, shade(p.PAPER, 1.1))
        for x, y, radius in ((0, -0.08, 0.36), (-0.28, 0.25, 0.15), (0.28, 0.25, 0.15)):
            s.dot((x, y, 0.01), radius, p.RUST, 7)
        for x, y in ((-0.13, 0), (0.13, 0), (0, -0.17)):
            s.panel((x, y, 0.02), 0.08, 0.09, p.HOLLOW)


def _notices(s: Sketch) -> None:
    s.panel((0, 2.8, 0.06), 1.5, 1.4, p.DARK_WOOD)
    s.panel((0, 2.8, 0.07), 1.34, 1.24, p.CARD)
    for n, (x, y) in enumerate(((-0.35, 3.05), (0.3, 2.95), (-0.15, 2.5))):
        with s.placed((x, y, 0.08 + n * 0.01), z=n * 13 - 10):
            s.panel(ORIGIN, 0.46, 0.56, (p.PAPER, p.ENAMEL, p.OCHRE)[n])


def _clock(s: Sketch) -> None:
    s.dot((0, 3.2, 0.06), 0.62, p.BRICK, 10)
    s.dot((0, 3.2, 0.07), 0.5, p.PAPER, 10)
    s.panel((0, 3.37, 0.08), 0.07, 0.4, p.HOLLOW)
    s.panel((0.12, 3.2, 0.08), 0.3, 0.07, p.HOLLOW)


def _sun(s: Sketch) -> None:
    """The building's emblem."""
    s.dot((0, 3, 0.07), 0.46, p.BRASS, 10, 0.6)
    for n in range(10):
        with s.placed((0, 3, 0), z=36 * n):
            s.shape([(-0.13, 0.55), (0.13, 0.55), (0, 0.98)], 0.06, p.BRASS, 0.6)


def _vent(s: Sketch) -> None:
    s.panel((0, 3.2, 0.06), 1.5, 1.1, p.IRON)
    for n in range(4):
        s.panel((0, 2.85 + n * 0.23, 0.07), 1.24, 0.12, p.HOLLOW)
    s.shape([(-0.5, 2.65), (-0.3, 1.7), (0, 2.3), (0.2, 2), (0.4, 2.65)], 0.05, p.RUST)


def _poster(s: Sketch) -> None:
    s.panel((0, 2.8, 0.06), 2.4, 2, p.IRON)
    s.panel((0, 2.8, 0.07), 2.2, 1.8, p.PAPER, 0.3)
    for y, rise, color in ((2.3, 0.9, p.BRICK), (3.3, -0.8, p.SLATE), (2.7, 0.1, p.MOSS)):
        s.shape([(-0.9, y), (0.9, y + rise), (0.9, y + rise + 0.12), (-0.9, y + 0.12)], 0.08 + y / 100, color)
        for x, height in ((-0.9, y), (0.9, y + rise)):
            s.dot((x, height + 0.06, 0.12), 0.13, p.HOLLOW, 4)


def _arrow(s: Sketch) -> None:
    s.panel((0, 3, 0.06), 1.7, 0.8, 0x2C6848FF, 0.8)
    s.panel((-0.2, 3, 0.07), 0.8, 0.18, 0xC8F0D0FF, 1)
    s.shape([(0.15, 2.72), (0.65, 3), (0.15, 3.28)], 0.07, 0xC8F0D0FF, 1)


# Each with the length of wall that it takes.
HANGINGS: dict[str, tuple[Callable[[Sketch], None], float]] = {
    "window": (_window, 2.5),
    "picture": (_picture, 1.6),
    "landscape": (_landscape, 1.6),
    "rainbow": (_rainbow, 1.6),
    "drawing": (_drawing, 1.5),
    "notices": (_notices, 1.6),
    "clock": (_clock, 1.4),
    "sun": (_sun, 2.0),
    "vent": (_vent, 1.6),
    "poster": (_poster, 2.6),
    "arrow": (_arrow, 1.8),
}
