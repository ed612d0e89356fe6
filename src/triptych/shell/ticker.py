class Ticker:
    """Turns frames of any length into whole ticks."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self.between = 0.0  # the share of the next tick that has passed

    def due(self, seconds: float) -> int:
        passed = self.between + seconds * self._rate
        ticks = int(passed + 1e-6)
        self.between = max(0.0, passed - ticks)
        return ticks
