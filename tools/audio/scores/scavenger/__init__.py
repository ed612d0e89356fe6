"""Relic Scavenger's music."""

from . import ambience, battle, boss, danger, hideout, wander

# Each loop's recipe, and its loudness in LUFS.
LOOPS = {
    "hideout": (hideout.render, -19),
    "ambience": (ambience.render, -34),
    "wander": (wander.render, -19.5),
    "battle": (battle.render, -17),
    "battle_danger": (danger.render_battle, -21),
    "boss": (boss.render, -16),
    "boss_danger": (danger.render_boss, -20),
}
