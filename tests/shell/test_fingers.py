"""Fingers on menus, on Tenronis and on Relic Scavenger."""

import random

import pytest
from harness import Finger, begin_fight, commands, frames, open_app

from triptych.core.texts import LANGUAGES
from triptych.games.catalog import listings
from triptych.games.tenronis.view.battle.thumbs import places
from triptych.shell import flow
from triptych.shell.host import Back, Interrupted, Pointer, Touch
from triptych.shell.scenes import all_scenes, let_pass, tap
from triptych.shell.screens.pause import PauseScreen
from triptych.shell.screens.settings import SettingsScreen

SCENES = all_scenes(listings())
UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
both_ways = pytest.mark.parametrize("phone", [UPRIGHT, SIDEWAYS], indirect=True)


@pytest.fixture
def phone(request, tmp_path):
    app = open_app(tmp_path)
    app.size = getattr(request, "param", SIDEWAYS)
    yield app
    app.profile.close()


def words(app):
    frame = app.compose(0, with_labels=True)
    return " ".join(label.text for canvas in (frame.world, frame.menus) for label in canvas.labels)


def settings(app):
    Finger(app).on("menu.settings").lift()
    let_pass(app, 0.3)
    return next(iter(app.top.ui.focus.scrollers.values()))


def fight(app, scheme="gestures"):
    """Answers the run's state, and a point low on the left that no panel lies under."""
    app.settings.set("tenronis.touch", scheme)
    state = begin_fight(app).state
    app.using_touch = True
    app.compose(0)
    return state, (150, 330) if app.size == SIDEWAYS else (110, 720)


def button(app, action):
    rect = places(app.top.view.fx.layout.thumbs)[action]
    return rect.cx, rect.cy


def test_a_dense_screen_is_laid_out_by_its_points_and_not_its_pixels(phone):
    phone.size, phone.density = (1688, 780), 2
    assert phone.bounds[2:] == SIDEWAYS
    phone.density = 1
    assert phone.bounds.h == 720


def test_a_near_miss_presses_and_a_far_one_does_not(phone):
    phone.compose(0)
    rect = next(control.rect for control in phone.top.ui.focus.controls if control.key == "menu.settings")
    Finger(phone).down(rect.x - 30, rect.cy).lift()
    assert len(phone.stack) == 1
    Finger(phone).down(rect.x - 8, rect.cy).lift()
    assert isinstance(phone.top, SettingsScreen)


def test_a_touch_that_is_cancelled_interrupted_or_slid_off_presses_nothing(phone):
    Finger(phone).on("tenronis/play").cancel().lift()
    Finger(phone).on("tenronis/play").drag(0, -80).lift()
    finger = Finger(phone).on("tenronis/play")
    frames(phone, 1, Interrupted())
    finger.lift()
    assert len(phone.stack) == 1


def test_a_finger_left_over_from_one_screen_presses_nothing_on_the_next(phone):
    resting = Finger(phone, 1).on("language")
    settings(phone)
    resting.lift()
    assert phone.settings["language"] == "en"


@pytest.mark.parametrize("phone", [UPRIGHT], indirect=True)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tap_on_a_tabs_label_opens_that_tab(phone, language):
    phone.settings.set("language", language)
    settings(phone)
    for n, name in reversed(list(enumerate(phone.top.tab_labels()))):
        labels = phone.compose(0, with_labels=True).menus.labels
        rect = next(label.rect for label in labels if name.startswith(label.text))
        for x in (rect.x, rect.right):
            Finger(phone).down(x, rect.cy).lift()
            assert phone.top.tab == n


def test_a_tap_cancels_rebinding_and_presses_nothing(phone):
    SCENES["settings-rebinding"](phone)
    before = phone.cabinets["tenronis"].bindings.action("KeyM")
    Finger(phone).on("back").lift()
    tap(phone, "KeyM")
    assert isinstance(phone.top, SettingsScreen)
    assert phone.cabinets["tenronis"].bindings.action("KeyM") == before


def test_back_pauses_a_fight_and_shows_a_finger_no_keys(phone):
    fight(phone)
    frames(phone, 1, Back())
    assert isinstance(phone.top, PauseScreen)
    assert phone.using_touch


def test_a_list_follows_a_drag_that_starts_on_a_slider_and_the_slider_stays(phone):
    scroller = settings(phone)
    Finger(phone).on("music", 0.8).drag(3, -40).rest(0.3).lift().rest(0.5)
    assert scroller.offset == pytest.approx(40, abs=12)
    assert phone.settings["music"] == 50


def test_a_flung_list_coasts_and_the_touch_that_stops_it_presses_nothing(phone):
    SCENES["settings-controls"](phone)
    scroller = next(iter(phone.top.ui.focus.scrollers.values()))
    Finger(phone).down(200, 250).drag(0, -100, over=5).lift().rest(0.1)
    assert scroller.offset > 120
    revision = phone.settings.revision
    Finger(phone).down(700, 100).lift()
    stopped_at = scroller.offset
    let_pass(phone, 1)
    assert (scroller.offset, phone.settings.revision) == (stopped_at, revision)


def test_a_slider_follows_a_sideways_drag(phone):
    settings(phone)
    Finger(phone).on("music", 0.7).drag(200, 4).lift()
    assert phone.settings["music"] == 100


@both_ways
def test_a_long_press_explains_and_buys_nothing_and_a_tap_buys(phone):
    SCENES["scavenger-sewing"](phone)
    before = phone.cabinets["scavenger"].progress
    finger = Finger(phone).on("sewing.regen").rest(0.6)
    assert phone.top.ui.focus.asked == "sewing.regen"
    assert phone.top.ui.hint[:12] in words(phone)
    finger.lift()
    assert phone.cabinets["scavenger"].progress == before
    Finger(phone).on("sewing.regen").lift()
    assert phone.cabinets["scavenger"].progress != before


def test_prompts_follow_the_device_last_used(phone):
    phone.size = (1280, 720)
    assert "Enter" in words(phone)
    Finger(phone).down(2, 2).lift()
    assert "Enter" not in words(phone)
    tap(phone, "ArrowRight")
    assert "Enter" in words(phone)


@pytest.mark.parametrize(
    ("scene", "key_cap", "to_a_finger"),
    [("tenronis-tutorial", "←", "Drag sideways"), ("scavenger-opening-wake", "mouse", "thumb")],
)
def test_a_tutorial_speaks_of_touch(phone, scene, key_cap, to_a_finger):
    SCENES[scene](phone)
    let_pass(phone, 3)
    assert key_cap in words(phone)
    Finger(phone).down(200, 300).cancel()
    assert to_a_finger in words(phone)
    assert key_cap not in words(phone)


def test_turning_the_phone_pauses_a_fight(phone):
    fight(phone)
    phone.frame([], 0, UPRIGHT)
    assert isinstance(phone.top, PauseScreen)


@both_ways
def test_a_drag_moves_the_piece_cell_by_cell_and_owes_nothing_to_the_wall(phone):
    state, place = fight(phone)
    start = state.piece.x
    finger = Finger(phone).down(*place).drag(48, 6)
    assert state.piece.x == start + 2
    for tremble in (5, -10, 10, -5):
        finger.drag(tremble, 0, over=1)
    assert commands(phone) == ["right", "right"]
    finger.drag(200, 0)
    at_wall = state.piece.x
    finger.drag(-30, 0).lift()
    assert (state.piece.x, state.pieces_locked) == (at_wall - 1, 0)


@both_ways
def test_taps_turn_by_their_side_even_while_another_finger_drags(phone):
    _, (x, y) = fight(phone)
    dragging = Finger(phone).down(x, y).drag(24, 0)
    Finger(phone, 1).down(phone.bounds.w - x, y).lift()
    dragging.lift()
    Finger(phone).down(x, y).drag(3, 3).lift()
    Finger(phone).down(x, y).rest(0.6).lift()
    assert commands(phone) == ["right", "cw", "ccw"]


def test_a_flick_drops_the_piece_where_it_was_though_the_thumb_swings(phone):
    state, _ = fight(phone)
    Finger(phone).down(150, 200).drag(48, 0).drag(6, 50, over=2).drag(20, 70, over=2).lift()
    assert [command for command in commands(phone) if command != "soft_drop"] == [
        "right",
        "right",
        "hard_drop",
    ]
    assert state.pieces_locked == 1


@pytest.mark.parametrize(
    "stroke",
    [
        lambda finger: finger.drag(0, 120, over=30).lift(),
        lambda finger: finger.drag(0, 120, over=4).rest(0.2).lift(),
        lambda finger: finger.drag(0, 120, over=4).cancel(),
        lambda finger: finger.drag(120, 100, over=4).lift(),
        lambda finger: finger.drag(0, 40, over=1).lift(),
    ],
    ids=["slow", "stopped", "cancelled", "slanting", "short"],
)
def test_no_other_stroke_drops_it(phone, stroke):
    state, _ = fight(phone)
    stroke(Finger(phone).down(100, 200))
    assert "hard_drop" not in commands(phone)
    assert state.pieces_locked == 0


def test_a_stroke_never_drops_the_piece_that_came_after_it_began(phone):
    state, _ = fight(phone)
    finger = Finger(phone).down(100, 200)
    Finger(phone, 1).down(700, 220).drag(0, 120, over=4).lift()
    sent = commands(phone)
    finger.drag(0, 120, over=4).lift()
    assert (commands(phone), state.pieces_locked) == (sent, 1)


def test_a_piece_can_be_lowered_and_then_tucked_in_one_stroke(phone):
    fight(phone)
    Finger(phone).down(100, 200).drag(0, 60, over=20).drag(-30, 0).lift()
    assert commands(phone) == ["soft_drop"] * 3 + ["left"]


@both_ways
@pytest.mark.parametrize("scheme", ["gestures", "buttons"])
def test_slots_and_skills_take_a_tap_and_panels_explain_themselves(phone, scheme):
    state, _ = fight(phone, scheme)
    state.buffs["execution"] = 1
    for key in ("hold 3", "execution", "hp"):
        Finger(phone).on(key).lift()
    assert "Your HP." in words(phone)
    Finger(phone).on("hold 2").rest(0.6).lift()
    assert commands(phone) == ["hold 3", "execution"]


def test_a_flick_up_holds(phone):
    fight(phone)
    Finger(phone).down(100, 340).drag(0, -100, over=4).lift()
    assert commands(phone) == ["hold 1"]


@pytest.mark.parametrize(
    "phone", [UPRIGHT, SIDEWAYS, (390, 660), (750, 340), (1024, 768), (768, 1024)], indirect=True
)
def test_buttons_are_large_and_cover_nothing(phone):
    fight(phone, "buttons")
    layout = phone.top.view.fx.layout
    for rect in places(layout.thumbs).values():
        assert min(rect[2:]) >= 44
        assert rect.clipped(phone.bounds) == pytest.approx(rect)
        for other in (layout.well, layout.corner, layout.coach, *layout.panels):
            assert min(rect.clipped(other)[2:]) == 0


@both_ways
def test_a_held_button_repeats_until_its_touch_is_cancelled(phone):
    fight(phone, "buttons")
    finger = Finger(phone).down(*button(phone, "left")).rest(0.22)
    Finger(phone, 1).down(*button(phone, "cw")).lift()
    finger.cancel()
    sent = commands(phone)
    let_pass(phone, 0.5)
    assert sent.count("left") > 1
    assert "cw" in sent
    assert commands(phone) == sent


def test_the_hard_drop_button_takes_no_slide_and_no_bounce(phone):
    state, _ = fight(phone, "buttons")
    x, y = button(phone, "cw")
    Finger(phone).down(x, y).drag(0, button(phone, "hard_drop")[1] - y).lift()
    assert state.pieces_locked == 0
    for _ in range(2):
        Finger(phone).down(*button(phone, "hard_drop")).lift()
    assert state.pieces_locked == 1


def test_taps_meant_for_the_piece_pick_no_card(phone):
    state, _ = fight(phone)
    state.upgrades_owed = 1
    while not phone.top.session.run.waiting:
        frames(phone, 1)
    card = f"card {state.upgrades_taken}/2"
    for _ in range(8):
        Finger(phone).on(card).lift().rest(0.15)
    assert state.phase == "cards"
    let_pass(phone, 0.3)
    beside = Finger(phone).down(10, 200)
    assert "Choose an upgrade" not in words(phone)
    beside.lift()
    Finger(phone).on(card).lift()
    assert state.phase != "cards"


def roam(app):
    flow.start_run(app.cabinets["scavenger"], app.cabinets["scavenger"].next_start())
    let_pass(app, 0.1)
    state = app.top.session.run.state
    while state.phase != "play":
        let_pass(app, 0.1)
    return state


@both_ways
def test_the_joystick_creeps_runs_and_turns_about_within_a_short_move(phone):
    state = roam(phone)
    thumb = Finger(phone).down(100, 250).drag(3, 0).rest(0.1)
    assert state.steer == (0, 0)
    thumb.drag(12, 0).rest(0.1)
    assert 0 < state.steer[0] < 0.7
    thumb.drag(200, 0).rest(0.1)
    assert state.steer == (1, 0)
    thumb.drag(-80, 0).rest(0.1)
    assert state.steer == (-1, 0)
    thumb.cancel().rest(0.1)
    assert state.steer == (0, 0)


def test_a_second_finger_pauses_and_never_steers(phone):
    state = roam(phone)
    Finger(phone).down(100, 250).drag(0, -50)
    Finger(phone, 1).down(600, 200).drag(60, 0).rest(0.1).lift()
    assert state.steer == pytest.approx((0, -1))
    Finger(phone, 1).on("pause").lift()
    Finger(phone, 1).on("pause.resume").lift().rest(2)
    assert state.steer == (0, 0)


def test_a_thumb_that_was_steering_picks_no_card_and_goes_on_steering(phone):
    SCENES["scavenger-joystick"](phone)
    play = phone.top
    state = play.session.run.state
    state.cards_owed = 1
    let_pass(phone, 1.5)
    assert state.phase == "cards"
    while state.phase == "cards":
        Finger(phone, 1).down(phone.bounds.cx, phone.bounds.cy).lift().rest(0.6)
    assert state.steer[0] > 0 > state.steer[1]


@both_ways
def test_in_the_hideout_a_drag_walks_and_a_tap_opens(phone):
    SCENES["scavenger-hideout"](phone)
    hideout, before = phone.top, phone.top.den.player.x
    Finger(phone).on("sewing").drag(60, 0).rest(0.2).lift()
    assert phone.top is hideout
    assert hideout.den.player.x > before
    Finger(phone).on("guide").lift()
    assert type(phone.top).__name__ == "GuideScreen"


@both_ways
@pytest.mark.parametrize(
    "scene", ["tenronis-touch-buttons", "tenronis-tutorial", "clade-battle", "clade-map"]
)
def test_three_fingers_at_random_crash_nothing_and_leave_nothing_held(phone, scene):
    SCENES[scene](phone)
    rng, (w, h) = random.Random(7), phone.size
    places = [(0, 0)] * 3
    for _ in range(250):
        finger, action = rng.randrange(3), rng.choice(["down", "down", "move", "up", "up", "cancel"])
        if action in ("down", "move"):
            places[finger] = rng.uniform(-10, w + 10), rng.uniform(-10, h + 10)
        frames(phone, 2, Touch(action, finger, *places[finger]))
        phone.compose(0)
    frames(phone, 1, *(Touch("cancel", finger, 0, 0) for finger in range(3)))
    assert not phone.fingers.on_controls
    assert phone.top.ui.focus.carried is None


@pytest.mark.parametrize("phone", [(1280, 720)], indirect=True)
def test_the_first_click_after_a_touch_lands_though_the_layout_then_changes(phone):
    settings(phone)
    sheet = phone.top
    rect = next(control.rect for control in sheet.ui.focus.controls if control.key == "back")
    frames(phone, 1, Pointer("down", rect.cx, rect.bottom - 1))
    phone.compose(0)
    frames(phone, 1, Pointer("up", rect.cx, rect.bottom - 1))
    assert phone.top is not sheet
    assert not phone.using_touch
    phone.push(sheet)
    phone.compose(0)
    moved = next(control for control in sheet.ui.focus.controls if control.key == "back")
    assert not moved.holds(rect.cx, rect.bottom - 1)
