"""The desktop host: pygame-ce and moderngl."""

import os

# pygame's greeting would spoil the JSON on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
