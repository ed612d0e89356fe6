"""The paused run at a glance: the hero's figures, the build with its recipes, and the radio's tasks."""

import math
from typing import NamedTuple

from triptych.games.scavenger.rules.content import AWAKENED, TICK_RATE, TOP_LEVEL
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.battle import notes
from triptych.games.scavenger.view.battle.hud import draw_item
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import MINT, PEACH, SKY, THEME, YELLOW
from triptych.games.scavenger.view.screens import photos
from triptych.games.scavenger.view.screens.cards import grid
from triptych.games.scavenger.view.screens.page import Page
from triptych.games.scavenger.view.wording import errand, errands_so_far, weapon_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import described
from triptych.shell.cabinet import Cabinet
from triptych.ui.focus import Control

_TALLEST = 92  # of a row, upright
_PAPERS = {"weapon": SKY, "awaken": YELLOW, "passive": MINT, "errand": PEACH}


class Entry(NamedTuple):
    kind: str
    id: str
    title: str
    line: str
    hint: str
    figure: str = ""
    ink: Color = THEME.muted


class BagScreen(Page):
    overlay = False  # a fight and the photograph would not fit in one frame's draws
    icon = "chest"
    prompts = ("back",)
    note_height = 0

    def __init__(self, cabinet: Cabinet, run: ScavengerRun, counts_for_the_radio: bool) -> None:
        super().__init__(cabinet)
        self._world = world = run.world
        self._weapons = [self._weapon(id, level) for id, level in world.state.weapons]
        self._passives = [self._passive(id, level) for id, level in world.state.passives]
        self._errands = self._read_errands(run) if counts_for_the_radio else []

    def _weapon(self, id: str, level: int) -> Entry:
        cabinet, world = self.cabinet, self._world
        dealt = self.text("page.bag.dealt", n=f"{world.state.damage.get(id, 0):,.0f}")
        if level == AWAKENED:
            name, about = (described(cabinet, "weapon", id, part) for part in ("awakened", "awakened_text"))
            return Entry("awaken", id, name, self.text("cards.awakens"), about, dealt, THEME.good)
        paired = world.content.weapons[id].passive in dict(world.state.passives)
        form = described(cabinet, "weapon", id, "awakened")
        if paired:
            line = self.text(f"page.bag.{'ready' if level == TOP_LEVEL else 'paired'}", form=form)
        else:
            line = notes.recipe_of(cabinet, world, id)
        title = self.text(
            "result.levelled", name=weapon_name(cabinet, id, world.loadout[f"gears.{id}"]), n=level
        )
        about = described(cabinet, "weapon", id, "text")
        return Entry("weapon", id, title, line, about, dealt, THEME.good if paired else THEME.muted)

    def _passive(self, id: str, level: int) -> Entry:
        totals = notes.passive_totals(self.cabinet, self._world.content.passives[id].each, level)
        return Entry(
            "passive",
            id,
            self.text("result.levelled", name=self.cabinet.name("passive", id, "name"), n=level),
            "\n".join(f"{stat} {total}" for stat, total in totals.items()),
            described(self.cabinet, "passive", id, "text"),
        )

    def _read_errands(self, run: ScavengerRun) -> list[Entry]:
        entries = []
        for id, count in errands_so_far(self.cabinet, run).items():
            signal = self.ledger.radio.signals[id]
            done = count >= signal.goal
            line = self.text("page.bag.decode") if done else f"{count} / {signal.goal}"
            hint, ink = self.text(f"signal.{id}.text"), THEME.good if done else THEME.muted
            entries.append(Entry("errand", id, errand(self.cabinet, signal, brief=True), line, hint, ink=ink))
        return entries

    def title(self) -> str:
        return self.text("page.bag.title")

    def note(self) -> str:
        return self.ui.hint or self.text("page.bag.text")

    def draw_world(self, frame: Frame) -> None:
        paper.desk(frame.world)

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        loadout = self._world.loadout
        photos.character(
            canvas, rect, loadout.character, next(iter(loadout.ids("outfit")), ""), self.app.time
        )
        return self.cabinet.name("character", loadout.character, "name")

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        build = self._world.build
        figures = {
            "hp": f"{build.full_hp:.0f}",
            "regen": f"{round(build.regen * TICK_RATE, 2):g}",
            "armour": f"{build.armour:g}",
            "guard": f"{round(100 * (1 - build.harm_taken), 1):g}%",
            "speed": f"{build.speed * TICK_RATE:.1f}",
        }
        paper.figures(canvas, rect, [(self.text(f"cards.stat.{stat}"), n) for stat, n in figures.items()])

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        slots, errands = self._world.build.slots, len(self._errands)
        gap = 6 if self.dense else 12
        if self.upright:
            count = slots["weapon"] + math.ceil(slots["passive"] / 2) + errands
            rows = rect.cut_top(min(rect.h, count * _TALLEST))[0].rows(count, gap)
            weapons, tasks = rows[: slots["weapon"]], rows[len(rows) - errands :]
            passives = [
                cell for row in rows[len(weapons) : len(rows) - errands] for cell in row.columns(2, gap)
            ]
        else:
            foot, rect = rect.cut_bottom(
                (48 if self.compact else 76) * bool(errands), 2 * gap * bool(errands)
            )
            left, right = rect.cut_left(round(rect.w * 0.57), gap)
            weapons, passives = left.rows(slots["weapon"], gap), right.rows(slots["passive"], gap)
            tasks = grid(foot, max(2, errands), 1, gap)[:errands]
        for kind, entries, cells in (
            ("weapon", self._weapons, weapons),
            ("passive", self._passives, passives),
            ("errand", self._errands, tasks),
        ):
            for entry, cell in zip(entries, cells, strict=False):
                self._draw_entry(canvas, cell, entry)
            for cell in cells[len(entries) :]:
                canvas.box(cell, radius=4, edge=fade(THEME.edge, 0.45), stroke=1.5)
                words = self.text(f"fight.hint.{kind}_slot")
                canvas.text(words, cell.cx, cell.cy, 15, THEME.muted, "hand", "centre", fit=cell.w - 12)

    def _draw_entry(self, canvas: Canvas, cell: Rect, entry: Entry) -> None:
        key, hint = f"{entry.kind}/{entry.id}", f"{entry.title}\n{entry.hint}"
        lit = 0 if self.dense else self.ui.add(Control(key, cell, hint=hint))
        paper.sticky(canvas, cell, _PAPERS[entry.kind], 0, lit)
        radius = min(30, cell.h / 2 - 5, cell.w / 11)
        badge, words = cell.inset(8 if self.dense else 12, 0).cut_left(2 * radius, 8)
        if entry.kind == "errand":
            paper.sticker(canvas, "radio", badge.cx, badge.cy, radius, PEACH)
        else:
            draw_item(canvas, guise_of(self.cabinet), entry.kind, entry.id, badge.cx, badge.cy, radius)
        size, small = (17, 13) if self.dense or entry.kind == "errand" else (21, 15)
        lines = entry.line.splitlines()
        if canvas.measure(joined := "  ".join(lines), small, "hand") <= words.w:
            lines = [joined]
        upper, *lower = words.centred(words.w, (size + 8) * (1 + len(lines))).rows(1 + len(lines))
        used = canvas.text(entry.figure, upper.right, upper.cy, small, THEME.accent, "hand", "right")
        canvas.text(entry.title, upper.x, upper.cy, size, THEME.text, "hand", fit=upper.w - used - 4)
        for line, row in zip(lines, lower, strict=True):
            canvas.text(line, row.x, row.cy, small, entry.ink, "hand", fit=row.w)
