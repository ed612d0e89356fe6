"""Device objects, made when first asked for and released when no longer used.

Nothing else holds a handle, so a lost context needs only a new Resources.
"""

from collections.abc import Callable, Hashable, Sequence

from triptych.gfx.device import Device, Size, Stream

_IDLE_FRAMES = 120


class Resources:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._programs: dict[tuple[str, str], int] = {}
        self._targets: dict[Hashable, tuple[int, Size]] = {}
        self._buffers: dict[Hashable, int] = {}
        self._used: dict[Hashable, int] = {}
        self._streams: dict[Hashable, int] = {}  # how many each owner has had in this frame
        self._frame = 0

    def program(self, vertex: str, fragment: str, streams: Sequence[Stream] = ()) -> int:
        if (vertex, fragment) not in self._programs:
            self._programs[vertex, fragment] = self.device.program(vertex, fragment, streams)
        return self._programs[vertex, fragment]

    def target(self, name: Hashable, size: Size, depth: bool = False) -> int:
        held = self._targets.get(name)
        if held is None or held[1] != size:
            if held:
                self.device.release(held[0])
            held = self._targets[name] = (self.device.target(size, depth), size)
        return held[0]

    def buffer(self, key: Hashable, fixed_data: Callable[[], bytes] | None = None) -> int:
        if key not in self._buffers:
            self._buffers[key] = self.device.buffer()
            if fixed_data:
                self.device.fill(self._buffers[key], fixed_data())
        self._used[key] = self._frame
        return self._buffers[key]

    def stream(self, owner: Hashable, data: bytes) -> int:
        """Each draw of a frame has its own buffer, since WebGL2 has no base instance.

        A device keeps a vertex array for each set of buffers that a program has drawn. So a buffer serves
        one `owner` alone, and those arrays go with it.
        """
        count = self._streams[owner] = self._streams.get(owner, 0) + 1
        buffer = self.buffer((owner, count))
        self.device.fill(buffer, data)
        return buffer

    def release_targets(self) -> None:
        for handle, _ in self._targets.values():
            self.device.release(handle)
        self._targets.clear()

    def end_frame(self) -> None:
        self._streams.clear()
        self._frame += 1
        if self._frame % _IDLE_FRAMES == 0:
            for key in [key for key, frame in self._used.items() if frame < self._frame - _IDLE_FRAMES]:
                self.device.release(self._buffers.pop(key))
                del self._used[key]
