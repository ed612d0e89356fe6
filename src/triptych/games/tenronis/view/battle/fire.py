"""What is in the air: the enemy's marks and bullets, and the player's missiles."""

from triptych.games.tenronis.rules.board import ENEMY_ROW, WIDTH
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.ammunition import arc_between, draw_bullet, draw_missile
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import BULLETS, MISSILES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect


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


def _draw_landing(canvas: Canvas, layout: Layout, x: int, height: int, color: int) -> None:
    left, y = layout.at(x, height)
    canvas.box(Rect(left + 2, y - 4, layout.cell - 4, 3), color, glow=5, additive=True)


def draw_bullets(canvas: Canvas, layout: Layout, world: World, between: float, time: float) -> None:
    step = world.stage.bullet_speed / TICK_RATE * between
    for bullet in world.state.bullets:
        flown = ENEMY_ROW - bullet.y + step
        tail = flown + 1 if bullet.kind == "insert_row" else min(flown, 1.7)
        x, y = layout.at(bullet.x + 0.5, bullet.y - step + 0.3)
        draw_bullet(canvas, bullet.kind, x, y, layout.cell, time, tail * layout.cell)


def draw_missiles(canvas: Canvas, layout: Layout, world: World, between: float) -> None:
    step, middle = world.content.missiles.speed / TICK_RATE * between, WIDTH / 2
    for missile in world.state.missiles:
        distance = ENEMY_ROW - missile.start_y
        own = missile.serial * 0.618 % 1  # no two fly quite alike
        aside = missile.x - middle + own - 0.5
        start = layout.at(missile.x if missile.gold else middle, missile.start_y + 0.5)
        bulge = layout.at(middle + aside * 1.7 + (own - 0.5) * 5 * missile.gold, 0)[0]
        path = arc_between(start, bulge, layout.at(middle + aside * 0.4, ENEMY_ROW + 1.6), 1.05 + 0.5 * own)
        flown = (missile.y + step - missile.start_y) / distance
        color, trail = (MISSILES["gold"], 5) if missile.gold else (MISSILES["plain"], 3.6)
        draw_missile(
            canvas, path, flown, trail / distance, layout.cell * (1.25 if missile.gold else 1), color
        )
