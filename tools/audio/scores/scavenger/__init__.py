"""Relic Scavenger's music."""
