"""Audio as arrays: mono is shaped (samples,) and stereo (samples, 2)."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Signal = NDArray[np.float64]
# A parameter that is either fixed or given for every sample.
Control = float | Signal


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def from_db(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def to_db(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-12)))


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def normalise(signal: Signal) -> Signal:
    return signal / peak(signal)


def amplify(signal: Signal, gain: Signal) -> Signal:
    """Apply one gain per sample to a mono or a stereo signal."""
    return signal * (gain if signal.ndim == 1 else gain[:, None])


def pan(signal: Signal, position: float = 0.0) -> Signal:
    """Place a signal between left (-1) and right (1) at constant power. The result is stereo."""
    angle = (position + 1) * np.pi / 4
    gains: Signal = np.sqrt(2) * np.array([np.cos(angle), np.sin(angle)])
    return signal.reshape(len(signal), -1) * gains


def mix(*parts: Signal) -> Signal:
    """Sum signals that start together but may differ in length."""
    total = np.zeros((max(len(part) for part in parts), *parts[0].shape[1:]))
    for part in parts:
        total[: len(part)] += part
    return total


def after(seconds: float, signal: Signal) -> Signal:
    return np.concatenate([np.zeros((samples(seconds), *signal.shape[1:])), signal])


def add_wrapped(loop: Signal, start: int, part: Signal) -> None:
    """Add `part` into `loop` in place; whatever passes the end sounds at the beginning."""
    start %= len(loop)
    while len(part):
        fits = min(len(part), len(loop) - start)
        loop[start : start + fits] += part[:fits]
        part, start = part[fits:], 0
