"""Recipes for one-shot sounds. Pitched ones keep to D minor and F major, the keys of the music."""
