"""The room in motion: who is in it, which corners are lit, and the camera on it."""

from collections.abc import Iterable, Sequence

import numpy as np

from triptych.games.scavenger.view.hideout import air, room, stations
from triptych.games.scavenger.view.hideout.plan import DOORSTEP, FLOOR, STATIONS, VENT, Station
from triptych.games.scavenger.view.hideout.shapes import UPRIGHT, stretch
from triptych.games.scavenger.view.hideout.tumble import parcel_models, vent_swing
from triptych.games.scavenger.view.hideout.walking import Potterer, Walker
from triptych.games.scavenger.view.lens import LIGHTS, Lens
from triptych.games.scavenger.view.models.heroes import hero
from triptych.gfx.frame import Frame
from triptych.gfx.mesh import Floats, Mesh, rotation
from triptych.gfx.motion import approach, clamp, ease_in
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Model, Scene, instance

UNVEILING = 1.3  # seconds
_LIGHTS = LIGHTS._replace(
    key_direction=(-0.35, 0.9, 0.28),
    key=(0.42, 0.34, 0.25),
    fill=(0.16, 0.18, 0.26),
    ambient=(0.27, 0.26, 0.31),
    lamp=(0.36, 0.24, 0.1),
    lamp_reach=7,
)
_IN_PLACE = instance(UPRIGHT, (0, 0, 0))
_HALF_WIDTH = 8.5  # with the side walls


class Den:
    def __init__(self) -> None:
        self.player = Walker("bear", *DOORSTEP)
        self.friends: list[Potterer] = []
        self.unveiled: dict[str, float] = {}  # seconds since each station's dust sheet began to lift
        self.parcel_age: float | None = None  # seconds since the vent began to rattle
        self.watching: tuple[float, float] | None = None  # the camera leaves the player for this
        self._gaze = DOORSTEP
        self._closeness = 0.0

    def house(self, character: str, woken: Iterable[str]) -> None:
        others = [each for each in woken if each != character]
        self.player.character = character
        if others != [friend.character for friend in self.friends]:
            self.friends = [Potterer(each, number) for number, each in enumerate(others)]

    def update(self, dt: float) -> None:
        for friend in self.friends:
            friend.potter(self.player, dt)
        self.unveiled = {station: age + dt for station, age in self.unveiled.items()}
        if self.parcel_age is not None:
            self.parcel_age += dt
        x, y = self.watching or (self.player.x, self.player.y)
        self._gaze = approach(self._gaze[0], x, 0.9, dt), approach(self._gaze[1], y, 0.9, dt)

    def lean_in(self, closeness: float, dt: float) -> None:
        self._closeness = approach(self._closeness, closeness, 1.2, dt)

    def lens(self, bounds: Rect) -> Lens:
        """A wide window shows the whole room, and only sways. A narrow one travels along it."""
        metre = bounds.h / (13.6 if bounds.h > bounds.w else 10.7) * (1 + 0.45 * self._closeness)
        slack = max(0.45, _HALF_WIDTH - bounds.w / 2 / metre)
        x = clamp(self._gaze[0] * min(1, slack / 4.5 + self._closeness), -slack, slack)
        y = -1.2 + self._gaze[1] * (0.14 + 0.3 * self._closeness)
        return Lens(bounds, x, y, min(bounds.w, bounds.h) / metre)

    def _station(self, station: Station) -> Sequence[Model]:
        age = self.unveiled.get(station.id, 0)
        models = [(stations.body(station.id), _IN_PLACE)] if age > 0.1 else []
        if age < UNVEILING:
            lift, (x, _, z) = age / UNVEILING, station.at
            size, height = 1 - ease_in(lift), 0.8 if station.id == "parcel" else station.height - 0.2
            turn = rotation(y=lift * 2.5, z=lift * 0.5)
            turn = turn @ stretch(station.footprint.w * size, height * size, station.footprint.h * size)
            dimmed = 0x14141E00 | round(110 * (1 - lift))
            models.append((stations.dust_sheet(), instance(turn, (x, 4 * lift * lift, z), dimmed)))
        return models

    def draw(self, frame: Frame, time: float, motes: float) -> None:
        """`motes` is the share of the dust that the quality allows."""
        lens, player, toys = self.lens(frame.world.bounds), self.player, [self.player, *self.friends]
        lit = {station: clamp(age / UNVEILING * 2) for station, age in self.unveiled.items()}
        casters: list[Model] = [(room.clutter(), _IN_PLACE)]
        moving: list[Model] = []
        for station in STATIONS.values():
            casters += self._station(station)
            if lit.get(station.id, 0) > 0.5:
                moving += stations.moving_parts(station, time)
        for toy in toys:
            moving += hero(toy.character, toy.x, toy.y, toy.heading, toy.stride, toy.pace, time)
        feet = [(toy.x, toy.y) for toy in toys]
        if self.parcel_age is not None:
            moving += parcel_models(self.parcel_age, time, (player.x, player.y))
        vent = instance(rotation(x=-vent_swing(self.parcel_age)), (VENT[0], VENT[1] + 0.46, FLOOR.y + 0.1))
        frame.stage = Scene(
            lens.camera,
            _LIGHTS._replace(lamp_at=(player.x * 0.5, 2, player.y * 0.5 + 0.5)),
            [*_merged(moving), *casters, (room.fixtures(), _IN_PLACE), (room.grille(), vent)],
            ground=[(room.surfaces(), _IN_PLACE)],
            decals=air.pools(lit, feet, time),
            shadows=casters,
            veils=air.moonbeam(time),
            clear=room.DARKNESS,
        )
        frame.post.bloom = 0.6
        air.draw_glimmers(frame.world, lens, time, motes)
        for id, age in self.unveiled.items():
            if age < 2 * UNVEILING:
                air.draw_flourish(frame.world, lens, STATIONS[id], age / (2 * UNVEILING))


def _merged(models: Sequence[Model]) -> list[Model]:
    """One draw for each mesh."""
    rows: dict[Mesh, list[Floats]] = {}
    for mesh, instances in models:
        rows.setdefault(mesh, []).append(instances)
    return [(mesh, each[0] if len(each) == 1 else np.concatenate(each)) for mesh, each in rows.items()]
