"""The Flying Parcel's shop. Times are seconds since 1970 in UTC, so the player's time zone plays no part."""

from triptych.core.rng import Rng
from triptych.games.scavenger.career.progress import Offer, Progress
from triptych.games.scavenger.career.stores import Reason, Refused, Stores, add, lacking
from triptych.games.scavenger.career.terms import Terms

_HOUR, _DAY = 3600, 86400


class Market:
    def __init__(self, terms: Terms, stores: Stores) -> None:
        self._terms = terms.parcel
        self._common = terms.common
        self._stores = stores
        self._offset = (terms.parcel.zone - terms.parcel.turns_at) * _HOUR

    def day(self, now: float) -> int:
        return int((now + self._offset) // _DAY)

    def visit(self, progress: Progress, now: float) -> None:
        """New stock comes when the clock has gone forward to a day that has had none.

        Remembering each day, and not just the latest, lets the shop go on after a clock that ran far ahead.
        """
        shop, today = progress.shop, self.day(now)
        if (shop.clock is None or today > shop.clock) and today not in shop.opened:
            shop.opened.append(today)
            shop.day, shop.refreshes = today, 0
            self._stock(progress)
        shop.clock = today

    def seconds_to_new_stock(self, progress: Progress, now: float) -> float:
        day = self.day(now) + 1
        while day in progress.shop.opened:
            day += 1
        return day * _DAY - self._offset - now

    def refresh_is_free(self, progress: Progress) -> bool:
        return progress.shop.refreshes < self._terms.free_refreshes

    def refresh_for_free(self, progress: Progress) -> None:
        if not self.refresh_is_free(progress):
            raise Refused("sold")
        self.refresh(progress)

    def refresh(self, progress: Progress) -> None:
        progress.shop.refreshes += 1
        self._stock(progress)

    def refusal(self, progress: Progress, offer: Offer) -> Reason | None:
        if offer.sold:
            return "sold"
        if offer.goods.keys() & {"blueprint", "fragment"} and not self._stores.unfound(progress):
            return "all_found"
        return "short" if lacking(progress, offer.cost) else None

    def buy(self, progress: Progress, slot: int) -> None:
        offer = progress.shop.offers[slot]
        if refusal := self.refusal(progress, offer):
            raise Refused(refusal)
        offer.sold = True
        add(progress.stock, offer.cost, -1)
        self._stores.receive(progress, offer.goods, progress.shop.day)

    def _stock(self, progress: Progress) -> None:
        terms, shop = self._terms, progress.shop
        rng = Rng.stream(shop.day, f"shop/{shop.refreshes}")
        rares = terms.rares if self._stores.unfound(progress) else 0
        bartered, packed = rng.shuffled(self._common), rng.shuffled(self._common)
        shop.offers = [
            *(self._barter(rng, bartered[n % len(bartered)]) for n in range(terms.barters)),
            *(self._pack(rng, packed[n % len(packed)]) for n in range(terms.packs + terms.rares - rares)),
            *(self._rare(rng) for _ in range(rares)),
        ]

    def _barter(self, rng: Rng, material: str) -> Offer:
        (give, get), lots = self._terms.barter_rate, rng.pick(self._terms.barter_lots)
        taken = rng.pick([other for other in self._common if other != material])
        return Offer({taken: give * lots}, {material: get * lots})

    def _pack(self, rng: Rng, material: str) -> Offer:
        shards = rng.between(*self._terms.pack_shards)
        return Offer({"shard": shards}, {material: shards * self._terms.pack_per_shard[material]})

    def _rare(self, rng: Rng) -> Offer:
        terms = self._terms
        if rng.percent(terms.blueprint_share):
            return Offer({"shard": terms.blueprint_shards}, {"blueprint": 1})
        count = rng.between(*terms.fragments)
        return Offer({"shard": count * terms.fragment_shards}, {"fragment": count})
