"""A run's state, beside the content and what follows from the two."""

import numpy as np

from triptych.core.errors import choose
from triptych.core.game import Start
from triptych.core.rng import Rng
from triptych.games.scavenger.rules import events, odds
from triptych.games.scavenger.rules.build import Build, Loadout
from triptych.games.scavenger.rules.content import Content, ticks
from triptych.games.scavenger.rules.floorplan import floorplan
from triptych.games.scavenger.rules.neighbours import Neighbours
from triptych.games.scavenger.rules.state import FloorState, Phase, State

DIFFICULTIES = ("standard",)
_MOST_GROWTH = 1e12  # keeps float32 finite, however long an endless run


class World:
    neighbours: Neighbours  # of this tick's enemies

    def __init__(self, content: Content, start: Start, state: State | None = None) -> None:
        choose("difficulty", start.difficulty, DIFFICULTIES)
        self.content, self.start = content, start
        self.mode = content.modes[choose("mode", start.mode, content.modes)]
        self.floors = content.buildings[self.mode.building]
        self.loadout = Loadout(content, start.loadout)
        self.kinds = sorted(content.enemies)  # a table holds an index into this
        self.enemies = [content.enemies[kind] for kind in self.kinds]
        self.longest_reach = max((each.attack.reach for each in self.enemies if each.attack), default=0)
        self.flies = np.array([each.gait == "flies" for each in self.enemies])
        self.seed = start.seed
        self.twists = {id: content.twists[id] for id in odds.twists_of(content, self.mode, start.seed)}
        self.odds = odds.combined([self.mode.odds, *(twist.odds for twist in self.twists.values())])
        self.events: list[events.Event] = []
        self.state = state or State(
            spawn_rng=Rng.stream(start.seed, "spawn"),
            card_rng=Rng.stream(start.seed, "cards"),
            loot_rng=Rng.stream(start.seed, "loot"),
            weapon_rng=Rng.stream(start.seed, "weapons"),
            floor=FloorState(1, 0),
        )
        self.rebuild()
        self.survey()

    def rebuild(self) -> None:
        state = self.state
        self.build = Build(self.content, self.loadout, self.odds, state.weapons, state.passives)

    def survey(self) -> None:
        """Take in the floor that the state is on."""
        self.here = self.state.floor
        self.laps, index = divmod(self.here.number - 1, len(self.floors))
        self.floor = self.floors[index]
        self.room = self.content.rooms[self.floor.room]
        self.plan = floorplan(self.room)
        self.depth = self.here.number + self.mode.deeper
        self.boss = odds.boss_of(self.floor, self.seed)
        enemies = self.content.enemies
        met = [enemies[kind] for kind in (*self.floor.enemies, self.floor.elite) if kind]
        self.gaits = {each.gait for each in (*met, *(enemies[each.young] for each in met if each.young))}
        tables = [
            self.floor.hazards,
            *(twist.hazards for twist in self.twists.values() if self.floor.enemies),
        ]
        self.hazards = sorted((name, max(1, ticks(every))) for each in tables for name, every in each.items())
        # A boss's numbers are those of its own floor, so they grow only with each time round.
        spawning, lapped = self.content.spawning, self.laps * len(self.floors)
        self.hp_scale = compounded(spawning.hp_growth * self.odds.growth, self.depth - 1) * self.odds.hp
        self.damage_scale = compounded(spawning.damage_growth, self.depth - 1) * self.odds.damage
        self.boss_hp_scale = compounded(spawning.hp_growth, lapped) * self.odds.hp
        self.boss_damage_scale = compounded(spawning.damage_growth, lapped) * self.odds.damage

    @property
    def hero_speed(self) -> float:
        """Metres a tick. Nothing on the floor holds an awakened hero back."""
        if self.awake:
            return self.build.awake_speed
        x, y, spills = self.state.x, self.state.y, self.content.patches
        slow = max((spills[patch.kind].slow for patch in self.here.patches if patch.holds(x, y)), default=0)
        return self.build.speed * (1 - slow / 100)

    @property
    def awake(self) -> bool:
        return self.state.clock < self.state.awake_until

    @property
    def floor_ticks(self) -> int:
        return self.state.clock - self.here.began_at

    def enter(self, phase: Phase, ticks: int = 0) -> None:
        self.state.phase, self.state.phase_ticks = phase, ticks
        self.events.append(events.PhaseBegan(phase))


def compounded(factor: float, times: int) -> float:
    """`**` differs between platforms."""
    product = 1.0
    for _ in range(times):
        product = min(product * factor, _MOST_GROWTH)
    return product
