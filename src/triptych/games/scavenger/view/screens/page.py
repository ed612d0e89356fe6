"""The open journal: a margin page with a photograph and a note, and a page to work on. Upright, one page."""

import math
from collections.abc import Sequence

from triptych.games.scavenger.career.progress import Goods
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.screens.books import blueprint_name, ledger_of
from triptych.gfx import fonts
from triptych.gfx.canvas import LINE_HEIGHT, Canvas
from triptych.gfx.color import CLEAR, Color, fade
from triptych.gfx.frame import Frame
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_SPREAD = (1190, 650)
_MARGIN_PAGE, _MARGIN_NOTE = 360, 180
_LONG_NOTE = 100  # on a low page, one that is higher than this takes the photograph's room too
_COVER, _BRASS = 0x5A2F22FF, 0xD9B56AFF


def _draw_binding(canvas: Canvas, x: float, book: Rect) -> None:
    for y in range(round(book.y + 40), round(book.bottom - 20), 38):
        for side in (-1, 1):
            canvas.disc(x + 15 * side, y, 4.5, 0x3A2015FF)
        canvas.line((x - 14, y + 3), (x + 15, y + 3), 5, 0x00000040)
        canvas.line((x - 15, y), (x + 15, y), 4.5, _BRASS, tail=0x8C6A2CFF)


def _draw_marks(canvas: Canvas, page: Rect) -> None:
    """A tea ring, and the prints of a small paw. Faint enough to write over."""
    for offset, stroke, color in ((0, 5, 0x8A5A2416), (2.5, 2, 0x8A5A241C)):
        canvas.disc(page.x + 74 + offset, page.bottom - 70, 48, CLEAR, color, stroke)
    for n in range(4):
        canvas.icon("paw", page.x + 178 + 38 * n, page.bottom - 34 - 7 * n - 20 * (n % 2), 24, 0x7A4E2430)


def _draw_cover(canvas: Canvas, book: Rect) -> None:
    """Only its rim shows, so only its rim is filled."""
    x, y, w, h = cover = book.inset(-12, -9)
    for strip in (cover.cut_top(22), cover.cut_bottom(22), cover.cut_left(24), cover.cut_right(24)):
        canvas.box(strip[0], _COVER, radius=10)
    canvas.box(Rect(book.x + _MARGIN_PAGE - 12, y, 24, h), 0x3A2015FF)
    for row in (y + 4, y + h - 4):
        paper.stitches(canvas, (x + 10, row), (x + w - 10, row), fade(_BRASS, 0.6), 1.2)


class Page(Screen):
    overlay = True
    dims_to = 0.4
    icon = ""
    prompts: Sequence[str] = ("confirm", "back")
    note_height = 88  # upright; on a spread the note has the margin page

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self.ui.theme = THEME
        self.cabinet = cabinet
        self.ledger = ledger_of(cabinet)
        self.text = cabinet.text
        self.upright = self.compact = False
        self._cover, self._binding = Memo(), Memo()

    @property
    def dense(self) -> bool:
        """On a phone, either way up."""
        return self.upright or self.compact

    def enter(self) -> None:
        self.cabinet.cue("page")

    def title(self) -> str:
        raise NotImplementedError

    def draw_bar(self, canvas: Canvas, rect: Rect) -> None:
        """The strip above the body."""

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        """Answers its caption."""
        raise NotImplementedError

    def goods_name(self, material: str) -> str:
        if material == "fragment":
            return self.text("page.fragment")
        return self.cabinet.name("material", f"{material}.name")

    def goods_text(self, goods: Goods) -> str:
        parts = (self.text("page.goods", name=self.goods_name(each), n=n) for each, n in goods.items())
        return self.text("page.comma").join(parts)

    def items_text(self, items: Sequence[str]) -> str:
        """The names of weapons, passives and other blueprints."""
        return self.text("page.comma").join(blueprint_name(self.cabinet, each) for each in items)

    def note(self) -> str:
        return self.ui.hint

    def remark(self) -> tuple[str, Color]:
        """A line under the note, in colour."""
        return "", THEME.text

    def draw_exit(self, rect: Rect) -> None:
        label = "" if self.dense else self.app.text("prompt.back")
        self.ui.button("back", rect, label, self.back, icon="left")

    def draw_menus(self, frame: Frame) -> None:
        canvas = frame.menus
        self.upright = canvas.bounds.upright
        self.compact = is_compact(canvas.bounds)
        footer, room = cut_prompts(self.app, canvas.bounds.inset(6))
        draw = self._draw_single if self.upright else self._draw_low if self.compact else self._draw_spread
        draw(canvas, room)
        if footer:
            prompt_row(canvas, THEME, footer, menu_prompts(self.app, *self.prompts))

    def _draw_low(self, canvas: Canvas, room: Rect) -> None:
        """One page, with the title and the note in its margin."""
        room = room.centred(940, 480)
        paper.page(canvas, room)
        canvas.settle()
        header, body = room.inset(12, 9).cut_top(ROW, 8)
        heading, header = header.cut_left(_MARGIN_NOTE, 12)
        leave, bar = header.cut_right(ROW, 10)
        note, body = body.cut_left(_MARGIN_NOTE, 12) if self.note_height else body.cut_left(0)
        self._draw_title(canvas, heading, 22)
        self.draw_body(canvas, body)
        self.draw_bar(canvas, bar)
        self.draw_exit(leave)
        if self.note_height > _LONG_NOTE:
            self._draw_note(canvas, note.inset(4), 15)
        elif self.note_height:
            photo, note = note.cut_bottom(124, 6)
            photo = photo.centred(132, photo.h)
            self.draw_photo(canvas, paper.polaroid(canvas, photo, -0.03, chin=14))
            paper.tape(canvas, photo.cx, photo.y + 2, 56, 0.06)
            self._draw_note(canvas, note.inset(4), 15)

    def _draw_single(self, canvas: Canvas, room: Rect) -> None:
        room = room.centred(620, 900)
        paper.page(canvas, room)
        canvas.settle()
        header, body = room.inset(12).cut_top(ROW, 6)
        leave, heading = header.cut_right(ROW, 8)
        bar, body = body.cut_top(ROW, 12)
        note, body = body.cut_bottom(self.note_height, 8)
        self._draw_title(canvas, heading, 28)
        self.draw_body(canvas, body)
        self.draw_bar(canvas, bar)
        self.draw_exit(leave)
        self._draw_note(canvas, note.inset(4, 0), 15)

    def _draw_spread(self, canvas: Canvas, room: Rect) -> None:
        book = room.inset(0, 10).centred(*_SPREAD)
        left, right = book.cut_left(_MARGIN_PAGE - 3, 6)
        self._cover.draw(canvas, book, lambda sheet: _draw_cover(sheet, book))
        paper.page(canvas, left)
        paper.page(canvas, right)
        self._binding.draw(canvas, book, lambda sheet: _draw_binding(sheet, left.right + 3, book))
        _draw_marks(canvas, left)
        heading, margin = left.inset(28, 22).moved(-4, 0).cut_top(ROW, 28)
        photo, note = margin.cut_top(292, 22)
        header, body = right.inset(30, 24).moved(4, 0).cut_top(ROW, 20)
        leave, bar = header.cut_right(116, 16)
        photo = photo.centred(264, photo.h)
        picture = paper.polaroid(canvas, photo, -0.025)
        canvas.settle()
        self._draw_title(canvas, heading, 34)
        self.draw_body(canvas, body)
        self.draw_bar(canvas, bar)
        self.draw_exit(leave)
        caption = self.draw_photo(canvas, picture)
        canvas.text(caption, photo.cx, photo.bottom - 23, 19, THEME.text, "hand", "centre", fit=photo.w - 24)
        paper.tape(canvas, photo.cx - 6, photo.y, 96, 0.06)
        self._draw_note(canvas, note, 18)

    def _draw_title(self, canvas: Canvas, rect: Rect, size: float) -> None:
        canvas.icon(self.icon, rect.x + 20, rect.cy, size + 6, THEME.text)
        x = rect.x + (40 if self.compact else 48)
        width = canvas.text(self.title(), x, rect.cy - 2, size, THEME.text, "hand", fit=rect.right - x)
        sewn = min(1, math.sqrt(self.age / 0.5))
        paper.stitches(canvas, (x, rect.bottom), (x + width * sewn, rect.bottom - 2), THREAD)

    def _draw_note(self, canvas: Canvas, rect: Rect, size: float) -> None:
        """What the focused thing is, and the remark, in the largest hand at which both fit."""
        if rect.h <= 0:
            return
        canvas.line((rect.x, rect.y), (rect.right, rect.y), 1, fade(THEME.edge, 0.5))
        parts = [(text, color) for text, color in ((self.note(), THEME.text), self.remark()) if text]
        size = int(canvas.sized(size))
        while True:
            lines = [
                (line, color)
                for text, color in parts
                for line in fonts.wrap(canvas.language, "hand", text, rect.w / size)
            ]
            if len(lines) * size * LINE_HEIGHT <= rect.h or size <= 9:
                break
            size -= 1
        for n, (line, color) in enumerate(lines):
            y = rect.y + 5 + (n + 0.5) * size * LINE_HEIGHT
            canvas.text(line, rect.x, y, size, color, "hand", exact=True)
