"""Faults that players report of other falling-block games."""

import pytest
from harness import begin_fight, choose, commands, down, frames, up

from triptych.core.texts import clock
from triptych.games.tenronis.view.screens.result import ResultScreen
from triptych.shell.host import Axis, Interrupted
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.pause import PauseScreen
from triptych.shell.screens.replay import ReplayScreen


@pytest.mark.parametrize("held", ["ArrowLeft", "ArrowDown", "PadRight"])
def test_no_key_sticks_after_focus_loss(app, held):
    run = begin_fight(app)
    frames(app, 2, down(held))
    frames(app, 1, Interrupted())  # the release goes to another window, and never comes
    assert isinstance(app.top, PauseScreen)
    tap(app, "Escape")
    before, tick = commands(app), run.tick
    frames(app, 200)
    assert run.tick > tick + 60
    assert commands(app) == before
    frames(app, 1, down(held))
    assert len(commands(app)) == len(before) + 1


def test_no_key_sticks_when_released_in_the_pause_menu(app):
    begin_fight(app)
    frames(app, 1, down("ArrowLeft"))
    tap(app, "Escape")
    frames(app, 1, up("ArrowLeft"))
    tap(app, "Escape")
    frames(app, 200)
    assert commands(app) == ["left"]


def test_tapping_the_opposite_direction_does_not_cancel_a_held_one(app):
    run = begin_fight(app)
    frames(app, 40, down("ArrowLeft"))
    assert min(run.world.piece_cells())[0] == 0
    frames(app, 3, down("ArrowRight"))
    assert min(run.world.piece_cells())[0] == 1
    frames(app, 1, up("ArrowRight"))
    assert min(run.world.piece_cells())[0] == 0


def test_a_move_just_after_a_hard_drop_goes_to_the_next_piece(app):
    run = begin_fight(app)
    dropped = {x for x, _ in run.world.piece_cells()}
    spawn = run.world.geometry.spawned(run.state.board, run.state.queue[0])
    frames(app, 1, down("Space"), down("ArrowLeft"))
    assert {x for x in range(10) if run.state.board.height(x)} == dropped
    assert run.state.piece == spawn.moved(-1, 0)


@pytest.mark.parametrize(
    "thumb",
    [
        [[down("PadUp"), down("PadUp")]],
        [[down("PadUp")], [down("PadUp")]],
        [[down("PadUp")], [up("PadUp")], [down("PadUp")]],
        [[down("PadUp")], [down("PadLeft")], [up("PadLeft"), down("PadUp")]],
        [[down("PadUp")], [up("PadUp"), down("PadLeft")], *[[]] * 8, [down("PadUp")], [up("PadLeft")]],
        [[down("PadUp"), Axis("LeftY", -1)], *[[]] * 90],
    ],
    ids=["two-reports", "report-repeated", "bounce", "roll", "roll-away-and-back", "held-with-the-stick"],
)
def test_one_d_pad_press_drops_once(app, thumb):
    run = begin_fight(app)
    for events in thumb:
        frames(app, 1, *events)
    assert run.state.pieces_locked == 1


def test_a_d_pad_diagonal_drops_nothing_and_two_real_presses_drop_twice(app):
    run = begin_fight(app)
    frames(app, 2, down("PadUp"), down("PadRight"))
    frames(app, 6, up("PadUp"), up("PadRight"))
    assert run.state.pieces_locked == 0
    for _ in range(2):
        frames(app, 4, down("PadUp"))
        frames(app, 6, up("PadUp"))
    assert run.state.pieces_locked == 2


def play_to_defeat(app):
    """With a long pause and a change of game speed, neither of which may count as time."""
    begin_fight(app)
    frames(app, 300)
    tap(app, "Escape")
    frames(app, 600)
    app.settings.set("speed", 70)
    tap(app, "Escape")
    while not isinstance(app.top, ResultScreen):
        tap(app, "ArrowUp", "Space")
        frames(app, 25)
    let_pass(app, 1)
    return app.top


def watch_to_the_end(app):
    seen = {}
    while not app.top.playback.finished:
        frames(app, 1)
        seen[app.top.playback.run.tick] = app.top.playback.run.digest()
    return seen


def test_a_replay_is_the_same_on_its_second_viewing(app):
    play_to_defeat(app)
    choose(app, "replay")
    first = watch_to_the_end(app)
    recorded = app.top.playback.replay
    tap(app, "Enter")  # from the start, in the same viewer
    second = watch_to_the_end(app)
    tap(app, "Escape")
    choose(app, "replay")
    third = watch_to_the_end(app)
    assert len(first) > 500
    assert first == second == third
    assert first[recorded.ticks] == recorded.digest


def test_the_replays_time_is_the_result_screens(app):
    result = play_to_defeat(app)
    choose(app, "replay")
    assert isinstance(app.top, ReplayScreen)
    watch_to_the_end(app)
    assert app.top.clock_text == f"{result.time_text} / {result.time_text}"
    assert clock(app.profile.history("tenronis")[0].seconds) == result.time_text != "0:00"
