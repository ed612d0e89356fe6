"""A finished run as a picture, to be shared."""

from typing import cast

from triptych.core.documents import convert
from triptych.core.texts import clock
from triptych.games.tenronis.rules.modes import SCENARIO
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.ammunition import arc_between, draw_missile
from triptych.games.tenronis.view.battle.tutor import drill_title
from triptych.games.tenronis.view.looks import CYAN, GOLD, MISSILES, ORANGE, RED
from triptych.games.tenronis.view.screens.card_frame import Card, last_state
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import cut_short
from triptych.ui.widgets import panel

_MOMENT = 0.6  # of the ship's idling
_MOST_BUFFS = 36


class RunCard(Card):
    def __init__(self, cabinet: Cabinet, finished: Finished, ending: tuple[str, str]) -> None:
        super().__init__(cabinet, finished)
        self._world = cast(TenronisRun, last_state(cabinet, finished)).world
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
