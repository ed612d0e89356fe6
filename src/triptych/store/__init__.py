"""The player's profile."""
