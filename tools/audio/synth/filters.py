"""Fixed and swept filters."""

from typing import Literal

import numpy as np
from scipy import fft
from scipy.signal import butter, lfilter, sosfilt

from .signals import RATE, Signal, amplify

_SWEEP_FILTERS_PER_OCTAVE = 4


def lowpass(signal: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(sosfilt(butter(order, cutoff, "lowpass", fs=RATE, output="sos"), signal, axis=0))


def highpass(signal: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(sosfilt(butter(order, cutoff, "highpass", fs=RATE, output="sos"), signal, axis=0))


def bandpass(signal: Signal, low: float, high: float) -> Signal:
    return lowpass(highpass(signal, low), high)


def resonate(signal: Signal, frequency: float, q: float, kind: Literal["low", "band"] = "band") -> Signal:
    """A two-pole filter that rings at `frequency`; the higher `q`, the longer."""
    warped = np.tan(np.pi * frequency / RATE)
    poles = [warped**2 + warped / q + 1, 2 * warped**2 - 2, warped**2 - warped / q + 1]
    zeros = warped**2 * np.array([1, 2, 1]) if kind == "low" else warped / q * np.array([1, 0, -1])
    return np.asarray(lfilter(zeros, poles, signal, axis=0))


def sweep(signal: Signal, cutoff: Signal, q: float = 0.8, kind: Literal["low", "band"] = "low") -> Signal:
    """A filter whose cutoff moves with every sample.

    It crossfades a bank of fixed filters, which needs no per-sample Python loop and cannot zip or blow up.
    """
    position = np.log2(np.clip(cutoff, 20, 16_000)) * _SWEEP_FILTERS_PER_OCTAVE
    swept = np.zeros_like(signal)
    for slot in range(int(position.min()), int(position.max()) + 2):
        filtered = resonate(signal, 2 ** (slot / _SWEEP_FILTERS_PER_OCTAVE), q, kind)
        swept += amplify(filtered, np.maximum(1 - np.abs(position - slot), 0))
    return swept


def bandpass_loop(loop: Signal, low: float, high: float) -> Signal:
    """A band-pass that treats the signal as a circle, so that its ends still meet."""
    frequency = np.maximum(fft.rfftfreq(len(loop), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4))
    return np.asarray(fft.irfft(amplify(fft.rfft(loop, axis=0), response), len(loop), axis=0))
