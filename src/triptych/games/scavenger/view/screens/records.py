"""High scores, of only those places that the map shows."""

from triptych.games.scavenger.career.ledger import ENDLESS
from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens import records
from triptych.store.profile import PastRun


class RecordsScreen(records.RecordsScreen):
    def __init__(self, cabinet: Cabinet, board: str) -> None:
        places = (board, *ledger_of(cabinet).city.drawn(read(cabinet.progress)))
        super().__init__(cabinet, board, among=[each for each in cabinet.view.boards if each[0] in places])

    def _ending(self, past: PastRun) -> str:
        """Endless counts as won from its first boss, so only the floor tells its runs apart."""
        return super()._ending(past._replace(won=False) if past.mode == ENDLESS else past)
