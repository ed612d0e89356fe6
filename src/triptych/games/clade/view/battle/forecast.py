"""What a plan will do, and how much of that is certain."""

from typing import NamedTuple

from triptych.games.clade.rules.battle.position import ENEMY, NOTHING, Plan, Position
from triptych.games.clade.rules.battle.rounds import Deed, Round, Sight, preview
from triptych.games.clade.rules.body import PARTS
from triptych.games.clade.rules.content import Ruleset
from triptych.games.clade.view.battle.risk import Worst, worst_case

Gift = tuple[int, int]  # a link, from the part that gives it to the part that takes it


class Forecast(NamedTuple):
    round: Round
    seen: int  # the beats in which the enemy's action is known
    sure: int  # the beats that nothing hidden can change
    certain: bool  # how the round ends, too
    worst: Worst | None = None
    revealed: range = range(0)  # of a round that has been played, the beats that were hidden

    @classmethod
    def of(cls, position: Position, plan: Plan, sight: Sight) -> "Forecast":
        beats, parts = position.rules.beats, position.bodies[ENEMY].parts
        played = preview(position, plan, sight)
        seen = beats if len(sight.steps) < sight.beats else sight.beats  # a plan has no gaps
        blind = (
            n for n, (p, aim) in enumerate(sight.steps) if aim == NOTHING and parts[p].action == "strike"
        )
        sure = next(blind, seen)
        killed = played.after.ending == "kill" and len(played.beats) <= sure
        certain = killed or sure >= beats
        worst = None if certain or position.rules.classic else worst_case(position, plan, sight)
        return cls(played, seen, sure, certain, worst)

    @classmethod
    def known(cls, played: Round) -> "Forecast":
        rules = played.before.rules
        shown = rules.sight(played.before.momentum).beats
        revealed = range(shown, rules.beats if len(played.plans[ENEMY]) >= shown else 0)
        return cls(played, rules.beats, rules.beats, True, revealed=revealed)

    @property
    def assured(self) -> Position:
        """As far as it is certain."""
        return self.round.after if self.certain else self.after(self.sure)

    @property
    def winner(self) -> int | None:
        """Of the battle, if this round is certain to end it."""
        return self.round.after.winner if self.certain else None

    def is_blind(self, side: int) -> bool:
        """Whether that side strikes at a target that is not known."""
        return any((deed := beat.deeds[side]) and deed.result == "unaimed" for beat in self.round.beats)

    def after(self, beats: int) -> Position:
        played = self.round.beats[:beats]
        return played[-1].after if played else self.round.paid

    def deed(self, side: int, beat: int) -> Deed | None:
        return self.round.beats[beat].deeds[side] if beat < len(self.round.beats) else None

    def lit(self, side: int, beats: int = PARTS) -> tuple[int, ...]:
        """The parts that give their links in the last of that many beats."""
        count = min(beats, len(self.round.beats))
        if count <= 0:
            parts = self.round.before.bodies[side].parts
            lit = tuple(n for n, part in enumerate(parts) if "alert" in part.keywords)
        else:
            lit = self.round.beats[count - 1].lit[side]
        hp = self.after(max(0, count - 1)).hp[side]
        return tuple(part for part in lit if hp[part])

    def gifts(self, side: int, beats: range) -> set[Gift]:
        """The links on that side's body that change a number in those beats."""
        used: set[Gift] = set()
        for beat in beats:
            if own := self.deed(side, beat):
                used |= {(giver, own.part) for giver in own.empowered_by}
            if other := self.deed(1 - side, beat):
                used |= {(giver, other.target) for giver in other.guarded_by}
        return used


def revealing(rules: Ruleset, beat: int) -> int | None:
    """The least momentum that shows the enemy's action in that beat."""
    return min((line.momentum for line in rules.foresight if line.beats > beat), default=None)
