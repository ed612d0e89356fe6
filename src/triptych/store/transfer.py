"""Exporting a profile, and importing one in its place."""

import os
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from triptych.core.documents import convert
from triptych.core.errors import BadInput
from triptych.core.game import Game, saturated
from triptych.core.replay import MAX_TICKS
from triptych.core.session import Session
from triptych.core.soundness import is_bounded
from triptych.store import archive
from triptych.store.archive import Archive, Contents, SavedRun, part, refuse_newer
from triptych.store.profile import Profile, SaveError

BACKUPS = "backups"
_BACKUP_NAME = "before-import-%Y%m%d-%H%M%S"


class Export(NamedTuple):
    data: bytes
    contents: Contents
    left_out: list[str]  # parts that were damaged already, and would have had the whole file refused


def write_whole(path: Path, data: bytes) -> None:
    """On the disk when it returns, and never half there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def unused(path: Path) -> Path:
    """The path itself if it is free, or else with a number."""
    paths = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(each for each in paths if not each.exists())


def read_limited(path: Path, limit: int) -> bytes:
    try:
        archive.check_size(path.stat().st_size, limit)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(error.strerror) from None
    archive.check_size(len(data), limit)
    return data


def _check_suspended(game: Game, saved: SavedRun) -> None:
    recording = archive.shallow_json(saved.data).get("replay")
    if isinstance(recording, dict):
        refuse_newer("rules", recording.get("rules"), game.rules_version)
    session = Session.resume(game, saved.data)
    # What follows resumes well enough, but could not be paid or put in the history at its end.
    for field, known in (("mode", game.modes), ("difficulty", game.difficulties)):
        if getattr(session.start, field) not in known:
            raise BadInput(f"`start.{field}` must be one of {', '.join(known)}")
    if session.run.outcome().seconds > MAX_TICKS / game.tick_rate:
        raise BadInput("`state`: its clock is past the length of any replay")


def examine(data: bytes, games: Mapping[str, Game]) -> Archive:
    """Checks every part, and changes nothing. What belongs to a game not in `games` is taken as it is."""
    file = Archive(data)
    contents = file.contents
    for id, game in games.items():
        with part(f"`settings.{id}.bindings`"):
            convert(contents.settings.get(f"{id}.bindings", {}), dict[str, list[str]])
        with part(f"`progress.{id}`"):
            progress = contents.progress.get(id, {})
            refuse_newer("version", progress.get("version"), game.progress_version)
            if not is_bounded(progress):
                raise BadInput("holds a number larger than any play can reach")
            game.check_progress(progress)
        if id in contents.suspended:
            with part(f"`suspended.{id}`"):
                _check_suspended(game, contents.suspended[id])
    owners = {(row.replay, row.game) for row in contents.runs}
    for name, replay in file.replays():
        with part(f"replays/{name}.json"):
            if (name, archive.replay_in(replay).game) not in owners:
                raise BadInput("`game` is not that of its run")
    return file


def _is_sound(profile: Profile, name: str) -> bool:
    """A run that has outlasted a replay's limits must not spoil the whole file."""
    try:
        archive.replay_in(data := profile.replay_data(name))
    except (FileNotFoundError, BadInput):
        return False
    return archive.replay_name(data) == name


def export(profile: Profile, games: Mapping[str, Game]) -> Export:
    contents, left_out = profile.contents(), []
    suspended = dict(contents.suspended)
    for id in sorted(games.keys() & suspended.keys()):
        try:
            _check_suspended(games[id], suspended[id])
        except BadInput as error:
            del suspended[id]
            left_out.append(f"the suspended run of {id}: {error}")
    lost = {name for name in contents.replays if not _is_sound(profile, name)}
    left_out += [f"replays/{name}.json: missing or damaged" for name in sorted(lost)]
    runs = [replace(row, replay=None) if row.replay in lost else row for row in contents.runs]
    contents = replace(contents, progress=saturated(contents.progress), suspended=suspended, runs=runs)
    data = archive.pack(contents, ((name, profile.replay_data(name)) for name in sorted(contents.replays)))
    with part("the profile as a file"):
        Archive(data)  # a file past the limits would be found out only on the day that it is needed
    return Export(data, contents, left_out)


def take_in(profile: Profile, file: Archive) -> Path:
    """Replaces the profile, wholly or not at all. Answers the backup of what it held."""
    with profile.alone():
        backup = unused(profile.folder / BACKUPS / f"{datetime.now():{_BACKUP_NAME}}{archive.SUFFIX}")
        write_whole(backup, export(profile, {}).data)
        try:
            for _, data in file.replays():
                profile.keep_replay(data)
            profile.replace_contents(file.contents)
        except (*SaveError, BadInput):
            backup.unlink()
            raise
        finally:
            with suppress(*SaveError):
                profile.drop_stray_replays()
    # The import stands, whatever becomes of these. An older offer would otherwise undo it.
    with suppress(*SaveError):
        if profile.backup_on_offer:
            profile.answer_offer(restore=False)
        profile.back_up()
    return backup


def backups(profile: Profile) -> list[tuple[Path, datetime]]:
    """What imports have replaced, newest first."""
    found = []
    for path in (profile.folder / BACKUPS).glob(f"*{archive.SUFFIX}"):
        with suppress(ValueError):
            found.append((path, datetime.strptime("-".join(path.stem.split("-")[:4]), _BACKUP_NAME)))
    return sorted(found, key=lambda each: (each[1], each[0].stem), reverse=True)
