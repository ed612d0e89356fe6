import pytest
from harness import begin_fight, commands, down, frames, up

from triptych.shell.host import Axis
from triptych.shell.scenes import tap
from triptych.shell.ticker import Ticker


def moments(app, command):
    ticks = [tick for tick, each in app.top.session.replay().commands if each == command]
    return [tick - ticks[0] for tick in ticks]


@pytest.mark.parametrize(("das", "arr", "expected"), [(10, 2, [0, 10, 12]), (4, 1, [0, 4, 5])])
def test_a_held_direction_repeats_after_das_every_arr(app, das, arr, expected):
    app.settings.set("tenronis.das", das)
    app.settings.set("tenronis.arr", arr)
    begin_fight(app)
    frames(app, 30, down("ArrowLeft"))
    assert moments(app, "left")[:3] == expected


def test_arr_0_goes_to_the_wall(app):
    app.settings.set("tenronis.arr", 0)
    run = begin_fight(app)
    frames(app, 30, down("ArrowRight"))
    assert commands(app) == ["right", "right_wall"]
    assert max(run.world.piece_cells())[0] == 9


def test_das_stays_charged_between_pieces(app):
    run = begin_fight(app)
    frames(app, 30, down("ArrowLeft"))
    frames(app, 7, down("Space"))
    assert run.state.pieces_locked == 1
    assert min(run.world.piece_cells())[0] == 0


def test_the_direction_pressed_last_wins(app):
    run = begin_fight(app)
    frames(app, 30, down("ArrowLeft"))
    frames(app, 40, down("ArrowRight"))
    assert max(run.world.piece_cells())[0] == 9


def test_soft_drop_is_twenty_times_gravity(app):
    begin_fight(app)
    frames(app, 10, down("ArrowDown"))
    frames(app, 10, up("ArrowDown"))
    assert moments(app, "soft_drop") == [0, 3, 6, 9]


def test_a_press_acts_in_a_frame_too_short_for_a_tick(app):
    run = begin_fight(app)
    tick, x = run.tick, run.state.piece.x
    app.step([down("ArrowRight")], 1 / 1000)
    assert (run.tick, run.state.piece.x) == (tick, x + 1)


def test_a_trembling_stick_is_one_press(app):
    begin_fight(app)
    frames(app, 1, *(Axis("LeftX", value) for value in (0.2, 0.3, 0.62, 0.55, 0.65, 0.5, 0.7, 0.1)))
    assert commands(app) == ["right"]


def test_every_default_key(app):
    begin_fight(app)
    tap(app, "ArrowUp", "KeyZ", "KeyC", "KeyA", "KeyS", "KeyD", "KeyF", "Digit1", "Digit2", "Space")
    holds = ["hold 1", "hold 2", "hold 3", "hold 4"]
    assert commands(app) == ["cw", "ccw", "half", *holds, "execution", "repair", "hard_drop"]


@pytest.mark.parametrize("fps", [30, 59.94, 60, 144, 240])
def test_any_frame_rate_gives_sixty_ticks_a_second(fps):
    ticker = Ticker(60)
    assert sum(ticker.due(1 / fps) for _ in range(round(fps * 100))) == 6000


def test_a_stall_does_not_make_the_game_leap(app):
    run = begin_fight(app)
    tick = run.tick
    app.frame([], 5.0, (1280, 720))
    assert run.tick - tick == 6


def test_game_speed_slows_play_and_is_marked_on_the_replay(app):
    run = begin_fight(app)
    app.settings.set("speed", 50)
    tick = run.tick
    frames(app, 60)
    app.settings.set("speed", 100)
    assert run.tick - tick == 30
    frames(app, 5)
    assert app.top.session.replay().assists == {"speed": 0.5}


def test_a_flurry_of_hard_drops_picks_no_card(app):
    run = begin_fight(app)
    run.state.upgrades_owed = 1
    for _ in range(20):
        frames(app, 1, up("Space"))
        frames(app, 1, down("Space"))
    assert run.state.phase == "cards"
    second = run.state.cards[1]
    level = run.world.level(second)
    tap(app, "Digit2")
    assert run.state.phase == "count"
    assert second == "heal" or run.world.level(second) == level + 1
