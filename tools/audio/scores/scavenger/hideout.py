"""Hideout: the bear's theme as a slow waltz in C major, for a piano alone in a large room."""

from ...mixdown import mix_down
from ...notation import progression
from ...performer import Performer
from ...sequencer import Grid, Strip
from ...synth.signals import Signal
from ...synth.strings import PIANO
from . import themes

GRID = Grid(bpm=75, bars=56, steps_per_bar=12)

_CHORDS = {
    "C": "C2 C3 G3 C4 E4",
    "C/E": "E2 C3 G3 C4 G4",
    "C/G": "G2 E3 G3 C4 E4",
    "Dm": "D2 D3 A3 D4 F4",
    "E7": "E2 E3 G#3 D4 E4",
    "Em": "E2 E3 G3 B3 E4",
    "F": "F2 C3 A3 C4 F4",
    "Fm": "F2 C3 Ab3 C4 F4",
    "G": "G2 D3 G3 B3 D4",
    "Gsus": "G2 D3 G3 C4 D4",
    "Am": "A2 E3 A3 C4 E4",
}

_CALL_CHORDS = progression(_CHORDS, "C Em F C/E Dm Am F G")
# The minor chord on F, just before home, is the theme's one ache.
_ANSWER_CHORDS = progression(_CHORDS, "C Em F Am F C/G Fm C")
# Under the theme's long notes, a second voice answers.
_CALL_ECHO = "r:12 | r:12 | r:12 | r:4 C6:4 G5:4 | r:12 | r:12 | r:12 | r:4 B4:2 C5:2 D5:2 G4:2"

_MEMORY_CHORDS = progression(_CHORDS, "Am Em F C Dm Am Dm E7 Am Em F C/E Dm C/G Gsus G")
_MEMORY = """
    r:2 A4:2 B4:2 C5:2 E5:4 | B4:8 G4:4 | r:2 A4:2 C5:2 E5:2 A5:4 | G5:8 E5:4 |
    F5:6 E5:2 D5:4 | E5:6 C5:2 A4:4 | F4:2 A4:2 D5:4 C5:4 | B4:12 |
    r:2 A4:2 C5:2 E5:2 A5:4 | B5:8 G5:4 | r:2 A5:2 C6:2 A5:2 E6:4 | D6:4 C6:4 G5:4 |
    A5:6 F5:2 D5:4 | G5:6 E5:2 C5:4 | D5:8 C5:4 | B4:4 C5:4 D5:4
"""

_CODA_CHORDS = progression(_CHORDS, "F C/E Dm Am F C/E Fm Gsus")
_CODA = """
    E6:6 G6:2 C6:4 | r:4 G5:8 | D6:6 F6:2 A5:4 | r:4 E5:8 | A5:6 C6:2 G5:4 | E5:8 C5:4 | D5:8 C5:4 | D5:8 G4:4
"""


def render() -> Signal:
    piano = Performer(GRID, PIANO, Strip(0, reverb=0.42), rubato=0.17, pedal=True)

    piano.melody(0, themes.WALTZ_CALL, 0.6)
    piano.figure(0, _CALL_CHORDS, "0...1...3...", 0.35)
    piano.melody(8, themes.WALTZ_ANSWER, 0.65)
    piano.figure(8, _ANSWER_CHORDS, "R.0.1...2...", 0.37)

    piano.melody(16, _MEMORY, 0.66)
    piano.figure(16, _MEMORY_CHORDS[:8], "R...1...2.0.", 0.38)
    piano.figure(24, _MEMORY_CHORDS[8:], "R.0.1.2.3.1.", 0.4)

    piano.melody(32, themes.WALTZ_CALL, 0.72)
    piano.melody(32, _CALL_ECHO, 0.45)
    piano.figure(32, _CALL_CHORDS + _ANSWER_CHORDS[:7], "R.0.1.3.2.1.", 0.42)
    piano.melody(40, themes.WALTZ_ANSWER, 0.68)
    piano.melody(40, themes.WALTZ_ANSWER, 0.48, transpose=12)
    piano.figure(47, _ANSWER_CHORDS[7:], "R.0.1...3...", 0.37)

    piano.melody(48, _CODA, 0.55)
    piano.roll(48, _CODA_CHORDS[:4], 0.33)
    piano.figure(52, _CODA_CHORDS[4:], "R...1...2...", 0.37)

    return mix_down(GRID, [piano], reverb_seconds=3.0)
