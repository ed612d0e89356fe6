"""The button that shares a result as a picture."""

from triptych.games.tenronis.view.screens.match_card import MatchCard
from triptych.games.tenronis.view.screens.run_card import RunCard
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished
from triptych.shell.result_card import Paint
from triptych.shell.screens.share import share_button
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, Ui


def draw_share_button(
    ui: Ui, sheet: Rect, cabinet: Cabinet, finished: Finished, ending: tuple[str, str] | None = None
) -> None:
    """In the top right corner of a result's panel. `ending` is a run's keys of heading and line."""
    bounds = ui.canvas.bounds
    margin, width = (10, ROW) if bounds.upright or is_compact(bounds) else (18, 120)
    rect = Rect(sheet.right - margin - width, sheet.y + margin, width, ROW)

    def card() -> Paint:
        return (RunCard(cabinet, finished, ending) if ending else MatchCard(cabinet, finished)).paint

    share_button(ui, rect, cabinet, finished, card)
