"""2D particles: one array a field, and no Python loop over them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.quads import SHAPE

CAPACITY = 900
# The first rows are a quad's own numbers, so that drawing has only to bring a few of them up to date.
_AT, _COLORS = slice(0, 2), slice(11, 13)
_LENGTH, _HEIGHT, _ANGLE, _MARGIN, _SHINES, _RADIUS, _, _REACH = range(2, 10)
_AGE, _VX, _VY, _LIFE, _SIZE, _SPIN, _GRAVITY, _DRAG, _STREAK, _GLOW, _OPACITY, _ROWS = range(14, 26)
_VELOCITY = slice(_VX, _VY + 1)


class Spray(NamedTuple):
    """A kind of particle. Lengths are in the unit given to `emit`; pairs are ranges."""

    speed: tuple[float, float]
    life: tuple[float, float]
    size: tuple[float, float]
    gravity: float = 0
    drag: float = 2
    direction: float = -math.pi / 2
    spread: float = math.tau
    spin: float = 0
    streak: float = 0  # drawn as long as it travels in this many seconds
    glow: float = 0  # in sizes. What glows is round and made of light; the rest are solid shards


class Particles:
    def __init__(self, seed: int = 0) -> None:
        self.density = 1.0
        self._rng = np.random.default_rng(seed)
        self._data = np.zeros((_ROWS, 0), np.float32)
        self._sources: list[tuple[float, ...]] = []  # all that a frame emits is born together
        self._colors: list[Color] = []
        self._counts: list[int] = []

    def __len__(self) -> int:
        return min(CAPACITY, self._data.shape[1] + sum(self._counts))

    def emit(
        self, spray: Spray, sources: Sequence[tuple[float, float, Color]], each: float, unit: float
    ) -> None:
        count = min(math.ceil(len(sources) * each * self.density), CAPACITY)
        (slow, fast), (brief, long), (small, large) = spray.speed, spray.life, spray.size
        least = (slow * unit, spray.direction - spray.spread / 2, brief, small * unit, -spray.spin)
        spans = ((fast - slow) * unit, spray.spread, long - brief, (large - small) * unit, 2 * spray.spin)
        fixed = (spray.gravity * unit, -spray.drag, spray.streak / 2, spray.glow)
        for n, (x, y, color) in enumerate(sources):
            if share := count * (n + 1) // len(sources) - count * n // len(sources):
                self._sources.append((x, y, *least, *fixed, color & 0xFF, *spans))
                self._colors.append(color)
                self._counts.append(share)

    def _give_birth(self) -> None:
        given = np.array(self._sources, np.float32).T.repeat(self._counts, axis=1)
        new = np.zeros((_ROWS, given.shape[1]), np.float32)
        new[_AT], new[_VX:] = given[:2], given[2:-5]
        new[_VX : _SPIN + 1] += given[-5:] * self._rng.random((5, given.shape[1]), np.float32)
        speed, angle = new[_VX], new[_VY]
        new[_VELOCITY] = np.cos(angle) * speed, np.sin(angle) * speed
        new[_REACH] = new[_GLOW] * new[_SIZE]
        new[_MARGIN], new[_SHINES] = new[_REACH] + 1, new[_GLOW] > 0
        new[_COLORS].view(np.uint32)[:] = np.array(self._colors, np.uint32).repeat(self._counts)
        self._data = np.concatenate([self._data, new], axis=1)[:, -CAPACITY:]
        self._sources, self._colors, self._counts = [], [], []

    def update(self, dt: float) -> None:
        if self._counts:
            self._give_birth()
        data = self._data
        if not data.size:
            return
        data[_AGE] += dt
        data[_VY] += data[_GRAVITY] * dt
        data[_VELOCITY] *= np.exp(data[_DRAG] * dt)
        data[_AT] += data[_VELOCITY] * dt
        self._data = data.compress(data[_AGE] < data[_LIFE], axis=1)

    def draw(self, canvas: Canvas) -> None:
        """What has been emitted since the last update waits for the next."""
        data = self._data
        if not data.size:
            return
        gone, vx, vy = data[_AGE] / data[_LIFE], data[_VX], data[_VY]
        data[_HEIGHT] = size = data[_SIZE] * (0.5 - 0.3 * gone)
        data[_LENGTH] = size + np.hypot(vx, vy) * data[_STREAK]
        data[_ANGLE] = np.arctan2(vy, vx) + data[_SPIN] * data[_AGE]
        data[_RADIUS] = size * data[_SHINES]
        data[_COLORS].view(np.uint8)[:, ::4] = data[_OPACITY] * np.minimum(2 - 2 * gone, 1)
        canvas.quads(SHAPE, data[:_AGE].T.tobytes())
