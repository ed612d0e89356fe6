"""A match on the screen: its parts, in the order that they are drawn."""

from collections.abc import Sequence
from functools import lru_cache

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.run import for_seat
from triptych.games.tenronis.rules.versus import AtSeat, Match
from triptych.games.tenronis.view import guise, wardrobe
from triptych.games.tenronis.view.battle import fire
from triptych.games.tenronis.view.battle.mouse import Mouse
from triptych.games.tenronis.view.battle.touch import TouchControls
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.games.tenronis.view.table import Table
from triptych.games.tenronis.view.versus.board import Board
from triptych.games.tenronis.view.versus.crossfire import Crossfire
from triptych.games.tenronis.view.versus.hud import LOW, Hud
from triptych.games.tenronis.view.versus.layout import Arena
from triptych.games.tenronis.view.versus.referee import Referee
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.effects import Effects
from triptych.gfx.frame import Frame
from triptych.gfx.memo import Memo
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Actions, Send
from triptych.shell.fingers import Grip
from triptych.ui.widgets import Ui

_ENDING_SECONDS = 2.8
_LONGEST_WAIT = 0.04  # seconds: two frames
_SKY = "guard"

_arena = lru_cache(maxsize=2)(Arena)


class MatchView:
    choosing = False

    def __init__(self, cabinet: Cabinet, match: Match, send: Send | None) -> None:
        self._cabinet, self._match = cabinet, match
        table = Table(cabinet, match.seats[0].start)
        self._people = people = table.people
        self._first = first = table.pointing or 0  # the board of fingers and the mouse
        self._own = people[0] if len(people) == 1 else None
        self.arena = _arena(cabinet.app.bounds, cabinet.app.scale, len(match.seats), self._own, False)
        self.fx = Effects()
        skin, self._music = wardrobe.skin(cabinet), wardrobe.battle_music(cabinet)
        self._followed = people or [0]
        self.boards = [
            Board(cabinet, world, self.arena.berths[n], self.fx, n in self._followed, skin)
            for n, world in enumerate(match.seats)
        ]
        self._huds = [
            Hud(cabinet, match, n, board, table, send is not None) for n, board in enumerate(self.boards)
        ]
        self._crossfire = Crossfire(cabinet, match, self.boards)
        self._referee = Referee(cabinet, match, self.boards)
        self._send: Send | None = None
        self._mouse: Mouse | None = None
        self._touch: TouchControls | None = None
        if send and people:
            self._send = lambda word: send(for_seat(first, word))
            self._touch = TouchControls(cabinet, match.seats[first], self._send)
            if self._own is not None:
                self._mouse = Mouse(cabinet, match.seats[self._own], self._send)
        self._stars = Stars(72)
        self._since_end = 0.0
        self._surroundings, self._paintings, self._painted_at = Memo(), 0, -1.0
        self._busy = False

    @property
    def urgent(self) -> bool:
        return any(world.state.phase == "fight" for world in self._match.seats)

    @property
    def ended(self) -> bool:
        return self._since_end > _ENDING_SECONDS

    def intercept(self, code: str) -> bool:
        return False

    def grip(self, x: float, y: float, actions: Actions) -> Grip | None:
        return self._touch.grip(self.boards[self._first].berth, x, y, actions) if self._touch else None

    def corner(self, area: Rect) -> Rect:
        return self.arena.corner

    def heart(self, area: Rect) -> Rect:
        return self.boards[self._first].berth.well

    def show(self, happened: Sequence[object]) -> None:
        by_seat: dict[int, list[events.Event]] = {}
        for each in happened:
            if isinstance(each, AtSeat):
                by_seat.setdefault(each.seat, []).append(each.event)
                if isinstance(each.event, events.Sent):
                    self._crossfire.sent(each.seat, each.event)
        for seat, own in by_seat.items():
            self._busy |= self.boards[seat].show(own)

    def update(self, dt: float) -> None:
        cabinet, fx, before = self._cabinet, self.fx, self.fx.time
        fx.particles.density = cabinet.app.quality.particles * (1 if len(self.boards) == 2 else 0.6)
        fx.particles.density *= guise.WORN.looks.effects.particles
        fx.update(dt)
        for board, hud in zip(self.boards, self._huds, strict=True):
            board.fx.catch_up()
            hud.update(dt)
        for hands in (self._mouse, self._touch):
            if hands:
                hands.update()
        self._referee.update(self._people)
        self._since_end += dt * self._match.over
        standing = [n for n in self._followed if not self._match.boards[n].over]
        share = min((self._huds[n].hp_share for n in standing), default=1)
        height = max((max(self.boards[n].well.heights) for n in standing), default=0)
        danger = max((height - 9) / 6, (0.55 - share) / 0.3, not self._referee.seconds_left)
        cabinet.music(None if self._match.over else self._music, clamp(danger))
        if share <= LOW and int(before) != int(fx.time):
            cabinet.cue("low_hp")

    def draw(self, frame: Frame, ui: Ui, area: Rect, between: float, covered: bool) -> None:
        canvas, app, time, boards = frame.world, self._cabinet.app, self.fx.time, self.boards
        padded = self._own is not None and self._touch is not None and self._touch.wants_pad
        arena = self.arena = _arena(area, canvas.scale, len(boards), self._own, padded)
        for board, berth in zip(boards, arena.berths, strict=True):
            board.fx.place(berth)
        frame.backdrop((area, canvas.scale, padded, len(boards), self._own), self._paint_backdrop)
        # A frame in which a stack changes has enough to do, so what stands round the stacks may wait.
        if not self._busy or time - self._painted_at > _LONGEST_WAIT:
            self._paintings, self._painted_at = self._paintings + 1, time
        self._busy = False
        self._surroundings.draw(canvas, (arena, self._paintings), self._paint_surroundings)
        ui.explain("clock", arena.clock, self._cabinet.text("versus.hint.clock"))
        for n, hud in enumerate(self._huds):
            hud.explain(ui, self._send if n == self._first else None)
        if self._mouse and not covered and not app.using_touch:
            self._mouse.listen(ui, boards[self._first].berth)
        fighting = [board for board in boards if board.world.state.phase == "fight"]
        for board in boards:
            board.well.draw(canvas, board.berth, time, app.settings["patterns"])
        canvas.layer()
        for board in fighting:
            fire.draw_missiles(canvas, board.berth, board.world, between)
        self._crossfire.draw_missiles(canvas, between)
        self.fx.draw(canvas)
        canvas.layer()
        for board in fighting:
            fire.draw_bullets(canvas, board.berth, board.world, between, time)
        self._referee.draw_calls(canvas, time)
        self.fx.apply(frame.post, app.settings.share("shake"), app.settings["flashes"])
        guise.touch_up(frame.post)
        if self._own is not None:
            hurt = clamp(1 - (time - boards[self._own].hurt_at) / 0.45) * app.settings["flashes"]
            frame.post.vignette = fade(0xC00818E0, 0.6 * hurt)

    def _paint_surroundings(self, canvas: Canvas) -> None:
        """A kind of quad at a time, over all boards, so that four take no more draws than two."""
        arena, time = self.arena, self.fx.time
        self._stars.draw(canvas, canvas.bounds, time * 26, hidden=arena.hidden)
        self._crossfire.draw_lines(canvas)
        if self._touch and arena.thumbs:
            self._touch.pad.draw(canvas, arena.thumbs)
        self._referee.draw_clock(canvas, arena.clock, time)
        for hud in self._huds:
            hud.draw(canvas, time)
        for hud in self._huds:
            hud.draw_combo(canvas)
        for hud in self._huds:
            hud.draw_pieces(canvas, self._cabinet.app.settings["patterns"])
        for board in self.boards:
            if board.world.state.phase == "fight":
                board.draw_danger(canvas, time)
                fire.draw_marks(canvas, board.berth, board.world, board.well.heights)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        paint_sky(canvas, canvas.bounds, _SKY, planet=(0.5, 1.02, 0.42))
        for hud in self._huds:
            hud.paint(canvas)
