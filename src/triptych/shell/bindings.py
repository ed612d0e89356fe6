"""The input map: which buttons do what, in menus and in each game."""

from collections.abc import Iterator, Mapping

from triptych.core.game import Record
from triptych.shell.buttons import KEYBOARD, is_pad
from triptych.shell.settings import Settings

# Menus are not remapped, so that the way back to the settings can never be lost.
MENU = {
    "up": ("ArrowUp", "PadUp", "PadStickUp"),
    "down": ("ArrowDown", "PadDown", "PadStickDown"),
    "left": ("ArrowLeft", "PadLeft", "PadStickLeft"),
    "right": ("ArrowRight", "PadRight", "PadStickRight"),
    "confirm": ("Enter", "NumpadEnter", "Space", "PadA"),
    "back": ("Escape", "Backspace", "PadB"),
    "next": ("Tab",),
    "previous_tab": ("KeyQ", "PageUp", "PadLB"),
    "next_tab": ("KeyE", "PageDown", "PadRB"),
}
MENU_ACTIONS = {code: action for action, codes in MENU.items() for code in codes}
PAUSE = ("Escape", "PadStart")
FULL_SCREEN = "F11"
SCREENSHOT = "F2"  # no browser has a use for it
RESERVED = (*PAUSE, FULL_SCREEN, SCREENSHOT)


class Action(Record, frozen=True, kw_only=True):
    buttons: tuple[str, ...]
    deliberate: bool = False  # cannot be taken back, so pad diagonals and bounces must not set it off


Halves = Mapping[str, Mapping[str, tuple[str, ...]]]  # parts of a shared keyboard: each one's keys by action


class Bindings:
    """A device is `KEYBOARD`, a pad, or the name of a half. The first two use the main set."""

    def __init__(self, game: str, actions: Mapping[str, Action], settings: Settings, halves: Halves) -> None:
        self.actions = actions
        self.halves = halves
        self._key = f"{game}.bindings"
        self._settings = settings
        # No button has two uses within either of these, but one may be in both.
        self._main = {name: action.buttons for name, action in actions.items()}
        self._split = {f"{half}/{name}": keys for half in halves for name, keys in halves[half].items()}

    def _place(self, action: str, device: str) -> tuple[Mapping[str, tuple[str, ...]], str]:
        return (self._split, f"{device}/{action}") if device in self.halves else (self._main, action)

    def _bound(self, defaults: Mapping[str, tuple[str, ...]], name: str) -> list[str]:
        """An action newer than the player's own bindings does without the buttons that those use."""
        stored = self._settings.stored(self._key, {})
        if name in stored or not stored:
            return list(stored.get(name, defaults[name]))
        return [code for code in defaults[name] if not any(code in stored.get(each, ()) for each in defaults)]

    def buttons(self, action: str, device: str = KEYBOARD) -> list[str]:
        """Empty for an action that the device lacks, such as a mod's fifth hold slot."""
        if action not in self.halves.get(device, self.actions):
            return []
        return self._bound(*self._place(action, device))

    def action(self, code: str, device: str = KEYBOARD) -> str | None:
        actions = self.halves.get(device, self.actions)
        return next((action for action in actions if code in self.buttons(action, device)), None)

    def meanings(self, code: str, device: str) -> Iterator[tuple[str, str]]:
        """Each device and action that a press may be: a half's comes before the whole keyboard's."""
        for each in (*self.halves, device) if device == KEYBOARD else (device,):
            if action := self.action(code, each):
                yield each, action

    def rebind(self, action: str, code: str, device: str = KEYBOARD) -> None:
        """An action that loses its only button to this one takes this one's old button in exchange."""
        defaults, name = self._place(action, device)
        bound = {each: self._bound(defaults, each) for each in defaults}
        old = [each for each in bound[name] if is_pad(each) == is_pad(code)]
        for other, buttons in bound.items():
            if other != name and code in buttons:
                buttons.remove(code)
                if not any(is_pad(each) == is_pad(code) for each in buttons):
                    buttons += old[:1]
        bound[name] = [code, *(each for each in bound[name] if each not in old)]
        self._settings.set(self._key, self._settings.stored(self._key, {}) | bound)

    def reset(self) -> None:
        self._settings.set(self._key, {})
