"""The local ratings, with the bots among them as marks to pass."""

from itertools import pairwise

from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.rating import Standing
from triptych.games.tenronis.career.seats import BOT, LEVELS, Seat
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.looks import GOLD
from triptych.games.tenronis.view.table import name_of
from triptych.games.tenronis.view.versus.names import draw_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.sheet import Sheet
from triptych.ui.focus import Control
from triptych.ui.theme import Theme

_HEIGHT, _GAP = 56, 6
_MEDALS = (GOLD, 0xC9D3E0FF, 0xDB9A63FF)


def draw_change(canvas: Canvas, theme: Theme, x: float, y: float, change: int) -> None:
    color = theme.good if change > 0 else theme.danger if change else theme.muted
    words = f"+{change}" if change > 0 else f"−{-change}" if change else "±0"
    canvas.text(words, x, y, 16, color, "display", exact=True)


class LadderScreen(Sheet):
    icon = "podium"

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app, "tenronis.versus.ladder.title")
        self._cabinet, self._scale = cabinet, ledger_of(cabinet).scale
        people = enumerate(rating.standings(cabinet.progress).items(), 1)
        rungs = [(place, name, standing) for place, (name, standing) in people]
        rungs += [
            (0, level, Standing(fixed)) for level, fixed in self._scale.bots.items()
        ]  # a bot takes no place
        self.rungs = sorted(rungs, key=lambda rung: -rung[2].rating)
        self.ui.focus.key = next((f"rung {n}" for n, rung in enumerate(self.rungs) if rung[0]), None)

    def draw_body(self, body: Rect) -> None:
        ui, text = self.ui, self._cabinet.text
        if len(self.rungs) == len(self._scale.bots):
            note, body = body.cut_top(66, 4)
            ui.canvas.paragraph(text("versus.ladder.empty", n=self._scale.first), note, 16, ui.theme.text)
        with ui.scrolling("ladder", body, len(self.rungs) * (_HEIGHT + _GAP)) as inner:
            for n, (place, name, standing) in enumerate(self.rungs):
                row = Rect(inner.x, inner.y + n * (_HEIGHT + _GAP), inner.w, _HEIGHT)
                hint = text("versus.hint.rating" if place else "versus.ladder.bot_hint")
                lit = ui.add(Control(f"rung {n}", row, None, hint=hint))
                if ui.visible(row):
                    self._draw_rung(row, lit, place, name, standing)

    def _draw_rung(self, row: Rect, lit: float, place: int, name: str, standing: Standing) -> None:
        canvas, theme, text = self.ui.canvas, self.ui.theme, self._cabinet.text
        mark, rest = row.cut_left(6)[1].cut_left(48, 8)
        score, rest = rest.cut_right(118, 6)
        if not place:
            edge = mix(fade(theme.edge, 0.5), theme.accent, lit)
            canvas.box(row, theme.sunken, radius=theme.corner, edge=edge, stroke=1 + lit)
            stars = LEVELS.index(name) + 1 if name in LEVELS else 0
            for n in range(stars):
                canvas.icon("star", mark.cx + 14 * (n - (stars - 1) / 2), mark.cy, 14, theme.muted)
            draw_name(
                canvas, name_of(self._cabinet, Seat(BOT, name), 0), rest.x, rest.cy, 17, theme.muted, rest.w
            )
            canvas.text(str(standing.rating), score.x + 66, score.cy, 20, theme.muted, "display", "right")
            return
        self.ui.surface(row, lit)
        medal = _MEDALS[place - 1] if place <= len(_MEDALS) else None
        if medal:
            canvas.light(mark.cx, mark.cy, 30, fade(medal, 0.4))
            canvas.disc(mark.cx, mark.cy, 16, medal, mix(medal, theme.ink, 0.4), 2)
        canvas.text(str(place), mark.cx, mark.cy, 19, theme.ink if medal else theme.text, "display", "centre")
        if rest.w > 360:
            chart, rest = rest.cut_right(200, 10)
            self._draw_trail(chart.inset(8, 12), [*standing.trail, standing.rating])
        draw_name(canvas, name, rest.x, rest.cy - 11, 19, theme.text, rest.w)
        record = text(
            "versus.ladder.record", wins=standing.wins, draws=standing.draws, losses=standing.losses
        )
        canvas.text(record, rest.x, rest.cy + 13, 13, theme.muted, fit=rest.w)
        ink = medal or theme.text
        canvas.text(str(standing.rating), score.x + 66, score.cy, 24, ink, "display", "right", fit=66)
        draw_change(canvas, theme, score.x + 73, score.cy, standing.change)

    def _draw_trail(self, rect: Rect, ratings: list[int]) -> None:
        canvas, color = self.ui.canvas, self.ui.theme.accent
        low, span = min(ratings), max(1, max(ratings) - min(ratings))
        points = [
            (rect.x + rect.w * n / max(1, len(ratings) - 1), rect.bottom - rect.h * (each - low) / span)
            for n, each in enumerate(ratings)
        ]
        for start, end in pairwise(points):
            canvas.line(start, end, 2, fade(color, 0.35 + 0.65 * (end[0] - rect.x) / rect.w))
        canvas.disc(*points[-1], 3.5, color)
