"""Earning through the shell: the transaction, the notice and the screen."""

import sqlite3

import pytest
from harness import choose, reached_by_d_pad

from triptych.core.achievements import Achievements
from triptych.core.errors import BadInput
from triptych.core.game import Start
from triptych.core.session import Session
from triptych.core.texts import LANGUAGES
from triptych.gfx import fonts
from triptych.gfx.rect import Rect
from triptych.shell import fanfare, flow, medal
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screen import Screen
from triptych.shell.screens.achievements import AchievementsScreen
from triptych.ui.focus import Control

START = Start(mode="run", difficulty="standard", seed=1)
GAMES = ["scavenger", "clade"]


@pytest.fixture
def clade(app):
    """With one achievement, for finishing two runs."""
    cabinet = app.cabinets["clade"]
    twice = {"icon": "star", "total": "run.count", "goal": 2, "reward": "hat"}
    cabinet.achievements = Achievements({"group": {"lineage": {"deep_time": twice}}})
    app.texts["clade.reward.hat"] = "A fine hat"
    return cabinet


def finish(cabinet, run_id, bot=None):
    cabinet.finish(run_id, Session(cabinet.game, START, cabinet.game.content()), bot)
    return cabinet.achievements.standings(cabinet.progress)["deep_time"].done


def shown(app):
    return [label.text for label in app.compose(0, with_labels=True).menus.labels]


def chimes(app):
    return [sound for sound, _ in app.mixer.speaker.heard].count("achievement")


def wait(app, seconds):
    for _ in range(round(seconds * 10)):
        app.step([], 0.1)
        app.compose(0.1)


def test_a_run_counts_once_and_a_bots_never(clade):
    assert [finish(clade, "a"), finish(clade, "a"), finish(clade, "b", "novice")] == [1, 1, 1]
    assert not clade.app.fanfare.waiting
    assert [finish(clade, "c"), finish(clade, "c"), finish(clade, "d")] == [2, 2, 2]
    assert clade.app.fanfare.waiting == [(clade, "deep_time")]


def test_a_save_that_fails_earns_and_announces_nothing(clade, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    finish(clade, "a")
    monkeypatch.setattr(clade.app.profile, "_put", full)
    assert (finish(clade, "b"), clade.app.fanfare.waiting) == (1, [])
    monkeypatch.undo()
    assert finish(clade, "b") == 2


def test_the_notice_waits_out_a_run_sounds_once_names_the_reward_and_goes(app, clade):
    finish(clade, "a")
    finish(clade, "b")
    flow.start_run(clade, START)
    wait(app, 1.5)
    assert (app.fanfare.place, chimes(app)) == (None, 0)
    app.show([app.stack[0], Screen(app)])
    wait(app, 2)
    assert {"Deep Time", "Unlocks: A fine hat"} <= set(shown(app))
    wait(app, fanfare.SECONDS)
    assert (shown(app), chimes(app)) == ([], 1)


class Crowded(Screen):
    def __init__(self, app, taken):
        super().__init__(app)
        self.taken = taken

    def draw_menus(self, frame):
        self.ui.add(Control("all", self.taken))


def test_the_first_screen_is_never_covered_and_the_news_keeps(app, clade):
    finish(clade, "a")
    finish(clade, "b")
    app.push(Crowded(app, Rect(0, 100, 1280, 620)))
    wait(app, 1.5)
    assert app.fanfare.place.bottom <= 100
    app.top.taken = app.bounds
    wait(app, 2 * fanfare.SECONDS)
    assert app.fanfare.place is None
    app.push(Crowded(app, app.bounds))
    wait(app, 1.5)
    assert "Deep Time" in shown(app)


def test_a_result_keeps_its_pictures_clear_even_of_news_left_from_before(app, clade):
    finish(clade, "a")
    finish(clade, "b")
    app.push(Crowded(app, app.bounds))
    wait(app, 1.5)
    result = Crowded(app, Rect(0, 100, 1280, 620))
    result.pictures = [Rect(0, 0, 1280, 100)]
    app.fanfare.spare(result)
    app.push(result)
    wait(app, 1.5)
    assert (app.fanfare.place, app.fanfare.news_of(clade)) == (None, ["deep_time"])


@pytest.mark.parametrize(("seconds", "follows"), [(0.5, True), (2, False)])
def test_a_notice_follows_to_the_next_screen_only_if_it_was_hardly_seen(app, clade, seconds, follows):
    app.push(Screen(app))
    wait(app, 1.5)
    finish(clade, "a")
    finish(clade, "b")
    wait(app, seconds)
    app.push(Screen(app))
    wait(app, 1.5)
    assert ("Deep Time" in shown(app)) == follows


def test_an_older_profile_is_credited_quietly_and_a_purchase_is_announced(app):
    cabinet = app.cabinets["scavenger"]
    app.profile.set_progress("scavenger", {"clears": {"apartments": 1}, "characters": ["bear", "frog"]})
    assert cabinet.achievements.earned(cabinet.progress) == ["spin_cycle"]
    cabinet.set_progress(cabinet.progress | {"characters": ["bear", "frog", "knight"]})
    assert cabinet.progress["achievements"]["earned"] == ["spin_cycle", "sleepover"]
    assert app.fanfare.waiting == [(cabinet, "sleepover")]


def test_the_screen_shows_progress_the_reward_and_the_count(app, clade):
    finish(clade, "a")
    app.push(AchievementsScreen(clade))
    assert {"Deep Time", "Win 2 runs.", "1 / 2", "A fine hat", "0 of 1 earned"} <= set(shown(app))
    finish(clade, "b")
    app.push(AchievementsScreen(clade))
    assert {"Earned", "1 of 1 earned"} <= set(shown(app))


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
@pytest.mark.parametrize("game", GAMES)
def test_a_games_menu_leads_to_every_achievement(app, game, size):
    cabinet, app.size = app.cabinets[game], size
    cabinet.set_progress({"opening_done": True, "parcel_arrived": True})
    app.push(cabinet.view.title_screen(cabinet))
    let_pass(app, 0.1)
    if game == "scavenger":
        tap(app, "Escape")
    choose(app, "achievements.title" if game == "scavenger" else "achievements")
    reached = set()
    for _ in cabinet.achievements.groups:
        reached |= reached_by_d_pad(app.top.ui.focus)
        tap(app, "KeyE")
    assert reached >= set(cabinet.achievements.all)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_achievement_has_its_icon_and_words(app, language):
    app.settings.assume("language", language)
    for cabinet in app.cabinets.values():
        for group, ids in cabinet.achievements.groups.items():
            assert cabinet.name("achievement_group", group) != group
            for id in ids:
                each = cabinet.achievements.all[id]
                assert fonts.icon_character(each.icon)
                assert medal.name(cabinet, id) != id and medal.task(cabinet, id)
                assert not each.reward or medal.reward(cabinet, id) != each.reward


@pytest.mark.parametrize("game", GAMES)
def test_a_profile_with_a_damaged_record_is_not_imported(app, game):
    with pytest.raises(BadInput, match="`achievements`"):
        app.cabinets[game].game.check_progress({"achievements": {"counts": []}})
