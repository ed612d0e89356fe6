"""The enraged household objects, at three levels of detail.

Those that stand upright have a face on both sides, and the rest have theirs on top: a crowd walks every way.
"""

from collections.abc import Callable
from functools import cache
from itertools import pairwise

from triptych.games.scavenger.view.models.faces import INK, eye, glare, snarl
from triptych.games.scavenger.view.models.sketch import ORIGIN, Paint, Sketch, facing, shade
from triptych.gfx.mesh import Mesh, Vector

_GLOW = 0.34
_WHITE = 0xFFF6E8FF
_BRASS = 0xFFC238FF
_COFFEE = 0x54301CFF
_CHROME = 0xD4DCE4FF
_SOCK = 0xF84C9CFF
_CUP = 0x30A8F4FF
_MOUSE = 0xF4D83CFF
_REMOTE = 0x8450F0FF
_CLOCK = 0xEC3430FF
_PILLOW = 0xF0ECFFFF
_TICKING = 0x9CA8F4FF
_TOASTER = 0x20C890FF
_ABOVE = ((0, 0.6, 1), (0, 0.6, -1), (1, 0.6, 0), (-1, 0.6, 0))


def _sock(s: Sketch, fine: bool) -> None:
    with s.placed((-0.12, 0, -0.04), y=-24):
        if fine:
            s.pipe([(-0.03, 0.42, 0), (-0.06, 0.82, 0)], 0.25, _SOCK, 6)
            cuff = [(0.27, 0), (0.27, 0.08), (0.27, 0.14), (0.28, 0.22), (0.19, 0.22)]
            s.spun((-0.06, 0.82, 0), cuff, (_WHITE, _SOCK, _WHITE, _WHITE, 0x601840FF), 6)
            foot = [(-0.03, 0.44, 0), (0.02, 0.25, 0), (0.2, 0.2, 0), (0.32, 0.19, 0), (0.46, 0.19, 0)]
            foot += [(0.62, 0.19, 0), (0.7, 0.19, 0)]
            radii = (0.24, 0.27, 0.22, 0.21, 0.22, 0.17, 0)
            s.pipe(foot, radii, (_SOCK, _WHITE, _SOCK, _SOCK, _WHITE), 6)
        else:
            path = [(0.7, 0.18, 0), (0.48, 0.19, 0), (0, 0.24, 0), (-0.06, 0.8, 0), (-0.07, 1.02, 0)]
            s.pipe(path, (0, 0.25, 0.29, 0.27, 0.3), (_WHITE, _SOCK, _SOCK, _WHITE, 0x601840FF), 5)
    with s.placed((-0.16, 0.6, -0.05)):
        for _ in s.around(2):
            glare(s, (0, 0, 0.27), 0.22, fine, 22)


def _cup(s: Sketch, fine: bool) -> None:
    with s.placed(y=22.5 if fine else 30):
        if fine:
            wall = [(0.27, 0.04), (0.37, 0.16), (0.37, 0.62), (0.39, 0.72), (0.31, 0.72), (0.29, 0.62)]
            s.spun(ORIGIN, wall, (_CUP, _CUP, _WHITE, _WHITE, shade(_WHITE, 0.8), _COFFEE))
        else:
            s.spun(ORIGIN, [(0.38, 0.04), (0.39, 0.72)], (_CUP, _WHITE), 6)
            s.spot((0, 0.73, 0), 0.29, _COFFEE, 6)
    for _ in s.around(2):
        glare(s, (0, 0.43, 0.395), 0.26, fine, 22.5 if fine else 30)
    handle = [(0.3, 0.6, 0), (0.6, 0.6, 0), (0.6, 0.26, 0), (0.3, 0.18, 0)]
    s.pipe(handle, 0.075, _WHITE, 4 if fine else 3)
    if fine:
        s.spun(ORIGIN, [(0.47, 0.07), (0.25, 0.02)], _WHITE)
        s.pipe([(-0.1, 0.6, -0.05), (-0.32, 0.98, -0.1)], (0.03, 0.06), _CHROME, 3)


def _mouse(s: Sketch, fine: bool) -> None:
    pink = 0xFF7C9CFF
    with s.placed((0, 0.25, 0), x=90):
        if fine:
            body = [(0, -0.44), (0.24, -0.34), (0.31, -0.1), (0.25, 0.18), (0.06, 0.48), (0, 0.56)]
            s.spun(ORIGIN, body, (_MOUSE, _MOUSE, _MOUSE, _MOUSE, INK), 6)
        else:
            s.spun(ORIGIN, [(0, -0.46), (0.31, -0.22), (0.26, 0.16), (0, 0.56)], _MOUSE, 5)
    for _ in s.mirrored():
        with s.placed((0.11, 0.43, 0.28), x=-52, y=32, scale=(0.17, 0.19, 1)):
            eye(s, fine)
    for _ in s.mirrored():
        with s.placed((0.24, 0.58, 0.07), x=-32, y=22):
            s.part()
            s.dot(ORIGIN, 0.18, shade(_MOUSE, 0.9) if fine else pink, 7 if fine else 6)
            if fine:
                s.dot((0, 0, 0.01), 0.125, pink, 7)
            with s.placed(y=180):
                s.dot(ORIGIN, 0.18, pink, 7 if fine else 6)
    s.part()
    tail = [(0, 0.22, -0.4), (0.03, 0.16, -0.6), (0.1, 0.34, -0.76)]
    if fine:
        s.pipe(tail, (0.045, 0.04, 0), pink, 3)
        s.pipe([(0, 0.48, -0.2), (0, 0.72, -0.26)], 0.035, _CHROME, 3)
    else:
        s.face([(0.05, 0.25, -0.4), (0.08, 0.3, -0.82), (-0.05, 0.25, -0.4)], pink)
    with s.placed((0, 0.72, -0.26), y=65):
        for _ in s.mirrored():
            if fine:
                s.slab([(0, 0), (0.13, -0.09), (0.23, 0.02), (0.13, 0.13)], -0.025, 0.025, _CHROME)


def _remote(s: Sketch, fine: bool) -> None:
    with s.placed((0, 0.4, 0), x=-66):
        outline = [(-0.2, -0.52), (0.2, -0.52), (0.27, -0.42), (0.27, 0.44), (0.2, 0.52), (-0.2, 0.52)]
        outline += [(-0.27, 0.44), (-0.27, -0.42)]
        s.slab(
            outline if fine else [(-0.25, -0.52), (0.25, -0.52), (0.27, 0.52), (-0.27, 0.52)],
            -0.1,
            0.08,
            _REMOTE,
        )
        glare(s, (0, 0.3, 0.09), 0.21, fine)
        keys = (0xFF4038FF, 0x50E070FF, 0xFFD840FF, *[_WHITE] * 6)
        for n, color in enumerate(keys):
            x, y = (n % 3 - 1) * 0.15, 0.02 - n // 3 * 0.19
            if fine and n < 3:
                with s.placed((x, y, 0.08), x=90):
                    s.box(ORIGIN, (0.11, 0.04, 0.12), color, 0.7)
            else:
                s.panel((x, y, 0.09), 0.1, 0.11, color, 0.7)
        if fine:
            s.ball((0, -0.54, 0), (0.2, 0.16, 0.14), 0xFF3020FF, 4, 2, 1)
    for _ in s.mirrored():
        if fine:
            s.spun((0.19, 0, -0.24), [(0.09, 0), (0.09, 0.26), (0.09, 0.42)], (INK, _BRASS), 5)
        else:
            s.spun((0.19, 0, -0.24), [(0, 0), (0.12, 0.42)], _BRASS, 3)


def _clock(s: Sketch, fine: bool) -> None:
    with s.placed((0, 0.5, 0), x=90):
        if fine:
            case = [(0.34, -0.2), (0.44, -0.13), (0.44, 0.13), (0.34, 0.2)]
        else:
            case = [(0.35, -0.2), (0.47, 0), (0.35, 0.2)]
        s.spun(ORIGIN, case, [_CLOCK] * (len(case) - 1) + [_WHITE], 10 if fine else 8)
    with s.placed(y=180):
        s.dot((0, 0.5, 0.2), 0.35, _WHITE, 10 if fine else 8)
    for _ in s.around(2):
        glare(s, (0, 0.57, 0.21), 0.22, fine, pupils=fine)
        for _ in s.mirrored():
            if fine:
                s.shape([(-0.02, 0.4), (0.2, 0.25), (0.02, 0.47)], 0.21, INK)
    for _ in s.mirrored():
        with s.placed((0, 0.5, 0), z=-36):
            bell = [(0.22, 0.43), (0.16, 0.58), (0, 0.64)] if fine else [(0.27, 0.42), (0, 0.66)]
            s.spun(ORIGIN, bell, _BRASS, 6 if fine else 4)
        if fine:
            s.pipe([(0.18, 0.2, 0), (0.33, 0, 0)], (0.09, 0), _BRASS, 4)


def _pillow(s: Sketch, fine: bool) -> None:
    across = (-1, -0.72, -0.44, -0.15, 0.15, 0.44, 0.72, 1) if fine else (-1, -0.66, -0.3, 0.3, 0.66, 1)
    down = (-1, -0.55, 0.55, 1)

    def point(u: float, v: float, side: int) -> Vector:
        puff = 0 if 1 in (abs(u), abs(v)) else 0.26 if abs(u) < 0.7 else 0.21
        return u * (0.56 + 0.12 * v * v), v * (0.38 + 0.12 * u * u), puff * side

    with s.placed((0, 0.42, 0), x=-68):
        for n, (left, right) in enumerate(pairwise(across)):
            if n % 3 == 0:
                s.part()
            for low, high in pairwise(down):
                corners = ((left, low), (right, low), (right, high), (left, high))
                color = _TICKING if n % 2 else _PILLOW
                s.face([point(u, v, 1) for u, v in corners], color)
                if fine:
                    s.face([point(u, v, -1) for u, v in corners[::-1]], color)
        if not fine:
            rim = [point(u, v, 0) for u, v in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
            s.loft([[(x * 0.82, y * 0.76, 0) for x, y, _ in rim], [(0, 0, -0.4)]], _TICKING)
        s.part()
        glare(s, (0, 0.08, 0.27), 0.29, fine)
        snarl(s, (0, -0.17, 0.27), 0.34, fine)
        if fine:
            for x, y in ((-0.7, -0.51), (-0.7, 0.51), (0.7, 0.51), (0.7, -0.51)):
                s.ball((x, y, 0), (0.22, 0.2, 0.22), _BRASS, 4, 2)


def _toaster(s: Sketch, fine: bool) -> None:
    if fine:
        s.box(ORIGIN, (0.96, 0.1, 0.64), INK)
        s.pad((0, 0.1, 0), (0.92, 0.58, 0.6), (_TOASTER, _CHROME), 0.08)
    else:
        s.box(ORIGIN, (0.92, 0.66, 0.6), (_TOASTER, _CHROME))
    for _ in s.around(2):
        glare(s, (0, 0.42, 0.31), 0.27, fine)
        if fine:
            snarl(s, (0, 0.18, 0.31), 0.4, fine)
        s.patch((0, 0.69, 0.125), 0.66, 0.14, 0xFF5A1CFF, 1)
    crust = [(-0.24, 0.6), (0.24, 0.6), (0.28, 0.9), (0.16, 0.99), (-0.16, 0.99), (-0.28, 0.9)]
    for z in (-0.125, 0.125):
        if fine:
            s.slab(crust, z - 0.04, z + 0.04, (0xC07830FF, 0xF8CC80FF))
        else:
            s.box((0, 0.66, z), (0.5, 0.3, 0.09), (0xF8CC80FF, 0xB06828FF))
    if fine:
        s.box((0.53, 0.42, 0), (0.16, 0.08, 0.22), INK)


_Drawing = Callable[[Sketch, bool], None]
# How it is drawn, and the tapered block that stands for it in a throng: base, top and paint.
_KINDS: dict[str, tuple[_Drawing, Vector, Vector, Paint]] = {
    "sock": (_sock, (0.7, 0, 0.46), (0.4, 0.95, 0.4), (_SOCK, _WHITE)),
    "cup": (_cup, (0.56, 0, 0.56), (0.66, 0.7, 0.66), (_CUP, _COFFEE)),
    "mouse": (_mouse, (0.54, 0, 0.9), (0.3, 0.5, 0.3), _MOUSE),
    "remote": (_remote, (0.52, 0, 1.0), (0.5, 0.45, 0.8), _REMOTE),
    "clock": (_clock, (0.84, 0, 0.44), (0.66, 0.9, 0.3), (_CLOCK, _BRASS)),
    "pillow": (_pillow, (1.3, 0, 0.95), (0.9, 0.6, 0.55), (_TICKING, _PILLOW)),
    "toaster": (_toaster, (0.92, 0, 0.6), (0.84, 0.75, 0.5), (_TOASTER, _CHROME)),
}


@cache
def enemy(kind: str, detail: int) -> Mesh:
    """At most 200 triangles at detail 0, 56 at detail 1, and 12 at detail 2."""
    draw, base, top, paint = _KINDS[kind]
    s = Sketch(_GLOW)
    if detail < 2:
        draw(s, detail == 0)
    else:
        s.stack(ORIGIN, (base, top), paint)
        for _ in s.mirrored():
            y, z = top[1] * 0.6, base[2] * 0.2 + top[2] * 0.3 + 0.04
            s.face([(0.02, y, z), (0.2, y - 0.08, z + 0.04), (0.24, y + 0.16, z)], INK)
    return facing(s.mesh(), *_ABOVE) if detail else s.mesh()


@cache
def crown() -> Mesh:
    """It stands on the origin, 0.6 across."""
    s = Sketch(0.7)
    s.spun(ORIGIN, [(0.24, 0), (0.27, 0.13), (0.2, 0.13), (0, 0.2)], (_BRASS, _BRASS, 0xC81C3CFF), 6)
    for _ in s.around(6):
        s.loft([[(-0.13, 0.12, 0.24), (0.13, 0.12, 0.24), (0, 0.12, 0.16)], [(0, 0.38, 0.31)]], 0xFFDC58FF)
        s.dot((0, 0.08, 0.24), 0.05, 0x48E8FFFF, 4, 1)
    return s.mesh()
