"""Clears, missiles, the combo, and damage to either side."""

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import ENEMY_ROW, HEIGHT, WIDTH, Row, empty_row
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.state import Missile
from triptych.games.tenronis.rules.world import World


def blocks_in(row: Row, y: int) -> list[events.PlacedBlock]:
    return [(x, y, block) for x, block in enumerate(row) if block]


def missile_damage(world: World, rows: int) -> float:
    numbers = world.content.missiles
    salvo = (rows - 1) * world.level("salvo") * numbers.salvo_damage
    burst = world.state.combo * world.level("burst") * numbers.burst_damage
    return numbers.damage + salvo + burst


def clear_rows(world: World) -> None:
    state, board = world.state, world.state.board
    ordinary, void = board.full_rows()
    if not ordinary:
        return
    blocks = [placed for y in ordinary + void for placed in blocks_in(board.rows[y], y)]
    nullified = any(block.kind == "void" for _, _, block in blocks)
    if not nullified:
        damage = missile_damage(world, len(ordinary))
        per_row = 1 + world.level("volley")
        for y in ordinary:
            for index in range(per_row):
                _launch(world, damage, WIDTH * (index + 0.5) / per_row, y, gold=False)
    state.score += _row_score(world, len(ordinary))
    state.rows_cleared += len(ordinary)
    state.combo += 1
    state.best_combo = max(state.best_combo, state.combo)
    _restart_combo_timer(world)
    board.remove_rows(ordinary + void)
    world.events.append(events.Cleared(len(ordinary), blocks, nullified, state.combo))


def _row_score(world: World, rows: int) -> float:
    table = world.content.score
    listed = min(rows, len(table.rows))
    base = table.rows[listed - 1] + (rows - listed) * table.further_row
    return base * (100 + table.combo_percent * world.state.combo) / 100


def counter(world: World, x: int, y: int) -> None:
    for _ in range(world.level("counter")):
        _launch(world, missile_damage(world, 1), x + 0.5, y, gold=True)
    _restart_combo_timer(world)
    world.events.append(events.Countered(x, y))


def _restart_combo_timer(world: World) -> None:
    # The present tick is not one "without a clear".
    world.state.combo_ends = world.state.clock + 1 + world.difficulty.combo_ticks


def end_combo(world: World) -> None:
    if world.state.combo:
        world.events.append(events.ComboEnded(world.state.combo))
        world.state.combo = 0


def _launch(world: World, damage: float, x: float, y: int, gold: bool) -> None:
    state = world.state
    state.missiles.append(Missile(state.missiles_fired, damage, x, float(y), float(y), gold))
    state.missiles_fired += 1


def fly_missiles(world: World) -> None:
    state = world.state
    step = world.content.missiles.speed / TICK_RATE
    for missile in state.missiles:
        missile.y += step
        if missile.y >= ENEMY_ROW:
            _hurt_enemy(world, missile.damage, missile.gold)
    state.missiles = [missile for missile in state.missiles if missile.y < ENEMY_ROW]


def _hurt_enemy(world: World, damage: float, gold: bool) -> None:
    state = world.state
    dealt = min(damage, state.enemy_hp)
    if dealt <= 0:
        return
    state.enemy_hp -= dealt
    state.score += dealt * world.content.score.per_damage
    state.charge += dealt
    while state.charge >= world.upgrade_cost:
        state.charge -= world.upgrade_cost
        state.upgrades_earned += 1
        state.upgrades_owed += 1
    world.events.append(events.EnemyHit(dealt, gold))


def hurt_player(world: World, damage: int, cause: events.Cause, x: int, y: int) -> None:
    state = world.state
    taken = min(damage, state.hp)
    state.hp -= taken
    state.damage_taken[cause] = state.damage_taken.get(cause, 0) + taken
    world.events.append(events.PlayerHit(damage, cause, x, y))


def overflow(world: World, lost: list[events.PlacedBlock]) -> None:
    """`lost` went over the top, and is already off the board."""
    hurt_player(world, world.content.player.overflow_damage, "overflow", lost[0][0], HEIGHT - 1)
    end_combo(world)
    explosion = world.level("explosion")
    _hurt_enemy(world, explosion * world.content.missiles.explosion_damage, gold=True)
    rows = world.state.board.rows
    blast_rows = min(HEIGHT, max(explosion, world.difficulty.blast_rows))
    for y in range(HEIGHT - blast_rows, HEIGHT):
        lost = lost + blocks_in(rows[y], y)
        rows[y] = empty_row()
    world.events.append(events.Overflowed(lost, blast_rows))
