"""A run on the screen: its parts, in the order that they are drawn."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from triptych.games.scavenger.rules import events
from triptych.games.scavenger.rules.content import TICK_RATE
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.run import LEAVING_TICKS, STEERING, ScavengerRun
from triptych.games.scavenger.view.battle import armoury, colors, danger, framing, guidance, scenery
from triptych.games.scavenger.view.battle.captions import Captions
from triptych.games.scavenger.view.battle.cards import Cards
from triptych.games.scavenger.view.battle.figure import Figure
from triptych.games.scavenger.view.battle.horde import Horde
from triptych.games.scavenger.view.battle.hud import Hud, Layout
from triptych.games.scavenger.view.battle.layers import Layers
from triptych.games.scavenger.view.battle.loot import Loot
from triptych.games.scavenger.view.battle.pilot import command_for
from triptych.games.scavenger.view.battle.reactions import Reactions
from triptych.games.scavenger.view.battle.rescue import Rescue
from triptych.games.scavenger.view.battle.sparks import FLAMES, MOTES, Sparks
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.joystick import Joystick
from triptych.games.scavenger.view.lens import LIGHTS, Lens
from triptych.games.scavenger.view.screens.bag import BagScreen
from triptych.games.scavenger.view.screens.result import ResultScreen
from triptych.games.scavenger.view.steering import steering
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.frame import Frame
from triptych.gfx.motion import approach, clamp, pulse
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Scene
from triptych.shell.bindings import MENU_ACTIONS
from triptych.shell.borrowing import above_badge
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Actions, Send
from triptych.shell.fingers import Grip
from triptych.shell.screen import Screen
from triptych.ui.focus import DIRECTIONS
from triptych.ui.widgets import Ui

_LOW = 0.3  # of full HP
_ENDING_SECONDS = 1.1
_HOMECOMING_SECONDS = 0.25  # the lift has already left the screen dark
_DOOR_SECONDS = 0.9
_BORROWED_MUSIC = {"terminus": "street", "tower": "hospital"}
_FLOURISHES = (events.Hit, events.Fired, events.Blasted, events.Zapped, events.Attacked, events.Burst)
_GOLDEN_LAMP = (0.5, 0.33, 0)

_layout = lru_cache(maxsize=2)(Layout)


class Battle:
    def __init__(self, cabinet: Cabinet, run: ScavengerRun, send: Send | None) -> None:
        self._cabinet, self._app, self._run, self._world = cabinet, cabinet.app, run, run.world
        self._live = send is not None
        self.figure = Figure(run.world)
        self.fx = Sparks(self._lens(cabinet.app.bounds))
        self.joystick = Joystick(cabinet.app)
        self._horde, self._loot = Horde(run.world), Loot(run.world)
        self._reactions = Reactions(cabinet, run.world, self.fx, self.figure, self._horde)
        self._hud = Hud(cabinet, run.world)
        self._captions = Captions(cabinet, run, self._live)
        self._cards = Cards(cabinet, run, send)
        self._rescue = Rescue(cabinet, run, send) if send else None
        self._dressed = (run.world.room, scenery.dressing(run.world))
        self._since_end = self._dimmed = self._gold = self._acting = 0.0
        self.lift_doors = float(scenery.lift_is_open(run.world))  # from shut at 0 to wide open at 1
        self._clock = run.state.clock
        self._flourishes: list[object] = []

    @property
    def choosing(self) -> bool:
        return self._live and self._run.state.phase in ("cards", "fallen")

    @property
    def urgent(self) -> bool:
        return self._run.state.phase == "play" and len(self._world.here.foes) > 0

    @property
    def ended(self) -> bool:
        return self._since_end > (_HOMECOMING_SECONDS if self._run.state.phase == "home" else _ENDING_SECONDS)

    @property
    def _hp_share(self) -> float:
        return self._run.state.hp / self._world.build.full_hp

    def _lens(self, bounds: Rect) -> Lens:
        follow = framing.panning if self._app.quality.panorama else framing.travelling
        return follow(self._world.plan, bounds, self.figure.watched)

    def steering(self) -> Place:
        return steering(self._cabinet, self.joystick, self.fx.lens.at(self.figure.x, self.figure.y))

    def _steer(self) -> Place:
        """What the next tick will do, if the run is in motion."""
        if self._run.state.phase != "play" or self._acting <= 0:
            return 0, 0
        return STEERING[command_for(*self.steering())] if self._live else self._run.state.steer

    def intercept(self, code: str) -> bool:
        """The keys that walk also move between cards."""
        if not self._run.waiting:
            return True
        if code[:-1] in ("Digit", "Numpad") and code[-1] in "123456789":
            self._cards.choose(int(code[-1]))
        elif code not in MENU_ACTIONS and (action := self._cabinet.bindings.action(code)) in DIRECTIONS:
            self._app.top.menu(str(action))
        elif self._cabinet.bindings.action(code) == "use":
            self._app.top.menu("confirm")
        else:
            return False
        return True

    def grip(self, x: float, y: float, actions: Actions) -> Grip | None:
        return None if self.choosing else self.joystick.take(x, y)

    def pause_page(self) -> tuple[str, str, Callable[[], Screen]]:
        return (
            "scavenger.page.bag.title",
            BagScreen.icon,
            partial(BagScreen, self._cabinet, self._run, self._live),
        )

    def corner(self, area: Rect) -> Rect:
        return _layout(above_badge(self._cabinet, area)).corner

    def heart(self, area: Rect) -> Rect:
        return Rect.around(area.cx, area.cy, 320, 160)

    def show(self, happened: Sequence[object]) -> None:
        """What only adds sparks, numbers and sounds waits a frame, since this one has a tick in it."""
        self._flourishes += [event for event in happened if isinstance(event, _FLOURISHES)]
        self._reactions.show_debris(happened)
        if pressing := [event for event in happened if not isinstance(event, _FLOURISHES)]:
            for part in (self._reactions, self._cards, self._captions):
                part.show(pressing)

    def update(self, dt: float) -> None:
        world, state, fx, before = self._world, self._run.state, self.fx, self.fx.time
        self._reactions.show(self._flourishes)
        self._flourishes.clear()
        # Ticks stop for the count after a pause, and then the hero must not walk on the spot.
        self._acting, self._clock = 0.25 if state.clock != self._clock else self._acting - dt, state.clock
        fx.particles.density = self._app.quality.particles
        for part in (fx, self._cards, self._captions, self.joystick):
            part.update(dt)
        if self.figure.update(dt, self._steer(), fx.lens.bounds):
            self._cabinet.cue("step")
        self._since_end += dt * self._run.over
        self._move_lift_doors(dt)
        self._dimmed = approach(self._dimmed, state.phase == "cards", 0.2, dt)
        self._gold = approach(self._gold, world.awake, 0.4, dt)
        if before // 0.1 != fx.time // 0.1 and state.phase == "play":
            fx.spray(MOTES, [(self.figure.x, self.figure.y)] * world.awake, 4, colors.SOUL)
            fx.spray(
                FLAMES._replace(speed=(0.5, 2.5)),
                [(flame.x, flame.y) for flame in world.here.flames],
                1,
                colors.FLAME,
            )
        danger = max((0.6 - self._hp_share) / 0.35, len(world.here.foes) / 120 - 0.4, self._gold)
        self._cabinet.music(self._piece(), clamp(danger))
        if int(before) != int(fx.time) and self.urgent and self._hp_share <= _LOW:
            self._cabinet.cue("low_hp")

    def _move_lift_doors(self, dt: float) -> None:
        if not scenery.lift_is_open(self._world):
            self.lift_doors = 0
            return
        if not self.lift_doors and dt:
            self._cabinet.cue("lift_ding")
        self.lift_doors = clamp(self.lift_doors + dt / _DOOR_SECONDS)

    def _piece(self) -> str | None:
        world = self._world
        if self._run.over:
            return None
        if world.here.done or not world.floor.enemies:
            return "wander"
        own = f"battle_{_BORROWED_MUSIC.get(world.mode.building, world.mode.building)}"
        return "boss" if world.floor.task == "boss" else own if own in self._cabinet.bank.music else "battle"

    def draw(self, frame: Frame, ui: Ui, area: Rect, between: float, covered: bool) -> None:
        canvas, world, state, layout = (
            frame.world,
            self._world,
            self._run.state,
            _layout(above_badge(self._cabinet, area)),
        )
        between = between if state.phase == "play" else 1
        if not covered:
            self.figure.lead(self._steer(), between)
        lens = self.fx.lens = self._lens(canvas.bounds)
        at_rest = covered or (state.phase == "cards" and self._dimmed > 0.95)
        if at_rest and self._app.quality.panorama:  # a still picture leaves the frame's time to the page
            key = (self, state.clock, state.phase, state.floor.number, self._app.quality)
            frame.backdrop(key, lambda still: still.scene(still.bounds, self._stage(lens, between)))
        else:
            frame.stage = self._stage(lens, between)
        self._set_post(frame)
        if self._run.over or isinstance(self._app.top, ResultScreen):  # a run that is given up is not over
            return
        scenery.draw_sparkles(canvas, lens, world, self.fx.time)
        if self._app.quality.trimmings:
            armoury.draw_trails(
                canvas, lens, world, guise_of(self._cabinet), (self.figure.x, self.figure.y), between
            )
        self.fx.draw(canvas)
        danger.draw_danger(canvas, lens, world, between)
        if state.phase == "play":
            self._draw_badges(canvas, lens)
            guidance.draw_arrows(canvas, lens, world, layout.clear.inset(26), self.fx.time)
            if world.here.done:
                guidance.draw_unsearched(canvas, lens, world, layout.clear.inset(18))
            guidance.draw_signs(canvas, lens, world, layout.clear.inset(26), self._cabinet.text)
            if not covered:
                self._captions.draw(canvas, layout, lens)
        if state.phase == "cards" and not covered:
            if not layout.dense:
                self._hud.draw(frame.menus, ui, layout, explained=False)
            elif layout.upright or not self._cards.banishing:  # whose question is long
                self._hud.draw_beside_cards(frame.menus, layout)
            self._cards.draw(frame.menus, ui, layout)
            return
        pointed_at = not layout.clear.holds(*ui.focus.pointer) and min(ui.focus.pointer) >= 0
        self._hud.draw(
            canvas if covered else frame.menus,
            ui,
            layout,
            explained=covered or (pointed_at and not self.choosing and not self._app.held_pointer),
        )
        if state.phase == "play" and not covered:
            self.joystick.draw(frame.menus)
        if self._rescue and self._run.waiting and not covered:
            self._rescue.draw(frame.menus, ui, layout, lens.at(self.figure.x, self.figure.y))

    def _stage(self, lens: Lens, between: float) -> Scene:
        world, time, quality = self._world, self.fx.time, self._app.quality
        layers, guise = Layers(quality.trimmings), guise_of(self._cabinet)
        self._horde.wear(guise)
        if self._dressed[0] is not world.room:
            self._dressed = (world.room, scenery.dressing(world))
        room, hero = self._dressed[1], (self.figure.x, self.figure.y)
        panorama = scenery.panorama(room, world.plan, lens.bounds) if quality.panorama else None
        if panorama is None:
            scenery.draw_room(layers, room)
        scenery.draw_places(layers, world, time)
        if self.lift_doors:
            scenery.draw_open_lift(layers, world, self.lift_doors)
        self.figure.draw(layers, time)
        if not self._run.over:
            danger.draw_patches(layers, world, between)
            self._loot.draw(layers, lens, between, time)
            armoury.draw_weapons(layers, world, guise, hero, between, time)
            self.fx.draw_on_floor(layers)
            danger.draw_marks(layers, world, between)
        self._horde.draw(layers, lens, between, time, quality, self._app.settings["flashes"])
        red, green, blue = (
            usual + (gold - usual) * self._gold for usual, gold in zip(LIGHTS.lamp, _GOLDEN_LAMP, strict=True)
        )
        lights = LIGHTS._replace(
            lamp=(red, green, blue),
            lamp_at=(hero[0], 1, hero[1]),
            lamp_reach=LIGHTS.lamp_reach * (1 + 0.6 * self._gold),
        )
        return layers.scene(lens.camera, lights, room.clear, panorama)

    def _draw_badges(self, canvas: Canvas, lens: Lens) -> None:
        """Round the hero, where the player is looking: what is left of Awakening, and HP."""
        time, left = self.fx.time, (self._run.state.awake_until - self._run.state.clock) / TICK_RATE
        x, y = lens.at(self.figure.x, self.figure.y, 0.7)
        if self._world.awake:  # it runs down, and blinks before it ends
            color = fade(colors.SOUL, 1 if left > 1.5 else 0.3 + 0.7 * pulse(time, 2.5))
            canvas.arc(x, y, lens.metre * 1.15, 6, left / self._world.build.awake_seconds, color, 0x140C0890)
        elif self._hp_share <= _LOW:
            canvas.icon("heart", x, y - lens.metre * 1.1, 26, 0xFF5A50FF, 0.85 + 0.3 * pulse(time, 1.5))
        flashes = self._app.settings["flashes"] and self._app.quality.trimmings
        if self._hp_share <= _LOW or (flashes and time - self.figure.hurt_at < 0.25):
            _draw_alarm(canvas, 0.55 + 0.25 * pulse(time))
        if self._hp_share < 1:
            x, y = lens.at(self.figure.x, self.figure.y + 0.75)
            canvas.box(Rect(x - 26, y - 4, 52, 8), 0x140C08D0, radius=4)
            canvas.box(
                Rect(x - 24, y - 2, max(3, 48 * self._hp_share), 4),
                0xFF8A70FF if self._hp_share <= _LOW else colors.MEND,
                radius=2,
            )

    def _set_post(self, frame: Frame) -> None:
        settings, post, state = self._app.settings, frame.post, self._run.state
        self.fx.apply(post, settings.share("shake"), settings["flashes"])
        leaving = 1 - state.phase_ticks / LEAVING_TICKS if state.phase == "leaving" else state.phase == "home"
        arriving = 1 - clamp(self._world.floor_ticks / 8) if state.floor.number > 1 else 0
        post.brightness *= 1 - max(
            0.62 * self._dimmed, 0.9 * leaving, 0.9 * arriving * (state.phase == "play")
        )
        post.bloom = 0.6
        if self._app.quality.bloom:  # where a pass over the whole screen is made anyway
            post.vignette = 0x08040CA0


def _draw_alarm(canvas: Canvas, strength: float) -> None:
    """Red at the top and the bottom. It is thin, since a software renderer pays for every pixel."""
    red = fade(0xD01820FF, strength)
    canvas.box(canvas.bounds.cut_top(48)[0], red, bottom=fade(red, 0))
    canvas.box(canvas.bounds.cut_bottom(48)[0], fade(red, 0), bottom=red)
