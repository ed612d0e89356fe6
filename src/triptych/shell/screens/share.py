"""A result card's preview, from which it is shared or saved."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import Protocol, runtime_checkable

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell import exchange
from triptych.shell.cabinet import Cabinet
from triptych.shell.camera import ALBUM
from triptych.shell.contract import Finished
from triptych.shell.result_card import BOUNDS, PIXELS, Paint
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui, panel

_SIDE_PANEL = 340
_LABELLED = 90  # a narrower Share button shows its icon alone


@runtime_checkable
class ShareSheet(Protocol):
    """A host's files, where the system may offer to pass a picture to another app."""

    def can_share(self) -> bool: ...

    def share(self, name: str, data: bytes) -> None:
        """The player may cancel, and nothing is said. If the sheet fails, the file is given instead."""


def share_button(
    ui: Ui, rect: Rect, cabinet: Cabinet, finished: Finished, card: Callable[[], Paint], icon: str = "share"
) -> None:
    """For a result screen. `card` is called only if the button is pressed."""
    app = cabinet.app
    label = app.text("share.button") if rect.w >= _LABELLED or not icon else ""
    ui.button("share", rect, label, lambda: app.push(_ShareScreen(cabinet, finished, card())), icon=icon)


class _ShareScreen(Screen):
    marks_mods = False  # the card does

    def __init__(self, cabinet: Cabinet, finished: Finished, paint: Paint) -> None:
        super().__init__(cabinet.app)
        self.theme = cabinet.view.theme
        self.paint = paint
        self.saved = ""  # where to look for it
        self.failure = ""  # or why it was not saved
        self._name = f"{cabinet.game.id}-{date.today()}-{finished.replay.start.seed}.png"
        self._files = files = exchange.files(self.app)
        self._sheet = files if isinstance(files, ShareSheet) and files.can_share() else None

    @cached_property
    def _png(self) -> bytes:
        return self.app.photograph(BOUNDS, PIXELS, self.paint)

    def _share(self, sheet: ShareSheet) -> None:
        sheet.share(self._name, self._png)

    def _save(self) -> None:
        try:
            self.saved, self.failure = self._files.give(self._name, self._png, ALBUM), ""
        except OSError as error:
            self.saved, self.failure = "", error.strerror or str(error)
        self.app.cue("denied" if self.failure else "shutter")

    def _places(self) -> tuple[Rect, Rect, Rect | None]:
        """The card, the panel, and the key prompts."""
        bounds = self.app.bounds
        upright = bounds.upright
        footer, room = cut_prompts(self.app, bounds.inset(12))
        if upright:
            side = min(room.w, room.h - 360)
            card, rest = room.centred(side, side + 360).cut_top(side, 20)
            return card, rest, footer
        margin, gap = (4, 20) if is_compact(bounds) else (14, 44)
        side = min(room.h - 2 * margin, room.w - _SIDE_PANEL - gap - 2 * margin)
        card, rest = room.centred(side + gap + _SIDE_PANEL, side).cut_left(side, gap)
        return card, rest.centred(rest.w, 356), footer

    def draw_world(self, frame: Frame) -> None:
        card = self._places()[0]
        frame.backdrop((self, card), partial(self._paint_preview, card))
        frame.post.bloom, frame.shade = 0, CLEAR

    def _paint_preview(self, card: Rect, canvas: Canvas) -> None:
        """The canvas takes the card's own units, so that the preview is laid out as the file is."""
        theme, zoom = self.app.theme, card.w / BOUNDS.w
        canvas.bounds = table = Rect(0, 0, canvas.bounds.w / zoom, canvas.bounds.h / zoom)
        canvas.scale, canvas.text_scale = canvas.scale * zoom, 1
        place = BOUNDS.moved(card.x / zoom, card.y / zoom)
        dark = theme.text if theme.paper else theme.ink
        canvas.box(table, mix(dark, theme.edge | 0xFF, 0.2), bottom=dark)
        canvas.light(
            place.cx, place.cy, place.w * 1.1, fade(theme.panel if theme.paper else theme.accent, 0.4)
        )
        canvas.box(place.moved(3, 8), 0x000000B0, glow=22)
        with canvas.group(clip=place), canvas.group(dx=place.x, dy=place.y):
            self.paint(canvas)

    def draw_menus(self, frame: Frame) -> None:
        app, canvas, theme, (_, rect, footer) = self.app, frame.menus, self.app.theme, self._places()
        panel(canvas, rect, theme)
        actions: list[tuple[str, str, Callable[[], object]]] = [
            ("save", "camera", self._save) if self._files.on_disk else ("download", "camera", self._save)
        ]
        if self._sheet:
            actions.insert(0, ("send", "share", partial(self._share, self._sheet)))
        heading, body = rect.inset(24, 20).cut_top(40, 8)
        buttons, words = body.cut_bottom((len(actions) + 1) * (ROW + 10) - 10, 8)
        canvas.icon("share", heading.x + 15, heading.cy, 28, theme.accent)
        title = app.text("share.title")
        canvas.text(title, heading.x + 42, heading.cy, 28, theme.text, theme.display, fit=heading.w - 42)
        self._draw_words(canvas, words)
        *cells, last = buttons.rows(len(actions) + 1, 10)
        for n, ((key, icon, press), cell) in enumerate(zip(actions, cells, strict=True)):
            self.ui.button(key, cell, app.text(f"share.{key}"), press, icon=icon, primary=n == 0)
        self.ui.button("back", last, app.text("prompt.back"), self.back, icon="left")
        if footer:
            prompt_row(canvas, theme, footer, menu_prompts(app, "confirm", "back"))

    def _draw_words(self, canvas: Canvas, rect: Rect) -> None:
        text, theme = self.app.text, self.app.theme
        if not (self.saved or self.failure):
            canvas.paragraph(text("share.about", n=round(BOUNDS.w * PIXELS)), rect, 16, theme.muted)
            return
        line, detail = rect.cut_top(28, 2)
        done = "share.saved" if self._files.on_disk else "share.downloaded"
        key, icon, color = (
            ("share.failed", "skull", theme.danger) if self.failure else (done, "check", theme.good)
        )
        canvas.icon(icon, line.x + 10, line.cy, 20, color)
        canvas.text(text(key), line.x + 28, line.cy, 17, color, theme.display, fit=line.w - 28)
        canvas.paragraph(self.failure or self.saved, detail, 14, theme.muted)
