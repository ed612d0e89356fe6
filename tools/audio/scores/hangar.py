"""Hangar: the pilot's theme, slow and far away, in five sections of eight bars."""

from ..mixdown import mix_down
from ..notation import progression
from ..sequencer import Drum, Grid, Instrument, Strip
from ..synth import drums, voices
from ..synth.signals import Signal
from . import tenronis_themes as themes

GRID = Grid(bpm=84, bars=40)

# Open voicings with sevenths and ninths, which leave more air than the battle's triads.
_CHORDS = {
    "Dm9": "D2 F3 A3 C4 E4",
    "Dm7": "D2 F3 A3 C4 F4",
    "Bbmaj7": "Bb1 F3 A3 D4 F4",
    "Bb": "Bb1 F3 Bb3 D4 F4",
    "Fadd9": "F2 F3 A3 C4 G4",
    "Cadd9": "C2 E3 G3 D4 G4",
    "Gm7": "G1 F3 Bb3 D4 G4",
    "G6": "G1 G3 B3 D4 E4",
    "Am7": "A1 E3 G3 C4 E4",
    "Asus": "A1 E3 A3 D4 E4",
}

_DOCK_CHORDS = progression(_CHORDS, "Dm9 Dm9 Bbmaj7 Bbmaj7 Dm9 G6 Bbmaj7 Asus")
_DOCK = """
    A4:4 D5:4 E5:8 | r:8 A5:8 | F5:12 D5:4 | r:16 | A4:4 D5:4 E5:8 | r:4 B4:4 G5:8 | F5:8 D5:8 | E5:12 r:4
"""
_CALL_CHORDS = progression(_CHORDS, "Dm7 Bbmaj7 Fadd9 Cadd9 Dm7 Bb Gm7 Asus")
_ANSWER_CHORDS = progression(_CHORDS, "Dm7 Bb Fadd9 Cadd9 Dm7 Bb Cadd9 Dm7")
_STARS_CHORDS = progression(_CHORDS, "Bbmaj7 Cadd9 Am7 Dm9 Gm7 Fadd9 Bbmaj7 Asus")
_STARS = """
    F5:8 A5:8 | G5:12 E5:4 | E5:8 C6:8 | A5:12 r:4 | Bb5:8 G5:4 F5:4 | A5:8 C5:8 | D5:6 E5:2 F5:8 | E5:12 r:4
"""
_DRIFT_CHORDS = progression(_CHORDS, "Bbmaj7 Fadd9 Gm7 Dm9 Bbmaj7 Fadd9 Gm7 Am7")
_DRIFT = """
    D5:3 F5:3 G5:2 A5:8 | r:8 G5:4 C5:4 | Bb4:3 D5:3 F5:2 G5:8 | r:8 E5:4 A4:4 |
    D5:3 F5:3 G5:2 A5:8 | r:8 C6:4 A5:4 | G5:8 D5:8 | E5:8 C5:8
"""


def render() -> Signal:
    pad = Instrument(GRID, voices.warm_pad, Strip(-3, reverb=0.6, duck=0.15), legato=0.95)
    choir = Instrument(GRID, voices.choir, Strip(-8, reverb=0.9), legato=0.95)
    bass = Instrument(GRID, voices.sub_bass, Strip(-6, duck=0.4), legato=0.95)
    arp = Instrument(GRID, voices.pluck, Strip(-8, pan=-0.3, reverb=0.5, delay=0.6))
    bell = Instrument(GRID, voices.bell, Strip(-2, pan=0.15, reverb=0.7, delay=0.3))
    lead = Instrument(GRID, voices.soft_lead, Strip(-1, reverb=0.5, delay=0.22))
    kick = Drum(GRID, drums.kick(drive=1.0), Strip(-9))
    rim = Drum(GRID, drums.rim(), Strip(-17, pan=0.2, reverb=0.8, delay=0.5))
    shaker = Drum(GRID, drums.shaker(), Strip(-20, pan=0.4, reverb=0.3))
    riser = Drum(GRID, drums.riser(GRID.seconds(bars=1)), Strip(-18, reverb=0.9))

    chords = _DOCK_CHORDS + _CALL_CHORDS + _STARS_CHORDS + _ANSWER_CHORDS + _DRIFT_CHORDS
    pad.chords(0, chords)
    bass.figure(0, chords, "R---------------")

    bell.melody(0, _DOCK)
    arp.figure(0, _DOCK_CHORDS, "0...2...3.....1.", octave=1, velocity=0.6)

    lead.melody(8, themes.CALL, velocity=0.85)
    arp.figure(8, _CALL_CHORDS, "0.1.2.3.1.2.3.2.", velocity=0.9)
    kick.beat(8, 8, "x... .... .... ....")

    riser.hit(15, 23)
    bell.melody(16, _STARS)
    choir.chords(16, _STARS_CHORDS + _ANSWER_CHORDS)
    arp.figure(16, _STARS_CHORDS + _ANSWER_CHORDS, "0.12.31.2.31.232")
    kick.beat(16, 16, "X... ...o ..x. ....")
    shaker.beat(16, 16, "o.xo")

    lead.melody(24, themes.ANSWER)
    bell.melody(24, themes.ANSWER_COUNTERLINE, velocity=0.5)
    rim.beat(20, 16, ".... X... .... X..o")

    bell.melody(32, _DRIFT, velocity=0.85)
    arp.figure(32, _DRIFT_CHORDS, "0...1...2...3.2.", velocity=0.8)

    tracks = [pad, choir, bass, arp, bell, lead, kick, rim, shaker, riser]
    return mix_down(GRID, tracks, reverb_seconds=4.5, kick=kick)
