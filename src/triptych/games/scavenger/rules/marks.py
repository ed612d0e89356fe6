"""Marked ground: the patterns that bosses and buildings lay, and the blows that follow."""

from collections.abc import Callable, Iterator

from triptych.core import angles
from triptych.games.scavenger.rules import events, harm, patches
from triptych.games.scavenger.rules.bestiary import Move
from triptych.games.scavenger.rules.content import ticks
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.state import Hazard
from triptych.games.scavenger.rules.tables import AT, COMMON, Floats, Foe, lengths, point
from triptych.games.scavenger.rules.world import World

Line = tuple[float, float, float, float]  # a spot is one of no length
_ROW_STEP = 4  # ticks from one blow of a row to the next
_MOST_MARKS = 80


def steps(degrees: int) -> int:
    return round(degrees * angles.TURN / 360)


def fan(aim: Place, count: int, degrees: int) -> list[Place]:
    return [angles.turned(*aim, (2 * n + 1 - count) * steps(degrees) // 2) for n in range(count)]


def _spot(x: float, y: float) -> Line:
    return x, y, x, y


def _jets(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    dx, dy = angles.unit(world.state.x - x, world.state.y - y)
    for across, down in fan((dx * move.reach, dy * move.reach), move.count, move.spread):
        yield x, y, x + across, y + down


def _sweep(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    for n in range(move.count):
        across, down = angles.turned(move.reach, 0, turn * steps(move.spread) + n * angles.TURN // move.count)
        yield x, y, x + across, y + down


def _rain(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    """Round the hero or, with no reach, right on the hero."""
    state, rng = world.state, world.state.spawn_rng
    for _ in range(move.count):
        across, down = angles.turned(rng.below(max(1, int(move.reach))), 0, rng.below(angles.TURN))
        yield _spot(state.x + across, state.y + down)


def _stripes(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    """Across the room and then down it, with one of them through the hero."""
    state, plan = world.state, world.plan
    for n in range(move.count):
        aside = (n - move.count // 2) * move.reach
        if turn % 2 and 0 < state.x + aside < plan.width:
            yield state.x + aside, 0, state.x + aside, plan.depth
        elif not turn % 2 and 0 < state.y + aside < plan.depth:
            yield 0, state.y + aside, plan.width, state.y + aside


def _waves(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    """A wider ring each time, with room between its spots."""
    count = move.count * (turn + 1)
    for n in range(count):
        across, down = angles.turned(move.reach * (turn + 1), 0, (2 * n + turn) * angles.TURN // (2 * count))
        if 0 < x + across < world.plan.width and 0 < y + down < world.plan.depth:
            yield _spot(x + across, y + down)


def _lane(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    """From one side of the room to the other."""
    state, width = world.state, world.plan.width
    down = state.y + state.spawn_rng.between(-int(move.reach), int(move.reach))
    down = min(max(down, move.size), world.plan.depth - move.size)
    yield (0, down, width, down) if state.spawn_rng.percent(50) else (width, down, 0, down)


def _row(world: World, move: Move, x: float, y: float, turn: int) -> Iterator[Line]:
    state = world.state
    across, down = angles.turned(move.reach, 0, state.spawn_rng.below(angles.TURN))
    for n in range(move.count):
        along = n - move.count // 2
        yield _spot(state.x + across * along, state.y + down * along)


PATTERNS: dict[str, Callable[[World, Move, float, float, int], Iterator[Line]]] = {
    "jets": _jets,
    "sweep": _sweep,
    "rain": _rain,
    "stripes": _stripes,
    "waves": _waves,
    "lane": _lane,
    "row": _row,
}


def lay(world: World, move: Move, source: Place, turn: int, damage: float, cause: str) -> None:
    """`turn` counts a move's repeats, from 0."""
    clock, hazards = world.state.clock, world.here.hazards
    for n, line in enumerate(PATTERNS[move.way](world, move, *source, turn)):
        if len(hazards) >= _MOST_MARKS:
            return
        strikes_at = clock + ticks(move.warning) + n * _ROW_STEP * (move.way == "row")
        hazard = Hazard(move.mark, *line, move.size, damage, clock, strikes_at, source, cause=cause)
        hazard.leaves, hazard.crushes = move.leaves, move.crushes
        hazards.append(hazard)
        world.events += [events.Marked(hazard)] * (n == 0)


def come_due(world: World) -> None:
    """The building's own hazards."""
    for name, every in world.hazards:
        if world.floor_ticks % every == 0:
            move = world.content.hazards[name]
            lay(world, move, (world.state.x, world.state.y), 0, move.damage * world.damage_scale, name)


def _distances(hazard: Hazard, places: Floats) -> Floats:
    dx, dy = hazard.to_x - hazard.x, hazard.to_y - hazard.y
    offset = places - point(hazard.x, hazard.y)
    along = ((offset[0] * dx + offset[1] * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
    return lengths(offset - point(dx, dy) * along)


def distance_to(hazard: Hazard, x: float, y: float) -> float:
    dx, dy = hazard.to_x - hazard.x, hazard.to_y - hazard.y
    along = ((x - hazard.x) * dx + (y - hazard.y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return angles.length(hazard.x + dx * along - x, hazard.y + dy * along - y)


def strike(world: World) -> None:
    here, state, foes = world.here, world.state, world.here.foes.rows
    for hazard in here.hazards:
        if hazard.strikes_at <= state.clock:
            world.events.append(events.Struck(hazard))
            if distance_to(hazard, state.x, state.y) < hazard.radius:
                harm.hurt_hero(world, hazard.damage, hazard.cause)
            if hazard.crushes:
                under = _distances(hazard, foes[AT]) < hazard.radius
                foes[Foe.HP, under & (foes[Foe.RANK] == COMMON)] = 0
            if hazard.leaves:
                patches.spill(world, hazard.leaves, hazard.x, hazard.y)
    here.hazards = [hazard for hazard in here.hazards if hazard.strikes_at > state.clock]
