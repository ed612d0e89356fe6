"""The ways through the menus, by keyboard, pad and mouse."""

import random
import sqlite3
from copy import deepcopy

import pytest
from harness import begin_fight, choose, click, commands, down, frames, open_app, up

from triptych.core.playback import verify
from triptych.core.session import Session
from triptych.games.tenronis.view.screens.result import ResultScreen
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.shell import flow
from triptych.shell.host import Axis, Interrupted, Pointer, Wheel
from triptych.shell.scenes import FRAME, let_pass, tap
from triptych.shell.screens.launcher import Launcher
from triptych.shell.screens.notice import Notice
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.settings import SettingsScreen
from triptych.store.profile import Suspended

KEY_OF = {"left": "ArrowLeft", "right": "ArrowRight", "cw": "ArrowUp", "ccw": "KeyZ", "half": "KeyC"}
KEY_OF |= {"soft_drop": "ArrowDown", "hard_drop": "Space", "execution": "Digit1", "repair": "Digit2"}
KEY_OF |= {f"hold {n}": f"Key{letter}" for n, letter in enumerate("ASDF", 1)}
KEY_OF |= {f"pick {n}": f"Digit{n}" for n in (1, 2, 3)}


def test_a_newcomer_gets_from_the_launcher_through_ten_stages_to_victory(app):
    """The expert bot chooses the keys, and everything else is as for a person."""
    cabinet = app.cabinets["tenronis"]
    cabinet.next_start = lambda: cabinet.view.next_start(cabinet.progress, seed=3)
    tap(app, "Enter", "ArrowDown", "ArrowLeft", "ArrowUp", "Enter")
    session, bot = app.top.session, cabinet.game.bot("expert", 3)
    assert (session.start.difficulty, session.start.options) == ("casual", ("tutorial",))
    while isinstance(app.top, PlayScreen):
        wanted = [] if session.run.over else bot.act(session.run)
        keys = [
            key
            for each in wanted
            for key in [KEY_OF[each.removesuffix("_wall")]] * (9 if "wall" in each else 1)
        ]
        frames(app, 1, *(edge(key) for key in keys for edge in (down, up)))
        if session.run.tick % 20 == 0:
            app.frame([], 0, (1280, 720))
    assert isinstance(app.top, ResultScreen)
    (past,) = app.profile.high_scores("tenronis", "campaign", "casual")
    assert (past.won, past.progress) == (True, 10)
    verify(cabinet.game, app.profile.replay(past.replay))
    assert cabinet.suspended is None
    assert "tutorial" not in cabinet.next_start().options


@pytest.mark.parametrize("confirm", ["Enter", "PadA"])
def test_a_run_starts_by_keyboard_or_pad_with_that_devices_prompts(app, confirm):
    tap(app, confirm, confirm)
    assert isinstance(app.top, PlayScreen)
    assert app.cabinets["tenronis"].cap("hold_1").label == {"Enter": "A", "PadA": "LB"}[confirm]


def test_a_run_starts_by_mouse(app):
    click(app, "tenronis/play")
    click(app, "start")
    click(app, "card 0/1")
    assert app.top.session.run.state.upgrades_taken == 0
    frames(app, 20)
    click(app, "card 0/1")
    assert app.top.session.run.state.buffs == {"volley": 1}


def test_two_presses_in_one_frame_both_count(app):
    frames(app, 1, down("Enter"), up("Enter"), down("Enter"), up("Enter"))
    assert isinstance(app.top, PlayScreen)


def test_a_run_that_was_quit_goes_on_after_a_restart(app):
    run = begin_fight(app)
    tap(app, "ArrowLeft", "Space", "Escape")
    choose(app, "pause.quit")
    assert isinstance(app.top, Launcher)
    again = open_app(app.profile.folder)
    tap(again, "Enter")
    assert again.top.session.run.digest() == run.digest()
    assert commands(again) == ["left", "hard_drop"]
    again.close()


def test_a_killed_process_loses_under_ten_seconds(app):
    run = begin_fight(app)
    for _ in range(5):
        frames(app, 277)
        again = open_app(app.profile.folder)
        flow.resume_run(again.cabinets["tenronis"])
        assert run.tick - again.top.session.run.tick < 600
        again.profile.close()


def test_a_new_run_asks_before_it_ends_a_saved_one(app):
    begin_fight(app)
    app.show(app.stack[:2])
    saved = app.cabinets["tenronis"].suspended
    choose(app, "start")
    assert isinstance(app.top, Notice)
    tap(app, "Escape")
    assert app.cabinets["tenronis"].suspended == saved
    choose(app, "start")
    choose(app, "notice.start_anew")
    assert isinstance(app.top, PlayScreen)
    assert [past.run for past in app.profile.history("tenronis")] == [saved.run]


def test_giving_up_is_recorded_and_leads_back_to_the_title(app):
    begin_fight(app)
    tap(app, "Space", "Escape")
    choose(app, "pause.give_up")
    choose(app, "pause.give_up")
    let_pass(app, 1)
    choose(app, "menu")
    assert isinstance(app.top, TitleScreen)
    (past,) = app.profile.history("tenronis")
    verify(app.cabinets["tenronis"].game, app.profile.replay(past.replay))
    assert app.cabinets["tenronis"].suspended is None


def test_watching_a_bot_leaves_the_saved_run_and_the_scores_alone(app):
    cabinet = app.cabinets["tenronis"]
    begin_fight(app)
    app.show(app.stack[:1])
    saved = cabinet.suspended
    flow.start_run(cabinet, cabinet.next_start(), "regular")
    frames(app, 900)
    assert app.top.session.run.state.pieces_locked > 5
    app.top.give_up()
    assert cabinet.suspended == saved
    assert [past.bot for past in app.profile.history("tenronis")] == ["regular"]
    assert app.profile.high_scores("tenronis", "campaign", "standard") == []


def test_an_unreadable_saved_run_is_put_aside(app):
    app.profile.suspend("tenronis", Suspended("abc", 3, b'{"replay": 1'))
    flow.resume_run(app.cabinets["tenronis"])
    assert isinstance(app.top, Notice)
    assert (app.profile.folder / "unreadable-tenronis-abc.json").read_bytes() == b'{"replay": 1'


def test_a_failed_save_is_reported_and_play_goes_on(app, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    run = begin_fight(app)
    monkeypatch.setattr(app.profile, "suspend", full)
    frames(app, 600)
    assert "disk is full" in app.toast.text
    assert run.state.clock >= 600


def test_a_damaged_profile_offers_its_backup(tmp_path):
    first = open_app(tmp_path)
    first.settings.set("language", "zh-Hant")
    first.close()
    (tmp_path / "profile.sqlite").write_bytes(b"not a database" * 100)
    second = open_app(tmp_path)
    assert second.settings["language"] == "en"
    choose(second, "notice.restore")
    assert second.settings["language"] == "zh-Hant"
    assert isinstance(second.top, Launcher)
    second.close()


def test_settings_change_at_once_and_are_kept(app):
    app.push(SettingsScreen(app))
    tap(app, "ArrowDown", "ArrowRight")
    assert app.text("menu.settings") == "設定"
    click(app, "music", share=0.95)
    again = open_app(app.profile.folder, language="zh-Hans")
    assert (again.settings["language"], again.settings["music"]) == ("zh-Hant", 100)
    again.close()


def test_the_systems_language_is_the_first_one(tmp_path):
    app = open_app(tmp_path, language="zh-Hans")
    assert app.text("menu.settings") == "设置"
    app.close()


def test_rebinding_swaps_a_button_that_is_in_use(app):
    app.push(SettingsScreen(app))
    tap(app, "KeyE", "KeyE")
    choose(app, "hard_drop/False")
    tap(app, "KeyZ", "Escape")
    begin_fight(app)
    tap(app, "Space", "KeyZ", "PadUp")
    assert commands(app) == ["ccw", "hard_drop", "hard_drop"]


def test_rebinding_ignores_stick_drift(app):
    app.push(SettingsScreen(app))
    tap(app, "KeyE", "KeyE")
    frames(app, 1, Axis("RightY", 0.7))  # a stick that rests far off centre
    choose(app, "half/True")
    frames(app, 1, Axis("LeftX", 0.3), Axis("RightY", 0.55), Axis("RightY", 0.72), down("PadL3"))
    assert app.cabinets["tenronis"].bindings.buttons("half") == ["PadL3", "KeyC"]


def test_the_replay_viewer_pauses_seeks_and_changes_speed(app):
    begin_fight(app)
    frames(app, 2000)
    flow.watch(app.cabinets["tenronis"], app.top.session.replay())
    viewer = app.top
    tap(app, "Enter", "ArrowRight", "ArrowRight", "ArrowLeft")
    frames(app, 30)
    assert viewer.playback.run.tick == 600
    tap(app, "ArrowUp", "ArrowUp", "Enter")
    frames(app, 9)
    assert viewer.playback.run.tick == 640
    click(app, "timeline", share=0.99)
    frames(app, 1)
    assert viewer.playback.finished


def test_a_replay_with_a_ship_that_has_no_text_can_be_watched(app):
    cabinet = app.cabinets["tenronis"]
    content = deepcopy(cabinet.game.content())
    content["stages"][0]["ship"] = "{teapot}"
    flow.watch(cabinet, Session(cabinet.game, cabinet.next_start(), content).replay())
    let_pass(app, 0.5)
    assert "{teapot}" in [label.text for label in app.compose(FRAME, with_labels=True).world.labels]


@pytest.mark.parametrize("seed", range(3))
def test_random_input_never_crashes_or_traps_the_player(app, seed, monkeypatch):
    luck, size = random.Random(seed), (1280, 720)
    monkeypatch.setattr("secrets.randbelow", random.Random(seed).randrange)
    keys = [*KEY_OF.values(), *["Enter"] * 5, "Escape", "Tab", "KeyE", "PadA", "PadB", "PadUp", "PadStart"]
    seen = set()
    for _ in range(1500):
        key, x, y = luck.choice(keys), luck.uniform(0, size[0]), luck.uniform(0, size[1])
        events = luck.choices(
            [
                [down(key), up(key)],
                [down(key)],
                [Pointer("down", x, y), Pointer("up", x, y)],
                [Wheel(-1)],
                [Interrupted()],
            ],
            [30, 2, 6, 1, 0.3],
        )[0]
        size = (
            luck.choice([(1280, 720), (390, 844), (320, 320), (3440, 1440)]) if luck.random() < 0.02 else size
        )
        app.frame(events, luck.choice([FRAME, 0.1]), size)
        seen.add(type(app.top))
    assert len(seen) >= 4
    frames(app, 1, Interrupted())
    for _ in range(12):
        let_pass(app, 0.6)
        # Escape opens and shuts the menus of a run and of the hideout: each is left by a button.
        for way_out in {"pause.quit", "menu.launcher"} & {each.key for each in app.top.ui.focus.controls}:
            choose(app, way_out)
        tap(app, "Escape")
    assert isinstance(app.top, Launcher)


def test_hammering_the_hard_drop_key_never_skips_the_result(app):
    begin_fight(app)
    for _ in range(90):
        tap(app, "Space")
        frames(app, 11)
    assert isinstance(app.top, ResultScreen)
    assert len(app.profile.history("tenronis")) == 1
    assert app.cabinets["tenronis"].suspended is None


def test_a_piece_can_be_played_by_mouse_alone(app):
    run = begin_fight(app)
    click(app, "mouse", share=0.02)
    assert run.state.pieces_locked == 0
    let_pass(app, 0.1)
    assert min(x for x, _ in run.world.piece_cells()) == 0
    frames(app, 1, Wheel(-1))
    assert run.state.piece.rotation == 1
    click(app, "mouse", share=0.02)
    assert run.state.pieces_locked == 1
    frames(app, 1, down("ArrowRight"))
    frames(app, 1, up("ArrowRight"))
    click(app, "mouse", share=0.02)
    assert run.state.pieces_locked == 1


def test_a_resumed_tutorial_does_not_begin_again(app):
    cabinet = app.cabinets["tenronis"]
    flow.start_run(cabinet, cabinet.next_start())
    frames(app, 20)
    tap(app, "Enter")
    frames(app, 200)
    tap(app, "Space")
    app.show(app.stack[:1])
    flow.resume_run(cabinet)
    assert app.top.view.coach.lessons[0].key == "lesson.floor"
