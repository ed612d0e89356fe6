"""An installed Triptych, started as a player would: elsewhere, with nothing of the checkout at hand."""

import os
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

PATIENCE = 900  # seconds; only what hangs waits so long


class Failed(Exception):
    """A check did not hold."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Failed(complaint)


def clean_environment() -> dict[str, str]:
    ours = ("PYTHON", "VIRTUAL_ENV", "TRIPTYCH_", "SDL_", "DISPLAY", "WAYLAND_DISPLAY")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def call(*command: object, cwd: Path, env: Mapping[str, str] | None = None, code: int = 0) -> str:
    """Answers standard output or, if it is meant to fail, standard error."""
    words = list(map(str, command))
    done = subprocess.run(
        words, cwd=cwd, env=env or clean_environment(), capture_output=True, text=True, timeout=PATIENCE
    )
    said = (done.stdout + done.stderr)[-3000:]
    require(done.returncode == code, f"{' '.join(words)} exited {done.returncode}:\n{said}")
    return done.stderr if code else done.stdout


@dataclass
class Program:
    command: list[str]
    package: Path  # where its files lie
    folder: Path  # its working folder, which keeps the pictures
    variables: dict[str, str] = field(default_factory=clean_environment)

    @property
    def home(self) -> Path:
        return self.folder / "玩家 profile"

    @property
    def environment(self) -> dict[str, str]:
        places = {"TRIPTYCH_HOME": str(self.home), "TRIPTYCH_CACHE": str(self.folder.parent / "cache")}
        return self.variables | places | {"SDL_AUDIODRIVER": "dummy"}

    def __call__(self, *arguments: object, code: int = 0) -> str:
        return call(*self.command, *arguments, cwd=self.folder, env=self.environment, code=code)
