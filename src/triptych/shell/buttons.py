"""Which buttons are down: clean presses and releases out of what devices really send."""

from collections.abc import Sequence

from triptych.shell.host import Axis, Button

_PUSHED, _CENTRED = 0.6, 0.35  # far apart, so that a drifting or trembling stick makes no presses
_BOUNCE_SECONDS = 0.07
_HAMMER_SECONDS = 0.5
_AXES = {
    "LeftX": ("PadStickLeft", "PadStickRight"),
    "LeftY": ("PadStickUp", "PadStickDown"),
    "RightX": ("PadAimLeft", "PadAimRight"),
    "RightY": ("PadAimUp", "PadAimDown"),
    "LT": ("", "PadLT"),
    "RT": ("", "PadRT"),
}
_CROSSES = [
    [f"{cross}{way}" for way in ("Up", "Down", "Left", "Right")] for cross in ("Pad", "PadStick", "PadAim")
]
_BESIDE = {code: cross[2:] if n < 2 else cross[:2] for cross in _CROSSES for n, code in enumerate(cross)}


def is_pad(code: str) -> bool:
    return code.startswith("Pad")


class Buttons:
    def __init__(self) -> None:
        self.down: set[str] = set()
        self._axes: dict[str, float] = {}
        self._arriving: set[str] = set()
        self._presses: dict[str, tuple[float, float]] = {}  # the last two
        self._released_at: dict[str, float] = {}
        self._now = 0.0

    @property
    def stick(self) -> tuple[float, float]:
        return self._axes.get("LeftX", 0), self._axes.get("LeftY", 0)

    def release_all(self) -> None:
        self.down.clear()
        self._axes.clear()

    def begin_frame(self, events: Sequence[object], now: float) -> None:
        self._now = now
        self._arriving = {event.code for event in events if isinstance(event, Button) and event.down}

    def edges(self, event: Button | Axis) -> list[Button]:
        """Only real changes: a second report of a button that is already down is dropped."""
        reports = [event] if isinstance(event, Button) else self._from_axis(event)
        changes = [report for report in reports if report.down != (report.code in self.down)]
        for code, down in changes:
            if down:
                self.down.add(code)
                self._presses[code] = (self._presses.get(code, (-9, -9))[1], self._now)
            else:
                self.down.discard(code)
                self._released_at[code] = self._now
        return sorted(changes, key=lambda change: change.down)

    def _from_axis(self, axis: Axis) -> list[Button]:
        self._axes[axis.name] = axis.value
        return [
            Button(code, axis.value * sign > (_CENTRED if code in self.down else _PUSHED))
            for code, sign in zip(_AXES[axis.name], (-1, 1), strict=True)
            if code
        ]

    def is_hammered(self, code: str) -> bool:
        """Its last press came hard on the one before, as when a player is still dropping pieces."""
        before, last = self._presses.get(code, (-9, 0))
        return last - before < _HAMMER_SECONDS

    def is_deliberate(self, code: str) -> bool:
        """False for a pad direction that is half of a diagonal, or that bounced as the thumb rolled."""
        if code not in _BESIDE:
            return True
        diagonal = any(other in self.down or other in self._arriving for other in _BESIDE[code])
        return not diagonal and self._now - self._released_at.get(code, -1) > _BOUNCE_SECONDS
