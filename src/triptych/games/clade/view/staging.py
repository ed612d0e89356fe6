"""Putting a run on screen for a scene."""

import hashlib
from collections.abc import Callable
from itertools import count
from typing import cast

import msgspec

from triptych.core.game import Bot, Start
from triptych.core.session import Session
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.world import RUN, World
from triptych.lab.runs import play_until
from triptych.shell.app import App
from triptych.shell.scenes import show_run
from triptych.shell.screens.play import PlayScreen

_SEEDS = 200
_trails: dict[bytes, tuple[Bot, list[list[str]]]] = {}


class Retracer:
    """A bot for a new run. Scenes come the same way again and again, so it thinks only on new ground."""

    def __init__(self, session: Session, bot: str) -> None:
        key = hashlib.sha256(msgspec.json.encode([bot, session.start, session.content])).digest()
        self._bot, self._trail = _trails.setdefault(key, (session.game.bot(bot, session.start.seed), []))
        self._steps = count()

    def act(self, run: CladeRun) -> list[str]:
        step = next(self._steps)
        if step == len(self._trail):
            self._trail.append(list(self._bot.act(run)))
        return self._trail[step]


def played_until(
    app: App, reached: Callable[[World], object], seed: int = 1, bot: str = "regular"
) -> Session:
    """The first bot run from that seed on to reach such a moment, so a scene outlives a change of balance."""
    cabinet = app.cabinets["clade"]
    game = cabinet.game
    for each in range(seed, seed + _SEEDS):
        session = Session(game, Start(mode=RUN, difficulty="standard", seed=each), cabinet.content)
        run = cast(CladeRun, session.run)
        play_until(session, Retracer(session, bot), lambda: run.waiting and bool(reached(run.world)))  # noqa: B023
        if reached(run.world):
            return session
    raise LookupError("no bot run reached the moment that the scene asks for")


def put_on(app: App, session: Session) -> PlayScreen:
    return show_run(app.cabinets["clade"], session)
