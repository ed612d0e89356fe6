"""The keys that take a piece to its place, and the slips that take it next door."""

from triptych.core.rng import Rng
from triptych.games.tenronis.bots.placements import Placement, Placements
from triptych.games.tenronis.rules.pieces import Piece

_TURNS = {1: "cw", 2: "half", 3: "ccw"}
_MOST_TAPS = 2  # any further to a wall, a player holds the key down


def keys_to(goal: Placement, piece: Piece, placements: Placements) -> list[str]:
    quarters = (goal.rotation - piece.rotation) % 4
    keys = [_TURNS[quarters]] if quarters else []
    distance = abs(goal.x - piece.x)
    side, step = ("left", -1) if goal.x < piece.x else ("right", 1)
    if distance > _MOST_TAPS and not placements.at(goal.rotation, goal.x + step):
        return [*keys, f"{side}_wall"]
    return keys + [side] * distance


def slipped(goal: Placement, placements: Placements, rng: Rng) -> Placement:
    """One tap too many, or one too few."""
    beside = [placements.at(goal.rotation, goal.x + step) for step in (-1, 1)]
    return rng.pick([placement for placement in beside if placement])
