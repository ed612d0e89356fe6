"""The drum kit that the fast pieces share."""

from ..sequencer import Drum, Grid, Strip, Track
from ..synth import drums
from ..synth.pitch import hertz


class Kit:
    def __init__(self, grid: Grid, heavy: bool = False) -> None:
        weight = 1.5 if heavy else 0.0
        kick = drums.kick(drive=3.2 if heavy else 1.8)
        snare = drums.snare(0.085 if heavy else 0.06)
        self.kick = Drum(grid, kick, Strip(-2.5 + weight))
        self.snare = Drum(grid, snare, Strip(-8 + weight, reverb=0.22))
        self.clap = Drum(grid, drums.clap(), Strip(-12, reverb=0.3))
        self.hat = Drum(grid, drums.hat(), Strip(-16, pan=0.25))
        self.open_hat = Drum(grid, drums.hat(0.055), Strip(-16, pan=-0.2, reverb=0.1))
        self.high_tom = Drum(grid, drums.tom(hertz("D3")), Strip(-8 + weight, pan=-0.35, reverb=0.25))
        self.low_tom = Drum(grid, drums.tom(hertz("A2")), Strip(-8 + weight, pan=0.35, reverb=0.25))
        self.crash = Drum(grid, drums.crash(), Strip(-13, reverb=0.2))
        self.riser = Drum(grid, drums.riser(grid.seconds(bars=2)), Strip(-13, reverb=0.4))

    @property
    def tracks(self) -> list[Track]:
        return list(vars(self).values())

    def snare_fill(self, bar: int) -> None:
        self.snare.beat(bar, 1, ".... X..o .ox. XoxX")

    def tom_fill(self, bar: int) -> None:
        self.snare.beat(bar, 1, ".... X.ox .... ....")
        self.high_tom.beat(bar, 1, ".... .... Xx.X ....")
        self.low_tom.beat(bar, 1, ".... .... ..x. XxXx")
