"""The career as the game sees it: documents in, and documents out."""

from triptych.core.documents import convert
from triptych.core.game import Document, Outcome, Start
from triptych.games.scavenger.career import habits
from triptych.games.scavenger.career.abyss import Abyss
from triptych.games.scavenger.career.city import City
from triptych.games.scavenger.career.market import Market
from triptych.games.scavenger.career.progress import Goods, Haul, Progress, read, written
from triptych.games.scavenger.career.radio import Receiver
from triptych.games.scavenger.career.stores import Stores, add
from triptych.games.scavenger.career.terms import Terms
from triptych.games.scavenger.career.tickets import Tickets
from triptych.games.scavenger.career.upgrades import Upgrades
from triptych.games.scavenger.rules.content import Content

OPENING, ENDLESS, ABYSS = "opening", "endless", "abyss"


def under(prefix: str, counts: dict[str, int]) -> dict[str, int]:
    """Of an outcome's stats or a loadout, those named PREFIX.ID, by their ids."""
    parted = ((*key.partition("."), count) for key, count in counts.items())
    return {id: count for kind, dot, id, count in parted if kind == prefix and dot}


class Ledger:
    """Its parts work on a `Progress`, which they change in place."""

    def __init__(self, career: Document, content: Document, radio: Document) -> None:
        self.terms = terms = convert(career, Terms)
        self.content = convert(content, Content)
        self.radio = Receiver(radio)
        self.city = City(terms, self.content, self.radio)
        self.abyss = Abyss(terms)
        self.stores = Stores(terms, self.city)
        self.upgrades = Upgrades(terms, self.content)
        self.market = Market(terms, self.stores)
        self.tickets = Tickets(terms, self.stores, self.market)

    def modes(self, document: Document) -> list[str]:
        """Where the player may go from the hideout."""
        return self.city.open(read(document))

    def next_start(self, document: Document, seed: int, mode: str | None = None) -> Start:
        progress = read(document)
        mode = mode or (self.terms.buildings[0] if progress.opening_done else OPENING)
        return Start(mode=mode, difficulty="standard", seed=seed, loadout=self.loadout(progress))

    def loadout(self, progress: Progress) -> dict[str, int]:
        upgrades, items = self.upgrades, self.content.weapons | self.content.passives
        marks = [f"character.{upgrades.character(progress)}", f"weapon.{upgrades.weapon(progress)}"]
        marks += [f"pool.{item}" for item in items if item in progress.blueprints]
        marks += [f"legend.{legend}" for legend in upgrades.legends(progress)]
        marks += [f"found.{toy}" for toy in self.city.beds if self.city.has_found(progress, toy)]
        marks += [f"outfit.{outfit}" for outfit in [upgrades.outfit(progress)] if outfit]
        ranked = (id for id in upgrades.all if not id.startswith(("craft.", "wake.", "legend.")))
        return dict.fromkeys(marks, 1) | {id: rank for id in ranked if (rank := upgrades.rank(progress, id))}

    def gathered(self, outcome: Outcome) -> Goods:
        materials = (*self.terms.common, "shard", "blueprint", "fragment", "stamp")
        return {material: count for material in materials if (count := outcome.stats.get(material, 0)) > 0}

    def after_run(self, document: Document, start: Start, outcome: Outcome) -> Document:
        progress = read(document)
        haul = progress.haul = Haul(start.seed, self.gathered(outcome))
        if (stamps := haul.gathered.pop("stamp", 0) - self.tickets.postage_due(progress)) > 0:
            haul.gathered["stamp"] = stamps
        if start.mode == OPENING:
            add(haul.gifts, {} if progress.opening_done else self.terms.gifts.opening)
            progress.opening_done = True
            add(haul.gifts, haul.gathered)  # as a gift, it cannot be doubled
            haul.gathered = {}
        else:
            self._count_trip(progress, haul, start, outcome)
        add(progress.slain, under("kills", outcome.stats))
        goods, known = dict(haul.gathered), len(progress.blueprints)
        add(goods, haul.gifts)
        add(haul.gifts, self.stores.receive(progress, goods, start.seed, start.mode))
        haul.blueprints = progress.blueprints[known:]
        self.radio.after_run(progress, start, outcome)
        return written(progress, document)

    def _count_trip(self, progress: Progress, haul: Haul, start: Start, outcome: Outcome) -> None:
        mode, opened = start.mode, self.city.open(progress)
        progress.runs += 1
        progress.best_floor[mode] = max(progress.best_floor.get(mode, 0), outcome.progress)
        if outcome.won and mode != ENDLESS:
            haul.first_clear = not progress.clears.get(mode)
            add(haul.gifts, self.terms.gifts.first_clear if haul.first_clear else {})
            progress.clears[mode] = progress.clears.get(mode, 0) + 1
        haul.opened = [place for place in self.city.open(progress) if place not in opened]
        haul.found = [toy for toy in under("found", outcome.stats) if not self.city.has_found(progress, toy)]
        progress.found += haul.found
        if mode == ABYSS:
            character = next(iter(under("character", start.loadout)), self.terms.first_character)
            self.abyss.after_run(progress, haul, outcome, character)

    def facilities(self, document: Document) -> set[str]:
        return self.upgrades.facilities(read(document))

    def affordable(self, document: Document) -> set[str]:
        """The facilities with something to buy, decode or try on now."""
        progress = read(document)
        facilities = {self.upgrades.all[id].facility for id in self.upgrades.on_sale(progress)}
        if any(self.market.refusal(progress, offer) is None for offer in progress.shop.offers):
            facilities.add("parcel")
        if self.radio.can_repair(progress) or self.radio.ready(progress):
            facilities.add("radio")
        if progress.haul and progress.haul.outfits and progress.outfit not in progress.haul.outfits:
            facilities.add("wardrobe")
        return facilities & self.upgrades.facilities(progress)

    def spend_like_a_bot(self, document: Document) -> Document:
        progress = read(document)
        if "radio" in self.upgrades.facilities(progress):
            self.radio.spend_like_a_bot(progress)
        habits.spend(self.terms.bot, self.upgrades, progress)
        return written(progress, document)
