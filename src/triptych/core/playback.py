"""Playing a replay again: step by step for the viewer, or straight through to verify it."""

from collections import defaultdict

from msgspec.structs import replace

from triptych.core.errors import within
from triptych.core.game import Game
from triptych.core.replay import MAX_TICKS, Replay
from triptych.core.session import DIGEST_SECONDS, run_of

KEYFRAME_TICKS = 600


class Mismatch(Exception):
    """The replay does not lead to the result that it claims."""


class Playback:
    """Owns a run of its own and never changes the replay, so every viewing is the same."""

    def __init__(self, game: Game, replay: Replay, keeps_keyframes: bool = True) -> None:
        self.game = game
        self.replay = replay
        self.run = run_of(game, replay)
        self.finished = False
        self._keeps_keyframes = keeps_keyframes
        self._keyframes = [self.run.snapshot()]
        self._commands: dict[int, list[str]] = defaultdict(list)
        for tick, command in replay.commands:
            self._commands[tick].append(command)

    def step(self) -> list[object]:
        run = self.run
        events: list[object] = []
        if self.finished:
            return events
        for command in self._commands.get(run.tick, ()):
            with within(f"`commands` at tick {run.tick}"):
                events += run.apply(command)
        if run.tick >= self.replay.ticks or run.over:
            self.finished = True
            return events
        events += run.advance()
        if self._keeps_keyframes and run.tick == len(self._keyframes) * KEYFRAME_TICKS:
            self._keyframes.append(run.snapshot())
        return events

    def seek(self, tick: int, most_steps: int = MAX_TICKS) -> bool:
        """Go towards a tick by way of the nearest keyframe; True on arrival. `run` may be a new object."""
        tick = max(0, tick)
        keyframe = min(tick // KEYFRAME_TICKS, len(self._keyframes) - 1)
        if self.finished or not keyframe * KEYFRAME_TICKS <= self.run.tick <= tick:
            self.run = run_of(self.game, self.replay, self._keyframes[keyframe])
            self.finished = False
        for _ in range(min(most_steps, tick - self.run.tick)):
            if self.finished:
                break
            self.step()
        return self.finished or self.run.tick >= tick


def verify(game: Game, replay: Replay) -> None:
    """Play the whole replay, and raise Mismatch at the first thing that differs from the record."""
    playback = Playback(game, replay, keeps_keyframes=False)
    run = playback.run
    # With no digest missing, a run that was never played is found out within one interval.
    interval = DIGEST_SECONDS * game.tick_rate
    if [tick for tick, _ in replay.digests] != list(range(interval, replay.ticks + 1, interval)):
        raise Mismatch(f"the record does not hold a digest for every {DIGEST_SECONDS} s of its length")
    digests = dict(replay.digests)
    while not playback.finished:
        playback.step()
        recorded = digests.pop(run.tick, None)
        if recorded is not None and recorded != run.digest():
            raise Mismatch(f"the state differs from the record at tick {run.tick}")
    if run.tick != replay.ticks or run.digest() != replay.digest:
        raise Mismatch(f"the final state, at tick {run.tick}, differs from the record")
    outcome, claimed = run.outcome(), replay.result
    # A later release may count more stats than the record holds.
    stats = {name: outcome.stats.get(name, 0) for name in claimed.stats}
    if replace(outcome, stats=stats) != claimed:
        raise Mismatch("the result is not the one that the commands lead to")
    if replay.sealed().seal != replay.seal:
        raise Mismatch("the file was changed after it was recorded")
