"""The one thing that is most worth doing next."""

from collections.abc import Set
from typing import NamedTuple

from triptych.games.scavenger.career.progress import Progress
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.games.scavenger.view.wording import errand
from triptych.shell.cabinet import Cabinet

_NEWCOMERS_RUNS = 3


class Advice(NamedTuple):
    kind: str
    station: str
    values: dict[str, object] = {}


def advise(cabinet: Cabinet, progress: Progress, affordable: Set[str]) -> Advice | None:
    if cabinet.suspended:
        return Advice("continue", "exit")
    return (
        _news(cabinet, progress, affordable)
        or _first_steps(cabinet, progress, affordable)
        or _after_a_setback(cabinet, progress, affordable)
        or _next_trip(cabinet, progress)
    )


def _news(cabinet: Cabinet, progress: Progress, affordable: Set[str]) -> Advice | None:
    ledger = ledger_of(cabinet)
    if ledger.radio.ready(progress):
        return Advice("decode", "radio")
    for id in ledger.upgrades.on_sale(progress):
        if id.startswith("wake."):
            return Advice(
                "wake", "shelf", {"name": cabinet.name("character", id.removeprefix("wake."), "name")}
            )
    return Advice("repair", "radio") if "radio" in affordable and not progress.radio.repairs else None


def _first_steps(cabinet: Cabinet, progress: Progress, affordable: Set[str]) -> Advice | None:
    if progress.clears or progress.runs >= _NEWCOMERS_RUNS:
        return None
    station = _shop(cabinet, progress, affordable) or "exit"
    return Advice(station, station)


def _after_a_setback(cabinet: Cabinet, progress: Progress, affordable: Set[str]) -> Advice | None:
    """The next building has been tried, and has not given way."""
    place, station = ledger_of(cabinet).city.next_building(progress), _shop(cabinet, progress, affordable)
    if not station or place not in progress.best_floor or place in progress.clears:
        return None
    return Advice(station, station)


def _shop(cabinet: Cabinet, progress: Progress, affordable: Set[str]) -> str:
    """One that has never been used comes first."""
    upgrades = ledger_of(cabinet).upgrades.all
    used = {upgrades[id].facility for id, rank in progress.ranks.items() if rank and id in upgrades}
    shops = [station for station in ("sewing", "workbench") if station in affordable]
    return min(shops, key=lambda each: each in used, default="")


def _next_trip(cabinet: Cabinet, progress: Progress) -> Advice | None:
    ledger = ledger_of(cabinet)
    if (place := ledger.city.next_building(progress)) not in progress.best_floor:
        return Advice("place", "exit", {"name": cabinet.name("mode", place, "name")})
    if not (tuned := ledger.radio.tuned(progress)):
        return None
    signal, count = ledger.radio.signals[tuned[0]], progress.radio.tuned[tuned[0]]
    return Advice("errand", "exit", {"name": errand(cabinet, signal), "n": count, "goal": signal.goal})
