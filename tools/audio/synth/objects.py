"""Household things that are struck, broken, torn and wound. Each is mono, and peaks near 1."""

from collections.abc import Callable

import numpy as np

from .effects import saturate
from .envelopes import fade, glide, settle, strike
from .filters import bandpass, lowpass, resonate
from .modes import ring
from .oscillators import noise, saw, sine
from .signals import RATE, Signal, after, mix, normalise, samples

# Each mode of a thing as (multiple of its pitch, level, share of its life).
Modes = tuple[tuple[float, float, float], ...]

WOOD: Modes = ((1, 1, 1), (2.57, 0.45, 0.5), (4.1, 0.2, 0.3))
PLASTIC: Modes = ((1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.6, 0.6), (2.9, 0.4, 0.5), (4.3, 0.2, 0.3))
GLASS: Modes = ((1, 1, 1), (1.006, 0.5, 0.9), (2.32, 0.55, 0.6), (4.25, 0.3, 0.35), (6.63, 0.12, 0.2))
TINE: Modes = ((1, 1, 1), (2, 0.1, 0.5), (6.27, 0.22, 0.12))
BAR: Modes = ((1, 1, 1), (2.76, 0.3, 0.35), (5.4, 0.12, 0.15))
BELL: Modes = ((1, 1, 1), (1.004, 0.5, 1.1), (2.01, 0.4, 0.6), (2.74, 0.35, 0.4), (4.2, 0.15, 0.25))
PAN: Modes = (
    *((1, 1, 1), (1.012, 0.5, 0.9), (1.59, 0.8, 0.7), (2.14, 0.7, 0.7), (2.65, 0.7, 0.55)),
    *((3.5, 0.6, 0.45), (4.23, 0.5, 0.4), (5.41, 0.4, 0.3), (6.9, 0.3, 0.22), (8.7, 0.2, 0.15)),
)


def struck(modes: Modes, frequency: float, life: float) -> Signal:
    ratios, levels, spans = np.array(modes).T
    return normalise(fade(ring(frequency * ratios, levels, life * spans, 6 * life), 0.0006, life))


def scatter(
    piece: Callable[[float], Signal], low: float, high: float, count: int, seconds: float, seed: int
) -> Signal:
    """Pieces of random pitch that land ever more thinly and softly."""
    random = np.random.default_rng(seed)
    moments = (np.arange(count) + np.append(0, random.uniform(-0.4, 0.4, count - 1))) / count
    landings = (
        after(seconds * moment**1.5, (1 - 0.85 * moment) * piece(low * (high / low) ** random.random()))
        for moment in moments
    )
    return normalise(mix(*landings))


def shatter(seconds: float, count: int, seed: int, low: float = 1900, high: float = 6000) -> Signal:
    """Breaking glass: the crack, and then the splinters."""
    crack = normalise(bandpass(noise(0.15, seed), 0.6 * low, 1.4 * high)) * strike(0.15, 0.024, 0.0005)
    splinters = scatter(lambda pitch: struck(GLASS, pitch, 70 / pitch), low, high, count, seconds, seed)
    return normalise(lowpass(mix(crack, splinters), 2 * high))


def crackle(seconds: float, per_second: float, low: float, high: float, seed: int) -> Signal:
    """Fibres or sparks that snap one by one. Sparse, it fizzes; dense, it tears or rustles."""
    random = np.random.default_rng(seed)
    snaps = random.normal(size=samples(seconds)) * (random.random(samples(seconds)) < per_second / RATE)
    snaps[0] = 1
    band = saturate(lowpass(bandpass(snaps, low, high), 1.5 * high), 2.5)
    return normalise(band * strike(seconds, seconds / 2, 0.004))


def spring(frequency: float, life: float, wobble: float = 24) -> Signal:
    seconds = 5 * life
    pitch = settle(0.7 * frequency, frequency, seconds, life) * (1 + 0.13 * sine(wobble, seconds))
    coil = sine(pitch, seconds) + 0.4 * sine(2.4 * pitch, seconds) + 0.15 * sine(4.3 * pitch, seconds)
    return normalise(coil * strike(seconds, life))


def squeak(pitches: tuple[float, ...], seconds: float, mouth: float = 1700) -> Signal:
    """The reed in a soft toy, whose pitch passes through the given frequencies."""
    pitch = np.interp(np.linspace(0, len(pitches) - 1, samples(seconds)), range(len(pitches)), pitches)
    reed = saw(pitch * (1 + 0.025 * normalise(lowpass(noise(seconds, 70), 90))), seconds)
    voice = lowpass(resonate(reed, mouth, 2.5) + 0.4 * lowpass(reed, mouth / 2), 2.5 * mouth)
    return normalise(voice * strike(seconds, seconds, 0.008))


def bubble(frequency: float, life: float = 0.018) -> Signal:
    """A bubble or a drip, whose pitch rises as it nears the surface."""
    seconds = 5 * life
    return sine(glide(frequency, 2.1 * frequency, seconds), seconds) * strike(seconds, life, 0.001)


def ratchet(count: int, spacing: float, start: float, end: float, modes: Modes = PLASTIC) -> Signal:
    teeth = (
        after(tooth * spacing, (1, 0.7)[tooth % 2] * struck(modes, pitch, 0.007))
        for tooth, pitch in enumerate(np.geomspace(start, end, count))
    )
    return normalise(lowpass(mix(*teeth), 6000))


def motor(start: float, end: float, seconds: float, cutoff: float, turns: float) -> Signal:
    """A motor that changes speed under an uneven load, which comes round `turns` times a second."""
    pitch = glide(start, end, seconds)
    hum = saw(pitch, seconds) + 0.6 * saw(1.51 * pitch, seconds) + 0.8 * noise(seconds, 71)
    load = 1 + 0.6 * sine(turns * pitch / start, seconds)
    return fade(saturate(resonate(hum, cutoff, 1.5, "low") * load, 2), 0.02, seconds / 3)
