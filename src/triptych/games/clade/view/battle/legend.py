"""The help under the plans, a rule to a line. What does not fit is shown a page at a time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.clade.view import look
from triptych.games.clade.view.battle.marks import Bit, ems, write
from triptych.gfx import fonts
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect

_SIZE, _LEAST, _LINE = 15, 13, 16.5
_MARGIN, _GAP = 8, 14
_PAGE_SECONDS = 5


class Rule(NamedTuple):
    text: str
    title: Bit | None = None  # with the icon that it explains


class Legend:
    def __init__(self) -> None:
        self._memo = Memo()
        self._rules: Sequence[Rule] = ()
        self._since = 0.0

    def draw(self, canvas: Canvas, rect: Rect, rules: Sequence[Rule], time: float) -> None:
        if rules != self._rules:
            self._rules, self._since = rules, time
        turns = int((time - self._since) / _PAGE_SECONDS)
        self._memo.draw(canvas, (rect, *rules, turns), lambda sheet: _paint(sheet, rect, rules, turns))


def _length(canvas: Canvas, rule: Rule) -> float:
    return fonts.width(canvas.language, "body", rule.text) + (
        ems(canvas, [rule.title]) + 0.5 if rule.title else 0
    )


def _wrapped(canvas: Canvas, rule: Rule, width: float) -> list[Rule]:
    if rule.title:
        return [rule]
    return [Rule(line) for line in fonts.wrap(canvas.language, "body", rule.text, width / _LEAST)]


def _paint(canvas: Canvas, rect: Rect, rules: Sequence[Rule], turns: int) -> None:
    canvas.box(rect, look.PAGE, radius=4)
    room = rect.inset(_MARGIN, 0)
    lines = [line for rule in rules for line in _wrapped(canvas, rule, room.w)]
    rows, longest = max(1, int(room.h / _LINE)), max(_length(canvas, line) for line in lines)
    columns = max(1, min(math.ceil(len(lines) / rows), int((room.w + _GAP) / (longest * _LEAST + _GAP))))
    pages = math.ceil(len(lines) / (rows * columns))
    cells = [cell for column in room.columns(columns, _GAP) for cell in column.rows(rows)]
    size = min(canvas.sized(_SIZE), cells[0].h - 2, cells[0].w / longest)
    first = max(0, min(turns % pages * len(cells), len(lines) - len(cells)))  # the last page is full too
    for (text, title), cell in zip(lines[first:], cells, strict=False):
        x = cell.x + (write(canvas, [title], cell, size / canvas.text_scale) + size / 2 if title else 0)
        canvas.text(text, x, cell.cy, size, look.INK, exact=True)
    for page in range(pages if pages > 1 else 0):
        y = rect.cy + (page - (pages - 1) / 2) * 9
        canvas.disc(rect.right - 4, y, 3, fade(look.SEPIA, 1 if page == turns % pages else 0.3))
