"""The plan in the making, kept in the profile so that a resumed battle opens on it.

It is no part of the suspended run, whose commands and digest hold only what was committed.
"""

import hashlib
from contextlib import suppress

import msgspec

from triptych.games.clade.rules.battle.position import Position
from triptych.games.clade.rules.world import World
from triptych.games.clade.view.battle.planner import Draft, Planner
from triptych.shell.cabinet import Cabinet

PLAN = "clade.plan"


class _Kept(msgspec.Struct):
    moment: str
    draft: Draft


class Bookmark:
    def __init__(self, cabinet: Cabinet, world: World, planner: Planner) -> None:
        """Gives the planner what was kept, if that is for this very round."""
        self._settings = cabinet.app.settings
        self._world = world
        with suppress(msgspec.ValidationError):
            kept = msgspec.convert(self._settings.stored(PLAN, None), _Kept)
            if kept.moment == self._moment(planner.position):
                planner.take_up(kept.draft)
        self._last = (planner.position.round, planner.draft)

    def _moment(self, position: Position) -> str:
        """Names one round of one battle of one run."""
        where = (self._world.start.seed, self._world.state.generation, position)
        return hashlib.sha256(msgspec.json.encode(where, order="deterministic")).hexdigest()[:16]

    def keep(self, planner: Planner) -> None:
        if (now := (planner.position.round, planner.draft)) != self._last:
            self._last = now
            self._settings.set(
                PLAN, msgspec.to_builtins(_Kept(self._moment(planner.position), planner.draft))
            )
