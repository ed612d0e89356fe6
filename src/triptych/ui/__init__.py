"""Widgets, layout and focus."""
