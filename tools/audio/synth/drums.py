"""Percussion, and the noise sweeps that join sections."""

import numpy as np

from .effects import saturate
from .envelopes import glide, settle, strike, swell
from .filters import bandpass, highpass, lowpass, sweep
from .oscillators import noise, sine, square
from .signals import Signal, after, amplify, mix, normalise


def kick(frequency: float = 55, ring: float = 0.075, drive: float = 1.8) -> Signal:
    seconds = 4 * ring
    body = sine(settle(4.2 * frequency, frequency, seconds, 0.02), seconds) * strike(seconds, ring, 0.001)
    beater = bandpass(noise(0.02, 10), 1200, 5000) * strike(0.02, 0.004, 0.0005)
    return mix(saturate(body, drive), 0.45 * beater)


def snare(ring: float = 0.06) -> Signal:
    shell = sine(settle(330, 196, 0.2, 0.012), 0.2) * strike(0.2, 0.04, 0.001)
    wires = bandpass(noise(6 * ring, 11), 900, 7000) * strike(6 * ring, ring, 0.001)
    return lowpass(saturate(mix(0.8 * shell, 1.4 * wires), 1.8), 9000)


def clap() -> Signal:
    def hands(seed: int) -> Signal:
        slaps = (after(0.009 * slap, noise(0.03, seed + slap) * strike(0.03, 0.005)) for slap in range(3))
        room = after(0.024, noise(0.25, seed + 3) * strike(0.25, 0.045))
        return bandpass(mix(*slaps, room), 850, 3600)

    return normalise(hands(20)[:, None] + 0.6 * np.column_stack([hands(24), hands(28)]))


def hat(ring: float = 0.016) -> Signal:
    seconds = 6 * ring
    return normalise(
        bandpass(highpass(_cymbal(seconds, 12), 5500), 5500, 10_500) * strike(seconds, ring, 0.001)
    )


def shaker() -> Signal:
    return normalise(bandpass(noise(0.11, 13), 4000, 8000) * strike(0.11, 0.022, 0.012))


def rim() -> Signal:
    return normalise((sine(440, 0.06) + 0.6 * sine(1175, 0.06)) * strike(0.06, 0.009, 0.0005))


def tom(frequency: float, ring: float = 0.09) -> Signal:
    seconds = 5 * ring
    skin = sine(settle(1.7 * frequency, frequency, seconds, 0.025), seconds) * strike(seconds, ring)
    stick = bandpass(noise(0.1, 14), 300, 2400) * strike(0.1, 0.016)
    return saturate(mix(skin, 0.9 * stick), 1.7)


def crash() -> Signal:
    metal = np.column_stack([_cymbal(2.6, 15), _cymbal(2.6, 16)])
    darkening = sweep(highpass(metal, 2800), glide(10_000, 4500, 2.6))
    return normalise(amplify(darkening, strike(2.6, 0.55)))


def riser(seconds: float) -> Signal:
    air = np.column_stack([noise(seconds, 17), noise(seconds, 18)])
    return normalise(amplify(lowpass(sweep(air, glide(300, 5000, seconds), 2, "band"), 8000), swell(seconds)))


def _cymbal(seconds: float, seed: int) -> Signal:
    # Square waves at unrelated pitches crowd the top of the spectrum as a metal plate does.
    plate = mix(*(square(frequency, seconds) for frequency in (317, 433, 571, 659, 827, 1013)))
    return 0.5 * plate + noise(seconds, seed)
