"""Asking for an offered reward, and the default provider, which takes a postage stamp."""

from collections.abc import Callable

from triptych.core.game import Document
from triptych.games.scavenger.career.progress import read, written
from triptych.games.scavenger.career.stores import add
from triptych.games.scavenger.career.tickets import Place
from triptych.games.scavenger.view.screens.books import ledger_of, save
from triptych.shell import rewards
from triptych.shell.cabinet import Cabinet
from triptych.shell.rewards import Answer, Provider


class _Postage:
    def __init__(self, cabinet: Cabinet, carried: int = 0) -> None:
        """`carried` are the stamps that the run in play has found."""
        self._cabinet, self._carried = cabinet, carried
        self._stamps = ledger_of(cabinet).terms.offered.stamps

    @property
    def _owned(self) -> int:
        return read(self._cabinet.progress).stock.get("stamp", 0) + self._carried

    def price(self) -> str:
        return self._cabinet.text("offer.price", n=self._stamps, owned=self._owned)

    def available(self) -> bool:
        return self._owned >= self._stamps

    def request(self, place: str, answer: Callable[[Answer], None]) -> None:
        answer("granted" if self.available() else "unavailable")

    def charged(self, document: Document) -> Document:
        progress = read(document)
        if progress.stock.get("stamp", 0) >= self._stamps:
            add(progress.stock, {"stamp": -self._stamps})
        else:
            ledger_of(self._cabinet).tickets.charge_to_haul(progress)
        return written(progress, document)


def _provider(cabinet: Cabinet, carried: int) -> Provider:
    return rewards.installed(cabinet.app) or _Postage(cabinet, carried)


def price(cabinet: Cabinet, carried: int = 0) -> str:
    return _provider(cabinet, carried).price()


def icon(cabinet: Cabinet) -> str:
    return "film" if rewards.installed(cabinet.app) else "stamp"


def why_unavailable(cabinet: Cabinet) -> str:
    if rewards.installed(cabinet.app):
        return cabinet.app.text("advert.none")
    return f"{price(cabinet)}  {cabinet.text('rescue.stamps')}"


def available(cabinet: Cabinet, ticket: str, carried: int = 0) -> bool:
    return ticket in read(cabinet.progress).tickets or _provider(cabinet, carried).available()


def ask(
    cabinet: Cabinet, place: Place, ticket: str, answer: Callable[[Answer], None], carried: int = 0
) -> None:
    """The price, the reward and the ticket are one write, so a killed process leaves all of them or none.

    A revive is the run's to act out, after that write. Its ticket is granted again at no cost, as any is.
    """
    tickets, provider, answered = ledger_of(cabinet).tickets, _provider(cabinet, carried), False

    def settled() -> Answer | None:
        progress = read(cabinet.progress)
        if ticket in progress.tickets:
            return "granted"
        return None if tickets.is_open(progress, place, ticket) else "unavailable"

    def pay() -> Answer:
        document = provider.charged(cabinet.progress)
        progress = read(document)
        tickets.redeem(progress, place, ticket)
        return "granted" if save(cabinet, written(progress, document)) else "unavailable"

    def heard(reply: Answer) -> None:
        nonlocal answered
        if not answered:
            answered = True
            answer((settled() or pay()) if reply == "granted" else reply)

    if known := settled():
        answer(known)
    else:
        provider.request(place, heard)
