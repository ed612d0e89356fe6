"""A message, and the answers to it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from triptych.gfx.frame import Frame
from triptych.shell.app import App
from triptych.shell.screen import Screen
from triptych.ui.widgets import ROW, panel

_LEAST_FOR_A_COLUMN = 500  # units of height, which a phone on its side lacks


class Choice(NamedTuple):
    label: str  # a text key
    then: Callable[[], object] = lambda: None
    stays: bool = False  # it leaves the notice open


class Notice(Screen):
    """The first choice is the safe one."""

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        choices: Sequence[Choice] = (),
        *,
        icon: str = "hazard",
        detail: str = "",
    ) -> None:
        """`detail` is a path or a technical cause, set apart from the message."""
        super().__init__(app)
        self.title = title
        self.text = text
        self.detail = detail
        self._icon = icon
        self._choices = choices or [Choice("notice.ok")]

    def answer(self, choice: Choice) -> None:
        if not choice.stays:
            self.app.pop()
        choice.then()

    def draw_menus(self, frame: Frame) -> None:
        canvas, theme, count = frame.menus, self.app.theme, len(self._choices)
        room = canvas.bounds.inset(12)
        in_a_row = room.h < _LEAST_FOR_A_COLUMN
        width = min(700 if in_a_row and count > 1 else 500, room.w)
        buttons_height = ROW if in_a_row else count * (ROW + 12) - 12
        text_height = canvas.paragraph_height(self.text, width - 56, 16)
        detail_height = (
            min(room.h / 4, canvas.paragraph_height(self.detail, width - 80, 14) + 30) if self.detail else 0
        )
        rect = room.centred(width, 124 + text_height + detail_height + buttons_height)
        color = theme.gold if self._icon == "hazard" else theme.accent
        panel(canvas, rect, theme, color)
        heading, body = rect.inset(28, 26).cut_top(36, 12)
        canvas.icon(self._icon, heading.x + 15, heading.cy, 30, color)
        title = self.app.text(self.title)
        canvas.text(title, heading.x + 42, heading.cy, 24, theme.text, theme.display, fit=heading.w - 42)
        buttons, body = body.cut_bottom(buttons_height, 22)
        if self.detail:
            well, body = body.cut_bottom(detail_height - 10, 10)
            canvas.box(well, theme.sunken, radius=theme.corner * 0.8)
            canvas.paragraph(self.detail, well.inset(12, 10), 14, theme.muted)
        canvas.paragraph(self.text, body, 16, theme.text)
        cells = buttons.columns(count, 12) if in_a_row else buttons.rows(count, 12)
        for n, (choice, row) in enumerate(zip(self._choices, cells, strict=True)):
            label = self.app.text(choice.label)
            self.ui.button(choice.label, row, label, partial(self.answer, choice), primary=n == 0)
