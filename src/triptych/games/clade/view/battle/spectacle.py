"""The sounds, numbers and flying bits of a round as it is acted out."""

import math

from triptych.games.clade.rules.battle.position import SIDES
from triptych.games.clade.rules.battle.rounds import Deed
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.acting import Moment
from triptych.games.clade.view.battle.board import GLOWS, INKS
from triptych.games.clade.view.battle.director import SPEED
from triptych.games.clade.view.battle.figures import Figures
from triptych.games.clade.view.battle.forecast import Forecast
from triptych.games.clade.view.battle.gauge import Scale
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.marks import Bit, Point, ems, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.effects import Effects
from triptych.gfx.motion import clamp, ease_in, ease_out, overshoot
from triptych.gfx.particles import Spray
from triptych.gfx.rect import Rect

_CHIPS = Spray(speed=(90, 330), life=(0.3, 0.6), size=(6, 14), gravity=700, spin=9)
_SPARKS = Spray(speed=(200, 420), life=(0.15, 0.3), size=(3, 6), streak=0.05)
_HEAVY = 3  # the damage from which a blow sounds heavy
_PANS = (-0.4, 0.4)
_SOUNDED = ("grab", "drain", "thorns")


class Spectacle:
    def __init__(self, say: Phrases, fx: Effects, figures: Figures) -> None:
        self._say = say
        self._cue = say.cabinet.cue
        self._fx = fx
        self._figures = figures
        self._stacked = [0, 0]  # the height of each side's words in this beat

    def play(self, moment: Moment, forecast: Forecast, layout: Layout, with_gauge: bool) -> None:
        if moment.kind != "land":
            self._stacked = [0, 0]
        if moment.kind == "close":
            self._close(forecast, layout)
            return
        for side in SIDES:
            if deed := forecast.deed(side, moment.beat):
                if moment.kind == "begin":
                    self._begin(side, deed, layout)
                else:
                    self._land(side, deed, layout)
                    if with_gauge and deed.momentum:
                        self._pull(side, deed, forecast, moment.beat, layout)
        before, after = forecast.after(moment.beat).momentum, forecast.after(moment.beat + 1).momentum
        if moment.kind == "land" and with_gauge:
            self.sound_momentum(before, after)

    def sound_momentum(self, before: int, after: int) -> None:
        if after != before:
            self._cue("momentum_up" if after > before else "momentum_down")

    def _begin(self, side: int, deed: Deed, layout: Layout) -> None:
        if deed.result in ("broken", "grabbed"):
            self._cue("skipped", _PANS[side])
            self._word(side, deed.part, Bit(self._say(f"result.{deed.result}"), look.SEPIA), layout)
        elif deed.empowered_by:
            self._cue("link_empower", _PANS[side])

    def _land(self, side: int, deed: Deed, layout: Layout) -> None:
        fx, say, other = self._fx, self._say, 1 - side
        own, unit = self._figures.pins[side][deed.part], 0.6 if layout.upright else 1
        if deed.result == "braced":
            self._cue("brace", _PANS[side])
            fx.ring(*own, 70 * unit, look.ACTION_GLOWS["brace"])
            self._word(
                side, deed.part, Bit(f"+{deed.value}", look.ACTIONS["brace"], glyphs.ACTIONS["brace"]), layout
            )
        elif deed.result == "displayed":
            self._cue("display", _PANS[side])
            for reach, life in ((90, 0.4), (150, 0.6)):
                fx.ring(*own, reach * unit, look.ACTION_GLOWS["display"], life)
        elif deed.result == "spoiled":
            self._cue("skipped", _PANS[side])
            self._word(side, deed.part, Bit(say("result.spoiled"), look.SEPIA), layout)
        elif deed.result == "blocked":
            x, y = self._figures.pins[other][deed.target]
            self._cue("block", _PANS[other])
            fx.ring(x, y, 60 * unit, look.LINK_GLOWS["guard"])
            fx.particles.emit(_SPARKS, [(x, y, look.LINK_GLOWS["guard"])], 14, unit)
            fx.shake(2)
            self._word(
                other,
                deed.target,
                Bit(say("result.blocked"), look.LINKS["guard"], glyphs.LINKS["guard"]),
                layout,
            )
        elif deed.damage:
            self._hit(other, deed, layout, unit)
        for word in deed.keywords:
            if word in _SOUNDED:
                self._cue(word, _PANS[other])
            bit = Bit(say.term("keyword", word), look.KEYWORDS[word], glyphs.KEYWORDS[word])
            self._word(*((side, deed.part) if word == "thorns" else (other, deed.target)), bit, layout)

    def _hit(self, victim: int, deed: Deed, layout: Layout, unit: float) -> None:
        fx, (x, y), broke = self._fx, self._figures.pins[victim][deed.target], deed.result == "broke"
        self._cue("strike_heavy" if deed.damage >= _HEAVY else "strike", _PANS[victim])
        fx.shake(3 + 1.5 * deed.damage + 5 * broke)
        fx.particles.emit(
            _CHIPS, [(x, y, look.CARD), (x, y, look.pigment(look.HP))], 3 * deed.damage + 8 * broke, unit
        )
        fx.add(0.3, lambda canvas, t: _draw_slashes(canvas, x, y, 46 * unit, t))
        if self._say.cabinet.app.settings["damage_numbers"]:
            self._word(victim, deed.target, Bit(signed(-deed.damage), look.HP, glyphs.HP), layout, 34)
        if broke:
            self._cue("part_break", _PANS[victim])
            fx.ring(x, y, 120 * unit, look.ACTION_GLOWS["strike"])
            self._word(
                victim,
                deed.target,
                Bit(self._say.cabinet.text("term.broken"), look.RIVAL, glyphs.BROKEN),
                layout,
            )

    def _pull(self, side: int, deed: Deed, forecast: Forecast, beat: int, layout: Layout) -> None:
        """Momentum flies from what earned it to the knot, so that the eye follows it there."""
        scale, gainer = Scale(layout, forecast.round.before.rules), int(deed.momentum < 0)
        pins = self._figures.pins
        x, y = pins[1 - side][deed.target] if deed.action == "strike" else pins[side][deed.part]
        start, end = complex(x, y + 30), complex(scale.knot_x(forecast.after(beat + 1).momentum), scale.y)
        bit = Bit(signed(deed.momentum), INKS[gainer], glyphs.MOMENTUM)

        def draw(canvas: Canvas, t: float) -> None:
            here, behind = (start + (end - start) * ease_in(share * 1.15) for share in (t, t - 0.2))
            glow = GLOWS[gainer]
            canvas.line(
                (here.real, here.imag), (behind.real, behind.imag), 12, glow, tail=fade(glow, 0), glow=6
            )
            _draw_word(canvas, bit, (here.real, here.imag), 20, clamp((1 - t) * 8), 1)

        self._fx.add(0.45, draw)

    def _close(self, forecast: Forecast, layout: Layout) -> None:
        before, after = forecast.after(len(forecast.round.beats)), forecast.round.after
        for side in SIDES:
            for part, (had, has) in enumerate(zip(before.hp[side], after.hp[side], strict=True)):
                if had != has:
                    word = "regrow" if has > had else "venom"
                    self._cue(word, _PANS[side])
                    self._word(
                        side,
                        part,
                        Bit(signed(has - had), look.KEYWORDS[word], glyphs.KEYWORDS[word]),
                        layout,
                        26,
                    )
        if after.ending:
            self._cue("kill" if after.ending == "kill" else "rout")
            self._fx.shake(9)
        elif after.energy != before.energy:
            self._cue("energy")

    def _word(self, side: int, part: int, bit: Bit, layout: Layout, size: float = 20) -> None:
        size *= 0.72 if layout.upright else 1
        (x, y), lift = self._figures.pins[side][part], size * 1.6 + self._stacked[side]
        self._stacked[side] += round(size * 1.55)

        def draw(canvas: Canvas, t: float) -> None:
            place = (x, y - lift - 18 * ease_out(t))
            _draw_word(canvas, bit, place, size, clamp((1 - t) * 5), 0.5 + 0.5 * overshoot(t * 6))

        self._fx.add(0.95 / math.sqrt(self._say.cabinet.setting(SPEED)), draw)

    def announce(self, bit: Bit, layout: Layout, line: int = 0) -> None:
        """Between the two creatures."""
        size = 16 if layout.upright else 24
        x, y = layout.stage.cx, layout.figures[0].cy + line * size * 1.9

        def draw(canvas: Canvas, t: float) -> None:
            _draw_word(canvas, bit, (x, y - 10 * t), size, clamp((1 - t) * 5), 0.5 + 0.5 * overshoot(t * 8))

        self._fx.add(1.5, draw)


def _draw_word(canvas: Canvas, bit: Bit, at: Point, size: float, opacity: float, swell: float) -> None:
    width = ems(canvas, [bit]) * size + size * 0.8
    x = clamp(at[0], width / 2 + 4, canvas.bounds.right - width / 2 - 4)
    rect = Rect.around(x, at[1], width, size * 1.4)
    slip = Rect.around(x, at[1], rect.w * swell, rect.h * swell)
    canvas.box(slip, fade(look.CARD, opacity), radius=size * 0.35, edge=fade(bit.color, opacity), stroke=2)
    write(canvas, [bit._replace(color=fade(bit.color, opacity))], rect.inset(2, size * 0.2), size, "centre")


def _draw_slashes(canvas: Canvas, x: float, y: float, reach: float, t: float) -> None:
    along = complex(math.cos(1.0), math.sin(1.0))
    for n in (-1, 0, 1):
        start = complex(x, y) + along * (n * 0.32j - 1 + 0.2 * abs(n)) * reach
        tail, head = (start + along * reach * 2 * ease_out(share) for share in (t * 1.4 - 0.4, t * 3))
        canvas.line(
            (tail.real, tail.imag),
            (head.real, head.imag),
            7 * (1 - t) + 1,
            fade(look.CARD, 0.2),
            tail=look.CARD,
        )
