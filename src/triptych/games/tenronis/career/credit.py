"""What a finished run is worth to the people who played it. A bot's seat earns nothing."""

from triptych.core import facts
from triptych.core.game import Outcome, Start
from triptych.games.tenronis.career.seats import seats_of
from triptych.games.tenronis.career.tariff import Pay


def ships_destroyed(outcome: Outcome) -> int:
    """A run given up just after a ship fell is still at that ship's stage."""
    return max(outcome.progress - 1 + outcome.won, facts.total(outcome.stats, "defeated_*"))


def points_for(pay: Pay, start: Start, outcome: Outcome) -> int:
    ships, rows = ships_destroyed(outcome), outcome.stats.get("rows", 0)
    points = pay.for_run(start.mode, start.difficulty, ships, outcome.won, rows)
    return points * _coop_credit(pay, start, outcome) // 100 if start.mode == "coop" else points


def _people(start: Start) -> list[int]:
    return [number for number, seat in enumerate(seats_of(start), 1) if not (seat.is_bot or seat.is_away)]


def _credit(pay: Pay, own_rows: int, rows: int) -> int:
    """In per cent."""
    return min(100, 10_000 * own_rows // (pay.own_share * max(1, rows)))


def _coop_credit(pay: Pay, start: Start, outcome: Outcome) -> int:
    own = sum(outcome.stats.get(f"seat_{seat}_rows", 0) for seat in _people(start))
    return _credit(pay, own, outcome.stats.get("rows", 0))


def coop_deeds(pay: Pay, start: Start, outcome: Outcome) -> dict[str, int]:
    if _coop_credit(pay, start, outcome) < 100:
        return {}
    return {
        "coop_ships": ships_destroyed(outcome),
        "coop_wins": int(outcome.won),
        "links": outcome.stats.get("links", 0),
        "big_links": int(outcome.stats.get("best_link", 0) >= 4),
    }


def versus_deeds(pay: Pay, start: Start, outcome: Outcome) -> dict[str, int]:
    def total(stat: str, numbers: list[int]) -> int:
        return sum(outcome.stats.get(f"seat_{number}_{stat}", 0) for number in numbers)

    seats, people = seats_of(start), _people(start)
    a_side, side = len(seats) // 2, outcome.stats.get("winning_side", 0)
    winners = [number for number in range(1, len(seats) + 1) if (number - 1) // max(1, a_side) + 1 == side]
    losers = [seat for number, seat in enumerate(seats, 1) if number not in winners]
    won = (
        _credit(
            pay, total("rows", [number for number in winners if number in people]), total("rows", winners)
        )
        == 100
    )
    return {
        "garbage_sent": total("garbage_sent", people),
        "garbage_blocked": total("garbage_blocked", people),
        "versus_wins": int(won),
        "team_wins": int(won and a_side > 1),
        "wins_over_experts": int(
            won and all((seat.device, seat.name) == ("bot", "expert") for seat in losers)
        ),
    }
