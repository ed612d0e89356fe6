"""Sound generation and processing that knows nothing of any one game."""
