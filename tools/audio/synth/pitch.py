"""Note names and frequencies, in equal temperament with A4 at 440 Hz."""

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def midi(name: str) -> int:
    """The MIDI number of a note written like "D4", "F#5" or "Bb2"."""
    return _SEMITONES[name[0]] + _ACCIDENTALS[name[1:-1]] + 12 * (int(name[-1]) + 1)


def hertz(note: str | int) -> float:
    number = midi(note) if isinstance(note, str) else note
    return 440 * 2 ** ((number - 69) / 12)


def detune(frequency: float, cents: float) -> float:
    return frequency * 2 ** (cents / 1200)
