"""Last words, for someone who started the program with no terminal."""

import os
import stat
import sys
from contextlib import suppress


def is_unheard() -> bool:
    """Nobody reads standard error, and there may be a screen. A pipe has a reader."""
    if os.environ.get("SDL_VIDEODRIVER") in ("offscreen", "dummy"):
        return False
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        return False
    try:
        # Not `sys.stderr`, which a bundle may have replaced.
        mode = os.fstat(2).st_mode
        return sys.__stderr__ is None or not (os.isatty(2) or stat.S_ISFIFO(mode))
    except OSError:
        return True


def alert(message: str) -> None:
    """In the system's own message box, which needs no OpenGL."""
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box("Triptych", message, message_type="error")
