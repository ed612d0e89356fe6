"""What is in the air: the enemy's marks and bullets, and the player's missiles."""

import math

from triptych.games.tenronis.rules import bullets
from triptych.games.tenronis.rules.board import ENEMY_ROW
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.state import Missile
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.ammunition import (
    arc_between,
    draw_bullet,
    draw_missile,
    draw_shard,
    loop_from,
)
from triptych.games.tenronis.view.battle import minions
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import BULLETS, MISSILES, RED
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.gfx.stamp import Stamp

_LEAST_FOR_A_COST = 19  # the size of a cell
_MOST_SHARDS = 48  # drawn at once


def draw_marks(canvas: Canvas, layout: Layout, world: World, heights: list[int]) -> None:
    """A column is marked before its shot, and where the shot will land stays marked while it flies."""
    state, cell, warning = world.state, layout.cell, world.content.fire.warning
    for aim in state.aims:
        charge = 1 - (aim.fires_at - state.clock) / warning
        if charge >= 0:
            color, (x, top) = BULLETS[aim.kind], layout.at(aim.x + 0.5, ENEMY_ROW)
            column = Rect(x - cell / 2, top, cell, (ENEMY_ROW - heights[aim.x]) * cell)
            canvas.box(column, fade(color, 0.12 + 0.2 * charge), bottom=fade(color, 0.07), additive=True)
            canvas.light(x, top, cell * (0.5 + 0.9 * charge), color)
            canvas.icon("marker", x, top + cell * 0.15, cell * 0.7, mix(color, 0xFFFFFFFF, 0.5 * charge))
            _draw_landing(canvas, layout, aim.x, heights[aim.x], color)
    for bullet in state.bullets:
        _draw_landing(canvas, layout, bullet.x, heights[bullet.x], BULLETS[bullet.kind])
    for x, cost in harms(world, heights).items() if 0 in heights else ():
        _draw_harm(canvas, layout, x, cost)


def harms(world: World, heights: list[int]) -> dict[int, int]:
    """The bare columns that a shot is marked for or falling down, and the HP that a hit there costs."""
    state = world.state
    marked = [aim for aim in state.aims if aim.fires_at - state.clock <= world.content.fire.warning]
    shots = [(aim.x, aim.kind) for aim in marked] + [(bullet.x, bullet.kind) for bullet in state.bullets]
    bare = {x for x, kind in shots if not heights[x] and kind != "insert_row"}
    return {x: cost for x in sorted(bare) if (cost := bullets.floor_cost(world, x)) > 0}


def _draw_harm(canvas: Canvas, layout: Layout, x: int, cost: int) -> None:
    cell, (left, floor) = layout.cell, layout.at(x, 0)
    canvas.box(
        Rect(left, floor - 9 * cell, cell, 9 * cell), fade(RED, 0), bottom=fade(RED, 0.6), additive=True
    )
    # Bare figures, since anything boxed would pass for a block in the gap.
    middle, y = left + cell / 2, floor - 1.45 * cell
    if cell >= _LEAST_FOR_A_COST:
        words = f"−{cost}" if cost < 10 else str(cost)
        canvas.text(words, middle, y, max(12, cell * 0.66), WHITE, "display", "centre", exact=True)
        y -= 0.85 * cell
    canvas.icon("heart", middle, y, cell * 0.7, 0xFFC4C4FF)


def _draw_landing(canvas: Canvas, layout: Layout, x: int, height: int, color: int) -> None:
    middle, y = layout.at(x + 0.5, height)
    _landings(canvas, ((middle, y - 2.5),), layout.cell, color)


@Stamp
def _landings(canvas: Canvas, cell: float, color: Color) -> None:
    canvas.box(Rect.around(0, 0, cell - 4, 3), color, glow=5, additive=True)


def draw_bullets(canvas: Canvas, layout: Layout, world: World, between: float, time: float) -> None:
    step = bullets.speed(world) * between
    for bullet in world.state.bullets:
        flown = ENEMY_ROW - bullet.y + step
        tail = flown + 1 if bullet.kind == "insert_row" else min(flown, 1.7)
        x, y = layout.at(bullet.x + 0.5, bullet.y - step + 0.3)
        draw_bullet(canvas, bullet.kind, x, y, layout.cell, time, tail * layout.cell)


def missile_color(world: World, source: str, gold: bool) -> Color:
    if not source:
        return MISSILES["gold" if gold else "plain"]
    content = world.content
    return facts.color_of(
        "pair" if source in content.pairs else "twist" if source in content.twists else "buff", source
    )


def draw_missiles(canvas: Canvas, layout: Layout, world: World, between: float) -> None:
    if not world.state.missiles:
        return
    step, middle = world.content.missiles.speed / TICK_RATE * between, world.width / 2
    blockers, piercing = minions.blockers(world), world.stat("pierce_percent") > 0
    shards_left = _MOST_SHARDS
    for missile in world.state.missiles:
        distance = ENEMY_ROW - missile.start_y
        flown = min(1.0, (missile.y + step - missile.start_y) / distance)
        own = missile.serial * 0.618 % 1  # no two fly quite alike
        aside = missile.x - middle + own - 0.5
        if blocker := blockers.get(missile.serial):
            x, y, _ = minions.place_of(world, blocker)
            target = layout.at(x, y - 0.4)
        else:
            target = layout.at(world.state.foe.x + aside * 4 / world.width, ENEMY_ROW + 1.6)
        color = missile_color(world, missile.source, missile.gold)
        if missile.shards:
            count = min(missile.shards, 6, shards_left)
            shards_left -= count
            _draw_shards(canvas, layout.cell, missile, target, count, flown, color)
            continue
        lone = missile.gold or bool(missile.source)  # it leaves from where it was earned
        start = layout.at(missile.x if lone else middle, missile.start_y + 0.5)
        swerve = clamp(missile.x + (own - 0.5) * 5, 0, world.width) if lone else middle + aside * 1.7
        bulge = layout.at(swerve, 0)[0]
        path = arc_between(start, bulge, target, 1.05 + 0.5 * own)
        trail, size = (5, 1.25) if missile.gold else (3.6, 1)
        look = missile.source or ("pierce" if piercing else "")
        draw_missile(canvas, path, flown, trail / distance, layout.cell * size, color, look)


def _draw_shards(
    canvas: Canvas,
    cell: float,
    missile: Missile,
    target: tuple[float, float],
    count: int,
    flown: float,
    color: Color,
) -> None:
    for n in range(count):
        angle = math.pi * (0.1 + 0.8 * (n + missile.serial * 0.618 % 1) / count)
        draw_shard(canvas, loop_from(target, angle, 4.5 * cell), flown, cell, color)
