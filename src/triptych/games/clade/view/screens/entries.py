"""What the field guide holds, chapter by chapter. Rules are always shown; pictures and lore must be met."""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from triptych.core.errors import BadInput
from triptych.core.session import Session
from triptych.games.clade.career import progress
from triptych.games.clade.rules.body import KEYWORDS
from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.traits import Genetics
from triptych.games.clade.rules.world import RUN
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.biomes.landscape import Scenery
from triptych.games.clade.view.creatures.portrait import Form
from triptych.games.clade.view.guise import Guise, guise_of
from triptych.games.clade.view.screens.specimens import bearer, specimen_form, specimen_name
from triptych.games.clade.view.wording import Wording
from triptych.gfx.color import Color
from triptych.shell.borrowing import described
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.play import PlayScreen

_MARKS = {
    "event": (glyphs.EVENTS, look.EVENTS),
    "relation": (glyphs.RELATIONS, {}),
    "goal": (glyphs.ENDINGS, look.ENDINGS),
    "keyword": (glyphs.KEYWORDS, look.KEYWORDS),
    "trait": (glyphs.TRAITS, look.DIETS | look.BREATHS),
}


class Entry(NamedTuple):
    table: str
    id: str
    name: str
    met: bool
    status: str
    facts: list[str]
    lore: str
    mark: tuple[str, Color]
    form: Form | None = None
    scenery: Scenery | None = None


def mark_of(guise: Guise, table: str, id: str) -> tuple[str, Color]:
    if table == "biome":
        return guise.biome_mark(id)
    icons, inks = _MARKS[table]
    return guise.trait_icon(id) if table == "trait" else icons.get(id, glyphs.MUTATION), inks.get(
        id, look.THEME.accent
    )


def _met_so_far(cabinet: Cabinet) -> set[str]:
    """The entries of the run in progress, whether it is on screen or suspended."""
    playing = (each for each in cabinet.app.stack if isinstance(each, PlayScreen))
    own = (each.session for each in playing if not (each.bot_name or each.finished))
    session = next((each for each in own if each.start.mode == RUN), None)
    if session is None and (suspended := cabinet.suspended):
        with suppress(BadInput):  # Continue says what is wrong with it
            session = Session.resume(cabinet.game, suspended.data)
    met = progress.entries(session.run.outcome()) if session else []
    return {key for key in met if not key.startswith("goal.")}


class Chapters:
    def __init__(self, cabinet: Cabinet, content: Content) -> None:
        self._cabinet = cabinet
        self._content = content
        self._text, self._guise = cabinet.text, guise_of(cabinet)
        self._wording = Wording(cabinet, content)
        self._progress = progress.read(cabinet.progress)
        self._runs = dict(self._progress.guide)
        for key in _met_so_far(cabinet):
            self._runs[key] = self._runs.get(key, 0) + 1

    def all(self) -> dict[str, list[Entry]]:
        content, wording = self._content, self._wording
        traits = self._traits()
        return {
            "traits": traits,
            "biomes": [
                entry._replace(scenery=self._guise.scenery(content, entry.id))
                for entry in self._chapter("biome", content.biomes, wording.biome)
            ],
            "events": self._chapter("event", content.events, wording.event),
            "relations": self._chapter("relation", glyphs.RELATIONS, wording.relation),
            "endings": self._chapter("goal", glyphs.ENDINGS, wording.goal),
            "keywords": [self._keyword(name) for name in KEYWORDS],
            "specimens": [self._specimen(each) for each in self._progress.specimens],
        }

    def _entry(self, table: str, id: str, met: bool, status: str, facts: list[str]) -> Entry:
        lore = described(self._cabinet, table, id, "lore") if met else self._text(f"guide.unmet.{table}")
        status = status if met else self._text("guide.not_met")
        return Entry(
            table,
            id,
            self._cabinet.name(table, id, "name"),
            met,
            status,
            facts,
            lore,
            mark_of(self._guise, table, id),
        )

    def _chapter(self, table: str, ids: Collection[str], effect: Callable[[str], str]) -> list[Entry]:
        entries = []
        for id in ids:
            runs = self._runs.get(f"{table}.{id}", 0)
            survived = self._runs.get(f"survived.{id}", 0)
            status = self._text(
                "guide.survived" if table == "event" else "guide.met", n=runs, survived=survived
            )
            entries.append(self._entry(table, id, runs > 0, status, [effect(id)]))
        return entries

    def _traits(self) -> list[Entry]:
        entries, genetics = [], Genetics(self._content)
        for id in self._content.traits:
            had, seen = (self._runs.get(f"{kind}.{id}", 0) for kind in ("trait", "seen"))
            status = self._text("guide.had", n=had) if had else self._text("guide.seen")
            facts = [*self._wording.effects(id), *self._wording.conditions(id)]
            entry = self._entry("trait", id, bool(had or seen), status, facts)
            entries.append(entry._replace(form=self._guise.dressed(bearer(self._content, genetics, id))))
        return entries

    def _keyword(self, id: str) -> Entry:
        content, wording, text = self._content, self._wording, self._text
        traits = [
            wording.trait_name(name)
            for name, trait in content.traits.items()
            if any(id in change.keywords for change in trait.changes.values())
        ]
        biomes = [
            self._cabinet.name("biome", name, "name")
            for name, biome in content.biomes.items()
            if biome.keyword and biome.keyword[1] == id
        ]
        sources = {"from_traits": traits, "from_biomes": biomes}
        facts = [text(f"guide.{key}", names=wording.listed(names)) for key, names in sources.items() if names]
        name, effect = text(f"keyword.{id}.name"), text(f"keyword.{id}.text")
        return Entry(
            "keyword",
            id,
            name,
            True,
            "",
            [effect, *facts],
            text("guide.keyword_note"),
            mark_of(self._guise, "keyword", id),
        )

    def _specimen(self, specimen: progress.Specimen) -> Entry:
        cabinet, wording = self._cabinet, self._wording
        unfinished = specimen.ending == progress.UNFINISHED
        ending = (
            self._text("result.given_up.name")
            if unfinished
            else cabinet.name("goal", specimen.ending, "name")
        )
        goal = "fossil" if unfinished else specimen.ending
        return Entry(
            "goal",
            goal,
            specimen_name(cabinet, self._content, specimen),
            True,
            f"{ending}  ·  {self._text('reached', n=specimen.era)}",
            [wording.listed(map(wording.trait_name, specimen.traits))],
            self._text("guide.specimen_note"),
            mark_of(self._guise, "goal", goal),
            self._guise.dressed(specimen_form(specimen)),
        )
