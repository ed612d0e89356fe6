"""A replay and a suspended run that every later release must open, and play the same.

They carry their own content, so neither balance nor bots can break them. Until rules version 1 is
released, `python tests/tenronis/test_golden.py` makes them again; after that, add files for a new version.
"""

from pathlib import Path

from drills import GAME, altered, session

from triptych import api
from triptych.core.playback import Playback
from triptych.core.replay import read_replay
from triptych.core.session import Session
from triptych.games.tenronis.rules import events
from triptych.lab.runs import play_until

GOLDEN = Path(__file__).parents[1] / "golden"
REPLAY, SUSPENDED = GOLDEN / "tenronis-1.replay.json", GOLDEN / "tenronis-1.suspended.json"


def test_the_golden_replay_verifies():
    line = api.verify_replay(REPLAY)
    assert (line["won"], line["progress"]) == (True, 2)


def test_the_golden_replay_meets_every_rule():
    playback = Playback(GAME, read_replay(REPLAY))
    seen = []
    while not playback.finished:
        seen += playback.step()
    assert {type(event) for event in seen} == set(events.Event.__subclasses__())
    assert {e.pattern for e in seen if type(e) is events.Aimed} == {"single", "spread", "sweep", "insert_row"}
    assert {e.cause for e in seen if type(e) is events.PlayerHit} == {"floor", "overflow", "explosive"}
    assert {e.nullified for e in seen if type(e) is events.Cleared} == {False, True}


def test_the_golden_suspended_run_goes_on_to_the_end_of_the_replay():
    replay, resumed = read_replay(REPLAY), Session.resume(GAME, SUSPENDED.read_bytes())
    assert resumed.run.state.bullets and resumed.run.state.missiles
    for tick, command in [*replay.commands[len(resumed.replay().commands) :], (replay.ticks, None)]:
        for _ in range(tick - resumed.run.tick):
            resumed.advance()
        if command:
            resumed.apply(command)
    assert (resumed.run.digest(), resumed.replay().digests) == (replay.digest, replay.digests)


def make_again():
    seed = 2  # any that meets every rule
    content = altered(player={"hp": 2000})
    boss = content["stages"][-1] | {"hp": 150, "sweep_every": 400, "insert_row_every": 500}
    content["stages"] = [boss, boss]
    loadout = {"counter": 2, "explosion": 2, "execution": 1, "repair": 1, "salvo": 1, "burst": 1}
    played, bot = session(content, seed=seed, loadout=loadout), GAME.bot("expert", seed)
    state = played.run.state
    play_until(played, bot, lambda: state.phase == "fight")
    while "floor" not in state.damage_taken:
        played.advance()
    for command in ["soft_drop", "half", "left_wall", "left", *["hard_drop"] * 14]:  # as no bot would
        played.apply(command)
    play_until(played, bot, lambda: state.stage == 2 and bool(state.bullets and state.missiles))
    GOLDEN.mkdir(exist_ok=True)
    SUSPENDED.write_bytes(played.suspend())
    REPLAY.write_bytes(play_until(played, bot).replay().encode())


if __name__ == "__main__":
    make_again()
