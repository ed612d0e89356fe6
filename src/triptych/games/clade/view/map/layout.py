"""Where things lie: a spread of two pages, or upright one page with a tray beneath the plate.

A compact screen has the upright parts, with the plate to the left of the rest.
"""

from typing import NamedTuple

from triptych.gfx.rect import Rect
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_LARGEST = (1560, 900)
_TRAY = 148


class Layout(NamedTuple):
    upright: bool
    header: Rect
    body: Rect  # all that is under the header
    plate: Rect
    margin: Rect  # for a note, or the latest news
    desk: Rect
    prompts: Rect
    folded: bool = False

    @classmethod
    def of(cls, area: Rect) -> "Layout":
        if is_compact(area):
            side, plate = area.centred(1000, 520).inset(8, 6).cut_right(374, 10)
            header, body = side.cut_top(2 * ROW + 4, 10)
            desk, margin = body.cut_top(min(_TRAY + 20, body.h - 68), 10)
            return cls(
                True,
                header,
                body,
                plate,
                margin.cut_bottom(min(94, margin.h))[0],
                desk,
                Rect(0, 0, 0, 0),
                True,
            )
        if area.upright:
            header, body = area.centred(600, area.h).inset(8, 6).cut_top(2 * ROW + 4, 6)
            margin, rest = body.cut_bottom(62, 6)
            desk, plate = rest.cut_bottom(_TRAY, 10)
            return cls(True, header, body, plate, margin, desk, Rect(0, 0, 0, 0))
        header, body = area.centred(*_LARGEST).inset(16, 8).cut_top(50, 8)
        left, right = body.cut_left(round(body.w * 0.555), 24)
        margin, plate = left.cut_bottom(58, 12)
        prompts, desk = right.cut_bottom(26, 8)
        return cls(False, header, body, plate, margin, desk, prompts)

    @property
    def corner(self) -> Rect:
        return Rect(self.header.right - ROW, self.header.y + (0 if self.upright else 2), ROW, ROW)


class Grid(NamedTuple):
    """The plate: a strip of landscape for each biome, and along each a niche for each diet."""

    plate: Rect
    picture: Rect
    biomes: int
    diets: int

    @classmethod
    def of(cls, layout: Layout, biomes: int, diets: int) -> "Grid":
        gutter, head = (54, 26) if layout.upright else (104, 30)
        x, y, w, h = layout.plate
        picture = Rect(x + gutter, y + head, w - gutter - 4, (h - head) // biomes * biomes)
        return cls(layout.plate, picture, biomes, diets)

    @property
    def narrow(self) -> bool:
        return self.picture.w < 160 * self.diets

    def strip(self, biome: int) -> Rect:
        height = self.picture.h / self.biomes
        return Rect(self.picture.x, self.picture.y + biome * height, self.picture.w, height)

    def gutter(self, biome: int) -> Rect:
        strip = self.strip(biome)
        return Rect(self.plate.x, strip.y, strip.x - self.plate.x - 8, strip.h)

    def cell(self, niche: int) -> Rect:
        (x, y, w, h), diet = self.strip(niche // self.diets), niche % self.diets
        left, right = round(w * diet / self.diets), round(w * (diet + 1) / self.diets)
        return Rect(x + left, y, right - left, h)

    def head(self, diet: int) -> Rect:
        cell = self.cell(diet)
        return Rect(cell.x, self.plate.y, cell.w, cell.y - self.plate.y - 6)
