"""The real program on an X server of its own, worked by xdotool and watched through its profile."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest


def wait_for(what, condition):
    """The limit only keeps a broken build from hanging."""
    for _ in range(600):
        if answer := condition():
            return answer
        time.sleep(0.1)
    pytest.fail(f"never saw {what}")


class Player:
    def __init__(self, display, home):
        self.home = home
        self.environment = os.environ | {"DISPLAY": display, "TRIPTYCH_HOME": str(home)}
        self.environment |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "none-at-all"}
        self.process = None

    def x(self, *arguments):
        done = subprocess.run(["xdotool", *arguments], env=self.environment, capture_output=True, text=True)
        return done.stdout.strip()

    def launch(self, unhurried=False):
        """A long test is `unhurried`: a software renderer would spend a whole core on frames unseen."""
        program = [Path(__file__).with_name("unhurried.py")] if unhurried else ["-m", "triptych"]
        self.process = subprocess.Popen([sys.executable, *program], env=self.environment)

        def window():
            if self.process.poll() == 3:
                pytest.skip("needs OpenGL 3.3")
            return self.x("search", "--onlyvisible", "--class", "triptych")

        self.window = wait_for("a window", window)
        self.x("mousemove", "2", "2", "windowfocus", "--sync", self.window)
        wait_for("the profile", (self.home / "profile.sqlite-wal").exists)
        time.sleep(0.5)

    def press(self, *keys):
        self.x("key", "--delay", "60", *keys)

    def stored(self, query):
        with closing(sqlite3.connect(self.home / "profile.sqlite")) as db:
            row = db.execute(query).fetchone()
        return json.loads(row[0]) if row else {}

    def saved(self):
        if not (suspended := self.stored("SELECT data FROM suspended")):
            return {}
        return json.loads(suspended["state"]) | {"commands": [c for _, c in suspended["replay"]["commands"]]}

    def press_until(self, what, key, condition):
        def attempt():
            if condition(self.saved()):
                return True
            self.press(key)
            time.sleep(0.4)
            return False

        wait_for(what, attempt)

    def until_saved(self, what, condition):
        return wait_for(what, lambda: condition(saved := self.saved()) and saved)

    def quit_from_pause(self):
        self.press("Up", "Return", "Escape", "Return")  # Save and quit; then the launcher's Quit
        assert self.process.wait(60) == 0


@contextmanager
def at_a_screen(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        player = Player(f":{server.stdout.readline().strip()}", tmp_path)
        try:
            yield player
        finally:
            if player.process:
                player.process.kill()
                player.process.wait()
            server.terminate()
