"""A run: its commands, the order of a tick, and the way from one stage to the next."""

from collections.abc import Callable
from functools import partial

import msgspec

from triptych.core.digest import digest_of
from triptych.core.errors import BadInput
from triptych.core.game import Outcome, Start
from triptych.games.tenronis.rules import (
    bullets,
    combat,
    enemy,
    events,
    falling,
    missiles,
    skills,
    soundness,
    triggers,
    upgrades,
)
from triptych.games.tenronis.rules.board import Board
from triptych.games.tenronis.rules.content import TICK_RATE, Content
from triptych.games.tenronis.rules.state import MOST_OWED, FoeState, Hand
from triptych.games.tenronis.rules.world import LINK, SKILLS, World

# Far above what play reaches. It bounds the work of a tick, whatever content a replay brings.
MAX_IN_FLIGHT = 1000

MOVES: dict[str, Callable[[World], bool]] = {
    "left": partial(falling.shift, dx=-1),
    "right": partial(falling.shift, dx=1),
    "left_wall": partial(falling.shift_to_wall, dx=-1),
    "right_wall": partial(falling.shift_to_wall, dx=1),
    "cw": partial(falling.turn, quarters=1),
    "half": partial(falling.turn, quarters=2),
    "ccw": partial(falling.turn, quarters=3),
    "soft_drop": falling.soft_drop,
    "hard_drop": falling.hard_drop,
    **{skill: partial(skills.use, skill=skill) for skill in SKILLS},
    LINK: skills.link,
}


def for_seat(seat: int, word: str) -> str:
    """The first seat's commands are bare; the others' open with their number, as in `2 left`."""
    return f"{seat + 1} {word}" if seat else word


def seat_and_word(command: str, seats: int) -> tuple[int, str]:
    for seat in range(1, seats):
        if command.startswith(prefix := for_seat(seat, "")):
            return seat, command.removeprefix(prefix)
    return 0, command


class TenronisRun:
    def __init__(self, world: World) -> None:
        self.world = world
        self.state = world.state
        self.seats = world.seats
        slots, cards = world.content.handling.hold_slots, world.content.upgrades.cards
        self.moves = MOVES | {f"hold {n + 1}": partial(falling.hold, slot=n) for n in range(slots)}
        self._picks = {f"pick {n + 1}": n for n in range(cards)}

    @classmethod
    def begin(cls, content: Content, start: Start) -> "TenronisRun":
        run = cls(World(content, start))
        world = run.world
        for seat in world.seats:
            falling.deal(seat)
        run.load_stage(1)
        cards = world.mode.opening_cards + int(world.stat("opening_cards"))
        world.state.upgrades_owed = max(0, min(MOST_OWED, cards))
        if not upgrades.offer(world, always=content.upgrades.opening_card):
            run._leave_cards()
        world.events.clear()
        return run

    @classmethod
    def restore(cls, content: Content, start: Start, snapshot: bytes) -> "TenronisRun":
        return cls(soundness.check(World(content, start, soundness.read_state(snapshot))))

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def over(self) -> bool:
        return self.state.phase in ("won", "lost")

    @property
    def waiting(self) -> bool:
        return self.state.phase == "cards" and not self.state.phase_ticks

    @property
    def last_stage(self) -> int | None:
        return self.world.route.length

    def apply(self, command: str) -> list[events.Event]:
        """A command that does not suit the moment does nothing; one that does not exist is an error."""
        state = self.state
        seat, word = seat_and_word(command, len(self.seats))
        if move := self.moves.get(word):
            if state.phase == "fight" and state.hp > 0 and not move(self.seats[seat]):
                self.world.events.append(events.Refused(word, seat))
        elif command in self._picks:
            if self.waiting and self._picks[command] < len(state.cards):
                upgrades.take(self.world, state.cards[self._picks[command]])
                if not upgrades.offer(self.world):
                    self._leave_cards()
        else:
            raise BadInput(f"unknown command {command[:40]!r}")
        return self.end_step()

    def advance(self) -> list[events.Event]:
        state = self.state
        state.tick += 1
        if state.phase == "fight":
            self._fight()
        elif state.phase_ticks:
            state.phase_ticks -= 1
            if not state.phase_ticks:
                self._end_pause()
        return self.end_step()

    def load_stage(self, number: int) -> None:
        self.state.stage = number
        self.state.enemy_hp = float(self.world.stage.hp)
        self.state.foe = FoeState(x=self.world.width / 2)
        self.state.hurt_this_stage = 0
        enemy.arm(self.world)
        triggers.set_off(self.world, "stage_start")

    def end_step(self) -> list[events.Event]:
        state = self.state
        if len(state.aims) + len(state.bullets) + len(state.missiles) > MAX_IN_FLIGHT:
            raise BadInput(f"more than the limit of {MAX_IN_FLIGHT} bullets and missiles at once")
        taken = self.world.events.copy()
        self.world.events.clear()
        return taken

    def _fight(self) -> None:
        world, state = self.world, self.state
        if world.gravity:
            for seat in self.seats:
                falling.fall(seat)
        if state.bullets:
            bullets.fly(world)
        if state.missiles:
            missiles.fly(world)
        self._run_timers()
        if state.hp <= 0:
            self._fall()
        elif state.enemy_hp <= 0:
            self._win_stage()
        elif state.deadline is not None and state.clock >= state.deadline:
            world.count("out_of_time")
            self._fall()
        elif state.upgrades_owed and "bank_upgrades" not in world.options:
            upgrades.offer(world)

    def _fall(self) -> None:
        combat.end_combo(self.world)
        self.world.enter("lost")

    def _win_stage(self) -> None:
        world, state, clock = self.world, self.state, self.world.mode.clock
        state.aims, state.bullets, state.missiles, state.foe.minions = [], [], [], []
        state.stage_ends.append(state.clock)
        world.count(f"defeated_{world.stage.kind}")
        world.count("flawless_stages", not state.hurt_this_stage)
        last = state.stage == self.last_stage
        if clock and state.deadline is not None:
            bonus = max(0, state.deadline - state.clock) // TICK_RATE * clock.second_score
            gain = 0 if last else clock.gain
            state.score += bonus
            state.deadline += gain
            world.count("speed_bonus", bonus)
            world.events.append(events.TimeGained(gain, bonus))
        if last:
            world.enter("won")
        else:
            world.enter("cleared", world.content.pauses.stage_cleared)

    def _run_timers(self) -> None:
        world, state = self.world, self.state
        state.clock += 1
        if state.clock >= state.combo_ends:
            combat.end_combo(world)
        for skill in (*SKILLS, LINK) if state.ready_at else ():
            if state.ready_at.get(skill) == state.clock:
                world.events.append(events.SkillReady(skill))
        if world.enemy_fire:
            enemy.act(world)
        if state.aims:
            enemy.shoot(world)

    def _end_pause(self) -> None:
        if self.state.phase in ("arrival", "count"):
            self.world.enter("fight")
        elif self.state.phase == "cleared" and not upgrades.offer(self.world):
            self._leave_cards()

    def _leave_cards(self) -> None:
        world, state, pauses = self.world, self.state, self.world.content.pauses
        if state.enemy_hp <= 0:
            if "clear_stack" in world.options:
                state.board = Board.empty(world.width)
            self.load_stage(state.stage + 1)
        elif state.clock:
            world.enter("count", pauses.count)
            return
        world.enter("arrival", pauses.arrival)

    @property
    def progress(self) -> int:
        return self.state.stage

    def outcome(self) -> Outcome:
        state = self.state
        return Outcome(
            won=state.phase == "won",
            seconds=round(state.clock / TICK_RATE, 2),
            progress=self.progress,
            score=int(state.score),
            stats={
                "hp": state.hp,
                "pieces": sum(seat.hand.pieces_locked for seat in self.seats),
                "rows": state.rows_cleared,
                "best_combo": state.best_combo,
                "missiles": state.missiles_fired,
                **{f"hurt_by_{cause}": damage for cause, damage in sorted(state.damage_taken.items())},
                **dict(sorted(state.buffs.items())),
                **dict(sorted(state.tally.items())),
                **{f"pair_{pair}": 1 for pair in self.world.build.pairs},
                "upgrades": state.upgrades_taken,
            },
        )

    def digest(self) -> str:
        """These fields are part of the rules version: new state must not be added here."""
        s, foe = self.state, self.state.foe
        # What the plain campaign never has is left out while it is absent.
        further = (
            *(s.shield, s.slow_until, s.deadline, foe.form, foe.form_ticks, foe.dash_to),
            [(minion.x, minion.hp) for minion in foe.minions],
            [(garbage.rows, garbage.hole, garbage.due) for garbage in s.garbage],
            s.partner and _hand_fields(s.partner),
        )
        return digest_of(
            (s.tick, s.clock, s.phase, s.phase_ticks, s.stage, s.hp, s.enemy_hp, s.score, s.combo),
            (s.bag_rng.state, s.fire_rng.state, s.card_rng.state),
            [[block and (block.kind, block.hp) for block in row] for row in s.board.rows],
            (s.piece.kind, s.piece.rotation, s.piece.x, s.piece.y, s.queue, s.holds, s.holds_used),
            (s.fall_ticks, s.rest_ticks, s.renewals, s.combo_ends, s.ready_at),
            [(aim.kind, aim.x, aim.fires_at) for aim in s.aims],
            [(bullet.kind, bullet.x, bullet.y) for bullet in s.bullets],
            [(missile.damage, missile.y) for missile in s.missiles],
            (s.buffs, s.charge, s.upgrades_earned, s.upgrades_owed, s.cards),
            *([further] if any(further) else []),
        )

    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)


def _hand_fields(hand: Hand) -> tuple[object, ...]:
    piece = hand.piece
    place = (piece.kind, piece.rotation, piece.x, piece.y, hand.fall_ticks, hand.rest_ticks, hand.renewals)
    return (*place, hand.bag_rng.state, hand.queue, hand.holds, hand.holds_used)
