"""Where the parts of the battle go, in a window of any shape."""

from triptych.games.tenronis.rules.board import ENEMY_ROW, HEIGHT, WIDTH
from triptych.gfx.rect import Rect
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_CELLS_HIGH = 27.6  # the field, the rows that pieces spawn in, the ship, and the floor
_LARGEST_CELL = 34
_STRIP = 88  # above and below the field of an upright screen
_BAND = 132  # for buttons, along the bottom of an upright screen
_SHELF = 78  # under a shared field on an upright screen, for the combo and the skills
_THUMB = (240, 168)  # the most room that the buttons under one thumb take


class Layout:
    holds: Rect
    previews: Rect
    combo: Rect
    skills: list[Rect]
    player: Rect
    enemy: Rect
    buffs: Rect
    coach: Rect
    link = Rect(0, 0, 0, 0)  # only a shared field has its gauge

    def __init__(
        self, area: Rect, scale: float, pad: bool = False, width: int = WIDTH, shared: bool = False
    ) -> None:
        """`pad` leaves room for buttons to touch. The field is `width` cells wide, and two may share it."""
        upright, compact = area.upright, is_compact(area)
        self.area, self.width = area, width
        self.dense = upright or compact  # panels are low, and their lettering small
        self.thumbs: tuple[Rect, Rect] | None = None  # for the left hand's buttons, and the right's
        if pad and upright:
            band, area = area.cut_bottom(_BAND + 6)
            band = band.inset(6, 0).cut_top(_BAND)[0]
            reach = min(_THUMB[0], band.w / 2 - 8)
            self.thumbs = band.cut_left(reach)[0], band.cut_right(reach)[0]
        stage = area.inset(0, _STRIP) if upright else area
        if upright and shared:
            stage = stage.cut_bottom(_SHELF)[1]
        widest = (area.w - 150) / width if upright else _LARGEST_CELL
        # Whole pixels, so that every block is drawn alike.
        self.cell = cell = int(min(stage.h / _CELLS_HIGH, widest) * scale) / scale
        stage = stage.centred(stage.w, cell * _CELLS_HIGH)
        left, floor = (
            round(value * scale) / scale for value in (area.cx - width / 2 * cell, stage.bottom - 0.62 * cell)
        )
        self.well = Rect(left, floor - HEIGHT * cell, width * cell, HEIGHT * cell)
        self.ship = self.at(width / 2, ENEMY_ROW + 2.15)
        if upright:
            self._place_racks(9)
            self._place_strips(area)
        elif compact:
            self._place_compactly()
        else:
            self._place_racks(16)
            self._place_wings(stage.y + 14, pad)
        if pad and not upright:
            band = area.inset(10 if compact else 24).cut_bottom(_THUMB[1])[0]
            reach = min(_THUMB[0], self.holds.x - band.x - 14)
            self.thumbs = band.cut_left(reach)[0], band.cut_right(reach)[0]
        if shared:
            self._share(upright, compact)
        self.panels = (
            *self.racks,
            *[self.link] * shared,
            self.combo,
            *self.skills,
            self.player,
            self.enemy,
            self.buffs,
        )

    def at(self, x: float, y: float) -> tuple[float, float]:
        """A point of the field, in cells from its lower left corner."""
        (left, top, _, height), cell = self.well, self.cell
        return left + x * cell, top + height - y * cell

    def centre(self, x: int, y: int) -> tuple[float, float]:
        return self.at(x + 0.5, y + 0.5)

    def _place_racks(self, gap: float) -> None:
        well = self.well
        width = round(min(max(104, self.cell * 4), well.x - self.area.x - gap - 4))
        top, height = round(well.y), round(well.h + self.cell * 0.3)
        left = Rect(round(well.x - gap - width), top, width, height)
        right = Rect(round(well.right + gap), top, width, height)
        self.holds, below = left.cut_top(round(height * 0.62), 10)
        self.combo = below.cut_bottom(min(below.h, width + 36))[0]
        self.previews, below = right.cut_top(round(height * 0.62), 10)
        self.skills = below.rows(2, 8)

    def _place_wings(self, top: float, pad: bool) -> None:
        width = min(296, self.holds.x - self.area.x - 28)
        left, right = self.holds.x - 16 - width, self.previews.right + 16
        height = min(152, self.holds.y - top - 14)
        self.player = Rect(left, top, width, height)
        self.enemy = Rect(right, top, width, height)
        self.buffs = Rect(right, self.holds.y, width, self.holds.h)
        self.coach = Rect(left, self.holds.y, width, 280)
        self.tally: Rect | None = None if pad else Rect(left, self.combo.bottom - 62, width, 62)
        x = self.area.right - ROW - 14
        low = self.buffs.bottom + 10 if pad else self.combo.bottom - ROW
        self.corner = Rect(x, self.area.y + 14 if x > self.enemy.right else low, ROW, ROW)

    def _place_compactly(self) -> None:
        """The panels keep to the upper half, clear of the thumbs."""
        well, page = self.well, self.area.inset(6)
        top, height = round(well.y), round(well.h + self.cell * 0.3)
        self.holds = Rect(round(well.x - 77), top, 68, height)
        self.previews = Rect(round(well.right + 9), top, 68, height)
        width = min(290, self.holds.x - page.x - 8)
        self.player, below = Rect(self.holds.x - 8 - width, page.y, width, 196).cut_top(_STRIP - 8, 6)
        self.coach, self.buffs = below, below.cut_top(_STRIP - 8)[0]
        heading, below = Rect(self.previews.right + 8, page.y, width, 186).cut_top(_STRIP - 8, 6)
        corner, self.enemy = heading.cut_right(ROW, 6)
        self.corner = corner.cut_top(ROW)[0]
        self.combo, *self.skills = below.columns(3, 6)
        self.tally = None

    def _place_strips(self, area: Rect) -> None:
        top, rest = area.inset(5).cut_top(_STRIP - 8)
        corner, top = top.cut_right(ROW, 4)  # far from the thumbs, which must not pause by accident
        self.corner = corner.cut_top(ROW)[0]
        self.player, self.enemy = top.columns(2, 4)
        self.coach = self.buffs = rest.cut_bottom(_STRIP - 8)[0]
        self.tally = None

    def _share(self, upright: bool, compact: bool) -> None:
        """The racks grow to hold a seat's every piece, and Link gets a gauge."""
        height = round(self.well.h + self.cell * 0.3)
        if upright:
            left, right = self.holds.x, self.previews.right
            shelf = Rect(left, self.holds.y + height + 10, right - left, _SHELF - 6)
            self.combo, shelf = shelf.cut_left(self.holds.w, 5)
            skills, self.link = shelf.cut_right(2 * min(self.holds.w, 80) + 5, 5)
            self.skills = skills.columns(2, 5)
        elif compact:
            row = Rect(self.combo.x, self.combo.y, self.skills[-1].right - self.combo.x, 120)
            self.link, row = row.cut_bottom(44, 5)
            self.combo, *self.skills = row.columns(3, 6)
        else:
            rack, below = self.holds._replace(h=height).cut_top(round(height * 0.71), 8)
            self.combo, self.skills = below, below._replace(x=self.previews.x).rows(2, 6)
            self.link, self.coach = self.coach._replace(h=346).cut_top(104, 10)
            height = round(rack.h)
        self.holds, self.previews = self.holds._replace(h=height), self.previews._replace(h=height)

    @property
    def racks(self) -> tuple[Rect, Rect]:
        """On a shared field, one for each seat."""
        return self.holds, self.previews
