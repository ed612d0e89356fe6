"""The upgrade cards."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.boon_types import ORIGINAL
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.card_face import Card, card_for, draw_card, is_first_choice
from triptych.games.tenronis.view.looks import GOLD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.memo import Memo
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.bindings import MENU, MENU_ACTIONS
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.shell.fingers import Grip
from triptych.shell.screens.sheet import menu_prompts
from triptych.ui.fingertip import touched
from triptych.ui.focus import Control
from triptych.ui.prompts import Cap, draw_cap, prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui

_LEAVE_SECONDS = 0.3
_FAINTEST = 0.06  # a card costs as much to fill however faint it is
# Cards come without warning. A button that also drops or turns the piece may be in mid-flurry for this long.
_FLURRY_SECONDS = 0.8
_DRUMMING_SECONDS = 0.25
_EMBLEM = 26
_OFF_SCREEN = Rect(-100, -100, 0, 0)
_PEEK = MENU["previous_tab"]
# What the keys of a keyboard half do among the cards.
_HALF_MENU = {"left": "left", "right": "right", "hard_drop": "up", "soft_drop": "down", "cw": "confirm"}


class _Peek(Grip):
    def __init__(self, fingers: set[Grip]) -> None:
        self._fingers = fingers
        fingers.add(self)

    def end(self) -> None:
        self._fingers.discard(self)


class Cards:
    def __init__(self, cabinet: Cabinet, run: TenronisRun, send: Send | None) -> None:
        self._cabinet, self._text, self._theme = cabinet, cabinet.text, cabinet.app.theme
        self._run = run
        self._send = send
        self._age = 0.0
        self._hand = self._dealt()
        self._faces: defaultdict[BuffName, Memo] = defaultdict(Memo)
        self._stock_line = Memo()
        self._peeks: set[Grip] = set()
        self._touched_at = -_FLURRY_SECONDS
        self._leaving: tuple[list[Card], BuffName, float] | None = None

    def _dealt(self) -> list[Card]:
        self._language = self._cabinet.app.settings["language"]
        return [card_for(self._cabinet, self._run.world, buff) for buff in self._run.state.cards]

    def show(self, happened: Sequence[object]) -> None:
        for event in happened:
            if isinstance(event, events.Upgraded) and self._hand:
                self._leaving, self._hand = (self._hand, event.buff, 0.0), []
            elif event == events.PhaseBegan("cards"):
                self._hand, self._age = self._dealt(), 0

    def update(self, dt: float) -> None:
        self._age += dt
        if self._leaving:
            hand, chosen, age = self._leaving
            self._leaving = (hand, chosen, age + dt) if age + dt < _LEAVE_SECONDS else None

    @property
    def presence(self) -> float:
        """How far the field behind is to be dimmed."""
        if self._leaving:
            return 1 if self._hand else 1 - self._leaving[2] / _LEAVE_SECONDS
        return ease_out(self._age / 0.25) if self._hand else 0

    @property
    def peeking(self) -> bool:
        held = self._peeks or self._cabinet.app.buttons.down.intersection(_PEEK)
        return bool(self._send and self._hand and held)

    def grip(self, x: float, y: float) -> Grip | None:
        """Taps that were turning a piece pick nothing, and a finger beside the cards puts them aside."""
        app = self._cabinet.app
        drumming = app.time - self._touched_at < _DRUMMING_SECONDS
        if self._run.state.clock > 0 and (self._age < _FLURRY_SECONDS or drumming):
            self._touched_at = app.time
            return Grip()
        return None if touched(app.top.ui.focus, x, y, app.point) else _Peek(self._peeks)

    def intercept(self, code: str) -> bool:
        if not self._run.waiting:
            return True
        if code[:-1] in ("Digit", "Numpad") and "1" <= code[-1] <= str(len(self._hand)):
            self._pick(int(code[-1]))
            return True
        app, bindings = self._cabinet.app, self._cabinet.bindings
        meanings = bindings.meanings(code, app.buttons.device)
        halves = [action for device, action in meanings if self._shared and device in bindings.halves]
        also_plays = bool(halves or bindings.action(code)) and self._run.state.clock > 0
        in_flurry = self._age < _FLURRY_SECONDS or app.buttons.is_hammered(code)
        own = next((_HALF_MENU.get(action) for action in halves if code not in MENU_ACTIONS), None)
        meant = own or MENU_ACTIONS.get(code)
        if meant == "confirm" and also_plays and in_flurry:
            return True
        if meant == "up" and also_plays and self._age < _FLURRY_SECONDS:  # a turn, which would land on Pause
            return True
        if own:
            app.top.menu(own)
        return bool(own)

    @property
    def _shared(self) -> bool:
        return len(self._run.world.seats) > 1

    def _pick(self, number: int) -> None:
        if self._send:
            self._send(f"pick {number}")

    def _places(self, area: Rect, count: int) -> tuple[Rect, list[Rect], Rect]:
        """The heading, the cards, and the room beneath."""
        if is_compact(area):
            heading, page = area.inset(ROW + 14, 4).centred(count * 244 - 12, 440).cut_top(52, 16)
            below, hand = page.cut_bottom(88, 6)
            return heading, hand.columns(count, 12), below
        upright = area.upright
        page = (
            area.inset(14, 8).centred(420, 700)
            if upright
            else area.inset(0, 8).centred(count * 274 - 26, 630)
        )
        heading, page = page.cut_top(76, 16 if upright else 26)
        below, hand = page.cut_bottom(176 if upright else 132, 18)
        return heading, hand.rows(count, 16) if upright else hand.columns(count, 26), below

    def _stock(self, key: str) -> str:
        world = self._run.world
        return self._text(f"stock.{key}", n=len(world.terms.pool), all=len(world.content.buffs))

    def _paint_stock(self, rect: Rect, canvas: Canvas) -> None:
        """How many upgrades the run offers and, where there is room, the emblems of the later ones."""
        words, muted = self._stock("on_cards"), self._theme.muted
        later = [buff for buff in self._run.world.terms.pool if buff not in ORIGINAL]
        width = canvas.measure(words, 14) + 10
        canvas.box(rect, self._theme.panel_low | 0xFF, radius=-8, edge=fade(self._theme.edge, 0.6))
        if width + len(later) * _EMBLEM > rect.w - 16:
            canvas.text(words, rect.cx, rect.cy, 14, muted, align="centre", fit=rect.w - 16)
            return
        x = rect.cx - (width + len(later) * _EMBLEM) / 2
        canvas.text(words, x, rect.cy, 14, muted)
        for n, buff in enumerate(later):
            icon, color = facts.icon_of("buff", buff), facts.color_of("buff", buff)
            canvas.icon(icon, x + width + (n + 0.5) * _EMBLEM, rect.cy, 21, color)

    def _draw_card(self, canvas: Canvas, rect: Rect, card: Card, lit: float) -> None:
        lit = round(lit, 2)  # so that an eased glow comes to rest
        self._faces[card.buff].draw(
            canvas, (rect, card, lit), lambda sheet: draw_card(sheet, self._theme, rect, card, lit)
        )

    def keep_focus(self, ui: Ui) -> None:
        """While the cards are put aside, an inert control holds the chosen one's place."""
        if (key := ui.focus.key) and key.startswith("card "):
            ui.add(Control(key, _OFF_SCREEN))

    def draw(self, canvas: Canvas, ui: Ui, area: Rect) -> None:
        if self._leaving:
            hand, chosen, age = self._leaving
            t = age / _LEAVE_SECONDS
            for card, rect in zip(hand, self._places(area, len(hand))[1], strict=True):
                taken = card.buff == chosen
                opacity = 1 - t * t if taken else (1 - t) ** 3
                if opacity > _FAINTEST:
                    with canvas.group(opacity, dy=-30 * ease_out(t) if taken else 20 * t):
                        self._draw_card(canvas, rect, card, float(taken))
        if not self._hand:
            return
        app, state, theme = self._cabinet.app, self._run.state, self._theme
        if self._language != app.settings["language"]:
            self._hand = self._dealt()
        heading, rects, below = self._places(area, len(self._hand))
        opening = not state.upgrades_taken
        title = self._text("cards.opening" if opening else "cards.title")
        canvas.text(
            title,
            heading.cx,
            heading.y + heading.h * 0.29,
            min(36, heading.h // 2),
            GOLD,
            "display",
            "centre",
            fit=heading.w,
        )
        hp = f"{self._text('hud.hp')} {state.hp} / {self._run.world.max_hp}"
        queued = [self._text("cards.queued", n=state.upgrades_owed)] * bool(state.upgrades_owed)
        parts = [self._text("cards.level", n=state.upgrades_taken + 1), hp, *queued]
        if is_first_choice(self._run.world):
            parts = [self._text("cards.premise")]
        elif is_compact(area) or not self._send:  # a replay's bar lies where the strip would
            parts.append(self._stock("brief"))
        else:
            strip = Rect(below.x, below.bottom + 4, below.w, 28)
            self._stock_line.draw(canvas, strip, partial(self._paint_stock, strip))
        line = "  ·  ".join(parts)
        canvas.text(
            line,
            heading.cx,
            heading.y + heading.h * 0.79,
            16,
            theme.muted,
            "display",
            "centre",
            fit=heading.w,
        )
        for n, (card, rect) in enumerate(zip(self._hand, rects, strict=True), 1):
            key = f"card {state.upgrades_taken}/{n}"
            lit = ui.add(Control(key, rect, partial(self._pick, n), hint=card.detail)) if self._send else 0
            arrived = ease_out((self._age - 0.04 * n) / 0.22)
            with canvas.group(arrived, dy=round(40 * (1 - arrived) - 8 * lit * rect.upright)):
                self._draw_card(canvas, rect, card, lit)
                if self._send and not (app.using_pad or app.using_touch):
                    draw_cap(canvas, Cap(str(n), pad=False), rect.right - 34, rect.y + 23)
        if self._send:
            low = below.h < 100
            prompts, detail = below.cut_bottom(28 if low else 40)
            canvas.box(below, theme.panel_low, radius=-12, edge=fade(theme.edge, 0.6))
            words = detail.inset(18, 0).cut_top(6 if low else 12)[1]
            canvas.paragraph(ui.hint, words, 14 if low else 16, theme.text, align="centre")
            peek = self._text("cards.peek")
            if app.using_touch:
                canvas.text(peek, prompts.cx, prompts.cy, 13, theme.muted, align="centre", fit=prompts.w - 20)
            else:
                (caps, confirm), *_ = menu_prompts(app, "confirm")
                if self._shared and not app.using_pad:
                    caps = [*caps, *(self._cabinet.cap("cw", half) for half in self._cabinet.bindings.halves)]
                prompt_row(canvas, theme, prompts, [(caps, confirm), ([app.cap(_PEEK)], peek)])
