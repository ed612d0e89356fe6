"""The hideout: its machines, its journal, and the Flying Parcel."""

from functools import partial

from ...synth.effects import reverb
from ...synth.objects import BELL, GLASS, PAN, PLASTIC, WOOD, crackle, motor, ratchet, scatter, squeak, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal, after, mix
from ..parts import Recipe, click, run, thump, whoosh
from .toys import glockenspiel, tine, xylophone


def buy() -> Signal:
    till = after(0.09, struck(BELL, hertz("A6"), 0.11))
    return mix(0.8 * ratchet(3, 0.028, 620, 820), 0.7 * struck(WOOD, 240, 0.02), till)


def sew() -> Signal:
    needle = mix(ratchet(8, 0.048, 520, 600, PAN), 0.3 * motor(98, 130, 0.4, 600, 21))
    snip = mix(0.6 * click(1800, 4500, 0.008, 290), 0.6 * tine("E6", 0.08))
    return mix(needle, after(0.43, snip))


def craft() -> Signal:
    blows = run(
        "D5 D5", 0.14, lambda note: mix(struck(PAN, hertz(note), 0.035), 0.6 * struck(WOOD, 190, 0.02))
    )
    return reverb(
        mix(blows, after(0.24, 0.5 * ratchet(4, 0.03, 900, 1200)), after(0.38, 0.7 * glockenspiel("A5"))),
        0.5,
        0.15,
    )


def wake() -> Signal:
    glow = struck(GLASS, hertz("C4"), 0.45)
    theme = after(0.12, run("E5 G5 D5 C6", 0.19, partial(tine, life=0.26)))
    return reverb(mix(0.6 * glow, theme), 1.5, 0.35)


def refund() -> Signal:
    return mix(0.6 * ratchet(7, 0.028, 1300, 600), after(0.1, run("A5 E5 C5", 0.07, xylophone)))


def page() -> Signal:
    leaf = mix(whoosh(900, 2600, 0.16, 291), 0.5 * crackle(0.14, 600, 1200, 4000, 292))
    return mix(leaf, after(0.13, 0.6 * click(300, 1400, 0.012, 293)))


def door() -> Signal:
    hinge = after(0.08, 0.5 * squeak((130, 210, 190, 300, 240), 0.5, 1100))
    shut = after(0.6, mix(0.4 * thump(120, 55, 0.07), struck(PAN, 165, 0.11)))
    return reverb(mix(0.7 * ratchet(2, 0.05, 420, 330, PAN), hinge, shut), 1.2, 0.3)


def vent_rattle() -> Signal:
    def shake(seed: int) -> Signal:
        return scatter(lambda pitch: struck(PAN, pitch, 0.03), 190, 340, 8, 0.36, seed)

    return reverb(mix(0.6 * shake(294), after(0.45, 0.8 * shake(295)), after(0.75, shake(296))), 0.8, 0.35)


def parcel_fall() -> Signal:
    def bump(pitch: float) -> Signal:
        return mix(struck(PLASTIC, pitch, 0.03), thump(170, 80, 0.04), 0.6 * click(250, 1400, 0.02, 297))

    dive = mix(0.4 * squeak((1500, 1200, 600), 0.45, 1200), 0.3 * motor(160, 90, 0.45, 900, 30))
    return reverb(
        mix(dive, after(0.45, bump(150)), after(0.66, 0.45 * bump(175)), after(0.78, 0.2 * bump(190))),
        0.8,
        0.2,
    )


def parcel_talk() -> Signal:
    syllables = (((330, 400), 900), ((440, 350), 1400), ((370, 520), 1100))
    return mix(
        *(
            after(0.075 * index, squeak(pitches, 0.065, mouth))
            for index, (pitches, mouth) in enumerate(syllables)
        )
    )


def unlock() -> Signal:
    lock = mix(0.6 * ratchet(3, 0.045, 1100, 800, PAN), after(0.16, struck(PAN, 290, 0.025)))
    return reverb(mix(lock, after(0.26, 0.7 * run("G5 A5 C6 E6", 0.09, glockenspiel))), 1.0, 0.25)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (buy, sew, craft, wake, refund, page, door, vent_rattle, parcel_fall, parcel_talk, unlock)
}
