"""The one place that names the games."""

from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core.errors import choose
from triptych.games.clade.game import Clade
from triptych.games.scavenger.game import Scavenger
from triptych.games.tenronis.game import Tenronis

if TYPE_CHECKING:
    from triptych.shell.contract import Listing, Playable

GAMES: dict[str, "Playable"] = {game.id: game for game in (Tenronis(), Scavenger(), Clade())}


def game_named(name: str) -> "Playable":
    return GAMES[choose("game", name, GAMES)]


def listings() -> list["Listing"]:
    """For the launcher. Only this loads anything that draws."""
    from triptych.games.clade.view.poster import CladePoster
    from triptych.games.scavenger.view.poster import ScavengerPoster
    from triptych.games.tenronis.view.poster import TenronisPoster
    from triptych.shell.contract import Listing, Poster

    posters: dict[str, Poster] = {
        "tenronis": TenronisPoster(),
        "scavenger": ScavengerPoster(),
        "clade": CladePoster(),
    }
    return [Listing(id, Path(__file__).parent / id, poster, GAMES[id]) for id, poster in posters.items()]
