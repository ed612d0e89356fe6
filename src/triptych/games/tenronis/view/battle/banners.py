"""The words across the field between fights."""

import math

from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import CYAN, GOLD, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet


def count_digit(world: World) -> int:
    state = world.state
    return math.ceil(3 * state.phase_ticks / world.content.pauses.count) if state.phase == "count" else 0


def draw_banner(canvas: Canvas, cabinet: Cabinet, layout: Layout, world: World) -> None:
    state, pauses, text = world.state, world.content.pauses, cabinet.text
    ship = cabinet.name("ship", world.stage.ship)
    if state.phase == "arrival":
        boss = state.stage == len(world.content.stages)
        title = text("banner.boss") if boss else text("reached", n=state.stage)
        _band(canvas, layout, title, ship, RED if boss else CYAN, 1 - state.phase_ticks / pauses.arrival)
    elif state.phase == "cleared":
        done = 1 - state.phase_ticks / pauses.stage_cleared
        _band(
            canvas,
            layout,
            text("banner.cleared"),
            text("banner.destroyed", ship=ship),
            GOLD,
            done * 1.15 - 0.15,
        )
    elif digit := count_digit(world):
        x, y, left = layout.well.cx, layout.at(0, 12)[1], state.phase_ticks / pauses.count
        canvas.arc(x, y, 40, 4, left, CYAN, fade(CYAN, 0.2))
        canvas.text(
            str(digit),
            x,
            y,
            48,
            WHITE,
            "display",
            "centre",
            zoom=1.3 - 0.3 * ease_out((digit - 3 * left) * 2),
        )


def _band(canvas: Canvas, layout: Layout, title: str, subtitle: str, color: Color, done: float) -> None:
    shown = ease_out(min(done, 1 - done) * 8)
    band = Rect.around(layout.well.cx, layout.at(0, 12)[1], layout.well.w, 108)
    with canvas.group(shown):
        canvas.box(band, mix(0x040A20F0, color, 0.16), bottom=0x040A20F0)
        for y in (band.y, band.bottom):
            canvas.box(Rect.around(band.cx, y, band.w * shown, 2), color, glow=7, additive=True)
        x, room = band.cx + 14 * (1 - shown) * (1 if done > 0.5 else -1), band.w - 24
        canvas.text(title, x, band.cy - 15, 36, mix(color, WHITE, 0.25), "display", "centre", fit=room)
        canvas.text(subtitle, band.cx, band.cy + 26, 17, WHITE, "display", "centre", fit=room)
