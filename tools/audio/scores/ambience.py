"""The ship's hum: engines tuned to D and A, under slowly breathing air."""

import numpy as np

from ..synth.filters import bandpass_loop
from ..synth.oscillators import noise
from ..synth.pitch import hertz
from ..synth.signals import Signal, mix, normalise, timeline

_SECONDS = 14
_ENGINE_PARTIALS = (("D2", 1.0), ("D3", 0.45), ("A3", 0.18), ("D4", 0.08), ("A4", 0.025))


def render() -> Signal:
    return np.column_stack([_channel(side) for side in (0, 1)])


def _channel(side: int) -> Signal:
    hum = mix(
        *(
            level * _wave(round(hertz(note) * _SECONDS)) * (1 + 0.3 * _wave(index + 2, side * index / 4))
            for index, (note, level) in enumerate(_ENGINE_PARTIALS)
        )
    )
    rumble = normalise(bandpass_loop(noise(_SECONDS, 40 + side), 45, 220))
    air = normalise(bandpass_loop(noise(_SECONDS, 42 + side), 400, 1300))
    return 0.3 * hum + 0.7 * rumble + air * (0.14 + 0.08 * _wave(2, side / 3))


def _wave(cycles: int, phase: float = 0.0) -> Signal:
    """A sine that fits the loop a whole number of times, so that it has no seam."""
    return np.sin(2 * np.pi * (cycles * timeline(_SECONDS) / _SECONDS + phase))
