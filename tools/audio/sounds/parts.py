"""The pieces that sound recipes are built from. Each is mono, and peaks near 1."""

from collections.abc import Callable

import numpy as np

from ..synth.effects import saturate
from ..synth.envelopes import glide, settle, strike, swell
from ..synth.filters import bandpass, lowpass, sweep
from ..synth.oscillators import fm, noise, saw, sine, square
from ..synth.pitch import hertz
from ..synth.signals import Signal, after, mix, normalise, samples
from ..synth.voices import bell

Recipe = Callable[[], Signal]


def blip(note: str, ring: float, brightness: float = 0.6) -> Signal:
    seconds = 6 * ring
    envelope = strike(seconds, ring)
    return fm(hertz(note), seconds, 2, brightness * envelope) * envelope


def chime(note: str, held: float = 0.1) -> Signal:
    return normalise(bell(hertz(note), held))


def buzz(frequency: float, seconds: float, cutoff: float) -> Signal:
    tone = lowpass(square(frequency, seconds) + 0.5 * saw(frequency * 1.01, seconds), cutoff, order=4)
    return normalise(tone * strike(seconds, seconds, 0.004))


def run(notes: str, spacing: float, play: Callable[[str], Signal]) -> Signal:
    """Notes one after another, `spacing` seconds apart."""
    return mix(*(after(index * spacing, play(note)) for index, note in enumerate(notes.split())))


def click(low: float, high: float, ring: float, seed: int) -> Signal:
    seconds = 6 * ring
    band = lowpass(bandpass(noise(seconds, seed), low, high), 1.5 * high)
    return normalise(band * strike(seconds, ring, 0.0005))


def thump(start: float, end: float, ring: float, drive: float = 2.0) -> Signal:
    seconds = 5 * ring
    return saturate(sine(settle(start, end, seconds, ring / 2.5), seconds) * strike(seconds, ring), drive)


def zap(start: float, end: float, seconds: float) -> Signal:
    pitch = glide(start, end, seconds)
    tone = sweep(saw(pitch, seconds), np.minimum(2.5 * pitch, 5000), q=1.5)
    return normalise(tone * strike(seconds, seconds / 2.5))


def whoosh(start: float, end: float, seconds: float, seed: int) -> Signal:
    air = sweep(noise(seconds, seed), glide(start, end, seconds), 1.8, "band")
    return normalise(lowpass(air, 6000) * strike(seconds, seconds, seconds / 4))


def metal(frequency: float, ring: float) -> Signal:
    """A struck bar, whose overtones are not multiples of its pitch."""
    seconds = 6 * ring
    modes = ((1.0, 1.0), (1.007, 0.5), (1.51, 0.5), (2.76, 0.55), (4.08, 0.3), (5.4, 0.2))
    return normalise(
        mix(
            *(
                level * sine(ratio * frequency, seconds) * strike(seconds, ring / ratio**0.7, 0.0007)
                for ratio, level in modes
            )
        )
    )


def blast(ring: float, brightness: float, seed: int) -> Signal:
    """An explosion's roar: noise that darkens as it dies."""
    seconds = 5.5 * ring
    roar = normalise(sweep(noise(seconds, seed), settle(brightness, 170, seconds, 0.7 * ring)))
    flutter = 1 + 0.6 * normalise(lowpass(noise(seconds, seed + 1), 35))
    # Dark noise is weaker than bright noise, so the envelope is slower than the ring that is heard.
    return lowpass(saturate(roar * flutter * strike(seconds, 1.6 * ring), 3), 1.5 * brightness)


def debris(seconds: float, count: int, low: float, high: float, seed: int) -> Signal:
    """Fragments that ping at random pitches, thinning out and fading."""
    random = np.random.default_rng(seed)
    shards = (
        after(seconds * moment**1.6, (1 - 0.85 * moment) * metal(random.uniform(low, high), 0.009))
        for moment in np.sort(random.random(count))
    )
    return lowpass(normalise(mix(*shards)), 6000)


def charge(start: str, end: str, seconds: float) -> Signal:
    """Energy building up: a fifth that climbs and flutters ever faster."""
    pitch = glide(hertz(start), hertz(end), seconds)
    tone = sweep(saw(pitch, seconds) + 0.6 * saw(1.5 * pitch, seconds), 3 * pitch, q=2)
    flutter = 1 + 0.4 * sine(glide(14, 45, seconds), seconds)
    floor = np.linspace(0.3, 0, samples(seconds))
    return normalise(tone * flutter * (floor + swell(seconds, 1.2)))
