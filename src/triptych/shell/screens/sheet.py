"""The frame that menus over a game share: a title, a way back, tabs, a line of help and key prompts."""

from collections.abc import Sequence

from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.bindings import MENU
from triptych.shell.screen import Screen
from triptych.ui import fields
from triptych.ui.prompts import Cap, prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel


def menu_prompts(app: App, *actions: str) -> list[tuple[Sequence[Cap], str]]:
    keys = {"tabs": ("previous_tab", "next_tab")}
    return [
        ([app.cap(MENU[each]) for each in keys.get(action, (action,))], app.text(f"prompt.{action}"))
        for action in actions
    ]


def cut_prompts(app: App, room: Rect, height: float = 30, gap: float = 6) -> tuple[Rect | None, Rect]:
    """The strip for key prompts, and the rest. A finger needs none, and a compact screen has no room."""
    return (None, room) if app.using_touch or is_compact(app.bounds) else room.cut_bottom(height, gap)


class Sheet(Screen):
    overlay = True
    size = (820, 660)
    icon = ""
    explains = True  # keeps room for the focused control's hint

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title = title  # a text key
        self.tab = 0

    def tab_labels(self) -> Sequence[str]:
        return ()

    def draw_body(self, body: Rect) -> None:
        raise NotImplementedError

    def draw_tabs(self, bar: Rect, labels: Sequence[str]) -> None:
        fields.tabs(self.ui, bar, labels, self.tab, self.select_tab)

    def select_tab(self, index: int) -> None:
        self.tab = index

    def menu(self, action: str) -> None:
        if action in ("previous_tab", "next_tab") and (labels := self.tab_labels()):
            self.app.cue("adjust")
            self.select_tab((self.tab + (1 if action == "next_tab" else -1)) % len(labels))
        else:
            super().menu(action)

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, theme = frame.menus, self.ui, self.app.theme
        upright, compact = canvas.bounds.upright, is_compact(canvas.bounds)
        small, labels = upright or compact, self.tab_labels()
        footer, room = cut_prompts(self.app, canvas.bounds.inset(6 if compact else 8))
        sheet = room if upright else room.centred(*self.size)
        panel(canvas, sheet, theme)
        header, body = sheet.inset(14 if small else 24, 10 if compact else 16).cut_top(
            ROW, 6 if compact else 12
        )
        back, heading = header.cut_right(ROW if small else 120, 12)
        if labels:
            if compact:
                bar, heading = heading.cut_right(heading.w - 180, 8)
            else:
                bar, body = body.cut_top(ROW, 8)
            self.draw_tabs(bar, labels)
        canvas.icon(self.icon, heading.x + 16, heading.cy, 30, theme.accent)
        title, size = self.app.text(self.title), 22 if compact else 28
        canvas.text(title, heading.x + 42, heading.cy, size, theme.text, theme.display, fit=heading.w - 42)
        help_height = 66 if upright else 36 if compact else 46
        help_line, body = body.cut_bottom(help_height * self.explains, 4 if compact else 8)
        self.draw_body(body)
        ui.button("back", back, "" if small else self.app.text("prompt.back"), self.back, icon="left")
        if self.explains:
            canvas.paragraph(ui.hint, help_line.inset(4, 0), 15, theme.muted)
        if footer is None:
            return
        if not theme.paper:
            canvas.box(
                footer.centred(440, footer.h), theme.panel_low | 0xFF, radius=theme.corner, edge=theme.edge
            )
        prompt_row(canvas, theme, footer, menu_prompts(self.app, "confirm", "back", *["tabs"] * bool(labels)))
