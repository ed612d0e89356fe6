"""What stands beside the field: the hold slots, the previews, the combo and the skills."""

import math
from collections.abc import Hashable
from functools import lru_cache, partial

from triptych.games.tenronis.rules.content import TICK_RATE, BuffName
from triptych.games.tenronis.rules.world import SKILLS, World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.seat_racks import SeatRack
from triptych.games.tenronis.view.blocks import draw_piece
from triptych.games.tenronis.view.looks import BUFFS, GOLD, YELLOW
from triptych.games.tenronis.view.table import Table
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.memo import Memo
from triptych.gfx.motion import ease_out, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.hints import Hints
from triptych.ui.prompts import cap_width, draw_cap
from triptych.ui.widgets import Ui

MIDDLING_COMBO, HIGH_COMBO = 6, 16
_HEADING = 28


@lru_cache(maxsize=8)
def _slots(panel: Rect, count: int) -> list[Rect]:
    return panel.inset(6).cut_top(_HEADING - 4)[1].rows(count, 4)


@lru_cache(maxsize=8)
def _dial(skill: Rect) -> tuple[float, float, float]:
    return skill.cx, skill.cy - 9, min(27, skill.w * 0.3, skill.h * 0.3)


class Racks:
    def __init__(self, cabinet: Cabinet, world: World, send: Send | None, table: Table, skin: str) -> None:
        self._cabinet, self._text, self._theme = cabinet, cabinet.text, cabinet.app.theme
        self._world = world
        self._send, self._table, self._skin = send, table, skin
        shared = world.seats if len(world.seats) > 1 else ()
        self._seats = [SeatRack(cabinet, seat, table, send, skin) for seat in shared]
        self._numbers = facts.numbers(world.content)
        self._pieces, self._labels, self._hints = Memo(), Memo(), Hints()
        self._skills = {skill: Memo() for skill in SKILLS}
        self._combo, self._combo_rose_at = world.state.combo, -9.0

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout, time: float) -> None:
        for rack in self._seats:
            rack.draw(canvas, ui, layout)
        if self._seats:
            self._label(canvas, "combo", layout.combo)
        else:
            self._draw_pieces(canvas, layout)
        for skill, rect in zip(SKILLS, layout.skills, strict=True):
            self._draw_skill(canvas, rect, skill, time)
        self._draw_combo(canvas, layout.combo, time)
        owned = tuple(map(self._world.level, SKILLS))
        key = (
            layout,
            len(self._world.state.holds),
            self._world.combo_ticks,
            owned,
            canvas.language,
            self._prompts,
        )
        self._hints.offer(ui, key, partial(self._explain, layout))

    @property
    def _prompts(self) -> Hashable:
        """All that the keys shown depend on."""
        app = self._cabinet.app
        return app.settings.revision, app.using_pad, app.using_touch

    def _explain(self, layout: Layout, ui: Ui) -> None:
        world, text, send = self._world, self._text, self._send
        if not self._seats:
            for n, slot in enumerate(_slots(layout.holds, len(world.state.holds)), 1):
                ui.explain(f"hold {n}", slot, text("hint.hold"), send and partial(send, f"hold {n}"))
            ui.explain("previews", layout.previews, text("hint.previews"))
        for skill, rect in zip(SKILLS, layout.skills, strict=True):
            hint = f"{text(f'buff.{skill}.name')}\n{text(f'buff.{skill}.detail', **self._numbers)}"
            if not world.level(skill):
                hint += "\n" + text("hint.locked" if skill in world.terms.pool else "stock.absent")
            ui.explain(skill, rect, hint, send and partial(send, skill))
        ui.explain("combo", layout.combo, text("hint.combo", n=f"{world.combo_ticks / TICK_RATE:g}"))

    def _label(self, canvas: Canvas, name: str, rect: Rect) -> None:
        label, y = self._text(f"hud.{name}"), rect.y + (17 if rect.h > 80 else 13)
        canvas.text(label, rect.cx, y, 14, self._theme.muted, "display", "centre", fit=rect.w - 14)

    def _draw_pieces(self, canvas: Canvas, layout: Layout) -> None:
        state = self._world.state
        self._labels.draw(
            canvas, (layout, len(state.holds), self._prompts), partial(self._paint_slots, layout)
        )
        shown = (*state.holds, *state.holds_used, *state.queue[: self._world.content.handling.previews])
        self._pieces.draw(canvas, (layout, shown, self._prompts), partial(self._paint_pieces, layout))

    def _paint_slots(self, layout: Layout, canvas: Canvas) -> None:
        world, state, theme = self._world, self._world.state, self._theme
        for name, rect in (("hold", layout.holds), ("next", layout.previews), ("combo", layout.combo)):
            self._label(canvas, name, rect)
        holds = _slots(layout.holds, len(state.holds))
        previews = _slots(layout.previews, world.content.handling.previews)
        for slot in holds:
            canvas.box(slot, theme.sunken, radius=-6)
        canvas.box(previews[0], theme.sunken, radius=-6, edge=fade(theme.accent, 0.6))
        for n, slot in enumerate(holds):
            draw_cap(canvas, self._cabinet.cap(f"hold_{n + 1}"), slot.x + 3, slot.y + 13, 20)

    def _paint_pieces(self, layout: Layout, canvas: Canvas) -> None:
        world, state, theme, app = self._world, self._world.state, self._theme, self._cabinet.app
        patterns, by_touch, offsets = app.settings["patterns"], app.using_touch, world.geometry.offsets
        holds = _slots(layout.holds, len(state.holds))
        previews = _slots(layout.previews, world.content.handling.previews)
        for n, (kind, slot) in enumerate(zip(state.holds, holds, strict=True)):
            if by_touch and not kind:
                canvas.icon("plus", slot.cx, slot.cy, 14, fade(theme.muted, 0.35))
            elif kind:
                room, dull = slot.inset(4).cut_top(0 if by_touch else 18)[1], 0.8 * (n in state.holds_used)
                draw_piece(
                    canvas, room, kind, offsets[kind][0], layout.cell * 0.7, patterns, dull, self._skin
                )
        for n, (kind, slot) in enumerate(zip(state.queue, previews, strict=False)):
            draw_piece(
                canvas,
                slot.inset(3),
                kind,
                offsets[kind][0],
                layout.cell * (0.64 if n else 0.8),
                patterns,
                skin=self._skin,
            )

    def _draw_skill(self, canvas: Canvas, rect: Rect, skill: BuffName, time: float) -> None:
        world, color = self._world, BUFFS[skill]
        owned, left = world.level(skill) > 0, world.cooldown_left(skill)
        x, y, radius = _dial(rect)
        if owned and not left:
            beat = pulse(time)
            canvas.box(rect, fade(color, 0.1), radius=-13, edge=fade(color, 0.5 + 0.5 * beat), stroke=2)
            canvas.light(x, y, radius * 2, fade(color, 0.3 + 0.4 * beat))
        seconds = math.ceil(left / TICK_RATE)
        paint = partial(self._paint_skill, rect, skill, owned, seconds)
        if self._seats:  # whose keys change as pads come and go
            paint(canvas)
        else:
            self._skills[skill].draw(canvas, (rect, owned, seconds, self._prompts), paint)
        if owned:
            share = 1 - left / max(1, world.cooldown(skill))
            canvas.arc(x, y, radius, 3, share, color, fade(self._theme.edge, 0.6))

    def _paint_skill(self, rect: Rect, skill: BuffName, owned: bool, seconds: int, canvas: Canvas) -> None:
        theme, (x, y, radius) = self._theme, _dial(rect)
        if not owned:
            label, ink, emblem = self._text("hud.locked"), theme.muted, fade(theme.muted, 0.35)
        elif seconds:
            label, ink, emblem = f"{seconds} {self._text('seconds')}", theme.text, fade(theme.muted, 0.8)
        else:
            label, ink, emblem = self._text("hud.ready"), BUFFS[skill], BUFFS[skill]
        if owned:
            self._draw_caps(canvas, rect, skill)
        canvas.icon(skill, x, y, radius * 1.25, emblem)
        canvas.text(label, x, rect.bottom - 15, 13, ink, "display", "centre", fit=rect.w - 12)

    def _draw_caps(self, canvas: Canvas, rect: Rect, skill: BuffName) -> None:
        """Either seat may use a skill, and each has its key on its own side."""
        if not self._seats:
            draw_cap(canvas, self._cabinet.cap(skill), rect.x + 6, rect.y + 17, 20)
            return
        left, right = (self._table.cap(seat, skill) for seat in (0, 1))
        draw_cap(canvas, left, rect.x + 3, rect.y + 13, 18)
        draw_cap(canvas, right, rect.right - 3 - cap_width(canvas, right, 18), rect.y + 13, 18)

    def _draw_combo(self, canvas: Canvas, rect: Rect, time: float) -> None:
        world, state, theme = self._world, self._world.state, self._theme
        if state.combo > self._combo:
            self._combo_rose_at = time
        self._combo = combo = state.combo
        x, y, radius = rect.cx, rect.cy + 11, min(rect.w * 0.4, max(20, rect.h / 2 - 19))
        color = (
            GOLD
            if combo >= HIGH_COMBO
            else YELLOW
            if combo >= MIDDLING_COMBO
            else WHITE
            if combo
            else theme.muted
        )
        if combo >= HIGH_COMBO:
            canvas.light(x, y, radius * 2.2, fade(GOLD, 0.6 + 0.3 * pulse(time, 1.5)))
        share = (state.combo_ends - state.clock) / world.combo_ticks if combo else 0
        canvas.arc(x, y, radius, radius * 0.14, share, color, fade(theme.edge, 0.5))
        zoom = 1.5 - 0.5 * ease_out((time - self._combo_rose_at) / 0.3)
        canvas.text(
            str(combo),
            x,
            y,
            round(radius * 0.95),
            color,
            "display",
            "centre",
            fit=radius * 1.5,
            zoom=zoom,
            exact=True,
        )
