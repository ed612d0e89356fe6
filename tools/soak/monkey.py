"""A careless player: random input from every device, and random changes to the window and the settings."""

import random
from collections.abc import Iterator
from typing import Literal, get_args

from tools.soak.rig import Rig
from triptych.shell.bindings import FULL_SCREEN, MENU, SCREENSHOT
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

Frames = Iterator[list[HostEvent]]

SIZES = [(1280, 720), (390, 844), (844, 390), (1024, 768), (3440, 1440), (720, 720)]
SIZES += [(320, 320), (320, 1200), (1920, 320), (48, 32), (1280, 1), (1, 720), (1, 1)]
_STEERING = [code for action, codes in MENU.items() if action != "back" for code in codes]
_KEYS = [code for code in _STEERING if not code.startswith("Pad")] + ["Enter"] * 3
_RARE_KEYS = [f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"] + [f"Digit{n}" for n in range(10)]
_RARE_KEYS += ["Delete", "Home", "End", "ShiftLeft", "ControlLeft", "Minus", "Equal", "Comma", "Period"]
_RARE_KEYS += ["MouseRight", *["Escape", "Backspace"] * 3]
_PAD = [f"Pad{name}" for name in ("A", "A", "A", "Up", "Down", "Left", "Right", "LB", "RB")] * 2
_PAD += [f"Pad{name}" for name in ("B", "X", "Y", "Back", "Start", "L3", "R3")]
_AXES = get_args(Axis.__annotations__["name"])
_TEXTS = ["a", "Zed", " ", "小熊", "龘𠮷", "🙂", "e\u0301", "{0} {n", "%s\\", "\t\n", "x" * 300, "مرحبا", ""]
_PADS = 5  # one more than can have a seat


class Monkey:
    def __init__(self, rig: Rig, luck: random.Random) -> None:
        self._rig, self._app, self._luck = rig, rig.app, luck
        self._gestures: list[Frames] = []
        habits = {self._key: 30, self._pad: 16, self._stick: 5, self._mouse: 18, self._finger: 18}
        habits |= {self._wheel: 3, self._type: 3, self._plug: 1.5, self._look_away: 0.7}
        habits |= {self._resize: 2.5, self._set: 2, self._switch_language: 1, self._system_key: 0.3}
        # Each monkey has its favourites, since an even mix seldom gets far with any one device.
        self._habits = list(habits)
        self._weights = [weight * luck.choice((0.2, 1, 1, 3)) for weight in habits.values()]
        self._haste = luck.choice((0.3, 0.6, 0.75))

    def events(self) -> list[HostEvent]:
        """Those of the next frame. Gestures last some frames, and overlap."""
        while self._luck.random() < self._haste:
            self._gestures.append(self._luck.choices(self._habits, self._weights)[0]())
        steps = [(gesture, next(gesture, None)) for gesture in self._gestures]
        self._gestures = [gesture for gesture, step in steps if step is not None]
        return [event for _, step in steps for event in step or ()]

    def _held(self, down: list[HostEvent], up: list[HostEvent]) -> Frames:
        frames = self._luck.choice((0, 0, 1, 1, 2, 15))
        yield from [down, *[[]] * (frames - 1), up] if frames else [down + up]

    def _key(self) -> Frames:
        luck, bound = self._luck, []
        if cabinet := self._app.visited:
            bound = [code for each in cabinet.bindings.actions.values() for code in each.buttons]
        keys = [code for code in bound if not code.startswith("Pad")]
        code = luck.choice(luck.choice((_KEYS, _KEYS, _RARE_KEYS, keys or _KEYS)))
        return self._held([Button(code, True)], [Button(code, False)])

    def _system_key(self) -> Frames:
        code = self._luck.choice((FULL_SCREEN, SCREENSHOT, ""))
        yield [Button(code, True), Button(code, False)] if code else [Back()]

    def _slot(self) -> int:
        return self._luck.choice((1, self._luck.randint(1, _PADS)))

    def _pad(self) -> Frames:
        code, pad = self._luck.choice(_PAD), self._slot()
        return self._held([Button(code, True, pad)], [Button(code, False, pad)])

    def _stick(self) -> Frames:
        name, pad = self._luck.choice(_AXES), self._slot()
        value = self._luck.choice((-1, 1, self._luck.uniform(-1, 1)))
        return self._held([Axis(name, value, pad)], [Axis(name, 0, pad)])

    def _plug(self) -> Frames:
        pad, comes = self._slot(), self._luck.random() < 0.5
        yield [Plugged(pad, True)] if comes else [Plugged(pad, False), Interrupted()]

    def _place(self) -> tuple[float, float]:
        """Mostly on a control, and sometimes outside the window."""
        app, luck, controls = self._app, self._luck, self._app.top.ui.focus.controls
        rect = luck.choice(controls).rect if controls and luck.random() < 0.75 else app.bounds.inset(-20)
        return (rect.x + rect.w * luck.random()) * app.scale, (rect.y + rect.h * luck.random()) * app.scale

    def _stroke(self) -> list[tuple[float, float]]:
        """A tap, a long press or a drag: where it is in each frame."""
        (x, y), (to_x, to_y), kind = self._place(), self._place(), self._luck.random()
        if kind < 0.7:
            return [(x, y)] * (14 if kind < 0.07 else 1)
        return [(x + (to_x - x) * n / 4, y + (to_y - y) * n / 4) for n in range(5)]

    def _mouse(self) -> Frames:
        first, *rest = path = self._stroke()
        if self._luck.random() < 0.2:
            yield [Pointer("move", *first)]
            return
        yield [Pointer("move", *first), Pointer("down", *first)]
        yield from ([Pointer("move", *place)] for place in rest)
        yield [Pointer("up", *path[-1])]

    def _finger(self) -> Frames:
        (first, *rest), finger = (path := self._stroke()), self._luck.randrange(10)
        end: Literal["up", "cancel"] = "up" if self._luck.random() < 0.95 else "cancel"
        yield [Touch("down", finger, *first)]
        yield from ([Touch("move", finger, *place)] for place in rest)
        yield [Touch(end, finger, *path[-1])]

    def _wheel(self) -> Frames:
        yield [Pointer("move", *self._place()), Wheel(self._luck.choice((-30, -1, -0.1, 0, 1, 30)))]

    def _type(self) -> Frames:
        text = self._luck.choice(_TEXTS)
        yield [Typed(text, settled=False)]
        yield [Typed(text)]

    def _look_away(self) -> Frames:
        yield [Interrupted()]

    def _resize(self) -> Frames:
        """An odd size does not last, since little can be pressed in it."""
        self._rig.resize(self._luck.choice(SIZES))
        yield from [[]] * 4
        self._rig.resize(self._luck.choice(SIZES[:4]))

    def _set(self) -> Frames:
        key, setting = self._luck.choice(list(self._app.settings.declared.items()))
        self._app.settings.set(key, self._luck.choice(setting.values))
        yield []

    def _switch_language(self) -> Frames:
        settings = self._app.settings
        settings.set("language", self._luck.choice(settings.declared["language"].values))
        yield []
