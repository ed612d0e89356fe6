"""The journal's entry for a run that has ended."""

import math
from functools import partial

from triptych.core.texts import clock
from triptych.games.scavenger.career.ledger import ABYSS, ENDLESS, OPENING, under
from triptych.games.scavenger.career.progress import Goods, Haul, read
from triptych.games.scavenger.career.stores import add
from triptych.games.scavenger.rules import boss
from triptych.games.scavenger.rules.content import Content
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.tables import Foe
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.screens import news, offers, photos, tallies
from triptych.games.scavenger.view.screens.books import set_out
from triptych.games.scavenger.view.screens.page import Page
from triptych.games.scavenger.view.screens.result_card import ResultCard
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.frame import Frame
from triptych.gfx.motion import ease_out
from triptych.gfx.particles import Particles, Spray
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import Paint
from triptych.shell.rewards import Answer
from triptych.shell.screen import Screen
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.share import share_button
from triptych.ui.widgets import ROW

_DEAF_SECONDS = 0.5  # a key still held from the run must not close the page
_JINGLE_SECONDS = 4
_MOST_NOTES = 5  # of news; the rest is told in the margin
_FEW_NOTES = 3  # that leave room for a task that is only under way
_CONFETTI = Spray(speed=(4, 22), life=(1.2, 2.4), size=(0.3, 0.6), gravity=14, drag=1.4, spread=2.6, spin=7)


def boss_left(screen: Screen) -> int:
    """Of the run that this screen was playing."""
    run = screen.session.run if isinstance(screen, PlayScreen) else None
    if not isinstance(run, ScavengerRun) or (body := boss.body(run.world)) is None:
        return 0
    return math.ceil(100 * float(body[Foe.HP] / body[Foe.FULL_HP]))


class ResultScreen(Page):
    def __init__(self, cabinet: Cabinet, finished: Finished, boss_left: int = 0) -> None:
        """`boss_left` is the per cent of its HP, if the run ended with a boss standing."""
        super().__init__(cabinet)
        self._boss_left = boss_left
        self._finished = finished
        self._start, self._result = finished.replay.start, finished.replay.result
        self._ending = self._how_it_ended()
        self._trophy = self._beaten_boss()
        self.icon = {"cleared": "trophy", "fell": "needle"}.get(self._ending, "exit")
        self._shown, self._doubled_at = 0.0, -1.0
        self._confetti = Particles()
        self._read_haul()
        self.note_height = 76 if not self._news else 96 if self._news[0].kind == "errand" else 104
        self.ui.focus.key = "home"

    def _how_it_ended(self) -> str:
        if self._start.mode == OPENING:
            return "escaped"
        if self._result.won and self._start.mode != ENDLESS:
            return "cleared"
        return "fell" if self._result.stats.get("hp", 0) <= 0 else "returned"

    def _read_haul(self) -> None:
        """A bot's run, or one that could not be saved, shows what it gathered but has banked nothing."""
        progress, tickets = read(self.cabinet.progress), self.ledger.tickets
        haul = progress.haul
        banked = haul if haul and haul.seed == self._start.seed and not self._finished.bot else None
        self._haul = banked or Haul(self._start.seed, self.ledger.gathered(self._result))
        self._ticket = tickets.current(progress, "double") if banked else None
        self._extra = tickets.goods(progress, "double")
        self._doubled = self._ticket in progress.tickets
        self._news = news.news_of(self, self._haul, len(self.ledger.radio.ready(progress)) if banked else 0)
        if banked and len(self._news) < _FEW_NOTES:
            self._news += news.errand_news(self, progress)

    @property
    def _character(self) -> str:
        chosen = (
            id for id in under("character", self._start.loadout) if id in self.ledger.content.characters
        )
        return next(chosen, self.ledger.terms.first_character)

    @property
    def _outfit(self) -> str:
        worn = (id for id in under("outfit", self._start.loadout) if id in self.ledger.terms.abyss.outfits)
        return next(worn, "")

    @property
    def _unranked(self) -> bool:
        return self._start.mode == ABYSS and self.ledger.abyss.week_of(self._start.seed) is None

    def _beaten_boss(self) -> photos.Trophy | None:
        content = content_of(self.cabinet, Content)
        beaten = [kind for kind in under("kills", self._result.stats) if kind in content.bosses]
        if not beaten:
            return None
        return photos.Trophy(self._character, self._outfit, guise_of(self.cabinet).skin(content, beaten[-1]))

    def _felled_by(self) -> str:
        """An enemy, or else a hazard or what one left behind."""
        keys = (
            f"{table}.{id}.name"
            for id in under("felled_by", self._result.stats)
            for table in ("enemy", "hazard")
        )
        return next((self.text(key) for key in keys if f"{self.cabinet.game.id}.{key}" in self.app.texts), "")

    def _loot(self) -> Goods:
        loot = dict.fromkeys(self.ledger.terms.common, 0)
        for goods in (self._haul.gathered, self._haul.gifts, self._extra if self._doubled else {}):
            add(loot, goods)
        if not self._finished.bot:  # a spare one has become shards, and fragments may have joined up
            loot.pop("blueprint", None)
            add(loot, {"blueprint": len(self._haul.blueprints)} if self._haul.blueprints else {})
        return loot

    def enter(self) -> None:
        super().enter()
        if self._shown:
            self.cabinet.music("hideout")

    @property
    def _deaf(self) -> bool:
        return self._shown < _DEAF_SECONDS

    def button(self, code: str, down: bool) -> None:
        if not self._deaf:
            super().button(code, down)

    def back(self) -> None:
        self.app.show(self.app.stack[:2])

    def _double(self, ticket: str) -> None:
        def answered(answer: Answer) -> None:
            self._read_haul()
            if answer == "granted":
                self._doubled_at = self._shown
                self.ui.focus.key = "home"
                self.cabinet.cue("stamp")
                self._celebrate()
            elif answer == "unavailable":
                self.app.cue("denied")

        offers.ask(self.cabinet, "double", ticket, answered)

    def _celebrate(self) -> None:
        bounds, colors = self.app.bounds, (THREAD, THEME.lit, THEME.ink, THEME.accent)
        sources = [(bounds.w * share, bounds.h * 0.3, color) for share in (0.3, 0.7) for color in colors]
        self._confetti.emit(_CONFETTI, sources, 12, 26)

    def update(self, dt: float) -> None:
        before, self._shown = self._shown, self._shown + dt
        if before < _JINGLE_SECONDS <= self._shown:
            self.cabinet.music("hideout")
        if before < 0.2 <= self._shown and self._ending == "cleared":
            self._celebrate()
        self._confetti.update(dt)

    def title(self) -> str:
        return self.text(f"result.{self._ending}.title")

    def note(self) -> str:
        if self.ui.hint:
            return self.ui.hint
        return self.text("result.bot") if self._finished.bot else self._story()

    def _story(self) -> str:
        if self._ending == "fell" and (name := self._felled_by()):
            return self._text_here("result.felled", name=name, n=self._result.progress)
        if self._ending == "returned" and self._start.mode == ENDLESS and self._result.won:
            return self.text("result.rode_home", n=self._result.progress)
        return self._text_here(f"result.{self._ending}.text", n=self._result.progress)

    def _text_here(self, key: str, **values: object) -> str:
        return self.cabinet.text_in(self._start.mode, key, **values)

    def remark(self) -> tuple[str, Color]:
        if self.ui.hint:
            return "", THEME.good
        remarks = [self.text("result.first_clear")] * self._haul.first_clear
        if self._boss_left:
            remarks.append(self.text("result.boss_left", n=self._boss_left))
        if self._unranked:
            remarks.append(self.text("result.unranked"))
        elif self._haul.rank:
            remarks.append(self.text("result.ranked", n=self._haul.rank))
        remarks += news.told(self, self._news[0 if self.dense else _MOST_NOTES :])
        return ("\n" if self.compact else self.text("page.space")).join(remarks), THEME.good

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        hop = self._shown % 1.4 if self._ending == "cleared" else self._shown - self._doubled_at
        return self._draw_hero(canvas, rect, self.app.time, hop)

    def _draw_hero(self, canvas: Canvas, rect: Rect, time: float, hop: float) -> str:
        character, outfit = self._character, self._outfit
        if self._ending == "fell":
            photos.fallen(canvas, rect, character, outfit)
        elif self._trophy:
            photos.victor(canvas, rect, self._trophy, time, hop)
        else:
            photos.character(canvas, rect, character, outfit, time, hop)
        return self.cabinet.name("mode", f"{self._start.mode}.name")

    def draw_exit(self, rect: Rect) -> None:
        watch = partial(flow.watch, self.cabinet, self._finished.replay)
        label = "" if self.dense else self.text("result.replay")
        self.ui.button("replay", rect, label, watch, icon="film", hint=self.text("result.replay_text"))
        share_button(self.ui, rect.moved(-rect.w - 8, 0), self.cabinet, self._finished, self._card)

    def _draw_title(self, canvas: Canvas, rect: Rect, size: float) -> None:
        """Upright, the Share button takes the end of its line."""
        super()._draw_title(canvas, rect.cut_right((ROW + 8) * self.upright)[1], size)

    def _card(self) -> Paint:
        def draw_photo(canvas: Canvas, rect: Rect) -> str:
            return self._draw_hero(canvas, rect, 0, 1)

        words = (self.icon, self.title(), self._story())
        return ResultCard(
            self.cabinet, self._finished, *words, self._figures(1), self._knack, draw_photo
        ).paint

    def _figures(self, counted: float) -> list[tuple[str, str]]:
        result, rank = self._result, self._finished.rank
        is_best = rank == 1 and result.score and not self._unranked
        return [
            (self._text_here("result.floor"), str(result.progress)),
            (self.text("result.time"), clock(result.seconds)),
            (self.text("result.kills"), f"{round(result.stats.get('kills', 0) * counted):,}"),
            (self.text("result.level"), str(result.stats.get("level", 1))),
            (
                self.text("result.best" if is_best else "result.score"),
                f"{round(result.score * counted):,}",
            ),
        ]

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        figures = self._figures(ease_out(self._shown / 0.9))
        if not self.upright:  # where the Share button stands
            rect = rect.cut_right(ROW if self.compact else 116, 8)[1]
        paper.figures(canvas, rect, figures)

    @property
    def _knack(self) -> str:
        knack = self.ledger.content.characters[self._character].knack
        return knack.way if knack else "knack"

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        way = self._knack
        if self.compact:
            left, build = rect.cut_left(round(rect.w * 0.45), 10)
            buttons, loot = left.cut_bottom(ROW if self._ticket is None else 2 * ROW + 8, 10)
            self._draw_buttons(buttons, stacked=True)
            tallies.draw_loot(self, loot, self._loot(), self._shown)
            tallies.draw_build(self, build, self._result.stats, self._shown, way)
            return
        gap = 10 if self.upright else 18
        stacked = self.upright and self._ticket is not None
        buttons, rect = rect.cut_bottom(2 * ROW + 8 if stacked else ROW + 6, gap)
        self._draw_buttons(buttons, stacked)
        if self._news and not self.upright:
            gap = 12
            notes, rect = rect.moved(0, -6).cut_top(52, gap)
            news.draw_news(self, notes, self._news[:_MOST_NOTES], self._shown)
        loot, build = rect.cut_top(104 if self.upright else 146, gap)
        tallies.draw_loot(self, loot, self._loot(), self._shown)
        tallies.draw_build(self, build, self._result.stats, self._shown, way)

    def _draw_buttons(self, rect: Rect, stacked: bool) -> None:
        if self._ticket is not None:
            price, available = offers.price(self.cabinet), offers.available(self.cabinet, self._ticket)
            goods = self.goods_text(self._extra)
            offer, rect = rect.cut_top(ROW, 8) if stacked else rect.cut_left(rect.w * 0.48, 12)
            hint = "result.double_text" if available else "refusal.unavailable"
            self.ui.button(
                "double",
                offer,
                self.text(
                    "result.doubled" if self._doubled else "result.double",
                    price=price,
                    n=sum(self._extra.values()),
                ),
                partial(self._double, self._ticket),
                icon="check" if self._doubled else "" if self.compact else offers.icon(self.cabinet),
                hint=self.text("page.received" if self._doubled else hint, goods=goods, price=price),
                enabled=available and not self._doubled,
            )
        if not self._finished.bot and self._start.mode in self.ledger.terms.places:
            again, rect = rect.cut_left(round(rect.w * 0.4), 8)
            press, hint = partial(set_out, self.cabinet, self._start.mode), self.text("result.again_text")
            icon = "" if self.compact else "again"
            self.ui.button("again", again, self.text("result.again"), press, icon=icon, hint=hint)
        icon = "" if self.compact else "exit"
        self.ui.button("home", rect, self.text("result.home"), self.back, icon=icon, primary=True)

    def draw_menus(self, frame: Frame) -> None:
        super().draw_menus(frame)
        if self._deaf:
            for control in self.ui.focus.controls:
                control.press = None
        if len(self._confetti):
            frame.menus.layer()
            self._confetti.draw(frame.menus)
