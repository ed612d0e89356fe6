"""How screens reach the career."""

from typing import Protocol, cast

from triptych.core.game import Document
from triptych.games.scavenger.career.ledger import Ledger
from triptych.shell.cabinet import Cabinet


class _HasLedger(Protocol):
    @property
    def ledger(self) -> Ledger: ...


def ledger_of(cabinet: Cabinet) -> Ledger:
    return cast(_HasLedger, cabinet.game).ledger


def save(cabinet: Cabinet, document: Document) -> bool:
    """Answers whether it was saved. The shell tells the player if not."""
    with cabinet.app.saving():
        cabinet.app.profile.set_progress(cabinet.game.id, document)
        return True
    return False
