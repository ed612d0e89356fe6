"""Playing the draft. Nothing of it is suspended, recorded, ranked or paid."""

import math
import secrets
from collections.abc import Sequence
from typing import cast

from triptych.core.errors import BadInput
from triptych.core.session import Session
from triptych.core.texts import clock
from triptych.games.tenronis.editor.staging import start_of
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.lull import Lull
from triptych.shell.cabinet import new_run_id
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.play import PlayScreen

_KEY = "tenronis.editor"


def refuse(studio: Studio, error: Exception) -> None:
    studio.app.push(Notice(studio.app, f"{_KEY}.refused", studio.text("refused_text"), detail=str(error)))


def try_out(studio: Studio) -> None:
    try:
        session = Session(studio.cabinet.game, start_of(secrets.randbelow(1_000_000_000)), studio.modded())
    except BadInput as error:
        refuse(studio, error)
    else:
        studio.app.push(TrialScreen(studio, session))


class _Report(Notice):
    def __init__(self, studio: Studio, title: str, words: str, choices: Sequence[Choice], icon: str) -> None:
        super().__init__(studio.app, title, words, choices, icon=icon)
        self._lull = Lull(studio.cabinet)

    def button(self, code: str, down: bool) -> None:
        """A player who is still dropping pieces must not dismiss it unread."""
        if self._lull.lets_press(code, down, self.age):
            super().button(code, down)


class TrialScreen(PlayScreen):
    def __init__(self, studio: Studio, session: Session) -> None:
        super().__init__(studio.cabinet, session, new_run_id(), rehearsal=True)
        self._studio = studio
        self._reported = False

    def _finish(self) -> None:
        if self.view.ended:
            if self._reported:  # the report was dismissed
                self.app.pop()
            else:
                self._report()

    def _again(self) -> None:
        self.app.pop()
        try_out(self._studio)

    def _report(self) -> None:
        run = cast(TenronisRun, self.session.run)
        self._reported, result = True, run.outcome()
        ending = "won" if result.won else "lost"
        figures = {"time": clock(result.seconds), "hp": result.stats["hp"], "rows": result.stats["rows"]}
        left = math.ceil(100 * run.state.enemy_hp / run.world.stage.hp)
        words = self._studio.text(f"{ending}_text", name=self._studio.name, left=left, **figures)
        choices = [Choice(f"{_KEY}.return", self.app.pop), Choice(f"{_KEY}.again", self._again)]
        icon = "trophy" if result.won else "skull"
        self.app.push(_Report(self._studio, f"{_KEY}.{ending}", words, choices, icon))

    def pause(self) -> None:
        choices = [
            Choice("pause.resume"),
            Choice(f"{_KEY}.return", self.app.pop),
            Choice(f"{_KEY}.again", self._again),
        ]
        self.app.cue("back")
        self.app.push(
            Notice(self.app, "pause.title", self._studio.text("paused_text"), choices, icon="pause")
        )
