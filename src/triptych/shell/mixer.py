"""Which sounds play: priorities, limits on repeats, and music that follows the danger."""

from pathlib import Path
from typing import Literal, NamedTuple

from triptych.core.documents import convert
from triptych.core.files import read_shipped
from triptych.core.game import Record
from triptych.gfx.motion import approach, clamp
from triptych.shell.host import CHANNELS, Speaker
from triptych.shell.settings import Settings

_FADE_SECONDS = 0.35
_DUCKED = 0.35


class Sound(Record, frozen=True, kw_only=True):
    bus: Literal["effects", "ui"]
    priority: int
    gain: float
    gap: float
    voices: int


class Piece(Record, frozen=True, kw_only=True):
    layer: str | None = None
    ambience: str | None = None
    seconds: float = 0
    phrases: int = 1  # each as long as the layer; a piece that comes back takes up at one of them


class _Manifest(Record, frozen=True, kw_only=True):
    sounds: dict[str, Sound]
    music: dict[str, Piece]


class Bank:
    """The sounds of the shell, or of one game."""

    def __init__(self, folder: Path) -> None:
        manifest = convert(read_shipped(folder / "content" / "sounds.toml"), _Manifest)
        self.sounds, self.music = manifest.sounds, manifest.music
        layers = [name for piece in self.music.values() for name in (piece.ambience, piece.layer) if name]
        audio = folder / "assets" / "audio"
        self.paths = {name: audio / f"{name}.ogg" for name in (*layers, *self.sounds, *self.music)}
        self.in_memory = [path for name, path in self.paths.items() if name not in self.music]


class _Voice(NamedTuple):
    sound: Path
    priority: int
    began: float
    ends: float


class Mixer:
    def __init__(self, speaker: Speaker, settings: Settings) -> None:
        self.speaker = speaker
        self.danger = 0.0
        self.ducked = False
        self._settings = settings
        self._now = 0.0
        self._voices: dict[int, _Voice] = {}
        self._last_played: dict[Path, float] = {}
        self._wanted: tuple[Bank, str] | None = None
        self._playing: tuple[Bank, str] | None = None
        self._began = 0.0  # when the piece would have, if it had played from its head
        self._phrases: dict[tuple[Bank, str], int] = {}  # where each piece is to take up
        self._fade = 0.0
        self._layer = 0.0
        self._duck = 1.0

    def play(self, bank: Bank, name: str, pan: float = 0) -> None:
        sound, path = bank.sounds[name], bank.paths[name]
        volume = sound.gain * self._settings.share(sound.bus)
        if not volume or self._now - self._last_played.get(path, -99) < sound.gap:
            return
        if (channel := self._channel_for(sound, path)) is not None:
            seconds = self.speaker.play(channel, path, volume, pan)
            self._voices[channel] = _Voice(path, sound.priority, self._now, self._now + seconds)
            self._last_played[path] = self._now

    def _channel_for(self, sound: Sound, path: Path) -> int | None:
        voices = self._voices = {n: voice for n, voice in self._voices.items() if voice.ends > self._now}
        same = [n for n, voice in voices.items() if voice.sound == path]
        if len(same) >= sound.voices:
            return min(same, key=lambda n: voices[n].began)
        if len(voices) < CHANNELS:
            return next(n for n in range(CHANNELS) if n not in voices)
        weakest = min(voices, key=lambda n: (voices[n].priority, voices[n].began))
        return weakest if voices[weakest].priority <= sound.priority else None

    def music(self, bank: Bank, name: str | None) -> None:
        self._wanted = (bank, name) if name else None

    def update(self, dt: float) -> None:
        self._now += dt
        changing = self._wanted != self._playing
        self._fade = clamp(self._fade + (-dt if changing else dt) / _FADE_SECONDS)
        if changing and not self._fade:
            self._start_wanted()
        self._layer = approach(self._layer, self.danger, 2.5, dt)
        self._duck = approach(self._duck, _DUCKED if self.ducked else 1, 0.4, dt)
        level = self._fade * self._duck
        music = level * self._settings.share("music")
        self.speaker.balance(music, (music * self._layer, level * self._settings.share("effects") * 0.6))

    def _start_wanted(self) -> None:
        if self._playing and (left := self._playing[0].music[self._playing[1]]).seconds:
            heard = (self._now - self._began) / left.seconds
            self._phrases[self._playing] = round(heard * left.phrases) % left.phrases
        self._playing = self._wanted
        if self._wanted is None:
            self.speaker.loop(None, ())
            return
        bank, name = self._wanted
        piece = bank.music[name]
        start = piece.seconds * self._phrases.get(self._wanted, 0) / piece.phrases
        self._began = self._now - start
        layers = [bank.paths.get(each or "") for each in (piece.layer, piece.ambience)]
        self.speaker.loop(bank.paths[name], layers, start)
