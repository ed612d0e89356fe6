"""Launcher: a slow waltz in F major for electric piano, in seven sections of eight bars."""

from ..mixdown import mix_down
from ..notation import progression
from ..sequencer import Drum, Grid, Instrument, Strip
from ..synth import drums, voices
from ..synth.signals import Signal

GRID = Grid(bpm=84, bars=56, steps_per_bar=12)

_CHORDS = {
    "F": "F2 F3 A3 C4 F4",
    "Fadd9": "F2 F3 A3 C4 G4",
    "C/E": "E2 G3 C4 E4 G4",
    "Dm7": "D2 F3 A3 C4 F4",
    "Bbmaj7": "Bb1 F3 A3 D4 F4",
    "Bb": "Bb1 F3 Bb3 D4 F4",
    "Bbm6": "Bb1 F3 Bb3 Db4 G4",
    "F/A": "A1 F3 A3 C4 F4",
    "Gm7": "G2 F3 Bb3 D4 F4",
    "Am7": "A2 G3 A3 C4 E4",
    "Csus": "C2 F3 G3 C4 F4",
    "C": "C2 E3 G3 C4 E4",
}

_PRELUDE_CHORDS = progression(_CHORDS, "Fadd9 Bbmaj7 Fadd9 Bbmaj7 Dm7 Am7 Bbmaj7 Csus")
_PRELUDE = "C5:4 F5:4 G5:4 | A5:12 | r:12 | r:4 F5:4 D5:4 | A5:12 | G5:8 E5:4 | D5:12 | r:12"

# Three notes, one for each game, open every phrase, over a bass that walks down.
_OPENING_CHORDS = progression(_CHORDS, "F C/E Dm7 Bbmaj7 F/A Gm7 Bb C")
_OPENING = """
    C5:4 F5:4 A5:4 | G5:10 E5:2 | F5:4 D5:4 A4:4 | D5:10 r:2 |
    A4:4 C5:4 F5:4 | F5:6 D5:2 Bb4:4 | D5:6 C5:2 Bb4:2 A4:2 | G4:8 r:4
"""
_CLOSING_CHORDS = progression(_CHORDS, "F C/E Dm7 Bb F/A Bbm6 Csus F")
_CLOSING = """
    C5:4 F5:4 A5:4 | G5:8 C6:4 | A5:4 F5:4 D5:4 | Bb5:6 A5:2 G5:4 |
    A5:4 F5:4 C5:4 | Db5:6 F5:2 G5:4 | G5:6 F5:2 G5:4 | F5:10 r:2
"""
_COUNTERLINE = """
    A4:12 | G4:8 C5:4 | A4:8 F4:4 | F4:12 | F4:8 A4:4 | Bb4:8 G4:4 | F4:12 | E4:8 G4:4 |
    A4:12 | C5:8 G4:4 | F4:8 A4:4 | D5:8 Bb4:4 | C5:8 A4:4 | Bb4:12 | C5:12 | A4:10 r:2
"""
_MIDDLE_CHORDS = progression(_CHORDS, "Dm7 Am7 Bbmaj7 F Gm7 Am7 Bbmaj7 Csus Dm7 Am7 Bbmaj7 F/A Gm7 Bb Csus C")
_MIDDLE = """
    r:2 A4:2 D5:2 E5:2 F5:4 | E5:6 C5:6 | r:2 F4:2 A4:2 C5:2 D5:4 | C5:6 A4:6 |
    r:2 G4:2 Bb4:2 C5:2 D5:4 | E5:8 C5:4 | F5:8 D5:4 | G5:10 r:2 |
    r:2 A4:2 D5:2 F5:2 A5:4 | G5:6 E5:6 | r:2 A4:2 D5:2 E5:2 F5:4 | F5:6 C5:6 |
    Bb4:4 D5:4 G5:4 | F5:8 D5:4 | C5:12 | E5:4 D5:4 Bb4:4
"""


def render() -> Signal:
    piano = Instrument(GRID, voices.electric_piano, Strip(0, pan=0.1, reverb=0.4, delay=0.08), legato=1.0)
    # Notes held for twice their length stand in for the sustain pedal.
    left_hand = Instrument(GRID, voices.electric_piano, Strip(-4, pan=-0.25, reverb=0.35), legato=2.0)
    flute = Instrument(GRID, voices.soft_lead, Strip(-2, pan=0.2, reverb=0.5))
    bell = Instrument(GRID, voices.bell, Strip(-5, pan=0.3, reverb=0.7, delay=0.2))
    pad = Instrument(GRID, voices.warm_pad, Strip(-7, reverb=0.5), legato=0.9)
    bass = Instrument(GRID, voices.sub_bass, Strip(-6))
    shaker = Drum(GRID, drums.shaker(), Strip(-23, pan=-0.4, reverb=0.3))

    tune_chords = _OPENING_CHORDS + _CLOSING_CHORDS
    chords = _PRELUDE_CHORDS + tune_chords + _MIDDLE_CHORDS + tune_chords
    pad.chords(0, chords)
    bass.figure(0, chords, "R-----------")

    bell.melody(0, _PRELUDE)
    left_hand.figure(0, _PRELUDE_CHORDS, "0-2-3-1-2-3-", velocity=0.85)

    piano.melody(8, f"{_OPENING} | {_CLOSING}", velocity=0.9)
    left_hand.figure(8, tune_chords, "0-1-2-3-2-1-")

    flute.melody(24, _MIDDLE)
    left_hand.chords(24, _MIDDLE_CHORDS, "....x-..x...", velocity=0.45)
    shaker.beat(32, 22, ".... x.o. x.o.")

    piano.melody(40, f"{_OPENING} | {_CLOSING}")
    flute.melody(40, _COUNTERLINE, velocity=0.5)
    bell.melody(48, _CLOSING, octave=1, velocity=0.3)
    left_hand.figure(40, tune_chords, "0-2-1-3-2-3-")

    return mix_down(GRID, [piano, left_hand, flute, bell, pad, bass, shaker], reverb_seconds=3.0)
