"""The warships of the middle stages."""

from triptych.games.tenronis.view.ships import palettes
from triptych.games.tenronis.view.ships.model import Ship, Spinner
from triptych.games.tenronis.view.ships.palettes import PIT, STEEL
from triptych.games.tenronis.view.ships.parts import (
    armour,
    dashes,
    engine,
    eye,
    frame,
    gun,
    hoop,
    lamp,
    strip,
    turret,
)
from triptych.games.tenronis.view.ships.solids import (
    band,
    blade,
    both,
    decal,
    gem,
    pod,
    polygon,
    rod,
    slab,
    whole,
)
from triptych.gfx.mesh import Mesh, joined


def guard() -> Ship:
    """A horned helm between two kite shields."""
    p = palettes.GUARD
    kite = whole((0, -2.38), (1.0, -0.3), (1.05, 1.3), (0, 1.95))
    face = whole((0, -1.85), (0.72, -0.22), (0.76, 1.12), (0, 1.6))
    shield = joined(
        [
            slab(kite, 0, p.trim, 0.2, 0.14),
            gem(face, 0.2, p.paint, 0.4),
            blade((0, 1.15), (0, -1.3), 0.24, 0.6, p.glow, glow=1),
            blade((0, 0.42), (0.62, 0.55), 0.2, 0.6, p.glow, glow=1).paired(),
        ]
    )
    side = both(
        shield.turned(z=-9).moved(3.65, 0, 0.1),
        blade((4.2, 0.6), (5.5, 2.1), 0.6, -0.1, p.paint),
        blade((4.2, 0.1), (5.55, 0.7), 0.5, -0.2, p.trim),
        blade((4.0, -0.4), (5.15, -0.7), 0.4, -0.3, p.paint),
        slab([(0.6, -0.4), (3.2, 0.1), (3.2, 0.8), (0.6, 1.3)], -0.3, p.dark),
        armour([(1.0, 0.1), (1.0, 1.25), (2.75, 0.9), (2.75, 0.35)], 3, -0.1, p.paint),
        strip((1.1, -0.1), (2.7, 0.2), -0.08, p.glow, 0.09),
        blade((1.9, 0.3), (1.9, -2.4), 0.46, 0.1, p.trim),
        blade((1.9, -0.3), (1.9, -1.9), 0.12, 0.3, p.glow, glow=1),
        gem(polygon(1.9, 0.15, 0.36), 0.25, p.dark),
        engine(1.9, 1.7, -0.25, 0.32, p),
        blade((0.45, 0.5), (1.45, 1.45), 0.5, 0.5, p.trim),
        blade((1.3, 1.1), (1.0, 2.25), 0.32, 0.5, p.trim),
        slab([(0.07, -1.95), (0.8, -1.05), (0.98, -0.05), (0.07, -0.6)], 0.4, p.trim, 0.28, 0.16),
        dashes((0.3, -1.2), (0.62, -0.8), 2, 0.68, PIT, 0.3),
        slab([(0.0, -0.2), (0.98, 0.35), (0.7, 1.15), (0.0, 1.4)], 0.4, p.paint, 0.35, 0.2),
        strip((0, -0.38), (0.85, 0.14), 0.52, p.hot, 0.17),
    )
    body = [
        slab(whole((0, -2.1), (0.95, -1.1), (1.2, 0.3), (0.8, 1.3)), -0.1, p.dark, 0.5),
        strip((0, -0.35), (0, -1.6), 0.45, p.glow, 0.14),
        blade((0, -0.1), (0, 2.05), 0.42, 0.75, p.trim),
        lamp(0, 0.5, 0.9, p.glow, 0.2),
    ]
    return Ship(joined([side, *body]), p.glow, ((-1.9, 1.7, -0.25), (1.9, 1.7, -0.25)))


def battleship() -> Ship:
    """A stepped wedge that is all turrets."""
    p = palettes.BATTLESHIP
    side = both(
        frame([(0, 1.6), (0, -2.2), (6.1, 0.75), (5.7, 1.6)], 6, -0.45, p.dark),
        armour([(0.1, -2.33), (0.1, -1.75), (6.0, 1.05), (6.2, 0.6)], 5, -0.15, p.trim, 0.08),
        strip((0.9, -1.42), (5.4, 0.8), -0.1, p.glow, 0.09),
        armour([(1.0, -1.25), (1.0, 1.0), (5.5, 1.5), (5.5, 0.98)], 4, -0.15, p.paint),
        dashes((1.4, 1.22), (3.8, 1.45), 5, -0.13, p.glow),
        turret(1.85, 0.15, 0.05, 0.56, p.trim, p),
        turret(3.3, 0.55, 0.05, 0.48, p.trim, p),
        turret(4.6, 0.95, 0.05, 0.4, p.trim, p),
        lamp(5.75, 1.25, -0.1, p.glow),
        engine(1.5, 2.3, -0.4, 0.52, p),
        engine(3.2, 2.2, -0.4, 0.42, p),
        blade((0.7, 1.0), (0.9, 2.1), 0.2, 0.6, STEEL),
    )
    body = [
        slab(whole((0, -2.2), (0.85, -1.2), (1.1, 1.6)), -0.15, p.paint, 0.45, 0.18),
        turret(0, -0.85, 0.3, 0.6, p.trim, p),
        slab(whole((0.5, -0.1), (0.85, 0.3), (0.75, 1.4)), 0.3, p.dark, 0.3),
        slab(whole((0.7, 0.25), (1.2, 0.55), (1.05, 1.0)), 0.6, p.trim, 0.3, 0.12),
        strip((-0.85, 0.6), (0.85, 0.6), 0.9, PIT, 0.28),
        dashes((-0.75, 0.6), (0.75, 0.6), 5, 0.93, p.hot, 0.15),
    ]
    radar = rod(0, 0, -0.45, 0.45, 0.2, p.trim) + lamp(0, 0, 0.1, p.glow)
    flames = ((-3.2, 2.2, -0.4), (-1.5, 2.3, -0.4), (1.5, 2.3, -0.4), (3.2, 2.2, -0.4))
    return Ship(joined([side, *body]), p.glow, flames, (Spinner(radar, (0, 1.3, 1.0), (0, 0, -0.25)),))


def _flight_deck(x: float, nose: float, tail: float) -> Mesh:
    p = palettes.CARRIER
    hangar = tail - 0.95
    deck = whole((0.6, nose), (0.85, nose + 1.2), (0.85, tail))
    parts = [
        slab(deck, -0.25, p.paint, 0.3, 0.07),
        blade((0.85, nose + 1.9), (0.62, nose - 0.45), 0.4, 0.05, p.trim).paired(),
        decal(band((0, nose + 0.1), (0, hangar), 1.1), 0.05, 0x242030FF),
        strip((-0.5, nose + 0.1), (-0.5, hangar), 0.08, p.glow, 0.07).paired(),
        dashes((0, nose + 0.2), (0, hangar - 1.0), 3, 0.08, p.trim, 0.09),
        gem(
            [(0, hangar - 0.3), (0.38, hangar - 0.15), (0, hangar - 0.95), (-0.38, hangar - 0.15)],
            0.15,
            p.trim,
            0.15,
        ),
        strip((-0.55, hangar), (0.55, hangar), 0.1, p.hot, 0.16),
        slab(whole((0.7, hangar + 0.05), (1.05, hangar + 0.35), (0.7, tail + 0.1)), 0.05, p.paint, 0.4, 0.16),
        dashes((0, tail - 0.65), (0, tail - 0.2), 2, 0.45, PIT, 0.9),
    ]
    return joined(parts).moved(x)


def carrier() -> Ship:
    """A comb of four runways."""
    p = palettes.CARRIER
    side = both(
        frame([(0, 1.5), (0, -0.5), (6.3, 0.1), (6.3, 1.0)], 5, -0.6, p.dark),
        _flight_deck(2.5, -1.95, 1.7),
        _flight_deck(5.3, -1.6, 1.3),
        armour([(3.45, 1.2), (4.35, 1.15), (4.35, 0.0), (3.45, -0.05)], 2, -0.3, p.paint),
        lamp(3.9, 0.85, -0.15, p.glow),
        gun(3.9, -0.3, -0.95, 0, p),
        slab([(6.15, -0.7), (6.8, 0.0), (6.95, 1.7), (6.15, 0.9)], -0.2, p.dark),
        dashes((6.48, -0.15), (6.48, 0.85), 3, 0, p.glow),
        engine(2.5, 2.35, -0.25, 0.52, p),
        engine(5.3, 1.95, -0.25, 0.45, p),
        slab([(0.75, -0.9), (1.45, -0.4), (1.45, 1.2), (0.75, 1.6)], -0.2, p.paint, 0.35, 0.14),
        dashes((1.12, -0.3), (1.12, 1.1), 4, 0.15, p.hot),
        gun(1.0, -0.2, -1.6, -0.6, p),
    )
    body = [
        pod(0, 0, [(0.5, -1.45), (0.85, -0.8), (0.85, 1.3), (0.5, 1.8)], p.dark),
        gem(whole((0, -2.3), (0.65, -0.9), (0, -0.4)), 0.5, p.paint, 0.35),
        slab(whole((0, -1.1), (0.95, -0.4), (0.55, 0.3)), 0.6, p.trim, 0.25, 0.12),
        strip((0, -0.72), (0.6, -0.3), 0.85, PIT, 0.3).paired(),
        strip((0, -0.72), (0.55, -0.33), 0.88, p.glow, 0.14).paired(),
        lamp(0, 0.9, 0.8, p.glow, 0.25),
    ]
    radar = hoop(0.62, 0.2, 6, p.trim, gap=0.25)
    flames = ((-5.3, 1.95, -0.25), (-2.5, 2.35, -0.25), (2.5, 2.35, -0.25), (5.3, 1.95, -0.25))
    return Ship(joined([side, *body]), p.glow, flames, (Spinner(radar, (0, 0.9, 0.8), (0, 0, 0.12)),))


def dreadnought() -> Ship:
    """A spined crescent about one split cannon."""
    p = palettes.DREADNOUGHT
    side = both(
        frame([(0.6, 1.9), (0.6, -0.7), (3.9, -0.3), (4.3, 1.55)], 3, -0.4, p.dark),
        frame([(4.2, 1.55), (3.8, -0.3), (5.9, -1.0), (7.1, 0.1)], 2, -0.4, p.dark),
        armour([(1.3, 0.6), (1.3, 1.85), (4.2, 1.6), (3.95, 0.55)], 3, -0.1, p.paint, 0.14),
        armour([(4.0, 0.55), (4.25, 1.6), (7.0, 0.3), (6.1, -0.3)], 3, -0.1, p.paint, 0.14),
        dashes((2.35, 1.2), (3.0, 1.15), 3, 0.04, PIT, 0.55),
        dashes((4.4, 0.95), (6.2, 0.2), 4, 0.05, p.hot, 0.1),
        strip((1.4, 0.47), (3.95, 0.42), -0.08, p.glow),
        strip((3.95, 0.42), (6.0, -0.42), -0.08, p.glow),
        gem([(5.95, -0.5), (7.0, 0.7), (7.3, -0.8), (6.1, -2.3)], 0, p.paint, 0.5),
        blade((6.1, -0.3), (5.55, -2.0), 0.42, -0.1, p.trim),
        blade((6.8, 0.0), (6.3, -1.9), 0.16, 0.5, p.glow, glow=1),
        *(
            blade((x, y), (x + 1.0, y + 1.4), 0.55, -0.25, p.trim)
            for x, y in ((4.0, 1.1), (5.1, 0.7), (6.2, 0.2))
        ),
        turret(2.5, -0.2, 0.05, 0.55, p.trim, p),
        turret(4.4, -0.3, 0.05, 0.48, p.trim, p),
        slab([(0.3, -2.4), (0.85, -1.95), (1.45, -0.2), (0.3, -0.5)], 0, p.paint, 0.45, 0.17),
        strip((0.27, -2.3), (0.27, -0.5), 0.3, p.glow, 0.1),
        dashes((0.68, -1.7), (0.82, -0.7), 3, 0.45, PIT, 0.3),
        blade((0.7, 0.6), (1.5, 2.3), 0.7, 0.4, p.trim),
        engine(2.3, 2.4, -0.4, 0.45, p),
    )
    body = [
        slab(polygon(0, 0.5, 1.55), -0.1, p.dark, 0.6, 0.25),
        blade((0, 0), (0, -2.45), 0.22, 0.2, p.hot, glow=1),
        eye(0, 0.45, 0.5, 0.55, p),
        engine(0, 2.45, -0.3, 0.6, p),
    ]
    breech = Spinner(hoop(1.12, 0.34, 8, p.trim, gap=0.25), (0, 0.45, 0.56), (0, 0, 0.1))
    flames = ((-2.3, 2.4, -0.4), (0, 2.45, -0.3), (2.3, 2.4, -0.4))
    return Ship(joined([side, *body]), p.glow, flames, (breech,))
