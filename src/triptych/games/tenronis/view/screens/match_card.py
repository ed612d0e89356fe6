"""A finished match as a picture, to be shared."""

from collections.abc import Sequence
from typing import cast

from triptych.core.texts import clock
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view.looks import GOLD, GREY
from triptych.games.tenronis.view.screens.card_frame import Card, last_state
from triptych.games.tenronis.view.table import name_of
from triptych.games.tenronis.view.versus.names import SIDES, draw_badge, draw_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import BOUNDS, cut_short

_SEAT_FIGURES = ("hp", "rows", "garbage_sent", "best_combo")


class MatchCard(Card):
    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        super().__init__(cabinet, finished)
        self._match = cast(Match, last_state(cabinet, finished))
        self._names = [name_of(cabinet, seat, n) for n, seat in enumerate(self._seats)]

    def _side(self, seat: int) -> int:
        return 2 * seat // len(self._seats)

    def paint(self, canvas: Canvas) -> None:
        mode = f"{self._text('mode.versus.name')} · {clock(self._result.seconds)}"
        self._paint_frame(canvas, "dreadnought", (0.92, 0.1, 0.16), mode)
        winners = [name for n, name in enumerate(self._names) if self._side(n) == self._match.winner]
        color = GOLD if winners else GREY
        canvas.light(BOUNDS.cx, 90, 240, fade(color, 0.4))
        if winners:
            canvas.icon("laurels", BOUNDS.cx, 72, 104, GOLD)
            canvas.icon("trophy", BOUNDS.cx, 65, 50, 0xFFF3C8FF)
        else:
            canvas.icon("flag", BOUNDS.cx, 72, 72, GREY)
        title = self._title([cut_short(canvas, name, 220, 24) for name in winners])
        canvas.text(title, BOUNDS.cx, 156, 50, color, "display", "centre", fit=660, shadow=self._theme.ink)
        sides = Rect(22, 202, 676, 436).columns(2, 20)
        places = [place for side in sides for place in side.columns(len(self._seats) // 2, 6)]
        for seat, place in enumerate(places):
            self._draw_seat(canvas, place, seat)

    def _title(self, winners: Sequence[str]) -> str:
        if not winners:
            return self._text("versus.drawn" if self._match.over else "versus.given_up")
        if len(winners) == 1:
            return self._text("versus.wins", a=winners[0])
        return self._text("versus.win", a=winners[0], b=winners[1])

    def _draw_seat(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        theme, side, winner = self._theme, self._side(seat), self._match.winner
        top, edge = mix(theme.panel, SIDES[side], 0.12), GOLD if side == winner else fade(SIDES[side], 0.5)
        canvas.box(rect, top, bottom=theme.panel_low, radius=-10, edge=edge, stroke=1 + (side == winner))
        who, body = rect.inset(10, 8).cut_top(34, 8)
        draw_badge(canvas, who.x + 15, who.cy, 24, seat, side)
        draw_name(canvas, self._names[seat], who.x + 36, who.cy, 22, theme.text, who.w - 36)
        if len(self._seats) == 2:
            well, figures = body.inset(4).cut_left(182, 14)
            cells = figures.rows(4, 8)
        else:
            figures, well = body.cut_bottom(104, 12)
            cells = [cell for row in figures.rows(2, 4) for cell in row.columns(2, 4)]
        dull = 0.45 * (winner == 1 - side)
        self._draw_board(canvas, well, self._match.seats[seat].state.board, SIDES[side], dull)
        for name, cell in zip(_SEAT_FIGURES, cells, strict=True):
            value = max(0, self._result.stats.get(f"seat_{seat + 1}_{name}", 0))
            self._draw_figure(canvas, cell, self._text(f"versus.figure.{name}"), value, cell.h * 0.42)
