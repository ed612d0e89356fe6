"""The map's page. The place that has the focus is shown beside it."""

import math
from functools import partial

from triptych.games.scavenger.career.ledger import ABYSS
from triptych.games.scavenger.view.hideout.photos import portrait
from triptych.games.scavenger.view.hideout.standing import read_standing
from triptych.games.scavenger.view.journal.look import ITEM_COLORS, THEME, THREAD
from triptych.games.scavenger.view.journal.paper import page, slip, sticker
from triptych.games.scavenger.view.map.dossier import Dossier
from triptych.games.scavenger.view.map.town import SPOTS, Town
from triptych.games.scavenger.view.screens.abyss import AbyssScreen
from triptych.games.scavenger.view.screens.books import ledger_of, set_out
from triptych.games.scavenger.view.screens.records import RecordsScreen
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW


class _Layout:
    def __init__(self, app: App) -> None:
        upright, compact = app.bounds.upright, is_compact(app.bounds)
        self.small = upright or compact
        self.prompts, room = cut_prompts(app, app.bounds.inset(6 if self.small else 8), 30, 6)
        self.page = room.centred(*((520, 900) if upright else (940, 480) if compact else (1240, 700)))
        body = self.page.inset(12, 10) if self.small else self.page.inset(26, 18)
        if compact:
            side, city = body.cut_right(336, 12)
            self.heading, side = side.cut_top(ROW, 4)
        else:
            self.heading, body = body.cut_top(ROW, 8)
            side, city = body.cut_bottom(288, 6) if upright else body.cut_right(330, 22)
        self.town = Town(city.inset(4))
        self.buttons, self.dossier = side.cut_bottom(ROW, 4)


class MapScreen(Screen):
    """It fills the window, so that the page and its drawing can be painted once."""

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self._cabinet, self._ledger = cabinet, ledger_of(cabinet)
        self.enter()
        self.shown = self._ledger.city.next_building(self._standing.progress)
        self.ui.focus.key = self.shown if self._standing.suspended_floor is None else "continue"
        cabinet.cue("door")

    def enter(self) -> None:
        self._standing = read_standing(self._cabinet)
        progress, self._saved_place = self._standing.progress, ""
        if (suspended := self._cabinet.suspended) and (start := suspended.start()):
            self._saved_place = start.mode
        self._places = {id: Dossier(self._cabinet, progress, id) for id in self._ledger.city.drawn(progress)}

    def _go(self, place: str) -> None:
        if place == ABYSS:
            self.app.push(AbyssScreen(self._cabinet))
        else:
            set_out(self._cabinet, place)

    def _show_records(self) -> None:
        self.app.push(RecordsScreen(self._cabinet, self.shown))

    def _press(self, place: str) -> None:
        """A finger cannot hover, so its first tap only looks."""
        if self.app.using_touch and place != self.shown:
            self.shown = place
        elif self._places[place].is_open:
            self._go(place)

    def draw_world(self, frame: Frame) -> None:
        frame.post.bloom, frame.shade = 0, 0x00020A50
        layout, drawn = _Layout(self.app), tuple(self._places)
        opened = tuple(id for id, place in self._places.items() if place.is_open)

        def paint(canvas: Canvas) -> None:
            for n, plank in enumerate(canvas.bounds.inset(-4).rows(7)):
                wood = mix(0x4A3222FF, 0x382418FF, n * 3 % 5 / 4)
                canvas.box(plank.inset(0, -1), wood, edge=0x1E120CFF, stroke=2)
            page(canvas, layout.page)
            layout.town.paint(canvas, drawn, opened)

        frame.backdrop(("scavenger map", layout.page, drawn, opened), paint)

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, ui, layout = self.app, frame.menus, self.ui, _Layout(self.app)
        if ui.focus.key in self._places and not app.using_touch:
            self.shown = str(ui.focus.key)
        for place in SPOTS:
            self._draw_node(layout, place)
        self._draw_heading(layout)
        self._draw_buttons(layout.buttons)
        self._places[self.shown].draw(canvas, layout.dossier, layout.small, ui.hint)
        if layout.prompts:
            prompt_row(canvas, THEME, layout.prompts, menu_prompts(app, "confirm", "back"))

    def _draw_node(self, layout: _Layout, id: str) -> None:
        canvas, text, plot = self.ui.canvas, self._cabinet.text, layout.town.plot(id)
        place, size, k = self._places.get(id), 12 if layout.small else 16, layout.town.scale
        if place is None and id != "home":
            canvas.text(
                "?", plot.cx - 18 * k, plot.y + 60 * k, 30 * k, fade(THEME.muted, 0.7), "hand", "centre"
            )
            return
        shown = 0.0
        if place:
            can_press = place.is_open or self.app.using_touch
            self.ui.add(Control(id, plot, partial(self._press, id), enabled=can_press))
            shown = self.ui.eased(f"{id}/shown", float(id == self.shown))
            self._draw_ring(plot, k, shown)
        name = text(f"map.{id}.name")
        width = min(plot.w + 10, canvas.measure(name, size, "hand") + 16)
        tag = Rect.around(plot.cx, plot.bottom - 12 + 3 * (not layout.small), width, size + 9)
        slip(canvas, tag)
        canvas.box(tag, fade(THEME.lit, shown), radius=3, edge=fade(THEME.text, shown), stroke=2)
        color = THEME.muted if place and not place.is_open else THEME.text
        canvas.text(name, tag.cx, tag.cy, size, color, "hand", "centre", fit=tag.w - 8)
        if place:
            self._draw_mark(place, tag, plot, 5 + 8 * k)

    def _draw_ring(self, plot: Rect, k: float, shown: float) -> None:
        canvas = self.ui.canvas
        if shown > 0.02:  # ringed twice, in red pencil
            for grown, slant in ((4, -0.12), (8, 0.1)):
                ring = plot.inset(-grown * k * shown).moved(0, -4 * k)
                canvas.box(ring, radius=ring.h / 2, edge=fade(THREAD, 0.85 * shown), stroke=2.2, angle=slant)

    def _draw_mark(self, place: Dossier, tag: Rect, plot: Rect, radius: float) -> None:
        canvas, x, y = self.ui.canvas, tag.x - radius * 0.3, tag.y - radius * 0.2
        if not place.is_open:
            sticker(canvas, "lock", plot.cx, plot.cy - 4, radius, THEME.ink)
        elif place.is_calling:
            x, y = x - radius * 0.4, y - radius * 0.4  # it is larger than a tick, and must clear the name
            for wave in ((self.app.time * 0.6 + n / 2) % 1 for n in range(2)):
                canvas.disc(x, y, radius * (1 + 1.3 * wave), CLEAR, fade(THREAD, 1 - wave), 2.5)
            sticker(canvas, "distress", x, y, radius, 0xFF8C84FF)
        elif self._standing.progress.clears.get(place.place):
            canvas.disc(x, y, radius * 0.85, THEME.good, THEME.ink, 2)
            canvas.icon("check", x, y, radius * 1.1, THEME.ink)
        elif place.place not in self._standing.progress.best_floor:
            sticker(canvas, "star", x, y - 3 * abs(math.sin(self.app.time * 3)), radius, THEME.lit)

    def _draw_heading(self, layout: _Layout) -> None:
        canvas, ui, text = self.ui.canvas, self.ui, self._cabinet.text
        back, heading = layout.heading.cut_right(ROW if layout.small else 120, 6)
        scores, heading = heading.cut_right(ROW if layout.small else 204, 6 if layout.small else 26)
        party, heading = heading.cut_right(2 * ROW + 6 if layout.small else 470, 8)
        size = 22 if layout.small else 30
        canvas.text(text("map.title"), heading.x + 4, heading.cy, size, THEME.text, "hand", fit=heading.w - 4)
        self._draw_party(party, layout.small)
        label = "" if layout.small else self.app.text("menu.records")
        ui.button("records", scores, label, self._show_records, icon="podium")
        ui.button("back", back, "" if layout.small else self.app.text("prompt.back"), self.back, icon="left")

    def _draw_party(self, rect: Rect, small: bool) -> None:
        canvas, text, upgrades = self.ui.canvas, self._cabinet.text, self._ledger.upgrades
        progress = self._standing.progress
        party = {"character": upgrades.character(progress), "weapon": upgrades.weapon(progress)}
        legends = [] if small else upgrades.legends(progress)
        for legend in reversed(legends):
            cell, rect = rect.cut_right(ROW, 6)
            hint = text("map.legend_hint", name=text(f"legend.{legend}.name"))
            self.ui.surface(cell, self.ui.add(Control(legend, cell, hint=hint)))
            sticker(canvas, legend, cell.cx, cell.cy, 18, THEME.lit)
        for (kind, id), cell in zip(party.items(), rect.columns(2, 6), strict=True):
            name = text(f"{kind}.{id}.name")
            self.ui.surface(cell, self.ui.add(Control(kind, cell, hint=text(f"map.{kind}_hint", name=name))))
            badge, words = cell.cut_left(ROW, 4)
            if kind == "character":
                canvas.scene(badge.inset(3), portrait(id, self.app.time, upgrades.outfit(progress)))
            else:
                sticker(canvas, id, badge.cx, badge.cy, 18, ITEM_COLORS[id])
            if not small:
                canvas.text(name, words.x, words.cy, 17, THEME.text, "hand", fit=words.w - 8)

    def _draw_buttons(self, rect: Rect) -> None:
        app, text, floor = self.app, self._cabinet.text, self._standing.suspended_floor
        if floor is not None:
            resume, rect = rect.cut_left(rect.w * 0.62, 6)
            reached = self._cabinet.text_in(self._saved_place, "reached", n=floor)
            label = f"{app.text('menu.continue')} · {reached}"
            press, hint = partial(flow.resume_run, self._cabinet), text("map.continue")
            self.ui.button("continue", resume, label, press, icon="play", primary=True, hint=hint)
        go, is_open = partial(self._go, self.shown), self._places[self.shown].is_open
        label = (
            text("map.go") if floor is not None else text("map.go_to", place=text(f"map.{self.shown}.name"))
        )
        icon = "" if floor is not None else "exit" if is_open else "lock"
        self.ui.button("go", rect, label, go, icon=icon, primary=floor is None, enabled=is_open)
