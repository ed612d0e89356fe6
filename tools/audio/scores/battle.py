"""Battle: driving synth music in ten sections of eight bars."""

from ..mixdown import mix_down
from ..notation import Chord, progression
from ..sequencer import Grid, Instrument, Strip
from ..synth import voices
from ..synth.signals import Signal
from . import tenronis_themes as themes
from .kit import Kit

GRID = Grid(bpm=135, bars=80)

_LAUNCH_CHORDS = progression(themes.CHORDS, "Dm Dm Bb C Dm Dm Bb Asus")
_LAUNCH_HINT = "r:16 | r:16 | r:16 | r:16 | A4:3 D5:3 E5:2 F5:8 | r:16 | F5:3 D5:3 Bb4:2 D5:8 | E5:8 r:8"

# Longer notes than the theme's, in a sequence that falls by steps round the circle of fifths.
_CHORUS_CHORDS = progression(themes.CHORDS, "Bb C Am Dm Gm C F Asus")
_CHORUS = """
    F5:6 G5:2 A5:4 Bb5:4 | C6:6 G5:6 E5:4 | E5:6 F5:2 G5:4 A5:4 | A5:6 F5:6 D5:4 |
    D5:6 E5:2 F5:4 G5:4 | G5:6 E5:6 C5:4 | F5:4 G5:4 A5:4 C6:4 | A5:12 r:4
"""
_CHORUS_HARMONY = """
    D5:6 E5:2 F5:4 D5:4 | E5:6 E5:6 C5:4 | C5:6 D5:2 E5:4 C5:4 | F5:6 D5:6 A4:4 |
    Bb4:6 C5:2 D5:4 Bb4:4 | E5:6 C5:6 G4:4 | A4:4 C5:4 F5:4 A5:4 | E5:12 r:4
"""

# The major chord on G borrows from the Dorian mode, for a change of light.
_BRIDGE_CHORDS = progression(themes.CHORDS, "Dm G Dm G Bb C Asus Asus")
_BRIDGE = """
    D5:2 r:1 D5:1 r:2 A4:2 C5:2 D5:2 F5:2 E5:2 | D5:3 B4:3 G4:2 r:4 A4:2 B4:2 |
    D5:2 r:1 D5:1 r:2 A4:2 C5:2 D5:2 F5:2 A5:2 | G5:3 D5:3 B4:2 r:4 D5:2 E5:2 |
    F5:2 r:1 F5:1 r:2 D5:2 Bb4:2 D5:2 F5:4 | G5:2 r:1 G5:1 r:2 E5:2 C5:2 E5:2 G5:4 |
    A5:3 E5:3 D5:2 A5:3 E5:3 D5:2 | E5:8 r:8
"""

_BUILD_CHORDS = progression(themes.CHORDS, "Gm Am Bb C Gm Am Bb C")
_BUILD = """
    G4:3 Bb4:3 C5:2 D5:8 | A4:3 C5:3 D5:2 E5:8 | Bb4:3 D5:3 E5:2 F5:8 | G5:8 E5:8 |
    G4:3 Bb4:3 D5:2 G5:8 | A4:3 C5:3 E5:2 A5:8 | D5:3 F5:3 A5:2 Bb5:8 | G5:3 E5:3 C5:2 G4:2 C5:2 D5:2 E5:2
"""

_ROLLING_BASS = "R.RRO.RRR.RRO.RO"
_OFFBEAT_BASS = "R.O-R.O-R.O-R.OF"
_ARPEGGIO = "0120120130230212"


class _Arrangement:
    def __init__(self) -> None:
        self.kit = Kit(GRID)
        self.bass = Instrument(GRID, voices.punch_bass, Strip(-2.5, duck=0.65), legato=0.8)
        self.sub = Instrument(GRID, voices.sub_bass, Strip(-7, duck=0.6))
        self.pad = Instrument(GRID, voices.bright_pad, Strip(-6.5, reverb=0.35, duck=0.6), legato=0.97)
        self.stabs = Instrument(GRID, voices.stab, Strip(-7, reverb=0.3, delay=0.2, duck=0.3))
        self.arp = Instrument(GRID, voices.pluck, Strip(-7.5, pan=-0.3, reverb=0.2, delay=0.35, duck=0.35))
        self.riff = Instrument(GRID, voices.pluck, Strip(-2.5, pan=0.1, reverb=0.2, delay=0.35))
        self.lead = Instrument(GRID, voices.lead, Strip(-1, reverb=0.25, delay=0.22, duck=0.12))
        self.second = Instrument(GRID, voices.brass, Strip(-7, pan=0.3, reverb=0.35, duck=0.25))
        self.bell = Instrument(GRID, voices.bell, Strip(-5, pan=0.1, reverb=0.45, delay=0.3))

    def launch(self, bar: int) -> None:
        self._drive(bar, _LAUNCH_CHORDS, _ROLLING_BASS)
        self.pad.chords(bar, _LAUNCH_CHORDS, velocity=0.6)
        self.bell.melody(bar, _LAUNCH_HINT, velocity=0.8)
        self.kit.snare_fill(bar + 7)
        self.kit.crash.hit(bar)

    def theme(self, bar: int, finale: bool) -> None:
        for start, chords, melody, counterline in (
            (bar, themes.CALL_CHORDS, themes.CALL, themes.CALL_COUNTERLINE),
            (bar + 8, themes.ANSWER_CHORDS, themes.ANSWER, themes.ANSWER_COUNTERLINE),
        ):
            self._drive(start, chords, _ROLLING_BASS)
            self.lead.melody(start, melody, velocity=0.9)
            self.pad.chords(start, chords, velocity=0.8)
            if finale or start > bar:
                self.kit.open_hat.beat(start, 8, "..x.")
            if finale:
                self.second.melody(start, counterline)
                self.kit.clap.beat(start, 7, ".... X...")
        self.kit.crash.hit(bar, bar + 8)
        self.kit.snare_fill(bar + 7)
        self.kit.tom_fill(bar + 15)

    def chorus(self, bar: int, harmonised: bool) -> None:
        self._drive(bar, _CHORUS_CHORDS, _OFFBEAT_BASS)
        self.lead.melody(bar, _CHORUS)
        self.pad.chords(bar, _CHORUS_CHORDS)
        self.stabs.chords(bar, _CHORUS_CHORDS, "x-.x-.x-..x-.x-.")
        if harmonised:
            self.second.melody(bar, _CHORUS_HARMONY)
        self.kit.clap.beat(bar, 8, ".... X...")
        self.kit.open_hat.beat(bar, 8, "..X.")
        self.kit.riser.hit(bar - 2)
        self.kit.crash.hit(bar, bar + 4)
        self.kit.tom_fill(bar + 7)

    def bridge(self, bar: int) -> None:
        self.kit.kick.beat(bar, 8, "X... ..x. ..X. ....")
        self.kit.snare.beat(bar, 7, ".... X..o .o.. X...")
        self.kit.hat.beat(bar, 8, "X.xo X.x. X.xo X.xx")
        self.kit.snare_fill(bar + 7)
        self.bass.figure(bar, _BRIDGE_CHORDS, "R--O..R-..R-O.FO")
        self.stabs.chords(bar, _BRIDGE_CHORDS, "..x...x-....x-..", velocity=0.9)
        self.riff.melody(bar, _BRIDGE)

    def breakdown(self, bar: int) -> None:
        self.kit.crash.hit(bar)
        self.kit.hat.beat(bar + 4, 4, "o.x.")
        self.sub.figure(bar, themes.CALL_CHORDS, "R---------------")
        self.pad.chords(bar, themes.CALL_CHORDS, velocity=0.6)
        self.arp.figure(bar, themes.CALL_CHORDS, "0.1.2.3.2.1.2.1.", velocity=0.7)
        self.bell.melody(bar, themes.CALL)

    def build(self, bar: int) -> None:
        self.kit.kick.beat(bar, 4, "X... ....")
        self.kit.kick.beat(bar + 4, 3, "X...")
        self.kit.hat.beat(bar, 8, "xoXo")
        self.kit.snare.roll(bar + 4, 4)
        self.bass.figure(bar, _BUILD_CHORDS, "R-R-R-R-R-R-R-O-", velocity=0.8)
        self.pad.chords(bar, _BUILD_CHORDS, velocity=0.8)
        self.arp.figure(bar, _BUILD_CHORDS, "0123012301230123")
        self.riff.melody(bar, _BUILD, velocity=0.8)
        self.second.melody(bar, _BUILD, octave=-1)

    def _drive(self, bar: int, chords: list[Chord], bass_line: str) -> None:
        """The basic groove, with the snare's last bar left free for a fill."""
        self.kit.kick.beat(bar, 8, "X...")
        self.kit.snare.beat(bar, 7, ".... X...")
        self.kit.hat.beat(bar, 8, "xoXo xoXo xoXo xoXx")
        self.bass.figure(bar, chords, bass_line)
        self.arp.figure(bar, chords, _ARPEGGIO)


def render() -> Signal:
    song = _Arrangement()
    song.launch(0)
    song.theme(8, finale=False)
    song.chorus(24, harmonised=False)
    song.bridge(32)
    song.breakdown(40)
    song.build(48)
    song.chorus(56, harmonised=True)
    song.theme(64, finale=True)
    pitched = [
        song.bass,
        song.sub,
        song.pad,
        song.stabs,
        song.arp,
        song.riff,
        song.lead,
        song.second,
        song.bell,
    ]
    return mix_down(GRID, [*song.kit.tracks, *pitched], reverb_seconds=2.0, kick=song.kit.kick)
