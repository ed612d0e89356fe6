"""Copying and pasting text. A host installs the system's clipboard."""

from collections.abc import Callable
from typing import Protocol
from weakref import WeakKeyDictionary

from triptych.shell.app import App


class Clipboard(Protocol):
    """Either answer may come in a later frame, since a browser may ask the player first."""

    feeds_fields: bool  # the system's own paste reaches `App.typing` as typed text

    def copy(self, text: str, answer: Callable[[bool], None]) -> None:
        """Answers whether it worked."""

    def paste(self, answer: Callable[[str | None], None]) -> None:
        """Answers None if the clipboard may not be read."""


class _Pocket:
    """Where there is no system clipboard, text can still be moved within the game."""

    feeds_fields = False

    def __init__(self) -> None:
        self.text = ""

    def copy(self, text: str, answer: Callable[[bool], None]) -> None:
        self.text = text
        answer(True)

    def paste(self, answer: Callable[[str | None], None]) -> None:
        answer(self.text)


_installed: WeakKeyDictionary[App, Clipboard] = WeakKeyDictionary()


def install(app: App, clipboard: Clipboard) -> None:
    _installed[app] = clipboard


def of(app: App) -> Clipboard:
    return _installed.setdefault(app, _Pocket())
