"""Tenronis: weapons and impacts. The player's are bright, and the enemy's are low and rough."""

from ..synth.effects import reverb, saturate
from ..synth.envelopes import adsr, fade, glide, settle, strike
from ..synth.filters import lowpass, sweep
from ..synth.oscillators import fm, saw, sine
from ..synth.pitch import hertz
from ..synth.signals import Signal, after, mix, normalise
from .parts import Recipe, blast, blip, buzz, click, debris, metal, run, thump, whoosh, zap


def missile_launch() -> Signal:
    return mix(zap(hertz("A6"), hertz("D4"), 0.2), 0.45 * whoosh(900, 3000, 0.26, 120))


def missile_hit() -> Signal:
    return mix(blast(0.06, 3400, 121), 0.6 * thump(210, 73, 0.04))


def enemy_aim() -> Signal:
    tone = fm(glide(hertz("G4"), hertz("A4"), 0.2), 0.2, 1, 0.9)
    return fade(tone * (1 + 0.6 * sine(28, 0.2)), 0.01, 0.08)


def enemy_shot() -> Signal:
    pulse = fm(settle(hertz("D4"), hertz("D2"), 0.26, 0.05), 0.26, 2, 3 * strike(0.26, 0.09))
    return lowpass(saturate(pulse * strike(0.26, 0.07), 2), 1800)


def sweep_warning() -> Signal:
    pitch = glide(hertz("D4"), hertz("D5"), 0.2)
    whoop = fade(sweep(saw(pitch, 0.2), 3 * pitch, q=2), 0.006, 0.03)
    return reverb(mix(0.7 * whoop, after(0.24, 0.85 * whoop), after(0.48, whoop)), 0.5, 0.2)


def block_hit() -> Signal:
    return mix(
        click(700, 2600, 0.009, 123), 0.7 * thump(520, 349, 0.018), 0.3 * debris(0.03, 2, 900, 1300, 124)
    )


def block_break() -> Signal:
    crack = mix(click(600, 3600, 0.022, 125), 0.4 * thump(340, 147, 0.025))
    return saturate(mix(crack, debris(0.22, 30, 800, 2200, 126)), 1.5)


def void_hit() -> Signal:
    ricochet = fm(settle(hertz("A3"), hertz("A5"), 0.24, 0.05), 0.24, 0.5, 1.3) * strike(0.24, 0.055)
    return reverb(mix(ricochet, 0.5 * metal(hertz("A3"), 0.03)), 0.5, 0.3)


def floor_hit() -> Signal:
    # A distorted tritone: no other impact is dissonant, so this one reads as harm.
    pitch = settle(hertz("D4"), hertz("D3"), 0.5, 0.22)
    groan = saturate(saw(pitch, 0.5) + saw(pitch * 2**0.5, 0.5), 4)
    rasp = lowpass(groan, 2800) * strike(0.5, 0.2) * (1 + 0.4 * sine(24, 0.5))
    hit = mix(thump(190, 49, 0.11, 4), 0.8 * blast(0.08, 4200, 127), 0.8 * rasp)
    return reverb(lowpass(saturate(hit, 1.6), 6000), 0.7, 0.2)


def add_block() -> Signal:
    forming = run("A4 F4 D4", 0.03, lambda note: buzz(hertz(note), 0.035, 1600))
    return mix(0.6 * forming, after(0.09, mix(thump(200, 98, 0.04), 0.4 * click(300, 1300, 0.01, 129))))


def area_blast() -> Signal:
    burst = mix(blast(0.13, 2600, 130), 0.7 * thump(160, 65, 0.09), 0.4 * zap(700, 90, 0.35))
    return reverb(mix(burst, after(0.05, 0.25 * debris(0.35, 12, 600, 1600, 132))), 0.7, 0.2)


def insert_row() -> Signal:
    motor = sweep(saw(glide(hertz("D2"), hertz("A2"), 0.3), 0.3), glide(400, 1400, 0.3), q=3)
    grind = fade(normalise(motor * (1 + 0.6 * sine(30, 0.3))), 0.004, 0.04)
    clank = mix(thump(170, 73, 0.06, 3), 0.6 * metal(hertz("A3"), 0.07), 0.5 * click(400, 1800, 0.012, 133))
    return mix(grind, 0.5 * thump(140, 73, 0.03), after(0.27, 0.7 * clank))


def counter() -> Signal:
    clang = mix(metal(hertz("A5"), 0.11), 0.6 * metal(hertz("D5"), 0.14), 0.7 * click(1500, 4500, 0.005, 134))
    return reverb(mix(clang, 0.4 * blip("D4", 0.03)), 0.7, 0.2)


def explosive_blast() -> Signal:
    rumble = thump(110, 37, 0.3, 2.5)
    burst = mix(blast(0.24, 4800, 135), 0.7 * rumble, after(0.08, 0.2 * debris(0.7, 22, 600, 1900, 137)))
    return reverb(burst, 1.1, 0.25)


def ship_explode() -> Signal:
    ruptures = (
        after(moment, 0.6 * mix(blast(0.07, 3000 + 500 * index, 140 + 2 * index), 0.6 * thump(190, 70, 0.05)))
        for index, moment in enumerate((0, 0.13, 0.24))
    )
    core = mix(blast(0.38, 4600, 148), 0.7 * thump(120, 37, 0.38, 3), 0.3 * zap(1100, 55, 1.3))
    wreck = 0.2 * debris(1.3, 30, 400, 1700, 150)
    return reverb(mix(*ruptures, after(0.38, core), after(0.5, wreck)), 1.5, 0.3)


def boss_entrance() -> Signal:
    held, release = 2.0, 1.4
    seconds = held + release
    sub = saturate(sine(settle(hertz("D2"), hertz("D1"), seconds, 0.5), seconds), 1.8)
    # The horn carries the entrance on speakers that cannot play the sub-bass.
    reeds = mix(*(saw(hertz(note) * tune, seconds) for note in ("D2", "A2", "D3") for tune in (0.995, 1.004)))
    horn = saturate(sweep(reeds, 160 + 1100 * adsr(held, 0.5, 0.7, 0.25, release), q=2), 2.5)
    drone = (sub * (1 + 0.25 * sine(7, seconds)) + 0.7 * horn) * adsr(held, 0.01, 1.5, 0.7, release)
    return reverb(mix(drone, 0.8 * blast(0.25, 1400, 151)), 1.8, 0.3)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        missile_launch,
        missile_hit,
        enemy_aim,
        enemy_shot,
        sweep_warning,
        block_hit,
        block_break,
        void_hit,
        floor_hit,
        add_block,
        area_blast,
        insert_row,
        counter,
        explosive_blast,
        ship_explode,
        boss_entrance,
    )
}
