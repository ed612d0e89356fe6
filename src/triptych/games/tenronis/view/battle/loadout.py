"""The panel of buffs, pairs, twists and perks in force, with the gauge that fills towards the next card."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.world import SKILLS, World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.layout import Layout
from triptych.games.tenronis.view.looks import GOLD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.memo import Memo
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.gauge import Gauge
from triptych.ui.hints import Hints
from triptych.ui.widgets import Ui

_UNLIT = 0x3557A070
_ROW = 30  # the least height of a slot with a name in it
_NAMED = 100  # and the least width
_LARGEST_TILE = 52
_GLOW_SECONDS = 0.6


class _Item(NamedTuple):
    table: str
    id: str
    level: int = 1
    cap: int = 1


def draw_levels(canvas: Canvas, rect: Rect, level: int, cap: int, color: Color) -> None:
    gap = max(2, rect.w // 24)
    if rect.w < cap * (gap + 2):
        canvas.box(rect, _UNLIT)
        canvas.box(rect.cut_left(rect.w * min(1, level / cap))[0], color)
        return
    for n, pip in enumerate(rect.columns(cap, gap)):
        canvas.box(pip, color if n < level else _UNLIT, radius=-2)


@lru_cache(maxsize=4)
def _parts(panel: Rect, dense: bool) -> tuple[Rect, Rect, Rect]:
    """The line above the gauge, the gauge, and the room for the list."""
    line, room = (panel.inset(10, 4) if dense else panel.inset(14, 12)).cut_top(17 if dense else 28)
    return line, *room.cut_top(6 if dense else 14, 3 if dense else 10)


def _slots(room: Rect, count: int) -> list[Rect]:
    """A list while names fit, in one column and then two; after that, the largest tiles that fit."""
    lines = int(room.h // _ROW)
    if lines > 2 and count <= lines * (2 if room.w > 2 * _NAMED + 4 else 1):
        across, down = 1 + (count > lines), lines
    else:
        shapes = [(max(-(-count // down), int(room.w // _LARGEST_TILE)), down) for down in range(1, 13)]
        across, down = max(shapes, key=lambda shape: min(room.w / shape[0], room.h / shape[1]))
    gap = 3 if room.h / down > 24 else 1
    return [slot for row in room.rows(down, gap) for slot in row.columns(across, gap)]


class Loadout:
    def __init__(self, cabinet: Cabinet, world: World) -> None:
        self._cabinet, self._text, self._theme = cabinet, cabinet.text, cabinet.app.theme
        self._world = world
        self._gauge = Gauge(self._share)
        self._list, self._hints = Memo(), Hints()
        self._key: Hashable = None
        self._placed: list[tuple[_Item, Rect, str]] = []
        self._spare: list[Rect] = []
        self._glows: dict[str, float] = {}  # seconds left, for whatever has just acted

    @property
    def _share(self) -> float:
        return self._world.state.charge / self._world.upgrade_cost

    def show(self, happened: Sequence[object]) -> None:
        for event in happened:
            match event:
                case events.Triggered(id) | events.Upgraded(id) | events.Paired(id):
                    self._glows[id] = _GLOW_SECONDS

    def update(self, dt: float) -> None:
        self._gauge.update(self._share, dt)
        if self._glows:
            self._glows = {id: left - dt for id, left in self._glows.items() if left > dt}

    def _items(self) -> list[_Item]:
        world, content = self._world, self._world.content
        perks = world.terms.perks
        return [
            *(_Item("twist", id) for id in world.terms.twists),
            *(
                _Item("buff", id, world.level(id), buff.cap or world.level(id))
                for id, buff in content.buffs.items()
                if world.level(id) and id not in SKILLS
            ),
            *(_Item("pair", id) for id in world.build.pairs),
            *(_Item("perk", id, perks[id], perk.cap) for id, perk in content.perks.items() if perks.get(id)),
        ]

    def _hint(self, item: _Item) -> str:
        cabinet, content = self._cabinet, self._world.content
        if item.table == "pair":
            rank = facts.recipe(cabinet, content, item.id)
        else:
            rank = self._text(
                "build.twist" if item.table == "twist" else "build.level", n=item.level, cap=item.cap
            )
        does = facts.describe(cabinet, content, item.table, item.id, item.level)
        return f"{facts.name_of(cabinet, item.table, item.id)}  ·  {rank}\n{does}"

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        world, state, theme, dense = self._world, self._world.state, self._theme, layout.dense
        line, bar, room = _parts(layout.buffs, dense)
        size = 12 if dense else 15
        label = (
            self._text("hud.banked", n=state.upgrades_owed)
            if state.upgrades_owed
            else self._text("hud.upgrade")
        )
        canvas.text(label, line.x, line.cy, size, GOLD, "display", fit=line.w * 0.58)
        charge = f"{int(state.charge)} / {world.upgrade_cost}"
        canvas.text(charge, line.right, line.cy, size, theme.text, "display", "right", fit=line.w * 0.4)
        self._gauge.draw(canvas, bar, GOLD)
        if (key := (room, canvas.language, *state.buffs.items())) != self._key:
            items = self._items()
            slots = _slots(room, len(items))
            self._placed = [(item, slot, self._hint(item)) for item, slot in zip(items, slots, strict=False)]
            self._key, self._spare = key, slots[len(items) :]
        trimmings = self._cabinet.app.quality.trimmings
        self._list.draw(canvas, (key, trimmings), partial(self._paint, self._spare if trimmings else ()))
        self._hints.offer(ui, key, partial(self._explain, Rect(*line[:3], line.h + bar.h)))
        for item, rect, _ in self._placed if self._glows else ():
            if left := self._glows.get(item.id):
                color = fade(facts.color_of(item.table, item.id), left / _GLOW_SECONDS)
                canvas.box(rect, fade(color, 0.3), radius=-4, edge=color, additive=True)

    def _explain(self, gauge: Rect, ui: Ui) -> None:
        ui.explain("upgrade", gauge, self._text("hint.upgrade"))
        for item, rect, hint in self._placed:
            ui.explain(item.id if item.table == "buff" else f"{item.table} {item.id}", rect, hint)

    def _paint(self, empty_slots: Sequence[Rect], canvas: Canvas) -> None:
        for rect in empty_slots:
            canvas.box(rect, fade(self._theme.sunken, 0.35), radius=-4)
        for item, rect, _ in self._placed:
            color = facts.color_of(item.table, item.id)
            edge = {"pair": fade(GOLD, 0.85), "twist": fade(color, 0.7)}.get(item.table, 0)
            radius = 9 if item.table == "perk" else -4
            canvas.box(rect, fade(color, 0.15), bottom=fade(color, 0.05), radius=radius, edge=edge)
            (self._paint_named if rect.w >= _NAMED else self._paint_tile)(canvas, item, rect, color)

    def _paint_tile(self, canvas: Canvas, item: _Item, rect: Rect, color: Color) -> None:
        roomy = rect.h > 30
        face = rect.inset(4 if roomy else 1)
        if item.cap > 1:
            pips, face = face.cut_bottom(4 if roomy else 2, 1)
            draw_levels(canvas, pips, item.level, item.cap, color)
        canvas.icon(facts.icon_of(item.table, item.id), face.cx, face.cy, min(face.w, face.h, 30), color)

    def _paint_named(self, canvas: Canvas, item: _Item, rect: Rect, color: Color) -> None:
        wide = rect.w > 2 * _NAMED
        picture, words = rect.inset(5, 3).cut_left(24, 8 if wide else 4)
        canvas.icon(facts.icon_of(item.table, item.id), picture.cx, picture.cy, 23, color)
        if item.cap > 1:
            pips, words = words.cut_right(76, 8) if wide else words.cut_bottom(4, 2)
            draw_levels(canvas, pips.centred(pips.w, 9 if wide else 4), item.level, item.cap, color)
        name, ink = facts.name_of(self._cabinet, item.table, item.id), self._theme.text
        ink = GOLD if item.table == "pair" else ink
        canvas.text(name, words.x, words.cy, 15 if wide else 13, ink, "bold", fit=words.w, exact=not wide)
