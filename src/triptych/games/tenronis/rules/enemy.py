"""When and where the enemy shoots."""

from triptych.games.tenronis.rules import events, tactics
from triptych.games.tenronis.rules.board import ENEMY_ROW
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.rules.state import Bullet
from triptych.games.tenronis.rules.world import World


def arm(world: World) -> None:
    """Set the timers as a stage begins. Each is the moment of aiming, one warning before the shot."""
    state, fire = world.state, world.content.fire
    state.next_shot = state.clock + fire.first_shot - fire.warning
    state.next_sweep = state.clock + _special_interval(world, world.stage.sweep_every)
    state.next_insert = state.clock + _special_interval(world, world.stage.insert_row_every)


def _holds_fire(world: World) -> bool:
    return "tutorial" in world.options and world.state.pieces_locked < world.content.pauses.tutorial_pieces


def act(world: World) -> None:
    state, stage = world.state, world.stage
    if _holds_fire(world):
        arm(world)
        return
    if world.slowed and state.clock % 2:
        _lose_a_tick(world)
        return
    if stage.interval and state.clock >= state.next_shot:
        rate = world.difficulty.fire_percent + world.difficulty.fire_step * (state.stage - 1)
        state.next_shot = state.clock + max(1, stage.interval * 100 // rate)
        _aim_shot(world)
    if stage.sweep_every and state.clock >= state.next_sweep:
        state.next_sweep = state.clock + _special_interval(world, stage.sweep_every)
        _aim_sweep(world)
    if stage.insert_row_every and state.clock >= state.next_insert:
        state.next_insert = state.clock + _special_interval(world, stage.insert_row_every)
        tactics.aim(world, "insert_row", state.fire_rng.below(world.width))
        world.events.append(events.Aimed("insert_row"))
    tactics.act(world)


def _lose_a_tick(world: World) -> None:
    state = world.state
    state.next_shot += 1
    state.next_sweep += 1
    state.next_insert += 1
    for aim in state.aims:
        aim.fires_at += 1


def _special_interval(world: World, ticks: int) -> int:
    return max(1, ticks * 100 // world.difficulty.special_percent)


def _aim_shot(world: World) -> None:
    rng, stage = world.state.fire_rng, world.stage
    if rng.percent(stage.spread_share):
        size = rng.between(*world.content.fire.spread_size)
        first = _target(world)
        others = rng.shuffled([x for x in range(world.width) if x != first])
        for x in [first, *others[: size - 1]]:
            tactics.aim(world, "normal", x)
        world.events.append(events.Aimed("spread"))
        return
    roll = rng.below(100)
    kind: BulletKind = "normal"
    if roll < stage.add_block_share:
        kind = "add_block"
    elif roll < stage.add_block_share + stage.area_damage_share:
        kind = "area_damage"
    tactics.aim(world, kind, _target(world))
    world.events.append(events.Aimed("single"))


def _target(world: World) -> int:
    """A random column or, for an aimed shot, the one with the fewest blocks."""
    rng = world.state.fire_rng
    return (
        tactics.thinnest_column(world)
        if rng.percent(world.difficulty.aimed_share)
        else rng.below(world.width)
    )


def _aim_sweep(world: World) -> None:
    columns = world.state.fire_rng.pick([range(world.width), range(world.width - 1, -1, -1)])
    for order, x in enumerate(columns):
        tactics.aim(world, "normal", x, order * world.content.fire.sweep_gap)
    world.events.append(events.Aimed("sweep"))


def shoot(world: World) -> None:
    state = world.state
    for aim in state.aims:
        if aim.fires_at <= state.clock:
            state.bullets.append(Bullet(aim.kind, aim.x, float(ENEMY_ROW)))
            world.events.append(events.Fired(aim.kind, aim.x))
    state.aims = [aim for aim in state.aims if aim.fires_at > state.clock]
