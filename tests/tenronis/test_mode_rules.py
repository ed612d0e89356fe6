"""Endless, time attack, the daily run and practice."""

from itertools import pairwise

import pytest
from drills import CONTENT, FULL_BUT_LAST, GAME, Drill, altered, campaign, fighting, session, upright

from triptych.core.errors import BadInput
from triptych.core.playback import verify
from triptych.core.session import Session
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.modes import SCENARIO
from triptych.games.tenronis.rules.practice import UNDO_DEPTH
from triptych.games.tenronis.rules.terms import twists_of

LAP = len(CONTENT.stages)
CLOCK = CONTENT.modes["time-attack"].clock


def fight(content=None, **start):
    return Drill(fighting(session(content, **start)))


def destroy_ship(game):
    game.state.enemy_hp = 0.0
    return game.run.advance()


def test_endless_goes_on_past_the_last_boss():
    game = fight(mode="endless")
    game.run.load_stage(LAP)
    destroy_ship(game)
    game.until_phase("fight")
    assert (game.state.stage, game.run.over) == (LAP + 1, False)


def test_each_lap_of_endless_is_harder_than_the_last():
    route = campaign(mode="endless").world.route
    for before, after in pairwise(route.stage(number) for number in range(LAP, 501, LAP)):
        assert (
            after.hp > before.hp and after.floor_damage > before.floor_damage and after.power > before.power
        )
        assert 1 <= after.interval <= before.interval and 1 <= after.gravity <= before.gravity


@pytest.mark.parametrize("stage", [500, 502, 504, 506, 508])
def test_a_very_late_stage_still_plays_and_resumes(stage):
    played = session(mode="endless", difficulty="expert")
    game = Drill(fighting(played))
    game.run.load_stage(stage)
    game.state.slow_until = 200
    for _ in range(600):
        game.state.hp = game.world.max_hp
        game.state.phase = "fight"
        played.advance()
    assert game.state.damage_taken and game.world.upgrade_cost > CONTENT.upgrades.first_cost
    assert Session.resume(GAME, played.suspend()).run.snapshot() == game.run.snapshot()


def test_a_ship_destroyed_adds_time_and_scores_the_seconds_left():
    game = fight(mode="time-attack").do(f"wait {TICK_RATE - 1}")
    bonus = (CLOCK.start - TICK_RATE) // TICK_RATE * CLOCK.second_score
    assert events.TimeGained(CLOCK.gain, bonus) in destroy_ship(game)
    assert (game.state.score, game.state.deadline) == (bonus, CLOCK.start + CLOCK.gain)
    game.until_phase("fight")
    assert game.state.clock == TICK_RATE  # it stood still between the ships


def test_time_attack_is_lost_as_the_clock_runs_out_unless_the_ship_falls_with_it():
    late, just = fight(mode="time-attack"), fight(mode="time-attack")
    late.state.deadline = just.state.deadline = 10
    assert (late.until_phase("lost"), late.state.tally["out_of_time"]) == (10, 1)
    destroy_ship(just.do("wait 9"))
    assert just.state.phase == "cleared"


def test_the_last_ship_of_time_attack_gives_its_bonus_but_no_time():
    game = fight(mode="time-attack")
    game.run.load_stage(len(CONTENT.modes["time-attack"].levels))
    destroy_ship(game)
    outcome = game.run.outcome()
    assert (outcome.won, game.state.deadline) == (True, CLOCK.start)
    assert outcome.score == outcome.stats["speed_bonus"] > 0


def the_day(seed):
    game = campaign(mode="daily", seed=seed)
    ships = [game.world.route.stage(number).ship for number in range(1, game.run.last_stage + 1)]
    return game.world.terms.twists, ships, game.run.snapshot()


def test_a_date_decides_the_daily_run():
    assert the_day(20261226) == the_day(20261226) != the_day(20261227)


def test_each_day_has_a_gift_and_a_trial_and_all_come_within_a_year():
    days = [
        twists_of(CONTENT, 20270000 + 100 * month + day) for month in range(1, 13) for day in range(1, 29)
    ]
    assert {tuple(CONTENT.twists[id].side for id in day) for day in days} == {("gift", "trial")}
    assert {id for day in days for id in day} == set(CONTENT.twists)


@pytest.mark.parametrize("mode", ["daily", "versus"])
@pytest.mark.parametrize("loadout", [{"volley": 1}, {"hull": 1}])
def test_even_modes_refuse_a_loadout(mode, loadout):
    with pytest.raises(BadInput, match="everyone starts alike"):
        session(mode=mode, loadout=loadout)


def practice(**keys):
    position = {"game": "tenronis", "board": [FULL_BUT_LAST] * 2, "piece": upright(9, 5)} | keys
    return session(altered() | {SCENARIO: position}, mode="practice")


def position_of(played):
    game = Drill(played.run)
    return game.board, game.state.piece, game.state.score, game.state.enemy_hp, game.state.queue.copy()


def press(played, *commands):
    for command in commands:
        played.apply(command)
        played.advance()
    return played


def test_undo_takes_back_one_piece_at_a_time_and_the_replay_verifies():
    played = practice()
    positions = [position_of(played)] + [position_of(press(played, "hard_drop")) for _ in range(3)]
    assert [position_of(press(played, "left", "undo")) for _ in range(4)] == [*positions[2::-1], positions[0]]
    assert played.run.tick == 11
    verify(GAME, played.replay())


def test_undo_has_a_depth_and_restart_goes_back_past_it():
    played = practice()
    first = position_of(played)
    press(played, *["hard_drop"] * (UNDO_DEPTH + 5))
    assert len(played.run._history) == UNDO_DEPTH + 1
    assert position_of(press(played, "restart")) == first


SCRIPT = ["hard_drop", "wait 100", "hit normal 0", "left_wall", "hard_drop"]


def to_the_end_of_the_script(played):
    while played.run.shown is not None:
        played.advance()
    return played


def test_show_plays_the_script_from_the_start_as_the_scenario_command_does():
    played = to_the_end_of_the_script(press(practice(script=SCRIPT), "left", "hard_drop", "show"))
    answer, state = GAME.scenario(played.content[SCENARIO]), played.run.state
    assert [Drill(played.run).board, state.hp, state.enemy_hp] == [
        answer[key] for key in ("board", "hp", "enemy_hp")
    ]


def test_a_move_takes_over_from_the_script():
    played = press(practice(script=SCRIPT), "show", "left")
    assert Drill(played.run).do("wait 200").state.pieces_locked == 1


@pytest.mark.parametrize("cut", [0, 50, 101])
def test_a_run_suspended_in_the_script_goes_on_with_it(cut):
    whole = press(practice(script=SCRIPT), "show")
    for _ in range(cut):
        whole.advance()
    resumed = Session.resume(GAME, whole.suspend())
    ends = [press(to_the_end_of_the_script(played), "undo").suspend() for played in (whole, resumed)]
    assert ends[0] == ends[1] and resumed.run.state.pieces_locked == 1


def test_practice_cannot_be_lost():
    game = Drill(practice(hp=1).run).do("hit normal 9")
    assert (game.state.phase, game.state.hp) == ("fight", game.world.max_hp)


def test_practice_ends_with_its_ship_unless_the_script_destroyed_it():
    played = to_the_end_of_the_script(press(practice(script=SCRIPT, enemy_hp=1), "show"))
    assert (played.run.over, played.run.state.enemy_hp) == (False, 1)
    assert Drill(press(played, "hard_drop").run).do("wait 200").run.outcome().won


@pytest.mark.parametrize("command", ["undo", "restart", "show"])
def test_only_practice_has_its_commands(command):
    with pytest.raises(BadInput, match="unknown command"):
        session().apply(command)
