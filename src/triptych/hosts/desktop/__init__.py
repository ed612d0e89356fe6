"""The desktop host: pygame-ce and moderngl."""

import os

# pygame's greeting would spoil the JSON on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# pygame would name the window's class after the script, and a taskbar would show "__main__.py".
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "triptych")
