"""The sound inputs that the fuzzer starts from: short, and of every game and mode."""

import json
from functools import cache
from itertools import takewhile
from pathlib import Path

from tools.fuzz.mutation import words_in
from triptych.core.files import read_document
from triptych.core.game import Document, Start
from triptych.core.mods import modded_content, read_mod
from triptych.core.replay import read_replay
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.lab.runs import play_until

TESTS = Path(__file__).parents[2] / "tests"
TICKS = {"tenronis": 620, "scavenger": 120, "clade": 150}  # the length of a sample run
_FOLLOWED = {"scavenger": 1500}  # ticks of a golden replay, where the whole would be slow


@cache
def words(game: str) -> list[str]:
    rules = GAMES[game]
    return [*words_in(rules.content()), *rules.modes, *rules.difficulties, *GAMES]


def mod_folder(game: str, name: str) -> Path:
    return GAMES[game].modding().folder / "mods" / name


def modes(game: str) -> list[str]:
    """Clade's battles are short and alike, so its whole runs come up more often."""
    return [*GAMES[game].modes, *["run"] * 3 * (game == "clade")]


@cache
def _content(game: str, modded: bool) -> Document:
    return modded_content(GAMES[game], [read_mod(mod_folder(game, "example"))] * modded)


@cache
def session(game: str, mode: str, modded: bool, seed: int) -> Session:
    rules = GAMES[game]
    start = Start(mode=mode, difficulty=rules.default_difficulty, seed=seed)
    playing = Session(rules, start, _content(game, modded))
    bot = rules.bot("random" if "random" in rules.bots else "regular", seed)
    return play_until(playing, bot, lambda: playing.run.tick >= TICKS[game] * (2 + seed) // 4)


@cache
def moments(game: str) -> list[bytes]:
    """Suspended runs from along the golden replay: one of each phase, in each sixth of it."""
    rules, replay = GAMES[game], read_replay(TESTS / "golden" / f"{game}-1.replay.json")
    playing, found = Session(rules, replay.start, replay.content), {}
    last = _FOLLOWED.get(game, replay.ticks)
    for tick, command in takewhile(lambda each: each[0] <= last, replay.commands):
        while playing.run.tick < tick:
            playing.advance()
        playing.apply(command)
        if (key := (playing.run.state.phase, tick * 6 // last)) not in found and not playing.run.over:
            found[key] = playing.suspend()
    return list(found.values())


@cache
def golden(game: str, kind: str) -> list[Path]:
    return sorted((TESTS / "golden").glob(f"{game}-*.{kind}.json"))


@cache
def progress(game: str) -> Document:
    """After the golden runs, and the shopping that they pay for."""
    rules, document = GAMES[game], Document()
    for replay in map(read_replay, golden(game, "replay")):
        document = rules.bots_next_run(rules.after_run(document, replay.start, replay.result), 1)[0]
    return document


@cache
def scenarios(game: str) -> list[Document]:
    cases = json.loads((TESTS / "vectors" / f"{game}.json").read_bytes())["cases"]
    drills = sorted((GAMES[game].modding().folder / "content" / "drills").glob("*.toml"))
    return [case["scenario"] for case in cases] + list(map(read_document, drills))
