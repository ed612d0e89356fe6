"""The inspector's pages: the ship, its guns, the chosen phase and attack, and the player's buffs."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, get_args

from triptych.games.tenronis.editor.bench import Scope
from triptych.games.tenronis.editor.draft import AIMED_LANE, MOST_PHASES, MOST_SALVOS, Aim, Salvo
from triptych.games.tenronis.rules.board import WIDTH
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.rules.ship_names import MODELS
from triptych.games.tenronis.rules.stage_types import BulletKind
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.editor.naming import StageNaming
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.looks import BULLETS
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

PAGES = ("ship", "guns", "phase", "salvo", "buffs")
_GAP = 6
_TWO_COLUMNS = 560
_TILE = (104, 78)


class Row(NamedTuple):
    draw: Callable[[Rect], object]
    whole: bool = False  # it takes both columns
    height: float = ROW


class Pages:
    def __init__(self, studio: Studio, ui: Ui, content: Content) -> None:
        self._studio, self._bench, self._text, self._ui = studio, studio.bench, studio.text, ui
        self._content = content

    def draw(self, page: str, view: Rect) -> None:
        makers = (self._ship, self._guns, self._phase, self._salvo, self._buffs)
        across, placed = 1 + (view.w >= _TWO_COLUMNS), []
        y, slot = 0.0, 0
        for row in makers[PAGES.index(page)](view.w - 12):
            if slot and row.whole:
                y, slot = y + ROW + _GAP, 0
            placed.append((row, y, slot))
            slot = 0 if row.whole else (slot + 1) % across
            y += 0 if slot else row.height + _GAP
        with self._ui.scrolling(page, view, y + (ROW if slot else -_GAP)) as content:
            for row, y, slot in placed:
                line = Rect(content.x, content.y + y, content.w, row.height)
                row.draw(line if row.whole else line.columns(across, _GAP)[slot])

    def _words(self, key: str) -> tuple[str, str]:
        return self._text(f"field.{key}.name"), self._text(f"field.{key}.hint")

    def _figure(self, unit: str, value: int) -> str:
        if unit == "period" and not value:
            return self._text("off")
        if unit in ("period", "seconds"):
            return self._studio.seconds(value)
        return self._text(f"unit.{unit}", n=f"{value / 100:g}" if unit == "times" else f"{value:,}")

    def _slider(self, scope: Scope, field: str, values: Sequence[int], unit: str) -> Row:
        key, value = f"{scope}_{field}".lstrip("_"), getattr(self._bench.part(scope), field)
        index = min(range(len(values)), key=lambda n: abs(values[n] - value))
        (label, hint), shown = self._words(key), self._figure(unit, value)

        def move_to(n: int) -> None:
            self._bench.change(scope, field, values[n], sliding=True)

        place = index, len(values) - 1
        return Row(lambda rect: fields.slider(self._ui, key, rect, label, shown, place, move_to, hint))

    def _dials(self, scope: Scope, *names: str) -> list[Row]:
        dials = [self._bench.kit.dials[f"{scope}_{name}".lstrip("_")] for name in names]
        return [self._slider(scope, name, d.values, d.unit) for name, d in zip(names, dials, strict=True)]

    def _choice(
        self, scope: Scope, field: str, options: Sequence[str | None], shown: str, hint: str = ""
    ) -> Row:
        key = f"{scope}_{field}".lstrip("_")
        label, usual = self._words(key)

        def step(by: int) -> None:
            index = options.index(getattr(self._bench.part(scope), field))
            self._bench.change(scope, field, options[(index + by) % len(options)], sliding=True)

        return Row(lambda rect: fields.choice(self._ui, key, rect, label, shown, step, hint or usual))

    def _toggle(self, key: str, on: bool, flip: Callable[[], object], whole: bool = False) -> Row:
        label, hint = self._words(key)
        return Row(lambda rect: fields.toggle(self._ui, key, rect, label, on, flip, hint), whole)

    def _buttons(self, *buttons: tuple[str, str, Callable[[], object], bool]) -> Row:
        """Each a key, an icon, what it does and whether it can."""

        def draw(rect: Rect) -> None:
            for (key, icon, press, can), cell in zip(buttons, rect.columns(len(buttons), _GAP), strict=True):
                label, hint = self._words(key)
                self._ui.button(f"deed/{key}", cell, label, press, icon=icon, hint=hint, enabled=can)

        return Row(draw, whole=True)

    def _ship(self, width: float) -> list[Row]:
        studio, draft = self._studio, self._bench.draft

        def draw_name(rect: Rect) -> None:
            label, hint = self._text("field.name.name", name=studio.name), self._text("field.name.hint")
            self._ui.button("name", rect, label, self._rename, icon="quill", hint=hint)

        return [
            Row(draw_name),
            self._choice("", "ship", MODELS, studio.model_name(draft.ship)),
            *self._dials("", "hp", "gravity", "bullet_speed", "floor_damage", "power"),
        ]

    def _rename(self) -> None:
        self._studio.app.push(StageNaming(self._studio))

    def _guns(self, width: float) -> list[Row]:
        bench, draft = self._bench, self._bench.draft
        rows = [
            *self._dials("", "interval", "spread_share", "add_block_share", "area_damage_share"),
            *self._dials("", "sweep_every", "insert_row_every"),
            self._toggle(
                "explosive", draft.explosive, partial(bench.change, "", "explosive", not draft.explosive)
            ),
            self._toggle("dash", bool(draft.dash), partial(bench.flip, "dash")),
        ]
        if draft.dash:
            rows += self._dials("dash", "every", "warning", "speed", "spacing")
        rows.append(self._toggle("summon", bool(draft.summon), partial(bench.flip, "summon"), whole=True))
        if draft.summon:
            rows += self._dials("summon", "every", "warning", "count", "most", "hp_percent", "interval")
        return rows

    def _phase(self, width: float) -> list[Row]:
        bench, count, ship = self._bench, len(self._bench.draft.phases), self._bench.phase.ship
        model = self._studio.model_name(ship) if ship else self._text("same_ship")
        return [
            *self._dials("phase", "ticks", "taken_percent"),
            self._choice("phase", "ship", (None, *MODELS), model)._replace(whole=True),
            self._buttons(
                ("earlier", "left", bench.bring_phase_forward, bench.phase_index > 0),
                ("copy_phase", "plus", partial(bench.add_phase, copied=True), count < MOST_PHASES),
                ("remove_phase", "broom", bench.remove_phase, count > 1),
            ),
        ]

    def _salvo(self, width: float) -> list[Row]:
        bench, salvo, text = self._bench, self._bench.salvo, self._studio.cabinet.text
        if salvo is None:
            return [self._buttons(("first_salvo", "plus", bench.add_salvo, True))]
        threat, aim = f"threat.{salvo.bullet}", f"aim.{salvo.aim}"
        effect = text(f"{threat}.text", **facts.numbers(self._content))
        lines = 1 if width >= WIDTH * (ROW + 2) else 2
        room = len(bench.phase.salvos) < MOST_SALVOS
        return [
            self._choice("salvo", "bullet", get_args(BulletKind), text(f"{threat}.name"), effect),
            self._choice("salvo", "aim", get_args(Aim), self._text(f"{aim}.name"), self._text(f"{aim}.hint")),
            Row(partial(self._draw_lanes, salvo, lines), True, lines * (ROW + _GAP) - _GAP),
            self._slider("salvo", "at", range(0, bench.phase.ticks, bench.kit.snap), "seconds"),
            *self._dials("salvo", "gap", "repeats"),
            self._buttons(
                ("copy_salvo", "plus", partial(bench.add_salvo, copied=True), room),
                ("remove_salvo", "broom", bench.remove_salvo, True),
            )._replace(whole=False),
        ]

    def _draw_lanes(self, salvo: Salvo, lines: int, rect: Rect) -> None:
        ui, canvas, theme, color = self._ui, self._ui.canvas, self._ui.theme, BULLETS[salvo.bullet]
        cells = [cell for line in rect.rows(lines, _GAP) for cell in line.columns(WIDTH // lines, 3)]
        for lane, cell in enumerate(cells):
            flip = partial(self._bench.flip_lane, lane)
            lit = ui.add(Control(f"lane/{lane}", cell, flip, hint=self._text("lanes_hint")))
            ui.surface(cell, lit)
            offset = lane - AIMED_LANE
            name = (
                str(lane + 1) if salvo.aim == "left" else f"{offset:+}".replace("-", "−") if offset else "0"
            )
            if lane not in salvo.lanes:
                canvas.box(cell.inset(3), theme.sunken, radius=-7)
                canvas.text(name, cell.cx, cell.cy, 14, theme.muted, "bold", "centre", exact=True)
                continue
            canvas.box(cell.inset(3), fade(color, 0.08), bottom=fade(color, 0.4), radius=-7, edge=color)
            facts.draw_threat(canvas, Rect.around(cell.cx - 11, cell.cy, 28, 28), salvo.bullet)
            order = f"#{salvo.lanes.index(lane) + 1}"
            canvas.text(order, cell.cx + 11, cell.cy, 13, theme.gold, "display", "centre", exact=True)

    def _buffs(self, width: float) -> list[Row]:
        ids, across = list(self._studio.caps), max(1, int((width + _GAP) // (_TILE[0] + _GAP)))
        down = math.ceil(len(ids) / across)

        def draw(rect: Rect) -> None:
            cells = [cell for line in rect.rows(down, _GAP) for cell in line.columns(across, _GAP)]
            for id, cell in zip(ids, cells, strict=False):
                self._draw_buff(id, cell)

        return [Row(draw, True, down * (_TILE[1] + _GAP) - _GAP)]

    def _draw_buff(self, id: str, cell: Rect) -> None:
        ui, canvas, theme, cabinet = self._ui, self._ui.canvas, self._ui.theme, self._studio.cabinet
        level, cap = dict(self._bench.draft.buffs).get(id, 0), self._studio.caps[id]
        key, press = f"buff {id}", partial(self._bench.set_buff, id, (level + 1) % (cap + 1))
        hint = facts.summary(cabinet, self._content, id) if ui.focus.key == key else ""
        lit, color = ui.add(Control(key, cell, press, hint=hint)), facts.color_of("buff", id)
        if not ui.visible(cell):
            return
        ui.surface(cell, lit)
        if level:
            canvas.box(cell.inset(2), fade(color, 0.25), bottom=fade(color, 0.04), radius=-8, edge=color)
        ink = color if level else mix(color, theme.raised, 0.5)
        canvas.icon(facts.icon_of("buff", id), cell.cx, cell.y + 24, 30, ink)
        name = facts.name_of(cabinet, "buff", id)
        canvas.text(name, cell.cx, cell.y + 51, 13, theme.text, "bold", "centre", fit=cell.w - 10, exact=True)
        for n, pip in enumerate(Rect.around(cell.cx, cell.bottom - 11, cap * 14, 5).columns(cap, 3)):
            canvas.box(pip, color if n < level else theme.sunken)
