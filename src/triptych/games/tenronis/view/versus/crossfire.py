"""What passes between the boards: missiles, garbage, and the lines that say who aims at whom."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import ENEMY_ROW, WIDTH
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view.ammunition import draw_missile
from triptych.games.tenronis.view.battle.stagecraft import SPARKS
from triptych.games.tenronis.view.looks import BULLETS, MISSILES, ORANGE
from triptych.games.tenronis.view.versus.board import Board
from triptych.games.tenronis.view.versus.names import SIDES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

Point = tuple[float, float]
_HAUL_SECONDS = 0.5
_DASH = 26


def _lob(start: Point, end: Point, rise: float) -> Callable[[float], Point]:
    """A throw that tops the straight line by `rise`, but stays on the screen."""
    (x0, y0), (x1, y1) = start, end
    rise = max(0.0, min(rise, (y0 + y1) / 2 - 10))
    return lambda t: (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - 4 * rise * t * (1 - t))


class Crossfire:
    def __init__(self, cabinet: Cabinet, match: Match, boards: Sequence[Board]) -> None:
        self._cabinet, self._match, self._boards = cabinet, match, boards
        self._senders: list[dict[int, int]] = [{} for _ in boards]  # by the moment that a shot comes down
        self._lines = Memo()

    def sent(self, seat: int, event: events.Sent) -> None:
        target = self._boards[event.to_seat]
        if event.rows:
            self._haul(self._boards[seat], target, event.rows)
        elif aims := target.world.state.aims:
            known = self._senders[event.to_seat] | {aims[-1].fires_at: seat}
            self._senders[event.to_seat] = {at: who for at, who in known.items() if at >= aims[0].fires_at}

    def _haul(self, sender: Board, target: Board, rows: int) -> None:
        """A glowing slab, a bar for each row, is thrown at the rival's meter."""
        meter, near, far = target.berth.meter, sender.berth.cell, target.berth.cell
        waiting = sum(garbage.rows for garbage in target.world.state.garbage)
        y = max(meter.y, meter.bottom - (waiting - rows / 2) * target.berth.cell)
        path = _lob(sender.berth.at(WIDTH / 2, 4), (meter.cx, y), 7 * near)

        def draw(canvas: Canvas, t: float) -> None:
            x, y = head = path(t)
            cell = max(8, near + (far - near) * t)
            tail = path(max(0, t - 0.2))
            canvas.line(head, tail, cell * 0.5, ORANGE, tail=fade(ORANGE, 0), glow=cell * 0.4, additive=True)
            bars = min(rows, 6)
            for n in range(bars):
                bar = Rect.around(x, y + (n - (bars - 1) / 2) * cell * 0.42, cell * 1.7, cell * 0.34)
                canvas.box(bar, 0xFFE2B8FF, bottom=ORANGE, radius=2, edge=0x5A2200FF)

        def land() -> None:
            target.fx.ring(meter.cx, y, 2.5 * target.berth.cell, ORANGE)
            target.fx.particles.emit(SPARKS, [(meter.cx, y, ORANGE)], 10, target.berth.cell)
            target.cue("garbage_warn")

        sender.fx.add(_HAUL_SECONDS, draw)
        sender.fx.after(_HAUL_SECONDS, land)
        sender.fx.label(self._cabinet.text("versus.sent", n=rows), WIDTH - 2, 15, 22, ORANGE)

    def draw_lines(self, canvas: Canvas) -> None:
        match, boards = self._match, self._boards
        if len(boards) > 2 and all(board.berth.has_racks for board in boards):
            aims = tuple((n, match.target(n)) for n, run in enumerate(match.boards) if not run.over)
            self._lines.draw(canvas, (boards[0].berth, aims), partial(self._paint_lines, aims))

    def _paint_lines(self, aims: Sequence[tuple[int, int | None]], canvas: Canvas) -> None:
        for seat, target in aims:
            if target is None:
                continue
            side, own, other = self._match.side(seat), self._boards[seat].berth, self._boards[target].berth
            start, end = (
                own.at(5 + 2 - 4 * side, ENEMY_ROW + 0.6),
                other.at(5 + 2 - 4 * side, ENEMY_ROW + 0.6),
            )
            path, steps = _lob(start, end, own.cell * (2.2 - 0.9 * side)), int(math.dist(start, end) / _DASH)
            for n in range(1, steps + 1):
                (x, y), (x0, y0) = path(n / steps), path((n - 0.1) / steps)
                heading, color = math.atan2(y - y0, x - x0), fade(SIDES[side], 0.2 + 0.5 * n / steps)
                for turn in (-0.65, 0.65):
                    barb = x - 5 * math.cos(heading + turn), y - 5 * math.sin(heading + turn)
                    canvas.line((x, y), barb, 1.5, color)

    def draw_missiles(self, canvas: Canvas, between: float) -> None:
        """While a column is marked, its shot is crossing over from the board that fired it."""
        for seat, board in enumerate(self._boards):
            state, berth, warning = board.world.state, board.berth, board.world.content.fire.warning
            opposite = (seat + len(self._boards) // 2) % len(self._boards)
            for aim in state.aims if state.phase == "fight" else ():
                origin = self._boards[self._senders[seat].get(aim.fires_at, opposite)].berth
                flown = min(1, max(0, 1 - (aim.fires_at - state.clock - between) / max(1, warning)))
                rise = origin.cell * (1.5 + aim.x * 0.618 % 1 * 2.5)
                path = _lob(origin.ship, berth.at(aim.x + 0.5, ENEMY_ROW), rise)
                color = mix(MISSILES["plain"], BULLETS[aim.kind], flown * 1.3)
                cell = max(10, origin.cell + (berth.cell - origin.cell) * flown)
                draw_missile(canvas, path, flown, 0.16, cell, mix(color, WHITE, 0.1))
