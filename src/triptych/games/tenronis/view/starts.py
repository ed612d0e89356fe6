"""How a run of each mode begins."""

import time
from datetime import date
from pathlib import Path

from triptych.core.documents import convert, fold_keys
from triptych.core.errors import BadInput, folded
from triptych.core.files import read_document
from triptych.core.game import Document, Game, Start
from triptych.games.tenronis.career.ledger import Ledger
from triptych.games.tenronis.rules.modes import SCENARIO
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.view.books import ledger_of
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet

_DRILLS = Path(__file__).parent.parent / "content" / "drills"


def todays_seed() -> int:
    return int(f"{date.fromtimestamp(time.time()):%Y%m%d}")


def day_of(seed: int) -> str:
    """A daily run's date, or its bare seed if it was given one that is no date."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100).isoformat()
    except (ValueError, OverflowError):
        return str(seed)


def start_of(ledger: Ledger, document: Document, mode: str, seed: int) -> Start:
    return ledger.next_start(ledger.read(document), todays_seed() if mode == "daily" else seed, mode)


def fresh(cabinet: Cabinet, mode: str) -> Start:
    return start_of(ledger_of(cabinet), cabinet.progress, mode, cabinet.next_start().seed)


def drills() -> list[Document]:
    return [read_document(path) for path in sorted(_DRILLS.glob("*.toml"))]


def drill_in(content: Document) -> str | None:
    """The name of the shipped drill that a run plays. A file that only borrows the name is not it."""
    scenario = content.get(SCENARIO)
    return str(scenario["name"]) if scenario and scenario in drills() else None


def staged(game: Game, scenario: Document) -> tuple[Start, Document]:
    scenario = fold_keys(scenario)
    if folded(named := str(scenario.get("game", game.id))) != game.id:
        raise BadInput(f"`game` is {named[:40]!r}, and only a scenario of {game.id} can be practised here")
    start = Start(mode="practice", difficulty=game.default_difficulty, seed=convert(scenario, Scenario).seed)
    content = game.content() | {SCENARIO: scenario}
    game.begin(start, content)  # every fault is found before anything is given up for it
    return start, content


def practise(cabinet: Cabinet, scenario: Document) -> None:
    start, content = staged(cabinet.game, scenario)
    flow.start_run(cabinet, start, content=content)
