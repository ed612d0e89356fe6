"""The fixed 45° camera, and the light that every room is seen in. The rules' y is the world's z."""

import math
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from triptych.gfx.mesh import Floats
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Camera, Lights

LIGHTS = Lights(
    key_direction=(-0.45, 0.8, 0.4),
    key=(0.56, 0.47, 0.35),
    fill_direction=(0.75, 0.35, 0.55),
    fill=(0.14, 0.2, 0.32),
    ambient=(0.27, 0.26, 0.31),
    shade=0.38,
    lamp=(0.36, 0.27, 0.14),
    lamp_reach=10,
)
_DISTANCE = 34
_SLANT = math.sqrt(0.5)


class Lens:
    """Looks at a point of the floor, and shows `span` metres along the shorter side of the screen."""

    def __init__(
        self,
        bounds: Rect,
        x: float,
        y: float,
        span: float = 13.5,
        distance: float = _DISTANCE,
        pan: tuple[float, float] = (0, 0),
    ) -> None:
        """`pan` slides the view right and down by so many metres, with no change of perspective."""
        self.bounds = bounds
        self.x, self.y = x, y
        self.distance, self.pan = distance, pan
        self.metre = min(bounds.w, bounds.h) / span  # in layout units, at the point looked at
        self._axis = (bounds.cx - pan[0] * self.metre, bounds.cy - pan[1] * self.metre)

    @property
    def camera(self) -> Camera:
        back = self.distance * _SLANT
        eye, height = (self.x, back, self.y + back), self.bounds.h / self.metre
        return Camera(eye, (self.x, 0, self.y), height, self.pan, near=1 / 3)

    def pan_to(self, x: float, y: float) -> tuple[float, float]:
        """The pan that puts a point of the floor in the middle of the screen."""
        across, down = self.at(x, y)
        return (across - self._axis[0]) / self.metre, (down - self._axis[1]) / self.metre

    @overload
    def at(self, x: float, y: float, height: float = 0) -> tuple[float, float]: ...
    @overload
    def at(self, x: Floats, y: Floats, height: float = 0) -> tuple[Floats, Floats]: ...
    def at(self, x: Any, y: Any, height: float = 0) -> tuple[Any, Any]:
        """Where a point is on the screen. Takes arrays too."""
        down = y - self.y
        zoom = self.metre * self.distance / (self.distance - (down + height) * _SLANT)
        return self._axis[0] + (x - self.x) * zoom, self._axis[1] + (down - height) * _SLANT * zoom

    def floor_at(self, across: float, down: float) -> tuple[float, float]:
        """The point of the floor under a point of the screen."""
        u, v = (across - self._axis[0]) / self.metre, (down - self._axis[1]) / self.metre
        nearer = self.distance / (self.distance + v)
        return self.x + u * nearer, self.y + v * nearer / _SLANT

    def sees(self, places: Floats, margin: float) -> NDArray[np.bool_]:
        """Of x and y rows, with `margin` metres to spare. The floor on screen has four straight sides."""
        (left, top, w, h), reach = self.bounds, margin * self.metre
        left, top, right, bottom = left - reach, top - reach / 2, left + w + reach, top + h + 1.5 * reach
        (far_left, far), (near_left, near) = self.floor_at(left, top), self.floor_at(left, bottom)
        far_right, near_right = self.floor_at(right, top)[0], self.floor_at(right, bottom)[0]
        lean_left, lean_right = (near_left - far_left) / (near - far), (near_right - far_right) / (near - far)
        sides = np.array(
            (
                (0, 1, far),
                (0, -1, -near),
                (1, -lean_left, far_left - lean_left * far),
                (-1, lean_right, lean_right * far - far_right),
            ),
            np.float32,
        )
        return np.logical_and.reduce(sides[:, :2] @ places > sides[:, 2:])  # type: ignore[no-any-return]
