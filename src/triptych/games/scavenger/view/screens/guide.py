"""How to play: the basics, the controls, the recipe book and the bestiary."""

from functools import partial

from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import (
    LILAC,
    MINT,
    PEACH,
    PINK,
    SKY,
    THEME,
    THREAD,
    YELLOW,
)
from triptych.games.scavenger.view.screens import photos
from triptych.games.scavenger.view.screens.cards import grid, tilt_of
from triptych.games.scavenger.view.screens.guide_bestiary import Bestiary
from triptych.games.scavenger.view.screens.guide_recipes import RecipeBook
from triptych.games.scavenger.view.screens.page import Page
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.play import PlayScreen
from triptych.ui.focus import Control
from triptych.ui.paper import SHADOW
from triptych.ui.prompts import cap_width, draw_cap

_TABS = ("basics", "controls", "recipes", "enemies")
_TAB_COLORS = (PINK, SKY, YELLOW, MINT)
_BASICS = {
    "move": ("shoe", SKY),
    "grow": ("upgrade", MINT),
    "awaken": ("awakening", YELLOW),
    "climb": ("floor", PEACH),
    "search": ("chest", LILAC),
    "return": ("needle", PINK),
}
_TOUCHES = {
    "walk": ("shoe", SKY),
    "finger": ("hand", MINT),
    "use": ("sewing", PEACH),
    "ask": ("magnifier", YELLOW),
}


def _paused_world(cabinet: Cabinet) -> World | None:
    runs = (screen.session.run for screen in cabinet.app.stack if isinstance(screen, PlayScreen))
    return next((run.world for run in runs if isinstance(run, ScavengerRun)), None)


class GuideScreen(Page):
    icon = "book"
    prompts = ("confirm", "back", "tabs")
    note_height = 0

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        progress, world = read(cabinet.progress), _paused_world(cabinet)
        self._content = content = world.content if world else content_of(cabinet, Content)
        self.overlay = world is None  # a fight and the photographs would not fit in one frame's draws
        self._outfit = self.ledger.upgrades.outfit(progress)
        self.recipes = RecipeBook(self, content, progress.blueprints)
        self.bestiary = Bestiary(self, content, progress.slain, world)
        self.select_tab(0)

    def title(self) -> str:
        return self.app.text("menu.guide")

    def select_tab(self, index: int) -> None:
        self.tab, self.ui.focus.key = index, _TABS[index]

    def menu(self, action: str) -> None:
        if step := {"previous_tab": -1, "next_tab": 1}.get(action):
            self.cabinet.cue("page")
            self.select_tab((self.tab + step) % len(_TABS))
        else:
            super().menu(action)
            if _TABS[self.tab] == "enemies":
                self.bestiary.follow(action)

    def draw_world(self, frame: Frame) -> None:
        if not self.overlay:
            paper.desk(frame.world)

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        """Index tabs. The open one stands taller, and is underlined."""
        cells = rect.columns(len(_TABS), 4 if self.dense else 10)
        for n, (tab, color, cell) in enumerate(zip(_TABS, _TAB_COLORS, cells, strict=True)):
            lit = self.ui.add(Control(tab, cell, partial(self.select_tab, n)))
            opened = self.ui.eased(f"{tab}/open", float(n == self.tab))
            flap = cell.cut_top(10 * (1 - opened))[1]
            color = mix(mix(color, THEME.sunken, 0.55), color, opened)
            canvas.box(flap.moved(1, 2), SHADOW, radius=6)
            canvas.box(flap, color, radius=6, edge=fade(THEME.text, lit), stroke=2.5)
            canvas.box(
                Rect.around(flap.cx, flap.bottom - 7, (flap.w - 24) * round(opened, 2), 3), THREAD, radius=2
            )
            label = self.text(f"page.guide.{tab}.name")
            canvas.text(
                label, flap.cx, flap.cy - 2 * opened, 18, THEME.text, "hand", "centre", fit=flap.w - 10
            )

    def note(self) -> str:
        if _TABS[self.tab] == "enemies":
            return self.bestiary.note()
        return self.text(f"page.guide.{_TABS[self.tab]}.text")

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        (self._draw_basics, self._draw_controls, self.recipes.draw, self.bestiary.draw)[self.tab](
            canvas, rect
        )

    def _draw_basics(self, canvas: Canvas, rect: Rect) -> None:
        self._draw_lessons(canvas, rect, "page.guide", _BASICS)

    def _draw_lessons(
        self, canvas: Canvas, rect: Rect, texts: str, lessons: dict[str, tuple[str, Color]]
    ) -> None:
        dense, columns = self.dense, 1 if self.upright else 2
        cells = grid(rect, columns, len(lessons) // columns, 9 if dense else 18)
        awakening = self._content.awakening
        facts = {"slots": self._content.hero.slots, "kills": awakening.first, "step": awakening.step}
        for n, ((lesson, (icon, color)), cell) in enumerate(zip(lessons.items(), cells, strict=True)):
            paper.sticky(canvas, cell, color, tilt_of(n) * 0.6)
            roomy = not dense or cell.h > 130
            badge, words = cell.inset(*((14, 10) if roomy else (10, 5))).cut_left(48 if dense else 64, 8)
            paper.sticker(canvas, icon, badge.cx, badge.y + 34, badge.w / 2 - 2, color)
            heading, body = words.cut_top(34 if roomy else 26)
            name, text = (self.text(f"{texts}.{lesson}.{part}", **facts) for part in ("name", "text"))
            canvas.text(name, heading.x, heading.cy, 23 if roomy else 19, THEME.text, "hand", fit=heading.w)
            canvas.paragraph(text, body, 18 if roomy else 14, THEME.text, "hand")

    def _draw_controls(self, canvas: Canvas, rect: Rect) -> None:
        if self.app.using_touch:
            self._draw_lessons(canvas, rect, "page.guide.touch", _TOUCHES)
            return
        bindings = self.cabinet.bindings
        pointer, rect = rect.cut_bottom(150 if self.upright else 100, 14)
        for action, row in zip(bindings.actions, rect.rows(len(bindings.actions)), strict=True):
            keys, label = row.inset(10, 0).cut_right(min(300, row.w * 0.46), 8)
            canvas.text(self.text(f"action.{action}"), label.x, row.cy, 22, THEME.text, "hand", fit=label.w)
            for pad, cell in zip((False, True), keys.columns(2), strict=True):
                cap = self.app.cap(bindings.buttons(action), pad)
                canvas.icon("gamepad" if pad else "keyboard", cell.x + 14, row.cy, 26, THEME.muted)
                height = 30 if cap_width(canvas, cap, 30) < cell.w - 34 else 20
                draw_cap(canvas, cap, cell.x + 32, row.cy - 1, height, THEME)
            paper.stitches(canvas, (row.x, row.bottom), (row.right, row.bottom), fade(THEME.edge, 0.6), 1)
        paper.sticky(canvas, pointer, YELLOW, -0.008)
        paper.tape(canvas, pointer.cx, pointer.y, 90, 0.04)
        canvas.paragraph(self.text("page.guide.pointer"), pointer.inset(20, 22), 18, THEME.text, "hand")

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        if _TABS[self.tab] == "enemies":
            return self.bestiary.draw_photo(canvas, rect)
        if _TABS[self.tab] == "recipes":
            photos.drawing(canvas, rect, guise_of(self.cabinet).arm(self.recipes.shown).icon)
            return self.cabinet.name("weapon", self.recipes.shown, "name")
        character = self.ledger.terms.first_character
        photos.character(canvas, rect, character, self._outfit, self.app.time)
        return self.text(f"character.{character}.name")
