"""The device of a window, with a fast way to put a still picture on it."""

import ctypes

import moderngl

from triptych.gfx.color import Color
from triptych.gfx.device import Draw, Size
from triptych.hosts.desktop import sdl
from triptych.hosts.desktop.gl import GlDevice

_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401
_READ_FRAMEBUFFER, _COLOR_BUFFER_BIT, _NEAREST = 0x8CA8, 0x4000, 0x2600
_FLUSH_VERTICES = 5000


class WindowDevice(GlDevice):
    """Keeps a copy of the picture as the window stores pixels: blue first, top row first.

    Mesa's software renderer then copies memory, in an eighth of the time that it takes to convert.
    moderngl offers neither that format nor a flipped blit.
    """

    def __init__(self, context: moderngl.Context, is_software: bool) -> None:
        super().__init__(context, context.screen)
        self._eager = is_software
        number = ctypes.c_int
        self._define_texture = sdl.gl_function("glTexImage2D", *[number] * 8, ctypes.c_void_p)
        self._bind = sdl.gl_function("glBindFramebuffer", number, number)
        self._blit = sdl.gl_function("glBlitFramebuffer", *[number] * 10)
        self._flush = sdl.gl_function("glFlush")
        self._unflushed = 0
        self._native: int | None = None
        self._copied: int | None = None

    def use(self, target: int | None, size: Size, clear: Color | None = None) -> None:
        if target == self._copied:
            self._copied = None
        super().use(target, size, clear)

    def draw(self, draw: Draw) -> None:
        """A software renderer starts on pixels only at a flush, so early ones keep its other cores busy."""
        super().draw(draw)
        self._unflushed += draw.vertices * draw.instances
        if self._eager and self._unflushed > _FLUSH_VERTICES:
            self._unflushed = 0
            self._flush()

    def show(self, source: int, shift: tuple[int, int]) -> None:
        size = self._targets[source].size
        if self._native is None or self._targets[self._native].size != size:
            self._native, self._copied = self._new_native(size), None
        if self._copied != source:
            self._flip(source, self._native, (0, 0))
        self._flip(self._native, None, (0, 0))
        if shift != (0, 0):
            self._flip(self._native, None, shift)
        self._copied = source

    def _new_native(self, size: Size) -> int:
        if self._native is not None:
            self.release(self._native)
        handle = self.target(size)
        self._textures[handle].use(0)
        self._define_texture(_TEXTURE_2D, 0, _RGBA, *size, 0, _BGRA, _UNSIGNED_BYTE, None)
        return handle

    def _flip(self, source: int, destination: int | None, shift: tuple[int, int]) -> None:
        (w, h), (dx, dy) = self._targets[source].size, shift
        super().use(destination, (w, h))
        self._bind(_READ_FRAMEBUFFER, self._targets[source].glo)
        self._blit(0, h, w, 0, dx, -dy, w + dx, h - dy, _COLOR_BUFFER_BIT, _NEAREST)
        self._current.use()
