"""What a run tells of itself: in the bag, in a lull, in its result and in the records."""

import pytest
from harness import click

from triptych.games.scavenger.rules import events
from triptych.games.scavenger.view.battle.notes import note_for
from triptych.games.scavenger.view.screens.records import RecordsScreen
from triptych.games.scavenger.view.screens.scenes import ON_THE_AIR, SETTLED
from triptych.games.scavenger.view.screens.shelf import ShelfScreen
from triptych.games.scavenger.view.staging import play_screen, position
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.play import PlayScreen


def arrive(app, number, progress=ON_THE_AIR, **setup):
    world = position(app, number, **setup)
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(SETTLED | progress)
    app.show([*app.stack[:2], PlayScreen(cabinet, app.top.session, "run")])
    return world


def shown(app):
    let_pass(app, 0.3)
    frame = app.compose(0, with_labels=True)
    return [label.text for label in frame.menus.labels + frame.world.labels]


def test_the_bag_shows_recipes_and_tasks_and_leaves_the_run_as_it_was(app):
    arrive(app, 5).state.kills = 200
    before = app.top.session.run.digest()
    tap(app, "Escape")
    click(app, "scavenger.page.bag.title")
    assert {"Ready to awaken: Pear-Blossom Storm", "Lv. 5 + Bandage → Blowtorch", "500 / 1500"} <= set(
        shown(app)
    )
    assert play_screen(app).session.run.digest() == before


def test_the_pause_button_is_not_left_lit(app):
    arrive(app, 2)
    click(app, "pause")
    click(app, "pause.resume")
    assert app.top.ui.focus.key is None


def test_a_finished_task_is_told_in_one_lull_only(app):
    world, note = arrive(app, 2), "Radio task done: Break enraged things"
    world.state.kills = 1200
    assert note not in shown(app)
    world.here.done = True
    app.top.view.show([events.Happened("task_done")])
    assert note in shown(app)
    app.top.view.show([events.Happened("floor")])
    app.top.view.show([events.Happened("task_done")])
    assert note not in shown(app)


@pytest.mark.parametrize(("best", "cheered"), [(0, False), (3, True), (4, False)])
def test_the_first_floor_past_the_best_is_cheered(app, best, cheered):
    arrive(app, 4, {"best_floor": {"apartments": best}})
    app.top.view.show([events.Happened("floor")])
    assert ("Further than ever before!" in shown(app)) == cheered


def test_a_result_shows_the_task_that_is_nearest_to_done(app):
    arrive(app, 2).state.kills = 1100
    app.top.give_up()
    assert "1400 / 1500" in shown(app)


def test_an_endless_run_is_recorded_by_its_floor(app):
    arrive(app, 14, mode="endless").state.bosses = 1
    app.top.give_up()
    app.push(RecordsScreen(app.cabinets["scavenger"], "endless"))
    assert any(text.startswith("Floor 14 ·") for text in shown(app))


def test_an_awakened_card_names_what_it_is_made_of(app):
    world = arrive(app, 5)
    assert note_for(app.cabinets["scavenger"], world, "awaken.pin").recipe == "From Pin + Wind-up Key"


def test_the_shelf_counts_what_has_been_sewn(app):
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(SETTLED)
    app.push(ShelfScreen(cabinet))
    assert "140 HP · 4.8 m/s" in shown(app)
