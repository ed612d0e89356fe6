"""The three shapes of screen that layouts are made for, and the least room that each may count on."""

from triptych.gfx.rect import Rect

WIDE, UPRIGHT, COMPACT = (1280, 720), (390, 780), (780, 390)
_LOWEST_WIDE = 520  # points: in a lower window, a wide layout would be too small to read or touch


def scale_for(w: int, h: int, density: float) -> float:
    """Pixels to a unit of layout, in a window with `density` pixels to a point."""
    least = UPRIGHT if h > w else COMPACT if h < _LOWEST_WIDE * density else WIDE
    return min(w / least[0], h / least[1])


def is_compact(area: Rect) -> bool:
    """A phone on its side."""
    return area.w >= area.h and (area.w < 1200 or area.h < 600)
