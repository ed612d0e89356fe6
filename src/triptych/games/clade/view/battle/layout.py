"""Where everything lies, on a wide screen and on an upright one. A compact one folds the second in two."""

from functools import lru_cache
from typing import NamedTuple

from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, SIDES
from triptych.games.clade.view.biomes.landscape import GROUND
from triptych.gfx.rect import Rect
from triptych.ui.widgets import ROW

Row = tuple[Rect, ...]
_WIDEST = 1440
_TAG = (156, 64)
# Each part's tag: columns count from the back of the creature, and row 1 is under its feet.
_BODY_TAGS = ((2, 0), (1, 0), (1.6, 1), (0.4, 1), (0, 0))
_PACK_TAGS = ((2, 0), (1, 0), (1.4, 1), (0, 0), (0.2, 1))
_BODY_ROW, _PACK_ROW = (4, 2, 3, 1, 0), (4, 3, 2, 1, 0)  # upright: each part's place, from the back


class Layout(NamedTuple):
    """Rows go by side, and then by part or beat."""

    upright: bool
    folded: bool
    gauge: Rect
    corner: Rect
    stage: Rect
    figures: Row
    tags: tuple[Row, ...]
    note: Rect  # the most room that one may take
    record: Rect
    desk: Rect
    banners: Row
    beats: tuple[Row, ...]
    outcome: Rect
    tools: Row
    commit: Rect
    hint: Rect

    @property
    def headline(self) -> Rect:
        """The gauge's place, clear of the corner."""
        return self.gauge.cut_right(self.corner.w, 4)[1].inset(0, -1)


@lru_cache(8)
def lay_out(area: Rect, upright: bool, beats: int, packs: tuple[bool, bool], watching: bool) -> Layout:
    return (_upright if upright else _wide)(area, beats, packs, watching)


def _mirrored(rect: Rect, side: int, about: float) -> Rect:
    return rect._replace(x=2 * about - rect.right) if side == ENEMY else rect


def _wide(area: Rect, beats: int, packs: tuple[bool, bool], watching: bool) -> Layout:
    page = area.centred(_WIDEST, area.h).inset(12, 0)
    top, rest = page.cut_top(100)
    desk, middle = rest.cut_bottom(152 if watching else 188)
    stage = Rect(area.x, middle.y, area.w, middle.h)
    corner, gauge = top.inset(0, 7).cut_right(ROW, 8)

    (w, h), ground = _TAG, round(stage.y + stage.h * GROUND)
    left = page.x + max(4, (page.w - 1256) / 3)
    under = min(ground + 6, stage.bottom - h - 4)
    over = max(stage.y + 18, ground - 310 - h)
    figure = Rect(left + 50, over + h + 14, 450, ground - over - h - 14)
    tags = tuple(
        tuple(
            _mirrored(Rect(round(left + column * (w + 10)), under if row else over, w, h), side, page.cx)
            for column, row in (_PACK_TAGS if packs[side] else _BODY_TAGS)
        )
        for side in SIDES
    )
    note = Rect(0, over - 4, min(340, 2 * (page.cx - tags[PLAYER][0].right - 10)), 230)

    rows, hint = desk.moved(0, 8).cut_top(136, 4)
    buttons, rows = rows.cut_right(0) if watching else rows.cut_right(222, 10)
    outcome, rows = rows.cut_right(0) if watching else rows.cut_right(186, 10)
    banners, cells = rows.cut_left(166, 6)
    tools, commit = buttons.cut_top(56, 8)
    return Layout(
        upright=False,
        folded=False,
        gauge=gauge,
        corner=corner.centred(ROW, ROW),
        stage=stage,
        figures=(figure, _mirrored(figure, ENEMY, page.cx)),
        tags=tags,
        note=note._replace(x=page.cx - note.w / 2),
        record=Rect.around(page.cx, stage.bottom - 26, 380, 44),
        desk=desk.inset(0, 10),
        banners=tuple(banners.rows(2, 6)[::-1]),
        beats=tuple(tuple(row.columns(beats, 6)) for row in cells.rows(2, 6)[::-1]),
        outcome=outcome,
        tools=tuple(tools.columns(3, 6)),
        commit=commit,
        hint=hint._replace(h=area.bottom - hint.y - 3),
    )


def _upright(area: Rect, beats: int, packs: tuple[bool, bool], watching: bool) -> Layout:
    page, folded = area.inset(5, 4), area.w > 1.4 * area.h
    planning, page = page.cut_right(380, 8) if folded else (page, page)
    gauge, rest = planning.cut_top(98, 1)
    buttons, rest = rest.cut_bottom(0 if watching else ROW + 2)
    hint, rest = rest.cut_bottom(0 if watching else max(50, rest.h - 170) if folded else 69)
    outcome, rest = rest.cut_bottom(20)
    our_banner, rest = rest.cut_bottom(22, 2)
    cells, rest = rest.cut_bottom(116, 7)
    their_banner, rest = (page if folded else rest).cut_top(22, 11)
    theirs, rest = rest.cut_top(72, 4)
    rest = rest.cut_bottom(5 * folded)[1]  # for the flags that hang under our tags
    ours, middle = rest.cut_bottom(72, 6)
    stage = middle if folded else Rect(area.x, middle.y, area.w, middle.h)
    height = min(stage.h * (0.47 if folded else 0.56), page.w * 0.42)
    ground = round(stage.y + stage.h * GROUND) + 16 * folded  # a step nearer, out from under a note
    figure = Rect(page.x, ground - height, page.w / 2 - 8, height)
    huddle = figure._replace(x=figure.x + figure.w * 0.05, w=figure.w * 0.82)  # a pack spills out of its room
    commit, tools = buttons.cut_right(buttons.w * 0.44, 6)
    return Layout(
        upright=True,
        folded=folded,
        gauge=gauge,
        corner=Rect(gauge.right - 44, gauge.y, 44, 44),
        stage=stage,
        figures=tuple(_mirrored(huddle if packs[side] else figure, side, page.cx) for side in SIDES),
        tags=tuple(
            tuple(
                _mirrored(row.columns(5, 4)[n], side, page.cx)
                for n in (_PACK_ROW if packs[side] else _BODY_ROW)
            )
            for side, row in enumerate((ours, theirs))
        ),
        note=Rect(
            page.x + 4, stage.y + (2 if folded else 6), page.w - 8, max(80 if folded else 84, stage.h * 0.48)
        ),
        record=Rect.around(page.cx, stage.y + 22 if folded else stage.bottom - 26, min(350, page.w), 44),
        desk=Rect(planning.x, cells.y + 4, planning.w, page.bottom - cells.y - 4),
        banners=(our_banner, their_banner),
        beats=tuple(tuple(row.columns(beats, 4)) for row in cells.rows(2, 4)[::-1]),
        outcome=outcome,
        tools=tuple(tools.columns(3, 6)),
        commit=commit,
        hint=hint.inset(2, 1),
    )
