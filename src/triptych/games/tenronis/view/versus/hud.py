"""What stands round one board: the name plate, the racks, the combo and the meter of garbage."""

from functools import lru_cache, partial

from triptych.games.tenronis.rules.board import HEIGHT
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.versus import Match
from triptych.games.tenronis.view.battle.well import paint_frame
from triptych.games.tenronis.view.blocks import draw_piece
from triptych.games.tenronis.view.looks import GOLD, ORANGE, RED, YELLOW
from triptych.games.tenronis.view.table import Table
from triptych.games.tenronis.view.versus.board import Board
from triptych.games.tenronis.view.versus.names import SIDES, draw_badge, draw_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.memo import Memo
from triptych.gfx.motion import clamp, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.gauge import Gauge
from triptych.ui.hints import Hints
from triptych.ui.prompts import draw_cap
from triptych.ui.widgets import Ui, panel

LOW = 0.3
_HEADED = 40  # a narrower rack has no heading


@lru_cache(maxsize=32)
def _slots(rack: Rect, count: int) -> list[Rect]:
    return rack.inset(4).cut_top(22 * (rack.w >= _HEADED))[1].rows(count, 3)


def _lines(plate: Rect) -> list[Rect]:
    """The name's, and the HP's."""
    return plate.inset(*((12, 6) if plate.h > 50 else (8, 3) if plate.w > 120 else (5, 2))).rows(2)


@lru_cache(maxsize=16)
def _bar(plate: Rect) -> Rect:
    line = _lines(plate)[1]
    return line.cut_right(36 * (line.w > 110))[1].centred(line.w, min(14, line.h - 5))


class Hud:
    def __init__(
        self, cabinet: Cabinet, match: Match, number: int, board: Board, table: Table, live: bool
    ) -> None:
        self._cabinet, self._theme, self._match = cabinet, cabinet.app.theme, match
        self._number, self._board, self._world = number, board, board.world
        self._table, self._live = table, live
        self._side = match.side(number)
        self._hp = Gauge(self.hp_share)
        self._plate, self._pieces, self._meter, self._combo = Memo(), Memo(), Memo(), Memo()
        self._racked: tuple[object, ...] = ()
        self._hints = Hints()

    @property
    def hp_share(self) -> float:
        return max(0, self._world.state.hp) / self._world.max_hp

    def update(self, dt: float) -> None:
        self._hp.update(self.hp_share, dt)

    def paint(self, canvas: Canvas) -> None:
        """The still part, which has no lettering."""
        berth, theme, color = self._board.berth, self._theme, SIDES[self._side]
        paint_frame(canvas, berth)
        canvas.box(berth.meter, 0x030718D0, bottom=0x1A0C14E8, radius=2, edge=fade(ORANGE, 0.25))
        for rect in berth.panels:
            panel(canvas, rect, theme, color, opacity=0.92)
        plate = berth.plate
        canvas.box(plate.inset(1), fade(color, 0.16), bottom=fade(color, 0), radius=theme.corner * 1.3)
        if berth.has_racks:
            for slot in _slots(berth.holds, len(self._world.state.holds)):
                canvas.box(slot, theme.sunken, radius=-5)
            first = _slots(berth.previews, self._world.content.handling.previews)[0]
            canvas.box(first, theme.sunken, radius=-5, edge=fade(color, 0.6))

    def draw(self, canvas: Canvas, time: float) -> None:
        """Shapes and lettering only, so that every board's take one draw."""
        berth, state, app = self._board.berth, self._world.state, self._cabinet.app
        target = self._match.target(self._number) if len(self._match.seats) > 2 and state.hp > 0 else None
        key = (
            berth,
            state.hp,
            target,
            state.tally.get("garbage_sent"),
            app.settings.revision,
            app.using_touch,
            app.using_pad,
            self._table.devices[self._number],
        )
        self._plate.draw(canvas, key, partial(self._paint_lettering, target))
        bar = _bar(berth.plate)
        hurt = clamp(1 - (time - self._board.hurt_at) / 0.4)
        if warning := max(hurt, (0 < self.hp_share <= LOW) * 0.6 * pulse(time)):
            canvas.box(bar, fade(RED, warning), glow=10, additive=True)
        self._hp.draw(canvas, bar, RED if self.hp_share <= LOW else SIDES[self._side])
        if state.garbage and state.phase == "fight":
            self._draw_meter(canvas, time)

    def _paint_lettering(self, target: int | None, canvas: Canvas) -> None:
        berth, state, theme = self._board.berth, self._world.state, self._theme
        line, below = _lines(berth.plate)
        size, roomy = min(18, round(line.h * 0.8) + 1), line.w > 110
        draw_badge(canvas, line.x + line.h / 2, line.cy, line.h - 1, self._number, self._side)
        line = line.cut_left(line.h + 6)[1]
        if target is not None and roomy:
            aim, line = line.cut_right(2 * line.h + 2, 8)
            canvas.icon("target", aim.x + line.h / 2, aim.cy, line.h - 3, theme.muted)
            draw_badge(canvas, aim.right - line.h / 2, aim.cy, line.h - 2, target, 1 - self._side)
        if line.w > 180:
            sent, line = line.cut_right(46, 4)
            canvas.icon("rocket", sent.x + 8, sent.cy, 16, ORANGE)
            count = str(state.tally.get("garbage_sent", 0))
            canvas.text(count, sent.x + 20, sent.cy, 15, theme.text, "display", exact=True)
        draw_name(canvas, self._table.name(self._number), line.x, line.cy, size, theme.text, line.w)
        if roomy:
            hp, ink = str(max(0, state.hp)), theme.danger if self.hp_share <= LOW else theme.text
            canvas.text(hp, below.right, below.cy, min(size, 17), ink, "display", "right", exact=True)
        if berth.holds.w >= _HEADED:
            for name, rect in (("hold", berth.holds), ("next", berth.previews), ("combo", berth.combo)):
                label = self._cabinet.text(f"hud.{name}")
                canvas.text(label, rect.cx, rect.y + 16, 12, theme.muted, "display", "centre", fit=rect.w - 7)
        if self._shows_keys:
            slots = _slots(berth.holds, len(state.holds))
            for n in self._table.slots(self._number, [None] * len(slots)):
                slot = slots[n]
                draw_cap(canvas, self._table.cap(self._number, f"hold_{n + 1}"), slot.x + 2, slot.y + 12, 20)

    @property
    def _shows_keys(self) -> bool:
        playing = self._live and not self._table.is_bot(self._number)
        return playing and not self._cabinet.app.using_touch and self._board.berth.holds.w >= _HEADED

    def _draw_meter(self, canvas: Canvas, time: float) -> None:
        """Rows that are due are solid and red; those that can still wait are hollow."""
        berth, state = self._board.berth, self._world.state
        due = sum(garbage.rows for garbage in state.garbage if garbage.due <= state.clock)
        rows = sum(garbage.rows for garbage in state.garbage)
        if due:
            column = berth.meter.cut_bottom(min(due, HEIGHT) * berth.cell)[0]
            canvas.box(column, fade(RED, 0.4 + 0.5 * pulse(time, 2)), glow=berth.cell * 0.4, additive=True)
        self._meter.draw(canvas, (berth, due, rows), partial(self._paint_meter, due, rows))

    def _paint_meter(self, due: int, rows: int, canvas: Canvas) -> None:
        berth = self._board.berth
        meter, cell = berth.meter, berth.cell
        for n in range(min(rows, HEIGHT)):
            notch = Rect(meter.x, meter.bottom - (n + 1) * cell + 1, meter.w, cell - 1.5)
            if n < due:
                canvas.box(notch, mix(RED, WHITE, 0.35), bottom=RED, radius=2)
            else:
                canvas.box(notch, fade(ORANGE, 0.35), radius=2, edge=ORANGE, stroke=1.5)
        if not berth.small:
            y = meter.bottom - min(rows, HEIGHT) * cell - 13
            canvas.disc(meter.cx, y, 11, 0x1A0608FF, RED if due else ORANGE, 1.5)
            canvas.text(str(rows), meter.cx, y, 14, WHITE, "display", "centre", exact=True)

    def draw_combo(self, canvas: Canvas) -> None:
        berth, state = self._board.berth, self._world.state
        if berth.has_racks and state.combo:
            self._paint_combo(canvas)
        elif berth.has_racks:
            self._combo.draw(canvas, berth, self._paint_combo)

    def _paint_combo(self, canvas: Canvas) -> None:
        rect, world, state = self._board.berth.combo, self._world, self._world.state
        color = GOLD if state.combo >= self._match.numbers.combo_step else WHITE
        color = color if state.combo else self._theme.muted
        share = (state.combo_ends - state.clock) / world.combo_ticks if state.combo else 0
        x, y, radius = rect.cx, rect.cy + 10 * (rect.w >= _HEADED), rect.w * 0.37
        canvas.arc(x, y, radius, radius * 0.15, share, mix(color, YELLOW, 0.2), fade(self._theme.edge, 0.5))
        canvas.text(str(state.combo), x, y, max(12, round(radius)), color, "display", "centre", exact=True)

    def draw_pieces(self, canvas: Canvas, patterns: bool) -> None:
        berth, state = self._board.berth, self._world.state
        if berth.has_racks:
            # The racks follow a lock by one frame, which has less to do.
            racked, self._racked = self._racked, (*state.holds, *state.holds_used, *state.queue)
            key = (berth, patterns, self._shows_keys, racked or self._racked)
            self._pieces.draw(canvas, key, partial(self._paint_pieces, patterns))

    def _paint_pieces(self, patterns: bool, canvas: Canvas) -> None:
        berth, world, state, skin = self._board.berth, self._world, self._world.state, self._board.skin
        offsets = world.geometry.offsets
        for n, (kind, slot) in enumerate(
            zip(state.holds, _slots(berth.holds, len(state.holds)), strict=True)
        ):
            if kind:
                room, dull = slot.inset(1).cut_top(18 * self._shows_keys)[1], 0.8 * (n in state.holds_used)
                draw_piece(canvas, room, kind, offsets[kind][0], berth.cell * 0.7, patterns, dull, skin)
        previews = _slots(berth.previews, world.content.handling.previews)
        for n, (kind, slot) in enumerate(zip(state.queue, previews, strict=False)):
            largest = berth.cell * (0.6 if n else 0.75)
            draw_piece(canvas, slot.inset(1), kind, offsets[kind][0], largest, patterns, skin=skin)

    def explain(self, ui: Ui, send: Send | None) -> None:
        key = (self._board.berth, self._world.floor_damage, self._cabinet.app.settings.revision)
        self._hints.offer(ui, key, partial(self._explain, send))

    def _explain(self, send: Send | None, ui: Ui) -> None:
        berth, world, text, n = self._board.berth, self._world, self._cabinet.text, self._number
        harm = {"floor": world.floor_damage, "overflow": world.overflow_damage}
        ui.explain(f"plate {n}", berth.plate, text("versus.hint.plate", **harm))
        if not berth.has_racks:
            return
        ui.explain(f"meter {n}", berth.meter.inset(-3, 0), text("versus.hint.meter"))
        ui.explain(f"next {n}", berth.previews, text("hint.previews"))
        combo = {"seconds": f"{world.combo_ticks / TICK_RATE:g}", "step": self._match.numbers.combo_step}
        ui.explain(f"combo {n}", berth.combo, text("versus.hint.combo", **combo))
        if send is None:
            ui.explain(f"holds {n}", berth.holds, text("hint.hold"))
            return
        for slot, rect in enumerate(_slots(berth.holds, len(world.state.holds)), 1):
            ui.explain(f"hold {slot}", rect, text("hint.hold"), partial(send, f"hold {slot}"))
