"""Which of the shipped drills the player has solved."""

from collections.abc import Sequence

from msgspec import Struct

from triptych.core.documents import convert
from triptych.core.game import Document


class _Solved(Struct):
    drills: list[str] = []


def solved(document: Document) -> list[str]:
    return convert(document, _Solved).drills


def after_solving(document: Document, name: str) -> Document:
    return document | {"drills": list(dict.fromkeys([*solved(document), name]))}


def next_unsolved(document: Document, names: Sequence[str], after: str = "") -> str | None:
    """The search goes round from the last name to the first."""
    done, first = {*solved(document), after}, names.index(after) if after in names else 0
    return next((name for name in (*names[first:], *names[:first]) if name not in done), None)
