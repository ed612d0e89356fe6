"""One window plays on a profile at a time. A second would save over the first's run and purchases."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from triptych.store.database import FILE, Unopenable

LOCK = "playing.lock"
_GRACE_SECONDS = 1  # for a window that is just closing


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with a process that is killed. The file stays empty."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / LOCK, timeout=_GRACE_SECONDS)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                message = f"{folder}: another window has this profile open; close it, or set TRIPTYCH_HOME"
                raise Unopenable("in_use", message) from None
            raise Unopenable("unwritable", f"{folder}: the profile cannot be opened: {error}") from None
        yield


def settings_in(folder: Path) -> dict[str, Any]:
    """Of a profile that another window has claimed."""
    address = f"{(folder / FILE).absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error, ValueError), closing(sqlite3.connect(address, uri=True)) as db:
        return {key: msgspec.json.decode(value) for key, value in db.execute("SELECT * FROM settings")}
    return {}
