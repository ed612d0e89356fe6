"""The offered rewards. A ticket names one chance of one reward, and pays once."""

from typing import Literal

from triptych.core.rng import Rng
from triptych.games.scavenger.career.market import Market
from triptych.games.scavenger.career.progress import Goods, Progress
from triptych.games.scavenger.career.stores import Stores
from triptych.games.scavenger.career.terms import Terms

Place = Literal["airdrop", "refresh", "sale", "revive", "double"]

_REMEMBERED = 500  # older tickets belong to days and runs that cannot come again


class Tickets:
    def __init__(self, terms: Terms, stores: Stores, market: Market) -> None:
        self._terms = terms
        self._stores = stores
        self._market = market

    def current(self, progress: Progress, place: Place) -> str | None:
        """The ticket of a place now, paid or not, if it has one. A revive's is the run's to name."""
        shop = progress.shop
        if place == "double":
            return f"double/{progress.runs}" if progress.runs and self.goods(progress, place) else None
        if place == "revive" or not shop.opened:
            return None
        if place == "refresh":
            return None if self._market.refresh_is_free(progress) else f"refresh/{shop.day}/{shop.refreshes}"
        if place == "sale":
            held = Rng.stream(shop.day, "sale").percent(self._terms.offered.sale_share)
            if not (held and self._stores.unfound(progress)):
                return None
        return f"{place}/{shop.day}"

    def revive(self, progress: Progress, seed: int) -> str:
        """The count of runs tells apart those that share a seed, as a week's in the Abyss do."""
        return f"revive/{seed}/{progress.runs}"

    def charge_to_haul(self, progress: Progress) -> None:
        """For postage that is paid with a stamp of the run in play, which has yet to come home."""
        progress.tickets.append(f"postage/{progress.runs}")

    def postage_due(self, progress: Progress) -> int:
        return self._terms.offered.stamps * (f"postage/{progress.runs}" in progress.tickets)

    def goods(self, progress: Progress, place: Place) -> Goods:
        offered = self._terms.offered
        if place == "airdrop":
            rng = Rng.stream(progress.shop.day, "airdrop")
            return {material: rng.between(*span) for material, span in offered.airdrop.items()}
        if place == "sale":
            return {"fragment": offered.sale_fragments}
        if place == "double" and progress.haul:
            return {
                each: count for each, count in progress.haul.gathered.items() if each in self._terms.common
            }
        return {}

    def is_open(self, progress: Progress, place: Place, ticket: str) -> bool:
        return ticket not in progress.tickets and (
            place == "revive" or ticket == self.current(progress, place)
        )

    def redeem(self, progress: Progress, place: Place, ticket: str) -> None:
        if not self.is_open(progress, place, ticket):
            return
        progress.tickets = [*progress.tickets[1 - _REMEMBERED :], ticket]
        self._stores.receive(progress, self.goods(progress, place), progress.shop.day)
        if place == "refresh":
            self._market.refresh(progress)
