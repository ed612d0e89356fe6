"""A message, and the answers to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from triptych.gfx.frame import Frame
from triptych.shell.app import App
from triptych.shell.screen import Screen
from triptych.ui.widgets import ROW, panel


class Choice(NamedTuple):
    label: str  # a text key
    then: Callable[[], object] = lambda: None


class Notice(Screen):
    """The first choice is the safe one."""

    overlay = True

    def __init__(self, app: App, title: str, text: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._choices = choices or [Choice("notice.ok")]

    def _answer(self, choice: Choice) -> None:
        self.app.pop()
        choice.then()

    def draw_menus(self, frame: Frame) -> None:
        canvas, theme, count = frame.menus, self.app.theme, len(self._choices)
        room = canvas.bounds.inset(12)
        width = min(500, room.w)
        buttons_height = count * (ROW + 12) - 12
        rect = room.centred(width, 124 + canvas.paragraph_height(self.text, width - 56, 16) + buttons_height)
        panel(canvas, rect, theme, theme.gold)
        heading, body = rect.inset(28, 26).cut_top(36, 12)
        canvas.icon("hazard", heading.x + 15, heading.cy, 30, theme.gold)
        title = self.app.text(self.title)
        canvas.text(title, heading.x + 42, heading.cy, 24, theme.text, theme.display, fit=heading.w - 42)
        buttons, body = body.cut_bottom(buttons_height, 22)
        canvas.paragraph(self.text, body, 16, theme.text)
        for n, (choice, row) in enumerate(zip(self._choices, buttons.rows(count, 12), strict=True)):
            label = self.app.text(choice.label)
            self.ui.button(choice.label, row, label, partial(self._answer, choice), primary=n == 0)
