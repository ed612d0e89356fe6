"""What every rule works on: the content, the start and the state, and what follows from them."""

from copy import copy

from triptych.core.errors import choose
from triptych.core.game import MAX_SEED, Start
from triptych.core.rng import Rng
from triptych.games.tenronis.rules.board import Block, BlockKind, Board, Cell
from triptych.games.tenronis.rules.boon_types import Stat
from triptych.games.tenronis.rules.build import Build
from triptych.games.tenronis.rules.content import BuffName, Content
from triptych.games.tenronis.rules.events import Event, PhaseBegan
from triptych.games.tenronis.rules.pieces import Geometry, Piece
from triptych.games.tenronis.rules.route import Route, scaled
from triptych.games.tenronis.rules.stage_types import Form, Mode, Stage
from triptych.games.tenronis.rules.state import Hand, Phase, State
from triptych.games.tenronis.rules.terms import terms_of

SKILLS: tuple[BuffName, ...] = ("execution", "repair")
LINK = "link"  # the skill that takes both players


class World:
    """As one seat sees it. In co-op there are two of these, on one state."""

    def __init__(self, content: Content, start: Start, state: State | None = None) -> None:
        self.content = content
        self.start = start
        self.terms = terms = terms_of(content, start)
        self.options = terms.options
        self.mode = content.modes.get(terms.mode, Mode())
        self.route = Route(content, self.mode, start.seed)
        self.difficulty = content.difficulties[choose("difficulty", start.difficulty, content.difficulties)]
        self.geometry = Geometry(content)
        self.events: list[Event] = []
        # Only a scenario or a match turns these off.
        self.gravity = True
        self.enemy_fire = True
        self._build = Build(content, terms, terms.buffs)
        self._stage: tuple[int, Build, Stage] | None = None
        self.state = state or self._first_state(start.seed)
        self.seat = 0
        self.hand: Hand = self.state
        self.seats = [self]
        if self.state.partner:
            self.seats.append(second := copy(self))
            second.seat, second.hand = 1, self.state.partner

    def _first_state(self, seed: int) -> State:
        slots = self.content.handling.hold_slots
        partner = Hand(bag_rng=Rng.stream(seed, "second bag"), holds=[None] * slots)
        return State(
            bag_rng=Rng.stream(seed, "bag"),
            fire_rng=Rng.stream(seed, "fire"),
            card_rng=Rng.stream(seed, "cards"),
            hp=max(1, self.content.player.hp + int(self._build.stats.get("max_hp", 0))),
            holds=[None] * slots,
            buffs=dict(self.terms.buffs),
            board=Board.empty(self.mode.width),
            partner=partner if self.terms.mode == "coop" else None,
            deadline=self.mode.clock.start if self.mode.clock else None,
        )

    @property
    def build(self) -> Build:
        if self._build.buffs != self.state.buffs:
            self._build = Build(self.content, self.terms, self.state.buffs)
        return self._build

    def stat(self, stat: Stat) -> float:
        return self.build.stats.get(stat, 0)

    @property
    def stage(self) -> Stage:
        number, build, known = self.state.stage, self.build, self._stage
        if known is None or known[0] != number or known[1] is not build:
            stage = scaled(
                self.route.stage(number),
                hp=build.percent("enemy_hp_percent"),
                fire=build.percent("fire_percent"),
                speed=build.percent("bullet_speed_percent"),
                gravity=build.percent("gravity_percent"),
            )
            known = self._stage = number, build, stage
        return known[2]

    @property
    def form(self) -> Form | None:
        forms = self.stage.forms
        return forms[self.state.foe.form] if forms else None

    @property
    def width(self) -> int:
        return self.mode.width

    @property
    def lane(self) -> range:
        """The columns over whose middle this seat's pieces appear."""
        share = self.width // len(self.seats)
        return range(self.seat * share, (self.seat + 1) * share)

    @property
    def max_hp(self) -> int:
        return max(1, self.content.player.hp + int(self.stat("max_hp")))

    @property
    def max_shield(self) -> int:
        return max(0, int(self.stat("max_shield")))

    @property
    def block_hp(self) -> int:
        return max(1, 1 + self.level("defense") + int(self.stat("block_hp")))

    @property
    def floor_damage(self) -> int:
        return self.floor_damage_of(self.stage)

    def floor_damage_of(self, stage: Stage) -> int:
        share = self.difficulty.floor_percent * self.build.percent("floor_percent")
        return max(1, stage.floor_damage * share // 10_000)

    @property
    def overflow_damage(self) -> int:
        plain = self.content.player.overflow_damage
        return max(min(1, plain), plain + int(self.stat("overflow_damage")))

    @property
    def combo_ticks(self) -> int:
        return max(1, self.difficulty.combo_ticks + int(self.stat("combo_ticks")))

    @property
    def upgrade_cost(self) -> int:
        cost = self.content.upgrades.first_cost + self.difficulty.cost_step * self.state.upgrades_earned
        share = (
            self.mode.cost_percent * self.build.percent("cost_percent") * self.route.swell(self.state.stage)
        )
        return max(1, cost * share // 1_000_000)

    @property
    def slowed(self) -> bool:
        return self.state.clock < self.state.slow_until

    def level(self, buff: BuffName) -> int:
        return self.state.buffs.get(buff, 0)

    def cooldown(self, skill: BuffName) -> int:
        plain = self.content.link.cooldown if skill == LINK else self.content.buffs[skill].cooldown
        return plain * self.build.percent("cooldown_percent") // 100

    def cooldown_left(self, skill: BuffName) -> int:
        return max(0, self.state.ready_at.get(skill, 0) - self.state.clock)

    def piece_cells(self) -> list[Cell]:
        return self.geometry.cells(self.hand.piece)

    def partner_cells(self) -> list[Cell]:
        """Those of the other falling piece, if there is one."""
        if len(self.seats) == 1:
            return []
        other = self.seats[1 - self.seat]
        return other.piece_cells() if other.hand.piece.kind else []

    def has_room(self, piece: Piece) -> bool:
        return self.geometry.fits(self.state.board, piece, self.partner_cells())

    def new_block(self, kind: BlockKind = "normal", shape: str = "", locked_at: int | None = None) -> Block:
        hp = self.block_hp
        return Block(kind, hp, hp, shape, locked_at)

    def rise_until_free(self) -> None:
        hand = self.hand
        while not self.has_room(hand.piece):
            hand.piece = hand.piece.moved(0, 1)
            hand.lowest_row += 1

    def make_room_for_piece(self) -> None:
        """After blocks have moved, each piece rises until it fits."""
        for seat in self.seats:
            seat.rise_until_free()

    def count(self, deed: str, times: int = 1) -> None:
        self.state.tally[deed] = min(MAX_SEED, self.state.tally.get(deed, 0) + times)

    def note_best(self, deed: str, size: int) -> None:
        self.state.tally[deed] = max(self.state.tally.get(deed, 0), min(MAX_SEED, size))

    def enter(self, phase: Phase, ticks: int = 0) -> None:
        self.state.phase = phase
        self.state.phase_ticks = ticks
        self.events.append(PhaseBegan(phase))
