"""Keeping what a panel explains, so that its texts need not be put together each frame."""

from collections.abc import Callable, Hashable

from triptych.ui.focus import Control
from triptych.ui.widgets import Ui


class Hints:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._controls: list[Control] = []

    def offer(self, ui: Ui, key: Hashable, explain: Callable[[Ui], None]) -> None:
        """`explain` runs again when `key` changes. It may call `Ui.explain`, and must not draw."""
        controls = ui.focus.controls
        if key == self._key:
            controls += self._controls
            return
        first = len(controls)
        explain(ui)
        self._key, self._controls = key, controls[first:]
