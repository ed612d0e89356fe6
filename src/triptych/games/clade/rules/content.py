"""The shape of the content files. A replay brings its own content, so every number has bounds.

The order of a table's keys never matters, since a tool may sort them.
"""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from msgspec import Meta

from triptych.core.bounds import Count, Name, Positive, Share
from triptych.core.game import Record
from triptych.games.clade.rules.body import (
    MOST_POWER,
    PARTS,
    Action,
    Body,
    Edges,
    Graft,
    Keyword,
    Link,
    PartNumber,
)

TICK_RATE = 10

Few = Annotated[int, Meta(ge=1, le=20)]
Gain = Annotated[int, Meta(ge=-8, le=8)]
Weight = Annotated[int, Meta(ge=0, le=100_000)]
Beats = Annotated[int, Meta(ge=1, le=PARTS)]
Names = Annotated[tuple[Name, ...], Meta(max_length=32)]
Needs = Annotated[tuple[Names, ...], Meta(max_length=8)]  # one trait of each inner list
Ability = Literal["war", "domestication", "infesting", "tools"]


class Foresight(Record, frozen=True, kw_only=True):
    momentum: int
    beats: Beats
    target: bool


class Gains(Record, frozen=True, kw_only=True):
    hit: Share
    block: Share
    breaking: Share


class Energy(Record, frozen=True, kw_only=True):
    income: Share
    cap: Share
    costs: Annotated[tuple[Share, ...], Meta(min_length=MOST_POWER, max_length=MOST_POWER)]
    primary: Share
    repeat: Share


class Worth(Record, frozen=True, kw_only=True):
    primary_hp: Weight
    hp: Weight
    energy: Weight
    life: Weight


class Ruleset(Record, frozen=True, kw_only=True, cache_hash=True):
    beats: Beats
    limits: Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=100)]
    foresight: Annotated[tuple[Foresight, ...], Meta(min_length=1, max_length=20)]
    gains: Gains
    uncovered_parts: Share  # each unbroken part beyond this many covers the primary
    worth: Worth
    energy: Energy | None = None
    life_per_hp: Share = 0

    def __post_init__(self) -> None:
        if self.classic and not (self.life_per_hp and self.beats == PARTS):
            raise ValueError("with no `energy`, each part acts once and there must be `life_per_hp`")

    @property
    def classic(self) -> bool:
        """Every part acts once, broken or not, and a side has life in place of energy."""
        return self.energy is None

    def limit(self, round: int) -> int:
        return self.limits[min(round, len(self.limits)) - 1]

    def sight(self, momentum: int) -> Foresight:
        return next((line for line in self.foresight if momentum >= line.momentum), self.foresight[-1])


class Temper(Record, frozen=True, kw_only=True):
    """How a side weighs and chooses its plans."""

    decided: Weight
    part: Weight
    power: Weight
    momentum: Weight
    samples: Annotated[int, Meta(ge=0, le=32)]  # with none, it plans against an idle opponent
    guessing: Positive
    noise: Positive
    mixed_plans: Annotated[int, Meta(ge=0, le=1000)]


class Change(Record, frozen=True, kw_only=True):
    hp: Gain = 0
    power: Gain = 0
    yields: Annotated[int, Meta(ge=0, le=3)] = 0
    action: Action | None = None
    link: Link | None = None
    keywords: tuple[Keyword, ...] = ()


class Trait(Record, frozen=True, kw_only=True):
    kind: Literal["breath", "diet", "adaptation", "ordinary"] = "ordinary"
    needs: Needs = ()
    grants: Names = ()
    excludes: Names = ()
    head: Change | None = None
    torso: Change | None = None
    fore: Change | None = None
    hind: Change | None = None
    tail: Change | None = None
    edges: Edges = ()
    courage: Share = 0

    @property
    def changes(self) -> dict[int, Change]:
        each = (self.head, self.torso, self.fore, self.hind, self.tail)
        return {part: change for part, change in enumerate(each) if change}


class Biome(Record, frozen=True, kw_only=True):
    place: Count
    breaths: Names
    keyword: Graft | None = None


class Diet(Record, frozen=True, kw_only=True):
    place: Count
    pays: Share
    hunts: bool = False


def in_place_order(table: Mapping[str, Biome | Diet]) -> list[str]:
    return sorted(table, key=lambda name: (table[name].place, name))


class Range(Record, frozen=True, kw_only=True):
    breath: Name
    biomes: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=16)]


class Opening(Record, frozen=True, kw_only=True):
    store: Share
    diet: Name
    biome: Name
    ranges: Annotated[tuple[Range, ...], Meta(max_length=8)]
    evolutions: Share
    threats: Count
    branching: Count
    ties: Count


class Limits(Record, frozen=True, kw_only=True):
    eras: Few
    generations: Few
    branches: Few
    niches: Few
    cards: Few
    deeper: Few
    store: Count
    courage: Share
    forage: Share
    courtship: Few
    evolutions: tuple[Share, ...]


class Prices(Record, frozen=True, kw_only=True):
    trait: Share
    adaptation: Share
    readaptation: Share
    branch: Share
    court: Share
    infest: Share
    posture: Share
    broken_part: Share
    hunt: Share
    mutual: Share
    parasitic: Share


class Group(Record, frozen=True, kw_only=True):
    edges: Edges
    copies: Annotated[tuple[PartNumber, ...], Meta(min_length=PARTS, max_length=PARTS)]
    yields: Annotated[tuple[Share, ...], Meta(min_length=PARTS, max_length=PARTS)]


class Cataclysm(Record, frozen=True, kw_only=True):
    fringe: Literal["neighbours", "colder", "diets"]
    adaptation: Name
    diets: Names = ()


class Goals(Record, frozen=True, kw_only=True):
    niches: Positive
    tools: Positive


class Score(Record, frozen=True, kw_only=True):
    generation: Count
    niche: Count
    battle: Count
    trait: Count
    survival: Count
    goal: Count


class Pace(Record, frozen=True, kw_only=True):
    choice: Share
    growth: Share
    beat: Share
    step: Share
    extinction: Share


class Lesson(Record, frozen=True, kw_only=True):
    player: Name
    enemy: Name
    momentum: Gain
    script: tuple[tuple[tuple[PartNumber, PartNumber], ...], ...]


class Content(Record, frozen=True, kw_only=True):
    rulesets: dict[Name, Ruleset]
    enemy: Temper
    ancestor: Body
    bodies: dict[Name, Body]
    traits: Annotated[dict[Name, Trait], Meta(max_length=1000)]
    biomes: Annotated[dict[Name, Biome], Meta(min_length=1, max_length=16)]
    diets: Annotated[dict[Name, Diet], Meta(min_length=1, max_length=8)]
    opening: Opening
    run: Limits
    prices: Prices
    abilities: dict[Ability, Needs]
    group: Group
    events: Annotated[dict[Name, Cataclysm], Meta(min_length=1, max_length=32)]
    goals: Goals
    score: Score
    pace: Pace
    lesson: Lesson

    def __post_init__(self) -> None:
        for ability in get_args(Ability):
            self.abilities.setdefault(ability, ())  # one that is left out needs nothing
        ranges, traits = self.opening.ranges, self.traits.values()
        named_traits = [
            *self.diets,
            *(breath for biome in self.biomes.values() for breath in biome.breaths),
            *(each.breath for each in ranges),
            *(event.adaptation for event in self.events.values()),
            *(name for trait in traits for name in (*trait.grants, *trait.excludes)),
            *(name for trait in traits for choice in trait.needs for name in choice),
        ]
        ranged = [biome for each in ranges for biome in each.biomes]
        for table, known, names in (
            ("traits", self.traits, named_traits),
            ("biomes", self.biomes, ranged),
            ("opening.ranges", ranged, [self.opening.biome]),
            ("diets", self.diets, [self.opening.diet]),
            ("bodies", self.bodies, [self.lesson.player, self.lesson.enemy]),
            ("rulesets", self.rulesets, ["revised"]),
        ):
            if missing := [name for name in names if name not in known]:
                raise ValueError(f"`{table}` has no {missing[0]!r}")
        if len(self.run.evolutions) != self.run.eras:
            raise ValueError("`run.evolutions` needs a number for each era")
        Body(parts=self.ancestor.parts, edges=self.group.edges)  # refuses a group that is not joined up
