"""The names offered to other programs. Everything else in the package is internal, and may change."""

import os
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from triptych.core import playback
from triptych.core.documents import fold_keys
from triptych.core.errors import BadInput, within
from triptych.core.faults import nearest
from triptych.core.files import read_document
from triptych.core.playback import Mismatch
from triptych.core.replay import read_replay
from triptych.games.catalog import game_named
from triptych.lab import named_runs, runs

__all__ = ["BadInput", "Mismatch", "Paths", "load_content", "run_bot", "run_scenario", "verify_replay"]


Paths = Sequence[str | os.PathLike[str]] | os.PathLike[str]


def load_content(game: str, *, mods: Paths = ()) -> dict[str, Any]:
    """A copy of the numbers and tables that a game's rules run on, with any mods laid over them in order."""
    rules = game_named(game)
    if not mods:
        return deepcopy(rules.content())
    from triptych.core.mods import modded_content, read_mod

    paths = [mods] if isinstance(mods, str | os.PathLike) else mods
    return modded_content(rules, [read_mod(Path(path)) for path in paths])


def run_bot(
    game: str,
    bot: str,
    seed: int = 1,
    *,
    mode: str | None = None,
    difficulty: str | None = None,
    options: Sequence[str] = (),
    record: str | os.PathLike[str] | None = None,
    mods: Paths = (),
) -> dict[str, Any]:
    """Play one run, and answer what `triptych sim --json` prints. `record` names a file for its replay."""
    content = load_content(game, mods=mods) if mods else None
    return named_runs.run_bot_on(game_named(game), content, bot, mode, difficulty, options, record, seed)


def verify_replay(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Answer as `run_bot` does. Raises Mismatch if the replay does not lead to the result that it claims."""
    replay = read_replay(Path(path))
    with within(path):
        rules = game_named(replay.game)
        playback.verify(rules, replay)
    return runs.summary(rules, replay)


def run_scenario(path: str | os.PathLike[str]) -> dict[str, Any]:
    """Play a scenario file, and answer what `triptych scenario --json` prints."""
    document = read_document(Path(path))
    with within(path):
        document = fold_keys(document)
        if not isinstance(game := document.get("game"), str):
            found = None if "game" in document else nearest("game", document, 0.7)
            slip = f"unknown field `{found}`; " if found else ""
            raise BadInput(f'{slip}`game` must name the game, as in game = "tenronis"')
        return dict(game_named(game).scenario(document))
