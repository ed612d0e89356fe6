"""Angry faces, drawn flat and looking along z."""

from triptych.games.scavenger.view.models.sketch import Sketch
from triptych.gfx.color import Color
from triptych.gfx.mesh import Vector

INK = 0x1E1420FF
_WHITES = 0xFFFAD0FF
_SOCKET = ((-0.64, 0.14), (-0.48, -0.52), (0.3, -0.6), (0.62, -0.14), (0.68, 0.8))
_WHITE = ((-0.46, -0.06), (-0.34, -0.4), (0.24, -0.46), (0.48, -0.1), (0.46, 0.4))
_PUPIL = ((-0.22, 0.08), (-0.18, -0.26), (0.1, -0.26), (0.13, 0.26))
_COARSE = (
    ((-0.78, -0.22), (0.46, -0.72), (0.72, 0.82)),
    ((-0.44, -0.22), (0.35, -0.52), (0.5, 0.38)),
    ((-0.14, 0), (0.04, -0.34), (0.2, 0.22)),
)


def eye(s: Sketch, fine: bool, pupil: bool = True, whites: Color = _WHITES) -> None:
    """About 1 across, with the nose towards -x."""
    socket, white, middle = (_SOCKET, _WHITE, _PUPIL) if fine else _COARSE
    s.shape(socket, 0, INK)
    s.shape(white, 0.006, whites if pupil else 0xFFC830FF, 1)
    if pupil:
        s.shape(middle, 0.012, INK)


def glare(
    s: Sketch,
    at: Vector,
    size: float,
    fine: bool,
    wrap: float = 0,
    pupils: bool = True,
    whites: Color = _WHITES,
) -> None:
    """Two eyes that meet at `at`, each folded back by `wrap` degrees to lie on a round body."""
    for _ in s.mirrored():
        with s.placed(at, y=wrap), s.placed((size * 0.66, 0, 0), scale=(size, size * 1.15, 1)):
            eye(s, fine, pupils, whites)


def snarl(s: Sketch, at: Vector, width: float, fine: bool) -> None:
    with s.placed(at, scale=(width, width, 1)):
        s.shape([(-0.5, -0.14), (0.5, -0.14), (0.34, 0.14), (-0.34, 0.14)], 0, INK)
        for x in (-0.18, 0.18) if fine else ():
            s.shape([(x - 0.12, 0.13), (x, -0.1), (x + 0.12, 0.13)], 0.006, _WHITES, 1)
