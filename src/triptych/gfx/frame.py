"""Everything that one frame draws."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, Color
from triptych.gfx.scene import Scene


@dataclass
class Post:
    shake: tuple[float, float] = (0, 0)
    wave: tuple[float, float, float, float] | None = None  # x, y and radius in units; strength 0..1
    vignette: Color = CLEAR
    flash: Color = CLEAR
    brightness: float = 1
    bloom: float = 1


@dataclass
class Frame:
    """From the back: a still backdrop, the world, post effects on those two, and menus.

    The backdrop is painted only when its key changes, so it may be as costly as it likes.
    """

    world: Canvas
    menus: Canvas
    backdrop_key: Hashable = None
    paint_backdrop: Callable[[Canvas], None] = lambda canvas: None
    stage: Scene | None = None  # a 3D world that fills the screen, in place of the backdrop
    shade: Color = 0x00020AA0  # a vignette on the backdrop alone, where it costs nothing and dims no text
    post: Post = field(default_factory=Post)
    held: Hashable = None  # while it stays the same, the world is so far dimmed that it may stand still

    def backdrop(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        self.backdrop_key = key
        self.paint_backdrop = paint
