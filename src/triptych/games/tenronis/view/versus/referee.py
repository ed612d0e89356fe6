"""The match's own words: the count, the clock, knock-outs and the winner."""

import math
from collections.abc import Sequence

from triptych.core.texts import clock
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREY, RED
from triptych.games.tenronis.view.versus.board import Board
from triptych.games.tenronis.view.versus.names import SIDES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.memo import Memo
from triptych.gfx.motion import ease_out, overshoot, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

_TICKING_SECONDS = 5


class Referee:
    def __init__(self, cabinet: Cabinet, match: Match, boards: Sequence[Board]) -> None:
        self._cabinet, self._match, self._boards = cabinet, match, boards
        self._digit, self._left, self._over = self.digit, self.seconds_left, match.over
        self._clock = Memo()

    @property
    def digit(self) -> int:
        state = self._match.seats[0].state
        return math.ceil(state.phase_ticks / TICK_RATE) if state.phase == "count" else 0

    @property
    def seconds_left(self) -> int:
        """Until sudden death."""
        return max(0, math.ceil((self._match.numbers.sudden_death - self._match.clock) / TICK_RATE))

    def update(self, people: Sequence[int]) -> None:
        cabinet, match, digit, left = self._cabinet, self._match, self.digit, self.seconds_left
        if digit != self._digit:
            cabinet.cue("count" if digit else "go")
            if not digit:
                self._shout("versus.go", CYAN)
        if left != self._left and left <= _TICKING_SECONDS:
            cabinet.cue("clock_tick" if left else "sweep_warning")
            if not left:
                self._shout("versus.sudden_death", cabinet.app.theme.danger)
        if match.over and not self._over:
            beaten = people and match.winner not in [match.side(seat) for seat in people]
            cabinet.cue("defeat" if beaten else "victory")
        self._digit, self._left, self._over = digit, left, match.over

    def _shout(self, key: str, color: int) -> None:
        for board in self._boards:
            if board.world.state.phase == "fight":
                board.fx.shout(self._cabinet.text(key), color, 38)

    def draw_clock(self, canvas: Canvas, rect: Rect, time: float) -> None:
        left = self.seconds_left
        key = (rect, left, left <= _TICKING_SECONDS and time)
        self._clock.draw(canvas, key, lambda sheet: self._paint_clock(sheet, rect, time))

    def _paint_clock(self, canvas: Canvas, rect: Rect, time: float) -> None:
        match, theme, left = self._match, self._cabinet.app.theme, self.seconds_left
        late = left <= _TICKING_SECONDS
        edge = fade(RED, 0.6 + 0.4 * pulse(time)) if late else theme.edge
        canvas.box(rect, mix(theme.panel, RED, 0.25 * late), bottom=theme.panel_low, radius=-10, edge=edge)
        if rect.w > 100:
            for x, color in zip((rect.x + 8, rect.right - 11), SIDES, strict=True):
                canvas.box(Rect(x, rect.y + 12, 3, rect.h - 24), color)
        size, y = round(rect.h * 0.48), rect.y + rect.h * 0.4
        color = theme.danger if late else theme.text
        if left:
            canvas.text(clock(left), rect.cx, y, size, color, "display", "centre", exact=True)
        else:
            canvas.icon("skull", rect.cx, y, size * 1.15, color)
        track = Rect(rect.x + 20, rect.bottom - rect.h * 0.22, rect.w - 52, 4)
        canvas.box(track, theme.sunken)
        spent = min(1, match.clock / max(1, match.numbers.sudden_death))
        canvas.box(track._replace(w=track.w * spent), mix(GOLD, RED, spent))
        canvas.icon("skull", track.right + 9, track.cy - 1, 13, theme.danger)

    def draw_calls(self, canvas: Canvas, time: float) -> None:
        if digit := self.digit:
            share = self._match.seats[0].state.phase_ticks / TICK_RATE - digit + 1
            for board in self._boards:
                if board.berth.has_racks:
                    x, y, cell = board.berth.well.cx, board.berth.at(0, 12)[1], board.berth.cell
                    canvas.arc(x, y, cell * 2, 4, share, CYAN, fade(CYAN, 0.2))
                    zoom = 1.3 - 0.3 * ease_out((1 - share) * 2)
                    canvas.text(str(digit), x, y, cell * 2.2, WHITE, "display", "centre", zoom=zoom)
        for seat, board in enumerate(self._boards):
            if self._match.boards[seat].over:
                self._draw_verdict(canvas, seat, min(9, time - board.ended_at))

    def _draw_verdict(self, canvas: Canvas, seat: int, age: float) -> None:
        match, berth = self._match, self._boards[seat].berth
        won, drawn = match.winner == match.side(seat), match.over and match.winner is None
        key, color = ("winner", GOLD) if won else ("draw", GREY) if drawn else ("knock_out", 0xFF6A6AFF)
        cell, zoom, shown = berth.cell, overshoot(age / 0.45), ease_out(age / 0.3)
        band = Rect.around(berth.well.cx, berth.at(0, 12)[1], berth.well.w, cell * 7)
        canvas.box(band, fade(mix(0x040A20F0, color, 0.18), shown), bottom=fade(0x040A20F0, shown))
        for y in (band.y, band.bottom):
            canvas.box(Rect.around(band.cx, y, band.w * shown, 2), color, glow=7, additive=True)
        y = band.cy - cell * 1.1 * berth.has_racks
        canvas.icon("laurels" if won else "skull", band.cx, y, cell * (4.2 if won else 3.4), color, zoom)
        if won:
            canvas.icon("trophy", band.cx, y - cell * 0.3, cell * 2, 0xFFF3C8FF, zoom)
        if berth.has_racks:
            word, y = self._cabinet.text(f"versus.{key}"), band.cy + cell * 2.2
            canvas.text(word, band.cx, y, cell * 1.5, fade(color, shown), "display", "centre", fit=band.w - 8)
