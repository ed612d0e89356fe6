"""What the games' result cards share: their size, and the foot that says where a result came from."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.mods import badge
from triptych.shell.mods.attire import attire_of

BOUNDS = Rect(0, 0, 720, 720)  # square, which no feed crops and a phone shows large either way up
PIXELS = 2  # to a unit
FOOT = 48

Paint = Callable[[Canvas], None]  # fills BOUNDS, and draws the same each time

_MARK_SIZE, _MARK_PADDING, _MARK_GAP = 13, 40, 6
_FACTS_WIDTH = 250


class Mark(NamedTuple):
    """Something that sets a result apart from a plain one."""

    icon: str
    text: str


def caveats(cabinet: Cabinet, finished: Finished) -> list[str]:
    """For the line beside a result screen's score."""
    text, speed = cabinet.app.text, finished.replay.assists.get("speed")
    slowed = [text("records.speed", n=round(speed * 100))] if speed else []
    return [*slowed, text("records.bot")] if finished.bot else slowed


def _marks_of(cabinet: Cabinet, finished: Finished, with_bots: bool = False) -> list[Mark]:
    """`with_bots` is for a person's run in which bots had seats."""
    text, assists, marks = cabinet.app.text, finished.replay.assists, []
    if finished.bot or with_bots:
        marks.append(Mark("robot", text("records.bot" if finished.bot else "share.with_bots")))
    if assists:
        only_speed = list(assists) == ["speed"]
        words = (
            text("records.speed", n=round(assists["speed"] * 100)) if only_speed else text("share.assisted")
        )
        marks.append(Mark("hourglass", words))
    if names := cabinet.mods.titles(attire_of(cabinet.game.id, finished.replay.content)):
        words = text("share.mods", n=len(names)) if names[1:] else text("share.mod", name=names[0])
        marks.append(Mark(badge.ICON, words))
    return marks


def draw_foot(
    canvas: Canvas, rect: Rect, cabinet: Cabinet, finished: Finished, mode: str, with_bots: bool = False
) -> None:
    """The mode, seed and date on the left, and the marks on the right. `rect` is FOOT high."""
    app, theme = cabinet.app, cabinet.view.theme
    facts, right = rect.cut_left(_FACTS_WIDTH, 8)
    origin = f"{app.text('share.seed', n=finished.replay.start.seed)}  ·  {date.today()}"
    canvas.text(mode, facts.x, facts.cy - 10, 19, theme.text, theme.display, fit=facts.w)
    canvas.text(origin, facts.x, facts.cy + 13, 14, theme.muted, fit=facts.w)
    if marks := _marks_of(cabinet, finished, with_bots):
        _draw_marks(canvas, right, cabinet, marks)
    else:
        canvas.text(app.text("share.maker"), right.right, right.cy, 22, theme.muted, theme.display, "right")


def cut_short(canvas: Canvas, text: str, width: float, size: float) -> str:
    """So that a name of any length fits in bold lettering of that size."""
    return canvas.shortened(" ".join(text.split()), width, size)


def _draw_marks(canvas: Canvas, rect: Rect, cabinet: Cabinet, marks: Sequence[Mark]) -> None:
    """The last, which may hold a mod's name, gives way."""
    theme, room, words = cabinet.view.theme, rect.w, []
    for mark in marks:
        words.append(cut_short(canvas, mark.text, room - _MARK_PADDING, _MARK_SIZE))
        room -= canvas.measure(words[-1], _MARK_SIZE, "bold") + _MARK_PADDING + _MARK_GAP
    x = rect.x + room + _MARK_GAP
    for mark, shown in zip(marks, words, strict=True):
        tag = Rect(x, rect.cy - 15, canvas.measure(shown, _MARK_SIZE, "bold") + _MARK_PADDING, 30)
        ground = mix(theme.raised, theme.gold, 0.1)
        canvas.box(tag, ground, radius=theme.corner * 0.7, edge=fade(theme.gold, 0.9), stroke=1.5)
        canvas.icon(mark.icon, tag.x + 17, tag.cy, 18, theme.gold)
        canvas.text(shown, tag.x + 31, tag.cy, _MARK_SIZE, theme.gold, "bold")
        x = tag.right + _MARK_GAP
