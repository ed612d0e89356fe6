"""Screens, models and effects."""
