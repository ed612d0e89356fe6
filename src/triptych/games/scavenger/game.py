"""Plugs Relic Scavenger into the shell."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from triptych.core import achievements
from triptych.core.documents import convert
from triptych.core.errors import BadInput, choose, within
from triptych.core.files import joined_content, shipped_content
from triptych.core.game import Bot, Document, Outcome, Start
from triptych.games.scavenger.bots.player import Player
from triptych.games.scavenger.bots.profile import Profile
from triptych.games.scavenger.career import progress
from triptych.games.scavenger.career.ledger import Ledger
from triptych.games.scavenger.rules.content import TICK_RATE, Content
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.world import DIFFICULTIES

if TYPE_CHECKING:
    from triptych.core.mods import Modding
    from triptych.shell.contract import GameView

FOLDER = Path(__file__).parent
_content_file = partial(shipped_content, FOLDER)
PLACES = ("apartments", "store", "street", "library", "hospital", "terminus", "tower", "abyss")


class Scavenger:
    id = "scavenger"
    rules_version = 1
    progress_version = progress.Progress().version
    tick_rate = TICK_RATE
    modes: tuple[str, ...] = (*PLACES, "endless", "opening")
    difficulties: tuple[str, ...] = DIFFICULTIES
    default_difficulty = DIFFICULTIES[0]
    takes_options = False
    bots: tuple[str, ...] = ("still", "novice", "regular", "expert")

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(_content_file("career"), self.content(), _content_file("radio"))

    def content(self) -> Document:
        content = joined_content(FOLDER, "rules", "arsenal", "enemies", "bosses", "buildings")
        rooms = (_content_file(f"rooms/{place}")["rooms"] for place in PLACES)
        return content | {"rooms": {id: room for each in rooms for id, room in each.items()}}

    def begin(self, start: Start, content: Document, snapshot: bytes | None = None) -> ScavengerRun:
        with within("`content`"):
            typed = convert(content, Content)
            for _, flaw in typed.flaws():
                raise BadInput(flaw)
        if snapshot is None:
            return ScavengerRun.begin(typed, start)
        return ScavengerRun.restore(typed, start, snapshot)

    def bot(self, name: str, seed: int) -> Bot:
        return Player(convert(_content_file("bots")[choose("bot", name, self.bots)], Profile), seed)

    def scenario(self, document: Document) -> dict[str, object]:
        raise BadInput("`game`: Relic Scavenger has no scenarios; Tenronis and Clade have")

    def facts(self, start: Start, content: Document) -> dict[str, object]:
        return {"building": content["modes"][choose("mode", start.mode, content["modes"])]["building"]}

    def check_progress(self, document: Document, /) -> None:
        progress.read(document)
        achievements.read(document)

    def after_run(self, document: Document, /, start: Start, outcome: Outcome) -> Document:
        return self.ledger.after_run(document, start, outcome)

    def bots_next_run(self, document: Document, /, seed: int) -> tuple[Document, Start]:
        spent = self.ledger.spend_like_a_bot(document)
        building = self.ledger.city.next_building(progress.read(spent))
        return spent, self.ledger.next_start(spent, seed, building)

    def modding(self) -> "Modding":
        from triptych.games.scavenger.modding import MODDING

        return MODDING

    def view(self) -> "GameView":
        from triptych.games.scavenger.view.front import ScavengerView

        return ScavengerView(lambda: self.ledger)
