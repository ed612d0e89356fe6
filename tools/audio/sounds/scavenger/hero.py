"""The plush hero, and what it picks up."""

from functools import partial

from ...synth.effects import reverb
from ...synth.filters import lowpass
from ...synth.objects import GLASS, PLASTIC, WOOD, bubble, crackle, scatter, shatter, squeak, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal, after, mix, normalise
from ...synth.voices import choir
from ..parts import Recipe, click, run, thump, whoosh
from .toys import glockenspiel, tine, xylophone

_XP_SCALE = ("G5", "A5", "C6", "D6", "E6", "G6")


def step() -> Signal:
    return mix(
        click(140, 520, 0.016, 250), 0.5 * thump(170, 120, 0.012, 1), 0.1 * crackle(0.06, 900, 700, 1800, 251)
    )


def hurt() -> Signal:
    blow = mix(thump(230, 85, 0.045, 3), 0.5 * crackle(0.08, 1500, 600, 2600, 252))
    return mix(0.55 * blow, after(0.012, squeak((900, 1320, 1150, 680), 0.2)))


def shield_break() -> Signal:
    shell = mix(struck(PLASTIC, 390, 0.04), 0.6 * run("E6 B5 F5", 0.05, partial(glockenspiel, life=0.07)))
    return reverb(mix(shell, shatter(0.3, 12, 253, 1500, 4200)), 0.5, 0.15)


def shield_ready() -> Signal:
    gleam = run("D5 A5", 0.08, lambda note: struck(GLASS, hertz(note), 0.1))
    return reverb(mix(0.7 * struck(PLASTIC, 640, 0.01), after(0.04, gleam)), 0.5, 0.2)


def low_hp() -> Signal:
    # The knock carries the heartbeat on speakers too small for its thump.
    def beat(note: str) -> Signal:
        return mix(0.4 * thump(hertz(note), 58, 0.045, 3), struck(WOOD, 3 * hertz(note), 0.045))

    return mix(beat("E3"), after(0.19, 0.75 * beat("C3")))


def fall() -> Signal:
    landing = mix(thump(150, 60, 0.07), 0.5 * click(200, 900, 0.04, 254))
    button = scatter(lambda pitch: struck(PLASTIC, pitch, 0.009), 950, 1050, 6, 0.5, 255)
    sigh = squeak((1100, 1000, 760, 520, 300), 0.65, 1300)
    return reverb(mix(sigh, after(0.5, landing), after(0.68, 0.35 * button)), 0.9, 0.2)


def revive() -> Signal:
    breath = after(0.6, 0.5 * squeak((600, 820, 1250), 0.2))
    return reverb(
        mix(0.7 * run("C5 E5 G5 C6 D6 E6 G6", 0.085, tine), _glow("F4 A4 C5 G5", 0.7), breath), 1.3, 0.3
    )


def awaken() -> Signal:
    rush = mix(0.6 * thump(200, 55, 0.11, 3), 0.6 * whoosh(400, 4000, 0.6, 256))
    sparks = 0.4 * run("C5 G5 C6 E6 G6 A6 C7", 0.04, glockenspiel)
    theme = after(0.4, 0.7 * run("E6 G6 D6", 0.16, glockenspiel))
    return reverb(mix(rush, sparks, theme, 1.2 * _glow("C3 G3 E4 G4 D5", 1.0)), 1.4, 0.3)


def awaken_end() -> Signal:
    notes = ("G6", "D6", "A5", "E5", "C5")
    fading = (after(0.08 * index, 0.8**index * tine(note, 0.11)) for index, note in enumerate(notes))
    return reverb(mix(*fading, 0.3 * whoosh(2400, 350, 0.55, 257)), 0.9, 0.25)


def xp(note: str) -> Signal:
    return lowpass(mix(tine(note, 0.028), 0.25 * bubble(hertz(note) / 2, 0.006)), 4000)


def material() -> Signal:
    return mix(
        bubble(390, 0.014),
        after(0.045, 0.7 * xylophone("E5", 0.022)),
        0.2 * crackle(0.05, 900, 600, 2000, 258),
    )


def heal() -> Signal:
    warmth = run("C5 E5 A5", 0.075, partial(tine, life=0.13))
    return reverb(
        mix(0.45 * crackle(0.09, 1800, 900, 3000, 259), after(0.05, lowpass(warmth, 2500))), 0.7, 0.25
    )


def shard() -> Signal:
    return reverb(run("A5 E6 A6 D7", 0.055, lambda note: struck(GLASS, hertz(note), 0.16)), 1.3, 0.4)


def blueprint() -> Signal:
    idea = after(0.2, 0.7 * run("D5 G5 A5 D6", 0.08, glockenspiel))
    return reverb(mix(crackle(0.3, 700, 900, 4200, 260), idea), 0.8, 0.2)


def stamp() -> Signal:
    press = mix(thump(260, 120, 0.025), struck(WOOD, 370, 0.025), 0.4 * click(600, 2400, 0.01, 261))
    return mix(press, after(0.13, 0.55 * glockenspiel("G6", 0.1)))


def chest() -> Signal:
    lid = mix(struck(PLASTIC, 460, 0.018), after(0.05, 0.55 * squeak((70, 110, 95, 170), 0.28, 950)))
    treasure = mix(0.5 * run("G5 C6 E6 G6 C7", 0.06, tine), 0.8 * struck(WOOD, 180, 0.04))
    return reverb(mix(lid, after(0.32, treasure)), 0.9, 0.22)


def search() -> Signal:
    oddments = scatter(lambda pitch: struck(WOOD, pitch, 0.014), 280, 900, 6, 0.34, 262)
    return mix(
        oddments,
        0.5 * crackle(0.2, 600, 500, 2400, 263),
        after(0.18, 0.4 * crackle(0.2, 500, 700, 2800, 264)),
    )


def _glow(notes: str, held: float) -> Signal:
    return normalise(mix(*(choir(hertz(note), held).mean(axis=1) for note in notes.split())))


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        *(step, hurt, shield_break, shield_ready, low_hp, fall, revive, awaken, awaken_end),
        *(material, heal, shard, blueprint, stamp, chest, search),
    )
} | {f"xp_{rung}": partial(xp, note) for rung, note in enumerate(_XP_SCALE, start=1)}
