"""Shapes that share a centre and are drawn at many places, so that only the place is packed each time."""

import struct
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVarTuple

from triptych.gfx.canvas import Canvas
from triptych.gfx.quads import SHAPE

Look = TypeVarTuple("Look")

_CENTRE = struct.Struct("<2f")  # the start of a quad
_MOST_LOOKS = 512


class Stamp(Generic[*Look]):
    """Decorates a function that paints plain shapes, each centred on (0, 0), from its arguments alone."""

    def __init__(self, paint: Callable[[Canvas, *Look], None]) -> None:
        self._paint = paint
        self._looks: dict[Hashable, tuple[bytes, ...]] = {}

    def __call__(self, canvas: Canvas, places: Iterable[tuple[float, float]], *look: *Look) -> None:
        if (rests := self._looks.get(look)) is None:
            if len(self._looks) >= _MOST_LOOKS:
                self._looks.clear()
            sheet = canvas.blank()
            self._paint(sheet, *look)
            quads = (quad[_CENTRE.size :] for batch in sheet.batches for quad in batch.quads)
            rests = self._looks[look] = (b"", *quads)
        for x, y in places:
            canvas.quads(SHAPE, _CENTRE.pack(x, y).join(rests))
