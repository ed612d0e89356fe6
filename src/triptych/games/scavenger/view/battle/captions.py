"""Words over the fight: a banner for a moment, and the lesson of the hour."""

from collections import Counter
from collections.abc import Sequence

from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.rules import events, floors
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.battle import colors, guidance
from triptych.games.scavenger.view.battle.hud import Layout, explanation
from triptych.games.scavenger.view.journal.look import THEME, YELLOW
from triptych.games.scavenger.view.journal.paper import slip, sticky
from triptych.games.scavenger.view.lens import Lens
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.games.scavenger.view.screens.cards import draw_goods
from triptych.games.scavenger.view.wording import errand, errands_so_far
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.motion import clamp, ease_out, overshoot
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import naming
from triptych.shell.cabinet import Cabinet
from triptych.ui.prompts import draw_cap

_BANNER_SECONDS = 1.8
_FIND_SECONDS = 3.0
_RARE = ("blueprint", "fragment", "shard", "stamp")
_TAUGHT_RUNS = 3
_BANNERS = ("wave", "task_done", "elite", "hidden_elite", "awaken", "revive")


class Captions:
    def __init__(self, cabinet: Cabinet, run: ScavengerRun, live: bool) -> None:
        """A run that is only watched teaches nothing, sets no best and does no task."""
        self._cabinet, self._run, self._world, self._live = cabinet, run, run.world, live
        progress = read(cabinet.progress)
        self._best_floor = progress.best_floor.get(run.world.start.mode, 0) * live
        self._told = set(ledger_of(cabinet).radio.ready(progress))
        self._aside = self._news_of_the_lull() if run.world.here.done else ""
        self._banner, self._banner_age = "", _BANNER_SECONDS
        self._finds: Counter[str] = Counter()
        self._find_age = 0.0
        self._teaching = run.world.mode.gentle or progress.runs < _TAUGHT_RUNS
        self._lesson, self._lesson_age = self._wanted(), 1.0
        self._lesson_moved = False  # to the other edge from its usual one

    def _wanted(self) -> str | tuple[tuple[str, str], ...]:
        return (self._teaching and guidance.lesson(self._world)) or tuple(guidance.news(self._world))

    def _news_of_the_lull(self) -> str:
        """It waits for the floor's task to be done, and stays until the next floor."""
        cabinet, signals = self._cabinet, ledger_of(self._cabinet).radio.signals
        counts = errands_so_far(cabinet, self._run)
        done = [id for id, count in counts.items() if count >= signals[id].goal and id not in self._told]
        self._told.update(done)
        lines = [cabinet.text("fight.aside.errand", name=errand(cabinet, signals[id])) for id in done]
        return "\n".join(lines + [cabinet.text("fight.aside.fork")] * (len(floors.exits(self._world)) > 1))

    def show(self, happened: Sequence[object]) -> None:
        world, text, name = self._world, self._cabinet.text, naming(self._cabinet)
        moments = [event.what for event in happened if isinstance(event, events.Happened)]
        if "floor" in moments:
            self._aside = ""
        if self._live and world.here.done and not {"task_done", "boss_down"}.isdisjoint(moments):
            self._aside, self._lesson_age = self._aside or self._news_of_the_lull(), 0
        for what in reversed(moments):  # the first of a tick is the one that stays
            if what == "floor" and 0 < self._best_floor == world.here.number - 1:
                banner = text("fight.banner.best")
            elif what == "floor":
                banner = name("room", world.floor.room)
            elif what in ("boss", "boss_phase") and world.here.boss:
                boss = world.here.boss
                banner = (
                    name("enemy", boss.kind, "name") if what == "boss" else guidance.phase_name(boss, name)
                )
            elif what == "boss_down" and world.boss:
                banner = name("boss", world.boss, "down")
            elif what in _BANNERS and (what != "task_done" or world.floor.enemies):
                banner = text(f"fight.banner.{what}", n=world.here.wave)
            else:
                continue
            self._banner, self._banner_age = banner, 0
        for kind, amount in (each for each in happened if isinstance(each, events.Gathered)):
            if kind in _RARE:
                self._finds[kind] += amount
                self._find_age = 0
            elif kind == "sleeper":
                found = name("character", world.floor.sleeper or "", "name")
                self._banner, self._banner_age = text("fight.banner.sleeper", name=found), 0

    def update(self, dt: float) -> None:
        self._banner_age += dt
        self._lesson_age += dt
        if self._finds and self._world.state.phase == "play":  # so that a hand of cards does not hide it
            self._find_age += dt
            if self._find_age > _FIND_SECONDS:
                self._finds.clear()
        if (lesson := self._wanted()) != self._lesson:
            self._lesson, self._lesson_age, self._lesson_moved = lesson, 0, False

    def draw(self, canvas: Canvas, layout: Layout, lens: Lens) -> None:
        room = layout.clear
        if self._live and (self._aside or self._lesson):
            room = self._draw_lesson(canvas, layout, lens)
        if self._finds:
            self._draw_finds(canvas, layout)
        if (t := self._banner_age / _BANNER_SECONDS) < 1:
            opacity, zoom = clamp((1 - t) * 5), 0.7 + 0.3 * overshoot(t * 7)
            canvas.text(
                self._banner,
                room.cx,
                room.y + (36 if layout.compact else 52),
                34 if layout.compact else 44,
                fade(colors.PAPER, opacity),
                "hand",
                "centre",
                fit=room.w * 0.85,
                zoom=zoom,
                shadow=fade(0x140C08FF, opacity),
            )

    def _draw_finds(self, canvas: Canvas, layout: Layout) -> None:
        """They stack beside the haul, which has no room to count them."""
        text, haul, step = self._cabinet.text, layout.haul, -38 if layout.dense else 38
        shown = min(ease_out(self._find_age / 0.2 + 0.3), clamp((_FIND_SECONDS - self._find_age) / 0.3))
        top = (layout.gauge if layout.upright else haul).y + 4 * (not layout.dense)
        with canvas.group(shown):
            for n, (kind, count) in enumerate(self._finds.items(), 1):
                words = f"+{count} {text('page.fragment' if kind == 'fragment' else f'material.{kind}.name')}"
                width = canvas.measure(words, 17, "hand") + 50
                rect = Rect(haul.right - width, top + n * step, width, 34)
                slip(canvas, rect)
                draw_goods(canvas, kind, rect.x + 19, rect.cy, 13)
                canvas.text(words, rect.x + 38, rect.cy, 17, THEME.text, "hand")

    def _hides(self, note: Rect, lens: Lens) -> tuple[bool, bool]:
        """Whether it would hide the hero, and whether a way out."""
        state, near = self._world.state, note.inset(-lens.metre)
        ways = (near.holds(*lens.at(way.x, 0, 1.6)) for way in floors.exits(self._world))
        return near.holds(*lens.at(state.x, state.y, 0.7)), any(ways)

    def _place_lesson(self, usual: Rect, other: Rect, lens: Lens) -> Rect:
        """It changes edges only to hide less, so it does not jump to and fro."""
        here, there = (other, usual) if self._lesson_moved else (usual, other)
        if self._hides(there, lens) >= self._hides(here, lens):
            return here
        self._lesson_moved = not self._lesson_moved
        return there

    def _draw_lesson(self, canvas: Canvas, layout: Layout, lens: Lens) -> Rect:
        """Answers the room that it leaves for a banner."""
        cabinet, lesson, shown = self._cabinet, self._lesson, ease_out(self._lesson_age / 0.3)
        room, (across, down) = layout.clear, (12, 7) if layout.dense else (20, 15)
        if self._aside:
            text, size = self._aside, 17
        elif isinstance(lesson, str):
            text, size = cabinet.text(f"fight.lesson.{lesson}"), 18 if layout.dense else 20
        else:
            text, size = "\n".join(explanation(cabinet.text, naming(cabinet), *each) for each in lesson), 16
        caps = [cabinet.cap(action) for action in ("up", "left", "down", "right")] * (
            lesson == "walk" and not cabinet.app.using_touch
        )
        width = min(
            room.w - 8, max(canvas.measure(line, size, "hand") for line in text.split("\n")) + 2 * across + 4
        )
        height = canvas.paragraph_height(text, width - 2 * across, size, "hand") + 2 * down + 38 * bool(caps)
        under_thumb = cabinet.app.using_touch and room.upright
        high, low = (
            Rect(round(room.cx - width / 2), round(top), width, height)
            for top in (room.y + 6, room.bottom - height - (4 if layout.dense else 10))
        )
        rect = self._place_lesson(*((high, low) if under_thumb else (low, high)), lens)
        with canvas.group(shown, dy=round(20 * (1 - shown))):
            sticky(canvas, rect, YELLOW, -0.008)
            canvas.paragraph(text, rect.inset(across, down), size, THEME.text, "hand", "centre")
            x = rect.cx - 18 * len(caps)
            for cap in caps:
                x += draw_cap(canvas, cap, x, rect.bottom - down - 13, 30, theme=THEME) + 6
        return room.cut_top(height)[1] if rect is high else room
