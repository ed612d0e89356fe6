"""Boss: a washing machine's programme in twelve sections, with the bear's theme caught in it."""

import numpy as np

from ...mixdown import mix_down
from ...notation import Chord, progression
from ...sequencer import Drum, Grid, Instrument, Strip
from ...synth import voices
from ...synth.effects import saturate
from ...synth.envelopes import fade, swell
from ...synth.filters import lowpass, sweep
from ...synth.objects import PAN, bubble, motor, scatter, struck
from ...synth.oscillators import noise
from ...synth.pitch import hertz
from ...synth.signals import Signal, after, mix, normalise, pan, samples
from . import themes
from .junk import Junk, Pile

GRID = Grid(bpm=175, bars=96)

# The B flat, a semitone above home, is the machine's own chord.
_WASH_CHORDS = progression(themes.FIGHT_CHORDS, "Am Am Bb Am Am Am Bb G")
_WASH = """
    A4:3 C5:3 E4:6 r:4 | A4:2 A4:2 C5:2 A4:2 E5:2 D5:2 C5:4 | Bb4:3 D5:3 F4:6 Bb4:4 | A4:8 r:8 |
    A4:3 C5:3 E4:6 r:4 | A4:2 A4:2 C5:2 E5:2 A5:2 G5:2 E5:4 | F5:3 D5:3 Bb4:6 D5:4 | D5:4 B4:4 G4:4 B4:4
"""

# The theme a third lower, which turns it minor.
_SOAK_CHORDS = progression(themes.FIGHT_CHORDS, "Am Em Dm Am Bb F Dm Esus")
_SOAK = """
    C5:6 E5:2 B4:8 | G4:12 E4:4 | F4:4 A4:4 E5:6 D5:2 | C5:16 |
    D5:6 F5:2 Bb4:8 | A4:12 F4:4 | F4:4 A4:4 D5:6 A4:2 | B4:16
"""

_SPIN_CHORDS = progression(themes.FIGHT_CHORDS, "Dm Dm Em Em F F G Esus")
_SPIN = """
    D5:6 F5:2 A4:8 | D5:6 F5:2 A5:8 | E5:6 G5:2 B4:8 | E5:6 G5:2 B5:8 |
    F5:4 A5:4 C5:4 F5:4 | A5:4 C6:4 F5:4 A5:4 | B5:4 G5:4 D6:4 B5:4 | B5:4 A5:4 E5:4 B4:4
"""

_TUMBLING_BASS = "R-RR-RO-R-RR-OF-"


def _churn(turn: int) -> Signal:
    """Half a bar of the drum heaving its water one way. The next turn heaves it back."""
    seconds = GRID.seconds(steps=8)
    heave = np.sin(np.pi * np.linspace(0, 1, samples(seconds)) ** 1.4) ** 2
    water = normalise(lowpass(sweep(noise(seconds, 330 + turn), 280 + 1100 * heave, 2.2, "band"), 3000))
    drive = motor(hertz("A1"), hertz("A1"), seconds, 420, 4 / seconds)
    splash = after(seconds / 2, scatter(bubble, 280, 1100, 12, seconds / 2, 340 + turn))
    load = after(0.75 * seconds, struck(PAN, hertz("E2"), 0.05))
    return pan(mix((water + 0.4 * drive) * heave, 0.3 * splash, 0.4 * load), 0.45 if turn % 2 else -0.45)


def _spin_up() -> Signal:
    seconds = GRID.seconds(bars=8)
    whine = motor(hertz("A1"), hertz("A4"), 1.2 * seconds, 2200, 3)[: samples(seconds)]
    return fade(saturate(whine, 1.5) * (0.3 + swell(seconds, 1)), 0.3, 0.05)


class _Arrangement:
    def __init__(self) -> None:
        self.junk = Junk(GRID, heavy=True)
        self.churn = Pile(GRID, [_churn(turn) for turn in range(6)], Strip(-5, reverb=0.15, duck=0.3))
        self.spin_up = Drum(GRID, _spin_up(), Strip(-8, reverb=0.3, duck=0.3))
        self.bass = Instrument(GRID, voices.growl_bass, Strip(-1.5, duck=0.55), legato=0.85)
        self.sub = Instrument(GRID, voices.sub_bass, Strip(-5, duck=0.4))
        self.choir = Instrument(GRID, voices.choir, Strip(-7, reverb=0.5, duck=0.4), legato=0.97)
        self.stabs = Instrument(GRID, voices.stab, Strip(-7, reverb=0.25, duck=0.3))
        self.arp = Instrument(GRID, voices.pluck, Strip(-9, pan=-0.3, reverb=0.2, delay=0.3, duck=0.35))
        self.machine = Instrument(GRID, voices.brass, Strip(-2, reverb=0.25, delay=0.12, duck=0.15))
        self.bear = Instrument(GRID, voices.toy_lead, Strip(-1, reverb=0.25, delay=0.2, duck=0.12))
        self.comb = Instrument(GRID, voices.music_box, Strip(-5, pan=0.2, reverb=0.5, delay=0.3))

    def fill(self, bar: int) -> None:
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, "X... .... ..x. ....")
        self.junk.smash.beat(bar, 7, ".... .... X... ....")
        self.junk.pot.beat(bar, 7, "X..x ..x. .... .x..")
        self.junk.spoon.beat(bar + 4, 4, "x.Xo")
        self.junk.kitchen_fill(bar + 7)
        self.churn.beat(bar, 8, "X... ....", velocity=1.4)
        self.bass.figure(bar, _WASH_CHORDS, "R--R--R---R--RO-")
        self.stabs.chords(bar, _WASH_CHORDS, "x--.............")

    def wash(self, bar: int, high: bool) -> None:
        self._drive(bar, _WASH_CHORDS, "X... ..x. ..X. ....")
        self.machine.melody(bar, _WASH, octave=0 if high else -1)
        self.stabs.chords(bar, _WASH_CHORDS, "x-.x-.x-........", velocity=0.8)
        self.junk.pipe.beat(bar, 7, "..x. ...x .x.. ..x.")
        if high:
            self.arp.figure(bar, _WASH_CHORDS, "0102010301020132")

    def soak(self, bar: int, high: bool) -> None:
        self._drive(bar, _SOAK_CHORDS, "X...")
        self.machine.melody(bar, _SOAK)
        self.choir.chords(bar, _SOAK_CHORDS)
        self.arp.figure(bar, _SOAK_CHORDS, "0123210123210123")
        if high:
            self.bear.melody(bar, _SOAK, octave=1, velocity=0.6)
            self.junk.bottle.beat(bar, 8, "..X.")

    def drain(self, bar: int) -> None:
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, "X... .... .... ....")
        self.junk.spoon.beat(bar, 8, "x...o...")
        self.churn.beat(bar, 8, "X... ....")
        self.sub.figure(bar, _SOAK_CHORDS, "R---------------")
        self.choir.chords(bar, _SOAK_CHORDS, velocity=0.8)
        self.comb.melody(bar, _SOAK, octave=1, velocity=1.3)

    def spin(self, bar: int) -> None:
        self.spin_up.hit(bar)
        self.junk.kick.beat(bar, 6, "X...")
        self.junk.kick.beat(bar + 6, 2, "X.x.", velocity=0.85)
        self.junk.spoon.beat(bar, 8, "xoXo")
        self.junk.pot.beat(bar, 4, "..x.")
        self.junk.pan.roll(bar + 4, 4)
        self.junk.rewind.hit(bar + 7)
        self.bass.figure(bar, _SPIN_CHORDS, "R-R-R-R-R-R-R-O-", velocity=0.85)
        self.choir.chords(bar, _SPIN_CHORDS)
        self.machine.melody(bar, _SPIN, velocity=0.85)

    def stand(self, bar: int) -> None:
        """The bear answers with its theme as it should go."""
        for start, chords, melody in (
            (bar, themes.FIGHT_CALL_CHORDS, themes.CALL),
            (bar + 8, themes.FIGHT_ANSWER_CHORDS, themes.ANSWER),
        ):
            self._drive(start, chords, "X...")
            self.bear.melody(start, melody)
            self.comb.melody(start, melody, octave=1, velocity=0.6)
            self.choir.chords(start, chords)
            self.stabs.chords(start, chords, "..x...x...x..x..")
            self.junk.bottle.beat(start, 8, "..X. .xX.")

    def _drive(self, bar: int, chords: list[Chord], kicks: str) -> None:
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, kicks)
        self.junk.smash.beat(bar, 7, ".... X... .... X..o")
        self.junk.spoon.beat(bar, 8, "X.xo")
        self.junk.kitchen_fill(bar + 7)
        self.churn.beat(bar, 8, "X... ....", velocity=0.85)
        self.bass.figure(bar, chords, _TUMBLING_BASS)


def render() -> Signal:
    song = _Arrangement()
    song.fill(0)
    song.wash(8, high=False)
    song.wash(16, high=True)
    song.soak(24, high=False)
    song.soak(32, high=True)
    song.wash(40, high=True)
    song.drain(48)
    song.spin(56)
    song.stand(64)
    song.soak(80, high=True)
    song.spin(88)
    machinery = [*song.junk.tracks, song.churn, song.spin_up]
    pitched = [song.bass, song.sub, song.choir, song.stabs, song.arp, song.machine, song.bear, song.comb]
    return mix_down(GRID, [*machinery, *pitched], reverb_seconds=1.7, kick=song.junk.kick)
