"""A bar that shows what it has just lost or gained."""

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.memo import Memo
from triptych.gfx.motion import approach, clamp
from triptych.gfx.rect import Rect


class Gauge:
    def __init__(self, share: float) -> None:
        self._share = self._trailing = share
        self._drawn = Memo()

    def update(self, share: float, dt: float) -> None:
        self._share = share
        self._trailing = approach(self._trailing, share, 0.9, dt)

    def draw(self, canvas: Canvas, rect: Rect, color: Color, gain: Color = WHITE) -> None:
        key = (rect, color, gain, self._share, round(2 * self._trailing * rect.w))
        self._drawn.draw(canvas, key, lambda sheet: self._paint(sheet, rect, color, gain))

    def _paint(self, canvas: Canvas, rect: Rect, color: Color, gain: Color) -> None:
        canvas.box(rect, 0x02050FE0, radius=2, edge=fade(color, 0.55))
        x, y, w, h = rect.inset(2)
        low, high = sorted((clamp(self._share), clamp(self._trailing)))
        canvas.box(Rect(x, y, w * low, h), mix(color, WHITE, 0.25), bottom=mix(color, 0x000000FF, 0.3))
        if (high - low) * w > 0.5:
            canvas.box(
                Rect(x + w * low, y, w * (high - low), h), gain if self._share > self._trailing else WHITE
            )
