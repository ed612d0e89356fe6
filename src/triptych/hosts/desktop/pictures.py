"""A scene as a PNG, drawn by the real game code with no window."""

import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from triptych.gfx.device import Size
from triptych.hosts.desktop.glyphs import rasterise
from triptych.hosts.desktop.offscreen import Offscreen
from triptych.shell.app import App
from triptych.shell.contract import Listing, SceneSetup
from triptych.shell.host import Silence
from triptych.shell.scenes import stage_scene
from triptych.store.profile import Profile


def picture(listings: Sequence[Listing], scene: SceneSetup, size: Size, language: str) -> bytes:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="triptych-")))
        screen = stack.enter_context(closing(Offscreen(size)))
        profile = stack.enter_context(closing(Profile(folder)))
        app = App(listings, profile, screen.device, rasterise, Silence(), language)
        app.size = size
        stage_scene(app, scene)
        app.frame([], 0, size)
        return screen.png()
