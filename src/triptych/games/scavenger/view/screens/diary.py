"""The story, a fragment to a page. One that has just been decoded clears out of the static."""

import math
import random

from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.games.scavenger.view.screens.ending import EndingScreen
from triptych.gfx import fonts
from triptych.gfx.canvas import LINE_HEIGHT, Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.widgets import ROW

CLEARING = 2.8  # seconds
_HISS = 0.6  # of which this much is static alone


def _draw_static(canvas: Canvas, line: Rect, strength: float, luck: random.Random) -> None:
    x = line.x
    while x < line.right - 8:
        length, height = luck.uniform(4, 30), luck.uniform(1.5, 0.3 * line.h)
        dash = Rect(x, line.cy - height / 2 + luck.uniform(-3, 3), min(length, line.right - x), height)
        canvas.box(dash, fade(THEME.muted, strength * luck.uniform(0.2, 0.6)))
        x += length + luck.uniform(3, 12)


class DiaryScreen(Screen):
    overlay = True
    dims_to = 0.4

    def __init__(self, cabinet: Cabinet, first_new: int | None = None, news: str = "") -> None:
        """From `first_new` on, the fragments are being read for the first time. They count from 1."""
        super().__init__(cabinet.app)
        self.ui.theme = THEME
        self._cabinet = cabinet
        radio = ledger_of(cabinet).radio
        self._length, self._told = radio.story_length, radio.fragments(read(cabinet.progress))
        self._decoding = first_new is not None
        self._news = news
        self.page = first_new or self._told
        self._since_turned = 0.0 if self._decoding else CLEARING
        self.ui.focus.key = "later" if self._decoding else "earlier"

    def enter(self) -> None:
        self._cabinet.cue("radio_decode" if self._decoding else "page")

    def update(self, dt: float) -> None:
        self._since_turned += dt

    def menu(self, action: str) -> None:
        if action in ("left", "right") and not self._decoding:
            self.ui.focus.key = "earlier" if action == "left" else "later"
            self._turn_to(self.page + (1 if action == "right" else -1))
        else:
            super().menu(action)

    def _turn_to(self, page: int) -> None:
        if 1 <= page <= self._told and page != self.page:
            self.page = page
            self._since_turned = 0 if self._decoding else CLEARING
            self._cabinet.cue("radio_decode" if self._decoding else "page")

    def _go_on(self) -> None:
        """A press that comes during the static only clears it, so that no page is missed."""
        if self._since_turned < CLEARING:
            self._since_turned = CLEARING
        elif self.page < self._told:
            self._turn_to(self.page + 1)
        else:
            self.app.pop()
            if self.page == self._length:
                self.app.push(EndingScreen(self._cabinet))

    def draw_menus(self, frame: Frame) -> None:
        canvas = frame.menus
        footer, room = cut_prompts(self.app, canvas.bounds.inset(8))
        sheet = room.centred(*((520, 780) if room.upright else (820, 620)))
        paper.page(canvas, sheet)
        canvas.settle()
        low = sheet.h < 440
        body = sheet.inset(22 if sheet.w < 600 or low else 56, 10 if low else 26)
        heading, body = body.cut_top(ROW if low else 68, 4 if low else 14)
        buttons, body = body.cut_bottom(ROW, 6)
        if self._news or not low:
            strip, body = body.cut_bottom(24 if low else 34)
            self._draw_strip(canvas, strip)
        self._draw_heading(canvas, heading, low)
        self._draw_words(canvas, body)
        self._draw_buttons(buttons)
        if footer:
            prompt_row(canvas, THEME, footer, menu_prompts(self.app, "confirm", "back"))

    def _draw_heading(self, canvas: Canvas, rect: Rect, low: bool) -> None:
        title, by = (self._cabinet.text(f"diary.{self.page}.{part}") for part in ("title", "by"))
        shown = clamp((self._since_turned - _HISS / 2) / 0.5)
        badge, rect = rect.cut_left(40, 12)
        canvas.disc(badge.cx, badge.cy, 20, THEME.raised, THREAD, 2)
        canvas.text(str(self.page), badge.cx, badge.cy, 19, THEME.text, "bold", "centre", exact=True)
        name, author = rect.cut_left(rect.w * 0.55, 8) if low else rect.cut_top(42)
        canvas.text(title, name.x, name.cy, 26 if low else 30, fade(THEME.text, shown), "hand", fit=name.w)
        x, ink = author.right if low else author.x, fade(THEME.accent, shown)
        canvas.text(by, x, author.cy, 16, ink, "bold", "right" if low else "left", fit=author.w)

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        words = self._cabinet.text(f"diary.{self.page}.text")
        for size in range(24, 9, -1):
            lines = fonts.wrap(canvas.language, "hand", words, rect.w / size)
            if len(lines) * size * LINE_HEIGHT * 1.1 <= rect.h:
                break
        step = min(rect.h / len(lines), size * LINE_HEIGHT * 1.3)
        cleared = (self._since_turned - _HISS) / (CLEARING - _HISS) * (len(lines) + 1)
        luck = random.Random(int(self._since_turned * 12))
        for n in range(int(rect.h / step + 0.01)):
            row = Rect(rect.x, rect.y + n * step, rect.w, step)
            canvas.box(Rect(row.x, round(row.bottom - 2), row.w, 1), fade(THEME.edge, 0.25))
            if n < len(lines):
                shown = clamp((cleared - n) / 2)
                if shown < 1:
                    _draw_static(canvas, row, 1 - shown, luck)
                x = row.x + 5 * (1 - shown) * math.sin(n * 2.4)
                canvas.text(lines[n], x, row.cy, size, fade(THEME.text, shown), "hand", exact=True)

    def _draw_strip(self, canvas: Canvas, rect: Rect) -> None:
        """The news that came with this fragment, or a stitch for each of the story's."""
        if self._news:
            ink = fade(THEME.danger, clamp(self._since_turned - CLEARING + 1))
            canvas.text(self._news, rect.cx, rect.cy, 18, ink, "bold", "centre", fit=rect.w)
            return
        for n, cell in enumerate(rect.centred(min(rect.w, 480), rect.h).columns(self._length), 1):
            color = THREAD if n == self.page else THEME.accent if n <= self._told else fade(THEME.edge, 0.35)
            canvas.disc(cell.cx, cell.cy, 6 if n == self.page else 3.5, color)

    def _draw_buttons(self, rect: Rect) -> None:
        text, ui, last = self._cabinet.text, self.ui, self.page == self._length
        if self._decoding:
            label = text("diary.last_page") if last else self.app.text("menu.continue")
            ui.button("later", rect.centred(260, ROW), label, self._go_on, icon="right", primary=True)
            return
        leave, rect = rect.cut_right(ROW if rect.w < 500 else 130, 8 if rect.w < 500 else 60)
        earlier, later = rect.columns(2, 8)
        back, more = text("diary.earlier"), text("diary.last_page" if last else "diary.later")
        ui.button(
            "earlier", earlier, back, lambda: self._turn_to(self.page - 1), icon="left", enabled=self.page > 1
        )
        ui.button("later", later, more, self._go_on, icon="right", enabled=last or self.page < self._told)
        ui.button(
            "back", leave, "" if leave.w == ROW else self.app.text("prompt.back"), self.back, icon="exit"
        )
