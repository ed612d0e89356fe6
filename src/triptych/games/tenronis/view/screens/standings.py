"""A mode's top few runs, each a press away from its replay."""

from datetime import datetime
from functools import partial

from triptych.core.errors import BadInput
from triptych.core.texts import clock
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board
from triptych.shell.rankings import top_runs
from triptych.store.periods import PERIODS
from triptych.store.profile import PastRun
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

_MOST = 5
_MEDALS = (0xF5C542FF, 0xC9D3E0FF, 0xDB9A63FF)


def ending(cabinet: Cabinet, mode: str, won: bool, stage: int) -> str:
    if mode in ("practice", "versus"):
        return cabinet.text(f"mode.{mode}.{'won' if won else 'lost'}")
    return cabinet.app.text("records.won") if won else cabinet.text("reached", n=stage)


class Standings:
    """A mode with no ranking shows its latest runs."""

    def __init__(self, cabinet: Cabinet, board: Board) -> None:
        self._cabinet, self._board = cabinet, board
        self._ranked = board in cabinet.view.boards
        self._periods = PERIODS[::-1] if board[0] == "daily" else PERIODS[:2]
        self._select(0)

    def _select(self, tab: int) -> None:
        cabinet, self._tab = self._cabinet, tab
        if self._ranked:
            self.runs = top_runs(cabinet, self._board, self._periods[tab], _MOST)
        else:
            history = cabinet.app.profile.history(cabinet.game.id)
            self.runs = [past for past in history if past.mode == self._board[0]]

    def _watch(self, past: PastRun) -> None:
        try:
            flow.watch(self._cabinet, self._cabinet.app.profile.replay(past.replay or ""))
        except BadInput as error:
            self._cabinet.app.toast.show(str(error))

    def draw(self, ui: Ui, rect: Rect) -> None:
        app, canvas, theme = self._cabinet.app, ui.canvas, ui.theme
        bar, body = rect.cut_top(ROW, 4)
        if self._ranked:
            labels = [app.text(f"records.period.{period}") for period in self._periods]
            fields.tabs(ui, bar, labels, self._tab, self._select)
        else:
            canvas.box(bar, theme.sunken, radius=theme.corner, edge=fade(theme.edge, 0.5))
            canvas.text(
                self._cabinet.text("modes.latest"), bar.cx, bar.cy, 16, theme.text, "display", "centre"
            )
        if not self.runs:
            canvas.box(body, theme.sunken, radius=theme.corner)
            words, emblem = body.inset(14, 6).cut_bottom(max(44, body.h * 0.3))
            canvas.icon("laurels", emblem.cx, emblem.cy + 4, min(110, emblem.h * 0.8), fade(theme.muted, 0.4))
            key = f"records.nobody.{self._periods[self._tab]}" if self._ranked else "records.empty"
            canvas.paragraph(app.text(key), words, 15, theme.muted, align="centre")
            return
        for n, row in enumerate(body.rows(max(1, min(_MOST, int((body.h + 4) // 48))), 4)):
            if n < len(self.runs):
                self._draw_run(ui, n, self.runs[n], row)
            else:
                canvas.box(row, theme.sunken, radius=theme.corner)

    def _draw_run(self, ui: Ui, place: int, past: PastRun, row: Rect) -> None:
        app, canvas, theme, kept = self._cabinet.app, ui.canvas, ui.theme, past.replay is not None
        hint = app.text("records.watch_hint" if kept else "records.pruned_hint")
        ui.surface(
            row, ui.add(Control(f"run/{place}", row, partial(self._watch, past), hint=hint, enabled=kept))
        )
        badge, rest = row.inset(8, 0).cut_left(32, 8)
        play, rest = rest.cut_right(24, 4)
        if self._ranked:
            canvas.disc(badge.cx, badge.cy, 14, _MEDALS[place] if place < len(_MEDALS) else theme.muted)
            canvas.text(str(place + 1), badge.cx, badge.cy, 16, theme.ink, "display", "centre", exact=True)
        else:
            canvas.icon(
                "trophy" if past.won else "flag",
                badge.cx,
                badge.cy,
                24,
                theme.gold if past.won else theme.muted,
            )
        canvas.icon("play", play.cx, play.cy, 16, theme.accent if kept else fade(theme.muted, 0.4))
        left, right = rest.cut_left(rest.w * 0.42, 6)
        canvas.text(f"{past.score:,}", left.x, left.cy, 20, theme.text, "display", fit=left.w)
        result = f"{ending(self._cabinet, past.mode, past.won, past.progress)} · {clock(past.seconds)}"
        color = theme.gold if past.won else theme.text
        canvas.text(result, right.right, row.cy - 9, 13, color, "bold", "right", fit=right.w)
        note = f"{datetime.fromtimestamp(past.finished):%Y-%m-%d}"
        if past.speed != 1:
            note = f"{app.text('records.speed', n=round(past.speed * 100))} · {note}"
        canvas.text(note, right.right, row.cy + 10, 12, theme.muted, align="right", fit=right.w)
