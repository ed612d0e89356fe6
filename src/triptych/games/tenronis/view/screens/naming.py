"""A player's name: typed, or chosen among those already known."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from triptych.games.tenronis.career.lineup import LONGEST_NAME
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.sheet import Sheet
from triptych.shell.typed_line import TypedLine
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW

_SIZE = 26


class NamingScreen(Sheet):
    icon = "quill"
    size = (620, 420)
    explains = False

    def __init__(
        self,
        cabinet: Cabinet,
        name: str,
        known: Mapping[str, int | None],
        taken: Sequence[str],
        done: Callable[[str], None],
    ) -> None:
        """`known` names come with their ratings, where those matter."""
        super().__init__(cabinet.app, "tenronis.lobby.name.title")
        self._text, self._taken, self._done = cabinet.text, taken, done
        self._known = {each: rating for each, rating in known.items() if each not in taken}
        self.line = TypedLine(name, LONGEST_NAME)
        self.ui.focus.key = "name"

    def enter(self) -> None:
        self.app.typing = self.line

    def update(self, dt: float) -> None:
        if self.line.was_edited():  # so that Enter, after typing, keeps the name
            self.ui.focus.key = "name"
            self.app.cue("adjust")

    def _keep(self, name: str | None = None) -> None:
        name = name or self.line.text.strip()
        if name in self._taken:
            self.app.cue("denied")
            return
        self.app.pop()
        self._done(name)

    def draw_body(self, body: Rect) -> None:
        ui, line, theme = self.ui, self.line, self.app.theme
        row, body = body.cut_top(54, 6)
        keep, field = row.cut_right(112, 10)
        self._draw_field(field)
        ui.button("keep", keep, self._text("lobby.name.keep"), self._keep, icon="check", primary=True)
        note, body = body.cut_top(26, 6)
        clash = line.text.strip() in self._taken
        key = "taken" if clash else "missing" if line.missing else "full" if line.overflowed else "hint"
        words = self._text(f"lobby.name.{key}", n=line.longest, code=f"U+{ord(line.missing[:1] or ' '):04X}")
        ink = theme.muted if key == "hint" else theme.danger
        ui.canvas.text(words, note.x + 4, note.cy, 15, ink, fit=note.w - 8)
        abreast = 2 if body.w < 500 else 3
        rows = -(-len(self._known) // abreast)
        with ui.scrolling("names", body, rows * (ROW + 8) - 8) as content:
            cells = [cell for row in content.rows(rows, 8) for cell in row.columns(abreast, 8)]
            for (name, rating), cell in zip(self._known.items(), cells, strict=False):
                self._draw_known(cell, name, rating)

    def _draw_known(self, rect: Rect, name: str, rating: int | None) -> None:
        ui, canvas, theme = self.ui, self.ui.canvas, self.app.theme
        ui.surface(rect, ui.add(Control(f"known/{name}", rect, partial(self._keep, name))))
        number, room = rect.inset(12, 0).cut_right(0 if rating is None else 44, 4)
        shown = canvas.shortened(name, room.w, 12)
        canvas.text(shown, room.x, room.cy, 17, theme.text, "bold", fit=room.w)
        if rating is not None:
            canvas.text(
                str(rating), number.right, number.cy, 15, theme.gold, "display", "right", fit=number.w
            )

    def _draw_field(self, rect: Rect) -> None:
        canvas, line, theme = self.ui.canvas, self.line, self.app.theme
        line.place = rect
        lit = self.ui.add(Control("name", rect, self._keep, click=line.place_caret))
        edge = mix(theme.edge, theme.accent, lit)
        canvas.box(rect, theme.sunken, radius=theme.corner, edge=edge, stroke=1 + lit)
        shown = line.shown
        ink = theme.gold if line.composing else theme.text
        width = canvas.text(shown, rect.cx, rect.cy, _SIZE, ink, "bold", "centre", fit=rect.w - 32)
        if line.selected:
            canvas.box(Rect.around(rect.cx, rect.cy, width + 10, 36), fade(theme.accent, 0.3), radius=3)
        elif self.app.time % 1 < 0.6:
            canvas.box(Rect.around(rect.cx + width / 2 + 3, rect.cy, 2, 30), theme.accent)
