"""What the notebook's full pages share: a heading, a way back, and key prompts."""

from collections.abc import Callable, Hashable

from triptych.games.clade.view import look
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_LARGEST = (1440, 940)


class Page(Screen):
    theme = look.THEME

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self.cabinet = cabinet
        self.text = cabinet.text

    @property
    def upright(self) -> bool:
        return self.app.bounds.upright

    @property
    def compact(self) -> bool:
        return is_compact(self.app.bounds)

    @property
    def dense(self) -> bool:
        """On a phone, either way up."""
        return self.upright or self.compact

    @property
    def sheet(self) -> Rect:
        """All that is written on."""
        bounds = self.app.bounds
        return bounds.inset(12, 10) if self.dense else bounds.inset(28, 14).centred(*_LARGEST)

    @property
    def body(self) -> Rect:
        """Beneath the heading."""
        return self.sheet.cut_top(ROW, 8)[1]

    def draw_heading(self, icon: str, title: str, *prompts: str, note: str = "") -> None:
        """Call it last, so that the focus starts on the page and not on the way back."""
        canvas, dense = self.ui.canvas, self.dense
        back, row = self.sheet.cut_top(ROW)[0].cut_right(ROW if dense else 120, 12)
        canvas.icon(icon, row.x + 16, row.cy, 30, look.THEME.accent)
        keys, row = row.cut_right(0 if dense else 400)
        used = 42 + canvas.text(title, row.x + 42, row.cy, 30, look.INK, "hand", fit=row.w - 42)
        if not dense:
            canvas.text(note, row.x + used + 18, row.cy + 4, 16, look.SEPIA, "hand", fit=row.w - used - 28)
            prompt_row(canvas, look.THEME, keys, menu_prompts(self.app, *prompts, "back"))
        self.ui.button("back", back, "" if dense else self.app.text("prompt.back"), self.back, icon="left")


def on_paper(frame: Frame, key: Hashable, paint: Callable[[Canvas], None]) -> None:
    """A backdrop so pale that bloom would wash it out, and the usual vignette would soil it."""
    frame.backdrop(key, paint)
    frame.post.bloom, frame.shade = 0, look.SHADOW


def lay_down(frame: Frame, key: Hashable, paint: Callable[[Canvas], None], scrolls: bool) -> None:
    """What cannot move joins the backdrop, where a software renderer pays for it only once."""
    if scrolls:
        paint(frame.menus)
        return
    beneath = frame.paint_backdrop

    def both(canvas: Canvas) -> None:
        beneath(canvas)
        paint(canvas)

    frame.backdrop((frame.backdrop_key, key), both)


def tile(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect.moved(1, 2), look.SHADOW, radius=2)
    canvas.box(rect, look.CARD, radius=2, edge=look.RULE)


def ring(canvas: Canvas, rect: Rect, lit: float) -> None:
    """The focus, round something that is drawn elsewhere."""
    if lit > 0.02:
        canvas.box(rect.inset(-2), radius=4, edge=fade(look.THEME.accent, lit), stroke=4)
