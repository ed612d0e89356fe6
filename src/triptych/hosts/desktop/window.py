"""The window, its OpenGL context, and the pace of its frames."""

import os
import time
from collections import deque

import moderngl
import pygame

from triptych.gfx.device import Size
from triptych.gfx.quality import MADE_UP
from triptych.hosts.desktop import sdl
from triptych.hosts.desktop.window_device import WindowDevice
from triptych.hosts.errors import NoGraphics

TITLE = "Triptych"
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "basic render", "software")
_CONTEXT = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,  # or macOS gives no core context
    pygame.GL_DEPTH_SIZE: 16,
}


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, "#0B1330", (0, 0, 64, 64), border_radius=12)
    for n, color in enumerate(("#4FE3FF", "#FFB45E", "#8FD18A")):
        inset = 10 if n == 1 else 17
        pygame.draw.rect(icon, color, (9 + 16 * n, inset, 14, 64 - 2 * inset), border_radius=2)
    return icon


class Window:
    def __init__(self, size: Size) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method shows no candidates
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("there is no display")  # SDL would otherwise play on, unseen
            for attribute, value in _CONTEXT.items():
                pygame.display.gl_set_attribute(attribute, value)
            self._window = pygame.Window(TITLE, size, opengl=True, resizable=True, allow_high_dpi=True)
            moderngl.init_context()
            context = moderngl.get_context()
            if context.version_code < 330:
                raise pygame.error(f"this driver has {context.info['GL_VERSION']}")
        except Exception as error:  # moderngl raises a bare Exception
            raise NoGraphics(error) from None
        self._window.minimum_size = (320, 320)
        self._window.set_icon(_icon())
        self._context = context
        self.is_software = any(name in str(context.info["GL_RENDERER"]).lower() for name in _SOFTWARE)
        self.device = WindowDevice(context, self.is_software)
        self.refresh_rate = 60 if self.is_software else max(pygame.display.get_desktop_refresh_rates()) or 60
        # vsync may be refused or ignored, so a timer always paces frames too: a hair faster, not to fight it.
        self._period = (0.995 if sdl.ask_for_vsync() else 1) / self.refresh_rate
        self._due = time.perf_counter()
        self._full_screen = False
        self.shown: deque[float] = deque(maxlen=2)  # when the last frames reached the screen

    def measure(self) -> tuple[Size, float]:
        """The drawable's size in pixels, and the pixels to one of the pointer's points."""
        size = sdl.drawable_size()
        return size, size[0] / max(1, self._window.size[0])

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def present(self) -> None:
        self._window.flip()
        self.shown.append(time.perf_counter())

    def end_frame(self) -> None:
        """If the next frame is due already, we work on it while a software renderer finishes this one."""
        if self.is_software and time.perf_counter() > self._due + self._period:
            self.device.put_off(self.present)
        else:
            self.present()
        self._wait_for_next_frame()

    def _wait_for_next_frame(self) -> None:
        now = time.perf_counter()
        self._due = max(self._due + self._period, now - MADE_UP * self._period)
        time.sleep(max(0.0, self._due - now))

    def close(self) -> None:
        self._context.release()
        self._window.destroy()
        pygame.display.quit()
