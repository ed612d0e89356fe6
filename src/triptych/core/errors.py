from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from unicodedata import normalize

from triptych.core.faults import nearest, with_hint


class BadInput(Exception):
    """Something a person supplied cannot be used. The message names the field and the cause."""


class BatchStopped(Exception):
    """A batch has lost, or cannot have, its workers. The message says what to do about it."""


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put the name of a file or field in front of any BadInput raised inside."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from None


def folded(name: str) -> str:
    """Input methods type full-width letters."""
    return normalize("NFKC", name).strip().lower()


def choose(what: str, given: str, known: Iterable[str]) -> str:
    """The known name that `given` spells, in any letter case or width."""
    names = {folded(name): name for name in known}
    try:
        return names[folded(given)]
    except KeyError:
        message = f"unknown {what} {given[:40]!r}; choose from {', '.join(names.values())}"
        raise BadInput(with_hint(message, nearest(given, names.values(), 0.7))) from None
