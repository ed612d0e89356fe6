"""What a host does with an error in a frame. Tests, `shot` and benchmarks see it raised instead."""

import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from triptych.core.session import Session
from triptych.shell import exchange
from triptych.shell.app import App
from triptych.shell.cabinet import Stake
from triptych.shell.camera import Camera
from triptych.shell.fanfare import Fanfare
from triptych.shell.fingers import Fingers
from triptych.shell.screens.crash import CrashNotice
from triptych.shell.screens.launcher import Launcher
from triptych.shell.screens.replay import ReplayScreen
from triptych.store import reports


def _print(text: str) -> None:
    print(text, end="", file=sys.stderr)


def recover(app: App, error: Exception, log: Callable[[str], None] = _print) -> None:
    """Reports the error, and leaves for the launcher. Raises it again if even the notice cannot be shown."""
    failed = app.stack
    if failed and isinstance(failed[-1], CrashNotice) and not failed[-1].overlay:
        raise error
    with suppress(OSError):
        log("".join(traceback.format_exception(error)))
    watched = next((screen for screen in failed if isinstance(screen, ReplayScreen)), None)
    stake, is_repeat = None if watched else app.at_stake, False
    files = {reports.TEXT: reports.describe(error, _facts(app, stake), app.profile.folder)}
    with suppress(Exception):  # the notice matters more than any part of the report
        if watched:
            files[reports.REPLAY] = watched.playback.replay.encode()
        elif stake:
            files |= _evidence(stake)
            is_repeat = reports.SUSPENDED in files and reports.has_failed_before(
                app.profile.folder, stake.run
            )
    name, place = reports.new_name(), None
    with suppress(OSError):
        place = reports.write(app.profile.folder, name, files)
        app.profile.files_changed()

    at_launcher = not stake and all(screen.overlay for screen in failed[1:])
    # No screen is told that it is left: one that plays would save a run that is half way through a tick.
    app.stack, app.at_stake, app.visited = [], None, None
    app.notices.clear()
    app.fingers, app.fanfare, app.camera = Fingers(app), Fanfare(app), Camera(app)
    app.mixer.music(app.bank, None)
    notice = CrashNotice(
        app,
        place,
        save=lambda: exchange.files(app).give(f"triptych-{name}.zip", reports.zipped(files)),
        end_run=partial(_end, stake) if stake and is_repeat else None,
        alone=at_launcher,
    )
    app.show([Launcher(app), notice])


def _facts(app: App, stake: Stake | None) -> dict[str, object]:
    facts: dict[str, object] = {
        "screens": " > ".join(type(screen).__name__ for screen in app.stack),
        "size": "x".join(map(str, app.size)),
        "language": app.settings["language"],
        "quality": app.settings["quality"],
    }
    if stake:
        facts |= {"game": stake.cabinet.game.id, "run": stake.run}
    return facts


def _evidence(stake: Stake) -> dict[str, bytes]:
    saved = stake.cabinet.suspended_for(stake.mode)
    files = {reports.SUSPENDED: saved.data} if saved and saved.run == stake.run else {}
    with suppress(Exception):
        if stake.session:
            files[reports.REPLAY] = stake.session.replay_to_failure().encode()
        else:
            files[reports.REPLAY] = Session.recording_in(files[reports.SUSPENDED]).encode()
    return files


def _end(stake: Stake) -> None:
    """The run is paid for as it was last saved. If even that fails, it goes to a file."""
    cabinet, app = stake.cabinet, stake.cabinet.app
    saved = cabinet.suspended_for(stake.mode)
    if saved is None or saved.run != stake.run:
        return
    try:
        cabinet.finish(saved.run, Session.resume(cabinet.game, saved.data))
        app.toast.show(app.text("crash.ended"), is_good=True)
    except Exception:
        with app.saving():
            path = app.profile.set_suspended_aside(cabinet.game.id, saved)
            app.toast.show(app.text("crash.set_aside", name=path.name))
    app.show([Launcher(app)])
