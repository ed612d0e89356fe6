"""A naturalist's field notebook: sepia ink and watercolour on a cream page.

Every ink can be written on the page, on any surface of the theme and on any `tint`. `page`, `wash`
and `blot` each have a material of their own, so draw them side by side or in the backdrop. The other
helpers are plain shapes, and share one draw call.
"""

import math
from pathlib import Path

from triptych.gfx.canvas import Align, Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade, mix
from triptych.gfx.quads import material
from triptych.gfx.rect import Rect
from triptych.ui.theme import Theme

INK = 0x33241AFF
SEPIA = 0x654B34FF
PAGE = 0xF6EFDCFF
CARD = 0xFFFCF2FF
RULE = 0x654B3470  # for lines, not for text
SHADOW = 0x3A281430
WASH_STRENGTH = 0.16

PLAYER = 0x175A8CFF
RIVAL = 0xA32C22FF
PARTNER = 0x2A6630FF
ENERGY = 0x7E5200FF
STORE = 0x83490FFF
HP = 0xA62743FF
MOMENTUM = 0x62409AFF
FORESIGHT = 0x0F6266FF

ACTIONS = {"strike": 0xA83214FF, "display": 0x85358EFF, "brace": 0x12635CFF}
LINKS = {"guard": 0x2456A6FF, "empower": 0x8F4A00FF}
KEYWORDS = {
    "swift": 0x0F6072FF,
    "alert": 0x7E5200FF,
    "pierce": 0x4A5568FF,
    "grab": 0x96401CFF,
    "drain": 0x9E2658FF,
    "thorns": 0x5C5C14FF,
    "venom": 0x6E35A0FF,
    "regrow": 0x246628FF,
}
BIOMES = {
    "vents": 0x763A62FF,
    "sea": 0x1C52A0FF,
    "reef": 0x00666CFF,
    "shore": 0x92451EFF,
    "forest": 0x27642CFF,
    "steppe": 0x705800FF,
    "tundra": 0x4C5288FF,
}
DIETS = {"filter_feeding": 0x15607EFF, "herbivory": 0x35651AFF, "carnivory": 0x9E2F2AFF}
BREATHS = {"gills": 0x1C52A0FF, "lungs": 0x93385AFF}
EVENTS = {"volcano": 0xA83214FF, "ice_age": 0x1A5E90FF, "meteor": 0x6E35A0FF}
GOALS = {"radiation": 0x246628FF, "symbiosis": 0x93385AFF, "artifice": 0x7E5200FF}
ENDINGS = GOALS | {"fossil": SEPIA, "extinct": RIVAL}

# Bright twins, for marks on a landscape or another dark ground. Not for text on paper.
PLAYER_GLOW = 0x6CC4FFFF
RIVAL_GLOW = 0xFF7D66FF
ACTION_GLOWS = {"strike": 0xFF8A5CFF, "display": 0xEE9CF5FF, "brace": 0x62E0C8FF}
LINK_GLOWS = {"guard": 0x7DBBFFFF, "empower": 0xFFC247FF}

THEME = Theme(
    text=INK,
    muted=SEPIA,
    accent=0x1D5C45FF,
    gold=ENERGY,
    danger=RIVAL,
    good=PARTNER,
    ink=CARD,
    panel=0xFAF4E4FF,
    panel_low=0xF2E9D2FF,
    raised=CARD,
    lit=0xD6E8C0FF,
    sunken=0xE8DEC4FF,
    edge=0x654B34C0,
    corner=2,
    display="hand",
    paper=True,
    cap=(CARD, 0xF0E8D2FF, SEPIA),
)

_PAGE = material(Path(__file__).with_name("page.frag"))
_WASH = material(Path(__file__).with_name("wash.frag"))
_SQUARE = 20
_PRINT, _RULING = 0xF4EAD0FF, 0x4A78A016
_BRASS = 0xC9A04AFF


def pigment(color: Color) -> Color:
    """An ink as a clear, bright paint: for bars, dots and washes, not for text."""
    parts = [color >> shift & 0xFF for shift in (24, 16, 8)]
    red, green, blue = (min(255, 24 + part * 200 // max(*parts, 150)) for part in parts)
    return red << 24 | green << 16 | blue << 8 | color & 0xFF


def tint(color: Color) -> Color:
    """A card under the thinnest wash of an ink."""
    return mix(CARD, pigment(color), 0.17)


def paint_page(canvas: Canvas) -> None:
    """For `frame.backdrop`."""
    page(canvas, canvas.bounds)


def page(canvas: Canvas, rect: Rect, color: Color = PAGE, *, bound: bool = False) -> None:
    """Costly. A `bound` page darkens into the fold on its left."""
    canvas.paint(_PAGE, rect, (_SQUARE, 1, 0.3 * bound, 0), (color, color, CLEAR))


def printed_page(canvas: Canvas, rect: Rect) -> None:
    """Squared paper with no grain, which in a large picture is slow to draw and will not compress."""
    canvas.box(rect, _PRINT)
    for x in range(_SQUARE // 2, round(rect.w), _SQUARE):
        canvas.box(Rect(rect.x + x, rect.y, 0.9, rect.h), _RULING)
    for y in range(_SQUARE // 2, round(rect.h), _SQUARE):
        canvas.box(Rect(rect.x, rect.y + y, rect.w, 0.9), _RULING)


def wash(canvas: Canvas, rect: Rect, color: Color, strength: float = WASH_STRENGTH) -> None:
    """A brushed band of an ink's pigment. Text keeps its contrast up to the default strength."""
    paint, side = fade(pigment(color), strength), min(rect.w, rect.h)
    shape = (_seed(rect, color), min(14, side / 2), min(9, side / 5), 0)
    canvas.paint(_WASH, rect, shape, (paint, paint, CLEAR))


def blot(canvas: Canvas, rect: Rect, paint: Color) -> None:
    """A round dab of exactly this paint, to lie behind a specimen."""
    side = min(rect.w, rect.h)
    canvas.paint(_WASH, rect, (_seed(rect, paint), side / 2, side / 6, 0), (paint, paint, CLEAR))


def _seed(rect: Rect, color: Color) -> float:
    return rect.w % 31 + (color >> 8) % 97


def card(
    canvas: Canvas, rect: Rect, color: Color | None = None, *, lit: float = 0, pinned: bool = False
) -> None:
    """A specimen card with a ruled border, tinted if it has a `color`. `lit` (0..1) lifts it, for focus."""
    ink = color or SEPIA
    canvas.box(rect.inset(1).moved(1 + lit, 2 + 2 * lit), fade(SHADOW, 1 + lit), radius=2, glow=5 + 3 * lit)
    top = mix(tint(color) if color else CARD, THEME.lit, 0 if color else lit)
    edge = mix(fade(ink, 0.55), INK, lit)
    canvas.box(rect, top, bottom=mix(top, CARD, 0.7), radius=2, edge=edge, stroke=1 + 1.5 * lit)
    if min(rect.w, rect.h) >= 56:
        canvas.box(rect.inset(4), edge=fade(ink, 0.28))
    if pinned:
        pin(canvas, rect.cx, rect.y + 3, pigment(color) if color else _BRASS)


def pin(canvas: Canvas, x: float, y: float, color: Color = _BRASS) -> None:
    """An entomologist's pin, by its point."""
    canvas.line((x, y + 3), (x + 9, y + 5), 2, SHADOW)
    canvas.disc(x + 9, y + 5, 3.5, SHADOW)
    canvas.line((x, y + 3), (x + 2, y - 4), 1.5, 0x77726AFF)
    canvas.disc(x + 2.5, y - 6, 4.5, color, fade(INK, 0.8))
    canvas.disc(x + 1.2, y - 7.4, 1.3, fade(WHITE, 0.85))


def mount(canvas: Canvas, rect: Rect) -> None:
    """The border of a plate: draw it over the edge of a picture."""
    canvas.box(rect.inset(-4), edge=CARD, stroke=4.5)
    canvas.box(rect.inset(-5), edge=RULE)
    canvas.box(rect.inset(-0.5), edge=INK, stroke=1.5)


def label(
    canvas: Canvas, rect: Rect, text: str, color: Color = INK, *, size: float = 16, icon: str | None = None
) -> None:
    """A museum label with clipped corners. Its text shrinks to fit."""
    canvas.box(rect.moved(1, 1.5), SHADOW, radius=-5)
    canvas.box(rect, CARD, radius=-5, edge=fade(color, 0.85))
    if rect.h >= 30:
        canvas.box(rect.inset(3), radius=-3.5, edge=fade(color, 0.3))
    _captioned(canvas, rect.inset(8, 0), text, color, size, icon)


def stamp(
    canvas: Canvas, rect: Rect, text: str, color: Color = RIVAL, *, size: float = 20, icon: str | None = None
) -> None:
    """A rubber stamp, a little askew."""
    tilt = -min(0.04, rect.h / rect.w * 0.1)
    canvas.box(rect, fade(tint(color), 0.85), radius=6, edge=fade(color, 0.85), stroke=2.5, angle=tilt)
    canvas.box(rect.inset(4.5), radius=3, edge=fade(color, 0.6), angle=tilt)
    _captioned(canvas, rect.inset(11, 0), text, color, size, icon)


def _captioned(canvas: Canvas, rect: Rect, text: str, color: Color, size: float, icon: str | None) -> None:
    side = min(size * 1.2, rect.h - 6)
    lead = side + 5 * bool(text) if icon else 0
    x = rect.cx - (min(canvas.measure(text, size, "hand"), rect.w - lead) + lead) / 2
    if icon:
        canvas.icon(icon, x + side / 2, rect.cy, side, color)
    canvas.text(text, x + lead, rect.cy, size, color, "hand", fit=rect.w - lead)


def badge(
    canvas: Canvas, x: float, y: float, radius: float, icon: str, color: Color, *, filled: bool = False
) -> None:
    """An icon in a ring of its ink, which reads on any ground."""
    canvas.disc(x, y, radius, color if filled else tint(color), CARD if filled else color, 1.3)
    canvas.icon(icon, x, y, radius * 1.3, CARD if filled else color)


def rule(canvas: Canvas, x: float, y: float, width: float, color: Color = SEPIA) -> None:
    """A pen's line, which swells in the middle and wavers."""
    steps = 6
    points = [(x + width * n / steps, y + 0.6 * math.sin(n * 1.9 + width)) for n in range(steps + 1)]
    for n in range(steps):
        canvas.line(points[n], points[n + 1], 0.8 + 0.8 * math.sin(math.pi * (n + 0.5) / steps), color)


def heading(
    canvas: Canvas, rect: Rect, text: str, size: float = 26, color: Color = INK, align: Align = "left"
) -> None:
    """Handwriting over a rule, which lies along the bottom of `rect`."""
    x = {"left": rect.x, "centre": rect.cx, "right": rect.right}[align]
    canvas.text(text, x, rect.cy - 2, size, color, "hand", align, fit=rect.w)
    rule(canvas, rect.x, rect.bottom - 1, rect.w)
