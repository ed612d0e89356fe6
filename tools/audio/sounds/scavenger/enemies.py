"""The enraged objects, each of which breaks as what it is made of, and the washing machine."""

from ...synth.effects import reverb, saturate
from ...synth.envelopes import fade
from ...synth.filters import lowpass
from ...synth.objects import (
    BELL,
    GLASS,
    PAN,
    PLASTIC,
    WOOD,
    bubble,
    crackle,
    motor,
    ratchet,
    scatter,
    shatter,
    spring,
    squeak,
    struck,
)
from ...synth.pitch import hertz
from ...synth.signals import Signal, after, mix
from ..parts import Recipe, blast, blip, buzz, click, run, thump, whoosh, zap
from .toys import glockenspiel, tine


def hit() -> Signal:
    return mix(struck(WOOD, 310, 0.015), 0.55 * click(400, 1500, 0.009, 220))


def break_cotton() -> Signal:
    return mix(crackle(0.15, 650, 450, 1900, 221), 0.25 * thump(220, 130, 0.02, 1))


def break_plastic() -> Signal:
    crockery = scatter(lambda pitch: struck(GLASS, pitch, 0.012), 1100, 2300, 5, 0.15, 222)
    return lowpass(mix(struck(PLASTIC, 520, 0.018), after(0.012, 0.7 * crockery)), 4200)


def break_gear() -> Signal:
    cogs = scatter(lambda pitch: struck(PAN, pitch, 0.016), 600, 1100, 4, 0.14, 223)
    return lowpass(mix(cogs, after(0.015, 0.6 * spring(420, 0.04, 34))), 4000)


def break_battery() -> Signal:
    return mix(0.7 * bubble(280, 0.012), 0.4 * zap(620, 140, 0.13), 0.7 * crackle(0.2, 380, 1600, 3600, 224))


def break_big() -> Signal:
    parts = mix(0.6 * _clatter(9, 0.6, 225), 0.5 * shatter(0.5, 14, 226, 1300, 3800))
    return reverb(mix(0.3 * thump(170, 55, 0.07, 3), parts, after(0.2, 0.3 * spring(300, 0.11))), 0.6, 0.15)


def enemy_shot() -> Signal:
    return mix(0.4 * struck(PLASTIC, 900, 0.005), run("B5 F5", 0.035, lambda note: blip(note, 0.018, 1.1)))


def clock_ring() -> Signal:
    return lowpass(run("A6 B6 " * 5, 0.038, lambda note: struck(BELL, hertz(note), 0.04)), 5000)


def toast_pop() -> Signal:
    lever = mix(struck(PAN, 330, 0.022), 0.6 * click(600, 2600, 0.006, 227))
    return mix(lever, after(0.03, 0.8 * spring(560, 0.06, 19)), after(0.02, 0.6 * bubble(330)))


def elite() -> Signal:
    stomps = run(
        "A4 A4 Eb4", 0.2, lambda note: mix(struck(PAN, hertz(note), 0.17), 0.35 * thump(140, 58, 0.07))
    )
    return reverb(mix(stomps, after(0.4, 0.3 * motor(78, 62, 0.7, 900, 13))), 0.9, 0.25)


def hidden_elite() -> Signal:
    # The theme's opening, on a music box that has gone wrong.
    tune = run(
        "E6 G6 Eb6 A5", 0.17, lambda note: mix(tine(note, 0.2), struck(GLASS, 0.985 * hertz(note), 0.2))
    )
    return reverb(mix(tune, 0.7 * struck(BELL, hertz("A3"), 0.35)), 1.4, 0.4)


def plaster() -> Signal:
    rubble = scatter(lambda pitch: click(pitch, 2 * pitch, 0.008, round(pitch)), 400, 1500, 12, 0.4, 228)
    return mix(
        0.25 * thump(150, 70, 0.04),
        0.6 * struck(PLASTIC, 340, 0.025),
        rubble,
        0.5 * crackle(0.5, 1400, 700, 2800, 229),
    )


def boss_roar() -> Signal:
    drum = mix(*(after(0.16 * turn, 0.5 * struck(PAN, 165 + 8 * turn, 0.07)) for turn in range(8)))
    throat = mix(0.65 * motor(48, 98, 1.7, 1200, 9), 2.2 * squeak((140, 260, 290, 250, 120), 1.7, 800))
    return reverb(saturate(mix(throat, drum, 0.4 * _slosh(1.4, 230)), 1.8), 1.2, 0.25)


def boss_warn() -> Signal:
    return reverb(run("E5 E5 Bb5", 0.11, lambda note: buzz(hertz(note), 0.085, 3000)), 0.4, 0.12)


def boss_slam() -> Signal:
    weight = mix(0.45 * thump(140, 42, 0.09, 4), 0.7 * blast(0.09, 2600, 231), 1.2 * struck(PAN, 247, 0.2))
    return reverb(mix(weight, after(0.1, 0.6 * _clatter(7, 0.45, 232))), 0.8, 0.2)


def boss_jet() -> Signal:
    spray = mix(whoosh(1100, 2300, 0.8, 233), 0.5 * crackle(0.8, 3000, 1200, 4500, 234))
    return mix(0.7 * struck(PLASTIC, 240, 0.02), spray, 0.5 * _slosh(0.7, 235))


def boss_bubbles() -> Signal:
    return reverb(scatter(lambda pitch: bubble(pitch, 0.028), 260, 950, 14, 0.6, 236), 0.5, 0.2)


def boss_dash() -> Signal:
    feet = ratchet(11, 0.055, 170, 260, PAN)
    return mix(motor(70, 190, 0.7, 1300, 14), 0.9 * feet, 0.6 * whoosh(300, 1400, 0.7, 237))


def boss_down() -> Signal:
    crash = mix(
        0.5 * thump(150, 38, 0.16, 4), 0.7 * blast(0.2, 2200, 238), 0.7 * shatter(0.9, 26, 239, 1400, 4500)
    )
    running_down = mix(0.55 * fade(motor(170, 30, 2.0, 800, 20), 0, 1.4), 0.5 * _clatter(16, 1.7, 240))
    # The tune that a washing machine plays when its work is done.
    finished = after(2.0, 0.4 * run("G5 E5 C6", 0.2, glockenspiel))
    return reverb(mix(crash, running_down, after(0.7, 0.3 * _slosh(1.1, 241)), finished), 1.2, 0.22)


def _clatter(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: struck(PAN, pitch, 0.035), 260, 900, count, seconds, seed)


def _slosh(seconds: float, seed: int) -> Signal:
    return scatter(bubble, 250, 1300, round(45 * seconds), seconds, seed)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        *(hit, break_cotton, break_plastic, break_gear, break_battery, break_big),
        *(enemy_shot, clock_ring, toast_pop, elite, hidden_elite, plaster),
        *(boss_roar, boss_warn, boss_slam, boss_jet, boss_bubbles, boss_dash, boss_down),
    )
}
