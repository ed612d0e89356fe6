"""The real program, in a real window, with real key presses."""

import time

import pytest
from harness import begin_fight, open_app
from real_window import at_a_screen

from triptych.games.tenronis.rules.pieces import Piece


@pytest.fixture
def player(tmp_path):
    with at_a_screen(tmp_path) as player:
        yield player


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
