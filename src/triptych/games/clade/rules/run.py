"""A run: its commands, and the pauses in which each step is shown."""

import re
import unicodedata

import msgspec

from triptych.core.digest import digest_of
from triptych.core.errors import BadInput
from triptych.core.game import Outcome, Start
from triptych.games.clade.rules import calendar, events, goals, single, soundness
from triptych.games.clade.rules.battle.plans import fault
from triptych.games.clade.rules.battle.position import PLAYER, Plan, Step
from triptych.games.clade.rules.choices import VERBS, choices, go_ahead, make
from triptych.games.clade.rules.content import TICK_RATE, Content
from triptych.games.clade.rules.state import State
from triptych.games.clade.rules.world import RUN, World

LONGEST_NAME = 20
_PLAN = re.compile(r"plan((?: [0-4]>[0-4]){0,5})")
_NAME = re.compile(r"name ([0-9]{1,3})(?: (.*))?", re.DOTALL)


def plan_command(plan: Plan) -> str:
    return " ".join(["plan", *(f"{part}>{target}" for part, target in plan)])


def name_command(species: int, name: str) -> str:
    """An empty name brings the generated one back."""
    return f"name {species} {name}".strip()


class CladeRun:
    def __init__(self, world: World) -> None:
        self.world = world
        self.state = world.state

    @classmethod
    def begin(cls, content: Content, start: Start) -> "CladeRun":
        world = World(content, start, State())
        if start.mode == RUN:
            calendar.populate(world)
            calendar.step(world)
        else:
            single.set_up(world)
        world.events.clear()
        return cls(world)

    @classmethod
    def restore(cls, content: Content, start: Start, snapshot: bytes) -> "CladeRun":
        return cls(soundness.restored(content, start, snapshot))

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def waiting(self) -> bool:
        return not self.state.pause and self.state.phase not in ("passing", "over")

    def apply(self, command: str) -> list[events.Event]:
        """A command that does not suit the moment is refused; one that does not exist is an error."""
        world = self.world
        if plan := _PLAN.fullmatch(command):
            self._play(tuple(Step(int(step[0]), int(step[2])) for step in plan[1].split()))
        elif name := _NAME.fullmatch(command):
            self._rename(int(name[1]), name[2] or "")
        elif command.partition(" ")[0] not in VERBS:
            raise BadInput(f"unknown command {command[:40]!r}")
        elif choice := choices(world).get(command):
            make(world, choice)
            self._pause()
        else:
            world.events.append(events.Refused(command))
        return self._end_step()

    def advance(self) -> list[events.Event]:
        state = self.state
        state.tick += 1
        state.pause = max(0, state.pause - 1)
        if state.phase == "passing" and not state.pause:
            go_ahead(self.world)
            self._pause()
        return self._end_step()

    def _play(self, plan: Plan) -> None:
        state = self.state
        if state.phase != "battle" or not state.bout or fault(state.bout.position, PLAYER, plan):
            self.world.events.append(events.Refused(plan_command(plan)))
            return
        played, pace = state.bout.play(plan), self.world.content.pace
        self.world.count("rounds")
        self.world.events.append(events.RoundPlayed(played))
        state.pause = pace.beat * (len(played.beats) + 1) + pace.choice
        if played.after.winner is not None:
            state.phase = "verdict"

    def _rename(self, number: int, name: str) -> None:
        species = self.state.species[number : number + 1]
        plain = not any(unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") for char in name)
        if species and species[0].ours and plain and len(name) <= LONGEST_NAME:
            species[0].name = name.strip()
            self.world.events.append(events.Renamed(number))
        else:
            self.world.events.append(events.Refused("name"))

    def _pause(self) -> None:
        pace, kinds = self.world.content.pace, {type(event) for event in self.world.events}
        if events.Struck in kinds:
            self.state.pause = pace.extinction
        elif kinds & {events.Mutated, events.Born}:
            self.state.pause = pace.growth
        else:
            self.state.pause = pace.step if kinds and self.state.phase == "passing" else pace.choice

    def _end_step(self) -> list[events.Event]:
        taken, self.world.events = self.world.events, []
        return taken

    @property
    def progress(self) -> int:
        return self.world.era if self.world.start.mode == RUN else 1

    def outcome(self) -> Outcome:
        state, world = self.state, self.world
        seconds, stats = state.tick / TICK_RATE, dict(state.stats)
        if world.start.mode != RUN:
            assert state.bout
            position = state.bout.position
            won = position.winner == PLAYER
            score = won * world.content.score.battle * len(position.unbroken(PLAYER))
            return Outcome(won=won, seconds=seconds, progress=self.progress, score=score, stats=stats)
        stats |= {"generations": state.generation, "fossil": int(goals.survived(world) and not state.goals)}
        stats["extinct"] = int(not world.branches)
        stats |= {f"goal.{goal}": 1 for goal in state.goals} | _sightings(world)
        return Outcome(
            won=bool(state.goals),
            seconds=seconds,
            progress=self.progress,
            score=goals.score(world),
            stats=stats,
        )

    def digest(self) -> str:
        state = self.state
        species = [
            (
                each.traits,
                each.name,
                each.parent,
                each.died,
                each.cause,
                each.tools,
                each.next_trait,
                each.toughened,
            )
            for each in state.species
        ]
        ties = [(each.id, tie.rival, tie.kind, tie.part) for each in state.species if (tie := each.tie)]
        arrows = [(each.rival, each.niche) for each in (state.threat, state.drift) if each]
        battle = None
        if bout := state.bout:
            at = bout.position
            battle = (
                at.hp,
                at.energy,
                at.life,
                at.momentum,
                at.round,
                at.winner,
                bout.enemy_plan,
                bout.rng.state,
            )
        return digest_of(
            (state.tick, state.phase, state.generation, state.store, state.core, state.cards, state.goals),
            (state.holders, state.sharers, species, ties, arrows, battle),
            {name: rng.state for name, rng in state.rngs.items()},
        )

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)


def _sightings(world: World) -> dict[str, int]:
    """For the field guide. `trait.` counts the branches that had it; `lead.` keys rebuild the lead branch."""
    species, lead = world.state.species, world.lead
    ours = [each for each in species if each.ours]
    found = {f"seen.{name}": 1 for each in species for name in each.traits}
    for name in (name for each in ours for name in each.traits):
        found[f"trait.{name}"] = found.get(f"trait.{name}", 0) + 1
    found |= {f"event.{name}": 1 for name in world.state.events[: world.era]}
    found |= {f"lead.trait.{name}": n + 1 for n, name in enumerate(lead.traits)}
    found["named"] = sum(bool(each.name) for each in ours)
    return found | {"lead.looks": lead.seed, "lead.home": lead.home, "branches": len(ours)}
