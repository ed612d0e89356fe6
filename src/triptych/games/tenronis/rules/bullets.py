"""What the enemy's bullets do."""

from triptych.games.tenronis.rules import combat, events
from triptych.games.tenronis.rules.board import HEIGHT, WIDTH, Block
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.state import BulletKind
from triptych.games.tenronis.rules.world import World

_NEIGHBOURS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


def fly(world: World) -> None:
    state = world.state
    step = world.stage.bullet_speed / TICK_RATE
    flying = []
    for bullet in state.bullets:
        bullet.y -= step
        if bullet.y <= state.board.height(bullet.x):
            strike(world, bullet.kind, bullet.x)
        else:
            flying.append(bullet)
    state.bullets = flying


def strike(world: World, kind: BulletKind, x: int) -> None:
    """A bullet reaches the highest block of a column, or its floor."""
    board, fire = world.state.board, world.content.fire
    y = board.height(x) - 1
    block = board.at(x, y)
    world.events.append(events.Struck(kind, x, y))
    if kind == "insert_row":
        _insert_row(world)
        return
    if block is None:
        combat.hurt_player(world, world.floor_damage, "floor", x, 0)
        return
    if world.level("counter") and _is_fresh(world, block):
        combat.counter(world, x, y)
    if kind == "add_block":
        _add_block(world, x, y + 1)
    elif kind == "area_damage":
        _damage(world, x, y, fire.area_damage[0])
        for dx, dy in _NEIGHBOURS:
            _damage(world, x + dx, y + dy, fire.area_damage[1])
    else:
        _damage(world, x, y, fire.bullet_damage)


def _is_fresh(world: World, block: Block) -> bool:
    window = world.content.missiles.counter_window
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


def _add_block(world: World, x: int, y: int) -> None:
    if y >= HEIGHT or (x, y) in world.piece_cells():
        return
    world.state.board.rows[y][x] = world.new_block("explosive" if world.stage.explosive else "normal")
    world.events.append(events.BlockAdded(x, y))
    combat.clear_rows(world)
    world.make_room_for_piece()


def _insert_row(world: World) -> None:
    rows = world.state.board.rows
    lost = combat.blocks_in(rows.pop(), HEIGHT)
    rows.insert(0, [world.new_block("void") for _ in range(WIDTH)])
    if lost:
        combat.overflow(world, lost)
    world.make_room_for_piece()
