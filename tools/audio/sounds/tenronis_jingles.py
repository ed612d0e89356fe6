"""Tenronis: the three stereo jingles, each a turn on the pilot's theme."""

from ..mixdown import mix_down
from ..notation import chord
from ..sequencer import Drum, Grid, Instrument, Strip, Track
from ..synth import drums, voices
from ..synth.envelopes import fade
from ..synth.pitch import hertz
from ..synth.signals import Signal, samples
from .parts import Recipe

# Far longer than any jingle, so that no tail wraps round to the start.
_GRID = Grid(bpm=150, bars=8)


def stage_clear() -> Signal:
    lead = Instrument(_GRID, voices.lead, Strip(0, reverb=0.3, delay=0.15))
    bell = Instrument(_GRID, voices.bell, Strip(-7, pan=0.3, reverb=0.5))
    brass = Instrument(_GRID, voices.brass, Strip(-2, reverb=0.35))
    bass = Instrument(_GRID, voices.punch_bass, Strip(-4))
    tune = "D5:1 F5:1 Bb5:1 E5:1 G5:1 C6:1 A5:8 r:2"
    lead.melody(0, tune)
    bell.melody(0, "r:6 F5:1 A5:1 C6:1 F6:7")
    for voicing, figure in (
        ("Bb1 Bb3 D4 F4", "R--"),
        ("C2 C4 E4 G4", "...R--"),
        ("F2 C4 F4 A4", "......R-------"),
    ):
        brass.chords(0, [chord(voicing)], figure)
        bass.figure(0, [chord(voicing)], figure)
    return _finish([lead, bell, brass, bass], 2.2)


def victory() -> Signal:
    lead = Instrument(_GRID, voices.lead, Strip(0, reverb=0.35, delay=0.15))
    brass = Instrument(_GRID, voices.brass, Strip(-2, reverb=0.4))
    bell = Instrument(_GRID, voices.bell, Strip(-8, pan=0.3, reverb=0.6, delay=0.3))
    bass = Instrument(_GRID, voices.punch_bass, Strip(-4))
    timpani = Drum(_GRID, drums.tom(hertz("D2"), ring=0.16), Strip(-6, reverb=0.5))
    snare = Drum(_GRID, drums.snare(), Strip(-11, reverb=0.3))
    crash = Drum(_GRID, drums.crash(), Strip(-13, reverb=0.3))
    # The theme turns major at last, and comes home through the flat sixth and flat seventh.
    home = [chord("D2 A3 D4 F#4 A4")]
    lead.melody(0, "A4:3 D5:3 E5:2 F#5:8 | D5:3 F5:3 A5:2 Bb5:8 | G5:3 E5:3 G5:2 C6:4 G5:2 C6:2 | D6:16")
    approach = [*home, chord("Bb1 Bb3 D4 F4 Bb4"), chord("C2 C4 E4 G4 C5")]
    brass.chords(0, approach, "x--x--x-x-------")
    bass.figure(0, approach, "R--R--R-R---O-R-")
    arrival = [chord("D2 D4 F#4 A4 D5")]
    brass.chords(3, arrival)
    bass.figure(3, arrival, "R---------------")
    bell.melody(3, "D5:2 F#5:2 A5:2 D6:2 F#6:2 A6:6")
    timpani.beat(0, 3, "X... .... x... ....")
    timpani.hit(3)
    snare.roll(2, 1)
    crash.hit(0, 3)
    return _finish([lead, brass, bell, bass, timpani, snare, crash], 7.5)


def defeat() -> Signal:
    lead = Instrument(_GRID, voices.soft_lead, Strip(0, reverb=0.5, delay=0.15))
    keys = Instrument(_GRID, voices.electric_piano, Strip(-2, reverb=0.5))
    choir = Instrument(_GRID, voices.choir, Strip(-6, reverb=0.6))
    bass = Instrument(_GRID, voices.sub_bass, Strip(-4))
    # The theme's first four notes, falling instead of rising.
    lead.melody(0, "F5:4 E5:4 D5:4 Bb4:4 | A4:12 r:4")
    chords = [chord("G2 G3 Bb3 D4"), chord("D2 F3 A3 D4")]
    keys.chords(0, chords, "x-------------")
    choir.chords(0, chords, "x-------------")
    bass.figure(0, chords, "R-------------")
    return _finish([lead, keys, choir, bass], 3.8)


def _finish(tracks: list[Track], seconds: float) -> Signal:
    return fade(mix_down(_GRID, tracks, reverb_seconds=1.8)[: samples(seconds)], 0, 0.6)


RECIPES: dict[str, Recipe] = {recipe.__name__: recipe for recipe in (stage_clear, victory, defeat)}
