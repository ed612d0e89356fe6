"""A bot, as the shell and the lab see it."""

from triptych.core.rng import Rng
from triptych.games.tenronis.bots import cards
from triptych.games.tenronis.bots.fight import Fight
from triptych.games.tenronis.bots.planner import Plan
from triptych.games.tenronis.bots.profile import Profile, Taste
from triptych.games.tenronis.bots.sight import look
from triptych.games.tenronis.rules.run import TenronisRun


class Player:
    def __init__(self, profile: Profile, taste: Taste, seed: int) -> None:
        self._profile = profile
        self._taste = taste
        self._rng = Rng.stream(seed, "bot")
        self._fight: Fight | None = None

    @property
    def intended(self) -> Plan | None:
        """Where the bot means the piece to go; a misdrop lands elsewhere."""
        return self._fight.plan if self._fight else None

    def act(self, run: TenronisRun) -> tuple[str, ...]:
        if run.state.phase != "fight":
            return (cards.pick(look(run.world), self._profile, self._rng),) if run.waiting else ()
        if self._fight is None or not self._fight.follows(run.world):
            self._fight = Fight(run.world, self._profile, self._taste, self._rng)
        key = self._fight.next_key()
        return (key,) if key else ()
