"""Clears, the combo, and damage to the player."""

from triptych.games.tenronis.rules import events, missiles, triggers
from triptych.games.tenronis.rules.board import HEIGHT, Row
from triptych.games.tenronis.rules.world import World

_MOST_PER_ROW = 24  # more missiles than this are fired as this many stronger ones


def _blocks_in(row: Row, y: int) -> list[events.PlacedBlock]:
    return [(x, y, block) for x, block in enumerate(row) if block]


def clear_rows(world: World) -> int:
    """Answers the ordinary rows cleared."""
    state, board = world.state, world.state.board
    ordinary, void = board.full_rows()
    if not ordinary:
        return 0
    rows = len(ordinary)
    blocks = [placed for y in ordinary + void for placed in _blocks_in(board.rows[y], y)]
    nullified = any(block.kind == "void" for _, _, block in blocks)
    if not nullified:
        _fire(world, ordinary)
    state.score += _row_score(world, rows)
    state.rows_cleared += rows
    state.combo += 1
    state.best_combo = max(state.best_combo, state.combo)
    triggers.restart_combo_timer(world)
    board.remove_rows(ordinary + void)
    world.count(f"clears_of_{min(rows, 4)}")
    world.note_best("best_clear", rows)
    if state.partner:
        world.count(f"seat_{world.seat + 1}_rows", rows)
    if void:
        world.count("void_rows", len(void))
    if not any(map(any, board.rows)):
        world.count("perfect_clears")
    world.events.append(events.Cleared(rows, blocks, nullified, state.combo))
    if not nullified:
        triggers.set_off(world, "clear", rows, (world.width // 2, ordinary[0]))
    return rows


def _fire(world: World, rows: list[int]) -> None:
    damage = missiles.damage_of(world, len(rows))
    per_row = max(1, 1 + world.level("volley") + int(world.stat("missiles")))
    if per_row > _MOST_PER_ROW:
        damage, per_row = damage * per_row / _MOST_PER_ROW, _MOST_PER_ROW
    for y in rows:
        for index in range(per_row):
            missiles.launch(world, damage, world.width * (index + 0.5) / per_row, y)
    world.note_best("best_salvo", int(damage * per_row * len(rows)))


def _row_score(world: World, rows: int) -> float:
    table = world.content.score
    listed = min(rows, len(table.rows))
    base = table.rows[listed - 1] + (rows - listed) * table.further_row
    return base * (100 + table.combo_percent * world.state.combo) / 100


def counter(world: World, x: int, y: int) -> None:
    for _ in range(world.level("counter")):
        missiles.launch(world, missiles.damage_of(world, 1), x + 0.5, y, gold=True)
    triggers.restart_combo_timer(world)
    world.count("counters")
    world.events.append(events.Countered(x, y))
    triggers.set_off(world, "counter", at=(x, y))


def end_combo(world: World) -> None:
    if world.state.combo:
        world.events.append(events.ComboEnded(world.state.combo))
        world.state.combo = 0


def hurt_player(world: World, damage: int, cause: events.Cause, x: int, y: int) -> None:
    state = world.state
    if cause != "overflow" and (absorbed := min(damage, state.shield)):
        state.shield -= absorbed
        damage -= absorbed
        triggers.intercept(world, "shield", x, y)
        if not damage:
            return
    taken = min(damage, state.hp)
    state.hp -= taken
    state.hurt_this_stage += taken
    state.damage_taken[cause] = state.damage_taken.get(cause, 0) + taken
    state.last_hurt = cause
    world.events.append(events.PlayerHit(damage, cause, x, y))


def overflow(world: World, lost: list[events.PlacedBlock]) -> None:
    """`lost` went over the top, and is already off the board."""
    at = (lost[0][0], HEIGHT - 1)
    hurt_player(world, world.overflow_damage, "overflow", *at)
    end_combo(world)
    explosion, board = world.level("explosion"), world.state.board
    missiles.hurt_enemy(world, explosion * world.content.missiles.explosion_damage, gold=True)
    blast_rows = max(explosion + int(world.stat("blast_rows")), world.difficulty.blast_rows)
    blast_rows = min(HEIGHT, blast_rows)
    for y in range(HEIGHT - blast_rows, HEIGHT):
        lost = lost + _blocks_in(board.rows[y], y)
        board.rows[y] = board.empty_row()
    world.count("overflows")
    world.events.append(events.Overflowed(lost, blast_rows))
    triggers.set_off(world, "overflow", at=at)
    triggers.set_off(world, "scrap", len(lost), at)


def push_up(world: World, rows: list[Row]) -> None:
    """New rows come in under the stack. Whatever they push over the top is one overflow."""
    stack = world.state.board.rows
    stack[:0] = rows
    lost = [placed for y in range(HEIGHT, len(stack)) for placed in _blocks_in(stack[y], y)]
    del stack[HEIGHT:]
    if lost:
        overflow(world, lost)
    world.make_room_for_piece()
