"""Placing the parts of a jointed model."""

import numpy as np

from triptych.gfx.color import CLEAR, Color, channels
from triptych.gfx.mesh import Floats, Vector, rotation

Joint = tuple[Vector, Floats]  # where a part is fixed to the body, and how it is bent there
STRAIGHT: Joint = ((0, 0, 0), rotation())


class Pose:
    def __init__(self, turn: Floats, at: Vector, tint: Color = CLEAR) -> None:
        self._turn = turn
        self._at = np.array(at, np.float32)
        self._state = (*channels(tint), 0, 1)

    def parts(self, *joints: Joint) -> Floats:
        """The instances of one mesh."""
        rows = np.empty((len(joints), 18), np.float32)
        rows[:, 12:] = self._state
        for row, (joint, bend) in zip(rows, joints, strict=True):
            matrix = row[:12].reshape(3, 4)
            matrix[:, :3] = self._turn @ bend
            matrix[:, 3] = self._turn @ joint + self._at
        return rows
