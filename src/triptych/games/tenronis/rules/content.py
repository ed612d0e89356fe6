"""The shape of the content files. A replay brings its own content, so every number has bounds."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from triptych.core.bounds import Count, Name, Positive, Share
from triptych.core.game import Record
from triptych.games.tenronis.rules.boon_types import Buff, Pair, Perk, Twist
from triptych.games.tenronis.rules.stage_types import Few, Foe, Mode, Pattern, Period, Speed, Stage

TICK_RATE = 60
MOST_TRIGGERS = 64  # that wait for one moment

Amount = Annotated[float, Meta(ge=0, le=1e6)]
Shift = Annotated[int, Meta(ge=-4, le=4)]
PictureRow = Annotated[str, Meta(pattern=r"^[.X]{1,5}\Z")]
BuffName = str


class Handling(Record, frozen=True, kw_only=True):
    previews: Few
    hold_slots: Few
    lock_delay: Positive
    lock_renewals: Count


class Player(Record, frozen=True, kw_only=True):
    hp: Positive
    overflow_damage: Count
    explosive_damage: Count


class Missiles(Record, frozen=True, kw_only=True):
    speed: Speed
    damage: Amount
    salvo_damage: Amount
    burst_damage: Amount
    explosion_damage: Amount
    counter_window: Count
    shard_damage: Amount = 0
    low_stack: Count = 0  # the tallest stack that counts as low
    high_stack: Count = 20


class Score(Record, frozen=True, kw_only=True):
    rows: Annotated[tuple[Count, ...], Meta(min_length=1)]
    further_row: Count
    combo_percent: Count
    per_damage: Count


class Fire(Record, frozen=True, kw_only=True):
    first_shot: Count
    warning: Annotated[int, Meta(ge=1, le=300)]
    spread_size: tuple[Few, Few]
    sweep_gap: Share
    bullet_damage: Count
    area_damage: tuple[Count, Count]

    def __post_init__(self) -> None:
        if self.spread_size[0] > self.spread_size[1]:
            raise ValueError("spread_size must give the smaller number first")


class Upgrades(Record, frozen=True, kw_only=True):
    first_cost: Annotated[int, Meta(ge=10, le=1_000_000)]
    cards: Few
    opening_card: BuffName
    heal: Count
    later_percent: Annotated[tuple[Positive, ...], Meta(min_length=1)] = (100,)  # their weight, by stage
    stock: Positive = 200  # how many of the later buffs one run offers, at least
    affinity: Positive = 100  # per cent of its weight, for a later buff that the build has or pairs with


class Pauses(Record, frozen=True, kw_only=True):
    card_guard: Count
    count: Positive
    stage_cleared: Positive
    arrival: Positive
    tutorial_pieces: Count


class Link(Record, frozen=True, kw_only=True):
    """The co-op skill. One player calls, and the other has `window` ticks to answer."""

    window: Positive = 90
    cooldown: Count = 2400


class Versus(Record, frozen=True, kw_only=True):
    count: Positive
    garbage: Annotated[tuple[Share, ...], Meta(min_length=1)]  # rows sent, by the rows cleared
    t_spin_rows: Share  # more for each row
    combo_step: Positive  # one more at each multiple of this
    garbage_delay: Count  # then it rises at the next lock that clears nothing
    garbage_grace: Count  # or this much later
    shell_every: Positive
    aimed_share: Share
    stage_ticks: Period
    sudden_death: Count
    sudden_every: Period


class Difficulty(Record, frozen=True, kw_only=True):
    fire_percent: Annotated[int, Meta(ge=1, le=1000)]
    fire_step: Annotated[int, Meta(ge=0, le=200)] = 0  # added to `fire_percent` with each stage
    special_percent: Annotated[int, Meta(ge=1, le=1000)]  # the rate of sweeps and inserted rows
    floor_percent: Count
    combo_ticks: Positive
    cost_step: Positive
    later_percent: Positive = 100  # of the later buffs' weights
    aimed_share: Share = 0
    blast_rows: Share = 0


class Shape(Record, frozen=True, kw_only=True):
    picture: Annotated[tuple[PictureRow, ...], Meta(min_length=1, max_length=5)]
    kicks: str

    def __post_init__(self) -> None:
        if any(len(row) != len(self.picture) for row in self.picture) or "X" not in "".join(self.picture):
            raise ValueError("a picture must be square, with at least one X")


class Content(Record, frozen=True, kw_only=True):
    handling: Handling
    player: Player
    missiles: Missiles
    score: Score
    fire: Fire
    upgrades: Upgrades
    pauses: Pauses
    buffs: Annotated[dict[Name, Buff], Meta(max_length=200)]
    difficulties: dict[str, Difficulty]
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=100)]
    shapes: Annotated[dict[Name, Shape], Meta(min_length=1, max_length=30)]
    kicks: dict[str, dict[str, Annotated[tuple[tuple[Shift, Shift], ...], Meta(max_length=20)]]]
    pairs: Annotated[dict[Name, Pair], Meta(max_length=200)] = {}
    perks: Annotated[dict[Name, Perk], Meta(max_length=50)] = {}
    twists: dict[Name, Twist] = {}
    patterns: dict[Name, Pattern] = {}
    foes: Annotated[dict[Name, Foe], Meta(max_length=200)] = {}
    modes: dict[Name, Mode] = {}
    link: Link = Link()
    versus: Versus | None = None

    def __post_init__(self) -> None:
        for name, shape in self.shapes.items():
            if shape.kicks not in self.kicks:
                raise ValueError(f"shape {name} names the kicks {shape.kicks!r}, which do not exist")
        _check_names("the opening card", "buff", [self.upgrades.opening_card], self.buffs)
        for name, buff in self.buffs.items():
            _check_names(f"buff {name}", "buff", buff.needs, self.buffs)
        for name, pair in self.pairs.items():
            _check_names(f"pair {name}", "buff", pair.buffs, self.buffs)
        for name, twist in self.twists.items():
            _check_names(f"twist {name}", "buff", (*twist.buffs, *twist.banned), self.buffs)
        for name, mode in self.modes.items():
            _check_names(f"mode {name}", "buff", mode.buffs, self.buffs)
        for who, enemy in (*enumerate(self.stages, 1), *self.foes.items()):
            used = [attack.pattern for form in enemy.forms for attack in form.attacks]
            _check_names(f"enemy {who}", "pattern", used, self.patterns)
        boons = (*self.buffs.values(), *self.pairs.values(), *self.perks.values(), *self.twists.values())
        for moment, count in Counter(trigger.on for boon in boons for trigger in boon.triggers).items():
            if count > MOST_TRIGGERS:
                raise ValueError(f"{count} triggers wait for {moment}, and the limit is {MOST_TRIGGERS}")


def _check_names(place: str, what: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{place} names the {what} {name!r}, which does not exist")
