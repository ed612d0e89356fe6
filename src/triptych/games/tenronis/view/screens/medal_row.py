"""A result's row of the achievements just earned. Their notices show over it, and so cover nothing else."""

from collections.abc import Sequence

from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.shell import medal
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.achievements import AchievementsScreen
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

HEIGHT = 50
_MEDAL, _GAP, _NAME_SIZE = 34, 8, 16


def draw_medal_row(ui: Ui, rect: Rect, cabinet: Cabinet, ids: Sequence[str]) -> None:
    """Names stand beside the medals if all of them fit."""
    app, canvas, theme = cabinet.app, ui.canvas, ui.theme
    names = [medal.name(cabinet, id) for id in ids]
    control = Control("medals", rect, lambda: app.push(AchievementsScreen(cabinet)), hint=" · ".join(names))
    ui.surface(rect, ui.add(control))
    if app.fanfare.place:
        return
    canvas.box(rect, radius=theme.corner, edge=fade(theme.gold, 0.45))
    arrow, room = rect.inset(10, 0).cut_right(18, 4)
    canvas.icon("right", arrow.cx, arrow.cy, 18, theme.muted)
    widths = [_MEDAL + 3 * _GAP + canvas.measure(name, _NAME_SIZE, theme.display) for name in names]
    named = sum(widths) <= room.w
    if not named:
        widths = [min(_MEDAL + _GAP, room.w / len(ids))] * len(ids)
    x = min(rect.cx - sum(widths) / 2, room.right - sum(widths))
    for id, name, width in zip(ids, names, widths, strict=True):
        badge = Rect.around(x + (_GAP + _MEDAL / 2 if named else width / 2), rect.cy, _MEDAL, _MEDAL)
        medal.draw(canvas, theme, badge, cabinet.achievements.all[id].icon, True)
        if named:
            canvas.text(name, badge.right + _GAP, rect.cy, _NAME_SIZE, theme.gold, theme.display)
        x += width
