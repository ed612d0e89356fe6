"""The battle page: its keys, and its pieces put together."""

from collections.abc import Sequence
from functools import partial

from triptych.games.clade.rules import events
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, SIDES, Position
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import Board
from triptych.games.clade.view.battle.cast import Cast
from triptych.games.clade.view.battle.desk import (
    BEAT_KEYS,
    PART_KEYS,
    Desk,
    draw_button,
    draw_focus,
    draw_hint,
    numbered,
)
from triptych.games.clade.view.battle.director import SPEED, Director
from triptych.games.clade.view.battle.figures import Figures
from triptych.games.clade.view.battle.gauge import MomentumGauge, paint_panel
from triptych.games.clade.view.battle.graph import draw_graph
from triptych.games.clade.view.battle.layout import Layout, lay_out
from triptych.games.clade.view.battle.leaving import ask_to_leave
from triptych.games.clade.view.battle.legend import Legend, Rule
from triptych.games.clade.view.battle.margin import draw_arrow, draw_pointer
from triptych.games.clade.view.battle.marks import Bit
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.pinning import nearest_labels
from triptych.games.clade.view.battle.record import draw_slip, summaries
from triptych.games.clade.view.battle.spectacle import Spectacle
from triptych.games.clade.view.battle.stake import Stake
from triptych.games.clade.view.biomes.landscape import Scenery, draw_foreground, draw_life, paint_landscape
from triptych.gfx.canvas import Canvas
from triptych.gfx.effects import Effects
from triptych.gfx.frame import Frame
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import above_badge
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.focus import Control, Focus
from triptych.ui.room import is_compact
from triptych.ui.widgets import Ui


class BattleView:
    def __init__(self, cabinet: Cabinet, run: CladeRun, send: Send | None, fx: Effects) -> None:
        self._cabinet = cabinet
        self._fx = fx
        self._watching = send is None
        self._cast = Cast(cabinet, run.world)
        self._say = say = Phrases(cabinet, self._cast)
        self.director = director = Director(say, run, send)
        self._board = director.board()
        conflict = run.state.conflict
        self._stake = Stake(say, run.world, conflict) if conflict and send else None
        self._figures = Figures(self._cast, run.world.content.group.copies)
        self._spectacle = Spectacle(say, fx, self._figures)
        self._gauge = MomentumGauge(say, self._board.position)
        self._desk = Desk(say, None if self._watching else director.orders, director.wake)
        self._layout = self._lay_out(cabinet.app.bounds)
        self._focus = Focus(cabinet.app.cue)  # the screen's own, once the page has been drawn
        self._led_to: object = None
        self._hint, self._legend = Memo(), Legend()
        self._time = 0.0

    @property
    def busy(self) -> bool:
        return self.director.acting is not None

    def corner(self, area: Rect) -> Rect:
        return self._lay_out(area).corner

    def _lay_out(self, area: Rect) -> Layout:
        bounds, packs = self._cabinet.app.bounds, (self._cast.is_pack(PLAYER), self._cast.is_pack(ENEMY))
        on_a_phone = bounds.upright or is_compact(bounds)
        area = above_badge(self._cabinet, area)
        return lay_out(area, on_a_phone, self._board.position.rules.beats, packs, self._watching)

    def _pinned(self, canvas: Canvas, layout: Layout) -> Layout:
        if layout.upright:
            return layout
        bodies = enumerate(self._board.position.bodies)
        rests = [self._figures.rests(canvas, layout, body, side) for side, body in bodies]
        return layout._replace(tags=tuple(map(nearest_labels, layout.tags, rests)))

    def intercept(self, code: str) -> bool:
        cabinet, director, orders = self._cabinet, self.director, self.director.orders
        if self._watching or (action := cabinet.bindings.action(code)) is None:
            return False
        kind, _, number = action.rpartition("_")
        if action == "commit":
            if cabinet.app.buttons.is_deliberate(code):
                director.proceed()
        elif action == "speed":
            director.change_speed()
        elif action == "review" or (action == "undo" and director.reviewing):
            director.review()
        elif not director.wake():
            pass
        elif kind in PART_KEYS:
            (orders.add if kind == "part" else orders.aim)(int(number) - 1)
            self._focus.key = f"{kind} {int(number) - 1}"
        elif action in ("earlier", "later"):
            beat = self._beat_in_hand()
            self._focus.key = f"beat {max(0, orders.move(beat, beat + (1 if action == 'later' else -1)))}"
        else:
            {"next_target": orders.aim_at_next, "remove": self._remove, "undo": orders.undo}[action]()
        return True

    def close_page(self) -> bool:
        was_open, self.director.reviewing = self.director.reviewing, False
        return was_open

    def _beat_in_hand(self) -> int:
        """The one picked up, or else the one with the focus, or else the last."""
        orders = self.director.orders
        count, focused = len(orders.planner.draft.steps), numbered(self._focus.key, "beat")
        return next(
            (beat for beat in (orders.picked, focused) if beat is not None and beat < count), count - 1
        )

    def _remove(self) -> None:
        self.director.orders.remove(self._beat_in_hand())

    def show(self, happened: Sequence[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.RoundPlayed):
                self._fx.clear()
                self.director.act_out(event.round)

    def update(self, dt: float) -> None:
        director, was = self.director, self._board
        acting = director.acting
        self._time += dt
        moments = director.update(dt)
        self._board = board = director.board()
        if acting:
            for moment in moments:
                self._spectacle.play(moment, acting.forecast, self._layout, "momentum" in board.taught)
        if was.stage == "acting" and board.stage != "acting":
            self._spectacle.sound_momentum(was.position.momentum, board.position.momentum)
            if board.planning and not director.advice:
                self._announce_round(was.forecast.round.before, board.position)
        self._figures.update(board, dt)
        self._gauge.update(board, dt)
        self._cabinet.music("battle", director.danger(board))

    def _announce_round(self, before: Position, now: Position) -> None:
        say, rules = self._say, now.rules
        news = [Bit(say("round", n=now.round))]
        if now.limit < before.limit:
            news.append(Bit(say("closed_in", n=now.limit), look.RIVAL, "flag"))
        if (sight := rules.sight(now.momentum)) is not rules.sight(before.momentum):
            self._cabinet.cue("foresight")
            words = say("gauge.sees" if sight.target else "gauge.sees_blind", n=sight.beats, all=rules.beats)
            news.append(Bit(words, look.FORESIGHT, glyphs.FORESIGHT))
        for line, bit in enumerate(news):
            self._spectacle.announce(bit, self._layout, line)

    def draw(self, frame: Frame, ui: Ui, area: Rect, covered: bool) -> None:
        director, focus = self.director, ui.focus
        self._layout = layout = self._pinned(frame.world, self._lay_out(area))
        if covered:
            self._focus.let_go()  # the pointer's release will go to the screen on top
        else:
            self._focus = focus
        director.orders.trial = self._desk.trial(self._focus, layout)
        board = director.board(numbered(focus.key, BEAT_KEYS[ENEMY]))
        self._draw_stage(frame, layout, board, focus.key)
        canvas = frame.world if covered else frame.menus  # so that it dims under a menu, and never shakes
        if "momentum" in board.taught:
            self._gauge.draw(frame.world, layout, board)
            frame.world.layer()
        elif covered or not self._advice_heads(layout, board):
            title = layout.gauge.centred(260, 56)
            look.heading(canvas, title, self._cast.occasion, 36, align="centre")
        if board.stage != "verdict":
            self._desk.list_controls(ui, layout, board, self._figures.pins)
        if not covered:
            draw_focus(canvas, focus, layout)
        self._desk.draw_labels(canvas, layout, board)
        if director.verdict and board.stage == "verdict":
            director.verdict.draw(canvas, layout, director.age)
        if not (covered or self._watching):
            self._draw_menu(ui, layout, board)
        canvas.layer()
        self._fx.draw(canvas)
        canvas.layer()

    def _advice_heads(self, layout: Layout, board: Board) -> bool:
        """On a phone the lesson's words would hide the animals, so they take the gauge's place while free."""
        return layout.upright and "momentum" not in board.taught and self.director.advice is not None

    def _draw_stage(self, frame: Frame, layout: Layout, board: Board, focused: str | None) -> None:
        canvas, biome, stage = frame.world, self._cast.scenery, layout.stage
        still = (stage, biome, layout.gauge if "momentum" in board.taught else None)
        frame.backdrop(("battle", still), partial(_paint_backdrop, *still))
        draw_life(canvas, stage, biome, self._time)
        self._figures.draw(canvas, layout, board, self.director.acting)
        draw_foreground(canvas, stage, biome, self._time)
        for side in SIDES if board.position.winner is None else ():
            part = numbered(focused, PART_KEYS[side]) if board.planning else None
            draw_graph(canvas, layout, board, side, self._figures.pins[side], part, self._time)
        canvas.layer()

    def _draw_menu(self, ui: Ui, layout: Layout, board: Board) -> None:
        director, canvas, focus = self.director, ui.canvas, ui.focus
        self._draw_buttons(ui, layout, board)
        self._draw_record(ui, layout, board)
        advice, pointed = director.advice, None
        if director.coach and advice:
            room = layout.headline if self._advice_heads(layout, board) else layout.note
            director.margin.draw_advice(canvas, room, board.position, advice, len(director.coach.chapters))
            picked = director.orders.picked
            moving = picked is not None and advice.cue.press == f"beat {picked}"
            pointed = "beat 0" if moving else advice.cue.press
        elif board.planning:
            director.margin.draw(canvas, ui, layout, board.position)
        self._lead_focus(focus, board, pointed)
        self._desk.draw_in_hand(canvas, focus, layout, board)
        if board.stage != "verdict":
            self._draw_help(ui, layout.hint, board)
        for control in focus.controls:
            if control.key == pointed and not focus.carried:
                # Upright, the help lies right over the buttons, and leaves no room for an arrow.
                crowded = layout.upright and control.rect.y >= layout.hint.bottom
                draw_pointer(canvas, control.rect, self._time)
                if not crowded:
                    under_the_gauge = control.rect.y - layout.gauge.bottom < 40 and not layout.upright
                    heading = 1 if pointed == "commit" else -1j if under_the_gauge else 1j
                    draw_arrow(canvas, control.rect, self._time, heading)

    def _draw_help(self, ui: Ui, rect: Rect, board: Board) -> None:
        complaint, rules = self.director.orders.complaint, self._desk.rules.get(ui.focus.key or "")
        hint = self._say(f"refused.{complaint}", beats=board.position.rules.beats) if complaint else ui.hint
        if not complaint and (rules or "\n" in hint):
            self._legend.draw(ui.canvas, rect, rules or [*map(Rule, hint.split("\n"))], self._time)
        else:
            self._hint.draw(
                ui.canvas, (rect, hint), lambda sheet: draw_hint(sheet, rect, hint, bool(complaint))
            )

    def _is_note_up(self, layout: Layout, board: Board) -> bool:
        if self.director.advice:
            return not self._advice_heads(layout, board)
        return board.planning and self.director.margin.note is not None

    def _draw_record(self, ui: Ui, layout: Layout, board: Board) -> None:
        director, say, rect = self.director, self._say, layout.record
        if layout.folded and board.stage == "verdict":
            rect = layout.tools[0]._replace(w=layout.tools[-1].right - layout.tools[0].x)
        elif layout.folded and self._is_note_up(layout, board):
            return  # only the sky is clear of the animals, and it holds one card
        if director.last is None and self._stake and not director.verdict:
            draw_slip(ui, Control("stake", rect, hint=self._stake.hint()), self._stake.summaries(), None)
        if director.last is None or director.acting:
            return
        if director.coach and not layout.upright and (director.reviewing or not director.verdict):
            rect = rect.moved(0, -50)  # over the button that skips the lesson
        versions = summaries(say, director.last)
        if director.reviewing:
            versions = [[Bit(say("record.showing", n=director.last.round.before.round), icon="rewind")]]
        control = Control("review", rect, director.review, hint=say("hint.review"))
        draw_slip(ui, control, versions, self._desk.cap("review", layout))

    def _lead_focus(self, focus: Focus, board: Board, pointed: str | None) -> None:
        """To what the lesson points at, and to the obvious control as a stage begins or a note goes."""
        if self._led_to != (moment := (board.stage, pointed, self.director.margin.note)):
            self._led_to = moment
            first = next(iter(board.position.unbroken(PLAYER)), 0)
            focus.key = pointed or (f"part {first}" if board.planning else "commit")

    def _draw_buttons(self, ui: Ui, layout: Layout, board: Board) -> None:
        director, say, cap = self.director, self._say, partial(self._desk.cap, layout=layout)
        planner = director.orders.planner
        if director.reviewing:
            label, icon = "back", "left"
        elif not board.planning:
            label, icon = ("continue", "right") if director.verdict else ("skip", glyphs.SPEED)
        elif planner.unfilled:
            label, icon = "fill", "plus"
        elif planner.lacks_target:
            label, icon = "aim", glyphs.TARGET
        elif (winner := board.forecast.winner) is not None:
            label, icon = ("win", "laurels") if winner == PLAYER else ("lose", "skull")
        else:
            label, icon = ("commit", glyphs.COMMIT) if planner.draft.steps else ("rest", "hourglass")
        rect = layout.commit
        if board.stage == "verdict" and not layout.upright:
            rect = rect._replace(y=layout.desk.bottom - rect.h)
        control = Control("commit", rect, director.proceed, hint=say(f"hint.{label}"))
        words, dim = Bit(say(f"button.{label}"), icon=icon), label in ("aim", "rest", "skip")
        ink = look.RIVAL if label == "lose" else look.THEME.accent
        draw_button(ui, control, words, cap("commit"), main=ink, dim=dim)
        if board.stage == "verdict":
            return
        speed = Bit(f"{self._cabinet.setting(SPEED)}×", icon=glyphs.SPEED)
        tools = [
            (
                "undo",
                Bit(say("button.undo"), icon=glyphs.UNDO),
                self._desk.editing(director.orders.undo),
                planner.can_undo,
            ),
            (
                "remove",
                Bit(say("button.remove"), icon="banish"),
                self._desk.editing(self._remove),
                bool(planner.draft.steps),
            ),
            ("speed", speed, director.change_speed, True),
        ]
        skip = Rect.around(layout.stage.cx, layout.stage.bottom - 32, 150, 44)
        if director.coach and layout.upright:
            skip, tools = layout.tools[-1], tools[:-1]
        for (key, words, press, useful), rect in zip(tools, layout.tools, strict=False):
            draw_button(
                ui, Control(key, rect, press, hint=say(f"hint.{key}")), words, cap(key), dim=not useful
            )
        if director.coach:
            text = self._cabinet.text
            words = Bit(text("lesson.leave_short" if layout.upright else "lesson.leave"))
            leave = partial(ask_to_leave, self._cabinet)
            draw_button(ui, Control("leave", skip, leave, hint=text("lesson.leave_text")), words, None)


def _paint_backdrop(stage: Rect, biome: Scenery, gauge: Rect | None, canvas: Canvas) -> None:
    look.paint_page(canvas)
    if gauge:
        paint_panel(canvas, gauge)
    paint_landscape(canvas, stage, biome)
    for y in (stage.y, stage.bottom):
        canvas.box(Rect(stage.x, y - 1, stage.w, 2), look.INK)
