"""A run with its recorder. Everything that plays a game, person or bot, goes through here."""

from collections.abc import Sequence
from contextlib import suppress

import msgspec

from triptych.core.documents import convert, parse
from triptych.core.errors import BadInput
from triptych.core.game import MODS, Document, Game, Outcome, Record, Run, Start, without_mods
from triptych.core.replay import FORMAT, Replay, replay_from

DIGEST_SECONDS = 10


class _Suspended(Record, frozen=True, kw_only=True):
    replay: Document
    state: str


def saved_start(suspended: bytes) -> Start:
    """Of a suspended run, without resuming it."""
    return convert(convert(parse(suspended), _Suspended).replay.get("start", {}), Start)


def run_of(game: Game, replay: Replay, snapshot: bytes | None = None) -> Run:
    if not 1 <= replay.rules <= game.rules_version:
        raise BadInput(f"`rules` version {replay.rules} is not known to this release; update Triptych")
    if MODS in replay.content:
        from triptych.core.mods.checking import check_carried

        check_carried(game, replay.content)
    return game.begin(replay.start, without_mods(replay.content), snapshot)


class Session:
    def __init__(self, game: Game, start: Start, content: Document, run: Run | None = None) -> None:
        self.game = game
        self.start = start
        self.content = content
        self.run = run or game.begin(start, without_mods(content))
        self.assists: dict[str, float] = {}
        self._commands: list[tuple[int, str]] = []
        self._digests: list[tuple[int, str]] = []
        self._failed_command: tuple[int, str] | None = None
        self._failed_to_advance = False

    def apply(self, command: str) -> Sequence[object]:
        if self.run.over:
            return ()
        try:
            events = self.run.apply(command)
        except Exception:
            self._failed_command = (self.run.tick, command)
            raise
        self._commands.append((self.run.tick, command))
        return events

    def advance(self) -> Sequence[object]:
        run = self.run
        if run.over or run.waiting:
            return ()
        try:
            events = run.advance()
            if run.tick % (DIGEST_SECONDS * self.game.tick_rate) == 0:
                self._digests.append((run.tick, run.digest()))
        except Exception:
            self._failed_to_advance = True
            raise
        return events

    def replay(self) -> Replay:
        return self._so_far().sealed()

    def replay_to_failure(self) -> Replay:
        """The recording with the step that raised, if one did, so that playing it meets the same error."""
        result, digest = Outcome(won=False, seconds=0, progress=0, score=0), ""
        with suppress(Exception):  # the state may be half way through that step
            result, digest = self.run.outcome(), self.run.digest()
        ticks, interval = self.run.tick + self._failed_to_advance, DIGEST_SECONDS * self.game.tick_rate
        known = dict(self._digests)
        return msgspec.structs.replace(
            self._recording(result, digest),
            ticks=ticks,
            digests=[(tick, known.get(tick, "")) for tick in range(interval, ticks + 1, interval)],
            commands=self._commands + ([self._failed_command] if self._failed_command else []),
        ).sealed()

    @staticmethod
    def recording_in(suspended: bytes) -> Replay:
        return replay_from(convert(parse(suspended), _Suspended).replay).sealed()

    def suspend(self) -> bytes:
        """The recording so far, and the state, so that resuming need not play it all again."""
        return msgspec.json.encode({"replay": self._so_far(), "state": self.run.snapshot().decode()})

    @classmethod
    def resume(cls, game: Game, suspended: bytes) -> "Session":
        saved = convert(parse(suspended), _Suspended)
        replay = replay_from(saved.replay)
        run = run_of(game, replay, saved.state.encode())
        if run.digest() != replay.digest:
            raise BadInput("`state` is not the one that was saved")
        # The digest leaves out the start, from which results and rematches begin the run again.
        game.begin(replay.start, without_mods(replay.content))
        session = cls(game, replay.start, replay.content, run)
        session.assists = replay.assists
        session._commands = replay.commands
        session._digests = replay.digests
        return session

    def _so_far(self) -> Replay:
        return self._recording(self.run.outcome(), self.run.digest())

    def _recording(self, result: Outcome, digest: str) -> Replay:
        return Replay(
            format=FORMAT,
            game=self.game.id,
            rules=self.game.rules_version,
            start=self.start,
            assists=dict(self.assists),
            ticks=self.run.tick,
            result=result,
            digest=digest,
            digests=list(self._digests),
            content=self.content,
            commands=list(self._commands),
        )
