"""The progress document: the field guide, and the creatures that past runs ended with."""

from msgspec import Struct

from triptych.core.documents import convert, written_over
from triptych.core.game import Document, Outcome, Start
from triptych.games.clade.rules.world import LESSON, RUN

SPECIMENS = 24  # the newest are kept
UNFINISHED = "unfinished"
_ENTRIES = ("trait.", "seen.", "biome.", "event.", "survived.", "relation.", "goal.")


class Specimen(Struct):
    """A run's lead branch, as it ended."""

    traits: list[str]
    looks: int
    home: int
    era: int
    ending: str  # a goal, fossil, extinct or unfinished


class Progress(Struct):
    version: int = 1
    runs: int = 0
    wins: int = 0
    best_era: int = 0
    lesson_done: bool = False
    # The runs in which each entry was met. A `trait.` was one of ours; a `seen.` one, anybody's.
    guide: dict[str, int] = {}
    specimens: list[Specimen] = []
    notes_read: list[str] = []  # each rule is explained the first time that it matters


def read(document: Document) -> Progress:
    return convert(document, Progress)


def next_start(progress: Progress, seed: int) -> Start:
    return Start(mode=RUN if progress.lesson_done else LESSON, difficulty="standard", seed=seed)


def ending(outcome: Outcome) -> str:
    goals = sorted(key.removeprefix("goal.") for key in outcome.stats if key.startswith("goal."))
    return next(
        iter(goals or [name for name in ("fossil", "extinct") if outcome.stats.get(name)]), UNFINISHED
    )


def entries(outcome: Outcome) -> list[str]:
    """What a run adds to the field guide."""
    met = [key for key, count in outcome.stats.items() if count and key.startswith(_ENTRIES)]
    return sorted({*met, f"goal.{ending(outcome)}"} - {f"goal.{UNFINISHED}"})


def _specimen(outcome: Outcome) -> Specimen:
    stats, prefix = outcome.stats, "lead.trait."
    keys = sorted((key for key in stats if key.startswith(prefix)), key=stats.__getitem__)
    traits = [key.removeprefix(prefix) for key in keys]
    return Specimen(traits, stats["lead.looks"], stats["lead.home"], outcome.progress, ending(outcome))


def after_run(document: Document, start: Start, outcome: Outcome) -> Document:
    progress = read(document)
    progress.lesson_done |= start.mode in (LESSON, RUN)
    if start.mode == RUN:
        progress.runs += 1
        progress.wins += outcome.won
        progress.best_era = max(progress.best_era, outcome.progress)
        progress.specimens = [_specimen(outcome), *progress.specimens][:SPECIMENS]
        for key in entries(outcome):
            progress.guide[key] = progress.guide.get(key, 0) + 1
    return written_over(progress, document)
