"""A speaker that mixes into arrays, as fast or as slowly as the frames are drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float32]  # a row for each ear; a sound's may have one row for both

_GAIN = 1.5  # the default volumes leave room for a player to turn them up
_KNEE, _CEILING = 0.55, 0.8  # AAC overshoots, so the ceiling is well under full scale


def _decode(path: Path) -> Samples:
    with av.open(path) as file:
        stream = file.streams.audio[0]
        resampler = av.AudioResampler("fltp", stream.layout, RATE)
        frames = [each for frame in (*file.decode(stream), None) for each in resampler.resample(frame)]
    return np.concatenate([frame.to_ndarray() for frame in frames], axis=1, dtype=np.float32)


def limited(samples: Samples) -> Samples:
    """What is over the knee bends toward the ceiling, and never reaches it."""
    level, room = np.abs(samples), _CEILING - _KNEE
    bent = np.sign(samples) * (_KNEE + room * np.tanh((level - _KNEE) / room))
    return np.where(level > _KNEE, bent, samples).astype(np.float32)


@dataclass
class _Loop:
    samples: Samples
    played: int = 0
    volume: float = 0
    goal: float = 0


class Soundtrack:
    def __init__(self) -> None:
        self._decoded: dict[Path, Samples] = {}
        self._voices: dict[int, Samples] = {}  # what each channel has yet to play
        self._loops: list[_Loop | None] = []

    def _sound(self, path: Path) -> Samples:
        if path not in self._decoded:
            self._decoded[path] = _decode(path)
        return self._decoded[path]

    def prepare(self, sounds: Sequence[Path]) -> None:
        """No frame is waiting, so each sound is decoded when it is first played."""

    def play(self, channel: int, sound: Path, volume: float, pan: float) -> float:
        ears = np.array([[min(1, 1 - pan)], [min(1, 1 + pan)]], np.float32).clip(0)
        voice = self._voices[channel] = self._sound(sound) * ears * np.float32(volume)
        return int(voice.shape[1]) / RATE

    def loop(self, music: Path | None, layers: Sequence[Path | None], start: float = 0) -> None:
        self._loops = [_Loop(_decode(path)) if path else None for path in (music, *layers)]
        if piece := self._loops[0]:
            piece.played = round(start * RATE)

    def balance(self, music: float, layers: Sequence[float]) -> None:
        for loop, volume in zip(self._loops, (music, *layers), strict=False):
            if loop:
                loop.goal = volume

    def take(self, count: int) -> Samples:
        """The next `count` samples."""
        mixed = np.zeros((2, count), np.float32)
        for voice in self._voices.values():
            mixed[:, : voice.shape[1]] += voice[:, :count]
        self._voices = {n: voice[:, count:] for n, voice in self._voices.items() if voice.shape[1] > count}
        for loop in filter(None, self._loops):
            places = (loop.played + np.arange(count)) % loop.samples.shape[1]
            mixed += loop.samples[:, places] * np.linspace(loop.volume, loop.goal, count)
            loop.played, loop.volume = loop.played + count, loop.goal
        return limited(mixed * np.float32(_GAIN))
