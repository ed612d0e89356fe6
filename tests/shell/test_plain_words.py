"""The launcher, the pause menu and the achievements say what is so."""

import pytest
from harness import choose

from triptych.core.game import Start
from triptych.shell import flow
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.screens.achievements import AchievementsScreen
from triptych.store.profile import Suspended


def words(app):
    return [label.text for label in app.compose(0, with_labels=True).menus.labels]


def test_the_launcher_names_the_saved_run(app):
    flow.start_run(app.cabinets["tenronis"], Start(mode="endless", difficulty="standard", seed=1))
    app.show(app.stack[:1])
    assert {"Saved run: Endless · Standard", "Continue · Stage 1"} <= set(words(app))


@pytest.mark.parametrize(
    "data",
    [b"{", b'{"replay": {"start": {"mode": "gone", "difficulty": "standard", "seed": 1}}, "state": ""}'],
)
def test_a_saved_run_with_no_name_can_still_be_chosen(app, data):
    app.profile.suspend("scavenger", Suspended("run", 3, data))
    app.show(app.stack)
    assert "Continue · Floor 3" in words(app)


@pytest.mark.parametrize(
    ("game", "modded", "bot", "said"),
    [
        ("tenronis", False, None, "you keep what it has earned. Its score"),
        ("tenronis", True, None, "earns no points"),
        ("tenronis", False, "expert", "as a bot run"),
        ("clade", True, None, "you keep what it has earned. With mods"),
    ],
)
def test_giving_up_promises_only_what_is_paid(app, game, modded, bot, said):
    cabinet = app.cabinets[game]
    cabinet.mods.switch(EXAMPLE, modded)
    flow.start_run(cabinet, cabinet.view.next_start(cabinet.progress, 1), bot)
    app.top.pause()
    choose(app, "pause.give_up")
    assert said in app.top.text


def test_a_stage_to_reach_shows_the_best_so_far(app):
    cabinet = app.cabinets["tenronis"]
    app.profile.set_progress("tenronis", {"best_stage": {"standard": 4, "expert": 2}})
    app.push(AchievementsScreen(cabinet))
    shown = words(app)
    assert {"4 / 6", "4 / 10", "Not yet earned"} <= set(shown)
    assert "0 / 1" not in shown
