"""A draw list. Views fill it in layout units, and need no GPU to do so."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from triptych.gfx import fonts
from triptych.gfx.atlas import LARGEST, Atlas, Glyph
from triptych.gfx.color import CLEAR, WHITE, Color, fade
from triptych.gfx.fonts import Face
from triptych.gfx.quads import ARC, FILL, GLYPH, PICTURE, SHAPE, Material, pack_quad
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Scene
from triptych.gfx.sprites import SPRITE, Sprite

Align = Literal["left", "centre", "right"]
_ANCHORS = {"left": 0.0, "centre": 0.5, "right": 1.0}
_BASELINE = 0.36  # ems below the middle of a line
LINE_HEIGHT = 1.4


class Group(NamedTuple):
    opacity: float = 1.0
    dx: float = 0.0
    dy: float = 0.0
    clip: Rect | None = None


class Batch(NamedTuple):
    """One draw call."""

    material: Material
    group: Group
    quads: list[bytes]
    scene: tuple[Scene, Rect] | None = None


class Label(NamedTuple):
    """Where a line of text went, for tests of the layout."""

    text: str
    rect: Rect
    size: float
    clip: Rect | None


class Canvas:
    """Text lies above the shapes of its layer, so that a layer takes few draws. `layer` starts another."""

    def __init__(
        self, atlas: Atlas, bounds: Rect, scale: float, language: str, text_scale: float = 1
    ) -> None:
        self.atlas = atlas
        self.bounds = bounds
        self.scale = scale  # pixels to a unit
        self.language = language
        self.text_scale = text_scale
        self.batches: list[Batch] = []
        self.sprites: list[Sprite] = []  # one for each quad of the SPRITE batches, in order
        self.settled = 0  # so many batches seldom change
        self.labels: list[Label] | None = None
        self._setting = (scale, language, text_scale)
        self._group = Group()
        self._glyphs: list[bytes] = []
        self._open: list[bytes] = []  # the last batch's quads, while more of `_open_material` may join them
        self._open_material: Material | None = None

    def blank(self) -> "Canvas":
        return Canvas(self.atlas, self.bounds, self.scale, self.language, self.text_scale)

    def layer(self) -> None:
        if self._glyphs:
            self.batches.append(Batch(GLYPH, self._group, self._glyphs))
            self._glyphs, self._open_material = [], None

    def settle(self) -> None:
        """For menus: what is drawn so far seldom changes, so at low quality it is kept with the backdrop."""
        self.layer()
        self.settled = len(self.batches)
        self._open_material = None

    @contextmanager
    def group(
        self, opacity: float = 1, dx: float = 0, dy: float = 0, clip: Rect | None = None
    ) -> Iterator[None]:
        """A layer that is faded, moved or clipped as a whole."""
        outer = self._group
        if clip is not None:
            clip = clip.moved(outer.dx, outer.dy).clipped(outer.clip or self.bounds)
        self._enter(Group(outer.opacity * opacity, outer.dx + dx, outer.dy + dy, clip or outer.clip))
        yield
        self._enter(outer)

    def _enter(self, group: Group) -> None:
        self.layer()
        self._group = group
        last = self.batches[-1] if self.batches else None
        goes_on = (
            last and last.group is group and last.quads is self._open and len(self.batches) > self.settled
        )
        self._open_material = last.material if last and goes_on else None

    def quads(self, material: Material, packed: bytes) -> None:
        if material is self._open_material:
            self._open.append(packed)
        elif material is GLYPH:
            self._glyphs.append(packed)
        elif packed:
            self._open_material, self._open = material, [packed]
            self.batches.append(Batch(material, self._group, self._open))

    def box(
        self,
        rect: Rect,
        color: Color = CLEAR,
        *,
        radius: float = 0,
        bottom: Color | None = None,
        edge: Color = CLEAR,
        stroke: float = 1,
        glow: float = 0,
        angle: float = 0,
        additive: bool = False,
    ) -> None:
        """A negative radius cuts the corners straight. `glow` is how far the colour fades outward."""
        x, y, w, h = rect
        if w > 0 and h > 0:
            w, h = w / 2, h / 2
            if not -h <= radius <= h or not -w <= radius <= w:
                radius = math.copysign(min(w, h), radius)
            x, y, low = x + w, y + h, color if bottom is None else bottom
            self.quads(
                SHAPE,
                pack_quad(x, y, w, h, angle, glow + 1, additive, radius, stroke, glow, 0, color, low, edge),
            )

    def fill(self, rect: Rect, color: Color, bottom: Color, additive: bool = False) -> None:
        """With hard edges, which takes a software renderer half the time of a `box`."""
        x, y, w, h = rect.cx, rect.cy, rect.w / 2, rect.h / 2
        self.quads(FILL, pack_quad(x, y, w, h, 0, 0, additive, 0, 0, 0, 0, color, bottom, CLEAR))

    def disc(
        self, x: float, y: float, radius: float, color: Color, edge: Color = CLEAR, stroke: float = 1
    ) -> None:
        self.quads(SHAPE, pack_quad(x, y, radius, radius, 0, 1, 0, radius, stroke, 0, 0, color, color, edge))

    def light(self, x: float, y: float, reach: float, color: Color) -> None:
        self.quads(SHAPE, pack_quad(x, y, 0, 0, 0, reach, 1, 0, 0, reach, 0, color, color, CLEAR))

    def ring(self, x: float, y: float, radius: float, width: float, color: Color, glow: float = 0) -> None:
        """Of light."""
        self.quads(
            SHAPE, pack_quad(x, y, radius, radius, 0, glow + 1, 1, radius, width, glow, 0, 0, 0, color)
        )

    def line(
        self,
        start: tuple[float, float],
        end: tuple[float, float],
        width: float,
        color: Color,
        *,
        tail: Color | None = None,
        glow: float = 0,
        additive: bool = False,
    ) -> None:
        """With round ends. `tail` is the colour at `end`."""
        (x0, y0), (x1, y1) = start, end
        half, angle = width / 2, math.atan2(x0 - x1, y1 - y0)
        x, y, h = (x0 + x1) / 2, (y0 + y1) / 2, math.hypot(x1 - x0, y1 - y0) / 2 + half
        tail = color if tail is None else tail
        self.quads(
            SHAPE, pack_quad(x, y, half, h, angle, glow + 1, additive, half, 0, glow, 0, color, tail, CLEAR)
        )

    def arc(
        self, x: float, y: float, radius: float, width: float, share: float, color: Color, track: Color
    ) -> None:
        self.quads(ARC, pack_quad(x, y, radius, radius, 0, 1, 0, share, width, 0, 0, color, color, track))

    def paint(
        self, material: Material, rect: Rect, params: tuple[float, ...], colors: tuple[Color, ...]
    ) -> None:
        """A rectangle of any material: four numbers, and the top, bottom and edge colours."""
        self.quads(material, pack_quad(rect.cx, rect.cy, rect.w / 2, rect.h / 2, 0, 0, 0, *params, *colors))

    def scene(self, rect: Rect, scene: Scene) -> None:
        quad = pack_quad(rect.cx, rect.cy, rect.w / 2, rect.h / 2, 0, 0, 0, 0, 1, 1, 0, 255, 255, CLEAR)
        self.batches.append(Batch(PICTURE, self._group, [quad], (scene, rect)))
        self._open_material = None

    def sprite(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        zoom: int,
        *,
        facing: int = 1,
        opacity: float = 1,
        flat: Color = CLEAR,
    ) -> None:
        """From its top left corner, with `zoom` screen pixels to each of its own. Not for a `Memo`.

        Facing -1 mirrors it, and a `flat` colour makes it a silhouette.
        """
        w, h = (side * zoom / self.scale / 2 for side in sprite.size)
        x, y = round(x * self.scale) / self.scale, round(y * self.scale) / self.scale
        color = fade(WHITE, opacity)
        self.sprites.append(sprite)
        rect = (x + w, y + h, w * facing, h)
        self.quads(SPRITE, pack_quad(*rect, *[0] * 7, color, color, fade(flat, opacity)))

    def measure(self, text: str, size: float, face: Face = "body") -> float:
        return fonts.width(self.language, face, text) * self.sized(size)

    def shortened(self, text: str, width: float, size: float) -> str:
        """Cut short, so that it fits in bold lettering of exactly that size."""
        shown = text
        while text and fonts.width(self.language, "bold", shown) * size > width:
            text = text[:-1]
            shown = f"{text}…"
        return shown

    def sized(self, size: float) -> float:
        """The text size setting enlarges small text; headings are large already."""
        return max(size, min(size * self.text_scale, 24.0))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        face: Face = "body",
        align: Align = "left",
        *,
        fit: float = math.inf,
        zoom: float = 1,
        shadow: Color = CLEAR,
        exact: bool = False,
    ) -> float:
        """One line, with `y` at its middle; answers its width. It shrinks to `fit`.

        `zoom` stretches it without new glyphs, for animation. An `exact` size ignores the setting.
        """
        if not text:
            return 0
        key = (text, x, y, size, color, face, align, fit, zoom, shadow, exact, self._setting)
        if self.labels is None and (kept := self.atlas.typeset.get(key)):
            self._glyphs.append(kept[0])
            return kept[1]
        ems = fonts.width(self.language, face, text)
        size = min(size if exact else self.sized(size), fit / ems)
        pixels = max(4, int(size * self.scale + 0.01))
        size = pixels / self.scale * zoom
        width = ems * size
        left = x - width * _ANCHORS[align]
        pixels = min(pixels, LARGEST)
        glyphs = self.atlas.line(self.language, face, text, pixels)
        quads = self._set(glyphs, left, y + size * _BASELINE, size / pixels, color)
        if shadow:
            drop = max(1, size / 14)
            quads = self._set(glyphs, left + drop, y + size * _BASELINE + drop, size / pixels, shadow) + quads
        self._glyphs.append(quads)
        if zoom == 1:
            self.atlas.keep(key, quads, width)
        if self.labels is not None:
            rect = Rect(left + self._group.dx, y - size / 2 + self._group.dy, width, size)
            self.labels.append(Label(text, rect, size, self._group.clip))
        return width

    def wrapped(self, text: str, width: float, size: float, face: Face = "body") -> tuple[str, ...]:
        return fonts.wrap(self.language, face, text, width / self.sized(size))

    def paragraph_height(self, text: str, width: float, size: float, face: Face = "body") -> float:
        return len(self.wrapped(text, width, size, face)) * self.sized(size) * LINE_HEIGHT

    def paragraph(
        self, text: str, rect: Rect, size: float, color: Color, face: Face = "body", align: Align = "left"
    ) -> float:
        """Wrapped from the top of `rect`, and made smaller until it fits. Answers its height."""
        size = self.sized(size)
        while True:
            lines = fonts.wrap(self.language, face, text, rect.w / size)
            if len(lines) * size * LINE_HEIGHT <= rect.h + 1 or size <= 8:
                break
            size -= 1
        x, step = rect.x + rect.w * _ANCHORS[align], size * LINE_HEIGHT
        for index, line in enumerate(lines):
            self.text(line, x, rect.y + (index + 0.5) * step, size, color, face, align, exact=True)
        return len(lines) * step

    def icon(self, name: str, x: float, y: float, size: float, color: Color, zoom: float = 1) -> None:
        pixels = min(max(4, round(size * self.scale)), LARGEST)
        size *= zoom
        glyph = self.atlas.glyph(fonts.ICON_FILE, fonts.icon_character(name), pixels)
        self._glyphs.append(self._set([glyph], x - size / 2, y + size / 2, size / pixels, color))

    def _set(self, glyphs: list[Glyph], x: float, y: float, k: float, color: Color) -> bytes:
        """The pen sits on a whole pixel, which keeps small text sharp."""
        x, y = round(x * self.scale) / self.scale, round(y * self.scale) / self.scale
        packed = b""
        for cx, cy, w, h, u0, v0, u1, v1 in glyphs:
            packed += pack_quad(
                x + cx * k, y + cy * k, w * k, h * k, 0, 0, 0, u0, v0, u1, v1, color, color, 0
            )
        return packed
