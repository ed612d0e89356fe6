"""One target that holds every sprite, so that any number of them are shown by one draw."""

from collections.abc import Hashable, Sequence

import numpy as np

from triptych.gfx.color import CLEAR, WHITE
from triptych.gfx.device import Attribute, Draw, Region, Size, Stream
from triptych.gfx.quads import QUAD, QUAD_STREAM, pack_quad, shader
from triptych.gfx.resources import Resources
from triptych.gfx.sprites import LARGEST, Sprite, Style

SIDE = 2048
_CORNERS = Stream((Attribute("a_corner", 2),), per_instance=True)
_NOWHERE = (0, 0, 0, 0)
_SLACK = 32  # a moving sprite's room is rounded up to this, so that its next frame seldom shifts the others

_Job = tuple[Sprite, Region]


class _Shelves:
    """Hands out the room in a band of a target."""

    def __init__(self, width: int, bottom: int, top: int) -> None:
        self._width, self._free, self._top = width, bottom, top
        self._shelves: dict[int, tuple[int, int]] = {}  # height: the next free x, and y

    def take(self, size: Size, step: int = 1) -> Region | None:
        w, h = size
        height = (h + 15) // 16 * 16
        shelf = min(
            (
                tall
                for tall, (x, _) in self._shelves.items()
                if height <= tall <= 2 * height and x + w <= self._width
            ),
            default=None,
        )
        if shelf is None:
            if max(size) > LARGEST or self._free + height > self._top:
                return None
            shelf = height
            self._shelves[shelf] = (0, self._free)
            self._free += height
        x, y = self._shelves[shelf]
        self._shelves[shelf] = (x + -(-w // step) * step, y)
        return x, y, w, h


class Sheet:
    """Moving sprites take the lowest band afresh for each canvas. The rest is emptied when it fills."""

    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._moving: dict[Region, Hashable] = {}
        self._forget()

    @property
    def target(self) -> int:
        return self._resources.target("sprites", (SIDE, SIDE))

    def _forget(self) -> None:
        self._kept: dict[Hashable, Region] = {}
        self._room = _Shelves(SIDE, LARGEST, SIDE)

    def prepare(self, sprites: Sequence[Sprite]) -> list[Region]:
        """Makes those that are missing, and answers where each is. It leaves another target in use."""
        jobs = self._place_stills(sprites)
        band, regions = _Shelves(SIDE, 0, LARGEST), []
        moving: dict[Region, Hashable] = {}
        for sprite in sprites:
            region = band.take(sprite.size, _SLACK) if sprite.moving else self._kept.get(sprite.key)
            regions.append(region or _NOWHERE)
            if region and sprite.moving:
                moving[region] = sprite.key
                if sprite.key is None or self._moving.get(region) != sprite.key:
                    jobs.append((sprite, region))
        self._moving = moving or self._moving
        for style in dict.fromkeys(sprite.style for sprite, _ in jobs):
            waiting = [job for job in jobs if job[0].style == style]
            while waiting:
                waiting = self._make(style, waiting)
        return regions

    def _place_stills(self, sprites: Sequence[Sprite]) -> list[_Job]:
        wanted = {
            sprite.key: sprite for sprite in sprites if not sprite.moving and max(sprite.size) <= LARGEST
        }
        jobs = self._place_missing(wanted)
        if not wanted.keys() <= self._kept.keys():
            self._forget()
            jobs = self._place_missing(wanted)
        return jobs

    def _place_missing(self, wanted: dict[Hashable, Sprite]) -> list[_Job]:
        jobs = []
        for key, sprite in wanted.items():
            if key not in self._kept and (region := self._room.take(sprite.size)):
                self._kept[key] = region
                jobs.append((sprite, region))
        return jobs

    def _make(self, style: Style, jobs: Sequence[_Job]) -> list[_Job]:
        """As many as fit the scratch target, in two draws; answers the rest."""
        resources, device = self._resources, self._resources.device
        room = _Shelves(LARGEST, 0, LARGEST)
        records, corners, quads, rest = [], [], [], []
        for sprite, (x, y, w, h) in jobs:
            if spot := room.take(sprite.size):
                u, v = spot[:2]
                records.append(sprite.instances())
                corners.append((u, v))
                rect = (x + w / 2, y + h / 2, w / 2, h / 2)
                quads.append(pack_quad(*rect, 0, 0, 0, u, v, u + w, v + h, WHITE, WHITE, CLEAR))
            else:
                rest.append((sprite, (x, y, w, h)))
        stride = sum(a.width * (4 if a.kind == "float" else 1) for a in style.stream.attributes)
        each = np.repeat(np.array(corners, np.float32), [len(data) // stride for data in records], axis=0)
        scratch = resources.target("sprite solids", (LARGEST, LARGEST), depth=True)
        device.use(scratch, (LARGEST, LARGEST), CLEAR)
        if len(each):
            program = resources.program(style.vertex, style.fragment, (style.stream, _CORNERS))
            buffers = tuple(resources.stream(program, data) for data in (b"".join(records), each.tobytes()))
            device.draw(
                Draw(program, buffers, 6, len(each), {"u_size": (LARGEST, LARGEST, 0, 0)}, (), "solid")
            )
        device.use(self.target, (SIDE, SIDE))
        program = resources.program(shader("quad.vert"), style.ink, (QUAD_STREAM,))
        y_up = {"u_view": (SIDE, -SIDE, 0, -SIDE), "u_group": (1, 1, 0, 0)}
        inked = resources.stream(program, b"".join(quads))
        device.draw(Draw(program, (inked,), 4, len(quads), y_up, (scratch,), "replace"))
        return rest


def aimed(quads: bytes, regions: Sequence[Region]) -> bytes:
    """The quads, each reading its region of the sheet. One that found no room shrinks to nothing."""
    records = np.frombuffer(quads, QUAD).copy()
    records["params"] = [(x, y + h, x + w, y) for x, y, w, h in regions]
    records["rect"][[region is _NOWHERE for region in regions]] = 0
    return records.tobytes()
