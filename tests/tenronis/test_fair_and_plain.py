"""What the screens tell the player about a run, and whom a run is credited to."""

import time

import pytest
from harness import click, commands, frames
from msgspec.structs import replace

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.seats import Seat, options_for
from triptych.games.tenronis.view import blocks, starts
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.games.tenronis.view.staging.together import TOGETHER
from triptych.shell import flow
from triptych.shell.host import Plugged
from triptych.shell.rankings import top_runs
from triptych.shell.scenes import FRAME, let_pass, tap

MEI, ARLO, EXPERT = Seat("keyboard", "Mei"), Seat("pad1", "Arlo"), Seat("bot", "expert")


@pytest.fixture
def cabinet(app):
    return app.cabinets["tenronis"]


def start(cabinet, mode, *seats):
    flow.start_run(cabinet, Start(mode=mode, difficulty="standard", seed=5, options=options_for(seats)))
    return cabinet.app.top.session.run


def fight(cabinet, mode, *seats):
    run = start(cabinet, mode, *seats)
    for _ in range(50):
        if run.seats[0].state.phase == "fight":
            return run
        frames(cabinet.app, 20)
        if run.waiting:
            cabinet.app.top.send("pick 1")
    pytest.fail("the fight never began")


def words(app):
    frame = app.compose(FRAME, with_labels=True)
    return " ".join(label.text for label in (*frame.world.labels, *frame.menus.labels))


def test_the_cards_count_the_stock_and_the_guide_puts_the_rest_last(app, cabinet):
    world = start(cabinet, "campaign").world
    pool, buffs = world.terms.pool, world.content.buffs
    let_pass(app, 0.5)
    assert f"{len(pool)} of {len(buffs)}" in words(app)
    tap(app, "Escape")
    click(app, "menu.guide")
    let_pass(app, 0.1)
    shown = [each.key.partition("/")[2] for each in app.top.ui.focus.controls if "upgrades/" in each.key]
    assert set(shown[len(pool) :]) == {cabinet.name("buff", id, "name") for id in buffs if id not in pool}
    assert len(pool) < len(shown)


def test_the_days_twists_stay_to_be_read_once_the_fight_is_on(app, cabinet):
    cabinet.set_progress({"tutorial_done": True})
    world = fight(cabinet, "daily").world
    gift, trial = world.terms.twists
    for table, id in [*(("buff", buff) for buff in world.content.twists[gift].buffs), ("twist", trial)]:
        assert app.top.view.coach.lessons[0].about == (table, id)
        assert words(app).count(cabinet.name(table, id, "name")) >= 2  # also among the upgrades
        app.top.view.coach.update(7.1)
        let_pass(app, 0.4)


@pytest.mark.parametrize(("mode", "staged"), [("versus", False), ("practice", False), ("endless", True)])
def test_pause_names_a_stage_only_where_there_are_stages(app, cabinet, mode, staged):
    start(cabinet, mode)
    tap(app, "Escape")
    let_pass(app, 0.4)
    lines = [label.text for label in app.compose(FRAME, with_labels=True).menus.labels]
    assert ["Stage" in line for line in lines if "0:00" in line] == [staged]


@pytest.mark.parametrize(("first", "spent"), [(MEI, False), (EXPERT, True)])
def test_a_bot_leaves_the_shared_skills_to_a_person(app, cabinet, first, spent):
    TOGETHER["coop"](app)
    rows = app.top.session.run.state.board.rows
    app.show(app.stack[:1])
    cabinet.finish(cabinet.suspended.run, Session.resume(cabinet.game, cabinet.suspended.data))
    run = fight(cabinet, "coop", first, EXPERT)
    run.state.board.rows[:], run.state.buffs = rows, run.state.buffs | {"execution": 1, "repair": 1}
    frames(app, 150)
    assert run.seats[1].hand.pieces_locked
    assert any(each.endswith(("execution", "repair")) for each in commands(app)) == spent


@pytest.mark.parametrize(("absent", "rated"), [(0, True), (5, True), (120, False)])
def test_a_win_that_a_bot_stood_in_for_is_not_rated(app, cabinet, absent, rated):
    frames(app, 1, Plugged(1, True))
    match = fight(cabinet, "versus", MEI, ARLO)
    play = app.top
    if absent:
        frames(app, 1, Plugged(1, False))
        app.show(app.stack[: app.stack.index(play) + 1])
        play.count = 0
        frames(app, absent)
        frames(app, 1, Plugged(1, True))
        assert play.session.assists["stand_in_2"] >= absent - 1
    for _ in range(60):
        play.send("hard_drop")
        frames(app, 1)
    assert match.over
    assert set(rating.standings(cabinet.progress)) == {"Mei", *["Arlo"] * rated}


def test_hammering_the_drop_key_through_a_matchs_end_starts_no_rematch(app, cabinet):
    match = fight(cabinet, "versus")
    for _ in range(60):
        tap(app, "Space")
        frames(app, 8)
    assert match.over and app.stack[2].session.run is match and len(app.stack) == 4


@pytest.mark.parametrize("mode", ["versus", "campaign"])
def test_steady_drops_start_nothing_from_a_result_and_a_press_after_a_rest_does(app, cabinet, mode):
    fight(cabinet, mode)
    app.top.give_up()
    result = app.top
    for _ in range(3):
        let_pass(app, 0.8)
        tap(app, "Space")
    assert app.top is result
    let_pass(app, 1.3)
    tap(app, "Space")
    assert app.top is not result


def test_today_ranks_only_the_days_own_run(app, cabinet):
    todays, game = starts.fresh(cabinet, "daily"), cabinet.game
    others = {"seed": replace(todays, seed=20200101), "option": replace(todays, options=("clear_stack",))}
    for name, each in (others | {"own": todays}).items():
        app.profile.finish(name, Session(game, each, game.content()).replay(), time.time(), lambda kept: kept)
    assert [past.run for past in top_runs(cabinet, ("daily", "standard"), "today")] == ["own"]
    assert len(top_runs(cabinet, ("daily", "standard"), "week")) == 3


def test_the_first_result_shows_the_gift_and_the_second_does_not(app, cabinet):
    for first in (True, False):
        fight(cabinet, "campaign")
        app.top.give_up()
        let_pass(app, 0.5)
        assert (f"+{cabinet.game.ledger.read(cabinet.progress).earned} points" in words(app)) == first


def test_the_title_names_the_saved_runs_mode_and_modes_opens_at_the_last_played(app, cabinet):
    start(cabinet, "time-attack")
    app.top.give_up()
    start(cabinet, "endless")
    app.show([app.stack[0], TitleScreen(cabinet)])
    let_pass(app, 0.5)
    assert "Continue · Endless · Stage 1" in words(app)
    click(app, "tenronis.title_menu.modes")
    assert app.top.mode == "time-attack"


@pytest.mark.parametrize("scheme", ["gestures", "buttons"])
@pytest.mark.parametrize("size", [(390, 844), (390, 780), (844, 390)])
def test_on_a_phone_holds_suit_a_finger_and_the_call_leaves_the_ship_in_sight(app, cabinet, size, scheme):
    app.size, app.using_touch = size, True
    app.settings.set("tenronis.touch", scheme)
    run = fight(cabinet, "coop", MEI, EXPERT)
    run.seats[1].hand.calls_until = run.state.clock + 60
    app.compose(FRAME)
    rects = {each.key: each.rect for each in app.top.ui.focus.controls}
    holds = [rect for key, rect in rects.items() if key.startswith("hold ")]
    assert len(holds) >= 3 and all(min(rect.w, rect.h) >= 44 for rect in holds)
    assert not rects["answer"].holds(*app.top.view.fx.layout.ship)


@pytest.mark.parametrize("mode", ["campaign", "coop", "versus"])
def test_the_chosen_skin_and_music_reach_the_battle(app, cabinet, monkeypatch, mode):
    cabinet.set_progress({"runs": 1, "best_stage": {"standard": 6}, "skin": "glass", "music": "battle_chip"})
    skins, material_of = set(), blocks.material_of
    fight(cabinet, mode)
    let_pass(app, 1.5)
    monkeypatch.setattr(blocks, "material_of", lambda skin, on: skins.add(skin) or material_of(skin, on))
    tap(app, "Space")
    app.compose(FRAME)
    assert skins == {"glass"}
    assert app.mixer.speaker.piece == "battle_chip"


def test_every_drill_opens_with_its_previews_filled(cabinet):
    for drill in starts.drills():
        world = cabinet.game.begin(*starts.staged(cabinet.game, drill)).world
        assert len(world.hand.queue) >= world.content.handling.previews, drill["name"]
