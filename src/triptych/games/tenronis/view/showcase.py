"""Scenes that lay the art out side by side."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from triptych.games.tenronis.view import blocks
from triptych.games.tenronis.view.looks import PIECES, SKINS
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import SHIPS, ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.games.tenronis.view.sky import paint_sky
from triptych.gfx.canvas import Canvas
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.scenes import let_pass
from triptych.shell.screens.picture import PictureScreen

Exhibit = Callable[[Canvas, Rect, str], None]


class _Showcase(PictureScreen):
    def __init__(self, app: App, names: Sequence[str], exhibit: Exhibit, aspect: float) -> None:
        super().__init__(app)
        self._names, self._exhibit, self._aspect = names, exhibit, aspect

    def draw_world(self, frame: Frame) -> None:
        canvas, area, count = frame.world, frame.world.bounds, len(self._names)
        frame.backdrop("showcase", lambda sheet: paint_sky(sheet, area, "scout", planet=(0, 2, 0.1)))
        columns = max(
            range(1, count + 1), key=lambda n: min(area.w / n, self._aspect * area.h / math.ceil(count / n))
        )
        w, h = area.w / columns, area.h / math.ceil(count / columns)
        for n, name in enumerate(self._names):
            self._exhibit(canvas, Rect(n % columns * w, n // columns * h, w, h), name)


def _ship(canvas: Canvas, rect: Rect, name: str) -> None:
    draw_ship(canvas, ship(name), idle(2), rect.cx, rect.cy, min(rect.w / 16, rect.h / 6), 2)


def _skin(canvas: Canvas, rect: Rect, skin: str) -> None:
    """Every colour numbered, whole, cracked and patterned."""
    cell = int(min(rect.w / 9, rect.h / 4.8))
    tray = Rect.around(round(rect.cx), round(rect.cy), cell * 8.4, cell * 4.4)
    canvas.box(tray, 0x030718E8, radius=6)
    columns = {shape: tray.cx + (n - 3.5) * cell for n, shape in enumerate([*PIECES, "the enemy's"])}
    top = tray.cy - 1.5 * cell
    for row in range(4):
        for shape, x in columns.items():
            blocks.draw_block(
                canvas, x, top + row * cell, cell, shape, row == 3, 0.67 * (row == 2), skin=skin
            )
    for shape, x in columns.items():
        canvas.text("3", x, top, cell * 0.56, blocks.digit_ink(shape, skin), "display", "centre", exact=True)


def _show(names: Sequence[str], exhibit: Exhibit, aspect: float, app: App) -> None:
    app.push(_Showcase(app, names, exhibit, aspect))
    let_pass(app, 0.6)


SHOWCASES: dict[str, SceneSetup] = {
    "fleet": partial(_show, SHIPS[:10], _ship, 2.7),
    "fleet-kinds": partial(_show, SHIPS[10:], _ship, 2.7),
    "skin-sheet": partial(_show, tuple(SKINS), _skin, 1.9),
}
