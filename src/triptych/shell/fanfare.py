"""The notice of a new achievement. It takes no input, and finds itself a clear place on the screen."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import clamp, ease_out, overshoot
from triptych.gfx.rect import Rect
from triptych.shell import medal
from triptych.ui import paper

if TYPE_CHECKING:
    from triptych.shell.app import App
    from triptych.shell.cabinet import Cabinet
    from triptych.shell.screen import Screen

SECONDS, HURRIED_SECONDS = 4.0, 2.4  # for the last one, and while others wait
_SETTLING = 1.2  # seconds for a screen to arrive and write itself out
_READ = 1.2  # seconds on show, after which a notice does not follow the player to the next screen
_SIZES = ((360, 76), (270, 50))
_MARGIN, _STEP = 8, 24


def _covered(place: Rect, taken: Sequence[Rect]) -> float:
    x, y, right, bottom = place.x, place.y, place.right, place.bottom
    return sum(
        (min(right, left + w) - max(x, left)) * (min(bottom, top + h) - max(y, top))
        for left, top, w, h in taken
        if left < right and top < bottom and left + w > x and top + h > y
    )


def _clearest_place(bounds: Rect, taken: Sequence[Rect]) -> Rect:
    """Along the edges, from the bottom right corner. A smaller notice is better than one that covers more."""
    room, places = bounds.inset(_MARGIN), []
    for w, h in _SIZES:
        left, right, middle = room.x, round(room.right - w), round(room.cx - w / 2)
        top, bottom = round(room.y), round(room.bottom - h)
        places += [Rect(x, y, w, h) for y in (*range(bottom, top, -_STEP), top) for x in (right, left)]
        places += [Rect(middle, y, w, h) for y in (bottom, top)]
    return min(places, key=lambda place: _covered(place, taken))


class Fanfare:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.waiting: list[tuple[Cabinet, str]] = []  # the first is the one on show
        self.muted = False
        self.place: Rect | None = None
        self._placed_on: tuple[Screen, Rect] | None = None
        self._taken: list[Rect] = []
        self._spared: Screen | None = None  # a result, or the first screen since the news: never covered
        self._age = 0.0

    def add(self, cabinet: "Cabinet", ids: Sequence[str]) -> None:
        if ids and not self.muted:
            self._spared = self._placed_on = None
            self.waiting += [(cabinet, id) for id in ids]

    def news_of(self, cabinet: "Cabinet") -> list[str]:
        return [id for each, id in self.waiting if each is cabinet]

    def spare(self, screen: "Screen") -> None:
        self._spared = screen

    @property
    def due(self) -> bool:
        """Never over a run. While it is due, a frame must list its labels."""
        if not self.waiting:
            return False
        from triptych.shell.screens.play import PlayScreen  # whose pause screen imports the app

        top = self._app.top
        runs = (screen for screen in self._app.stack if isinstance(screen, PlayScreen))
        return top.age >= _SETTLING and not any(run is top or not run.finished for run in runs)

    def draw(self, frame: Frame, dt: float) -> None:
        app = self._app
        if not self.due:
            self.place = self._placed_on = None
            if self._age >= _READ:
                self._pass_on()
            return
        self._find_place(frame)
        if self.place is None:
            return
        if self._age == 0 and dt:
            app.cue("achievement")
        self._age += dt
        left = (HURRIED_SECONDS if self.waiting[1:] else SECONDS) - self._age
        if left <= 0:
            self._pass_on()
        else:
            slide = round(40 * (1 - ease_out(self._age / 0.35)))
            with frame.menus.group(clamp(min(self._age / 0.15, left / 0.25)), dx=slide):
                self._draw_card(frame.menus, self.place)

    def _pass_on(self) -> None:
        del self.waiting[:1]
        self._age = 0

    def _find_place(self, frame: Frame) -> None:
        top, bounds = self._app.top, self._app.bounds
        self._spared = self._spared or top
        if top.news_place:
            self.place = top.news_place
            return
        labels = [*(frame.menus.labels or ()), *(frame.world.labels or ())]
        taken = [label.rect.inset(-4).clipped(label.clip or bounds) for label in labels]
        taken += [control.rect for control in top.ui.focus.controls]
        taken += top.pictures
        if self._placed_on == (top, bounds):
            stays = self.place and (top is not self._spared or not _covered(self.place, taken))
            if stays or taken == self._taken:
                return
        place = _clearest_place(bounds, taken)
        self.place = None if top is self._spared and _covered(place, taken) else place
        self._placed_on, self._taken = (top, bounds), taken

    def _draw_card(self, canvas: Canvas, rect: Rect) -> None:
        cabinet, id = self.waiting[0]
        theme, full = cabinet.view.theme, rect.h == _SIZES[0][1]
        if theme.paper:
            paper.sheet(canvas, rect, theme.raised | 0xFF, theme.lit | 0xFF)
            canvas.box(rect.inset(3), radius=2, edge=medal.DARK_GILT, stroke=1.5)
        else:
            canvas.box(rect, radius=theme.corner, edge=fade(theme.gold, 0.5), glow=12, additive=True)
            top, low = theme.raised | 0xFF, theme.panel_low | 0xFF
            canvas.box(rect, top, bottom=low, radius=theme.corner, edge=theme.gold, stroke=2)
        cell, words = rect.inset(6, 0).cut_left(rect.h - 4, 6)
        badge = Rect.around(cell.cx, cell.cy - 2 * theme.paper, rect.h * 0.72, rect.h * 0.72)
        self._draw_sparks(canvas, badge)
        medal.draw(canvas, theme, badge, cabinet.achievements.all[id].icon, True, overshoot(self._age / 0.5))
        x, width, more = words.x, words.w - 8, len(self.waiting) - 1
        upper, middle = (rect.y + 16, rect.y + 37) if full else (rect.y + 15, rect.y + 33)
        prize = medal.reward(cabinet, id)
        unlocks = prize and self._app.text("achievements.unlocks", reward=prize)
        heading = self._app.text("achievements.new")
        if unlocks and not full and canvas.measure(unlocks, 12, "bold") <= width - 34:
            heading = unlocks
        canvas.text(heading, x, upper, 12, theme.gold, "bold", fit=width - 34, exact=True)
        if more:
            canvas.text(f"+{more}", x + width, upper, 13, theme.muted, "bold", "right", exact=True)
        name = medal.name(cabinet, id)
        canvas.text(name, x, middle, 21 if full else 18, theme.text, theme.display, fit=width, exact=True)
        if full:
            line = unlocks or medal.task(cabinet, id)
            if canvas.measure(line, 12) > width:
                line = self._app.text("achievements.see")
            canvas.text(line, x, rect.y + 59, 13, theme.muted, fit=width, exact=True)

    def _draw_sparks(self, canvas: Canvas, badge: Rect) -> None:
        flown = ease_out(self._age / 0.9)
        for n in range(12 if flown < 1 else 0):
            turn, reach = n * math.tau / 12, badge.w * (0.4 + flown * (0.5 + 0.3 * (n % 2)))
            spark = Rect.around(badge.cx + reach * math.sin(turn), badge.cy - reach * math.cos(turn), 3, 9)
            canvas.box(spark, fade(medal.DARK_GILT if n % 2 else medal.GILT, 3 - 3 * flown), angle=turn)
