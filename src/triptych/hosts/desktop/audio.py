"""The speaker, on SDL's mixer."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pygame

from triptych.shell.host import CHANNELS, Silence, Speaker

_LAYERS = 2


class _SdlSpeaker:
    def __init__(self) -> None:
        pygame.mixer.set_num_channels(CHANNELS + _LAYERS)
        self._layers = [pygame.mixer.Channel(CHANNELS + n) for n in range(_LAYERS)]
        self._decoder = ThreadPoolExecutor(1)
        self._sounds: dict[Path, Future[pygame.mixer.Sound]] = {}

    def prepare(self, sounds: Sequence[Path]) -> None:
        for path in sounds:
            if path not in self._sounds:
                self._sounds[path] = self._decoder.submit(pygame.mixer.Sound, path)

    def _sound(self, path: Path) -> pygame.mixer.Sound:
        """One that is wanted before its turn to be decoded jumps the queue."""
        future = self._sounds.get(path)
        if future is None or future.cancel():
            future = self._sounds[path] = Future()
            future.set_result(pygame.mixer.Sound(path))
        return future.result()

    def play(self, channel: int, sound: Path, volume: float, pan: float) -> float:
        samples, voice = self._sound(sound), pygame.mixer.Channel(channel)
        voice.play(samples)
        voice.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
        return samples.get_length()

    def loop(self, music: Path | None, layers: Sequence[Path | None], start: float = 0) -> None:
        pygame.mixer.music.stop()
        for channel in self._layers:
            channel.stop()
        if music is None:
            return
        # All is loaded first, so that the piece and its layers begin in the same buffer.
        loops = [
            (channel, self._sound(path)) for channel, path in zip(self._layers, layers, strict=True) if path
        ]
        pygame.mixer.music.load(music)
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.play(-1, start)
        for channel, samples in loops:
            channel.play(samples, -1)
            channel.set_volume(0)

    def balance(self, music: float, layers: Sequence[float]) -> None:
        pygame.mixer.music.set_volume(music)
        for channel, volume in zip(self._layers, layers, strict=True):
            channel.set_volume(volume)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)
        pygame.mixer.quit()


@contextmanager
def open_speaker() -> Iterator[Speaker]:
    """With no sound device, play goes on in silence."""
    try:
        # The rate is held, since layers stay in step with their piece only at the rate they were made in.
        pygame.mixer.init(44_100, -16, 2, 512, allowedchanges=0)
    except pygame.error:
        speaker = None
    else:
        speaker = _SdlSpeaker()
    try:
        yield speaker or Silence()
    finally:
        if speaker:
            speaker.close()
