"""The bestiary: a page of photographs for each place, and a card on the one that is picked."""

from collections.abc import Mapping
from functools import partial

from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import (
    LILAC,
    MATERIAL_COLORS,
    MINT,
    PEACH,
    PINK,
    SKY,
    THEME,
    THREAD,
    YELLOW,
)
from triptych.games.scavenger.view.screens import photos, sightings
from triptych.games.scavenger.view.screens.cards import grid, tilt_of
from triptych.games.scavenger.view.screens.page import Page
from triptych.games.scavenger.view.screens.photos import Mugshot
from triptych.games.scavenger.view.screens.sightings import MOST_ON_A_PAGE, Place, Sighting
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import naming
from triptych.ui.focus import DIRECTIONS, Control

_PLACES = {
    "apartments": ("building", PEACH),
    "store": ("shop", MINT),
    "street": ("traffic_light", YELLOW),
    "library": ("library", LILAC),
    "hospital": ("hospital", SKY),
    "terminus": ("subway", PEACH),
    "tower": ("signal", SKY),
    "abyss": ("abyss", PINK),
}
_HAZARD_ICONS = {
    "frost": "snowflake",
    "traffic": "traffic_light",
    "topple": "library",
    "gas": "venom",
    "express": "subway",
    "lightning": "storm",
}
_WARNING = 0xFF8C6AFF


class Bestiary:
    def __init__(self, page: Page, content: Content, slain: Mapping[str, int], world: World | None) -> None:
        self._page, self._text, self._name = page, page.text, naming(page.cabinet)
        self._content, self._enemies, self._slain = content, content.enemies, slain
        self._shards = content.loot.boss_shards
        self._places = sightings.places(content)
        self.known = sightings.known_kinds(content, slain, world)
        here = (each for each in self._places if world and each.id == world.mode.building)
        self.place = next(here, self._places[0])
        self.shown: Sighting | None = None  # else the card is on the place itself

    def _turn_to(self, place: Place) -> None:
        self.place, self.shown = place, None

    def follow(self, action: str) -> None:
        """Stepping along the places turns the page. Stepping onto their row lands on the open one."""
        focus = self._page.ui.focus
        if action in DIRECTIONS and (focus.key or "").startswith("place/"):
            stepped = (each for each in self._places if focus.key == f"place/{each.id}")
            self._turn_to(next(stepped) if action in ("left", "right") else self.place)
            focus.key = f"place/{self.place.id}"

    def _title(self, sighting: Sighting) -> str:
        if sighting.kind in self.known:
            return self._name("enemy", sighting.kind, "name")
        return self._text("bestiary.unknown")

    def _floors(self, floors: list[int]) -> str:
        spans = self._text("page.comma").join(sightings.spans(floors))
        return self._page.cabinet.text_in(
            self.place.id,
            "bestiary.floors" if len(floors) > 1 else "bestiary.floor",
            n=spans,
        )

    def _where(self, sighting: Sighting) -> str:
        place = self._name("mode", self.place.id, "name")
        here = self._text("bestiary.where", place=place, floors=self._floors(sighting.floors))
        others = [
            self._name("mode", other.id, "name")
            for other in self._places
            if other is not self.place and any(each.kind == sighting.kind for each in other.sightings)
        ]
        if not others:
            return here
        return self._text("bestiary.also", here=here, places=self._text("page.comma").join(others))

    def note(self) -> str:
        if self.shown and self.shown.kind in self.known:
            return self._name("enemy", self.shown.kind, "lore")
        return self._text("bestiary.unknown_text" if self.shown else "bestiary.text")

    def _mugshot(self, rect: Rect, sighting: Sighting, moving: bool = True) -> Mugshot:
        known = sighting.kind in self.known
        skin = guise_of(self._page.cabinet).skin(self._content, sighting.kind)
        return Mugshot(rect, skin, sighting.is_boss, known, self._page.app.time * moving)

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        subject = self.shown or self.place.sightings[-1]
        photos.album(canvas, [self._mugshot(rect, subject)])
        return self._title(subject)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        page = self._page
        for each in self.place.pictured:
            if page.ui.focus.key == f"enemy/{each.kind}":
                self.shown = each
        if page.compact and not page.upright:
            album, card = rect.cut_left(364, 12)
        else:
            album, card = rect.cut_top(240 if page.upright else rect.h - 196, 12)
        index, album = album.cut_top(48 if page.dense else 52, 10)
        self._draw_index(canvas, index)
        paper.slip(canvas, card)
        card = card.inset(12, 8) if page.dense else card.inset(16, 10)
        if self.shown:
            self._draw_enemy(canvas, card, self.shown)
        else:
            self._draw_place(canvas, card)
        self._draw_album(canvas, album)

    def _draw_index(self, canvas: Canvas, rect: Rect) -> None:
        ui = self._page.ui
        canvas.box(rect, fade(THEME.sunken, 0.8), radius=8, edge=fade(THEME.edge, 0.5))
        for place, cell in zip(self._places, rect.columns(len(self._places)), strict=True):
            lit = ui.add(Control(f"place/{place.id}", cell, partial(self._turn_to, place)))
            opened = ui.eased(f"{place.id}/open", float(place is self.place))
            edge = fade(THEME.text, lit)
            canvas.box(cell.inset(2), fade(THEME.raised, opened), radius=6, edge=edge, stroke=2.5)
            underline = Rect.around(cell.cx, cell.bottom - 4, (cell.w - 16) * round(opened, 2), 3)
            canvas.box(underline, THREAD, radius=2)
            icon, color = _PLACES.get(place.id, _PLACES["apartments"])
            paper.sticker(canvas, icon, cell.cx - 20 * (not self._page.dense), cell.cy - 1, 17, color)
            if not self._page.dense:
                count, of = self._recorded(place)
                color = THEME.good if count == of else THEME.muted
                canvas.text(f"{count}/{of}", cell.cx + 22, cell.cy, 15, color, "bold", "centre", fit=40)

    def _recorded(self, place: Place) -> tuple[int, int]:
        return sum(each.kind in self.known for each in place.pictured), len(place.pictured)

    def _draw_album(self, canvas: Canvas, rect: Rect) -> None:
        page, shots = self._page, []
        rows = 3 if page.compact and not page.upright else 2
        cells = grid(
            rect, -(-max(MOST_ON_A_PAGE, len(self.place.pictured)) // rows), rows, 6 if page.dense else 12
        )
        for n, (each, cell) in enumerate(zip(self.place.pictured, cells, strict=False)):
            lit = page.ui.add(Control(f"enemy/{each.kind}", cell))
            cell = cell.moved(0, round(-4 * lit))
            picture = paper.polaroid(canvas, cell, tilt_of(n), chin=12 if page.dense else 26)
            edge = fade(THEME.text, max(lit, 0.6 * (each is self.shown)))
            canvas.box(cell, radius=2, angle=tilt_of(n), edge=edge, stroke=2.5)
            if each.is_boss:
                canvas.icon("crown", picture.x + 10, picture.y + 9, 18, YELLOW)
            if not page.dense:
                y = cell.bottom - 14
                canvas.text(self._title(each), cell.cx, y, 15, THEME.text, "hand", "centre", fit=cell.w - 10)
            shots.append(self._mugshot(picture, each, each is self.shown))
        if self.place.is_crowded and len(self.place.pictured) <= MOST_ON_A_PAGE // 2:
            words = rect.cut_bottom(cells[-1].h - 8)[0].inset(10, 0)
            canvas.paragraph(
                self._text("bestiary.crowded"), words, 15 if page.dense else 19, THEME.text, "hand"
            )
        photos.album(canvas, shots)

    def _draw_heading(self, canvas: Canvas, rect: Rect, title: str, tally: str) -> Rect:
        """Answers the room under it."""
        heading, rest = rect.cut_top(32, 8)
        used = canvas.text(
            tally, heading.right, heading.cy, 15, THEME.accent, "bold", "right", fit=rect.w * 0.4
        )
        canvas.text(title, heading.x, heading.cy, 23, THEME.text, "hand", fit=heading.w - used - 12)
        paper.stitches(canvas, (rect.x, heading.bottom + 2), (rect.right, heading.bottom + 2), THREAD, 1.5)
        return rest

    def _draw_place(self, canvas: Canvas, rect: Rect) -> None:
        count, of = self._recorded(self.place)
        tally = self._text("bestiary.recorded", n=count, of=of)
        rect = self._draw_heading(canvas, rect, self._name("mode", self.place.id, "name"), tally)
        hazards, dense = self.place.hazards, self._page.dense
        many = len(hazards) > 1
        if dense and not many:
            words, rect = rect.cut_bottom(rect.h - 132)
            canvas.paragraph(self.note(), words, 16, THEME.muted, "hand")
        columns = 2 if many and not dense else 1
        cells = grid(rect, columns, max(1, -(-len(hazards) // columns)), 4)
        for (hazard, floors), cell in zip(hazards.items(), cells, strict=False):
            radius = 15 if many else 26
            badge, words = cell.cut_left(2 * radius + 4, 4 if many else 12)
            paper.sticker(
                canvas, _HAZARD_ICONS.get(hazard, "hazard"), badge.cx, badge.y + radius + 4, radius, _WARNING
            )
            line, words = words.cut_top(24 if many else 32)
            name = self._text(
                "bestiary.hazard", name=self._name("hazard", hazard, "name"), floors=self._floors(floors)
            )
            canvas.text(name, line.x, line.cy, 15 if many else 18, THEME.danger, "bold", fit=line.w)
            canvas.paragraph(
                self._name("hazard", hazard, "text"), words, 14 if many else 17, THEME.text, "hand"
            )

    def _draw_enemy(self, canvas: Canvas, rect: Rect, sighting: Sighting) -> None:
        page, known = self._page, sighting.kind in self.known
        tally = self._text("bestiary.broken", n=f"{self._slain.get(sighting.kind, 0):,}") if known else ""
        rect = self._draw_heading(canvas, rect, self._title(sighting), tally)
        lines = [(self._name("enemy", sighting.kind, "text"), THEME.text)] * known
        lines.append((self._where(sighting), THEME.accent))
        if page.dense:
            top, words = rect.cut_top(150 if page.upright else 96, 8)
            photo, numbers = top.cut_left(top.h * 0.92, 12)
            photos.album(canvas, [self._mugshot(paper.polaroid(canvas, photo, -0.025, chin=12), sighting)])
            if known:
                lines.insert(1, (self.note(), THEME.muted))
            else:
                canvas.paragraph(self.note(), numbers, 16, THEME.muted, "hand")
        else:
            numbers, words = rect.cut_right(270 * known, 20)
        if known:
            self._draw_numbers(canvas, numbers, sighting)
        size = 17.0 if not page.compact else 15.0
        while (
            size > 8
            and sum(canvas.paragraph_height(line, words.w, size, "hand") + 5 for line, _ in lines)
            > words.h + 5
        ):
            size -= 1
        for line, color in lines:
            words = words.cut_top(canvas.paragraph(line, words, size, color, "hand"), 5)[1]

    def _draw_numbers(self, canvas: Canvas, rect: Rect, sighting: Sighting) -> None:
        enemy, floor = self._enemies[sighting.kind], sighting.floors[0]
        drop = "shard" if sighting.is_boss else enemy.drop
        loot = (
            self._page.goods_text({drop: self._shards}) if sighting.is_boss else self._page.goods_name(drop)
        )
        facts = (
            (
                "heart",
                PINK,
                self._page.cabinet.text_in(self.place.id, "bestiary.hp", n=floor),
                f"{sighting.hp:,}",
            ),
            ("strike", PEACH, self._text("bestiary.touch"), str(sighting.damage)),
            ("shoe", SKY, self._text("bestiary.speed"), self._text("bestiary.pace", n=f"{enemy.speed:g}")),
            (drop, MATERIAL_COLORS[drop], self._text("bestiary.drop"), loot),
        )
        for (icon, color, label, value), row in zip(facts, rect.rows(len(facts)), strict=True):
            paper.sticker(canvas, icon, row.x + 11, row.cy, 11, color)
            room = row.w - 30
            used = canvas.text(value, row.right, row.cy, 16, THEME.text, "bold", "right", fit=room * 0.62)
            canvas.text(label, row.x + 30, row.cy, 15, THEME.muted, fit=room - used - 8)
