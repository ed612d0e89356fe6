"""The last two enemies, which have faces."""

from itertools import pairwise

from triptych.games.tenronis.view.ships import palettes
from triptych.games.tenronis.view.ships.model import Ship, Spinner
from triptych.games.tenronis.view.ships.palettes import PIT, STEEL
from triptych.games.tenronis.view.ships.parts import (
    armour,
    dashes,
    engine,
    eye,
    gun,
    hoop,
    lamp,
    strip,
    turret,
)
from triptych.games.tenronis.view.ships.solids import (
    Point,
    around,
    band,
    between,
    blade,
    both,
    decal,
    gem,
    oblong,
    polygon,
    slab,
    whole,
)
from triptych.gfx.mesh import Mesh, joined

_WRATH = 0xFF2A3CFF  # the god's eyes


def _fist() -> Mesh:
    p = palettes.TITAN
    claw = blade((0.65, -0.5), (1.15, -1.5), 0.55, 0.1, p.dark) + blade(
        (1.1, -1.05), (0.55, -2.1), 0.42, 0.25, p.trim
    )
    return joined(
        [
            slab(whole((0.75, -0.95), (1.1, -0.4), (0.9, 1.0), (0.5, 1.3)), -0.1, p.dark, 0.35),
            armour([(-0.75, 1.25), (0.75, 1.25), (1.05, -0.35), (-1.05, -0.35)], 3, 0.28, p.paint, 0.12),
            dashes((0, 1.1), (0, 0.15), 2, 0.42, p.glow, 0.16),
            eye(0, -0.5, 0.45, 0.28, p),
            claw.paired(),
            gun(0.2, 0, -1.65, -0.8, p, 0.22).paired(),
        ]
    )


def titan() -> Ship:
    """A giant's skull and shoulders, with a claw on each side."""
    p = palettes.TITAN
    side = both(
        slab([(0, -1.7), (1.9, -1.0), (3.0, 1.3), (0, 1.6)], -0.5, p.dark, 0.35),
        armour([(1.2, 0.1), (2.55, 0.2), (1.8, -1.2), (0.9, -1.6)], 3, -0.15, p.paint),
        gun(2.25, -0.3, -1.8, -0.4, p, 0.26),
        slab(band((3.5, 0.9), (6.0, 0.6), 0.8), -0.4, p.dark, 0.3),
        strip((4.3, 0.8), (5.6, 0.65), -0.08, p.glow, 0.14),
        slab([(1.5, 0.3), (3.3, -0.35), (4.55, 0.1), (4.6, 1.2), (3.7, 1.8), (1.7, 1.6)], 0, p.trim, 0.2),
        slab(
            [(1.7, 0.5), (3.3, -0.05), (4.35, 0.3), (4.4, 1.15), (3.65, 1.7), (1.85, 1.55)],
            0.2,
            p.paint,
            0.4,
            0.3,
        ),
        dashes((2.2, 1.0), (2.85, 0.95), 3, 0.6, PIT, 0.5),
        turret(3.5, 0.8, 0.6, 0.42, p.dark, p),
        blade((3.6, 1.3), (4.3, 2.5), 0.5, 0.05, p.trim),
        blade((4.1, 1.0), (5.3, 2.15), 0.5, 0, p.trim),
        _fist().turned(z=-8).moved(6.25, -0.3, 0),
        engine(2.5, 2.45, -0.35, 0.5, p),
        engine(6.42, 1.6, -0.2, 0.4, p),
        blade((0.6, 0.8), (1.55, 2.2), 0.6, 0.5, p.trim),
        slab([(0, -0.05), (1.2, 0.5), (0.8, 1.4), (0, 1.6)], 0.55, p.paint, 0.35, 0.18),
        gem([(0.2, -0.2), (0.75, -0.25), (0.95, 0.22)], 0.62, p.glow, 0.05, glow=1),
        slab([(0.15, -0.42), (1.15, -0.35), (0.95, -0.95), (0.3, -0.9)], 0.55, p.trim, 0.2),
        blade((0.85, -0.7), (0.6, -2.6), 0.48, 0.45, p.trim),
    )
    body = [
        slab(whole((0.6, -1.9), (1.25, -0.5), (1.3, 0.6), (0.8, 1.4)), 0, p.dark, 0.55, 0.15),
        decal(oblong(0, -0.1, 2.0, 0.8), 0.55, PIT),
        decal(oblong(0, -1.3, 1.0, 0.7), 0.55, p.glow, glow=1),
        dashes((-0.36, -1.3), (0.36, -1.3), 4, 0.6, PIT, 0.75),
        blade((0, -0.5), (0, 1.9), 0.36, 0.9, STEEL),
    ]
    flames = ((-6.42, 1.6, -0.2), (-2.5, 2.45, -0.35), (2.5, 2.45, -0.35), (6.42, 1.6, -0.2))
    return Ship(joined([side, *body]), p.glow, flames)


def _feather(root: Point, tip: Point, width: float, z: float) -> Mesh:
    """White steel on a gold edge, on a dark quill that parts it from the next."""
    p = palettes.DEUS
    return joined(
        [
            blade(root, between(root, tip, 0.95), width, z - 0.42, p.dark),
            blade(between(root, tip, 0.25), tip, width * 0.72, z - 0.2, p.trim, glow=0.4),
            blade(between(root, tip, 0.2), between(root, tip, 0.86), width * 0.6, z, p.paint, glow=0.15),
            blade(root, between(root, tip, 0.44), width * 0.42, z + 0.22, p.dark),
            lamp(*between(root, tip, 0.3), z + 0.36, p.hot, 0.09),
        ]
    )


def _wing() -> Mesh:
    p = palettes.DEUS
    feathers = (
        ((2.6, 0.9), (7.3, 2.5), 0.95),
        ((2.8, 0.75), (7.7, 1.15), 0.95),
        ((2.8, 0.6), (7.35, -0.25), 0.9),
        ((2.7, 0.5), (6.5, -1.45), 0.85),
        ((2.5, 0.4), (5.2, -2.1), 0.8),
        ((2.3, 0.2), (3.6, -2.2), 0.7),
    )
    parts = [_feather(root, tip, width, -0.07 * n) for n, (root, tip, width) in enumerate(feathers)]
    for (root, upper, _), (_, lower, _) in pairwise(feathers):
        tip = between(upper, lower, 0.5)
        parts.append(blade(between(root, tip, 0.58), between(root, tip, 1.0), 0.2, -0.3, _WRATH, glow=1))
    return joined(
        [
            *parts,
            blade((2.4, 0.8), (4.3, 2.4), 0.55, 0.2, p.trim),
            slab(band((0.8, 0.1), (2.8, 0.5), 0.6), -0.5, p.dark),
            slab(polygon(2.95, 0.45, 0.72, 8), 0.3, p.trim, 0.25, 0.16),
            eye(2.95, 0.45, 0.56, 0.33, p._replace(glow=_WRATH)),
        ]
    )


def deus() -> Ship:
    """The Machine God of the End: a weeping mask in turning halos, on wings of blades."""
    p = palettes.DEUS
    side = both(
        _wing(),
        slab([(0, -2.2), (0.65, -1.5), (1.05, -0.3), (0, -0.5)], 0.5, p.paint, 0.35, 0.2),
        blade((0.5, 0.5), (1.25, 1.75), 0.42, 0.5, p.trim),
        blade((0.25, 0.7), (0.6, 1.95), 0.36, 0.6, p.paint),
        slab([(0, 0.55), (1.15, 0.05), (0.85, 0.9), (0, 1.25)], 0.6, p.paint, 0.3, 0.14),
        strip((0.5, -0.6), (0.38, -1.45), 0.86, _WRATH, 0.08),
        blade((1.0, 0.2), (1.1, -1.9), 0.36, 0.45, p.dark),
    )
    body = [
        slab(whole((0, -2.4), (0.85, -1.5), (1.3, 0), (0.9, 1.1)), 0.1, p.trim, 0.4),
        decal(polygon(0, 0, 1.9, 16), -0.4, PIT),
        decal(whole((0, -0.62), (0.7, -0.45), (1.12, -0.1), (0.6, 0.4), (0, 0.6)), 0.62, PIT),
        eye(0, -0.08, 0.8, 0.46, p._replace(glow=_WRATH)),
        blade((0, 0.25), (0, -0.62), 0.16, 1.05, PIT),
        blade((0, 0.5), (0, 2.1), 0.42, 0.9, p.trim),
        lamp(0, 0.95, 1.08, p.hot, 0.16),
    ]
    rays = around(blade((1.95, 0), (2.45, 0), 0.26, 0.05, p.trim, glow=0.6), 12)
    halos = (
        Spinner(rays + hoop(2.08, 0.1, 24, p.glow, glow=1), (0, 0, 0), (0, 0, 0.03)),
        Spinner(hoop(1.82, 0.24, 12, p.trim, gap=0.2), (0, 0, 0.05), (0, 0, -0.06)),
        Spinner(hoop(1.5, 0.1, 16, _WRATH, gap=0.35, glow=1), (0, 0, 0.05), (0, 0, 0.1)),
    )
    return Ship(joined([side, *body]), p.glow, (), halos)
