"""How far along its route a run came."""

from triptych.games.tenronis.view.looks import GOLD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.ui.theme import Theme

MOST_STOPS = 12  # that a phone has room for


def draw_route(
    canvas: Canvas, theme: Theme, rect: Rect, lap: range, destroyed_in_all: int, shown: float
) -> None:
    """A stop for each ship of the lap, which light one by one as `shown` goes from 0 to 1."""
    length, destroyed = len(lap), destroyed_in_all + 1 - lap.start
    stops = rect.centred(min(rect.w, 58 * length), rect.h).columns(length)
    radius, lit = min(13, rect.h / 2 - 2, stops[0].w / 2 - 3), destroyed * shown
    left, right, y = stops[0].cx, stops[-1].cx, rect.cy
    color = GOLD if destroyed >= length else theme.accent
    canvas.box(Rect(left, y - 1.5, right - left, 3), fade(theme.edge, 0.7))
    canvas.box(Rect(left, y - 1.5, min(right - left, lit * stops[0].w), 3), color)
    for n, stop in enumerate(stops):
        if n + 1 <= lit:
            canvas.disc(stop.cx, y, radius, color)
            canvas.icon("check", stop.cx, y, radius * 1.3, theme.ink)
            continue
        fell = n == destroyed and shown >= 1
        if fell:
            canvas.light(stop.cx, y, radius * 2.6, fade(theme.danger, 0.7))
        ink = theme.danger if fell else theme.muted
        canvas.disc(stop.cx, y, radius, theme.sunken | 0xFF, ink if fell else theme.edge, 2)
        if n == length - 1:
            canvas.icon("skull", stop.cx, y, radius * 1.4, ink)
        else:
            canvas.text(str(lap[n]), stop.cx, y, 13, ink, "display", "centre", fit=radius * 1.7, exact=True)
