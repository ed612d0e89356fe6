"""The career as the game sees it: documents in, and documents out."""

from fnmatch import fnmatchcase

from triptych.core.documents import convert
from triptych.core.game import Document, Outcome, Start
from triptych.games.scavenger.career.market import Market
from triptych.games.scavenger.career.progress import Goods, Haul, Progress, read, written
from triptych.games.scavenger.career.stores import Stores, add
from triptych.games.scavenger.career.terms import Arsenal, Terms
from triptych.games.scavenger.career.tickets import Tickets
from triptych.games.scavenger.career.upgrades import Upgrades, open_facilities

OPENING, ENDLESS = "opening", "endless"


class Ledger:
    """Its parts work on a `Progress`, which they change in place."""

    def __init__(self, career: Document, content: Document) -> None:
        self.terms = terms = convert(career, Terms)
        arsenal = convert(content, Arsenal)
        items = arsenal.weapons | arsenal.passives
        self.stores = Stores(terms, [id for id, item in items.items() if item.blueprint])
        self.upgrades = Upgrades(terms, arsenal)
        self.market = Market(terms, self.stores)
        self.tickets = Tickets(terms, self.stores, self.market)

    def modes(self, document: Document) -> list[str]:
        """Where the player may go from the hideout."""
        first = self.terms.buildings[0]
        return [first, ENDLESS] if read(document).clears.get(first) else [first]

    def next_start(self, document: Document, seed: int, mode: str | None = None) -> Start:
        progress = read(document)
        mode = mode or (self.terms.buildings[0] if progress.opening_done else OPENING)
        return Start(mode=mode, difficulty="standard", seed=seed, loadout=self.loadout(progress))

    def loadout(self, progress: Progress) -> dict[str, int]:
        upgrades = self.upgrades
        loadout = {f"character.{upgrades.character(progress)}": 1, f"weapon.{upgrades.weapon(progress)}": 1}
        loadout |= {f"pool.{item}": 1 for item in self.stores.blueprints if item in progress.blueprints}
        ranks = {
            id: upgrades.rank(progress, id) for id in upgrades.all if not id.startswith(("craft.", "wake."))
        }
        return loadout | {id: rank for id, rank in ranks.items() if rank}

    def gathered(self, outcome: Outcome) -> Goods:
        materials = (*self.terms.common, "shard", "blueprint", "stamp")
        return {material: count for material in materials if (count := outcome.stats.get(material, 0)) > 0}

    def after_run(self, document: Document, start: Start, outcome: Outcome) -> Document:
        progress, mode, gifts = read(document), start.mode, self.terms.gifts
        haul = progress.haul = Haul(start.seed, self.gathered(outcome))
        if mode == OPENING:
            add(haul.gifts, {} if progress.opening_done else gifts.opening)
            progress.opening_done = True
            add(haul.gifts, haul.gathered)  # as a gift, it cannot be doubled
            haul.gathered = {}
        else:
            progress.runs += 1
            progress.best_floor[mode] = max(progress.best_floor.get(mode, 0), outcome.progress)
        if outcome.won and mode in self.terms.buildings:
            haul.first_clear = not progress.clears.get(mode)
            add(haul.gifts, gifts.first_clear if haul.first_clear else {})
            progress.clears[mode] = progress.clears.get(mode, 0) + 1
        goods, known = dict(haul.gathered), len(progress.blueprints)
        add(goods, haul.gifts)
        add(haul.gifts, self.stores.receive(progress, goods, start.seed))
        haul.blueprints = progress.blueprints[known:]
        return written(progress, document)

    def facilities(self, document: Document) -> set[str]:
        return open_facilities(read(document))

    def affordable(self, document: Document) -> set[str]:
        """The facilities with something to buy now."""
        progress = read(document)
        facilities = {self.upgrades.all[id].facility for id in self.upgrades.on_sale(progress)}
        if any(self.market.refusal(progress, offer) is None for offer in progress.shop.offers):
            facilities.add("parcel")
        return facilities & open_facilities(progress)

    def spend_like_a_bot(self, document: Document) -> Document:
        progress, upgrades = read(document), self.upgrades
        patterns = [want.format(weapon=upgrades.weapon(progress)) for want in self.terms.bot.wants]
        wanted = [id for id in upgrades.all if any(fnmatchcase(id, pattern) for pattern in patterns)]
        while True:
            costs = {id: upgrades.quote(progress, id).cost for id in upgrades.all}
            saved = {material for id in wanted for material in costs[id]}
            choices = [id for id in upgrades.on_sale(progress) if id in wanted or saved.isdisjoint(costs[id])]
            if not choices:
                return written(progress, document)
            upgrades.buy(progress, min((sum(costs[id].values()), id) for id in choices)[1])
