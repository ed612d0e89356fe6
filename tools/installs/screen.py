"""An X server of our own, with real key presses and photographs."""

import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from tools.installs.program import Failed, Program, clean_environment, require
from triptych.gfx import png

_SIZE = (1280, 720)
_PATIENCE = 120  # seconds


def wait_for(what: str, condition: Callable[[], object]) -> object:
    deadline = time.monotonic() + _PATIENCE
    while not (answer := condition()):
        require(time.monotonic() < deadline, f"never saw {what}")
        time.sleep(0.3)
    return answer


class Screen:
    def __init__(self, display: str, memory: Path) -> None:
        self._display, self._memory = {"DISPLAY": display}, memory

    def x(self, *arguments: str) -> str:
        environment = clean_environment() | self._display
        done = subprocess.run(["xdotool", *arguments], env=environment, capture_output=True, text=True)
        return done.stdout.strip()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.x("keydown", key, "sleep", "0.2", "keyup", key, "sleep", "0.4")

    def _pixels(self) -> np.ndarray:
        """Xvfb keeps its screen as an XWD file, which ends with the rows, in BGRX."""
        width, height = _SIZE
        rows = np.frombuffer(self._memory.read_bytes()[-width * height * 4 :], np.uint8)
        return rows.reshape(height, width, 4)[..., 2::-1]

    def is_drawn(self) -> bool:
        return len(np.unique(self._pixels()[::8, ::8].reshape(-1, 3), axis=0)) > 100

    def lit_rows(self) -> list[int]:
        """Down the middle of the screen."""
        return np.flatnonzero(self._pixels()[:, _SIZE[0] // 2].any(axis=1)).tolist()

    def photograph(self, path: Path) -> None:
        opaque = np.pad(self._pixels()[::-1], ((0, 0), (0, 0), (0, 1)), constant_values=255)
        path.write_bytes(png.encode(opaque.tobytes(), _SIZE))

    @contextmanager
    def started(self, program: Program, *arguments: str, **variables: str) -> Iterator[subprocess.Popen]:
        """Like a program that was double-clicked, it has no terminal."""
        log = program.folder / "window.log"
        with log.open("w") as output:
            process = subprocess.Popen(
                [*program.command, *arguments],
                cwd=program.folder,
                env=program.environment | self._display | variables,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            yield process
            require("Traceback" not in log.read_text(), "it met an error, and went on")
        except Failed as failure:
            self.photograph(program.folder / "failure.png")
            raise Failed(f"{failure}\n{log.read_text()}") from None
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def running(self, program: Program, *arguments: str) -> Iterator[subprocess.Popen]:
        """With its window focused."""

        def is_focused() -> bool:
            require(process.poll() is None, f"it exited {process.returncode} with no window")
            if window := self.x("search", "--onlyvisible", "--class", "triptych"):
                self.x("mousemove", "2", "2", "windowfocus", window)
            return bool(window) and self.x("getwindowfocus") == window

        with self.started(program, *arguments) as process:
            wait_for("a window", is_focused)
            yield process


@contextmanager
def open_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*_SIZE), "-fbdir", folder]
        command += ["-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                yield Screen(f":{server.stdout.readline().strip()}", Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()
