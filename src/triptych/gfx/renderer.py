"""Turns a frame into device calls."""

from collections.abc import Hashable

from triptych.gfx import png, post
from triptych.gfx.atlas import SIDE, Atlas
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import BLACK, CLEAR
from triptych.gfx.device import Device, Draw, Region, Size
from triptych.gfx.frame import Frame, Post
from triptych.gfx.lasting import Lasting
from triptych.gfx.quads import GLYPH, QUAD, QUAD_STREAM, shader
from triptych.gfx.quality import Quality
from triptych.gfx.rect import Rect
from triptych.gfx.resources import Resources
from triptych.gfx.scene import Scene
from triptych.gfx.sheet import Sheet, aimed
from triptych.gfx.sprites import SPRITE
from triptych.gfx.stage import Stage


def _scaled(w: float, h: float, factor: float) -> Size:
    return max(1, round(w * factor)), max(1, round(h * factor))


def _sampled(rect: Rect, scale: float, samples: float) -> Size:
    """A picture that is large already has edges fine enough."""
    return _scaled(rect.w, rect.h, scale * (samples if max(rect.w, rect.h) * scale <= 2048 else 1))


class Renderer:
    def __init__(self, device: Device, atlas: Atlas) -> None:
        self._device = device
        self._atlas = atlas
        self._start_afresh()

    def _start_afresh(self) -> None:
        device = self._device
        self._generation = device.generation
        self._resources = Resources(device)
        self._glyphs = device.texture((SIDE, SIDE))
        self._scenes = 0
        self._atlas.clear()
        self.release_pictures()

    def release_pictures(self) -> None:
        """They can take hundreds of megabytes. Each is painted again when it is next needed."""
        self._resources.release_targets()
        self._sheet, self._stage, self._lasting = Sheet(self._resources), Stage(self._resources), Lasting()
        self._painted: Hashable = None

    def render(self, frame: Frame, size: Size, quality: Quality) -> None:
        device, resources, bounds = self._device, self._resources, frame.world.bounds
        if self._generation != device.generation:
            self._start_afresh()
            return  # this frame's text points into the atlas that is gone
        self._scenes = 0
        resolution = 1 if frame.stage else quality.resolution_2d
        if quality.post or resolution < 1:
            world_size = _scaled(*size, resolution)
            world = resources.target("world", world_size)
            if frame.stage:
                self._draw_stage(frame, frame.stage, world, world_size, quality)
            else:
                device.copy(self._backdrop(frame, world_size, quality), world)
            self._draw(frame.world, world, world_size, quality)
            glow = [post.bloom(resources, world, world_size, frame.post.bloom)] if quality.bloom else []
            device.use(None, size)
            post.composite(resources, frame.post, bounds, (world, *glow))
            self._draw(frame.menus, None, size, quality)
        else:
            self._render_directly(frame, size, quality)
        resources.end_frame()

    def photograph(self, canvas: Canvas, quality: Quality) -> bytes:
        """As a PNG of the canvas's own size, whatever the window's."""
        size = _scaled(canvas.bounds.w, canvas.bounds.h, canvas.scale)
        target = self._device.target(size)
        self._device.use(target, size, BLACK)
        self._draw(canvas, target, size, quality)
        pixels = self._device.pixels(target, size)
        self._device.release(target)
        return png.encode(pixels, size)

    def screenshot(self, size: Size) -> bytes:
        """A PNG of the frame that has just been rendered."""
        return png.encode(self._device.pixels(None, size), size)

    def _render_directly(self, frame: Frame, size: Size, quality: Quality) -> None:
        device, scale, settled = self._device, frame.world.scale, frame.menus.settled
        veil = frame.post if quality.trimmings else Post(brightness=frame.post.brightness)
        frame.world.layer()
        state = self._lasting.watch(frame, veil, (size, quality))
        if state == "changing":
            dx, dy = (round(distance * scale) for distance in frame.post.shake)
            if frame.stage:
                self._stage.draw(frame.stage, None, size, (dx, dy))
            else:
                device.show(self._backdrop(frame, size, quality), (dx, dy))
            self._draw(frame.world, None, size, quality, (dx / scale, dy / scale))
            post.composite(self._resources, veil, frame.world.bounds)
            self._draw(frame.menus, None, size, quality)
            return
        picture = self._resources.target("lasting", size)
        if state == "settled":
            device.copy(self._backdrop(frame, size, quality), picture)
            self._draw(frame.world, picture, size, quality)
            post.composite(self._resources, veil, frame.world.bounds)
            self._draw(frame.menus, picture, size, quality, part=slice(settled))
        device.show(picture, (0, 0))
        self._draw(frame.menus, None, size, quality, part=slice(settled, None))

    def _draw_stage(self, frame: Frame, stage: Scene, world: int, size: Size, quality: Quality) -> None:
        canvas = frame.world.blank()
        canvas.scene(canvas.bounds, stage)
        self._draw(canvas, world, size, quality)

    def _backdrop(self, frame: Frame, size: Size, quality: Quality) -> int:
        target = self._resources.target("backdrop", size)
        if self._painted != (frame.backdrop_key, size):
            self._painted = (frame.backdrop_key, size)
            canvas = frame.world.blank()
            frame.paint_backdrop(canvas)
            self._device.use(target, size, CLEAR)
            self._draw(canvas, target, size, quality)
            post.composite(self._resources, Post(vignette=frame.shade), canvas.bounds)
        return target

    def _draw(
        self,
        canvas: Canvas,
        target: int | None,
        size: Size,
        quality: Quality,
        shift: tuple[float, float] = (0, 0),
        part: slice = slice(None),
    ) -> None:
        device, bounds = self._device, canvas.bounds
        canvas.layer()
        batches = canvas.batches[part]
        for region, data in self._atlas.uploads:
            device.write(self._glyphs, region, data)
        self._atlas.uploads.clear()
        scale = size[0] / bounds.w
        # 3D goes first, so that the 2D pass never has to leave its target.
        scenes = [batch.scene for batch in batches if batch.scene]
        pictures = [
            self._draw_scene(scene, _sampled(rect, scale, quality.mesh_samples)) for scene, rect in scenes
        ]
        has_sprites = any(batch.material is SPRITE for batch in batches)
        regions = self._sheet.prepare(canvas.sprites) if has_sprites else []
        device.use(target, size)
        program, vertex = self._resources.program, shader("quad.vert")
        seen, uniforms, scissor = None, {}, None
        for material, group, quads, scene in batches:
            textures = (pictures.pop(0),) if scene else (self._glyphs,) if material is GLYPH else ()
            data = b"".join(quads)
            if material is SPRITE:
                textures, data = (self._sheet.target,), aimed(data, regions[: len(quads)])
                del regions[: len(quads)]
            if group is not seen:
                seen, scissor = group, None if group.clip is None else _region(group.clip, bounds, scale)
                uniforms = {
                    "u_view": (bounds.w, bounds.h, group.dx + shift[0], group.dy + shift[1]),
                    "u_group": (group.opacity, 1 / scale, 0, 0),
                }
            shaders, count = program(vertex, material, (QUAD_STREAM,)), len(data) // QUAD.itemsize
            buffers = (self._resources.stream(shaders, data),)
            device.draw(Draw(shaders, buffers, 4, count, uniforms, textures, scissor=scissor))

    def _draw_scene(self, scene: Scene, size: Size) -> int:
        self._scenes += 1
        target = self._resources.target(("scene", self._scenes), size, depth=True)
        self._stage.draw(scene, target, size)
        return target


def _region(rect: Rect, bounds: Rect, scale: float) -> Region:
    return (
        round(rect.x * scale),
        round((bounds.h - rect.bottom) * scale),
        round(rect.w * scale),
        round(rect.h * scale),
    )
