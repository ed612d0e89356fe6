"""Last words, for someone who started the program with no terminal."""

import os
import stat
import sys
from contextlib import suppress
from textwrap import fill

import pygame

from triptych.core.texts import load_texts
from triptych.hosts.errors import NoGraphics
from triptych.shell.app import FOLDER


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


def alert(error: Exception, language: str) -> None:
    """In the system's own message box, which needs no OpenGL."""
    # On Linux, SDL draws the box in X11's own fonts, which seldom have Chinese.
    texts = load_texts({"": FOLDER}, "en" if sys.platform == "linux" else language)
    words = texts["start.no_graphics" if isinstance(error, NoGraphics) else "start.stopped"]
    cause = error.cause if isinstance(error, NoGraphics) else f"{type(error).__name__}: {error}"
    with suppress(pygame.error):
        pygame.display.message_box(
            "Triptych", f"{words}\n\n{fill(cause, 90, max_lines=12)}", message_type="error"
        )
