"""Where everything stands, as content/hideout.toml has it."""

import math
from pathlib import Path
from typing import NamedTuple

from triptych.core.documents import convert
from triptych.core.files import shipped_content
from triptych.core.game import Record
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect

_Point = tuple[float, float]
_Footprint = tuple[float, float, float, float]


class Habit(Record, frozen=True, kw_only=True):
    haunts: tuple[_Point, ...]
    effort: float
    stays: float
    moving: float = 1
    in_order: bool = False


class _Stand(Record, frozen=True, kw_only=True):
    footprint: _Footprint
    height: float
    light: Color
    always_open: bool = False


class _Layout(Record, frozen=True, kw_only=True):
    floor: _Footprint
    wall_height: float
    vent: _Point
    doorstep: _Point
    beds: tuple[_Point, ...]
    reach: float
    earshot: float
    walking_speed: float
    stations: dict[str, _Stand]
    furniture: dict[str, _Footprint]
    habits: dict[str, Habit]


class Station(NamedTuple):
    id: str
    footprint: Rect
    height: float
    light: Color

    @property
    def at(self) -> tuple[float, float, float]:
        return self.footprint.cx, 0, self.footprint.cy

    @property
    def icon(self) -> str:
        return "book" if self.id == "guide" else self.id


_LAYOUT = convert(shipped_content(Path(__file__).parents[2], "hideout"), _Layout)
_THINGS = {name: Rect.around(*footprint) for name, footprint in _LAYOUT.furniture.items()}

FLOOR, WALL_HEIGHT, DOORSTEP = Rect.around(*_LAYOUT.floor), _LAYOUT.wall_height, _LAYOUT.doorstep
VENT = (*_LAYOUT.vent, FLOOR.y)  # x, height, y
EARSHOT, SPEED, HABITS = _LAYOUT.earshot, _LAYOUT.walking_speed, _LAYOUT.habits
STATIONS = {
    id: Station(id, Rect.around(*stand.footprint), stand.height, stand.light)
    for id, stand in _LAYOUT.stations.items()
}
ALWAYS_OPEN = tuple(id for id, stand in _LAYOUT.stations.items() if stand.always_open)
BARRELS, BENCH, COT = _THINGS["barrels"], _THINGS["bench"], _THINGS["cot"]
CONE, TINS, NEST = _THINGS["cone"], _THINGS["tins"], _THINGS["nest"]
BEDS = tuple((COT.cx + x, COT.cy + y) for x, y in _LAYOUT.beds)
FURNITURE = (*_THINGS.values(), *(station.footprint for station in STATIONS.values()))


def nearest_point(rect: Rect, x: float, y: float) -> tuple[float, float]:
    return max(rect.x, min(x, rect.right)), max(rect.y, min(y, rect.bottom))


def gap(rect: Rect, x: float, y: float) -> float:
    return math.dist((x, y), nearest_point(rect, x, y))


def within_reach(x: float, y: float) -> Station | None:
    station = min(STATIONS.values(), key=lambda each: gap(each.footprint, x, y))
    return station if gap(station.footprint, x, y) <= _LAYOUT.reach else None
