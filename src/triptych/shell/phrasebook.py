"""The texts in force: the shell's, each game's, and those of the mods that are worn."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core.texts import load_texts
from triptych.shell.mods.attire import Attire

if TYPE_CHECKING:
    from triptych.shell.app import App


class Phrasebook:
    def __init__(self, app: "App", folders: Mapping[str, Path]) -> None:
        """`folders` is as for `load_texts`."""
        self._app, self._folders = app, folders
        self._shipped: dict[str, dict[str, str]] = {}  # by language
        self._last: tuple[object, Attire | None, dict[str, str]] = (None, None, {})

    def texts(self) -> dict[str, str]:
        """They change only with a setting, or with the run on show."""
        app, (wanted, shown, texts) = self._app, self._last
        language = app.settings["language"]
        if wanted != (app.settings.revision, language) or shown is not app.shown:
            texts = self._gather(language)
            self._last = ((app.settings.revision, language), app.shown, texts)
        return texts

    def _gather(self, language: str) -> dict[str, str]:
        if language not in self._shipped:
            self._shipped[language] = load_texts(self._folders, language)
        texts = self._shipped[language]
        for cabinet in self._app.cabinets.values():
            if cabinet.attire.text:
                texts = texts | cabinet.attire.texts(language)
        return texts
