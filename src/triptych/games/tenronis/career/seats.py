"""Who sits where in co-op and versus. A start carries it as options, which the rules ignore."""

from collections.abc import Iterable
from typing import NamedTuple

from triptych.core.game import Start
from triptych.games.tenronis.rules.terms import SEAT

BOT, KEYBOARD = "bot", "keyboard"
AWAY = "away"  # only in what a run is credited by: a bot stood in for this person
HALVES = ("left_keys", "right_keys")
LEVELS = ("novice", "regular", "expert")
USUAL_LEVEL = "regular"


class Seat(NamedTuple):
    device: str  # the keyboard, a half of it, pad1 to pad4, or bot
    name: str  # a player's, which may be empty, or the bot's level

    @property
    def is_bot(self) -> bool:
        return self.device == BOT

    @property
    def is_away(self) -> bool:
        return self.device == AWAY


def _seat_count(start: Start) -> int:
    mode = start.mode.lower()
    if mode == "versus":
        return 4 if "two_a_side" in (option.lower() for option in start.options) else 2
    return 2 if mode == "coop" else 1


def seated(options: Iterable[str]) -> list[Seat]:
    """A name runs to the end of its option, so it may hold colons."""
    given = [option.removeprefix(SEAT).partition(":") for option in options if option.startswith(SEAT)]
    return [Seat(device, name) for device, _, name in given]


def seats_of(start: Start) -> list[Seat]:
    """One for each seat of the mode. Unless the options say, the player has the first and bots the rest."""
    count, given = _seat_count(start), seated(start.options) or [Seat(KEYBOARD, "")]
    return [*given, *[Seat(BOT, USUAL_LEVEL)] * count][:count]


def options_for(seats: Iterable[Seat]) -> tuple[str, ...]:
    return tuple(f"{SEAT}{seat.device}:{seat.name}" for seat in seats)
