"""The ships by name. Each is built when it is first needed."""

from collections.abc import Callable
from functools import cache

from triptych.games.tenronis.view.ships import colossi, heavy, light
from triptych.games.tenronis.view.ships.model import Ship

_BUILDERS: dict[str, Callable[[], Ship]] = {
    "scout": light.scout,
    "fighter": light.fighter,
    "bomber": light.bomber,
    "frigate": light.frigate,
    "guard": heavy.guard,
    "battleship": heavy.battleship,
    "carrier": heavy.carrier,
    "dreadnought": heavy.dreadnought,
    "titan": colossi.titan,
    "deus": colossi.deus,
}


@cache
def ship(name: str) -> Ship:
    """An unknown name, as from a mod, gives the scout."""
    return _BUILDERS[name]() if name in _BUILDERS else ship("scout")
