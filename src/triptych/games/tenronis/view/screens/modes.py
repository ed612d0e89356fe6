"""The page of modes: what each is, its best runs, and the way in."""

from functools import partial
from typing import NamedTuple

from triptych.core.documents import convert, written_over
from triptych.core.texts import clock
from triptych.games.tenronis.rules.content import TICK_RATE, Content
from triptych.games.tenronis.rules.route import Route
from triptych.games.tenronis.rules.terms import MODES, twists_of
from triptych.games.tenronis.view import facts, starts
from triptych.games.tenronis.view.books import progress_of
from triptych.games.tenronis.view.screens.lobby import LobbyScreen
from triptych.games.tenronis.view.screens.practice import PracticeScreen
from triptych.games.tenronis.view.screens.standings import Standings
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.games.tenronis.view.vignettes import LOOKS, draw_vignette
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui import fields
from triptych.ui.focus import DIRECTIONS, Control
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

_DOORS = {"practice": "modes.choose_drill", "coop": "modes.take_seats", "versus": "modes.take_seats"}


class _Places(NamedTuple):
    back: Rect
    cards: list[Rect]
    art: Rect
    words: Rect
    side: Rect
    prompts: Rect | None = None  # only a wide page has room for them


class ModesScreen(Screen):
    def __init__(self, cabinet: Cabinet, mode: str = MODES[0]) -> None:
        super().__init__(cabinet.app)
        self._cabinet, self._stars = cabinet, Stars(72)
        self._content = convert(cabinet.game.content(), Content)
        self.select(mode)
        self.ui.focus.key = f"mode/{mode}"

    def enter(self) -> None:
        self.select(self.mode)
        self._cabinet.music("hangar")

    def select(self, mode: str) -> None:
        self.mode, self._start = mode, starts.fresh(self._cabinet, mode)
        self._chooses_difficulty = sum(each == mode for each, _ in self._cabinet.view.boards) > 1
        self.standings = Standings(self._cabinet, (mode, self._start.difficulty))
        self._saved_stage = self._stage_saved_in(mode)
        self._ships: list[str] = []
        if mode == "daily":
            route = Route(self._content, self._content.modes[mode], self._start.seed)
            self._ships = [route.stage(n + 1).ship for n in range(route.length or 0)]
            self._twists = twists_of(self._content, self._start.seed)

    def _stage_saved_in(self, mode: str) -> int | None:
        saved = self._cabinet.suspended if mode != "versus" else None
        return saved.progress if saved and (start := saved.start()) and start.mode == mode else None

    def update(self, dt: float) -> None:
        if self.mode == "daily" and self._start.seed != starts.todays_seed():
            self.select(self.mode)

    def menu(self, action: str) -> None:
        focus, before = self.ui.focus, self.ui.focus.key or ""
        if action in ("previous_tab", "next_tab"):
            self.app.cue("adjust")
            self.select(MODES[(MODES.index(self.mode) + (1 if action == "next_tab" else -1)) % len(MODES)])
        else:
            super().menu(action)
        if (focus.key or "").startswith("mode/") and action != "next":
            if action in DIRECTIONS and before.startswith("mode/"):
                self.select(str(focus.key).removeprefix("mode/"))
            door = "resume" if self._saved_stage else "start"
            focus.key = door if action == "confirm" else f"mode/{self.mode}"

    def _begin(self) -> None:
        cabinet = self._cabinet
        if self.mode == "practice":
            self.app.push(PracticeScreen(cabinet))
        elif self.mode in _DOORS:
            self.app.push(LobbyScreen(cabinet, self.mode))
        else:
            flow.start_run(cabinet, starts.fresh(cabinet, self.mode))

    def _change_difficulty(self, by: int) -> None:
        step_difficulty(self._cabinet, by)
        self.select(self.mode)

    def _places(self, bounds: Rect) -> _Places:
        extra = 70 * bool(self._ships)
        if bounds.upright:
            head, body = bounds.inset(10).cut_top(ROW, 6)
            strip, body = body.cut_top(ROW, 8)
            back, head = head.cut_left(ROW, 8)
            cards = [*head.columns(len(MODES) // 2, 4), *strip.columns(len(MODES) - len(MODES) // 2, 4)]
            side, hero = body.cut_bottom(body.h * 0.46 - extra, 8)
            words, art = hero.cut_bottom(136 + extra)
            return _Places(back, cards, art, words, side)
        if is_compact(bounds):
            head, body = bounds.inset(8).cut_top(ROW, 6)
            side, hero = body.cut_right(310, 8)
            words, art = hero.cut_bottom(112 + extra * 0.8)
            back, head = head.cut_left(ROW, 12)
            return _Places(back, head.columns(len(MODES), 4), art, words, side)
        prompts, page = bounds.centred(1280, 820).inset(36, 14).cut_bottom(30, 6)
        strip, body = page.cut_top(92, 14)
        side, hero = body.cut_right(390, 16)
        words, art = hero.cut_bottom(136 + extra)
        back, strip = strip.cut_left(60, 14)
        return _Places(back, strip.columns(len(MODES), 8), art, words, side, prompts)

    def draw_world(self, frame: Frame) -> None:
        canvas, time = frame.world, self.app.time
        places = self._places(canvas.bounds)
        frame.backdrop(("tenronis modes", self.mode), self._paint)
        self._stars.draw(canvas, canvas.bounds, time * 20, hidden=[places.words, places.side])
        if self._ships:
            self._draw_fleet(canvas, places.art.inset(4), time)
        else:
            draw_vignette(canvas, places.art, self.mode, time)

    def _paint(self, canvas: Canvas) -> None:
        look = LOOKS[self.mode]
        paint_sky(canvas, canvas.bounds, look.sky, planet=(0.0, 1.0, 0.36))

    def _draw_fleet(self, canvas: Canvas, rect: Rect, time: float) -> None:
        cells = [cell for row in rect.rows(2) for cell in row.columns((len(self._ships) + 1) // 2)]
        for n, (name, cell) in enumerate(zip(self._ships, cells, strict=False)):
            label, berth = cell.cut_bottom(20)
            size = min(berth.w / (17 if n == len(self._ships) - 1 else 13), berth.h / 5)
            draw_ship(canvas, ship(name)._replace(engines=()), idle(time + n), berth.cx, berth.cy, size, time)
            words = f"{n + 1} · {self._cabinet.name('ship', name)}"
            canvas.text(
                words, label.cx, label.cy, 13, WHITE, "bold", "centre", fit=label.w - 8, shadow=0x000000C0
            )

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, ui, text = self.app, frame.menus, self.ui, self._cabinet.text
        places = self._places(canvas.bounds)
        for mode, cell in zip(MODES, places.cards, strict=True):
            self._draw_card(canvas, cell, mode)
        panel(canvas, places.words, app.theme, LOOKS[self.mode].color)
        self._draw_words(
            canvas, places.words.inset(*((22, 12) if places.prompts else (12, 8))), bool(places.prompts)
        )
        start, side = places.side.cut_bottom(ROW + 10 * bool(places.prompts), 6)
        label = text(_DOORS.get(self.mode, "modes.start"))
        if self._saved_stage:
            resume, start = start.cut_left(start.w * 0.56, 6)
            words = text("modes.resume", n=self._saved_stage)
            ui.button(
                "resume", resume, words, partial(flow.resume_run, self._cabinet), icon="play", primary=True
            )
            label = text("title_menu.start")
        ui.button(
            "start", start, label, self._begin, icon=LOOKS[self.mode].icon, primary=not self._saved_stage
        )
        if self._chooses_difficulty:
            row, side = side.cut_bottom(ROW, 6)
            name, hint = (text(f"difficulty.{self._start.difficulty}.{part}") for part in ("name", "hint"))
            fields.choice(
                ui, "difficulty", row, text("title_menu.difficulty"), name, self._change_difficulty, hint
            )
        self.standings.draw(ui, side)
        ui.button("back", places.back, "", self.back, icon="left")
        if places.prompts and cut_prompts(app, canvas.bounds)[0]:
            prompt_row(canvas, app.theme, places.prompts, menu_prompts(app, "confirm", "back", "tabs"))

    def _draw_card(self, canvas: Canvas, rect: Rect, mode: str) -> None:
        look, theme, name = LOOKS[mode], self.app.theme, self._cabinet.text(f"mode.{mode}.name")
        self.ui.surface(
            rect, self.ui.add(Control(f"mode/{mode}", rect, partial(self.select, mode), hint=name))
        )
        chosen = self.ui.eased(f"chosen/{mode}", float(mode == self.mode))
        glow = fade(look.color, 0.08 + 0.34 * chosen)
        canvas.box(rect.inset(2), fade(look.color, 0), bottom=glow, radius=theme.corner)
        canvas.box(
            Rect(rect.x + 10, rect.bottom - 5, rect.w - 20, 3), fade(look.color, chosen), glow=4 * chosen
        )
        color = mix(look.color, WHITE, 0.45 * chosen)
        if rect.h > 2 * ROW - 10:
            canvas.icon(look.icon, rect.cx, rect.y + 34, 42, color, zoom=1 + 0.12 * chosen)
            canvas.text(name, rect.cx, rect.bottom - 21, 16, theme.text, "display", "centre", fit=rect.w - 12)
        else:
            canvas.icon(look.icon, rect.cx, rect.y + 15, 21, color)
            canvas.text(
                name, rect.cx, rect.y + 33, 12, theme.text, "bold", "centre", fit=rect.w - 10, exact=True
            )

    def _draw_words(self, canvas: Canvas, rect: Rect, roomy: bool) -> None:
        text, theme, look = self._cabinet.text, self.app.theme, LOOKS[self.mode]
        heading, body = rect.cut_top(42 if roomy else 30, 2)
        name, note = heading.cut_left(heading.w * 0.5, 8)
        size = 32 if roomy else 22
        canvas.text(text(f"mode.{self.mode}.name"), name.x, name.cy, size, WHITE, "display", fit=name.w)
        motto = starts.day_of(self._start.seed) if self._ships else text(f"mode.{self.mode}.motto")
        canvas.text(motto, note.right, note.cy, size * 0.6, look.color, "display", "right", fit=note.w)
        if self._ships:
            upright = canvas.bounds.upright
            twists, body = body.cut_bottom(116 if upright else 98 if roomy else 86, 2)
            cells = twists.rows(2, 4) if upright else twists.columns(2, 8)
            for twist, cell in zip(self._twists, cells, strict=False):
                self._draw_twist(canvas, cell, twist, roomy)
        timer = self._content.modes["time-attack"].clock
        times = {"start": clock(timer.start / TICK_RATE), "gain": timer.gain // TICK_RATE} if timer else {}
        canvas.paragraph(text(f"mode.{self.mode}.text", **times), body, 17 if roomy else 14, theme.text)

    def _draw_twist(self, canvas: Canvas, rect: Rect, twist: str, roomy: bool) -> None:
        cabinet, theme, side = self._cabinet, self.app.theme, self._content.twists[twist].side
        color = theme.good if side == "gift" else theme.danger
        canvas.box(rect, theme.sunken, radius=-8, edge=fade(color, 0.5))
        badge, words = rect.inset(8, 3 + 4 * roomy).cut_left(44 if roomy else 26, 6)
        canvas.icon(facts.icon_of("twist", twist), badge.cx, badge.cy, badge.w - 2, color)
        name, words = words.cut_top(24 if roomy else 19)
        title = f"{cabinet.text(f'modes.{side}')} · {facts.name_of(cabinet, 'twist', twist)}"
        canvas.text(title, name.x, name.cy, 16 if roomy else 13, color, "display", fit=name.w)
        canvas.paragraph(
            facts.describe(cabinet, self._content, "twist", twist), words, 14 if roomy else 12, theme.text
        )


def step_difficulty(cabinet: Cabinet, by: int) -> None:
    chosen, names = progress_of(cabinet), cabinet.game.difficulties
    chosen.difficulty = names[(names.index(chosen.difficulty) + by) % len(names)]
    cabinet.set_progress(written_over(chosen, cabinet.progress))
