"""A replay and a suspended run that every later release must open, and play the same.

They carry their own content, so neither balance nor bots can break them. A new rules version adds files.
"""

from pathlib import Path

from arena import GAME

from triptych import api
from triptych.core.playback import Playback
from triptych.core.replay import read_replay
from triptych.core.session import Session

GOLDEN = Path(__file__).parents[1] / "golden"
REPLAY, SUSPENDED = GOLDEN / "scavenger-1.replay.json", GOLDEN / "scavenger-1.suspended.json"
CITY = GOLDEN / "scavenger-1-city.replay.json"


def test_the_golden_replay_verifies_and_has_all_eight_weapons_awakened():
    line = api.verify_replay(REPLAY)
    assert line["won"]
    assert [level for key, level in line["stats"].items() if key.startswith("weapon.")] == [6] * 8


def test_the_golden_suspended_run_goes_on_to_the_end_of_the_replay():
    playback, resumed = Playback(GAME, read_replay(REPLAY)), Session.resume(GAME, SUSPENDED.read_bytes())
    assert len(resumed.run.world.here.foes)
    playback.seek(resumed.run.tick)
    playback.run = resumed.run
    while not playback.finished:
        playback.step()
    assert resumed.run.digest() == playback.replay.digest


def test_the_golden_replay_of_the_city_verifies_and_meets_every_enemy_and_boss():
    stats = api.verify_replay(CITY)["stats"]
    assert {key.removeprefix("kills.") for key in stats if key.startswith("kills.")} == set(
        read_replay(CITY).content["enemies"]
    )
