"""Who fights, and where."""

from triptych.games.clade.rules import single, standoff
from triptych.games.clade.rules.battle.position import SIDES
from triptych.games.clade.rules.body import PART_NAMES, Graft
from triptych.games.clade.rules.world import LESSON, World
from triptych.games.clade.view.creatures.portrait import Form
from triptych.games.clade.view.guise import guise_of
from triptych.games.clade.view.words import generated_name, species_name
from triptych.shell.cabinet import Cabinet

_MEETING_PLACE = "shore"


class Cast:
    """Names are looked up as they are needed, since the language may change."""

    def __init__(self, cabinet: Cabinet, world: World) -> None:
        self._cabinet = cabinet
        self._world = world
        guise = guise_of(cabinet)
        self._species = self._entrants = None
        self.local: Graft | None = None  # the keyword that the biome gives to both sides
        self.wound_price = 0  # the store that each broken part of the player's will cost
        if conflict := world.state.conflict:
            self.wound_price = world.content.prices.broken_part
            self._species = standoff.fighters(world, conflict)
            self.forms = [[guise.form(each) for each in side] for side in self._species]
            self.biome = world.biomes[world.niches[conflict.niche].biome]
            self.local = world.content.biomes[self.biome].keyword
            self._kind: tuple[str, ...] = ("relation", standoff.kind_of_fight(world, conflict), "name")
        else:
            self._entrants = [single.entrant(world, side) for side in SIDES]
            self.forms = [
                [
                    guise.body(each)
                    if isinstance(each, str)
                    else guise.dressed(Form((*each,), single.looks(world, side)))
                ]
                for side, each in enumerate(self._entrants)
            ]
            self.biome = self._common_ground()
            self._kind = ("mode", world.start.mode)
        self.scenery = guise.scenery(world.content, self.biome)

    def _common_ground(self) -> str:
        """A biome where both can breathe."""
        world = self._world
        homes = [
            name
            for name, biome in world.content.biomes.items()
            if all(set(biome.breaths) & set(side[0].traits) for side in self.forms)
        ]
        return (
            homes[world.start.seed % len(homes)] if homes and world.start.mode != LESSON else _MEETING_PLACE
        )

    @property
    def occasion(self) -> str:
        return self._cabinet.name(*self._kind)

    def is_pack(self, side: int) -> bool:
        return len(self.forms[side]) > 1

    def name(self, side: int, member: int = 0) -> str:
        if self._species:
            return species_name(self._cabinet, self._world.biomes, self._species[side][member])
        if body := self._reference(side):
            return self._cabinet.name("body", body, "name")
        return generated_name(self._cabinet, self.forms[side][0].seed, self.biome)

    def part(self, side: int, part: int) -> str:
        cabinet = self._cabinet
        if self.is_pack(side):
            return cabinet.text(f"battle.member.{part}")
        own = cabinet.text_or(f"body.{self._reference(side)}.part{part}")
        return own or cabinet.text(f"part.{PART_NAMES[part]}")

    def _reference(self, side: int) -> str | None:
        entrant = self._entrants[side] if self._entrants else None
        return entrant if isinstance(entrant, str) else None
