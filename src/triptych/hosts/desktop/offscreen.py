"""Drawing with no window, for pictures."""

import io
import sys
from typing import Any

import moderngl
import pygame

from triptych.gfx.device import Size
from triptych.hosts.desktop.gl import GlDevice
from triptych.hosts.errors import NoGraphics


class Offscreen:
    def __init__(self, size: Size) -> None:
        backend: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
        try:
            self._context = moderngl.create_context(330, standalone=True, **backend)
        except Exception as error:  # moderngl raises a bare Exception
            raise NoGraphics(error) from None
        self.size = size
        self.device = GlDevice(self._context, self._context.simple_framebuffer(size))

    def png(self) -> bytes:
        file = io.BytesIO()
        pygame.image.save(
            pygame.image.frombytes(self.device.read(self.size), self.size, "RGB", True), file, "png"
        )
        return file.getvalue()

    def close(self) -> None:
        self._context.release()
