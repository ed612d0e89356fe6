"""A line that the player is typing. While `App.typing` holds one, the keyboard writes instead of steering."""

import unicodedata

from triptych.gfx import fonts
from triptych.gfx.rect import Rect
from triptych.shell.buttons import is_pad
from triptych.shell.host import Typed

_STEERING = ("Arrow", "Enter", "NumpadEnter", "Escape", "Tab")
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.06


class TypedLine:
    def __init__(self, text: str, longest: int) -> None:
        self.longest = longest
        self.place = Rect(0, 0, 0, 0)  # of its field, for the input method's list of candidates
        self.offer(text)

    def offer(self, text: str) -> None:
        """It is selected, so that the first key replaces it."""
        self.text = self._noticed = text[: self.longest]
        self.selected = bool(text)
        self.composing = ""  # what the input method has not yet settled
        self.missing = ""  # the last characters typed that no font has
        self.overflowed = False
        self._erase_in = _REPEAT_AFTER

    @property
    def shown(self) -> str:
        """With what the input method is composing, which hides a selection that it would replace."""
        settled = "" if self.selected and self.composing else self.text
        return (settled + self.composing)[-2 * self.longest :]

    def was_edited(self) -> bool:
        """Since it was offered, or since this was last asked."""
        before, self._noticed = self._noticed, self.text
        return self.text != before

    def place_caret(self, x: float) -> None:
        """At the end, wherever the click was."""
        self.selected = False

    def type(self, typed: Typed) -> None:
        self.composing = "" if typed.settled else typed.text
        if not typed.settled:
            return
        chars = unicodedata.normalize("NFC", "".join(" " if char.isspace() else char for char in typed.text))
        known = [char for char in chars if char.isprintable() and fonts.find("en", "body", char)]
        self.missing = "".join(char for char in chars if char not in known)
        if known:
            whole = ("" if self.selected else self.text) + "".join(known)
            self.text, self.overflowed, self.selected = (
                whole[: self.longest],
                len(whole) > self.longest,
                False,
            )

    def takes(self, code: str) -> bool:
        """Whether a press is kept from the menu. While it composes, the input method has every key."""
        if is_pad(code):
            return False
        if code == "Backspace":
            self._erase(_REPEAT_AFTER)
        elif code in ("ArrowRight", "End") and self.selected:
            self.selected = False
            return True
        return bool(self.composing) or not code.startswith(_STEERING)

    def hold_backspace(self, dt: float) -> None:
        self._erase_in -= dt
        if self._erase_in <= 0:
            self._erase(_REPEAT_EVERY)

    def _erase(self, again_in: float) -> None:
        self._erase_in = again_in
        if not self.composing:
            self.text = "" if self.selected else self.text[:-1]
            self.selected, self.missing, self.overflowed = False, "", False
