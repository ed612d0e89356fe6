"""Pages, and what is stuck on them. Tilts are radians, clockwise: under 0.04, since text stays upright."""

import math
from collections.abc import Sequence

from triptych.games.scavenger.view.journal.look import PHOTO, THEME
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.ui.paper import SHADOW, sheet, tape

__all__ = [
    "cheap_slip",
    "desk",
    "figures",
    "flat_sticker",
    "page",
    "polaroid",
    "slip",
    "sticker",
    "sticky",
    "stitches",
    "tape",
]

_RIM = 14
_SLIP_FOOT = 0xEDDDB9FF


def page(canvas: Canvas, rect: Rect) -> None:
    sheet(canvas, rect, THEME.panel, THEME.panel_low)


def desk(canvas: Canvas) -> None:
    """What the journal lies on, where no room is drawn behind it."""
    canvas.box(canvas.bounds, 0x241E28FF, bottom=0x120F16FF)


def figures(canvas: Canvas, rect: Rect, labelled: Sequence[tuple[str, str]]) -> None:
    """A row of numbers, each under its label."""
    for n, ((label, value), cell) in enumerate(zip(labelled, rect.columns(len(labelled), 6), strict=True)):
        if n:
            stitches(canvas, (cell.x - 3, cell.y), (cell.x - 3, cell.bottom), THEME.edge, 1)
        canvas.text(label, cell.cx, cell.y + 9, 13, THEME.muted, "body", "centre", fit=cell.w - 4)
        canvas.text(value, cell.cx, cell.y + 33, 24, THEME.text, "hand", "centre", fit=cell.w - 4)


def slip(canvas: Canvas, rect: Rect) -> None:
    """A plain label."""
    canvas.box(Rect(rect.x + 2, rect.bottom - 2, rect.w - 2, 5), 0x00000050, radius=2)
    canvas.box(rect, THEME.raised, bottom=_SLIP_FOOT, radius=3, edge=fade(THEME.edge, 0.45))


def cheap_slip(canvas: Canvas, rect: Rect) -> None:
    """A `slip` for the fight, which is large and drawn each frame: upright strips on whole pixels."""
    pixel = max(1, round(canvas.scale)) / canvas.scale
    outer = Rect(*(round(length * canvas.scale) / canvas.scale for length in rect))
    inner, rim = outer.inset(pixel), mix(THEME.raised, THEME.edge, 0.45)
    canvas.fill(Rect(outer.x + 2, outer.bottom - pixel, outer.w - 3, 3 + pixel), 0x00000050, 0x00000040)
    canvas.fill(inner, THEME.raised, _SLIP_FOOT)
    for y in (outer.y, inner.bottom):
        canvas.fill(Rect(inner.x, y, inner.w, pixel), rim, rim)
    for x in (outer.x, inner.right):
        canvas.fill(Rect(x, inner.y, pixel, inner.h), rim, rim)


def _shadow(canvas: Canvas, rect: Rect, tilt: float, blur: float) -> None:
    """Only its right and lower sides show from under the paper, so only they are filled."""
    cos, sin = math.cos(tilt), math.sin(tilt)
    below, above = rect.cut_bottom(_RIM)
    for strip in (below, above.cut_right(_RIM)[0]):
        dx, dy = strip.cx - rect.cx, strip.cy - rect.cy
        turned = strip.moved(dx * (cos - 1) - dy * sin, dx * sin + dy * (cos - 1))
        canvas.box(turned, 0x2A160890, angle=tilt, glow=blur)


def sticky(canvas: Canvas, rect: Rect, color: Color, tilt: float = 0, lift: float = 0) -> None:
    """`lift`, from 0 to 1, shows the focus: its shadow lengthens, and its edge is inked."""
    shadow = rect.inset(3).moved(2 + 3 * lift, 5 + 5 * lift)
    _shadow(canvas, shadow, tilt + 0.008, 7 + 6 * lift)
    edge = fade(THEME.text, lift)
    canvas.box(rect, color, bottom=mix(color, THEME.ink, 0.3), radius=2, angle=tilt, edge=edge, stroke=2.5)
    glue = min(22, rect.h / 5)
    rise = (rect.h - glue) / 2
    strip = Rect.around(rect.cx + rise * math.sin(tilt), rect.cy - rise * math.cos(tilt), rect.w, glue)
    canvas.box(strip, 0x7A4A1020, bottom=CLEAR, angle=tilt)


def polaroid(canvas: Canvas, rect: Rect, tilt: float = 0, chin: float = 0) -> Rect:
    """Answers where the picture goes. The caption goes in the `chin` under it."""
    border, chin = max(6, rect.w * 0.055), chin or min(46, rect.h * 0.2)
    picture = Rect(rect.x + border, rect.y + border, rect.w - 2 * border, rect.h - border - chin)
    _shadow(canvas, rect.inset(2).moved(2, 4), tilt, 8)
    canvas.box(rect, 0xFFFDF6FF, bottom=0xF3ECDCFF, radius=2, angle=tilt)
    canvas.box(picture.moved((rect.cy - picture.cy) * tilt, 0), PHOTO, bottom=0x6A5648FF, angle=tilt)
    return picture.inset(abs(tilt) * picture.h / 2, abs(tilt) * picture.w / 2)


def _rim(radius: float) -> float:
    return max(1.5, radius / 9)


def flat_sticker(
    canvas: Canvas,
    icon: str,
    x: float,
    y: float,
    radius: float,
    color: Color,
    zoom: float = 1,
    ring: Color | None = None,
) -> None:
    """A bright icon on one dark disc, for what a software renderer must fill in every frame of a fight."""
    edge, stroke, beyond = (THEME.ink, _rim(radius), 0) if ring is None else (ring, 4.5, 2.5)
    canvas.disc(x, y, radius * zoom + beyond, mix(0x2B2622FF, color, 0.14), edge, stroke)
    canvas.icon(icon, x, y, radius * 1.3, color, zoom)


def sticker(
    canvas: Canvas, icon: str, x: float, y: float, radius: float, color: Color, zoom: float = 1
) -> None:
    canvas.disc(x + _rim(radius) / 2, y + _rim(radius), radius * zoom, SHADOW)
    flat_sticker(canvas, icon, x, y, radius, color, zoom)


def stitches(
    canvas: Canvas, start: tuple[float, float], end: tuple[float, float], color: Color, width: float = 2
) -> None:
    """A running stitch."""
    count = max(1, round(math.dist(start, end) / 14))
    (x, y), dx, dy = start, (end[0] - start[0]) / count, (end[1] - start[1]) / count
    for n in range(count):
        a, b = n + 0.25, n + 0.75
        canvas.line((x + dx * a, y + dy * a), (x + dx * b, y + dy * b), width, color)
