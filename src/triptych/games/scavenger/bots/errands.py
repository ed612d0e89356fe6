"""Where a bot would go if nothing were in the way."""

from triptych.core import angles
from triptych.games.scavenger.bots.profile import Profile
from triptych.games.scavenger.rules import floors
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.tables import AT, COMMON, DROPS, Drop, Foe, lengths, point
from triptych.games.scavenger.rules.world import World

_SIGHT = 12  # metres
_SPARE_LIFT_REACH = 1.5
_HEAL, _CHEST = DROPS.index("heal"), DROPS.index("chest")


def errand(world: World, profile: Profile) -> Place:
    here, state = world.here, world.state
    ways_out = floors.exits(world)
    if ways_out and (world.floor.task == "flee" or not (len(here.foes) or here.arrivals)):
        if profile.searches and here.hiding_places:
            spot = min(here.hiding_places, key=lambda spot: angles.length(spot.x - state.x, spot.y - state.y))
            return spot.x, spot.y
        return ways_out[-1].x, floors.DOOR_DEPTH / 2
    loot = _best_loot(world)
    if world.floor.task == "lift" and not here.done:
        x, y = floors.lift_place(world)
        near = (
            loot
            and angles.length(loot[0] - x, loot[1] - y)
            < world.content.spawning.lift_reach + _SPARE_LIFT_REACH
        )
        return loot if loot and near else (x, y + 2)
    return _quarry(world, has_loot=loot is not None) or loot or (world.plan.width / 2, world.plan.depth / 2)


def _best_loot(world: World) -> Place | None:
    drops, state = world.here.drops.rows, world.state
    if not drops.shape[1]:
        return None
    distance = lengths(drops[AT] - point(state.x, state.y))
    hurt = state.hp < 0.7 * world.build.full_hp
    keenness = 1 + 3 * (drops[Drop.KIND] >= _CHEST) + (drops[Drop.KIND] == _HEAL) * (4 if hurt else -0.7)
    best = int(((distance + 100 * drops[Drop.FLYING]) / keenness).argmin())
    if drops[Drop.FLYING, best] or (distance[best] > _SIGHT and drops[Drop.KIND, best] < _CHEST):
        return None
    x, y = drops[AT, best].tolist()
    return x, y


def _quarry(world: World, has_loot: bool) -> Place | None:
    """A place from which its weapons reach the elite or, with nothing to pick up, the nearest enemy."""
    foes, state = world.here.foes.rows, world.state
    if not foes.shape[1] or not world.build.weapons:
        return None
    target = int((foes[Foe.DISTANCE] - 100 * (foes[Foe.RANK] != COMMON)).argmin())
    reach = min(weapon.reach for weapon in world.build.weapons) * 0.8 + float(foes[Foe.RADIUS, target])
    in_reach = foes[Foe.DISTANCE, target] < reach
    if has_loot and (in_reach or foes[Foe.RANK, target] == COMMON):
        return None
    x, y = foes[AT, target].tolist()
    return (state.x, state.y) if in_reach else (x, y)
