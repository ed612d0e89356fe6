"""The room, its ways out, and where there is something to search."""

import math
from functools import lru_cache

from triptych.games.scavenger.rules import floors
from triptych.games.scavenger.rules.content import ticks
from triptych.games.scavenger.rules.floorplan import Floorplan
from triptych.games.scavenger.rules.loot import SEARCH_REACH
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.battle import colors, framing
from triptych.games.scavenger.view.battle.layers import Layers
from triptych.games.scavenger.view.lens import LIGHTS, Lens
from triptych.games.scavenger.view.models import lift
from triptych.games.scavenger.view.models.rooms import Dressing, barricade, dressed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, fade, mix
from triptych.gfx.motion import pulse
from triptych.gfx.rect import Rect
from triptych.gfx.scene import Panorama


def dressing(world: World) -> Dressing:
    room = world.room
    furniture = tuple((piece.kind, *piece.at, *piece.size, piece.facing) for piece in room.furniture)
    return dressed(world.floor.room, room.size, furniture, room.stairs, room.lift)


def draw_room(layers: Layers, room: Dressing) -> None:
    layers.ground.add(room.ground, 0, 0)
    layers.solids.add(room.solid, 0, 0)
    layers.shadows.add(room.casters, 0, 0)
    for pool in room.lights:
        layers.glow(*pool)


@lru_cache(maxsize=1)
def panorama(room: Dressing, plan: Floorplan, bounds: Rect) -> Panorama:
    """The lamp that otherwise follows the hero hangs over the whole room."""
    layers = Layers(trimmings=True)
    draw_room(layers, room)
    lights = LIGHTS._replace(lamp_at=(plan.width / 2, 9, plan.depth / 2), lamp_reach=plan.width * 0.85)
    camera = framing.panning(plan, bounds, (0, 0)).camera
    return Panorama(layers.scene(camera, lights, room.clear), framing.extent(plan, bounds))


def draw_places(layers: Layers, world: World, time: float) -> None:
    """The ways out, and where there is something to search."""
    ways = floors.exits(world)
    if all(way.is_lift for way in ways):
        layers.solids.add(barricade(), world.room.stairs, 0)
    for way in ways:
        layers.glow(way.x, 0.6, 3.6, fade(colors.MEND, 0.45 + 0.2 * pulse(time, 0.8)), telling=True)
    if world.floor.task == "lift" and not world.here.done:
        near, reach = floors.at_the_lift(world), world.content.spawning.lift_reach
        layers.ring(
            *floors.lift_place(world), reach, fade(colors.MEND, 0.5 if near else 0.3 + 0.3 * pulse(time))
        )
    for spot in world.here.hiding_places:
        layers.ring(
            spot.x, spot.y, SEARCH_REACH * 0.6, fade(colors.HIDDEN if spot.haunted else colors.SOUL, 0.3)
        )


def lift_is_open(world: World) -> bool:
    return world.here.done and world.room.lift is not None and any(way.is_lift for way in floors.exits(world))


def draw_open_lift(layers: Layers, world: World, share: float) -> None:
    layers.solids.add(lift.opened_lift(round(share * lift.STEPS)), floors.lift_place(world)[0], 0)


def draw_sparkles(canvas: Canvas, lens: Lens, world: World, time: float) -> None:
    """Over furniture that can be searched. A haunted piece's are violet, and tremble."""
    for spot in world.here.hiding_places:
        x, y = lens.at(spot.x, spot.y - 0.5, 1.1)
        if not lens.bounds.inset(-40).holds(x, y):
            continue
        color = colors.HIDDEN if spot.haunted else colors.SOUL
        beat, tremble = pulse(time + spot.x, 0.8), 3 * math.sin(time * 30) * spot.haunted
        canvas.light(x, y, 30 + 10 * beat, fade(color, 0.8))
        canvas.icon("awakening", x + tremble, y - 5 * beat, 30, mix(color, WHITE, 0.7), 0.8 + 0.25 * beat)
        if spot.searched:
            canvas.arc(
                x, y, 20, 5, spot.searched / max(1, ticks(world.content.hero.search_time)), color, 0x00000080
            )
