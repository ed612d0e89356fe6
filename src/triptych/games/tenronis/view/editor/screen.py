"""The stage editor's page: a live preview, an inspector and the timeline."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from triptych.core.documents import convert
from triptych.games.tenronis.editor import staging
from triptych.games.tenronis.editor.draft import Draft
from triptych.games.tenronis.editor.jury import GRADES
from triptych.games.tenronis.modding.limits import MOST_SHOTS, shots_at_once
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.view import facts, guise
from triptych.games.tenronis.view.battle.well import paint_frame
from triptych.games.tenronis.view.editor.pages import PAGES, Pages
from triptych.games.tenronis.view.editor.preview import Preview, Stall
from triptych.games.tenronis.view.editor.sharing import ShareSheet
from triptych.games.tenronis.view.editor.steering import ListFocus
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.editor.timeline import SIDE, Timeline
from triptych.games.tenronis.view.editor.trial import try_out
from triptych.games.tenronis.view.editor.verdict import GRADE_COLORS, VerdictSheet
from triptych.games.tenronis.view.looks import RED
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.gfx.canvas import Canvas
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.mods.attire import Attire
from triptych.shell.screen import Screen
from triptych.shell.screens.notice import Notice
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui import fields
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

_SAVE_AFTER = 0.3  # seconds, so that a slider does not write at each step
_SHORTCUTS = {"undo": ("KeyZ", "PadX"), "redo": ("KeyY", "PadY"), "try": ("KeyT", "PadStart")}


class _Places(NamedTuple):
    header: Rect
    deeds: Rect
    stage: Rect
    tabs: Rect
    page: Rect
    timeline: Rect
    hint: Rect
    plate: Rect | None = None
    panels: tuple[Rect, ...] = ()
    prompts: Rect | None = None


class EditorScreen(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self.attire = Attire(cabinet.game.id)
        self.ui.focus = ListFocus(cabinet.app.cue)
        self.studio = studio = Studio(cabinet)
        self.bench, self.preview, self.page = studio.bench, Preview(), PAGES[0]
        self._load()
        self._pages = Pages(studio, self.ui, self.preview.world.content)
        self._timeline = Timeline(studio, self.preview, self.inspect)
        self._stars = Stars(60)
        self._saved, self._changed_at = self.bench.draft, 0.0
        self._focused = self.ui.focus.key = "tabs"

    def enter(self) -> None:
        guise.follow(self.studio.cabinet)
        self.studio.cabinet.music("hangar")

    def leave(self) -> None:
        self._save()

    def interrupt(self) -> None:
        self._save()

    def _save(self) -> None:
        if self._saved != self.bench.draft:
            self._saved = self.bench.draft
            self.studio.save()

    def _load(self) -> None:
        self._shown: Draft = self.bench.draft
        content = convert(staging.content_of(self._shown, self.studio.shipped), Content)
        self.preview.load(content)
        self._crowded = shots_at_once(content, content.stages[0]) > MOST_SHOTS

    def _follow_draft(self) -> None:
        if self._shown is not self.bench.draft:
            moment, self._changed_at = self.preview.moment, self.app.time
            self._load()
            self.preview.seek(*moment)
            if self.page == "salvo":
                self._timeline.show_salvo()
        self.preview.looped = self.bench.phase_index if self.page in ("phase", "salvo") else None
        if self.preview.looped not in (None, self.preview.moment[0]):
            self.preview.seek(self.bench.phase_index, 0)

    def inspect(self, page: str) -> None:
        self.page = page
        self._follow_draft()
        if page == "salvo":
            self._timeline.show_salvo()

    def update(self, dt: float) -> None:
        self._follow_draft()
        self.preview.fx.particles.density = self.app.quality.particles
        self.preview.update(dt)
        if self.ui.focus.key != self._focused:
            self._focused = self.ui.focus.key or ""
            self.bench.end_gesture()
        if self.app.time - self._changed_at > _SAVE_AFTER:
            self._save()

    def button(self, code: str, down: bool) -> None:
        shortcut = next((name for name, codes in _SHORTCUTS.items() if code in codes), None)
        if down and shortcut:
            self.app.cue("confirm")
            {"undo": self.bench.undo, "redo": self.bench.redo, "try": self._try}[shortcut]()
        else:
            super().button(code, down)

    def menu(self, action: str) -> None:
        if action in ("previous_tab", "next_tab"):
            self.app.cue("adjust")
            self._select_tab((PAGES.index(self.page) + (1 if action == "next_tab" else -1)) % len(PAGES))
        else:
            super().menu(action)

    def _select_tab(self, index: int) -> None:
        self.inspect(PAGES[index])

    def _if_playable(self, then: Callable[[], object]) -> None:
        self._follow_draft()
        if self._crowded:
            words = self.studio.text("crowded_text", n=MOST_SHOTS)
            self.app.push(Notice(self.app, "tenronis.editor.crowded", words))
        else:
            then()

    def _try(self) -> None:
        self._if_playable(partial(try_out, self.studio))

    def _ask(self) -> None:
        self._if_playable(lambda: self.app.push(VerdictSheet(self.studio)))

    def _share(self) -> None:
        self.app.push(ShareSheet(self.studio))

    def _places(self, bounds: Rect) -> _Places:
        if bounds.upright:
            header, room = bounds.inset(6).cut_top(ROW, 2)
            deeds, room = room.cut_bottom(ROW, 6)
            top, room = room.cut_top(round(room.h * 0.32), 4)
            stage, side = top.cut_left(top.w * 0.42, 4)
            plate, hint = side.cut_top(96, 6)
            lower, upper = room.cut_top(138, 4)
            tabs, page = upper.inset(6).cut_top(SIDE, 2)
            places = header, deeds, stage, tabs, page, lower.inset(6, 5), hint.inset(6, 2)
            return _Places(*places, plate, (plate, lower, upper))
        if is_compact(bounds):
            header, room = bounds.inset(5).cut_top(ROW, 4)
            deeds, header = header.cut_right(3 * ROW + 8, 4)
            stage, room = room.cut_left(164, 4)
            hint, room = room.cut_bottom(0 if self.app.using_touch else 18)
            lower, upper = room.cut_bottom(130, 4)
            tabs = Rect(header.x + ROW + 6, header.y, header.w - 3 * ROW - 20, ROW)
            return _Places(
                header, deeds, stage, tabs, upper.inset(8, 4), lower.inset(8, 4), hint, None, (upper, lower)
            )
        prompts, room = cut_prompts(self.app, bounds.inset(18, 10).centred(1500, 900), 26, 4)
        left, room = room.cut_left(round(room.w * 0.28), 14)
        plate, stage = left.cut_bottom(76, 4)
        header, room = room.cut_top(ROW, 8)
        deeds, header = header.cut_right(456, 8)
        lower, upper = room.cut_bottom(round(room.h * 0.39), 8)
        tabs, page = upper.inset(14, 12).cut_top(ROW, 4)
        hint, page = page.cut_bottom(38, 2)
        places = header, deeds, stage, tabs, page, lower.inset(14, 12), hint.inset(4, 0)
        return _Places(*places, plate, (plate, upper, lower), prompts)

    def draw_world(self, frame: Frame) -> None:
        canvas, places, ship = frame.world, self._places(frame.world.bounds), self._shown.ship
        stall = Stall(places.stage, canvas.scale)
        frame.backdrop(("editor", places, canvas.scale, ship), partial(self._paint, places, stall, ship))
        self._stars.draw(canvas, canvas.bounds, self.app.time * 20, hidden=[stall.well, *places.panels])
        self.preview.draw(canvas, stall, self.app.settings["patterns"])

    def _paint(self, places: _Places, stall: Stall, ship: str, canvas: Canvas) -> None:
        paint_sky(canvas, canvas.bounds, ship, planet=(0.02, 0.62, 0.3))
        paint_frame(canvas, stall)

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, theme, text = frame.menus, self.ui, self.app.theme, self.studio.text
        places = self._places(canvas.bounds)
        for rect in places.panels:
            panel(canvas, rect, theme, RED if rect is places.plate else None)
        labels = [text(f"page.{page}") for page in PAGES]
        fields.tabs(ui, places.tabs, labels, PAGES.index(self.page), self._select_tab)
        ui.focus.controls[-1].hint = text(f"about.{self.page}")
        self._pages.draw(self.page, places.page)
        self._timeline.draw(ui, places.timeline)
        self._draw_deeds(places.deeds)
        self._draw_header(places.header, titled=places.plate is not None)
        if places.plate:
            self._draw_plate(places.plate.inset(14, 8))
        if self._crowded and places.hint.h:
            canvas.paragraph(text("crowded_text", n=MOST_SHOTS), places.hint, 14, theme.danger)
        elif places.hint.h > 20:
            canvas.paragraph(ui.hint, places.hint, 14, theme.text if canvas.bounds.w < 500 else theme.muted)
        elif places.hint.h:
            canvas.text(ui.hint, places.hint.x + 6, places.hint.cy + 2, 13, theme.text, fit=places.hint.w - 6)
        if places.prompts:
            own = [([self.app.cap(codes)], text(name)) for name, codes in _SHORTCUTS.items()]
            prompt_row(
                canvas, theme, places.prompts, [*menu_prompts(self.app, "confirm", "back", "tabs"), *own]
            )

    def _draw_header(self, rect: Rect, titled: bool) -> None:
        ui, bench, text = self.ui, self.bench, self.studio.text
        back, rect = rect.cut_left(ROW, 12)
        redo, rect = rect.cut_right(ROW, 4)
        undo, rect = rect.cut_right(ROW, 10)
        ui.button("redo", redo, "", bench.redo, icon="redo", hint=text("redo"), enabled=bool(bench.future))
        ui.button("undo", undo, "", bench.undo, icon="undo", hint=text("undo"), enabled=bool(bench.past))
        ui.button("back", back, "", self.back, icon="left", hint=text("back_hint"))
        if titled:
            ui.canvas.text(text("title"), rect.x, rect.cy, 26, ui.theme.text, "display", fit=rect.w)

    def _draw_deeds(self, rect: Rect) -> None:
        deeds = (("share", "parcel", self._share), ("ask", "robot", self._ask), ("try", "play", self._try))
        text = self.studio.text
        for (key, icon, press), cell in zip(deeds, rect.columns(3, 4), strict=True):
            label, hint = text(key) * (cell.w > 100), text(f"{key}_hint")
            crowded = bool(label) and cell.w < 140 and key != "try"
            self.ui.button(
                key, cell, label, press, icon="" if crowded else icon, primary=key == "try", hint=hint
            )

    def _draw_plate(self, rect: Rect) -> None:
        canvas, theme, draft, text = self.ui.canvas, self.app.theme, self.bench.draft, self.studio.text
        name, line, *rest = rect.rows(3 if rect.h > 70 else 2)
        health, name = (rest[0], name) if rest else name.cut_right(96, 6)
        canvas.text(self.studio.name, name.x, name.cy, 20, 0xFFC2B0FF, "display", fit=name.w)
        canvas.text(
            f"{draft.hp:,} HP", health.right, health.cy, 16, theme.good, "display", "right", exact=True
        )
        grade = self.studio.grades.get(draft)
        verdict, line = (rest[0].cut_left(rest[0].w - 90)[0], line) if rest else line.cut_right(96, 6)
        if grade is not None:
            x, words = verdict.x if rest else verdict.right, text(f"grade.{GRADES[grade]}.name")
            color = GRADE_COLORS[grade]
            canvas.text(
                words, x, verdict.cy, 16, color, "display", "left" if rest else "right", fit=verdict.w
            )
        fired = [salvo.bullet for phase in draft.phases for salvo in phase.salvos]
        threats = dict.fromkeys([*facts.threats_of(self.preview.world.stage), *fired])
        for n, threat in enumerate(threats):
            slot = Rect(line.x + n * 26, line.cy - 12, 24, 24)
            canvas.box(slot, theme.sunken, radius=-5)
            facts.draw_threat(canvas, slot, threat)
