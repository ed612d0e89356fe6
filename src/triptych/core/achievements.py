"""Achievements: what earns them, and their record in a progress document. See docs/adding-a-game.md."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field, to_builtins

from triptych.core import facts
from triptych.core.documents import convert
from triptych.core.errors import BadInput, within
from triptych.core.facts import Facts
from triptych.core.game import Document, Outcome, Record, Start

KEY = "achievements"
Positive = Annotated[int, Meta(ge=1)]


class Condition(Record, frozen=True, kw_only=True):
    """Bounds on the sum of the facts that each pattern matches."""

    at_least: dict[str, int] = {}
    at_most: dict[str, int] = {}

    def admits(self, run: Facts) -> bool:
        return all(facts.total(run, pattern) >= n for pattern, n in self.at_least.items()) and all(
            facts.total(run, pattern) <= n for pattern, n in self.at_most.items()
        )


class Achievement(Condition, frozen=True, kw_only=True):
    icon: str
    goal: Positive = 1
    best: str = ""  # in any one run
    total: str = ""  # over all runs
    distinct: str = ""  # different facts met, over all runs
    lasting: str = ""  # read from the progress. Beside a measure of runs, the greater counts
    each: Positive | None = None  # count the facts that reach this, instead of adding them up
    with_mods: bool = False  # `lasting` counts modded runs too, for what can be gained only once
    reward: str = ""

    def __post_init__(self) -> None:
        of_runs = [pattern for pattern in (self.best, self.total, self.distinct) if pattern]
        if len(of_runs) > 1 or not (of_runs or self.lasting):
            raise ValueError("give one of `best`, `total` and `distinct`, or `lasting`")

    def things(self, known: Facts, patterns: str) -> set[str]:
        return {key for key, value in facts.matching(known, patterns).items() if value >= (self.each or 1)}

    def amount(self, known: Facts, patterns: str) -> int:
        if self.each or self.distinct:
            return len(self.things(known, patterns))
        return max(0, facts.total(known, patterns))


class _File(Record, frozen=True, kw_only=True):
    every_run: Condition = field(default_factory=Condition)
    group: dict[str, Document] = {}


class Earnings(Struct, omit_defaults=True):
    """Under KEY in the progress, by id. Ids that this release does not know are kept."""

    earned: list[str] = []  # in the order of earning
    counts: dict[str, int] = {}
    met: dict[str, list[str]] = {}
    modded: dict[str, int] = {}  # by fact of the progress: the part that runs with mods brought


class Standing(NamedTuple):
    done: int  # at most the goal
    goal: int

    @property
    def earned(self) -> bool:
        return self.done >= self.goal


def read(progress: Document) -> Earnings:
    with within(f"`{KEY}`"):
        return convert(progress.get(KEY, {}), Earnings)


def _written(earnings: Earnings, over: Document) -> Document:
    part = over.get(KEY, {}) | to_builtins(earnings)
    return over | {KEY: part} if part else over


class Achievements:
    """Those of one game, from its content/achievements.toml. No method changes the document it is given."""

    def __init__(self, content: Document) -> None:
        file = convert(content, _File)
        self._every_run = file.every_run
        self.groups = {group: list(members) for group, members in file.group.items()}
        self.all: dict[str, Achievement] = {}
        for group, members in file.group.items():
            for id, member in members.items():
                with within(f"`group.{group}.{id}`"):
                    if id in self.all:
                        raise BadInput("another group has this id")
                    self.all[id] = convert(member, Achievement)

    def standings(self, progress: Document) -> dict[str, Standing]:
        earnings, lasting = read(progress), facts.of_progress(progress)
        plain = lasting | {fact: lasting.get(fact, 0) - n for fact, n in earnings.modded.items()}
        standings = {}
        for id, each in self.all.items():
            done = max(
                each.goal * (id in earnings.earned),
                earnings.counts.get(id, 0),
                len(earnings.met.get(id, ())),
                each.amount(lasting if each.with_mods else plain, each.lasting) if each.lasting else 0,
            )
            standings[id] = Standing(min(done, each.goal), each.goal)
        return standings

    def earned(self, progress: Document) -> list[str]:
        """Also those that the progress shows but has no record of yet."""
        return [id for id, standing in self.standings(progress).items() if standing.earned]

    def rewards(self, progress: Document) -> set[str]:
        return {self.all[id].reward for id in self.earned(progress)} - {""}

    def settled(self, progress: Document, before: Document) -> Document:
        """`progress`, with a record of all that it, or the document that it replaces, has earned."""
        progress = ({KEY: before[KEY]} if KEY in before else {}) | progress
        earnings = read(progress)
        ids = [*read(before).earned, *earnings.earned, *self.earned(before), *self.earned(progress)]
        earnings.earned = list(dict.fromkeys(ids))
        return _written(earnings, progress)

    def after_modded_run(self, progress: Document, before: Document) -> Document:
        """`progress`, with a note of what the run added to it, which `lasting` measures then leave out."""
        before = self.settled(before, before)
        earnings, was = read(before), facts.of_progress(before)
        patterns = " ".join(each.lasting for each in self.all.values())
        for fact, value in facts.matching(facts.of_progress(progress), patterns).items():
            if (gain := value - was.get(fact, 0)) > 0:
                earnings.modded[fact] = earnings.modded.get(fact, 0) + gain
        return self.settled(_written(earnings, progress), before)

    def redeemed(self, progress: Document, alone: Callable[[], Document]) -> Document:
        """A best or a discovery first made with mods counts once a plain run has matched it.

        `alone` gives the progress that this run would bring to a new profile.
        """
        earnings = read(progress)
        if not earnings.modded:
            return progress
        now, own = facts.of_progress(progress), facts.of_progress(alone())
        for fact, amount in earnings.modded.items():
            earnings.modded[fact] = max(0, min(amount, now.get(fact, 0) - own.get(fact, 0)))
        return _written(earnings, progress)

    def after_run(self, progress: Document, start: Start, outcome: Outcome) -> Document:
        """Counts a run in. The caller sees to it that this happens once, and never for a bot."""
        earnings, run = read(progress), facts.of_run(start, outcome)
        for id, each in self.all.items() if self._every_run.admits(run) else ():
            if id in earnings.earned or not each.admits(run):
                continue
            so_far = earnings.counts.get(id, 0)
            if count := max(each.amount(run, each.best), so_far + each.amount(run, each.total)):
                earnings.counts[id] = min(count, each.goal)
            if things := each.things(run, each.distinct):
                earnings.met[id] = sorted(things.union(earnings.met.get(id, ())))
        return self.settled(_written(earnings, progress), progress)
