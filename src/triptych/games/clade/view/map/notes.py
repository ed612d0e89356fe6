"""Margin notes: each rule is explained once, the first time that it matters."""

from collections.abc import Iterator

from triptych.core.documents import written_over
from triptych.games.clade.career import progress
from triptych.games.clade.rules import extinction, growth
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.moves import open_moves
from triptych.gfx.rect import Rect
from triptych.ui import paper
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

_PAPER = 0xFFF3B8FF
_READ_SECONDS = 1.5  # a note that was in view for less comes back


def _due(desk: Desk, page: str, map_in_view: bool) -> Iterator[str]:
    world, state = desk.world, desk.world.state
    if page == "era":
        yield from ["map"] * map_in_view
    elif page in ("goals", "standoff", "vacate", "tool"):
        yield page
    elif page == "evolve":
        yield "evolve"
        yield from ["threat"] * bool(state.threat)
        yield from ["overlap"] * any(sharer is not None for sharer in state.sharers)
        yield from ["doom"] * (state.generation > 1 and not extinction.lasting(world))
        yield "map"
        yield from ["customers"] * (len(growth.customers(world)) > 1)
    elif page == "act":
        kinds = {kind for each in open_moves(desk).values() for kind in each}
        yield "act"
        yield from (kind for kind in ("branch", "court", "hunt", "infest") if kind in kinds)
        yield from ["drift"] * (state.generation > 1 and bool(state.drift))


class Notes:
    """A note stays until it is pressed, or until the page that it belongs to is left behind."""

    def __init__(self, desk: Desk) -> None:
        self.showing: str | None = None
        self._desk = desk
        self._read = set(progress.read(desk.cabinet.progress).notes_read)
        self._moment: tuple[str, int] | None = None
        self._since = 0.0

    def follow(self, page: str, map_in_view: bool) -> None:
        desk = self._desk
        moment = (page, desk.world.state.generation)
        if moment == self._moment or not desk.acts:
            return
        if self.showing == "goals" or desk.time - self._since > _READ_SECONDS:  # that one opens a page
            self.dismiss()
        self._moment, self._since = moment, desk.time
        self.showing = next((note for note in _due(desk, page, map_in_view) if self.unread(note)), None)

    def unread(self, note: str) -> bool:
        return f"map.{note}" not in self._read

    def dismiss(self) -> None:
        if self.showing:
            cabinet, note, self.showing = self._desk.cabinet, f"map.{self.showing}", None
            self._read.add(note)
            done = progress.read(cabinet.progress)
            done.notes_read = [*done.notes_read, note]
            cabinet.set_progress(written_over(done, cabinet.progress))

    def draw(self, ui: Ui, rect: Rect) -> None:
        canvas, content = ui.canvas, self._desk.world.content
        lit = ui.add(Control("note", rect, self.dismiss))
        canvas.box(rect.moved(1, 2), paper.SHADOW, radius=2)
        canvas.box(rect, _PAPER, radius=2, edge=look.INK if lit > 0.5 else look.RULE, stroke=1 + 1.5 * lit)
        quill, words = rect.inset(8, 3).cut_left(28 * (rect.w > 400), 4)
        tick, words = words.cut_right(20, 4)
        if quill.w:
            canvas.icon(glyphs.RENAME, quill.cx, quill.cy, 24, look.SEPIA)
        canvas.icon("check", tick.cx, tick.cy, 16, look.SEPIA)
        text = self._desk.say(f"note.{self.showing}", eras=content.run.eras, most=content.run.branches)
        spare = words.h - canvas.paragraph_height(text, words.w, 16, "hand")
        canvas.paragraph(text, words.inset(0, max(0, spare / 2)), 16, look.INK, "hand")
