"""The ship as an actor: it arrives, idles, recoils, flashes when hit and breaks apart."""

import math

from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.ships.drawing import draw_ship
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.games.tenronis.view.ships.model import idle
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade
from triptych.gfx.effects import FLASH_GAP
from triptych.gfx.motion import approach, ease_out

SHUDDER_SECONDS = 0.38  # before it bursts, as in its sound
_BURST_SECONDS = 1.7


class Enemy:
    def __init__(self, world: World) -> None:
        self._world = world
        self._recoil = 0.0
        self._lean = 0.0
        self._since_flash = math.inf
        # A view that opens after the kill, from a save or a seek, finds the ship already gone.
        self.since_death = math.inf

    def fired(self, aside: float) -> None:
        """`aside` is from -1 at the left wall to 1 at the right."""
        self._recoil, self._lean = 1, aside

    def hit(self) -> None:
        if self._since_flash >= FLASH_GAP:
            self._since_flash = 0

    def update(self, dt: float) -> None:
        self._recoil = approach(self._recoil, 0, 0.45, dt)
        self._since_flash += dt
        self.since_death += dt

    def draw(self, canvas: Canvas, layout: Layout, time: float, flashes: bool) -> None:
        world, state = self._world, self._world.state
        pose = idle(time)
        (x, y, z), (pitch, yaw, roll) = pose.at, pose.turn
        struck = max(0.0, 1 - self._since_flash / 0.2)
        x += 0.12 * struck * math.sin(time * 70)
        y += 0.3 * self._recoil + 0.1 * struck
        roll += 0.035 * self._lean * self._recoil
        size, burst = 1.0, 0.0
        if state.enemy_hp <= 0:
            burst = max(0.0, self.since_death - SHUDDER_SECONDS) / _BURST_SECONDS
            if burst >= 1:
                return
            struck = max(0.0, 1 - abs(self.since_death - SHUDDER_SECONDS) / SHUDDER_SECONDS)
            x += 0.15 * math.sin(time * 60) * (not burst)
        elif state.phase == "arrival":
            size = ease_out((1 - state.phase_ticks / world.content.pauses.arrival) * 2.2 - 0.55)
            pitch -= 1 - size
        elif not state.clock and state.phase == "cards":
            size = 0
        if size:
            tint = fade(WHITE, struck * (0.7 if flashes else 0.15))
            pose = pose._replace(
                at=(x, y, z),
                turn=(pitch, yaw, roll),
                size=size,
                tint=tint,
                burst=burst,
                lamps=pose.lamps + self._recoil,
            )
            draw_ship(canvas, ship(world.stage.ship), pose, *layout.ship, layout.cell * 0.9, time)
