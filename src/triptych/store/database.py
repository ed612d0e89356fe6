"""Opening the profile's database: its schema, its backup, and what happens when it is damaged."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
import platformdirs

from triptych.core import replay
from triptych.core.documents import convert
from triptych.core.errors import BadInput
from triptych.core.game import Document, Game

FILE = "profile.sqlite"
BACKUP = "profile.backup.sqlite"
OFFERED = "profile.offered.sqlite"  # the backup of a damaged profile, until the player has answered

# With WAL, a commit outlives a killed process without making a frame wait for the disk.
# With MEMORY, the one file is whole between transactions, for a host that stores copies of it.
# With NONE, there is no file, and the profile starts empty.
Journal = Literal["WAL", "MEMORY", "NONE"]

# Step n takes the schema from version n to n + 1. A released step never changes.
MIGRATIONS = [
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE progress (game TEXT PRIMARY KEY, document TEXT NOT NULL);
    CREATE TABLE suspended (
        game TEXT PRIMARY KEY, run TEXT NOT NULL, progress INTEGER NOT NULL, data BLOB NOT NULL
    );
    CREATE TABLE runs (
        run TEXT PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, difficulty TEXT NOT NULL,
        won INTEGER NOT NULL, score INTEGER NOT NULL, seconds REAL NOT NULL, progress INTEGER NOT NULL,
        speed REAL NOT NULL, bot TEXT, finished REAL NOT NULL, replay TEXT, starred INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX runs_by_score ON runs (game, mode, difficulty, score DESC);
    CREATE INDEX runs_by_time ON runs (game, finished DESC);
    """,
    """
    ALTER TABLE runs ADD COLUMN mods TEXT NOT NULL DEFAULT '';
    ALTER TABLE runs ADD COLUMN mod_names TEXT NOT NULL DEFAULT '';
    DROP INDEX runs_by_score;
    CREATE INDEX runs_by_score ON runs (game, mods, mode, difficulty, score DESC)
    """,
    """
    CREATE INDEX runs_with_replays ON runs (game, finished DESC) WHERE replay IS NOT NULL;
    CREATE INDEX runs_by_replay ON runs (replay) WHERE replay IS NOT NULL;
    CREATE INDEX starred_runs ON runs (game, finished DESC) WHERE starred
    """,
]


class Unopenable(BadInput):
    """The profile is sound, as far as is known, but cannot be used just now."""

    def __init__(self, why: Literal["in_use", "newer", "unwritable"], message: str) -> None:
        super().__init__(message)
        self.why = why


def default_folder() -> Path:
    return Path(os.environ.get("TRIPTYCH_HOME") or platformdirs.user_data_path("triptych", appauthor=False))


def open_database(
    folder: Path, journal: Journal, games: Mapping[str, Game]
) -> tuple[sqlite3.Connection, Path | None]:
    """The connection and, if the profile was damaged, where it has been put."""
    if journal == "NONE":
        migrate(db := sqlite3.connect(":memory:"))
        return db, None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(folder / FILE, journal, games), None
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # locked, full or read-only, but not damaged
                raise
        # The backup moves first: were the process killed between the two, an empty profile would replace it.
        if (folder / BACKUP).exists():
            if (folder / OFFERED).exists():
                set_aside(folder / OFFERED, "old")
            (folder / BACKUP).rename(folder / OFFERED)
        aside = set_aside(folder / FILE, "damaged")
        return _connect(folder / FILE, journal, games), aside
    except (OSError, sqlite3.Error) as error:
        raise Unopenable("unwritable", f"{folder / FILE}: the profile cannot be opened: {error}") from None


def _connect(path: Path, journal: Journal, games: Mapping[str, Game]) -> sqlite3.Connection:
    if path.exists():
        _inspect(path, games)
    db = sqlite3.connect(path, timeout=2)
    try:
        db.execute(f"PRAGMA journal_mode = {journal}")
        db.execute("PRAGMA synchronous = NORMAL")
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def _inspect(path: Path, games: Mapping[str, Game]) -> None:
    """Raises, with the file unchanged, if it is damaged or comes from a newer release."""
    # On closing, a writer folds in the log that a killed process left; a reader leaves a new log behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode={mode}", timeout=2, uri=True)) as db:
        version = _version(db)
        if version > len(MIGRATIONS):
            raise _newer(path)
        if version > 0:
            _check(db)
            if _holds_newer(db, games):
                raise _newer(path)
            _check_progress(db, games)
        elif path.with_name(BACKUP).exists():  # SQLite takes a file cut to nothing for a new one
            raise sqlite3.DatabaseError("the profile has been emptied")


def _newer(path: Path) -> Unopenable:
    message = f"{path}: this profile comes from a newer release, and is left as it is; update Triptych"
    return Unopenable("newer", message)


class _Versions(msgspec.Struct):
    game: str
    format: int
    rules: int


class _SavedVersions(msgspec.Struct):
    replay: _Versions


def _progress(db: sqlite3.Connection, games: Mapping[str, Game]) -> list[tuple[Game, object]]:
    rows = db.execute("SELECT game, document FROM progress").fetchall()
    return [(games[id], msgspec.json.decode(document)) for id, document in rows if id in games]


def _holds_newer(db: sqlite3.Connection, games: Mapping[str, Game]) -> bool:
    for game, progress in _progress(db, games):
        version = progress.get("version") if isinstance(progress, dict) else None
        if isinstance(version, int) and version > game.progress_version:
            return True
    for (data,) in db.execute("SELECT CAST(data AS BLOB) FROM suspended").fetchall():
        with suppress(msgspec.DecodeError, ValueError, RecursionError):  # resuming it will set it aside
            run = msgspec.json.decode(data, type=_SavedVersions).replay
            if run.game in games and (
                run.format > replay.FORMAT or run.rules > games[run.game].rules_version
            ):
                return True
    return False


def _check_progress(db: sqlite3.Connection, games: Mapping[str, Game]) -> None:
    try:
        for game, progress in _progress(db, games):
            game.check_progress(convert(progress, Document))
    except BadInput as error:
        raise sqlite3.DatabaseError(f"a game cannot read its progress: {error}") from None


def _check(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the profile is damaged")
    # SQLite checks its own structure, but not what the rows hold.
    documents = (
        "SELECT CAST(value AS BLOB) FROM settings UNION ALL SELECT CAST(document AS BLOB) FROM progress"
    )
    try:
        for (document,) in db.execute(documents).fetchall():
            msgspec.json.decode(document)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise sqlite3.DatabaseError("the profile holds a damaged document") from None


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection) -> None:
    version = _version(db)
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}; COMMIT;")


def set_aside(path: Path, why: str) -> Path:
    aside = path.with_name(f"profile.{why}-{datetime.now():%Y%m%d-%H%M%S-%f}.sqlite")
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
    return aside


def back_up(db: sqlite3.Connection, folder: Path, games: Mapping[str, Game]) -> None:
    draft = folder / f"{BACKUP}.new"
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")  # the draft is of no use unless it is finished
            db.backup(copy)
            _check(copy)  # damage done while the game runs must not replace a sound backup
            _check_progress(copy, games)
        draft.replace(folder / BACKUP)
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):  # on a full disk, they would take the last room
            Path(f"{draft}{suffix}").unlink(missing_ok=True)
