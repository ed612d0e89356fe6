"""Goods coming in and going out."""

from collections.abc import Sequence
from typing import Literal

from triptych.core.rng import Rng
from triptych.games.scavenger.career.progress import Goods, Progress
from triptych.games.scavenger.career.terms import Terms

Reason = Literal["closed", "complete", "no_blueprint", "not_crafted", "asleep", "short", "sold", "all_found"]


class Refused(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


def add(to: Goods, goods: Goods, times: int = 1) -> None:
    for material, count in goods.items():
        to[material] = to.get(material, 0) + count * times


def lacking(progress: Progress, cost: Goods) -> Goods:
    short = {material: count - progress.stock.get(material, 0) for material, count in cost.items()}
    return {material: count for material, count in short.items() if count > 0}


class Stores:
    def __init__(self, terms: Terms, blueprints: Sequence[str]) -> None:
        self._terms = terms
        self.blueprints = blueprints

    def unfound(self, progress: Progress) -> list[str]:
        return [item for item in self.blueprints if item not in progress.blueprints]

    def receive(self, progress: Progress, goods: Goods, seed: int) -> Goods:
        """Fragments join up, and `seed` decides which blueprints come. Answers what spare ones became."""
        materials, spare = dict(goods), Goods()
        whole, progress.fragments = divmod(
            progress.fragments + materials.pop("fragment", 0), self._terms.workbench.fragments
        )
        count = whole + materials.pop("blueprint", 0)
        found = Rng.stream(seed, "blueprints").shuffled(self.unfound(progress))[:count]
        progress.blueprints += found
        if count > len(found):
            add(spare, self._terms.gifts.spare_blueprint, count - len(found))
        add(materials, spare)
        add(progress.stock, materials)
        progress.shard_found |= materials.get("shard", 0) > 0
        return spare
