"""The course of a run: cards, floors, and the two stereo jingles that end it."""

from functools import partial

from ...mixdown import mix_down
from ...notation import chord
from ...performer import Performer
from ...sequencer import Grid, Instrument, Strip, Track
from ...synth import voices
from ...synth.effects import reverb
from ...synth.envelopes import fade
from ...synth.objects import BELL, PAN, WOOD, crackle, ratchet, struck
from ...synth.pitch import hertz
from ...synth.signals import Signal, after, mix, samples
from ...synth.strings import GUITAR, PIANO
from ..parts import Recipe, charge, click, run, thump
from .toys import glockenspiel, tine, xylophone

# Far longer than either jingle, so that no tail wraps round to the start.
_GRID = Grid(bpm=140, bars=8, steps_per_bar=12)


def level_up() -> Signal:
    climb = run("C5 E5 G5", 0.06, xylophone)
    return reverb(mix(climb, after(0.18, 0.7 * mix(glockenspiel("C6", 0.15), 0.6 * tine("G6")))), 0.7, 0.2)


def card() -> Signal:
    pat = mix(click(250, 1300, 0.014, 271), 0.7 * xylophone("A5", 0.04))
    return mix(0.6 * crackle(0.07, 2200, 1200, 4000, 270), after(0.06, pat))


def evolve() -> Signal:
    winding = mix(0.6 * ratchet(12, 0.04, 600, 1500), 0.4 * charge("G3", "G5", 0.5))
    bloom = mix(
        thump(180, 65, 0.09),
        struck(BELL, hertz("C4"), 0.4),
        0.5 * run("C5 G5 D6 E6 G6 C7", 0.05, glockenspiel),
    )
    return reverb(mix(winding, after(0.5, bloom)), 1.4, 0.3)


def reroll() -> Signal:
    riffle = (after(0.034 * leaf, click(700 + 130 * leaf, 3200, 0.008, 272 + leaf)) for leaf in range(7))
    return mix(*riffle, after(0.25, 0.7 * xylophone("D5")))


def banish() -> Signal:
    crumple = after(0.16, 0.7 * crackle(0.18, 220, 500, 2600, 281))
    return mix(crackle(0.2, 1300, 900, 4200, 280), crumple, after(0.32, 0.7 * xylophone("A3", 0.035)))


def wave() -> Signal:
    pots = run(
        "E4 E4 A4", 0.13, lambda note: mix(struck(PAN, hertz(note), 0.075), 0.3 * thump(170, 90, 0.035))
    )
    return reverb(pots, 0.7, 0.2)


def floor_clear() -> Signal:
    theme = run("E5 G5 D6", 0.14, lambda note: mix(glockenspiel(note, 0.14), 0.6 * xylophone(note)))
    home = 0.7 * run("C4 G4 E5 C6", 0.025, partial(tine, life=0.32))
    return reverb(mix(theme, after(0.5, home)), 1.2, 0.28)


def stairs() -> Signal:
    def tread(note: str) -> Signal:
        return mix(struck(WOOD, hertz(note), 0.028), 0.6 * click(200, 1000, 0.016, 282))

    return reverb(run("G3 A3 C4 D4 E4", 0.12, tread), 0.9, 0.3)


def lift_ding() -> Signal:
    return reverb(
        mix(struck(BELL, hertz("E6"), 0.26), after(0.28, struck(BELL, hertz("C6"), 0.34))), 0.9, 0.2
    )


def victory() -> Signal:
    piano = Performer(_GRID, PIANO, Strip(0, reverb=0.3), rubato=0.05, pedal=True)
    guitar = Performer(_GRID, GUITAR, Strip(-4, reverb=0.25), rubato=0.05, pedal=False)
    bell = Instrument(_GRID, voices.bell, Strip(-9, pan=0.3, reverb=0.5))
    # The theme's first bar, and then the only time that it climbs to its keynote.
    piano.melody(0, "E5:6 G5:2 D5:4 | F5:4 A5:4 B5:4 | C6:12", 0.9)
    chords = [chord(text) for text in ("C2 C3 G3 C4 E4", "F2 F3 A3 C4 D4", "C2 C3 G3 E4 G4")]
    piano.figure(0, chords[:2], "R.0.1.2.3.2.", 0.62)
    piano.figure(2, chords[2:], "R", 0.8)
    guitar.roll(0, chords, 0.85)
    bell.melody(2, "r:2 E6:2 G6:2 C7:6")
    return _finish([piano, guitar, bell], 5.4)


def defeat() -> Signal:
    grid = Grid(bpm=90, bars=8, steps_per_bar=12)
    piano = Performer(grid, PIANO, Strip(0, reverb=0.45), rubato=0.1, pedal=True)
    # The theme's first bar in the minor, left without its ending.
    piano.melody(0, "C5:6 E5:2 B4:4 | A4:12", 0.62)
    piano.roll(0, [chord("F2 F2 C3 A3"), chord("A1 A2 E3 B3 C4")], 0.42)
    return _finish([piano], 4.8)


def _finish(tracks: list[Track], seconds: float) -> Signal:
    return fade(mix_down(tracks[0].grid, tracks, reverb_seconds=2.4)[: samples(seconds)], 0, 0.8)


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe
    for recipe in (
        level_up,
        card,
        evolve,
        reroll,
        banish,
        wave,
        floor_clear,
        stairs,
        lift_ding,
        victory,
        defeat,
    )
}
