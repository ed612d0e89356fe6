"""Pitched instruments. Each turns a frequency and the seconds that its key is held into a note."""

from collections.abc import Callable

import numpy as np

from .effects import saturate
from .envelopes import adsr, decay, settle, strike, vibrato
from .filters import highpass, lowpass, resonate, sweep
from .objects import TINE, struck
from .oscillators import fm, saw, sine, square
from .pitch import detune
from .signals import Signal, amplify, mix, pan, timeline

Voice = Callable[[float, float], Signal]

# Frequency, sharpness and level of the resonances of a sung "ah".
_FORMANTS = ((680, 4.0, 1.0), (1120, 5.0, 0.55), (2700, 7.0, 0.2))


def sub_bass(frequency: float, held: float) -> Signal:
    seconds = held + 0.25
    tone = sine(frequency, seconds) + 0.35 * sine(2 * frequency, seconds) + 0.1 * sine(3 * frequency, seconds)
    return tone * adsr(held, 0.02, 1.2, 0.55, 0.25)


def punch_bass(frequency: float, held: float) -> Signal:
    seconds = held + 0.03
    edge = sweep(saw(frequency, seconds), settle(2200, 380, seconds, 0.06), q=1.6)
    return saturate(edge + 0.45 * sine(frequency, seconds), 1.6) * adsr(held, 0.003, 0.12, 0.7, 0.03)


def growl_bass(frequency: float, held: float) -> Signal:
    seconds = held + 0.03
    pair = saw(detune(frequency, -16), seconds) + square(detune(frequency, 16), seconds, 0.2)
    growl = saturate(sweep(pair, settle(2600, 520, seconds, 0.09), q=2.2), 4)
    # The detuned pair beats, so a clean sine carries the fundamental in its place.
    tone = 0.8 * lowpass(highpass(growl, 140), 3200) + 0.8 * sine(frequency, seconds)
    return tone * adsr(held, 0.003, 0.2, 0.8, 0.03)


def pluck(frequency: float, held: float) -> Signal:
    seconds = held + 0.16
    tone = saw(detune(frequency, -5), seconds) + 0.6 * square(detune(frequency, 5), seconds)
    cutoff = settle(min(9 * frequency, 5200), 1.4 * frequency, seconds, 0.055)
    return sweep(tone, cutoff, q=1.5) * adsr(held, 0.002, 0.11, 0.15, 0.16)


def lead(frequency: float, held: float) -> Signal:
    seconds = held + 0.14
    pitch = vibrato(frequency, seconds, 16)
    core = saw(pitch, seconds) + 0.35 * square(pitch / 2, seconds)
    tone = pan(core) + 0.5 * _ensemble(frequency, seconds, 2, 11)
    shaped = lowpass(sweep(tone, settle(5200, 2500, seconds, 0.16), q=1.0), 6500)
    return amplify(shaped, adsr(held, 0.007, 0.25, 0.72, 0.14))


def toy_lead(frequency: float, held: float) -> Signal:
    """The hollow square wave of a toy keyboard, which scoops up to each note."""
    seconds = held + 0.12
    pitch = vibrato(frequency, seconds, 18) * settle(0.97, 1, seconds, 0.015)
    tone = pan(square(pitch, seconds)) + 0.35 * _ensemble(frequency, seconds, 2, 9)
    return amplify(lowpass(tone, 3400), adsr(held, 0.005, 0.3, 0.6, 0.12))


def soft_lead(frequency: float, held: float) -> Signal:
    seconds = held + 0.35
    tone = fm(vibrato(frequency, seconds, 12), seconds, 1, 0.6 + 0.5 * decay(seconds, 0.3))
    return tone * adsr(held, 0.05, 0.9, 0.65, 0.35)


def brass(frequency: float, held: float) -> Signal:
    seconds = held + 0.18
    tone = _ensemble(frequency, seconds, 4, 10) + pan(1.2 * saw(vibrato(frequency, seconds, 10), seconds))
    # Brass brightens as the breath builds, and then backs off.
    cutoff = 1.5 * frequency + 3400 * adsr(held, 0.05, 0.3, 0.5, 0.18)
    return amplify(lowpass(sweep(tone, cutoff, q=1.1), 6000), adsr(held, 0.014, 0.3, 0.8, 0.18))


def stab(frequency: float, held: float) -> Signal:
    seconds = held + 0.12
    tone = sweep(_ensemble(frequency, seconds, 5, 18), settle(5000, 1100, seconds, 0.1))
    return amplify(tone, adsr(held, 0.003, 0.14, 0.35, 0.12))


def bright_pad(frequency: float, held: float) -> Signal:
    seconds = held + 0.35
    tone = highpass(lowpass(_ensemble(frequency, seconds, 6, 17), 2400), 170)
    return amplify(tone, adsr(held, 0.09, 1.0, 0.85, 0.35))


def warm_pad(frequency: float, held: float) -> Signal:
    seconds = held + 1.0
    cutoff = 620 + 900 * np.sin(np.pi * timeline(seconds) / seconds) ** 2
    tone = lowpass(sweep(_ensemble(frequency, seconds, 6, 11), cutoff), 3500)
    return amplify(tone, adsr(held, 0.6, 1.0, 1.0, 1.0))


def choir(frequency: float, held: float) -> Signal:
    seconds = held + 0.5
    throats = _ensemble(frequency, seconds, 7, 15)
    vowel = mix(*(level * resonate(throats, centre, q) for centre, q, level in _FORMANTS))
    return amplify(lowpass(vowel + 0.2 * lowpass(throats, 500), 4500), adsr(held, 0.18, 1.0, 1.0, 0.5))


def electric_piano(frequency: float, held: float) -> Signal:
    seconds = held + 0.4
    body = fm(frequency, seconds, 1, 0.35 + 1.1 * decay(seconds, 0.35))
    tine = 0.07 * sine(7 * frequency, seconds) * decay(seconds, 0.05)
    return amplify(highpass(body + tine, 60), adsr(held, 0.004, 0.9, 0.05, 0.4))


def bell(frequency: float, held: float) -> Signal:
    """Glassy, with harmonic partials so that it stays in tune in chords. It rings on past `held`."""
    ring = min(0.12 + 0.45 * held, 0.8)
    seconds = 5 * ring
    partials = ((1, 1.0, 1.0), (2, 0.3, 0.6), (3, 0.12, 0.3), (4.02, 0.14, 0.16))
    return mix(
        *(
            level * sine(ratio * frequency, seconds) * strike(seconds, ring * life)
            for ratio, level, life in partials
            if ratio * frequency < 9000
        )
    )


def music_box(frequency: float, held: float) -> Signal:
    return struck(TINE, frequency, min(0.1 + 0.5 * held, 0.45))


def _ensemble(frequency: float, seconds: float, count: int, cents: float) -> Signal:
    """Detuned saws spread across the stereo field."""
    random = np.random.default_rng(round(frequency * 100))
    # Uneven tuning stops the saws from falling into step at regular moments.
    tunings = random.permutation(np.linspace(-cents, cents, count) + random.uniform(-1.5, 1.5, count))
    saws = (
        pan(saw(detune(frequency, tuning), seconds, random.random()), side)
        for tuning, side in zip(tunings, np.linspace(-0.85, 0.85, count), strict=True)
    )
    return mix(*saws) / count**0.5
