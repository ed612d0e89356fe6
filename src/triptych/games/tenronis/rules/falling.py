"""The piece in play: dealing, moving, holding, falling and locking."""

from triptych.games.tenronis.rules import combat, events
from triptych.games.tenronis.rules.board import HEIGHT
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.world import World


def deal(world: World) -> None:
    state = world.state
    while len(state.queue) <= world.content.handling.previews:
        state.queue += state.bag_rng.shuffled(sorted(world.content.shapes))
    put_in_play(world, world.geometry.spawned(state.board, state.queue.pop(0)))


def put_in_play(world: World, piece: Piece) -> None:
    state = world.state
    state.piece = piece
    state.fall_ticks = state.rest_ticks = state.renewals = 0
    state.lowest_row = world.geometry.bottom(piece)


def is_resting(world: World) -> bool:
    return not world.geometry.fits(world.state.board, world.state.piece.moved(0, -1))


def _place(world: World, piece: Piece) -> None:
    state = world.state
    state.piece = piece
    bottom = world.geometry.bottom(piece)
    if bottom < state.lowest_row:
        state.lowest_row = bottom
        state.rest_ticks = state.renewals = 0


def _steer(world: World, piece: Piece | None, event: events.Event) -> bool:
    state = world.state
    if piece is None or piece == state.piece:
        return False
    lock_is_near = state.rest_ticks > 0 or is_resting(world)
    if lock_is_near and state.renewals < world.content.handling.lock_renewals:
        state.renewals += 1
        state.rest_ticks = 0
    _place(world, piece)
    world.events.append(event)
    return True


def shift(world: World, dx: int) -> bool:
    piece = world.state.piece.moved(dx, 0)
    return world.geometry.fits(world.state.board, piece) and _steer(world, piece, events.Moved(dx))


def shift_to_wall(world: World, dx: int) -> bool:
    return _steer(world, world.geometry.slid(world.state.board, world.state.piece, dx, 0), events.Moved(dx))


def turn(world: World, quarters: int) -> bool:
    turned = world.geometry.turned(world.state.board, world.state.piece, quarters)
    return _steer(world, turned, events.Turned())


def soft_drop(world: World) -> bool:
    if is_resting(world):
        return False
    _place(world, world.state.piece.moved(0, -1))
    world.state.fall_ticks = 0
    world.events.append(events.SoftDropped())
    return True


def hard_drop(world: World) -> bool:
    """Locks at once, so that a command later in the same tick goes to the next piece."""
    state = world.state
    start = state.piece
    state.piece = world.geometry.slid(state.board, start, 0, -1)
    _lock(world, hard_dropped=start.y - state.piece.y)
    return True


def hold(world: World, slot: int) -> bool:
    state = world.state
    if slot in state.holds_used:
        return False
    stored, state.holds[slot] = state.holds[slot], state.piece.kind
    state.holds_used.append(slot)
    if stored is None:
        deal(world)
    else:
        put_in_play(world, world.geometry.spawned(state.board, stored))
    world.events.append(events.Held(slot))
    return True


def fall(world: World) -> None:
    state = world.state
    if is_resting(world):
        state.fall_ticks = 0
        state.rest_ticks += 1
        if state.rest_ticks >= world.content.handling.lock_delay:
            _lock(world, hard_dropped=None)
        return
    state.fall_ticks += 1
    if state.fall_ticks >= world.stage.gravity:
        state.fall_ticks = 0
        _place(world, state.piece.moved(0, -1))


def _lock(world: World, hard_dropped: int | None) -> None:
    state = world.state
    kind, cells = state.piece.kind, world.piece_cells()
    blocks = [(x, y, world.new_block(shape=kind, locked_at=state.clock)) for x, y in cells]
    state.pieces_locked += 1
    state.holds_used = []
    if any(y >= HEIGHT for _, y in cells):
        combat.overflow(world, blocks)
    else:
        for x, y, block in blocks:
            state.board.rows[y][x] = block
        world.events.append(events.Locked(kind, cells, hard_dropped))
        combat.clear_rows(world)
    deal(world)
