"""The ways into a run: a new one, a suspended one, or a replay."""

from contextlib import suppress

from triptych.core.errors import BadInput
from triptych.core.game import MODS, Document, Start
from triptych.core.replay import Replay
from triptych.core.session import Session
from triptych.shell.cabinet import Cabinet, Stake, new_run_id
from triptych.shell.screen import Screen
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.replay import ReplayScreen


def show_over_title(cabinet: Cabinet, *screens: Screen) -> None:
    """Leaving them leads to the game's title, and then to the launcher."""
    cabinet.app.show([cabinet.app.stack[0], cabinet.view.title_screen(cabinet), *screens])


def _enter(cabinet: Cabinet, play: PlayScreen) -> None:
    cabinet.app.visited, cabinet.app.shown = cabinet, None
    show_over_title(cabinet, play)


def open_title(cabinet: Cabinet) -> None:
    cabinet.app.push(cabinet.view.title_screen(cabinet))
    cabinet.app.visited = cabinet


def start_run(
    cabinet: Cabinet, start: Start, bot: str | None = None, content: Document | None = None
) -> None:
    """A suspended run is given up only if the player says so, and then goes into the history.

    A run of a side mode takes the place of the last of its kind without asking.
    """
    app, game, rehearsal = cabinet.app, cabinet.game, cabinet.mods.watched
    cabinet.mods.refresh()
    content = content or (cabinet.content if cabinet.takes_mods(start.mode) else game.content())
    try:
        session = Session(game, start, content)
    except BadInput as error:
        if MODS not in content:
            raise
        app.push(Notice(app, "mods.cannot_begin", app.text("mods.cannot_begin_text"), detail=str(error)))
        return

    def begin() -> None:
        _enter(cabinet, PlayScreen(cabinet, session, new_run_id(), bot, rehearsal))

    def give_up_and_begin() -> None:
        if resumed := _read_suspended(cabinet, start.mode):
            cabinet.finish(*resumed)
            begin()

    if (
        bot
        or rehearsal
        or cabinet.suspended_for(start.mode) is None
        or start.mode in cabinet.view.brief_modes
    ):
        begin()
        return
    if cabinet.is_aside(start.mode):
        give_up_and_begin()
        return
    choices = [
        Choice("notice.resume", lambda: resume_run(cabinet)),
        Choice("notice.start_anew", give_up_and_begin),
        Choice("notice.cancel"),
    ]
    words = _saved_line(cabinet) + app.text("notice.in_progress_text")
    app.push(Notice(app, "notice.in_progress", words, choices))


def _saved_line(cabinet: Cabinet) -> str:
    """Which run would be given up."""
    if cabinet.suspended and (start := cabinet.suspended.start()):
        with suppress(KeyError):  # a mode from a mod that is now off has no name
            board = cabinet.view.board_name(cabinet, (start.mode, start.difficulty))
            return cabinet.app.text("launcher.saved", board=board) + "\n"
    return ""


def resume_run(cabinet: Cabinet, mode: str = "") -> None:
    """`mode` matters only if it is a side mode."""
    if resumed := _read_suspended(cabinet, mode):
        run_id, session = resumed
        _enter(cabinet, PlayScreen(cabinet, session, run_id))


def _read_suspended(cabinet: Cabinet, mode: str) -> tuple[str, Session] | None:
    app, suspended = cabinet.app, cabinet.suspended_for(mode)
    if suspended is None:
        return None
    app.at_stake = Stake(cabinet, suspended.run, mode)
    try:
        return suspended.run, Session.resume(cabinet.game, suspended.data)
    except BadInput as error:
        with app.saving():
            path = app.profile.set_suspended_aside(cabinet.game.id, suspended)
            app.push(
                Notice(app, "notice.unreadable", app.text("notice.unreadable_text", cause=error, path=path))
            )
        return None


def watch(cabinet: Cabinet, replay: Replay) -> None:
    cabinet.app.push(ReplayScreen(cabinet, replay))
