"""Bloom, and the pass that puts the world on the screen."""

from functools import cache
from itertools import pairwise

from triptych.gfx.color import channels
from triptych.gfx.device import Draw, Size
from triptych.gfx.frame import Post
from triptych.gfx.quads import shader
from triptych.gfx.rect import Rect
from triptych.gfx.resources import Resources

_PYRAMID_HEIGHTS = (360, 180, 90, 45, 23)  # fixed, so that the glow looks the same at any resolution
_THRESHOLD = 0.6
_DUSK = (0.012, 0.02, 0.06)  # what the screen dims towards


def bloom(resources: Resources, world: int, size: Size, strength: float) -> int:
    device = resources.device
    program = resources.program(shader("screen.vert"), shader("blur.frag"))
    shortest = min(size)
    sizes = [(max(1, size[0] * h // shortest), max(1, size[1] * h // shortest)) for h in _PYRAMID_HEIGHTS]
    levels = [(resources.target(("bloom", n), each), each) for n, each in enumerate(sizes)]
    source = world
    for target, (w, h) in levels:
        first = source == world
        blur = (0.5 / w, 0.5 / h, _THRESHOLD if first else 0, 0.42 * strength if first else 1)
        device.use(target, (w, h))
        device.draw(Draw(program, (), 4, 1, {"u_blur": blur}, (source,), "replace"))
        source = target
    for (source, (w, h)), (target, target_size) in pairwise(reversed(levels)):
        device.use(target, target_size)
        device.draw(Draw(program, (), 4, 1, {"u_blur": (0.6 / w, 0.6 / h, 0, 0.85)}, (source,)))
    return levels[0][0]


@cache
def _composite_source(textures: int) -> str:
    """A software renderer pays for every branch, taken or not, so each case is its own program."""
    return "".join(f"#define {name}\n" for name in ("WORLD", "BLOOM")[:textures]) + shader("composite.frag")


def composite(resources: Resources, post: Post, bounds: Rect, textures: tuple[int, ...] = ()) -> None:
    """`textures` is the world and, if there is any, its bloom. With none, veils what is already drawn."""
    *flash, flash_opacity = channels(post.flash)
    dimmed = 1 - post.brightness
    if not (textures or flash_opacity or post.vignette & 0xFF or dimmed > 0.01):
        return
    x, y, radius, strength = post.wave or (0, 0, 0, 0)
    light = [lit * flash_opacity + dusk * dimmed for lit, dusk in zip(flash, _DUSK, strict=True)]
    uniforms = {
        "u_frame": (bounds.w / bounds.h, 0, -post.shake[0] / bounds.w, post.shake[1] / bounds.h),
        "u_wave": (x / bounds.w, 1 - y / bounds.h, radius / bounds.h, strength * 0.03),
        "u_vignette": channels(post.vignette),
        "u_light": (*light, post.brightness),
    }
    program = resources.program(shader("screen.vert"), _composite_source(len(textures)))
    resources.device.draw(Draw(program, (), 4, 1, uniforms, textures, "replace" if textures else "blend"))
