"""The layers that fade in with danger: percussion, and a pulse on D and A that fits every chord."""

from ..mixdown import mix_down
from ..notation import chord
from ..sequencer import Drum, Grid, Instrument, Strip
from ..synth import drums, voices
from ..synth.pitch import hertz
from ..synth.signals import Signal
from . import battle, boss

_BARS = 8
# The A is kept high: lower down it would rub against the B flat of the pads.
_PEDAL = [chord("D3 D4 D5 A5")] * _BARS


def render_battle() -> Signal:
    return _layer(
        Grid(battle.GRID.bpm, _BARS),
        pulse_figure="0010010100100121",
        low_rhythm="...x ..X. ...x ..X. ...x ..X. .x.x ..Xx",
        high_rhythm=".... .... .x.. .... .... .... .... xx..",
    )


def render_boss() -> Signal:
    return _layer(
        Grid(boss.GRID.bpm, _BARS),
        pulse_figure="1021021021021212",
        low_rhythm="..Xx ..X. ..Xx ..X. ..Xx ..X. .xXx .xXx",
        high_rhythm=".x.. ...x .x.. .x.x .x.. ...x x... x...",
    )


def _layer(grid: Grid, pulse_figure: str, low_rhythm: str, high_rhythm: str) -> Signal:
    pulse = Instrument(grid, voices.pluck, Strip(0, reverb=0.15, delay=0.15), legato=0.5)
    throb = Instrument(grid, voices.punch_bass, Strip(-6), legato=0.6)
    low_tom = Drum(grid, drums.tom(hertz("A2"), ring=0.06), Strip(-2, pan=-0.3, reverb=0.2))
    high_tom = Drum(grid, drums.tom(hertz("D3"), ring=0.05), Strip(-5, pan=0.3, reverb=0.2))
    clock = Drum(grid, drums.rim(), Strip(-8, pan=0.5, delay=0.2))
    shaker = Drum(grid, drums.shaker(), Strip(-11, pan=-0.5))

    pulse.figure(0, _PEDAL[:6], pulse_figure)
    pulse.figure(6, _PEDAL[6:], "1121121112112121")
    throb.figure(0, _PEDAL, "..RR..RR..RR..RR")
    # The toms play between the beats, which belong to the kick of the piece underneath.
    low_tom.beat(0, _BARS, low_rhythm)
    high_tom.beat(0, _BARS, high_rhythm)
    clock.beat(0, _BARS, "..X. .x.X ..X. x.xo")
    shaker.beat(0, _BARS, "oxXx")
    return mix_down(grid, [pulse, throb, low_tom, high_tom, clock, shaker], reverb_seconds=1.2)
