"""Real boss fights to measure: the regular bot's own, on Standard."""

from collections.abc import Iterator, Sequence
from itertools import count

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.lab.runs import play_until

GAME = GAMES["tenronis"]
BOT = "regular"


def new_session(seed: int) -> Session:
    return Session(GAME, Start(mode=GAME.modes[0], difficulty="standard", seed=seed), GAME.content())


def at_the_boss() -> Iterator[Session]:
    """Runs in the order of their seeds, each stopped as its last stage begins."""
    for seed in count(1):
        session = new_session(seed)
        _play_to_last_stage(session)
        if not session.run.over:
            yield session


def _play_to_last_stage(session: Session) -> None:
    run, last = session.run, len(session.content["stages"])
    play_until(session, GAME.bot(BOT, session.start.seed), lambda: run.progress == last)


def percentiles(seconds: Sequence[float]) -> dict[str, float]:
    ordered = sorted(seconds)
    places = {"median_ms": len(ordered) // 2, "p99_ms": len(ordered) * 99 // 100, "max_ms": -1}
    return {name: round(ordered[place] * 1000, 2) for name, place in places.items()}
