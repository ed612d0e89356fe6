"""Relic Scavenger's sounds. The tuned ones keep to C major, which suits all of its music."""

from . import enemies, flow, hero, hideout, weapons

TABLES = (weapons.RECIPES, enemies.RECIPES, hero.RECIPES, flow.RECIPES, hideout.RECIPES)
