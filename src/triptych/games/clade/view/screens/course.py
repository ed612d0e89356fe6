"""How a single battle went: its momentum round by round, and the round that swung it most."""

from collections.abc import Sequence
from itertools import pairwise

from triptych.core.errors import BadInput
from triptych.core.game import Game
from triptych.core.playback import Playback
from triptych.core.replay import Replay
from triptych.games.clade.rules import events
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, SIDES
from triptych.games.clade.rules.battle.rounds import Round
from triptych.games.clade.rules.body import PARTS
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import INKS
from triptych.games.clade.view.battle.marks import Bit, write
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect


def rounds_of(game: Game, replay: Replay) -> list[Round]:
    """Empty if its commands cannot be played, as those of a run resumed from an edited file."""
    playback, played = Playback(game, replay, keeps_keyframes=False), []
    try:
        while not playback.finished:
            played += [event.round for event in playback.step() if isinstance(event, events.RoundPlayed)]
    except BadInput:
        return []
    return played


def swing(played: Round) -> int:
    return played.after.momentum - played.before.momentum


def broken_in(played: Round, side: int) -> list[int]:
    return [part for part in range(PARTS) if played.before.hp[side][part] and not played.after.hp[side][part]]


def turning_round(rounds: Sequence[Round]) -> Round | None:
    """The first of those that moved momentum furthest the winner's way, if any did."""
    if not rounds or (winner := rounds[-1].after.winner) is None:
        return None
    sign = 1 if winner == PLAYER else -1
    best = max(rounds, key=lambda played: sign * swing(played))
    return best if sign * swing(best) > 0 else None


def paint_course(canvas: Canvas, rect: Rect, title: str, rounds: Sequence[Round]) -> None:
    """A column to a round: the bands in which it would end in a rout, and the parts that broke in it."""
    look.card(canvas, rect)
    heading, rest = rect.inset(12, 7).cut_top(20, 3)
    write(canvas, [Bit(title, look.MOMENTUM, glyphs.MOMENTUM)], heading, 15)
    numbers, plot = rest.cut_bottom(17, 2)
    most = max(rounds[0].before.limit + 2, *(abs(played.after.momentum) + 2 for played in rounds))
    cells, turning = plot.columns(len(rounds)), turning_round(rounds)

    def y_of(momentum: float) -> float:
        return plot.cy - momentum / most * plot.h / 2

    for played, cell in zip(rounds, cells, strict=True):
        if played is turning:
            canvas.box(cell._replace(h=numbers.bottom - cell.y), fade(look.pigment(look.ENERGY), 0.3))
        depth = y_of(played.before.limit) - plot.y
        for side, band in zip(SIDES, (cell.cut_top(depth)[0], cell.cut_bottom(depth)[0]), strict=True):
            canvas.box(band, fade(INKS[side], 0.16))
        for side, y in ((ENEMY, plot.y + 1), (PLAYER, plot.bottom - 16)):
            marks = [Bit("", INKS[1 - side], glyphs.BROKEN)] * len(broken_in(played, side))
            write(canvas, marks, Rect(cell.x, y, cell.w, 15), 14, "centre")
        write(
            canvas,
            [Bit(str(played.before.round), look.SEPIA)],
            Rect(cell.x, numbers.y, cell.w, 17),
            13,
            "centre",
        )
    canvas.line((plot.x, plot.cy), (plot.right, plot.cy), 1, look.RULE)
    ends = [(cell.cx, y_of(played.after.momentum)) for played, cell in zip(rounds, cells, strict=True)]
    for start, end in pairwise([(plot.x, y_of(rounds[0].before.momentum)), *ends]):
        canvas.line(start, end, 3, look.MOMENTUM)
    for played, (x, y) in zip(rounds, ends, strict=True):
        momentum = played.after.momentum
        canvas.disc(x, y, 13, INKS[momentum < 0] if momentum else look.MOMENTUM, look.CARD, 1.5)
        write(canvas, [Bit(signed(momentum), look.CARD)], Rect.around(x, y, 22, 16), 13, "centre")
