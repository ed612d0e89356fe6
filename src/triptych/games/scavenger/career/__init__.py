"""Between runs: what has been gathered, and what it buys."""
