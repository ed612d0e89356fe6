"""All that changes in a run. A snapshot is this, as JSON."""

from typing import Literal

from msgspec import Struct, field

from triptych.core.rng import Rng
from triptych.games.tenronis.rules.board import Board
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.pieces import Piece

BulletKind = Literal["normal", "add_block", "area_damage", "insert_row"]
Phase = Literal["arrival", "fight", "cards", "count", "cleared", "won", "lost"]


class Aim(Struct, array_like=True):
    """A shot that the enemy has decided on."""

    kind: BulletKind
    x: int
    fires_at: int


class Bullet(Struct, array_like=True):
    kind: BulletKind
    x: int
    y: float


class Missile(Struct, array_like=True):
    serial: int
    damage: float
    x: float
    start_y: float
    y: float
    gold: bool


class State(Struct, kw_only=True):
    """Timers are moments on `clock`, which runs only in the fight, so they all stand still together."""

    bag_rng: Rng
    fire_rng: Rng
    card_rng: Rng
    hp: int
    holds: list[str | None]
    tick: int = 0
    clock: int = 0
    phase: Phase = "arrival"
    phase_ticks: int = 0  # left of the present pause

    board: Board = field(default_factory=Board.empty)
    piece: Piece = Piece("", 0, 0, 0)
    queue: list[str] = []
    holds_used: list[int] = []
    fall_ticks: int = 0
    rest_ticks: int = 0
    renewals: int = 0
    lowest_row: int = 0

    stage: int = 1
    enemy_hp: float = 0.0
    next_shot: int = 0
    next_sweep: int = 0
    next_insert: int = 0
    aims: list[Aim] = []
    bullets: list[Bullet] = []
    missiles: list[Missile] = []

    score: float = 0.0
    combo: int = 0
    combo_ends: int = 0
    buffs: dict[BuffName, int] = {}
    ready_at: dict[BuffName, int] = {}
    charge: float = 0.0  # damage dealt towards the next upgrade
    upgrades_earned: int = 0
    upgrades_owed: int = 0
    upgrades_taken: int = 0
    cards: list[BuffName] = []

    pieces_locked: int = 0
    rows_cleared: int = 0
    best_combo: int = 0
    missiles_fired: int = 0
    damage_taken: dict[str, int] = {}  # by cause
