"""Saves that have failed, kept in order and tried again until there is room."""

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from triptych.store.profile import SaveError

if TYPE_CHECKING:
    from triptych.shell.app import App

RETRY_SECONDS = 3


class Backlog:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.waiting: dict[Hashable, Callable[[], object]] = {}
        self._retry_at = 0.0

    def save(self, key: Hashable, write: Callable[[], object]) -> bool:
        """Answers whether it is stored now. It takes the place of a waiting save with the same key."""
        self.waiting.pop(key, None)
        self.waiting[key] = write
        with self._app.saving():
            self._write_all()
        return not self.waiting

    def retry(self) -> bool:
        """Answers whether nothing is left waiting."""
        try:
            self._write_all()
        except SaveError:
            return False
        return True

    def tend(self) -> None:
        if self._app.time >= self._retry_at and self.retry():
            self._app.toast.show(self._app.text("storage.recovered"), is_good=True)

    def _write_all(self) -> None:
        self._retry_at = self._app.time + RETRY_SECONDS
        while self.waiting:
            key = next(iter(self.waiting))
            write = self.waiting.pop(key)  # one that meets an error of another kind must not block the rest
            try:
                write()
            except SaveError:
                self.waiting = {key: write} | self.waiting
                raise
