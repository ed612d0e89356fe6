"""Profiles and replays on their way in and out as files, and what the player is told of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from pathlib import Path

from triptych.core import replay
from triptych.core.errors import BadInput
from triptych.core.game import Game
from triptych.shell.app import App
from triptych.shell.exchange import Given, TakesFiles, files, from_disk
from triptych.shell.screens.chooser import FileChooser
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.replay import ReplayScreen
from triptych.store import archive, transfer
from triptych.store.archive import Archive, Refusal
from triptych.store.profile import PastRun, SaveError


def _games(app: App) -> dict[str, Game]:
    return {id: cabinet.game for id, cabinet in app.cabinets.items()}


@contextmanager
def _reporting(app: App, title: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        why = error.why if isinstance(error, Refusal) else "damaged"
        app.push(Notice(app, title, app.text(f"refusal.{why}"), detail=str(error)))
    except SaveError as error:
        app.push(Notice(app, title, app.text("refusal.disk"), detail=str(error)))


def _give(app: App, name: str, data: bytes, remark: str = "") -> None:
    host = files(app)
    place = host.give(name, data)
    text = app.text("files.saved_text" if host.on_disk else "files.downloaded_text")
    app.push(Notice(app, "files.saved", f"{remark}\n{text}".strip(), icon="check", detail=place))


def export_profile(app: App) -> None:
    with _reporting(app, "files.not_saved"):
        exported = transfer.export(app.profile, _games(app))
        remark = app.text("profile.left_out", n=len(exported.left_out)) if exported.left_out else ""
        _give(app, f"profile-{date.today()}{archive.SUFFIX}", exported.data, remark)


def save_backup(app: App, path: Path) -> None:
    with _reporting(app, "files.not_saved"):
        _give(app, path.name, path.read_bytes())


def save_replay(app: App, past: PastRun) -> None:
    name = f"{past.game}-{datetime.fromtimestamp(past.finished):%Y%m%d-%H%M}-{past.score}.json"
    with _reporting(app, "files.not_saved"):
        _give(app, name, app.profile.replay_data(past.replay or ""))


def ask_for_profile(app: App) -> None:
    files(app).ask(archive.SUFFIX, partial(offer_import, app))


def ask_for_replay(app: App) -> None:
    files(app).ask(".json", partial(_open_replay, app))


def offer_import(app: App, given: Given, is_backup: bool = False) -> None:
    """A backup goes back as it was, even with a part that a game could not read."""
    with _reporting(app, "profile.not_imported"), archive.part(given.name):
        file = transfer.examine(given.read(archive.MAX_BYTES), {} if is_backup else _games(app))
        text = app.text("profile.replace_text", theirs=len(file.contents.runs), ours=app.profile.run_count())
        choices = [Choice("notice.cancel"), Choice("profile.replace", partial(_import, app, file))]
        app.push(Notice(app, "profile.replace_title", text, choices, detail=given.name))


def offer_restore(app: App, backup: Path) -> None:
    offer_import(app, from_disk(backup), is_backup=True)


def _import(app: App, file: Archive) -> None:
    launcher = app.stack[:1]
    app.show(launcher)  # first, so that a run in play is saved into the backup and not over the import
    with _reporting(app, "profile.not_imported"):
        backup = transfer.take_in(app.profile, file)
        app.settings.replace(app.profile.settings())
        app.show(launcher)
        place = str(backup) if files(app).on_disk else ""
        app.push(
            Notice(app, "profile.imported", app.text("profile.imported_text"), icon="check", detail=place)
        )


def _open_replay(app: App, given: Given) -> None:
    """The seal is checked, but the run is not played through first: in a browser that can take minutes."""
    with _reporting(app, "files.not_opened"), archive.part(given.name):
        data = given.read(replay.MAX_BYTES)
        if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            raise Refusal("foreign", "not a replay")
        opened = archive.replay_in(data)
        if opened.sealed().seal != opened.seal:
            raise BadInput("the file was changed after it was recorded")
        if opened.game not in app.cabinets:
            raise Refusal("newer", f"`game` {opened.game[:40]!r} is not known to this release")
        cabinet = app.cabinets[opened.game]
        archive.refuse_newer("rules", opened.rules, cabinet.game.rules_version)
        app.push(ReplayScreen(cabinet, opened))


def dropped(app: App, given: Given) -> None:
    """A file let go over the game, on any screen that is not waiting for an answer."""
    if isinstance(app.top, Notice):
        app.cue("denied")
        return
    if isinstance(app.top, FileChooser):
        app.pop()
    if isinstance(app.top, TakesFiles):
        app.top.take_file(given)
        return
    app.top.interrupt()
    if given.name.lower().endswith(".zip") and not _is_profile(given):
        from triptych.shell.mods.screen import add

        add(app, given)
    else:
        (_open_replay if given.name.lower().endswith(".json") else offer_import)(app, given)


def _is_profile(given: Given) -> bool:
    """A profile file is a zip too, and may have been renamed as one."""
    try:
        Archive(given.read(archive.MAX_BYTES))
    except BadInput:
        return False
    return True
