"""The pictures of a finished run and of a match, to be shared."""

from collections.abc import Sequence
from typing import cast

from triptych.core.documents import convert
from triptych.core.game import Run
from triptych.core.playback import Playback
from triptych.core.texts import clock
from triptych.games.tenronis.career.seats import seats_of
from triptych.games.tenronis.rules.board import HEIGHT, Board
from triptych.games.tenronis.rules.modes import SCENARIO
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view import facts, wardrobe
from triptych.games.tenronis.view.ammunition import arc_between, draw_missile
from triptych.games.tenronis.view.battle.tutor import drill_title
from triptych.games.tenronis.view.blocks import draw_block, draw_hazard
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREY, MISSILES, ORANGE, RED
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.games.tenronis.view.table import name_of
from triptych.games.tenronis.view.versus.names import SIDES, draw_badge, draw_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import BOUNDS, FOOT, Paint, cut_short, draw_foot
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.share import share_button
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui, panel

_MOMENT = 0.6  # of the ship's idling
_MOST_BUFFS = 36
_SEAT_FIGURES = ("hp", "rows", "garbage_sent", "best_combo")


def draw_share_button(
    ui: Ui, sheet: Rect, cabinet: Cabinet, finished: Finished, ending: tuple[str, str] | None = None
) -> None:
    """In the top right corner of a result's panel. `ending` is a run's keys of heading and line."""
    bounds = ui.canvas.bounds
    margin, width = (10, ROW) if bounds.upright or is_compact(bounds) else (18, 120)
    rect = Rect(sheet.right - margin - width, sheet.y + margin, width, ROW)

    def card() -> Paint:
        return (_RunCard(cabinet, finished, ending) if ending else _MatchCard(cabinet, finished)).paint

    share_button(ui, rect, cabinet, finished, card)


def _last_state(cabinet: Cabinet, finished: Finished) -> Run:
    """The run is still on screen under its result. If it is not, it is played again."""
    for screen in cabinet.app.stack:
        if isinstance(screen, PlayScreen) and screen.finished is finished:
            return screen.session.run
    playback = Playback(cabinet.game, finished.replay)
    playback.seek(finished.replay.ticks)
    return playback.run


class _Card:
    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        self._cabinet, self._finished = cabinet, finished
        self._text, self._theme = cabinet.text, cabinet.view.theme
        self._start, self._result = finished.replay.start, finished.replay.result
        self._seats = seats_of(self._start)
        self._skin = wardrobe.skin(cabinet)

    def _paint_frame(self, canvas: Canvas, sky: str, planet: tuple[float, float, float], mode: str) -> None:
        """The sky, the game's name, and the foot."""
        paint_sky(canvas, BOUNDS, sky, planet)
        Stars(110).draw(canvas, BOUNDS, 0)
        foot = BOUNDS.cut_bottom(FOOT + 20)[0]
        canvas.box(foot, 0x04091AE8)
        canvas.box(foot._replace(h=1.5), self._theme.edge)
        with_bots = any(seat.is_bot for seat in self._seats)
        draw_foot(canvas, foot.inset(28, 10), self._cabinet, self._finished, mode, with_bots)
        for n, (dx, dy) in enumerate(((0, 0), (1, 0), (2, 0), (1, 1))):
            draw_block(canvas, 34 + 12 * dx, 31 + 12 * dy, 12, "ISLT"[n], False)
        canvas.text(self._text("title").upper(), 74, 37, 24, WHITE, "display", shadow=self._theme.ink)

    def _draw_board(self, canvas: Canvas, rect: Rect, board: Board, color: Color, dull: float = 0) -> None:
        """As the run left it, standing on the bottom of `rect`."""
        cell = min(rect.w / board.width, rect.h / HEIGHT)
        well = Rect(
            rect.cx - cell * board.width / 2, rect.bottom - cell * HEIGHT, cell * board.width, cell * HEIGHT
        )
        canvas.box(well.inset(-3), radius=3, edge=fade(color, 0.45), glow=12, additive=True)
        canvas.box(well.inset(-3), 0x040918C8, bottom=0x040918F0, radius=3, edge=color, stroke=1.5)
        for x in range(1, board.width):
            canvas.box(Rect(well.x + x * cell, well.y, 0.5, well.h), CLEAR, bottom=fade(color, 0.3))
        for y, row in enumerate(board.rows):
            for x, block in enumerate(row):
                at = well.x + (x + 0.5) * cell, well.bottom - (y + 0.5) * cell
                if block and block.kind == "normal":
                    draw_block(canvas, *at, cell, block.shape, False, dull=dull, skin=self._skin)
                elif block:
                    draw_hazard(canvas, *at, cell, block.kind, 0)

    def _draw_figure(self, canvas: Canvas, cell: Rect, label: str, value: object, size: float) -> None:
        theme = self._theme
        canvas.box(cell, theme.sunken, radius=-7, edge=fade(theme.edge, 0.6))
        x, fit = cell.cx, cell.w - 10
        canvas.text(label, x, cell.y + cell.h * 0.27, 13, theme.muted, "bold", "centre", fit=fit)
        canvas.text(str(value), x, cell.y + cell.h * 0.67, size, theme.text, "display", "centre", fit=fit)


class _RunCard(_Card):
    def __init__(self, cabinet: Cabinet, finished: Finished, ending: tuple[str, str]) -> None:
        super().__init__(cabinet, finished)
        self._world = cast(TenronisRun, _last_state(cabinet, finished)).world
        stage, content = self._result.progress, finished.replay.content
        self._ship = self._world.route.stage(stage).ship
        self._verdict = self._text(f"result.{ending[0]}", n=stage)
        if SCENARIO in content:
            self._line = drill_title(cabinet, convert(content[SCENARIO], Scenario))
        else:
            self._line = self._text(
                f"result.{ending[1]}_text", ship=cabinet.name("ship", self._ship), n=stage
            )
        self._color = GOLD if self._result.won else RED

    def paint(self, canvas: Canvas) -> None:
        mode = self._cabinet.view.board_name(self._cabinet, (self._start.mode, self._start.difficulty))
        self._paint_frame(canvas, self._ship, (0.03, 0.27, 0.17), mode)
        well = Rect(30, 306, 170, 326)
        self._draw_fight(canvas, well)
        self._draw_board(canvas, well, self._world.state.board, CYAN)
        self._draw_verdict(canvas, Rect(220, 222, 476, 110))
        sheet = Rect(220, 344, 476, 291)
        panel(canvas, sheet, self._theme, self._color)
        score, rest = sheet.inset(16, 12).cut_top(58, 6)
        figures, build = rest.cut_top(56, 8)
        self._draw_score(canvas, score)
        stats = self._result.stats
        shown = {key: f"{stats[key]:,}" for key in ("best_combo", "rows", "missiles")}
        shown["time"] = clock(self._result.seconds)
        for (key, value), cell in zip(shown.items(), figures.columns(4, 6), strict=True):
            self._draw_figure(canvas, cell, self._text(f"hud.{key}"), value, 23)
        self._draw_build(canvas, build)

    def _draw_fight(self, canvas: Canvas, well: Rect) -> None:
        x, y = 420, 128
        canvas.light(x, y, 260, fade(ORANGE if self._result.won else RED, 0.45))
        draw_ship(canvas, ship(self._ship), idle(_MOMENT), x, y, 30, _MOMENT)
        for n, flown in enumerate((0.93, 0.62, 0.8, 0.45, 0.98) if self._result.won else (0.7, 0.45)):
            target = (x - 150 + 34 * n, y + 26 - 9 * n)
            path = arc_between((well.x + 30 + 26 * n, well.y), 24 + 30 * n, target, 1.3)
            draw_missile(canvas, path, flown, 0.4, 30, MISSILES["plain"])
        for dx, dy, size in ((-70, 14, 1.0), (46, -8, 0.7), (118, 24, 0.5)) * self._result.won:
            canvas.light(x + dx, y + dy, 84 * size, ORANGE)
            canvas.light(x + dx, y + dy, 36 * size, WHITE)
            canvas.ring(x + dx, y + dy, 40 * size, 1.5, fade(GOLD, 0.7), glow=5)

    def _draw_verdict(self, canvas: Canvas, rect: Rect) -> None:
        ink, shadow = GOLD if self._result.won else self._theme.danger, self._theme.ink
        canvas.light(rect.cx, rect.y + 40, 170, fade(self._color, 0.3))
        canvas.text(
            self._verdict, rect.cx, rect.y + 40, 82, ink, "display", "centre", fit=rect.w, shadow=shadow
        )
        canvas.text(self._line, rect.cx, rect.y + 98, 19, WHITE, "bold", "centre", fit=rect.w, shadow=shadow)

    def _draw_score(self, canvas: Canvas, rect: Rect) -> None:
        text, theme, rank, score = self._text, self._theme, self._finished.rank, self._result.score
        words, number = rect.cut_left(170, 8)
        canvas.text(f"{score:,}", number.right, rect.cy, 54, theme.text, "display", "right", fit=number.w)
        best = rank == 1 and score > 0 and self._start.mode != "practice"
        canvas.text(
            text("result.score"), words.x + 4, rect.cy - 11 * best, 18, theme.muted, "display", fit=words.w
        )
        if best:
            canvas.text(text("result.best"), words.x + 4, rect.cy + 12, 16, GOLD, "display", fit=words.w)

    def _build(self) -> list[tuple[str, str, int]]:
        """Each pair, and then each buff with its level, the highest first."""
        stats, content = self._result.stats, self._world.content
        buffs = [("buff", buff, stats[buff]) for buff in content.buffs if stats.get(buff)]
        pairs = [("pair", pair, 0) for pair in content.pairs if stats.get(f"pair_{pair}")]
        return [*pairs, *sorted(buffs, key=lambda each: -each[2])][:_MOST_BUFFS]

    def _draw_build(self, canvas: Canvas, rect: Rect) -> None:
        """A large build has no room for names."""
        owned, theme = self._build(), self._theme
        named, rows = len(owned) <= 12, rect.rows(3 if len(owned) <= 9 else 4)
        cells = [cell for row in rows for cell in row.columns(3 if named else -(-len(owned) // 4), 4)]
        side = min(38, rows[0].h - 3)
        for (table, id, level), cell in zip(owned, cells, strict=False):
            badge, words = cell.centred(cell.w, side).cut_left(side, 7 if named else 3)
            color = facts.color_of(table, id)
            canvas.box(
                badge, mix(theme.ink, color, 0.16), radius=-6, edge=fade(color, 0.7) if level else GOLD
            )
            canvas.icon(facts.icon_of(table, id), badge.cx, badge.cy, side * 0.72, color)
            if named:
                name = cut_short(canvas, facts.name_of(self._cabinet, table, id), words.w, 11)
                ink = theme.text if level else GOLD
                canvas.text(name, words.x, words.cy - 8 * bool(level), 14, ink, "bold", fit=words.w)
            if level:
                figure = self._text("result.level", n=level) if len(owned) <= 20 else str(level)
                canvas.text(figure, words.x, words.cy + 9 * named, 13, GOLD, "display", fit=words.w)
        for cell in cells[len(owned) :]:
            canvas.box(cell.centred(cell.w, side).cut_left(side)[0], radius=-6, edge=fade(theme.edge, 0.5))


class _MatchCard(_Card):
    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        super().__init__(cabinet, finished)
        self._match = cast(Match, _last_state(cabinet, finished))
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
