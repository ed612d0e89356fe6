"""High scores and history, with each run's replay."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from triptych.core.errors import BadInput
from triptych.core.texts import clock
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.shell import flow, moving
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Board, Daily, Modal
from triptych.shell.mods.attire import one_line
from triptych.shell.rankings import top_runs
from triptych.shell.screens.board_picker import BoardPicker
from triptych.shell.screens.sheet import Sheet
from triptych.store.periods import PERIODS, Period
from triptych.store.profile import NO_MODS, RECENT_REPLAYS, PastRun
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_HEIGHT = 60
_MEDALS, _MEDAL_INK = (0xF5C542FF, 0xC9D3E0FF, 0xDB9A63FF), 0x2A1C08FF


class RecordsScreen(Sheet):
    icon = "podium"

    def __init__(
        self, cabinet: Cabinet, board: Board | str, period: Period = "all", among: Sequence[Board] = ()
    ) -> None:
        """It opens at `board`, or at the first with that mode or difficulty. `among` narrows the choice."""
        super().__init__(cabinet.app, "menu.records")
        self._cabinet = cabinet
        boards = among or cabinet.view.boards
        first = next((each for each in boards if board == each or board in each), boards[0])
        self.picker = BoardPicker(cabinet, self.ui, boards, first, self._load)
        self.period: Period | None = period  # None shows the history
        in_force = cabinet.attire.mod_set
        played = cabinet.app.profile.mod_sets(cabinet.game.id)
        self.mod_sets = list({each.key: each for each in (NO_MODS, in_force, *played)}.values())
        self.mod_set = next(each for each in self.mod_sets if each.key == in_force.key)
        if len(self.picker.modes) > 1:
            self.size = (1040, 660)
        self._load()
        self.ui.focus.key = self.runs[0].run if self.runs else None

    @property
    def _tabs(self) -> list[Period | None]:
        view = self._cabinet.view
        daily = isinstance(view, Daily) and self.picker.board[0] in view.daily_modes
        return [*(period for period in PERIODS if daily or period != "today"), None]

    def tab_labels(self) -> Sequence[str]:
        return [self.app.text(f"records.period.{tab}" if tab else "records.history") for tab in self._tabs]

    def select_tab(self, index: int) -> None:
        self.period = self._tabs[index]
        self._load()

    def _load(self) -> None:
        cabinet, picker, profile = self._cabinet, self.picker, self.app.profile
        if self.period not in self._tabs:
            self.period = "week"
        self.tab = self._tabs.index(self.period)
        if self.period is None:
            self.runs = list(
                dict.fromkeys(profile.history(cabinet.game.id) + profile.starred(cabinet.game.id))
            )
            return
        self.runs = top_runs(cabinet, picker.board, self.period, mods=self._mods_of(picker.board[0]))
        self._bests = {
            mode: best.score
            for mode in picker.modes
            for best in top_runs(cabinet, picker.board_of(mode), self.period, 1, self._mods_of(mode))
        }

    def _mods_of(self, mode: str) -> str:
        return self.mod_set.key if self._cabinet.takes_mods(mode) else ""

    def _step_mods(self, by: int) -> None:
        self.mod_set = self.mod_sets[(self.mod_sets.index(self.mod_set) + by) % len(self.mod_sets)]
        self._load()

    def _draw_mod_stepper(self, row: Rect) -> None:
        """Two versions of a mod share its name, so their keys tell them apart."""
        app, (key, names) = self.app, self.mod_set
        name = one_line(names, int(row.w / (12 if names.isascii() else 20))) or app.text("mods.plain")
        if sum(each.names == names for each in self.mod_sets) > 1:
            name = f"{name} · {key[:4]}"
        fields.stepper(self.ui, "mods", row, name, self._step_mods, app.text("mods.board_hint"))

    def _watch(self, name: str) -> None:
        try:
            flow.watch(self._cabinet, self.app.profile.replay(name))
        except BadInput as error:
            self.app.toast.show(str(error))

    def _star(self, past: PastRun) -> None:
        with self.app.saving():
            self.app.profile.star(past.run, not past.starred)
        self._load()

    def draw_body(self, body: Rect) -> None:
        app, picker = self.app, self.picker
        modes, difficulties = (self.period and len(each) > 1 for each in (picker.modes, picker.siblings))
        if is_compact(app.bounds) and (modes or difficulties):
            side, body = body.inset(0, 2).cut_left(220, 10)
            foot, side = side.cut_bottom(ROW, 8)
            if modes:
                row, side = side.cut_top(ROW + 4, 6)
                picker.draw_mode_stepper(row)
            if difficulties:
                picker.draw_difficulty_stepper(side.cut_top(ROW + 4)[0])
        else:
            if modes and body.w > body.h and picker.list_fits(body):
                side, body = body.cut_left(256, 16)
                picker.draw_mode_list(side, self._bests)
            elif modes:
                row, body = body.cut_top(ROW + 4, 6)
                picker.draw_mode_stepper(row)
            if difficulties:
                row, body = body.cut_top(ROW, 6)
                picker.draw_difficulties(row)
            foot, body = body.cut_bottom(ROW, 8)
        if self.period and len(self.mod_sets) > 1 and self._cabinet.takes_mods(picker.board[0]):
            row, body = body.cut_top(ROW, 6)
            self._draw_mod_stepper(row)
        self._draw_runs(body)
        label, hint = app.text("files.open_replay"), app.text("files.open_replay_hint")
        self.ui.button("open", foot, label, partial(moving.ask_for_replay, app), icon="film", hint=hint)

    def _draw_runs(self, body: Rect) -> None:
        canvas, theme = self.ui.canvas, self.app.theme
        if not self.runs:
            canvas.icon("laurels", body.cx, body.cy - 50, 120, fade(theme.muted, 0.4))
            empty = Rect(body.x, body.cy + 30, body.w, 60)
            text = self.app.text(f"records.nobody.{self.period}" if self.period else "records.empty")
            canvas.paragraph(text, empty, 17, theme.muted, align="centre")
            return
        with self.ui.scrolling(
            f"{self.period}/{self.picker.board}", body, len(self.runs) * (_HEIGHT + 6) - 6
        ) as content:
            for n, (past, row) in enumerate(zip(self.runs, content.rows(len(self.runs), 6), strict=True)):
                self._draw_run(n + 1, past, row)

    def _draw_run(self, rank: int, past: PastRun, row: Rect) -> None:
        app, ui, canvas, theme = self.app, self.ui, self.ui.canvas, self.app.theme
        star, row = row.cut_right(ROW, 6)
        save, row = row.cut_right(ROW, 6)
        kept = past.replay is not None
        hint = app.text("records.watch_hint" if kept else "records.pruned_hint")
        if past.mods:
            hint = f"{app.text('mods.badge', name=one_line(past.mod_names, 40))} · {hint}"
        lit = ui.add(Control(past.run, row, partial(self._watch, past.replay or ""), hint=hint, enabled=kept))
        save_hint, press = app.text("files.save_replay_hint"), partial(moving.save_replay, app, past)
        save_lit = ui.add(Control(f"{past.run}/save", save, press, hint=save_hint, enabled=kept))
        star_hint = app.text("records.star_hint", n=RECENT_REPLAYS)
        star_lit = ui.add(
            Control(f"{past.run}/star", star, partial(self._star, past), hint=star_hint, enabled=kept)
        )
        if not ui.visible(row):
            return
        ui.surface(row, lit)
        ui.surface(star, star_lit)
        ui.surface(save, save_lit)
        self._draw_save_mark(save, theme.accent if kept else fade(theme.muted, 0.5))
        starred = bool(past.starred)
        canvas.icon("star", star.cx, star.cy, 26 if starred else 16, theme.gold if starred else theme.muted)
        badge, rest = row.inset(8, 0).cut_left(40, 6) if row.w > 500 else row.inset(4, 0).cut_left(30)
        color = theme.gold if past.won else theme.muted
        if self.period:
            self._draw_rank(badge, rank)
        else:
            canvas.icon("trophy" if past.won else "skull", badge.cx, badge.cy, 26, color)
        if kept and row.w > 500:
            play, rest = rest.cut_right(36)
            canvas.icon("play", play.cx, play.cy, 16, theme.accent)
        left, right = rest.inset(4, 0).columns(2, 8)
        upper, lower = row.cy - 11, row.cy + 13
        remarks = self._remarks(past)
        y, size = (upper, 20) if remarks else (row.cy, 24)
        canvas.text(f"{past.score:,}", left.x, y, size, theme.text, theme.display, fit=left.w)
        crowded = bool(remarks) and row.w <= 500  # the date then gives up its year and hour
        canvas.text(remarks, left.x, lower, 13, theme.muted, fit=rest.w - 52 if crowded else left.w)
        result = self._ending(past)
        if self._cabinet.view.timed:
            result = f"{result} · {clock(past.seconds)}"
        canvas.text(
            result,
            right.right,
            upper,
            16,
            theme.gold if past.won else theme.text,
            "bold",
            "right",
            fit=right.w,
        )
        date = datetime.fromtimestamp(past.finished).strftime("%m-%d" if crowded else "%Y-%m-%d %H:%M")
        canvas.text(date, right.right, lower, 13, theme.muted, align="right", fit=right.w)

    def _draw_rank(self, badge: Rect, rank: int) -> None:
        canvas, theme = self.ui.canvas, self.app.theme
        if rank > len(_MEDALS):
            canvas.text(str(rank), badge.cx, badge.cy, 20, theme.text, theme.display, "centre")
            return
        metal, radius = _MEDALS[rank - 1], min(16, badge.w / 2 - 2)
        for side in (-1, 1):
            canvas.line((badge.cx + side * 8, badge.cy - 21), (badge.cx, badge.cy - 4), 6, theme.accent)
        canvas.disc(badge.cx, badge.cy + 4, radius, mix(metal, _MEDAL_INK, 0.3))
        canvas.disc(badge.cx, badge.cy + 4, radius - 2, metal, mix(metal, WHITE, 0.6), 1)
        canvas.text(str(rank), badge.cx, badge.cy + 4, 16, _MEDAL_INK, theme.display, "centre")

    def _draw_save_mark(self, cell: Rect, color: Color) -> None:
        canvas = self.ui.canvas
        canvas.box(Rect(cell.cx - 2, cell.cy - 11, 4, 9), color)
        canvas.icon("marker", cell.cx, cell.cy + 1, 16, color)
        canvas.box(Rect(cell.cx - 9, cell.cy + 9, 18, 3), color)

    def _ending(self, past: PastRun) -> str:
        cabinet = self._cabinet
        if isinstance(cabinet.view, Modal):
            return cabinet.view.ending(cabinet, past.mode, past.won, past.progress)
        if past.won:
            return self.app.text("records.won")
        return cabinet.text_in(past.mode, "reached", n=past.progress)

    def _board_name(self, past: PastRun) -> str:
        try:
            return self._cabinet.view.board_name(self._cabinet, (past.mode, past.difficulty))
        except KeyError:  # a run from a later release, or from a mod
            return f"{past.mode} {past.difficulty}"

    def _remarks(self, past: PastRun) -> str:
        remarks = [] if self.period else [self._board_name(past)]
        if past.speed != 1:
            remarks.append(self.app.text("records.speed", n=round(past.speed * 100)))
        if past.mods and not self.period:
            remarks.append(self.app.text("mods.title"))
        if past.bot:
            remarks.append(self.app.text("records.bot"))
        return " · ".join(remarks)
