"""The screens that move and keep the profile, in named states."""

from functools import partial
from pathlib import Path

from triptych.shell import exchange, moving
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.exchange import Given
from triptych.shell.screens.advert import AdvertWait
from triptych.shell.screens.crash import CrashNotice, RefusalNotice
from triptych.shell.screens.profile import ProfileScreen
from triptych.shell.screens.storage import StorageNotice, Trouble, UnsavedNotice
from triptych.store import archive, transfer

_HOME = Path("~/.local/share/triptych")


def _exported(app: App) -> bytes:
    return transfer.export(app.profile, {}).data


def _profile(app: App, backups: tuple[str, ...] = ()) -> None:
    for when in backups:
        path = app.profile.folder / transfer.BACKUPS / f"before-import-{when}{archive.SUFFIX}"
        transfer.write_whole(path, _exported(app))
    app.push(ProfileScreen(app))


def _chooser(app: App) -> None:
    for name in ("profile-2026-03-14", "phone"):
        exchange.files(app).give(name + archive.SUFFIX, _exported(app))
    moving.ask_for_profile(app)


def _import(app: App, cut: int | None = None) -> None:
    moving.offer_import(app, Given(f"phone{archive.SUFFIX}", lambda limit: _exported(app)[:cut]))


def _trouble(trouble: Trouble, app: App) -> None:
    app.push(StorageNotice(app, trouble))


def _crash(app: App, again: bool = False, alone: bool = False) -> None:
    report = _HOME / "reports" / "crash-20260314-192650-104233"
    app.push(CrashNotice(app, report, lambda: None, (lambda: None) if again else None, alone))


def _unsaved(app: App) -> None:
    def fail() -> None:
        raise OSError

    app.backlog.waiting["scene"] = fail
    app.push(UnsavedNotice(app))


SCENES: dict[str, SceneSetup] = {
    "profile": _profile,
    "profile-backups": partial(_profile, backups=("20260314-192650", "20260502-081107")),
    "profile-exported": moving.export_profile,
    "profile-choose": _chooser,
    "profile-import": _import,
    "profile-refused": partial(_import, cut=60),
    "storage-full": partial(_trouble, "full"),
    "storage-refused": partial(_trouble, "refused"),
    "storage-unsaved": _unsaved,
    "crash": _crash,
    "crash-again": partial(_crash, again=True),
    "crash-launcher": partial(_crash, alone=True),
    "start-refused": lambda app: app.show([RefusalNotice(app, "unwritable", str(_HOME))]),
    "advert": lambda app: app.push(AdvertWait(app, app.pop)),
}
