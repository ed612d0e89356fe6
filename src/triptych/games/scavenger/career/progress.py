"""The progress document."""

from msgspec import Struct, field

from triptych.core.documents import convert, written_over
from triptych.core.game import Document

Goods = dict[str, int]  # by material; "blueprint" and "fragment" are counts of those too


class Offer(Struct):
    cost: Goods
    goods: Goods
    sold: bool = False


class Shop(Struct):
    day: int = 0  # the day whose stock is out
    clock: int | None = None  # the day that the clock showed at the last visit
    opened: list[int] = []  # every day that has had its stock
    refreshes: int = 0
    offers: list[Offer] = []


class Haul(Struct):
    """What the last run brought home."""

    seed: int
    gathered: Goods = {}
    gifts: Goods = {}
    blueprints: list[str] = []
    first_clear: bool = False
    found: list[str] = []  # characters carried home
    opened: list[str] = []  # places
    outfits: list[str] = []
    rank: int | None = None  # in its week of the Abyss


class Descent(Struct):
    """A run in the Abyss."""

    score: int
    floor: int
    won: bool
    character: str


class Week(Struct):
    number: int
    paid: int = 0  # how many of its prizes
    best: list[Descent] = []


class Radio(Struct):
    repairs: int = 0
    tuned: dict[str, int] = {}  # the signals that are coming in, with how far each one's task has got
    decoded: list[str] = []


class Progress(Struct):
    version: int = 1
    runs: int = 0
    clears: dict[str, int] = {}  # by building
    best_floor: dict[str, int] = {}  # by mode
    opening_done: bool = False
    parcel_arrived: bool = False
    shard_found: bool = False
    character: str = "bear"
    characters: list[str] = field(default_factory=lambda: ["bear"])  # woken
    weapon: str = "pin"
    stock: Goods = {}
    ranks: dict[str, int] = {}  # by upgrade
    sewn: Goods = {}  # what the Sewing Machine has taken, and would give back
    blueprints: list[str] = []
    fragments: int = 0
    shop: Shop = field(default_factory=Shop)
    haul: Haul | None = None
    slain: dict[str, int] = {}  # by kind of enemy
    found: list[str] = []  # characters carried home, asleep or woken
    radio: Radio = field(default_factory=Radio)
    outfits: list[str] = []
    outfit: str = ""
    legends: list[str] = []  # those carried, the latest last
    weeks: list[Week] = []  # of the Abyss
    tickets: list[str] = []  # offered rewards that have been paid


def read(document: Document) -> Progress:
    return convert(document, Progress)


def written(progress: Progress, over: Document) -> Document:
    parts: dict[str, Struct] = {"shop": progress.shop, "radio": progress.radio}
    kept = {key: written_over(part, over.get(key, {})) for key, part in parts.items()}
    return written_over(progress, over) | kept
