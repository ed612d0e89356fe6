"""Slips of paper round the edge: HP, level, the task, the haul, the build and the Awakening gauge."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from triptych.games.scavenger.rules import awakening, growth
from triptych.games.scavenger.rules.content import AWAKENED, MATERIALS, TICK_RATE, TOP_LEVEL, ticks
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors, guidance
from triptych.games.scavenger.view.guise import Guise, guise_of
from triptych.games.scavenger.view.journal.look import MATERIAL_COLORS, THEME, THREAD
from triptych.games.scavenger.view.journal.paper import cheap_slip, flat_sticker, slip, sticker, tape
from triptych.games.scavenger.view.wording import weapon_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.memo import Memo
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import naming
from triptych.shell.cabinet import Cabinet
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui

_HAUL = (*MATERIALS, "shard")
_TRACK = 0x3A281838
_BLUE, _GOLD, _GREEN = 0x2C86B8FF, 0xE8A010FF, 0x4C9450FF


class Layout:
    def __init__(self, area: Rect) -> None:
        self.upright, self.compact = area.upright, is_compact(area)
        self.dense = self.upright or self.compact
        page = area.inset(8) if self.dense else area.inset(16, 14).centred(1900, area.h)
        self.corner = Rect(page.right - ROW, page.y, ROW, ROW)
        if self.upright:
            top, rest = page.cut_top(58, 7)
            self.vitals = top.cut_left(top.w - ROW - 8)[0]
            self.task, rest = rest.cut_top(58)
            self.kit, rest = rest.cut_bottom(50, 6)
            self.haul, rest = rest.cut_bottom(34, 7)
            self.gauge, self.clear = rest.cut_bottom(34)
        elif self.compact:
            top, rest = page.cut_top(56, 4)
            self.vitals, top = top.cut_left(230, 8)
            self.gauge = Rect(self.corner.x - 198, page.y + 6, 190, 34)
            self.task = top.cut_left(self.gauge.x - 8 - top.x)[0].centred(380, top.h)
            bottom, self.clear = rest.cut_bottom(46)
            self.kit = bottom.cut_left(356)[0]
            self.haul = bottom.cut_right(316)[0].cut_bottom(34)[0]
        else:
            self.vitals = Rect(page.x, page.y, 290, 62)
            self.task = Rect(round(page.cx - 190), page.y, 380, 62)
            self.haul = Rect(self.corner.x - 340, page.y + 4, 328, 38)
            self.kit = Rect(page.x, page.bottom - 54, 420, 54)
            self.gauge = Rect(round(page.cx - 150), page.bottom - 40, 300, 38)
            self.clear = Rect(page.x, page.y + 66, page.w, page.h - 124)


def explanation(text: Callable[..., str], name: Callable[..., str], table: str, id: str) -> str:
    return text("fight.explained", name=name(table, id, "name"), text=name(table, id, "text"))


def _bar(canvas: Canvas, rect: Rect, share: float, color: Color) -> None:
    canvas.box(rect, _TRACK, radius=rect.h / 2)
    canvas.box(Rect(rect.x, rect.y, rect.w * clamp(share), rect.h), color, radius=rect.h / 2)


class Hud:
    def __init__(self, cabinet: Cabinet, world: World) -> None:
        self._cabinet, self._world = cabinet, world
        self._text, self._name = partial(cabinet.text_in, world.mode.building), naming(cabinet)
        self._still, self._kit, self._haul = Memo(), Memo(), Memo()
        self._vitals, self._task, self._gauge = Memo(), Memo(), Memo()
        self._clock, self._waited, self._shown = world.state.clock, False, self._readings()

    def _readings(self) -> tuple[Hashable, Hashable, tuple[str, float], Hashable]:
        world, state = self._world, self._world.state
        words, share = guidance.task(world, self._text if world.here.done else self._cabinet.text, self._name)
        vitals = (math.ceil(state.hp), world.build, state.xp, state.level)
        gauge = (int(state.gauge), world.awake and state.clock)
        return tuple(state.haul.items()), vitals, (words, round(share, 2)), gauge

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout, explained: bool) -> None:
        state = self._world.state
        self._still.draw(canvas, (layout, state.floor.number), partial(self._paint_still, layout))
        self._kit.draw(
            canvas, (layout, *state.weapons, *state.passives), partial(self._paint_kit, layout.kit)
        )
        # The numbers follow a tick by one frame, which has less to do.
        waits = state.clock != self._clock and not self._waited
        self._clock, self._waited = state.clock, waits
        if not waits:
            self._shown = self._readings()
        haul, vitals, (words, share), gauge = self._shown
        self._haul.draw(canvas, (layout, haul), partial(self._paint_haul, layout))
        self._vitals.draw(canvas, (layout, vitals), partial(self._paint_vitals, layout.vitals))
        self._task.draw(canvas, (layout, words, share), partial(self._paint_task, layout.task, words, share))
        self._gauge.draw(canvas, (layout, gauge), partial(self._paint_gauge, layout.gauge))
        if explained:
            self._explain(ui, layout)

    def draw_beside_cards(self, canvas: Canvas, layout: Layout) -> None:
        """On a phone the cards leave room only for what a choice depends on: HP, and the build."""
        state, vitals = self._world.state, layout.vitals
        if layout.upright:
            slip(canvas, vitals)
            canvas.icon("heart", vitals.x + 26, vitals.y + 20, 22, THREAD)
            self._paint_vitals(vitals, canvas)
            self._paint_kit(layout.kit, canvas)
            return
        self._paint_kit(Rect(vitals.x, vitals.y - 4, layout.clear.w * 0.35, ROW), canvas)
        tag = Rect(vitals.x, layout.kit.bottom - 38, 124, 34)
        slip(canvas, tag)
        canvas.icon("heart", tag.x + 20, tag.cy, 20, THREAD)
        hp = f"{math.ceil(state.hp)} / {self._world.build.full_hp:.0f}"
        canvas.text(hp, tag.right - 10, tag.cy, 16, THEME.text, "hand", "right", fit=80, exact=True)

    def _paint_still(self, layout: Layout, canvas: Canvas) -> None:
        world, task = self._world, layout.task
        for rect in (layout.vitals, task, layout.haul, layout.gauge):
            cheap_slip(canvas, rect)
        tape(canvas, layout.vitals.x + 6, layout.vitals.y + 4, 34, -0.7)
        tape(canvas, task.right - 6, task.y + 4, 34, 0.7)
        sticker(canvas, "awakening", layout.gauge.x + 20, layout.gauge.cy, 14, colors.SOUL)
        canvas.icon("heart", layout.vitals.x + 26, layout.vitals.y + 20, 22, THREAD)
        stage = self._text(
            "reached" if world.mode.endless else "fight.stage", n=world.here.number, of=len(world.floors)
        )
        names = [stage] * (not world.mode.gentle) + [self._name("room", world.floor.room)]
        canvas.text(" · ".join(names), task.cx, task.y + 13, 13, THEME.muted, "hand", "centre", exact=True)

    def _paint_vitals(self, rect: Rect, canvas: Canvas) -> None:
        world, state = self._world, self._world.state
        _bar(canvas, Rect(rect.x + 44, rect.y + 13, rect.w - 140, 14), state.hp / world.build.full_hp, THREAD)
        hp = f"{math.ceil(state.hp)} / {world.build.full_hp:.0f}"
        canvas.text(hp, rect.right - 12, rect.y + 20, 17, THEME.text, "hand", "right", fit=80, exact=True)
        canvas.text(
            self._text("fight.level", n=state.level),
            rect.x + 14,
            rect.bottom - 16,
            15,
            THEME.text,
            "hand",
            fit=54,
            exact=True,
        )
        _bar(
            canvas,
            Rect(rect.x + 72, rect.bottom - 21, rect.w - 84, 10),
            state.xp / growth.xp_needed(world),
            _BLUE,
        )

    def _paint_task(self, rect: Rect, words: str, share: float, canvas: Canvas) -> None:
        world = self._world
        foe = world.here.boss or world.here.elite_sent
        canvas.text(
            words, rect.cx, rect.y + 33, 19, THEME.text, "hand", "centre", fit=rect.w - 24, exact=True
        )
        color = _GREEN if world.here.done or not foe else THREAD
        bar = Rect(rect.x + 14, rect.bottom - 12, rect.w - 28, 7)
        if not world.here.boss or world.here.done:
            _bar(canvas, bar, share, color)
            return
        phases = len(world.content.bosses[world.here.boss.kind].phases)
        for n, cell in enumerate(bar.inset(0, -1).columns(phases, 4)):
            _bar(canvas, cell, share * phases - n, color)

    def _paint_gauge(self, rect: Rect, canvas: Canvas) -> None:
        world, state, needed = self._world, self._world.state, awakening.kills_needed(self._world)
        share = (
            (state.awake_until - state.clock) / max(1, ticks(world.build.awake_seconds))
            if world.awake
            else state.gauge / needed
        )
        if world.awake:
            canvas.box(rect, radius=4, edge=colors.SOUL, stroke=3, glow=10, additive=True)
        _bar(canvas, Rect(rect.x + 42, rect.cy - 6, rect.w - 138, 12), share, _GOLD)
        canvas.text(
            self._text("fight.seconds", n=math.ceil((state.awake_until - state.clock) / TICK_RATE))
            if world.awake
            else f"{int(state.gauge)} / {needed}",
            rect.right - 12,
            rect.cy,
            15,
            THEME.text,
            "hand",
            "right",
            fit=80,
            exact=True,
        )

    def _slots(self, kit: Rect) -> list[tuple[str, Rect, tuple[str, int] | None]]:
        state, slots = self._world.state, self._world.build.slots
        across = (kit.w - 12) * slots["weapon"] / sum(slots.values())
        return [
            (kind, cell, owned[n] if n < len(owned) else None)
            for kind, owned, half in zip(
                ("weapon", "passive"), (state.weapons, state.passives), kit.cut_left(across, 12), strict=True
            )
            for n, cell in enumerate(half.columns(slots[kind]))
        ]

    def _paint_kit(self, kit: Rect, canvas: Canvas) -> None:
        for kind, cell, owned in self._slots(kit):
            radius, y = min(21, cell.w / 2 - 2), cell.y + 22
            if owned is None:
                canvas.disc(cell.cx, y, radius - 3, 0x140C0870, fade(colors.PAPER, 0.35), 1.5)
                canvas.icon(
                    "counter" if kind == "weapon" else "paw", cell.cx, y, radius, fade(colors.PAPER, 0.25)
                )
                continue
            id, level = owned
            awakened = level == AWAKENED
            icon, color = _emblem(guise_of(self._cabinet), "awaken" if awakened else kind, id)
            flat_sticker(canvas, icon, cell.cx, y, radius, color, ring=colors.SOUL if awakened else None)
            if level < AWAKENED:
                x, y = cell.cx + radius * 0.7, y + radius * 0.8
                canvas.disc(x, y, 9, colors.SOUL if level == TOP_LEVEL else colors.PAPER, 0x140C08FF)
                canvas.text(str(level), x, y, 13, THEME.text, "bold", "centre", exact=True)

    def _paint_haul(self, layout: Layout, canvas: Canvas) -> None:
        for material, cell in zip(_HAUL, layout.haul.inset(6, 0).columns(len(_HAUL)), strict=True):
            sticker(canvas, material, cell.x + 14, cell.cy, 12, MATERIAL_COLORS[material])
            count = str(self._world.state.haul.get(material, 0))
            canvas.text(count, cell.x + 31, cell.cy, 16, THEME.text, "hand", fit=cell.w - 32, exact=True)

    def _explain(self, ui: Ui, layout: Layout) -> None:
        world, text = self._world, self._text
        hp, xp = layout.vitals.rows(2)
        ui.explain(
            "hp",
            hp,
            text("fight.hint.hp")
            + f"\n{text('fight.hint.armour', n=round(world.build.armour))}" * bool(world.build.armour),
        )
        ui.explain("xp", xp, text("fight.hint.xp"))
        rules = [("twist", id) for id in world.twists] + [("hazard", name) for name in world.floor.hazards]
        lines = [explanation(self._text, self._name, *rule) for rule in rules]
        ui.explain("task", layout.task, "\n".join(lines or [text("fight.hint.task")]))
        seconds = f"{world.build.awake_seconds:g}"
        ui.explain(
            "gauge", layout.gauge, text("fight.hint.gauge", n=awakening.kills_needed(world), seconds=seconds)
        )
        for material, cell in zip(_HAUL, layout.haul.columns(len(_HAUL)), strict=True):
            ui.explain(material, cell, text("fight.hint.haul", name=text(f"material.{material}.name")))
        for n, (kind, cell, owned) in enumerate(self._slots(layout.kit)):
            ui.explain(
                f"slot {n}", cell, self._about(kind, *owned) if owned else text(f"fight.hint.{kind}_slot")
            )

    def _about(self, kind: str, id: str, level: int) -> str:
        name = partial(self._name, kind, id)
        if level == AWAKENED:
            return self._text("fight.hint.awakened", name=name("awakened"), text=name("awakened_text"))
        if kind == "passive":
            return self._text("fight.hint.passive", name=name("name"), n=level, text=name("text"))
        passive = self._name("passive", self._world.content.weapons[id].passive, "name")
        own = weapon_name(self._cabinet, id, self._world.loadout[f"gears.{id}"])
        return self._text("fight.hint.weapon", name=own, n=level, text=name("text"), passive=passive)


def _emblem(guise: Guise, kind: str, id: str) -> tuple[str, Color]:
    if kind in ("weapon", "awaken"):
        arm = guise.arm(id)
        return arm.awakened_icon if kind == "awaken" else arm.icon, arm.color
    return (guise.passive_icon(id), colors.PASSIVE) if kind == "passive" else (id, colors.PAPER)


def draw_item(
    canvas: Canvas, guise: Guise, kind: str, id: str, x: float, y: float, radius: float, zoom: float = 1
) -> None:
    icon, color = _emblem(guise, kind, id)
    sticker(canvas, icon, x, y, radius, color, zoom)
