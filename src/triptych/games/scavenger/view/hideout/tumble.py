"""How the Flying Parcel gets from the vent to its pitch."""

import math

from triptych.games.scavenger.view.hideout.plan import STATIONS, VENT
from triptych.games.scavenger.view.models.parcel import parcel
from triptych.gfx.mesh import Floats, Vector, rotation
from triptych.gfx.motion import clamp, ease_in, ease_out, overshoot
from triptych.gfx.scene import Model

# Seconds from the first rattle.
BURSTS_OUT, LANDS, STIRS, HOVERS = 1.5, 2.1, 3.2, 4.2
_HOVER_HEIGHT = 1.0
_MIDDLE = 0.48  # of the box, above its base
_CRASH = (5.6, -1.9)


def vent_swing(age: float | None) -> float:
    """How far the grille stands open, in radians."""
    if age is None:
        return 0
    if age < BURSTS_OUT:
        return 0.3 * abs(math.sin(age * 17)) * (age % 0.75 < 0.5)
    since = age - BURSTS_OUT
    return 0.25 + 1.5 * math.exp(-since * 1.6) * abs(math.cos(since * 4))


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _rolled(model: Model, turn: Floats, about: Vector) -> Model:
    mesh, instances = model
    rows = instances.copy()
    placed = rows[:, :12].reshape(-1, 3, 4).copy()
    placed[:, :, 3] -= about
    placed = turn @ placed
    placed[:, :, 3] += about
    rows[:, :12] = placed.reshape(-1, 12)
    return mesh, rows


def parcel_models(age: float, time: float, customer: tuple[float, float]) -> list[Model]:
    if age < BURSTS_OUT:
        return []
    pitch = STATIONS["parcel"].footprint
    if age < STIRS:
        fall, since = clamp((age - BURSTS_OUT) / (LANDS - BURSTS_OUT)), max(0, age - LANDS)
        way = 0.75 * fall + 0.25 * ease_out(since / 0.7)
        x, y = _between(VENT[0], _CRASH[0], way), _between(VENT[2], _CRASH[1], way)
        bounce = 0.7 * abs(math.sin(since * 8)) * math.exp(-since * 4)
        height, roll = (VENT[1] - _MIDDLE) * (1 - ease_in(fall)) + bounce, 2.5 * math.pi * way
    else:
        rise = (age - STIRS) / (HOVERS - STIRS)
        x, y = _between(_CRASH[0], pitch.cx, ease_out(rise)), _between(_CRASH[1], pitch.cy, ease_out(rise))
        height, roll = _HOVER_HEIGHT * overshoot(rise), 0.5 * math.pi * (1 - overshoot(rise * 1.5))
    # It keeps an eye on its customer, but never turns its face from the camera.
    heading = clamp((customer[0] - x) * 0.2, -0.45, 0.45)
    models = parcel(x, y, height, heading, time if age > STIRS else 0)
    if age > HOVERS:
        return models
    return [_rolled(model, rotation(z=roll), (x, height + _MIDDLE, y)) for model in models]
