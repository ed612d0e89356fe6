"""In co-op each seat has one rack on its own side: who sits there, the next pieces, and the hold slots."""

from functools import partial
from typing import NamedTuple

from triptych.games.tenronis.rules.run import for_seat
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.blocks import draw_piece
from triptych.games.tenronis.view.seat_marks import SEAT_COLORS, draw_mark
from triptych.games.tenronis.view.table import Table, level_of
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.prompts import NO_CAP, draw_cap
from triptych.ui.widgets import Ui

_LABEL, _PREVIEW, _SLOT = 18, 30, 54  # heights: of a heading, the least of a preview, the most of a hold slot
_FINGER = 44
_ROOMY = 90  # from this width, hold slots stand two abreast


class _Places(NamedTuple):
    name: Rect
    previews: Rect
    holds: dict[int, Rect]


def _places(rack: Rect, slots: list[int], least: float) -> _Places:
    """Previews give way, down to one, until a hold slot is `least` high. Then the last slots do."""
    name, body = rack.inset(5).cut_top(44 if rack.w >= _ROOMY else 38, _LABEL)
    abreast = 2 if rack.w >= _ROOMY and len(slots) > 1 else 1
    spare = body.h - _LABEL - _PREVIEW
    rows = min(-(-len(slots) // abreast), max(1, int((spare + 3) // (least + 3))))
    height = max(rows * (least + 3) - 3, min(rows * _SLOT, spare - _PREVIEW))
    holds, previews = body.cut_bottom(height, _LABEL)
    cells = [cell for row in holds.rows(rows, 3) for cell in row.columns(abreast, 3)]
    return _Places(name, previews, dict(zip(slots, cells, strict=False)))


class SeatRack:
    def __init__(self, cabinet: Cabinet, world: World, table: Table, send: Send | None, skin: str) -> None:
        self._cabinet, self._world, self._table, self._skin = cabinet, world, table, skin
        self._send = send if world.seat in table.people else None
        self._picture = Memo()

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        app, text, seat, hand = self._cabinet.app, self._cabinet.text, self._world.seat, self._world.hand
        rack = layout.racks[seat]
        by_finger = app.using_touch and seat == self._table.pointing
        places = _places(rack, self._table.slots(seat, hand.holds), _FINGER * by_finger)
        shown = (*hand.holds, *hand.holds_used, *hand.queue[: self._world.content.handling.previews])
        key = (layout, shown, app.settings.revision, app.using_pad, app.using_touch, *self._table.devices)
        self._picture.draw(canvas, key, partial(self._paint, layout, places))
        ui.explain(f"seat {seat + 1}", places.name, text("coop.seat_hint", name=self._table.name(seat)))
        ui.explain(for_seat(seat, "previews"), places.previews, text("hint.previews"))
        for n, slot in places.holds.items():
            command = for_seat(seat, f"hold {n + 1}")
            ui.explain(command, slot, text("hint.hold"), self._send and partial(self._send, command))

    def _paint(self, layout: Layout, places: _Places, canvas: Canvas) -> None:
        cabinet, world, hand = self._cabinet, self._world, self._world.hand
        theme, color, patterns = cabinet.app.theme, SEAT_COLORS[world.seat], cabinet.app.settings["patterns"]
        self._paint_name(canvas, places.name)
        for name, rect in zip(("next", "hold"), (places.previews, *places.holds.values()), strict=False):
            label, x, fit = cabinet.text(f"hud.{name}"), places.name.cx, places.name.w
            canvas.text(label, x, rect.y - 9, 12, theme.muted, "display", "centre", fit=fit, exact=True)

        def piece(room: Rect, kind: str, share: float, dull: float = 0) -> None:
            cells = world.geometry.offsets[kind][0]
            draw_piece(canvas, room, kind, cells, layout.cell * share, patterns, dull, self._skin)

        count = max(1, min(world.content.handling.previews, int(places.previews.h // _PREVIEW)))
        previews = places.previews.rows(count, 2)
        canvas.box(previews[0], theme.sunken, radius=-6, edge=fade(color, 0.8))
        for n, (kind, slot) in enumerate(zip(hand.queue, previews, strict=False)):
            piece(slot.inset(2), kind, 0.6 if n else 0.8)
        for slot in places.holds.values():
            canvas.box(slot, theme.sunken, radius=-6, edge=fade(theme.edge, 0.5))
        caps = {n: self._table.cap(world.seat, f"hold_{n + 1}") for n in places.holds}
        for n, slot in places.holds.items():
            draw_cap(canvas, caps[n], slot.x + 2, slot.y + 10, 18)
        for n, slot in places.holds.items():
            if held := hand.holds[n]:
                room = slot.inset(3).cut_top(0 if caps[n] == NO_CAP else 15)[1]
                piece(room, held, 0.7, 0.8 * (n in hand.holds_used))
            elif caps[n] == NO_CAP:
                canvas.icon("plus", slot.cx, slot.cy, 14, fade(theme.muted, 0.35))

    def _paint_name(self, canvas: Canvas, rect: Rect) -> None:
        seat, table = self._world.seat, self._table
        color, size = SEAT_COLORS[seat], 14 if rect.w >= _ROOMY else 11
        canvas.box(rect, fade(color, 0.3), bottom=fade(color, 0.04), radius=-8)
        draw_mark(canvas, seat, rect.cx, rect.y + 12, 19)
        stands_in = table.is_bot(seat) and seat in table.people
        name = self._cabinet.text("lobby.device.bot") if stands_in else table.name(seat)
        if table.seats[seat].is_bot and canvas.shortened(name, rect.w - 4, 10) != name:
            name = self._cabinet.text(f"lobby.level.{level_of(table.seats[seat])}")
        name = canvas.shortened(name, rect.w - 4, 10)
        canvas.text(name, rect.cx, rect.bottom - 9, size, color, "bold", "centre", fit=rect.w - 4, exact=True)
