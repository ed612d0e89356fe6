"""What a sheet is made of. A block says how tall it is at a width, and then draws itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from triptych.games.clade.rules.body import Body
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Form, draw_still
from triptych.games.clade.view.map.diagram import FULL_SIZE, draw_diagram
from triptych.games.clade.view.map.lines import Line, draw_lines, lines_height
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

GAP = 10


class Block:
    has_controls: ClassVar[bool] = False

    def height(self, canvas: Canvas, width: float) -> float:
        raise NotImplementedError

    def draw(self, ui: Ui, rect: Rect) -> None:
        raise NotImplementedError


@dataclass
class Facts(Block):
    lines: Sequence[Line]
    title: str = ""

    def height(self, canvas: Canvas, width: float) -> float:
        return lines_height(canvas, self.lines, width) + 34 * bool(self.title)

    def draw(self, ui: Ui, rect: Rect) -> None:
        if self.title:
            title, rect = rect.cut_top(28, 6)
            look.heading(ui.canvas, title, self.title, 18, look.SEPIA)
        draw_lines(ui.canvas, rect, self.lines)


@dataclass
class Lore(Block):
    """Natural history, in the naturalist's hand."""

    text: str

    def height(self, canvas: Canvas, width: float) -> float:
        return canvas.paragraph_height(self.text, width - 14, 15, "hand")

    def draw(self, ui: Ui, rect: Rect) -> None:
        rule, words = rect.cut_left(3, 11)
        ui.canvas.box(rule.inset(0, 3), fade(look.SEPIA, 0.35), radius=1.5)
        ui.canvas.paragraph(self.text, words, 15, look.SEPIA, "hand")


@dataclass
class Graph(Block):
    has_controls = True
    cabinet: Cabinet
    body: Body
    before: Body | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        return FULL_SIZE[1] + 8

    def draw(self, ui: Ui, rect: Rect) -> None:
        room = rect.cut_top(FULL_SIZE[1] + 8)[0].inset(3)
        draw_diagram(ui, room, self.cabinet, self.body, self.before, key="part")


@dataclass
class Beside(Block):
    """A graph and the words about it: side by side where there is room, and otherwise words first."""

    has_controls = True
    graph: Graph
    words: Block

    def height(self, canvas: Canvas, width: float) -> float:
        graph = self.graph.height(canvas, width)
        if spare := self._spare(width):
            return max(graph, self.words.height(canvas, spare))
        return graph + GAP + self.words.height(canvas, width)

    def _spare(self, width: float) -> float:
        spare = width - FULL_SIZE[0] - GAP
        return spare if spare > 190 else 0

    def draw(self, ui: Ui, rect: Rect) -> None:
        if spare := self._spare(rect.w):
            words, graph = rect.cut_left(spare, GAP)
        else:
            words, graph = rect.cut_top(self.words.height(ui.canvas, rect.w), GAP)
        self.words.draw(ui, words)
        self.graph.draw(ui, graph)


@dataclass
class Option(Block):
    """A card to press, with all that it would do. With no `press`, it only tells."""

    has_controls = True
    key: str
    icon: str
    color: Color
    title: str
    lines: Sequence[Line]
    press: Callable[[], object] | None
    price: int | None = None
    enabled: bool = True
    outcomes: Sequence[Sequence[Line]] = ()  # side by side, beneath the lines

    def height(self, canvas: Canvas, width: float) -> float:
        column = (width - 28 + GAP) / max(1, len(self.outcomes)) - GAP - 1
        tallest = max((6 + lines_height(canvas, each, column) for each in self.outcomes), default=0)
        return 52 + lines_height(canvas, self.lines, width - 28) + tallest

    def draw(self, ui: Ui, rect: Rect) -> None:
        canvas, ink = ui.canvas, self.color if self.enabled else look.SEPIA
        lit = ui.add(Control(self.key, rect, self.press, enabled=self.enabled))
        if not ui.visible(rect):
            return
        draw_card(canvas, rect, ink if self.enabled else None, lit)
        head, words = rect.inset(14, 8).cut_top(30, 4)
        look.badge(canvas, head.x + 13, head.cy, 14, self.icon, ink, filled=self.enabled)
        room = head.w - 36 - 60 * bool(self.price)
        canvas.text(self.title, head.x + 34, head.cy, 20, ink, "hand", fit=room)
        if self.price:
            draw_price(canvas, head.right - 26, head.cy, self.price)
        if self.outcomes:
            needed = lines_height(canvas, self.lines, words.w)
            share = min(1, words.h / (self.height(canvas, rect.w) - 52))
            words, below = words.cut_top(needed * share, 6)
            for outcome, column in zip(self.outcomes, below.columns(len(self.outcomes), GAP), strict=True):
                draw_lines(canvas, column, outcome)
        draw_lines(canvas, words, self.lines)


@dataclass
class Tabs(Block):
    """One of a few, such as the branch that a trait is for."""

    has_controls = True
    labels: Sequence[str]
    index: int
    select: Callable[[int], object]
    forms: Sequence[Form] = ()

    def height(self, canvas: Canvas, width: float) -> float:
        return ROW

    def draw(self, ui: Ui, rect: Rect) -> None:
        canvas, cells = ui.canvas, rect.columns(len(self.labels), 4)
        named = not self.forms or cells[0].w >= 160
        for n, (label, cell) in enumerate(zip(self.labels, cells, strict=True)):
            chosen = n == self.index
            control = Control(f"tab/{n}", cell, partial(self.select, n), hint="" if named else label)
            ui.surface(cell, ui.add(control))
            if chosen:
                canvas.box(cell.cut_bottom(5)[0].inset(1, 0), look.PLAYER)
            if named:
                room = cell.inset(6).cut_left(50 * bool(self.forms))[1]
                ink = look.PLAYER if chosen else look.SEPIA
                canvas.text(label, room.cx, room.cy, 16, ink, "hand", "centre", fit=room.w)
        for form, cell in zip(self.forms, cells, strict=False):
            draw_still(canvas, (cell.cut_left(56)[0] if named else cell).inset(4, 7), form)

    def turn(self, by: int) -> None:
        self.select((self.index + by) % len(self.labels))


@dataclass
class Fold(Block):
    """Opens or closes the blocks that follow it."""

    has_controls = True
    label: str
    opened: bool
    press: Callable[[], object]

    def height(self, canvas: Canvas, width: float) -> float:
        return ROW

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.button("fold", rect, self.label, self.press, icon="left" if self.opened else glyphs.LOCKED)


def draw_card(canvas: Canvas, rect: Rect, ink: Color | None, lit: float) -> None:
    """The focus is a ring as well as a lift, since a tinted card does not change its colour."""
    if lit > 0.05:
        canvas.box(rect.inset(-3.5), radius=5, edge=fade(look.pigment(look.THEME.accent), lit), stroke=3.5)
    look.card(canvas, rect, ink, lit=lit)


def draw_price(canvas: Canvas, x: float, y: float, price: int, affordable: bool = True) -> None:
    """By its middle. One that cannot be paid is struck through."""
    ink = look.STORE if affordable else look.RIVAL
    canvas.box(Rect.around(x, y, 52, 26), look.tint(look.ENERGY), radius=13, edge=ink)
    canvas.icon(glyphs.STORE, x - 11, y, 17, ink)
    canvas.text(str(price), x + 10, y, 17, ink, "bold", "centre", exact=True)
    if not affordable:
        canvas.line((x - 21, y + 8), (x + 21, y - 8), 1.5, ink)
