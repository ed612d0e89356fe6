"""The profile's folder of replays, each named by its own hash."""

import re
from pathlib import Path

from triptych.store.archive import replay_name


class ReplayFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, name: str) -> Path:
        return self._folder / f"{name}.json"

    def names(self) -> set[str]:
        """A file that we did not name is none of ours."""
        return {path.stem for path in self._folder.glob("*.json") if re.fullmatch("[0-9a-f]{20}", path.stem)}

    def keep(self, data: bytes) -> str:
        name = replay_name(data)
        path = self.path(name)
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(".new")
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        return name
