"""What shows on the field for as long as a buff holds. It all lies under the stack and the bullets."""

import math
from collections.abc import Sequence

from triptych.games.tenronis.rules import bullets
from triptych.games.tenronis.rules.board import HEIGHT
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import BUFFS
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.motion import clamp, pulse
from triptych.gfx.rect import Rect

_MOST_DRONES = 6
_FADE_TICKS = 20


class Signs:
    def __init__(self, world: World) -> None:
        self._world = world
        self._slow = (0, 1)  # when the present slowing ends, and its whole length

    def draw(self, canvas: Canvas, layout: Layout, heights: Sequence[int], time: float) -> None:
        world, state = self._world, self._world.state
        stats, numbers = world.build.stats, world.content.missiles
        if slowed := world.slowed:
            self._draw_slowing(canvas, layout)
        if low := stats.get("low_stack_percent"):
            holds = max(heights) <= numbers.low_stack
            _draw_line(canvas, layout, "low_profile", numbers.low_stack, low, holds, heights)
        if high := stats.get("high_stack_percent"):
            holds = max(heights) >= numbers.high_stack
            _draw_line(canvas, layout, "high_ground", numbers.high_stack, high, holds, heights)
        if state.shield:
            _draw_shield(canvas, layout, state.shield / max(1, world.max_shield), heights, time)
        if stats.get("well_percent", 0) > 0:
            for x, height in enumerate(heights):
                if not height and bullets.is_well(state.board, x):
                    _draw_well(canvas, layout, x, time)
        if stats.get("parry", 0) > 0 and state.phase == "fight":
            glow, side = fade(BUFFS["parry"], 0.45 + 0.2 * pulse(time)), layout.cell * 1.16
            for cell in (cell for seat in world.seats for cell in seat.piece_cells()):
                rect = Rect.around(*layout.centre(*cell), side, side)
                canvas.box(rect, glow, radius=-3, glow=layout.cell * 0.3, additive=True)
        if world.level("drone"):
            self._draw_drones(canvas, layout, time)
        if slowed or low or high:
            canvas.layer()  # or their lettering would lie over the blocks

    def _draw_slowing(self, canvas: Canvas, layout: Layout) -> None:
        state, color, well, cell = self._world.state, BUFFS["slow_time"], layout.well, layout.cell
        left = state.slow_until - state.clock
        if self._slow[0] != state.slow_until:
            self._slow = state.slow_until, left
        share, shown = clamp(left / self._slow[1]), clamp(left / _FADE_TICKS)
        canvas.fill(well, fade(0x4838E0FF, 0.3 * shown), fade(0x4838E0FF, 0.1 * shown), additive=True)
        for x in (well.x, well.right - 3):
            canvas.box(Rect(x, well.bottom - well.h * share, 3, well.h * share), color)
        x, y = layout.at(layout.width - 1.1, HEIGHT - 1.1)
        canvas.arc(x, y, cell * 0.8, max(2, cell * 0.12), share, color, fade(color, 0.2))
        canvas.icon("slow_time", x, y, cell * 0.9, color)
        seconds = f"{left / TICK_RATE:.1f}"
        canvas.text(seconds, x - cell, y, max(11, cell * 0.6), color, "display", "right", exact=True)

    def _draw_drones(self, canvas: Canvas, layout: Layout, time: float) -> None:
        """One for each level, over the walls. Their rings fill as pieces lock."""
        world, color, cell = self._world, BUFFS["drone"], layout.cell
        charge = 1.0
        for trigger in world.content.buffs["drone"].triggers[:1]:
            charge = (world.state.moments.get(f"drone {trigger.on} {trigger.do}", 0) + 1) / trigger.every
        for n in range(min(world.level("drone"), _MOST_DRONES)):
            if world.mode.clock:  # it stands over the left wall
                right, out, up = 1, 0.8 + 1.35 * (n % 2), 1.35 * (n // 2)
            else:
                right, out, up = n % 2, 0.8 + 0.85 * (n // 2), 1.25 * (n // 2 % 2)
            height = HEIGHT + 1 + up + 0.14 * math.sin(time * 2.6 + n * 1.9)
            x, y = layout.at(layout.width + out if right else -out, height)
            canvas.light(x, y, cell * 1.1, fade(color, 0.2 + 0.35 * (charge >= 1)))
            canvas.arc(x, y, cell * 0.66, 2, charge, color, fade(color, 0.15))
            canvas.icon("drone", x, y, cell * 0.95, mix(color, WHITE, 0.3 + 0.5 * (charge >= 1)))


def _draw_line(
    canvas: Canvas, layout: Layout, buff: str, row: int, bonus: float, holds: bool, heights: Sequence[int]
) -> None:
    """Solid and bright while the bonus holds, and dashed otherwise."""
    well, cell, y = layout.well, layout.cell, layout.at(0, row)[1]
    color = fade(BUFFS[buff], 1 if holds else 0.4)
    if holds:
        canvas.box(Rect(well.x, y - 1, well.w, 2), fade(color, 0.8), glow=7, additive=True)
    else:
        for x in range(layout.width):
            canvas.box(Rect(well.x + (x + 0.3) * cell, y - 0.5, cell * 0.4, 1), color)
    canvas.icon("right", well.x - 3, y, cell * 0.6, color)
    canvas.icon("left", well.right + 3, y, cell * 0.6, color)
    if holds:
        right, y = layout.at(layout.width - 0.55, max(row, *heights[-3:]) + 0.55)
        canvas.icon(buff, right, y, cell * 0.7, color)
        size = max(10, cell * 0.52)
        canvas.text(f"{bonus:+g}%", right - cell * 0.5, y, size, color, "display", "right", exact=True)


def _draw_shield(canvas: Canvas, layout: Layout, share: float, heights: Sequence[int], time: float) -> None:
    """A rim round the floor, and a cap over each bare column. Both thin as it wears."""
    well, cell = layout.well, layout.cell
    color = fade(BUFFS["shield"], 0.5 + 0.4 * share + 0.1 * pulse(time, 0.6))
    floor = Rect(well.x - 9, well.bottom - 1, well.w + 18, cell * 0.48 + 2)
    canvas.box(floor, fade(color, 0.2), radius=4, edge=fade(color, 0.6), stroke=1 + 2 * share, glow=8)
    for x, height in enumerate(heights):
        if not height:
            left, top = layout.at(x, 0.8)
            canvas.box(Rect(left, top, cell, cell * 0.8), fade(color, 0.55), bottom=fade(color, 0.1))
            canvas.box(Rect(left, top, cell, 1 + 2 * share), mix(color, WHITE, 0.3), glow=3)


def _draw_well(canvas: Canvas, layout: Layout, x: int, time: float) -> None:
    """Rungs of light that rise up the shaft."""
    color, cell, (left, top) = BUFFS["well_guard"], layout.cell, layout.at(x, 3)
    canvas.box(Rect(left, top, cell, cell * 3), fade(color, 0), bottom=fade(color, 0.7))
    for n in range(3):
        risen = (time * 0.5 + n / 3) % 1
        rung = Rect(left + 2, top + cell * 2.2 * (1 - risen), cell - 4, 2)
        canvas.box(rung, fade(color, 1 - risen), glow=3, additive=True)
