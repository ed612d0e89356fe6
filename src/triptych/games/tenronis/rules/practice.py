"""A scenario to play by hand, with undo. It ends with its ship, and cannot be lost."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from triptych.core.bounds import Count
from triptych.core.documents import convert, parse
from triptych.core.errors import within
from triptych.games.tenronis.rules import events, scenario, soundness
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.rules.scenario import Scenario
from triptych.games.tenronis.rules.state import State

UNDO_DEPTH = 40  # pieces


class _Saved(Struct):
    state: str
    history: Annotated[list[str], Meta(max_length=UNDO_DEPTH + 1)]
    shown: Count | None
    wait: Count


class PracticeRun(TenronisRun):
    """Adds the commands `undo`, `restart`, and `show`, which plays the scenario's script from the start."""

    def __init__(self, content: Content, drill: Scenario, snapshot: bytes | None = None) -> None:
        super().__init__(scenario.set_up(content, drill, "practice").world)
        self.drill = drill
        self.script = scenario.parse_script(self, drill.script)
        self.shown: int | None = None  # the script's next step, while it plays
        self._wait = 0
        self._first = self._position()
        self._history = [self._first]  # as each piece came into play
        if snapshot is not None:
            with within("`state`"):
                saved = convert(parse(snapshot, is_json=True), _Saved)
            for position in (*saved.history, saved.state):
                self._load(position)
                soundness.check(self.world)
            self._history, self.shown, self._wait = saved.history or self._history, saved.shown, saved.wait
        self._locked = self.state.pieces_locked

    @property
    def last_stage(self) -> int:
        return self.drill.stage

    def apply(self, command: str) -> list[events.Event]:
        if command == "show" and not self.script:
            return []
        if command == "undo":
            self._history = self._history[:-1] or self._history
            return self._go_back(command)
        if command in ("restart", "show"):
            self._history = [self._first]
            return self._go_back(command)
        self.shown = None
        return self._noted(super().apply(command))

    def advance(self) -> list[events.Event]:
        happened = self._show() if self.shown is not None else []
        return self._noted(happened + super().advance())

    def snapshot(self) -> bytes:
        return msgspec.json.encode(_Saved(self._position(), self._history, self.shown, self._wait))

    def _fall(self) -> None:
        self.state.hp = self.world.max_hp
        self.world.events.append(events.Revived())

    def _win_stage(self) -> None:
        if self.shown is None:  # a ship that the script destroys comes back for the player
            super()._win_stage()

    def _show(self) -> list[events.Event]:
        happened: list[events.Event] = []
        while not self._wait and self.shown is not None:
            if self.shown >= len(self.script):
                self.shown = None
                if self.state.enemy_hp <= 0:
                    happened += self.apply("restart")
                break
            step = self.script[self.shown]
            self.shown, self._wait = self.shown + 1, step.ticks
            if step.bullet:
                scenario.land(self, step)
            elif step.word:
                happened += super().apply(step.word)
        self._wait = max(0, self._wait - 1)
        return happened

    def _noted(self, happened: list[events.Event]) -> list[events.Event]:
        if self.state.pieces_locked != self._locked:
            self._locked = self.state.pieces_locked
            self._history = [*self._history[-UNDO_DEPTH:], self._position()]
        return happened

    def _go_back(self, command: str) -> list[events.Event]:
        tick = self.state.tick
        self._load(self._history[-1])
        self.state.tick, self._locked = tick, self.state.pieces_locked
        self.shown, self._wait = (0 if command == "show" else None), 0
        return [events.Undone(to_start=command != "undo")]

    def _position(self) -> str:
        return msgspec.json.encode(self.state).decode()

    def _load(self, position: str) -> None:
        """In place, since the screen and the pilot hold the state."""
        loaded = soundness.read_state(position)
        for name in State.__struct_fields__:
            setattr(self.state, name, getattr(loaded, name))
