"""The Old Radio: the signals on its dial, its repairs, and the way to the diary."""

import math
from functools import partial
from itertools import pairwise

from triptych.games.scavenger.view.hideout import wireless
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import LILAC, MINT, PEACH, PINK, SKY, THEME, YELLOW
from triptych.games.scavenger.view.lens import LIGHTS
from triptych.games.scavenger.view.screens.cards import Card, draw_backing, draw_price, tilt_of
from triptych.games.scavenger.view.screens.diary import DiaryScreen
from triptych.games.scavenger.view.screens.facility import FacilityPage
from triptych.games.scavenger.view.wording import errand
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, fade
from triptych.gfx.mesh import rotation
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Camera, Scene, instance
from triptych.shell.cabinet import Cabinet

_FLASH = LIGHTS._replace(key_direction=(-0.4, 0.6, 0.7), ambient=(0.45, 0.42, 0.44), lamp=(0, 0, 0))
_SCOPE, _TRACE = 0x22302CFF, 0x8CF0B0FF


def _draw_trace(canvas: Canvas, rect: Rect, clarity: float, time: float, live: bool = True) -> None:
    """Noise, which settles into a wave as a task gets done."""
    canvas.box(rect, _SCOPE, radius=6, edge=THEME.ink, stroke=2)
    points, frame = [], int(time * 10)
    for n in range(19):
        noise = math.sin(n * n * 12.9 + frame * 7.1) * (1 if live else 0.2)
        swing = clarity * math.sin(n * 0.7 - time * 4) + (1 - clarity) * noise
        points.append((rect.x + 6 + (rect.w - 12) * n / 18, rect.cy + swing * min(rect.h, rect.w) * 0.28))
    for start, end in pairwise(points):
        canvas.line(start, end, 2, fade(_TRACE, 0.45 + 0.55 * clarity))


class RadioScreen(FacilityPage):
    id = icon = "radio"
    purse = ("gear", "battery", "plastic")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._radio = self.ledger.radio
        self._aim_focus()

    def enter(self) -> None:
        self.cabinet.cue("radio_tune" if self.progress.radio.repairs else "page")

    def _aim_focus(self) -> None:
        radio, progress = self._radio, self.progress
        wanted = [*radio.ready(progress), *["repair"] * radio.can_repair(progress), *radio.tuned(progress)]
        self.ui.focus.key = next(iter(wanted), "repair")

    def _decode(self, id: str) -> None:
        told, opens = self._radio.fragments(self.progress), self._radio.signals[id].opens
        news = opens and opens not in self.ledger.city.open(self.progress)
        self.change(partial(self._radio.decode, id=id), "radio_tune")
        if self._radio.fragments(self.progress) > told:
            self._aim_focus()
            opened = self.text("page.radio.opened", place=self._place(opens)) if news else ""
            self.app.push(DiaryScreen(self.cabinet, told + 1, opened))

    def _place(self, place: str) -> str:
        return self.cabinet.name("mode", place, "name")

    def _signal_card(self, id: str) -> Card:
        signal, ready = self._radio.signals[id], id in self._radio.ready(self.progress)
        color = YELLOW if ready else PINK if signal.opens else SKY
        name, words = self.text(f"signal.{id}.name"), self.text(f"signal.{id}.text")
        card = Card(id, "signal", color, name, errand(self.cabinet, signal), words)
        if ready:
            return card._replace(
                press=partial(self._decode, id), mark=self.text("page.radio.decode"), invites=True
            )
        if signal.character:
            who = self.cabinet.name("character", signal.character, "name")
            advice = self.text("page.radio.favour", name=who, n=self._radio.schedule.favour)
            return card._replace(line=self.text("page.radio.with", task=card.line, favour=advice))
        if "." in signal.task:
            return card._replace(
                hint=f"{words}\n{self.text('page.radio.where', place=self._place(signal.place))}"
            )
        return card

    def _draw_signal(self, canvas: Canvas, id: str, rect: Rect, tilt: float) -> None:
        card, goal = self._signal_card(id), self._radio.signals[id].goal
        count = min(goal, self.progress.radio.tuned[id])
        body = draw_backing(canvas, rect, card, self.add(card, rect), tilt / 3).inset(
            *((8, 5) if self.dense else (16, 12))
        )
        scope, body = body.cut_left(54 if self.dense else 116, 8 if self.dense else 18)
        _draw_trace(canvas, scope.centred(scope.w, 84), count / goal, self.app.time)
        if self.compact:
            foot, body = body.cut_right(120, 8)
            name, task = body.rows(2)
        else:
            name, task, foot = body.rows(3)
        canvas.text(card.title, name.x, name.cy, 17 if self.dense else 21, THEME.text, "hand", fit=name.w)
        canvas.text(card.line, task.x, task.cy, 14 if self.dense else 17, THEME.accent, "bold", fit=task.w)
        if card.mark:
            draw_price(canvas, foot.cut_right(120)[0], card, {})
            return
        figures, bar = foot.cut_top(foot.h * 0.6) if self.compact else foot.cut_right(112, 8)
        canvas.text(
            f"{count} / {goal}", figures.right, figures.cy, 15, THEME.text, "bold", "right", fit=figures.w
        )
        bar = bar.centred(bar.w, 10)
        canvas.box(bar, THEME.ink, radius=5, edge=THEME.edge)
        if count:
            canvas.box(Rect(bar.x, bar.y, max(10, bar.w * count / goal), bar.h), THEME.accent, radius=5)

    def silence(self) -> str:
        """Why no more signals are on the dial."""
        radio, progress = self._radio, self.progress
        due = [radio.signals[id] for id in radio.due(progress)]
        audible = [signal for signal in due if signal.repairs <= progress.radio.repairs]
        if not progress.radio.repairs:
            reason = "broken"
        elif any(radio.within_reach(progress, signal.place) for signal in audible):
            reason = "later"
        elif len(audible) < len(due):
            reason = "repair"
        elif audible:
            return self.text("page.radio.quiet.place", place=self._place(audible[0].place))
        else:
            reason = "waiting" if radio.tuned(progress) else "told"
        return self.text(f"page.radio.quiet.{reason}")

    def _draw_silence(self, canvas: Canvas, rect: Rect, words: str) -> None:
        canvas.box(rect, CLEAR, radius=4, edge=fade(THEME.edge, 0.45), stroke=1.5)
        scope, body = rect.inset(*((8, 5) if self.dense else (16, 12))).cut_left(
            54 if self.dense else 116, 14
        )
        _draw_trace(
            canvas, scope.centred(scope.w, 84), 0, self.app.time * bool(self.progress.radio.repairs), False
        )
        height = min(body.h, canvas.paragraph_height(words, body.w, 17, "hand"))
        canvas.paragraph(words, body.centred(body.w, height), 17, THEME.muted, "hand")

    def _repair_card(self) -> Card:
        done, steps = self.progress.radio.repairs, len(self._radio.schedule.repairs)
        cost = self._radio.repair_cost(self.progress)
        if not cost:
            name, hint = self.text("page.radio.whole"), self.text("page.radio.whole_hint")
            return Card("repair", "hammer", MINT, name, "", hint, mark=self.text("mark.complete"))
        name = self.text(
            "page.radio.step_of", name=self.text(f"page.radio.step.{done + 1}"), n=done + 1, of=steps
        )
        press = partial(self.change, self._radio.repair, "radio_repair", self.text("page.radio.repaired"))
        why_not = self.why_not(None if self._radio.can_repair(self.progress) else "short", cost)
        return Card(
            "repair",
            "hammer",
            PEACH,
            name,
            "",
            self.text("page.radio.repair_hint"),
            press,
            cost,
            why_not=why_not,
        )

    def _diary_card(self) -> Card:
        told = self._radio.fragments(self.progress)
        return Card(
            "diary",
            "diary",
            LILAC,
            self.text("diary.title"),
            self.text("diary.count", n=told, of=self._radio.story_length),
            self.text("page.radio.diary_hint"),
            lambda: self.app.push(DiaryScreen(self.cabinet)),
            why_not="" if told else self.text("diary.missing"),
        )

    def _draw_errand(self, canvas: Canvas, card: Card, rect: Rect, tilt: float) -> None:
        body = draw_backing(canvas, rect, card, self.add(card, rect), tilt / 2).inset(
            8, 5 if self.dense else 14
        )
        badge, body = body.cut_left(40 if self.dense else 70, 4)
        paper.sticker(canvas, card.icon, badge.cx, badge.cy, 17 if self.dense else 27, card.color)
        name, line = body.rows(2)
        canvas.text(
            card.title, name.cx, name.cy, 17 if self.dense else 20, THEME.text, "hand", "centre", fit=name.w
        )
        if card.line:
            canvas.text(card.line, line.cx, line.cy, 15, THEME.accent, "bold", "centre", fit=line.w)
        else:
            draw_price(canvas, line, card, self.progress.stock)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        gap, tuned = 8 if self.dense else 16, self._radio.tuned(self.progress)
        foot, dial = rect.cut_bottom(150 if self.upright else 66 if self.compact else 100, gap)
        for n, cell in enumerate(dial.rows(self._radio.schedule.at_once, gap)):
            if n < len(tuned):
                self._draw_signal(canvas, tuned[n], cell, tilt_of(n))
            else:
                self._draw_silence(canvas, cell, self.silence() if n == len(tuned) else "")
        cells = foot.rows(2, gap) if self.upright else foot.cut_left(foot.w * 0.56, gap)
        for n, (card, cell) in enumerate(zip((self._repair_card(), self._diary_card()), cells, strict=True)):
            self._draw_errand(canvas, card, cell, tilt_of(n))

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        repairs = max(0, min(self.progress.radio.repairs, wireless.WHOLE))
        hop = 0.14 * math.sin(math.pi * clamp(self.since_bought / 0.35))
        model = (
            wireless.radio(repairs),
            instance(rotation(y=0.12 * math.sin(self.app.time * 0.6) - 0.25), (0, hop, 0)),
        )
        middle, size = (1.0, 2.5) if repairs == wireless.WHOLE else (0.62, 2.0)
        canvas.light(rect.cx, rect.cy, min(rect.w, rect.h) * 0.62, fade(0xFFC27AFF, 0.3 + 0.17 * repairs))
        canvas.scene(rect, Scene(Camera((0, middle + 3, 9), (0.05, middle, 0), size), _FLASH, [model]))
        return self.text(f"page.radio.caption.{repairs}")
