"""Names and phrases that several screens share."""

from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.career.radio import Signal
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.shell.cabinet import Cabinet


def weapon_name(cabinet: Cabinet, weapon: str, gears: int) -> str:
    """The first tier of gears renames some weapons."""
    key = f"weapon.{weapon}.{'honed' if gears else 'unhoned'}"
    return cabinet.text_or(key) or cabinet.name("weapon", weapon, "name")


def errands_so_far(cabinet: Cabinet, run: ScavengerRun) -> dict[str, int]:
    """The count of each task on the radio, with what this run has added."""
    return ledger_of(cabinet).radio.counts_after(read(cabinet.progress), run.world.start, run.outcome())


def errand(cabinet: Cabinet, signal: Signal, brief: bool = False) -> str:
    """If `brief`, a place goes by its name on the map."""
    task, _, kind = signal.task.partition(".")
    if kind:
        return cabinet.text("page.radio.task.kind", name=cabinet.name("enemy", kind, "name"))
    place = cabinet.name("map" if brief else "mode", signal.place, "name")
    level = ledger_of(cabinet).radio.schedule.mastered
    return cabinet.text_in(signal.place, f"page.radio.task.{task}", place=place, n=signal.goal, level=level)
