"""One body turning into another."""

from dataclasses import fields, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from triptych.games.clade.view.creatures.model import Array, Box, Model, Solids
from triptych.games.clade.view.creatures.shapes import TRIANGLE
from triptych.gfx.motion import clamp, overshoot

_BUD = np.array([1, 0.93, 0.7])  # the colour of what has only just grown


class _Match(NamedTuple):
    kept_before: Array
    kept_after: Array
    lost: Array
    new: Array
    sinks: Array  # where each lost solid goes
    sources: Array  # where each new one comes from


def _nearest(points: Array, among: Array) -> Array:
    return among[abs(points[:, None] - among).argmin(axis=1)]  # type: ignore[no-any-return]


def _by_piece(model: Model) -> dict[tuple[str, float], list[int]]:
    pieces: dict[tuple[str, float], list[int]] = {}
    for row, key in enumerate(zip(model.names, model.solids.shape.tolist(), strict=True)):
        pieces.setdefault(key, []).append(row)
    return pieces


@lru_cache(maxsize=8)
def _match(before: Model, after: Model) -> _Match:
    """Where a piece has more solids on one side, several pair with one: so a cell divides."""
    old, pairs = _by_piece(before), []
    for key, ends in _by_piece(after).items():
        if starts := old.get(key):
            most = max(len(starts), len(ends))
            pairs += [(starts[n * len(starts) // most], ends[n * len(ends) // most]) for n in range(most)]
    kept_before, kept_after = np.array(pairs, int).reshape(-1, 2).T
    lost = np.setdiff1d(np.arange(len(before.names)), kept_before)
    new = np.setdiff1d(np.arange(len(after.names)), kept_after)
    sinks = _nearest(before.roots[lost], after.solids.corners[:, 0])
    sources = _nearest(after.roots[new], before.solids.corners[:, 0])
    return _Match(kept_before, kept_after, lost, new, sinks, sources)


def _rows(solids: Solids, rows: Array) -> Solids:
    return Solids(*(getattr(solids, field.name)[rows] for field in fields(Solids)))


def _shrunk(solids: Solids, points: Array, size: float) -> Solids:
    corners = points[:, None] + (solids.corners - points[:, None]) * size
    radii = solids.radii * np.where(solids.shape == TRIANGLE, 1, size)[:, None]
    return replace(solids, corners=corners, radii=radii, z=solids.z * min(1, size * 2))


def _eased(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def between(before: Box, after: Box, t: float) -> Box:
    return Box(*(a + (b - a) * _eased(t / 0.7) for a, b in zip(before, after, strict=True)))


def morph(before: Model, old: Solids, after: Model, new: Solids, t: float) -> Solids:
    """`old` and `new` are the models, posed. What both have changes shape; the rest shrinks or sprouts."""
    if t <= 0 or t >= 1:
        return old if t <= 0 else new
    match, share = _match(before, after), _eased(t / 0.7)
    start, end = _rows(old, match.kept_before), _rows(new, match.kept_after)
    blended = {
        name: getattr(start, name) * (1 - share) + getattr(end, name) * share
        for name in ("corners", "z", "radii", "along", "colors")
    }
    pieces = [replace(start if share < 0.5 else end, **blended)]
    if t < 0.5:
        pieces.append(_shrunk(_rows(old, match.lost), match.sinks, 1 - _eased(t / 0.5)))
    if t > 0.2:
        roots = match.sources + (after.roots[match.new] - match.sources) * share
        grown = _shrunk(_rows(new, match.new), roots, overshoot(_eased((t - 0.2) / 0.8)))
        pieces.append(replace(grown, colors=_BUD + (grown.colors - _BUD) * _eased((t - 0.5) / 0.5)))
    return Solids(
        *(np.concatenate([getattr(piece, field.name) for piece in pieces]) for field in fields(Solids))
    )
