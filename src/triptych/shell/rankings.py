"""A game's high scores, and where a run stands among them."""

import time
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from triptych.core.errors import BadInput
from triptych.shell.contract import Board, Daily
from triptych.store.periods import Period, span
from triptych.store.profile import RANKED, PastRun

if TYPE_CHECKING:
    from triptych.shell.cabinet import Cabinet

_TODAYS_RUNS = 100  # the most that are looked through for those of the day's own start


def top_runs(
    cabinet: "Cabinet", board: Board, period: Period = "all", count: int = RANKED, mods: str | None = None
) -> list[PastRun]:
    """Among runs with the same mods: those in force, unless the key of another set is given."""
    if mods is None:
        mods = cabinet.attire.mod_set.key if cabinet.takes_mods(board[0]) else ""
    best = partial(cabinet.app.profile.high_scores, cabinet.game.id, *board, span(period, time.time()))
    if period == "today" and isinstance(cabinet.view, Daily):
        return list(
            islice(filter(partial(_is_todays, cabinet, cabinet.view), best(_TODAYS_RUNS, mods)), count)
        )
    return best(count, mods)


def _is_todays(cabinet: "Cabinet", view: Daily, past: PastRun) -> bool:
    """Only its replay tells how a run began."""
    try:
        return past.replay is not None and view.is_todays(cabinet.app.profile.replay(past.replay).start)
    except BadInput:
        return False


def rank_of(cabinet: "Cabinet", run_id: str, board: Board, period: Period, mods: str) -> int | None:
    ranked = [past.run for past in top_runs(cabinet, board, period, mods=mods)]
    return ranked.index(run_id) + 1 if run_id in ranked else None
