from functools import cache

from triptych.games.tenronis.view.ships.model import Ship
from triptych.gfx.mesh import ball, lathe, plate


@cache
def ship(name: str) -> Ship:
    wing = plate([(0.4, -1), (4, 0.2), (4.4, 1.6), (0.4, 1)], 0.3, 0x8892A8FF, 0.8).paired()
    body = lathe([(0.1, -2.2), (0.8, -0.5), (0.9, 1), (0.5, 1.8)], 0xC04040FF, 6)
    return Ship(wing + body + ball(0.4, 0xFFAA33FF).glowing().moved(z=0.7), 0xFFAA33FF, ((0, 1.8, 0),))
