"""What the journal has on one place: its Polaroid, and a few facts."""

from typing import NamedTuple

from triptych.games.scavenger.career.ledger import ABYSS
from triptych.games.scavenger.career.progress import Progress
from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal.look import MINT, THEME, YELLOW
from triptych.games.scavenger.view.journal.paper import polaroid, sticker, sticky, tape
from triptych.games.scavenger.view.map.snapshot import snapshot
from triptych.games.scavenger.view.screens.books import blueprint_name, ledger_of
from triptych.gfx.canvas import Align, Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet


class Fact(NamedTuple):
    icon: str
    words: str
    color: Color = THEME.text


class Dossier:
    def __init__(self, cabinet: Cabinet, progress: Progress, place: str) -> None:
        self._cabinet, self._progress, self._ledger = cabinet, progress, ledger_of(cabinet)
        self.place, self._content = place, content_of(cabinet, Content)
        self.is_open = place in self._ledger.city.open(progress)
        self.is_calling = place in self._ledger.city.calling(progress)

    def _what_opens_it(self) -> str:
        ledger, text = self._ledger, self._cabinet.text
        called = any(signal.opens == self.place for signal in ledger.radio.signals.values())
        before = text(f"mode.{ledger.terms.places[self.place].after}.name")
        return text("map.locked_or_call" if called else "map.locked", place=before)

    def story(self) -> tuple[str, Color]:
        text = self._cabinet.text
        if not self.is_open:
            return self._what_opens_it(), THEME.danger
        return text(f"map.{self.place}.text"), THEME.text

    def facts(self) -> list[Fact]:
        cabinet, city, text = self._cabinet, self._ledger.city, self._cabinet.text
        floors, comma = self._content.buildings[self._content.modes[self.place].building], text("page.comma")
        hazards = list(dict.fromkeys(hazard for floor in floors for hazard in floor.hazards))
        bosses, weekly = [boss for floor in floors for boss in floor.bosses], self.place == ABYSS
        perils = (
            text("map.every") if weekly else comma.join(cabinet.name("hazard", id, "name") for id in hazards)
        )
        boss = (
            text("map.weekly") if weekly else comma.join(cabinet.name("enemy", id, "name") for id in bosses)
        )
        facts = [Fact("hazard", text("map.hazard", name=perils)), Fact("crown", text("map.boss", name=boss))]
        if weekly:
            facts.append(
                Fact("wardrobe", text("map.outfits", n=len(self._ledger.abyss.unwon(self._progress))))
            )
        elif left := city.blueprints_left(self._progress, self.place):
            names = comma.join(blueprint_name(cabinet, item) for item in left)
            facts.append(Fact("blueprint", text("map.blueprints", names=names), THEME.accent))
        else:
            facts.append(Fact("blueprint", text("map.no_blueprints"), THEME.muted))
        if toy := city.sleeper(self._progress, self.place):
            words = text("map.sleeper", name=text(f"character.{toy}.name"), n=city.beds[toy][1])
            facts.append(Fact("heart", words, THEME.accent))
        if cards := self._content.modes[self.place].cards:
            facts.append(Fact("dice", text("map.cards", n=cards)))
        if self.is_calling:
            hidden = self._ledger.terms.places[self.place].hidden
            facts.append(Fact("distress", text("map.marked" if hidden else "map.calling"), THEME.danger))
        return facts

    def draw(self, canvas: Canvas, rect: Rect, small: bool, hint: str) -> None:
        """A `hint` takes the place of the story."""
        facts = self.facts()
        lines, rect = rect.cut_bottom(5 * (21 if small else 26), 4)
        if small:
            photo, words = rect.cut_left(min(rect.h * 1.1, rect.w * 0.4), 10)
            name, words = words.cut_top(24)
        else:
            words, photo = rect.cut_bottom(118, 8)
            name = photo.cut_bottom(46)[0].inset(12, 0)
        self._draw_photo(canvas, photo.inset(2, 4), small)
        x, title = name.x if small else name.cx, self._cabinet.text(f"mode.{self.place}.name")
        align: Align = "left" if small else "centre"
        canvas.text(title, x, name.cy - 2, 19 if small else 22, THEME.text, "hand", align, fit=name.w)
        rating, words = words.cut_top(20 if small else 28, 2)
        self._draw_danger(canvas, rating, small)
        story, color = (hint, THEME.text) if hint else self.story()
        canvas.paragraph(story, words, 14 if small else 17, color, "hand")
        canvas.line((lines.x, lines.y - 2), (lines.right, lines.y - 2), 1, fade(THEME.edge, 0.5))
        for (icon, fact, ink), row in zip(facts, lines.rows(max(5, len(facts))), strict=False):
            canvas.icon(icon, row.x + 10, row.cy, row.h - 6, ink)
            canvas.text(fact, row.x + 28, row.cy, 14 if small else 16, ink, "hand", fit=row.w - 28)

    def _draw_danger(self, canvas: Canvas, rect: Rect, small: bool) -> None:
        places, step = self._ledger.terms.places, 17 if small else 23
        label = self._cabinet.text("map.danger")
        x = (
            rect.x
            + canvas.text(label, rect.x, rect.cy, 13 if small else 15, THEME.muted, "bold")
            + step * 0.8
        )
        for n in range(max(place.danger for place in places.values())):
            if n < places[self.place].danger:
                canvas.icon("skull", x + n * step, rect.cy, step - 2, THEME.danger)
            else:
                canvas.disc(x + n * step, rect.cy, 2.5, fade(THEME.edge, 0.6))

    def _draw_photo(self, canvas: Canvas, rect: Rect, small: bool) -> None:
        text = self._cabinet.text
        picture = polaroid(canvas, rect, chin=14 if small else 44)
        time = self._cabinet.app.time * self.is_open
        canvas.scene(picture, snapshot(self._content, guise_of(self._cabinet), self.place, time))
        tape(canvas, rect.cx, rect.y, rect.w * 0.3, -0.05)
        if not self.is_open:
            canvas.box(picture, 0x1A162880)
            sticker(canvas, "lock", picture.cx, picture.cy, 22, THEME.ink)
            return
        best, clears = (
            each.get(self.place, 0) for each in (self._progress.best_floor, self._progress.clears)
        )
        note = (
            text("map.cleared", n=clears)
            if clears
            else self._cabinet.text_in(self.place, "map.best" if best else "map.unvisited", n=best)
        )
        size = 12 if small else 14
        width = min(picture.w, canvas.measure(note, size, "bold") + 18)
        tag = Rect(picture.right - width + 3, picture.bottom - 2 * size + 6, width, 2 * size)
        sticky(canvas, tag, MINT if clears else YELLOW)
        canvas.text(note, tag.cx, tag.cy, size, THEME.text, "bold", "centre", fit=tag.w - 10)
