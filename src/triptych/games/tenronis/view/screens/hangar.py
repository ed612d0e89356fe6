"""Between runs: upgrades, starting buffs, skins and battle music."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from triptych.core.documents import written_over
from triptych.games.tenronis.career import progress
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.view import guise, wardrobe
from triptych.games.tenronis.view.blocks import draw_skin_preview
from triptych.games.tenronis.view.books import ledger_of, progress_of
from triptych.games.tenronis.view.screens import hangar_tiles as tiles
from triptych.games.tenronis.view.screens.hangar_bay import Fitting, draw_bay, paint_bay
from triptych.games.tenronis.view.screens.hangar_wares import TABS, Ware, wares
from triptych.gfx.color import Color, fade
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.screen import Screen
from triptych.shell.screens.sheet import cut_prompts, menu_prompts
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.prompts import prompt_row
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW, panel

_GAP = 8
_LEAST_TILE = {"upgrades": (112, 122), "buffs": (104, 96), "skins": (112, 122), "music": (160, 122)}
_ACTIONS = ("act", "undo")


class _Places(NamedTuple):
    header: Rect
    stage: Rect
    detail: Rect
    shelf: Rect
    prompts: Rect | None


class HangarScreen(Screen):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app)
        self._cabinet = cabinet
        self._tariff, self._shop = ledger_of(cabinet).tariff, ledger_of(cabinet).shop
        self._content = content_of(cabinet, Content)
        self._refitted_at = -math.inf
        self._returns_to_shelf = False
        self.select_tab(0)

    def enter(self) -> None:
        guise.follow(self._cabinet)
        self._read_profile()
        self._listen(None)

    def leave(self) -> None:
        self._listen(None)

    def select_tab(self, index: int) -> None:
        self._tab = TABS[index]
        self._read_profile()
        self._revealed = False
        self._selected = next((n for n, ware in enumerate(self._wares) if ware.chosen), 0)
        if self.ui.focus.key != "tabs":
            self.ui.focus.key = self._ware.id
        self._listen(None)

    def _read_profile(self) -> None:
        self._progress = progress_of(self._cabinet)
        self._wares = wares(self._cabinet, self._content, self._progress, self._tab)
        self._skin = wardrobe.skin(self._cabinet)

    @property
    def _ware(self) -> Ware:
        return self._wares[self._selected]

    def _text(self, key: str, **values: object) -> str:
        return self._cabinet.text(f"hangar.{key}", **values)

    def _listen(self, piece: str | None) -> None:
        self._playing = piece
        self._cabinet.music(piece or "hangar")

    def _change(self, change: Callable[[progress.Progress], object], cue: str) -> None:
        """What is shown is read back, so a save that fails changes nothing."""
        done = progress_of(self._cabinet)
        change(done)
        if self._cabinet.set_progress(written_over(done, self._cabinet.progress)):
            self._cabinet.cue(cue)
            self._refitted_at = self.app.time
        self._read_profile()

    def _set(self, field: str, value: object) -> None:
        self._change(lambda done: setattr(done, field, value), "hold")

    def _select(self, id: str) -> None:
        self._selected = [ware.id for ware in self._wares].index(id)
        if self._tab == "music":
            self._listen(self._ware.id)

    def menu(self, action: str) -> None:
        """Keys select as they move, and confirm leads on to the buttons. A pointer selects by a click."""
        focus, ids = self.ui.focus, [ware.id for ware in self._wares]
        if action in ("previous_tab", "next_tab"):
            self.app.cue("adjust")
            self.select_tab((TABS.index(self._tab) + (1 if action == "next_tab" else -1)) % len(TABS))
        elif action == "back" and focus.key in _ACTIONS and self._returns_to_shelf:
            self.app.cue("back")
            focus.key, self._returns_to_shelf = self._ware.id, False
        elif action == "confirm" and focus.key in ids:
            focus.confirm()
            focus.key, self._returns_to_shelf = _ACTIONS[0], True
        else:
            super().menu(action)
            if action != "back" and focus.key in ids:
                self._selected = ids.index(focus.key)

    def _places(self, bounds: Rect) -> _Places:
        if bounds.upright:
            header, room = bounds.inset(8).cut_top(ROW, 4)
            stage, room = room.cut_top(min(room.w * 0.56, room.h * 0.23), 4)
            detail, shelf = room.cut_bottom(172, 6)
            return _Places(header, stage, detail, shelf, None)
        compact = is_compact(bounds)
        prompts, page = cut_prompts(
            self.app, bounds.inset(6) if compact else bounds.inset(24, 12).centred(1400, 820)
        )
        shelf, room = page.cut_right(page.w * 0.5, 8 if compact else 24)
        header, room = room.cut_top(ROW, 2 if compact else 10)
        detail, stage = room.cut_bottom(160 if compact else 176, 2 if compact else 8)
        return _Places(header, stage, detail, shelf, prompts)

    def draw_world(self, frame: Frame) -> None:
        stage, done = self._places(frame.world.bounds).stage, self._progress
        frame.backdrop(f"tenronis hangar {stage}", partial(paint_bay, stage=stage))
        perks = tuple((id, self._shop.level(done, id)) for id in self._tariff.perks)
        skin = self._ware.id if self._tab == "skins" else self._skin
        fit = Fitting(perks, self._shop.aboard(done), self._shop.slots(done), skin, not done.unaided)
        draw_bay(frame.world, stage, fit, self.app.time, self.app.time - self._refitted_at, self._patterns)

    @property
    def _patterns(self) -> bool:
        return bool(self.app.settings["patterns"])

    def draw_menus(self, frame: Frame) -> None:
        canvas, ui, theme = frame.menus, self.ui, self.app.theme
        places = self._places(canvas.bounds)
        panel(canvas, places.shelf, theme)
        bar, shelf = places.shelf.inset(14 if places.shelf.w > 500 else 8).cut_top(ROW, 4)
        fields.tabs(ui, bar, [self._text(tab) for tab in TABS], TABS.index(self._tab), self.select_tab)
        if self._tab in ("upgrades", "buffs"):
            footer, shelf = shelf.cut_bottom(ROW, 4)
            self._draw_footer(footer)
        self._draw_shelf(shelf)
        self._draw_detail(places.detail)
        self._draw_header(places.header)
        if places.prompts:
            prompt_row(canvas, theme, places.prompts, menu_prompts(self.app, "confirm", "back", "tabs"))
        ui.tooltip()

    def _draw_header(self, rect: Rect) -> None:
        ui, canvas, theme, done = self.ui, self.ui.canvas, self.app.theme, self._progress
        back, rect = rect.cut_left(ROW, 12)
        purse, rect = rect.cut_right(136, 8)
        ui.button("back", back, "", self.back, icon="left")
        canvas.text(self._text("title"), rect.x, rect.cy, 28, theme.text, theme.display, fit=rect.w)
        canvas.box(purse, theme.sunken, radius=theme.corner, edge=fade(theme.gold, 0.7))
        canvas.icon("coins", purse.x + 24, purse.cy, 26, theme.gold)
        points = f"{round(ui.eased('points', done.points, 0.3)):,}"
        canvas.text(
            points, purse.right - 14, purse.cy, 22, theme.gold, theme.display, "right", fit=purse.w - 58
        )
        gift = "" if done.earned else " " + self._text("first_run", n=self._tariff.pay.first_run)
        ui.explain("purse", purse, self._text("points_hint") + gift)

    def _draw_footer(self, rect: Rect) -> None:
        done, (switch, refund) = self._progress, rect.cut_left(rect.w * 0.57, _GAP)
        flip = partial(self._set, "unaided", not done.unaided)
        fields.toggle(
            self.ui, "aided", switch, self._text("aided"), not done.unaided, flip, self._text("aided_hint")
        )
        self.ui.button(
            "refund_all",
            refund,
            self._text("refund_all"),
            partial(self._change, progress.Progress.refund_all, "undo"),
            icon="undo",
            hint=self._text("refund_all_hint", n=f"{done.spent:,}"),
            enabled=bool(done.paid),
        )

    def _draw_shelf(self, view: Rect) -> None:
        width, least = _LEAST_TILE[self._tab]
        across = max(
            1, min(int((view.w - 12) // width), 2 if self._tab == "music" else 5 - (self._tab != "buffs"))
        )
        down = math.ceil(len(self._wares) / across)
        height = max(least, min(300, (view.h - 8 + _GAP) // down - _GAP))
        with self.ui.scrolling(self._tab, view, down * (height + _GAP) - _GAP) as content:
            cells = [cell for row in content.rows(down, _GAP) for cell in row.columns(across, _GAP)]
            for index, ware in enumerate(self._wares):
                lit = self.ui.add(Control(ware.id, cells[index], partial(self._select, ware.id)))
                if self.ui.visible(cells[index]):
                    self._draw_tile(ware, cells[index], lit)
        if not self._revealed:
            self._revealed = True
            self.ui.focus.scrollers[self._tab].reveal(cells[self._selected])

    def _draw_tile(self, ware: Ware, cell: Rect, lit: float) -> None:
        canvas, theme, tall = self.ui.canvas, self.app.theme, cell.h > 190
        self.ui.surface(cell, lit)
        if ware is self._ware:
            canvas.box(cell.inset(3), radius=theme.corner * 0.8, edge=theme.gold, stroke=2)
        tag, art = cell.inset(9, 16 if tall else 7).cut_bottom(19)
        if self._tab == "upgrades":
            pips, art = art.cut_bottom(22 if tall else 12)
            tiles.draw_pips(canvas, pips.centred(min(pips.w, 20 * ware.cap), 9 if tall else 7), ware, theme)
        name, art = art.cut_bottom(28 if tall else 20, 2)
        art = art.inset(6 if tall else 2)
        if self._tab == "skins":
            draw_skin_preview(canvas, art, ware.id, self._patterns, dull=0 if ware.level else 0.45)
        elif self._tab == "music":
            tiles.draw_record(canvas, art, ware, self.app.time * 3 * (ware.id == self._playing))
        else:
            tiles.draw_emblem(canvas, art.centred(96, 96), ware)
        canvas.text(ware.name, name.cx, name.cy, 17 if tall else 14, theme.text, "bold", "centre", fit=name.w)
        tiles.draw_tag(canvas, tag, *self._tag(ware))

    def _tag(self, ware: Ware) -> tuple[str, str, Color]:
        theme = self.app.theme
        if ware.price is not None:
            return (
                "coins",
                f"{ware.price:,}",
                theme.gold if ware.price <= self._progress.points else theme.muted,
            )
        if self._tab == "upgrades":
            return "star", self._text("max"), theme.good
        if ware.chosen:
            return "check", self._text("aboard" if self._tab == "buffs" else "in_use"), theme.good
        return (
            ("star", self._text("owned"), theme.accent)
            if ware.level
            else ("lock", self._text("locked"), theme.muted)
        )

    def _draw_detail(self, rect: Rect) -> None:
        canvas, theme, ware, roomy = self.ui.canvas, self.app.theme, self._ware, rect.w > 500
        panel(canvas, rect, theme, ware.color)
        buttons, words = rect.inset(16 if roomy else 10, 12 if roomy else 8).cut_bottom(ROW, 4)
        head, words = words.cut_top(30 if roomy else 26, 2)
        used = canvas.text(
            ware.name, head.x + 4, head.cy, 22 if roomy else 19, ware.color, theme.display, fit=head.w / 2
        )
        canvas.text(
            ware.note, head.right - 4, head.cy, 14, theme.muted, "bold", "right", fit=head.w - used - 20
        )
        canvas.paragraph(ware.text, words.inset(4, 0), 16 if roomy else 14, theme.text)
        if self._tab in ("upgrades", "buffs"):
            self._offer_trade(ware, *buttons.columns(2, _GAP))
        else:
            self._offer_reward(ware, buttons)

    def _offer_trade(self, ware: Ware, left: Rect, right: Rect) -> None:
        ui, done = self.ui, self._progress

        def doing(deed: Callable[[progress.Progress, str], None], cue: str) -> Callable[[], None]:
            return partial(self._change, lambda fresh: deed(fresh, ware.id), cue)

        if self._tab == "buffs" and ware.level:
            label, icon = (self._text("stow"), "down") if ware.chosen else (self._text("carry"), "rocket")
            ui.button("act", left, label, doing(self._shop.carry, "hold"), icon=icon)
        else:
            short = (ware.price or 0) - done.points
            label = self._text("short", n=short) if short > 0 else self._text("buy", n=ware.price)
            label = self._text("full") if ware.price is None else label
            buy = doing(self._shop.buy, "upgrade")
            ui.button("act", left, label, buy, icon="coins", enabled=self._shop.can_buy(done, ware.id))
        paid = done.paid.get(ware.id)
        label = self._text("refund", n=paid[-1]) if paid else self._text("refund_none")
        ui.button(
            "undo", right, label, doing(progress.Progress.refund, "undo"), icon="undo", enabled=bool(paid)
        )

    def _offer_reward(self, ware: Ware, rect: Rect) -> None:
        if self._tab == "music":
            rect, right = rect.columns(2, _GAP)
            playing = ware.id == self._playing
            label, icon = (self._text("stop"), "pause") if playing else (self._text("listen"), "play")
            self.ui.button(
                "undo", right, label, partial(self._listen, None if playing else ware.id), icon=icon
            )
        label = self._text("in_use" if ware.chosen else "use" if ware.level else "locked")
        choose = partial(self._set, "skin" if self._tab == "skins" else "music", ware.id)
        icon, usable = "check" if ware.level else "lock", bool(ware.level) and not ware.chosen
        self.ui.button("act", rect, label, choose, icon=icon, enabled=usable)
