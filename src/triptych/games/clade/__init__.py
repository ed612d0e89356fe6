"""Clade. Not playable yet: it has only its launcher panel."""
