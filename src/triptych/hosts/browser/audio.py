"""The speaker, on page/audio.js. A sound goes by its path within the package."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import triptych

_PACKAGE = Path(triptych.__file__).parent


@cache
def _name(sound: Path | None) -> str | None:
    return sound.relative_to(_PACKAGE).as_posix() if sound else None


class WebSpeaker:
    def __init__(self, audio: Any) -> None:
        self._audio = audio
        self._volumes: list[float] = []

    def prepare(self, sounds: Sequence[Path]) -> None:
        self._audio.prepare(json.dumps([_name(sound) for sound in sounds]))

    def play(self, channel: int, sound: Path, volume: float, pan: float) -> float:
        return float(self._audio.play(channel, _name(sound), float(volume), float(pan)))

    def loop(self, music: Path | None, layers: Sequence[Path | None], start: float = 0) -> None:
        self._audio.loop(json.dumps([_name(part) for part in (music, *layers)]), float(start))

    def balance(self, music: float, layers: Sequence[float]) -> None:
        volumes = [round(float(volume), 3) for volume in (music, *layers)]
        if volumes != self._volumes:
            self._volumes = volumes
            self._audio.balance(*volumes)
