"""Word that a host cannot store the profile."""

from functools import partial
from typing import Literal

from triptych.shell import moving
from triptych.shell.app import App
from triptych.shell.screens.notice import Choice, Notice

Trouble = Literal["full", "failed", "refused", "overtaken"]
DEAF_SECONDS = 0.7


class Unasked(Notice):
    """It comes in the middle of play, and a press that was meant for the game must not dismiss it unread."""

    def answer(self, choice: Choice) -> None:
        if self.age > DEAF_SECONDS:
            super().answer(choice)

    def back(self) -> None:
        self.answer(self._choices[0])


class StorageNotice(Unasked):
    def __init__(self, app: App, trouble: Trouble, cause: str = "") -> None:
        title = f"storage.{trouble}"
        choices = [Choice("storage.play_on"), Choice("profile.export", partial(moving.export_profile, app))]
        super().__init__(app, title, app.text(f"{title}_text"), choices, detail=cause)


class UnsavedNotice(Notice):
    """Asked of a player who quits while saves are waiting for room."""

    def __init__(self, app: App) -> None:
        choices = [Choice("unsaved.stay"), Choice("unsaved.quit", self._quit, stays=True)]
        super().__init__(app, "unsaved.title", app.text("unsaved.text"), choices)

    def _quit(self) -> None:
        self.app.running = False

    def update(self, dt: float) -> None:
        if not self.app.backlog.waiting:
            self.app.pop()
