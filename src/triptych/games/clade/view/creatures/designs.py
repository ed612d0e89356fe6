"""The pattern book in content/creatures/, and which of its designs a creature is made from."""

import hashlib
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from triptych.core.documents import convert
from triptych.core.errors import within
from triptych.core.files import read_document, shipped_content
from triptych.games.clade.looks import TraitLook

GAME_FOLDER = Path(__file__).parents[2]
GLOWING = " glowing"  # after a colour, which is then a paint of its own
_SPARE_ORNAMENTS = ("spines", "photophores", "antennae", "algae", "sail", "horns")
_SPARE_COLORS = ("#F26BA8", "#58C2D9", "#FFD21F", "#A05FE0", "#8FD93F", "#FF8A1F")

Pattern = Literal[
    "none", "stripes", "bands", "spots", "saddle", "patches", "racing", "specks", "rosettes", "rim", "facets",
    "eye", "shut",
]  # fmt: skip
Texture = Literal["none", "scales", "fur", "plates", "gloss", "ribs", "scutes", "plumes", "hatched"]
Finish = Literal["matt", "glowing", "fine", "lit"]
Part = Literal["head", "torso", "fore", "hind", "tail"]
PATTERNS, TEXTURES, FINISHES, PARTS = (get_args(names) for names in (Pattern, Texture, Finish, Part))
Spread = float | tuple[float, float]  # one value, or those of a row's first and last


class Form(NamedTuple):
    """All that decides how a creature looks."""

    traits: tuple[str, ...]
    seed: int  # colours and proportions
    tools: tuple[tuple[int, str], ...] = ()  # part, keyword
    borrowed: tuple[tuple[str, TraitLook], ...] = ()  # a mod's looks, for whichever traits it has
    coat: TraitLook | None = None


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    """content/creatures.toml explains the fields."""

    path: str = "0 0 0"
    on: str = "trunk"
    shape: Literal["tube", "bones", "egg", "fan", "crest", "point"] = "tube"
    paint: str = "skin"
    part: Part | None = None
    at: Spread = 50
    count: int = 1
    side: Spread = 0
    z: Spread = 0
    size: Spread = 1
    turn: Spread = 0
    frame: Literal["same", "along", "snug", "wrap", "upright"] = "same"
    pair: float | None = None
    mirror: bool = False
    once: bool = False
    stands: bool = False
    skin: bool = False
    lined: bool = False
    sway: float | None = None
    rate: float = 1
    gape: float = 0
    trait: str | None = None
    unless: str | None = None


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    size: float = 1
    length: float = 1
    girth: float = 1


class Paint(Struct, frozen=True, forbid_unknown_fields=True):
    color: str
    mark: str = "mark"
    belly: float = 0
    pattern: Pattern | Literal["own"] = "none"
    texture: Texture | Literal["own"] = "none"
    finish: Finish = "matt"


class Design(Struct, frozen=True, forbid_unknown_fields=True):
    """A body plan, or one way of wearing a trait or a tool."""

    needs: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    rank: int = 0
    uses: tuple[str, ...] = ()
    shows: tuple[str, ...] = ()
    hover: float = 0
    palettes: str | None = None
    colors: tuple[str, ...] = ()  # one palette, in place of a choice
    patterns: tuple[Pattern, ...] = ()
    texture: Texture | None = None
    changes: dict[str, Change] = {}
    pieces: dict[str, Piece] = {}


class Variation(Struct, frozen=True, forbid_unknown_fields=True):
    size: float = 0
    length: float = 0
    girth: float = 0
    curl: float = 0


class Trinkets(Struct, frozen=True, forbid_unknown_fields=True):
    pieces: frozenset[str]
    room_for: int
    shrink: float
    least: float


class Reference(Struct, frozen=True, forbid_unknown_fields=True):
    traits: tuple[str, ...]
    seed: int


class Book(Struct, frozen=True, forbid_unknown_fields=True):
    trinkets: Trinkets
    references: dict[str, Reference]
    variation: dict[str, Variation]
    paints: dict[str, Paint]
    palettes: dict[str, list[str]]
    kits: dict[str, dict[str, Piece]]
    plans: dict[str, Design]
    quirks: dict[str, dict[str, Design]]
    traits: dict[str, dict[str, Design]]
    tools: dict[str, dict[str, Piece]]


class Recipe(NamedTuple):
    plan: str
    designs: list[Design]  # the plan first; a later one has the last word
    pieces: dict[str, Piece]
    trinket_size: float


@cache
def book() -> Book:
    document = dict(shipped_content(GAME_FOLDER, "creatures"))
    for path in sorted((GAME_FOLDER / "content" / "creatures").glob("*.toml")):
        for key, table in read_document(path).items():
            document[key] = {**document.get(key, {}), **table}
    with within("`creatures`"):
        return convert(document, Book)


@lru_cache(maxsize=4096)
def gene(seed: int, name: str) -> float:
    """From -1 to 1. Each name has its own, so that a new trait leaves the rest of the body as it was."""
    digest = hashlib.blake2s(f"{seed} {name}".encode(), digest_size=4).digest()
    return int.from_bytes(digest) / 2**31 - 1


T = TypeVar("T")


def pick(seed: int, name: str, choices: list[T] | tuple[T, ...]) -> T:
    return choices[int((gene(seed, name) + 1) / 2 * len(choices))]


@cache
def _alternatives(needs: tuple[str, ...]) -> list[list[str]]:
    return [need.split("/") for need in needs]


def _choose(designs: Mapping[str, Design], held: set[str], seed: int) -> str | None:
    fitting = [
        name
        for name, design in designs.items()
        if held.isdisjoint(design.lacks) and not any(map(held.isdisjoint, _alternatives(design.needs)))
    ]
    return max(fitting, key=lambda name: (designs[name].rank, gene(seed, name)), default=None)


def _looks(form: Form) -> list[tuple[str, TraitLook]]:
    """Those of its traits that a mod has styled or added, each with the trait that it is drawn as."""
    known, borrowed, found = book().traits, dict(form.borrowed), []
    for trait in form.traits:
        look = borrowed.get(trait) or TraitLook()
        like = look.like if look.like in known else trait
        if like not in known and not (look.palette or look.pattern):  # every trait shows
            like = pick(0, trait, _SPARE_ORNAMENTS)
            look = replace(look, color=look.color or pick(1, trait, _SPARE_COLORS))
        if like != trait or trait in borrowed:
            found.append((like, look))
    return found


def _restyle(pieces: dict[str, Piece], names: list[str], look: TraitLook) -> Design:
    """Repaints those pieces, and answers the rest of the look."""
    if look.color:
        paint = look.color + GLOWING * look.glows
        pieces |= {name: replace(pieces[name], paint=paint) for name in names}
    roots = [name for name in names if not set(pieces[name].on.split("/")) & set(names)]
    return Design(
        colors=look.palette or (),
        patterns=(look.pattern,) if look.pattern else (),
        changes=dict.fromkeys(roots, Change(size=look.size)),
    )


def recipe(form: Form, plan: str | None = None) -> Recipe:
    pages, looks = book(), _looks(form)
    held = {*form.traits, *(like for like, _ in looks)}
    plan = plan or _choose(pages.plans, held, form.seed) or next(iter(pages.plans))
    designs = [pages.plans[plan]]
    pieces = _pieces(designs[0], ("face",))
    shown = {*designs[0].shows, *(piece.trait for piece in pieces.values())}
    wanted = [(trait, ways) for trait, ways in pages.traits.items() if trait in held - shown]
    styles = {like: look.style for like, look in looks if look.style in pages.traits.get(like, ())}
    grown: dict[str, Collection[str]] = {}
    for trait, ways in (*(("", ways) for ways in pages.quirks.values()), *wanted):
        if way := styles.get(trait) or _choose(ways, {*held, plan, *designs[0].uses}, form.seed):
            designs.append(ways[way])
            grown[trait] = own = _pieces(ways[way])
            pieces |= own
    for like, look in looks:
        names = [name for name, piece in pieces.items() if piece.trait == like or name in grown.get(like, ())]
        designs.append(_restyle(pieces, names, look))
    if form.coat:
        designs.append(_restyle(pieces, [], form.coat))
    for part, keyword in form.tools:
        grip = f"{PARTS[part]} grip"
        pieces[grip] = pages.kits["grips"][PARTS[part]]
        for name, piece in pages.tools.get(keyword, {}).items():
            pieces[f"{grip} {name}"] = replace(piece, on=grip)
    worn = {
        name: piece
        for name, piece in pieces.items()
        if piece.unless not in held and (piece.trait is None or piece.trait in held)
    }
    crowd = max(0, len(held) - pages.trinkets.room_for)
    return Recipe(plan, designs, worn, max(pages.trinkets.least, 1 - crowd * pages.trinkets.shrink))


def _pieces(design: Design, basics: tuple[str, ...] = ()) -> dict[str, Piece]:
    kits = [book().kits[name] for name in (*basics, *design.uses)]
    return {name: piece for pieces in (*kits, design.pieces) for name, piece in pieces.items()}
