"""Easing. Each curve takes any number and treats it as held to 0..1."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def ease_in(t: float) -> float:
    return clamp(t) ** 2


def overshoot(t: float) -> float:
    t = clamp(t) - 1
    return 1 + 2.7 * t**3 + 1.7 * t**2


def pulse(time: float, per_second: float = 1.0) -> float:
    """Between 0 and 1. Keep `per_second` at 3 or less, for players whom flashing harms."""
    return 0.5 + 0.5 * math.sin(time * per_second * math.tau)


def approach(value: float, goal: float, seconds: float, dt: float) -> float:
    """Most of the way to the goal in `seconds`, at any frame rate."""
    return goal + (value - goal) * math.exp(-4 * dt / seconds)
