"""Execution and Repair."""

from triptych.games.tenronis.rules import combat, events
from triptych.games.tenronis.rules.board import HEIGHT, WIDTH
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.world import World


def use(world: World, skill: BuffName) -> bool:
    """A skill with nothing to do keeps its charge."""
    if not world.level(skill) or world.cooldown_left(skill):
        return False
    if not (_execute(world) if skill == "execution" else _repair(world)):
        return False
    world.state.ready_at[skill] = world.state.clock + world.content.buffs[skill].cooldown
    combat.clear_rows(world)
    world.make_room_for_piece()
    return True


def _execute(world: World) -> bool:
    rows = world.state.board.rows
    removed = []
    for x in range(WIDTH):
        for lowest, row in enumerate(rows):
            if block := row[x]:
                removed.append((x, lowest, block))
                for y in range(lowest, HEIGHT):
                    rows[y][x] = world.state.board.at(x, y + 1)
                break
    if removed:
        world.events.append(events.Executed(removed))
    return bool(removed)


def _repair(world: World) -> bool:
    holes = world.state.board.enclosed()
    for x, y in holes:
        world.state.board.rows[y][x] = world.new_block()
    if holes:
        world.events.append(events.Repaired(holes))
    return bool(holes)
