"""What the hideout shows of a career."""

from collections.abc import Iterable
from typing import NamedTuple

from triptych.games.scavenger.career import progress
from triptych.games.scavenger.view.hideout.advice import Advice, advise
from triptych.games.scavenger.view.hideout.plan import ALWAYS_OPEN
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.shell.cabinet import Cabinet

_REVEALED = "revealed"  # in the progress document: the stations whose dust sheets have come off


class Standing(NamedTuple):
    progress: progress.Progress
    open: frozenset[str]
    revealed: frozenset[str]
    affordable: frozenset[str]
    suspended_floor: int | None
    fragments: int  # of the diary
    calling: bool  # a signal waits to be decoded
    advice: Advice | None

    @property
    def parcel_due(self) -> bool:
        return "parcel" in self.open and not self.progress.parcel_arrived


def read_standing(cabinet: Cabinet) -> Standing:
    document, suspended = cabinet.progress, cabinet.suspended
    opened = frozenset((*ledger_of(cabinet).facilities(document), *ALWAYS_OPEN))
    career = progress.read(document)
    affordable = opened.intersection(ledger_of(cabinet).affordable(document))
    return Standing(
        career,
        opened,
        opened.intersection(
            (*document.get(_REVEALED, ()), *ALWAYS_OPEN, *["parcel"] * career.parcel_arrived)
        ),
        affordable,
        suspended.progress if suspended else None,
        ledger_of(cabinet).radio.fragments(career),
        bool(ledger_of(cabinet).radio.ready(career)),
        advise(cabinet, career, affordable),
    )


def keep_revealed(cabinet: Cabinet, stations: Iterable[str]) -> None:
    cabinet.set_progress(cabinet.progress | {_REVEALED: sorted(stations)})


def keep_parcel_arrived(cabinet: Cabinet) -> None:
    document = cabinet.progress
    changed = progress.read(document)
    changed.parcel_arrived = True
    cabinet.set_progress(progress.written(changed, document))
