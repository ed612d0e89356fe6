"""Plays the Apartments with Relic Scavenger's bots and prints each balance target, in Markdown.

    python -m tools.scavenger_balance [--seeds N] [--only bots|weapons]

Exits 1 if a target does not hold.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from triptych.core.game import Outcome, Start
from triptych.core.session import Session
from triptych.games.scavenger.game import Scavenger
from triptych.games.scavenger.rules.content import AWAKENED, MATERIALS, TICK_RATE
from triptych.lab.runs import on_all_cores, play_until

GAME = Scavenger()
WEAPONS_BOT = "regular"
Row = tuple[str, str, str, bool]  # who, the target, what was measured, and whether it holds


class Played(NamedTuple):
    outcome: Outcome
    first_level: float  # seconds
    first_awakening: float


def play(job: tuple[str, str, int]) -> Played:
    """On a fresh profile, but for the starting weapon and the blueprints of its recipe."""
    bot, weapon, seed = job
    recipe = (weapon, GAME.content()["weapons"][weapon]["passive"])
    loadout = {f"weapon.{weapon}": 1} | {f"pool.{item}": 1 for item in recipe}
    session = Session(
        GAME, Start(mode="apartments", difficulty="standard", seed=seed, loadout=loadout), GAME.content()
    )
    player, state, moments = GAME.bot(bot, seed), session.run.state, []
    for reached in (lambda: state.level > 1, lambda: state.awakenings > 0):
        play_until(session, player, reached)
        moments.append(state.clock / TICK_RATE if reached() else float("inf"))
    return Played(play_until(session, player).run.outcome(), *moments)


@cache
def runs(bot: str, weapon: str, seeds: int) -> list[Played]:
    return list(on_all_cores(play, [(bot, weapon, seed) for seed in range(1, seeds + 1)]))


def clears(played: list[Played]) -> list[Outcome]:
    return [each.outcome for each in played if each.outcome.won]


def bot_rows(seeds: int) -> Iterator[Row]:
    highest = max(each.outcome.progress for each in runs("still", "pin", seeds))
    yield "still", "falls by floor 3", f"by floor {highest}", highest <= 3
    reached = 100 * sum(each.outcome.progress >= 4 for each in runs("novice", "pin", seeds)) / seeds
    yield "novice", "reaches floor 4 in 70% or more", f"{reached:.0f}%", reached >= 70
    for bot, low, high in (("regular", 20, 50), ("expert", 60, 100)):
        percent = 100 * len(clears(runs(bot, "pin", seeds))) / seeds
        yield bot, f"clears {low}-{high}%", f"{percent:.0f}%", low <= percent <= high
    played = runs("regular", "pin", seeds) + runs("expert", "pin", seeds)
    both, won = "regular and expert", clears(played)
    minutes = [outcome.seconds / 60 for outcome in won] or [0]
    yield (
        both,
        "a clear takes 10-15 min",
        f"{min(minutes):.1f}-{max(minutes):.1f}",
        min(minutes) >= 10 and max(minutes) <= 15,
    )
    awakened = sum(
        AWAKENED in [level for key, level in outcome.stats.items() if key.startswith("weapon.")]
        for outcome in won
    )
    yield both, "most clears reach an awakened weapon", f"{awakened} of {len(won)}", 2 * awakened > len(won)
    for field, what, limit in (("first_level", "level-up", 15), ("first_awakening", "Awakening", 60)):
        times = [getattr(each, field) for each in played]
        yield (
            both,
            f"the first {what} comes within {limit} s",
            f"median {statistics.median(times):.0f}, latest {max(times):.0f}",
            max(times) <= limit,
        )
    hauls = statistics.median(
        [sum(outcome.stats.get(material, 0) for material in MATERIALS) for outcome in won] or [0]
    )
    yield both, "a clear brings about 280 materials", f"median {hauls:.0f}", 240 <= hauls <= 320


def weapon_rows(seeds: int) -> Iterator[Row]:
    wins = {weapon: len(clears(runs(WEAPONS_BOT, weapon, seeds))) for weapon in GAME.content()["weapons"]}
    median = statistics.median(wins.values())
    for weapon, count in wins.items():
        yield (
            f"{WEAPONS_BOT}, from {weapon}",
            f"clears some, and under twice the median of {median:g}",
            f"{count} of {seeds}",
            0 < count < 2 * median,
        )


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks the balance of Relic Scavenger against its targets.")
    parser.add_argument("--seeds", type=int, default=30, metavar="N", help="play seeds 1 to N (default 30)")
    parser.add_argument("--only", choices=("bots", "weapons"))
    arguments = parser.parse_args()
    if arguments.seeds < 1:
        parser.error("--seeds must be at least 1")
    print("| bot | target | measured | holds |\n|---|---|---|---|")
    all_hold = True
    for part, rows in (("bots", bot_rows), ("weapons", weapon_rows)):
        for who, target, measured, holds in rows(arguments.seeds) if arguments.only in (None, part) else ():
            all_hold &= holds
            print(f"| {who} | {target} | {measured} | {'yes' if holds else 'NO'} |", flush=True)
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
