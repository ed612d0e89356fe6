"""Playing for a score: the best to beat, a result's places, laps, and the ways into a mode."""

import time

import pytest
from harness import click, down, frames, open_app, up
from msgspec.structs import replace

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.screens.modes import ModesScreen
from triptych.shell import flow
from triptych.shell.scenes import FRAME, tap


@pytest.fixture
def cabinet(tmp_path):
    app = open_app(tmp_path)
    yield app.cabinets["tenronis"]
    app.profile.close()


def begun(mode, *options):
    seed = starts.todays_seed() if mode == "daily" else 5
    return Start(mode=mode, difficulty="standard", seed=seed, options=options)


def record(cabinet, start, score, days_ago=0):
    replay = Session(cabinet.game, start, cabinet.game.content()).replay()
    replay = replace(replay, result=replace(replay.result, score=score))
    cabinet.app.profile.finish(f"run-{score}", replay, time.time() - days_ago * 86_400, lambda done: done)


def play(cabinet, start):
    flow.start_run(cabinet, start)
    return cabinet.app.top.session.run


def words(app):
    frame = app.compose(FRAME, with_labels=True)
    return " ".join(label.text for label in (*frame.world.labels, *frame.menus.labels))


def result(app):
    app.top.give_up()
    app.top.update(2)
    return words(app)


def test_the_best_is_shown_until_it_is_passed(cabinet):
    app = cabinet.app
    record(cabinet, begun("endless"), 1_500)
    record(cabinet, begun("campaign"), 9_000)
    run = play(cabinet, begun("endless"))
    for score, shown in ((1_500, "Best 1,500"), (1_501, "NEW BEST")):
        run.state.score = score
        app.top.view.show([events.ComboEnded(0)])
        assert shown in words(app)


def test_a_result_gives_each_place_once_and_the_score_to_beat(cabinet):
    record(cabinet, begun("endless"), 1_500)
    play(cabinet, begun("endless")).state.score = 700
    said = result(cabinet.app)
    assert "No. 2 of all time  ·  Best 1,500" in said and "this week" not in said


def test_todays_run_is_measured_against_todays(cabinet):
    record(cabinet, replace(begun("daily"), seed=20200101), 90_000, days_ago=30)
    record(cabinet, begun("daily"), 1_500)
    play(cabinet, begun("daily")).state.score = 700
    assert cabinet.app.top.view.record.best == 1_500
    assert "No. 2 today  ·  Best 1,500" in result(cabinet.app)


@pytest.mark.parametrize(
    ("options", "level", "advised"), [((), 1, True), ((), 5, False), (("ban:defense",), 0, False)]
)
def test_defense_is_advised_only_if_more_could_be_taken(cabinet, options, level, advised):
    state = play(cabinet, begun("endless", *options)).state
    state.buffs, state.tally["hurt_by_floor"] = {"defense": level}, 100
    said = result(cabinet.app)
    assert "bare floor" in said and ("take Defense" in said) == advised


def test_a_new_lap_is_announced_and_a_result_shows_its_stages(cabinet):
    app, run = cabinet.app, play(cabinet, begun("endless"))
    run.load_stage(11)
    run.state.phase, run.state.phase_ticks = "arrival", run.world.content.pauses.arrival // 2
    assert "Lap 2" in words(app)
    assert "11 12 13 14 15 16 17 18 19" in result(app)


@pytest.mark.parametrize(
    ("done", "taught"),
    [({}, True), ({"tutorial_done": True}, False), ({"bests": {"daily": {"stage": 2}}}, False)],
)
def test_a_newcomer_is_taught_the_controls_in_any_solo_mode(cabinet, done, taught):
    cabinet.set_progress(done)
    play(cabinet, begun("time-attack"))
    assert [lesson.key for lesson in cabinet.app.top.view.coach.lessons[:1]] == ["lesson.move"] * taught


def test_a_turn_as_the_cards_come_does_not_lead_to_pause(cabinet):
    app, run = cabinet.app, play(cabinet, begun("campaign"))
    run.state.clock = 1
    frames(app, 3)
    tap(app, "ArrowUp")
    assert app.top.ui.focus.key.startswith("card")


def test_a_look_at_the_field_keeps_the_chosen_card(cabinet):
    app, run = cabinet.app, play(cabinet, begun("campaign"))
    frames(app, 30)
    tap(app, "ArrowRight")
    second = run.state.cards[1]
    app.frame([down("KeyQ")], FRAME, app.size)
    tap(app, "Enter")
    assert run.state.phase == "cards" and app.top.session.run is run
    app.frame([up("KeyQ")], FRAME, app.size)
    frames(app, 30)
    tap(app, "Enter")
    assert run.world.level(second) == 1


def test_records_open_at_the_board_last_played(cabinet):
    app = cabinet.app
    record(cabinet, replace(begun("time-attack"), difficulty="expert"), 1_500)
    flow.open_title(cabinet)
    frames(app, 1)
    click(app, "menu.records")
    assert [past.score for past in app.top.runs] == [1_500]


def test_the_saved_runs_own_mode_offers_to_continue_it(cabinet):
    app, run = cabinet.app, play(cabinet, begun("endless"))
    frames(app, 40)
    app.top.send("pick 1")
    app.show([app.stack[0], ModesScreen(cabinet)])
    frames(app, 1)
    assert "Continue" not in words(app)
    tap(app, "KeyE", "Enter", "Enter")
    assert app.top.session.run.state.buffs == run.state.buffs != {}


def test_the_run_that_a_new_one_would_end_is_named(cabinet):
    app = cabinet.app
    play(cabinet, begun("endless"))
    app.show(app.stack[:1])
    flow.start_run(cabinet, begun("campaign"))
    assert "Saved run: Endless · Standard" in words(app)
