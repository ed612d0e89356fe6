"""Skipping the guided battle."""

from functools import partial

from triptych.core.documents import written_over
from triptych.games.clade.career import progress
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.notice import Choice, Notice


def ask_to_leave(cabinet: Cabinet) -> None:
    own = f"{cabinet.game.id}.lesson"
    choices = [Choice(f"{own}.stay"), Choice(f"{own}.leave", partial(_leave, cabinet))]
    cabinet.app.push(Notice(cabinet.app, f"{own}.leave", cabinet.text("lesson.leave_text"), choices))


def _leave(cabinet: Cabinet) -> None:
    done = progress.read(cabinet.progress)
    done.lesson_done = True
    cabinet.set_progress(written_over(done, cabinet.progress))
    flow.start_run(cabinet, cabinet.next_start())
