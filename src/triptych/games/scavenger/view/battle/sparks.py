"""Effects that stay where they happened while the camera moves on."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import pairwise

from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.view.battle.layers import Layers
from triptych.games.scavenger.view.lens import Lens
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.effects import Effects
from triptych.gfx.memo import Memo
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.particles import Spray

BITS = Spray(speed=(1.5, 5), life=(0.25, 0.5), size=(0.07, 0.15), gravity=14, drag=2, spin=14)
GLINTS = Spray(speed=(3, 9), life=(0.15, 0.35), size=(0.035, 0.06), drag=6, streak=0.035, glow=1.4)
FLAMES = Spray(speed=(1, 5), life=(0.25, 0.5), size=(0.1, 0.22), gravity=-5, drag=4, glow=1.5)
MOTES = Spray(speed=(0.5, 2.5), life=(0.5, 0.9), size=(0.05, 0.09), gravity=-3, drag=1, glow=2)
_MOST_NUMBERS = 8
_NUMBER_SECONDS = 0.55


class Sparks(Effects):
    """Its 2D parts are kept on a sheet that scrolls with the floor."""

    def __init__(self, lens: Lens) -> None:
        super().__init__()
        self.lens = lens
        self._sprays: list[tuple[Spray, Sequence[Place], float, Color]] = []
        self.luck = random.Random(0)
        self._on_floor: list[tuple[float, float, Callable[[Layers, float], object]]] = []
        self._numbers: list[tuple[float, float, float]] = []  # when and where each appeared

    @property
    def _scroll(self) -> Place:
        lens = self.lens
        return (lens.x + lens.pan[0]) * lens.metre, (lens.y * math.sqrt(0.5) + lens.pan[1]) * lens.metre

    def place(self, x: float, y: float, height: float = 0.5) -> Place:
        (across, down), (left, top) = self.lens.at(x, y, height), self._scroll
        return across + left, down + top

    def spray(self, spray: Spray, places: Sequence[Place], each: float, color: Color) -> None:
        """It begins in the next frame, since the one with the tick in it has enough to do."""
        self._sprays.append((spray, places, each, color))

    def on_floor(self, life: float, draw: Callable[[Layers, float], object]) -> None:
        self._on_floor.append((self.time, life, draw))

    def ripple(self, x: float, y: float, radius: float, color: Color, life: float = 0.35) -> None:
        def draw(layers: Layers, t: float) -> None:
            layers.ring(x, y, radius * (0.25 + 0.75 * ease_out(t)), fade(color, 1.4 * (1 - t)))
            layers.glow(x, y, min(3, radius * 1.3), fade(color, 0.7 * (1 - t)))

        self.on_floor(life, draw)

    def bolt(self, path: Sequence[Place], color: Color) -> None:
        points = [self.place(*path[0])]
        for (x, y), (to_x, to_y) in pairwise(path):
            kink = self.luck.uniform(-0.22, 0.22)
            points += [
                self.place((x + to_x) / 2 + (to_y - y) * kink, (y + to_y) / 2 - (to_x - x) * kink),
                self.place(to_x, to_y),
            ]

        def paint(canvas: Canvas) -> None:
            for start, end in pairwise(points):
                canvas.line(start, end, 3, color, glow=3, additive=True)

        drawn = Memo()
        self.add(0.15, lambda canvas, t: drawn.draw(canvas, None, paint))

    def number(
        self, text: str, x: float, y: float, color: Color = 0xFFF0A8FF, size: int = 18, always: bool = False
    ) -> None:
        self._numbers = [each for each in self._numbers if each[0] > self.time - _NUMBER_SECONDS]
        across, down = self.place(x + self.luck.uniform(-0.25, 0.25), y, 1.3)
        crowded = any(abs(across - u) < 1.6 * size and abs(down - v) < 2 * size for _, u, v in self._numbers)
        if (crowded or len(self._numbers) >= _MOST_NUMBERS) and not always:
            return
        self._numbers.append((self.time, across, down))

        def draw(canvas: Canvas, t: float) -> None:
            opacity, zoom = (1 - t) * 3, 0.6 + 0.4 * overshoot(t * 4)
            shadow = fade(0x1A0E08FF, opacity)
            canvas.text(
                text,
                across,
                down - 22 * ease_out(t),
                size,
                fade(color, opacity),
                "display",
                "centre",
                zoom=zoom,
                shadow=shadow,
                exact=True,
            )

        self.add(_NUMBER_SECONDS * (1 + always), draw)

    def update(self, dt: float) -> None:
        for spray, places, each, color in self._sprays:
            self.particles.emit(spray, [(*self.place(x, y), color) for x, y in places], each, self.lens.metre)
        self._sprays.clear()
        super().update(dt)
        self._on_floor = [each for each in self._on_floor if self.time < each[0] + each[1]]

    def draw_on_floor(self, layers: Layers) -> None:
        for began, life, draw in self._on_floor:
            draw(layers, (self.time - began) / life)

    def draw(self, canvas: Canvas) -> None:
        left, top = self._scroll
        with canvas.group(dx=-left, dy=-top):
            super().draw(canvas)
