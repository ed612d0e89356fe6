"""The game's screens, as the shell asks for them."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

from triptych.core.game import Document, Game, Run, Start
from triptych.core.replay import Replay
from triptych.games.tenronis.career import drills
from triptych.games.tenronis.career.ledger import Ledger
from triptych.games.tenronis.career.progress import CAMPAIGN
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.terms import DIFFICULTIES, EVEN_MODES
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view import guise, starts
from triptych.games.tenronis.view.battle.view import Battle
from triptych.games.tenronis.view.books import progress_of
from triptych.games.tenronis.view.crew import Crew
from triptych.games.tenronis.view.pilot import Pilot
from triptych.games.tenronis.view.screens import standings
from triptych.games.tenronis.view.screens.guide import GuideScreen
from triptych.games.tenronis.view.screens.result import ResultScreen
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.games.tenronis.view.stand_ins import as_played
from triptych.games.tenronis.view.versus.result import MatchResultScreen
from triptych.games.tenronis.view.versus.view import MatchView
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board, Finished, RunView, SceneSetup, Send
from triptych.shell.screen import Screen
from triptych.ui.theme import Theme


class TenronisView:
    theme = Theme()
    seek_stride = 6000
    timed = True
    open_to_mods: Sequence[str] = ("tutorial_done",)
    brief_modes: Sequence[str] = ()
    side_modes: Sequence[str] = ("practice",)
    stageless_modes: Sequence[str] = ("practice", "versus")
    daily_modes: Sequence[str] = ("daily",)
    boards: Sequence[Board] = [
        (mode, difficulty)
        for mode in ("campaign", "endless", "time-attack", "daily", "coop")
        for difficulty in (("standard",) if mode == "daily" else DIFFICULTIES)
    ]

    def __init__(self, ledger: Callable[[], Ledger]) -> None:
        self._ledger = ledger

    def board_name(self, cabinet: Cabinet, board: Board) -> str:
        mode = cabinet.text(f"mode.{board[0]}.name")
        if board[0] in (*EVEN_MODES, "practice"):
            return mode
        return f"{mode} · {cabinet.name('difficulty', board[1], 'name')}"

    def ending(self, cabinet: Cabinet, mode: str, won: bool, progress: int) -> str:
        return standings.ending(cabinet, mode, won, progress)

    def start_of(self, document: Document, /, mode: str, seed: int) -> Start:
        return starts.start_of(self._ledger(), document, mode, seed)

    def is_todays(self, start: Start) -> bool:
        return start == starts.start_of(self._ledger(), {}, "daily", 0)

    def credited(self, replay: Replay) -> Start:
        return as_played(replay)

    def staged(self, game: Game, scenario: Document) -> tuple[Start, Document]:
        return starts.staged(game, scenario)

    def standing(self, cabinet: Cabinet) -> str:
        done = progress_of(cabinet)
        if not done.runs:
            return cabinet.text("standing.new")
        if wins := sum(done.wins.values()):
            return cabinet.text("standing.won", wins=wins, runs=done.runs)
        return cabinet.text("standing.best", n=max(done.best_stage.values()), runs=done.runs)

    def next_start(self, document: Document, /, seed: int) -> Start:
        return starts.start_of(self._ledger(), document, CAMPAIGN, seed)

    def title_screen(self, cabinet: Cabinet) -> Screen:
        return TitleScreen(cabinet)

    def guide_screen(self, cabinet: Cabinet) -> Screen:
        return GuideScreen(cabinet)

    def result_screens(self, cabinet: Cabinet, finished: Finished, below: Sequence[Screen]) -> list[Screen]:
        if finished.replay.start.mode == "versus":
            return [*below, MatchResultScreen(cabinet, finished)]
        if (
            finished.replay.result.won
            and not finished.bot
            and (name := starts.drill_in(finished.replay.content))
        ):
            cabinet.set_progress(drills.after_solving(cabinet.progress, name))
        return [*below, ResultScreen(cabinet, finished)]

    def run_view(self, cabinet: Cabinet, run: Run, send: Send | None) -> Battle | MatchView:
        guise.follow(cabinet, cast(TenronisRun | Match, run).seats[0].content.shapes)
        if isinstance(run, Match):
            return MatchView(cabinet, run, send)
        return Battle(cabinet, cast(TenronisRun, run), send)

    def pilot(self, cabinet: Cabinet, run: Run, view: RunView) -> Pilot | Crew:
        played = cast(TenronisRun, run)
        return Crew(cabinet, played) if len(played.seats) > 1 else Pilot(played.world, cabinet.setting)

    def scenes(self) -> Mapping[str, SceneSetup]:
        from triptych.games.tenronis.view.scenes import SCENES
        from triptych.games.tenronis.view.showcase import SHOWCASES
        from triptych.games.tenronis.view.staging.builds import BUILD_SCENES
        from triptych.games.tenronis.view.staging.career import CAREER_SCENES
        from triptych.games.tenronis.view.staging.foes import FOE_SCENES
        from triptych.games.tenronis.view.staging.makers import MAKER_SCENES
        from triptych.games.tenronis.view.staging.modes import MODE_SCENES
        from triptych.games.tenronis.view.staging.result_cards import CARD_SCENES
        from triptych.games.tenronis.view.staging.together import TOGETHER
        from triptych.games.tenronis.view.staging.versus import VERSUS_SCENES

        return (
            SCENES
            | SHOWCASES
            | MODE_SCENES
            | CARD_SCENES
            | BUILD_SCENES
            | CAREER_SCENES
            | VERSUS_SCENES
            | TOGETHER
            | FOE_SCENES
            | MAKER_SCENES
        )
