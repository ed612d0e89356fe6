"""The toy instruments that the tuned sounds are played on."""

from ...synth.objects import BAR, TINE, WOOD, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal, mix
from ..parts import click


def tine(note: str, life: float = 0.16) -> Signal:
    """One tooth of a music box's comb."""
    return mix(struck(TINE, hertz(note), life), 0.12 * click(1500, 4000, 0.002, 200))


def glockenspiel(note: str, life: float = 0.2) -> Signal:
    return struck(BAR, hertz(note), life)


def xylophone(note: str, life: float = 0.05) -> Signal:
    return struck(WOOD, hertz(note), life)
