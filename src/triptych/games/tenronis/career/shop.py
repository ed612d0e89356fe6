"""Spending points, taking them back, and what the purchases bring to a run."""

from collections.abc import Sequence

from msgspec import Struct

from triptych.core.errors import BadInput, choose
from triptych.games.tenronis.career.tariff import SECOND_SLOT, Points, Tariff
from triptych.games.tenronis.rules.boon_types import ORIGINAL
from triptych.games.tenronis.rules.terms import BAN


class Account(Struct):
    """The hangar's part of the progress."""

    earned: Points = 0  # ever, so spending never lowers it
    paid: dict[str, list[Points]] = {}  # for each level owned, at the price of its day
    carried: list[str] = []
    unaided: bool = False  # runs start without what was bought

    @property
    def spent(self) -> int:
        return sum(map(sum, self.paid.values()))

    @property
    def points(self) -> int:
        return self.earned - self.spent

    def refund(self, id: str) -> None:
        """Its highest level."""
        if not self.paid.get(id):
            raise BadInput(f"nothing was paid for {id}")
        self.paid[id].pop()
        if not self.paid[id]:
            del self.paid[id]
            self.carried = [buff for buff in self.carried if buff != id]

    def refund_all(self) -> None:
        """Also what this release does not sell, or those points would be lost."""
        self.paid, self.carried = {}, []


class Shop:
    """It changes an account in place."""

    def __init__(self, tariff: Tariff) -> None:
        self._tariff = tariff

    def slots(self, account: Account) -> int:
        return 1 + self.level(account, SECOND_SLOT)

    def level(self, account: Account, id: str) -> int:
        return min(len(account.paid.get(id, ())), len(self._tariff.prices.get(id, ())))

    def price(self, account: Account, id: str) -> int | None:
        """Of the next level, if there is one."""
        return next(iter(self._tariff.prices.get(id, [])[self.level(account, id) :]), None)

    def can_buy(self, account: Account, id: str) -> bool:
        price = self.price(account, id)
        return price is not None and price <= account.points

    def buy(self, account: Account, id: str) -> None:
        """A new buff goes into a free slot."""
        id = choose("item", id, self._tariff.prices)
        if (price := self.price(account, id)) is None:
            raise BadInput(f"{id} has no further level")
        if price > account.points:
            raise BadInput(f"{id} costs {price} points, and there are {account.points}")
        account.paid[id] = [*account.paid.get(id, ()), price]
        if id in self._tariff.buffs and len(self.aboard(account)) < self.slots(account):
            self.carry(account, id)

    def _unlocked(self, account: Account) -> list[str]:
        return [id for id in self._tariff.buffs if self.level(account, id)]

    def aboard(self, account: Account) -> list[str]:
        unlocked = self._unlocked(account)
        return [id for id in dict.fromkeys(account.carried) if id in unlocked][-self.slots(account) :]

    def carry(self, account: Account, id: str) -> None:
        """Takes it aboard in place of the oldest, or puts it back if it is aboard."""
        if id not in self._unlocked(account):
            raise BadInput(f"{id} is not an unlocked starting buff")
        aboard = self.aboard(account)
        unknown = [buff for buff in account.carried if buff not in self._tariff.buffs]
        aboard = [buff for buff in aboard if buff != id] if id in aboard else [*aboard, id]
        account.carried = unknown + aboard[-self.slots(account) :]

    def loadout(self, account: Account, options: Sequence[str]) -> dict[str, int]:
        if account.unaided:
            return {}
        perks = {id: level for id in self._tariff.perks if (level := self.level(account, id))}
        return perks | {id: 1 for id in self.aboard(account) if allows(options, id)}

    def spend_like_a_bot(self, account: Account) -> None:
        """Always the cheapest thing left. It carries the dearest buffs that it owns."""
        prices = self._tariff.prices
        while affordable := [id for id in prices if self.can_buy(account, id)]:
            self.buy(account, min(affordable, key=lambda id: self.price(account, id) or 0))
        account.carried = sorted(self._unlocked(account), key=prices.__getitem__)[-self.slots(account) :]


def allows(options: Sequence[str], buff: str) -> bool:
    return BAN + buff not in options and (buff in ORIGINAL or "original_buffs" not in options)
