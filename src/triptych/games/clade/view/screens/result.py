"""The end of a run: how it ended, its tree, and what it added to the notebook."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from triptych.games.clade.career import progress
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.world import RUN
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Pose, draw_creature, draw_outline
from triptych.games.clade.view.guise import guise_of
from triptych.games.clade.view.screens.ending import ending_of, moral_of
from triptych.games.clade.view.screens.entries import mark_of
from triptych.games.clade.view.screens.guide import GuideScreen
from triptych.games.clade.view.screens.keepsake import Keepsake
from triptych.games.clade.view.screens.result_card import card_of_run
from triptych.games.clade.view.screens.tally import draw_tally, tally_text
from triptych.games.clade.view.screens.tree import TreePage
from triptych.games.clade.view.screens.verdict import VerdictScreen
from triptych.games.clade.view.wording import Wording
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.rect import Rect
from triptych.shell import exchange, flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import Paint, caveats
from triptych.shell.screen import Screen
from triptych.shell.screens.share import share_button
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW

_NAMED = 14  # new entries, in the hint
_DEAF_SECONDS = 0.5  # a key still being pressed to hurry the ending must not begin the next run


def result_screen(cabinet: Cabinet, finished: Finished, run: CladeRun) -> Screen:
    screen = ResultScreen if finished.replay.start.mode == RUN else VerdictScreen
    return screen(cabinet, finished, run)


def _discoveries(cabinet: Cabinet, finished: Finished) -> list[tuple[str, str]]:
    """The table and id of each entry that this run was the first to meet. The run is already counted."""
    guide = progress.read(cabinet.progress).guide
    keys = [] if finished.bot else progress.entries(finished.replay.result)
    firsts = [key.partition(".")[::2] for key in keys if guide.get(key) == 1]
    tables = {"goal": "goal", "event": "event", "relation": "relation", "biome": "biome", "seen": "trait"}
    return [(table, id) for prefix, table in tables.items() for kind, id in firsts if kind == prefix]


class ResultScreen(TreePage):
    def __init__(self, cabinet: Cabinet, finished: Finished, run: CladeRun) -> None:
        super().__init__(cabinet, run.world)
        self._finished = finished
        self._run = run
        self._wording = Wording(cabinet, run.world.content)
        self._discoveries = _discoveries(cabinet, finished)
        self._morals: dict[str, tuple[str, str] | None] = {}  # by language
        self._shown = 0.0
        self.poster = ""  # where it was saved
        self.failure = ""  # or why it was not
        self.ui.focus.key = "again"
        if not finished.bot and exchange.files(self.app).on_disk:
            self._save_poster()

    def enter(self) -> None:
        self.cabinet.music("notebook")

    def button(self, code: str, down: bool) -> None:
        if self._shown > _DEAF_SECONDS:
            super().button(code, down)

    def update(self, dt: float) -> None:
        before, self._shown = self._shown, self._shown + dt
        if before < 1 <= self._shown and self._discoveries:
            self.cabinet.cue("discovery")

    def _save_poster(self) -> None:
        try:
            self.poster, self.failure = Keepsake(self.cabinet, self._run).save(), ""
        except OSError as error:
            self.failure = error.strerror or str(error)

    def _again(self) -> None:
        start = replace(self._finished.replay.start, seed=self.cabinet.next_start().seed)
        flow.start_run(self.cabinet, start, self._finished.bot)

    def places(self) -> tuple[Rect, Rect]:
        if self.upright:
            card, rest = self.sheet.cut_top(262, 6)
            return card, rest.cut_bottom(2 * ROW + 8, 6)[1]
        if self.compact:
            left, tree = self.sheet.cut_left(376, 12)
            return left.cut_bottom(2 * ROW + 8, 8)[1], tree
        return self.sheet.inset(0, 6).cut_left(376, 16)

    def draw_menus(self, frame: Frame) -> None:
        canvas, (card, tree), dense = frame.menus, self.places(), self.dense
        self.pictures = [tree] if dense else []  # a phone's tree has no bare paper to spare
        body = card.inset(14, 12) if dense else card.inset(22, 20)
        if dense:
            notes, buttons = self.sheet.cut_left(card.w)[0].cut_bottom(2 * ROW + 8)[0].rows(2, 8)
            entries, poster = notes.columns(2, 8)
            cells = buttons.columns(4, 6)
        else:
            buttons, body = body.cut_bottom(2 * ROW + 16, 12)
            first, second = buttons.cut_top(ROW + 6, 10)
            cells = [first, *second.columns(3, 6)]
            poster, body = body.cut_bottom(56, 8)
            entries, body = body.cut_bottom(76, 8)
            tally, body = body.cut_bottom(51)
            draw_tally(canvas, tally, self.cabinet, self.world)
        score, body = body.cut_bottom(48 if dense else 60, 4)
        self._draw_ending(canvas, body)
        self._draw_score(canvas, score)
        self._draw_discoveries(canvas, entries)
        self._draw_poster_note(canvas, poster)
        watch = partial(flow.watch, self.cabinet, self._finished.replay)
        actions: list[tuple[str, str, Callable[[], object]]] = [
            ("again", "again", self._again),
            ("replay", "film", watch),
            ("title", "exit", self.back),
        ]
        share = cells.pop(2)
        for (key, icon, press), cell in zip(actions, cells, strict=True):
            label = self.text(f"result.{key}")
            self.ui.button(key, cell, label, press, icon="" if dense else icon, primary=key == "again")
        share_button(self.ui, share, self.cabinet, self._finished, self._card, "" if dense else "share")
        self.ui.tooltip()

    def _card(self) -> Paint:
        return card_of_run(self.cabinet, self._finished, self._run).paint

    def _draw_ending(self, canvas: Canvas, rect: Rect) -> None:
        ending = ending_of(self.cabinet, self._run)
        head, lore = rect.cut_top(60 if self.dense else 84, 8)
        seal, words = head.cut_left(head.h - 6, 12)
        canvas.disc(seal.cx, seal.cy, seal.w / 2, ending.ink)
        canvas.disc(seal.cx, seal.cy, seal.w / 2 - 4, ending.ink, look.CARD, 1.2)
        canvas.icon(ending.icon, seal.cx, seal.cy, seal.w * 0.6, look.CARD, overshoot(self._shown / 0.5))
        canvas.text(ending.verdict, words.x, words.y + words.h * 0.22, 16, look.SEPIA, "hand", fit=words.w)
        size = words.h * 0.5
        canvas.text(ending.name, words.x, words.y + words.h * 0.66, size, ending.ink, "hand", fit=words.w)
        used = self._draw_words(canvas, lore, ending.lore, ending.ink)
        spare, lead = lore.cut_top(used, 4)[1].inset(40, 4), self.world.lead
        if spare.h > 56 and lead.died is None:
            draw_creature(canvas, spare, guise_of(self.cabinet).form(lead), Pose(self.app.time))
        elif spare.h > 56:
            draw_outline(canvas, spare, guise_of(self.cabinet).form(lead), look.SEPIA)

    def _draw_words(self, canvas: Canvas, rect: Rect, lore: str, ink: Color) -> float:
        """The moral comes first, and the natural history follows where it has room. Answers their height."""
        size, language = 14 if self.dense else 16, self.app.settings["language"]
        if language not in self._morals:
            self._morals[language] = moral_of(self.cabinet, self._run)
        if not (moral := self._morals[language]):
            return canvas.paragraph(lore, rect, size + 1 - self.dense, look.INK, "hand")
        used = canvas.paragraph(moral[0], rect.cut_top(rect.h * 0.45)[0], size, ink, "bold") + 4
        used += canvas.paragraph(moral[1], rect.cut_top(used)[1], size, look.INK, "hand") + 6
        if used + canvas.paragraph_height(lore, rect.w, 13, "hand") <= rect.h:
            used += canvas.paragraph(lore, rect.cut_top(used)[1], 13, look.SEPIA, "hand")
        return used

    def _draw_score(self, canvas: Canvas, rect: Rect) -> None:
        text, finished, result = self.text, self._finished, self._finished.replay.result
        look.rule(canvas, rect.x, rect.y, rect.w)
        notes = []
        if finished.rank and result.score:
            notes.append(text("result.best") if finished.rank == 1 else text("result.rank", n=finished.rank))
        notes += caveats(self.cabinet, finished)
        number, rest = rect.cut_left(rect.w * 0.4, 8)
        counted = f"{round(result.score * ease_out(self._shown / 0.9)):,}"
        canvas.text(counted, number.x, number.cy + 2, min(46, rect.h * 0.75), look.INK, "hand", fit=number.w)
        stats = result.stats
        figures = text("result.figures", species=stats["branches"], battles=stats.get("battles_won", 0))
        lines = ((" · ".join([text("result.score"), *notes]), 17, look.ENERGY), (figures, 14, look.SEPIA))
        for (line, size, ink), y in zip(lines, (rest.cy - 9, rest.cy + 13), strict=True):
            canvas.text(line, rest.right, y, size, ink, "hand", "right", fit=rest.w, exact=True)
        self.ui.explain("score", rect, tally_text(self.cabinet, self.world, "\n"))

    def _draw_discoveries(self, canvas: Canvas, rect: Rect) -> None:
        found = self._discoveries
        names = [self.cabinet.name(table, id, "name") for table, id in found[:_NAMED]]
        hint = self._wording.listed(names) + "…" * (len(found) > _NAMED)
        title = self.text("result.discoveries", n=len(found)) if found else self.text("front.guide")
        guide = Control(
            "guide", rect, lambda: self.app.push(GuideScreen(self.cabinet, news=found)), hint=hint
        )
        self.ui.surface(rect, self.ui.add(guide))
        has_marks = found and not self.dense
        marks, row = rect.inset(10, 4).cut_bottom(36 if has_marks else 0)
        _captioned(canvas, row, glyphs.GUIDE, title, look.INK)
        for n, (table, id) in enumerate(found[: int(marks.w / 32)] if has_marks else ()):
            if self._shown > 0.5 + n * 0.05:
                look.badge(
                    canvas,
                    marks.x + 14 + n * 32,
                    marks.cy - 2,
                    14,
                    *mark_of(guise_of(self.cabinet), table, id),
                )

    def _draw_poster_note(self, canvas: Canvas, rect: Rect) -> None:
        if self.failure:
            title, detail = self.text("poster.failed"), self.text("poster.retry")
            control = Control(
                "poster", rect, self._save_poster, hint=self.text("poster.why", cause=self.failure)
            )
        elif self.poster:
            title, detail = self.text("poster.saved"), self.poster
            again = (
                None if exchange.files(self.app).on_disk else self._save_poster
            )  # a download can be missed
            control = Control("poster", rect, again, hint=self.text("poster.where", path=self.poster))
        else:
            title, detail = self.text("poster.save"), ""
            control = Control("poster", rect, self._save_poster)
        self.ui.surface(rect, self.ui.add(control))
        low, row = rect.inset(10, 3).cut_bottom(18 if detail else 0)
        _captioned(canvas, row, glyphs.CAMERA, title, look.RIVAL if self.failure else look.INK)
        room = int(low.w / 6)
        shown = detail if len(detail) <= room or self.failure else "…" + detail[-room:]
        canvas.text(shown, low.x, low.cy, 12, look.SEPIA, fit=low.w, exact=True)


def _captioned(canvas: Canvas, rect: Rect, icon: str, title: str, ink: Color) -> None:
    canvas.icon(icon, rect.x + 10, rect.cy, 19, look.THEME.accent)
    canvas.text(title, rect.x + 26, rect.cy, 16, ink, "hand", fit=rect.w - 26, exact=True)
