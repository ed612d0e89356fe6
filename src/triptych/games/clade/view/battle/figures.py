"""The creatures: one body, or a pack of five."""

from triptych.games.clade.rules.battle.position import SIDES
from triptych.games.clade.rules.body import PARTS, PRIMARY, Body
from triptych.games.clade.view.battle.acting import Acting
from triptych.games.clade.view.battle.board import Board
from triptych.games.clade.view.battle.cast import Cast
from triptych.games.clade.view.battle.layout import Layout
from triptych.games.clade.view.battle.marks import Point
from triptych.games.clade.view.battle.pinning import spread
from triptych.games.clade.view.creatures.portrait import Form, Pose, draw_creature
from triptych.gfx.canvas import Canvas
from triptych.gfx.motion import clamp, ease_in, ease_out
from triptych.gfx.rect import Rect

_TORSO = 1
_CHEERS, _CHEER_SECONDS = 2, 1.0
_FACINGS = (1, -1)
# A pack's members, in widths of its room: the middle from the back, the height of the feet, and the size.
_RANKS = ((0.84, 0.02, 0.5), (0.56, 0.19, 0.33), (0.42, 0.01, 0.35), (0.2, 0.19, 0.33), (0.08, 0.01, 0.35))
_FAR_TO_NEAR = (3, 1, 4, 2, 0)
_ARRIVAL_SECONDS, _FALL_SECONDS, _FLIGHT_SECONDS = 0.5, 0.9, 1.6


def _dash(through: float) -> float:
    return ease_in((through - 0.26) / 0.22) if through < 0.56 else 1 - ease_out((through - 0.56) / 0.44)


class Figures:
    """`pins` are where each side's parts were last drawn."""

    def __init__(self, cast: Cast, copies: tuple[int, ...]) -> None:
        self._cast = cast
        self._copies = copies
        self._time = self._since_end = 0.0
        self._anchored: dict[tuple[int, Rect], tuple[Point, ...]] = {}
        self.pins: list[list[Point]] = [[(0, 0)] * PARTS for _ in SIDES]

    def update(self, board: Board, dt: float) -> None:
        self._time += dt
        self._since_end += dt * (board.position.winner is not None)

    def rests(self, canvas: Canvas, layout: Layout, body: Body, side: int) -> tuple[Point, ...]:
        """Where its pins are while it stands still."""
        room, forms, pose = layout.figures[side], self._cast.forms[side], Pose(facing=_FACINGS[side])
        if (side, room) not in self._anchored:
            sheet = canvas.blank()
            if self._cast.is_pack(side):
                anchors = []
                for form, rect in zip(forms, _ranks(room, side), strict=True):
                    x, y = draw_creature(sheet, rect, form, pose)[_TORSO]
                    far = rect.bottom < room.bottom - room.w / 10
                    anchors.append((x, y - rect.w * 0.13 * far))
            else:
                anchors = draw_creature(sheet, room, forms[0], pose)
                (x, y), (back_x, back_y) = anchors[PRIMARY], anchors[_TORSO]
                anchors[PRIMARY] = (x + (back_x - x) * 0.16, y + (back_y - y) * 0.16 + 8)  # off the eye
            self._anchored[side, room] = tuple(anchors)
        bounds = room.inset(room.w * 0.03, 0).cut_bottom(room.w * 0.06)[1]
        return spread(body, self._anchored[side, room], bounds)

    def draw(self, canvas: Canvas, layout: Layout, board: Board, acting: Acting | None) -> None:
        position, gap = board.position, layout.figures[1].x - layout.figures[0].right
        doing = [acting.doing(side) if acting else None for side in SIDES]
        striking = [bool(each and each[0].action == "strike") for each in doing]
        drawn: list[tuple[Rect, Form, Pose]] = []
        for side in sorted(SIDES, key=striking.__getitem__):
            room, facing, action = layout.figures[side], _FACINGS[side], doing[side]
            arriving = -facing * room.w * 0.5 * (1 - ease_out(self._time / _ARRIVAL_SECONDS))
            dash = facing * _dash(action[1]) if action and striking[side] else 0
            pose, forms = self._pose(side, board, acting), self._cast.forms[side]
            shifts = [arriving + dash * gap / max(1, sum(striking))] * PARTS
            if self._cast.is_pack(side):
                ranks = _ranks(room, side)
                for member in _FAR_TO_NEAR:
                    own = self._member(pose, member)
                    behind = dash * abs(ranks[PRIMARY].cx - ranks[member].cx)
                    shifts[member] = shifts[member] + behind if own.acting else arriving
                    drawn.append((ranks[member].moved(round(shifts[member]), 0), forms[member], own))
            else:
                drawn.append((room.moved(round(shifts[0]), 0), forms[0], pose))
            rests = self.rests(canvas, layout, position.bodies[side], side)
            self.pins[side] = [(x + shift, y) for (x, y), shift in zip(rests, shifts, strict=True)]
        for rect, form, pose in drawn:
            draw_creature(canvas, rect, form, pose)

    def _pose(self, side: int, board: Board, acting: Acting | None) -> Pose:
        position, action = board.position, acting.doing(side) if acting else None
        beaten, killed = position.winner == 1 - side, position.ending == "kill"
        doing: tuple[int, str, float] | None = (
            (action[0].part, action[0].action, action[1]) if action else None
        )
        if board.stage == "verdict" and position.winner == side and (whole := position.unbroken(side)):
            cheers = self._since_end / _CHEER_SECONDS
            doing = (whole[-1], "display", cheers % 1) if 1 <= cheers < 1 + _CHEERS else None
        return Pose(
            self._time + side * 1.7,
            _FACINGS[side],
            doing,
            acting.suffering(side) if acting else None,
            tuple(part for part, hp in enumerate(position.hp[side]) if not hp),
            board.forecast.lit(side, board.beat + 1) if acting and board.beat is not None else (),
            fallen=(beaten and killed) * clamp(self._since_end / _FALL_SECONDS),
            fleeing=(beaten and not killed) * clamp(self._since_end / _FLIGHT_SECONDS),
        )

    def _member(self, whole: Pose, member: int) -> Pose:
        """`whole` is the pose of the pack as one body. It scatters once its leader is down."""
        pose = Pose(whole.time + member * 0.77, whole.facing, fleeing=whole.fleeing or whole.fallen)
        if whole.acting and whole.acting[0] == member:
            pose = pose._replace(acting=(self._copies[member], *whole.acting[1:]))
        if whole.hurt and whole.hurt[0] == member:
            pose = pose._replace(hurt=(_TORSO, whole.hurt[1]))
        if member in whole.broken:
            return pose._replace(fallen=pose.hurt[1] if pose.hurt else 1, fleeing=0)
        return pose


def _ranks(room: Rect, side: int) -> list[Rect]:
    rects = []
    for along, lift, size in _RANKS:
        w, x = room.w * size, room.cx + _FACINGS[side] * room.w * (along - 0.46)
        h = min(w, room.h - room.w * lift)
        rects.append(Rect(round(x - w / 2), room.bottom - round(room.w * lift) - h, w, h))
    return rects
