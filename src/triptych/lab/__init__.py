"""Batches of bot runs."""
