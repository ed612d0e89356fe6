"""A bot, as the shell and the lab see it."""

from collections.abc import Sequence

from triptych.core.rng import Rng
from triptych.games.tenronis.bots import cards
from triptych.games.tenronis.bots.fight import Fight
from triptych.games.tenronis.bots.profile import Profile, Roster, Taste
from triptych.games.tenronis.bots.sight import look
from triptych.games.tenronis.rules.run import TenronisRun, for_seat
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.rules.world import World

_MOST_SEATS = 4


class Player:
    def __init__(
        self,
        profile: Profile,
        taste: Taste,
        seed: int,
        seats: Sequence[int] | None = None,
        guest: bool = False,
        roster: Roster | None = None,
    ) -> None:
        """With a `roster` it can also judge the cards of a mod."""
        self._roster = roster
        self._profile = profile
        self._taste = taste
        self._seats, self._guest = seats, guest
        self._rngs = [Rng.stream(seed, for_seat(seat, "bot")) for seat in range(_MOST_SEATS)]
        self._fights: dict[int, Fight] = {}

    def act(self, run: TenronisRun | Match) -> tuple[str, ...]:
        seats = range(len(run.seats)) if self._seats is None else self._seats
        if run.waiting:
            world, profile = run.seats[0], self._profile
            if self._roster:
                profile = cards.with_strangers(profile, self._roster, world.content.buffs)
            return (cards.pick(look(world), profile, self._rngs[0]),)
        commands: tuple[str, ...] = ()
        for seat in seats:
            world = run.seats[seat]
            if world.state.phase == "fight" and (key := self._fight(seat, world).next_key()):
                commands += (for_seat(seat, key),)
        return commands

    def _fight(self, seat: int, world: World) -> Fight:
        if seat not in self._fights or not self._fights[seat].follows(world):
            self._fights[seat] = Fight(world, self._profile, self._taste, self._rngs[seat], self._guest)
        return self._fights[seat]
