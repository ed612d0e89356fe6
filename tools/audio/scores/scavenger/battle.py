"""Battle: the bear's theme over a kitchen coming apart, in ten sections of eight bars."""

from ...mixdown import mix_down
from ...notation import Chord, progression
from ...sequencer import Grid, Instrument, Strip
from ...synth import voices
from ...synth.signals import Signal
from . import themes
from .junk import Junk

GRID = Grid(bpm=150, bars=80)

# The theme's first three notes, wound up like a toy.
_CLOCKWORK_CHORDS = progression(themes.FIGHT_CHORDS, "Am Am F G Am Am Dm Esus")
_CLOCKWORK = """
    E5:2 G5:1 D5:2 E5:1 r:2 A4:2 C5:2 D5:2 E5:2 | E5:2 G5:1 D5:2 E5:1 r:2 A5:2 G5:2 E5:4 |
    C5:2 E5:1 A4:2 C5:1 r:2 F4:2 A4:2 C5:2 E5:2 | D5:2 G5:1 B4:2 D5:1 r:2 G4:2 A4:2 B4:2 D5:2 |
    E5:2 G5:1 D5:2 E5:1 r:2 A4:2 C5:2 D5:2 E5:2 | E5:2 G5:1 D5:2 E5:1 r:2 C6:2 B5:2 A5:4 |
    F5:2 A5:1 E5:2 F5:1 r:2 D5:2 E5:2 F5:2 A5:2 | E5:2 r:1 E5:2 r:1 B4:2 A4:2 B4:2 D5:4
"""

_CHASE_CHORDS = progression(themes.FIGHT_CHORDS, "F G Em Am F G C Esus")
_CHASE = """
    A5:4 G5:2 A5:4 C6:4 A5:2 | B5:4 G5:2 D5:6 E5:2 F5:2 |
    G5:4 E5:2 G5:4 B5:4 G5:2 | A5:4 E5:2 C5:6 D5:2 E5:2 |
    F5:4 E5:2 F5:4 A5:4 C6:2 | D6:4 B5:2 G5:6 A5:2 B5:2 | C6:6 G5:4 E5:4 G5:2 | B5:6 A5:2 E5:6 r:2
"""

_SCULLERY_CHORDS = progression(themes.FIGHT_CHORDS, "Am Am Am G Am Am F Esus")
_SCULLERY = """
    r:8 A5:1 G5:1 E5:2 G5:2 A5:2 | r:16 | r:8 A5:1 G5:1 E5:2 D5:2 C5:2 | D5:4 r:12 |
    r:8 A5:1 G5:1 E5:2 G5:2 A5:2 | r:8 C6:1 B5:1 A5:2 G5:2 E5:2 | A5:4 r:4 F5:2 E5:2 C5:4 | B4:4 r:12
"""

_STAIRS_CHORDS = progression(themes.FIGHT_CHORDS, "Dm Em F G Dm Em F G")
_STAIRS = """
    F4:6 A4:2 D4:8 | G4:6 B4:2 E4:8 | A4:6 C5:2 F4:8 | B4:6 D5:2 G4:8 |
    F5:6 A5:2 D5:8 | G5:6 B5:2 E5:8 | A5:4 C6:4 F5:4 A5:4 | B5:2 G5:2 D5:2 G5:2 B4:2 D5:2 E5:2 G5:2
"""

_BOUNCING_BASS = "R.O.RRO.R.O.RROF"
_SKIPPING_BASS = "R-.R-.O.R-.R-.OF"


class _Arrangement:
    def __init__(self) -> None:
        self.junk = Junk(GRID)
        self.bass = Instrument(GRID, voices.punch_bass, Strip(-2.5, duck=0.6), legato=0.8)
        self.sub = Instrument(GRID, voices.sub_bass, Strip(-7, duck=0.5))
        self.pad = Instrument(GRID, voices.bright_pad, Strip(-8, reverb=0.35, duck=0.65), legato=0.97)
        self.stabs = Instrument(GRID, voices.stab, Strip(-8, reverb=0.25, delay=0.15, duck=0.3))
        self.arp = Instrument(GRID, voices.pluck, Strip(-9, pan=-0.3, reverb=0.2, delay=0.3, duck=0.35))
        self.riff = Instrument(GRID, voices.pluck, Strip(-3, pan=0.1, reverb=0.15, delay=0.25))
        self.lead = Instrument(GRID, voices.toy_lead, Strip(-2, reverb=0.25, delay=0.22, duck=0.12))
        self.comb = Instrument(GRID, voices.music_box, Strip(-6, pan=0.2, reverb=0.4, delay=0.2))

    def clockwork(self, bar: int) -> None:
        self._drive(bar, _CLOCKWORK_CHORDS, _SKIPPING_BASS)
        self.riff.melody(bar, _CLOCKWORK)
        self.stabs.chords(bar, _CLOCKWORK_CHORDS, "..x...x...x...x.", velocity=0.8)
        self.junk.pipe.beat(bar, 8, "...x ..X. .... .x..")
        self.comb.melody(bar, _CLOCKWORK, octave=1, velocity=0.45)
        self.junk.kitchen_fill(bar + 7)

    def theme(self, bar: int, finale: bool) -> None:
        for start, chords, melody in (
            (bar, themes.FIGHT_CALL_CHORDS, themes.CALL),
            (bar + 8, themes.FIGHT_ANSWER_CHORDS, themes.ANSWER),
        ):
            self._drive(start, chords, _BOUNCING_BASS)
            self.lead.melody(start, melody)
            self.pad.chords(start, chords, velocity=0.85)
            self.arp.figure(start, chords, "0213021302130232")
            if finale or start > bar:
                self.junk.bottle.beat(start, 8, "..X. ..X. ..X. .xX.")
                self.comb.melody(start, melody, octave=1, velocity=0.7)
            if finale:
                self.stabs.chords(start, chords, "x-.x-.x...x..x..")
        self.junk.smash_fill(bar + 7)
        self.junk.kitchen_fill(bar + 15)

    def chase(self, bar: int) -> None:
        self._drive(bar, _CHASE_CHORDS, "R.O-R.O-R.O-R.OO")
        self.lead.melody(bar, _CHASE)
        self.pad.chords(bar, _CHASE_CHORDS)
        self.stabs.chords(bar, _CHASE_CHORDS, "x-..x.x-..x-..x.")
        self.junk.bottle.beat(bar, 8, "..X.")
        self.junk.pipe.beat(bar, 7, ".... ...x .x.. ...x")
        self.junk.window.hit(bar + 4)
        self.junk.kitchen_fill(bar + 7)

    def scullery(self, bar: int) -> None:
        """The pots and pans take a solo, and the tune only calls back."""
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, "X... ..x. ..X. ....")
        self.junk.smash.beat(bar, 8, ".... X..o .o.. X...")
        self.junk.spoon.beat(bar, 8, "X.xo X.xx")
        self.junk.pot.beat(bar, 8, "X..x .... .... .... X..x .... x.x. ....")
        self.junk.pan.beat(bar, 8, "..x. .xX. .... .... ..x. .xX. .x.x .xXx")
        self.junk.pipe.beat(bar, 8, ".x.. ...x")
        self.junk.bottle.beat(bar + 4, 4, "x.xX ..x. X..x ..X.")
        self.bass.figure(bar, _SCULLERY_CHORDS, "R--...R-..R-.OF.")
        self.riff.melody(bar, _SCULLERY)

    def lullaby(self, bar: int) -> None:
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, "x... .... .... ....")
        self.junk.spoon.beat(bar, 8, "x.o.")
        self.junk.pipe.beat(bar + 4, 4, ".... x...")
        self.sub.figure(bar, themes.FIGHT_CALL_CHORDS, "R---------------")
        self.pad.chords(bar, themes.FIGHT_CALL_CHORDS, velocity=0.7)
        self.arp.figure(bar, themes.FIGHT_CALL_CHORDS, "0.2.1.3.0.2.1.3.", velocity=0.8)
        self.comb.melody(bar, themes.CALL, velocity=1.5)

    def stairs(self, bar: int) -> None:
        self.junk.kick.beat(bar, 7, "X...")
        self.junk.spoon.beat(bar, 8, "xoXo")
        self.junk.smash.beat(bar, 6, ".... .... X... ....")
        self.junk.pan.roll(bar + 6, 2)
        self.junk.rewind.hit(bar + 7)
        self.bass.figure(bar, _STAIRS_CHORDS, "R-R-R-R-R-R-R-O-", velocity=0.8)
        self.pad.chords(bar, _STAIRS_CHORDS, velocity=0.85)
        self.arp.figure(bar, _STAIRS_CHORDS, "0123012301230123")
        self.lead.melody(bar, _STAIRS, velocity=0.8)

    def _drive(self, bar: int, chords: list[Chord], bass_line: str) -> None:
        """The basic groove, with the last bar's backbeat left free for a fill."""
        self.junk.window.hit(bar)
        self.junk.kick.beat(bar, 8, "X...")
        self.junk.smash.beat(bar, 7, ".... X...")
        self.junk.spoon.beat(bar, 8, "xoXo xoXo xoXo xxXo")
        self.bass.figure(bar, chords, bass_line)


def render() -> Signal:
    song = _Arrangement()
    song.clockwork(0)
    song.theme(8, finale=False)
    song.chase(24)
    song.scullery(32)
    song.lullaby(40)
    song.stairs(48)
    song.theme(56, finale=True)
    song.chase(72)
    pitched = [song.bass, song.sub, song.pad, song.stabs, song.arp, song.riff, song.lead, song.comb]
    return mix_down(GRID, [*song.junk.tracks, *pitched], reverb_seconds=1.6, kick=song.junk.kick)
