"""Wander: the bear's theme for one fingerpicked guitar, in G major, where the open strings ring."""

from ...mixdown import mix_down
from ...notation import progression
from ...performer import Performer
from ...sequencer import Grid, Strip
from ...synth.signals import Signal
from ...synth.strings import GUITAR
from . import themes

GRID = Grid(bpm=84, bars=48)

_DOWN_TO_G = -5
# The thumb rocks between the first two notes, and the fingers take the others.
_CHORDS = {
    "G": "G2 D3 G3 B3",
    "G/B": "B2 D3 G3 B3",
    "Am7": "A2 E3 G3 C4",
    "Bm": "B2 D3 F#3 B3",
    "B7": "B2 D#3 A3 B3",
    "C": "C3 E3 G3 C4",
    "Cm": "C3 Eb3 G3 C4",
    "D": "A2 D3 F#3 A3",
    "D/F#": "F#2 D3 A3 D4",
    "Em": "E2 E3 G3 B3",
}
_OPEN_PICKING = "R...0.1...2.0..."
_ROCKING_PICKING = "R...0.2.R.1.0.2."
_ROLLING_PICKING = "R.0.1.2.R.1.0.1."

_CALL_CHORDS = progression(_CHORDS, "G Bm C G/B Am7 Em C D")
_ANSWER_CHORDS = progression(_CHORDS, "G Bm C Em C G Cm G")

_CORRIDOR_CHORDS = progression(_CHORDS, "Em C G D/F# Em C Am7 B7 Em C G Bm C G/B Am7 D")
_CORRIDOR = """
    E4:2 F#4:2 G4:6 B4:6 | A4:1 B4:1 A4:2 G4:4 E4:8 | D4:2 E4:2 G4:6 B4:6 | A4:12 F#4:4 |
    E4:2 F#4:2 G4:6 B4:6 | E5:6 D5:2 C5:4 G4:4 | A4:6 G4:2 E4:4 G4:4 | F#4:16 |
    G4:2 A4:2 B4:6 E5:6 | D5:1 E5:1 D5:2 C5:4 G4:8 | G4:2 A4:2 B4:6 D5:6 | F#5:6 D5:2 B4:8 |
    E5:6 G5:2 D5:4 C5:4 | D5:6 B4:2 G4:8 | C5:6 B4:2 A4:4 E4:4 | F#4:8 G4:4 A4:4
"""

_WINDOW_CHORDS = progression(_CHORDS, "C G/B Am7 Em C G/B Cm D")
_WINDOW = """
    r:4 E5:6 G5:2 D5:4 | B4:16 | r:4 C5:6 E5:2 B4:4 | G4:16 |
    r:4 E4:4 G4:4 D5:4 | B4:12 G4:4 | A4:8 G4:8 | F#4:8 D4:4 A4:4
"""


def render() -> Signal:
    guitar = Performer(GRID, GUITAR, Strip(0, reverb=0.24), rubato=0.08, pedal=False)

    guitar.melody(0, themes.CALL, 0.7, _DOWN_TO_G)
    guitar.figure(0, _CALL_CHORDS, _OPEN_PICKING, 0.43)
    guitar.melody(8, themes.ANSWER, 0.72, _DOWN_TO_G)
    guitar.figure(8, _ANSWER_CHORDS, _ROCKING_PICKING, 0.43)

    guitar.melody(16, _CORRIDOR, 0.74)
    guitar.figure(16, _CORRIDOR_CHORDS[:8], _OPEN_PICKING, 0.45)
    guitar.figure(24, _CORRIDOR_CHORDS[8:], _ROLLING_PICKING, 0.47)

    guitar.melody(32, themes.ANSWER, 0.78, _DOWN_TO_G)
    guitar.figure(32, _ANSWER_CHORDS, _ROCKING_PICKING, 0.48)

    guitar.melody(40, _WINDOW, 0.66)
    guitar.figure(40, _WINDOW_CHORDS, "R.........1.0...", 0.42)
    guitar.roll(40, _WINDOW_CHORDS, 0.4)

    return mix_down(GRID, [guitar], reverb_seconds=1.9)
