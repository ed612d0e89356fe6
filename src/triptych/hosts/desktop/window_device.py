"""The device of a window, with fast ways to put a still picture on it."""

import ctypes
from collections.abc import Callable

import moderngl

from triptych.gfx.color import Color
from triptych.gfx.device import Draw, Region, Size
from triptych.hosts.desktop import sdl
from triptych.hosts.desktop.gl import GlDevice

_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401
_DEPTH_COMPONENT, _UNSIGNED_INT, _DEPTH_FORMATS = 0x1902, 0x1405, {16: 0x81A5, 24: 0x81A6, 32: 0x81A7}
_FRAMEBUFFER, _DEPTH, _DEPTH_SIZE = 0x8D40, 0x1801, 0x8216
_READ_FRAMEBUFFER, _COLOR_BUFFER_BIT, _DEPTH_BUFFER_BIT, _NEAREST = 0x8CA8, 0x4000, 0x0100, 0x2600
_FLUSH_VERTICES = 8_000  # each flush costs a pass over the screen's tiles


def _depth_bits() -> int:
    """Of the window, which may have been given more than it asked for."""
    bits = ctypes.c_int()
    ask = sdl.gl_function("glGetFramebufferAttachmentParameteriv", *[ctypes.c_int] * 3, ctypes.c_void_p)
    ask(_FRAMEBUFFER, _DEPTH, _DEPTH_SIZE, ctypes.byref(bits))
    return bits.value


class WindowDevice(GlDevice):
    """Keeps a copy of the picture as the window stores pixels: blue first, top row first, and its depth.

    Mesa's software renderer then copies memory, in an eighth of the time that it takes to convert.
    moderngl offers neither those formats nor a flipped blit.
    """

    def __init__(self, context: moderngl.Context, is_software: bool) -> None:
        super().__init__(context, context.screen)
        self._eager = is_software
        self._depth_format = _DEPTH_FORMATS.get(_depth_bits(), 0)
        self._blits_depth = is_software and bool(self._depth_format)
        number = ctypes.c_int
        self._define_texture = sdl.gl_function("glTexImage2D", *[number] * 8, ctypes.c_void_p)
        self._bind = sdl.gl_function("glBindFramebuffer", number, number)
        self._blit = sdl.gl_function("glBlitFramebuffer", *[number] * 10)
        self._flush = sdl.gl_function("glFlush")
        self._unflushed = 0
        self._natives: dict[int, int] = {}  # a target, and its copy
        self._copied: set[int] = set()
        self._put_off: Callable[[], None] | None = None

    def put_off(self, flip: Callable[[], None]) -> None:
        """Starts on the pixels, and calls `flip` only when the next frame comes to be drawn."""
        self._flush()
        self._unflushed, self._put_off = 0, flip

    def _catch_up(self) -> None:
        flip, self._put_off = self._put_off, None
        if flip:
            flip()

    def use(self, target: int | None, size: Size, clear: Color | None = None) -> None:
        self._catch_up()
        self._copied -= {target}
        super().use(target, size, clear)

    def draw(self, draw: Draw) -> None:
        """A software renderer starts on pixels only at a flush, so early ones keep its other cores busy."""
        super().draw(draw)
        self._unflushed += draw.vertices * draw.instances
        if self._eager and self._unflushed > _FLUSH_VERTICES:
            self._unflushed = 0
            self._flush()

    def show(self, source: int, shift: tuple[int, int]) -> None:
        self._catch_up()
        native, whole = self._native(source), (0, 0, *self._targets[source].size)
        self._flip(native, None, whole)
        if shift != (0, 0):
            self._flip(native, None, whole, shift)

    def show_part(self, source: int, region: Region) -> None:
        self._catch_up()
        if self._blits_depth:
            x, y, w, h = region
            native = self._native(source)
            _ = self._gl.error  # forgets any earlier one
            self._flip(native, None, (x, self._targets[source].size[1] - y - h, w, h))
            self._blits_depth = self._gl.error == "GL_NO_ERROR"  # else the window's depth is of another kind
        if not self._blits_depth:
            super().show_part(source, region)

    def release(self, handle: int) -> None:
        if handle in self._natives:
            super().release(self._natives.pop(handle))
        super().release(handle)

    def _native(self, source: int) -> int:
        size, has_depth = self._targets[source].size, self._targets[source].depth_attachment is not None
        if source not in self._natives:
            self._natives[source] = self._new_native(size, has_depth)
        native = self._natives[source]
        if source not in self._copied:
            self._copied.add(source)
            if has_depth:
                super().use(native, size)
                self._copy_with_depth(source, (0, size[1], 1, -1))
            else:
                self._flip(source, native, (0, 0, *size))
        return native

    def _new_native(self, size: Size, has_depth: bool) -> int:
        handle = self.target(size, has_depth)
        self._textures[handle].use(0)
        self._define_texture(_TEXTURE_2D, 0, _RGBA, *size, 0, _BGRA, _UNSIGNED_BYTE, None)
        if isinstance(depth := self._targets[handle].depth_attachment, moderngl.Texture):
            depth.use(0)
            self._define_texture(
                _TEXTURE_2D, 0, self._depth_format, *size, 0, _DEPTH_COMPONENT, _UNSIGNED_INT, None
            )
        return handle

    def _flip(
        self, source: int, destination: int | None, region: Region, shift: tuple[int, int] = (0, 0)
    ) -> None:
        (x, y, w, h), (dx, dy), target = region, shift, self._targets[source]
        super().use(destination, (w, h))
        self._bind(_READ_FRAMEBUFFER, target.glo)
        buffers = _COLOR_BUFFER_BIT | (_DEPTH_BUFFER_BIT if target.depth_attachment else 0)
        self._blit(x, y + h, x + w, y, dx, -dy, w + dx, h - dy, buffers, _NEAREST)
        self._current.use()
