"""What the Sewing Machine, the Workbench and the Soul Shelf sell."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.scavenger.career.progress import Goods, Progress
from triptych.games.scavenger.career.stores import Reason, Refused, add, lacking
from triptych.games.scavenger.career.terms import Arsenal, Terms


class Upgrade(NamedTuple):
    facility: str
    costs: Sequence[Goods]  # by rank


class Quote(NamedTuple):
    rank: int
    ranks: int
    cost: Goods  # of the next rank
    refusal: Reason | None


def open_facilities(progress: Progress) -> set[str]:
    returned, shard = progress.runs > 0, progress.shard_found or progress.stock.get("shard", 0) > 0
    opened = {"sewing": True, "workbench": returned, "parcel": returned, "shelf": shard}
    return {facility for facility, is_open in opened.items() if is_open}


def _listed(terms: Terms, arsenal: Arsenal) -> dict[str, Upgrade]:
    bench, upgrades = terms.workbench, {}
    for line, share in terms.sewing.cotton.items():
        cottons = [(total, total * share // 100) for total in terms.sewing.costs]
        costs = [{"cotton": cotton, "plastic": total - cotton} for total, cotton in cottons]
        upgrades[f"sewing.{line}"] = Upgrade("sewing", costs)
    for weapon in arsenal.weapons:
        upgrades[f"craft.{weapon}"] = Upgrade("workbench", [bench.craft])
        upgrades[f"gears.{weapon}"] = Upgrade("workbench", bench.gears)
        upgrades[f"batteries.{weapon}"] = Upgrade("workbench", bench.batteries)
    upgrades["armour"] = Upgrade("workbench", bench.armour)
    upgrades["shield"] = Upgrade("workbench", bench.shield)
    for talent, prices in terms.shelf.talents.items():
        upgrades[talent] = Upgrade("shelf", [{"shard": price} for price in prices])
    for character, price in terms.shelf.characters.items():
        upgrades[f"wake.{character}"] = Upgrade("shelf", [{"shard": price}])
    return upgrades


class Upgrades:
    """An upgrade's id is its key in a run's loadout, apart from craft.WEAPON and wake.CHARACTER."""

    def __init__(self, terms: Terms, arsenal: Arsenal) -> None:
        self._terms = terms
        self._arsenal = arsenal
        self.all = _listed(terms, arsenal)

    def rank(self, progress: Progress, id: str) -> int:
        kind, _, subject = id.partition(".")
        if kind == "wake":
            return int(subject in progress.characters)
        if id == f"craft.{self._terms.first_weapon}":
            return 1
        return max(0, min(progress.ranks.get(id, 0), len(self.all[id].costs)))

    def quote(self, progress: Progress, id: str) -> Quote:
        (facility, costs), rank = self.all[id], self.rank(progress, id)
        if rank == len(costs):
            return Quote(rank, len(costs), {}, "complete")
        kind, _, weapon = id.partition(".")
        refusal: Reason | None = None
        if facility not in open_facilities(progress):
            refusal = "closed"
        elif (
            kind == "craft" and self._arsenal.weapons[weapon].blueprint and weapon not in progress.blueprints
        ):
            refusal = "no_blueprint"
        elif kind in ("gears", "batteries") and not self.is_crafted(progress, weapon):
            refusal = "not_crafted"
        elif lacking(progress, costs[rank]):
            refusal = "short"
        return Quote(rank, len(costs), costs[rank], refusal)

    def on_sale(self, progress: Progress) -> list[str]:
        return [id for id in self.all if self.quote(progress, id).refusal is None]

    def buy(self, progress: Progress, id: str) -> None:
        rank, _, cost, refusal = self.quote(progress, id)
        if refusal:
            raise Refused(refusal)
        add(progress.stock, cost, -1)
        kind, _, subject = id.partition(".")
        if kind == "wake":
            progress.characters.append(subject)
        else:
            progress.ranks[id] = rank + 1
        if kind == "sewing":
            add(progress.sewn, cost)

    def unpick(self, progress: Progress) -> None:
        """Takes out all the sewing, and gives back what was paid for it, whatever it costs now."""
        add(progress.stock, progress.sewn)
        progress.sewn = {}
        progress.ranks = {id: rank for id, rank in progress.ranks.items() if not id.startswith("sewing.")}

    def is_crafted(self, progress: Progress, weapon: str) -> bool:
        return weapon in self._arsenal.weapons and self.rank(progress, f"craft.{weapon}") > 0

    def is_awake(self, progress: Progress, character: str) -> bool:
        woken = character in self._terms.shelf.characters and character in progress.characters
        return woken or character == self._terms.first_character

    def choose_weapon(self, progress: Progress, weapon: str) -> None:
        if not self.is_crafted(progress, weapon):
            raise Refused("not_crafted")
        progress.weapon = weapon

    def choose_character(self, progress: Progress, character: str) -> None:
        if not self.is_awake(progress, character):
            raise Refused("asleep")
        progress.character = character

    def weapon(self, progress: Progress) -> str:
        """The one chosen, unless this release does not have it."""
        return progress.weapon if self.is_crafted(progress, progress.weapon) else self._terms.first_weapon

    def character(self, progress: Progress) -> str:
        chosen = progress.character
        return chosen if self.is_awake(progress, chosen) else self._terms.first_character
