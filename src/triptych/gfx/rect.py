import math
from typing import NamedTuple


class Rect(NamedTuple):
    """In layout units, with y running down."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, cx: float, cy: float, w: float, h: float) -> "Rect":
        return cls(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def upright(self) -> bool:
        return self.h > self.w

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def distance(self, x: float, y: float) -> float:
        """0 inside it."""
        return math.hypot(max(self.x - x, 0, x - self.right), max(self.y - y, 0, y - self.bottom))

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def centred(self, w: float, h: float) -> "Rect":
        """At most this large, in the middle, on whole units so that its edges are sharp."""
        w, h = min(w, self.w), min(h, self.h)
        return Rect(round(self.cx - w / 2), round(self.cy - h / 2), w, h)

    def clipped(self, other: "Rect") -> "Rect":
        (x0, y0, w0, h0), (x1, y1, w1, h1) = self, other
        x, y = max(x0, x1), max(y0, y1)
        return Rect(x, y, max(0, min(x0 + w0, x1 + w1) - x), max(0, min(y0 + h0, y1 + h1) - y))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip, and the rest. The other cuts answer in the same order."""
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.bottom - h, self.w, h), Rect(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        return Rect(self.right - w, self.y, w, self.h), Rect(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        step = (self.w + gap) / max(1, count)
        return [Rect(round(self.x + n * step), self.y, round(step - gap), self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        step = (self.h + gap) / max(1, count)
        return [Rect(self.x, round(self.y + n * step), self.w, round(step - gap)) for n in range(count)]
