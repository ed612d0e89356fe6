"""Screens, models, effects and sound cues."""
