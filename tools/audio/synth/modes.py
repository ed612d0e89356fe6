"""Modal synthesis: whatever is struck or plucked rings as a sum of dying sine waves."""

import numpy as np
from numpy.typing import ArrayLike

from .signals import RATE, Signal, samples

_BLOCK = 512
_HIGHEST = 15_000


def ring(
    frequencies: ArrayLike, levels: ArrayLike, lives: ArrayLike, seconds: float, phases: ArrayLike = 0.0
) -> Signal:
    """Sum modes that each fall to 1/e in their life. Phases are in turns."""
    modes = np.array(np.broadcast_arrays(frequencies, levels, lives, phases)).reshape(4, -1)
    frequency, level, life, phase = modes[:, modes[0] < _HIGHEST]
    pole = (2j * np.pi * frequency - 1 / life) / RATE
    length = samples(seconds)
    # exp(a + b) = exp(a)·exp(b), so one matrix product stands in for a sine of every mode at every sample.
    starts = level * np.exp(np.arange(0, length, _BLOCK)[:, None] * pole + 2j * np.pi * phase)
    within = np.exp(pole[:, None] * np.arange(_BLOCK))
    return np.asarray((starts @ within).imag.ravel()[:length])


def resonances(frequencies: ArrayLike, gains: ArrayLike, q: float, seconds: float) -> Signal:
    """The impulse response of a body that passes each frequency with its gain."""
    lives = q / (np.pi * np.asarray(frequencies))
    return ring(frequencies, 2 * np.asarray(gains) / (lives * RATE), lives, seconds, 0.25)
