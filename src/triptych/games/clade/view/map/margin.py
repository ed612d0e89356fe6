"""The strip under the plate, when no note needs it: the plate's key, and the latest news."""

from collections.abc import Sequence

from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line, draw_lines, latest
from triptych.games.clade.view.map.phrases import BONES, OURS
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect

_KEY = (
    ("ours", OURS, look.PLAYER, True),
    ("safe", "check", look.PARTNER, True),
    ("doomed", BONES, look.RIVAL, True),
    ("rival", glyphs.PRESENCE, look.RIVAL, False),
    ("empty", "flag", look.SEPIA, True),
)


def draw_margin(canvas: Canvas, rect: Rect, desk: Desk, log: Sequence[Line]) -> None:
    canvas.box(rect, look.THEME.panel, radius=2, edge=look.RULE)
    key, news = rect.inset(8, 3).cut_top(18, 1)
    entries = [(desk.say(f"key.{name}"), icon, ink, filled) for name, icon, ink, filled in _KEY]
    if not log:
        draw_key(canvas, rect.inset(8, 3), entries)
        return
    draw_key(canvas, key, entries)
    draw_lines(canvas, news, latest(canvas, news, log[-2:], 12), 12)


def draw_key(canvas: Canvas, rect: Rect, entries: Sequence[tuple[str, str, Color, bool]]) -> None:
    """Each entry is a word, and the icon, ink and filling of its badge."""
    ems = [canvas.measure(text, 100) / 100 for text, *_ in entries]
    size = min(13, int(rect.w / (sum(ems) + 2 * len(ems))))
    gap, x = (rect.w - size * (sum(ems) + 1.6 * len(ems))) / len(ems), rect.x
    for (text, icon, ink, filled), em in zip(entries, ems, strict=True):
        x += gap / 2
        look.badge(canvas, x + size * 0.65, rect.cy, size * 0.68, icon, ink, filled=filled)
        canvas.text(text, x + size * 1.6, rect.cy, size, look.SEPIA, exact=True)
        x += size * (1.6 + em) + gap / 2
