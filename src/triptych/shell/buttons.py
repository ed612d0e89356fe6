"""Which buttons are down: clean presses and releases out of what devices really send."""

import math
from collections.abc import Sequence

from triptych.shell.host import Axis, Button, Plugged

KEYBOARD = "keyboard"  # with the mouse's right button
PADS = ("pad1", "pad2", "pad3", "pad4")  # those that can have a seat; any more still work menus and solo play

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


def _device_of(event: Button | Axis | Plugged) -> str:
    return KEYBOARD if isinstance(event, Button) and not is_pad(event.code) else f"pad{event.pad}"


class _Device:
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

    def begin_frame(self, arriving: set[str], now: float) -> None:
        self._arriving, self._now = arriving, now

    def edges(self, event: Button | Axis) -> list[Button]:
        """Only real changes: a second report of a button that is already down is dropped."""
        reports = [event] if isinstance(event, Button) else self._from_axis(event)
        changes = [report for report in reports if report.down != (report.code in self.down)]
        for code, down, _ in changes:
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
        before, last = self._presses.get(code, (-9, 0))
        return last - before < _HAMMER_SECONDS

    def is_deliberate(self, code: str) -> bool:
        if code not in _BESIDE:
            return True
        diagonal = any(other in self.down or other in self._arriving for other in _BESIDE[code])
        return not diagonal and self._now - self._released_at.get(code, -1) > _BOUNCE_SECONDS


class Buttons:
    """Each device keeps its own state, so that one player's hands never undo another's."""

    def __init__(self) -> None:
        self.down: set[str] = set()  # on any device
        self.device = KEYBOARD  # where the button that a screen is being given came from
        self._devices = {KEYBOARD: _Device()}
        self._last_on: dict[str, _Device] = {}
        self._arriving: list[Button] = []
        self._now = 0.0

    @property
    def pads(self) -> list[str]:
        """Those of `PADS` that are connected. A browser shows a pad only once it has been pressed."""
        return [pad for pad in PADS if pad in self._devices]

    @property
    def stick(self) -> tuple[float, float]:
        """The left stick that is pushed furthest."""
        return max((each.stick for each in self._devices.values()), key=lambda stick: math.hypot(*stick))

    def plug(self, event: Plugged) -> None:
        if event.connected:
            self._state(_device_of(event))
        else:
            self._devices.pop(_device_of(event), None)
            self._gather()

    def release_all(self) -> None:
        for each in self._devices.values():
            each.release_all()
        self._gather()

    def begin_frame(self, events: Sequence[object], now: float) -> None:
        self._now = now
        self._arriving = [event for event in events if isinstance(event, Button) and event.down]
        for device in self._devices:
            self._begin(device)

    def _begin(self, device: str) -> None:
        arriving = {event.code for event in self._arriving if _device_of(event) == device}
        self._devices[device].begin_frame(arriving, self._now)

    def _state(self, device: str) -> _Device:
        if device not in self._devices:
            self._devices[device] = _Device()
            self._begin(device)
        return self._devices[device]

    def _gather(self) -> None:
        self.down = {code for each in self._devices.values() for code in each.down}

    def edges(self, event: Button | Axis, apart: bool = False) -> list[tuple[str, bool]]:
        """Real presses and releases. Unless told `apart`, pads act as one, which holds what any holds."""
        device, before = _device_of(event), self.down
        state = self._state(device)
        changes = [(change.code, change.down) for change in state.edges(event)]
        if changes:
            self.device = device
            self._last_on |= {code: state for code, down in changes if down}
            self._gather()
        return [(code, down) for code, down in changes if apart or (code in before) != (code in self.down)]

    def is_hammered(self, code: str) -> bool:
        """Its last press came hard on the one before, as when a player is still dropping pieces."""
        return code in self._last_on and self._last_on[code].is_hammered(code)

    def is_deliberate(self, code: str) -> bool:
        """False for a pad direction that is half of a diagonal, or that bounced as the thumb rolled."""
        return code not in self._last_on or self._last_on[code].is_deliberate(code)
