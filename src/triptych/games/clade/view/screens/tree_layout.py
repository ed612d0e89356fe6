"""Where each limb and picture of the tree of life goes. Time runs upward, and a point is x + yj.

A daughter grows next to her parent, inside every older sister, so the species have one order from left to
right. Each gets a lane that keeps that order among those it shares a height with, and every limb bends to its
lane along the same curve. So limbs cannot cross.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from triptych.games.clade.rules.state import Species
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect

GROUND = 34  # the room for roots
_ZOOMS = (1.8, 1.6, 1.4, 1.2, 1.1, 1.0, 0.9, 0.8)
_BENDS = (150, 130, 112, 96, 84, 74, 66)  # the height over which a limb reaches its lane
_TIGHTEST, _SCROLLED = (0.76, 50), (0.8, 60)  # each a zoom and a bend
_STEM = 70  # the least height of the trunk
_FOSSIL, _CROWN = 70, 116  # the heights of a dead species' picture and a living one's, with the name
_NAME = 170  # the width that a name can use
_ANCESTORS = (1.0, 0.8)  # their sizes, the second for where the first has no room
_ANCESTOR, _LEAST_ANCESTOR = 58, 44
_CAPTIONS = (112, 84)  # widths
_NARROW = 500  # a tree narrower than this would rather have ancestors with no caption than none
_THINNEST, _THINNEST_LIVED = 9, 15  # of a generation
_WIDEST_LANE = 230
_CLEARANCE = 10  # from the middle of a limb
_STEP = 6


class Limb(NamedTuple):
    species: int
    points: tuple[complex, ...]  # upward


class Node(NamedTuple):
    """A species as it was at the end of a generation."""

    species: int
    generation: int
    cell: Rect
    stalk: complex  # where it joins its limb
    tip: bool
    dated: tuple[tuple[int, str], ...] = ()  # the traits since the node below, each with its generation
    caption: Rect | None = None

    @property
    def gained(self) -> tuple[str, ...]:
        return tuple(trait for _, trait in self.dated)

    @property
    def span(self) -> tuple[int, int]:
        """The first and last generation of its gains. A change with no room is told by a later node."""
        return (self.dated[0][0], self.dated[-1][0]) if self.dated else (self.generation, self.generation)


class Layout(NamedTuple):
    height: float  # more than was offered, if the tree needs it
    zoom: float
    levels: tuple[float, ...]  # the y at which each generation ends; the first is the ground, the last now
    limbs: tuple[Limb, ...]
    nodes: tuple[Node, ...]

    def is_clear(self, rect: Rect, but: int | None = None) -> bool:
        """Of every picture, and of every limb but that species'."""
        left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
        for node in self.nodes:
            for x, y, w, h in (node.cell, node.caption) if node.caption else (node.cell,):
                if y < bottom and top < y + h and x < right and left < x + w:
                    return False
        return not any(_passes(limb, rect) for limb in self.limbs if limb.species != but)


def _height(point: complex) -> float:
    return -point.imag


def _passes(limb: Limb, rect: Rect) -> bool:
    first = bisect_left(limb.points, -(rect.bottom + _STEP), key=_height)
    last = bisect_right(limb.points, -(rect.y - _STEP), key=_height)
    xs = [point.real for point in limb.points[first:last]]
    return bool(xs) and min(xs) - _CLEARANCE < rect.right and max(xs) + _CLEARANCE > rect.x


def lay_out(species: Sequence[Species], now: int, generations: int, width: float, height: float) -> Layout:
    """`species` are ours, oldest first. `now` is the present generation of the run's `generations`."""
    largest = (1.85 - 0.85 * now / generations) * max(1, height / 700)
    largest = min(largest, max(1, width / (150 * min(3, len(species)))))
    for zoom, bend in [*product((zoom for zoom in _ZOOMS if zoom <= largest), _BENDS), _TIGHTEST, _SCROLLED]:
        rises = _rises(species, now, height - GROUND, zoom, bend)
        if rises[-1] <= height - GROUND + 0.01:
            break
    height = max(height, rises[-1] + GROUND)
    levels = tuple(height - GROUND - rise for rise in rises[:-1])
    tree = _Tree(species, now, levels, width, zoom, bend)
    bare = Layout(height, zoom, levels, tuple(map(tree.limb, species)), tuple(map(tree.tip, species)))
    return _with_ancestors(bare, species, now, width)


def _rises(species: Sequence[Species], now: int, room: float, zoom: float, bend: float) -> list[float]:
    """How far above the ground each generation ends, and then the sky. A busy generation is thicker."""
    bend, fossil = bend * zoom + _THINNEST, _FOSSIL * zoom
    died = {each.id: each.died for each in species}
    spans = [(now, now + 1, _CROWN * zoom)] if None in died.values() else []
    for each in species:
        start, stem = max(0, each.born - 1), _STEM * zoom if each.parent is None else bend
        spans.append((start, now, stem) if each.died is None else (start, each.died, stem + fossil))
        if each.parent is not None and (orphaned := died[each.parent]) is not None:
            spans.append((start, orphaned, bend + fossil))
    spans.sort(key=lambda span: span[1] - span[0])
    lived = min(0.98, 0.4 + 0.15 * now)
    shares = [lived / now] * now + [1 - lived]

    def beds(spare: float) -> list[float]:
        thickness = [
            max(_THINNEST_LIVED if n < now else _THINNEST, spare * share) for n, share in enumerate(shares)
        ]
        for first, last, needed in spans:
            short = max(0, needed - sum(thickness[first:last]))
            thickness[first:last] = [bed + short / (last - first) for bed in thickness[first:last]]
        return thickness

    fits, overflows = 0.0, room
    for _ in range(12 if sum(beds(0)) <= room else 0):
        middle = (fits + overflows) / 2
        fits, overflows = (middle, overflows) if sum(beds(middle)) <= room else (fits, middle)
    return [0, *accumulate(beds(fits))]


class _Tree:
    def __init__(
        self,
        species: Sequence[Species],
        now: int,
        levels: Sequence[float],
        width: float,
        zoom: float,
        bend: float,
    ) -> None:
        self._species = {each.id: each for each in species}
        self._now, self._ground, self._width, self._bend = now, levels[0], width, bend * zoom
        self._forks = {
            each.id: levels[0] if each.parent is None else levels[each.born - 1] - _THINNEST / 2
            for each in species
        }
        self._tops = {
            each.id: levels[now] - _CROWN * zoom if each.died is None else levels[each.died]
            for each in species
        }
        self._ends = {
            each.id: levels[now] if each.died is None else levels[each.died] + _FOSSIL * zoom
            for each in species
        }
        self._lanes = self._narrowest_lanes()
        self._root = self._lanes[species[0].id]
        self._lane_width = min(_WIDEST_LANE * zoom, width / (2 * max(self._lanes.values()) + 1))
        regular = (levels[0] - n * _STEP for n in range(int(levels[0] / _STEP)))
        self._heights = sorted({*regular, *self._forks.values(), *self._ends.values()}, reverse=True)

    def _order(self, id: int, sides: Mapping[int, int]) -> list[int]:
        order = [id]
        for daughter in reversed([each.id for each in self._species.values() if each.parent == id]):
            hers = self._order(daughter, sides)
            order = hers + order if sides[daughter] < 0 else order + hers
        return order

    def _packed(self, order: Sequence[int]) -> dict[int, int]:
        lanes: dict[int, int] = {}
        for id in order:
            beside = [
                lane
                for other, lane in lanes.items()
                if self._tops[other] < self._forks[id] + 2 and self._tops[id] < self._forks[other] + 2
            ]
            lanes[id] = max(beside, default=-1) + 1
        return lanes

    def _narrowest_lanes(self) -> dict[int, float]:
        """Lanes count from the middle. Daughters change sides for as long as that makes the tree tighter."""
        root, *daughters = self._species

        def lanes_for(sides: Mapping[int, int]) -> dict[int, float]:
            order = self._order(root, sides)
            left, right = self._packed(order), self._packed(order[::-1])
            return {id: (left[id] - right[id]) / 2 for id in order}

        def cost(sides: Mapping[int, int]) -> tuple[float, float]:
            lanes = lanes_for(sides)
            reach = sum((lanes[id] - lanes[self._species[id].parent or root]) ** 2 for id in daughters)
            return max(lanes.values()), reach + abs(lanes[root])

        sides = {id: (-1) ** n for n, id in enumerate(daughters)}
        while True:
            best = min([sides, *({**sides, id: -sides[id]} for id in daughters)], key=cost)
            if best is sides:
                return lanes_for(sides)
            sides = best

    def _lane(self, species: Species, y: float) -> float:
        if species.parent is None:
            return self._lanes[species.id]
        t = math.pow(clamp((self._forks[species.id] - y) / self._bend), 0.85)
        bent = t * t * (3 - 2 * t)
        aside = self._lanes[species.id] - self._lanes[species.parent]
        return self._lane(self._species[species.parent], y) + aside * bent

    def _x(self, lane: float, y: float) -> float:
        """Lanes that have width to spare draw together over a trunk in the middle, and waver."""
        spare = clamp((self._lane_width - 80) / 150)
        rise = clamp((self._ground - y) / (self._ground - min(self._ends.values())))
        spread = 1 - spare * (0.04 + 0.42 * math.pow(1 - rise, 1.5))
        waver = math.sin((self._ground - y) / 47 + lane * 1.3) * spare * 7
        lean = self._root * spare * (1 - rise) ** 2
        return self._width / 2 + (lane - lean) * self._lane_width * spread + waver

    def limb(self, species: Species) -> Limb:
        heights = (y for y in self._heights if self._ends[species.id] <= y <= self._forks[species.id])
        return Limb(species.id, tuple(complex(self._x(self._lane(species, y), y), y) for y in heights))

    def tip(self, species: Species) -> Node:
        lane, top, end = self._lanes[species.id], self._tops[species.id], self._ends[species.id]
        x = self._x(lane, end)
        edges = (self._x(lane + side, top + (end - top) * n / 8) for side in (-0.5, 0.5) for n in range(9))
        half = min(
            *(abs(edge - x) - 1 for edge in edges),
            x,
            self._width - x,
            max(_NAME / 2, (end - top) * 0.72),
        )
        generation = self._now if species.died is None else species.died
        return Node(species.id, generation, Rect(x - half, top, 2 * half, end - top), complex(x, end), True)


def _with_ancestors(layout: Layout, species: Sequence[Species], now: int, width: float) -> Layout:
    """One for each generation that changed a species, wherever there is room beside its limb."""
    narrow = width < _NARROW
    tallest = _ANCESTOR * clamp(layout.zoom, 1, 1.45)
    heights = [_LEAST_ANCESTOR] if narrow else [tallest * size for size in _ANCESTORS]
    captions = (*_CAPTIONS, 0) if narrow else _CAPTIONS
    below: dict[int, Node] = {}
    for generation, (each, limb), h in product(
        range(now + 1), zip(species, layout.limbs, strict=True), heights
    ):
        last = below.get(each.id)
        since = last.generation if last else each.born - 1
        gained = tuple((when, name) for when, name in each.gained if since < when <= generation)
        y = layout.levels[generation] + (h / 2 + 2 if generation else -h / 2 - 4)
        on_limb = generation >= each.born and limb.points[-1].imag + h / 2 <= y <= limb.points[0].imag - h / 2
        if not on_limb or (last and (not gained or last.cell.cy - y < (h + last.cell.h) * 0.6)):
            continue
        first_side = 1 if last and last.cell.cx < last.stalk.real else -1
        size = Rect.around(0, y, h * clamp(width / 600, 1.05, 1.32), h)
        for parts in _spots(limb, size, first_side, captions):
            if all(part.x >= 0 and part.right <= width and layout.is_clear(part) for part in parts):
                cell, *caption = parts
                stalk = min(limb.points, key=lambda point: abs(point.imag - cell.bottom - 8))
                below[each.id] = Node(each.id, generation, cell, stalk, False, gained, *caption)
                layout = layout._replace(nodes=(*layout.nodes, below[each.id]))
                break
    return layout


def _spots(limb: Limb, size: Rect, first_side: int, captions: Sequence[float]) -> Iterator[list[Rect]]:
    """A picture beside the limb, with its caption across the limb or else beyond it. The roomiest first."""
    y, w, h = size.cy, size.w, size.h
    xs = [point.real for point in limb.points if abs(point.imag - y) <= h / 2 + _STEP + 0.01]
    edges = {-1: min(xs) - _CLEARANCE - 1, 1: max(xs) + _CLEARANCE + 1}
    slant = max(xs) - min(xs)
    for room, side in product(captions if slant < w * 0.8 else (), (first_side, -first_side)):
        cell = Rect.around(edges[side] + side * w / 2, y, w, h)
        if not room:
            yield [cell]
            continue
        if slant < w * 0.4:
            yield [cell, Rect.around(edges[-side] - side * room / 2, y, room, h)]
        yield [cell, Rect.around(edges[side] + side * (w + 3 + room / 2), y, room, h)]
