"""Asking the bots: they play between frames, and their results come in as they finish."""

from time import perf_counter

from triptych.core.errors import BadInput
from triptych.core.texts import clock
from triptych.games.tenronis.editor import staging
from triptych.games.tenronis.editor.jury import GRADES, Attempt, Hearing
from triptych.games.tenronis.view import blocks
from triptych.games.tenronis.view.battle import fire
from triptych.games.tenronis.view.battle.well import paint_frame
from triptych.games.tenronis.view.editor.preview import Stall, draw_stack
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.editor.trial import refuse
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREEN, ORANGE
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.shell.screens.sheet import Sheet
from triptych.ui.widgets import ROW

GRADE_COLORS = (GREEN, CYAN, GOLD, ORANGE, 0xFF9090FF)
_SLICE_SECONDS = 0.01  # of each frame


class VerdictSheet(Sheet):
    icon = "robot"
    size = (860, 540)
    explains = False

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.app, "tenronis.editor.ask")
        self._studio, self._text, self._draft = studio, studio.text, studio.bench.draft
        content = staging.content_of(self._draft, studio.shipped)
        self.hearing = Hearing(studio.cabinet.game, content, studio.bench.kit.jury)

    def update(self, dt: float) -> None:
        hearing, deadline = self.hearing, perf_counter() + _SLICE_SECONDS
        try:
            while not hearing.done:
                hearing.step()
                if perf_counter() > deadline:
                    break
        except BadInput as error:
            self.app.pop()
            refuse(self._studio, error)
            return
        if hearing.done and self._draft not in self._studio.grades:
            self._studio.grades[self._draft] = hearing.grade
            self._studio.cabinet.cue("upgrade")

    def draw_body(self, body: Rect) -> None:
        hearing = self.hearing
        if body.upright:
            stage, body = body.cut_top(body.h - 430, 8)
        else:
            stage, body = body.cut_left(body.w * 0.27, 16)
        self._draw_field(stage)
        tall = body.h > 360
        button, body = body.cut_bottom(ROW, 8)
        heading, body = body.cut_top(104 if tall else 70, 6)
        self._draw_grade(heading)
        for bot, row in zip(hearing.attempts, body.rows(len(hearing.attempts), 6), strict=True):
            self._draw_bot(bot, row)
        label, icon = ("return", "check") if hearing.done else ("cancel", "forbidden")
        self.ui.button("close", button, self._text(label), self.back, icon=icon)

    def _draw_field(self, rect: Rect) -> None:
        canvas, time = self.ui.canvas, self.app.time
        stall = Stall(rect, canvas.scale)
        paint_frame(canvas, stall)
        draw_ship(canvas, ship(self._draft.ship), idle(time), *stall.ship, stall.cell * 0.85, time)
        if self.hearing.playing:
            world, patterns = self.hearing.playing[1].world, self.app.settings["patterns"]
            draw_stack(canvas, stall, world.state.board, patterns)
            for x, y in world.piece_cells():
                blocks.draw_block(canvas, *stall.centre(x, y), stall.cell, world.hand.piece.kind, patterns)
            fire.draw_bullets(canvas, stall, world, 0, time)

    def _draw_grade(self, rect: Rect) -> None:
        canvas, theme, hearing = self.ui.canvas, self.app.theme, self.hearing
        head, words = rect.cut_top(rect.h * 0.46, 2)
        if not hearing.done:
            canvas.text(self._text("judging"), head.x, head.cy, 24, theme.text, "display", fit=head.w)
            bar, words = words.cut_top(8, 4)
            canvas.box(bar, theme.sunken, radius=4)
            canvas.box(
                bar._replace(w=bar.w * self.ui.eased("done", hearing.share_done)), CYAN, radius=4, glow=4
            )
            canvas.paragraph(self._text("judging_text", n=hearing.jury.runs), words, 14, theme.muted)
            return
        color, key = GRADE_COLORS[hearing.grade], f"grade.{GRADES[hearing.grade]}"
        skulls, head = head.cut_right(len(GRADES) * 32, 8)
        canvas.text(self._text(f"{key}.name"), head.x, head.cy, rect.h / 3, color, "display", fit=head.w)
        for n, cell in enumerate(skulls.columns(len(GRADES))):
            if n <= hearing.grade:
                canvas.light(cell.cx, cell.cy, 26, fade(color, 0.5))
            canvas.icon("skull", cell.cx, cell.cy, 28, color if n <= hearing.grade else theme.edge)
        canvas.paragraph(self._text(f"{key}.text"), words, 15, theme.text)

    def _draw_bot(self, bot: str, row: Rect) -> None:
        canvas, theme, hearing = self.ui.canvas, self.app.theme, self.hearing
        attempts, wins = hearing.attempts[bot], hearing.wins(bot)
        canvas.box(row, theme.raised, bottom=theme.panel_low, radius=-8, edge=fade(theme.edge, 0.7))
        runs, words = row.inset(12, 4).cut_right(min(row.w * 0.46, hearing.jury.runs * 46), 8)
        name, line = words.centred(words.w, 46).rows(2)
        title = self._text("bot_wins", bot=self._text(f"bot.{bot}"), n=len(wins), of=len(attempts))
        canvas.text(title, name.x, name.cy, 17, theme.text, "display", fit=name.w, exact=True)
        if attempts:
            shares = [attempt.hp_share for attempt in wins] or [each.enemy_share for each in attempts]
            figures = {"time": clock(hearing.usual_seconds(bot)), "n": round(100 * sum(shares) / len(shares))}
            note = self._text("usual_win" if wins else "usual_loss", **figures)
            canvas.text(note, line.x, line.cy, 14, theme.muted, fit=line.w, exact=True)
        for n, cell in enumerate(runs.columns(hearing.jury.runs)):
            playing = n == len(attempts) and hearing.playing is not None and hearing.playing[0] == bot
            self._draw_attempt(cell, attempts[n] if n < len(attempts) else None, playing)

    def _draw_attempt(self, cell: Rect, attempt: Attempt | None, playing: bool) -> None:
        """The ring is the HP that a winner kept, or the harm that a loser did."""
        canvas, theme, radius = self.ui.canvas, self.app.theme, min(cell.w, cell.h) / 2 - 2
        if attempt is None:
            canvas.arc(cell.cx, cell.cy, radius, 3, self.app.time % 1 * playing, CYAN, fade(theme.edge, 0.6))
            return
        color = theme.good if attempt.won else theme.danger
        share = attempt.hp_share if attempt.won else 1 - attempt.enemy_share
        canvas.arc(cell.cx, cell.cy, radius, 3, share, color, fade(color, 0.2))
        icon = "check" if attempt.won else "hourglass" if attempt.timed_out else "skull"
        canvas.icon(icon, cell.cx, cell.cy, radius * 1.1, color)
