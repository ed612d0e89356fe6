"""Plugs Clade into the shell."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core import achievements
from triptych.core.documents import convert, convert_written
from triptych.core.errors import choose, within
from triptych.core.files import joined_content, shipped_content
from triptych.core.game import Bot, Document, Outcome, Start
from triptych.games.clade.bots.player import Player
from triptych.games.clade.bots.profile import Roster
from triptych.games.clade.career import progress
from triptych.games.clade.rules import scenario
from triptych.games.clade.rules.content import TICK_RATE, Content
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.world import MODES, RUN

if TYPE_CHECKING:
    from triptych.core.mods import Modding
    from triptych.shell.contract import GameView

FOLDER = Path(__file__).parent
_content_file = partial(shipped_content, FOLDER)


class Clade:
    id = "clade"
    rules_version = 1
    progress_version = progress.Progress().version
    tick_rate = TICK_RATE
    modes: tuple[str, ...] = MODES
    difficulties: tuple[str, ...] = ("standard",)
    default_difficulty = "standard"
    takes_options = False
    bots: tuple[str, ...] = (
        "random",
        "novice",
        "regular",
        "expert",
        "regular-always-fight",
        "regular-never-fight",
        "regular-one-branch",
    )

    def content(self) -> Document:
        return joined_content(FOLDER, "battle", "bodies", "traits", "world", "lesson")

    def begin(self, start: Start, content: Document, snapshot: bytes | None = None) -> CladeRun:
        with within("`content`"):
            typed = convert(content, Content)
        if snapshot is None:
            return CladeRun.begin(typed, start)
        return CladeRun.restore(typed, start, snapshot)

    def bot(self, name: str, seed: int) -> Bot:
        roster = convert(_content_file("bots"), Roster)
        return Player(roster.profile(choose("bot", name, self.bots)), roster.taste, seed)

    def scenario(self, document: Document) -> dict[str, object]:
        return scenario.play(convert(self.content(), Content), convert_written(document, scenario.Scenario))

    def facts(self, start: Start, content: Document) -> dict[str, object]:
        return {}

    def bots_next_run(self, document: Document, /, seed: int) -> tuple[Document, Start]:
        return document, Start(mode=RUN, difficulty=self.default_difficulty, seed=seed)

    def check_progress(self, document: Document, /) -> None:
        progress.read(document)
        achievements.read(document)

    def after_run(self, document: Document, /, start: Start, outcome: Outcome) -> Document:
        return progress.after_run(document, start, outcome)

    def modding(self) -> "Modding":
        from triptych.games.clade.modding import MODDING

        return MODDING

    def view(self) -> "GameView":
        from triptych.games.clade.view.front import CladeView

        return CladeView()
