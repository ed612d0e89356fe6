"""A boss at one moment, before it is put anywhere."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from triptych.games.scavenger.view.models.pose import Joint, Pose
from triptych.gfx.color import Color
from triptych.gfx.mesh import Floats, Mesh, joined, rotation
from triptych.gfx.scene import Model

_LAMPS = 17  # the column of an instance that says how bright its glowing faces are
_BLAZE = 0.45


def stretch(x: float, y: float, z: float) -> Floats:
    return np.diag(np.array([x, y, z], np.float32))


class Rig(NamedTuple):
    lean: Floats
    height: float
    parts: Sequence[tuple[Mesh, Sequence[Joint]]]  # the body comes first

    def placed(
        self, x: float, y: float, heading: float, lift: float, tint: Color, effort: float
    ) -> list[Model]:
        pose = Pose(rotation(y=heading) @ self.lean, (x, lift + self.height, y), tint)
        models = pose.models(*self.parts)
        for _, rows in models:
            rows[:, _LAMPS] += _BLAZE * effort
        return models

    def welded(self) -> Mesh:
        pieces = []
        for mesh, joints in self.parts:
            for at, bend in joints:
                turn, shift = (self.lean @ bend).T, self.lean @ np.array(at, np.float32)
                pieces.append(Mesh(mesh.triangles @ turn + shift, mesh.colors, mesh.centres @ turn + shift))
        return joined(pieces).moved(y=self.height)
