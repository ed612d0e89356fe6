"""What a ship is made of, and how it is put before the camera."""

import math
from functools import lru_cache
from typing import NamedTuple

from triptych.gfx.color import CLEAR, Color
from triptych.gfx.mesh import Floats, Mesh, Vector, rotation
from triptych.gfx.scene import Camera, Lights, Scene, instance

LIGHTS = Lights(
    (-0.52, 0.62, 0.58), (0.96, 0.9, 0.8), (0.6, -0.75, 0.15), (0.1, 0.3, 0.46), (0.26, 0.26, 0.35)
)
PITCH = -0.45  # the nose is raised towards the camera, which shows the ship's depth


class Spinner(NamedTuple):
    """A part modelled about the origin, which turns for ever at its place on the hull."""

    mesh: Mesh
    at: Vector
    turns: Vector  # a second, about x, y and z


class Ship(NamedTuple):
    hull: Mesh
    accent: Color
    engines: tuple[Vector, ...]  # where the flames begin
    spinners: tuple[Spinner, ...] = ()


class Pose(NamedTuple):
    at: Vector = (0, 0, 0)
    turn: Vector = (PITCH, 0, 0)
    size: float = 1
    tint: Color = CLEAR
    burst: float = 0
    lamps: float = 1


def idle(time: float) -> Pose:
    return Pose(
        (0.25 * math.sin(time * 0.7), 0.1 * math.sin(time * 1.3), 0),
        (PITCH + 0.04 * math.sin(time * 0.9), 0.13 * math.cos(time * 0.7), 0.012 * math.sin(time * 1.1)),
        lamps=1.0 + 0.15 * math.sin(time * 3),
    )


@lru_cache(maxsize=8)
def _turn_of(angles: Vector, size: float) -> tuple[Floats, list[list[float]]]:
    turn = rotation(*angles) * size
    return turn, turn.tolist()


def place(pose: Pose, point: Vector) -> Vector:
    (a, b, c), (d, e, f), (g, h, i) = _turn_of(pose.turn, pose.size)[1]
    (x, y, z), (across, up, out) = point, pose.at
    return a * x + b * y + c * z + across, d * x + e * y + f * z + up, g * x + h * y + i * z + out


def scene_of(ship: Ship, pose: Pose, time: float, height: float) -> Scene:
    """`height` is how many cells the view spans."""
    turn = _turn_of(pose.turn, pose.size)[0]
    look = (pose.tint, pose.burst, pose.lamps)
    models = [(ship.hull, instance(turn, pose.at, *look))]
    for mesh, at, turns in ship.spinners:
        spin = rotation(*(math.tau * rate * time for rate in turns))
        models.append((mesh, instance(turn @ spin, place(pose, at), *look)))
    camera = Camera((0, 0, 40), (0, 0, 0), height)
    return Scene(camera, LIGHTS, (), debris=models) if pose.burst else Scene(camera, LIGHTS, models)
