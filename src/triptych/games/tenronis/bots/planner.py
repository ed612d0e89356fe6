"""Choosing a piece and a place for it."""

from collections.abc import Generator
from operator import attrgetter
from typing import NamedTuple

from triptych.core.rng import Rng
from triptych.games.tenronis.bots.judge import Drop, Judge
from triptych.games.tenronis.bots.placements import Repertoire
from triptych.games.tenronis.bots.profile import Profile, Taste
from triptych.games.tenronis.bots.sight import Sight

_SHORTLIST = 4
_by_worth = attrgetter("worth")


class Plan(NamedTuple):
    worth: int
    kind: str
    hold_slot: int | None
    drop: Drop


class Planner:
    def __init__(self, profile: Profile, taste: Taste, repertoire: Repertoire, rng: Rng) -> None:
        self._profile = profile
        self._taste = taste
        self._repertoire = repertoire
        self._rng = rng

    def plan(self, sight: Sight, judge: Judge) -> Generator[None, None, Plan]:
        """Yields between the parts of the search, so that no one tick pays for all of it."""
        profile = self._profile
        best_first = yield from self._first_moves(sight, judge)
        weighed = []
        for plan in best_first[: profile.lookahead or _SHORTLIST]:
            worth = plan.worth
            if profile.lookahead:
                yield
                # The stack is judged once, after the next piece.
                worth += self._best_sequel(sight, judge, plan) + plan.drop.gain - plan.drop.worth
            weighed.append(plan._replace(worth=worth + self._rng.below(profile.misjudgement + 1)))
        return max(weighed, key=_by_worth)

    def _first_moves(self, sight: Sight, judge: Judge) -> Generator[None, None, list[Plan]]:
        bonus = self._combo_bonus(sight.combo, sight.combo_ticks_left)
        rows_fallen = self._profile.piece_ticks // sight.gravity
        plans = []
        for kind, slot in self._pieces_on_offer(sight).items():
            yield
            placements = self._repertoire[kind]
            piece = sight.piece if slot is None else placements.spawn
            reachable = placements.within_reach(piece.moved(0, -rows_fallen - sight.void_rows), sight.stack)
            bother = 0 if slot is None else self._taste.hold
            drops = sorted(judge.drops(sight.stack, reachable, bonus), key=_by_worth, reverse=True)
            plans += [Plan(drop.worth - bother, kind, slot, drop) for drop in drops[:_SHORTLIST]]
        return sorted(plans, key=_by_worth, reverse=True)

    def _pieces_on_offer(self, sight: Sight) -> dict[str, int | None]:
        """Each kind that can be played now, with the hold slot that brings it."""
        offer: dict[str, int | None] = {sight.piece.kind: None}
        for slot, held in enumerate(sight.holds[: self._profile.hold_slots]):
            if slot not in sight.holds_used and (held or sight.previews):  # a scenario may have no queue
                offer.setdefault(held or sight.previews[0], slot)
        return offer

    def _best_sequel(self, sight: Sight, judge: Judge, plan: Plan) -> int:
        holds, coming = list(sight.holds[: self._profile.hold_slots]), sight.previews
        if plan.hold_slot is not None:
            coming = coming if holds[plan.hold_slot] else coming[1:]
            holds[plan.hold_slot] = sight.piece.kind
        kinds = dict.fromkeys(kind for kind in (*coming[:1], *holds) if kind)
        placements = [placement for kind in kinds for placement in self._repertoire[kind].distinct]
        ticks_left = sight.combo_ticks_left - self._profile.piece_ticks
        bonus = 0 if plan.drop.rows else self._combo_bonus(sight.combo, ticks_left)
        return max(judge.drops(plan.drop.stack, placements, bonus), key=_by_worth, default=plan.drop).worth

    def _combo_bonus(self, combo: int, ticks_left: int) -> int:
        """A clear is worth more when the combo has only a piece or two left to live."""
        at_stake = combo > 0 and 0 < ticks_left < 3 * self._profile.piece_ticks
        return self._profile.combo if at_stake else 0
