"""A run on the screen: its parts, in the order that they are drawn."""

from collections.abc import Sequence
from functools import lru_cache, partial

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import DANGER_ROW
from triptych.games.tenronis.rules.practice import PracticeRun
from triptych.games.tenronis.rules.run import TenronisRun, for_seat
from triptych.games.tenronis.view import guise, wardrobe
from triptych.games.tenronis.view.battle import banners, fire
from triptych.games.tenronis.view.battle.cards import Cards
from triptych.games.tenronis.view.battle.coach import Coach
from triptych.games.tenronis.view.battle.enemy import Enemy
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.battle.link import Link
from triptych.games.tenronis.view.battle.loadout import Loadout
from triptych.games.tenronis.view.battle.mouse import Mouse
from triptych.games.tenronis.view.battle.powers import Powers
from triptych.games.tenronis.view.battle.racks import HIGH_COMBO, MIDDLING_COMBO, Racks
from triptych.games.tenronis.view.battle.reactions import SHIP_ROW, Reactions
from triptych.games.tenronis.view.battle.record import Record
from triptych.games.tenronis.view.battle.signs import Signs
from triptych.games.tenronis.view.battle.stagecraft import EMBERS, Stagecraft
from triptych.games.tenronis.view.battle.status import LOW, Status
from triptych.games.tenronis.view.battle.tells import draw_tells
from triptych.games.tenronis.view.battle.touch import TouchControls
from triptych.games.tenronis.view.battle.tutor import Tutor
from triptych.games.tenronis.view.battle.well import Well, paint_frame
from triptych.games.tenronis.view.looks import GOLD, ORANGE, RED
from triptych.games.tenronis.view.seat_marks import SEAT_COLORS
from triptych.games.tenronis.view.sky import Stars, paint_sky
from triptych.games.tenronis.view.table import Table
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import approach, clamp, pulse
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Actions, Send
from triptych.shell.fingers import Grip
from triptych.ui.widgets import Ui, panel

_ENDING_SECONDS = 2.8
_LINGER_SECONDS = 0.2  # for which shots hang where the run's end stopped them
_EMBER_SECONDS = 0.12
_LEAVE_THE_STACK = (
    events.Moved,
    events.Turned,
    events.SoftDropped,
    events.Aimed,
    events.Fired,
    events.EnemyHit,
)

_layout = lru_cache(maxsize=2)(Layout)


class Battle:
    def __init__(self, cabinet: Cabinet, run: TenronisRun, send: Send | None) -> None:
        self._cabinet = cabinet
        self._run = run
        self._world = world = run.world
        self._live = send is not None
        self._table = table = Table(cabinet, world.start)
        self._field = world.width, len(run.seats) > 1
        skin, self._music = wardrobe.skin(cabinet), wardrobe.battle_music(cabinet)
        self.fx = Stagecraft(_layout(cabinet.app.bounds, cabinet.app.scale, False, *self._field))
        self._link = Link(cabinet, world, table, self.fx, send) if len(run.seats) > 1 else None
        self.coach = Coach(cabinet, world)
        self._enemy = Enemy(world)
        self._well = Well(world, skin)
        self.record = Record(cabinet, world, self.fx, self._live)
        self._status = Status(cabinet, world, self.record)
        self._racks = Racks(cabinet, world, send, table, skin)
        self._loadout = Loadout(cabinet, world)
        self._cards = Cards(cabinet, run, send)
        self._powers, self._signs = Powers(cabinet, world, self.fx), Signs(world)
        self._reactions = Reactions(cabinet, world, self.fx, self._enemy)
        self._mouse: Mouse | None = None
        self._touch: TouchControls | None = None
        if send and (seat := table.pointing) is not None:
            by_hand = cabinet, run.seats[seat], lambda word: send(for_seat(seat, word))
            self._mouse, self._touch = Mouse(*by_hand), TouchControls(*by_hand)
        self._tutor = Tutor(cabinet, run, send) if send and isinstance(run, PracticeRun) else None
        self._stars = Stars(96)
        self._travelled = self._warp = self._since_end = 0.0
        self._digit = 0

    @property
    def choosing(self) -> bool:
        return self._live and self._run.state.phase == "cards"

    @property
    def urgent(self) -> bool:
        return self._run.state.phase == "fight"

    @property
    def ended(self) -> bool:
        return self._since_end > _ENDING_SECONDS

    def intercept(self, code: str) -> bool:
        return self._cards.intercept(code)

    def grip(self, x: float, y: float, actions: Actions) -> Grip | None:
        if self.choosing:
            return self._cards.grip(x, y)
        if self._link and self._link.is_answered_at(x, y):
            return None
        if self._tutor and self._tutor.holds(x, y):
            return None
        return self._touch.grip(self.fx.layout, x, y, actions) if self._touch else None

    def corner(self, area: Rect) -> Rect:
        return self.fx.layout.corner

    def heart(self, area: Rect) -> Rect:
        return self.fx.layout.well

    def show(self, happened: Sequence[object]) -> None:
        if not happened:
            return
        if self._link:
            self._link.show(happened)
        if self._link and any(isinstance(event, events.Linked) for event in happened):
            self._well.collapsed(self.fx.time)
        elif not all(isinstance(event, _LEAVE_THE_STACK) for event in happened):
            self._well.changed()
        for part in (self._reactions, self._powers, self._loadout, self._status, self._cards, self.coach):
            part.show(happened)
        self.record.notice_passing()

    def update(self, dt: float) -> None:
        state, fx, before = self._run.state, self.fx, self.fx.time
        fx.particles.density = self._cabinet.app.quality.particles * guise.WORN.looks.effects.particles
        for part in (fx, self._enemy, self._status, self._loadout, self._powers, self._cards, self.coach):
            part.update(dt)
        if self._mouse and self._touch:
            self._mouse.update()
            self._touch.update()
        self._since_end += dt * self._run.over
        jumping = state.phase == "arrival" and state.phase_ticks > self._world.content.pauses.arrival * 0.66
        self._warp = approach(self._warp, jumping, 0.4, dt)
        self._travelled += dt * (26 + 1700 * self._warp)
        if before // _EMBER_SECONDS != fx.time // _EMBER_SECONDS:
            self._smoulder(int(fx.time / _EMBER_SECONDS))
        self._sound(heartbeat=int(before) != int(fx.time))

    def _smoulder(self, beat: int) -> None:
        state, fx = self._run.state, self.fx
        explosives = [(x, y) for x, y, block in self._well.hazards if block.kind == "explosive"]
        sources = [(*fx.layout.centre(x, y), ORANGE) for x, y in explosives[beat % 2 :: 2]]
        if state.combo >= MIDDLING_COMBO:
            sources += [(*fx.layout.at(x, beat * 7 % 17), GOLD) for x in (0, fx.layout.width)] * (
                1 + (state.combo >= HIGH_COMBO)
            )
        if 0 < state.enemy_hp < LOW * self._world.stage.hp:
            sources += [(*fx.layout.at(state.foe.x - 2 + beat * 7 % 5, SHIP_ROW), ORANGE)] * 2
        fx.particles.emit(EMBERS, sources, 1, fx.layout.cell)

    def _sound(self, heartbeat: bool) -> None:
        world, state, cabinet = self._world, self._run.state, self._cabinet
        danger = max((max(self._well.heights) - 9) / 6, (0.55 - self._status.hp_share) / 0.3)
        piece = "boss" if world.route.is_boss(state.stage) else self._music
        cabinet.music(None if self._run.over else piece, clamp(danger))
        if heartbeat and self.urgent and self._status.hp_share <= LOW:
            cabinet.cue("low_hp")
        if (digit := banners.count_digit(world)) not in (0, self._digit):
            cabinet.cue("count")
        self._digit = digit

    def draw(self, frame: Frame, ui: Ui, area: Rect, between: float, covered: bool) -> None:
        canvas, world, settings, time = frame.world, self._world, self._cabinet.app.settings, self.fx.time
        padded = self._touch is not None and self._touch.wants_pad
        layout = self.fx.layout = _layout(area, canvas.scale, padded, *self._field)
        between *= self.urgent
        frame.backdrop(
            (area, canvas.scale, padded, self._field, world.stage.ship, guise.WORN.revision),
            partial(self._paint_backdrop, layout),
        )
        hidden = (layout.well, layout.tally or layout.well, *layout.panels, *(layout.thumbs or ()))
        self._stars.draw(canvas, canvas.bounds, self._travelled, 60 * self._warp, hidden)
        self._draw_moods(canvas, layout, time)
        self._enemy.draw(canvas, layout, time, settings["flashes"])
        self._status.draw(canvas, ui, layout)
        self._racks.draw(canvas, ui, layout, time)
        if self._link:
            self._link.draw_gauge(canvas, ui, layout, time)
        teaching = self._live and bool(self.coach.lessons) and not self._run.over and not self.choosing
        called = self._link is not None and self._link.caller is not None
        if not ((teaching or self._tutor or called) and layout.dense):
            self._loadout.draw(canvas, ui, layout)
        ui.explain(
            "field",
            layout.well.cut_bottom(layout.cell * 2)[0],
            self._cabinet.text("hint.floor", floor=world.floor_damage),
        )
        if self._touch and layout.thumbs:
            self._touch.pad.draw(canvas, layout.thumbs)
        if self._mouse and not covered and not self._cabinet.app.using_touch:
            self._mouse.listen(ui, layout)
        draw_tells(canvas, self._cabinet, layout, world, time)
        self._signs.draw(canvas, layout, self._well.heights, time)
        self._status.draw_timer(canvas, ui, layout)
        if not self._run.over:
            fire.draw_marks(canvas, layout, world, self._well.heights)
        self._well.draw(canvas, layout, time, settings["patterns"])
        canvas.layer()
        in_flight = self._since_end < _LINGER_SECONDS
        if in_flight:
            fire.draw_missiles(canvas, layout, world, between)
        self.fx.draw(canvas)
        canvas.layer()
        if in_flight:
            fire.draw_bullets(canvas, layout, world, between, time)
        if self._link:
            self._link.draw_call(canvas, ui, layout, time)
        if teaching and not (called and layout.dense):
            self.coach.draw(canvas, layout, time)
        if self._tutor:
            self._tutor.draw(canvas, ui, layout)
        banners.draw_banner(canvas, self._cabinet, layout, world)
        self._set_post(frame, time)
        if self._run.state.phase == "cards":
            ui.focus.controls.clear()
        if not covered and self._cards.peeking:
            self._cards.keep_focus(ui)
        elif not covered:
            frame.post.brightness *= 1 - (0.92 if layout.dense else 0.8) * self._cards.presence
            if self._cards.presence == 1:
                frame.held = (self._run, self._run.state.upgrades_taken)
            self._cards.draw(frame.menus, ui, area)

    def _paint_backdrop(self, layout: Layout, canvas: Canvas) -> None:
        paint_sky(canvas, canvas.bounds, self._world.stage.ship)
        paint_frame(canvas, layout)
        theme = self._cabinet.app.theme
        for rect in filter(None, (*layout.panels, layout.tally)):
            accent = RED if rect is layout.enemy else GOLD if rect is layout.buffs else theme.accent
            if self._link and rect in layout.racks:
                accent = SEAT_COLORS[layout.racks.index(rect)]
            panel(canvas, rect, theme, accent, opacity=0.92)

    def _draw_moods(self, canvas: Canvas, layout: Layout, time: float) -> None:
        """The top glows when the stack is high, and the walls when the combo is."""
        well, combo = layout.well, self._run.state.combo
        if max(self._well.heights) >= DANGER_ROW - 1:
            zone = well.cut_top(layout.cell * 5)[0]
            canvas.box(zone, fade(RED, 0.2 + 0.25 * pulse(time, 1.2)), bottom=fade(RED, 0), additive=True)
        if combo >= MIDDLING_COMBO:
            for x in (well.x - 4, well.right + 1):
                canvas.box(Rect(x, well.y, 3, well.h), GOLD, glow=4 + 10 * clamp(combo / HIGH_COMBO))

    def _set_post(self, frame: Frame, time: float) -> None:
        settings, post = self._cabinet.app.settings, frame.post
        if not self._cards.presence:
            self.fx.apply(post, settings.share("shake"), settings["flashes"])
        guise.touch_up(post)
        hurt = clamp(1 - (time - self._status.hurt_at) / 0.45) * settings["flashes"]
        low = (0.35 + 0.2 * pulse(time)) * (self._status.hp_share <= LOW)
        post.vignette = fade(0xC00818E0, max(0.75 * hurt, low))
