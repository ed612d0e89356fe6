"""The hero as an actor, and the camera that follows."""

import math

from triptych.games.scavenger.rules import boss, knacks
from triptych.games.scavenger.rules.content import TICK_RATE
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.tables import X, Y
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors, framing
from triptych.games.scavenger.view.battle.layers import Layers
from triptych.games.scavenger.view.models.heroes import hero
from triptych.games.scavenger.view.models.parcel import parcel
from triptych.games.scavenger.view.models.props import prop
from triptych.games.scavenger.view.models.sleepers import sleeper
from triptych.gfx.color import fade
from triptych.gfx.motion import approach, clamp, ease_out, pulse
from triptych.gfx.rect import Rect

_STRIDE = 2.6  # radians of gait to a metre
_WAKING_TICKS = 60


class Figure:
    def __init__(self, world: World) -> None:
        self._world = world
        self.hurt_at = self.knacked_at = -9.0
        self._outfit = next(iter(world.loadout.ids("outfit")), "")
        self._heading = self._stride = self._pace = self._glow = self._rescue = 0.0
        self._fallen = float(self._is_down)
        self.jump()

    def jump(self) -> None:
        """To where the rules have the hero, with no glide."""
        self._lean = (0.0, 0.0)
        self.x, self.y = self.watched = self._world.state.x, self._world.state.y

    @property
    def _is_down(self) -> bool:
        state = self._world.state
        asleep = (
            self._world.mode.gentle
            and state.clock < _WAKING_TICKS
            and (state.x, state.y) == self._world.plan.start
        )
        return asleep or state.phase in ("fallen", "lost")

    def lead(self, steer: Place, between: float) -> None:
        """Ahead of the rules by the share of a tick that has passed, so that a key shows at once."""
        world, state = self._world, self._world.state
        step = between * world.hero_speed
        self.x, self.y = world.plan.slide(state.x, state.y, steer[0] * step, steer[1] * step)

    def update(self, dt: float, steer: Place, bounds: Rect) -> bool:
        """Answers whether a foot came down."""
        world, state = self._world, self._world.state
        pace = math.hypot(*steer)
        if pace or state.phase == "leaving":
            wanted = math.atan2(*steer) if pace else math.pi
            self._heading = approach(
                self._heading, self._heading + math.remainder(wanted - self._heading, math.tau), 0.14, dt
            )
        self._pace = approach(self._pace, pace, 0.12, dt)
        before = self._stride
        self._stride += pace * dt * _STRIDE * TICK_RATE * world.hero_speed
        self._fallen = approach(self._fallen, self._is_down, 0.6, dt)
        self._glow = approach(self._glow, world.awake, 0.3, dt)
        self._rescue = clamp(self._rescue + dt * (0.9 if state.phase == "fallen" else -1.2))
        x, y = self.x, self.y
        if (body := boss.body(world) if world.here.boss else None) is not None:
            x, y = framing.leaning(bounds, (x, y), (float(body[X]), float(body[Y])))
        elif world.here.done:
            y = framing.towards_the_doors(y)
        self._lean = (
            approach(self._lean[0], x - self.x, 1.2, dt),
            approach(self._lean[1], y - self.y, 1.2, dt),
        )
        self.watched = (
            approach(self.watched[0], self.x + self._lean[0], 0.3, dt),
            approach(self.watched[1], self.y + self._lean[1], 0.3, dt),
        )
        return before // math.pi != self._stride // math.pi

    def draw(self, layers: Layers, time: float) -> None:
        world, state, x, y = self._world, self._world.state, self.x, self.y
        hurt = clamp(1 - (time - self.hurt_at) / 0.35)
        tint = fade(colors.PAPER, 0.7 * hurt) if hurt else fade(colors.SOUL, 0.15 * self._glow)
        models = hero(
            world.loadout.character,
            x,
            y,
            self._heading,
            self._stride,
            self._pace,
            time,
            tint,
            self._fallen,
            self._outfit,
        )
        if (leap := (time - self.knacked_at) / 0.35) < 1:
            for _, instances in models:
                instances[:, 7] += 0.9 * math.sin(math.pi * leap)
        behind_furniture = y < world.plan.depth - 2 and not world.plan.is_free(x, y + 0.9)
        (layers.solids if behind_furniture and not len(world.here.foes) else layers.front).add_models(models)
        if layers.plain:
            layers.shadows.add(prop("blob"), x + 0.15, y - 0.08, size=0.55)
        else:
            layers.shadows.add_models(models[:2])
        if behind_furniture and not len(world.here.foes):
            for mesh, instances in models[:2]:  # seen through what stands in front
                ghost = instances.copy()
                ghost[:, 12:] = (1, 1, 1, 0.3, 0, 0)
                layers.veils.add_models([(mesh, ghost)])
        layers.glow(x, y, 1.9 + 1.5 * self._glow, fade(colors.SOUL, 0.4))
        layers.ring(x, y, 0.72, fade(colors.PAPER, 0.75))
        if world.build.shield_ticks and state.clock >= state.shield_at:
            layers.ring(x, y, 0.9 + 0.05 * pulse(time), colors.XP)
        if knacks.readiness(world) == 1:
            layers.ring(x, y, 1.1 + 0.06 * pulse(time, 2), colors.KNACK)
        for found in (key for key in state.haul if key.startswith("found.")):
            self._draw_carried(layers, found.removeprefix("found."))
        if self._rescue:
            away = 1 - ease_out(self._rescue)
            layers.front.add_models(
                parcel(x + 1.2 + 9 * away, y - 0.3, 1.3 + 7 * away, -0.4, time, winged=True)
            )

    def _draw_carried(self, layers: Layers, character: str) -> None:
        """Piggyback."""
        x, y = self.x - 0.42 * math.sin(self._heading), self.y - 0.42 * math.cos(self._heading)
        height = (0.55 + 0.05 * abs(math.sin(self._stride))) * (1 - self._fallen)
        layers.front.add(sleeper(character, False), x, y, height, 0.6, self._heading)
