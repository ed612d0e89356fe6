"""A bot, tick by tick: it looks, thinks, steers and drops at a person's pace."""

from collections.abc import Generator, Iterator

from triptych.core.rng import Rng
from triptych.games.tenronis.bots import bitboard, cards, hands, skills
from triptych.games.tenronis.bots.judge import Judge
from triptych.games.tenronis.bots.placements import Placement, Placements
from triptych.games.tenronis.bots.planner import Plan, Planner
from triptych.games.tenronis.bots.profile import Profile, Taste
from triptych.games.tenronis.bots.sight import Sight, look
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.world import World

Keys = Iterator[str | None]  # one item a tick of the fight

_SECOND_LOOKS = 1
_MOST_KEYS = 8  # then the way is blocked


class Player:
    def __init__(self, profile: Profile, taste: Taste, seed: int) -> None:
        self.profile = profile
        self.taste = taste
        self.rng = Rng.stream(seed, "bot")
        self._fight: _Fight | None = None

    @property
    def intended(self) -> Plan | None:
        """Where the bot means the piece to go; a misdrop lands elsewhere."""
        return self._fight.plan if self._fight else None

    def act(self, run: TenronisRun) -> tuple[str, ...]:
        if run.state.phase != "fight":
            return (cards.pick(look(run.world), self.profile, self.rng),) if run.waiting else ()
        if self._fight is None or not self._fight.follows(run.world):
            self._fight = _Fight(run.world, self.profile, self.taste, self.rng)
        key = self._fight.next_key()
        return (key,) if key else ()


class _Fight:
    """An unbroken stretch of play. Beyond its looks, it reads only the time and that a piece has locked."""

    def __init__(self, world: World, profile: Profile, taste: Taste, rng: Rng) -> None:
        self.plan: Plan | None = None
        self._world = world
        self._profile = profile
        self._taste = taste
        self._rng = rng
        self._placements = Placements(world.geometry)
        self._planner = Planner(profile, taste, self._placements, rng)
        self._piece_ticks = round(TICK_RATE / profile.pieces_a_second)
        self._now = self._due = world.state.clock - 1
        self._pieces_locked = -1
        self._keys: Keys = iter(())

    def follows(self, world: World) -> bool:
        return world is self._world and world.state.clock == self._now + 1

    def next_key(self) -> str | None:
        state = self._world.state
        self._now = state.clock
        if state.pieces_locked != self._pieces_locked:
            self._pieces_locked = state.pieces_locked
            self._keys = self._play_piece()
        return next(self._keys, None)

    def _play_piece(self) -> Keys:
        # The beat is kept from piece to piece, so the time lost on one is made up on the next few.
        sway = self._piece_ticks // 5
        self._due = max(self._due, self._now - 2 * self._piece_ticks)
        self._due += self._piece_ticks + self._rng.between(-sway, sway)
        slips = self._rng.percent(self._profile.misdrop_percent)
        for _ in range(1 + _SECOND_LOOKS):
            seen, plan = yield from self._think()
            self.plan = plan
            goal = plan.drop.placement
            if slips:
                goal = hands.slipped(goal, plan.kind, self._placements, self._rng)
            sight = yield from self._steer(seen, plan, goal)
            if slips or _ghost_is_as_planned(goal, seen, sight):
                break
        yield "hard_drop"

    def _think(self) -> Generator[str | None, None, tuple[Sight, Plan]]:
        while True:
            sight = look(self._world)
            ready_at = self._now + self._profile.reaction
            judge = Judge(sight, self._profile, self._taste)
            skill = skills.worth_using(sight, judge, self._taste)
            if skill is None:
                break
            yield from self._wait_until(ready_at)
            yield skill
        yield None
        plan = yield from self._planner.plan(sight, judge)
        yield from self._wait_until(ready_at)
        return sight, plan

    def _steer(self, sight: Sight, plan: Plan, goal: Placement) -> Generator[str | None, None, Sight]:
        """Spreads the keys over the time until the drop is due, and returns the last look before it."""
        piece = sight.piece
        if plan.hold_slot is not None:
            piece = self._placements.spawns[plan.kind]
            yield from self._press(
                f"hold {plan.hold_slot + 1}", len(hands.keys_to(goal, piece, self._placements))
            )
        for _ in range(_MOST_KEYS):
            keys = hands.keys_to(goal, self._world.state.piece, self._placements)
            if not keys:
                break
            yield from self._press(keys[0], len(keys) - 1)
        yield from self._wait_until(self._due)
        return look(self._world)

    def _press(self, key: str, keys_after: int) -> Keys:
        gap = self._profile.key_gap
        unhurried = (self._due - self._now) // (keys_after + 2)
        until = self._now + min(max(gap, unhurried), 3 * gap)
        yield key
        yield from self._wait_until(until)

    def _wait_until(self, clock: int) -> Iterator[None]:
        for _ in range(clock - self._now):
            yield None


def _ghost_is_as_planned(goal: Placement, then: Sight, now: Sight) -> bool:
    """False if the way was blocked, or the enemy has changed the ground under the piece."""
    if (now.piece.rotation, now.piece.x) != (goal.rotation, goal.x):
        return False
    if now.stack == then.stack:
        return True
    before, after = bitboard.heights(then.stack), bitboard.heights(now.stack)
    return all(before[x] == after[x] for x, _, _ in goal.columns)
