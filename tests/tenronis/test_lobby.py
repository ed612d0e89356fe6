import pytest
from harness import Finger, choose, click, frames, open_app, reached_by_d_pad

from triptych.games.tenronis.career.seats import Seat, seats_of
from triptych.games.tenronis.view.screens.lobby import LobbyScreen
from triptych.games.tenronis.view.staging.together import TOGETHER
from triptych.shell.host import Button, Plugged, Typed
from triptych.shell.scenes import FRAME, tap

BOT = Seat("bot", "regular")


def lobby(app, mode):
    app.push(LobbyScreen(app.cabinets["tenronis"], mode))
    app.compose(FRAME)
    return app.top.lineup


def pad_tap(app, pad, code):
    frames(app, 1, Button(code, True, pad), Button(code, False, pad))


def devices(lineup):
    return [seat.device for seat in lineup.seats]


def test_a_newcomer_starts_beside_a_bot_with_one_press(app):
    lobby(app, "coop")
    tap(app, "Enter")
    assert seats_of(app.top.session.start) == [Seat("keyboard", "P1"), BOT]


def test_a_key_of_one_half_splits_the_keyboard_with_each_on_their_own_side(app):
    lineup = lobby(app, "coop")
    tap(app, "KeyA", "ArrowUp")
    assert devices(lineup) == ["keyboard", "bot"]
    tap(app, "KeyV")
    assert lineup.seats == [Seat("left_keys", "P1"), Seat("right_keys", "P2")]


def test_pads_fill_the_seats_of_two_against_two_and_no_more(app):
    lineup = lobby(app, "versus")
    click(app, "option")
    for pad in (2, 1, 4, 3):
        pad_tap(app, pad, "PadX")
    assert devices(lineup) == ["keyboard", "pad2", "pad1", "pad4"]
    pad_tap(app, 2, "PadStart")
    assert len(app.top.session.run.seats) == 4


def test_the_pad_that_opened_the_lobby_has_the_first_seat(app):
    pad_tap(app, 2, "PadRight")
    lobby(app, "versus")
    pad_tap(app, 2, "PadA")
    assert seats_of(app.top.session.start) == [Seat("pad2", "P1"), BOT]


def test_going_back_to_one_against_one_keeps_the_people(app):
    lineup = lobby(app, "versus")
    click(app, "option")
    click(app, "device/3")
    click(app, "option")
    assert devices(lineup) == ["right_keys", "left_keys"]


def test_a_typed_name_stays_text_and_the_line_up_is_remembered(tmp_path):
    app = open_app(tmp_path)
    lobby(app, "coop")
    choose(app, "who/0")
    frames(app, 1, Button("KeyV", True), Typed("a:{b} 小美"), Button("KeyV", False))
    tap(app, "Enter")
    click(app, "who/1")
    click(app, "option", share=0.1)
    app.close()
    app = open_app(tmp_path)
    lobby(app, "coop")
    click(app, "start")
    start = app.top.session.start
    assert seats_of(start) == [Seat("keyboard", "a:{b} 小美"), Seat("bot", "expert")]
    assert start.difficulty == "casual"
    app.close()


def test_two_seats_never_share_a_name(app):
    lineup = lobby(app, "versus")
    tap(app, "Period")
    click(app, "who/1")
    frames(app, 1, Typed("P1"))
    tap(app, "Enter")
    assert app.typing
    click(app, "known/Vega")
    assert [seat.name for seat in lineup.seats] == ["P1", "Vega"]


def test_a_name_brings_its_rating(app):
    app.cabinets["tenronis"].set_progress({"ratings": {"Juno": {"rating": 1234}}})
    lobby(app, "versus")
    Finger(app).on("who/0").lift()
    Finger(app).on("known/Juno").lift()
    shown = [label.text for label in app.compose(FRAME, with_labels=True).menus.labels]
    assert {"Juno", "Rating 1234"} <= set(shown)


def test_a_line_up_of_bots_is_a_bots_run(app):
    lobby(app, "versus")
    click(app, "device/0", share=0.1)
    click(app, "start")
    assert seats_of(app.top.session.start) == [BOT, BOT]
    assert app.top.bot_name and app.cabinets["tenronis"].suspended is None


def test_a_new_pad_takes_the_seat_of_one_that_is_gone(app):
    app.settings.set("tenronis.lobby", {"seats": {"coop": ["seat:keyboard:Mei", "seat:pad3:Arlo"]}})
    lineup = lobby(app, "coop")
    frames(app, 1, Plugged(1, True))
    pad_tap(app, 1, "PadA")
    assert lineup.seats[1] == Seat("pad1", "Arlo")


@pytest.mark.parametrize(
    "kept", [7, {"seats": 3}, {"seats": {"coop": ["seat:keyboard:", "seat:keyboard:x"]}}]
)
def test_a_remembered_line_up_that_makes_no_sense_is_mended(app, kept):
    app.settings.set("tenronis.lobby", kept)
    assert lobby(app, "coop").seats == [Seat("keyboard", "P1"), BOT]


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
@pytest.mark.parametrize("scene", ["lobby-coop", "lobby-teams", "lobby-name"])
def test_the_d_pad_reaches_all_of_the_lobby(app, scene, size):
    app.size = size
    TOGETHER[scene](app)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}
