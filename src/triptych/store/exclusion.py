"""Having the profile's database to oneself."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from triptych.store.archive import Refusal


@contextmanager
def alone(db: sqlite3.Connection) -> Iterator[None]:
    """Keeps other processes out, and is refused if one has the profile open.

    A running game would go on saving its own run and settings over whatever replaced them.
    """
    # Every connection to a WAL database holds a shared lock for as long as it is open.
    db.execute("SELECT 1 FROM settings").fetchall()
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    try:
        try:
            db.executescript("BEGIN IMMEDIATE; COMMIT")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            message = "a running game has this profile open; close it, or import from its settings"
            raise Refusal("in_use", message) from None
        yield
    finally:
        # The lock is let go at the end of the next transaction.
        db.execute("PRAGMA locking_mode = NORMAL")
        db.execute("SELECT 1 FROM settings").fetchall()
