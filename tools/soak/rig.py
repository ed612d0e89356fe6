"""The app on a null device, which is quick and counts what a GPU would hold."""

from collections.abc import Sequence
from pathlib import Path

from tools.watchdog import Watchdog
from triptych.games.catalog import listings
from triptych.gfx.atlas import Bitmap
from triptych.gfx.device import NullDevice, Size
from triptych.gfx.frame import Frame
from triptych.shell.app import App
from triptych.shell.host import HostEvent, Silence
from triptych.store.profile import Profile

_HANG_SECONDS = 20  # of CPU, for one frame or the staging of a scene


def _blank_glyph(file: object, char: str, pixels: int) -> Bitmap:
    return Bitmap(pixels, pixels, 0, -pixels, b"")


class Rig:
    def __init__(self, app: App) -> None:
        self.app = app
        self.watchdog = Watchdog(_HANG_SECONDS)

    def resize(self, size: Size) -> None:
        raise NotImplementedError

    def frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        """A rig with a clock of its own ignores `seconds`. Any error in the frame is raised."""
        self.watchdog.feed()
        self._frame(events, seconds)

    def _frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        raise NotImplementedError

    def gl_objects(self) -> int:
        raise NotImplementedError


class _Unrendered(App):
    def render(self, frame: Frame) -> None:
        """Painting the backdrop again after each resize is most of the cost of a soak."""


class NullRig(Rig):
    def __init__(self, folder: Path, renders: bool = True) -> None:
        self._device = NullDevice()
        kind = App if renders else _Unrendered
        super().__init__(kind(listings(), Profile(folder), self._device, _blank_glyph, Silence()))
        self._size = self.app.size

    def resize(self, size: Size) -> None:
        self._size = size

    def _frame(self, events: Sequence[HostEvent], seconds: float) -> None:
        self.app.frame(events, seconds, self._size)

    def gl_objects(self) -> int:
        return len(self._device.live)

    def close(self) -> None:
        self.app.profile.close()
