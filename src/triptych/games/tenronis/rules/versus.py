"""A match of two or four boards, where clears send garbage and bullets."""

from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from triptych.core.digest import digest_of
from triptych.core.documents import convert, parse
from triptych.core.errors import BadInput, within
from triptych.core.game import MAX_SEED, Outcome, Start
from triptych.games.tenronis.rules import combat, events, falling, soundness, tactics
from triptych.games.tenronis.rules.board import HEIGHT
from triptych.games.tenronis.rules.content import TICK_RATE, Content
from triptych.games.tenronis.rules.run import TenronisRun, seat_and_word
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.rules.state import Garbage, State
from triptych.games.tenronis.rules.world import World


class AtSeat(Struct, frozen=True):
    """What happened on one board."""

    seat: int
    event: events.Event


class _Saved(Struct):
    tick: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    states: list[State]


class Match:
    """The first half of the seats is one side. All get the same pieces, and nobody gets cards."""

    def __init__(self, content: Content, start: Start, snapshot: bytes | None = None) -> None:
        if content.versus is None:
            raise BadInput("`content` has no `versus` table")
        self.numbers = content.versus
        count = 4 if "two_a_side" in World(content, start).options else 2
        with within("`state`"):
            saved = None if snapshot is None else convert(parse(snapshot, is_json=True), _Saved)
        if saved and len(saved.states) != count:
            raise BadInput(f"`state` holds {len(saved.states)} boards, not {count}")
        self.tick = saved.tick if saved else 0
        self.seats = [World(content, start, saved.states[n] if saved else None) for n in range(count)]
        self.boards = [TenronisRun(world) for world in self.seats]
        for board in self.boards:
            board.world.enemy_fire = False
            if saved:
                soundness.check(board.world)
            else:
                falling.deal(board.world)
                board.load_stage(1)
                board.state.phase, board.state.phase_ticks = "count", self.numbers.count

    waiting = False

    @property
    def over(self) -> bool:
        return all(board.over for board in self.boards)

    @property
    def clock(self) -> int:
        return max(world.state.clock for world in self.seats)

    @property
    def winner(self) -> int | None:
        """The side, 0 or 1. None while they play, and after a draw."""
        return next((self.side(n) for n, world in enumerate(self.seats) if world.state.phase == "won"), None)

    def side(self, seat: int) -> int:
        return 2 * seat // len(self.seats)

    def target(self, seat: int) -> int | None:
        """The rival opposite or, once that one is out, the other."""
        rivals = [n for n in range(len(self.seats)) if self.side(n) != self.side(seat)]
        first = rivals[seat % len(rivals)]
        return next((n for n in (first, *rivals) if not self.boards[n].over), None)

    def apply(self, command: str) -> list[AtSeat]:
        seat, word = seat_and_word(command, len(self.seats))
        return self._passed_on(seat, self.boards[seat].apply(word))

    def advance(self) -> list[AtSeat]:
        self.tick += 1
        # Every board moves before any attack crosses, so that no seat is ahead.
        steps = [(seat, board.advance()) for seat, board in enumerate(self.boards) if not board.over]
        happened = [each for seat, step in steps for each in self._passed_on(seat, step)]
        # Garbage may just have taken a last HP, and nobody wins with none.
        standing = [seat for seat, board in enumerate(self.boards) if not board.over and board.state.hp]
        for seat in standing:
            if len({self.side(each) for each in standing}) == 1:
                self.seats[seat].enter("won")
            elif self.seats[seat].state.phase == "fight":
                self._press(self.seats[seat])
        return happened + self._collected()

    def _passed_on(self, seat: int, step: Sequence[events.Event]) -> list[AtSeat]:
        world = self.seats[seat]
        cleared = next((event for event in step if isinstance(event, events.Cleared)), None)
        if cleared:
            self._send_garbage(seat, cleared, any(isinstance(event, events.Spun) for event in step))
        elif any(isinstance(event, events.Locked) for event in step):
            self._take_garbage(world, world.state.clock)
        for event in step:
            if isinstance(event, events.EnemyHit):
                self._send_bullet(seat)
        return [AtSeat(seat, event) for event in step] + self._collected()

    def _collected(self) -> list[AtSeat]:
        return [AtSeat(seat, event) for seat, board in enumerate(self.boards) for event in board.end_step()]

    def _send_garbage(self, seat: int, cleared: events.Cleared, spun: bool) -> None:
        numbers, world = self.numbers, self.seats[seat]
        rows = numbers.garbage[min(cleared.rows, len(numbers.garbage)) - 1]
        rows += numbers.t_spin_rows * cleared.rows * spun + (cleared.combo % numbers.combo_step == 0)
        waiting, blocked = world.state.garbage, 0
        while rows and waiting:
            rows, blocked = rows - 1, blocked + 1
            waiting[0].rows -= 1
            if not waiting[0].rows:
                waiting.pop(0)
        if blocked:
            world.count("garbage_blocked", blocked)
            world.events.append(events.GarbageBlocked(blocked))
        if rows and (target := self.target(seat)) is not None:
            self._queue_garbage(self.seats[target], rows)
            world.count("garbage_sent", rows)
            world.events.append(events.Sent(target, rows))

    def _queue_garbage(self, world: World, rows: int) -> None:
        hole = world.state.card_rng.below(world.width)
        world.state.garbage.append(Garbage(rows, hole, world.state.clock + self.numbers.garbage_delay))

    def _take_garbage(self, world: World, due_by: int) -> None:
        waiting = world.state.garbage
        while waiting and waiting[0].due <= due_by:
            garbage = waiting.pop(0)
            rows = min(HEIGHT, garbage.rows)
            holed = [
                [None if x == garbage.hole else world.new_block() for x in range(world.width)]
                for _ in range(rows)
            ]
            world.events.append(events.GarbageRose(rows))
            combat.push_up(world, holed)

    def _send_bullet(self, seat: int) -> None:
        """Each missile that leaves a board falls on another, and every few are a blast shell."""
        if (target := self.target(seat)) is None:
            return
        sender, world = self.seats[seat], self.seats[target]
        sender.count("bullets_sent")
        heavy = sender.state.tally["bullets_sent"] % self.numbers.shell_every == 0
        kind: BulletKind = "area_damage" if heavy else "normal"
        aimed = world.state.fire_rng.percent(self.numbers.aimed_share)
        column = tactics.thinnest_column(world) if aimed else world.state.fire_rng.below(world.width)
        tactics.aim(world, kind, column)
        world.events.append(events.Aimed("single"))
        sender.events.append(events.Sent(target, 0))

    def _press(self, world: World) -> None:
        """Time itself attacks: pieces fall faster, garbage cannot be put off, and at last it comes to all."""
        numbers, clock = self.numbers, world.state.clock
        world.state.stage = min(1 + clock // numbers.stage_ticks, world.route.length or 1)
        self._take_garbage(world, clock - numbers.garbage_grace)
        late = clock - numbers.sudden_death
        if late >= 0 and late % numbers.sudden_every == 0:
            self._queue_garbage(world, 1 + late // numbers.stage_ticks)

    @property
    def progress(self) -> int:
        return max(board.progress for board in self.boards)

    def outcome(self) -> Outcome:
        """The first seat's, with every seat's stats. `winning_side` is 1 or 2, or 0 for no winner."""
        results = [board.outcome() for board in self.boards]
        stats = {"winning_side": 0 if self.winner is None else self.winner + 1, **results[0].stats}
        for seat, result in enumerate(results, 1):
            stats |= {f"seat_{seat}_{name}": value for name, value in result.stats.items()}
        return Outcome(
            won=self.winner == 0,
            seconds=round(self.clock / TICK_RATE, 2),
            progress=self.progress,
            score=results[0].score,
            stats=stats,
        )

    def digest(self) -> str:
        return digest_of(self.tick, [board.digest() for board in self.boards])

    def snapshot(self) -> bytes:
        return msgspec.json.encode(_Saved(self.tick, [world.state for world in self.seats]))
