"""What runs pay and what things cost: content/career.toml, beside the buffs and perks on sale."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from triptych.core.documents import convert
from triptych.core.game import Document, Record
from triptych.games.tenronis.rules.boon_types import Buff, Perk

Points = Annotated[int, Meta(ge=0)]
SECOND_SLOT = "second_slot"


class Pay(Record, frozen=True, kw_only=True):
    ships: Annotated[list[Points], Meta(min_length=1)]
    victory: Points
    rows_a_point: Annotated[int, Meta(ge=1)]
    first_run: Points
    own_share: Annotated[int, Meta(ge=1, le=100)]
    difficulty_percent: dict[str, Points]
    mode_percent: dict[str, Points]

    def for_run(self, mode: str, difficulty: str, ships: int, won: bool, rows: int = 0) -> int:
        ships = max(0, ships)
        listed = self.ships[:ships]
        base = sum(listed) + (ships - len(listed)) * self.ships[-1] + self.victory * won
        base = base or max(0, min(rows // self.rows_a_point, self.ships[0] - 1))
        return base * self.mode_percent.get(mode, 0) * self.difficulty_percent.get(difficulty, 100) // 10_000


class _Price(Record, frozen=True, kw_only=True):
    first: Points
    step: Points = 0


class _Prices(Record, frozen=True, kw_only=True):
    usual_perk: _Price
    usual_buff: _Price
    of: dict[str, _Price]


class Tariff(NamedTuple):
    pay: Pay
    perks: list[str]
    buffs: list[str]  # those that work with no other, and so can start a run
    all_buffs: list[str]
    prices: dict[str, list[int]]  # of each level of a perk, of a buff, and of SECOND_SLOT


def tariff_of(career: Document, boons: Document) -> Tariff:
    perks, buffs = convert(boons["perks"], dict[str, Perk]), convert(boons["buffs"], dict[str, Buff])
    listed = convert(career["prices"], _Prices)
    starters = [id for id, buff in buffs.items() if buff.cap and not buff.needs]

    def ladder(id: str, usual: _Price, levels: int) -> list[int]:
        price = listed.of.get(id, usual)
        return [price.first + price.step * level for level in range(levels)]

    prices = {id: ladder(id, listed.usual_perk, perk.cap) for id, perk in perks.items()}
    prices |= {id: ladder(id, listed.usual_buff, 1) for id in (*starters, SECOND_SLOT)}
    return Tariff(convert(career["pay"], Pay), list(perks), starters, list(buffs), prices)
