"""The first screen: a living panel for each game."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from triptych.core.texts import LANGUAGES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import exchange, flow
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board, Listing, Modal
from triptych.shell.mods import badge
from triptych.shell.screen import Screen
from triptych.shell.screens.credits import CreditsScreen
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.settings import SettingsScreen
from triptych.shell.screens.sheet import menu_prompts
from triptych.store.profile import Suspended
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

# Posters come in one by one, so that compiling their shaders never keeps the first key press waiting.
_REVEAL_SECONDS = 0.1


class _Layout:
    def __init__(self, bounds: Rect, count: int) -> None:
        self.upright, self.compact = bounds.upright, is_compact(bounds)
        self.dense = self.upright or self.compact
        if self.compact:
            self.header, page = bounds.inset(10, 8).cut_top(ROW, 8)
            self.footer, self.panels = self.header.cut_right(600)[0], page.columns(count, 10)
            return
        page = bounds.inset(12) if self.upright else bounds.inset(36, 18).centred(1400, 820)
        self.header, page = page.cut_top(40 if self.upright else 60, 10)
        self.footer, page = page.cut_bottom(ROW, 12 if self.upright else 18)
        self.panels = page.rows(count, 10) if self.upright else page.columns(count, 22)

    def parts(self, panel: Rect) -> tuple[Rect, Rect]:
        """The words, and the art."""
        return panel.inset(2).cut_bottom(118 if self.upright else 124 if self.compact else 196)


class _Saved(NamedTuple):
    board: Board | None
    progress: int


def _board_of(saved: Suspended) -> Board | None:
    return (start.mode, start.difficulty) if (start := saved.start()) else None


def _standing(cabinet: Cabinet, saved: _Saved | None) -> str:
    """What Continue would open, or else how far the player has come."""
    if saved and saved.board:
        with suppress(KeyError):  # a mode from a mod that is now off has no name
            return cabinet.app.text("launcher.saved", board=cabinet.view.board_name(cabinet, saved.board))
    return cabinet.view.standing(cabinet)


def _continue_label(cabinet: Cabinet, saved: _Saved) -> str:
    label, view = cabinet.app.text("menu.continue"), cabinet.view
    mode = saved.board[0] if saved.board else ""
    if isinstance(view, Modal) and mode in view.stageless_modes:
        return label
    return f"{label} · {cabinet.text_in(mode, 'reached', n=saved.progress)}"


class Launcher(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._suspended: dict[str, _Saved] = {}
        self._standings: dict[tuple[str, str], str] = {}

    def enter(self) -> None:
        app = self.app
        app.mixer.speaker.prepare(app.bank.in_memory)
        app.mixer.music(app.bank, "launcher")
        self._standings = {}
        before = self._suspended
        self._suspended = {
            id: _Saved(_board_of(saved), saved.progress)
            for id, each in app.cabinets.items()
            if (saved := each.suspended)
        }
        for game in self._suspended:
            if game not in before or self.ui.focus.key == f"{game}/play":
                self.ui.focus.key = f"{game}/continue"

    @property
    def revealed(self) -> int:
        return min(len(self.app.listings), int(self.app.time / _REVEAL_SECONDS - 0.5))

    def back(self) -> None:
        self.ui.focus.key = "menu.quit"

    def _quit(self) -> None:
        self.app.running = False

    def _open_mods(self) -> None:
        from triptych.shell.mods.screen import ModsScreen  # it brings the mod loader with it

        self.app.push(ModsScreen(self.app))

    def _next_language(self) -> None:
        settings = self.app.settings
        settings.set("language", LANGUAGES[(LANGUAGES.index(settings["language"]) + 1) % len(LANGUAGES)])

    def draw_world(self, frame: Frame) -> None:
        canvas, layout = frame.world, _Layout(frame.world.bounds, len(self.app.listings))
        frame.backdrop(("launcher", self.revealed), partial(self._paint, layout))
        frame.post.bloom = 0.5
        for listing, panel in zip(self.app.listings[: self.revealed], layout.panels, strict=False):
            art = layout.parts(panel)[1]
            with canvas.group(clip=art):
                listing.poster.draw(canvas, art, self.app.time)

    def _paint(self, layout: _Layout, canvas: Canvas) -> None:
        theme = self.app.theme
        canvas.box(canvas.bounds.inset(-2), 0x0B1330FF, bottom=0x04060FFF)
        for listing, panel in zip(self.app.listings, layout.panels, strict=True):
            canvas.box(panel.inset(16), fade(listing.poster.accent, 0.2), radius=30, glow=110, additive=True)
        for listing, panel in zip(self.app.listings, layout.panels, strict=True):
            accent, (words, art) = listing.poster.accent, layout.parts(panel)
            canvas.box(panel, theme.panel_low | 0xFF, radius=3, edge=mix(theme.edge, accent, 0.45), stroke=2)
            canvas.box(words, mix(theme.panel, accent, 0.08), bottom=theme.panel_low)
            if listing in self.app.listings[: self.revealed]:
                with canvas.group(clip=art):
                    listing.poster.paint(canvas, art)
            canvas.box(Rect(words.x, words.y, words.w, 2), accent)

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, theme = self.app, frame.menus, self.app.theme
        layout = _Layout(canvas.bounds, len(app.listings))
        self._draw_name(layout)
        for listing, panel in zip(app.listings, layout.panels, strict=True):
            self._draw_words(listing, layout.parts(panel)[0], layout)
            if (attire := app.cabinets[listing.id].attire).names:
                badge.draw(app, canvas, attire, panel.inset(10).cut_top(26)[0])
        entries: list[tuple[str, str, str, Callable[[], object]]] = [
            ("menu.settings", "gear", "menu.settings", lambda: app.push(SettingsScreen(app))),
            ("mods.title", badge.ICON, "mods.title", self._open_mods),
            ("language", "world", f"setting.language.{app.settings['language']}", self._next_language),
            ("menu.credits", "laurels", "menu.credits", lambda: app.push(CreditsScreen(app))),
            ("menu.quit", "exit", "menu.quit", self._quit),
        ]
        if layout.upright:  # its footer has room for four
            key, icon, label, press = entries.pop(1)
            corner = Rect.around(layout.header.right - 58, layout.header.cy - 2, 116, ROW)
            self.ui.button(key, corner, app.text(label), press, icon=icon)
        buttons, rest = layout.footer.cut_left(layout.footer.w if layout.dense else 850)
        for (key, icon, label, press), cell in zip(entries, buttons.columns(len(entries), 10), strict=True):
            self.ui.button(key, cell, app.text(label), press, icon="" if layout.dense else icon)
        if not layout.dense:
            prompt_row(canvas, theme, rest.cut_right(140)[0], menu_prompts(app, "confirm"))

    def _draw_name(self, layout: _Layout) -> None:
        app, canvas, header = self.app, self.ui.canvas, layout.header
        size = 28 if layout.dense else 40
        for n, listing in enumerate(app.listings):
            leaf = Rect.around(
                header.x + size * (0.15 + 0.34 * n), header.cy, size * 0.26, size * (1 if n == 1 else 0.72)
            )
            canvas.box(leaf, listing.poster.accent, radius=2)
        canvas.text(app.text("name"), header.x + size * 1.3, header.cy, size, app.theme.text, "display")
        if not layout.dense:
            canvas.text(app.text("tagline"), header.right, header.cy + 6, 16, app.theme.muted, align="right")

    def _draw_words(self, listing: Listing, rect: Rect, layout: _Layout) -> None:
        app, canvas, theme = self.app, self.ui.canvas, self.app.theme
        upright, dense = layout.upright, layout.dense
        inner = rect.inset(12, 10) if dense else rect.inset(20, 16)
        buttons, inner = inner.cut_bottom(ROW, 8)
        title, inner = inner.cut_top(24 if upright else 28 if dense else 36, 2)
        size = 22 if dense else 28
        name = app.text(f"{listing.id}.title")
        canvas.text(name, title.x, title.cy, size, listing.poster.accent, "display", fit=title.w)
        standing, tagline = inner.cut_bottom(18 if upright else 22, 2)
        if not dense:
            canvas.paragraph(app.text(f"{listing.id}.tagline"), tagline, 15, theme.text)
        cabinet, key = app.cabinets[listing.id], (listing.id, canvas.language)
        suspended = self._suspended.get(listing.id)
        if key not in self._standings:
            self._standings[key] = _standing(cabinet, suspended)
        canvas.text(self._standings[key], standing.x, standing.cy, 14, theme.gold, fit=standing.w)
        if suspended is not None:
            resume, buttons = buttons.cut_left(round(buttons.w * 0.64), 12)
            label = _continue_label(cabinet, suspended)
            self.ui.button(
                f"{listing.id}/continue", resume, label, partial(flow.resume_run, cabinet), primary=True
            )
        self.ui.button(
            f"{listing.id}/play",
            buttons,
            app.text("menu.play" if suspended is None else "menu.menu"),
            partial(flow.open_title, cabinet),
            icon="play" if suspended is None else "",
            primary=suspended is None,
        )


def damage_notice(app: App, backup: bool) -> Notice:
    def answer(restore: bool) -> None:
        with app.saving():
            app.profile.answer_offer(restore)
        app.settings.load(app.profile.settings())
        app.show([Launcher(app)])

    choices = [
        Choice("notice.restore", partial(answer, True)),
        Choice("notice.afresh", partial(answer, False)),
    ]
    text = app.text("notice.damaged_backup" if backup else "notice.damaged_text")
    if exchange.files(app).on_disk:  # a browser's folder is nowhere that a player can go
        text += "\n" + app.text("notice.damaged_kept", path=app.profile.folder)
    return Notice(app, "notice.damaged", text, choices if backup else ())


def open_launcher(app: App) -> None:
    app.show([Launcher(app)])
    if app.profile.backup_on_offer or app.profile.damaged_copy:
        app.push(damage_notice(app, app.profile.backup_on_offer))
