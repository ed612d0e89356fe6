"""The story's last page: the train stands at the hideout's platform, with its doors open."""

import math
from functools import cache

from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import THEME, THREAD
from triptych.games.scavenger.view.lens import LIGHTS
from triptych.games.scavenger.view.models.heroes import hero
from triptych.games.scavenger.view.models.sketch import ORIGIN, Sketch
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.frame import Frame
from triptych.gfx.mesh import Mesh, rotation
from triptych.gfx.motion import clamp, ease_out
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Camera, Scene, instance
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.ui.widgets import ROW

_EACH = 1.8  # seconds from one paragraph to the next
_WRITTEN = 4 * _EACH
_LAMP, _SKIN, _HAIR, _PASSENGER = 0xFFE0A0FF, 0xF6C9A0FF, 0x2C2028FF, 0xB8825CFF
_LIGHTS = LIGHTS._replace(key=(0.5, 0.42, 0.34), ambient=(0.42, 0.38, 0.42), lamp=(0, 0, 0))
_DOOR = 1.15


def _person(s: Sketch, height: float, clothes: Color, legs: Color) -> None:
    neck = height - 0.8
    for _ in s.mirrored():
        s.spun((0.17, 0, 0), [(0.13, 0), (0.15, neck * 0.45)], legs, 6)
        s.ball((0.18, 0.06, 0.1), (0.28, 0.2, 0.42), 0xF4F0E8FF)
        s.pipe([(0.3, neck - 0.14, 0), (0.62, neck * 0.55, 0.14)], (0.13, 0.1), clothes, 6)
        s.ball((0.66, neck * 0.51, 0.16), (0.2, 0.22, 0.2), _SKIN)
        s.dot((0.15, neck + 0.36, 0.385), 0.04, _HAIR, 6)
        s.dot((0.24, neck + 0.24, 0.35), 0.06, 0xF49A90FF, 6)
        s.shape([(0, neck + 0.16), (0.09, neck + 0.23), (0, neck + 0.2)], 0.39, 0xB0483CFF)
    s.spun(ORIGIN, [(0.46, neck * 0.36), (0.33, neck - 0.12), (0.12, neck + 0.04)], clothes, closed=True)
    s.ball((0, neck + 0.36, 0), (0.8, 0.78, 0.78), _SKIN, 10, 6)
    s.ball((0, neck + 0.5, -0.1), (0.92, 0.8, 0.88), _HAIR, 10, 6)


@cache
def _platform() -> Mesh:
    s = Sketch(0.55)
    s.patch((0, 0, 4), 30, 10, 0x5E5654FF)
    s.patch((0, 0.01, -0.6), 30, 0.24, 0xD9AC3CFF)
    s.face([(-2.6, 0.02, 3), (2.6, 0.02, 3), (_DOOR, 0.02, -1), (-_DOOR, 0.02, -1)], 0xD8B47CFF, 0.6)
    s.panel((0, 2, -1.3), 30, 4.4, _LAMP, 1)
    s.patch((0, 0, -1.15), 30, 0.3, _LAMP, 0.8)
    s.panel((0, 5.7, -1), 30, 4, 0xC8CCC8FF)
    for _ in s.mirrored():
        s.panel((_DOOR + 7, 0.8, -1), 14, 1.6, 0xC8CCC8FF)
        s.panel((_DOOR + 7, 1.2, -0.99), 14, 0.34, 0x2E9A68FF)
        s.panel((_DOOR + 7, 3.45, -1), 14, 0.5, 0xC8CCC8FF)
        for n in range(3):
            x = _DOOR + 0.25 + 2.3 * n
            s.panel((x, 2.4, -1), 0.5, 1.6, 0xC8CCC8FF)
            for aside, y in ((0.75, 2.3), (1.5, 2.5 - 0.3 * n)):
                s.dot((x + aside, y, -1.2), 0.27, _PASSENGER, 10, 1)
                s.dot((x + aside, y - 0.78, -1.2), 0.48, _PASSENGER, 10, 1)
    for n in range(-8, 9):
        s.ball(
            (n * 0.55, 3.72 + 0.012 * n * n, 0.6),
            (0.13, 0.18, 0.13),
            (_LAMP, 0xFF9E6BFF, 0x9FE8D0FF)[n % 3],
            glow=1,
        )
    with s.placed((-0.55, 0, -0.5)):
        _person(s, 3.2, 0x3F86C8FF, 0xF0E8F0FF)
        s.ball((0, 2.62, -0.2), (1.06, 1.1, 0.7), _HAIR, 10, 6)
        s.panel((0, 1.6, 0.4), 0.2, 1.3, 0xF0E8F0FF)
    with s.placed((0.1, 0, 1.0), scale=(0.92, 0.92, 0.92)):
        _person(s, 2.3, 0xFFB0C4FF, 0xFFB0C4FF)
        for _ in s.mirrored():
            s.ball((0.5, 1.8, -0.08), (0.3, 0.46, 0.3), _HAIR)
    return s.mesh()


def _draw_picture(canvas: Canvas, rect: Rect, age: float) -> None:
    """It develops, as a Polaroid does."""
    bear = hero("bear", 1.12, 1.2, -0.3, 0, 0, age)
    camera = Camera((0.5 + 0.3 * math.sin(age * 0.2), 3.4, 13), (0.2, 1.75, 0), 4.9 * max(1, rect.h / rect.w))
    canvas.scene(
        rect, Scene(camera, _LIGHTS, [(_platform(), instance(rotation(), ORIGIN)), *bear], clear=_HAIR)
    )
    canvas.box(rect, fade(0x3A4038FF, 1 - ease_out(age / 4)))


class EndingScreen(Screen):
    overlay = True
    dims_to = 0.15

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self.ui.theme = THEME
        self._cabinet = cabinet

    def enter(self) -> None:
        self._cabinet.cue("wake")

    def _close(self) -> None:
        if self.age < _WRITTEN:
            self.age = _WRITTEN
        else:
            self.app.pop()

    def draw_menus(self, frame: Frame) -> None:
        canvas, text = frame.menus, self._cabinet.text
        upright = canvas.bounds.upright
        sheet = canvas.bounds.inset(10).centred(*((480, 830) if upright else (1080, 590)))
        paper.page(canvas, sheet)
        low = sheet.h < 440
        body = sheet.inset(22 if upright or low else 44, 14 if low else 30)
        photo, body = (
            body.cut_top(body.h * 0.42, 14) if upright else body.cut_left(body.w * 0.44, 24 if low else 44)
        )
        picture = paper.polaroid(canvas, photo)
        canvas.settle()
        _draw_picture(canvas, picture, self.age)
        paper.tape(canvas, photo.cx, photo.y, 96, 0.06)
        caption = (picture.bottom + photo.bottom) / 2
        canvas.text(text("diary.ending.title"), photo.cx, caption, 26, THEME.text, "hand", "centre")
        button, body = body.cut_bottom(ROW, 8)
        after, body = body.cut_bottom(44 if low else 56, 10)
        paragraphs = text("diary.ending.text").split("\n")

        def height(size: float) -> float:
            return sum(canvas.paragraph_height(each, body.w, size, "hand") + size / 2 for each in paragraphs)

        size = next((size for size in range(25, 10, -1) if height(size) <= body.h), 10)
        for n, paragraph in enumerate(paragraphs):
            ink = fade(THEME.text, clamp(self.age - n * _EACH))
            body = body.cut_top(canvas.paragraph(paragraph, body, size, ink, "hand"), size / 2)[1]
        shown = clamp(self.age - _WRITTEN + 1)
        paper.stitches(canvas, (after.x, after.y - 5), (after.right, after.y - 5), fade(THREAD, shown))
        canvas.paragraph(text("diary.ending.after"), after.inset(0, 2), 15, fade(THEME.muted, shown))
        self.ui.button("close", button, text("diary.ending.close"), self._close, icon="heart", primary=True)
