"""Mixes a score's tracks into one stereo loop."""

from collections.abc import Iterable

import numpy as np

from .sequencer import Grid, Track
from .synth.effects import ping_pong_loop, reverb_loop, sidechain_loop
from .synth.loudness import at_loudness
from .synth.signals import Signal, amplify

_REFERENCE_LUFS = -22.0
_DELAY_STEPS = 3
_DUCK_STEPS = 2


def mix_down(grid: Grid, tracks: Iterable[Track], reverb_seconds: float, kick: Track | None = None) -> Signal:
    """Balance the tracks, duck them under `kick`, and add one shared delay and reverb."""
    triggers = [event.start for event in kick.events] if kick else []
    ducking = sidechain_loop(grid.length, triggers, grid.seconds(steps=_DUCK_STEPS))
    dry, to_delay, to_reverb = np.zeros((3, grid.length, 2))
    for track in tracks:
        strip = track.strip
        audio = at_loudness(amplify(track.render(), 1 - strip.duck * ducking), _REFERENCE_LUFS + strip.level)
        dry += audio
        to_delay += strip.delay * audio
        to_reverb += strip.reverb * audio
    echoes = ping_pong_loop(to_delay, _DELAY_STEPS * grid.step_samples)
    wet = echoes + reverb_loop(to_reverb + 0.3 * echoes, reverb_seconds)
    return np.asarray(dry + amplify(wet, 1 - 0.3 * ducking))
