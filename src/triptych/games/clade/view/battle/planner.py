"""Editing a plan. It knows no screen, and leaves what is legal to the rules."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from triptych.games.clade.rules.battle.plans import Fault, costs, fault
from triptych.games.clade.rules.battle.position import ENEMY, NOTHING, PLAYER, Plan, Position, Step
from triptych.games.clade.rules.body import PARTS, PRIMARY

Refusal = Fault | Literal["no_target", "no_beat", "no_edit"]


class Draft(NamedTuple):
    """`target` is what a new strike is aimed at: NOTHING, until one is chosen."""

    steps: Plan = ()
    target: int = NOTHING

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(step.part for step in self.steps)

    def adding(self, part: int, beat: int = PARTS) -> "Draft":
        return self._replace(steps=(*self.steps[:beat], Step(part, self.target), *self.steps[beat:]))

    def without(self, beat: int) -> "Draft":
        return self._replace(steps=self.steps[:beat] + self.steps[beat + 1 :])

    def moving(self, beat: int, to: int) -> "Draft":
        rest = self.without(beat).steps
        return self._replace(steps=(*rest[:to], *self.steps[beat : beat + 1], *rest[to:]))

    def aiming(self, target: int, beat: int | None = None) -> "Draft":
        """One beat, or the whole plan."""
        steps = (Step(part, target if beat in (n, None) else aim) for n, (part, aim) in enumerate(self.steps))
        return Draft(tuple(steps), target if beat is None else self.target)


class Planner:
    """An edit answers why it was refused, or None."""

    def __init__(self, position: Position, target: int = NOTHING) -> None:
        self.position = position
        self.draft = Draft(target=target if target in self.targets else NOTHING)
        self._history: list[Draft] = []

    @property
    def targets(self) -> Sequence[int]:
        return range(PARTS) if self.position.rules.classic else self.position.unbroken(ENEMY)

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @property
    def unfilled(self) -> bool:
        """Under classic rules, where every part must act."""
        return self.position.rules.classic and len(self.draft.steps) < PARTS

    @property
    def plan(self) -> Plan:
        return self._playable(self.draft)

    @property
    def lacks_target(self) -> bool:
        return any(self.strikes(part) and aim == NOTHING for part, aim in self.draft.steps)

    def strikes(self, part: int) -> bool:
        return self.position.bodies[PLAYER].parts[part].action == "strike"

    def cost_of(self, part: int) -> int:
        """As the next action."""
        return costs(self.position.rules, self.position.bodies[PLAYER], [*self.draft.order, part])[-1]

    def objection(self, draft: Draft) -> Refusal | None:
        """To a plan in the making, which may yet lack parts or a target."""
        if self.position.rules.classic:
            return "each_once" if len(set(draft.order)) < len(draft.order) else None
        return fault(self.position, PLAYER, self._playable(draft))

    def objection_to_committing(self) -> Refusal | None:
        return "no_target" if self.lacks_target else fault(self.position, PLAYER, self.plan)

    def add(self, part: int, beat: int = PARTS) -> Refusal | None:
        return self._become(self.draft.adding(part, beat))

    def sending(self, part: int, target: int) -> Draft:
        """The plan with that part acting at that target. Under classic rules no other beat's aim changes."""
        draft = self.draft
        if not self.position.rules.classic:
            return draft.adding(part).aiming(target)
        draft = draft if part in draft.order else draft.adding(part)
        return draft.aiming(target, None if draft.target == NOTHING else draft.order.index(part))

    def send(self, part: int, target: int) -> Refusal | None:
        return self._become(self.sending(part, target)) if target in self.targets else "broken_target"

    def remove(self, beat: int) -> Refusal | None:
        return self._become(self.draft.without(beat)) if self._has(beat) else "no_beat"

    def move(self, beat: int, to: int) -> Refusal | None:
        return self._become(self.draft.moving(beat, max(0, to))) if self._has(beat) else "no_beat"

    def aim(self, target: int, beat: int | None = None) -> Refusal | None:
        """Only classic rules let a beat have a target of its own."""
        if target not in self.targets:
            return "broken_target"
        return self._become(self.draft.aiming(target, beat if self.position.rules.classic else None))

    def fill(self, order: Sequence[int] = ()) -> Refusal | None:
        """Adds every part that is missing, in that order as far as it goes."""
        draft = self.draft
        for part in (*order, *range(PARTS)):
            if part not in draft.order:
                draft = draft.adding(part)
        return self._become(draft)

    def take_up(self, draft: Draft) -> None:
        """One that was stored, and so may be anything. It is rebuilt edit by edit, as far as it is legal."""
        if draft.target in self.targets:
            self.draft = Draft(target=draft.target)
        for beat, (part, aim) in enumerate(draft.steps):
            if part not in range(PARTS) or self.add(part):
                return
            if self.position.rules.classic:
                self.aim(aim, beat)

    def undo(self) -> Refusal | None:
        if not self._history:
            return "no_edit"
        self.draft = self._history.pop()
        return None

    def _has(self, beat: int) -> bool:
        return 0 <= beat < len(self.draft.steps)

    def _become(self, draft: Draft) -> Refusal | None:
        refusal = self.objection(draft)
        if refusal is None and draft != self.draft:
            self._history.append(self.draft)
            self.draft = draft
        return refusal

    @staticmethod
    def _playable(draft: Draft) -> Plan:
        """The rules want a target even for a plan with no strike."""
        return tuple(Step(part, PRIMARY if aim == NOTHING else aim) for part, aim in draft.steps)
