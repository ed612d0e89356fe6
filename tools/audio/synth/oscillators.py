"""Band-limited oscillators and seeded noise."""

from functools import cache

import numpy as np

from .signals import RATE, Control, Signal, samples

_TABLE_SIZE = 4096
_HIGHEST_PARTIAL = 16_000


def cycles(frequency: Control, seconds: float) -> Signal:
    """The phase, in whole turns, of an oscillator that starts at zero."""
    step = np.broadcast_to(frequency, samples(seconds)) / RATE
    return np.asarray(np.cumsum(step) - step)


def sine(frequency: Control, seconds: float) -> Signal:
    return np.sin(2 * np.pi * cycles(frequency, seconds))


def saw(frequency: Control, seconds: float, phase: float = 0.0) -> Signal:
    return _play_table(frequency, seconds, phase, stride=1)


def square(frequency: Control, seconds: float, phase: float = 0.0) -> Signal:
    return _play_table(frequency, seconds, phase, stride=2)


def fm(frequency: Control, seconds: float, ratio: float, index: Control) -> Signal:
    """Two-operator FM. Whole-number ratios sound like strings and reeds, others like metal."""
    angle = 2 * np.pi * cycles(frequency, seconds)
    return np.sin(angle + index * np.sin(ratio * angle))


def noise(seconds: float, seed: int) -> Signal:
    return np.random.default_rng(seed).uniform(-1, 1, samples(seconds))


def _play_table(frequency: Control, seconds: float, phase: float, stride: int) -> Signal:
    # The highest pitch that the note reaches decides how many partials fit without aliasing.
    partials = int(np.clip(_HIGHEST_PARTIAL / np.max(frequency), 1, _TABLE_SIZE // 16))
    position = (cycles(frequency, seconds) + phase) % 1 * _TABLE_SIZE
    wave: Signal = np.interp(position, np.arange(_TABLE_SIZE + 1), _table(partials, stride))
    return wave


@cache
def _table(partials: int, stride: int) -> Signal:
    harmonics = np.arange(1, partials + 1, stride)[:, None]
    angle = np.linspace(0, 2 * np.pi, _TABLE_SIZE + 1)
    table: Signal = (np.sin(harmonics * angle) / harmonics).sum(axis=0) * 2 / np.pi
    return table
