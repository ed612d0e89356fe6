"""The plush bear. It stands on the origin and faces +z; each limb is modelled about its joint."""

import math
from functools import cache

import numpy as np

from triptych.games.scavenger.view.models.solids import blob, block, drum
from triptych.gfx.mesh import Floats, Mesh, Vector, joined, rotation
from triptych.gfx.scene import instance

_FUR = 0xD2843EFF
_CREAM = 0xFBDDA8FF
_THREAD = 0x38201AFF
_PATCH = 0x3FB0A4FF
_SCARF = 0xD83C38FF
_SOUL = 0.14  # how much of its colour is its own light
_STEPS_A_SECOND = 2.2


@cache
def _head() -> Mesh:
    cross = block((0, 0, 0), (0.17, 0.035, 0.02), _CREAM, 0.8).turned(z=45).paired()
    button = joined(
        [drum((0, 0, -0.02), 0.38, 0.08, 0x2F78C8FF, 0.4), drum((0, 0, 0), 0.27, 0.06, 0x183866FF)]
    )
    seam = [
        block((0, 1.17 - drop, z), (0.15, 0.035, 0.035), _THREAD)
        for drop, z in ((0, 0.24), (0.08, 0.37), (0.18, 0.49))
    ]
    return joined(
        [
            blob((0, 0.58, 0), (1.56, 1.3, 1.3), _FUR, _SOUL, 10),
            blob((0.6, 1.12, -0.02), (0.62, 0.62, 0.36), _FUR, _SOUL).paired(),
            drum((0.61, 1.13, 0.13), 0.32, 0.06, _CREAM, _SOUL),
            drum((-0.61, 1.13, 0.13), 0.32, 0.06, _PATCH, _SOUL),
            blob((0, 0.36, 0.56), (0.7, 0.52, 0.5), _CREAM, 0.4),
            blob((0, 0.48, 0.8), (0.26, 0.17, 0.16), _THREAD, sides=6),
            block((0, 0.36, 0.8), (0.035, 0.16, 0.03), _THREAD),
            block((0.07, 0, 0), (0.16, 0.035, 0.03), _THREAD).turned(z=20).moved(0, 0.26, 0.79).paired(),
            blob((-0.33, 0.69, 0.57), (0.19, 0.23, 0.14), _THREAD),
            drum((-0.35, 0.75, 0.64), 0.07, 0.02, 0xFFFFFFFF, 1),
            (button + cross.moved(z=0.04)).turned(x=-10, y=22).moved(0.35, 0.71, 0.6),
            *seam,
        ]
    )


@cache
def _body() -> Mesh:
    stitch = block((0, 0.17, 0.03), (0.03, 0.11, 0.02), _THREAD)
    patch = joined(
        [block((0, 0, 0), (0.35, 0.35, 0.05), _PATCH, 0.4), *(stitch.turned(z=90 * n) for n in range(4))]
    )
    return joined(
        [
            blob((0, 0.88, 0), (1.22, 1.26, 1.04), _FUR, _SOUL, 10),
            blob((0, 0.8, 0.3), (0.8, 0.8, 0.56), _CREAM, _SOUL),
            patch.turned(z=14).turned(y=24).moved(0.24, 0.76, 0.54),
            blob((0, 1.33, 0.04), (1.12, 0.36, 1.04), _SCARF, _SOUL),
            block((0, -0.2, 0), (0.22, 0.44, 0.07), _SCARF, _SOUL)
            .turned(x=-14, z=-16)
            .moved(-0.24, 1.3, 0.52),
        ]
    )


@cache
def _arm() -> Mesh:
    return blob((0, -0.3, 0), (0.42, 0.84, 0.42), _FUR, _SOUL) + drum(
        (0, -0.5, 0.17), 0.2, 0.04, _CREAM, _SOUL
    )


@cache
def _leg() -> Mesh:
    foot = blob((0, -0.36, 0.1), (0.54, 0.38, 0.68), _FUR, _SOUL)
    return joined(
        [
            blob((0, -0.14, 0), (0.5, 0.7, 0.5), _FUR, _SOUL),
            foot,
            blob((0, -0.35, 0.37), (0.32, 0.26, 0.18), _CREAM, _SOUL, 6),
        ]
    )


def waddling(time: float, heading: float) -> list[tuple[Mesh, Floats]]:
    """On the spot, rocking from foot to foot. The head lags, as stuffing does."""
    phase = time * math.pi * _STEPS_A_SECOND
    swing = math.sin(phase)
    turn = rotation(-0.08, heading + 0.1 * swing) @ rotation(z=0.1 * swing)
    bounce = 0.07 * abs(swing)

    def part(joint: Vector, bend: Floats) -> Floats:
        x, y, z = (turn @ joint).tolist()
        return instance(turn @ bend, (x, y + bounce, z))

    arms = [
        part((0.5 * side, 1.2, 0.04), rotation(0.6 * swing * side - 0.3, 0, 0.7 * side)) for side in (-1, 1)
    ]
    legs = [part((0.3 * side, 0.52, 0), rotation(-0.55 * swing * side)) for side in (-1, 1)]
    return [
        (_body(), instance(turn, (0, bounce, 0))),
        (_head(), part((0, 1.36, 0), rotation(-0.22, 0, 0.09 * math.sin(phase - 1.4)))),
        (_arm(), np.concatenate(arms)),
        (_leg(), np.concatenate(legs)),
    ]
