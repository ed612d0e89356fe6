"""Choosing among a game's boards: first the mode, then the difficulty if the mode has several."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

_GAP = 5


class BoardPicker:
    def __init__(
        self, cabinet: Cabinet, ui: Ui, boards: Sequence[Board], board: Board, changed: Callable[[], object]
    ) -> None:
        self.board = board
        self.modes = {mode: [each for each in boards if each[0] == mode] for mode, _ in boards}
        self._cabinet, self._ui, self._changed = cabinet, ui, changed

    @property
    def siblings(self) -> list[Board]:
        return self.modes[self.board[0]]

    def board_of(self, mode: str) -> Board:
        """Where choosing `mode` leads: to the present difficulty, if it has that."""
        same = (mode, self.board[1])
        return same if same in self.modes[mode] else self.modes[mode][0]

    def mode_name(self, mode: str) -> str:
        cabinet = self._cabinet
        named = cabinet.text_or(f"mode.{mode}.name")
        return named or cabinet.view.board_name(cabinet, self.modes[mode][0])

    def _choose(self, board: Board) -> None:
        self.board = board
        self._changed()

    def _difficulty_name(self, board: Board) -> str:
        return self._cabinet.name("difficulty", board[1], "name")

    def list_fits(self, area: Rect) -> bool:
        return len(self.modes) * (ROW + _GAP) - _GAP <= area.h

    def draw_mode_list(self, area: Rect, bests: Mapping[str, int]) -> None:
        canvas, theme = self._ui.canvas, self._ui.theme
        height = min(58, (area.h + _GAP) / len(self.modes) - _GAP)
        for n, mode in enumerate(self.modes):
            row = Rect(area.x, area.y + n * (height + _GAP), area.w, height)
            chosen = self._option(f"mode/{mode}", row, self.board_of(mode), "mode")
            if chosen:
                canvas.box(Rect(row.x + 5, row.y + 9, 4, row.h - 18), theme.accent, radius=2)
                canvas.icon("right", row.right - 16, row.cy, 14, theme.accent)
            x, room = row.x + 18, row.w - 48
            canvas.text(self.mode_name(mode), x, row.cy - 9, 16, theme.text, theme.display, fit=room)
            best = f"{bests[mode]:,}" if mode in bests else "–"
            canvas.icon("trophy", x + 6, row.cy + 12, 12, theme.gold if mode in bests else theme.muted)
            canvas.text(
                best, x + 18, row.cy + 12, 13, theme.text if theme.paper else theme.muted, fit=room - 18
            )

    def draw_difficulties(self, row: Rect) -> None:
        canvas, theme = self._ui.canvas, self._ui.theme
        for board, cell in zip(self.siblings, row.columns(len(self.siblings), 6), strict=True):
            chosen = self._option(f"difficulty/{board[1]}", cell, board, "difficulty")
            if chosen:
                canvas.box(Rect(cell.cx - 22, cell.bottom - 8, 44, 3), theme.accent, radius=1.5)
            color, name = theme.text if chosen else theme.muted, self._difficulty_name(board)
            canvas.text(name, cell.cx, cell.cy - 1, 16, color, theme.display, "centre", fit=cell.w - 14)

    def _option(self, key: str, rect: Rect, board: Board, kind: str) -> bool:
        """The chosen one stands up from the others. Answers whether this is it."""
        ui, hint = self._ui, self._cabinet.app.text(f"records.pick.{kind}")
        lit = ui.add(Control(key, rect, partial(self._choose, board), hint=hint))
        if board == self.board or lit > 0.02:
            ui.surface(rect, lit)
        else:
            ui.canvas.box(rect, ui.theme.sunken, radius=ui.theme.corner, edge=fade(ui.theme.edge, 0.3))
        return board == self.board

    def draw_mode_stepper(self, row: Rect) -> None:
        boards = [self.board_of(mode) for mode in self.modes]
        self._stepper("mode", row, boards, self.mode_name(self.board[0]))

    def draw_difficulty_stepper(self, row: Rect) -> None:
        self._stepper("difficulty", row, self.siblings, self._difficulty_name(self.board))

    def _stepper(self, key: str, row: Rect, boards: Sequence[Board], name: str) -> None:
        ui, canvas, theme, at = self._ui, self._ui.canvas, self._ui.theme, boards.index(self.board)

        def step(by: int) -> None:
            self._choose(boards[(boards.index(self.board) + by) % len(boards)])

        def click(x: float) -> None:
            step(-1 if x < row.x + row.w / 3 else 1)

        lit = ui.add(Control(key, row, partial(step, 1), step, click))
        ui.surface(row, lit)
        for icon, x in (("left", row.x + 20), ("right", row.right - 20)):
            canvas.icon(icon, x, row.cy, 16, mix(theme.muted, theme.accent, lit))
        canvas.text(name, row.cx, row.cy - 5, 17, theme.text, theme.display, "centre", fit=row.w - 68)
        pitch = min(12, (row.w - 68) / len(boards))
        for n in range(len(boards)):
            x, color = row.cx + (n - (len(boards) - 1) / 2) * pitch, theme.accent if n == at else theme.muted
            canvas.disc(x, row.bottom - 9, 3.2 if n == at else 1.8, color)
