"""Players that use the same commands as a person."""
