"""Synthesises all of Triptych's music and sounds. See docs/audio.md."""
