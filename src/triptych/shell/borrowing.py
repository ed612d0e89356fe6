"""What a game's screens ask of the mods: typed content and looks, and words for things that have none."""

import zlib
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from triptych.core.documents import convert
from triptych.core.errors import BadInput
from triptych.core.game import Document, without_mods
from triptych.gfx.fonts import has_icon
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

T = TypeVar("T")
L = TypeVar("L")
_BADGE = 13


def content_of(cabinet: Cabinet, kind: type[T]) -> T:
    """For a new run, with the mods that are switched on."""
    return convert(without_mods(cabinet.content), kind)


class LooksReader(Generic[L, T]):
    """Gives what `make` makes of the looks in force, again only when they change.

    A replay's looks were never checked. Bad ones count as none, so that it still plays.
    """

    def __init__(self, kind: type[L], make: Callable[[L], T]) -> None:
        self._kind, self._make = kind, make
        self._last: tuple[Document, T] | None = None

    def __call__(self, cabinet: Cabinet) -> T:
        document = cabinet.looks
        if self._last is None or (self._last[0] is not document and self._last[0] != document):
            try:
                looks = convert(document, self._kind)
            except BadInput:
                looks = self._kind()
            self._last = (document, self._make(looks))
        return self._last[1]


def luck_of(id: str) -> int:
    return zlib.crc32(id.encode(errors="replace"))


def spare_for(id: str, spares: Sequence[T]) -> T:
    """For a thing that a mod gave no look: always the same one."""
    return spares[luck_of(id) % len(spares)]


def icon_or(wanted: str | None, usual: str) -> str:
    return wanted if wanted and has_icon(wanted) else usual


def above_badge(cabinet: Cabinet, area: Rect) -> Rect:
    """For a view that reaches the foot of the screen, where a modded run has its badge."""
    return area.cut_bottom(_BADGE)[1] if cabinet.attire.names else area


def described(cabinet: Cabinet, table: str, id: str, *part: str) -> str:
    """Like `Cabinet.name`. Where a mod gave no text, the game's `stand_in.TABLE.PART` serves, if any."""
    texts, game, stand_in = cabinet.app.texts, cabinet.game.id, ".".join(("stand_in", table, *part))
    if ".".join((game, table, id, *part)) in texts or f"{game}.{stand_in}" not in texts:
        return cabinet.name(table, id, *part)
    return cabinet.text(stand_in, name=cabinet.name(table, id, "name"))


def naming(cabinet: Cabinet) -> Callable[..., str]:
    """To use in place of `Cabinet.name`, with stand-ins."""
    return partial(described, cabinet)
