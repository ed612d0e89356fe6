"""Events as motion, sound and a log. The state is drawn as it is; this remembers how it came to be."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from triptych.games.clade.rules import events, extinction
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.cards import GROW_SECONDS, Growing
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.obituary import Mourning
from triptych.games.clade.view.map.phrases import BONES, ink_of
from triptych.games.clade.view.map.pointers import origin_of
from triptych.gfx.color import Color
from triptych.gfx.effects import Effects
from triptych.gfx.motion import clamp

FILM_SECONDS = 3.2
_FILM_ENDS = 1.25
_ADMIRE_SECONDS = 1.1
_MOURN_SECONDS = 2.5  # for a watcher; a player turns the page
_MOTION_SECONDS = 0.8
_FLOURISH_SECONDS = 1.1
_LOG_LENGTH = 24
_CUES: dict[type, str] = {
    events.EraBegan: "era",
    events.Mutated: "mutate",
    events.Evolved: "coevolve",
    events.Born: "hatch",
    events.Died: "branch_dies",
    events.Settled: "settle",
    events.Vacated: "vacate",
    events.Overlapped: "vacate",
    events.OverlapEnded: "settle",
    events.ToolKept: "tool",
    events.ArrowFailed: "skipped",
    events.Drifted: "drift",
    events.StandOffBegan: "standoff",
}


class Passage(NamedTuple):
    """A species coming to a niche, or leaving it."""

    species: int
    began: float
    origin: int | None = None

    def share(self, time: float) -> float:
        return clamp((time - self.began) / _MOTION_SECONDS)


class Flourish(NamedTuple):
    niche: int
    icon: str
    ink: Color
    began: float

    def share(self, time: float) -> float:
        return clamp((time - self.began) / _FLOURISH_SECONDS)


class Acting:
    def __init__(self, desk: Desk, fx: Effects) -> None:
        self.flourishes: list[Flourish] = []
        self.growing: Growing | None = None
        self.mourning: list[Mourning] = []
        self.generation_began = self.standoff_began = -60.0
        self.actor: int | None = None  # the species that the latest news is about
        self.paid = (-60.0, 0)  # when the store last changed, and by how much
        self._desk = desk
        self._fx = fx
        self._arrivals: dict[int, Passage] = {}
        self._departures: dict[int, Passage] = {}
        self._struck: float | None = None
        self._log: list[
            tuple[World, Sequence[events.Event]]
        ] = []  # kept as events, to be told in any language

    @property
    def film(self) -> float | None:
        """How far the extinction's film has run. Past 1, the emptied map is left in view for a moment."""
        t = _FILM_ENDS if self._struck is None else (self._desk.time - self._struck) / FILM_SECONDS
        return t if t < _FILM_ENDS else None

    def arrival(self, niche: int) -> Passage | None:
        return self._under_way(self._arrivals.get(niche))

    def departure(self, niche: int) -> Passage | None:
        return self._under_way(self._departures.get(niche))

    def _under_way(self, passage: Passage | None) -> Passage | None:
        return passage if passage and passage.share(self._desk.time) < 1 else None

    def cut_short(self) -> bool:
        """Answers whether there was a growth, a film or a death's page to end."""
        if self.growing is not None or self.film is not None:
            self.growing = self._struck = None
        elif self.mourning:
            self.mourning.pop(0)
        else:
            return False
        self._desk.turn()
        return True

    def log(self) -> list[Line]:
        def told() -> list[Line]:
            return [line for world, happened in self._log for line in self._tell(world, happened)]

        return self._desk.known("log", told)

    def _tell(self, world: World, happened: Sequence[events.Event]) -> list[Line]:
        """An era's opening and an extinction are each told in a line, however many rivals they move."""
        say, kinds = self._desk.say, {type(event) for event in happened}
        if events.EraBegan in kinds:
            income = [event for event in happened if isinstance(event, events.StoreChanged)]
            return [Line(glyphs.DRIFT, look.SEPIA, say("told.era", n=world.era)), *say.told(world, income)]
        if events.Struck in kinds:
            return say.told(
                world, [event for event in happened if isinstance(event, events.Struck | events.Died)]
            )
        paid = sum(event.amount for event in happened if isinstance(event, events.StoreChanged))
        return say.told(world, happened) + say.debt(world.state.store - paid, world.state.store)

    def show(self, happened: Sequence[events.Event]) -> None:
        world, kinds = self._desk.world, {type(event) for event in happened}
        self.actor = next(
            (who for event in reversed(happened) if (who := _actor_of(event)) is not None), None
        )
        self._log = [*self._log, (world.fork(), happened)][-_LOG_LENGTH:]
        if world.state.phase == "over":
            self.mourning = []
        if events.Struck in kinds:
            self.growing, self._struck = None, self._desk.time
            self._desk.cabinet.cue(world.event if world.event in glyphs.EVENTS else "meteor")
            self._fx.after(FILM_SECONDS * 0.35, lambda: self._fx.shake(9))
            if events.Died in kinds:
                self._fx.after(FILM_SECONDS * 0.8, lambda: self._desk.cabinet.cue("branch_dies"))
            for event in happened:
                if isinstance(event, events.RunEnded):
                    self._fx.after(
                        FILM_SECONDS * _FILM_ENDS, partial(self._desk.cabinet.cue, self._cue(event))
                    )
            return
        self._struck = None
        if kinds & {events.ConflictEnded, events.Tied} or not self._desk.acts:
            self.growing = None
        for event in happened:
            self._move(event)
        cues = ["era"] if events.EraBegan in kinds else [self._cue(event) for event in happened]
        for cue in filter(None, dict.fromkeys(cues)):
            self._desk.cabinet.cue(cue)

    def _cue(self, event: events.Event) -> str:
        match event:
            case events.StoreChanged(amount) if amount > 0:
                return "income"
            case events.GenerationBegan():
                return "threat" if self._desk.world.state.threat else "card"
            case events.Tied(kind=kind):
                return "infest" if kind == "parasitic" else "court"
            case events.ConflictEnded(how=how) if how != "battle":
                return how
            case events.RunEnded(won):
                return "victory" if won else "fossil" if self._desk.world.branches else "extinct"
        return _CUES.get(type(event), "")

    def _move(self, event: events.Event) -> None:
        world, now = self._desk.world, self._desk.time

        def mark(species: int, icon: str) -> None:
            each = world.state.species[species]
            self.flourishes += [Flourish(niche, icon, ink_of(world, each), now) for niche in world.held(each)]

        match event:
            case events.GenerationBegan():
                self.generation_began = now
            case events.StandOffBegan():
                self.standoff_began = now
            case events.StoreChanged(amount):
                self.paid = (now, amount + self.paid[1] * (self.paid[0] == now))
            case events.Mutated(species, traits):
                self.growing = Growing(species, traits, now)
            case events.Born(species):
                self.growing = Growing(species, (), now)
            case events.Died(species) if world.branches:
                self.mourning.append(Mourning(species, now))
            case events.Settled(species, niche):
                self._arrivals[niche] = Passage(species, now, origin_of(world, species, niche))
            case events.Vacated(species, niche):
                self._departures[niche] = Passage(species, now)
                if world.state.species[species].died is not None:
                    self.flourishes.append(Flourish(niche, BONES, look.RIVAL, now))
            case events.Evolved(species):
                mark(species, glyphs.MUTATION)
            case events.Tied(branch, rival, kind):
                mark(branch, glyphs.RELATIONS[kind])
                mark(rival, glyphs.RELATIONS[kind])
            case events.ToolKept(branch):
                mark(branch, glyphs.TOOL)
            case events.Overlapped(_, niche):
                self.flourishes.append(Flourish(niche, "overlap", look.RIVAL, now))
            case events.OverlapEnded(_, niche):
                self.flourishes.append(Flourish(niche, "flag", look.PLAYER, now))
            case events.ConflictEnded(conflict, _, won):
                icon, ink = (glyphs.STANDOFF["posture"], look.PLAYER) if won else ("flee", look.RIVAL)
                self.flourishes.append(Flourish(conflict.niche, icon, ink, now))
            case events.ArrowFailed(arrow):
                self.flourishes.append(Flourish(arrow.niche, glyphs.COVER, look.SEPIA, now))

    def update(self) -> None:
        now = self._desk.time
        self.flourishes = [each for each in self.flourishes if each.share(now) < 1]
        if self.mourning and not self._desk.acts and now - self.mourning[0].began > _MOURN_SECONDS:
            self.mourning.pop(0)
            self._desk.turn()
        if self.growing and now - self.growing.began > GROW_SECONDS + _ADMIRE_SECONDS:
            self.growing, self.standoff_began = None, now
            self._desk.turn()


def _actor_of(event: events.Event) -> int | None:
    match event:
        case (
            events.Settled(species)
            | events.Evolved(species)
            | events.Overlapped(species)
            | events.Tied(_, species)
        ):
            return species
        case events.ArrowFailed(arrow):
            return arrow.rival
        case events.ConflictEnded(conflict, _, won):
            return conflict.branch if won else conflict.rival
    return None


def score_of(world: World, piece: str) -> tuple[str, float]:
    """The piece of music, and its danger: that rises through an era, and further while nothing would last."""
    if world.state.phase == "aftermath" or not world.branches:
        return "extinction", 1
    nearness = 1 - world.generations_left / world.content.run.generations
    danger = nearness * (0.5 if extinction.lasting(world) else 1)
    return piece, max(danger, 0.6 * (world.state.phase == "standoff"))
