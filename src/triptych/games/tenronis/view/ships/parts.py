"""Fittings that the whole fleet shares."""

import math
from itertools import pairwise

from triptych.games.tenronis.view.ships.palettes import PIT, STEEL, Palette
from triptych.games.tenronis.view.ships.solids import (
    Outline,
    Point,
    band,
    between,
    decal,
    gem,
    oblong,
    pod,
    polygon,
    rod,
    slab,
)
from triptych.gfx.color import Color, mix
from triptych.gfx.mesh import Mesh, joined


def armour(corners: Outline, count: int, z: float, color: Color, bevel: float = 0.09) -> Mesh:
    """A row of plates, from the edge between the first two corners to the edge between the last two."""
    a, b, c, d = corners
    plates = []
    for n in range(count):
        near, far = (n + 0.03) / count, (n + 0.97) / count
        outline = [between(a, d, near), between(b, c, near), between(b, c, far), between(a, d, far)]
        plates.append(slab(outline, z, mix(color, PIT, 0.16 * (n % 2)), 0.14, bevel))
    return joined(plates)


def frame(corners: Outline, count: int, z: float, color: Color) -> Mesh:
    """What lies under the armour. It is cut up as `armour` is, so that a burst throws no huge sheets."""
    a, b, c, d = corners
    ribs = [(between(a, d, n / count), between(b, c, n / count)) for n in range(count + 1)]
    return joined([slab([*near, *far[::-1]], z, color, 0.3, 0.02) for near, far in pairwise(ribs)])


def strip(start: Point, end: Point, z: float, color: Color, width: float = 0.1) -> Mesh:
    return decal(band(start, end, width), z, color, glow=1)


def dashes(start: Point, end: Point, count: int, z: float, color: Color, width: float = 0.11) -> Mesh:
    """Windows, or in a dark colour the slats of a vent."""
    stops = [between(start, end, n / (count * 2 - 1)) for n in range(count * 2)]
    return joined([strip(a, b, z, color, width) for a, b in zip(stops[::2], stops[1::2], strict=True)])


def lamp(x: float, y: float, z: float, color: Color, radius: float = 0.14) -> Mesh:
    return gem([(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)], z, color, radius, glow=1)


def eye(x: float, y: float, z: float, radius: float, palette: Palette) -> Mesh:
    socket = decal(polygon(x, y, radius * 1.3, 8), z, PIT)
    iris = gem(polygon(x, y, radius, 8), z + 0.03, palette.glow, radius * 0.3, glow=0.9)
    return (
        socket + iris + decal(polygon(x, y - radius * 0.15, radius * 0.48), z + radius * 0.4, palette.hot, 1)
    )


def gun(x: float, z: float, muzzle: float, breech: float, palette: Palette, bore: float = 0.18) -> Mesh:
    barrel = rod(x, z, muzzle + bore, breech, bore, STEEL)
    return barrel + rod(x, z, muzzle, muzzle + bore, bore * 1.25, palette.glow, glow=1)


def turret(x: float, y: float, z: float, size: float, color: Color, palette: Palette) -> Mesh:
    """Twin barrels, each with a shadow that parts it from the deck."""
    parts = [
        decal(polygon(x, y, size * 1.25), z, PIT),
        slab(polygon(x, y, size), z, color, size * 0.7, size * 0.3),
    ]
    for side in (x - size * 0.36, x + size * 0.36):
        muzzle = y - size * 2.7
        parts.append(decal(band((side, y), (side, muzzle + size * 0.4), size * 0.6), z + 0.01, PIT))
        parts.append(rod(side, z + size * 0.35, muzzle, y, size * 0.38, STEEL))
        parts.append(lamp(side, muzzle, z + size * 0.35, palette.glow, size * 0.22))
    slit = strip((x - size * 0.35, y), (x + size * 0.35, y), z + size * 0.7, palette.glow, size * 0.3)
    return joined([*parts, slit])


def engine(x: float, y: float, z: float, radius: float, palette: Palette) -> Mesh:
    """Its flame begins at x, y, z."""
    body = pod(
        x, z, [(radius, y - radius * 3.2), (radius * 0.95, y - radius * 0.45)], mix(STEEL, palette.dark, 0.6)
    )
    vent = strip((x, y - radius * 1.5), (x, y - radius * 1.25), z + radius * 0.7, palette.glow, radius * 0.9)
    throat = slab(
        oblong(x, y - radius * 0.3, radius * 1.3, radius * 0.6), z, palette.glow, radius * 0.4, 0.06
    )
    return joined([body, vent, throat.glowing()])


def hoop(radius: float, width: float, count: int, color: Color, gap: float = 0, glow: float = 0) -> Mesh:
    """About the origin, in `count` pieces. It is flat if it glows, since no light falls on it."""
    pieces = []
    for n in range(count):
        a, b = (n + gap / 2) * math.tau / count, (n + 1 - gap / 2) * math.tau / count
        corners = ((radius, a), (radius, b), (radius - width, b), (radius - width, a))
        outline = [(r * math.cos(angle), r * math.sin(angle)) for r, angle in corners]
        pieces.append(decal(outline, 0, color, glow) if glow else gem(outline, 0, color, width * 0.45))
    return joined(pieces)
