"""In practice: the drill's tip, and buttons to undo, restart and be shown."""

from functools import partial

from triptych.games.tenronis.rules.practice import PracticeRun
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import GREEN
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.focus import Control
from triptych.ui.prompts import NO_CAP, cap_width, draw_cap
from triptych.ui.widgets import ROW, Ui, panel

# Each command's icon and action. Nobody links in practice, so that button shows the solution.
_BUTTONS = {"undo": ("undo", "undo"), "restart": ("again", "restart"), "show": ("eye", "link")}


def drill_title(cabinet: Cabinet, drill: Scenario) -> str:
    return cabinet.name("drill", drill.name, "name") if drill.name else cabinet.text("mode.practice.name")


class Tutor:
    def __init__(self, cabinet: Cabinet, run: PracticeRun, send: Send) -> None:
        self._cabinet, self._run, self._send = cabinet, run, send
        self._commands = [command for command in _BUTTONS if command != "show" or run.script]
        self._cells: list[Rect] = []

    def holds(self, x: float, y: float) -> bool:
        return any(cell.holds(x, y) for cell in self._cells)

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        cabinet, theme, rect, count = self._cabinet, ui.theme, layout.coach, len(self._commands)
        canvas.layer()
        panel(canvas, rect, theme, GREEN)
        if not layout.dense:
            heading, body = rect.inset(14, 10).cut_top(30, 2)
            title = drill_title(cabinet, self._run.drill)
            canvas.text(title, heading.x, heading.cy, 19, GREEN, "display", fit=heading.w)
            buttons, words = body.cut_bottom(count * 42 - 4, 4)
            self._cells = buttons.rows(count, 4)
        else:
            body = rect.inset(6, 4)
            tall = rect.h > 2 * ROW
            buttons, words = body.cut_bottom(44, 2) if tall else body.cut_right(count * 54, 6)
            self._cells = buttons.columns(count, 4)
        tip = cabinet.text_or(f"drill.{self._run.drill.name}.tip", cabinet.text("practice.tip"))
        if self._run.shown is not None:
            tip = cabinet.text("practice.showing")
        canvas.paragraph(tip, words, 12 if layout.dense else 15, theme.text)
        for command, cell in zip(self._commands, self._cells, strict=True):
            self._draw_button(canvas, ui, command, cell)

    def _draw_button(self, canvas: Canvas, ui: Ui, command: str, cell: Rect) -> None:
        (icon, action), theme = _BUTTONS[command], ui.theme
        label, cap = self._cabinet.text(f"practice.{command}"), self._cabinet.cap(action)
        control = Control(
            command, cell, partial(self._send, command), hint=self._cabinet.text(f"practice.{command}_hint")
        )
        lit = max(ui.add(control), command == "show" and self._run.shown is not None)
        top, edge = mix(theme.raised, theme.lit, lit), mix(theme.edge, GREEN, lit)
        canvas.box(cell, top, bottom=mix(top, theme.ink, 0.3), radius=-8, edge=edge, stroke=1 + lit)
        if cell.w > 200:
            canvas.icon(icon, cell.x + 22, cell.cy, 20, GREEN)
            canvas.text(label, cell.x + 42, cell.cy, 16, theme.text, "display", fit=cell.w - 110)
            draw_cap(canvas, cap, cell.right - 12 - cap_width(canvas, cap), cell.cy - 1)
            return
        if cap == NO_CAP:
            canvas.icon(icon, cell.cx, cell.cy - 8, 20, GREEN)
        else:
            draw_cap(canvas, cap, cell.cx - cap_width(canvas, cap, 17) / 2, cell.cy - 9, 17)
        canvas.text(label, cell.cx, cell.cy + 12, 11, theme.text, "bold", "centre", fit=cell.w - 4)
