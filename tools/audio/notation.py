"""How scores are written down. Time is counted in steps, which are sixteenth notes."""

from collections.abc import Mapping
from dataclasses import dataclass

from .synth.pitch import midi

_VELOCITIES = {"X": 1.0, "x": 0.7, "o": 0.4, ".": 0.0}


@dataclass(frozen=True)
class Chord:
    """A bass note, and the voicing above it from low to high, as MIDI numbers."""

    bass: int
    voicing: tuple[int, ...]

    def tone(self, symbol: str) -> int:
        """One note of a figure: R root, F fifth, O octave, or a digit that counts up the voicing."""
        if symbol.isdigit():
            return self.voicing[int(symbol)]
        return self.bass + {"R": 0, "F": 7, "O": 12}[symbol]


def chord(text: str) -> Chord:
    """Read a chord written bass first, like "D2 A3 D4 F4"."""
    bass, *voicing = map(midi, text.split())
    return Chord(bass, tuple(voicing))


def progression(chords: Mapping[str, str], names: str) -> list[Chord]:
    """One chord to a bar, looked up by name."""
    return [chord(chords[name]) for name in names.split()]


def read_melody(text: str, steps_per_bar: int) -> list[tuple[int, int, int]]:
    """Read bars like "A4:3 D5:5 r:8 | ..." (r rests) as (step, MIDI number, length in steps)."""
    notes = []
    step = 0
    for number, bar in enumerate(text.split("|"), start=1):
        for token in bar.split():
            name, length = token.split(":")
            if name != "r":
                notes.append((step, midi(name), int(length)))
            step += int(length)
        if step != number * steps_per_bar:
            raise ValueError(f"bar {number} does not hold {steps_per_bar} steps: {bar.strip()}")
    return notes


def read_figure(text: str) -> list[tuple[int, str, int]]:
    """Read a character per step ("-" holds, "." rests) as (step, symbol, length in steps)."""
    return [
        (step, symbol, len(text[step:]) - len(text[step + 1 :].lstrip("-")))
        for step, symbol in enumerate(text)
        if symbol not in "-."
    ]


def read_rhythm(text: str) -> list[float]:
    """Read a character per step (X hard, x medium, o soft, "." none) as velocities. Spaces are ignored."""
    return [_VELOCITIES[symbol] for symbol in text.replace(" ", "")]
