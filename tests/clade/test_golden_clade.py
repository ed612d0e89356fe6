"""Replays and a suspended run that every later release must open, and play the same.

They carry their own content, so neither balance nor bots can break them. They are never made again:
add files for a new rules version.
"""

import json
from pathlib import Path

import pytest
from field import GAME

from triptych import api
from triptych.core.playback import Playback
from triptych.core.replay import read_replay
from triptych.core.session import Session

GOLDEN = Path(__file__).parents[1] / "golden"
RUN, CLASSIC = GOLDEN / "clade-1.replay.json", GOLDEN / "clade-1-classic.replay.json"
SUSPENDED = GOLDEN / "clade-1.suspended.json"
RELATIONS = {f"relation.{name}" for name in ("duel", "predation", "war", "overlap", "domestic", "tools")}


@pytest.mark.parametrize(("path", "met"), [(RUN, RELATIONS), (CLASSIC, {"rounds"})], ids=["run", "classic"])
def test_a_golden_replay_verifies(path, met):
    assert met <= api.verify_replay(path)["stats"].keys()


def test_the_golden_run_suspended_in_a_battle_goes_on_to_the_end_of_the_replay():
    playback, resumed = Playback(GAME, read_replay(RUN)), Session.resume(GAME, SUSPENDED.read_bytes())
    assert resumed.run.state.bout.position.round == 2
    playback.seek(resumed.run.tick)
    playback.run = resumed.run
    while not playback.finished:
        playback.step()
    assert resumed.run.digest() == playback.replay.digest


def test_a_replay_whose_keys_have_been_sorted_still_verifies(tmp_path):
    (path := tmp_path / "sorted.json").write_text(json.dumps(json.loads(RUN.read_text()), sort_keys=True))
    assert api.verify_replay(path) == api.verify_replay(RUN)
