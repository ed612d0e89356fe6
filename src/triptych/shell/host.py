"""What a host gives the shell: input events, and a speaker."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol


class Button(NamedTuple):
    """A key by its place, named as a browser's `event.code`; MouseRight; or a pad's button, named Pad...."""

    code: str
    down: bool
    pad: int = 1  # the slot of the pad; it means nothing for a key


class Axis(NamedTuple):
    name: Literal["LeftX", "LeftY", "RightX", "RightY", "LT", "RT"]
    value: float  # -1 to 1
    pad: int = 1


class Plugged(NamedTuple):
    """A pad has come or gone. It takes the lowest free slot, from 1, and keeps it until it goes."""

    pad: int
    connected: bool


class Pointer(NamedTuple):
    """In pixels of the drawable."""

    action: Literal["move", "down", "up"]
    x: float
    y: float


class Touch(NamedTuple):
    """In pixels of the drawable. `finger` names it from its "down" to its "up" or "cancel"."""

    action: Literal["down", "move", "up", "cancel"]
    finger: int
    x: float
    y: float


class Wheel(NamedTuple):
    notches: float


class Typed(NamedTuple):
    """Sent only while `App.typing`. Text that is not `settled` is an input method's latest draft."""

    text: str
    settled: bool = True


class Interrupted(NamedTuple):
    """The window lost the focus, or a pad was unplugged."""


class Back(NamedTuple):
    """The system's own way back. It does what Escape does, but says nothing of the device in use."""


HostEvent = Button | Axis | Plugged | Pointer | Touch | Wheel | Typed | Interrupted | Back

CHANNELS = 20


class Speaker(Protocol):
    def prepare(self, sounds: Sequence[Path]) -> None:
        """These will be wanted soon. Must not hold up the frame."""

    def play(self, channel: int, sound: Path, volume: float, pan: float) -> float:
        """Cuts off whatever the channel was playing. Answers the sound's length in seconds."""

    def loop(self, music: Path | None, layers: Sequence[Path | None], start: float = 0) -> None:
        """Start a piece `start` seconds in and its layers from their heads, in place of the last."""

    def balance(self, music: float, layers: Sequence[float]) -> None: ...


class Silence:
    def prepare(self, sounds: Sequence[Path]) -> None:
        pass

    def play(self, channel: int, sound: Path, volume: float, pan: float) -> float:
        return 0

    def loop(self, music: Path | None, layers: Sequence[Path | None], start: float = 0) -> None:
        pass

    def balance(self, music: float, layers: Sequence[float]) -> None:
        pass
