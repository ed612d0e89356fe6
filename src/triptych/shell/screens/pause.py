"""The pause menu, and the look round the paused screen."""

from collections.abc import Callable

from triptych.core.session import Session
from triptych.core.texts import clock
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.bindings import PAUSE
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Modal, Paged, RunView
from triptych.shell.screen import Screen
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.settings import SettingsScreen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

_LOW_ROWS = {6: (2, 2, 2), 7: (1, 3, 3)}  # how a low screen deals so many buttons into three rows


class PauseScreen(Screen):
    overlay = True

    def __init__(
        self,
        cabinet: Cabinet,
        session: Session,
        view: RunView,
        give_up: Callable[[], None],
        terms: str,
        saved: bool,
    ) -> None:
        """`terms` is the key of the text that says what giving up would leave."""
        super().__init__(cabinet.app)
        self._cabinet = cabinet
        self._session = session
        self._view = view
        self._give_up = give_up
        self._terms = terms
        self._saved = saved

    def enter(self) -> None:
        self.app.mixer.ducked = True

    def button(self, code: str, down: bool) -> None:
        if down and code in PAUSE:
            self.menu("back")
        else:
            super().button(code, down)

    def _ask_to_give_up(self) -> None:
        choices = [Choice("pause.keep_playing"), Choice("pause.give_up", self._give_up)]
        self.app.push(Notice(self.app, "pause.give_up", self.app.text(self._terms), choices))

    def draw_menus(self, frame: Frame) -> None:
        app, cabinet, canvas, theme = self.app, self._cabinet, frame.menus, self.app.theme
        entries: list[tuple[str, str, Callable[[], object]]] = [
            ("pause.resume", "play", app.pop),
            ("pause.inspect", "eye", lambda: app.push(InspectScreen(app, self._view))),
            ("menu.guide", "book", lambda: app.push(cabinet.view.guide_screen(cabinet))),
            ("menu.settings", "gear", lambda: app.push(SettingsScreen(app))),
            ("pause.give_up", "skull", self._ask_to_give_up),
            ("pause.quit" if self._saved else "menu.quit", "exit", lambda: app.show(app.stack[:1])),
        ]
        if isinstance(self._view, Paged):
            title, mark, page = self._view.pause_page()
            entries.insert(2, (title, mark, lambda: app.push(page())))
        across = _LOW_ROWS[len(entries)] if is_compact(canvas.bounds) else (1,) * len(entries)
        rows, columns, prompted = len(across), max(across), cut_prompts(app, canvas.bounds)[0] is not None
        rect = canvas.bounds.inset(12).centred(140 + 240 * columns, 128 + 36 * prompted + rows * (ROW + 12))
        panel(canvas, rect, theme)
        heading, body = rect.inset(28, 20).cut_top(76, 16)
        prompts, body = body.cut_bottom(26, 18) if prompted else body.cut_bottom(8)
        canvas.text(
            app.text("pause.title"), heading.cx, heading.y + 22, 34, theme.text, theme.display, "centre"
        )
        outcome, start = self._session.run.outcome(), self._session.start
        facts = [cabinet.view.board_name(cabinet, (start.mode, start.difficulty))]
        if not (isinstance(cabinet.view, Modal) and start.mode in cabinet.view.stageless_modes):
            facts.append(cabinet.text_in(start.mode, "reached", n=outcome.progress))
        line = "  ·  ".join([*facts, clock(outcome.seconds)] if cabinet.view.timed else facts)
        canvas.text(line, heading.cx, heading.y + 60, 15, theme.muted, align="centre", fit=heading.w)
        cells = [
            cell for row, n in zip(body.rows(rows, 12), across, strict=True) for cell in row.columns(n, 12)
        ]
        for (key, icon, press), cell in zip(entries, cells, strict=True):
            self.ui.button(key, cell, app.text(key), press, icon=icon, primary=key == "pause.resume")
        if prompted:
            prompt_row(canvas, theme, prompts, menu_prompts(app, "confirm", "back"))


class InspectScreen(Screen):
    """Lets keys, pads and fingers reach the explanations that a mouse finds by hovering."""

    overlay = True
    inspects = True
    dims_to = 0.9

    def __init__(self, app: App, view: RunView) -> None:
        super().__init__(app)
        self._view = view

    def enter(self) -> None:
        self.app.mixer.ducked = True

    def draw_menus(self, frame: Frame) -> None:
        for control in self.ui.focus.controls:
            control.press = None
        self.ui.button("back", self._view.corner(frame.menus.bounds), "", self.back, icon="left")
        self.ui.tooltip()
        by_touch = self.app.using_touch
        if self.ui.focus.asked is None if by_touch else not self.ui.tip_drawn:
            canvas, theme, heart = frame.menus, self.app.theme, self._view.heart(frame.menus.bounds)
            words = self.app.text("touch.inspect" if by_touch else "pause.inspect_note")
            note = Rect.around(heart.cx, heart.cy, canvas.measure(words, 15) + 32, 40)
            canvas.layer()
            canvas.box(note, theme.raised, radius=theme.corner, edge=theme.gold)
            canvas.text(words, note.cx, note.cy, 15, theme.text, align="centre")
