"""The game contract, and what makes a run exact, recordable and repeatable."""
