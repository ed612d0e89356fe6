"""A bot's run as a person describes it, by names that may be mistaken."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from triptych.core.documents import convert
from triptych.core.errors import BadInput, choose
from triptych.core.files import write_file
from triptych.core.game import Game, Start
from triptych.lab import runs


def run_bot_on(
    rules: Game,
    content: dict[str, Any] | None,
    bot: str,
    mode: str | None,
    difficulty: str | None,
    options: Sequence[str],
    record: str | os.PathLike[str] | None,
    seed: int,
) -> dict[str, Any]:
    """It takes content, not mods, so that `sim` reads and checks those once for all its runs."""
    if options and not rules.takes_options:
        raise BadInput(f"{rules.id} takes no options")
    start = {
        "mode": choose("mode", mode or rules.modes[0], rules.modes),
        "difficulty": choose("difficulty", difficulty or rules.default_difficulty, rules.difficulties),
        "seed": seed,
        "options": options,
    }
    replay = runs.bot_run(rules, bot, convert(start, Start), content)
    if record is not None:
        write_file(Path(record), replay.encode())
    return runs.summary(rules, replay)
