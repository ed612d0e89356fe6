"""The signs by which each kind of enemy gives itself away, and a plate that says so in words."""

import math
from typing import NamedTuple

from triptych.games.tenronis.rules.board import ENEMY_ROW, HEIGHT
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.stage_types import Form
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle import intent
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.minions import BAY, BROOD, draw_minions
from triptych.games.tenronis.view.looks import GOLD, GREY, ORANGE, YELLOW
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.motion import clamp, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

PINK = 0xFF8CE0FF
KINDS = {
    "fast": ("swift", YELLOW),
    "tank": ("armour", ORANGE),
    "summoner": ("egg", BROOD),
    "shifter": ("chameleon", PINK),
}


class _Tell(NamedTuple):
    icon: str
    words: str
    color: Color
    left: float  # the share of its time
    seconds: int = 0


def _tell_of(cabinet: Cabinet, world: World) -> _Tell | None:
    foe, form = world.state.foe, world.form
    if foe.dash_to is not None:
        return _Tell("swift", cabinet.text("tell.dash"), YELLOW, 1 - (intent.wind_up(world) or 1))
    if brooding := intent.brooding(world):
        return _Tell("egg", cabinet.text("tell.summon"), BROOD, 1 - brooding)
    if form is None or len(world.stage.forms) < 2:
        return None
    ticks, coming, change = form.ticks - foe.form_ticks, intent.next_form(world), intent.change(world)
    if change and world.stage.kind == "shifter":
        words = cabinet.text("tell.next", form=_look_of(cabinet, world, coming)[1])
        return _Tell("chameleon", words, PINK, 1 - change)
    if change and coming.taken_percent > 100:
        return _Tell("alert", cabinet.text("tell.opening"), ORANGE, 1 - change)
    return _Tell(*_look_of(cabinet, world, form), ticks / form.ticks, math.ceil(ticks / TICK_RATE))


def _look_of(cabinet: Cabinet, world: World, form: Form) -> tuple[str, str, Color]:
    times = f"{form.taken_percent / 100:g}"
    if form.taken_percent < 100:
        return "armour", cabinet.text("tell.armoured", n=times), GREY
    if form.taken_percent > 100:
        key = "tell.resting" if world.stage.kind == "shifter" else "tell.open"
        return "target", cabinet.text(key, n=times), GOLD
    return "chameleon", cabinet.name("form", intent.model_of(world, form)), PINK


def draw_tells(canvas: Canvas, cabinet: Cabinet, layout: Layout, world: World, time: float) -> None:
    state = world.state
    if world.stage.kind == "plain" or state.enemy_hp <= 0 or state.phase in ("arrival", "lost"):
        return
    if state.foe.dash_to is not None:
        _draw_path(canvas, layout, state.foe.x, state.foe.dash_to + 0.5, time)
    if brooding := intent.brooding(world):
        for side in (-1, 1):
            _draw_gathering(canvas, layout, (state.foe.x + side * BAY[0], BAY[1]), brooding, BROOD)
    if change := intent.change(world):
        if world.stage.kind == "shifter":
            _draw_shimmer(canvas, layout, state.foe.x, change, time)
        elif not intent.is_bare(world):
            _draw_gathering(canvas, layout, (state.foe.x, ENEMY_ROW + 2.15), change, ORANGE)
    draw_minions(canvas, layout, world, time)
    if tell := _tell_of(cabinet, world):
        # Slow Time keeps its own count in the top rows.
        _draw_plate(canvas, layout, tell, HEIGHT - 2 * (world.slowed or world.level("slow_time") > 0))
        canvas.layer()  # pieces pass in front of it


def _draw_path(canvas: Canvas, layout: Layout, start: float, end: float, time: float) -> None:
    """Chevrons run from the ship to a ring where it will stop."""
    cell, way, row = layout.cell, math.copysign(1, end - start), ENEMY_ROW + 2.15
    along = 1.6 + time * 3 % 1
    while along < abs(end - start) - 1:
        x, y = layout.at(start + way * along, row)
        color = fade(YELLOW, clamp(along - 1.6))
        for dy in (-0.5, 0.5):
            canvas.line((x, y), (x - way * cell * 0.45, y + dy * cell), cell * 0.26, fade(0x100800FF, 0.6))
            canvas.line((x, y), (x - way * cell * 0.45, y + dy * cell), cell * 0.14, color, glow=3)
        along += 1
    x, y = layout.at(end, row)
    canvas.ring(x, y, cell * (0.85 + 0.12 * pulse(time, 2)), 2, YELLOW, glow=6)
    canvas.disc(x, y, cell * 0.2, YELLOW)


def _draw_gathering(
    canvas: Canvas, layout: Layout, at: tuple[float, float], share: float, color: Color
) -> None:
    """Rings close on a light that swells."""
    (x, y), cell = layout.at(*at), layout.cell
    canvas.light(x, y, cell * (1.2 + 1.8 * share), fade(color, 0.4 + 0.5 * share))
    for lead in (0, 0.5):
        closed = (share * 1.5 + lead) % 1
        canvas.ring(x, y, cell * (2.4 - 2 * closed), 2, fade(mix(color, WHITE, 0.4), closed * 2), glow=5)


def _draw_shimmer(canvas: Canvas, layout: Layout, middle: float, share: float, time: float) -> None:
    for n in range(14):
        rise = (time * 0.8 + n * 0.37) % 1
        x, y = layout.at(middle + (n * 0.618 % 1 - 0.5) * 11, ENEMY_ROW + 4.4 * rise)
        size, color = layout.cell * 0.5 * math.sin(math.pi * rise), fade(mix(PINK, WHITE, n % 2), share * 3)
        for w, h in ((size * 2, 1.5), (1.5, size * 2)):
            canvas.box(Rect.around(x, y, w, h), color, glow=3, additive=True)


def _draw_plate(canvas: Canvas, layout: Layout, tell: _Tell, top: int) -> None:
    size = round(clamp(layout.cell * 0.68, 13, 19))
    width = min(layout.well.w - 8, size * 11.5)
    plate = Rect(layout.well.cx - width / 2, layout.at(0, top)[1] + 5, width, size * 1.9)
    canvas.box(
        plate, mix(0x040A20E0, tell.color, 0.14), bottom=0x040A20E0, radius=-6, edge=fade(tell.color, 0.7)
    )
    bar, line = plate.inset(7, 3).cut_bottom(3)
    canvas.box(bar, fade(tell.color, 0.2))
    canvas.box(Rect(bar.x, bar.y, bar.w * tell.left, bar.h), tell.color, glow=3)
    icon, line = line.cut_left(size + 2, 3)
    canvas.icon(tell.icon, icon.cx, icon.cy, size + 1, tell.color)
    if tell.seconds:
        count, line = line.cut_right(size * 1.3, 2)
        canvas.text(str(tell.seconds), count.right, count.cy, size, WHITE, "display", "right", exact=True)
    ink = mix(tell.color, WHITE, 0.3)
    canvas.text(tell.words, line.cx, line.cy, size, ink, "display", "centre", fit=line.w, exact=True)
