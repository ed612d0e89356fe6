"""The score to beat, and the moment when a run passes it."""

from triptych.core.game import Start
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.battle.stagecraft import Stagecraft
from triptych.games.tenronis.view.looks import GOLD
from triptych.shell.cabinet import Cabinet
from triptych.shell.rankings import top_runs
from triptych.store.periods import Period

_NOTICE_ROW = 16.2


def period_of(start: Start) -> Period:
    """Each day's run has its own ships and twists, so today's is measured against today's."""
    return "today" if start.mode == "daily" and start.seed == starts.todays_seed() else "all"


def best_score(cabinet: Cabinet, start: Start) -> int:
    """On the run's own board, or 0 if that is empty or the mode has none."""
    board = start.mode, start.difficulty
    runs = top_runs(cabinet, board, period_of(start), 1) if board in cabinet.view.boards else []
    return runs[0].score if runs else 0


class Record:
    def __init__(self, cabinet: Cabinet, world: World, fx: Stagecraft, live: bool) -> None:
        self._cabinet, self._world, self._fx = cabinet, world, fx
        self.best = best_score(cabinet, world.start) if live else 0
        self.beaten = 0 < self.best < world.state.score
        self.period = period_of(world.start)

    def notice_passing(self) -> None:
        if not self.beaten and 0 < self.best < self._world.state.score:
            self.beaten = True
            self._fx.notice(self._cabinet.text(f"record.{self.period}.passed"), _NOTICE_ROW, 22, GOLD)
            self._cabinet.cue("skill_ready")
