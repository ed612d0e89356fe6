"""Furniture by kind. Each drawing fills a width and a depth about the origin, and faces +z."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from triptych.games.scavenger.view.models.furniture import fittings, lounge, stores, toys
from triptych.games.scavenger.view.models.sketch import Sketch

Piece = tuple[str, int, int, int, int, str]  # kind, x, y, w, h, facing
_INSET = 0.3
_TURNS = {"s": 0, "e": 90, "n": 180, "w": 270}


class _Kind(NamedTuple):
    draw: Callable[[Sketch, float, float], None]
    bulk: float  # the height of the block that casts its shadow
    round: bool = False
    tall: bool = False  # though its bulk is low

    @property
    def hides_wall(self) -> bool:
        return self.tall or self.bulk > 2


KINDS = {
    "armchair": _Kind(lounge.armchair, 1.1),
    "ball_pit": _Kind(toys.ball_pit, 0.7),
    "basin": _Kind(fittings.basin, 1.5, round=True, tall=True),
    "basket": _Kind(stores.basket, 1.0, round=True),
    "bathtub": _Kind(fittings.bathtub, 1.0),
    "bed": _Kind(lounge.bed, 0.9),
    "bench": _Kind(lounge.bench, 0.8),
    "bin": _Kind(stores.dustbin, 1.2, round=True),
    "blocks": _Kind(toys.blocks, 1.0),
    "boiler": _Kind(fittings.boiler, 3.0, round=True),
    "bookcase": _Kind(stores.bookcase, 3.9),
    "books": _Kind(stores.books, 1.0),
    "bucket": _Kind(stores.bucket, 0.9, round=True),
    "cartons": _Kind(stores.cartons, 1.0),
    "coffee_table": _Kind(lounge.coffee_table, 0.7),
    "cot": _Kind(toys.cot, 1.2),
    "counter": _Kind(fittings.counter, 1.5, tall=True),
    "crate": _Kind(stores.crate, 1.15),
    "cupboard": _Kind(stores.cupboard, 3.3),
    "desk": _Kind(lounge.desk, 1.0),
    "dollhouse": _Kind(toys.dollhouse, 2.4),
    "dresser": _Kind(stores.dresser, 1.3),
    "drum": _Kind(toys.drum, 0.9, round=True),
    "dryers": _Kind(fittings.dryers, 3.8),
    "fireplace": _Kind(lounge.fireplace, 2.5),
    "floor_lamp": _Kind(lounge.floor_lamp, 0.1, round=True, tall=True),
    "fridge": _Kind(fittings.fridge, 3.7),
    "globe": _Kind(stores.globe, 1.0, round=True),
    "grandfather_clock": _Kind(lounge.grandfather_clock, 3.8),
    "luggage": _Kind(stores.luggage, 0.8),
    "machine": _Kind(fittings.machine, 1.9),
    "mailboxes": _Kind(fittings.mailboxes, 3.1),
    "nightstand": _Kind(lounge.nightstand, 1.1),
    "paint_tins": _Kind(stores.paint_tins, 0.8, round=True),
    "plant": _Kind(lounge.plant, 1.2, round=True),
    "planter": _Kind(lounge.planter, 0.6),
    "rack": _Kind(stores.rack, 2.7),
    "reception": _Kind(lounge.reception, 1.1),
    "rubble": _Kind(stores.rubble, 0.6, round=True),
    "sheeted": _Kind(stores.sheeted, 0.9),
    "shower": _Kind(fittings.shower, 0.3, tall=True),
    "sideboard": _Kind(stores.dresser, 1.3),
    "sink": _Kind(fittings.sink, 1.5),
    "sofa": _Kind(lounge.sofa, 1.1),
    "stool": _Kind(lounge.stool, 1.0, round=True),
    "stove": _Kind(fittings.stove, 1.5, tall=True),
    "table": _Kind(lounge.table, 1.1),
    "toilet": _Kind(fittings.toilet, 1.0, round=True),
    "towels": _Kind(stores.towels, 0.8),
    "toy_shelf": _Kind(toys.toy_shelf, 2.2),
    "train": _Kind(toys.train, 0.9),
    "trunk": _Kind(stores.trunk, 1.0),
    "turnstile": _Kind(fittings.turnstile, 1.2),
    "tv": _Kind(lounge.tv, 1.6, tall=True),
    "vending": _Kind(fittings.vending, 3.6),
    "wardrobe": _Kind(stores.wardrobe, 3.8),
    "worktop": _Kind(fittings.worktop, 1.1),
}
_PLAIN = KINDS["crate"]


def furnish(solid: Sketch, casters: Sketch, size: tuple[int, int], pieces: Sequence[Piece]) -> None:
    """A piece stands a little inside its footprint, but close up to a wall, or to a neighbour along one."""
    lefts = {size[0], *(x for _, x, y, *_ in pieces if y == 0)}
    rights = {0, *(x + w for _, x, y, w, *_ in pieces if y == 0)}
    for name, x, y, w, h, facing in pieces:
        kind = KINDS.get(name, _PLAIN)
        left = x + (0.03 if x == 0 or (y == 0 and x in rights) else _INSET)
        right = x + w - (0.03 if x + w == size[0] or (y == 0 and x + w in lefts) else _INSET)
        back, front = y + (_INSET if y else 0.03), y + h - _INSET
        width, depth = right - left, front - back
        at = ((left + right) / 2, 0, (back + front) / 2)
        with solid.placed(at, y=_TURNS[facing]):
            kind.draw(solid, *((width, depth) if facing in "sn" else (depth, width)))
        if kind.round:
            with casters.placed(at, scale=(width, 1, depth)):
                casters.spun((0, 0, 0), [(0.5, 0), (0.5, kind.bulk)], 0, closed=True)
        else:
            casters.box(at, (width, kind.bulk, depth), 0, closed=True)
