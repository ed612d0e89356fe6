"""The enemies, each kind with a gait of its own, and the parts that they burst into."""

import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from triptych.games.scavenger.rules.boss import move_of
from triptych.games.scavenger.rules.content import TICK_RATE
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.state import BossState
from triptych.games.scavenger.rules.tables import (
    AT,
    BOSS_RANK,
    COMMON,
    ELITE,
    WAS,
    WINDING_UP,
    Floats,
    Foe,
    Indices,
    X,
    Y,
)
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors
from triptych.games.scavenger.view.battle.danger import ripeness
from triptych.games.scavenger.view.battle.layers import BURST, TINT, Layers, many
from triptych.games.scavenger.view.guise import Guise
from triptych.games.scavenger.view.lens import Lens
from triptych.games.scavenger.view.models.enemies import crown, gait
from triptych.games.scavenger.view.models.props import prop
from triptych.games.scavenger.view.models.skins import Skin
from triptych.gfx.color import WHITE, Color, channels, fade
from triptych.gfx.effects import FLASH_GAP
from triptych.gfx.motion import clamp
from triptych.gfx.quality import Quality

_TRIANGLES = (160, 48, 11)  # about, at each detail
_DEBRIS_SECONDS, _WRECK_SECONDS = 0.85, 2.2
_FLASH_TICKS = 5
_SORTING = [Foe.KIND, Foe.RANK, Y]
_TO_THE_CAMERA = np.array([[0], [0.55]], np.float32)
_TINTS = np.array(
    [
        (0, 0, 0, 0),
        (0.5, 0.7, 1, 0.3),
        (*channels(colors.SOUL)[:3], 0.14),
        (*channels(colors.DANGER)[:3], 0.5),
    ],
    np.float32,
).T


def _runs(counts: Indices) -> Iterator[tuple[int, int, int]]:
    """Of things sorted into groups of these sizes: each group that has any, its start and its end."""
    end = 0
    for group, count in enumerate(counts.tolist()):
        if count:
            end += count
            yield group, end - count, end


def _draw_boss(
    layers: Layers,
    world: World,
    skin: Skin,
    state: BossState,
    foe: Floats,
    at: Place,
    clock: float,
    time: float,
    flash: Color,
) -> None:
    move = move_of(world, state)
    way = move.way if move else ""
    effort = clamp((clock - state.began_at) / max(1, state.strikes_at - state.began_at)) * bool(move)
    lift = 12 * max(0, 1 - (clock - float(foe[Foe.BORN_AT])) / (TICK_RATE / 3)) ** 2
    if way == "slam":
        lift += 3 * math.sin(math.pi * effort**1.6)
    elif way == "blink":  # up out of sight, and down on its mark
        at = state.target if effort > 0.6 else at
        lift += 22 * min(effort / 0.5, (1 - effort) / 0.2, 1) ** 2
    heading = math.atan2(foe[Foe.HEADING][0], foe[Foe.HEADING][1] + 1.3) + clock * 0.5 * (way == "spiral")
    models = skin.as_boss(min(3, state.phase), *at, heading, time, lift, flash, effort)
    layers.solids.add_models(models)
    layers.shadows.add_models(models[:1] * (lift < 4))
    layers.glow(*at, 4.5, fade(colors.FLAME, 0.12 * state.phase))


class Horde:
    def __init__(self, world: World) -> None:
        self._world = world
        self._guise: Guise | None = None
        self._skins: list[Skin] = []
        self._gaits = np.zeros((5, 0), np.float32)
        self._debris = np.zeros((7, 0), np.float32)  # x, y, their speeds, kind, size, and when it burst
        self._wreck: tuple[float, float, float] | None = None
        self._fine = True
        self._large_flashed_at = -9.0

    def wear(self, guise: Guise) -> None:
        if guise is not self._guise:
            self._guise = guise
            self._skins = [guise.skin(self._world.content, kind) for kind in self._world.kinds]
            self._gaits = np.array([gait(skin.model) for skin in self._skins], np.float32).T

    def burst(self, foes: Floats, time: float, quality: Quality) -> None:
        room = quality.crowd_triangles // 1000
        if foes.shape[1] > room or foes[Foe.RANK].any():
            for x, y in foes[AT, foes[Foe.RANK] == BOSS_RANK].T.tolist():
                self._wreck = (x, y, time)
            foes = foes[:, foes[Foe.RANK] != BOSS_RANK]
            foes = foes[:, np.argsort(foes[Foe.DISTANCE] - 100 * foes[Foe.RANK])[:room]]
        size = np.where(foes[Foe.RANK] == COMMON, 1, self._world.content.elite.size)
        new = np.array(
            [foes[X], foes[Y], *foes[Foe.KNOCK] * 9, foes[Foe.KIND], size, size * 0 + time], np.float32
        )
        self._debris = np.concatenate([self._debris, new], axis=1)[:, -room:]

    def clear(self) -> None:
        self._debris, self._wreck = self._debris[:, :0], None

    def draw(
        self, layers: Layers, lens: Lens, between: float, time: float, quality: Quality, flashes: bool
    ) -> None:
        self._draw_debris(layers, time)
        foes = self._world.here.foes.rows
        if not foes.shape[1]:
            return
        seen = (lens.sees(foes[AT], margin=1.3) | (foes[Foe.RANK] != COMMON)).nonzero()[0]
        finest, coarse = self._details(foes[Foe.DISTANCE, seen], quality.crowd_triangles)
        kinds = len(self._world.kinds)
        kind, rank, down = foes[_SORTING].take(seen, axis=1)
        groups = np.where(rank == COMMON, kind + kinds * coarse, 2 * kinds)
        order = (groups - down / 128).argsort()  # the nearest first, so that what they hide is not shaded
        foes, counts = foes.take(seen[order], axis=1), np.bincount(groups.astype(np.intp))[: 2 * kinds]
        fields, commons = self._posed(foes, between, time, flashes), 0
        for group, start, commons in _runs(counts):
            model = self._skins[group % kinds].mesh(finest + group // kinds)
            layers.solids.add_many(model, fields[:, start:commons])
        if quality.trimmings:
            reach = foes[Foe.RADIUS] * 1.25
            layers.shadows.add_many(
                prop("blob"), many(fields[3] + reach * 0.3, fields[11] - reach * 0.15, size=reach)
            )
        for n in range(commons, foes.shape[1]):
            self._draw_large(layers, foes[:, n], fields[:, n : n + 1], between, time, flashes)

    def _details(self, distances: Floats, budget: int) -> tuple[int, NDArray[np.bool_]]:
        """The crowd's detail, and who gets one step less: at the last step, those far from the hero."""
        fine, middling, coarse = (len(distances) * each for each in _TRIANGLES)
        # Back to the finest only with room to spare, so that the crowd does not flicker.
        self._fine = fine * (1 if self._fine else 1.3) <= budget
        if self._fine or middling <= budget or coarse >= budget:
            return 0 if self._fine else 1, np.full(len(distances), coarse >= budget)
        near = (budget - coarse) * len(distances) // (middling - coarse)
        return 1, distances >= np.partition(distances, near)[near]

    def _posed(self, foes: Floats, between: float, time: float, flashes: bool) -> Floats:
        clock = self._world.state.clock + between
        x, y = foes[WAS] + (foes[AT] - foes[WAS]) * between
        beats, hop, rock, squash, hover = self._gaits.take(foes[Foe.KIND].astype(np.intp), axis=1)
        winding = foes[Foe.STANCE] == WINDING_UP
        beat = np.sin((np.where(winding, 14, beats) * (time % 600) + foes[Foe.ID] % 64 * 0.37) * math.pi)
        lift = abs(beat)
        common = foes[Foe.RANK] == COMMON
        struck = np.maximum(0, (foes[Foe.HIT_AT] - (clock - _FLASH_TICKS)) / _FLASH_TICKS) * common
        # Turned a little towards the camera, so that their eyes show.
        across, down = foes[Foe.HEADING] + _TO_THE_CAMERA
        length = np.hypot(across, down) + 1e-6
        size = np.minimum(1, (clock + 1.2 - foes[Foe.BORN_AT]) / 6)
        size[~common] *= self._world.content.elite.size
        stretch = (lift - 0.6) * squash - 0.3 * struck
        fields = many(
            x,
            y,
            hover + lift * hop * ~winding + 0.25 * struck,
            size,
            (across / length, down / length),
            beat * (rock + 0.1 * winding),
            stretch,
        )
        self._carry_to_marks(foes, fields, clock)
        mood = np.where(winding, 3, 2 if self._world.awake else foes[Foe.SLOWED_UNTIL] > clock)
        tints = _TINTS.take(mood, axis=1)
        fields[TINT] = tints + (1 - tints) * (struck * (0.8 if flashes else 0.3))
        return fields

    def _carry_to_marks(self, foes: Floats, fields: Floats, clock: float) -> None:
        """The rules move a leaper or a blinker in one tick, as it lands. Until then it flies, or dwindles."""
        for mark in self._world.here.hazards:
            if mark.kind in ("leap", "blink") and (found := (foes[Foe.ID] == mark.owner).nonzero()[0]).size:
                column, gone = fields[:, found[0]], clamp(2 * ripeness(mark, clock) - 1)
                if mark.kind == "blink":
                    column[[0, 1, 2, 4, 5, 8, 9, 10]] *= 1 - 0.9 * gone
                else:
                    column[3] += (mark.x - column[3]) * gone
                    column[11] += (mark.y - column[11]) * gone
                    column[7] += 9 * gone * (1 - gone)

    def _draw_large(
        self, layers: Layers, foe: Floats, fields: Floats, between: float, time: float, flashes: bool
    ) -> None:
        world, x, y = self._world, float(fields[3, 0]), float(fields[11, 0])
        if world.state.clock - foe[Foe.HIT_AT] < 2 and time - self._large_flashed_at > FLASH_GAP:
            self._large_flashed_at = time
        flash = fade(WHITE, (1 - (time - self._large_flashed_at) / 0.15) * (0.5 if flashes else 0.15))
        skin = self._skins[int(foe[Foe.KIND])]
        if foe[Foe.RANK] == BOSS_RANK and (boss := world.here.boss):
            _draw_boss(layers, world, skin, boss, foe, (x, y), world.state.clock + between, time, flash)
            return
        color = colors.SOUL if foe[Foe.RANK] == ELITE else colors.HIDDEN
        if foe[Foe.STANCE] != WINDING_UP:
            fields[TINT, 0] = channels(
                flash if flash & 0xFF else fade(color, 0.15 if foe[Foe.RANK] == ELITE else 0.5)
            )
        layers.solids.add_many(skin.mesh(0), fields)
        top = float(skin.mesh(0).triangles[:, :, 1].max())
        layers.solids.add(crown(), x, y, float(fields[7, 0] + top * fields[5, 0]), 1.4, time)
        layers.glow(x, y, 2.8, fade(color, 0.6), telling=True)

    def _draw_debris(self, layers: Layers, time: float) -> None:
        boss = self._world.boss
        if boss and self._wreck and (share := (time - self._wreck[2]) / _WRECK_SECONDS) < 1:
            wreck = self._skins[self._world.kinds.index(boss)].mesh(0)
            layers.debris.add(wreck, *self._wreck[:2], state=(share, 1))
        if not self._debris.shape[1]:
            return
        self._debris = debris = self._debris.compress(self._debris[6] > time - _DEBRIS_SECONDS, axis=1)
        age = np.maximum(0, time - debris[6]) / _DEBRIS_SECONDS
        at, turn = debris[:2] + debris[2:4] * (age * (2 - age)), debris[0] * 9
        fields = many(at[0], at[1], size=debris[5], facing=(np.sin(turn), np.cos(turn)))
        fields[BURST] = age
        kinds = debris[4].astype(np.intp)
        fields = fields.take(kinds.argsort(), axis=1)
        for kind, start, end in _runs(np.bincount(kinds)):
            layers.debris.add_many(self._skins[kind].mesh(int(layers.plain)), fields[:, start:end])
