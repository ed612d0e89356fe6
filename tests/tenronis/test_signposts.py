"""What points the player onward: warnings in a fight, and the ways on from a result."""

import pytest
from drills import GAME
from harness import click, frames, open_app

from triptych.core.errors import BadInput
from triptych.core.game import Start
from triptych.games.tenronis.career import drills
from triptych.games.tenronis.career.seats import Seat, options_for
from triptych.games.tenronis.rules import bullets, events
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.battle import fire
from triptych.games.tenronis.view.battle.card_face import card_for
from triptych.games.tenronis.view.battle.coach import Coach
from triptych.games.tenronis.view.screens.practice import PracticeScreen
from triptych.games.tenronis.view.staging.props import add_shots
from triptych.shell import flow
from triptych.shell.scenes import let_pass, tap


@pytest.fixture
def cabinet(tmp_path):
    app = open_app(tmp_path)
    yield app.cabinets["tenronis"]
    app.profile.close()


def begun(*options, mode="campaign"):
    return Start(mode=mode, difficulty="standard", seed=5, options=options)


def show_result(app):
    app.top.give_up()
    frames(app, 1)
    app.top.update(2)


def test_only_shots_at_bare_floor_are_priced_and_the_price_is_what_they_cost():
    run = GAME.begin(begun(), GAME.content())
    add_shots(run, ("normal", 0, 9), ("area_damage", 4, 9), ("insert_row", 7, 9))
    warned = fire.harms(run.world, [1] + [0] * 9)
    bullets.strike(run.world, "area_damage", 4)
    assert warned == {4: run.world.max_hp - run.state.hp}


def test_only_a_newcomers_first_card_is_advised(cabinet):
    new, old = (GAME.begin(begun(*options), GAME.content()).world for options in (["tutorial"], []))
    assert card_for(cabinet, new, "volley").tag.text == "A good first pick"
    assert card_for(cabinet, new, "burst").tag is None
    assert card_for(cabinet, old, "volley").tag != card_for(cabinet, new, "volley").tag


@pytest.mark.parametrize("mode", ["campaign", "coop"])
def test_what_is_bought_from_a_result_goes_into_the_next_run(cabinet, mode):
    app = cabinet.app
    flow.start_run(cabinet, begun(mode=mode))
    show_result(app)
    click(app, "hangar")
    frames(app, 1)
    click(app, "act")
    tap(app, "Escape")
    click(app, "again")
    assert app.top.session.start.loadout == {"hull": 1}


def test_a_solved_drill_is_kept_and_leads_to_the_next(cabinet):
    app, (first, second, *_) = cabinet.app, starts.drills()
    starts.practise(cabinet, first)
    app.top.session.run.state.enemy_hp, app.top.count = 0, 0
    let_pass(app, 0.1)
    show_result(app)
    assert drills.solved(cabinet.progress) == [first["name"]]
    assert PracticeScreen(cabinet).ui.focus.key == f"drill/{second['name']}"
    click(app, "next_drill")
    assert app.top.session.run.drill.name == second["name"]
    assert starts.drill_in(starts.staged(GAME, first | {"enemy_hp": 1})[1]) is None


def test_the_search_for_a_drill_goes_round_and_ends():
    assert drills.next_unsolved({"drills": ["a"]}, "abc", after="c") == "b"
    assert drills.next_unsolved({"drills": ["a", "b"]}, "abc", after="c") is None
    with pytest.raises(BadInput):
        GAME.check_progress({"drills": 3})


@pytest.mark.parametrize(
    ("rival", "beaten"), [(Seat("bot", "novice"), True), (Seat("right_keys", "Bo"), False)]
)
def test_a_bots_win_over_a_person_gets_no_trophy(cabinet, rival, beaten):
    app = cabinet.app
    flow.start_run(cabinet, begun(*options_for([Seat("left_keys", "Ann"), rival]), mode="versus"))
    session = app.top.session
    session.run.seats[0].state.hp = 0
    while not session.run.over:
        session.advance()
    show_result(app)
    assert app.top.beaten == beaten


@pytest.mark.parametrize(("mode", "taught"), [("coop", True), ("campaign", False)])
def test_link_is_taught_at_the_first_closed_hole_of_a_shared_field(cabinet, mode, taught):
    world = GAME.begin(begun(mode=mode), GAME.content()).world
    coach, locked = Coach(cabinet, world), [events.Locked("O", [(5, 0)], None)]
    world.state.ready_at.clear()
    coach.show(locked)
    assert not coach.lessons
    world.state.board.rows[1][0] = world.state.board.rows[0][1] = world.new_block()
    coach.show(locked)
    assert [lesson.key for lesson in coach.lessons] == ["lesson.link"] * taught


def test_a_second_early_defeat_points_to_casual(cabinet):
    app, told = cabinet.app, []
    for _ in range(2):
        flow.start_run(cabinet, begun())
        app.top.session.run.state.hp = 0
        show_result(app)
        told.append("Casual" in app.top._advice)
    assert told == [False, True]
