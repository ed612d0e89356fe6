"""Boss: the machine's march against the pilot's theme, in eleven sections of eight bars."""

from ..mixdown import mix_down
from ..notation import Chord, progression
from ..sequencer import Drum, Grid, Instrument, Strip
from ..synth import drums, voices
from ..synth.pitch import hertz
from ..synth.signals import Signal
from . import tenronis_themes as themes
from .kit import Kit

GRID = Grid(bpm=150, bars=88)

_RIFF_CHORDS = progression(themes.CHORDS, "Dm Dm Dm Bb Dm Dm Gm Asus")
_RIFF = """
    D2:2 D2:1 D3:2 D2:1 C3:2 D2:1 D2:1 A2:2 G2:2 F2:2 | D2:2 D2:1 D3:2 D2:1 C3:2 D2:1 D2:1 F2:2 E2:2 C2:2 |
    D2:2 D2:1 D3:2 D2:1 C3:2 D2:1 D2:1 A2:2 G2:2 F2:2 | Bb1:2 Bb1:1 Bb2:2 Bb1:1 F2:2 Bb1:2 Bb2:2 C2:2 C3:2 |
    D2:2 D2:1 D3:2 D2:1 C3:2 D2:1 D2:1 A2:2 G2:2 F2:2 | D2:2 D2:1 D3:2 D2:1 C3:2 D2:1 D2:1 F2:2 E2:2 C2:2 |
    G1:2 G1:1 G2:2 G1:1 D2:2 G1:1 G1:1 G2:2 F2:2 D2:2 | A1:2 A1:1 A2:2 A1:1 E2:2 A1:1 A1:1 A2:2 G2:2 E2:2
"""

# Where the pilot's theme climbs, the machine's hammers on one note and falls.
_MARCH_CHORDS = progression(themes.CHORDS, "Dm Dm Bb Am Gm Dm Bb Asus")
_MARCH = """
    D5:4 D5:3 D5:1 A4:8 | F5:4 E5:3 D5:1 A4:6 r:2 | D5:4 D5:3 D5:1 Bb4:4 F5:4 | E5:6 C5:2 A4:6 r:2 |
    G5:4 G5:3 G5:1 D5:8 | F5:4 E5:3 D5:1 A5:8 | Bb5:4 A5:3 G5:1 F5:4 D5:4 | E5:12 r:4
"""

_ASSAULT_CHORDS = progression(themes.CHORDS, "Gm Dm Bb F Gm Dm C Asus")
_ASSAULT = """
    G5:2 D5:2 Bb4:2 D5:2 G5:2 A5:2 Bb5:4 | A5:2 F5:2 D5:2 F5:2 A5:6 r:2 |
    F5:2 D5:2 Bb4:2 D5:2 F5:2 G5:2 Bb5:4 | A5:2 F5:2 C5:2 F5:2 A5:6 r:2 |
    G5:2 D5:2 Bb4:2 D5:2 G5:2 A5:2 Bb5:4 | D6:4 A5:2 F5:2 A5:4 F5:4 |
    G5:3 E5:3 G5:2 C6:4 G5:4 | A5:6 E5:2 D5:2 E5:2 A4:4
"""

_RISE_CHORDS = progression(themes.CHORDS, "Gm Gm Bb Bb C C Asus Asus")
_RISE = """
    G4:3 Bb4:3 C5:2 D5:8 | r:8 D5:4 Bb4:4 | Bb4:3 D5:3 E5:2 F5:8 | r:8 F5:4 D5:4 |
    C5:3 E5:3 F5:2 G5:8 | r:8 G5:4 E5:4 | D5:3 E5:3 G5:2 A5:8 | A5:12 r:4
"""

_GALLOP = "R-RRR-RRR-RRO-RR"
_OSTINATO = "3121312131213212"


class _Arrangement:
    def __init__(self) -> None:
        self.kit = Kit(GRID, heavy=True)
        self.war_drum = Drum(GRID, drums.tom(hertz("D2"), ring=0.2), Strip(-5, reverb=0.6))
        self.bass = Instrument(GRID, voices.growl_bass, Strip(-0.5, duck=0.65), legato=0.85)
        self.choir = Instrument(GRID, voices.choir, Strip(-5, reverb=0.55, duck=0.4), legato=0.97)
        self.stabs = Instrument(GRID, voices.stab, Strip(-5, reverb=0.35, delay=0.15, duck=0.15))
        self.ostinato = Instrument(GRID, voices.pluck, Strip(-7, pan=0.3, reverb=0.2, delay=0.25, duck=0.35))
        self.brass = Instrument(GRID, voices.brass, Strip(-0.5, pan=-0.1, reverb=0.35, duck=0.12))
        self.lead = Instrument(GRID, voices.lead, Strip(0, reverb=0.25, delay=0.2, duck=0.12))
        self.bell = Instrument(GRID, voices.bell, Strip(-4, reverb=0.6, delay=0.3))

    def riff(self, bar: int, with_choir: bool) -> None:
        self.kit.kick.beat(bar, 8, "X..X ..X. X... ..x.")
        self.kit.snare.beat(bar, 7, ".... X...")
        self.kit.hat.beat(bar, 8, "X.xo")
        self.kit.crash.hit(bar, bar + 4)
        self.kit.tom_fill(bar + 7)
        self.war_drum.hit(*range(bar, bar + 8, 2))
        self.bass.melody(bar, _RIFF)
        self.stabs.chords(bar, _RIFF_CHORDS, "x-.x-.x---......")
        self.ostinato.figure(bar + 4, _RIFF_CHORDS[4:], _OSTINATO)
        if with_choir:
            self.choir.chords(bar, _RIFF_CHORDS)

    def march(self, bar: int, doubled: bool) -> None:
        self._drive(bar, _MARCH_CHORDS)
        self.brass.melody(bar, _MARCH, octave=-1)
        if doubled:
            self.lead.melody(bar, _MARCH, velocity=0.75)
            self.kit.open_hat.beat(bar, 8, "..X.")
            self.kit.tom_fill(bar + 7)
        else:
            self.brass.melody(bar, _MARCH, velocity=0.5)
            self.kit.snare_fill(bar + 7)

    def assault(self, bar: int) -> None:
        self.kit.kick.beat(bar, 8, "X.x. ..X. ..Xx ....")
        self.kit.snare.beat(bar, 7, ".... X..o .o.. X..o")
        self.kit.clap.beat(bar, 7, ".... X...")
        self.kit.hat.beat(bar, 8, "Xoxo")
        self.kit.riser.hit(bar - 2)
        self.kit.crash.hit(bar, bar + 4)
        self.kit.snare_fill(bar + 7)
        self.bass.figure(bar, _ASSAULT_CHORDS, "R-R-O-R--OR-F-O-")
        self.stabs.chords(bar, _ASSAULT_CHORDS, "x-....x-..x-....")
        self.choir.chords(bar, _ASSAULT_CHORDS)
        self.lead.melody(bar, _ASSAULT)

    def eye_of_the_storm(self, bar: int) -> None:
        self.kit.crash.hit(bar)
        self.war_drum.beat(bar, 8, "X... .... ..o. x...")
        self.bass.figure(bar, _MARCH_CHORDS, "R---------------", velocity=0.4)
        self.choir.chords(bar, _MARCH_CHORDS, velocity=0.9)
        self.bell.melody(bar, _MARCH)

    def rise(self, bar: int) -> None:
        self.kit.kick.beat(bar, 4, "X... .... ..x. ....")
        self.kit.snare.beat(bar, 4, ".... .... X... ....")
        self.kit.kick.beat(bar + 4, 3, "X...")
        self.kit.snare.roll(bar + 4, 4)
        self.kit.riser.hit(bar + 6)
        self.war_drum.hit(*range(bar, bar + 8))
        self.bass.figure(bar, _RISE_CHORDS, "R--R--R-R--R--O-", velocity=0.8)
        self.choir.chords(bar, _RISE_CHORDS)
        self.ostinato.figure(bar, _RISE_CHORDS, _OSTINATO)
        self.lead.melody(bar, _RISE, velocity=0.75)

    def pilot(self, bar: int, chords: list[Chord], melody: str, counterline: str) -> None:
        self._drive(bar, chords)
        self.kit.open_hat.beat(bar, 8, "..X.")
        self.kit.clap.beat(bar, 7, ".... X...")
        self.kit.tom_fill(bar + 7)
        self.lead.melody(bar, melody)
        self.brass.melody(bar, counterline, velocity=0.6)

    def _drive(self, bar: int, chords: list[Chord]) -> None:
        """The basic groove, with the snare's last bar left free for a fill."""
        self.kit.kick.beat(bar, 8, "X... X... X... X... X... X... X... X.x.")
        self.kit.snare.beat(bar, 7, ".... X...")
        self.kit.hat.beat(bar, 8, "xoXo")
        self.kit.crash.hit(bar)
        self.war_drum.hit(bar, bar + 4)
        self.bass.figure(bar, chords, _GALLOP)
        self.choir.chords(bar, chords)
        self.ostinato.figure(bar, chords, _OSTINATO)


def render() -> Signal:
    song = _Arrangement()
    song.riff(0, with_choir=False)
    song.march(8, doubled=False)
    song.march(16, doubled=True)
    song.assault(24)
    song.riff(32, with_choir=True)
    song.eye_of_the_storm(40)
    song.rise(48)
    song.pilot(56, themes.CALL_CHORDS, themes.CALL, themes.CALL_COUNTERLINE)
    song.pilot(64, themes.ANSWER_CHORDS, themes.ANSWER, themes.ANSWER_COUNTERLINE)
    song.assault(72)
    song.march(80, doubled=True)
    pitched = [song.bass, song.choir, song.stabs, song.ostinato, song.brass, song.lead, song.bell]
    return mix_down(GRID, [*song.kit.tracks, song.war_drum, *pitched], reverb_seconds=2.4, kick=song.kit.kick)
