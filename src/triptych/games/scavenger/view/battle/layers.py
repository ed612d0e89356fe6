"""Gathers a frame's instances, so that each mesh takes one draw in each pass."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from triptych.games.scavenger.view.models.props import prop
from triptych.gfx.color import CLEAR, Color, channels
from triptych.gfx.mesh import Floats, Mesh
from triptych.gfx.scene import Camera, Lights, Model, Panorama, Scene

Some = float | Floats
PLACE, TINT, BURST, LAMPS = slice(3, 12, 8), slice(12, 16), 16, 17
_SMALL_RING = 1.3  # metres


def many(
    x: Floats,
    y: Floats,
    height: Some = 0,
    size: Some = 1,
    facing: tuple[Some, Some] = (0, 1),
    roll: Some | None = None,
    stretch: Some = 0,
) -> Floats:
    """A column for each instance. `facing` is a unit vector on the floor. `stretch` needs a small `roll`."""
    fields = np.zeros((18, len(x)), np.float32)
    sin, cos = facing
    if roll is None:  # most things, for half the work
        fields[0] = fields[10] = cos * size
        fields[2], fields[5] = sin * size, size
    else:
        wide, tall = size * (1 - stretch / 2), size * (1 + stretch)
        lean = roll * tall
        fields[0] = fields[10] = cos * wide
        fields[1], fields[2], fields[4], fields[5], fields[9] = (
            -cos * lean,
            sin * wide,
            roll * wide,
            tall,
            sin * lean,
        )
    fields[3], fields[7], fields[11] = x, height, y
    np.negative(fields[2], out=fields[8])
    fields[LAMPS] = 1
    return fields


class Pass:
    def __init__(self) -> None:
        self._arrays: dict[Mesh, list[Floats]] = defaultdict(list)
        self._rows: dict[Mesh, list[list[float]]] = defaultdict(list)

    def add_many(self, mesh: Mesh, fields: Floats) -> None:
        self._arrays[mesh].append(fields.T)

    def add_models(self, models: Iterable[Model]) -> None:
        for mesh, instances in models:
            self._arrays[mesh].append(instances)

    def add(
        self,
        mesh: Mesh,
        x: float,
        y: float,
        height: float = 0,
        size: float = 1,
        heading: float = 0,
        tint: Color = CLEAR,
        state: tuple[float, float] = (0, 1),
        length: float | None = None,
    ) -> None:
        sin, cos, long = math.sin(heading), math.cos(heading), size if length is None else length
        self._rows[mesh].append(
            [
                cos * size,
                0,
                sin * long,
                x,
                0,
                size,
                0,
                height,
                -sin * size,
                0,
                cos * long,
                y,
                *channels(tint),
                *state,
            ]
        )

    def add_spot(self, mesh: Mesh, x: float, y: float, size: float, tint: Color, state: float) -> None:
        """On the floor and unturned, as the many decals are."""
        self._rows[mesh].append([size, 0, 0, x, 0, size, 0, 0, 0, 0, size, y, *channels(tint), state, state])

    def models(self) -> list[Model]:
        for mesh, rows in self._rows.items():
            self._arrays[mesh].append(np.array(rows, np.float32))
        return [
            (mesh, arrays[0] if len(arrays) == 1 else np.concatenate(arrays))
            for mesh, arrays in self._arrays.items()
        ]


class Layers:
    def __init__(self, trimmings: bool) -> None:
        self.plain = not trimmings
        self.ground, self.decals, self.shadows = Pass(), Pass(), Pass()
        self.front, self.solids, self.debris, self.veils = Pass(), Pass(), Pass(), Pass()

    def scene(self, camera: Camera, lights: Lights, clear: Color, panorama: Panorama | None = None) -> Scene:
        return Scene(
            camera,
            lights,
            self.solids.models(),
            ground=self.ground.models(),
            decals=self.decals.models(),
            shadows=self.shadows.models(),
            debris=self.debris.models(),
            veils=self.veils.models(),
            front=self.front.models(),
            clear=clear,
            panorama=panorama,
        )

    def glow(self, x: float, y: float, radius: float, color: Color, telling: bool = False) -> None:
        """One that is not `telling` the player something goes at low quality."""
        if telling or not self.plain:
            self.decals.add_spot(prop("disc"), x, y, radius, color, 1)

    def disc(self, x: float, y: float, radius: float, color: Color) -> None:
        self.decals.add_spot(prop("disc"), x, y, radius, color, 0)

    def ring(self, x: float, y: float, radius: float, color: Color) -> None:
        self.decals.add_spot(prop("ring", self.plain and radius < _SMALL_RING), x, y, radius, color, 0)

    def lane(self, x: float, y: float, heading: float, width: float, length: float, color: Color) -> None:
        self.decals.add(prop("square"), x, y, 0, width, heading, color, (0, 0), length)
