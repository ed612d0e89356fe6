"""Saturation, reverb, delay and sidechain. The `_loop` effects carry their tails round the loop point."""

from collections.abc import Iterable

import numpy as np
from scipy.signal import oaconvolve

from .envelopes import decay, fade
from .filters import bandpass, bandpass_loop
from .oscillators import noise
from .signals import Signal, add_wrapped, after, mix, normalise, pan, samples

# Low edge, high edge and share of the reverb time: air absorbs the highs first, and lows would be mud.
_REVERB_BANDS = ((180, 1200, 1.0), (1200, 3500, 0.7), (3500, 8000, 0.35))
_PRE_DELAY = 0.018
_ECHOES = 6


def saturate(signal: Signal, drive: float) -> Signal:
    """Soft clipping. Its overtones let a low sound be heard on a small speaker."""
    return normalise(np.tanh(drive * normalise(signal)))


def reverb(mono: Signal, seconds: float, amount: float) -> Signal:
    """The sound together with its reverberation, which takes `seconds` to fall by 60 dB."""
    return mix(mono, amount * oaconvolve(mono, _room(seconds, seed=1)))


def reverb_loop(loop: Signal, seconds: float) -> Signal:
    """The reverberation alone of a stereo loop."""
    wet = np.zeros_like(loop)
    for side in (0, 1):
        source = 0.7 * loop[:, side] + 0.3 * loop[:, 1 - side]
        add_wrapped(wet[:, side], 0, oaconvolve(source, _room(seconds, seed=1 + side)))
    return wet


def ping_pong_loop(loop: Signal, spacing: int, feedback: float = 0.45) -> Signal:
    """The echoes alone of a stereo loop, `spacing` samples apart and on alternate sides."""
    # Duller than the notes, so that they stay behind them.
    source = bandpass_loop(loop.mean(axis=1), 300, 3200)
    wet = np.zeros_like(loop)
    for echo in range(_ECHOES):
        side = 0.8 if echo % 2 else -0.8
        add_wrapped(wet, (echo + 1) * spacing, pan(source * feedback**echo, side))
    return wet


def sidechain_loop(length: int, triggers: Iterable[int], recovery: float) -> Signal:
    """How far to duck at each sample: 1 at a trigger, and back to 0 after `recovery` seconds."""
    lead = samples(0.006)
    dip = np.concatenate([np.linspace(0, 1, lead), np.cos(np.linspace(0, np.pi / 2, samples(recovery))) ** 2])
    depth = np.zeros(length)
    for trigger in triggers:
        add_wrapped(depth, trigger - lead, dip)
    return np.minimum(depth, 1)


def _room(seconds: float, seed: int) -> Signal:
    source = noise(seconds, seed)
    bands = (
        bandpass(source, low, high) * decay(seconds, share * seconds / np.log(1000))
        for low, high, share in _REVERB_BANDS
    )
    response = after(_PRE_DELAY, fade(mix(*bands), 0.012, 0.05))
    # Unit gain in the midrange, so that a send level means the same in a room of any size.
    midrange = np.abs(np.fft.rfft(response, samples(8)))[300 * 8 : 1500 * 8]
    return response / float(np.sqrt(np.mean(midrange**2)))
