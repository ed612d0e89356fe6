"""A ship on a canvas, with its engines burning."""

import math

from triptych.games.tenronis.view.ships.model import Pose, Ship, place, scene_of
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.rect import Rect

_VIEW = (17.4, 5.8)  # cells: the largest ship, and room to sway
_BURST_VIEW = (25, 11)


def draw_ship(canvas: Canvas, ship: Ship, pose: Pose, x: float, y: float, cell: float, time: float) -> None:
    if not pose.burst:
        for n, engine in enumerate(ship.engines):
            across, up, _ = place(pose, engine)
            nozzle = (x + across * cell, y - up * cell)
            tip = (nozzle[0], nozzle[1] - cell * pose.size * (0.8 + 0.12 * math.sin(time * 23 + n * 2)))
            hot = mix(ship.accent, WHITE, 0.6)
            canvas.line(
                nozzle,
                tip,
                cell * 0.2 * pose.size,
                hot,
                tail=fade(ship.accent, 0),
                glow=cell * 0.4,
                additive=True,
            )
    width, height = _BURST_VIEW if pose.burst else _VIEW
    canvas.scene(Rect.around(x, y, width * cell, height * cell), scene_of(ship, pose, time, height))
