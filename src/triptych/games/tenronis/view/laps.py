"""Where a stage lies among the laps of a route."""

import itertools

from triptych.games.tenronis.rules.route import Route


def lap_of(route: Route, stage: int) -> range:
    """The stages from after one boss to the next."""
    length = next(n for n in itertools.count(1) if route.is_boss(n))
    first = stage - (stage - 1) % length
    return range(first, first + length)
