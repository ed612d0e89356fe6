"""The weapons. They fire all through a run, so each is short and dull at the top."""

from ...synth.envelopes import strike
from ...synth.filters import lowpass
from ...synth.objects import BAR, GLASS, PLASTIC, WOOD, crackle, motor, ratchet, struck
from ...synth.signals import Signal, after, mix
from .. import parts
from ..parts import Recipe, blast, click, run, thump, whoosh
from .toys import tine


def pin() -> Signal:
    return mix(whoosh(2400, 1100, 0.07, 201), 0.45 * struck(BAR, 1568, 0.012))


def yoyo() -> Signal:
    return mix(motor(196, 262, 0.16, 700, 38) * strike(0.16, 0.1), 0.4 * struck(WOOD, 440, 0.012))


def match_throw() -> Signal:
    return mix(crackle(0.07, 2500, 1200, 3200, 202), after(0.04, 0.7 * whoosh(500, 1100, 0.15, 203)))


def match_blast() -> Signal:
    embers = after(0.04, 0.2 * crackle(0.2, 90, 900, 2800, 205))
    return mix(blast(0.05, 1300, 204), 0.7 * thump(190, 75, 0.04), embers)


def torch() -> Signal:
    return mix(lowpass(whoosh(330, 520, 0.28, 206), 1300), 0.13 * crackle(0.25, 70, 900, 2400, 207))


def whip() -> Signal:
    links = after(0.06, 0.55 * ratchet(4, 0.016, 1900, 1400, GLASS))
    return mix(0.8 * whoosh(500, 1900, 0.1, 208), after(0.06, click(700, 2600, 0.008, 209)), links)


def zap() -> Signal:
    return lowpass(mix(parts.zap(880, 330, 0.11), 0.8 * crackle(0.13, 420, 1000, 3200, 210)), 3800)


def tack() -> Signal:
    return mix(struck(PLASTIC, 740, 0.014), after(0.05, 0.5 * struck(PLASTIC, 830, 0.011)))


def music_box() -> Signal:
    return lowpass(run("E5 G5 D5", 0.07, lambda note: tine(note, 0.075)), 3500)


def marble() -> Signal:
    bounces = ((0, 1), (0.055, 0.5), (0.09, 0.25))
    return lowpass(mix(*(after(at, level * struck(GLASS, 1320, 0.011)) for at, level in bounces)), 4000)


def plane() -> Signal:
    return mix(whoosh(750, 1500, 0.22, 211), 0.4 * crackle(0.04, 900, 700, 2400, 212))


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (pin, yoyo, match_throw, match_blast, torch, whip, zap, tack, music_box, marble, plane)
}
