"""A bot may stand in for a person whose pad is missing. What it earns is not theirs."""

from msgspec.structs import replace

from triptych.core.game import Start
from triptych.core.replay import Replay
from triptych.games.tenronis.career.seats import AWAY, options_for, seats_of
from triptych.games.tenronis.rules.terms import SEAT

_STAND_IN_SHARE = 0.1  # of a run, from which a seat is the bot's


def stand_in(seat: int) -> str:
    """The assist that counts the ticks for which a bot played a person's seat. `seat` counts from 0."""
    return f"stand_in_{seat + 1}"


def as_played(replay: Replay) -> Start:
    """Its start, with each person marked away for whom a bot stood in beyond a short while."""
    start, seats = replay.start, seats_of(replay.start)
    taken = [replay.assists.get(stand_in(n), 0) > _STAND_IN_SHARE * replay.ticks for n in range(len(seats))]
    if not any(taken):
        return start
    played = [seat._replace(device=AWAY) if lost else seat for seat, lost in zip(seats, taken, strict=True)]
    others = [option for option in start.options if not option.startswith(SEAT)]
    return replace(start, options=(*options_for(played), *others))
