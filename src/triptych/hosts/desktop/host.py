"""The shell in a window."""

import gc
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pygame

from triptych.core.texts import language_for
from triptych.gfx.quality import AutoQuality
from triptych.hosts.desktop.alert import alert
from triptych.hosts.desktop.audio import open_speaker
from triptych.hosts.desktop.clipboard import SdlClipboard
from triptych.hosts.desktop.devices import KEYS, Devices, key_captions
from triptych.hosts.desktop.glyphs import rasterise
from triptych.hosts.desktop.window import Window
from triptych.hosts.errors import NoGraphics
from triptych.shell import clipboard, crashes, exchange, moving
from triptych.shell.app import App
from triptych.shell.contract import Listing
from triptych.shell.host import Silence
from triptych.shell.screens.crash import RefusalNotice
from triptych.shell.screens.launcher import open_launcher
from triptych.shell.screens.storage import UnsavedNotice
from triptych.store import claim
from triptych.store.database import Unopenable
from triptych.store.profile import Profile


class Desktop:
    def __init__(self, window: Window, app: App) -> None:
        self.window = window
        self.app = app
        self._devices = Devices()
        self._last_frame = time.perf_counter()

    def draw_frame(self) -> None:
        """Input is read last thing before the frame, so that a press shows in it."""
        self.window.set_full_screen(self.app.settings["full_screen"])
        events = self._devices.poll(self.window.measure()[1])
        if self._devices.dropped:
            moving.dropped(self.app, exchange.from_disk(self._devices.dropped[0]))
            self._devices.dropped.clear()
        now = time.perf_counter()
        self.app.frame(events, now - self._last_frame, self.window.measure()[0])
        self._devices.take_text(self.app.typing_place, self.window.measure()[1])
        self._last_frame = now

    def frame(self) -> None:
        self.draw_frame()
        self.window.end_frame()

    def post_key(self, code: str, down: bool) -> None:
        """Put a key into SDL's own queue, as a benchmark must."""
        scancode = next(number for number, name in KEYS.items() if name == code)
        pygame.event.post(pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode))

    @contextmanager
    def recovering(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            crashes.recover(self.app, error)

    @property
    def is_open(self) -> bool:
        return self.app.running and not self._devices.closed

    def run(self) -> None:
        """Unlike `frame`, it outlives an error."""
        while self.is_open or self._is_held_back():
            with self.recovering():
                self.frame()

    def _is_held_back(self) -> bool:
        """A player who would lose something by quitting is asked, once."""
        app = self.app
        if isinstance(app.top, UnsavedNotice):
            return False
        with self.recovering():
            app.top.interrupt()  # which saves a run in play
        if app.backlog.retry():
            return False
        app.running, self._devices.closed = True, False
        app.push(UnsavedNotice(app))
        return True


def _system_language() -> str:
    return language_for(f"{each['language']}-{each['country']}" for each in pygame.system.get_pref_locales())


def _guest_profile(stack: ExitStack, folder: Path) -> Profile:
    """One to throw away, with the settings of the one that another window has."""
    from tempfile import TemporaryDirectory

    profile = Profile(Path(stack.enter_context(TemporaryDirectory(prefix="triptych-"))))
    for key, value in claim.settings_in(folder).items():
        profile.set_setting(key, value)
    return profile


def _show_refusal(
    listings: Sequence[Listing], folder: Path, refusal: Unopenable, language: str | None
) -> None:
    """In a window of its own, until the player closes it. It writes nothing."""
    with closing(Window((720, 400))) as window, closing(Profile(folder, "NONE")) as profile:
        app = App(listings, profile, window.device, rasterise, Silence(), _system_language())
        if refusal.why == "in_use":
            app.settings.load({"language": claim.settings_in(folder).get("language")})
        app.settings.assume("language", language or app.settings["language"])
        app.settings.assume("quality", "low")
        app.show([RefusalNotice(app, refusal.why, str(folder))])
        desktop = Desktop(window, app)
        while desktop.is_open:
            desktop.frame()


def show_failure(listings: Sequence[Listing], folder: Path, error: Exception, language: str | None) -> None:
    if not isinstance(error, Unopenable):
        alert(error, language or _system_language())
        return
    try:
        _show_refusal(listings, folder, error, language)
    except NoGraphics:
        alert(error, language or _system_language())


@contextmanager
def open_desktop(listings: Sequence[Listing], folder: Path, only_watches: bool = False) -> Iterator[Desktop]:
    """At the launcher. However it ends, a run in progress is saved.

    Raises Unopenable. One that `only_watches` may open beside another window, and then saves nothing.
    """
    with ExitStack() as stack:
        try:
            stack.enter_context(claim.claimed(folder))
            profile = Profile(folder, games={each.id: each.game for each in listings if each.game})
        except Unopenable as refusal:
            if refusal.why != "in_use" or not only_watches:
                raise
            profile = _guest_profile(stack, folder)
        stack.callback(profile.close)
        window = Window((1280, 720))
        stack.callback(window.close)
        speaker = stack.enter_context(open_speaker())
        app = App(listings, profile, window.device, rasterise, speaker, _system_language())
        stack.callback(app.close)
        if profile.folder != folder:
            app.toast.show(app.text("start.guest"))
        clipboard.install(app, SdlClipboard())
        app.key_captions = key_captions()
        # Post effects alone would take a software renderer most of a frame.
        app.auto_quality = AutoQuality(
            "low" if window.is_software else "high",
            1 / min(60, window.refresh_rate),
            is_software=window.is_software,
        )
        open_launcher(app)
        # What start-up made lives for ever; a collection that walked it all would drop a frame.
        gc.freeze()
        yield Desktop(window, app)
