"""Random input through every screen: `python -m tools.soak --help`, and docs/safety.md."""
