"""Turns a frame into device calls."""

from collections.abc import Hashable
from functools import partial

from triptych.gfx import post
from triptych.gfx.atlas import SIDE, Atlas
from triptych.gfx.canvas import Canvas
from triptych.gfx.device import Device, Draw, Region, Size
from triptych.gfx.frame import Frame
from triptych.gfx.mesh import Mesh
from triptych.gfx.quads import GLYPH, QUAD, QUAD_STREAM, shader
from triptych.gfx.quality import Quality
from triptych.gfx.rect import Rect
from triptych.gfx.resources import Resources
from triptych.gfx.scene import MESH_STREAMS, Scene


def _scaled(w: float, h: float, factor: float) -> Size:
    return max(1, round(w * factor)), max(1, round(h * factor))


def _vertex_bytes(mesh: Mesh) -> bytes:
    return mesh.vertices().tobytes()


class Renderer:
    """After a lost context, make a new one."""

    def __init__(self, device: Device, atlas: Atlas) -> None:
        self._device = device
        self._resources = Resources(device)
        self._atlas = atlas
        self._glyphs = device.texture((SIDE, SIDE))
        self._painted: Hashable = None
        self._streams = 0
        atlas.clear()

    def render(self, frame: Frame, size: Size, quality: Quality) -> None:
        device, resources = self._device, self._resources
        self._streams = 0
        world_size = _scaled(*size, quality.render_scale)
        world = resources.target("world", world_size)
        backdrop = resources.target("backdrop", world_size)
        if self._painted != (frame.backdrop_key, world_size):
            self._painted = (frame.backdrop_key, world_size)
            canvas = frame.world.blank()
            frame.paint_backdrop(canvas)
            device.use(backdrop, world_size, clear=True)
            self._draw(canvas, backdrop, world_size, quality)
        device.copy(backdrop, world)
        self._draw(frame.world, world, world_size, quality)
        textures: tuple[int, ...] = (world,)
        if quality.bloom:
            textures += (post.bloom(resources, world, world_size, frame.post.bloom),)
        post.composite(resources, textures, frame.post, frame.world.bounds, size, world_size != size)
        self._draw(frame.menus, None, size, quality)
        resources.end_frame()

    def _stream(self, data: bytes) -> int:
        """Each draw of a frame has its own buffer, since WebGL2 has no base instance."""
        self._streams += 1
        buffer = self._resources.buffer(self._streams)
        self._device.fill(buffer, data)
        return buffer

    def _draw(self, canvas: Canvas, target: int | None, size: Size, quality: Quality) -> None:
        device, bounds = self._device, canvas.bounds
        canvas.layer()
        for region, data in self._atlas.uploads:
            device.write(self._glyphs, region, data)
        self._atlas.uploads.clear()
        scale = size[0] / bounds.w
        # 3D goes first, so that the 2D pass never has to leave its target.
        scenes = [batch.scene for batch in canvas.batches if batch.scene]
        pictures = [
            self._draw_scene((target, n), scene, _scaled(rect.w, rect.h, scale * quality.mesh_samples))
            for n, (scene, rect) in enumerate(scenes)
        ]
        device.use(target, size)
        for material, group, quads, scene in canvas.batches:
            textures = (pictures.pop(0),) if scene else (self._glyphs,) if material is GLYPH else ()
            data = b"".join(quads)
            draw = Draw(
                self._resources.program(shader("quad.vert"), material, (QUAD_STREAM,)),
                (self._stream(data),),
                4,
                len(data) // QUAD.itemsize,
                {
                    "u_view": (bounds.w, bounds.h, group.dx, group.dy),
                    "u_group": (group.opacity, 1 / scale, 0, 0),
                },
                textures,
                scissor=None if group.clip is None else _region(group.clip, bounds, scale),
            )
            device.draw(draw)

    def _draw_scene(self, slot: Hashable, scene: Scene, size: Size) -> int:
        device, resources = self._device, self._resources
        target = resources.target(("scene", slot), size, depth=True)
        program = resources.program(shader("mesh.vert"), shader("mesh.frag"), MESH_STREAMS)
        uniforms = {"u_camera": scene.camera.matrix(size[0] / size[1]), **scene.lights.uniforms()}
        device.use(target, size, clear=True)
        for mesh, instances in scene.models:
            buffers = (
                resources.buffer(mesh, partial(_vertex_bytes, mesh)),
                self._stream(instances.tobytes()),
            )
            device.draw(
                Draw(program, buffers, 3 * len(mesh.triangles), len(instances), uniforms, (), "solid")
            )
        return target


def _region(rect: Rect, bounds: Rect, scale: float) -> Region:
    return (
        round(rect.x * scale),
        round((bounds.h - rect.bottom) * scale),
        round(rect.w * scale),
        round(rect.h * scale),
    )
