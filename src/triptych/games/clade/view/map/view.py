"""A run outside battle. It picks the page that the phase calls for, and hands it input and events."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from triptych.games.clade.rules import events
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.view import look
from triptych.games.clade.view.biomes.landscape import paint_landscape
from triptych.games.clade.view.map import aims, cards, eras, facing, founding, obituary, questions, steps
from triptych.games.clade.view.map.acting import Acting, score_of
from triptych.games.clade.view.map.chart import paint_chart
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.header import draw_header
from triptych.games.clade.view.map.layout import Grid, Layout
from triptych.games.clade.view.map.lines import draw_lines
from triptych.games.clade.view.map.margin import draw_margin
from triptych.games.clade.view.map.moves import open_moves
from triptych.games.clade.view.map.notes import Notes
from triptych.games.clade.view.map.plate import Plate
from triptych.games.clade.view.map.sheet import Scenery, Sheet, draw_sheet
from triptych.games.clade.view.map.specimens import home_of
from triptych.gfx.canvas import Canvas
from triptych.gfx.effects import Effects
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.bindings import MENU, MENU_ACTIONS, PAUSE
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.widgets import Ui

_ENDING_SECONDS = 3.0
_MEANT = 24  # how far the pointer must move for a quick second click to count
_BACK = tuple(code for code in MENU["back"] if code not in PAUSE)
_NOTED = ("goals", "era", "standoff", "vacate", "tool")  # sheets that may have a margin note
_PICTURES = ("founder", "growth", "ending")  # sheets of few words, whose picture takes the larger side
_MOMENTS = ("founder", "growth", "death", "news")  # pages that pass, and are not closed
_QUESTIONS: dict[str, Callable[[Desk], Sheet]] = {
    "vacate": questions.vacate_sheet,
    "tool": questions.tool_sheet,
    "aftermath": eras.aftermath_sheet,
    "over": eras.ending_sheet,
}


class MapView:
    def __init__(self, cabinet: Cabinet, run: CladeRun, send: Send | None, fx: Effects) -> None:
        self.desk = Desk(cabinet, run.world, send, fx)
        self.page = ""  # as last drawn
        self._cabinet = cabinet
        self._state = run.state
        self._acting = Acting(self.desk, fx)
        self._plate = Plate(self.desk, self._acting)
        self._notes = Notes(self.desk)
        self._ending = 0.0  # seconds for which it has been shown
        self._trail: dict[str, str | None] = {}  # the pages that led here, and where their focus was
        self._offered: str | None = None  # the focus that the page opened with, until the player moves it
        self._pointer = self._turned_at = (-1.0, -1.0)
        self._pointing = False
        if run.tick == 0 and send:
            self.desk.open(eras.era_sheet)
            self.desk.open(partial(founding.founder_sheet, began=fx.time))
            cabinet.cue("hatch")

    @property
    def busy(self) -> bool:
        return self._state.phase == "over" and self._ending < _ENDING_SECONDS

    def corner(self, area: Rect) -> Rect:
        return Layout.of(area).corner

    def intercept(self, code: str) -> bool:
        desk, action = self.desk, MENU_ACTIONS.get(code)
        self._pointing = False
        if action == "back":
            if self._acting.cut_short() or desk.back():
                self._cabinet.app.cue("back")
            return True
        if action in ("previous_tab", "next_tab"):
            self._turn_tab(1 if action == "next_tab" else -1)
            return True
        if action and action != "confirm":
            desk.steady()
        return False

    def close_page(self) -> bool:
        desk = self.desk
        return bool(desk.asking or (desk.opened and self.page not in _MOMENTS)) and desk.back()

    def _turn_tab(self, by: int) -> None:
        desk, sheet = self.desk, self._sheet(upright=False)
        if sheet and sheet.tabs:
            self._cabinet.app.cue("adjust")
            sheet.tabs.turn(by)
        elif sheet is None and self._state.phase == "choose":
            if by > 0 and desk.step == "act":  # on from the last step is the way out of the generation
                self._cabinet.app.cue("focus")
                self._cabinet.app.top.ui.focus.key = "pass"
                desk.steady()
            else:
                desk.go("act" if desk.step == "evolve" else "evolve")

    def show(self, happened: Sequence[events.Event]) -> None:
        desk, kinds = self.desk, {type(event) for event in happened}
        if events.Refused in kinds:
            self._cabinet.app.cue("denied")
        elif events.Renamed in kinds:
            desk.changed()
        else:
            desk.clear()
            self._acting.show(happened)
            self._trail.clear()
            if events.GenerationBegan in kinds:
                desk.step = "evolve"
            if events.EraBegan in kinds:
                desk.open(eras.era_sheet)
                if desk.acts and self._notes.unread("goals"):  # by now their words mean something
                    desk.open(aims.goals_sheet)

    def update(self, dt: float) -> None:
        desk, world = self.desk, self.desk.world
        self._acting.update()
        if self._state.phase == "over" and self._acting.film is None:
            self._ending += dt

        def score() -> tuple[str, float]:
            return score_of(world, desk.guise.music(world.content, home_of(world, world.lead)))

        self._cabinet.music(*desk.known("music", score))

    def _sheet(self, upright: bool) -> Sheet | None:
        desk, acting, phase = self.desk, self._acting, self._state.phase
        build: Callable[[Desk], Sheet] | None
        if acting.film is not None:
            build = None
        elif desk.asking:
            build = questions.peril_sheet
        elif acting.mourning:
            build = partial(obituary.death_sheet, mourning=acting.mourning[0], done=acting.cut_short)
        elif desk.opened and not acting.growing:
            build = desk.opened[-1].build
        elif acting.growing:
            build = partial(cards.growth_sheet, growing=acting.growing, done=acting.cut_short)
        elif phase == "standoff" and upright:
            build = partial(facing.standoff_sheet, began=acting.standoff_began)
        else:
            build = _QUESTIONS.get(phase)
        return desk.known(("sheet", upright), partial(build, desk)) if build else None

    def _page_of(self, sheet: Sheet | None) -> str:
        if sheet:
            return sheet.key
        if self._state.phase == "choose":
            return self.desk.step
        return "standoff" if self._state.phase == "standoff" else "news"

    def _first_focus(self, page: str, sheet: Sheet | None) -> str:
        desk = self.desk
        if sheet:
            return sheet.first_focus
        if page == "evolve":
            return next(
                (card.key for card in cards.hand(desk) if card.offer.legal and not card.elsewhere), "onward"
            )
        if page == "act":
            return next((f"niche/{niche}" for niche in open_moves(desk)), "pass")
        return facing.first_option(desk) if page == "standoff" else "hurry"

    def _follow(self, ui: Ui, page: str, sheet: Sheet | None, upright: bool) -> None:
        """Keeps the focus, the notes and the guard against double presses in step with the page."""
        focus = ui.focus
        if focus.pointer != self._pointer:
            self._pointer, self._pointing = focus.pointer, True
        if page != self.page:
            self._trail[self.page], self.page, self._turned_at = focus.key, page, focus.pointer
            returning = None
            while page in self._trail:
                returning = self._trail.popitem()[1]
            if self.desk.acts:
                focus.key = self._offered = returning or self._first_focus(page, sheet)
            focus.scrollers = {}
        elif math.dist(focus.pointer, self._turned_at) > _MEANT:
            self._turned_at = focus.pointer
            self.desk.steady()
        if focus.key != self._offered:
            self._offered = None
        if page in (*_NOTED, "evolve", "act", "news", "aftermath", "ending"):
            self._notes.follow(page, map_in_view=not (sheet and upright))

    def draw(self, frame: Frame, ui: Ui, area: Rect, covered: bool) -> None:
        """The whole spread goes into the world, so that it lies dimmed beneath the pause menu."""
        desk, layout, menus = self.desk, Layout.of(area), ui.canvas
        sheet = self._sheet(layout.upright)
        page = self._page_of(sheet)
        if not covered:
            self._follow(ui, page, sheet, layout.upright)
        ui.canvas = frame.world
        scenery: Scenery = []
        grid = self._draw_page(ui, layout, page, sheet, scenery)
        draw_header(ui, layout, desk, self._acting.paid)
        ui.canvas = menus
        if covered:  # for the pause menu's "explain", which has no use for a control with nothing to say
            ui.focus.controls = [
                each for each in ui.focus.controls if each.hint or each.key.startswith("niche/")
            ]
        else:
            self._explain(ui, layout, grid)
        world, settings = desk.world, self._cabinet.app.settings
        key = ("map", grid, tuple(scenery), world.event, self._state.core, settings["language"])
        frame.backdrop(key, partial(self._paint, grid=grid, scenery=scenery))

    def _explain(self, ui: Ui, layout: Layout, grid: Grid | None) -> None:
        """Only what the player has turned to gets a tooltip, and that keeps clear of its fellows."""
        current = ui.focus.current
        moved_to = self.desk.acts and ui.focus.key != self._offered
        if current and (current.holds(*self._pointer) if self._pointing else moved_to):
            among = {"niche": layout.plate, "card": layout.desk} if grid else {}
            ui.tooltip(among.get(current.key.partition("/")[0]))

    def _paint(self, canvas: Canvas, grid: Grid | None, scenery: Scenery) -> None:
        look.paint_page(canvas)
        if grid:
            paint_chart(canvas, grid, self.desk)
        for rect, biome in scenery:
            paint_landscape(canvas, rect, biome)
            look.mount(canvas, rect)

    def _hurry(self) -> None:
        if self._acting.film is not None:
            self.desk.guarded(self._acting.cut_short)()
        else:
            self.desk.hurry()

    def _draw_page(
        self, ui: Ui, layout: Layout, page: str, sheet: Sheet | None, scenery: Scenery
    ) -> Grid | None:
        """Answers the plate's grid, if it is in view."""
        desk, acting, world = self.desk, self._acting, self.desk.world
        close = desk.back if sheet and desk.opened and page not in (*_MOMENTS, "peril", "era") else None
        if sheet and not (close or sheet.buttons or sheet.focus):
            ui.add(Control(sheet.first_focus, layout.desk))  # somewhere for the focus to rest
        if sheet and layout.upright:
            noted = self._notes.showing and page in _NOTED
            margin, room = layout.body.cut_bottom(layout.margin.h, 6) if noted else (None, layout.body)
            if layout.folded and page in _PICTURES:
                draw_sheet(ui, room, sheet, close, desk.time, scenery, aside=layout.plate)
            elif layout.folded:
                draw_sheet(ui, layout.plate, sheet, close, desk.time, scenery, aside=room)
            else:
                draw_sheet(ui, room, sheet, close, desk.time, scenery)
            if margin:
                self._notes.draw(ui, margin)
            return None
        if page == "standoff":
            margin, room = layout.body.cut_bottom(layout.margin.h, 12)
            facing.draw_standoff(ui, room, desk, acting.standoff_began, scenery)
            if self._notes.showing:
                self._notes.draw(ui, margin)
            else:
                ui.canvas.box(margin, look.THEME.panel, radius=2, edge=look.RULE)
                draw_lines(ui.canvas, margin.inset(10, 5), facing.natural_history(desk), 14)
            return None
        if sheet:
            draw_sheet(ui, layout.desk, sheet, close, desk.time, scenery)
        else:
            self._draw_step(ui, layout, page, scenery)
        grid = Grid.of(layout, len(world.biomes), len(world.content.diets))
        self._plate.draw(ui, grid, live=page not in ("news", "growth", "death", "ending"))
        if self._notes.showing:
            self._notes.draw(ui, layout.margin)
        else:
            draw_margin(ui.canvas, layout.margin, desk, [] if page == "news" else acting.log())
        if desk.acts and not layout.upright and page != "ending":
            self._draw_prompts(ui, layout.prompts, page, sheet)
        return grid

    def _draw_step(self, ui: Ui, layout: Layout, page: str, scenery: Scenery) -> None:
        desk, acting = self.desk, self._acting
        if page == "news":
            steps.draw_news(ui, layout.desk, desk, acting, self._hurry, scenery)
            ui.add(Control("anywhere", layout.plate, self._hurry))
        elif page == "act":
            (steps.draw_act_tray if layout.upright else steps.draw_act)(ui, layout.desk, desk)
        elif layout.upright:
            steps.draw_evolve_tray(ui, layout.desk, desk)
        else:
            steps.draw_evolve(ui, layout.desk, desk, desk.time - acting.generation_began, scenery)

    def _draw_prompts(self, ui: Ui, rect: Rect, page: str, sheet: Sheet | None) -> None:
        app, say = self._cabinet.app, self.desk.say
        prompts = [([app.cap(MENU["confirm"])], app.text("prompt.confirm"))]
        if page == "act" or self.desk.opened or self.desk.asking:
            prompts.append(([app.cap(_BACK)], app.text("prompt.back")))
        if page in ("evolve", "act") or (sheet and sheet.tabs):
            caps = [app.cap(MENU[each]) for each in ("previous_tab", "next_tab")]
            prompts.append((caps, say("prompt.switch" if sheet else "prompt.step")))
        prompt_row(ui.canvas, ui.theme, rect, prompts)
