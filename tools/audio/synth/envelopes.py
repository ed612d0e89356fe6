"""Curves that shape loudness, pitch and filters over a note."""

import numpy as np

from .signals import Signal, amplify, samples, timeline


def decay(seconds: float, time_constant: float) -> Signal:
    return np.exp(-timeline(seconds) / time_constant)


def strike(seconds: float, time_constant: float, attack: float = 0.002) -> Signal:
    """A percussive envelope that starts and ends at zero, so that it cannot click."""
    return fade(decay(seconds, time_constant), attack, seconds / 4)


def swell(seconds: float, curve: float = 2.0) -> Signal:
    return fade(np.linspace(0, 1, samples(seconds)) ** curve, 0, 0.015)


def adsr(held: float, attack: float, fall: float, sustain: float, release: float) -> Signal:
    """The envelope of a key held down and let go. It lasts `held + release` seconds."""
    time = timeline(held + release)
    rising = np.sin(np.pi / 2 * np.minimum(time / attack, 1))
    falling = sustain + (1 - sustain) * np.exp(-np.maximum(time - attack, 0) / fall)
    releasing = np.clip(1 - (time - held) / release, 0, 1) ** 2.5
    envelope: Signal = rising * falling * releasing
    return envelope


def glide(start: float, end: float, seconds: float) -> Signal:
    """A frequency that moves by an equal musical interval in each instant."""
    return np.geomspace(start, end, samples(seconds), dtype=np.float64)


def settle(start: float, end: float, seconds: float, time_constant: float) -> Signal:
    """A frequency that moves fast at first and then comes to rest, as a drum skin's does."""
    return end + (start - end) * decay(seconds, time_constant)


def vibrato(frequency: float, seconds: float, cents: float) -> Signal:
    """A pitch whose wobble grows in late, so that short notes stay steady."""
    time = timeline(seconds)
    depth = cents / 1200 * np.clip((time - 0.18) / 0.3, 0, 1)
    return frequency * np.exp2(depth * np.sin(2 * np.pi * 5.4 * time))


def fade(signal: Signal, fade_in: float, fade_out: float) -> Signal:
    index = np.arange(len(signal))
    gain = np.minimum((index + 1) / max(samples(fade_in), 1), index[::-1] / max(samples(fade_out), 1))
    return amplify(signal, np.minimum(gain, 1))
