"""Turns a 3D scene into device calls."""

import math
from collections.abc import Sequence
from functools import cache, partial

from triptych.gfx.device import Draw, Mode, Size
from triptych.gfx.mesh import Mesh
from triptych.gfx.quads import shader
from triptych.gfx.resources import Resources
from triptych.gfx.scene import MESH_STREAMS, Camera, Model, Panorama, Scene

_LARGEST_PANORAMA = 4096  # pixels a side; a larger one is drawn afresh each frame
_SHAKE_ROOM = 24  # pixels round a panorama

_Pass = tuple[Sequence[Model], str, Mode]


@cache
def _sources(kind: str, flat: bool) -> tuple[str, str]:
    """A triangle of one colour spares a software renderer a division for each pixel."""
    shading = f"#define SHADING {'flat' if flat else 'smooth'}\n"
    return f"#define {kind}\n{shading}{shader('mesh.vert')}", shading + shader("mesh.frag")


def _vertex_bytes(mesh: Mesh) -> bytes:
    return mesh.vertices().tobytes()


def _passes(scene: Scene) -> list[_Pass]:
    floor: list[_Pass] = [
        (scene.ground, "SOLID", "ground"),
        (scene.decals, "DECAL", "stain" if scene.panorama else "decal"),
        (scene.shadows, "SHADOW", "shadow"),
    ]
    solids: list[_Pass] = [
        (scene.front, "FRONT", "solid"),
        (scene.models, "SOLID", "solid"),
        (scene.debris, "DEBRIS", "solid"),
    ]
    # Over a panorama all heeds depth, so the costliest can go first, and be filled while the rest is sent.
    return [*(solids + floor if scene.panorama else floor + solids), (scene.veils, "DECAL", "decal")]


def _aimed(camera: Camera, size: Size, density: float, axis: tuple[int, int]) -> tuple[float, ...]:
    """With `density` pixels to a unit of the world, and the line of sight through the pixel `axis`."""
    shift = (2 * axis[0] / size[0] - 1, 1 - 2 * axis[1] / size[1])
    return camera._replace(height=size[1] / density, pan=(0, 0)).matrix(size[0] / size[1], shift)


class Stage:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._painted: tuple[Panorama, Size] | None = None

    def draw(self, scene: Scene, target: int | None, size: Size, shake: tuple[int, int] = (0, 0)) -> None:
        """`shake` is in pixels, y down."""
        device, panorama = self._resources.device, scene.panorama
        matrix = self._scroll(panorama, scene.camera, size, shake) if panorama and target is None else None
        if matrix is None:
            matrix = scene.camera.matrix(size[0] / size[1], (2 * shake[0] / size[0], -2 * shake[1] / size[1]))
            device.use(target, size, scene.clear)
            if panorama:
                self._draw_passes(panorama.scene, matrix)
        self._draw_passes(scene, matrix)

    def _scroll(
        self, panorama: Panorama, camera: Camera, size: Size, shake: tuple[int, int]
    ) -> tuple[float, ...] | None:
        """Fills the screen from the panorama's picture, if it can, and answers the matrix that matches."""
        density = size[1] / camera.height
        x, y, w, h = (length * density for length in panorama.extent)
        left, top = math.floor(x) - _SHAKE_ROOM, math.floor(y) - _SHAKE_ROOM
        whole = (max(math.ceil(w), size[0]) + 2 * _SHAKE_ROOM, max(math.ceil(h), size[1]) + 2 * _SHAKE_ROOM)
        if max(whole) > _LARGEST_PANORAMA:
            return None
        device, picture = self._resources.device, self._resources.target("panorama", whole, depth=True)
        if self._painted is None or self._painted[0] is not panorama or self._painted[1] != size:
            self._painted = (panorama, size)
            device.use(picture, whole, panorama.scene.clear)
            self._draw_passes(panorama.scene, _aimed(camera, whole, density, (-left, -top)))
        across, down = (
            min(max(round(pan * density - side / 2) - moved - edge, 0), limit - side)
            for pan, side, moved, edge, limit in zip(camera.pan, size, shake, (left, top), whole, strict=True)
        )
        device.show_part(picture, (across, whole[1] - size[1] - down, *size))
        return _aimed(camera, size, density, (-left - across, -top - down))

    def _draw_passes(self, scene: Scene, matrix: tuple[float, ...]) -> None:
        device, resources = self._resources.device, self._resources
        has_floor = bool(scene.ground or scene.panorama)
        uniforms = {"u_camera": matrix, **scene.lights.uniforms(has_floor)}
        for models, kind, mode in _passes(scene):
            drawn = [
                (mesh, instances) for mesh, instances in models if len(instances) and len(mesh.triangles)
            ]
            if not drawn:
                continue
            # What moves in front of a panorama is too small for a lamp's light to vary over a triangle.
            sources = _sources(kind, kind == "SHADOW" or (kind != "DECAL" and scene.panorama is not None))
            program = resources.program(*sources, MESH_STREAMS)
            for mesh, instances in drawn:
                buffers = (
                    resources.buffer(mesh, partial(_vertex_bytes, mesh)),
                    resources.stream((program, mesh), instances.tobytes()),
                )
                device.draw(
                    Draw(program, buffers, 3 * len(mesh.triangles), len(instances), uniforms, (), mode)
                )
