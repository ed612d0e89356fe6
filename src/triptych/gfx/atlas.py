"""Glyphs, rasterised by the host when first needed and packed into one texture."""

from collections.abc import Callable, Hashable
from pathlib import Path
from typing import NamedTuple

from triptych.gfx import fonts
from triptych.gfx.device import Region

SIDE = 2048
LARGEST = 192  # pixels to the em; larger text is stretched from this
_MOST_TYPESET = 1500


class Bitmap(NamedTuple):
    """Coverage, a byte a pixel, with a clear border. `left` and `top` are from the pen, y down."""

    width: int
    height: int
    left: int
    top: int
    data: bytes


Rasteriser = Callable[[Path, str, int], Bitmap]
# In pixels from the pen: centre x, y and half width, height; then the corners in the texture.
Glyph = tuple[float, float, float, float, float, float, float, float]


class Atlas:
    def __init__(self, rasterise: Rasteriser) -> None:
        self._rasterise = rasterise
        self.generation = 0
        self.clear()

    def clear(self) -> None:
        self.generation += 1
        self.uploads: list[tuple[Region, bytes]] = []
        self.full = False
        self._glyphs: dict[tuple[str, str, int], Glyph] = {}
        self._lines: dict[tuple[str, fonts.Face, str, int], list[Glyph]] = {}
        self.typeset: dict[Hashable, tuple[bytes, float]] = {}  # see `keep`
        self._shelves: dict[int, tuple[int, int]] = {}  # height: the next free x, and y
        self._bottom = 0

    def line(self, language: str, face: fonts.Face, text: str, pixels: int) -> list[Glyph]:
        key = (language, face, text, pixels)
        if (glyphs := self._lines.get(key)) is None:
            if len(self._lines) > 4000:  # scores and clocks make new strings for ever
                self._lines.clear()
            glyphs = self._lines[key] = []
            pen = 0.0
            for char, file, advance in fonts.shaped(language, face, text):
                if not char.isspace():
                    glyph = self.glyph(file, char, pixels)
                    glyphs.append((glyph[0] + round(pen), *glyph[1:]))
                pen += advance * pixels
        return glyphs

    def keep(self, key: Hashable, quads: bytes, width: float) -> None:
        """Most text stands still, so its quads are kept for as long as the glyphs that they point to."""
        if len(self.typeset) > _MOST_TYPESET:
            self.typeset.clear()
        self.typeset[key] = quads, width

    def glyph(self, file: str, char: str, pixels: int) -> Glyph:
        key = (file, char, pixels)
        if key not in self._glyphs:
            self._glyphs[key] = self._pack(self._rasterise(fonts.FOLDER / file, char, pixels))
        return self._glyphs[key]

    def _pack(self, bitmap: Bitmap) -> Glyph:
        w, h = bitmap.width, bitmap.height
        shelf = (h + 7) // 8 * 8
        x, y = self._shelves.get(shelf, (SIDE, 0))
        if x + w > SIDE:
            x, y = 0, self._bottom
            self._bottom += shelf
        if y + shelf > SIDE:
            self.full = True
            return (0, 0, 0, 0, 0, 0, 0, 0)
        self._shelves[shelf] = (x + w, y)
        self.uploads.append(((x, y, w, h), bitmap.data))
        corners = (x / SIDE, y / SIDE, (x + w) / SIDE, (y + h) / SIDE)
        return (bitmap.left + w / 2, bitmap.top + h / 2, w / 2, h / 2, *corners)
