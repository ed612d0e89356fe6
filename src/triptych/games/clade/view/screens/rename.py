"""Naming a species: typed, or rolled."""

from collections.abc import Callable
from random import Random

from triptych.games.clade.rules.run import LONGEST_NAME
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.words import generated_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import menu_prompts
from triptych.shell.typed_line import TypedLine
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.widgets import ROW, panel

_SIZE = 30


class RenameScreen(Screen):
    overlay = True
    dims_to = 0.45
    theme = look.THEME

    def __init__(self, cabinet: Cabinet, current_name: str, done: Callable[[str], None]) -> None:
        """`done` gets only a changed name, once this has closed. An empty one asks for the generated."""
        super().__init__(cabinet.app)
        self._cabinet = cabinet
        self._current = current_name
        self._done = done
        self._rng = Random()
        self.line = TypedLine(current_name, LONGEST_NAME)
        self.ui.focus.key = "roll" if cabinet.app.using_pad else "name"

    def enter(self) -> None:
        self.app.typing = self.line

    def update(self, dt: float) -> None:
        if self.line.was_edited():  # so that Enter, after typing, keeps the name
            self.ui.focus.key = "name"
            self.app.cue("adjust")

    def _roll(self) -> None:
        biome = self._rng.choice(list(self._cabinet.content["biomes"]))
        self.line.offer(generated_name(self._cabinet, self._rng.getrandbits(30), biome))

    def _keep(self) -> None:
        self.app.pop()
        if (name := self.line.text.strip()) != self._current:
            self._done(name)

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, text, bounds = frame.menus, self.ui, self._cabinet.text, frame.menus.bounds
        upright = bounds.upright
        # On a phone it keeps to the top, clear of the keyboard.
        sheet = (
            (bounds.cut_top(420)[0] if upright else bounds).inset(12).centred(540, 376 if upright else 356)
        )
        panel(canvas, sheet, look.THEME)
        heading, body = sheet.inset(18 if upright else 30, 20).cut_top(40, 10)
        canvas.icon(glyphs.RENAME, heading.x + 16, heading.cy, 30, look.THEME.accent)
        canvas.text(
            text("rename.title"), heading.x + 42, heading.cy, 28, look.INK, "hand", fit=heading.w - 42
        )
        field, body = body.cut_top(64, 8)
        self._draw_field(canvas, field)
        prompts, body = body.cut_bottom(26, 12)
        answers, body = body.cut_bottom(ROW, 10)
        roll, note = body.cut_bottom(ROW, 6)
        self._draw_note(canvas, note)
        ui.button("roll", roll, text("rename.roll"), self._roll, icon="dice")
        keep, cancel = answers.columns(2, 10)
        ui.button("keep", keep, text("rename.keep"), self._keep, icon="check", primary=True)
        ui.button("cancel", cancel, self.app.text("notice.cancel"), self.back, icon="left")
        prompt_row(canvas, look.THEME, prompts, menu_prompts(self.app, "confirm", "back"))

    def _draw_field(self, canvas: Canvas, rect: Rect) -> None:
        line = self.line
        line.place = rect
        lit = self.ui.add(Control("name", rect, self._keep, click=line.place_caret))
        canvas.box(
            rect, look.CARD, radius=-7, edge=look.INK if lit > 0.5 else look.RULE, stroke=1 + 1.5 * lit
        )
        shown = line.shown
        width = canvas.text(shown, rect.cx, rect.cy, _SIZE, look.INK, "hand", "centre", fit=rect.w - 32)
        end = rect.cx + width / 2
        if line.composing:
            draft = (
                width * canvas.measure(line.composing, _SIZE, "hand") / canvas.measure(shown, _SIZE, "hand")
            )
            canvas.line((end - min(draft, width), rect.cy + 20), (end, rect.cy + 20), 2, look.PLAYER)
        elif line.selected:
            canvas.box(Rect.around(rect.cx, rect.cy, width + 10, 42), fade(look.PLAYER_GLOW, 0.35), radius=3)
        if not line.selected and self.app.time % 1 < 0.6:
            canvas.line((end + 3, rect.cy - 17), (end + 3, rect.cy + 17), 2, look.INK)

    def _draw_note(self, canvas: Canvas, rect: Rect) -> None:
        line, text = self.line, self._cabinet.text
        count, words = rect.cut_right(48, 8)
        used = f"{len(line.text)}/{line.longest}"
        canvas.text(used, count.right, count.y + 10, 14, look.SEPIA, align="right", exact=True)
        if line.missing:
            note = text("rename.missing", code=f"U+{ord(line.missing[0]):04X}")
        elif line.overflowed:
            note = text("rename.full", n=line.longest)
        else:
            note = text(
                "rename.pad" if self.app.using_pad else "rename.hint" if line.text else "rename.empty"
            )
        canvas.paragraph(note, words, 14, look.RIVAL if line.missing or line.overflowed else look.SEPIA)
