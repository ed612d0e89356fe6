"""The layers that fade in with danger: an alarm clock, tins, and a pulse on A and E that fits every chord."""

from ...mixdown import mix_down
from ...notation import chord
from ...sequencer import Drum, Grid, Instrument, Strip
from ...synth import voices
from ...synth.objects import BELL, PAN, WOOD, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal
from . import battle, boss

_BARS = 8
# The E is kept high: lower down it would rub against the F of the pads.
_PEDAL = [chord("A2 A4 E5 A5")] * _BARS


def render_battle() -> Signal:
    return _layer(Grid(battle.GRID.bpm, _BARS), "2002002020020121", "..X. ...x ..X. .x.x")


def render_boss() -> Signal:
    return _layer(Grid(boss.GRID.bpm, _BARS), "2102102121021012", "..Xx ..X. .xX. ..Xx")


def _layer(grid: Grid, pulse_figure: str, tin_rhythm: str) -> Signal:
    pulse = Instrument(grid, voices.pluck, Strip(0, reverb=0.15, delay=0.15), legato=0.5)
    throb = Instrument(grid, voices.punch_bass, Strip(-5), legato=0.6)
    tin = Drum(grid, struck(PAN, hertz("E3"), 0.04), Strip(-3, pan=-0.35, reverb=0.2))
    tick = Drum(grid, struck(WOOD, hertz("E6"), 0.01), Strip(-10, pan=0.5))
    tock = Drum(grid, struck(WOOD, hertz("A5"), 0.012), Strip(-10, pan=-0.5))
    alarm = Drum(grid, struck(BELL, hertz("E6"), 0.05), Strip(-8, pan=0.3, reverb=0.3))

    pulse.figure(0, _PEDAL, pulse_figure)
    throb.figure(0, _PEDAL, "..RR..RR..RR..RR")
    # The tins play between the beats, which belong to the kick of the piece underneath.
    tin.beat(0, _BARS, tin_rhythm)
    tick.beat(0, _BARS, ".X..")
    tock.beat(0, _BARS, "...X")
    for bar in (3, 7):
        alarm.beat(bar, 1, ".... oxox xXxX xXxX")
    return mix_down(grid, [pulse, throb, tin, tick, tock, alarm], reverb_seconds=1.2)
