"""Tenronis: handling the falling piece. These are heard the most, so they are brief and dark."""

from ..synth.signals import Signal, after, mix
from .parts import Recipe, blast, blip, click, metal, run, thump, whoosh, zap


def move() -> Signal:
    return blip("D5", 0.011, 0.8)


def rotate() -> Signal:
    pawl = mix(click(900, 2600, 0.003, 110), 0.5 * blip("A4", 0.007, 1.4))
    catch = mix(0.8 * click(1200, 3200, 0.004, 111), 0.8 * blip("A5", 0.012, 1.0))
    return mix(0.7 * pawl, after(0.026, catch))


def soft_drop() -> Signal:
    return blip("D4", 0.008, 0.4)


def blocked() -> Signal:
    return mix(thump(240, 147, 0.012, 1.2), 0.4 * click(200, 700, 0.005, 112))


def lock() -> Signal:
    latch = mix(0.6 * click(600, 2200, 0.008, 113), 0.6 * metal(294, 0.035))
    return mix(0.75 * thump(220, 110, 0.028), 0.5 * click(400, 1500, 0.004, 114), after(0.022, latch))


def hard_drop() -> Signal:
    # The fall is kept to 35 ms, so that the impact still feels tied to the key.
    fall = mix(0.35 * zap(1500, 300, 0.06), 0.3 * whoosh(2800, 600, 0.06, 115))
    impact = mix(0.8 * thump(200, 55, 0.06, 3), 0.7 * blast(0.04, 2400, 116), 0.4 * metal(220, 0.05))
    return mix(fall, after(0.035, impact))


def hold() -> Signal:
    return mix(0.5 * whoosh(500, 2200, 0.13, 118), run("A4 E5", 0.055, lambda note: blip(note, 0.025)))


RECIPES: dict[str, Recipe] = {
    recipe.__name__: recipe for recipe in (move, rotate, soft_drop, blocked, lock, hard_drop, hold)
}
