"""Several seats at one machine, played with fake keys, pads and fingers."""

import pytest
from harness import Finger, click, commands, down, frames, open_app, up

from triptych.core.game import Start
from triptych.games.tenronis.career.seats import Seat, options_for, seats_of
from triptych.games.tenronis.rules.board import Block
from triptych.games.tenronis.view.staging.together import TOGETHER
from triptych.games.tenronis.view.table import with_stand_ins
from triptych.shell import flow
from triptych.shell.host import Button, Interrupted, Plugged
from triptych.shell.scenes import FRAME, let_pass, tap

HALVES = (Seat("left_keys", "Mei"), Seat("right_keys", "Arlo"))
PADS = (Seat("pad1", "Mei"), Seat("pad2", "Arlo"))
BOT = Seat("bot", "expert")


def begin(app, mode, seats=(), bot=None):
    options = (*options_for(seats), *["two_a_side"] * (len(seats) == 4))
    flow.start_run(
        app.cabinets["tenronis"], Start(mode=mode, difficulty="standard", seed=5, options=options), bot
    )
    run = app.top.session.run
    for _ in range(600):
        if run.seats[0].state.phase == "fight":
            return run
        frames(app, 20)
        if run.waiting and not all(seat.is_bot for seat in seats_of(app.top.session.start)):
            tap(app, "Enter")
    pytest.fail("the fight never began")


def pad_tap(app, pad, code):
    frames(app, 1, Button(code, True, pad), Button(code, False, pad))


def labels(app):
    return [label.text for label in app.compose(FRAME, with_labels=True).world.labels]


def test_a_name_comes_back_from_the_options_as_it_was():
    seats = [Seat("pad2", "a:b {c}"), Seat("bot", "novice")]
    assert seats_of(Start(mode="coop", difficulty="standard", seed=1, options=options_for(seats))) == seats


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_two_people_at_one_keyboard_each_have_their_own_repeat(app, mode):
    run = begin(app, mode, HALVES)
    frames(app, 3, down("KeyA"), down("ArrowRight"))
    frames(app, 30, up("KeyA"))
    assert commands(app).count("left") == 1
    assert max(x for x, _ in run.seats[1].piece_cells()) == run.seats[1].width - 1
    assert set(commands(app)) == {"left", "2 right"}


def test_two_pads_that_hold_the_same_button_are_told_apart(app):
    frames(app, 1, Plugged(1, True), Plugged(2, True))
    begin(app, "versus", PADS)
    frames(app, 2, Button("PadLeft", True, 1), Button("PadLeft", True, 2))
    frames(app, 25, Button("PadLeft", False, 1))
    tap(app, "Space")
    assert commands(app).count("left") == 1 < commands(app).count("2 left")
    assert "hard_drop" not in commands(app)


def test_a_held_key_makes_no_refusals_against_the_partners_piece(app):
    run = begin(app, "coop", HALVES)
    frames(app, 22, down("KeyD"))
    sent = len(commands(app))
    assert not run.seats[0].has_room(run.seats[0].hand.piece.moved(1, 0))
    frames(app, 4)
    assert len(commands(app)) == sent


def test_a_lone_person_in_a_later_seat_plays_by_keys_any_pad_and_touch(app):
    run = begin(app, "coop", (BOT, Seat("pad1", "Mei")))
    tap(app, "KeyZ")
    pad_tap(app, 3, "PadLB")
    app.compose(FRAME)
    well = app.top.view.fx.layout.well
    Finger(app).down(well.right - 10, well.cy).lift()
    app.settings.set("tenronis.touch", "buttons")
    app.compose(FRAME)
    thumb = app.top.view.fx.layout.thumbs[0]
    Finger(app).down(thumb.right - 10, thumb.y + 10).lift()
    assert [each for each in commands(app) if each.startswith("2 ")] == [
        "2 ccw",
        "2 hold 1",
        "2 cw",
        "2 right",
    ]
    frames(app, 200)
    assert run.seats[0].hand.pieces_locked


def test_with_no_seats_named_the_player_is_first_and_a_bot_second(app):
    run = begin(app, "versus")
    tap(app, "Space")
    frames(app, 200)
    assert run.seats[0].hand.pieces_locked == 1 <= run.seats[1].hand.pieces_locked


def test_bots_leave_the_cards_to_a_person(app):
    flow.start_run(app.cabinets["tenronis"], Start(mode="coop", difficulty="standard", seed=5))
    frames(app, 150)
    assert app.top.session.run.waiting


@pytest.mark.parametrize(("mode", "count", "watched"), [("coop", 2, None), ("versus", 4, "novice")])
def test_bots_can_take_every_seat_each_at_its_own_level(app, mode, count, watched):
    run = begin(app, mode, (Seat("bot", "novice"), *[BOT] * (count - 1)), watched)
    frames(app, 360)
    novice, *experts = (seat.hand.pieces_locked for seat in run.seats)
    assert 0 < novice < min(experts)


@pytest.mark.parametrize(
    ("devices", "pads", "working"),
    [
        ("pad1 pad2", "pad1 pad3", "pad1 pad3"),
        ("pad1 pad2", "pad2", "keyboard pad2"),
        ("pad1 pad2", "", "left_keys right_keys"),
        ("left_keys pad2", "", "left_keys right_keys"),
        ("keyboard pad2", "", "keyboard bot"),
        ("pad1 pad1 joystick bot", "pad1", "pad1 left_keys right_keys bot"),
    ],
)
def test_a_missing_device_has_a_stand_in(devices, pads, working):
    assert with_stand_ins([Seat(each, "") for each in devices.split()], pads.split()) == working.split()


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_a_resumed_run_keeps_its_seats_and_goes_on_without_a_pad(tmp_path, mode):
    app = open_app(tmp_path)
    frames(app, 1, Plugged(1, True), Plugged(2, True))
    run = begin(app, mode, PADS)
    pad_tap(app, 2, "PadUp")
    frames(app, 1, Interrupted())
    digest = run.digest()
    app.close()
    app = open_app(tmp_path)
    flow.resume_run(app.cabinets["tenronis"])
    assert app.top.session.run.digest() == digest
    pad_tap(app, 1, "PadLeft")
    tap(app, "KeyZ")
    pad_tap(app, 2, "PadRight")
    tap(app, "KeyZ")
    assert commands(app) == ["2 hard_drop", "left", "2 ccw", "2 right"]
    app.close()


@pytest.mark.parametrize(
    ("mode", "sent"), [("campaign", []), ("practice", ["show", "undo", "restart"]), ("coop", ["link"])]
)
def test_link_undo_and_restart_work_only_in_their_own_modes(app, mode, sent):
    begin(app, mode)
    tap(app, "Digit3", "KeyU", "KeyR")
    assert [each for each in commands(app) if not each.startswith("2 ")] == sent


def test_a_call_shows_the_partners_key_and_the_answer_brings_the_blocks_down(app):
    TOGETHER["coop"](app)
    state, answer = app.top.session.run.state, app.text("tenronis.coop.answer")
    keys, rows = labels(app).count(";"), state.rows_cleared
    assert answer not in labels(app)
    tap(app, "KeyH")
    assert answer in labels(app) and labels(app).count(";") == keys + 1
    tap(app, "Semicolon")
    assert answer not in labels(app) and state.rows_cleared > rows
    assert {"link_call", "link"} <= {name.rstrip("_0123456789") for name, _ in app.mixer.speaker.heard}


def test_a_finger_answers_on_the_call_itself(app):
    TOGETHER["coop"](app)
    tap(app, "Semicolon")
    app.using_touch = True
    Finger(app).on("answer").lift()
    assert commands(app) == ["2 link", "link"]


def test_a_bot_answers_a_persons_call(app):
    run = begin(app, "coop", (Seat("keyboard", "Mei"), Seat("bot", "regular")))
    run.state.board.rows[1][0] = Block("normal", 1, 1)
    tap(app, "Digit3")
    frames(app, run.world.content.link.window)
    assert run.state.tally.get("links") == 1


def test_a_seat_shows_only_the_hold_slots_that_its_device_reaches(app):
    frames(app, 1, Plugged(1, True))
    run = begin(app, "coop", (Seat("left_keys", "{Mei}: x"), Seat("pad1", "Arlo")))
    click(app, "2 hold 4")
    let_pass(app, 0.05)
    slots = [control.key for control in app.top.ui.focus.controls if "hold" in control.key]
    assert slots == ["hold 1", *(f"2 hold {n}" for n in (1, 2, 3, 4))]
    assert run.seats[1].hand.holds[3] and not any(run.seats[0].hand.holds)
    assert "{Mei}: x" in labels(app)
