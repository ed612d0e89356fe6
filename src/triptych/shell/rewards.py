"""Offered rewards: a game asks a provider, and pays the reward only if it is granted."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, Protocol
from weakref import WeakKeyDictionary

from triptych.core.game import Document

if TYPE_CHECKING:
    from triptych.shell.app import App

Answer = Literal["granted", "declined", "unavailable"]


class Provider(Protocol):
    def price(self) -> str:
        """What it asks of the player, in their language."""

    def available(self) -> bool: ...

    def request(self, place: str, answer: Callable[[Answer], None]) -> None:
        """Calls `answer`, at once or in a later frame. It must change no progress."""

    def charged(self, progress: Document) -> Document:
        """The progress, less the price. The game saves this and the reward in one write."""


_installed: "WeakKeyDictionary[App, Provider]" = WeakKeyDictionary()


def install(app: "App", provider: Provider) -> None:
    """For a host that has a provider of its own, in place of each game's default."""
    _installed[app] = provider


def installed(app: "App") -> Provider | None:
    return _installed.get(app)
