"""Quality levels, and stepping down through them until the frame rate holds."""

from typing import NamedTuple


class Quality(NamedTuple):
    post: bool  # the world goes through a target, for distortion; else straight to the screen
    bloom: bool
    mesh_samples: float  # 3D is drawn this many times larger and scaled down, to smooth its edges
    particles: float
    resolution_2d: float  # below 1, a 2D world is drawn smaller and scaled up
    panorama: bool  # a 3D room is painted once and scrolled, under an eye and a lamp that stay put
    trimmings: bool  # pools of light, trails, a crowd's shadows, empty slots, and flashes of the whole screen
    crowd_triangles: int  # a crowd takes the finest models that keep within this


LEVELS = {
    "high": Quality(
        post=True,
        bloom=True,
        mesh_samples=2,
        particles=1,
        resolution_2d=1,
        panorama=False,
        trimmings=True,
        crowd_triangles=150_000,
    ),
    "medium": Quality(
        post=True,
        bloom=False,
        mesh_samples=2,
        particles=0.8,
        resolution_2d=1,
        panorama=False,
        trimmings=True,
        crowd_triangles=60_000,
    ),
    "low": Quality(
        post=False,
        bloom=False,
        mesh_samples=2,
        particles=0.6,
        resolution_2d=1,
        panorama=False,
        trimmings=True,
        crowd_triangles=20_000,
    ),
    "lower": Quality(
        post=False,
        bloom=False,
        mesh_samples=1,
        particles=0.3,
        resolution_2d=1,
        panorama=True,
        trimmings=False,
        crowd_triangles=7_500,
    ),
    "lowest": Quality(
        post=False,
        bloom=False,
        mesh_samples=1,
        particles=0.2,
        resolution_2d=0.6,
        panorama=True,
        trimmings=False,
        crowd_triangles=2_400,
    ),
}

MADE_UP = 2  # frames of lateness, which shorter frames can still make up for
_WINDOW = 60  # frames
_FORGIVEN = 3  # the slowest frames of a window: loading and saving are not the renderer's fault
_HITCH = 2  # frames long
_SLACK = 1.006  # a display of "60 Hz" may run a little under
_NO_GAIN = 0.97


class AutoQuality:
    def __init__(self, level: str = "high", frame_seconds: float = 1 / 60, is_software: bool = False) -> None:
        """A software renderer pays more for scaling a picture up than the smaller picture saves."""
        self.level = level
        self._is_software = is_software
        self._goal = frame_seconds * _SLACK
        self._frames: list[float] = []
        self._at_full_scale: float | None = None
        self._settled = False

    @property
    def quality(self) -> Quality:
        quality = LEVELS[self.level]
        return quality._replace(resolution_2d=1) if self._is_software else quality

    def observe(self, seconds: float) -> None:
        self._frames.append(seconds)
        if len(self._frames) < _WINDOW and sum(self._frames) < 2 and not self._is_losing_frames():
            return
        frames, self._frames = sorted(self._frames), []
        kept = frames[: max(1, len(frames) * (_WINDOW - _FORGIVEN) // _WINDOW)]
        if self._is_software:
            # With no vsync, short frames make up for long ones, and would hide them if they alone counted.
            kept += [each for each in frames[len(kept) :] if each < _HITCH * self._goal]
        self._judge(sum(kept) / len(kept))

    def _is_losing_frames(self) -> bool:
        """A software renderer that has fallen behind for good need not wait for the window to fill."""
        lateness = (each - self._goal for each in self._frames if each < _HITCH * self._goal)
        return self._is_software and sum(lateness) > MADE_UP * self._goal

    def _judge(self, typical: float) -> None:
        names = list(LEVELS)
        index = names.index(self.level)
        if self._settled or typical <= self._goal:
            return
        if index + 1 < len(names):
            self.level, self._at_full_scale = names[index + 1], typical
        elif not self._is_software and self._at_full_scale and typical > self._at_full_scale * _NO_GAIN:
            # Something else is the limit, so a blurred picture buys nothing.
            self.level, self._settled = names[index - 1], True
