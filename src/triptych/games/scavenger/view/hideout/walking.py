"""Toys on foot: the player's, and those that potter about."""

import math
import random

from triptych.games.scavenger.view.hideout.plan import (
    EARSHOT,
    FLOOR,
    FURNITURE,
    HABITS,
    SPEED,
    gap,
    nearest_point,
)
from triptych.gfx.motion import approach

RADIUS = 0.4
_LONGEST_STEP = 0.15  # under the radius, so that no step ends inside a thing
_GAIT = 3.2  # radians a metre


def _pushed_clear(x: float, y: float) -> tuple[float, float]:
    for thing in FURNITURE:
        near_x, near_y = nearest_point(thing, x, y)
        if 0 < (apart := math.hypot(x - near_x, y - near_y)) < RADIUS:
            x, y = near_x + (x - near_x) * RADIUS / apart, near_y + (y - near_y) * RADIUS / apart
    return nearest_point(FLOOR.inset(RADIUS), x, y)


class Walker:
    def __init__(self, character: str, x: float, y: float) -> None:
        self.character = character
        self.x, self.y = x, y
        self.heading = 0.0  # towards the camera
        self.stride = 0.0  # the phase of its gait, in radians
        self.pace = 0.0  # from standing at 0 to full speed at 1

    def walk(self, across: float, down: float, dt: float) -> None:
        """It slides along whatever is in the way."""
        effort, before = math.hypot(across, down), (self.x, self.y)
        steps = math.ceil(effort * SPEED * dt / _LONGEST_STEP)
        for _ in range(steps):
            x, y = _pushed_clear(self.x + across * SPEED * dt / steps, self.y + down * SPEED * dt / steps)
            # In a gap too narrow for it, one thing pushes it into another.
            if all(gap(thing, x, y) > RADIUS - 0.001 for thing in FURNITURE):
                self.x, self.y = x, y
        if effort:
            self.face(across, down, dt)
        moved = math.dist(before, (self.x, self.y))
        self.stride += moved * _GAIT
        if dt:
            self.pace = approach(self.pace, min(1, moved / (SPEED * dt)), 0.15, dt)

    def face(self, across: float, down: float, dt: float) -> None:
        turn = math.remainder(math.atan2(across, down) - self.heading, math.tau)
        self.heading = approach(self.heading, self.heading + turn, 0.2, dt)


class Potterer(Walker):
    """Goes its rounds, and stops to look at a player who comes close."""

    def __init__(self, character: str) -> None:
        self._habit = HABITS.get(character, HABITS["bear"])
        super().__init__(character, *self._habit.haunts[0])
        self._luck = random.Random(character)
        self._haunt = 0
        self._patience = self._luck.uniform(1, 3)
        self._clock = 0.0

    def _move_on(self) -> None:
        habit = self._habit
        skipped = 0 if habit.in_order else self._luck.randrange(len(habit.haunts) - 1)
        self._haunt = (self._haunt + 1 + skipped) % len(habit.haunts)
        self._patience = habit.stays * self._luck.uniform(0.8, 1.3)

    def potter(self, player: Walker, dt: float) -> None:
        self._patience -= dt
        self._clock += dt
        if self._patience < 0:
            self._move_on()
        habit = self._habit
        across, down = habit.haunts[self._haunt][0] - self.x, habit.haunts[self._haunt][1] - self.y
        far, apart = math.hypot(across, down), math.hypot(player.x - self.x, player.y - self.y)
        if 0 < apart < 2.2 * RADIUS:
            self.walk((self.x - player.x) / apart, (self.y - player.y) / apart, dt)
        elif apart < EARSHOT:
            self.walk(0, 0, dt)
            self.face(player.x - self.x, player.y - self.y, dt)
        elif far > 0.3:
            effort = habit.effort * (self._clock % 1 < habit.moving)
            self.walk(across / far * effort, down / far * effort, dt)
        else:
            self.walk(0, 0, dt)
            self.face(0, 1, dt)
