"""The device interface on moderngl."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

import moderngl

from triptych.gfx.color import Color, channels
from triptych.gfx.device import Draw, Region, Size, Stream, Uniforms
from triptych.gfx.quads import shader

_FLAGS = {
    "replace": moderngl.NOTHING,
    "blend": moderngl.BLEND,
    "ground": moderngl.NOTHING,
    "decal": moderngl.BLEND | moderngl.CULL_FACE,
    "solid": moderngl.DEPTH_TEST | moderngl.CULL_FACE,
    "shadow": moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND,
    "stain": moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND,
}


@dataclass
class _Program:
    gl: moderngl.Program
    streams: Sequence[Stream]
    uniforms: dict[str, Any]
    values: dict[str, tuple[float, ...]] = field(default_factory=dict)
    given: Uniforms | None = None  # the draws of a 3D pass share one object


class GlDevice:
    def __init__(self, context: moderngl.Context, screen: moderngl.Framebuffer) -> None:
        self.generation = 0
        self._gl = context
        self._screen = self._current = screen
        self._handles = count(1)
        self._programs: dict[int, _Program] = {}
        self._buffers: dict[int, moderngl.Buffer] = {}
        self._textures: dict[int, moderngl.Texture] = {}
        self._targets: dict[int, moderngl.Framebuffer] = {}
        self._arrays: dict[tuple[int, ...], moderngl.VertexArray] = {}
        self._size = (1, 1)
        self._state: object = None  # as the last draw left it
        context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA

    @property
    def name(self) -> str:
        return str(self._gl.info["GL_RENDERER"])

    def program(self, vertex: str, fragment: str, streams: Sequence[Stream]) -> int:
        version = "#version 330 core\n"
        program = self._gl.program(vertex_shader=version + vertex, fragment_shader=version + fragment)
        uniforms: dict[str, Any] = {name: program[name] for name in program if name.startswith("u_")}
        for name, uniform in uniforms.items():
            if name.startswith("u_texture"):
                uniform.value = int(name[-1])
        handle = next(self._handles)
        self._programs[handle] = _Program(program, streams, uniforms)
        return handle

    def buffer(self) -> int:
        handle = next(self._handles)
        self._buffers[handle] = self._gl.buffer(reserve=256, dynamic=True)
        return handle

    def fill(self, buffer: int, data: bytes) -> None:
        self._buffers[buffer].orphan(len(data))
        self._buffers[buffer].write(data)

    def _texture(self, size: Size, components: int) -> int:
        handle = next(self._handles)
        texture = self._textures[handle] = self._gl.texture(size, components)
        texture.repeat_x = texture.repeat_y = False
        return handle

    def texture(self, size: Size) -> int:
        return self._texture(size, 1)

    def write(self, texture: int, region: Region, data: bytes) -> None:
        self._textures[texture].write(data, region)

    def target(self, size: Size, depth: bool = False) -> int:
        handle = self._texture(size, 4)
        depth_buffer = self._gl.depth_texture(size) if depth else None
        if depth_buffer:
            depth_buffer.compare_func = ""
        self._targets[handle] = self._gl.framebuffer(self._textures[handle], depth_buffer)
        return handle

    def use(self, target: int | None, size: Size, clear: Color | None = None) -> None:
        """The caller gives the size, because the screen's own is stale after a resize."""
        self._current = self._screen if target is None else self._targets[target]
        self._size, self._state = size, None
        self._current.use()
        self._current.viewport = self._current.scissor = (0, 0, *size)
        if clear is not None:
            self._current.clear(*channels(clear))

    def copy(self, source: int, destination: int) -> None:
        self.use(destination, self._targets[destination].size)
        self._gl.copy_framebuffer(self._targets[destination], self._targets[source])

    def show(self, source: int, shift: tuple[int, int]) -> None:
        self.use(None, self._targets[source].size)
        self._gl.copy_framebuffer(self._screen, self._targets[source])

    @cached_property
    def _copier(self) -> moderngl.VertexArray:
        program = self._programs[self.program(shader("screen.vert"), shader("copy_with_depth.glsl"), ())]
        return self._gl.vertex_array(program.gl, [])

    def show_part(self, source: int, region: Region) -> None:
        self.use(None, region[2:])
        self._copy_with_depth(source, (*region[:2], 1, 1))

    def _copy_with_depth(self, source: int, start_and_steps: Region) -> None:
        depth = self._targets[source].depth_attachment
        assert isinstance(depth, moderngl.Texture)
        self._textures[source].use(0)
        depth.use(1)
        self._copier.program["u_from"] = start_and_steps
        self._gl.enable_only(moderngl.DEPTH_TEST)
        self._gl.depth_func = "1"
        self._copier.render(moderngl.TRIANGLE_STRIP, 4)
        self._gl.depth_func, self._state = "<", None

    def draw(self, draw: Draw) -> None:
        program = self._programs[draw.program]
        if draw.uniforms is not program.given:
            program.given = draw.uniforms
            for name, value in draw.uniforms.items():
                if name in program.uniforms and program.values.get(name) != value:
                    program.uniforms[name].value = program.values[name] = value
        for unit, texture in enumerate(draw.textures):
            self._textures[texture].use(unit)
        if (state := (draw.mode, draw.scissor)) != self._state:
            self._state = state
            self._gl.enable_only(_FLAGS[draw.mode])
            self._current.scissor = draw.scissor or (0, 0, *self._size)
        shape = moderngl.TRIANGLE_STRIP if draw.mode in ("replace", "blend") else moderngl.TRIANGLES
        if draw.mode == "stain":
            self._current.depth_mask = False
        self._array(draw).render(shape, draw.vertices, instances=draw.instances)
        if draw.mode == "stain":
            self._current.depth_mask = True

    def _array(self, draw: Draw) -> moderngl.VertexArray:
        key = (draw.program, *draw.buffers)
        if key not in self._arrays:
            program = self._programs[draw.program]
            content = []
            for buffer, stream in zip(draw.buffers, program.streams, strict=True):
                layout = " ".join(
                    f"{a.width}{'f4' if a.kind == 'float' else 'f1'}" for a in stream.attributes
                )
                names = [attribute.name for attribute in stream.attributes]
                content.append(
                    (self._buffers[buffer], layout + ("/i" if stream.per_instance else ""), *names)
                )
            # The compiler drops attributes that a material never reads.
            self._arrays[key] = self._gl.vertex_array(program.gl, content, skip_errors=True)
        return self._arrays[key]

    def pixels(self, target: int | None, size: Size) -> bytes:
        return (self._screen if target is None else self._targets[target]).read((0, 0, *size), 4)

    def release(self, handle: int) -> None:
        for key in [key for key in self._arrays if handle in key]:
            self._arrays.pop(key).release()
        if target := self._targets.pop(handle, None):
            if target.depth_attachment:
                target.depth_attachment.release()
            target.release()
        (self._textures.pop(handle, None) or self._buffers.pop(handle)).release()

    def read(self, size: Size) -> bytes:
        """The screen as RGB, bottom row first."""
        return self._screen.read((0, 0, *size))
