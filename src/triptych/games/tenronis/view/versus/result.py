"""How a match ended: the winner, each seat's figures, and the ratings."""

import secrets
from functools import partial

from msgspec.structs import replace

from triptych.core.texts import clock
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.seats import seats_of
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.looks import GOLD, GREY
from triptych.games.tenronis.view.lull import Lull
from triptych.games.tenronis.view.screens.lobby import LobbyScreen
from triptych.games.tenronis.view.screens.result_card import draw_share_button
from triptych.games.tenronis.view.stand_ins import as_played
from triptych.games.tenronis.view.table import name_of
from triptych.games.tenronis.view.versus.ladder import LadderScreen, draw_change
from triptych.games.tenronis.view.versus.names import SIDES, draw_badge, draw_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.fingers import Grip
from triptych.shell.screen import Screen
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

FIGURES = ("hp", "rows", "garbage_sent", "garbage_blocked", "bullets_sent", "best_combo")


class MatchResultScreen(Screen):
    overlay = True
    dims_to = 0.22

    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        super().__init__(cabinet.app)
        self._cabinet, self._finished = cabinet, finished
        start, self._result = as_played(finished.replay), finished.replay.result
        self._seats = seats_of(start)
        self._names = [name_of(cabinet, seat, n) for n, seat in enumerate(self._seats)]
        self._winner = self._result.stats.get("winning_side", 0) - 1
        sides = {self._side(n) for n, seat in enumerate(self._seats) if not seat.is_bot}
        # Only bots won, and there is a person to mind.
        self.beaten = self._winner >= 0 and bool(sides) and self._winner not in sides
        self._color = self.app.theme.danger if self.beaten else GOLD if self._winner >= 0 else GREY
        document, rated = (
            cabinet.progress,
            {} if finished.bot or finished.modded else rating.rated(start, self._result),
        )
        known, scale = rating.standings(document), ledger_of(cabinet).scale
        self.ratings = [rating.of(document, seat, scale) if seat.name else None for seat in self._seats]
        self.changes = [
            known[seat.name].change if not seat.is_bot and seat.name in rated.keys() & known else None
            for seat in self._seats
        ]
        self._lull, self._shown = Lull(cabinet), 0.0

    def enter(self) -> None:
        self._cabinet.music("hangar")

    def update(self, dt: float) -> None:
        self._shown += dt

    def button(self, code: str, down: bool) -> None:
        if self._lull.lets_press(code, down, self._shown):
            super().button(code, down)

    def grip(self, x: float, y: float) -> Grip | None:
        return None if self._lull.lets_tap(self._shown) else Grip()

    def back(self) -> None:
        self.app.show([*self.app.stack[:-2], LobbyScreen(self._cabinet, "versus")])

    def _rematch(self) -> None:
        start = replace(self._finished.replay.start, seed=secrets.randbelow(1_000_000_000))
        flow.start_run(self._cabinet, start, self._finished.bot)

    def _side(self, seat: int) -> int:
        return 2 * seat // len(self._seats)

    def draw_menus(self, frame: Frame) -> None:
        canvas, count = frame.menus, len(self._seats)
        upright, compact = canvas.bounds.upright, is_compact(canvas.bounds)
        head, card = (168, 108) if upright else (62, 76) if compact else (196, 84 if count == 2 else 76)
        foot = 2 * ROW + 10 if upright else ROW
        margin = 12 if upright or compact else 26
        rect = canvas.bounds.inset(6).centred(880, head + count * (card + 6) + foot + 2 * margin + 16)
        panel(canvas, rect, self.app.theme, self._color)
        heading, body = rect.inset(margin).cut_top(head, 6)
        buttons, body = body.cut_bottom(foot, 10)
        self._draw_buttons(buttons, upright)
        draw_share_button(self.ui, rect, self._cabinet, self._finished)
        self._draw_heading(canvas, heading, compact)
        for seat, row in enumerate(body.rows(count, 6)):
            self._draw_seat(canvas, row, seat, upright)
        self.ui.tooltip()

    def _draw_buttons(self, rect: Rect, upright: bool) -> None:
        cabinet, ui, text = self._cabinet, self.ui, self._cabinet.text
        places = [each for row in rect.rows(1 + upright, 10) for each in row.columns(4 - 2 * upright, 10)]
        ui.button("again", places[0], text("versus.rematch"), self._rematch, icon="again", primary=True)
        watch = partial(flow.watch, cabinet, self._finished.replay)
        ui.button("replay", places[1], text("versus.replay"), watch, icon="film")
        ladder = text("versus.ladder.title")
        ui.button("ladder", places[2], ladder, lambda: self.app.push(LadderScreen(cabinet)), icon="podium")
        ui.button("lobby", places[3], text("versus.lobby"), self.back, icon="exit")

    def _draw_heading(self, canvas: Canvas, rect: Rect, compact: bool) -> None:
        text, theme, won = self._cabinet.text, self.app.theme, self._winner >= 0
        emblem, words = rect.cut_left(90) if compact else rect.cut_top(rect.h - 74)
        words, self.pictures = words.cut_right(90 * compact)[1], [emblem]
        size, color, zoom = emblem.h * 1.04, self._color, overshoot(self._shown / 0.5)
        canvas.light(emblem.cx, emblem.cy, size * 1.2, fade(color, 0.45))
        if won and not self.beaten:
            canvas.icon("laurels", emblem.cx, emblem.cy, size, color, zoom)
            canvas.icon("trophy", emblem.cx, emblem.cy - size * 0.07, size * 0.48, 0xFFF3C8FF, zoom)
        else:
            canvas.icon("skull" if won else "flag", emblem.cx, emblem.cy, size * 0.7, color, zoom)
        if won:
            team = [
                canvas.shortened(name, 120, 16)
                for n, name in enumerate(self._names)
                if self._side(n) == self._winner
            ]
            title = (
                text("versus.wins", a=team[0]) if len(team) == 1 else text("versus.win", a=team[0], b=team[1])
            )
        else:
            title = text("versus.given_up" if rating.was_given_up(self._result) else "versus.drawn")
        canvas.text(title, words.cx, words.y + words.h * 0.33, 34, color, "display", "centre", fit=words.w)
        notes = [text("versus.lasted", time=clock(self._result.seconds))]
        if all(change is None for change in self.changes):
            notes.append(text("versus.unrated"))
        if any(seat.is_away for seat in self._seats):
            notes.append(text("versus.stood_in"))
        y = words.y + words.h * 0.8
        canvas.text("  ·  ".join(notes), words.cx, y, 15, theme.muted, align="centre", fit=words.w)

    def _draw_seat(self, canvas: Canvas, rect: Rect, seat: int, upright: bool) -> None:
        theme, text, side = self.app.theme, self._cabinet.text, self._side(seat)
        won = side == self._winner
        top = mix(theme.raised, SIDES[side], 0.14) if won else theme.sunken
        edge = fade(GOLD, 0.8) if won else fade(SIDES[side], 0.35)
        canvas.box(rect, top, bottom=mix(top, theme.ink, 0.5), radius=-10, edge=edge, stroke=1 + won / 2)
        inner = rect.inset(6 if upright else 12, 3)
        who, figures = inner.cut_top(inner.h * 0.42) if upright else inner.cut_left(inner.w * 0.42, 8)
        draw_badge(canvas, who.x + 18, who.cy, 28, seat, side)
        score, who = who.cut_left(40)[1].cut_right(116, 4)
        draw_name(canvas, self._names[seat], who.x, who.cy, 20, theme.text, who.w)
        if (now := self.ratings[seat]) is not None:
            change = self.changes[seat]
            counted = now - round((change or 0) * (1 - ease_out((self._shown - 0.3) / 0.8)))
            ink = theme.muted if change is None else theme.text
            canvas.text(str(counted), score.x + 56, score.cy, 20, ink, "display", "right", fit=56)
            if change is not None:
                draw_change(canvas, theme, score.x + 62, score.cy, change)
            self.ui.explain(
                f"rating {seat}", Rect.around(score.cx, score.cy, score.w, ROW), text("versus.hint.rating")
            )
        for name, cell in zip(FIGURES, figures.columns(len(FIGURES)), strict=True):
            values = [
                max(0, self._result.stats.get(f"seat_{n + 1}_{name}", 0)) for n in range(len(self._seats))
            ]
            ink = GOLD if values[seat] == max(values) > 0 else theme.text
            label = text(f"versus.figure.{name}")
            canvas.text(label, cell.cx, cell.cy - 12, 12, theme.muted, "bold", "centre", fit=cell.w - 4)
            canvas.text(str(values[seat]), cell.cx, cell.cy + 9, 21, ink, "display", "centre", exact=True)
