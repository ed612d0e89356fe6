"""The room in motion: who is in it, which corners are lit, and the camera on it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from triptych.games.scavenger.view.hideout import air, company, keepsakes, room, stations
from triptych.games.scavenger.view.hideout.plan import BEDS, DOORSTEP, FLOOR, STATIONS, VENT, Station
from triptych.games.scavenger.view.hideout.shapes import UPRIGHT, facing, seen_from, stretch
from triptych.games.scavenger.view.hideout.tumble import HOVERS, parcel_models, vent_swing
from triptych.games.scavenger.view.hideout.walking import Potterer, Walker
from triptych.games.scavenger.view.lens import LIGHTS, Lens
from triptych.games.scavenger.view.models.heroes import hero
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.mesh import Floats, Mesh, joined, rotation
from triptych.gfx.motion import approach, clamp, ease_in
from triptych.gfx.quality import Quality
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Model, Panorama, Scene, instance

_UNVEILING, _FLOURISH = 1.3, 2.4  # seconds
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
_MIDDLE, _SWAY = -1.1, 0.45  # where the camera looks, and how far it goes aside at the least
_AT_REST = 0.002  # of closeness: less than a pixel of zoom
_NOD = 0.8  # more than it goes up or down
_EYES = [(x, 24, 24 + z) for x in (-_HALF_WIDTH, _HALF_WIDTH) for z in (-4.5, 2.5)]  # the ends of its travel
_ASLEEP = 0x30304C58


class Decor(NamedTuple):
    """What a career has changed in the things that stand still."""

    repairs: int = 0
    cleared: frozenset[str] = frozenset()


class Den:
    def __init__(self) -> None:
        self.player = Walker("bear", *DOORSTEP)
        self.friends: list[Potterer] = []
        self.sleepers: dict[str, tuple[float, float]] = {}  # and where each lies
        self.outfit = ""
        self.decor = Decor()
        self.calling = False  # a signal waits to be decoded
        self.unveiled: dict[str, float] = {}  # seconds since each station's dust sheet began to lift
        self.parcel_age: float | None = None  # seconds since the vent began to rattle
        self.watching: tuple[float, float] | None = None  # the camera leaves the player for this
        self.panning = False  # the eye stays put, so that the room can be a panorama
        self._gaze = DOORSTEP
        self._closeness = 0.0

    def house(self, character: str, woken: Sequence[str], found: Iterable[str]) -> None:
        asleep = [each for each in found if each not in woken]
        self.sleepers = dict(zip(asleep, BEDS, strict=False))
        others = [each for each in woken if each != character]
        self.player.character = character
        if others != [friend.character for friend in self.friends]:
            self.friends = [Potterer(each) for each in others]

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
        if not closeness and self._closeness < _AT_REST:
            self._closeness = 0

    def lens(self, bounds: Rect) -> Lens:
        """A wide window shows the whole room, and only sways. A narrow one travels along it."""
        metre = _metre(bounds) * (1 + (0.12 if bounds.upright else 0.4) * self._closeness)
        slack, span = max(_SWAY, _HALF_WIDTH - bounds.w / 2 / metre), min(bounds.w, bounds.h) / metre
        x = clamp(self._gaze[0] * min(1, slack / 4.5 + self._closeness), -slack, slack)
        y = _MIDDLE + self._gaze[1] * (0.16 + 0.6 * self._closeness)
        if self.panning:
            return Lens(bounds, 0, _MIDDLE, span, pan=Lens(bounds, 0, _MIDDLE, span).pan_to(x, y))
        return Lens(bounds, x, y, span)

    def draw(self, frame: Frame, time: float, quality: Quality) -> None:
        self.panning = quality.panorama
        lens = self.lens(frame.world.bounds)
        frame.stage = self._scene(lens, time)
        air.draw_glimmers(frame.world, lens, time, quality.particles)
        for x, y in self.sleepers.values():
            company.draw_snores(frame.world, lens, x, y, time)
        if self.decor.repairs and "radio" in self.unveiled:
            air.draw_airwaves(frame.world, lens, time, self.calling)
        for id, age in self.unveiled.items():
            if age < _FLOURISH:
                air.draw_flourish(frame.world, lens, STATIONS[id], age / _FLOURISH)

    def paint_still(self, time: float, canvas: Canvas) -> None:
        lens = self.lens(canvas.bounds)
        canvas.scene(canvas.bounds, self._scene(lens, time))
        air.draw_glimmers(canvas, lens, time, 0)

    def _scene(self, lens: Lens, time: float) -> Scene:
        player, toys = self.player, [self.player, *self.friends]
        lifted = {id: self.unveiled.get(id, 0) / _UNVEILING for id in STATIONS}
        vent = instance(rotation(x=-vent_swing(self.parcel_age)), (VENT[0], VENT[1] + 0.46, FLOOR.y + 0.1))
        moving: list[Model] = [(room.grille(), vent)]
        for id, lift in lifted.items():
            if lift > 0.3:
                moving += stations.moving_parts(STATIONS[id], time)
        for toy in toys:
            moving += hero(
                toy.character, toy.x, toy.y, toy.heading, toy.stride, toy.pace, time, outfit=self.outfit
            )
        for character, (x, y) in self.sleepers.items():
            moving += hero(
                character, x, y, 0.6, 0, 0, 0, _ASLEEP, 0.6 if character == "knight" else 0.15, asleep=True
            )
        shadows: list[Model] = []
        if self.parcel_age is not None:
            parcel = parcel_models(self.parcel_age, time, (player.x, player.y))
            moving += parcel
            if self.parcel_age < HOVERS:  # after that, its shadow would be lost among the boxes
                shadows += parcel
        lights = _LIGHTS._replace(lamp_at=(player.x * 0.5, 2, player.y * 0.5 + 0.5))
        feet = air.pools_round([(toy.x, toy.y) for toy in toys])
        scene = Scene(
            lens.camera,
            lights,
            _merged(moving),
            (),
            feet,
            shadows,
            veils=air.moonbeam(time),
            clear=room.DARKNESS,
        )
        if self.panning and not self._closeness and all(not 0 < lift < 1 for lift in lifted.values()):
            uncovered = frozenset(id for id, lift in lifted.items() if lift)
            return scene._replace(panorama=_panorama(uncovered, self.decor, lens.bounds))
        return _with_room(scene, lifted, self.decor, time)


def _metre(bounds: Rect) -> float:
    return bounds.h / (14.2 if bounds.upright else 10.9)


def _with_room(scene: Scene, lifted: Mapping[str, float], decor: Decor, time: float) -> Scene:
    """`lifted` is how far each station's dust sheet has gone."""
    solid, shadow = _furnished(frozenset(id for id, lift in lifted.items() if lift > 0.1), decor)
    sheets = _merged([_sheet(STATIONS[id], lift) for id, lift in lifted.items() if lift < 1])
    lamps = air.lamplight({id: clamp(lift * 2) for id, lift in lifted.items()}, time)
    return scene._replace(
        models=[*scene.models, *sheets, (solid, _IN_PLACE)],
        ground=[(room.surfaces(), _IN_PLACE)],
        decals=_merged([*lamps, *scene.decals]),
        shadows=[(shadow, _IN_PLACE), *sheets, *scene.shadows],
    )


@lru_cache(maxsize=1)
def _panorama(uncovered: frozenset[str], decor: Decor, bounds: Rect) -> Panorama:
    metre = _metre(bounds)
    camera = Lens(bounds, 0, _MIDDLE, min(bounds.w, bounds.h) / metre).camera
    bare = Scene(camera, _LIGHTS._replace(lamp_at=(0, 2, 0.5)), (), clear=room.DARKNESS)
    width = max(bounds.w / metre + 2 * _SWAY, 2 * _HALF_WIDTH)
    extent = Rect.around(0, 0, width, bounds.h / metre + 2 * _NOD)
    return Panorama(_with_room(bare, {id: id in uncovered for id in STATIONS}, decor, 0), extent)


@lru_cache(maxsize=4)
def _furnished(uncovered: frozenset[str], decor: Decor) -> tuple[Mesh, Mesh]:
    """All that stands still: as the camera sees it, and as the key light does."""
    bodies = [stations.body(id, decor.repairs * (id == "radio")) for id in STATIONS if id in uncovered]
    standing = joined([room.clutter(), keepsakes.bench(decor.cleared), *bodies])
    seen = seen_from(standing + room.fixtures(), _EYES)
    return seen, facing(standing, _LIGHTS.key_direction, 0, 0.03)


def _sheet(station: Station, lift: float) -> Model:
    """As `lift` goes from 0 to 1, it is whisked up and away."""
    size, height = 1 - ease_in(lift), 0.7 if station.id == "parcel" else station.height - 0.4
    turn = rotation(y=lift * 2.5, z=lift * 0.5)
    turn = turn @ stretch(station.footprint.w * size, height * size, station.footprint.h * size)
    at, dimmed = (station.footprint.cx, 4 * lift * lift, station.footprint.cy), fade(0x14141E58, 1 - lift)
    return stations.dust_sheet(), instance(turn, at, dimmed)


def _merged(models: Sequence[Model]) -> list[Model]:
    """One draw for each mesh."""
    rows: dict[Mesh, list[Floats]] = {}
    for mesh, instances in models:
        rows.setdefault(mesh, []).append(instances)
    return [(mesh, each[0] if len(each) == 1 else np.concatenate(each)) for mesh, each in rows.items()]
