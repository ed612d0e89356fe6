"""How to play, and the field guide that fills across runs."""

from collections.abc import Sequence
from functools import partial

from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle import marks
from triptych.games.clade.view.battle.marks import Bit
from triptych.games.clade.view.biomes.cataclysm import draw_cataclysm
from triptych.games.clade.view.biomes.landscape import paint_vignette
from triptych.games.clade.view.creatures.portrait import Pose, draw_creature, draw_outline, draw_still
from triptych.games.clade.view.screens.entries import Chapters, Entry
from triptych.games.clade.view.screens.page import Page, lay_down, on_paper, ring, tile
from triptych.games.clade.view.screens.primer import Primer
from triptych.games.clade.view.screens.tree_figure import shortened
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.play import PlayScreen
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW

TABS = {
    "primer": glyphs.GUIDE,
    "traits": glyphs.MUTATION,
    "biomes": glyphs.BIOMES["reef"],
    "events": glyphs.EVENTS["meteor"],
    "relations": glyphs.ALLY,
    "endings": glyphs.GOALS["radiation"],
    "keywords": glyphs.KEYWORDS["swift"],
    "specimens": glyphs.ENDINGS["fossil"],
}
_UNMET = mix(look.PAGE, look.SEPIA, 0.38)
_TILE = 104
_GAP = 8
_MOMENTS = {"meteor": 0.27}  # of each event's film, where the usual one tells little


def _content_in_force(cabinet: Cabinet) -> Content:
    runs = (screen.session.run for screen in cabinet.app.stack if isinstance(screen, PlayScreen))
    paused = next((run.world.content for run in runs if isinstance(run, CladeRun)), None)
    return paused or content_of(cabinet, Content)


class GuideScreen(Page):
    def __init__(self, cabinet: Cabinet, tab: str = "primer", news: Sequence[tuple[str, str]] = ()) -> None:
        """`news` has the table and id of each entry to mark as new. The guide opens at the first."""
        super().__init__(cabinet)
        content = _content_in_force(cabinet)
        self._primer = Primer(cabinet, content)
        self._source = Chapters(cabinet, content)
        self._by_language: dict[str, dict[str, list[Entry]]] = {}
        self._news = news
        self.open(next((name for name in TABS if news and news[0] in self._ids(name)), tab))

    def _ids(self, tab: str) -> list[tuple[str, str]]:
        """A specimen borrows the id of its run's ending, and is no discovery."""
        entries = [] if tab == "specimens" else self.chapters.get(tab, [])
        return [(entry.table, entry.id) for entry in entries]

    def _new_in(self, tab: str) -> list[int]:
        return [n for n, each in enumerate(self._ids(tab)) if each in self._news] if self._news else []

    @property
    def chapters(self) -> dict[str, list[Entry]]:
        if (language := self.app.settings["language"]) not in self._by_language:
            self._by_language[language] = self._source.all()
        return self._by_language[language]

    def enter(self) -> None:
        self.cabinet.music("notebook")

    def open(self, tab: str) -> None:
        self.tab = tab
        self._chosen = next(iter(self._new_in(tab)), 0)
        self.ui.focus.key = f"{tab} {self._chosen}"

    def _turn_to(self, tab: str) -> None:
        self.cabinet.cue("page")
        self.open(tab)

    def menu(self, action: str) -> None:
        if by := {"previous_tab": -1, "next_tab": 1}.get(action):
            names = list(TABS)
            self._turn_to(names[(names.index(self.tab) + by) % len(names)])
        else:
            super().menu(action)

    def _places(self) -> tuple[Rect, Rect, Rect]:
        """The tabs, the open entry and the list."""
        if self.compact:
            heading = self.sheet.cut_top(ROW)[0].cut_right(ROW, 12)[1]
            return heading.cut_right(len(TABS) * 54)[0], *self.body.cut_right(400, 10)
        tabs, rest = self.body.cut_top(48, 12)
        card = clamp(rest.h - 3 * (_TILE + _GAP) - 12, 340, 380)  # three whole rows, where there is room
        return tabs, *(rest.cut_bottom(card, 8) if self.upright else rest.cut_right(420, 14))

    def draw_world(self, frame: Frame) -> None:
        card, has_card = self._places()[1], bool(self.chapters.get(self.tab))

        def paint(canvas: Canvas) -> None:
            look.paint_page(canvas)
            if has_card:
                look.card(canvas, card, pinned=not self.dense)

        on_paper(frame, ("clade guide", has_card), paint)

    def draw_menus(self, frame: Frame) -> None:
        canvas, (tabs, card, grid) = frame.menus, self._places()
        whole = self.body if self.compact else self.body.cut_top(tabs.h, 12)[1]
        if self.tab == "primer":
            self._primer.draw(frame, self.ui, whole)
        elif entries := self.chapters[self.tab]:
            self._draw_list(frame, grid, entries)
            self._draw_entry(canvas, card.inset(14 if self.dense else 22, 16), entries[self._chosen])
        else:
            self.ui.focus.scrollers.clear()
            canvas.icon(TABS[self.tab], whole.cx, whole.cy - 90, 120, _UNMET)
            words = whole.centred(420, whole.h).cut_bottom(whole.h / 2)[0]
            canvas.paragraph(self.text("guide.no_specimens"), words, 20, look.SEPIA, "hand", "centre")
        self._draw_tabs(canvas, tabs)
        title = f"{self.text(f'guide.tab.{self.tab}')}  {self._count(self.tab)}"
        self.draw_heading(glyphs.GUIDE, title if self.dense else self.text("front.guide"), "tabs")

    def _count(self, tab: str) -> str:
        entries = self.chapters.get(tab, [])
        if tab in ("primer", "keywords", "specimens"):
            return str(len(entries) or "")
        return f"{sum(entry.met for entry in entries)}/{len(entries)}"

    def _draw_tabs(self, canvas: Canvas, rect: Rect) -> None:
        for (tab, icon), cell in zip(
            TABS.items(), rect.columns(len(TABS), 1 if self.dense else 6), strict=True
        ):
            lit = self.ui.add(Control(f"tab {tab}", cell, partial(self._turn_to, tab)))
            chosen, ink = tab == self.tab, look.CARD if tab == self.tab else look.INK
            self.ui.surface(cell, lit)
            if chosen:
                canvas.box(cell.inset(3), look.THEME.accent, radius=2)
            canvas.icon(icon, cell.cx if self.dense else cell.x + 22, cell.cy, 24, ink)
            if self._new_in(tab):
                canvas.disc(cell.right - 8, cell.y + 8, 5, look.RIVAL, look.CARD, 1.5)
            if not self.dense:
                x, room, count = cell.x + 42, cell.w - 50, self._count(tab)
                name = self.text(f"guide.tab.{tab}")
                canvas.text(name, x, cell.cy - 8 * bool(count), 17, ink, "hand", fit=room, exact=True)
                canvas.text(count, x, cell.cy + 11, 12, ink if chosen else look.SEPIA, exact=True)

    def _draw_list(self, frame: Frame, view: Rect, entries: list[Entry]) -> None:
        canvas, many = frame.menus, len(entries) > 12 or self.dense
        across = max(3, int(view.w / 126)) if many else int(clamp((len(entries) + 1) // 2, 2, 4))
        down = -(-len(entries) // across)
        height = _TILE if many else min(280, (view.h - 10 + _GAP) / down - _GAP)
        with self.ui.scrolling(self.tab, view, down * (height + _GAP) - _GAP) as whole:
            cells = [cell for row in whole.rows(down, _GAP) for cell in row.columns(across, _GAP)]
            shown = []
            for n, (entry, cell) in enumerate(zip(entries, cells, strict=False)):
                lit = self.ui.add(Control(f"{self.tab} {n}", cell))
                self._chosen = n if self.ui.focus.key == f"{self.tab} {n}" else self._chosen
                if self.ui.visible(cell):
                    shown.append((entry, cell, lit, *cell.inset(6).cut_bottom(20 if many else 32, 3)))
            tiles = [(entry, cell, picture) for entry, cell, _, _, picture in shown]
            lay_down(frame, (self, self.tab), partial(_paint_tiles, tiles), scrolls=whole.w < view.w)
            for entry, cell, lit, caption, picture in shown:
                ring(canvas, cell, lit)
                name, ink = shortened(canvas, entry.name, caption.w), look.INK if entry.met else look.SEPIA
                size = caption.h * 0.68
                canvas.text(
                    name, caption.cx, caption.cy, size, ink, "hand", "centre", fit=caption.w, exact=True
                )
                if entry.form:
                    icon, ink = entry.mark
                    canvas.icon(icon, picture.x + 9, picture.y + 9, 18, ink if entry.met else _UNMET)
                if self.tab != "specimens" and (entry.table, entry.id) in self._news:
                    word = [Bit(self.text("guide.new"), look.CARD)]
                    marks.tab(canvas, word, picture.cut_top(17)[0], look.RIVAL)

    def _draw_entry(self, canvas: Canvas, rect: Rect, entry: Entry) -> None:
        size = 13 if self.dense else 15
        if self.dense:
            top, words = rect.cut_top(92, 8)
            picture, head = top.cut_left(128, 12)
            head = head.centred(head.w, 62)
        else:
            picture, rest = rect.cut_top(176, 10)
            head, words = rest.cut_top(62, 6)
        if entry.form and entry.met:
            draw_creature(canvas, picture.inset(picture.w * 0.08, 4), entry.form, Pose(self.app.time))
        else:
            _draw_picture(canvas, picture, entry)
            _veil(canvas, picture, entry)
        title, status = head.cut_top(38, 2)
        look.heading(canvas, title, entry.name, 24 if self.dense else 28)
        canvas.text(entry.status, status.x, status.cy, 13, look.SEPIA, fit=status.w, exact=True)
        facts = "\n".join(entry.facts)
        # Where both cannot have their full size, each gives up the same share.
        needs = [canvas.paragraph_height(facts, words.w - 16, size, "bold") + 12]
        needs.append(canvas.paragraph_height(entry.lore, words.w, size + 1, "hand"))
        box, lore = words.cut_top(needs[0] * min(1, (words.h - 8) / sum(needs)), 8)
        canvas.box(box, look.tint(entry.mark[1]), radius=4)
        canvas.paragraph(facts, box.inset(8, 6), size, look.INK, "bold")
        canvas.paragraph(entry.lore, lore, size + 1, look.INK if entry.met else look.SEPIA, "hand")


def _paint_tiles(tiles: list[tuple[Entry, Rect, Rect]], canvas: Canvas) -> None:
    """Things of one kind, one after another, share a draw call."""
    for _, cell, _ in tiles:
        tile(canvas, cell)
    for entry, _, picture in tiles:
        _draw_picture(canvas, picture, entry)
    for entry, _, picture in tiles:
        _veil(canvas, picture, entry)


def _draw_picture(canvas: Canvas, rect: Rect, entry: Entry) -> None:
    if entry.form and entry.met:
        draw_still(canvas, rect.inset(rect.w * 0.08, 2), entry.form)
    elif entry.form:
        draw_outline(canvas, rect.inset(rect.w * 0.08, 2), entry.form, _UNMET)
    elif entry.scenery:
        paint_vignette(canvas, rect, entry.scenery)
    elif entry.table == "event" and entry.met:
        canvas.box(rect, look.INK)
        draw_cataclysm(canvas, rect, entry.id, _MOMENTS.get(entry.id, 0.4), flashes=False)
    else:
        icon, ink = entry.mark
        radius, ink = min(72, min(rect.w, rect.h) * 0.45), ink if entry.met else _UNMET
        canvas.disc(rect.cx, rect.cy, radius, look.tint(ink) if entry.met else look.PAGE, ink, 2)
        canvas.disc(rect.cx, rect.cy, radius - 5, CLEAR, fade(ink, 0.4))
        canvas.icon(icon, rect.cx, rect.cy, radius * 1.25, ink)


def _veil(canvas: Canvas, rect: Rect, entry: Entry) -> None:
    """A place that has not been reached lies under tracing paper."""
    if entry.table == "biome":
        canvas.box(rect, fade(look.PAGE, 0 if entry.met else 0.82), edge=look.RULE)
        if not entry.met:
            canvas.icon(glyphs.HIDDEN, rect.cx, rect.cy, min(rect.h * 0.5, 44), look.SEPIA)
