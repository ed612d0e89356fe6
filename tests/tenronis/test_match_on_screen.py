import itertools

import pytest
from harness import Finger, choose, commands, frames, open_app

from triptych.bench.boards import Melee
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.seats import Seat, seats_of
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.versus import AtSeat
from triptych.games.tenronis.view.screens.lobby import LobbyScreen
from triptych.games.tenronis.view.staging.versus import ALONE, DUEL, TEAMS, VERSUS_SCENES, WITH_BOTS, play
from triptych.games.tenronis.view.versus.ladder import LadderScreen
from triptych.games.tenronis.view.versus.layout import Arena
from triptych.games.tenronis.view.versus.result import MatchResultScreen
from triptych.gfx.device import NullDevice
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.scenes import FRAME, let_pass, tap
from triptych.shell.screens.replay import ReplayScreen


def words(app):
    frame = app.compose(0, with_labels=True)
    return [label.text for label in frame.world.labels + frame.menus.labels]


def listen(app):
    heard = []
    app.mixer.play = lambda bank, name, pan=0: heard.append((name, pan))
    return heard


@pytest.mark.parametrize("size", [(1280, 720), (1720, 720), (1280, 960), (390, 780), (390, 844), (780, 390)])
def test_nothing_in_an_arena_overlaps_or_leaves_the_window(size):
    area = Rect(0, 0, *size)
    for seats, (own, pad) in itertools.product((2, 4), ((None, False), (0, False), (1, True))):
        arena = Arena(area, 1, seats, own, pad)
        parts = [*arena.hidden, arena.corner, *(berth.meter for berth in arena.berths)]
        for part in parts:
            assert part.clipped(area.inset(-1)) == pytest.approx(part), (seats, own, pad)
        for one, other in itertools.combinations(parts, 2):
            assert min(one.clipped(other)[2:]) < 1, (seats, own, pad)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_finger_plays_the_large_board_whichever_seat_it_is(app, size):
    app.size, app.using_touch = size, True
    app.settings.assume("tenronis.touch", "gestures")
    screen = play(app, ALONE[::-1], 600)
    rival, own = screen.view.arena.berths
    assert own.cell >= 16 and own.cell > rival.cell
    Finger(app).down(own.well.cx + 20, own.well.cy).lift()
    Finger(app).on("hold 2").lift()
    assert [word for word in commands(app) if word.startswith("2 ")] == ["2 cw", "2 hold 2"]


def test_the_buttons_on_the_glass_play_too(app):
    app.size, app.using_touch = (390, 844), True
    app.settings.assume("tenronis.touch", "buttons")
    screen = play(app, WITH_BOTS, 600)
    left = screen.view.arena.thumbs[0]
    Finger(app).down(left.x + 20, left.y + 20).lift()
    assert "left" in commands(app)


def test_each_board_is_heard_from_its_own_side(app):
    screen, heard = play(app, DUEL, 600), listen(app)
    screen.view.show([AtSeat(0, events.Turned()), AtSeat(1, events.Turned())])
    (_, left), (_, right) = heard
    assert -1 <= left < -0.2 and 0.2 < right <= 1


def test_only_a_bots_big_moments_are_heard(app):
    screen, heard = play(app, ALONE, 600), listen(app)
    screen.view.show([AtSeat(1, event) for event in (events.Turned(), events.Held(0), events.Spun(2, 4, 1))])
    assert [name for name, _ in heard] == ["t_spin"]


def test_four_rows_show_as_garbage_sent_and_then_as_shots_on_the_rivals_board(app):
    screen, heard = play(app, DUEL, 600), listen(app)
    screen.send("hard_drop")
    rows = screen.session.run.seats[1].state.garbage[0].rows
    let_pass(app, 0.2)
    assert f"Sent {rows}" in words(app)
    frames(app, 130)
    assert {name for name, pan in heard if pan > 0} >= {"garbage_warn", "enemy_shot"}


def test_the_count_and_sudden_death_are_called(app):
    heard, match = listen(app), play(app, DUEL).session.run
    frames(app, match.numbers.count + 5)
    assert [name for name, _ in heard if name in ("count", "go")][-3:] == ["count", "count", "go"]
    for world in match.seats:
        world.state.clock = match.numbers.sudden_death - 1
    frames(app, 15)
    assert words(app).count("Sudden death!") == 2


def test_a_resumed_match_shows_who_is_out(app):
    screen = play(app, TEAMS, 600)
    screen.session.run.seats[2].state.hp = 0
    frames(app, 3)
    app.show(app.stack[:1])
    flow.resume_run(app.cabinets["tenronis"])
    assert app.top is not screen
    assert words(app).count("K.O.") == 1
    assert {"Mika", "Jun", "Alexandria"} <= set(words(app))


def test_a_replay_can_be_sought_both_ways(app):
    screen = play(app, ALONE)
    frames(app, screen.session.run.numbers.count + 2)
    while not screen.session.run.over:
        tap(app, "Space")
        frames(app, 15)
    frames(app, 240)
    choose(app, "replay")
    replay = app.top
    assert isinstance(replay, ReplayScreen)
    for tick, ended in ((screen.session.run.tick, True), (200, False)):
        replay.seek(tick)
        frames(app, 2)
        assert ("WINNER" in words(app)) == ended


def test_the_result_shows_the_ratings_and_leads_on(app):
    VERSUS_SCENES["versus-result"](app)
    result, known = app.top, rating.standings(app.cabinets["tenronis"].progress)
    assert {"Mika wins", f"+{known['Mika'].change}", f"−{-known['Jun'].change}"} <= set(words(app))
    choose(app, "ladder")
    assert isinstance(app.top, LadderScreen)
    assert [name for place, name, _ in app.top.rungs if place] == ["Mika", "Jun"]
    tap(app, "Escape")
    assert app.top is result
    choose(app, "again")
    assert seats_of(app.top.session.start) == list(DUEL)


def test_a_match_that_people_give_up_is_not_rated(app):
    play(app, (Seat("left_keys", "W" * 40), DUEL[1]), 600).give_up()
    let_pass(app, 0.6)
    assert isinstance(app.top, MatchResultScreen)
    assert app.top.changes == [None, None]
    assert "Match given up" in words(app)
    choose(app, "lobby")
    assert isinstance(app.top, LobbyScreen)
    choose(app, "ladder")
    assert isinstance(app.top, LadderScreen)


def test_four_busy_boards_keep_to_sixty_draws(tmp_path):
    device = NullDevice()
    app = open_app(tmp_path, device)
    app.settings.assume("quality", "high")
    melee, draws = Melee(app, "expert"), []
    for n in range(420):
        melee.stoke()
        if n % 10:
            frames(app, 1)
        else:
            device.draws = 0
            app.frame([], FRAME, (1280, 720))
            draws.append(device.draws)
    app.profile.close()
    assert min(world.state.board.top() for world in melee.match.seats) >= 10
    assert max(draws) <= 60
