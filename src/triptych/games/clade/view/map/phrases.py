"""The run in words. An event reads the same whether it has happened or is only foreseen."""

from collections.abc import Iterable

from triptych.games.clade.rules import arrows, events, extinction, standoff
from triptych.games.clade.rules.body import Keyword
from triptych.games.clade.rules.content import Content, in_place_order
from triptych.games.clade.rules.state import Conflict, Species
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.guise import guise_of
from triptych.games.clade.view.map.lines import Line, plain
from triptych.games.clade.view.wording import Wording, signed
from triptych.games.clade.view.words import species_name
from triptych.gfx.color import Color
from triptych.shell.cabinet import Cabinet

BONES = "skull"
OURS = "star"


def ink_of(world: World, species: Species) -> Color:
    if species.ours:
        return look.PLAYER
    if world.is_partner(species):
        return look.PARTNER
    return look.MOMENTUM if world.tied_to(species) else look.RIVAL


def event_mark(event: str) -> tuple[str, Color]:
    return glyphs.EVENTS.get(event, glyphs.THREAT), look.EVENTS.get(event, look.RIVAL)


class Phrases:
    def __init__(self, cabinet: Cabinet, content: Content) -> None:
        self.wording = Wording(cabinet, content)
        self._cabinet = cabinet
        self._biomes = in_place_order(content.biomes)

    def __call__(self, key: str, /, **values: object) -> str:
        return self._cabinet.text(f"map.{key}", **values)

    def title(self, table: str, id: str) -> str:
        return self._cabinet.name(table, id, "name")

    def biome_mark(self, biome: str) -> tuple[str, Color]:
        return guise_of(self._cabinet).biome_mark(biome)

    def lore(self, table: str, id: str) -> str:
        return self._cabinet.text_or(f"{table}.{id}.lore")

    def name(self, species: Species) -> str:
        return species_name(self._cabinet, self._biomes, species)

    def subject(self, species: Species) -> str:
        """To open a sentence with."""
        return self("yours", name=self.name(species)) if species.ours else self.name(species)

    def niche(self, world: World, niche: int) -> str:
        biome, diet = world.niches[niche]
        return self("niche", biome=self.title("biome", self._biomes[biome]), diet=self.title("trait", diet))

    def traits(self, traits: Iterable[str]) -> str:
        return self.wording.listed(map(self.wording.trait_name, traits))

    def keyword(self, keyword: Keyword, role: str) -> Line:
        name, text = (self._cabinet.text(f"keyword.{keyword}.{part}") for part in ("name", "text"))
        return Line(
            glyphs.KEYWORDS[keyword], look.KEYWORDS[keyword], self(f"keyword.{role}", name=name, text=text)
        )

    def relation(self, name: str) -> Line:
        text = self("named", name=self.title("relation", name), text=self.wording.relation(name))
        return Line(glyphs.RELATIONS[name], look.SEPIA, text)

    def debt(self, old: int, new: int) -> list[Line]:
        """If the store has gone below nothing, or further below."""
        text = self("then.debt", old=plain(old), new=plain(new))
        return [Line(glyphs.STORE, look.RIVAL, text, loud=True)] if new < min(0, old) else []

    def odds(self, world: World, conflict: Conflict) -> str:
        ours, theirs = standoff.size_up(world, conflict).presence
        return self("odds", ours=ours, theirs=theirs)

    def fate(self, world: World, niche: int) -> Line:
        """What the era's extinction would do there."""
        zone, (icon, ink) = extinction.zone(world, niche), event_mark(world.event)
        values = {
            "event": self.title("event", world.event),
            "adaptation": self.title("trait", world.content.events[world.event].adaptation),
        }
        if zone is None or not extinction.is_doomed(world, niche):
            return Line("check", look.PARTNER, self("fate.adapted" if zone else "fate.clear", **values))
        return Line(icon, ink, self(f"fate.{zone}", **values))

    def threat(self, world: World) -> list[Line]:
        """What its arrow will do, as things stand; likewise `drift`."""
        if not (threat := world.state.threat):
            return []
        name, niche = self.name(world.state.species[threat.rival]), self.niche(world, threat.niche)
        if not (conflict := arrows.conflict_of(world, threat)):
            return [Line(glyphs.THREAT, look.SEPIA, self("threat.void", name=name))]
        key = "threat.hunt" if threat.hunt else "threat.contest"
        return [
            Line(
                glyphs.THREAT, look.RIVAL, self(key, name=name, niche=niche, odds=self.odds(world, conflict))
            )
        ]

    def drift(self, world: World) -> list[Line]:
        if not (drift := world.state.drift):
            return []
        name, niche = self.name(world.state.species[drift.rival]), self.niche(world, drift.niche)
        return [Line(glyphs.DRIFT, look.SEPIA, self(f"drift.{drift_outcome(world)}", name=name, niche=niche))]

    def told(self, world: World, happened: Iterable[events.Event]) -> list[Line]:
        """`world` is as the events left it."""
        return [line for event in happened if (line := self._tell(world, event))]

    def _tell(self, world: World, event: events.Event) -> Line | None:
        species = world.state.species

        def about(number: int, icon: str, key: str, ink: Color | None = None, **values: object) -> Line:
            text = self(f"told.{key}", name=self.subject(species[number]), **values)
            return Line(icon, ink or ink_of(world, species[number]), text, loud=icon == BONES)

        match event:
            case events.StoreChanged(amount, reason):
                return Line(glyphs.STORE, look.STORE, self(f"paid.{reason}", n=signed(amount)))
            case events.Mutated(who, traits):
                return about(who, glyphs.MUTATION, "mutated", traits=self.traits(traits))
            case events.Evolved(who, traits, part):
                gains = [self("told.hp", part=self.wording.part_name(part))] if part is not None else []
                gains += map(self.wording.trait_name, traits)
                return (
                    about(who, glyphs.MUTATION, "evolved", gains=self.wording.listed(gains))
                    if gains
                    else None
                )
            case events.Born(who):
                return about(who, glyphs.EMBRYO, "born")
            case events.Died(who):
                return about(who, BONES, "died", look.RIVAL)
            case events.Settled(who, niche):
                return about(who, "flag", "settled", niche=self.niche(world, niche))
            case events.Vacated(who, niche):
                return about(who, "flee", "vacated", niche=self.niche(world, niche))
            case events.Overlapped(who, niche):
                return about(who, "overlap", "overlapped", niche=self.niche(world, niche))
            case events.OverlapEnded(who, niche):
                return about(who, "flee", "overlap_ended", niche=self.niche(world, niche))
            case events.Tied(who, rival, kind):
                tie = self.title("relation", kind)
                return about(who, glyphs.RELATIONS[kind], "tied", rival=self.name(species[rival]), tie=tie)
            case events.ToolKept(who, part, keyword):
                tool = self._cabinet.text(f"keyword.{keyword}.name")
                return about(who, glyphs.TOOL, "tool", part=self.wording.part_name(part), keyword=tool)
            case events.ArrowFailed(arrow, threat):
                icon, key = (glyphs.THREAT, "threat_failed") if threat else (glyphs.DRIFT, "drift_failed")
                return about(arrow.rival, icon, key, look.SEPIA, niche=self.niche(world, arrow.niche))
            case events.StandOffBegan(conflict):
                return about(conflict.rival, glyphs.PRESENCE, "standoff", odds=self.odds(world, conflict))
            case events.ConflictEnded(conflict, how, won):
                key, icon = (
                    (("won" if won else "lost"), "contest")
                    if how == "battle"
                    else (how, glyphs.STANDOFF[how])
                )
                return about(conflict.branch, icon, key, rival=self.name(species[conflict.rival]))
            case events.Struck(name):
                return Line(
                    *event_mark(name), self("told.struck", event=self.title("event", name)), loud=True
                )
        return None


def drift_outcome(world: World) -> str:
    drift = world.state.drift
    assert drift
    if not arrows.drift_succeeds(world, drift):
        return "fails"
    return "ousts" if world.holder(drift.niche) else "settles"
