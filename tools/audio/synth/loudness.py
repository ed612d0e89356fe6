"""Loudness meters with the K-weighting and gating of ITU-R BS.1770."""

import numpy as np
from scipy.signal import lfilter

from .signals import Signal, from_db, samples

# The standard's head shelf and low cut, as (zeros, poles) for 44.1 kHz.
_SHELF = ((1.53084123, -2.65098000, 1.16907908), (1.0, -1.66365511, 0.71259543))
_LOW_CUT = ((1.0, -2.0, 1.0), (1.0, -1.98916967, 0.98919904))


def integrated(signal: Signal) -> float:
    """Loudness in LUFS, leaving out the quiet stretches."""
    power = _block_power(signal, 0.4)
    power = power[power > 1e-7]
    return _lufs(power[power > power.mean() / 10].mean())


def loudest(signal: Signal) -> float:
    """The loudest 200 ms in LUFS: a fairer measure of a short sound, as the ear sums over about that long."""
    return _lufs(_block_power(signal, 0.2).max())


def at_loudness(signal: Signal, lufs: float) -> Signal:
    return signal * from_db(lufs - integrated(signal))


def _block_power(signal: Signal, seconds: float) -> Signal:
    weighted = lfilter(*_LOW_CUT, lfilter(*_SHELF, signal, axis=0), axis=0)
    # A mono sound is played on both speakers.
    power = 2 * weighted**2 if signal.ndim == 1 else (weighted**2).sum(axis=1)
    block = samples(seconds)
    energy = np.cumsum(np.pad(power, (1, max(block - len(power), 0))))
    starts = np.arange(0, len(energy) - block, block // 4)
    return np.asarray((energy[starts + block] - energy[starts]) / block)


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))
