"""Periods, and choosing among many boards."""

import time
from datetime import datetime

import pytest
from harness import begin_fight, click, reached_by_d_pad
from msgspec.structs import replace

from triptych.core.session import Session
from triptych.shell.rankings import top_runs
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.records import RecordsScreen
from triptych.shell.screens.replay import ReplayScreen
from triptych.store import profile as profile_module
from triptych.store.periods import span

GAME, BOARD = "tenronis", ("campaign", "standard")
MODES = ("endless", "time-attack", "daily", "coop", "versus")
BOARDS = [("campaign", each) for each in ("casual", "standard", "expert")] + [(m, "standard") for m in MODES]


def at(day, hour=0):
    """In March 2026, whose 2nd and 9th are Mondays."""
    return datetime(2026, 3, day, hour).timestamp()


@pytest.fixture
def cabinet(app, monkeypatch):
    cabinet = app.cabinets[GAME]
    monkeypatch.setattr(cabinet.view, "boards", BOARDS)
    monkeypatch.setattr(cabinet.view, "daily_modes", ["daily"], raising=False)
    return cabinet


@pytest.fixture
def finish(cabinet):
    blank = Session(cabinet.game, cabinet.next_start(), cabinet.game.content()).replay()

    def add(run, score, when, board=BOARD):
        start = replace(blank.start, mode=board[0], difficulty=board[1])
        replay = replace(blank, start=start, result=replace(blank.result, score=score))
        cabinet.app.profile.finish(run, replay, when, lambda progress: progress)

    return add


def test_a_week_runs_from_monday_and_a_day_from_midnight():
    assert span("week", at(2)) == span("week", at(9) - 1) == (at(2), at(9))
    assert span("today", at(8, 23)) == (at(8), at(9))
    assert span("all", at(8)) is None


def test_pruning_keeps_the_best_of_this_week_and_today_until_they_pass(app, finish, monkeypatch):
    monkeypatch.setattr(profile_module, "RECENT_REPLAYS", 1)

    def kept():
        return {past.run for past in app.profile.history(GAME) if past.replay}

    for name, base, day in (("old", 300, 1), ("week", 200, 2), ("today", 100, 4)):
        for n in range(12):
            finish(f"{name}{n}", base - n, at(day, n))
    assert kept() == {f"{name}{n}" for name in ("old", "week", "today") for n in range(10)} | {"today11"}
    finish("next", 1, at(9))
    assert kept() == {f"old{n}" for n in range(10)} | {"next"}


def test_a_ranking_reads_few_of_10_000_runs(app):
    db, steps = app.profile._db, []
    rows = [(str(n), GAME, *BOARD, 10_000 - n, at(4) - (9_999 - n) * 7200) for n in range(10_000)]
    with db:
        db.executemany("INSERT INTO runs VALUES (?, ?, ?, ?, 0, ?, 1, 1, 1, NULL, ?, NULL, 0, '', '')", rows)
    db.set_progress_handler(lambda: steps.append(1), 1)
    for period in ("all", "week"):
        assert len(app.profile.high_scores(GAME, *BOARD, span(period, at(4)))) == 10
    assert len(steps) < len(rows)


def test_a_finished_run_has_a_weekly_rank_too(app, cabinet, finish):
    finish("old", 10**6, time.time() - 30 * 86_400)
    begin_fight(app)
    finished = cabinet.finish("new", app.top.session)
    assert (finished.rank, finished.weekly_rank) == (2, 1)
    assert [past.run for past in top_runs(cabinet, BOARD, "all", 1)] == ["old"]


def test_it_opens_at_a_board_with_the_best_replay_one_press_away(app, cabinet, finish):
    finish("old", 9, time.time() - 30 * 86_400, ("campaign", "expert"))
    finish("new", 5, time.time(), ("campaign", "expert"))
    app.push(RecordsScreen(cabinet, ("campaign", "expert"), "week"))
    tap(app, "Enter")
    assert isinstance(app.top, ReplayScreen)
    assert app.top.playback.replay.result.score == 5


def test_only_a_daily_board_ranks_today(app, cabinet):
    app.push(RecordsScreen(cabinet, "daily", "today"))
    assert app.top.tab_labels()[app.top.tab] == "Today"
    click(app, "mode/campaign")
    click(app, "difficulty/casual")
    assert app.top.tab_labels() == ["All time", "This week", "History"]
    assert (app.top.picker.board, app.top.period) == (("campaign", "casual"), "week")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_a_pad_reaches_every_control(app, cabinet, finish, size):
    app.size = size
    finish("run", 5, time.time())
    app.push(RecordsScreen(cabinet, BOARD))
    let_pass(app, 0.1)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}


def test_on_a_phone_the_modes_go_round(app, cabinet):
    app.size = (390, 844)
    app.push(RecordsScreen(cabinet, BOARD))
    click(app, "mode", 0.1)
    assert app.top.picker.board == ("versus", "standard")
    click(app, "mode", 0.9)
    assert app.top.picker.board == BOARD
