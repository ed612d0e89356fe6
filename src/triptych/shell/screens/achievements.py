"""A game's achievements, in its own theme."""

import math
from collections.abc import Sequence

from triptych.core import facts
from triptych.core.achievements import Standing, read
from triptych.gfx.color import Color, fade, mix
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell import medal
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.sheet import Sheet
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.room import is_compact

_HEIGHT, _GAP, _LEAST_WIDTH, _LEAST_TAB = 104, 10, 340, 56
_NO_WAY_TO_GO = 2  # the second stage is one deed from the start


def _standings(cabinet: Cabinet) -> dict[str, Standing]:
    """Where any one fact is to reach a mark, such as a stage, the nearest shows how far there is to go."""
    progress, achievements = cabinet.progress, cabinet.achievements
    standings, known, modded = (
        achievements.standings(progress),
        facts.of_progress(progress),
        read(progress).modded,
    )
    for id, each in achievements.all.items():
        mark = each.each or 0
        if each.lasting and each.goal == 1 and mark > _NO_WAY_TO_GO and not standings[id].earned:
            amounts = [n - modded.get(fact, 0) for fact, n in facts.matching(known, each.lasting).items()]
            standings[id] = Standing(max([0, *amounts]), mark)
    return standings


class AchievementsScreen(Sheet):
    icon = "trophy"
    size = (1160, 660)
    explains = False

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app, "achievements.title")
        self._cabinet = cabinet
        self._groups = list(cabinet.achievements.groups.items())
        self._standings = _standings(cabinet)
        self._turned_at = 0.0

    def tab_labels(self) -> Sequence[str]:
        return [self._cabinet.name("achievement_group", group) for group, _ in self._groups]

    def select_tab(self, index: int) -> None:
        self.tab, self._turned_at = index, self.age

    def draw_tabs(self, bar: Rect, labels: Sequence[str]) -> None:
        """Where tabs would be too narrow for a finger, the groups are stepped through."""
        count = len(labels)
        if bar.w / count >= _LEAST_TAB:
            super().draw_tabs(bar, labels)
            return

        def step(by: int) -> None:
            self.select_tab((self.tab + by) % count)

        fields.choice(self.ui, "tabs", bar, labels[self.tab], f"{self.tab + 1} / {count}", step, "")

    def draw_body(self, body: Rect) -> None:
        compact = is_compact(self.app.bounds)
        summary, body = body.cut_top(24 if compact else 40, 4)
        self._draw_summary(summary.inset(4, 0))
        ids = self._groups[self.tab][1] if self._groups else []
        across = max(1, int(body.w // _LEAST_WIDTH))
        down = math.ceil(len(ids) / across)
        height = max(_HEIGHT, min(_HEIGHT + 44, (body.h - 8 + _GAP) // max(1, down) - _GAP))
        with self.ui.scrolling(str(self.tab), body, down * (height + _GAP) - _GAP) as content:
            cells = [cell for row in content.rows(down, _GAP) for cell in row.columns(across, _GAP)]
            for number, id in enumerate(ids):
                self._draw_card(id, number, cells[number])

    def _draw_summary(self, strip: Rect) -> None:
        """A pip for every achievement, with those of this tab standing taller."""
        canvas, theme, standings = self.ui.canvas, self.app.theme, self._standings
        earned = sum(standing.earned for standing in standings.values())
        count = self.app.text("achievements.count", n=earned, of=len(standings))
        width = canvas.text(count, strip.x, strip.cy, 18, theme.text, theme.display, fit=strip.w / 2)
        x, room = strip.x + width + 14, strip.w - width - 14
        step = room / max(1, len(standings) + len(self._groups) - 1)
        for tab, (_, ids) in enumerate(self._groups):
            height = 16 if tab == self.tab else 8
            for id in ids:
                pip, has = Rect(x, strip.cy - height / 2, step * 0.78, height), standings[id].earned
                top, low = (medal.GILT, medal.DARK_GILT) if has else (fade(theme.muted, 0.12),) * 2
                canvas.box(pip, top, bottom=low, radius=2, edge=fade(theme.gold if has else theme.muted, 0.6))
                x += step
            x += step

    def draw_earned(self, cell: Rect, number: int, lit: float) -> None:
        """What an earned one is written on. A game may have a card of its own."""
        self.ui.surface(cell, lit)
        theme = self.app.theme
        self.ui.canvas.box(cell.inset(4), radius=theme.corner * 0.75, edge=fade(theme.gold, 0.6))

    def _draw_card(self, id: str, number: int, cell: Rect) -> None:
        ui, canvas, theme, cabinet = self.ui, self.ui.canvas, self.app.theme, self._cabinet
        lit = ui.add(Control(id, cell, None))
        if not ui.visible(cell):
            return
        earned = self._standings[id].earned
        if earned:
            self.draw_earned(cell, number, lit)
        else:
            edge = mix(fade(theme.edge, 0.5), theme.text if theme.paper else theme.accent, lit)
            fill = fade(theme.raised, 0.4 + 0.6 * lit)
            canvas.box(cell, fill, radius=theme.corner, edge=edge, stroke=1 + 1.5 * lit)
        roomy = cell.h >= _HEIGHT + 24
        side = 80 if roomy else 64
        badge, words = cell.inset(12, 14 if roomy else 8).cut_left(side + 4, 12)
        icon = cabinet.achievements.all[id].icon
        medal.draw(canvas, theme, badge.centred(side, side), icon, earned, 1 + 0.08 * lit)
        head, words = words.cut_top(32 if roomy else 26)
        foot, words = words.cut_bottom(20, 1)
        canvas.text(medal.name(cabinet, id), head.x, head.cy, 19, theme.text, theme.display, fit=head.w - 24)
        canvas.paragraph(medal.task(cabinet, id), words, 15 if roomy else 14, theme.muted)
        if prize := medal.reward(cabinet, id):
            label, foot = foot.cut_right(min(foot.w * 0.56, canvas.measure(prize, 13, "bold") + 20), 8)
            canvas.icon("star", label.x + 7, label.cy, 14, theme.gold)
            canvas.text(prize, label.x + 19, label.cy, 13, theme.gold, "bold", fit=label.w - 19)
        self._draw_progress(id, foot)

    def _draw_progress(self, id: str, strip: Rect) -> None:
        canvas, theme, standing = self.ui.canvas, self.app.theme, self._standings[id]
        if standing.earned:
            canvas.icon("check", strip.x + 8, strip.cy, 16, theme.good)
            canvas.text(self.app.text("achievements.earned"), strip.x + 21, strip.cy, 14, theme.good, "bold")
            return
        if standing.goal == 1:
            words = self.app.text("achievements.not_yet")
            canvas.text(words, strip.x, strip.cy, 13, theme.muted, fit=strip.w)
            return
        figures = f"{standing.done:,} / {standing.goal:,}"
        width = canvas.text(figures, strip.right, strip.cy, 13, theme.text, "bold", "right", fit=strip.w)
        filled = standing.done / standing.goal * ease_out((self.age - self._turned_at) / 0.5)
        self._draw_bar(Rect(strip.x, strip.cy - 4, strip.w - width - 8, 9), filled, theme.accent)

    def _draw_bar(self, rect: Rect, share: float, color: Color) -> None:
        canvas, muted = self.ui.canvas, self.app.theme.muted
        canvas.box(rect, fade(muted, 0.15), radius=4, edge=fade(muted, 0.5))
        if share and rect.w > 8:
            canvas.box(Rect(rect.x, rect.y, max(8, rect.w * share), rect.h), color, radius=4)
