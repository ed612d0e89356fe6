"""The app on a null device, which is quick and counts what a GPU would hold."""

from collections.abc import Sequence
from pathlib import Path

from triptych.games.catalog import listings
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice, Size
from triptych.gfx.frame import Frame
from triptych.shell.app import App
from triptych.shell.host import HostEvent, Silence
from triptych.store.profile import Profile


def _blank_glyph(file: object, char: str, pixels: int) -> Bitmap:
    return Bitmap(pixels, pixels, 0, -pixels, b"")


class Rig:
    app: App

    def resize(self, size: Size) -> None:
        raise NotImplementedError

    def frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        """A rig with a clock of its own ignores `seconds`. Any error in the frame is raised."""
        raise NotImplementedError

    def gl_objects(self) -> int:
        raise NotImplementedError


class _Unrendered(App):
    def render(self, frame: Frame) -> None:
        """Painting the backdrop again after each resize is most of the cost of a soak."""


class NullRig(Rig):
    def __init__(self, folder: Path, renders: bool = True) -> None:
        self._device = NullDevice()
        self.app = (App if renders else _Unrendered)(
            listings(), Profile(folder), self._device, _blank_glyph, Silence()
        )
        self._size = self.app.size

    def resize(self, size: Size) -> None:
        self._size = size

    def frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        self.app.frame(events, seconds, self._size)

    def gl_objects(self) -> int:
        return len(self._device.live)

    def close(self) -> None:
        self.app.profile.close()
