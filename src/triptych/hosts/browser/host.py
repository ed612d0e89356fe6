"""The shell in a page. page/boot.js makes one `Browser`, and calls its `frame`."""

import gc
import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from triptych.core.texts import language_for
from triptych.games.catalog import GAMES, listings
from triptych.gfx.quality import AutoQuality
from triptych.hosts.browser import keeping
from triptych.hosts.browser.audio import WebSpeaker
from triptych.hosts.browser.gl import WebGlDevice
from triptych.hosts.browser.glyphs import Glyphs
from triptych.shell import crashes
from triptych.shell.app import App
from triptych.shell.host import (
    Axis,
    Back,
    Button,
    HostEvent,
    Interrupted,
    Plugged,
    Pointer,
    Touch,
    Typed,
    Wheel,
)
from triptych.shell.screens.launcher import open_launcher
from triptych.store.profile import Profile

_EVENTS: dict[str, Callable[..., HostEvent]] = {
    kind.__name__: kind for kind in (Axis, Back, Button, Interrupted, Plugged, Pointer, Touch, Typed, Wheel)
}


class Browser:
    def __init__(self, page: Any) -> None:
        """`page` holds the bridges that boot.js has made."""
        self.page = page
        self.device = WebGlDevice(page.screen)
        self.glyphs = Glyphs(page.typesetter)
        self.after_frame: list[Callable[[], object]] = []
        self._wishes: object = None
        self.app = App(
            listings(),
            Profile(Path(page.profileFolder), "MEMORY", GAMES),
            self.device,
            self.glyphs.rasterise,
            WebSpeaker(page.audio),
            language_for(page.languages),
        )
        self.app.key_captions = json.loads(page.keyCaptions)
        self.app.using_touch = page.expectsFingers
        software = page.screen.isSoftware
        self.app.auto_quality = AutoQuality("low" if software else "high", is_software=software)
        self.after_frame += keeping.connect(self.app, page)
        open_launcher(self.app)
        # What start-up made lives for ever; a collection that walked it all would drop a frame.
        gc.freeze()

    def frame(self, events: str, seconds: float, width: int, height: int, density: float) -> None:
        """`events` is a JSON list, each item the name of a `HostEvent` and its fields."""
        happened = [_EVENTS[kind](*fields) for kind, *fields in json.loads(events)]
        self.app.density = density
        self._guarded(self.app.frame, happened, seconds, (width, height))
        self.device.flush()
        self._tell_the_page()
        for call in self.after_frame:
            self._guarded(call)

    @staticmethod
    def _log(text: str) -> None:
        """As an error of the console, which is what a test of the page listens for."""
        import_module("js").console.error(text)

    def _guarded(self, call: Callable[..., object], *arguments: object) -> None:
        try:
            call(*arguments)
        except Exception as error:
            crashes.recover(self.app, error, self._log)

    def _tell_the_page(self) -> None:
        app = self.app
        wishes = {
            "language": app.settings["language"],
            "fullScreen": app.settings["full_screen"],
            "typingPlace": app.typing_place,
            "running": app.running,
        }
        if wishes != self._wishes:
            self._wishes = wishes
            self.page.follow(json.dumps(wishes))

    def redraw(self) -> None:
        """After a lost context, or once a font has come."""
        self.device.start_afresh()

    def is_inside(self) -> bool:
        """Whether there is a screen to go back to."""
        return len(self.app.stack) > 1

    def left_full_screen(self) -> None:
        self.app.settings.set("full_screen", False)

    def come_back(self) -> None:
        """A page cannot close itself, so Quit only draws a curtain."""
        self.app.running = True
