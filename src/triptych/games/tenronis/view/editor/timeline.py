"""The timeline: a strip of phases, the chosen phase's shots by column and time, and its attacks."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from triptych.games.tenronis.editor.draft import MOST_PHASES, MOST_SALVOS, Phase, Salvo
from triptych.games.tenronis.rules.board import WIDTH
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.editor.preview import Preview
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.looks import BULLETS, CYAN, GOLD, GREY
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

SIDE = 44
AIM_ICONS = {"left": "pin", "ship": "ufo", "random": "dice", "thinnest": "target", "tallest": "peaks"}
_LEAD_TICKS = 12  # a chosen attack is shown from just before it


def _spread(wanted: Sequence[float], width: float, left: float, right: float) -> list[float]:
    """Centres as near to those wanted, which rise, as cards of this width can stand side by side."""
    places: list[float] = []
    for x in wanted:
        places.append(max(x, places[-1] + width if places else left + width / 2))
    limit = right - width / 2
    for n in reversed(range(len(places))):
        places[n] = min(places[n], limit)
        limit = places[n] - width
    return places


def _armour(phase: Phase) -> tuple[str, Color]:
    taken = phase.taken_percent
    return ("armour", GREY) if taken < 100 else ("target", GOLD) if taken > 100 else ("rocket", CYAN)


class Timeline:
    def __init__(self, studio: Studio, preview: Preview, inspect: Callable[[str], None]) -> None:
        """`inspect` opens the page of a "phase" or a "salvo"."""
        self._studio, self._bench, self._preview, self._inspect = studio, studio.bench, preview, inspect
        self._track = Rect(0, 0, 1, 1)

    def draw(self, ui: Ui, rect: Rect) -> None:
        roomy = rect.h > 180
        strip, rest = rect.cut_top(SIDE, 6 if roomy else 3)
        cards, roll = rest.cut_bottom(SIDE + 8 * roomy, 14 if roomy else 5)
        if len(self._bench.phase.salvos) < MOST_SALVOS:
            plus, cards = cards.cut_right(SIDE + 8 * roomy, 2)
        else:
            plus = None
        self._draw_phases(ui, strip)
        self._draw_roll(ui, roll, roomy)
        self._draw_cards(ui, cards, roomy)
        if plus:
            hint = self._studio.text("add_salvo")
            ui.button("add_salvo", plus, "", self.add_salvo, icon="plus", hint=hint)

    def show_salvo(self) -> None:
        salvo = self._bench.salvo
        self._preview.seek(self._bench.phase_index, salvo.at - _LEAD_TICKS if salvo else 0)

    def add_salvo(self) -> None:
        self._bench.add_salvo()
        self._inspect("salvo")

    def _add_phase(self) -> None:
        self._bench.add_phase()
        self._inspect("phase")

    def _choose(self, page: str, phase: int, salvo: int = 0) -> None:
        self._bench.select(phase, salvo)
        self._inspect(page)

    def _draw_phases(self, ui: Ui, strip: Rect) -> None:
        canvas, theme, phases = ui.canvas, ui.theme, self._bench.draft.phases
        plus, room = strip.cut_right(SIDE, 3) if len(phases) < MOST_PHASES else (None, strip)
        spare = (room.w + 3 - len(phases) * (SIDE + 3)) / sum(phase.ticks for phase in phases)
        playing, tick = self._preview.moment
        for n, phase in enumerate(phases):
            cell, room = room.cut_left(SIDE + int(spare * phase.ticks), 3)
            (icon, color), times = _armour(phase), f"×{phase.taken_percent / 100:g}"
            length = self._studio.seconds(phase.ticks)
            hint = self._studio.text("phase_hint", n=n + 1, length=length, times=times)
            ui.surface(
                cell, ui.add(Control(f"phase {n}", cell, partial(self._choose, "phase", n), hint=hint))
            )
            canvas.box(cell.inset(2), fade(color, 0.22), bottom=fade(color, 0.03), radius=-8)
            if n == self._bench.phase_index:
                canvas.box(cell.inset(2), radius=-8, edge=theme.gold, stroke=2)
            bar, words = cell.inset(9, 6).cut_bottom(3, 1)
            canvas.box(bar, theme.sunken)
            if n == playing:
                canvas.box(bar._replace(w=bar.w * tick / phase.ticks), color)
            for salvo in phase.salvos:
                mark = Rect.around(bar.x + bar.w * salvo.at / phase.ticks, bar.cy, 3, 7)
                canvas.box(mark, BULLETS[salvo.bullet])
            name = self._studio.text("phase_n", n=n + 1) if words.w > 190 else str(n + 1)
            used = canvas.text(name, words.x + 2, words.cy, 16, theme.text, "display", exact=True)
            if words.w > 84:
                detail = f"{times} · {length}" if words.w - used > 130 else times
                width = canvas.text(detail, words.right, words.cy, 14, color, "bold", "right", exact=True)
                canvas.icon(icon, words.right - width - 13, words.cy, 18, color)
        if plus:
            ui.button(
                "add_phase", plus, "", self._add_phase, icon="plus", hint=self._studio.text("add_phase")
            )

    def _x(self, tick: float) -> float:
        return self._track.x + self._track.w * tick / self._bench.phase.ticks

    def _tick_at(self, x: float) -> int:
        return self._bench.snapped((x - self._track.x) / self._track.w * self._bench.phase.ticks)

    def _time_of(self, ui: Ui, n: int, salvo: Salvo) -> int:
        carried = ui.focus.carried
        return self._tick_at(ui.focus.pointer[0]) if carried and carried.key == f"salvo {n}" else salvo.at

    def _draw_roll(self, ui: Ui, roll: Rect, roomy: bool) -> None:
        canvas, theme, phase = ui.canvas, ui.theme, self._bench.phase
        canvas.box(roll, theme.sunken, radius=-4, edge=fade(theme.edge, 0.6))
        ruler, lanes = roll.inset(14, 3).cut_top(17 * roomy)
        self._track = lanes
        if roll.h >= SIDE:
            hint = self._studio.text("roll_hint")
            if lit := ui.add(Control("roll", roll, None, self._nudge, self._scrub, drags=True, hint=hint)):
                canvas.box(roll, radius=-4, edge=fade(theme.accent, lit), stroke=2)
        for lane in lanes.rows(WIDTH)[::2] if roomy else ():
            canvas.box(lane, 0x5A8CFF14)
        for second in range(min(phase.ticks // TICK_RATE, 60) + 1):
            x = self._x(second * TICK_RATE)
            canvas.box(Rect(round(x), lanes.y, 1, lanes.h), 0x5A8CFF48)
            if roomy and lanes.w * TICK_RATE / phase.ticks > 22:
                canvas.text(str(second), x, ruler.cy, 12, theme.muted, "bold", "centre", exact=True)
        for n, salvo in enumerate(phase.salvos):
            self._draw_shots(canvas, salvo, self._time_of(ui, n, salvo), n == self._bench.salvo_index)
        playing, tick = self._preview.moment
        if playing == self._bench.phase_index:
            x = self._x(min(tick, phase.ticks))
            canvas.box(Rect(x - 1, lanes.y - 2, 2, lanes.h + 4), mix(CYAN, WHITE, 0.5), glow=5)

    def _scrub(self, x: float) -> None:
        self._preview.seek(self._bench.phase_index, self._tick_at(x))

    def _nudge(self, by: int) -> None:
        self._preview.seek(self._bench.phase_index, self._preview.moment[1] + by * TICK_RATE)

    def _draw_shots(self, canvas: Canvas, salvo: Salvo, at: int, chosen: bool) -> None:
        lanes, color = self._track, BULLETS[salvo.bullet]
        pitch = lanes.h / WIDTH
        spots = [
            (min(self._x(at + order * salvo.gap), lanes.right + 8), lanes.y + (lane + 0.5) * pitch)
            for order, lane in enumerate(salvo.shots)
        ]
        band = Rect(spots[0][0] - 6, lanes.y, spots[-1][0] - spots[0][0] + 12, lanes.h)
        canvas.box(band, fade(color, 0.22 if chosen else 0.1), radius=3, edge=fade(GOLD, 0.8 * chosen))
        for start, end in pairwise(spots):
            canvas.line(start, end, 1.5, fade(color, 0.5))
        for x, y in spots:
            canvas.light(x, y, pitch * 1.3, color)
            canvas.disc(x, y, max(2, pitch * 0.45), mix(color, WHITE, 0.45))

    def _drop(self, n: int, x: float, y: float) -> None:
        self._bench.select(self._bench.phase_index, n)
        self._bench.change("salvo", "at", self._tick_at(x))
        self._inspect("salvo")

    def _draw_cards(self, ui: Ui, row: Rect, roomy: bool) -> None:
        canvas, theme, bench, text = ui.canvas, ui.theme, self._bench, self._studio.text
        if not bench.phase.salvos:
            canvas.text(text("no_salvos"), row.cx, row.cy, 15, theme.muted, align="centre", fit=row.w - 8)
            return
        width = max(SIDE, min(112 if roomy else SIDE + 2, row.w // len(bench.phase.salvos)))
        timed = sorted((self._time_of(ui, n, salvo), n) for n, salvo in enumerate(bench.phase.salvos))
        places = _spread([self._x(at) for at, _ in timed], width, row.x, row.right)
        for (at, n), x in zip(timed, places, strict=True):
            salvo, card = bench.phase.salvos[n], Rect.around(round(x), row.cy, max(SIDE, width - 4), row.h)
            when, bullet = self._studio.seconds(at), self._studio.cabinet.text(f"threat.{salvo.bullet}.name")
            press = partial(self._choose, "salvo", bench.phase_index, n)
            hint = text("salvo_hint", bullet=bullet, when=when)
            lit = ui.add(Control(f"salvo {n}", card, press, hint=hint, drop=partial(self._drop, n)))
            color = theme.gold if n == bench.salvo_index else BULLETS[salvo.bullet]
            canvas.line((self._x(at), self._track.bottom), (card.cx, card.y), 2, color)
            ui.surface(card, lit)
            canvas.box(card.inset(2), radius=-8, edge=color, stroke=1 + (n == bench.salvo_index))
            if card.w < 96:
                facts.draw_threat(canvas, card.centred(34, 34), salvo.bullet)
                continue
            art, words = card.inset(6).cut_left(36, 2)
            facts.draw_threat(canvas, art.centred(36, 36), salvo.bullet)
            canvas.text(when, words.x, words.y + 10, 14, theme.text, "display", fit=words.w, exact=True)
            canvas.icon(AIM_ICONS[salvo.aim], words.x + 8, words.y + 30, 16, theme.muted)
            count = f"×{len(salvo.shots)}"
            canvas.text(count, words.x + 20, words.y + 30, 13, theme.muted, "bold", exact=True)
