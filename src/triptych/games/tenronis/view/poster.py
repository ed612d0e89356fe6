"""A fight that plays for ever, for the launcher and the title screen."""

import math

from triptych.games.tenronis.view.ammunition import arc_between, draw_bullet, draw_missile
from triptych.games.tenronis.view.blocks import draw_block
from triptych.games.tenronis.view.looks import CYAN, MISSILES, ORANGE
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.rect import Rect

_SKYLINE = (
    "....I.........J...",
    "...SI......L..J...",
    "..SSI.OO.LLL.JJZ..",
    ".TSJIZOO.SSOOTZZ..",
    "TTOJJZZ.SSTOOTTZL.",
    "LTOOJIZIIIITTTJLLL",
)
_MISSILES = 7
_ROUND_SECONDS = 2.4


class TenronisPoster:
    accent = CYAN

    def __init__(self, enemy: str = "dreadnought") -> None:
        self._enemy = enemy
        self._stars = Stars(36)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        paint_sky(canvas, rect, "scout", planet=(0.08, 0.72, 0.36))
        self.paint_stack(canvas, rect)

    def paint_stack(self, canvas: Canvas, rect: Rect) -> None:
        size, rows = rect.w / len(_SKYLINE[0]), self._rows(rect)
        glow = rect.cut_bottom(size * (len(rows) + 2))[0]
        canvas.box(
            glow.inset(size, 0).moved(0, size * 4), fade(CYAN, 0.3), radius=size, glow=size * 5, additive=True
        )
        for y, row in enumerate(reversed(rows)):
            for x, shape in enumerate(row):
                if shape != ".":
                    draw_block(
                        canvas, rect.x + (x + 0.5) * size, rect.bottom - (y + 0.5) * size, size, shape, False
                    )

    def _rows(self, rect: Rect) -> tuple[str, ...]:
        return _SKYLINE if rect.h > rect.w * 0.7 else _SKYLINE[3:5]

    def draw(self, canvas: Canvas, rect: Rect, time: float) -> None:
        size = rect.w / len(_SKYLINE[0])
        cell, rows = min(rect.w / 17.5, rect.h / 9), len(self._rows(rect))
        x, y, ground = rect.cx, rect.y + max(cell * 3, rect.h * 0.23), rect.bottom - size * (rows - 2)
        self._stars.draw(canvas, rect.cut_bottom(size * rows)[1], time * 30)
        flown = time / _ROUND_SECONDS % 1 * 1.6
        struck = max(0.0, 1 - abs(flown - 1.1) * 6)
        draw_ship(
            canvas, ship(self._enemy), idle(time)._replace(tint=fade(WHITE, 0.4 * struck)), x, y, cell, time
        )
        for n in range(3):
            fall = time * 0.45 + n / 3
            column = 2.5 + (int(fall) * 5 + n * 4) % 13
            top = y + cell * 2
            kind = ("normal", "add_block", "area_damage")[n]
            draw_bullet(
                canvas,
                kind,
                rect.x + column * size,
                top + (ground - size - top) * (fall % 1),
                cell,
                time,
                cell * 3 * min(0.5, fall % 1),
            )
        for n in range(_MISSILES):
            aside, t = (n - _MISSILES // 2) * cell, flown - 0.06 * (n * 3 % 5)
            target = (x + aside * 0.9, y + cell * (0.6 + 0.5 * math.cos(n * 2)))
            if 0 < t < 1:
                path = arc_between((x, ground), x + aside * 3.2, target, 1.3)
                draw_missile(canvas, path, t, 0.3, cell * 1.2, MISSILES["plain"])
            elif 1 <= t < 1.25:
                left = 1 - (t - 1) * 4
                canvas.light(*target, cell * 2.6, fade(ORANGE, left))
                canvas.ring(*target, cell * (1.6 - left), 2, fade(WHITE, left), glow=4)
