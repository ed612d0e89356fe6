"""The state with its content, and the questions that every rule asks of them."""

from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from triptych.core.errors import BadInput
from triptych.core.game import Start
from triptych.core.rng import Rng
from triptych.games.clade.rules import events
from triptych.games.clade.rules.body import FORE, Body, Graft
from triptych.games.clade.rules.content import Content, in_place_order
from triptych.games.clade.rules.state import Species, State
from triptych.games.clade.rules.traits import Genetics

RUN, SKIRMISH, LESSON = MODES = ("run", "skirmish", "lesson")
EPITHETS = 24


class Niche(NamedTuple):
    """They are numbered by biome, from warm to cold, and then by diet."""

    biome: int
    diet: str


class World:
    def __init__(self, content: Content, start: Start, state: State) -> None:
        if start.mode not in MODES:
            raise BadInput(f"unknown mode {start.mode[:40]!r}; choose from {', '.join(MODES)}")
        self.content = content
        self.start = start
        self.state = state
        self.events: list[events.Event] = []
        self.genetics = Genetics(content)
        self.biomes = in_place_order(content.biomes)
        self.diets = in_place_order(content.diets)
        self.niches = [Niche(biome, diet) for biome in range(len(self.biomes)) for diet in self.diets]
        self._bodies: dict[object, Body] = {}

    def fork(self) -> "World":
        """A copy to try things on."""
        other = copy(self)
        other.state = state = copy(self.state)
        other.events = []
        state.species = [replace(each) for each in state.species]
        state.holders, state.sharers, state.stats = (
            list(state.holders),
            list(state.sharers),
            dict(state.stats),
        )
        state.rngs = {name: Rng(rng.state) for name, rng in state.rngs.items()}
        if bout := state.bout:
            state.bout = replace(bout, rng=Rng(bout.rng.state))
        return other

    def rng(self, name: str) -> Rng:
        if name not in self.state.rngs:
            self.state.rngs[name] = Rng.stream(self.start.seed, name)
        return self.state.rngs[name]

    def new_looks(self) -> int:
        """A species' seed. Its remainder picks the first word of its name, so none is used twice."""
        rng, taken = self.rng("looks"), [each.seed % EPITHETS for each in self.state.species[1 - EPITHETS :]]
        return rng.below(1 << 24) * EPITHETS + rng.pick([n for n in range(EPITHETS) if n not in taken])

    def count(self, stat: str, amount: int = 1) -> None:
        self.state.stats[stat] = self.state.stats.get(stat, 0) + amount

    def pay(self, amount: int, reason: events.Reason) -> None:
        """To the store or, if negative, from it."""
        before = self.state.store
        self.state.store = min(self.content.run.store, before + amount)
        if self.state.store != before:
            self.events.append(events.StoreChanged(self.state.store - before, reason))

    @property
    def era(self) -> int:
        return max(0, self.state.generation - 1) // self.content.run.generations + 1

    @property
    def generations_left(self) -> int:
        """In this era, after the present one."""
        return -self.state.generation % self.content.run.generations

    @property
    def event(self) -> str:
        return self.state.events[self.era - 1]

    @property
    def branches(self) -> list[Species]:
        """The living ones, oldest first."""
        return [each for each in self.state.species if each.ours and each.died is None]

    @property
    def rivals(self) -> list[Species]:
        return [each for each in self.state.species if not each.ours]

    @property
    def lead(self) -> Species:
        """The branch with most niches, and the oldest of those; once all are dead, the last to die."""
        if branches := self.branches:
            return max(branches, key=lambda branch: self.state.holders.count(branch.id))
        fallen = [each for each in self.state.species if each.ours]
        return max(fallen, key=lambda branch: (branch.died or 0, -branch.born))

    def lineage(self, species: Species) -> list[Species]:
        """From the first ancestor down to this one."""
        return (
            [species]
            if species.parent is None
            else [*self.lineage(self.state.species[species.parent]), species]
        )

    def holder(self, niche: int) -> Species | None:
        holder = self.state.holders[niche]
        return None if holder is None else self.state.species[holder]

    def held(self, species: Species) -> list[int]:
        return [niche for niche, holder in enumerate(self.state.holders) if holder == species.id]

    def breaths(self, biome: int) -> tuple[str, ...]:
        return self.content.biomes[self.biomes[biome]].breaths

    def fits(self, species: Species, niche: int) -> bool:
        biome, diet = self.niches[niche]
        return species.diet == diet and species.breath in self.breaths(biome)

    def near(self, species: Species, biome: int) -> bool:
        width = len(self.content.diets)
        return species.id in self.state.holders[max(0, biome - 1) * width : (biome + 2) * width]

    def can_reach(self, rival: Species, niche: int) -> bool:
        """For taking a niche, a rival that has none is near every biome."""
        homeless = rival.id not in self.state.holders
        return self.fits(rival, niche) and (homeless or self.near(rival, self.niches[niche].biome))

    def hunts(self, species: Species) -> bool:
        return self.content.diets[species.diet].hunts

    def tied_to(self, rival: Species) -> Species | None:
        return next((each for each in self.branches if each.tie and each.tie.rival == rival.id), None)

    @property
    def partners(self) -> list[Species]:
        ties = [branch.tie for branch in self.branches if branch.tie]
        return [self.state.species[tie.rival] for tie in ties if tie.kind != "parasitic"]

    def is_partner(self, rival: Species) -> bool:
        return any(each is rival for each in self.partners)

    def grafts(self, species: Species) -> list[Graft]:
        """Its signature, its tools, and a mutual partner's signature."""
        grafts = [(FORE, species.signature)] if species.signature else list(species.tools)
        if (
            (tie := species.tie)
            and tie.part is not None
            and (word := self.state.species[tie.rival].signature)
        ):
            grafts.append((tie.part, word))
        return grafts

    def body(self, species: Species, *gaining: str) -> Body:
        """As it is, or as it would be with more traits."""
        traits, grafts = (
            self.genetics.with_traits(species.traits, gaining) if gaining else species.traits,
            tuple(self.grafts(species)),
        )
        key = (traits, grafts, species.toughened)
        if key not in self._bodies:
            body = self.genetics.grown(traits).grafted(*grafts)
            self._bodies[key] = replace(
                body,
                parts=tuple(part.toughened(species.toughened.count(n)) for n, part in enumerate(body.parts)),
            )
        return self._bodies[key]
