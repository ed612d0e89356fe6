"""What the pictures of a run and of a match have in common."""

from triptych.core.game import Run
from triptych.core.playback import Playback
from triptych.games.tenronis.career.seats import seats_of
from triptych.games.tenronis.rules.board import HEIGHT, Board
from triptych.games.tenronis.view import wardrobe
from triptych.games.tenronis.view.blocks import draw_block, draw_hazard
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, WHITE, Color, fade
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import BOUNDS, FOOT, draw_foot
from triptych.shell.screens.play import PlayScreen


def last_state(cabinet: Cabinet, finished: Finished) -> Run:
    """The run is still on screen under its result. If it is not, it is played again."""
    for screen in cabinet.app.stack:
        if isinstance(screen, PlayScreen) and screen.finished is finished:
            return screen.session.run
    playback = Playback(cabinet.game, finished.replay)
    playback.seek(finished.replay.ticks)
    return playback.run


class Card:
    def __init__(self, cabinet: Cabinet, finished: Finished) -> None:
        self._cabinet, self._finished = cabinet, finished
        self._text, self._theme = cabinet.text, cabinet.view.theme
        self._start, self._result = finished.replay.start, finished.replay.result
        self._seats = seats_of(self._start)
        self._skin = wardrobe.skin(cabinet)

    def _paint_frame(self, canvas: Canvas, sky: str, planet: tuple[float, float, float], mode: str) -> None:
        """The sky, the game's name, and the foot."""
        paint_sky(canvas, BOUNDS, sky, planet)
        Stars(110).draw(canvas, BOUNDS, 0)
        foot = BOUNDS.cut_bottom(FOOT + 20)[0]
        canvas.box(foot, 0x04091AE8)
        canvas.box(foot._replace(h=1.5), self._theme.edge)
        with_bots = any(seat.is_bot for seat in self._seats)
        draw_foot(canvas, foot.inset(28, 10), self._cabinet, self._finished, mode, with_bots)
        for n, (dx, dy) in enumerate(((0, 0), (1, 0), (2, 0), (1, 1))):
            draw_block(canvas, 34 + 12 * dx, 31 + 12 * dy, 12, "ISLT"[n], False)
        canvas.text(self._text("title").upper(), 74, 37, 24, WHITE, "display", shadow=self._theme.ink)

    def _draw_board(self, canvas: Canvas, rect: Rect, board: Board, color: Color, dull: float = 0) -> None:
        """As the run left it, standing on the bottom of `rect`."""
        cell = min(rect.w / board.width, rect.h / HEIGHT)
        well = Rect(
            rect.cx - cell * board.width / 2, rect.bottom - cell * HEIGHT, cell * board.width, cell * HEIGHT
        )
        canvas.box(well.inset(-3), radius=3, edge=fade(color, 0.45), glow=12, additive=True)
        canvas.box(well.inset(-3), 0x040918C8, bottom=0x040918F0, radius=3, edge=color, stroke=1.5)
        for x in range(1, board.width):
            canvas.box(Rect(well.x + x * cell, well.y, 0.5, well.h), CLEAR, bottom=fade(color, 0.3))
        for y, row in enumerate(board.rows):
            for x, block in enumerate(row):
                at = well.x + (x + 0.5) * cell, well.bottom - (y + 0.5) * cell
                if block and block.kind == "normal":
                    draw_block(canvas, *at, cell, block.shape, False, dull=dull, skin=self._skin)
                elif block:
                    draw_hazard(canvas, *at, cell, block.kind, 0)

    def _draw_figure(self, canvas: Canvas, cell: Rect, label: str, value: object, size: float) -> None:
        theme = self._theme
        canvas.box(cell, theme.sunken, radius=-7, edge=fade(theme.edge, 0.6))
        x, fit = cell.cx, cell.w - 10
        canvas.text(label, x, cell.y + cell.h * 0.27, 13, theme.muted, "bold", "centre", fit=fit)
        canvas.text(str(value), x, cell.y + cell.h * 0.67, size, theme.text, "display", "centre", fit=fit)
