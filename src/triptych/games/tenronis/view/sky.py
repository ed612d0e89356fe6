"""Space: a still nebula and planet, and stars that drift past at three depths."""

from collections.abc import Sequence

import numpy as np

from triptych.games.tenronis.view import guise
from triptych.games.tenronis.view.looks import SHADERS, SKIES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import from_hex
from triptych.gfx.quads import QUAD, SHAPE, material
from triptych.gfx.rect import Rect

_NEBULA = material(SHADERS / "nebula.frag")
_PLANET = material(SHADERS / "planet.frag")


def paint_sky(
    canvas: Canvas, rect: Rect, ship: str, planet: tuple[float, float, float] | None = None
) -> None:
    base = guise.model(ship).partition("_")[0]  # a form, like prism_fan, flies under its ship's sky
    name = next(name for name in (ship, base, *SKIES) if name in SKIES)
    sky, seed = guise.sky(ship, SKIES[name]), list(SKIES).index(name) + 1
    near, far = map(from_hex, sky.clouds)
    canvas.paint(_NEBULA, rect, (seed, max(rect.h, rect.w * 0.5), 0, 0), (near, near, far))
    x, y, radius = planet or sky.planet
    side = 2.5 * radius * min(rect.w, rect.h)
    globe, ground = Rect.around(rect.x + x * rect.w, rect.y + y * rect.h, side, side), from_hex(sky.ground)
    canvas.paint(
        _PLANET, globe, (seed, sky.bands, 1 if x < 0.5 else -1, 0), (ground, ground, from_hex(sky.air))
    )


class Stars:
    def __init__(self, count: int) -> None:
        self._x, self._y = np.random.default_rng(7).random((2, count), np.float32)
        self._depth = np.resize(np.array([0.25, 0.25, 0.25, 0.55, 0.55, 1], np.float32), count)
        self._quads = np.zeros(count, QUAD)
        self._quads["rect"][:, 2] = self._quads["params"][:, 0] = 0.45 + 0.65 * self._depth
        self._quads["form"][:, 1:] = 1
        self._quads["colors"][:, :2] = (0xC4DCFF00 + 110 + 145 * self._depth.astype(np.float64))[:, None]
        self._numbers = self._quads.view(np.float32).reshape(count, -1)  # quicker than its fields
        self._placed: object = None

    def draw(
        self, canvas: Canvas, rect: Rect, travelled: float, streak: float = 0, hidden: Sequence[Rect] = ()
    ) -> None:
        """None is drawn inside a `hidden` rectangle, where it could be taken for a bullet or a full stop."""
        if self._placed != (placed := (rect, tuple(hidden))):
            self._placed = placed
            self._numbers[:, 0] = x = rect.x + self._x * rect.w
            left, top, w, h = np.array(hidden, np.float32).reshape(-1, 4).T[:, :, None]
            self._covered = np.where((x > left) & (x < left + w), top, np.inf), top + h
        self._numbers[:, 1] = y = rect.y + (self._y + self._depth * (travelled / rect.h)) % 1 * rect.h
        self._numbers[:, 3] = self._numbers[:, 2] + streak * self._depth
        tops, bottoms = self._covered
        seen = np.logical_and.reduce((y <= tops) | (y >= bottoms))
        canvas.quads(SHAPE, self._numbers.compress(seen, axis=0).tobytes())
