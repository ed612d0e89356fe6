"""The note in the margin of the landscape, and the marks that show where to press or drop."""

from typing import get_args

from triptych.core.documents import written_over
from triptych.games.clade.career import progress
from triptych.games.clade.rules.battle.position import PLAYER, SIDES, Position
from triptych.games.clade.rules.body import Keyword
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.anatomy import keyword_source
from triptych.games.clade.view.battle.coach import Advice, next_note
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.marks import Bit, Point, chevron, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.planner import Planner
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.motion import pulse
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

_PREFIX = "battle."
_POINTER = 0xFFD23EFF


class Margin:
    """One note to a round at most. It counts as read once it is dismissed, or its round is played."""

    def __init__(self, say: Phrases) -> None:
        self._say = say
        self.note: str | None = None

    def choose(self, position: Position) -> None:
        read = [name.removeprefix(_PREFIX) for name in progress.read(self._say.cabinet.progress).notes_read]
        self.note = next_note(position, any(map(self._say.cast.is_pack, SIDES)), read)

    def dismiss(self) -> None:
        if self.note:
            self.mark_read(self.note)
        self.note = None

    def mark_read(self, *names: str) -> None:
        cabinet = self._say.cabinet
        done = progress.read(cabinet.progress)
        done.notes_read = list(dict.fromkeys([*done.notes_read, *(_PREFIX + name for name in names)]))
        cabinet.set_progress(written_over(done, cabinet.progress))

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout, position: Position) -> None:
        if (name := self.note) is None:
            return
        say = self._say
        if name in get_args(Keyword):
            title = Bit(say.term("keyword", name), look.KEYWORDS[name], glyphs.KEYWORDS[name])
            text = f"{say.term('keyword', name, 'text')}\n{keyword_source(say, position, name)}"
        else:
            title = Bit(say(f"note.{name}.name"), look.THEME.accent, "quill")
            text = say(f"note.{name}.text", **_numbers(position))
        rect = _place(canvas, layout.note, text, 15)
        lit = ui.add(Control("note", rect, self.dismiss, hint=say("hint.note")))
        _draw_card(canvas, rect, title, text, 15, lit)
        for lean in (4, -4):
            x, y = rect.right - 18, rect.y + 19
            canvas.line((x - 4, y - lean), (x + 4, y + lean), 2, look.SEPIA)

    def draw_advice(self, canvas: Canvas, room: Rect, position: Position, advice: Advice, of: int) -> None:
        text = self._say.cabinet.text
        title = f"{advice.number}/{of}  {text(f'lesson.chapter.{advice.chapter.name}')}"
        words = text(f"lesson.say.{advice.cue.say}", **_numbers(position))
        _draw_card(
            canvas, _place(canvas, room, words, 17), Bit(title, look.THEME.accent, "quill"), words, 17, 0
        )


def _numbers(position: Position) -> dict[str, object]:
    rules = position.rules
    return {
        "limit": signed(position.limit),
        "next": rules.limit(position.round + 1),
        "beats": rules.beats,
        "breaking": rules.gains.breaking,
    }


def _place(canvas: Canvas, room: Rect, text: str, size: float) -> Rect:
    return room._replace(h=min(room.h, round(canvas.paragraph_height(text, room.w - 26, size)) + 42))


def _draw_card(canvas: Canvas, rect: Rect, title: Bit, text: str, size: float, lit: float) -> None:
    look.card(canvas, rect, lit=lit, pinned=True)
    top, body = rect.inset(13, 8).cut_top(22, 3)
    write(canvas, [title], top.cut_right(18)[1], 16)
    canvas.paragraph(text, body, size, look.INK)


def light_drops(
    canvas: Canvas, layout: Layout, planner: Planner, part: int, targets: list[Control], pointer: Point
) -> None:
    """Frames every place that would take the part in hand, and most boldly the one that it is over."""
    places = [
        (control.rect, control.holds(*pointer))
        for target, control in enumerate(targets)
        if target in planner.targets and not planner.objection(planner.sending(part, target))
    ]
    beats = layout.beats[PLAYER][: len(planner.draft.steps) + 1]
    places += [
        (rect, rect.holds(*pointer))
        for beat, rect in enumerate(beats)
        if not planner.objection(planner.draft.adding(part, beat))
    ]
    for rect, under in places:
        reach = 5 if under else 2
        canvas.box(rect.inset(-reach - 1), radius=8, edge=look.INK, stroke=reach + 3)
        canvas.box(rect.inset(-reach), radius=7, edge=_POINTER, stroke=reach + 1, glow=5 * under)


def draw_pointer(canvas: Canvas, rect: Rect, time: float) -> None:
    """A beating frame round a control."""
    beat = pulse(time, 1.2)
    canvas.layer()
    canvas.box(rect.inset(-6 - 2 * beat), radius=10, edge=fade(look.INK, 0.85), stroke=6)
    canvas.box(rect.inset(-5 - 2 * beat), radius=9, edge=_POINTER, stroke=4, glow=4 * beat)


def draw_arrow(canvas: Canvas, rect: Rect, time: float, heading: complex) -> None:
    """It bobs at a control's left, or over it, or under it."""
    beat, reach = pulse(time, 1.2), rect.h / 2 + 13
    tip = complex(rect.x + (6 if heading.real else min(rect.w / 2, 40)), rect.cy - heading.imag * reach)
    tip -= heading * 7 * beat
    neck, tail = tip - heading * 2, tip - heading * 27
    for width, color in ((12, look.INK), (7, _POINTER)):
        chevron(canvas, tip, heading, 12, width, color)
        canvas.line((neck.real, neck.imag), (tail.real, tail.imag), width, color)
