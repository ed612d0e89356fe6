"""What the player was in the middle of outlasts a turn of the phone, and quitting."""

import pytest
from harness import open_app
from test_battle_page import begin, sent, wait

from triptych.games.clade.rules.battle.position import NOTHING
from triptych.games.clade.view.battle.bookmark import PLAN
from triptych.games.clade.view.battle.planner import Draft
from triptych.games.clade.view.staging import played_until
from triptych.shell import flow
from triptych.shell.scenes import tap
from triptych.shell.screens.play import PlayScreen


def resumed(app):
    flow.resume_run(app.cabinets["clade"])
    wait(app, 0.6)
    return app.top.view.page.director.orders


def with_a_plan(app, seed=1):
    session = played_until(app, lambda world: world.state.bout, seed, bot="novice")
    app.cabinets["clade"].suspend(f"run{seed}", session)
    orders = resumed(app)
    tap(app, "Digit3", "KeyW")
    wait(app, 0.6)
    assert orders.planner.draft == Draft(((2, 1),), 1)
    return orders.planner.draft


def test_turning_the_phone_leaves_the_plan_on_screen(app):
    app.size = (844, 390)
    director = begin(app)
    tap(app, "Digit3")
    app.using_touch = True
    app.frame([], 0, (390, 844))
    assert isinstance(app.top, PlayScreen)
    assert director.orders.planner.draft.order == (2,)


def test_a_plan_outlasts_a_kill_and_can_be_undone(app, tmp_path):
    draft = with_a_plan(app)
    again = open_app(tmp_path)
    orders = resumed(again)
    assert orders.planner.draft == draft
    assert sent(again) == sent(app)
    tap(again, "KeyZ")
    assert orders.planner.draft.steps == ()
    again.profile.close()


def test_a_committed_plan_leaves_only_its_target_and_another_run_gets_nothing(app):
    with_a_plan(app)
    tap(app, "Space")
    wait(app, 0.1)
    assert resumed(app).planner.draft == Draft(target=1)
    app.show(app.stack[:1])
    other = played_until(app, lambda world: world.state.bout, 20, bot="novice")
    app.cabinets["clade"].suspend("other", other)
    assert resumed(app).planner.draft == Draft()


@pytest.mark.parametrize("draft", ["x", [[[9, 1]], 7], [[[-1, 1]], -1], [[[2, 1]] * 50, NOTHING]])
def test_a_damaged_plan_is_passed_over_where_it_is_not_legal(app, draft):
    with_a_plan(app)
    app.settings.set(PLAN, app.settings.stored(PLAN, {}) | {"draft": draft})
    planner = resumed(app).planner
    assert planner.objection(planner.draft) is None
    assert planner.draft.target == NOTHING and set(planner.draft.order) <= {2}
