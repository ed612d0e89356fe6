"""The game's screens, as the shell asks for them."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import cast

from triptych.core.game import Document, Run, Start
from triptych.games.scavenger.career.ledger import OPENING, Ledger
from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.journal.look import THEME
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board, Finished, Pilot, RunView, SceneSetup, Send
from triptych.shell.screen import Screen


class ScavengerView:
    """Screens are imported when they are opened, since the launcher must not wait for them."""

    theme = THEME
    brief_modes: Sequence[str] = ()
    seek_stride = 200
    timed = True

    def __init__(self, ledger: Callable[[], Ledger]) -> None:
        """The ledger reads all the content, which the launcher does not wait for."""
        self._ledger = ledger

    @cached_property
    def boards(self) -> Sequence[Board]:
        return [(place, "standard") for place in self._ledger().terms.places]

    def board_name(self, cabinet: Cabinet, board: Board) -> str:
        return cabinet.text(f"mode.{board[0]}.name")

    def standing(self, cabinet: Cabinet) -> str:
        done = read(cabinet.progress)
        if not done.runs:
            return cabinet.text("standing.home" if done.opening_done else "standing.new")
        if clears := sum(done.clears.values()):
            return cabinet.text("standing.won", wins=clears, runs=done.runs)
        return cabinet.text("standing.best", n=max(done.best_floor.values(), default=1), runs=done.runs)

    def next_start(self, document: Document, /, seed: int) -> Start:
        return self._ledger().next_start(document, seed)

    def title_screen(self, cabinet: Cabinet) -> Screen:
        from triptych.games.scavenger.view.hideout.screen import HideoutScreen

        return HideoutScreen(cabinet)

    def guide_screen(self, cabinet: Cabinet) -> Screen:
        from triptych.games.scavenger.view.screens.guide import GuideScreen

        return GuideScreen(cabinet)

    def result_screens(self, cabinet: Cabinet, finished: Finished, below: Sequence[Screen]) -> list[Screen]:
        from triptych.games.scavenger.view.hideout.homecoming import Homecoming
        from triptych.games.scavenger.view.screens.result import ResultScreen, boss_left

        if finished.replay.start.mode == OPENING and not finished.bot:
            return [below[0], self.title_screen(cabinet), Homecoming(cabinet)]
        return [*below, ResultScreen(cabinet, finished, boss_left(below[-1]))]

    def run_view(self, cabinet: Cabinet, run: Run, send: Send | None) -> RunView:
        from triptych.games.scavenger.view.battle.view import Battle

        return Battle(cabinet, cast(ScavengerRun, run), send)

    def pilot(self, cabinet: Cabinet, run: Run, view: RunView) -> Pilot:
        from triptych.games.scavenger.view.battle.pilot import Pilot
        from triptych.games.scavenger.view.battle.view import Battle

        return Pilot(cast(ScavengerRun, run).state, cast(Battle, view).steering)

    def scenes(self) -> Mapping[str, SceneSetup]:
        from triptych.games.scavenger.view.scenes import SCENES

        return SCENES
