"""The subway's maintenance room: a far transformer, air in the tunnel, and dripping pipes."""

import numpy as np

from ...synth.effects import reverb_loop
from ...synth.filters import bandpass_loop
from ...synth.objects import bubble
from ...synth.oscillators import noise, sine
from ...synth.pitch import hertz
from ...synth.signals import Signal, add_wrapped, mix, normalise, pan, samples

_SECONDS = 16
# Mains hum is a hair above G, which lies under the piano's C major.
_HUM = (("G1", 0.5), ("G2", 1.0), ("D3", 0.25), ("G3", 0.2), ("D4", 0.05))
# Each leak as its pitch, side, level, and the seconds at which it drips.
_LEAKS = (
    (880, -0.6, 1.0, (0.9, 4.3, 7.3, 11.0, 13.9)),
    (1350, 0.7, 0.5, (2.6, 2.83, 9.1, 12.4, 12.58)),
    (560, 0.2, 0.4, (5.9, 15.0)),
)


def render() -> Signal:
    random = np.random.default_rng(350)
    drips = np.zeros((samples(_SECONDS), 2))
    for pitch, side, level, moments in _LEAKS:
        for moment in moments:
            drip = bubble(pitch * random.uniform(0.9, 1.1), random.uniform(0.01, 0.016))
            add_wrapped(drips, samples(moment), pan(drip * level * random.uniform(0.7, 1), side))
    room = np.column_stack([_room_tone(side) for side in (0, 1)])
    return room + 1.1 * (drips + 0.9 * reverb_loop(drips, 2.6))


def _room_tone(side: int) -> Signal:
    # Whole numbers of cycles leave no seam.
    hum = mix(*(level * sine(round(hertz(note) * _SECONDS) / _SECONDS, _SECONDS) for note, level in _HUM))
    breath = np.roll(sine(1 / _SECONDS, _SECONDS), side * samples(2))
    rumble = normalise(bandpass_loop(noise(_SECONDS, 351 + side), 35, 150))
    draught = normalise(bandpass_loop(noise(_SECONDS, 353 + side), 250, 700))
    return 0.09 * hum + rumble * (0.36 + 0.14 * breath) + draught * (0.07 - 0.035 * breath)
