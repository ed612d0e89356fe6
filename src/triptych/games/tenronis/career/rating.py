"""A local Elo rating for each named player."""

from typing import Annotated

from msgspec import Meta, Struct, to_builtins

from triptych.core.documents import convert
from triptych.core.game import Document, Outcome, Record, Start
from triptych.games.tenronis.career.seats import BOT, USUAL_LEVEL, Seat, seats_of

KEY = "ratings"
WIN, DRAW, LOSS = 1000, 500, 0  # a side's score, in thousandths
_TRAIL = 20

_Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Scale(Record, frozen=True, kw_only=True):
    first: int
    least: int
    stake: int
    placing_stake: int
    placing_matches: int
    bots: dict[str, int]
    step: int
    expected: list[int]


class Standing(Struct):
    rating: _Count
    wins: _Count = 0
    draws: _Count = 0
    losses: _Count = 0
    trail: list[_Count] = []  # the rating before each of the last matches, oldest first

    @property
    def matches(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def change(self) -> int:
        """In the last match."""
        return self.rating - self.trail[-1] if self.trail else 0


class _Ladder(Struct):
    ratings: dict[str, Standing] = {}


def standings(document: Document) -> dict[str, Standing]:
    """By name, the best first."""
    known = convert(document, _Ladder).ratings
    return dict(sorted(known.items(), key=lambda entry: (-entry[1].rating, entry[0])))


def names(document: Document) -> list[str]:
    return list(standings(document))


def of(document: Document, seat: Seat, scale: Scale) -> int:
    if seat.is_bot:
        return scale.bots.get(seat.name.partition("-")[0], scale.first)
    return standings(document).get(seat.name, Standing(scale.first)).rating


def expected(lead: int, scale: Scale) -> int:
    """In thousandths, the score of a side that is rated `lead` above the other."""
    if lead < 0:
        return WIN - expected(-lead, scale)
    index, rest = divmod(lead, scale.step)
    if index >= len(scale.expected) - 1:
        return scale.expected[-1]
    low, high = scale.expected[index : index + 2]
    return low + (high - low) * rest // scale.step


def _sides(start: Start) -> tuple[list[Seat], list[Seat]]:
    seats = seats_of(start)
    return seats[: len(seats) // 2], seats[len(seats) // 2 :]


def was_given_up(outcome: Outcome) -> bool:
    stats = outcome.stats
    return not stats.get("winning_side") and any(stats.get(f"seat_{n}_hp", 0) > 0 for n in range(1, 5))


def _first_sides_score(start: Start, outcome: Outcome) -> int | None:
    """None if the match counts for nobody. Giving up loses only to bots, when it is plain who gave up."""
    if start.mode != "versus":
        return None
    if not was_given_up(outcome):
        return {1: WIN, 2: LOSS}.get(outcome.stats.get("winning_side", 0), DRAW)
    first, second = (any(not seat.is_bot for seat in side) for side in _sides(start))
    if first == second or not outcome.seconds:
        return None
    return LOSS if first else WIN


def _as_rated(start: Start, score: int) -> list[list[Seat]]:
    """Leaving the seat to a bot dodges no loss, and any other result is the bot's."""
    return [
        [Seat(BOT, USUAL_LEVEL) if seat.is_away and own != LOSS else seat for seat in side]
        for side, own in zip(_sides(start), (score, WIN - score), strict=True)
    ]


def rated(start: Start, outcome: Outcome) -> dict[str, int]:
    """Whose rating the match moves, and their side. Nobody is rated against their own name."""
    if (score := _first_sides_score(start, outcome)) is None:
        return {}
    people = [
        [seat.name for seat in side if not seat.is_bot and seat.name] for side in _as_rated(start, score)
    ]
    return {name: side for side in (0, 1) for name in people[side] if name not in people[1 - side]}


def after_match(document: Document, start: Start, outcome: Outcome, scale: Scale) -> Document:
    """Any other run leaves the document as it is."""
    score, people = _first_sides_score(start, outcome), rated(start, outcome)
    if score is None or not people:
        return document
    means = [sum(of(document, seat, scale) for seat in side) // len(side) for side in _as_rated(start, score)]
    known, stored = standings(document), dict(document.get(KEY, {}))
    for name, side in people.items():
        standing = known.get(name, Standing(scale.first))
        _score(standing, WIN - score if side else score, means[side] - means[1 - side], scale)
        stored[name] = stored.get(name, {}) | to_builtins(standing)
    return document | {KEY: stored}


def _score(standing: Standing, score: int, lead: int, scale: Scale) -> None:
    stake = scale.placing_stake if standing.matches < scale.placing_matches else scale.stake
    surprise = score - expected(lead, scale)
    size = (stake * abs(surprise) + WIN // 2) // WIN  # rounded alike for both sides
    standing.trail = [*standing.trail, standing.rating][-_TRAIL:]
    standing.rating = max(scale.least, standing.rating + (size if surprise > 0 else -size))
    standing.wins += score == WIN
    standing.draws += score == DRAW
    standing.losses += score == LOSS
