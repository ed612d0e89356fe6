"""Whether the rules can go on from a saved state."""

import msgspec

from triptych.core.soundness import Findings, bounded, decoded, not_negative, require
from triptych.games.tenronis.rules.board import HEIGHT
from triptych.games.tenronis.rules.boon_types import MOST_LEVELS
from triptych.games.tenronis.rules.state import MOST_OWED, State
from triptych.games.tenronis.rules.world import World

_HIGHEST_PIECE = 50 * HEIGHT
_decode = msgspec.json.Decoder(State).decode


def read_state(snapshot: bytes | str) -> State:
    return decoded(_decode, snapshot)


def check(world: World) -> World:
    require(_findings(world))
    return world


def _findings(world: World) -> Findings:
    state, content, foe = world.state, world.content, world.state.foe
    columns = range(world.width)
    yield from bounded(state)
    yield from not_negative(
        state, ("tick", "clock", "phase_ticks", "hp", "shield", "combo", "upgrades_earned")
    )
    yield "upgrades_owed", 0 <= state.upgrades_owed <= MOST_OWED
    yield "buffs", all(id in content.buffs and 0 <= level <= MOST_LEVELS for id, level in state.buffs.items())
    yield "cards", all(id in content.buffs for id in state.cards)
    yield "cards", state.phase != "cards" or bool(state.cards)
    yield "phase_ticks", state.phase not in ("arrival", "count", "cleared") or state.phase_ticks > 0
    yield "stage", 1 <= state.stage <= (world.route.length or state.stage)
    yield "board", [len(row) for row in state.board.rows] == [world.width] * HEIGHT
    yield "partner", (state.partner is not None) == (world.terms.mode == "coop")
    yield "foe", 0 <= foe.form < max(1, len(world.stage.forms)) and 0 <= foe.x < world.width
    yield "foe", all(x in columns for x in (foe.dash_to or 0, *(minion.x for minion in foe.minions)))
    yield "aims", all(aim.x in columns for aim in state.aims)
    yield "bullets", all(bullet.x in columns for bullet in state.bullets)
    yield "garbage", all(garbage.rows > 0 and garbage.hole in columns for garbage in state.garbage)
    for hand in (seat.hand for seat in world.seats):
        piece = hand.piece
        yield "piece", piece.kind in content.shapes and 0 <= piece.rotation < 4 and piece.y < _HIGHEST_PIECE
        yield "queue", all(kind in content.shapes for kind in hand.queue)
        yield "holds", len(hand.holds) == content.handling.hold_slots
        yield "holds", all(kind is None or kind in content.shapes for kind in hand.holds)
    for seat in world.seats:
        yield "piece", seat.has_room(seat.hand.piece)
