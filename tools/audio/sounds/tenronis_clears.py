"""Tenronis: cleared rows and combos, on the D minor pentatonic scale so that they suit any bar."""

from functools import partial

from ..synth.effects import reverb
from ..synth.envelopes import fade, glide
from ..synth.filters import sweep
from ..synth.oscillators import fm
from ..synth.pitch import hertz
from ..synth.signals import Signal, after, mix, normalise
from ..synth.voices import pluck, stab
from .parts import Recipe, blip, chime, run, thump, whoosh, zap

_COMBO_NOTES = ("D4", "F4", "G4", "A4", "C5", "D5", "F5", "G5", "A5", "C6", "D6", "F6")


def clear_1() -> Signal:
    return reverb(chime("A5", 0.0), 0.6, 0.2)


def clear_2() -> Signal:
    return reverb(run("A5 D6", 0.085, lambda note: chime(note, 0.02)), 0.7, 0.2)


def clear_3() -> Signal:
    return reverb(mix(run("D5 F5 A5 D6", 0.06, chime), 0.5 * _chord("D4 A4", 0.2)), 0.9, 0.25)


def clear_4() -> Signal:
    bells = run("D5 F5 A5 C6 D6 F6", 0.045, lambda note: chime(note, 0.25))
    sparkle = run("A6 F6 D6 A6", 0.08, lambda note: blip(note, 0.05, 0.2))
    shock_wave = mix(thump(190, 73, 0.12), 0.5 * whoosh(500, 4500, 0.5, 160))
    layers = (0.6 * bells, 1.5 * _chord("D3 A3 D4 F4 A4", 0.45), shock_wave, after(0.36, 0.25 * sparkle))
    return reverb(mix(*layers), 1.4, 0.3)


def void_cancel() -> Signal:
    tone = fm(glide(hertz("A3"), hertz("D2"), 0.42), 0.42, 1.5, 2.2)
    swallowed = fade(normalise(sweep(tone, glide(1500, 200, 0.42), q=2.5)), 0.01, 0.14)
    gulp = mix(swallowed, 0.3 * whoosh(2200, 200, 0.36, 161))
    return reverb(mix(gulp, after(0.24, 0.4 * gulp), after(0.48, 0.16 * gulp)), 1.4, 0.45)


def combo(note: str) -> Signal:
    # A pluck, to stand apart from the bells of the clear that sounds with it.
    string = mix(normalise(pluck(hertz(note), 0.07)), 0.5 * blip(note, 0.05, 0.3))
    return reverb(mix(0.6 * string, after(0.055, string)), 0.4, 0.15)


def combo_break() -> Signal:
    steps = run("A4 F4", 0.07, lambda note: blip(note, 0.04, 1.0))
    return mix(steps, after(0.14, zap(hertz("D4"), hertz("D3"), 0.26)))


def _chord(notes: str, held: float) -> Signal:
    return normalise(mix(*(stab(hertz(note), held).mean(axis=1) for note in notes.split())))


RECIPES: dict[str, Recipe] = {
    **{recipe.__name__: recipe for recipe in (clear_1, clear_2, clear_3, clear_4, void_cancel, combo_break)},
    **{f"combo_{count}": partial(combo, note) for count, note in enumerate(_COMBO_NOTES, start=1)},
}
