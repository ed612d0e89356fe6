"""Steering becomes commands: rounded, and sent only when it changes."""

import math
from collections.abc import Callable

from triptych.games.scavenger.rules.run import HEADINGS, STEERING, STRENGTHS
from triptych.games.scavenger.rules.state import State


def command_for(x: float, y: float) -> str:
    strength = round(math.hypot(x, y) * STRENGTHS)
    heading = round(math.atan2(y, x) / math.tau * HEADINGS) % HEADINGS
    return f"move {heading} {min(strength, STRENGTHS)}" if strength else "stop"


class Pilot:
    def __init__(self, state: State, steering: Callable[[], tuple[float, float]]) -> None:
        self._state = state
        self._steering = steering

    def press(self, action: str) -> list[str]:
        return []

    def release(self, action: str) -> None:
        pass

    def tick(self, real_ticks: float) -> list[str]:
        command = command_for(*self._steering())
        return [command] if self._state.phase == "play" and STEERING[command] != self._state.steer else []
