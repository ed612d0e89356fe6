"""The small craft of the first stages."""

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
    around,
    band,
    blade,
    both,
    decal,
    gem,
    oblong,
    pod,
    polygon,
    rod,
    slab,
    whole,
)
from triptych.gfx.mesh import joined


def scout() -> Ship:
    """One eye between two ducted fans."""
    p = palettes.SCOUT
    duct = hoop(0.85, 0.24, 10, p.paint) + hoop(0.62, 0.07, 10, p.glow, gap=0.5, glow=1)
    side = both(
        duct.moved(1.8, 0.35, 0.1),
        slab(band((0.6, 0.1), (1.8, 0.35), 0.3), -0.3, p.dark),
        slab([(2.35, 0.95), (2.8, 0.65), (2.8, -0.1), (2.45, -0.55)], 0.2, p.trim, 0.14, 0.07),
        blade((0.6, -0.3), (1.15, -1.3), 0.42, 0, p.dark),
        blade((1.1, -0.9), (0.6, -1.85), 0.32, 0.1, p.trim),
        blade((0.3, 0.6), (0.95, 2.0), 0.2, 0.1, STEEL),
        lamp(0.93, 1.95, 0.15, p.glow),
        slab([(0.06, 0.55), (0.62, 0.3), (0.85, 0.6), (0.4, 1.05), (0.06, 1.05)], 0.45, p.trim, 0.16, 0.07),
    )
    body = [
        slab(polygon(0, 0, 1.12, 8), -0.15, p.dark, 0.25),
        slab(polygon(0, 0, 1.0, 8), 0.1, p.paint, 0.4, 0.24),
        eye(0, -0.12, 0.52, 0.46, p),
        gun(0, 0, -1.6, -0.8, p),
        engine(0, 1.55, 0, 0.3, p),
    ]
    fan = around(blade((0, 0), (0.58, 0), 0.26, 0, STEEL), 3) + gem(polygon(0, 0, 0.18), 0.1, p.trim, 0.12)
    fans = tuple(Spinner(fan, (1.8 * way, 0.35, 0.05), (0, 0, 0.9 * way)) for way in (-1, 1))
    return Ship(joined([side, *body]), p.glow, ((0, 1.55, 0),), fans)


def fighter() -> Ship:
    """A needle with its wings swept forward."""
    p = palettes.FIGHTER
    side = both(
        slab([(0.4, -0.1), (0.4, 1.3), (1.9, 1.45), (3.15, 0.1), (3.0, -0.55)], -0.2, p.dark),
        armour([(0.9, 0.05), (0.9, 1.2), (1.85, 1.3), (1.85, -0.12)], 1, 0, p.paint),
        slab([(1.9, -0.13), (1.9, 1.3), (2.3, 0.87), (2.3, -0.22)], 0, p.trim, 0.14, 0.07),
        slab([(2.35, -0.23), (2.35, 0.82), (3.0, 0.1), (2.95, -0.38)], 0, p.paint, 0.14, 0.08),
        strip((1.0, -0.1), (2.8, -0.43), 0.02, p.glow, 0.08),
        blade((3.2, 0.9), (2.95, -2.0), 0.5, 0.1, p.paint),
        blade((3.17, 0.35), (3.06, -0.9), 0.14, 0.3, p.hot, glow=1),
        dashes((1.35, 0.4), (1.35, 1.0), 3, 0.14, PIT, 0.45),
        gun(1.5, -0.15, -1.2, 0.2, p),
        engine(0.62, 1.85, 0.15, 0.34, p),
        pod(0.62, 0.15, [(0.24, -0.35), (0.4, 0.1), (0.38, 1.0)], p.trim),
        blade((0.8, 0.8), (1.55, 2.25), 0.48, 0.3, p.paint),
        blade((0.1, -0.8), (1.0, -1.5), 0.36, 0, p.trim),
    )
    body = [
        pod(0, 0.2, [(0.04, -2.45), (0.26, -1.55)], p.trim),
        pod(0, 0.2, [(0.27, -1.52), (0.5, -0.3), (0.46, 0.7), (0.18, 1.6)], p.paint, 0.9),
        blade((0, 0.35), (0, -1.5), 0.56, 0.62, PIT),
        blade((0, 0.15), (0, -1.3), 0.38, 0.74, p.glow, glow=0.7),
    ]
    return Ship(joined([side, *body]), p.glow, ((-0.62, 1.85, 0.15), (0.62, 1.85, 0.15)))


def bomber() -> Ship:
    """A fat flying wing, hung with bombs."""
    p = palettes.BOMBER
    bomb = joined(
        [
            pod(0, 0, [(0.2, -0.45), (0.27, -0.2), (0.2, 0.7)], p.trim),
            gem([(-0.24, -0.42), (0, -0.95), (0.24, -0.42)], 0.1, p.glow, 0.12, glow=0.85),
        ]
    )
    side = both(
        frame([(0.5, 1.3), (0.5, -1.4), (4.3, 0.55), (4.3, 1.35)], 4, -0.25, p.dark),
        armour([(1.0, -0.8), (1.0, 0.5), (4.1, 1.2), (4.1, 0.62)], 4, 0.05, p.paint),
        armour([(1.0, -1.3), (1.0, -0.88), (4.1, 0.56), (4.1, 0.28)], 2, 0.05, p.trim, 0.06),
        blade((4.2, -0.1), (4.45, 2.1), 0.5, 0.2, p.paint),
        lamp(4.25, 0.5, 0.4, p.glow),
        strip((3.1, 0.45), (3.1, 0.85), 0.2, p.glow, 0.12),
        strip((3.6, 0.62), (3.6, 0.95), 0.2, p.glow, 0.12),
        *(bomb.moved(x, y, -0.4) for x, y in ((1.65, -1.15), (2.5, -0.75), (3.35, -0.35))),
        engine(1.35, 1.95, 0.25, 0.42, p),
        engine(2.3, 1.8, 0.25, 0.36, p),
        pod(1.35, 0.25, [(0.34, -0.1), (0.5, 0.25), (0.5, 1.1)], p.paint),
        dashes((1.35, 0.38), (1.35, 0.98), 3, 0.6, PIT, 0.4),
        gun(0.3, 0, -2.35, -1.5, p),
        strip((0.12, -1.42), (0.52, -1.1), 0.8, p.glow, 0.2),
    )
    body = [
        pod(0, 0.05, [(0.45, -1.9), (0.95, -1.1), (1.0, 0.6), (0.45, 1.7)], p.paint),
        slab(whole((0.25, -1.72), (0.72, -1.1), (0.6, -0.7)), 0.5, p.dark, 0.28, 0.08),
        slab(oblong(0, 0.15, 0.95, 1.4), 0.7, p.trim, 0.12),
        eye(0, 0.15, 0.82, 0.27, p),
        blade((0, 0.8), (0, 2.1), 0.4, 0.55, p.dark),
    ]
    flames = ((-2.3, 1.8, 0.25), (-1.35, 1.95, 0.25), (1.35, 1.95, 0.25), (2.3, 1.8, 0.25))
    return Ship(joined([side, *body]), p.glow, flames)


def frigate() -> Ship:
    """Three hulls on an open frame, with a hammer head."""
    p = palettes.FRIGATE
    side = both(
        slab(band((0.5, 1.0), (3.8, 0.75), 0.42), -0.2, p.dark),
        slab(band((0.5, -0.3), (3.8, 0.1), 0.36), -0.2, p.dark),
        dashes((1.0, 0.96), (3.3, 0.79), 5, 0, p.glow, 0.09),
        slab(oblong(2.15, 0.35, 1.15, 1.2), 0, p.trim),
        turret(2.15, 0.3, 0.2, 0.42, p.paint, p),
        pod(3.9, 0, [(0.25, -1.55), (0.62, -0.7), (0.62, 1.1), (0.42, 1.5)], p.dark),
        armour([(3.4, 1.2), (4.4, 1.2), (4.4, -0.65), (3.4, -0.65)], 3, 0.38, p.paint, 0.14),
        slab([(3.42, -0.7), (4.38, -0.7), (4.08, -1.6), (3.72, -1.6)], 0.3, p.trim),
        dashes((3.9, -0.45), (3.9, 1.0), 3, 0.52, p.glow, 0.16),
        blade((4.3, 0.1), (5.0, 1.9), 0.55, 0, p.paint),
        gun(3.9, 0, -2.35, -1.4, p, 0.22),
        engine(3.9, 2.0, 0, 0.38, p),
        slab([(0.1, -2.05), (1.35, -1.8), (1.5, -1.3), (0.1, -1.1)], 0.3, p.paint, 0.25, 0.13),
        dashes((0.4, -1.62), (1.2, -1.54), 3, 0.55, p.hot),
        slab([(0.45, -0.5), (0.95, -0.2), (0.95, 1.3), (0.45, 1.6)], 0.2, p.paint, 0.25),
    )
    body = [
        pod(0, 0, [(0.5, -1.9), (0.5, -0.8), (0.8, -0.2), (0.7, 1.6)], p.dark),
        gun(0, 0.3, -2.5, -0.6, p, 0.28),
        slab(whole((0.25, -0.9), (0.52, -0.3), (0.52, 1.3)), 0.5, p.trim, 0.3, 0.13),
        decal(oblong(0, -0.2, 0.62, 0.34), 0.8, PIT),
        strip((-0.24, -0.2), (0.24, -0.2), 0.83, p.glow, 0.15),
        engine(0, 2.2, 0, 0.5, p),
    ]
    radar = rod(0, 0, -0.55, 0.55, 0.22, p.dark) + lamp(0, 0.55, 0.05, p.glow)
    flames = ((-3.9, 2.0, 0), (0, 2.2, 0), (3.9, 2.0, 0))
    return Ship(joined([side, *body]), p.glow, flames, (Spinner(radar, (0, 0.65, 0.95), (0, 0, 0.3)),))
