"""The map, and what the other pages say of the city, worked as a player works them."""

import time

import pytest
from harness import Finger, click, frames
from msgspec.structs import replace

from triptych.games.scavenger.rules.odds import twists_of
from triptych.games.scavenger.view.map.screen import MapScreen
from triptych.games.scavenger.view.screens.abyss import AbyssScreen
from triptych.games.scavenger.view.screens.result import ResultScreen
from triptych.games.scavenger.view.screens.scenes import SCENES, SETTLED, VETERAN
from triptych.shell.contract import Finished
from triptych.shell.scenes import tap


@pytest.fixture
def cabinet(app):
    return app.cabinets["scavenger"]


def open_map(app, progress):
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(progress)
    app.push(MapScreen(cabinet))
    frames(app, 2)


def words(app):
    return " ".join(label.text for label in app.compose(0, with_labels=True).menus.labels)


def look_at(app, place):
    app.top.ui.focus.key = place
    return words(app)


def test_a_locked_place_says_what_opens_it_and_a_hidden_one_is_not_there(app):
    open_map(app, SETTLED)
    assert "clear: The Street" in look_at(app, "library")
    assert "distress call" in words(app)
    assert "distress call" not in look_at(app, "street")
    click(app, "store")
    assert isinstance(app.top, MapScreen)
    assert not {"terminus", "tower"} & {control.key for control in app.top.ui.focus.controls}


def test_a_distress_call_shows_and_opens_its_place(app):
    radio = app.cabinets["scavenger"].game.ledger.radio
    call = next(id for id, signal in radio.signals.items() if signal.opens == "library")
    open_map(app, SETTLED | {"radio": {"decoded": [call]}})
    told = look_at(app, "library")
    assert all(fact in told for fact in ("A distress call", "Fine Gears", "Knight sleeps on floor 5"))
    tap(app, "Enter")
    assert app.top.session.start.mode == "library"


def test_every_place_can_be_looked_at_and_says_if_it_begins_with_cards(app):
    ledger = app.cabinets["scavenger"].game.ledger
    open_map(app, VETERAN | {"radio": {"decoded": list(ledger.radio.signals)}})
    for place in ledger.terms.places:
        assert ("a hand of" in look_at(app, place)) == (place in ("terminus", "tower", "abyss"))
        assert app.top.shown == place


def test_a_finger_looks_first_and_goes_with_a_second_tap(app):
    open_map(app, VETERAN)
    Finger(app).on("store").lift()
    assert app.top.shown == "store"
    Finger(app).on("store").lift()
    assert app.top.session.start.mode == "store"


def test_the_abyss_is_entered_by_its_page_with_the_weeks_seed(app):
    ledger = app.cabinets["scavenger"].game.ledger
    open_map(app, VETERAN)
    click(app, "abyss")
    assert isinstance(app.top, AbyssScreen)
    assert ledger.abyss.week(time.time()) - app.top._week in (0, 1)
    SCENES["abyss-week"](app)
    week, shown = app.top._week, {control.key for control in app.top.ui.focus.controls}
    click(app, "descend")
    start = app.top.session.start
    assert (start.mode, ledger.abyss.week_of(start.seed)) == ("abyss", week)
    assert set(twists_of(ledger.content, ledger.content.modes["abyss"], start.seed)) < shown


def test_the_rankings_turn_back_to_past_weeks(app):
    SCENES["abyss-week"](app)
    assert "214,830" in look_at(app, "weeks")
    tap(app, "ArrowLeft")
    assert all(part in words(app) for part in ("Week of 2027-01-04", "391,200"))


def test_the_high_scores_go_round_every_place_on_the_map(app):
    open_map(app, VETERAN)
    click(app, "records")
    boards = []
    for place in app.top.picker.modes:
        click(app, f"mode/{place}")
        boards.append(app.top.picker.board[0])
    assert set(boards) == set(app.cabinets["scavenger"].game.modes) - {"opening", "tower"}


def test_the_shelf_says_where_a_toy_lies_and_what_it_brings(app):
    SCENES["shelf"](app)
    click(app, "knight")
    assert all(part in words(app) for part in ("City Library, floor 5", "Paper-clip Chain", "Riposte"))
    assert app.mixer.speaker.heard[-1][0] == "denied"


def test_a_legend_is_bought_packed_and_put_back(app, cabinet):
    SCENES["shelf-legends"](app)
    carried = []
    for legend in ("piggy_bank", "piggy_bank", "blanket"):
        click(app, legend)
        carried.append(cabinet.progress["legends"])
    assert carried == [["candle", "blanket"], ["blanket", "piggy_bank"], ["piggy_bank"]]
    assert f"Materials +{cabinet.game.content()['perks']['legends']['piggy_bank']['riches']}%" in words(app)


def test_the_workbench_says_where_a_blueprint_is_but_names_no_hidden_place(app):
    SCENES["workbench"](app)
    click(app, "rack/plane")
    click(app, "weapon")
    assert "Abandoned Convenience Store" in words(app)
    tap(app, "KeyQ")
    click(app, "blueprint/armour")
    assert "only the radio knows" in words(app)
    assert "Terminus" not in words(app)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_result_tells_what_changed_and_again_keeps_to_the_place(app, size):
    app.size = size
    SCENES["result-news"](app)
    told = words(app)
    assert all(news in told for news in ("Knight", "Hospital", "Gears", "decode", "Coiled Spring"))
    click(app, "again")
    start = app.top.session.start
    assert (start.mode, start.loadout["found.knight"]) == ("library", 1)


def test_whatever_can_fell_the_hero_has_a_name_in_the_result(app, cabinet):
    SCENES["result-fell"](app)
    assert "Alarm Clock" in words(app)
    finished, content = app.top._finished, cabinet.game.ledger.content
    harmful = [id for id, patch in content.patches.items() if patch.damage]
    for cause in (*content.enemies, *content.hazards, *harmful):
        result = replace(finished.replay.result, stats={f"felled_by.{cause}": 1})
        page = ResultScreen(cabinet, Finished(replace(finished.replay, result=result), None, None))
        assert " got me on floor 4." in page.note()
