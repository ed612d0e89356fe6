"""What happened in a step, for the screen to act out."""

from typing import Literal

from msgspec import Struct

from triptych.games.tenronis.rules.board import Block, Cell
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.state import BulletKind, Phase

Cause = Literal["floor", "overflow", "explosive"]
PlacedBlock = tuple[int, int, Block]


class Event(Struct, frozen=True):
    pass


class Moved(Event, frozen=True):
    dx: int


class Turned(Event, frozen=True):
    pass


class SoftDropped(Event, frozen=True):
    pass


class Refused(Event, frozen=True):
    """A command that could do nothing."""

    command: str


class Held(Event, frozen=True):
    slot: int


class Locked(Event, frozen=True):
    kind: str
    cells: list[Cell]
    hard_dropped: int | None  # the rows fallen, after a hard drop


class Cleared(Event, frozen=True):
    rows: int  # ordinary ones
    blocks: list[PlacedBlock]
    nullified: bool
    combo: int


class ComboEnded(Event, frozen=True):
    combo: int


class Overflowed(Event, frozen=True):
    lost: list[PlacedBlock]
    blast_rows: int


class Countered(Event, frozen=True):
    x: int
    y: int


class EnemyHit(Event, frozen=True):
    damage: float
    gold: bool


class PlayerHit(Event, frozen=True):
    damage: int
    cause: Cause
    x: int
    y: int


class Aimed(Event, frozen=True):
    pattern: Literal["single", "spread", "sweep", "insert_row"]


class Fired(Event, frozen=True):
    kind: BulletKind
    x: int


class Struck(Event, frozen=True):
    """A bullet reached a block or, at y -1, the floor."""

    kind: BulletKind
    x: int
    y: int


class BlockHit(Event, frozen=True):
    x: int
    y: int
    block: Block
    destroyed: bool


class BlockAdded(Event, frozen=True):
    x: int
    y: int


class Executed(Event, frozen=True):
    blocks: list[PlacedBlock]


class Repaired(Event, frozen=True):
    cells: list[Cell]


class SkillReady(Event, frozen=True):
    skill: BuffName


class Upgraded(Event, frozen=True):
    buff: BuffName
    healed: int


class PhaseBegan(Event, frozen=True):
    phase: Phase
