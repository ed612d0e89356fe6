"""Who is near whom, at a cost that stays linear however tightly a crowd is packed.

Enemies are sorted into strips across the room, and along each strip. The few that follow a place in
that order are its candidates. Testing every pair in a grid cell would be quadratic under Awakening.
"""

import numpy as np

from triptych.games.scavenger.rules.tables import Floats, Indices

STRIP = 0.8  # metres; about one enemy
_STEPS = 4  # to a metre, along a strip
_MARGIN = 3  # steps: how far back along a strip a search begins
_SCALE = np.array([[_STEPS], [1 / STRIP]], np.float32)
_BESIDE = np.arange(1, 4)[:, None]
_BELOW = np.arange(4)[:, None]
_AROUND = np.arange(5)[:, None, None]
_PADDING = 8


class Neighbours:
    def __init__(self, points: Floats, width: int) -> None:
        self._stride = width * _STEPS + 2 * _MARGIN
        keys = self._keys(points)
        self.order = keys.astype(np.uint16).argsort(kind="stable")  # 16 bits get a radix sort
        self._sorted = keys.take(self.order)

    def _keys(self, points: Floats) -> Indices:
        whole = (points * _SCALE).astype(np.intp)
        return whole[1] * self._stride + whole[0]  # type: ignore[no-any-return]

    def in_order(self, rows: Floats) -> Floats:
        """With columns that are far from everything after the last, for `pairs` to run into."""
        padded = np.full((len(rows), len(self.order) + _PADDING), -1000, np.float32)
        padded[:, :-_PADDING] = rows.take(self.order, axis=1)
        return padded

    def pairs(self) -> Indices:
        """A column for each place in the order, of later places that may touch it. No pair comes twice."""
        beside = np.arange(len(self.order)) + _BESIDE
        below = self._sorted.searchsorted(self._sorted + (self._stride - _MARGIN))
        return np.concatenate([beside, np.maximum(below, beside[-1] + 1) + _BELOW])

    def around(self, points: Floats) -> Indices:
        """A column for each point, of enemies that may be near it."""
        strips = np.array([[-self._stride - _MARGIN], [-_MARGIN], [self._stride - _MARGIN]])
        places = self._sorted.searchsorted(self._keys(points) + strips) + _AROUND
        return self.order.take(places.reshape(-1, points.shape[1]), mode="clip")  # type: ignore[no-any-return]
