"""What a finished run adds to a game's progress."""

from typing import TYPE_CHECKING

from triptych.core.game import Document, Outcome, Start
from triptych.shell.contract import Guarded

if TYPE_CHECKING:
    from triptych.shell.cabinet import Cabinet


def paid(cabinet: "Cabinet", start: Start, outcome: Outcome, progress: Document) -> Document:
    game, achievements = cabinet.game, cabinet.achievements
    after = achievements.settled(game.after_run(progress, start, outcome), progress)
    after = achievements.redeemed(after, lambda: game.after_run({}, start, outcome))
    return achievements.after_run(after, start, outcome)


def paid_with_mods(cabinet: "Cabinet", start: Start, outcome: Outcome, progress: Document) -> Document:
    after = cabinet.game.after_run(progress, start, outcome)
    if isinstance(cabinet.view, Guarded):
        after = progress | {key: after[key] for key in cabinet.view.open_to_mods if key in after}
    return cabinet.achievements.after_modded_run(after, progress)
