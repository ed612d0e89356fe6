"""Several players at one machine."""

import pytest
from harness import begin_fight, choose, commands, down, frames, up

from triptych.shell.host import Axis, Button, Interrupted, Plugged
from triptych.shell.scenes import tap
from triptych.shell.screens.pause import PauseScreen
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.settings import SettingsScreen


class Table:
    """A pilot that notes what it is told."""

    def __init__(self, seats):
        self.seats, self.told = seats, []

    def route(self, device, action):
        return f"{self.seats[device]} {action}" if device in self.seats else None

    def press(self, action):
        self.told.append(f"+{action}")
        return []

    def release(self, action):
        self.told.append(f"-{action}")

    def tick(self, real_ticks):
        return []


@pytest.fixture
def seat(app, monkeypatch):
    def sit(**seats):
        begin_fight(app)
        table, solo = Table(seats), app.top
        monkeypatch.setattr(solo.cabinet.view, "pilot", lambda *_: table)
        app.show([*app.stack[:-1], PlayScreen(solo.cabinet, solo.session, "shared")])
        return table.told

    return sit


def test_two_pads_hold_the_same_button_and_stick_apart(app, seat):
    told = seat(pad1=1, pad2=2)
    frames(app, 1, Button("PadLeft", True, 1), Button("PadLeft", True, 2), Button("PadLeft", True, 3))
    frames(app, 1, Button("PadLeft", False, 1), Axis("LeftY", 1, 1), Axis("LeftY", 0.1, 2))
    assert told == ["+1 left", "+2 left", "-1 left", "+1 soft_drop"]
    assert app.buttons._devices["pad2"].down == {"PadLeft"}


def test_a_diagonal_is_one_pads_own(app, seat):
    told = seat(pad1=1, pad2=2)
    frames(app, 1, Button("PadUp", True, 1), Button("PadUp", True, 2), Button("PadLeft", True, 2))
    assert told == ["+1 hard_drop", "+2 left"]


def test_keys_go_to_a_half_or_to_the_whole_keyboard(app, seat):
    told = seat(left_keys=1, right_keys=2)
    frames(app, 1, down("KeyA"), down("ArrowUp"), down("Space"), up("KeyA"), up("ArrowUp"), up("Space"))
    assert told == ["+1 left", "+2 hard_drop", "-1 left", "-2 hard_drop"]


def test_the_whole_keyboard_keeps_its_own_keys(app, seat):
    told = seat(keyboard=1, pad1=2)
    frames(app, 1, down("KeyA"), down("ArrowUp"), down("KeyW"))
    assert told == ["+1 hold_1", "+1 cw"]


def test_an_unplugged_pad_pauses_and_lets_go(app, seat):
    told = seat(pad1=1, pad2=2)
    frames(app, 1, Plugged(1, True), Plugged(5, True), Button("PadLeft", True, 2))
    assert app.buttons.pads == ["pad1", "pad2"]
    frames(app, 1, Plugged(2, False), Interrupted())
    assert isinstance(app.top, PauseScreen)
    assert (told, app.buttons.pads) == (["+2 left", "-2 left"], ["pad1"])


def test_alone_any_pad_plays_and_all_act_as_one(app):
    begin_fight(app)
    frames(app, 1, Button("PadA", True, 2), Button("PadA", True, 3), Button("PadA", False, 2))
    assert "PadA" in app.buttons.down
    tap(app, "Digit3", "KeyU", "KeyR")
    assert commands(app) == ["cw"]


def test_a_key_changes_places_between_halves_and_leaves_the_main_set_alone(app):
    cabinet = app.cabinets["tenronis"]
    app.push(SettingsScreen(app))
    tap(app, "KeyE", "KeyE")
    choose(app, "cw/left_keys")
    tap(app, "ArrowUp")
    assert cabinet.cap("cw", "left_keys").label == cabinet.cap("cw", "keyboard").label == "↑"
    assert cabinet.bindings.buttons("hard_drop", "right_keys") == ["KeyV"]
    assert cabinet.cap("cw", "pad3") == ("A", True)
    cabinet.bindings.reset()
    assert cabinet.bindings.action("KeyV", "left_keys") == "cw"


def test_the_halves_have_the_same_actions_and_no_key_in_common(app):
    bindings = app.cabinets["tenronis"].bindings
    left, right = bindings.halves.values()
    keys = [key for half in (left, right) for each in half.values() for key in each]
    assert left.keys() == right.keys() <= bindings.actions.keys()
    assert len(set(keys)) == len(keys)


def test_a_new_action_leaves_a_key_that_the_player_has_bound(app):
    app.settings.set("tenronis.bindings", {"hold_1": ["KeyR"]})
    bindings = app.cabinets["tenronis"].bindings
    assert (bindings.action("KeyR"), bindings.buttons("restart")) == ("hold_1", [])
