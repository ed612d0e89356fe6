"""The input map: which buttons do what, in menus and in each game."""

from collections.abc import Mapping

from triptych.core.game import Record
from triptych.shell.buttons import is_pad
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
RESERVED = (*PAUSE, FULL_SCREEN)


class Action(Record, frozen=True, kw_only=True):
    buttons: tuple[str, ...]
    deliberate: bool = False  # cannot be taken back, so pad diagonals and bounces must not set it off


class Bindings:
    def __init__(self, game: str, actions: Mapping[str, Action], settings: Settings) -> None:
        self.actions = actions
        self._key = f"{game}.bindings"
        self._settings = settings

    def buttons(self, action: str) -> list[str]:
        return list(self._settings.stored(self._key, {}).get(action, self.actions[action].buttons))

    def action(self, code: str) -> str | None:
        return next((action for action in self.actions if code in self.buttons(action)), None)

    def rebind(self, action: str, code: str) -> None:
        """An action that loses its only button to this one takes this one's old button in exchange."""
        bound = {name: self.buttons(name) for name in self.actions}
        old = [each for each in bound[action] if is_pad(each) == is_pad(code)]
        if (other := self.action(code)) and other != action:
            bound[other].remove(code)
            if not any(is_pad(each) == is_pad(code) for each in bound[other]):
                bound[other] += old[:1]
        bound[action] = [code, *(each for each in bound[action] if each not in old)]
        self._settings.set(self._key, self._settings.stored(self._key, {}) | bound)

    def reset(self) -> None:
        self._settings.set(self._key, {})
