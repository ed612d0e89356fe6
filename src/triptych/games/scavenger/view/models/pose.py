"""Placing the parts of a jointed model."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from triptych.gfx.color import CLEAR, Color, channels
from triptych.gfx.mesh import Floats, Mesh, Vector, rotation
from triptych.gfx.scene import Model

Joint = tuple[Vector, Floats]  # where a part is fixed to the body, and how it is bent there
STRAIGHT: Joint = ((0, 0, 0), rotation())


class Pose:
    def __init__(self, turn: Floats, at: Vector, tint: Color = CLEAR) -> None:
        self._turn = turn
        self._untouched = (0, 0, 0, at[0], 0, 0, 0, at[1], 0, 0, 0, at[2], *channels(tint), 0, 1)

    def models(self, *parts: tuple[Mesh, Sequence[Joint]]) -> list[Model]:
        """All the joints are placed in one product."""
        joints = [joint for _, own in parts for joint in own]
        local = np.empty((len(joints), 3, 4), np.float32)
        local[:, :, 3], local[:, :, :3] = zip(*joints, strict=True)
        rows = np.empty((len(joints), 18), np.float32)
        rows[:] = self._untouched
        rows[:, :12] += (self._turn @ local).reshape(-1, 12)
        ends = accumulate(len(own) for _, own in parts)
        return [(mesh, rows[end - len(own) : end]) for (mesh, own), end in zip(parts, ends, strict=True)]
