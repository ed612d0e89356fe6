"""Whether a replay ten times the usual length takes about ten times as long to read and verify.

The content of each run is changed so that it lasts, and so that its last minute is as busy as its first.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count
from typing import Any

from triptych.core.files import write_file
from triptych.core.game import Document, Game, Start
from triptych.core.playback import verify
from triptych.core.replay import Replay, read_replay
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.lab.runs import play_until
from triptych.store.database import default_folder

_TIMES, _MOST_RATIO = 10, 13
_USUAL_MINUTES, _USUAL_GENERATIONS = 10, 20
_ENDLESS_HP = 1_000_000


def _tenronis(content: Document) -> str:
    content["player"]["hp"] = content["upgrades"]["first_cost"] = _ENDLESS_HP
    content["stages"] = [content["stages"][4] | {"hp": _ENDLESS_HP}]
    return "campaign"


def _scavenger(content: Document) -> str:
    content["characters"]["bear"]["hp"] = _ENDLESS_HP
    content["growth"]["xp_curve"] = [_ENDLESS_HP, 0, 0]
    content["awakening"]["step"] = 0
    content["spawning"] |= {"rate_step": 0, "endless_rate": 1, "hp_growth": 1, "damage_growth": 1}
    building = content["modes"]["endless"]["building"]
    content["buildings"][building] = content["buildings"][building][:1]
    return "endless"


def _clade(content: Document) -> str:
    content["run"] |= {
        "eras": _TIMES + 1,
        "generations": _USUAL_GENERATIONS,
        "evolutions": [0] * (_TIMES + 1),
    }
    return "run"


def _in_minutes(game: Game, run: Any) -> float:
    return float(run.tick / (_USUAL_MINUTES * 60 * game.tick_rate))


def _in_generations(game: Game, run: Any) -> float:
    return float((run.state.generation - 1) / _USUAL_GENERATIONS)


# How to make a run last, which answers its mode; and how many usual runs it has lasted.
_RUNS: dict[str, tuple[Callable[[Document], str], Callable[[Game, Any], float]]] = {
    "tenronis": (_tenronis, _in_minutes),
    "scavenger": (_scavenger, _in_minutes),
    "clade": (_clade, _in_generations),
}


def _usual_and_long(game: Game) -> Iterator[tuple[Replay, Replay]]:
    """The first tenth and the whole, of each seed's run that lasts long enough."""
    prolong, length = _RUNS[game.id]
    content = deepcopy(game.content())
    mode = prolong(content)

    def recorded(session: Session, bot: Any, times: int) -> Replay:
        return play_until(session, bot, lambda: length(game, session.run) >= times).replay()

    for seed in count(1):
        session = Session(game, Start(mode=mode, difficulty=game.default_difficulty, seed=seed), content)
        bot = game.bot("regular", seed)
        usual, long = recorded(session, bot, 1), recorded(session, bot, _TIMES)
        if length(game, session.run) >= _TIMES:
            yield usual, long


def _seconds(game: Game, replay: Replay) -> float:
    write_file(path := default_folder() / "replay.json", replay.encode())
    began = time.process_time()
    verify(game, read_replay(path))
    return time.process_time() - began


def _measured(game: Game) -> dict[str, Any]:
    usual, long = next(_usual_and_long(game))
    before, whole, *after = (_seconds(game, replay) for replay in (usual, long, usual, usual))
    short = statistics.median([before, *after])
    return {
        "ticks": [usual.ticks, long.ticks],
        "commands": [len(usual.commands), len(long.commands)],
        "file_bytes": [len(usual.encode()), len(long.encode())],
        "cpu_seconds": [round(short, 2), round(whole, 2)],
        "ratio": round(whole / short, 1),
    }


def long_replays() -> dict[str, object]:
    games = {id: _measured(GAMES[id]) for id in _RUNS}
    holds = all(each["ratio"] <= _MOST_RATIO for each in games.values())
    return {**games, "target": f"each ratio <= {_MOST_RATIO}", "holds": holds}
