"""Word of an error, or of a profile that cannot be opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.shell import exchange, moving
from triptych.shell.app import App
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.storage import Unasked


def _quit(app: App) -> None:
    app.running = False


def _paint_bare(app: App, canvas: Canvas) -> None:
    """The launcher's three panels, unlit. It runs no code of any game, since that may be what failed."""
    bounds, count = canvas.bounds, len(app.listings)
    canvas.box(bounds.inset(-2), 0x0B1330FF, bottom=0x04060FFF)
    page = bounds.inset(min(bounds.w, bounds.h) * 0.07)
    panels = page.rows(count, 14) if bounds.upright else page.columns(count, 22)
    for listing, panel in zip(app.listings, panels, strict=True):
        accent = listing.poster.accent
        canvas.box(panel.inset(16), fade(accent, 0.1), radius=30, glow=110, additive=True)
        canvas.box(panel, fade(app.theme.panel_low, 0.7), radius=3, edge=fade(accent, 0.35), stroke=2)


class CrashNotice(Unasked):
    def __init__(
        self,
        app: App,
        place: Path | None,
        save: Callable[[], object],
        end_run: Callable[[], object] | None = None,
        alone: bool = False,
    ) -> None:
        """`place` holds the report, if it could be written. `alone` hides a launcher that has failed."""
        on_disk = exchange.files(app).on_disk
        choices = [Choice("crash.go_on")]
        where = "crash.offered" if not on_disk else "crash.written" if place else "crash.unwritten"
        lines = [app.text("crash.text"), app.text(where)]
        if not on_disk:
            choices.append(Choice("crash.save", save, stays=True))
        if end_run:
            lines.insert(1, app.text("crash.again"))
            choices.append(Choice("crash.end_run", end_run))
        if alone:
            choices.append(Choice("profile.export", partial(moving.export_profile, app), stays=True))
        if alone and on_disk:
            choices.append(Choice("menu.quit", partial(_quit, app), stays=True))
        detail = str(place) if on_disk and place else ""
        super().__init__(app, "crash.title", "\n".join(lines), choices, detail=detail)
        self.overlay = not alone

    def draw_world(self, frame: Frame) -> None:
        frame.backdrop("bare", partial(_paint_bare, self.app))


class RefusalNotice(Notice):
    """The only screen of a program that cannot start."""

    overlay = False

    def __init__(self, app: App, why: str, cause: str) -> None:
        choices = [Choice("menu.quit", partial(_quit, app), stays=True)]
        super().__init__(app, f"start.{why}", app.text(f"start.{why}_text"), choices, detail=cause)

    def back(self) -> None:
        _quit(self.app)

    def draw_world(self, frame: Frame) -> None:
        frame.backdrop("bare", partial(_paint_bare, self.app))
