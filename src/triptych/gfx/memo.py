"""Keeping the quads of something that seldom changes, so that its Python need not run each frame."""

from collections.abc import Callable, Hashable

from triptych.gfx.canvas import Canvas
from triptych.gfx.quads import Material


class Memo:
    def __init__(self) -> None:
        self._key: Hashable = None
        self._quads: list[tuple[Material, bytes]] = []

    def draw(self, canvas: Canvas, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        """`paint` runs again when `key` changes. It may use no groups or 3D."""
        if canvas.labels is not None:
            paint(canvas)
            return
        key = (key, canvas.atlas.generation, canvas.scale, canvas.language, canvas.text_scale)
        if key != self._key:
            sheet = canvas.blank()
            paint(sheet)
            sheet.layer()
            self._key = key
            self._quads = [(batch.material, b"".join(batch.quads)) for batch in sheet.batches]
        for material, packed in self._quads:
            canvas.quads(material, packed)
