"""Replays and suspended runs that every later release must open, and play the same.

They carry their own content, so neither balance nor bots can break them. They are never made again:
a new rules version adds files of its own.
"""

from pathlib import Path

import pytest
from drills import GAME

from triptych import api
from triptych.core.playback import Playback
from triptych.core.replay import read_replay
from triptych.core.session import Session
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.versus import AtSeat

GOLDEN = Path(__file__).parents[1] / "golden"
SUSPENDED_MODES = ("endless", "practice", "coop", "versus")
REPLAY, SUSPENDED = GOLDEN / "tenronis-1.replay.json", GOLDEN / "tenronis-1.suspended.json"


def events_of(replay):
    playback = Playback(GAME, replay)
    while not playback.finished:
        yield from (each.event if isinstance(each, AtSeat) else each for each in playback.step())


def test_the_golden_replay_verifies():
    line = api.verify_replay(REPLAY)
    assert (line["won"], line["progress"]) == (True, 2)


@pytest.mark.parametrize("mode", GAME.modes[1:])
def test_every_other_mode_has_a_golden_replay_that_verifies(mode):
    assert api.verify_replay(GOLDEN / f"tenronis-1-{mode}.replay.json")["mode"] == mode


def test_the_golden_replays_together_meet_every_rule():
    paths = [REPLAY, *(GOLDEN / f"tenronis-1-{mode}.replay.json" for mode in GAME.modes[1:])]
    seen = [event for path in paths for event in events_of(read_replay(path))]
    assert {type(event) for event in seen} == set(events.Event.__subclasses__())
    assert {e.pattern for e in seen if type(e) is events.Aimed} == {"single", "spread", "sweep", "insert_row"}
    assert {e.cause for e in seen if type(e) is events.PlayerHit} == {"floor", "overflow", "explosive"}
    assert {e.nullified for e in seen if type(e) is events.Cleared} == {False, True}


def test_the_golden_suspended_run_goes_on_to_the_end_of_the_replay():
    replay, resumed = read_replay(REPLAY), Session.resume(GAME, SUSPENDED.read_bytes())
    assert resumed.run.state.bullets and resumed.run.state.missiles
    assert_goes_on(resumed, replay)


@pytest.mark.parametrize("mode", SUSPENDED_MODES)
def test_each_other_kind_of_suspended_run_goes_on_to_the_end_of_its_replay(mode):
    resumed = Session.resume(GAME, (GOLDEN / f"tenronis-1-{mode}.suspended.json").read_bytes())
    replay = read_replay(GOLDEN / f"tenronis-1-{mode}.replay.json")
    assert 0 < resumed.run.tick < replay.ticks
    assert_goes_on(resumed, replay)


def assert_goes_on(resumed, replay):
    for tick, command in [*replay.commands[len(resumed.replay().commands) :], (replay.ticks, None)]:
        for _ in range(tick - resumed.run.tick):
            resumed.advance()
        if command:
            resumed.apply(command)
    assert (resumed.run.digest(), resumed.replay().digests) == (replay.digest, replay.digests)
