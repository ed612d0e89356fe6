"""The last step before encoding: set the loudness, and keep the peaks clear of full scale."""

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from .envelopes import fade
from .filters import bandpass_loop, highpass
from .loudness import at_loudness, loudest
from .signals import Signal, amplify, from_db, peak, samples

# Vorbis overshoots the peaks that it is given, by a decibel or two.
_LOOP_CEILING = from_db(-3.5)
_SOUND_CEILING = from_db(-2.5)
_SOUND_LUFS = -12.0
_INAUDIBLE = from_db(-54)


def master_loop(loop: Signal, lufs: float) -> Signal:
    return _limit_loop(at_loudness(bandpass_loop(loop, 28, 15_000), lufs))


def master_sound(sound: Signal) -> Signal:
    """Trim a one-shot and bring it to the common level. Its place in the mix is the manifest's gain."""
    sound = highpass(sound, 24)
    audible = np.flatnonzero(_level(sound) > peak(sound) * _INAUDIBLE)
    sound = sound[audible[0] : audible[-1] + 1]
    sound = fade(sound, 0.0005, 0.008)
    return sound * min(from_db(_SOUND_LUFS - loudest(sound)), _SOUND_CEILING / peak(sound))


def _limit_loop(loop: Signal) -> Signal:
    needed = _LOOP_CEILING / np.maximum(_level(loop), _LOOP_CEILING)
    # Holding each dip for as long as it is then smoothed keeps the gain under what every peak needs.
    window = 2 * samples(0.01) + 1
    gain = uniform_filter1d(minimum_filter1d(needed, window, mode="wrap"), window, mode="wrap")
    return amplify(loop, gain)


def _level(signal: Signal) -> Signal:
    return np.asarray(np.abs(signal).reshape(len(signal), -1).max(axis=1))
