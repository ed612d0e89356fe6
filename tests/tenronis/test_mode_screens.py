"""The ways into each mode: its page, its save, its result and its replay."""

import json
from contextlib import closing
from datetime import date

import pytest
from harness import Finger, choose, click, commands, frames, open_app, reached_by_d_pad

from triptych.cli import visual
from triptych.core.errors import BadInput
from triptych.core.playback import verify
from triptych.core.session import Session
from triptych.games.tenronis.game import Tenronis
from triptych.games.tenronis.rules.terms import MODES
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.screens.modes import ModesScreen
from triptych.games.tenronis.view.screens.practice import PracticeScreen
from triptych.shell import flow, moving
from triptych.shell.exchange import Given
from triptych.shell.scenes import tap
from triptych.shell.screens.notice import Notice
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.replay import ReplayScreen

DRILLS = {drill["name"]: drill for drill in starts.drills()}
LESSONS = {
    "four_rows": ("best_clear", 4),
    "hold": ("holds", 2),
    "combo": ("best_combo", 3),
    "t_spin_double": ("best_t_spin", 2),
    "t_spin_triple": ("best_t_spin", 3),
    "counter": ("counters", 1),
    "parry": ("stopped_by_parry", 1),
    "void": ("void_rows", 1),
    "repair": ("best_repair", 4),
    "vent": ("overflows", 1),
}
OWN = {"game": "tenronis", "board": ["XXXXXXXXX."], "queue": "I"}


@pytest.fixture
def app(tmp_path):
    app = open_app(tmp_path / "home")
    with closing(app.profile):
        yield app


@pytest.fixture
def cabinet(app):
    return app.cabinets["tenronis"]


def open_page(app, mode):
    app.show([app.stack[0], app.cabinets["tenronis"].view.title_screen(app.cabinets["tenronis"])])
    choose(app, "tenronis.title_menu.modes")
    tap(app, *["ArrowRight"] * (MODES.index(mode) - MODES.index(app.top.mode)))
    assert app.top.mode == mode


def launch(app, mode):
    open_page(app, mode)
    tap(app, "Enter", "Enter")
    if not isinstance(app.top, PlayScreen):
        choose(app, "drill/hold" if mode == "practice" else "start")
    return app.top.session


def give_up(app):
    app.top.give_up()
    frames(app, 70)


@pytest.mark.parametrize("mode", MODES)
def test_a_mode_starts_suspends_resumes_and_replays(app, cabinet, mode):
    session = launch(app, mode)
    assert session.start.mode == mode
    frames(app, 25)
    tap(app, "Enter")
    frames(app, 25)
    app.show(app.stack[:2])
    app.compose(0)
    next(control for control in app.top.ui.focus.controls if control.key == "continue").press()
    assert app.top.session is not session
    assert app.top.session.run.digest() == session.run.digest()
    give_up(app)
    assert cabinet.suspended_for(mode) is None
    open_page(app, mode)
    (past,) = app.top.standings.runs
    verify(cabinet.game, app.profile.replay(past.replay))
    click(app, "run/0")
    assert isinstance(app.top, ReplayScreen)


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "versus"])
def test_again_repeats_the_mode_with_its_drill_or_seats(app, mode):
    first = launch(app, mode)
    give_up(app)
    choose(app, "again")
    second = app.top.session
    assert (second.start.mode, second.start.options, second.content) == (
        mode,
        first.start.options,
        first.content,
    )
    assert (second.start.seed == first.start.seed) == (mode in ("daily", "practice"))


def test_options_reach_the_campaign_but_not_the_daily_run(app, cabinet):
    tap(app, "Enter")
    for key in ("tenronis.title_menu.options", "original_buffs", "ban", "ban"):
        choose(app, key)
    assert set(cabinet.next_start().options) == {"tutorial", "original_buffs", "ban:volley"}
    start = launch(app, "daily").start
    assert (start.seed, start.options, start.loadout) == (int(f"{date.today():%Y%m%d}"), (), {})


@pytest.mark.parametrize("name", DRILLS)
def test_a_drills_solution_does_what_it_teaches_and_then_hands_back(name):
    game = Tenronis()
    session = Session(game, *starts.staged(game, DRILLS[name]))
    run, full, (deed, times) = session.run, session.run.state.enemy_hp, LESSONS[name]
    session.apply("show")
    while run.shown is not None and run.state.enemy_hp > 0:
        session.advance()
    assert (run.state.enemy_hp, run.outcome().stats[deed]) == (0, times)
    for _ in range(400):
        session.advance()
    assert (run.over, run.shown, run.state.enemy_hp, run.state.pieces_locked) == (False, None, full, 0)


def test_drills_leave_the_saved_run_alone(app, cabinet):
    launch(app, "campaign")
    app.show(app.stack[:2])
    saved = cabinet.suspended
    launch(app, "practice")
    last = launch(app, "practice")
    tap(app, "Space")
    open_page(app, "practice")
    choose(app, "start")
    tap(app, "Enter")
    assert app.top.session.run.state.board == last.run.state.board
    assert cabinet.suspended == saved
    assert [past.mode for past in app.profile.history("tenronis")] == ["practice"]


def test_practice_is_worked_by_keys_mouse_and_finger(app):
    launch(app, "practice")
    tap(app, "KeyU", "KeyR", "Digit3")
    for key in ("undo", "restart", "show"):
        click(app, key)
    for key in ("undo", "restart", "show"):
        Finger(app).on(key).lift()
    assert commands(app) == ["undo", "restart", "show"] * 3


@pytest.mark.parametrize(
    ("name", "text"), [("mine.json", json.dumps(OWN)), ("mine.toml", 'game = "tenronis"\nqueue = "I"')]
)
def test_a_file_is_opened_from_the_exchange(app, cabinet, name, text):
    (app.profile.folder / "exchange").mkdir()
    (app.profile.folder / "exchange" / name).write_text(text)
    app.push(PracticeScreen(cabinet))
    choose(app, "file")
    choose(app, f"file/{name}")
    run = app.top.session.run
    assert (run.drill.name, run.state.piece.kind) == ("mine", "I")


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'game = "clade"', "clade"), (b"\xff", "UTF-8"), (b'game = "tenronis"\nboard = ["X"]', "row 1")],
)
def test_a_bad_file_gets_its_message_and_loses_nothing(app, cabinet, data, cause):
    flow.start_run(cabinet, starts.fresh(cabinet, "practice"))
    app.show([app.stack[0], PracticeScreen(cabinet)])
    saved = cabinet.suspended_for("practice")
    moving.dropped(app, Given("bad.toml", lambda limit: data))
    assert isinstance(app.top, Notice)
    assert "bad.toml" in app.top.detail
    assert cause in app.top.detail
    assert saved is not None
    assert cabinet.suspended_for("practice") == saved


@pytest.fixture
def play(app, monkeypatch):
    monkeypatch.setattr(visual, "_open_window", lambda language, then, **how: then(app))

    def play(game="tenronis", **flags):
        visual.play(game, **flags)
        frames(app, 3)
        app.compose(0)
        return app.top.session

    return play


@pytest.mark.parametrize("mode", MODES)
def test_the_play_command_starts_every_mode(play, mode):
    start = play(mode=mode).start
    assert start.mode == mode
    assert (start.seed == starts.todays_seed()) == (mode == "daily")


def test_the_play_command_takes_a_seed_or_a_scenario(play, tmp_path):
    file = tmp_path / "own.json"
    file.write_text(json.dumps(OWN))
    assert play(mode="daily", seed=7).start.seed == 7
    assert play(mode="practice", scenario=file).run.drill.board == OWN["board"]
    with pytest.raises(BadInput, match="can only be practice"):
        play(mode="endless", scenario=file)
    with pytest.raises(BadInput, match="no mode that plays"):
        play("clade", scenario=file)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
@pytest.mark.parametrize("screen", [ModesScreen, PracticeScreen])
def test_the_d_pad_reaches_every_control_of_a_page(app, cabinet, screen, size):
    app.size = size
    app.push(screen(cabinet))
    app.compose(0)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}


def test_keys_choose_among_both_rows_of_modes_on_an_upright_screen(app, cabinet):
    app.size = (390, 844)
    app.push(page := ModesScreen(cabinet))
    tap(app, "ArrowDown")
    assert page.mode in MODES[3:]
    tap(app, "ArrowDown")
    assert not page.ui.focus.key.startswith("mode/")
