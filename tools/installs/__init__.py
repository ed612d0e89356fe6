"""The slow check of every way to install: see docs/installing.md."""
