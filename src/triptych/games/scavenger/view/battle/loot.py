"""The loot on the floor."""

from itertools import pairwise

import numpy as np

from triptych.games.scavenger.rules.tables import AT, DROPS, WAS, Drop
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors
from triptych.games.scavenger.view.battle.layers import PLACE, TINT, Layers, many
from triptych.games.scavenger.view.lens import Lens
from triptych.games.scavenger.view.models.props import prop
from triptych.games.scavenger.view.models.sleepers import sleeper
from triptych.gfx.color import channels, fade
from triptych.gfx.mesh import Floats

_CHEST = DROPS.index("chest")
_TIERS = np.array([2, 15], np.float32)  # XP worth more than each has the next size and tint
_XP_TINTS = np.array(
    [(*channels(color)[:3], 0.75) for color in (colors.XP, 0x7C9CFFFF, 0xF0A8FFFF)], np.float32
).T
_GLOWS = {
    "shard": colors.HIDDEN,
    "blueprint": colors.XP,
    "fragment": colors.XP,
    "stamp": colors.SOUL,
    "heal": colors.MEND,
    "chest": colors.SOUL,
    "weapon": colors.SOUL,
    "sleeper": colors.KNACK,
}


class Loot:
    """A frame with a tick in it has enough to do, so it only carries on the poses of the frame before."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._fields = self._velocities = np.zeros((0, 0), np.float32)
        self._ends: list[int] = []  # where each kind's columns begin and end
        self._posed_on: object = None  # the floor, while the poses are only one frame old
        self._clock, self._between = 0, 0.0

    def draw(self, layers: Layers, lens: Lens, between: float, time: float) -> None:
        world, clock = self._world, self._world.state.clock
        if not len(world.here.drops):
            self._posed_on = None
            return
        if self._posed_on is world.here and clock == self._clock + 1 and world.state.phase == "play":
            self._fields[PLACE] += self._velocities * (1 + between - self._between)
            self._posed_on = None
        else:
            self._pose(lens, between, time, layers.plain)
            self._posed_on, self._clock, self._between = world.here, clock, between
        for kind, (start, end) in zip(DROPS, pairwise(self._ends), strict=True):
            if end > start:
                self._draw_kind(layers, kind, self._fields[:, start:end])

    def _pose(self, lens: Lens, between: float, time: float, plain: bool) -> None:
        drops = self._world.here.drops.rows
        seen = lens.sees(drops[AT], margin=1).nonzero()[0]
        drops = drops.take(seen[drops[Drop.KIND].take(seen).argsort(kind="stable")], axis=1)
        kinds, born_at, values = drops[Drop.KIND], drops[Drop.BORN_AT], drops[Drop.VALUE]
        self._velocities = drops[AT] - drops[WAS]
        at = drops[WAS] + self._velocities * between
        age = np.minimum(1, (self._world.state.clock + between - born_at) / 10)
        turn = born_at % 64 + kinds + time % 600 * 2.5
        is_xp, rests = kinds == 0, kinds != _CHEST
        tier = _TIERS.searchsorted(values)
        sin = np.sin(turn)
        height = (0.35 + 0.07 * sin) * rests + 3.5 * age * (1 - age)
        size = np.where(is_xp, 0.7 + 0.3 * tier, np.where(kinds > _CHEST, 2, 1.2)) * (0.4 + 0.6 * age)
        if plain:  # a token of XP has no back, so it only rocks
            turn = np.where(is_xp, 0.5 * sin, turn)
            sin = np.sin(turn)
        self._fields = many(at[0], at[1], height, size, (sin * rests, np.where(rests, np.cos(turn), 1)))
        self._fields[TINT] = _XP_TINTS.take(tier, axis=1) * is_xp
        self._ends = kinds.searchsorted(np.arange(len(DROPS) + 1)).tolist()

    def _draw_kind(self, layers: Layers, kind: str, fields: Floats) -> None:
        if kind == "sleeper":
            x, y = fields[PLACE, 0].tolist()
            layers.solids.add(sleeper(self._world.floor.sleeper or "", True), x, y, heading=0.5)
        else:
            layers.solids.add_many(prop("pin") if kind == "weapon" else prop(kind, layers.plain), fields)
        if kind in _GLOWS:
            reach, color = 1.7 if DROPS.index(kind) >= _CHEST else 1.1, fade(_GLOWS[kind], 0.6)
            for x, y in fields[PLACE].T.tolist():
                layers.glow(x, y, reach, color, telling=True)
