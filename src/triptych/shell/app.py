"""The shell: a stack of screens, and the services that they share. A host calls `frame` and nothing more."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from triptych.core.documents import convert
from triptych.core.files import shipped_content
from triptych.gfx.atlas import Atlas, Rasteriser
from triptych.gfx.canvas import Canvas
from triptych.gfx.device import Device, Size
from triptych.gfx.frame import Frame
from triptych.gfx.motion import approach, ease_out
from triptych.gfx.quality import LEVELS, AutoQuality, Quality
from triptych.gfx.rect import Rect
from triptych.gfx.renderer import Renderer
from triptych.shell.backlog import Backlog
from triptych.shell.buttons import Buttons, is_pad
from triptych.shell.cabinet import Cabinet, Stake
from triptych.shell.camera import Camera
from triptych.shell.captions import caption
from triptych.shell.contract import Controls, Listing
from triptych.shell.fanfare import Fanfare
from triptych.shell.fingers import Fingers
from triptych.shell.host import HostEvent, Speaker
from triptych.shell.mixer import Bank, Mixer
from triptych.shell.mods import badge
from triptych.shell.mods.attire import Attire
from triptych.shell.phrasebook import Phrasebook
from triptych.shell.routing import let_go, route
from triptych.shell.screen import Screen
from triptych.shell.settings import Setting, Settings
from triptych.shell.toast import Toast
from triptych.shell.typed_line import TypedLine
from triptych.store.profile import Profile, SaveError
from triptych.ui.prompts import NO_CAP, Cap
from triptych.ui.room import WIDE, scale_for
from triptych.ui.theme import Theme

FOLDER = Path(__file__).parent
_LARGEST_PICTURE = 4096  # pixels a side
_LEAST_SIDE = 128  # pixels: a smaller window shows a part of the picture, or layouts would round to nothing
_LONGEST_FRAME = 0.1  # after a stall, play goes on from where it was instead of leaping ahead


class App:
    def __init__(
        self,
        listings: Sequence[Listing],
        profile: Profile,
        device: Device,
        rasterise: Rasteriser,
        speaker: Speaker,
        system_language: str = "en",
    ) -> None:
        self.listings = listings
        self.profile = profile
        self.theme = Theme()
        self.stack: list[Screen] = []
        self.running = True
        self.time = 0.0
        self.buttons = Buttons()
        self.held_pointer: tuple[float, float] | None = None  # while it is down, and not on a button
        self.fingers = Fingers(self)
        self.using_pad = False
        self.using_touch = False  # a host that expects fingers sets it at the start
        self.density = 1.0  # pixels to a point, such as a CSS pixel; a host keeps it current
        self.typing: TypedLine | None = None  # a screen sets it as it enters, and the host follows
        self.key_captions: dict[str, str] = {}  # what the keyboard's layout prints on its keys
        self.auto_quality = AutoQuality()
        self.toast = Toast()
        self.backlog = Backlog(self)
        self.at_stake: Stake | None = None  # the run that a report of an error would be about
        self.camera = Camera(self)
        self.fanfare = Fanfare(self)
        self._atlas = Atlas(rasterise)
        self._renderer = Renderer(device, self._atlas)
        self.size: Size = WIDE
        folders = {"": FOLDER} | {f"{listing.id}.": listing.folder for listing in listings}
        self._phrasebook = Phrasebook(self, folders)
        self.visited: Cabinet | None = None  # the game whose screens are open
        self.shown: Attire | None = None  # that of the run or replay on the screen
        self.notices: list[Callable[[], Screen]] = []  # to open in the next frame
        self.before_frame: list[Callable[[float], object]] = []
        self._brightness = 1.0
        self._laid_out: Screen | None = None

        declared = convert(shipped_content(FOLDER, "settings"), dict[str, Setting])
        controls = {
            listing.id: convert(shipped_content(listing.folder, "controls"), Controls) for listing in listings
        }
        for game, own in controls.items():
            declared |= {f"{game}.{key}": setting for key, setting in own.settings.items()}
        self.settings = Settings(declared, profile.settings(), self._save_setting)
        if self.settings.stored("language", None) is None:
            self.settings.assume("language", system_language)
        self.mixer = Mixer(speaker, self.settings)
        self.bank = Bank(FOLDER)
        self.cabinets = {listing.id: Cabinet(self, listing, controls[listing.id]) for listing in listings}

    @property
    def texts(self) -> dict[str, str]:
        return self._phrasebook.texts()

    def text(self, key: str, /, **values: object) -> str:
        """To a finger, a text whose key ends in _touch takes the place of the one without."""
        text = (self.using_touch and self.texts.get(f"{key}_touch")) or self.texts[key]
        return text.format(**values) if values else text

    def cue(self, sound: str) -> None:
        self.mixer.play(self.bank, sound)

    def cap(self, codes: Sequence[str], pad: bool | None = None) -> Cap:
        """The first of these buttons that is on the device last used."""
        if pad is None and self.using_touch:
            return NO_CAP
        pad = self.using_pad if pad is None else pad
        code = next((code for code in codes if is_pad(code) == pad), "")
        return Cap(self.key_captions.get(code) or caption(code), pad)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """A save that fails is reported, and play goes on."""
        try:
            yield
        except SaveError as error:
            self.toast.show(self.text("notice.not_saved", cause=error))

    def _save_setting(self, key: str, value: object) -> None:
        self.backlog.save(("setting", key), partial(self.profile.set_setting, key, value))

    @property
    def quality(self) -> Quality:
        chosen = self.settings["quality"]
        return self.auto_quality.quality if chosen == "auto" else LEVELS[chosen]

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def push(self, screen: Screen) -> None:
        self.show([*self.stack, screen])

    def pop(self) -> None:
        self.show(self.stack[:-1])

    def show(self, stack: list[Screen]) -> None:
        self.fingers.cancel_all()
        if self.stack:
            self.top.leave()
            if _base(stack) is not _base(self.stack):
                self._brightness = 0.15
        if (_base(stack) is stack[0]) != (bool(self.stack) and _base(self.stack) is stack[0]):
            self._renderer.release_pictures()  # those of the game, or the launcher, that has been left
        self.stack = stack
        self.shown = next((screen.attire for screen in reversed(stack) if screen.attire), None)
        if len(stack) == 1:
            self.visited = self.at_stake = None
        self.theme = next((screen.theme for screen in reversed(stack) if screen.theme), Theme())
        self.top.ui.theme = _base(stack).ui.theme = self.theme
        self.top.age = 0
        self.mixer.ducked = False
        self.typing = None
        self.top.enter()

    def close(self) -> None:
        if self.stack:
            self.top.leave()
        self.backlog.retry()
        with self.saving():
            self.profile.back_up()
        self.profile.close()

    def frame(self, events: Sequence[HostEvent], seconds: float, size: Size) -> None:
        """`seconds` have passed since the last frame."""
        size = (max(size[0], _LEAST_SIDE), max(size[1], _LEAST_SIDE))
        if (size[0] > size[1]) != (self.size[0] > self.size[1]) and self.using_touch:
            let_go(self)
            self.top.phone_turned()
        self.size = size
        if self.settings["quality"] == "auto":
            self.auto_quality.observe(seconds)
        dt = min(seconds, _LONGEST_FRAME)
        self.step(events, dt)
        self.render(self.compose(dt))

    def render(self, frame: Frame) -> None:
        self._renderer.render(frame, self.size, self.quality)
        if self.camera.armed:
            self.camera.keep(self._renderer.screenshot(self.size))

    def step(self, events: Sequence[HostEvent], dt: float) -> None:
        """Input and updates, with no drawing."""
        self.time += dt
        for call in self.before_frame:
            call(dt)
        if self.backlog.waiting:
            self.backlog.tend()
        while self.notices:
            self.push(self.notices.pop()())
        self.buttons.begin_frame(events, self.time)
        for event in events:
            if self._laid_out is not self.top:
                self.compose(0)  # the controls of a screen opened or changed in this very frame
            if route(self, event) and not self.top.in_motion():
                self._laid_out = None
        self.fingers.update()
        self.top.age += dt
        self.top.repeat_held_direction()
        if self.typing and "Backspace" in self.buttons.down:
            self.typing.hold_backspace(dt)
        self.top.update(dt)
        self.mixer.update(dt)

    @property
    def scale(self) -> float:
        """Pixels to a unit of layout."""
        return scale_for(*self.size, self.density)

    @property
    def point(self) -> float:
        """Units of layout to a point, which is what fingers are measured in."""
        return self.density / self.scale

    @property
    def typing_place(self) -> Rect | None:
        """In pixels, while a field wants typed text. At all other times a host keeps its input method off."""
        return Rect(*(side * self.scale for side in self.typing.place)) if self.typing else None

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def photograph(self, bounds: Rect, scale: float, paint: Callable[[Canvas], None]) -> bytes:
        """A PNG of what `paint` draws, at `scale` pixels to a unit. Never call it while drawing."""
        self._atlas.clear()  # so that its glyphs have room
        scale = min(scale, _LARGEST_PICTURE / max(bounds.w, bounds.h))
        canvas = Canvas(self._atlas, bounds, scale, self.settings["language"])
        paint(canvas)
        return self._renderer.photograph(canvas, LEVELS["high"])

    def compose(self, dt: float, with_labels: bool = False) -> Frame:
        if self._atlas.full:
            self._atlas.clear()
        top, base = self.top, _base(self.stack)
        world = Canvas(
            self._atlas, self.bounds, self.scale, self.settings["language"], self.settings.share("text_size")
        )
        frame = Frame(world, world.blank())
        if with_labels or self.fanfare.due:
            frame.world.labels, frame.menus.labels = [], []
        base.ui.begin(frame.menus, dt)
        top.ui.begin(frame.menus, dt)
        top.ui.focus.by_finger = self.using_touch
        base.draw_world(frame)
        arrived = ease_out(top.age / 0.25 + 0.15)
        with frame.menus.group(arrived, dy=math.floor(16 * (1 - arrived))):
            top.draw_menus(frame)
        if self.fingers.on_controls and not top.ui.tip_drawn:
            top.ui.tooltip()  # for a long press, since the hand may hide a screen's own line of help
        top.ui.focus.settle()
        self._laid_out = top
        self._brightness = approach(self._brightness, top.dims_to if top.overlay else 1, 0.35, dt)
        frame.post.brightness *= self._brightness
        badge.draw_over(self, frame.menus)
        self.fanfare.draw(frame, dt)
        self.toast.draw(frame.menus, self.theme, dt)
        self.camera.draw(frame.menus, dt)
        return frame


def _base(stack: list[Screen]) -> Screen:
    return next(screen for screen in reversed(stack) if not screen.overlay)
