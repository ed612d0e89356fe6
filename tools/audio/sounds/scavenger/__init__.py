"""Relic Scavenger's sounds. The tuned ones keep to C major, which suits all of its music."""
