"""Settings, progress, suspended runs, history and replays."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from triptych.core.errors import BadInput
from triptych.core.game import Document, Game, Start
from triptych.core.replay import Replay, read_replay
from triptych.core.session import saved_start
from triptych.store import database, exclusion
from triptych.store.archive import Contents, RunRow, SavedRun
from triptych.store.periods import PERIODS, Span, span
from triptych.store.replay_files import ReplayFiles

RANKED = 10  # high scores in each mode, difficulty and period
RECENT_REPLAYS = 100  # kept for each game, besides the ranked and the starred

SaveError = (sqlite3.Error, OSError)


class Suspended(NamedTuple):
    run: str
    progress: int
    data: bytes

    def start(self) -> Start | None:
        """None if it cannot be read, which the player is told on trying to go on with it."""
        try:
            return saved_start(self.data)
        except BadInput:
            return None


class PastRun(NamedTuple):
    run: str
    game: str
    mode: str
    difficulty: str
    won: bool
    score: int
    seconds: float
    progress: int
    speed: float
    bot: str | None
    finished: float
    replay: str | None
    starred: bool
    mods: str = ""
    mod_names: str = ""


class ModSet(NamedTuple):
    """Runs are ranked only against those with the same `key`."""

    key: str = ""
    names: str = ""


NO_MODS = ModSet()
_COLUMNS = ", ".join(PastRun._fields)


class Profile:
    def __init__(
        self, folder: Path, journal: database.Journal = "WAL", games: Mapping[str, Game] | None = None
    ) -> None:
        """Each of `games` must be able to read its progress."""
        self.folder = folder
        self._replays = ReplayFiles(folder / "replays")
        self._games = games or {}
        self._db, self.damaged_copy = database.open_database(folder, journal, self._games)
        self._file_changes = 0
        self._backed_up: object = None

    @property
    def revision(self) -> int:
        """Rises whenever there is something new to store."""
        return self._db.total_changes + self._file_changes

    def remove_file(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self._file_changes += 1

    def files_changed(self) -> None:
        self._file_changes += 1

    def back_up(self) -> None:
        """Does nothing if this connection's last backup still holds everything."""
        state = (self._db.total_changes, self._db.execute("PRAGMA data_version").fetchone())
        if state != self._backed_up:
            database.back_up(self._db, self.folder, self._games)
            self._backed_up = state

    def close(self) -> None:
        self._db.close()

    @property
    def backup_on_offer(self) -> bool:
        return (self.folder / database.OFFERED).exists()

    def answer_offer(self, restore: bool) -> None:
        offered = self.folder / database.OFFERED
        if restore:
            with closing(sqlite3.connect(offered)) as backup:
                backup.backup(self._db)
            database.migrate(self._db)
            self._backed_up = None
        database.set_aside(offered, "old")
        self._file_changes += 1

    def settings(self) -> dict[str, Any]:
        return {key: msgspec.json.decode(value) for key, value in self._db.execute("SELECT * FROM settings")}

    def set_setting(self, key: str, value: object) -> None:
        with self._db:
            self._put("settings", key, value)

    def progress(self, game: str) -> Document:
        row = self._db.execute("SELECT document FROM progress WHERE game = ?", (game,)).fetchone()
        return msgspec.json.decode(row[0], type=dict) if row else {}

    def set_progress(self, game: str, document: Document) -> None:
        with self._db:
            self._put("progress", game, document)

    def _put(self, table: str, key: str, value: object) -> None:
        self._db.execute(f"REPLACE INTO {table} VALUES (?, ?)", (key, msgspec.json.encode(value).decode()))

    def suspended(self, game: str) -> Suspended | None:
        row = self._db.execute("SELECT run, progress, data FROM suspended WHERE game = ?", (game,)).fetchone()
        return Suspended(*row) if row else None

    def suspend(self, game: str, suspended: Suspended) -> None:
        """A run that has been paid for is never suspended again, even by a second copy of the program."""
        with self._db:
            self._db.execute(
                "REPLACE INTO suspended SELECT ?, ?, ?, ? "
                "WHERE NOT EXISTS (SELECT 1 FROM runs WHERE run = ?)",
                (game, *suspended, suspended.run),
            )

    def set_suspended_aside(self, game: str, suspended: Suspended) -> Path:
        """For a run that cannot be read: it goes to a file, and no longer stands in the way."""
        path = self.folder / f"unreadable-{game}-{suspended.run}.json"
        path.write_bytes(suspended.data)
        with self._db:
            self._db.execute("DELETE FROM suspended WHERE run = ?", (suspended.run,))
        return path

    def finish(
        self,
        run: str,
        replay: Replay,
        when: float,
        reward: Callable[[Document], Document],
        bot: str | None = None,
        mods: ModSet = NO_MODS,
    ) -> None:
        """The end of a run and its reward are one transaction, and happen once for each `run`."""
        start, result = replay.start, replay.result
        row = (
            *(run, replay.game, start.mode, start.difficulty),
            *(result.won, result.score, result.seconds, result.progress),
            *(replay.assists.get("speed", 1), bot, when, self.keep_replay(replay.encode()), False),
            *mods,
        )
        with self._db:
            marks = ", ".join("?" * len(row))
            is_new = self._db.execute(
                f"INSERT OR IGNORE INTO runs ({_COLUMNS}) VALUES ({marks})", row
            ).rowcount
            if is_new and bot is None:
                self._put("progress", replay.game, reward(self.progress(replay.game)))
            self._db.execute("DELETE FROM suspended WHERE run = ?", (run,))
        self._prune(replay.game, when)

    def history(self, game: str, limit: int = RECENT_REPLAYS) -> list[PastRun]:
        return self._runs("game = ? ORDER BY finished DESC LIMIT ?", game, limit)

    def run_count(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM runs").fetchone()[0])

    def starred(self, game: str) -> list[PastRun]:
        return self._runs("game = ? AND starred ORDER BY finished DESC", game, index="starred_runs")

    def mod_sets(self, game: str) -> list[ModSet]:
        """Those that have high scores, the last played first."""
        rows = self._db.execute(
            "SELECT mods, mod_names, max(finished) AS last FROM runs "
            "WHERE game = ? AND mods > '' AND bot IS NULL GROUP BY mods ORDER BY last DESC",
            (game,),
        )
        return [ModSet(key, names) for key, names, _ in rows]

    def high_scores(
        self,
        game: str,
        mode: str,
        difficulty: str,
        within: Span | None = None,
        count: int = RANKED,
        mods: str = "",
    ) -> list[PastRun]:
        board = "game = ? AND mods = ? AND mode = ? AND difficulty = ? AND bot IS NULL"
        best = "ORDER BY score DESC, finished LIMIT ?"
        if within is None:
            return self._runs(f"{board} {best}", game, mods, mode, difficulty, count)
        # By score, SQLite would walk the board's whole history to find a week's few runs.
        ranking = f"{board} AND finished >= ? AND finished < ? {best}"
        return self._runs(ranking, game, mods, mode, difficulty, *within, count, index="runs_by_time")

    def _runs(self, where: str, *values: object, index: str = "") -> list[PastRun]:
        table = f"runs INDEXED BY {index}" if index else "runs"
        rows = self._db.execute(f"SELECT {_COLUMNS} FROM {table} WHERE {where}", values)
        return [PastRun(*row) for row in rows]

    def star(self, run: str, starred: bool) -> None:
        with self._db:
            self._db.execute("UPDATE runs SET starred = ? WHERE run = ?", (starred, run))

    def replay(self, name: str) -> Replay:
        return read_replay(self._replays.path(name))

    def replay_data(self, name: str) -> bytes:
        return self._replays.path(name).read_bytes()

    def keep_replay(self, data: bytes) -> str:
        return self._replays.keep(data)

    def _prune(self, game: str, now: float) -> None:
        newest_first = "game = ? AND replay IS NOT NULL ORDER BY finished DESC"
        stored = self._runs(newest_first, game, index="runs_with_replays")
        kept = stored[:RECENT_REPLAYS] + [past for past in stored if past.starred]
        for mode, difficulty, mods in {
            (past.mode, past.difficulty, past.mods) for past in stored[RECENT_REPLAYS:]
        }:
            for period in PERIODS:
                kept += self.high_scores(game, mode, difficulty, span(period, now), mods=mods)
        for name in {past.replay for past in stored} - {past.replay for past in kept}:
            with self._db:
                self._db.execute("UPDATE runs SET replay = NULL WHERE replay = ?", (name,))
            self._replays.path(str(name)).unlink(missing_ok=True)

    def drop_stray_replays(self) -> None:
        named = {name for (name,) in self._db.execute("SELECT replay FROM runs")}
        for name in self._replays.names() - named:
            self.remove_file(self._replays.path(name))

    def contents(self) -> Contents:
        """As of one moment, even while another process is saving."""
        db = self._db
        with db:
            db.execute("BEGIN")
            suspended = db.execute("SELECT game, run, progress, CAST(data AS BLOB) FROM suspended").fetchall()
            return Contents(
                settings=self.settings(),
                progress={game: self.progress(game) for (game,) in db.execute("SELECT game FROM progress")},
                suspended={
                    game: SavedRun(run=run, progress=n, data=data) for game, run, n, data in suspended
                },
                runs=[
                    RunRow(**past._replace(won=bool(past.won), starred=bool(past.starred))._asdict())
                    for past in self._runs("1 ORDER BY rowid")
                ],
            ).with_oldest_format()

    def replace_contents(self, contents: Contents) -> None:
        with self._db:
            for table in ("settings", "progress", "suspended", "runs"):
                self._db.execute(f"DELETE FROM {table}")
            for table, rows in (("settings", contents.settings), ("progress", contents.progress)):
                for key, value in rows.items():
                    self._put(table, key, value)
            self._db.executemany(
                "INSERT INTO suspended VALUES (?, ?, ?, ?)",
                [(game, saved.run, saved.progress, saved.data) for game, saved in contents.suspended.items()],
            )
            self._db.executemany(
                f"INSERT INTO runs ({_COLUMNS}) VALUES ({', '.join('?' * len(PastRun._fields))})",
                [[getattr(row, column) for column in PastRun._fields] for row in contents.runs],
            )

    def alone(self) -> AbstractContextManager[None]:
        return exclusion.alone(self._db)
