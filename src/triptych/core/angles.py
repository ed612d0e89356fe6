"""Directions from a table, since `sin` and `cos` differ between platforms and `sqrt` does not."""

import math

TURN = 256  # steps in a full turn


def _directions() -> tuple[tuple[float, float], ...]:
    cos, sin = 0.0, 1.0
    for _ in range(6):  # halve a quarter turn down to one step
        cos, sin = math.sqrt((1 + cos) / 2), math.sqrt((1 - cos) / 2)
    quarter = [(1.0, 0.0)]
    while len(quarter) < TURN // 4:
        x, y = quarter[-1]
        quarter.append((x * cos - y * sin, x * sin + y * cos))
    half = quarter + [(-y, x) for x, y in quarter]
    return (*half, *((-x, -y) for x, y in half))


_DIRECTIONS = _directions()


def direction(step: int) -> tuple[float, float]:
    return _DIRECTIONS[step % TURN]


def turned(x: float, y: float, steps: int) -> tuple[float, float]:
    cos, sin = direction(steps)
    return x * cos - y * sin, x * sin + y * cos


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def unit(x: float, y: float) -> tuple[float, float]:
    size = length(x, y)
    return (x / size, y / size) if size else (0.0, 1.0)
