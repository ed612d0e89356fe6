"""A run's state, beside the content and what follows from the two."""

from triptych.core.errors import choose
from triptych.core.game import Start
from triptych.core.rng import Rng
from triptych.games.scavenger.rules import events
from triptych.games.scavenger.rules.build import Build, Loadout
from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.rules.floorplan import floorplan
from triptych.games.scavenger.rules.neighbours import Neighbours
from triptych.games.scavenger.rules.state import FloorState, Phase, State

DIFFICULTIES = ("standard",)
_MOST_GROWTH = 1e12  # keeps float32 finite, however long an endless run


class World:
    neighbours: Neighbours  # of this tick's enemies

    def __init__(self, content: Content, start: Start, state: State | None = None) -> None:
        choose("difficulty", start.difficulty, DIFFICULTIES)
        self.content = content
        self.mode = content.modes[choose("mode", start.mode, content.modes)]
        self.floors = content.buildings[self.mode.building]
        self.loadout = Loadout(content, start.loadout)
        self.kinds = sorted(content.enemies)  # a table holds an index into this
        self.enemies = [content.enemies[kind] for kind in self.kinds]
        self.seed = start.seed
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
        self.build = Build(self.content, self.loadout, self.state.weapons, self.state.passives)

    def survey(self) -> None:
        """Take in the floor that the state is on."""
        self.here = self.state.floor
        self.laps, index = divmod(self.here.number - 1, len(self.floors))
        self.floor = self.floors[index]
        self.room = self.content.rooms[self.floor.room]
        self.plan = floorplan(self.room)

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
