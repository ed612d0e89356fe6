"""Plugs Tenronis into the shell."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core import achievements
from triptych.core.documents import convert, convert_written, written_over
from triptych.core.errors import BadInput, choose
from triptych.core.files import joined_content, shipped_content
from triptych.core.game import Bot, Document, Outcome, Start
from triptych.games.tenronis.bots.player import Player
from triptych.games.tenronis.bots.profile import Roster
from triptych.games.tenronis.career import drills, progress, rating
from triptych.games.tenronis.career.ledger import Ledger
from triptych.games.tenronis.rules import modes, scenario
from triptych.games.tenronis.rules.content import TICK_RATE, Content
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.terms import DIFFICULTIES, MODES
from triptych.games.tenronis.rules.versus import Match

if TYPE_CHECKING:
    from triptych.core.mods import Modding
    from triptych.shell.contract import GameView

FOLDER = Path(__file__).parent
_content_file = partial(shipped_content, FOLDER)


class Tenronis:
    id = "tenronis"
    rules_version = 1
    progress_version = progress.Progress().version
    tick_rate = TICK_RATE
    modes: tuple[str, ...] = MODES
    difficulties: tuple[str, ...] = DIFFICULTIES
    default_difficulty = "standard"
    takes_options = True
    bots: tuple[str, ...] = (
        "novice",
        "regular",
        "expert",
        "regular-tank",
        "regular-firepower",
        "regular-combo",
        "regular-skills",
    )

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(_content_file("career"), _content_file("buffs"), _content_file("rating"))

    def content(self) -> Document:
        return joined_content(FOLDER, "rules", "buffs", "stages", "foes", "modes", "pieces")

    def begin(self, start: Start, content: Document, snapshot: bytes | None = None) -> TenronisRun | Match:
        return modes.begin(start, content, snapshot)

    def bot(self, name: str, seed: int, seats: Sequence[int] | None = None, guest: bool = False) -> Bot:
        """It plays every seat, unless some are named. A person's guest leaves the shared skills to them."""
        roster = convert(_content_file("bots"), Roster)
        return Player(
            roster.profile(choose("bot", name, self.bots)), roster.taste, seed, seats, guest, roster
        )

    def scenario(self, document: Document) -> dict[str, object]:
        return scenario.play(convert(self.content(), Content), convert_written(document, scenario.Scenario))

    def facts(self, start: Start, content: Document) -> dict[str, object]:
        """What was brought from the hangar and its price in points, if anything was."""
        prices = self.ledger.tariff.prices
        worth = sum(sum(prices.get(id, [])[:level]) for id, level in start.loadout.items())
        return {"loadout": start.loadout, "loadout_points": worth} if start.loadout else {}

    def bots_next_run(self, document: Document, /, seed: int) -> tuple[Document, Start]:
        done = self.ledger.read(document)
        self.ledger.shop.spend_like_a_bot(done)
        loadout = self.ledger.shop.loadout(done, ())
        start = Start(mode=MODES[0], difficulty=self.default_difficulty, seed=seed, loadout=loadout)
        return written_over(done, document), start

    def check_progress(self, document: Document, /) -> None:
        done = self.ledger.read(document)
        if done.runs and not done.best_stage:
            raise BadInput("`runs` are counted, but `best_stage` is empty")
        if done.points < 0:
            raise BadInput(f"`paid` comes to {done.spent} points, but only {done.earned} were `earned`")
        achievements.read(document)
        drills.solved(document)
        rating.standings(document)

    def after_run(self, document: Document, /, start: Start, outcome: Outcome) -> Document:
        return self.ledger.after_run(document, start, outcome)

    def modding(self) -> "Modding":
        from triptych.games.tenronis.modding import MODDING

        return MODDING

    def view(self) -> "GameView":
        from triptych.games.tenronis.view.front import TenronisView

        return TenronisView(lambda: self.ledger)
