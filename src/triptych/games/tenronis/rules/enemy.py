"""When and where the enemy shoots."""

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import ENEMY_ROW, WIDTH
from triptych.games.tenronis.rules.state import Aim, Bullet, BulletKind
from triptych.games.tenronis.rules.world import World


def arm(world: World) -> None:
    """Set the timers as a stage begins. Each is the moment of aiming, one warning before the shot."""
    state, fire = world.state, world.content.fire
    state.next_shot = state.clock + fire.first_shot - fire.warning
    state.next_sweep = state.clock + _special_interval(world, world.stage.sweep_every)
    state.next_insert = state.clock + _special_interval(world, world.stage.insert_row_every)


def holds_fire(world: World) -> bool:
    return "tutorial" in world.options and world.state.pieces_locked < world.content.pauses.tutorial_pieces


def act(world: World) -> None:
    state, stage = world.state, world.stage
    if holds_fire(world):
        arm(world)
        return
    if state.clock >= state.next_shot:
        rate = world.difficulty.fire_percent + world.difficulty.fire_step * (state.stage - 1)
        state.next_shot = state.clock + max(1, stage.interval * 100 // rate)
        _aim_shot(world)
    if stage.sweep_every and state.clock >= state.next_sweep:
        state.next_sweep = state.clock + _special_interval(world, stage.sweep_every)
        _aim_sweep(world)
    if stage.insert_row_every and state.clock >= state.next_insert:
        state.next_insert = state.clock + _special_interval(world, stage.insert_row_every)
        _aim(world, "insert_row", state.fire_rng.below(WIDTH))
        world.events.append(events.Aimed("insert_row"))
    if state.aims:
        _shoot(world)


def _special_interval(world: World, ticks: int) -> int:
    return max(1, ticks * 100 // world.difficulty.special_percent)


def _aim(world: World, kind: BulletKind, x: int, delay: int = 0) -> None:
    world.state.aims.append(Aim(kind, x, world.state.clock + world.content.fire.warning + delay))


def _aim_shot(world: World) -> None:
    rng, stage = world.state.fire_rng, world.stage
    if rng.percent(stage.spread_share):
        size = rng.between(*world.content.fire.spread_size)
        first = _target(world)
        others = rng.shuffled([x for x in range(WIDTH) if x != first])
        for x in [first, *others[: size - 1]]:
            _aim(world, "normal", x)
        world.events.append(events.Aimed("spread"))
        return
    roll = rng.below(100)
    kind: BulletKind = "normal"
    if roll < stage.add_block_share:
        kind = "add_block"
    elif roll < stage.add_block_share + stage.area_damage_share:
        kind = "area_damage"
    _aim(world, kind, _target(world))
    world.events.append(events.Aimed("single"))


def _target(world: World) -> int:
    """A random column or, for an aimed shot, the one with the fewest blocks."""
    rng = world.state.fire_rng
    if not rng.percent(world.difficulty.aimed_share):
        return rng.below(WIDTH)
    cover = [sum(row[x] is not None for row in world.state.board.rows) for x in range(WIDTH)]
    return rng.pick([x for x in range(WIDTH) if cover[x] == min(cover)])


def _aim_sweep(world: World) -> None:
    columns = world.state.fire_rng.pick([range(WIDTH), range(WIDTH - 1, -1, -1)])
    for order, x in enumerate(columns):
        _aim(world, "normal", x, order * world.content.fire.sweep_gap)
    world.events.append(events.Aimed("sweep"))


def _shoot(world: World) -> None:
    state = world.state
    for aim in state.aims:
        if aim.fires_at <= state.clock:
            state.bullets.append(Bullet(aim.kind, aim.x, float(ENEMY_ROW)))
            world.events.append(events.Fired(aim.kind, aim.x))
    state.aims = [aim for aim in state.aims if aim.fires_at > state.clock]
