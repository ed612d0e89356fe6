"""Noticing that all under a menu's controls has stopped changing, so that one picture can stand in."""

from collections.abc import Hashable
from typing import Literal

from triptych.gfx.frame import Frame, Post
from triptych.gfx.sprites import SPRITE

_PATIENCE = 8  # frames: painting the picture costs more than a frame, so a short lull is not worth it


class Lasting:
    """Watches the backdrop, the world, the veil over them, and the menus as far as `Canvas.settle`."""

    def __init__(self) -> None:
        self._seen: object = None
        self._frames = 0

    def watch(self, frame: Frame, veil: Post, output: Hashable) -> Literal["changing", "settled", "kept"]:
        """Says "settled" once, when the picture is to be painted. `output` is all else that it depends on."""
        content = frame.held or _content(frame, veil)
        under = (output, frame.backdrop_key, frame.world.atlas.generation, round(veil.brightness * 255))
        seen = (under, frame.menus.settled, content) if content and not frame.stage else None
        self._frames = self._frames + 1 if seen and seen == self._seen else 0
        self._seen, patience = seen, 1 if frame.held else _PATIENCE
        return "changing" if self._frames < patience else "settled" if self._frames == patience else "kept"


def _content(frame: Frame, veil: Post) -> object:
    """None where it cannot be compared, or is not worth keeping."""
    batches = frame.world.batches + frame.menus.batches[: frame.menus.settled]
    if (
        (frame.menus.settled or round(veil.brightness * 255) < 250)
        and not any(frame.post.shake)
        and not any(batch.scene or batch.material is SPRITE for batch in batches)
    ):
        return veil.flash, veil.vignette, batches
    return None
