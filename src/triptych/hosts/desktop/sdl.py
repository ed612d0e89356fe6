"""The few SDL calls that pygame does not offer."""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

import pygame

from triptych.gfx.device import Size

# Looking a name up in pygame's own module finds it in the SDL that pygame loaded, except on Windows.
# There a bare name finds the library that is loaded already, wherever a bundle has put it.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_sdl.SDL_GL_GetCurrentWindow.restype = _sdl.SDL_GL_GetProcAddress.restype = ctypes.c_void_p


def drawable_size() -> Size:
    """In pixels, which on a high-DPI screen are more than the window's size."""
    width, height = ctypes.c_int(), ctypes.c_int()
    window = ctypes.c_void_p(_sdl.SDL_GL_GetCurrentWindow())
    _sdl.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return max(1, width.value), max(1, height.value)


def ask_for_vsync() -> bool:
    """True if it was granted. The driver may still ignore it."""
    return bool(_sdl.SDL_GL_SetSwapInterval(1) == 0)


def key_at(scancode: int) -> int:
    """The character that the keyboard's layout puts at a place."""
    return int(_sdl.SDL_GetKeyFromScancode(scancode))


def gl_function(name: str, *arguments: type[Any]) -> Callable[..., None]:
    return ctypes.CFUNCTYPE(None, *arguments)(_sdl.SDL_GL_GetProcAddress(name.encode()))
