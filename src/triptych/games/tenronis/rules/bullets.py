"""What the enemy's bullets do."""

from triptych.games.tenronis.rules import combat, events, triggers
from triptych.games.tenronis.rules.board import HEIGHT, NEIGHBOURS, Block, Board
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.rules.world import World

_WELL_DEPTH = 2


def speed(world: World) -> float:
    """In cells a tick."""
    return world.stage.bullet_speed / TICK_RATE / (2 if world.slowed else 1)


def fly(world: World) -> None:
    state, step = world.state, speed(world)
    parries = world.stat("parry") > 0
    # A strike may set off flak, which takes bullets from the list.
    for bullet in list(state.bullets):
        if bullet.spent:
            continue
        bullet.y -= step
        if bullet.y <= state.board.height(bullet.x):
            bullet.spent = True
            strike(world, bullet.kind, bullet.x)
        elif parries and bullet.kind != "insert_row" and _in_a_piece(world, bullet.x, int(bullet.y)):
            bullet.spent = True
            triggers.intercept(world, "parry", bullet.x, bullet.y)
    state.bullets = [bullet for bullet in state.bullets if not bullet.spent]


def _in_a_piece(world: World, x: int, y: int) -> bool:
    return any((x, y) in seat.piece_cells() for seat in world.seats)


def is_well(board: Board, x: int) -> bool:
    """A bare column between two walls, of blocks or of the field."""
    sides = [side for side in (x - 1, x + 1) if 0 <= side < board.width]
    return not board.height(x) and all(board.height(side) >= _WELL_DEPTH for side in sides)


def strike(world: World, kind: BulletKind, x: int) -> None:
    """A bullet reaches the highest block of a column, or its floor."""
    board, fire, power = world.state.board, world.content.fire, world.stage.power
    y = board.height(x) - 1
    block = board.at(x, y)
    world.events.append(events.Struck(kind, x, y))
    if kind == "insert_row":
        combat.push_up(world, [[world.new_block("void") for _ in range(world.width)]])
        return
    if block is None:
        _hit_floor(world, x)
        return
    if world.level("counter") and _is_fresh(world, block):
        combat.counter(world, x, y)
    if kind == "add_block":
        _add_block(world, x, y + 1)
    elif kind == "area_damage":
        _damage(world, x, y, fire.area_damage[0] + power)
        for dx, dy in NEIGHBOURS:
            _damage(world, x + dx, y + dy, fire.area_damage[1] + power)
    else:
        _damage(world, x, y, fire.bullet_damage + power)


def _guard(world: World, x: int) -> int:
    """In per cent."""
    guard = int(world.stat("well_percent"))
    return guard if guard > 0 and is_well(world.state.board, x) else 0


def floor_cost(world: World, x: int) -> int:
    """Of a bullet on this column's bare floor, before the shield."""
    return world.floor_damage * (100 - _guard(world, x)) // 100


def _hit_floor(world: World, x: int) -> None:
    damage = floor_cost(world, x)
    if _guard(world, x):
        triggers.intercept(world, "well", x, 0)
    if damage > 0:
        combat.hurt_player(world, damage, "floor", x, 0)
        triggers.set_off(world, "floor_hit", at=(x, 0))


def _is_fresh(world: World, block: Block) -> bool:
    window = world.content.missiles.counter_window + world.stat("counter_window")
    return block.locked_at is not None and world.state.clock - block.locked_at <= window


def _damage(world: World, x: int, y: int, damage: int) -> None:
    block = world.state.board.at(x, y)
    if block is None:
        return
    if block.kind != "void":
        block.hp -= damage
    destroyed = block.hp <= 0
    world.events.append(events.BlockHit(x, y, block, destroyed))
    if destroyed:
        world.state.board.rows[y][x] = None
        if block.kind == "explosive":
            combat.hurt_player(world, world.content.player.explosive_damage, "explosive", x, y)
        triggers.set_off(world, "block_destroyed", at=(x, y))


def _add_block(world: World, x: int, y: int) -> None:
    if y >= HEIGHT or _in_a_piece(world, x, y):
        return
    world.state.board.rows[y][x] = world.new_block("explosive" if world.stage.explosive else "normal")
    world.events.append(events.BlockAdded(x, y))
    combat.clear_rows(world)
    world.make_room_for_piece()
