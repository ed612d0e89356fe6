"""The mods screen: a tab for each game, in that game's theme."""

from collections.abc import Sequence
from functools import partial

from triptych.core.errors import BadInput
from triptych.core.mods import mod_from_zip
from triptych.core.mods.archive import MOST_ZIP_BYTES
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import BLACK, fade, mix
from triptych.gfx.frame import Frame
from triptych.gfx.rect import Rect
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.exchange import Given, files
from triptych.shell.mods import badge, card
from triptych.shell.mods.card import Verdict
from triptych.shell.mods.mistakes import MistakesScreen
from triptych.shell.mods.shelf import REMOVED, Entry
from triptych.shell.mods.watching import stamp
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.sheet import Sheet
from triptych.ui.focus import Control
from triptych.ui.room import is_compact
from triptych.ui.widgets import ROW

_HEIGHT, _GAP = 62, 6
_LOOK_SECONDS = 1


class ModsScreen(Sheet):
    icon = badge.ICON
    size = (1080, 620)
    overlay = False
    marks_mods = False

    def __init__(self, app: App, game: str = "") -> None:
        super().__init__(app, "mods.title")
        self._cabinets = list(app.cabinets.values())
        self.chosen = ""  # the id of the mod that is described
        wanted = app.cabinets.get(game) or app.visited or self._cabinets[0]
        self._turn_to(self._cabinets.index(wanted))

    @property
    def cabinet(self) -> Cabinet:
        return self._cabinets[self.tab]

    def tab_labels(self) -> Sequence[str]:
        return [cabinet.text("title") for cabinet in self._cabinets]

    def _turn_to(self, index: int) -> None:
        self.tab = index
        self.theme = self.ui.theme = self.cabinet.view.theme
        self._list()
        if self.ui.focus.key != "tabs":
            self.choose(self.entries[0].id if self.entries else "")

    def select_tab(self, index: int) -> None:
        self._turn_to(index)
        self.app.theme = self.ui.theme

    def choose(self, id: str) -> None:
        self.chosen, self.ui.focus.key = id, f"mod:{id}"

    def _list(self) -> None:
        self._stamp, self._since_look = stamp([self.cabinet.mods.folder]), 0.0
        self.entries = self.cabinet.mods.entries()
        self.verdicts: dict[str, Verdict] = {}

    def update(self, dt: float) -> None:
        """Checking a mod plays a little of it, so they take turns, a frame each."""
        self._since_look += dt
        if self._since_look > _LOOK_SECONDS:
            self._since_look = 0
            if stamp([self.cabinet.mods.folder]) != self._stamp:
                self._list()
        if id := (self.ui.focus.key or "").partition(":")[2]:
            self.chosen = id
        if waiting := [entry for entry in self.entries if entry.id not in self.verdicts]:
            self._check(min(waiting, key=lambda entry: entry.id != self.chosen))

    def _check(self, entry: Entry) -> None:
        shelf = self.cabinet.mods
        mistakes = shelf.mistakes(entry)
        self.verdicts[entry.id] = Verdict(mistakes, () if mistakes else shelf.changes(entry))

    def _flip(self, entry: Entry) -> None:
        shelf = self.cabinet.mods
        try:
            shelf.switch(entry.id, entry.id not in shelf.on)
        except BadInput as error:
            self.app.cue("denied")
            self.verdicts[entry.id] = Verdict(str(error))
            self.app.push(MistakesScreen(self.app, str(error)))
        else:  # one mod may build on another
            self.verdicts = {id: each for id, each in self.verdicts.items() if not each.mistakes}

    def _press(self, entry: Entry) -> None:
        """A finger cannot hover, so its tap on the name only shows the page."""
        if not self.app.using_touch:
            self._flip(entry)

    def _ask_to_remove(self, entry: Entry) -> None:
        app, keep = self.app, files(self.app).on_disk
        text = app.text(
            "mods.remove_moved" if keep else "mods.remove_deleted", name=entry.title(app.settings["language"])
        )
        choices = [Choice("notice.cancel"), Choice("mods.remove", partial(self._remove, entry, keep))]
        place = str(app.profile.folder / REMOVED) if keep else ""
        app.push(Notice(app, "mods.remove_title", text, choices, detail=place))

    def _remove(self, entry: Entry, keep: bool) -> None:
        try:
            self.cabinet.mods.remove(entry.id, keep)
        except OSError as error:
            self.app.push(
                Notice(self.app, "mods.not_removed", self.app.text("refusal.disk"), detail=str(error))
            )
        self._list()

    def draw_world(self, frame: Frame) -> None:
        poster = next(each.poster for each in self.app.listings if each.id == self.cabinet.game.id)

        def paint(canvas: Canvas) -> None:
            poster.paint(canvas, canvas.bounds)
            canvas.layer()
            canvas.box(canvas.bounds.inset(-2), fade(BLACK, 0.1), bottom=fade(BLACK, 0.4))

        frame.backdrop(("mods", self.tab), paint)

    def draw_body(self, body: Rect) -> None:
        app, ui, shelf = self.app, self.ui, self.cabinet.mods
        if body.upright:
            page, rows = body.cut_bottom(round(body.h * 0.52), 8)
        else:
            rows, page = body.cut_left(round(body.w * 0.45), 8 if is_compact(app.bounds) else 18)
        foot, rows = rows.cut_bottom(ROW, 6)
        with ui.scrolling(str(self.tab), rows, len(self.entries) * (_HEIGHT + _GAP) - _GAP) as content:
            for entry, row in zip(self.entries, content.rows(len(self.entries), _GAP), strict=False):
                self._draw_row(entry, row)
        self._draw_drop_place(rows.cut_top(len(self.entries) * (_HEIGHT + _GAP) + 4)[1].inset(1, 3))
        on_disk = files(app).on_disk
        hint = app.text("mods.folder_hint", path=shelf.folder) if on_disk else app.text("mods.add_hint")
        ask = partial(files(app).ask, ".zip", partial(add, app))
        ui.button("add", foot, app.text("mods.add"), ask, icon="plus", hint=hint)
        if shown := next(
            (each for each in self.entries if each.id == self.chosen), next(iter(self.entries), None)
        ):
            card.draw_page(app, ui, page, shown, self.verdicts.get(shown.id), shown.id in shelf.on)
        else:
            ui.canvas.icon(self.icon, page.cx, page.cy - 30, 90, fade(ui.theme.muted, 0.4))
            words = Rect(page.x, page.cy + 30, page.w, 50)
            ui.canvas.paragraph(app.text("mods.none"), words, 17, ui.theme.muted, align="centre")

    def _draw_drop_place(self, rect: Rect) -> None:
        """In whatever room the list leaves. A finger drops no files."""
        if rect.h < 80 or self.app.using_touch:
            return
        canvas, muted = self.ui.canvas, self.ui.theme.muted
        for dash in rect.columns(int(rect.w // 16), 7):
            for y in (rect.y, rect.bottom - 1.5):
                canvas.box(Rect(dash.x, y, dash.w, 1.5), fade(muted, 0.5))
        for dash in rect.rows(int(rect.h // 16), 7):
            for x in (rect.x, rect.right - 1.5):
                canvas.box(Rect(x, dash.y, 1.5, dash.h), fade(muted, 0.5))
        size = min(60, rect.h * 0.4)
        canvas.icon("airdrop", rect.cx, rect.cy - 14, size, fade(muted, 0.6))
        words = self.app.text("mods.drop")
        canvas.text(words, rect.cx, rect.cy + size / 2 + 2, 15, muted, align="centre", fit=rect.w - 24)

    def _draw_row(self, entry: Entry, row: Rect) -> None:
        app, ui, canvas, theme, shelf = self.app, self.ui, self.ui.canvas, self.ui.theme, self.cabinet.mods
        verdict, is_on = self.verdicts.get(entry.id), entry.id in shelf.on
        is_broken, is_removable = bool(verdict and verdict.mistakes), shelf.is_removable(entry.id)
        bin, row = row.cut_right(ROW, _GAP) if is_removable else (row, row)
        switch, name = row.cut_right(66)
        usual = "mods.launch_hint" if shelf.for_this_launch else "mods.switch_hint"
        hint = app.text("mods.broken_hint" if is_broken else usual)

        def click(x: float) -> None:
            (self._flip if x >= switch.x else self._press)(entry)

        lit = ui.add(Control(f"mod:{entry.id}", row, partial(self._flip, entry), click=click, hint=hint))
        if is_removable:
            hint = app.text("mods.remove_hint")
            ui.button(
                f"remove:{entry.id}", bin, "", partial(self._ask_to_remove, entry), icon="bin", hint=hint
            )
        if not ui.visible(row):
            return
        ui.surface(row, lit)
        emblem, words = name.inset(9, 0).cut_left(44, 10)
        card.draw_emblem(ui, emblem.centred(44, 44), entry, verdict, is_on)
        title = card.shortened(ui, entry.title(canvas.language), words.w, 14)
        canvas.text(title, words.x, row.cy - 11, 17, theme.text, theme.display, fit=words.w)
        state = app.text("mods.broken" if is_broken else "mods.on" if is_on else "mods.off")
        source = app.text("mods.guest") if entry.id in shelf.guests else card.byline(app, entry)
        line = card.shortened(ui, f"{state} · {source}" if source else state, words.w, 12)
        color = theme.danger if is_broken else theme.good if is_on else theme.muted
        canvas.text(line, words.x, row.cy + 13, 13, color, fit=words.w)
        self._draw_switch(entry.id, switch.moved(-4, 0).centred(50, 24), is_on, is_broken)

    def _draw_switch(self, id: str, track: Rect, is_on: bool, is_locked: bool) -> None:
        canvas, theme, share = self.ui.canvas, self.ui.theme, self.ui.eased(f"{id}/on", float(is_on))
        canvas.box(track, mix(theme.sunken, theme.accent, share), radius=12, edge=theme.edge)
        knob = track.x + 12 + 26 * share
        if is_locked:
            canvas.icon("lock", track.cx, track.cy, 16, theme.muted)
            return
        canvas.disc(knob, track.cy, 9, mix(theme.muted, theme.ink, share))
        if is_on:
            canvas.icon("check", knob, track.cy, 12, theme.accent)


def add(app: App, given: Given) -> None:
    """Keeps a zip, and shows it on its own game's tab."""
    try:
        data = given.read(MOST_ZIP_BYTES)
        game = mod_from_zip(given.name, data).game
        if game not in app.cabinets:
            raise BadInput(f"`game` {game[:40]!r} is not known to this release")
        entry = app.cabinets[game].mods.install(given.name, data)
    except BadInput as error:
        app.push(MistakesScreen(app, str(error), "mods.not_added"))
        return
    except OSError as error:
        app.push(Notice(app, "mods.not_added", app.text("refusal.disk"), detail=str(error)))
        return
    screen = ModsScreen(app, game)
    screen.choose(entry.id)
    above = next((n for n, each in enumerate(app.stack) if isinstance(each, ModsScreen)), len(app.stack))
    app.show([*app.stack[:above], screen])
