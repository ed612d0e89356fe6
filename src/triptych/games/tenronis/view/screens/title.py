"""The game's front door."""

from collections.abc import Callable, Sequence
from functools import partial

from triptych.games.tenronis.rules.terms import MODES
from triptych.games.tenronis.view import guise
from triptych.games.tenronis.view.books import progress_of
from triptych.games.tenronis.view.looks import CYAN, GOLD
from triptych.games.tenronis.view.poster import TenronisPoster
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.games.tenronis.view.screens.hangar_tiles import draw_points
from triptych.games.tenronis.view.screens.modes import ModesScreen, step_difficulty
from triptych.games.tenronis.view.screens.options import OptionsScreen
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.achievements import AchievementsScreen
from triptych.shell.screens.records import RecordsScreen
from triptych.shell.screens.settings import SettingsScreen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW


def _places(bounds: Rect) -> tuple[Rect, Rect]:
    """The menu, and the picture."""
    if bounds.upright:
        menu, art = bounds.cut_bottom(540)
        return menu.inset(16, 8), art
    if is_compact(bounds):
        menu, art = bounds.cut_left(424, 12)
        return menu.inset(16, 6).centred(392, 400), art.cut_top(70)[1]
    page = bounds.centred(1280, 760)
    art = Rect(page.x + 590, page.y + 20, 648, bounds.bottom - page.y - 20)
    return Rect(page.x + 80, page.cy - 290, 430, 600), art


def _editor(cabinet: Cabinet) -> Screen:
    from triptych.games.tenronis.view.editor.screen import EditorScreen  # it brings the mod loader with it

    return EditorScreen(cabinet)


class TitleScreen(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self._cabinet = cabinet
        self._stars = Stars(72)
        self._ships = [stage["ship"] for stage in cabinet.game.content()["stages"]]
        self._read_profile()

    def _read_profile(self) -> None:
        self._progress = progress_of(self._cabinet)
        self._suspended = self._cabinet.suspended
        self._drill = self._cabinet.suspended_for("practice")
        self._saved_mode = MODES[0] if self._suspended else "practice"
        if self._suspended and (start := self._suspended.start()):
            self._saved_mode = start.mode
        # The furthest ship yet met hangs over the title; a newcomer gets a fair sample.
        self._poster = TenronisPoster(self._ships[: max([5, *self._progress.best_stage.values()])][-1])

    def _whereabouts(self) -> list[str]:
        cabinet, mode = self._cabinet, self._saved_mode
        named = [] if mode == MODES[0] else [cabinet.name("mode", mode, "name")]
        if self._suspended and mode != "versus":
            named.append(cabinet.text("reached", n=self._suspended.progress))
        return named

    def _modes(self, among: Sequence[str]) -> Screen:
        """Open at the one last played."""
        played = (past.mode for past in self.app.profile.history(self._cabinet.game.id))
        return ModesScreen(self._cabinet, next((mode for mode in played if mode in among), among[0]))

    def enter(self) -> None:
        guise.follow(self._cabinet)
        self._read_profile()
        self._cabinet.music("hangar")
        self._cabinet.prepare_sounds()

    def _change_difficulty(self, by: int) -> None:
        step_difficulty(self._cabinet, by)
        self._read_profile()

    def draw_world(self, frame: Frame) -> None:
        canvas = frame.world
        art = _places(canvas.bounds)[1]
        frame.backdrop("tenronis title", partial(self._paint, art))
        self._stars.draw(canvas, canvas.bounds, self.app.time * 20, hidden=[art])
        self._poster.draw(canvas, art, self.app.time)

    def _paint(self, art: Rect, canvas: Canvas) -> None:
        paint_sky(canvas, canvas.bounds, "scout", planet=(0.96, 0.74, 0.42))
        self._poster.paint_stack(canvas, art)
        if art.x == 0:
            canvas.box(canvas.bounds.cut_top(art.bottom)[1], 0x050B22F0, bottom=0x050B22C0)
        else:
            canvas.box(_places(canvas.bounds)[0], 0x03071A90, radius=60, glow=160)

    def draw_menus(self, frame: Frame) -> None:
        app, cabinet, canvas, ui, text = self.app, self._cabinet, frame.menus, self.ui, self._cabinet.text
        upright = canvas.bounds.upright
        compact, (menu, art) = is_compact(canvas.bounds), _places(canvas.bounds)
        if compact:
            logo, menu = (
                Rect(art.x, 10, art.w - 16, 76),
                menu.cut_top(0 if self._suspended or self._drill else 22)[1],
            )
        else:
            logo, menu = menu.cut_top(92 if upright else 140, 8)
        self._draw_logo(canvas, logo)
        tall, gap = (0, 8) if compact else (8, 12)
        if self._suspended or self._drill:
            row, menu = menu.cut_top(ROW + tall, gap)
            label = " · ".join([app.text("menu.continue"), *self._whereabouts()])
            resume = partial(flow.resume_run, cabinet, "" if self._suspended else "practice")
            ui.button(
                "continue",
                row,
                label,
                resume,
                icon="play",
                primary=True,
                hint=text("title_menu.continue_hint"),
            )
        row, menu = menu.cut_top(ROW + tall * (not self._suspended), gap)
        label, hint = text("title_menu.start"), text("title_menu.start_hint")
        ui.button("start", row, label, self._start, icon="rocket", primary=not self._suspended, hint=hint)
        row, menu = menu.cut_top(ROW, 8)
        chosen = f"difficulty.{self._progress.difficulty}"
        name, hint = text(f"{chosen}.name"), text(f"{chosen}.hint")
        fields.choice(
            ui, "difficulty", row, text("title_menu.difficulty"), name, self._change_difficulty, hint
        )
        menu = self._draw_doors(canvas, menu)
        prompts, help_line = cut_prompts(app, menu, 26, 2)
        if compact:
            help_line = Rect(menu.x, menu.y - 6, menu.w, canvas.bounds.bottom - menu.y + 4)
        canvas.paragraph(ui.hint, help_line, 15, app.theme.muted, align="centre")
        if prompts:
            prompt_row(canvas, app.theme, prompts, menu_prompts(app, "confirm", "back"))

    def _draw_doors(self, canvas: Canvas, menu: Rect) -> Rect:
        """Answers the room that is left."""
        app, cabinet, ui, theme = self.app, self._cabinet, self.ui, self.app.theme
        large: list[tuple[str, str, Callable[[], Screen]]] = [
            ("tenronis.title_menu.modes", "infinity", partial(self._modes, MODES[:-2])),
            ("tenronis.title_menu.two_players", "handshake", partial(self._modes, MODES[-2:])),
            ("tenronis.title_menu.hangar", "hammer", partial(HangarScreen, cabinet)),
            ("tenronis.editor.entry", "blueprint", partial(_editor, cabinet)),
            ("achievements.title", "trophy", partial(AchievementsScreen, cabinet)),
        ]
        grid, menu = menu.cut_top(2 * ROW + 8, 8)
        upper, lower = grid.rows(2, 8)
        last, lower = lower.cut_right(lower.w * 0.39, 6)
        cells = [*upper.columns(2, 8), *lower.columns(2, 6), last]
        for (key, icon, screen), cell in zip(large, cells, strict=True):
            hint = app.text(f"{key}_hint")
            ui.button(key, cell, app.text(key), partial(self._open, screen), icon=icon, hint=hint)
        draw_points(canvas, cells[2], self._progress.points, theme)
        small: list[tuple[str, str, Callable[[], Screen] | None]] = [
            ("tenronis.title_menu.options", "sliders", partial(OptionsScreen, cabinet)),
            ("menu.records", "podium", self._records),
            ("menu.guide", "book", partial(cabinet.view.guide_screen, cabinet)),
            ("menu.settings", "gear", partial(SettingsScreen, app)),
            ("menu.launcher", "exit", None),
        ]
        row, menu = menu.cut_top(ROW + 10, 12)
        for (key, icon, door), cell in zip(small, row.columns(len(small), 5), strict=True):
            control = Control("back", cell, self.back)
            if door:
                control = Control(key, cell, partial(self._open, door), hint=app.text(f"{key}_hint"))
            ui.surface(cell, ui.add(control))
            canvas.icon(icon, cell.cx, cell.y + 20, 22, theme.accent)
            canvas.text(app.text(key), cell.cx, cell.y + 43, 12, theme.text, "bold", "centre", fit=cell.w - 6)
        return menu

    def _records(self) -> Screen:
        """At the board that was last played on."""
        cabinet = self._cabinet
        played = (
            (past.mode, past.difficulty) for past in self.app.profile.history(cabinet.game.id) if not past.bot
        )
        return RecordsScreen(
            cabinet, next((each for each in played if each in cabinet.view.boards), self._progress.difficulty)
        )

    def _open(self, screen: Callable[[], Screen]) -> None:
        self.app.push(screen())

    def _start(self) -> None:
        flow.start_run(self._cabinet, self._cabinet.next_start())

    def _draw_logo(self, canvas: Canvas, rect: Rect) -> None:
        text, size, y = self._cabinet.text, rect.h * 0.56, rect.y + rect.h * 0.32
        canvas.box(
            Rect.around(rect.cx, y, rect.w * 0.7, 4), fade(CYAN, 0.3), radius=2, glow=size, additive=True
        )
        canvas.text(text("logo"), rect.cx, y, size, WHITE, "display", "centre", fit=rect.w, shadow=0x1478C8FF)
        y = rect.y + rect.h * 0.76
        used = canvas.text(text("motto"), rect.cx, y, 17, GOLD, "display", "centre", fit=rect.w - 60)
        for side in (-1, 1):
            near, far = rect.cx + side * (used / 2 + 12), rect.cx + side * rect.w / 2
            canvas.line((near, y), (far, y), 2, GOLD, tail=fade(GOLD, 0))
