"""The game's front door: the notebook lies open, and on one page a creature evolves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from triptych.games.clade.career import progress
from triptych.games.clade.rules.world import LESSON, RUN
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.screens.achievements import AchievementsScreen
from triptych.games.clade.view.screens.frontispiece import Frontispiece
from triptych.games.clade.view.screens.guide import GuideScreen
from triptych.games.clade.view.screens.page import Page, on_paper
from triptych.games.clade.view.screens.skirmish import SkirmishScreen
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.records import RecordsScreen
from triptych.shell.screens.settings import SettingsScreen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.widgets import ROW

_DESK, _COVER, _RIBBON = 0x3A281CFF, 0x27493CFF, 0xA32C22FF


class _Item(NamedTuple):
    key: str
    icon: str
    label: str
    hint: str
    press: Callable[[], object]


def _begin(cabinet: Cabinet, mode: str) -> None:
    flow.start_run(cabinet, replace(cabinet.next_start(), mode=mode))


class TitleScreen(Page):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._frontispiece = Frontispiece(cabinet)
        self._read_profile()

    def _read_profile(self) -> None:
        self._lesson_done = progress.read(self.cabinet.progress).lesson_done
        self._suspended = self.cabinet.suspended
        self._standing = self.cabinet.view.standing(self.cabinet)

    def enter(self) -> None:
        self._read_profile()
        self.cabinet.music("notebook")
        self.cabinet.prepare_sounds()

    def update(self, dt: float) -> None:
        self._frontispiece.time += dt

    @property
    def _book(self) -> Rect:
        return self.app.bounds.inset(40, 28).centred(1320, 780)

    def _places(self) -> tuple[Rect, Rect, Rect]:
        """The title, the plate and the menu."""
        if self.upright:
            title, rest = self.app.bounds.inset(18, 8).cut_top(96, 10)
            menu, plate = rest.cut_bottom(372, 10)
            return title, plate, menu
        if self.compact:
            left, menu = self.app.bounds.inset(18, 10).centred(880, 440).columns(2, 28)
            return *left.cut_top(96, 12), menu.centred(menu.w, 370)
        left, right = self._book.columns(2)
        title, menu = left.centred(430, 616).cut_top(178, 14)
        return title, right.centred(right.w - 88, 620).inset(0, 10), menu

    def draw_world(self, frame: Frame) -> None:
        on_paper(frame, "clade title", self._paint)
        self._frontispiece.draw(frame.world, self._places()[1])

    def _paint(self, canvas: Canvas) -> None:
        if self.dense:
            look.paint_page(canvas)
        else:
            _paint_book(canvas, self._book)
        title, plate, _ = self._places()
        look.blot(
            canvas, Rect.around(title.cx, title.y + title.h * 0.34, title.h * 2, title.h * 0.75), 0x8CA85050
        )
        self._frontispiece.paint(canvas, plate)

    def _items(self) -> tuple[list[_Item], list[_Item]]:
        """The ways into play, which are large, and the rest."""
        app, cabinet, text = self.app, self.cabinet, self.text

        def item(key: str, icon: str, press: Callable[[], object]) -> _Item:
            return _Item(key, icon, text(f"front.{key}"), text(f"front.{key}_hint"), press)

        def shell(key: str, icon: str, screen: Callable[[], Screen]) -> _Item:
            label, hint = app.text(f"menu.{key}"), app.text(f"menu.{key}_hint")
            return _Item(key, icon, label, hint, lambda: app.push(screen()))

        lesson = item("lesson", glyphs.POWER, partial(_begin, cabinet, LESSON))
        large = [item("start", glyphs.TREE, partial(_begin, cabinet, RUN))]
        small = [
            item("skirmish", glyphs.RELATIONS["duel"], lambda: app.push(SkirmishScreen(cabinet))),
            item("guide", glyphs.GUIDE, lambda: app.push(GuideScreen(cabinet))),
            shell("records", "podium", partial(RecordsScreen, cabinet, RUN)),
            _Item(
                "achievements",
                "trophy",
                app.text("achievements.title"),
                app.text("achievements.title_hint"),
                lambda: app.push(AchievementsScreen(cabinet)),
            ),
            shell("settings", "gear", partial(SettingsScreen, app)),
            _Item("back", "left", app.text("menu.launcher"), "", self.back),
        ]
        (small if self._lesson_done or self._suspended else large).insert(0, lesson)
        if self._suspended:
            label = f"{app.text('menu.continue')} · {text('reached', n=self._suspended.progress)}"
            resume = partial(flow.resume_run, cabinet)
            return [_Item("continue", "play", label, text("front.continue_hint"), resume)], large + small
        return large, small

    def draw_menus(self, frame: Frame) -> None:
        canvas, (title, _, menu), (large, small) = frame.menus, self._places(), self._items()
        self._draw_title(canvas, title)
        cells = []
        for n in range(len(large)):
            row, menu = menu.cut_top(ROW + 10 * (n == 0), 10)
            cells.append(row)
        for first in range(0, len(small), 2):
            row, menu = menu.cut_top(ROW, 10)
            cells += row.columns(len(small[first : first + 2]), 10)
        for n, (each, cell) in enumerate(zip(large + small, cells, strict=True)):
            self.ui.button(
                each.key, cell, each.label, each.press, icon=each.icon, primary=n == 0, hint=each.hint
            )
        prompts, help_line = cut_prompts(self.app, menu, 30, 2)
        canvas.paragraph(self.ui.hint, help_line, 15, look.SEPIA, align="centre")
        if prompts:
            prompt_row(canvas, look.THEME, prompts, menu_prompts(self.app, "confirm", "back"))

    def _draw_title(self, canvas: Canvas, rect: Rect) -> None:
        x, size = rect.cx, rect.h * 0.54
        canvas.text(
            self.text("title"), x, rect.y + rect.h * 0.32, size, look.INK, "hand", "centre", fit=rect.w
        )
        motto, size = self.text("front.motto"), 15 if self.dense else 20
        canvas.text(
            motto, x, rect.y + rect.h * 0.73, size, look.INK, "hand", "centre", fit=rect.w, exact=True
        )
        y = rect.bottom - 8
        used = canvas.text(
            self._standing, x, y, 14, look.SEPIA, "hand", "centre", fit=rect.w - 60, exact=True
        )
        length = (rect.w - used) / 2 - 12
        for start in (rect.x, rect.right - length):
            look.rule(canvas, start, y, length)


def _paint_book(canvas: Canvas, book: Rect) -> None:
    bounds = canvas.bounds
    canvas.box(bounds, _DESK, bottom=0x2A1C14FF)
    for n in range(int(bounds.h / 7)):
        y = n * 7 + n * n % 5
        canvas.line(
            (0, y), (bounds.w, y + n * 37 % 9 - 4), 0.6 + n % 3, fade(0x140C08FF, 0.1 + n * 7 % 5 * 0.04)
        )
    canvas.box(book.inset(-14, -8).moved(3, 7), 0x00000090, radius=12, glow=20)
    canvas.box(book.inset(-20, -12), _COVER, radius=10, edge=0x14281EFF, stroke=2)
    for leaf in (4, 3, 2, 1):
        canvas.box(
            book.inset(-leaf * 2.5, 0).moved(0, leaf), 0xE6DABCFF, radius=3, edge=fade(look.SEPIA, 0.5)
        )
    left, right = book.columns(2)
    look.page(canvas, left)
    look.page(canvas, right, bound=True)
    for step in range(12):
        canvas.box(left.cut_right(2 + step * step * 0.36)[0], fade(look.INK, 0.02))
    canvas.line((book.cx, book.y), (book.cx, book.bottom), 1.2, fade(look.INK, 0.5))
    for n in range(5):
        stitch = book.y + book.h * (n + 0.3) / 5
        canvas.line((book.cx, stitch), (book.cx, stitch + book.h * 0.08), 2.4, look.CARD)
    canvas.box(Rect(book.cx + 9, book.y - 10, 14, book.h + 32), _RIBBON, bottom=0x7E2018FF, angle=-0.012)
