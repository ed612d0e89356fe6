"""How a screen reaches the career."""

from typing import cast

from triptych.games.tenronis.career.ledger import Ledger
from triptych.games.tenronis.career.progress import Progress
from triptych.games.tenronis.game import Tenronis
from triptych.shell.cabinet import Cabinet


def ledger_of(cabinet: Cabinet) -> Ledger:
    return cast(Tenronis, cabinet.game).ledger


def progress_of(cabinet: Cabinet) -> Progress:
    """It reads the profile, so ask once for a screen and not in each frame."""
    return ledger_of(cabinet).read(cabinet.progress)
