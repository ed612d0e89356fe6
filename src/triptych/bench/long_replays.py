"""Whether a replay ten times the usual length takes about ten times as long to read and verify.

The content of each run is changed so that it lasts, and does not grow busier as it goes.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import count
from typing import Any

from triptych.core.files import write_file
from triptych.core.game import Bot, Document, Game, Start
from triptych.core.playback import verify
from triptych.core.replay import Replay, read_replay
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.lab.runs import play_until
from triptych.store.database import default_folder

_TIMES, _MOST_RATIO = 10, 13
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
    content["run"] |= {"eras": 20, "generations": 20, "evolutions": [0] * 20}
    return "run"


# How to make a run last, which answers its mode; and the minutes of a usual replay.
_RUNS: dict[str, tuple[Callable[[Document], str], int]] = {
    "tenronis": (_tenronis, 10),
    "scavenger": (_scavenger, 10),
    "clade": (_clade, 5),  # its replays leave out the time spent thinking
}


def _usual_and_long(game: Game) -> Iterator[tuple[Replay, Replay]]:
    """The first tenth and the whole, of each seed's run that lasts long enough."""
    prolong, minutes = _RUNS[game.id]
    content, ticks = deepcopy(game.content()), minutes * 60 * game.tick_rate
    mode = prolong(content)

    def recorded(session: Session, bot: Bot, until: int) -> Replay:
        return play_until(session, bot, lambda: session.run.tick >= until).replay()

    for seed in count(1):
        session = Session(game, Start(mode=mode, difficulty=game.default_difficulty, seed=seed), content)
        bot = game.bot("regular", seed)
        usual, long = recorded(session, bot, ticks), recorded(session, bot, _TIMES * ticks)
        if long.ticks == _TIMES * ticks:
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
