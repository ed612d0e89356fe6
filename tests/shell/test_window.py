"""The real program, in a real window, with real key presses."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from harness import begin_fight, open_app

from triptych.games.tenronis.rules.pieces import Piece

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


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

    def launch(self):
        self.process = subprocess.Popen([sys.executable, "-m", "triptych"], env=self.environment)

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

    def saved(self):
        with closing(sqlite3.connect(self.home / "profile.sqlite")) as db:
            row = db.execute("SELECT data FROM suspended").fetchone()
        if row is None:
            return {}
        suspended = json.loads(row[0])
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


@pytest.fixture
def player(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        player = Player(f":{server.stdout.readline().strip()}", tmp_path)
        yield player
        if player.process:
            player.process.kill()
            player.process.wait()
        server.terminate()


def test_launcher_play_upgrade_pause_quit_and_resume(player):
    player.launch()
    player.press("Return", "Return")
    player.until_saved("a run", lambda saved: saved)
    player.press_until("the opening card taken", "Return", lambda saved: saved["buffs"])
    player.until_saved("the fight", lambda saved: saved["phase"] == "fight")
    player.press("Left", "Up", "space", "a", "Right", "space", "Escape")
    paused = player.until_saved("two pieces", lambda saved: saved["pieces_locked"] == 2)
    played = [command for command in paused["commands"] if command not in ("left", "right")]
    assert played == ["pick 1", "cw", "hard_drop", "hold 1", "hard_drop"]
    assert {"left", "right"} < set(paused["commands"])
    player.quit_from_pause()
    assert player.saved() == paused

    player.launch()
    player.press("Return", "space", "Escape")
    resumed = player.until_saved("a third piece", lambda saved: saved["pieces_locked"] == 3)
    assert resumed["commands"] == [*paused["commands"], "hard_drop"]
    assert resumed["buffs"] == {"volley": 1}
    player.quit_from_pause()


def test_an_earned_upgrade_and_a_key_held_as_the_focus_goes(player):
    app = open_app(player.home)
    run = begin_fight(app)
    run.state.board.rows[0] = [None if 3 <= x <= 6 else run.world.new_block() for x in range(10)]
    run.state.piece, run.state.charge = Piece("I", 0, 3, 10), 49.0
    app.close()

    player.launch()
    player.press("Return", "space")
    player.press_until("an earned card taken", "3", lambda saved: saved["upgrades_taken"] == 2)
    player.until_saved("the fight", lambda saved: saved["phase"] == "fight")
    player.x("keydown", "Left")
    root = player.x("search", "--maxdepth", "0", "")
    player.x("windowfocus", root)
    paused = player.until_saved("the pause", lambda saved: "left" in saved["commands"])
    player.x("keyup", "Left", "sleep", "0.5", "windowfocus", "--sync", player.window, "sleep", "0.5")
    player.press("Return", "z")
    time.sleep(1)
    player.press("space", "Escape")
    after = player.until_saved(
        "another piece", lambda saved: saved["pieces_locked"] > paused["pieces_locked"]
    )
    assert after["commands"] == [*paused["commands"], "ccw", "hard_drop"]
