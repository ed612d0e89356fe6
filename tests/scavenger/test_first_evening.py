"""From a fresh profile, in a real window with real key presses."""

import math
import time

import numpy as np
import pytest
from arena import Arena
from real_window import at_a_screen, wait_for

from triptych.games.scavenger.rules import floors
from triptych.games.scavenger.rules.tables import AT


@pytest.fixture
def player(tmp_path):
    with at_a_screen(tmp_path) as player:
        yield player


def progress(player):
    return player.stored("SELECT document FROM progress WHERE game = 'scavenger'")


def press_slowly(player, *keys):
    for key in keys:
        player.press(key)
        time.sleep(0.8)


def glance(player):
    """A pause saves the run, which tells where the bear is."""
    player.press("Escape")
    time.sleep(0.25)
    saved = player.saved()
    player.press("Escape")
    return saved


def play_the_opening(player):
    for _ in range(300):
        if progress(player).get("opening_done"):
            return
        saved = glance(player)
        if not saved or saved["phase"] != "play":
            press_slowly(player, "1")
            continue
        world = Arena(saved["floor"]["number"], "opening", quiet=False).world
        world.here.done, here = saved["floor"]["done"], (saved["x"], saved["y"])
        goals = [(way.x, 0.5) for way in floors.exits(world)] or world.here.drops.rows[AT].T.tolist()
        if not goals:
            player.press("e")  # cuts the count short
            time.sleep(4)
            continue
        x, y = world.plan.goals(np.array([world.plan.cell(*here)]), *goals[0])[:, 0] - here
        keys = ["d" if x > 0 else "a"] * bool(abs(x) > abs(y) * 0.4) + ["s" if y > 0 else "w"] * bool(
            abs(y) > abs(x) * 0.4
        )
        seconds = min(1.2, max(0.15, math.hypot(x, y) / 4.5))
        player.x("keydown", *keys, "sleep", f"{seconds:.2f}", "keyup", *keys)
    pytest.fail("the opening never ended")


def test_the_opening_a_run_a_purchase_and_a_restart_that_finds_it_kept(player):
    player.launch(unhurried=True)
    player.press("Right", "Return")
    player.until_saved("the opening", lambda saved: saved)
    play_the_opening(player)
    assert player.stored("SELECT CAST(won AS TEXT) FROM runs") == 1
    time.sleep(3)
    press_slowly(
        player, "Return", "Escape", "Return", "Return"
    )  # the diary; the menu; Go out; the Apartments
    player.until_saved("a run", lambda saved: saved and saved["weapons"])

    player.x("keydown", "w", "sleep", "1", "keyup", "w")
    player.press_until(
        "a card taken",
        "1",
        lambda saved: saved["level"] > 1 and saved["phase"] != "cards" and saved["kills"] > 5,
    )
    press_slowly(player, "Escape", "Up", "Up", "Return", "Down", "Return")  # pause; Give up; yes
    wait_for("the loot banked", lambda: progress(player)["runs"] == 1)
    time.sleep(2)
    press_slowly(player, "Escape", "Escape")  # the result; the Parcel's arrival
    wait_for("the Parcel", lambda: progress(player).get("parcel_arrived"))
    before = progress(player)["stock"]["cotton"]
    press_slowly(player, "Escape", "Down", "Return", "Return")  # the menu; the Sewing Machine; its first line
    bought = wait_for("a purchase", lambda: progress(player).get("ranks"))
    assert bought == {"sewing.hp": 1} and progress(player)["stock"]["cotton"] < before
    player.process.kill()
    player.process.wait()

    player.launch(unhurried=True)
    press_slowly(player, "Right", "Return", "Escape", "Return", "Return")
    assert player.until_saved("a second run", lambda saved: saved)["hp"] == 108
