"""The fights' drum kit: apart from the kick, it is all breaking glass and struck metal."""

from itertools import cycle

import numpy as np

from ...sequencer import Drum, Grid, Strip, Track
from ...synth import drums
from ...synth.effects import saturate
from ...synth.envelopes import fade
from ...synth.objects import BAR, GLASS, PAN, shatter, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal, mix, samples


class Pile(Drum):
    """A drum with several takes, played in turn: no two glasses break alike."""

    def __init__(self, grid: Grid, takes: list[Signal], strip: Strip) -> None:
        super().__init__(grid, takes[0], strip)
        self._takes = cycle(takes)

    def _place(self, bar: int, step: int, sound: Signal, velocity: float) -> None:
        super()._place(bar, step, next(self._takes), velocity)


class Junk:
    def __init__(self, grid: Grid, heavy: bool = False) -> None:
        weight = 1.5 if heavy else 0.0
        lid = struck(PAN, hertz("E3" if heavy else "A3"), 0.045)
        smashes = [saturate(mix(shatter(0.16, 7, 300 + take), 0.7 * lid), 1.5 + weight) for take in range(5)]
        spoons = [struck(PAN, pitch, 0.014) for pitch in (2350, 2610, 2480, 2790, 2420)]
        bottles = [struck(GLASS, hertz(note), 0.045) for note in ("A6", "E6", "A6", "D7", "E6")]
        windows = [_window(310 + 2 * take) for take in range(3)]
        rewound = fade(_window(320)[: samples(grid.seconds(bars=1))], 0, 0.3)
        rewound = np.pad(rewound, ((0, grid.sample_at(1) - len(rewound)), (0, 0)))[::-1]

        self.kick = Drum(grid, drums.kick(drive=3.4 if heavy else 2.0), Strip(-2.5 + weight))
        self.smash = Pile(grid, smashes, Strip(-6.5 + weight, reverb=0.2))
        self.spoon = Pile(grid, spoons, Strip(-15, pan=0.3))
        self.bottle = Pile(grid, bottles, Strip(-14, pan=-0.4, reverb=0.2, delay=0.15))
        self.pipe = Drum(grid, struck(BAR, hertz("E5"), 0.035), Strip(-12, pan=0.45, reverb=0.25))
        self.pan = Drum(grid, struck(PAN, hertz("E4"), 0.06), Strip(-8 + weight, pan=-0.35, reverb=0.2))
        self.pot = Drum(grid, struck(PAN, hertz("A2"), 0.08), Strip(-7 + weight, pan=0.3, reverb=0.2))
        self.window = Pile(grid, windows, Strip(-9, reverb=0.3))
        # A bar of breaking glass played backwards, which leads into a section.
        self.rewind = Drum(grid, rewound, Strip(-12, reverb=0.4))

    @property
    def tracks(self) -> list[Track]:
        return list(vars(self).values())

    def smash_fill(self, bar: int) -> None:
        self.smash.beat(bar, 1, ".... X... ..x. X.xX")

    def kitchen_fill(self, bar: int) -> None:
        self.smash.beat(bar, 1, ".... X... .... ....")
        self.pan.beat(bar, 1, ".... ..xx Xx.X ....")
        self.pot.beat(bar, 1, ".... .... ..x. XxXx")
        self.rewind.hit(bar)


def _window(seed: int) -> Signal:
    left, right = (shatter(1.2, 60, seed + side, 1700, 6500) for side in (0, 1))
    return mix(np.outer(left, (1, 0.2)), np.outer(right, (0.2, 1)))
