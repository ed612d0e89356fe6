"""Momentum as a tug of war: a knot on a rope, which each side pulls towards its own end."""

import math

from triptych.games.clade.rules.battle.position import SIDES, Position
from triptych.games.clade.rules.content import Ruleset
from triptych.games.clade.view import glyphs
from triptych.games.clade.view.battle.board import GLOWS, INKS, Board
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.marks import Bit, chevron, dashed_ring, ems, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.look import CARD, INK, MOMENTUM, SHADOW
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.memo import Memo
from triptych.gfx.motion import approach, clamp, ease_out
from triptych.gfx.rect import Rect

_GROUND, _PALE, _SEEING = 0x2A1E18FF, 0xDCCBAAFF, 0x9BE8DCFF
_ROPE, _TWIST = 0xD2AE72FF, 0x6B4A28B0
_STIFFNESS, _DAMPING = 150, 11
_RINGS_SECONDS = 0.9
_SIGNS = (1, -1)  # of the momentum that favours each side


class Scale:
    """The rope's length is the same all battle, so that the limits are seen to close in."""

    def __init__(self, layout: Layout, rules: Ruleset) -> None:
        panel = layout.gauge
        if layout.upright:
            self.heading, track = panel.inset(6, 3).cut_top(41)
        else:
            self.heading, track = panel.inset(8, 5).cut_left(158, 6)
        self.track = track
        self.zones, self.rope = track.cut_bottom(16 if layout.upright else 20, 1)
        self.most = max(rules.limits) + 1
        self.step = track.w / (2 * self.most + 1)
        self.y = self.rope.cy + (0 if layout.upright else 1)
        self.knot = 17 if layout.upright else 25

    def x(self, momentum: float) -> float:
        return clamp(self.track.cx - momentum * self.step, self.track.x, self.track.right)

    def knot_x(self, momentum: float) -> float:
        return clamp(self.x(momentum), self.track.x + self.knot, self.track.right - self.knot)

    def span(self, low: float, high: float, row: Rect) -> Rect:
        return Rect(self.x(high + 0.5), row.y, self.x(low - 0.5) - self.x(high + 0.5), row.h)


class MomentumGauge:
    def __init__(self, say: Phrases, position: Position) -> None:
        self._say = say
        self._goal = position.momentum
        self._at, self._speed, self._ahead = float(position.momentum), 0.0, float(position.momentum)
        self._limit = float(position.limit)
        self._since_pulled, self._puller = _RINGS_SECONDS, 0
        self._time = 0.0
        self._still, self._numbers = Memo(), Memo()

    def update(self, board: Board, dt: float) -> None:
        momentum = board.position.momentum
        if momentum != self._goal:
            self._since_pulled, self._puller, self._goal = 0, int(momentum < self._goal), momentum
        self._time += dt
        self._since_pulled += dt
        steps = math.ceil(dt * 120)
        for _ in range(steps):
            self._speed += ((momentum - self._at) * _STIFFNESS - self._speed * _DAMPING) * dt / steps
            self._at += self._speed * dt / steps
        ahead = board.forecast.round.after.momentum if board.planning else momentum
        self._ahead = approach(self._ahead, ahead, 0.25, dt)
        self._limit = approach(self._limit, board.position.limit, 0.8, dt)

    def draw(self, canvas: Canvas, layout: Layout, board: Board) -> None:
        position, scale, limit = board.position, Scale(layout, board.position.rules), round(self._limit, 2)
        key = (layout.gauge, position.round, position.momentum, limit)
        self._still.draw(canvas, key, lambda sheet: self._paint(sheet, layout, scale, position, limit))
        x, y, pull = scale.knot_x(self._at), scale.y, clamp(1 - self._since_pulled / _RINGS_SECONDS)
        glow = GLOWS[self._at < 0]
        canvas.line((scale.x(0), y), (x, y), scale.knot * 0.62, fade(glow, 0.9), glow=5 + 14 * pull)
        taken = [x]
        ahead = board.forecast.round.after.momentum
        if board.planning and ahead != position.momentum:
            taken.append(scale.knot_x(self._ahead))
        if not layout.upright:
            self._draw_numbers(canvas, scale, position, taken)
        if len(taken) > 1:
            self._draw_ahead(canvas, scale, board, x, taken[1])
        if pull:
            wave = scale.knot * (1 + 1.6 * ease_out(1 - pull))
            canvas.ring(x, y, wave, 1 + 4 * pull, fade(GLOWS[self._puller], pull), glow=8)
            edge = fade(GLOWS[self._puller], pull)
            canvas.box(layout.gauge.inset(-1), radius=9, edge=edge, stroke=4, glow=8 * pull)
        radius = scale.knot * (1 + 0.3 * pull * pull)
        ink = INKS[position.momentum < 0] if position.momentum else MOMENTUM
        canvas.disc(x, y + 2, radius + 2, 0x00000070)
        canvas.disc(x, y, radius, ink, CARD, 3)
        size = scale.knot * 1.1
        canvas.text(
            signed(position.momentum), x, y, size, CARD, "bold", "centre", fit=size * 1.35, exact=True
        )

    def _draw_numbers(self, canvas: Canvas, scale: Scale, position: Position, taken: list[float]) -> None:
        room = scale.knot + 11
        marks = range(1 - position.limit, position.limit)
        clear = tuple(n for n in marks if all(abs(scale.x(n) - x) > room for x in taken))

        def paint(sheet: Canvas) -> None:
            for n in clear:
                sheet.text(signed(n), scale.x(n), scale.y + 18, 12, _PALE, "bold", "centre", exact=True)

        self._numbers.draw(canvas, (scale.track, clear), paint)

    def _draw_ahead(self, canvas: Canvas, scale: Scale, board: Board, start: float, end: float) -> None:
        """Where the plan would leave the knot: a solid ring if that is certain, and a dashed one if not."""
        forecast, y, radius = board.forecast, scale.y, scale.knot * 0.76
        ahead = forecast.round.after.momentum
        way, glow = math.copysign(1, end - start), GLOWS[ahead < board.position.momentum]
        along = scale.knot + self._time * 26 % 14
        while along < abs(end - start) - radius:
            for width, color in ((7, _GROUND), (3.5, glow)):
                chevron(canvas, complex(start + way * along, y), way, radius * 0.45, width, color)
            along += 14
        canvas.disc(end, y, radius + 1, _GROUND, glow * forecast.certain, 3)
        if not forecast.certain:
            dashed_ring(canvas, end, y, radius, glow)
        if abs(end - start) > scale.knot + radius * 0.7:
            text = signed(ahead) + "?" * (not forecast.certain)
            canvas.text(text, end, y, radius * 0.95, glow, "bold", "centre", fit=radius * 1.6, exact=True)

    def _paint(self, canvas: Canvas, layout: Layout, scale: Scale, position: Position, limit: float) -> None:
        self._paint_heading(canvas, layout, scale.heading, position)
        self._paint_foresight(canvas, scale, position, terse=layout.upright)
        rope, y = scale.rope, scale.y
        for side, sign in enumerate(_SIGNS):
            low, high = sorted((sign * limit, sign * scale.most))
            goal = scale.span(low, high, scale.track)
            canvas.box(goal, mix(INKS[side], _GROUND, 0.25), bottom=INKS[side], radius=5, edge=GLOWS[side])
            words = [Bit(self._say(f"gauge.end{side}", n=signed(sign * position.limit)), CARD, "flag")]
            if ems(canvas, words) * 11 > goal.w - 8:
                words = [Bit(signed(sign * position.limit), CARD, "flag" * (goal.w > 40))]
            write(canvas, words, Rect(goal.x + 3, scale.zones.y, goal.w - 6, scale.zones.h - 2), 14, "centre")
        thick = scale.knot * 0.4
        canvas.line((rope.x + 8, y), (rope.right - 8, y), thick, _ROPE)
        for n in range(int((rope.w - 16) / thick)):
            x = rope.x + 8 + n * thick
            canvas.line((x, y + thick * 0.38), (x + thick * 0.6, y - thick * 0.38), 1.6, _TWIST)
        for n in range(1 - position.limit, position.limit):
            reach = thick * (0.9 if n else 1.7)
            canvas.line((scale.x(n), y - reach), (scale.x(n), y + thick * 0.9), 2 if n else 3, _PALE)
        self._paint_later_limits(canvas, scale, position)

    def _paint_heading(self, canvas: Canvas, layout: Layout, rect: Rect, position: Position) -> None:
        say, rules = self._say, position.rules
        title = [Bit(say.cabinet.text("term.momentum"), CARD, glyphs.MOMENTUM)]
        lines = [say("gauge.round", n=position.round, last=len(rules.limits))]
        if closing := _later_limits(position):
            lines.append(say("gauge.closing", round=closing[0][0], n=closing[0][1]))
        if layout.upright:
            first, rest = rect.cut_right(44, 4)[1].cut_left(140, 8)
        else:
            first, rest = rect.inset(4, 0).cut_top(36)
        write(canvas, title, first, 23)
        for text, line in zip(lines, rest.inset(0, 1).rows(2, 2), strict=False):
            write(canvas, [Bit(text, _PALE)], line, 13)

    def _paint_foresight(self, canvas: Canvas, scale: Scale, position: Position, terse: bool) -> None:
        rules, high = position.rules, position.limit - 1
        for line in rules.foresight:
            low = max(line.momentum, 1 - position.limit)
            if low > high:
                continue
            band, now = scale.span(low, high, scale.zones).inset(1, 0), line is rules.sight(position.momentum)
            canvas.box(band, _SEEING if now else fade(_SEEING, 0.13), radius=4)
            color, blind = INK if now else _SEEING, "" if line.target else "_blind"
            words = [
                Bit(self._say(f"gauge.sees{blind}", n=line.beats, all=rules.beats), color, glyphs.FORESIGHT)
            ]
            # Alone among bare numbers, a sentence on another band would be read as what is seen now.
            if (terse and not now) or ems(canvas, words) * 11 > band.w - 6:
                words = [Bit(str(line.beats), color, glyphs.FORESIGHT if line.target else glyphs.HIDDEN)]
            if band.w > 24:
                write(canvas, words, band.inset(2, 1), 13, "centre")
            high = low - 1

    def _paint_later_limits(self, canvas: Canvas, scale: Scale, position: Position) -> None:
        for _, limit in _later_limits(position)[:1]:
            for side in SIDES:
                sign = _SIGNS[side]
                x = scale.x(sign * (limit - 0.5))
                for y in range(round(scale.rope.y), round(scale.rope.bottom) - 2, 7):
                    canvas.box(Rect(x - 1, y, 2, 4), GLOWS[side])
                for n in (1, 2):
                    chevron(
                        canvas,
                        complex(x - sign * 7 * n + sign * 2, scale.rope.y + 6),
                        sign,
                        4,
                        2,
                        GLOWS[side],
                    )


def paint_panel(canvas: Canvas, rect: Rect) -> None:
    """What the gauge lies on: for the backdrop."""
    canvas.box(rect.moved(1, 3), SHADOW, radius=8, glow=4)
    canvas.box(rect, mix(_GROUND, _ROPE, 0.1), bottom=_GROUND, radius=8, edge=INK, stroke=1.5)


def _later_limits(position: Position) -> list[tuple[int, int]]:
    """The rounds to come whose limit is tighter than this one's, with their limits."""
    later = list(enumerate(position.rules.limits, 1))[position.round :]
    return [(round, limit) for round, limit in later if limit < position.limit]
