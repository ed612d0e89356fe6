"""Tenronis: skills, warnings, and the steps between stages."""

from ..synth.effects import reverb
from ..synth.envelopes import fade
from ..synth.filters import lowpass
from ..synth.oscillators import fm
from ..synth.pitch import hertz
from ..synth.signals import Signal, after, mix, normalise
from ..synth.voices import electric_piano, pluck, soft_lead
from .parts import Recipe, blast, blip, buzz, charge, chime, metal, run, thump, whoosh, zap


def execution() -> Signal:
    blade = mix(zap(2400, 110, 0.4), 0.6 * metal(hertz("D5"), 0.12))
    blow = mix(0.7 * blade, 0.7 * thump(200, 55, 0.12, 3), 0.5 * blast(0.1, 4000, 170))
    return reverb(mix(charge("D3", "D5", 0.32), after(0.32, blow)), 1.0, 0.25)


def repair() -> Signal:
    mended = run("F5 A5 C6 F6", 0.06, lambda note: chime(note, 0.2))
    glow = normalise(soft_lead(hertz("F4"), 0.3))
    restored = mix(0.4 * mended, 0.4 * glow)
    return reverb(mix(lowpass(charge("F3", "F4", 0.36), 1800), after(0.34, restored)), 1.1, 0.3)


def skill_ready() -> Signal:
    call = run("D5 A5 D6", 0.07, lambda note: blip(note, 0.06, 1.5))
    return reverb(mix(call, after(0.21, 0.35 * chime("A6"))), 0.8, 0.3)


def overflow() -> Signal:
    siren = run("A5 D5 A5 D5 A5 D5", 0.16, lambda note: buzz(hertz(note), 0.155, 2800))
    growl = run("D3 D3 D3", 0.32, lambda note: buzz(hertz(note), 0.28, 900))
    return reverb(mix(siren, 0.4 * growl, 0.4 * thump(160, 55, 0.09, 3)), 0.5, 0.15)


def low_hp() -> Signal:
    # The blips carry the beat on speakers too small for the thumps.
    lub = mix(thump(130, 73, 0.045, 3), blip("D4", 0.04, 1.0))
    dub = mix(thump(110, 55, 0.055, 3), blip("A3", 0.045, 1.6))
    return lowpass(mix(lub, after(0.2, 0.8 * dub)), 900)


def heal() -> Signal:
    return reverb(run("F4 A4 C5 G5", 0.06, lambda note: electric_piano(hertz(note), 0.08)), 0.9, 0.35)


def cards() -> Signal:
    def deal(note: str) -> Signal:
        return mix(0.5 * whoosh(900, 2800, 0.08, 172), after(0.03, blip(note, 0.07)))

    return reverb(run("G4 C5 G5", 0.11, deal), 0.8, 0.3)


def upgrade() -> Signal:
    climb = run("F4 A4 C5 F5", 0.05, lambda note: normalise(pluck(hertz(note), 0.1)))
    crown = mix(chime("A5", 0.2), chime("C6", 0.2), 0.6 * chime("F6", 0.2))
    return reverb(mix(climb, after(0.2, 0.45 * crown)), 1.1, 0.3)


def count() -> Signal:
    return reverb(fade(fm(hertz("A4"), 0.13, 2, 0.9), 0.003, 0.05), 0.4, 0.15)


def go() -> Signal:
    tone = mix(*(fm(hertz(note), 0.42, 2, 0.7) for note in ("D4", "D5", "A5")))
    return reverb(mix(fade(tone, 0.003, 0.3), thump(180, 73, 0.05)), 0.7, 0.2)


def warp() -> Signal:
    spool = mix(charge("D2", "D5", 0.72), 0.6 * whoosh(200, 4500, 0.78, 173))
    jump = mix(0.7 * thump(220, 55, 0.08), 0.5 * zap(2400, 150, 0.42), 0.4 * whoosh(4000, 300, 0.45, 174))
    return reverb(mix(spool, after(0.72, jump)), 0.45, 0.2)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (execution, repair, skill_ready, overflow, low_hp, heal, cards, upgrade, count, go, warp)
}
