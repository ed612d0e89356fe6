"""What the Sewing Machine, the Workbench and the Soul Shelf sell."""

from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.scavenger.career.progress import Goods, Progress
from triptych.games.scavenger.career.stores import Reason, Refused, add, lacking
from triptych.games.scavenger.career.terms import Terms
from triptych.games.scavenger.rules.content import Content


class _Upgrade(NamedTuple):
    facility: str
    costs: Sequence[Goods]  # by rank


class Quote(NamedTuple):
    rank: int
    ranks: int
    cost: Goods  # of the next rank
    refusal: Reason | None


def _listed(terms: Terms, content: Content) -> dict[str, _Upgrade]:
    bench, upgrades = terms.workbench, {}
    for line, share in terms.sewing.cotton.items():
        cottons = [(total, total * share // 100) for total in terms.sewing.costs]
        costs = [{"cotton": cotton, "plastic": total - cotton} for total, cotton in cottons]
        upgrades[f"sewing.{line}"] = _Upgrade("sewing", costs)
    for weapon in content.weapons:
        upgrades[f"craft.{weapon}"] = _Upgrade("workbench", [bench.craft])
        upgrades[f"gears.{weapon}"] = _Upgrade("workbench", bench.gears)
        upgrades[f"batteries.{weapon}"] = _Upgrade("workbench", bench.batteries)
    upgrades["armour"] = _Upgrade("workbench", bench.armour)
    upgrades["shield"] = _Upgrade("workbench", bench.shield)
    for talent, prices in terms.shelf.talents.items():
        upgrades[talent] = _Upgrade("shelf", [{"shard": price} for price in prices])
    for character, price in terms.shelf.characters.items():
        upgrades[f"wake.{character}"] = _Upgrade("shelf", [{"shard": price}])
    for legend, price in terms.shelf.legends.items():
        upgrades[f"legend.{legend}"] = _Upgrade("shelf", [{"shard": price}])
    return upgrades


class Upgrades:
    """An upgrade's id is its key in a run's loadout, apart from craft.WEAPON and wake.CHARACTER."""

    def __init__(self, terms: Terms, content: Content) -> None:
        self._terms = terms
        self._content = content
        self._drawn_up = {item for place in terms.places.values() for item in place.blueprints}
        self.all = _listed(terms, content)

    def facilities(self, progress: Progress) -> set[str]:
        opened = {
            "sewing": True,
            "workbench": progress.runs > 0,
            "parcel": progress.runs > 0,
            "shelf": progress.shard_found or progress.stock.get("shard", 0) > 0 or progress.found,
            "radio": progress.clears or progress.runs >= self._terms.radio_after,
            "wardrobe": progress.outfits,
        }
        return {facility for facility, is_open in opened.items() if is_open}

    def rank(self, progress: Progress, id: str) -> int:
        kind, _, subject = id.partition(".")
        if kind == "wake":
            return int(subject in progress.characters)
        if kind == "craft" and subject in self._brought(progress):
            return 1
        return max(0, min(progress.ranks.get(id, 0), len(self.all[id].costs)))

    def _brought(self, progress: Progress) -> set[str]:
        """The weapons that need no crafting."""
        characters = self._content.characters.items()
        own = {character.weapon for id, character in characters if self.is_awake(progress, id)}
        return own | {self._terms.first_weapon}

    def blueprint_for(self, id: str) -> str | None:
        """The one that an upgrade's last rank needs."""
        kind, _, subject = id.partition(".")
        needed = subject if kind == "craft" else kind
        return needed if needed in self._drawn_up else None

    def quote(self, progress: Progress, id: str) -> Quote:
        (facility, costs), rank = self.all[id], self.rank(progress, id)
        if rank == len(costs):
            return Quote(rank, len(costs), {}, "complete")
        kind, _, subject = id.partition(".")
        blueprint = self.blueprint_for(id) if rank == len(costs) - 1 else None
        refusal: Reason | None = None
        if facility not in self.facilities(progress):
            refusal = "closed"
        elif blueprint and blueprint not in progress.blueprints:
            refusal = "no_blueprint"
        elif kind in ("gears", "batteries") and not self.is_crafted(progress, subject):
            refusal = "not_crafted"
        elif kind == "wake" and subject not in progress.found:
            refusal = "not_found"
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
        if kind == "legend" and len(self.legends(progress)) < self._terms.shelf.carried:
            self.carry(progress, subject)

    def unpick(self, progress: Progress) -> None:
        """Takes out all the sewing, and gives back what was paid for it, whatever it costs now."""
        add(progress.stock, progress.sewn)
        progress.sewn = {}
        progress.ranks = {id: rank for id, rank in progress.ranks.items() if not id.startswith("sewing.")}

    def is_crafted(self, progress: Progress, weapon: str) -> bool:
        return weapon in self._content.weapons and self.rank(progress, f"craft.{weapon}") > 0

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
        if character != progress.character:
            progress.character, progress.weapon = character, self._content.characters[character].weapon

    def carry(self, progress: Progress, legend: str) -> None:
        """With full paws, the one that has been carried longest is put back."""
        if not self._owns(progress, legend):
            raise Refused("not_found")
        others = [each for each in self.legends(progress) if each != legend]
        progress.legends = [*others, legend][-self._terms.shelf.carried :]

    def put_back(self, progress: Progress, legend: str) -> None:
        progress.legends = [each for each in progress.legends if each != legend]

    def _owns(self, progress: Progress, legend: str) -> bool:
        return legend in self._terms.shelf.legends and self.rank(progress, f"legend.{legend}") > 0

    def legends(self, progress: Progress) -> list[str]:
        """Those carried."""
        return [each for each in progress.legends if self._owns(progress, each)][-self._terms.shelf.carried :]

    def wear(self, progress: Progress, outfit: str) -> None:
        """The empty id is the bear's own fur."""
        if outfit and outfit not in progress.outfits:
            raise Refused("not_found")
        progress.outfit = outfit

    def outfit(self, progress: Progress) -> str:
        worn = progress.outfit
        return worn if worn in progress.outfits and worn in self._terms.abyss.outfits else ""

    def weapon(self, progress: Progress) -> str:
        """The one chosen, unless this release does not have it."""
        return progress.weapon if self.is_crafted(progress, progress.weapon) else self._terms.first_weapon

    def character(self, progress: Progress) -> str:
        chosen = progress.character
        return chosen if self.is_awake(progress, chosen) else self._terms.first_character
