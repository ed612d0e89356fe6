"""Places notes and drum hits on tracks. Bars count from 0, and a track's end wraps round to its start."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from .notation import Chord, read_figure, read_melody, read_rhythm
from .synth.pitch import hertz
from .synth.signals import RATE, Signal, add_wrapped, pan
from .synth.voices import Voice


@dataclass(frozen=True)
class Grid:
    bpm: int
    bars: int
    steps_per_bar: int = 16

    def __post_init__(self) -> None:
        # Otherwise a layer would drift against its piece, a little more on every repeat.
        if RATE * 15 % self.bpm:
            raise ValueError(f"a step at {self.bpm} BPM is not a whole number of samples")

    @property
    def step_samples(self) -> int:
        return RATE * 15 // self.bpm

    @property
    def length(self) -> int:
        return self.sample_at(self.bars)

    def sample_at(self, bar: int, step: int = 0) -> int:
        return (bar * self.steps_per_bar + step) * self.step_samples

    def seconds(self, bars: int = 0, steps: int = 0) -> float:
        return self.sample_at(bars, steps) / RATE


@dataclass(frozen=True)
class Strip:
    """A track's settings on the mixing desk."""

    # Decibels against the other tracks, as measured while it plays, so voices need no calibration.
    level: float
    pan: float = 0.0
    reverb: float = 0.0
    delay: float = 0.0
    # The share of its level that the track gives up at each kick.
    duck: float = 0.0


@dataclass(frozen=True)
class Event:
    start: int
    sound: Signal
    velocity: float


class Track:
    def __init__(self, grid: Grid, strip: Strip) -> None:
        self.grid = grid
        self.strip = strip
        self.events: list[Event] = []

    def render(self) -> Signal:
        audio = np.zeros((self.grid.length, 2))
        for event in self.events:
            add_wrapped(audio, event.start, pan(event.sound * event.velocity, self.strip.pan))
        return audio

    def _place(self, bar: int, step: int, sound: Signal, velocity: float) -> None:
        self.events.append(Event(self.grid.sample_at(bar, step), sound, velocity))


class Drum(Track):
    def __init__(self, grid: Grid, sound: Signal, strip: Strip) -> None:
        super().__init__(grid, strip)
        self._sound = sound

    def beat(self, bar: int, bars: int, rhythm: str, velocity: float = 1.0) -> None:
        """Repeat a rhythm (see `read_rhythm`) for some bars."""
        accents = read_rhythm(rhythm)
        for step in range(bars * self.grid.steps_per_bar):
            if accent := accents[step % len(accents)]:
                self._place(bar, step, self._sound, accent * velocity)

    def hit(self, *bars: int) -> None:
        for bar in bars:
            self._place(bar, 0, self._sound, 1.0)

    def roll(self, bar: int, bars: int) -> None:
        """A crescendo in eighth notes that doubles its speed halfway."""
        steps = bars * self.grid.steps_per_bar
        for step in (*range(0, steps // 2, 2), *range(steps // 2, steps)):
            self._place(bar, step, self._sound, 0.15 + 0.6 * step / steps)


class Instrument(Track):
    def __init__(self, grid: Grid, voice: Voice, strip: Strip, legato: float = 0.9) -> None:
        super().__init__(grid, strip)
        self._voice = lru_cache(maxsize=None)(voice)
        self._legato = legato

    def melody(self, bar: int, text: str, octave: int = 0, velocity: float = 1.0) -> None:
        """Play written notes (see `read_melody`)."""
        for step, note, steps in read_melody(text, self.grid.steps_per_bar):
            self._note(bar, step, note + 12 * octave, steps, velocity)

    def chords(self, bar: int, chords: Sequence[Chord], figure: str = "", velocity: float = 1.0) -> None:
        """Hold each voicing for its bar, or strike it in the rhythm of a figure like "x--x--x-"."""
        strikes = read_figure(figure) or [(0, "x", self.grid.steps_per_bar)]
        for offset, chord in enumerate(chords):
            for step, _, steps in strikes:
                for note in chord.voicing:
                    self._note(bar + offset, step, note, steps, velocity)

    def figure(
        self, bar: int, chords: Sequence[Chord], figure: str, octave: int = 0, velocity: float = 1.0
    ) -> None:
        """Play a one-bar bass line or arpeggio (see `read_figure` and `Chord.tone`) on each chord."""
        for offset, chord in enumerate(chords):
            for step, symbol, steps in read_figure(figure):
                # Leaning on the beat keeps a run of equal notes from sounding mechanical.
                accent = (1.0, 0.75, 0.9, 0.75)[step % 4]
                self._note(bar + offset, step, chord.tone(symbol) + 12 * octave, steps, velocity * accent)

    def _note(self, bar: int, step: int, note: int, steps: int, velocity: float) -> None:
        held = self.grid.seconds(steps=steps) * self._legato
        self._place(bar, step, self._voice(hertz(note), held), velocity)
