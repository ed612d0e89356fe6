"""The settings: general, comfort, and each game's handling and buttons."""

import math
from collections.abc import Sequence
from functools import partial

from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.bindings import PAUSE, RESERVED, SCREENSHOT
from triptych.shell.buttons import KEYBOARD, PADS, is_pad
from triptych.shell.cabinet import Cabinet
from triptych.shell.fingers import Grip
from triptych.shell.mods import badge
from triptych.shell.screens.profile import ProfileScreen
from triptych.shell.screens.sheet import Sheet
from triptych.shell.settings import Setting
from triptych.ui import fields
from triptych.ui.focus import Control
from triptych.ui.prompts import Cap, cap_width, draw_cap
from triptych.ui.widgets import ROW

_STEP = ROW + 8
_LISTEN_SECONDS = 5


class SettingsScreen(Sheet):
    icon = "gear"

    def __init__(self, app: App) -> None:
        super().__init__(app, "menu.settings")
        self._tabs = ["general", "comfort", *app.cabinets]
        self._listening: tuple[Cabinet, str, str] | None = None  # the action and the device
        self._listen_left = 0.0

    def tab_labels(self) -> Sequence[str]:
        games = [f"{game}.title" for game in self.app.cabinets]
        return [self.app.text(key) for key in ("settings.general", "settings.comfort", *games)]

    def select_tab(self, index: int) -> None:
        self._listening = None
        super().select_tab(index)

    def _listen(self, cabinet: Cabinet, action: str, device: str) -> None:
        self._listening, self._listen_left = (cabinet, action, device), _LISTEN_SECONDS

    def button(self, code: str, down: bool) -> None:
        if self._listening is None:
            super().button(code, down)
            return
        cabinet, action, device = self._listening
        if down and code in PAUSE:
            self._listening = None
            self.app.cue("back")
        elif down and is_pad(code) == (device in PADS) and code not in RESERVED:
            cabinet.bindings.rebind(action, code, device)
            self._listening = None
            self.app.cue("confirm")

    def grip(self, x: float, y: float) -> Grip | None:
        if self._listening is None:
            return None
        self._listening = None  # a finger has no Escape
        self.app.cue("back")
        return Grip()

    def update(self, dt: float) -> None:
        self._listen_left -= dt
        if self._listen_left <= 0:
            self._listening = None

    def draw_body(self, body: Rect) -> None:
        tab = self._tabs[self.tab]
        settings = {key: each for key, each in self.app.settings.declared.items() if each.tab == tab}
        cabinet = self.app.cabinets.get(tab)
        actions = list(cabinet.bindings.actions) if cabinet else []
        halves = cabinet.bindings.halves if cabinet else {}
        shared = [action for action in actions if any(action in half for half in halves.values())]
        count = len(settings) + len(actions) + (2 if cabinet else 0) + len(shared) + bool(shared)
        has_keys = not self.app.using_touch
        count += (2 + has_keys) * (tab == "general")
        with self.ui.scrolling(tab, body, count * _STEP - 8) as content:
            rows = iter(content.rows(count, 8))
            for key, setting in settings.items():
                self._draw_setting(next(rows), key, setting)
            if tab == "general":
                self._draw_profile_entry(next(rows))
                label, hint = self.app.text("mods.title"), self.app.text("mods.entry_hint")
                self.ui.button("mods", next(rows), label, self._open_mods, icon=badge.ICON, hint=hint)
                if has_keys:
                    self._draw_screenshot_key(next(rows))
            if cabinet:
                self._draw_devices(next(rows))
                for action in actions:
                    self._draw_binding(next(rows), cabinet, action, (KEYBOARD, PADS[0]))
                if shared:
                    self._draw_halves(next(rows), cabinet)
                for action in shared:
                    self._draw_binding(next(rows), cabinet, action, list(halves))
                reset = self.app.text("settings.reset")
                self.ui.button("reset", next(rows), reset, partial(self._reset, cabinet), icon="again")

    def _draw_profile_entry(self, row: Rect) -> None:
        app = self.app
        label, hint = app.text("profile.entry"), app.text("profile.entry_hint")
        self.ui.button("profile", row, label, lambda: app.push(ProfileScreen(app)), icon="parcel", hint=hint)

    def _open_mods(self) -> None:
        from triptych.shell.mods.screen import ModsScreen

        self.app.push(ModsScreen(self.app))

    def _draw_screenshot_key(self, row: Rect) -> None:
        app, ui, cap = self.app, self.ui, self.app.cap([SCREENSHOT], pad=False)
        lit = ui.add(Control("screenshot", row, hint=app.text("screenshot.hint", key=cap.label)))
        if ui.visible(row):
            ui.surface(row, lit)
            ui.canvas.text(app.text("screenshot.name"), row.x + 14, row.cy, 16, app.theme.text, "bold")
            self._draw_caps(row.cut_right(72)[0], [cap])

    def _reset(self, cabinet: Cabinet) -> None:
        cabinet.bindings.reset()
        for key, setting in self.app.settings.declared.items():
            if setting.tab == cabinet.game.id:
                self.app.settings.set(key, setting.default)

    def _draw_setting(self, row: Rect, key: str, setting: Setting) -> None:
        app, ui, values = self.app, self.ui, setting.values
        game, dot, name = key.rpartition(".")
        texts = f"{game}{dot}setting.{name}"
        label, hint, value = app.text(f"{texts}.name"), app.text(f"{texts}.hint"), app.settings[key]
        index = values.index(value)

        def move_to(index: int) -> None:
            app.settings.set(key, values[index % len(values)])

        if setting.span:
            shown = app.text(f"unit.{setting.unit}", n=value, ms=round(value * 1000 / 60))
            fields.slider(ui, key, row, label, shown, (index, len(values) - 1), move_to, hint)
        elif setting.choices:
            shown = app.text(f"{texts}.{value}")
            fields.choice(ui, key, row, label, shown, lambda by: move_to(index + by), hint)
        else:
            fields.toggle(ui, key, row, label, value, lambda: move_to(index + 1), hint)

    def _cells(self, row: Rect, count: int) -> tuple[Rect, list[Rect]]:
        cells, label = row.cut_right(min(360, row.w * 0.6), 8)
        return label, cells.columns(count, 8)

    def _draw_heading(self, row: Rect, key: str, columns: int) -> list[Rect]:
        theme, (label, cells) = self.app.theme, self._cells(row.moved(0, 6), columns)
        text = self.app.text(key)
        self.ui.canvas.text(text, label.x + 14, label.cy, 18, theme.accent, theme.display, fit=label.w - 14)
        return cells

    def _draw_devices(self, row: Rect) -> None:
        cells = self._draw_heading(row, "settings.buttons", 2)
        for icon, cell in zip(("keyboard", "gamepad"), cells, strict=True):
            self.ui.canvas.icon(icon, cell.cx, cell.cy, 34, self.app.theme.muted)

    def _draw_halves(self, row: Rect, cabinet: Cabinet) -> None:
        if not self.ui.visible(row):
            return
        halves, muted = cabinet.bindings.halves, self.app.theme.muted
        for half, cell in zip(halves, self._draw_heading(row, "settings.halves", len(halves)), strict=True):
            name = cabinet.text(f"half.{half}")
            self.ui.canvas.text(name, cell.cx, cell.cy, 15, muted, "bold", "centre", fit=cell.w)

    def _draw_binding(self, row: Rect, cabinet: Cabinet, action: str, devices: Sequence[str]) -> None:
        app, ui, canvas = self.app, self.ui, self.ui.canvas
        label, cells = self._cells(row, len(devices))
        if ui.visible(row):
            name = cabinet.text(f"action.{action}")
            canvas.text(name, label.x + 14, label.cy, 16, app.theme.text, "bold", fit=label.w - 14)
        for device, cell in zip(devices, cells, strict=True):
            pad, codes = device in PADS, cabinet.bindings.buttons(action, device)
            half = cabinet.bindings.halves.get(device)
            if half is not None and action not in half:
                continue
            listening = self._listening == (cabinet, action, device)
            resting = "settings.halves_hint" if half else "settings.rebind_hint"
            hint = app.text("settings.listening_hint" if listening else resting)
            listen = partial(self._listen, cabinet, action, device)
            lit = ui.add(Control(f"{action}/{device if half else pad}", cell, listen, hint=hint))
            if not ui.visible(row):
                continue
            ui.surface(cell, lit)
            if listening:
                text = app.text("settings.listening", n=math.ceil(self._listen_left))
                canvas.text(text, cell.cx, cell.cy, 15, app.theme.gold, "bold", "centre", fit=cell.w - 16)
                continue
            caps = [app.cap([code], pad) for code in codes if is_pad(code) == pad] or [app.cap([], pad)]
            self._draw_caps(cell, caps)

    def _draw_caps(self, cell: Rect, caps: Sequence[Cap]) -> None:
        canvas = self.ui.canvas

        def span(height: float) -> float:
            return sum(cap_width(canvas, cap, height) + height / 4 for cap in caps) - height / 4

        height = min(24, 24 * (cell.w - 6) / span(24))
        x = cell.cx - span(height) / 2
        for cap in caps:
            x += draw_cap(canvas, cap, x, cell.cy - 1, height, theme=self.app.theme) + height / 4
