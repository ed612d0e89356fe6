"""Where the boards of a match go, in a window of any shape."""

from triptych.games.tenronis.rules.board import ENEMY_ROW, HEIGHT, WIDTH
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.gfx.rect import Rect
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_CELLS_HIGH = 23.2  # the field, the rows that pieces spawn in, and the floor
_CELLS_WIDE = 16.0  # with the racks and the meter
_LARGEST_CELL = 34
_SMALL_CELL = 14  # under this, a board has no lettering of its own
_NOWHERE = Rect(0, 0, 0, 0)


class Berth(Layout):
    """One board, laid out so that the battle's parts can draw in it."""

    def __init__(
        self, slot: Rect, scale: float, plate: Rect | float, racks: bool = True, rack: float = 0
    ) -> None:
        """`plate` is the name plate, or its height under the floor. `rack` is the least width of a rack."""
        below = 0 if isinstance(plate, Rect) else plate + 4
        widest = min((slot.w - 2 * rack - 24) / 10.6 if rack else slot.w / _CELLS_WIDE, _LARGEST_CELL)
        cell = min((slot.h - below) / _CELLS_HIGH, widest if racks else (slot.w - 12) / 11)
        self.cell = cell = max(1, int(cell * scale)) / scale
        self.area, self.width, self.dense, self.small = slot, WIDTH, cell < 20, cell < _SMALL_CELL
        bottom = slot.cy + (cell * _CELLS_HIGH + below) / 2 - below
        left, floor = (round(at * scale) / scale for at in (slot.cx - 4.7 * cell, bottom - 0.62 * cell))
        self.well = well = Rect(left, floor - HEIGHT * cell, WIDTH * cell, HEIGHT * cell)
        self.ship = self.at(WIDTH / 2, ENEMY_ROW + 1.6)  # where missiles leave for another board
        self.meter = Rect(well.x - 6 - cell * 0.5, well.y, cell * 0.5, well.h)
        self.has_racks, whole = racks, well.inset(-8, 0)
        self.holds = self.previews = self.combo = _NOWHERE
        if racks:
            whole = self._place_narrow_racks(max(rack, min(cell * 3.5, (slot.w - 10.6 * cell) / 2 - 12)))
        self.plate = plate if isinstance(plate, Rect) else Rect(whole.x, round(bottom) + 4, whole.w, plate)
        if not racks and not isinstance(plate, Rect):
            self.plate = self.plate._replace(x=round(slot.cx - min(slot.w, 180) / 2), w=min(slot.w, 180))
        self.player = self.enemy = self.buffs = self.coach = self.corner = _NOWHERE
        self.skills, self.thumbs, self.tally = [_NOWHERE, _NOWHERE], None, None
        self.panels = (self.holds, self.previews, self.combo, self.plate) if racks else (self.plate,)

    def _place_narrow_racks(self, width: float) -> Rect:
        """Answers the room of the field and its racks."""
        well, width = self.well, round(width)
        top, height = round(well.y), round(well.h + self.cell * 0.3)
        left = Rect(round(self.meter.x - 3 - width), top, width, height)
        right = Rect(round(well.right + 8), top, width, height)
        self.holds = left.cut_top(round(min(height, max(height * 0.62, 4 * ROW + 40))))[0]
        self.previews, below = right.cut_top(round(height * 0.62), 8)
        self.combo = below.cut_bottom(min(below.h, width + 36))[0]
        return Rect(left.x, top, right.right - left.x, height)


class Arena:
    def __init__(self, area: Rect, scale: float, seats: int, own: int | None, pad: bool) -> None:
        """A lone player's board, `own`, is the large one where room is short. `pad` is for the thumbs."""
        self.area, self._scale, self._seats = area, scale, seats
        self.thumbs: tuple[Rect, Rect] | None = None
        upright, compact = area.upright, is_compact(area)
        self.corner = Rect(area.right - ROW - 6, area.y + 6, ROW, ROW)
        if own is not None and upright:
            self.berths = self._under_the_rest(own, pad)
        elif own is not None and (compact or pad):
            self.berths = self._beside_the_rest(own, pad)
        else:
            self.berths = self._alike(upright, compact)
        for berth in self.berths:
            berth.thumbs = self.thumbs
        self.hidden = tuple(rect for berth in self.berths for rect in (berth.well, *berth.panels))
        self.hidden += (self.clock, *(self.thumbs or ()))

    def _alike(self, upright: bool, compact: bool) -> list[Berth]:
        area, duel, tight = self.area, self._seats == 2, upright or compact
        self.clock = Rect.around(
            area.cx, area.y + (26 if tight else 44), *((110, 44) if tight else (150, 64))
        )
        if upright:
            halves = area.inset(2, 6).cut_top(50)[1].rows(1 if duel else 2, 8)
            slots = [slot for half in halves for slot in half.columns(2, 2)]
        elif duel:
            room = area.inset(4, 4 if tight else 8).cut_top(0 if tight else 34)[1]
            slots = room.inset(40 * tight, 0).centred(room.h * 1.7 + 150 * tight, room.h).columns(2, 110)
        else:
            room = area.inset(4, 4 if tight else 8).cut_top(44 if tight else 76)[1]
            sides = room.centred(room.h * 2.9, room.h).columns(2, 8 if tight else 22)
            slots = [slot for side in sides for slot in side.columns(2)]
        return [Berth(slot, self._scale, 40 if tight else 58, rack=30 * tight) for slot in slots]

    def _under_the_rest(self, own: int, pad: bool) -> list[Berth]:
        room = self.area.inset(5)
        if pad:
            band, room = room.cut_bottom(132, 6)
            self._place_thumbs(band, band.w / 2 - 8)
        strip, room = room.cut_top(round(room.h * 0.23))
        head, strip = strip.cut_right(84, 4)
        self.clock = head.cut_top(ROW, 8)[1].cut_top(52)[0]
        if self._seats == 2:
            slot, beside = strip.cut_left(strip.w * 0.42, 4)
            rest = [Berth(slot, self._scale, beside.moved(0, ROW + 8).cut_top(52)[0], racks=False)]
        else:
            rest = self._in_a_row(strip, self._seats - 1)
        return [*rest[:own], Berth(room, self._scale, 42, rack=54), *rest[own:]]

    def _beside_the_rest(self, own: int, pad: bool) -> list[Berth]:
        room = self.area.inset(6)
        middle = room.centred(room.h / _CELLS_HIGH * 10.6 + 136, room.h)
        left = room.cut_left(middle.x - room.x - 6)[0]
        right = room.cut_right(left.w)[0]
        self.corner = Rect(left.x, left.y, ROW, ROW)
        self.clock = left.cut_top(ROW)[0].cut_right(min(150, left.w - ROW - 8))[0]
        plate = left.cut_top(ROW, 8)[1].cut_top(58)[0].cut_right(min(left.w, 300))[0]
        if pad:
            self._place_thumbs(room.inset(4).cut_bottom(168)[0], left.w - 8)
            right = right.cut_bottom(168, 10)[1]
        rest = self._in_a_row(right, self._seats - 1)
        if self._seats == 4 and not pad:  # the partner has the room of the left thumb
            rest = self._in_a_row(right, 2)
            rest.insert(own // 2 * 2, *self._in_a_row(left.cut_top(plate.bottom - left.y, 4)[1], 1))
        return [*rest[:own], Berth(middle, self._scale, plate, rack=54), *rest[own:]]

    def _in_a_row(self, room: Rect, count: int) -> list[Berth]:
        return [Berth(slot, self._scale, 32, racks=False) for slot in room.columns(count, 4)]

    def _place_thumbs(self, band: Rect, reach: float) -> None:
        self.thumbs = band.cut_left(min(240, reach))[0], band.cut_right(min(240, reach))[0]
