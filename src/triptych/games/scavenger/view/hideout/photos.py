"""The small 3D pictures in the journal's Polaroids."""

import math
import random
from functools import cache

from triptych.games.scavenger.view.hideout.shapes import UPRIGHT, can, mat, panel
from triptych.games.scavenger.view.lens import LIGHTS
from triptych.games.scavenger.view.models.heroes import hero
from triptych.games.scavenger.view.models.solids import blob, block, drum
from triptych.gfx.color import mix
from triptych.gfx.mesh import Mesh, joined, rotation
from triptych.gfx.scene import Camera, Scene, instance

_DAY = LIGHTS._replace(key=(0.62, 0.5, 0.36), ambient=(0.5, 0.44, 0.46), lamp=(0, 0, 0))
_NIGHT = _DAY._replace(key=(0.3, 0.3, 0.5), ambient=(0.3, 0.28, 0.46))
_IN_PLACE = instance(UPRIGHT, (0, 0, 0))
_STOREY = 0.6


def _flats(storeys: int) -> Mesh:
    luck, height = random.Random(storeys), storeys * _STOREY + 0.8
    parts = [block((0, height / 2, 0), (3.4, height, 2.2), 0xD9B48CFF)]
    parts += [
        block((0, height, 0), (3.6, 0.16, 2.4), 0x9A5636FF),
        can((-0.9, height, 0), 0.7, 0.7, 0x7F8A90FF),
    ]
    parts += [block((0, 0.72, 1.3), (1.2, 0.1, 0.5), 0xC8483CFF), panel(0, 0.33, 0.7, 0.66, 0x30262AFF, 1.11)]
    parts.append(drum((0.7, height + 0.5, 0.8), 0.8, 0.1, 0xFFC83CFF, 0.9))
    for storey in range(storeys):
        y = 1.1 + storey * _STOREY
        parts.append(block((0, y - 0.24, 1.2), (3.2, 0.1, 0.25), 0xEFE0C4FF))
        for n, x in enumerate((-1.2, -0.4, 0.4, 1.2, -0.5, 0.5)):
            awake = luck.random() < 0.28
            window = panel(x, y + 0.04, 0.46, 0.34, 0xFFDC78FF if awake else 0x3A4458FF, 1.11, awake)
            parts.append(window if n < 4 else window.moved(z=0.6).turned(y=90))
    return joined(parts)


@cache
def _street(endless: bool) -> Mesh:
    parts = [_flats(18 if endless else 6), mat(0, 0, 40, 14, 0x77706EFF)]
    for x, height in ((-7.5, 3.0), (-5, 4.2), (-2.6, 2.4), (2.2, 3.4), (4.4, 2.2)):
        parts.append(block((x, height / 2, -4), (2, height, 1.6), mix(0x8E8490FF, 0xB09890FF, height / 5)))
    for x in (-2.6, 2.7):
        parts += [
            can((x, 0, 1.4), 0.14, 0.7, 0x5E4834FF, 4),
            blob((x, 1.1, 1.4), (1, 1.1, 1), 0x7C8F58FF, sides=5),
        ]
    if endless:
        clouds = ((-2.2, 6.6, 1.6), (-1.0, 7.2, 1.8), (2.2, 4.8, 1.6), (1.6, 8.6, 1.8), (3.2, 5.0, 1.0))
        parts += [blob(at, (2.4, 0.7, 1.2), 0xA79CD8FF, 0.6, sides=6) for at in clouds]
    return joined(parts)


def building_photo(endless: bool, time: float) -> Scene:
    sway = instance(rotation(y=0.07 * math.sin(time * 0.5)), (0, 0, 0))
    if endless:
        camera = Camera((6, 0.8, 11), (0, 4.6, 0), 9)
        return Scene(camera, _NIGHT, [(_street(True), sway)], clear=0x2C2654FF)
    return Scene(Camera((7, 3.2, 13), (0, 2.6, 0), 6.8), _DAY, [(_street(False), sway)], clear=0xF0B88AFF)


@cache
def _corner() -> Mesh:
    tiles = [
        panel(x * 0.6 + y % 2 * 0.3, y * 0.3 + 0.15, 0.57, 0.27, 0x4F8580FF if y == 3 else 0x8A8C80FF, -0.9)
        for x in range(-3, 3)
        for y in range(6)
    ]
    return joined([*tiles, mat(0, 0.6, 5, 3, 0x8F4D40FF)])


def portrait(character: str, time: float) -> Scene:
    toy = hero(character, 0, 0, -0.1, 0, 0, time)
    camera = Camera((0, 1.6, 4), (0, 0.68, 0), 1.8)
    return Scene(camera, _DAY, toy, ground=[(_corner(), _IN_PLACE)], shadows=toy, clear=0x4A4844FF)
