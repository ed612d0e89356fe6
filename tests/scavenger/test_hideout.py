"""The hideout, worked as a player works it."""

import math
import random

import pytest
from harness import choose, click, down, frames, open_app, up

from triptych.games.scavenger.view.hideout import arrival, plan, walking
from triptych.games.scavenger.view.hideout.city import MapScreen
from triptych.games.scavenger.view.hideout.homecoming import Homecoming
from triptych.games.scavenger.view.hideout.menu import HideoutMenu
from triptych.games.scavenger.view.hideout.scenes import (
    NEWCOMER,
    RETURNED,
    SCENES,
    SETTLED,
    move_in,
    story_told,
)
from triptych.games.scavenger.view.hideout.screen import HideoutScreen
from triptych.gfx.device import NullDevice
from triptych.shell.host import Axis, Pointer
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.play import PlayScreen
from triptych.ui.focus import DIRECTIONS

OPENS = {
    "sewing": "SewingScreen",
    "workbench": "WorkbenchScreen",
    "shelf": "ShelfScreen",
    "parcel": "ParcelScreen",
    "radio": "RadioScreen",
    "wardrobe": "WardrobeScreen",
    "guide": "GuideScreen",
    "exit": "MapScreen",
}


def stand_at(home, station):
    footprint = plan.STATIONS[station].footprint
    home.den.player.x, home.den.player.y = footprint.cx, footprint.bottom + 0.5


def saved(app):
    return app.cabinets["scavenger"].progress


def shown(app):
    return {label.text for label in app.compose(0, with_labels=True).menus.labels}


def heard(app, sound):
    return [name for name, _ in app.mixer.speaker.heard].count(sound)


def controls(app):
    app.compose(0)
    return {control.key for control in app.top.ui.focus.controls}


@pytest.mark.parametrize("dt", [1 / 60, 0.1])
def test_nobody_walks_through_anything_and_every_station_can_be_reached(dt):
    luck, toy, reached = random.Random(1), walking.Walker("bear", *plan.DOORSTEP), set()
    for _ in range(250):
        angle = luck.uniform(0, math.tau)
        for _ in range(round(1 / dt)):
            toy.walk(math.cos(angle), math.sin(angle), dt)
            assert plan.FLOOR.inset(walking.RADIUS - 0.01).holds(toy.x, toy.y)
            assert min(plan.gap(thing, toy.x, toy.y) for thing in plan.FURNITURE) > walking.RADIUS - 0.01
            reached.add(plan.within_reach(toy.x, toy.y))
    assert reached >= set(plan.STATIONS.values())


def test_a_walker_slides_along_furniture():
    toy = walking.Walker("bear", plan.NEST.cx - 0.5, plan.NEST.y - walking.RADIUS)
    toy.walk(0.7, 0.7, 0.1)
    assert (toy.x, toy.y) == pytest.approx(
        (plan.NEST.cx - 0.5 + 0.07 * walking.SPEED, plan.NEST.y - walking.RADIUS)
    )


@pytest.mark.parametrize(
    "events",
    [
        [down("KeyA")],
        [down("KeyA"), down("KeyS")],
        [down("PadLeft"), down("PadDown")],
        [Axis("LeftX", -1), Axis("LeftY", 1)],
        [Pointer("down", 500, 480)],
    ],
    ids=["key", "two keys", "d-pad", "stick", "pointer"],
)
def test_every_device_walks_at_one_speed_and_diagonals_are_no_faster(app, events):
    player = move_in(app, SETTLED).den.player
    frames(app, 10, *events)
    assert player.x < plan.DOORSTEP[0]
    assert math.dist(plan.DOORSTEP, (player.x, player.y)) == pytest.approx(walking.SPEED / 6)


@pytest.mark.parametrize("way", ["KeyE", "PadA", "model", "label", "menu"])
def test_every_station_opens_and_closes(app, way):
    home = move_in(app, SETTLED)
    for station, screen in OPENS.items():
        if way == "menu":
            tap(app, "PadStart")
            choose(app, station)
        elif way == "model":
            click(app, station)
        else:
            stand_at(home, station)
            click(app, "label") if way == "label" else tap(app, way)
        assert type(app.top).__name__ == screen
        tap(app, "Escape")
        assert app.top is home


def test_the_prompt_follows_the_device(app):
    stand_at(move_in(app, SETTLED), "sewing")
    assert {"Sewing Machine", "E"} <= shown(app)
    tap(app, "PadUp")
    assert {"Sewing Machine", "A"} <= shown(app)
    app.using_touch = True
    assert {"Sewing Machine", "Tap"} <= shown(app)


def test_a_covered_station_stays_shut_and_says_why(app):
    home = move_in(app, NEWCOMER)
    stand_at(home, "shelf")
    tap(app, "KeyE")
    click(app, "shelf")
    assert app.top is home
    assert "Bring home a soul shard" in shown(app)
    click(app, "menu")
    assert isinstance(app.top, HideoutMenu)
    assert controls(app) & set(OPENS) == {"sewing", "guide", "exit"}


def test_a_dust_sheet_comes_off_once(app):
    move_in(app, NEWCOMER)
    frames(app, 300)
    app.pop()
    home = move_in(app, saved(app))
    assert "sewing" in home.den.unveiled
    frames(app, 300)
    assert heard(app, "unlock") == 1


def test_a_newcomer_is_sent_to_the_sewing_machine_and_then_out(app):
    home = move_in(app, NEWCOMER)
    assert home.standing.advice.station == "sewing"
    click(app, "sewing")
    tap(app, "Enter", "Escape")
    assert home.standing.advice.station == "exit"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, "You have the parts to mend the Old Radio."),
        ({"radio": {"repairs": 2, "tuned": {"ferry": 700}}}, "A signal is ready to decode at the Old Radio."),
        (
            {"characters": ["bear"], "found": ["frog"], "stock": {"shard": 15}},
            "You have the shards to wake the Tin Frog.",
        ),
        ({"stock": {}}, "Not yet explored: Abandoned Convenience Store."),
        (
            {"best_floor": {"store": 2}, "stock": {}, "radio": {"repairs": 3, "tuned": {"night_ward": 2}}},
            "Radio task: The Street: reach block 5  (2/5)",
        ),
        (
            {"best_floor": {"store": 2}, "radio": {"repairs": 3, "tuned": {"night_ward": 2}}},
            "Walk to the Sewing Machine, and patch yourself up.",
        ),
        (
            {"runs": 1, "clears": {}, "ranks": {"sewing.hp": 1}},
            "You have enough for something at the Workbench.",
        ),
    ],
)
def test_the_advice_follows_the_career(app, change, words):
    move_in(app, SETTLED | change)
    assert words in [label.text for label in app.compose(0, with_labels=True).menus.labels]


def test_a_station_is_named_as_its_dust_sheet_comes_off(app):
    move_in(app, SETTLED | {"revealed": ["sewing", "shelf", "radio", "wardrobe"]})
    frames(app, 60)
    assert "Workbench" in [label.text for label in app.compose(0, with_labels=True).menus.labels]


def test_an_upright_phone_shows_a_newcomer_both_the_bear_and_the_sewing_machine(app):
    app.size = (390, 844)
    den, machine = move_in(app, NEWCOMER).den, plan.STATIONS["sewing"].footprint
    let_pass(app, 6)
    for place in ((machine.cx, machine.cy), (den.player.x, den.player.y)):
        assert app.bounds.inset(20).holds(*den.lens(app.bounds).at(*place))


@pytest.mark.parametrize("size", [(390, 844), (768, 1024), (1024, 768), (1280, 720), (3440, 1440)])
def test_the_camera_keeps_the_player_in_view(app, size):
    app.size, den, floor = size, move_in(app, SETTLED).den, plan.FLOOR.inset(walking.RADIUS)
    for den.player.x in (floor.x, floor.right):
        for den.player.y in (floor.y, floor.bottom):
            den.update(5)
            assert app.bounds.inset(20).holds(*den.lens(app.bounds).at(den.player.x, den.player.y))


@pytest.mark.parametrize("keys", [["Escape"], ["PadStart"], ["KeyX"] * (arrival.LINES + 1)])
def test_the_parcel_arrives_once(app, keys):
    home = move_in(app, RETURNED)
    for key in keys:
        assert isinstance(app.top, arrival.ParcelArrival)
        tap(app, key)
    assert app.top is home
    assert saved(app)["parcel_arrived"]
    assert move_in(app, saved(app)) is app.top


def test_the_arrival_waits_for_its_reader_and_goes_on_by_clicks(app):
    home = move_in(app, RETURNED)
    frames(app, 600)
    assert (heard(app, "parcel_fall"), app.top.line) == (1, 1)
    for _ in range(arrival.LINES):
        click(app, "next")
    assert app.top is home


def test_nothing_repeats_when_the_profile_cannot_be_saved(app, monkeypatch):
    def refuse(*arguments):
        raise OSError("the disk is full")

    home = move_in(app, RETURNED)
    monkeypatch.setattr(app.profile, "set_progress", refuse)
    tap(app, "Escape")
    frames(app, 600)
    assert app.top is home
    assert heard(app, "unlock") <= 2


def test_endless_opens_with_the_first_clear(app):
    move_in(app, NEWCOMER)
    click(app, "exit")
    click(app, "endless")
    assert isinstance(app.top, MapScreen)
    move_in(app, SETTLED | {"character": "knight"})
    click(app, "exit")
    click(app, "endless")
    start = app.top.session.start
    assert (start.mode, start.loadout["character.knight"]) == ("endless", 1)


def test_a_suspended_run_goes_on_from_the_map(app):
    move_in(app, NEWCOMER)
    click(app, "exit")
    tap(app, "Enter")
    start = app.top.session.start
    frames(app, 30)
    app.pop()
    assert app.top.standing.advice.kind == "continue"
    click(app, "exit")
    tap(app, "Enter")
    assert (start.mode, app.top.session.start) == ("apartments", start)


def test_the_opening_comes_first_and_is_resumed(app):
    cabinet = app.cabinets["scavenger"]
    app.push(HideoutScreen(cabinet))
    assert isinstance(app.top, PlayScreen)
    start = app.top.session.start
    frames(app, 30, down("KeyD"), up("KeyD"))
    app.show(app.stack[:1])
    app.push(HideoutScreen(cabinet))
    assert (start.mode, app.top.session.start, len(app.stack)) == ("opening", start, 3)


def test_a_hasty_press_does_not_lose_the_diary_page(app):
    home = move_in(app, NEWCOMER)
    app.push(Homecoming(app.cabinets["scavenger"]))
    tap(app, "Enter")
    assert isinstance(app.top, Homecoming)
    tap(app, "Enter")
    assert app.top is home


def test_the_menu_leads_to_records_settings_and_all_games(app):
    move_in(app, SETTLED)
    tap(app, "Escape")
    for key, screen in (("menu.records", "RecordsScreen"), ("menu.settings", "SettingsScreen")):
        choose(app, key)
        assert type(app.top).__name__ == screen
        tap(app, "Escape")
    choose(app, "menu.launcher")
    assert len(app.stack) == 1


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
@pytest.mark.parametrize("scene", ["hideout-menu", "map"])
def test_the_d_pad_reaches_everything_on_a_page(app, scene, size):
    app.size = size
    SCENES[scene](app)
    focus = app.top.ui.focus
    reached, frontier = {focus.key}, [focus.key]
    while frontier:
        start = frontier.pop()
        for direction in DIRECTIONS:
            focus.key = start
            app.top.menu(direction)
            if focus.key not in reached:
                reached.add(focus.key)
                frontier.append(focus.key)
    assert reached == controls(app)


def test_the_full_room_is_within_a_software_renderers_means(tmp_path):
    device = NullDevice()
    app = open_app(tmp_path, device)
    app.settings.assume("quality", "low")
    stand_at(move_in(app, story_told(app) | {"outfits": ["royal"], "outfit": "royal"}), "sewing")
    let_pass(app, 0.5)
    app.frame([], 0, app.size)
    stage = app.compose(0).stage
    app.profile.close()
    drawn = [*stage.ground, *stage.decals, *stage.shadows, *stage.models, *stage.veils]
    assert device.draws <= 50
    assert sum(len(mesh.triangles) * len(instances) for mesh, instances in drawn) <= 7000
