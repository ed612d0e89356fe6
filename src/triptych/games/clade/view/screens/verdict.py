"""The end of a single battle: the lesson, or a skirmish."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from triptych.games.clade.rules import single
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.world import LESSON, RUN
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.cast import Cast
from triptych.games.clade.view.biomes.landscape import GROUND, draw_foreground, draw_life, paint_landscape
from triptych.games.clade.view.creatures.portrait import Form, Pose, draw_creature
from triptych.games.clade.view.guise import guise_of
from triptych.games.clade.view.screens.course import broken_in, paint_course, rounds_of, swing, turning_round
from triptych.games.clade.view.screens.ending import Ending
from triptych.games.clade.view.screens.page import Page, on_paper
from triptych.games.clade.view.screens.result_card import Figure, ResultCard
from triptych.games.clade.view.screens.skirmish import SkirmishScreen
from triptych.games.clade.view.wording import Wording, signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import Paint
from triptych.shell.screens.share import share_button
from triptych.ui.widgets import ROW

_OUTCOMES = {
    0: ("won", look.PARTNER, "trophy"),
    1: ("lost", look.RIVAL, "skull"),
    None: ("left", look.SEPIA, "flag"),
}


class VerdictScreen(Page):
    def __init__(self, cabinet: Cabinet, finished: Finished, run: CladeRun) -> None:
        super().__init__(cabinet)
        assert run.state.bout
        self._finished = finished
        self._start = finished.replay.start
        self._position = run.state.bout.position
        self._rounds = run.state.stats.get("rounds", 0)
        self._cast = Cast(cabinet, run.world)
        self._wording = Wording(cabinet, run.world.content)
        self._course = [] if self._start.mode == LESSON else rounds_of(cabinet.game, finished.replay)
        entrants = [single.entrant(run.world, side) for side in (0, 1)]
        names = (
            cabinet.name("body", each, "name")
            if isinstance(each, str)
            else cabinet.text("result_card.own_body")
            for each in entrants
        )
        self._pair = cabinet.text("result_card.against", **dict(zip("ab", names, strict=True)))
        self._forms = [
            guise_of(cabinet).body(each)
            if isinstance(each, str)
            else guise_of(cabinet).dressed(Form(tuple(each), single.looks(run.world, side)))
            for side, each in enumerate(entrants)
        ]

    def enter(self) -> None:
        self.cabinet.music("notebook")

    def _begin(self, mode: str) -> None:
        start = replace(self._start, mode=mode, seed=self.cabinet.next_start().seed)
        flow.start_run(self.cabinet, start, self._finished.bot)

    def _change_bodies(self) -> None:
        self.app.show([*self.app.stack[:-1], SkirmishScreen(self.cabinet, self._start)])

    def _actions(self) -> list[tuple[str, str, Callable[[], object]]]:
        watch = ("replay", "film", partial(flow.watch, self.cabinet, self._finished.replay))
        again, leave = partial(self._begin, self._start.mode), ("title", "exit", self.back)
        if self._start.mode == LESSON:
            first_run = ("first_run", glyphs.TREE, partial(self._begin, RUN))
            return [first_run, ("lesson_again", "again", again), watch, leave]
        return [("rematch", "again", again), ("bodies", glyphs.MUTATION, self._change_bodies), watch, leave]

    def _places(self) -> tuple[Rect, Rect, Rect]:
        """The picture, the chart of the rounds, and the rest. Without rounds the chart takes no room."""
        charted = bool(self._course)
        sheet = self.sheet.inset(6).centred(880 + 220 * charted, 700 + 100 * charted if self.upright else 664)
        if self.compact:
            left, rest = sheet.cut_left(sheet.w - 380, 20)
            chart, picture = left.cut_bottom(left.h * 0.46 * charted, 32)
            return picture, chart, rest
        picture, rest = sheet.cut_top(min(230, sheet.h * 0.29) if self.upright else 380, 36)
        if self.upright:
            return picture, *rest.cut_top(min(190, rest.h - 320) * charted, 6)
        chart, picture = picture.cut_right(400 * charted, 22 * charted)
        return picture, chart, rest

    def _bearing(self, side: int) -> tuple[int, bool]:
        """Which way it faces, and whether it has fallen. One that was only routed turns tail."""
        beaten, killed = self._position.winner == 1 - side, self._position.ending == "kill"
        return (1 - 2 * side) * (-1 if beaten and not killed else 1), beaten and killed

    def draw_world(self, frame: Frame) -> None:
        canvas, picture, time, biome = frame.world, self._places()[0], self.app.time, self._cast.scenery

        def paint(backdrop: Canvas) -> None:
            look.paint_page(backdrop)
            paint_landscape(backdrop, picture, biome)

        on_paper(frame, ("clade verdict", picture, biome), paint)
        draw_life(canvas, picture, biome, time)
        stands = picture.cut_top(picture.h * GROUND)[0].inset(picture.w * 0.08, 0).columns(2, picture.w * 0.1)
        for side, (form, stand) in enumerate(zip(self._forms, stands, strict=True)):
            facing, fallen = self._bearing(side)
            pose = Pose(time + side, facing, fallen=float(fallen))
            fled = self._position.winner == 1 - side and not fallen
            place = stand.inset(stand.w * 0.25, 0).moved(facing * stand.w * 0.3, 0) if fled else stand
            draw_creature(canvas, place.cut_bottom(stand.h * 0.7)[0], form, pose)
        draw_foreground(canvas, picture, biome, time)
        look.mount(canvas, picture)

    def draw_menus(self, frame: Frame) -> None:
        canvas, text, (picture, chart, body) = frame.menus, self.text, self._places()
        outcome, ink, _ = _OUTCOMES[self._position.winner]
        look.stamp(
            canvas, Rect.around(picture.cx, picture.bottom, 250, 54), text(f"verdict.{outcome}"), ink, size=30
        )
        if self._course:
            paint_course(canvas, chart, text("verdict.course"), self._course)
        buttons, body = body.cut_bottom(3 * ROW + 30 if self.dense else 2 * ROW + 22, 10)
        summary, advice = body.cut_top(30, 10)
        canvas.text(self._summary(), body.cx, summary.cy, 20, look.INK, "hand", "centre", fit=body.w)
        words = text("verdict.lesson" if self._start.mode == LESSON else f"verdict.advice.{outcome}")
        words = "\n".join([*self._turn(outcome), words])
        canvas.paragraph(words, advice.centred(700, advice.h), 17, look.INK, align="centre")
        first, rest = buttons.cut_top(ROW + 10, 10)
        lines = 1 + self.dense
        others = [cell for row in rest.rows(lines, 10) for cell in row.columns(4 // lines, 10)]
        share = others.pop(2)
        cells = [first.centred(420, first.h), *others]
        for n, ((key, icon, press), cell) in enumerate(zip(self._actions(), cells, strict=True)):
            self.ui.button(key, cell, text(f"result.{key}"), press, icon=icon, primary=n == 0)
        share_button(self.ui, share, self.cabinet, self._finished, self._card)

    def _card(self) -> Paint:
        cabinet, winner = self.cabinet, self._position.winner
        outcome, ink, icon = _OUTCOMES[winner]
        ending = Ending(
            cabinet.name("mode", self._start.mode), self.text(f"verdict.{outcome}"), "", icon, ink
        )
        figures = [Figure(form, *self._bearing(side)) for side, form in enumerate(self._forms)]
        card = ResultCard(
            cabinet,
            self._finished,
            ending,
            self._cast.scenery,
            figures,
            self._forms[0],
            self._pair,
            self._summary(),
        )
        return card.paint

    def _turn(self, outcome: str) -> list[str]:
        """A sentence on the round that swung the battle most, if one did."""
        if (played := turning_round(self._course)) is None:
            return []
        loser = PLAYER if outcome == "lost" else ENEMY
        parts = [self._cast.part(loser, part) for part in broken_in(played, loser)]
        key, named = f"verdict.turn.{outcome if parts else 'swing'}", self._wording.listed(parts)
        return [self.text(key, n=played.before.round, parts=named, swing=signed(swing(played)))]

    def _summary(self) -> str:
        position = self._position
        broken = [position.hp[side].count(0) for side in (0, 1)]
        return self.text("verdict.summary", rounds=self._rounds, lost=broken[0], broke=broken[1])
