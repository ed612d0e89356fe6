"""The ways out of the editor and into it: a code, a mod and a zip."""

import unicodedata
from collections.abc import Callable

from triptych.core.errors import BadInput
from triptych.core.mods import zipped
from triptych.games.tenronis.editor import code, staging
from triptych.games.tenronis.view.editor.keeping import code_of
from triptych.games.tenronis.view.editor.studio import Studio
from triptych.games.tenronis.view.editor.trial import refuse
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, mix
from triptych.gfx.rect import Rect
from triptych.shell import clipboard, exchange
from triptych.shell.host import Typed
from triptych.shell.screens.notice import Choice, Notice
from triptych.shell.screens.sheet import Sheet
from triptych.shell.typed_line import TypedLine
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW

_KEY = "tenronis.editor"
_GROUP, _CELL = 5, (66, 21)  # letters, and the room that they take
_MOST_TYPED = 20  # characters in one frame; more is a paste
_MODIFIERS = {"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}


def _draw_code(
    canvas: Canvas, rect: Rect, letters: str, colors: tuple[Color, Color], tail: bool = False
) -> None:
    """In groups, to read aloud. Of one that does not fit, the head shows, or else the `tail`."""
    groups = [letters[n : n + _GROUP] for n in range(0, len(letters), _GROUP)]
    across, down = int(rect.w // _CELL[0]), int(rect.h // _CELL[1])
    if len(groups) > (most := across * down):
        groups = ["…", *groups[1 - most :]] if tail else [*groups[: most - 1], "…"]
    cells = [cell for row in rect._replace(h=down * _CELL[1]).rows(down) for cell in row.columns(across)]
    for n, (group, cell) in enumerate(zip(groups, cells, strict=False)):
        canvas.text(group, cell.x + 2, cell.cy, 15, colors[n % 2], "bold", fit=cell.w - 6, exact=True)


class ShareSheet(Sheet):
    icon = "parcel"
    size = (760, 470)

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.app, f"{_KEY}.share")
        self._studio, self._text = studio, studio.text
        self._code = code_of(studio.bench.draft)

    def button(self, code: str, down: bool) -> None:
        if down and code == "KeyC":
            self._copy()
        else:
            super().button(code, down)

    def _copy(self) -> None:
        def report(worked: bool) -> None:
            self.app.toast.show(self._text("copied" if worked else "not_copied"), is_good=worked)

        clipboard.of(self.app).copy(self._code, report)

    def _open(self) -> None:
        self.app.show([*self.app.stack[:-1], _OpenSheet(self._studio)])

    def _start_anew(self) -> None:
        self._studio.bench.put(self._studio.bench.kit.draft)
        self._studio.save()
        self.app.pop()

    def _with_zip(self, use: Callable[[str, bytes], None]) -> None:
        studio = self._studio
        try:
            studio.modded()
            use(f"{staging.file_stem(studio.name)}.zip", zipped(studio.mod_files()))
        except (BadInput, OSError) as error:
            refuse(studio, error)

    def _install(self, name: str, data: bytes) -> None:
        mods = self._studio.cabinet.mods
        id = mods.install(name, data).id
        choices = [
            Choice(f"{_KEY}.leave_off", lambda: mods.switch(id, False)),
            Choice(f"{_KEY}.switch_on", lambda: mods.switch(id, True)),
        ]
        words = self._text("installed_text", name=self._studio.name)
        self.app.push(Notice(self.app, f"{_KEY}.installed", words, choices, icon="check"))

    def _give(self, name: str, data: bytes) -> None:
        place = exchange.files(self.app).give(name, data)
        self.app.push(Notice(self.app, f"{_KEY}.given", self._text("given_text"), icon="check", detail=place))

    def draw_body(self, body: Rect) -> None:
        ui, canvas, theme = self.ui, self.ui.canvas, self.app.theme
        deeds: list[tuple[str, str, Callable[[], object]]] = [
            ("copy", "stamp", self._copy),
            ("open", "key", self._open),
            ("install", "workbench", lambda: self._with_zip(self._install)),
            ("give", "parcel", lambda: self._with_zip(self._give)),
            ("anew", "blueprint", self._start_anew),
        ]
        lines = (2, 3) if body.w > 500 else (1,) * len(deeds)
        buttons, ticket = body.cut_bottom(len(lines) * (ROW + 8) - 8, 10)
        canvas.box(ticket, theme.sunken, radius=theme.corner, edge=theme.gold)
        head, letters = ticket.inset(16, 8).cut_top(32, 2)
        length, name = head.cut_right(130, 8)
        canvas.text(self._studio.name, name.x, name.cy, 20, theme.gold, "display", fit=name.w)
        count = self._text("length", n=len(self._code))
        canvas.text(count, length.right, length.cy, 14, theme.muted, align="right", fit=length.w)
        _draw_code(canvas, letters, self._code, (theme.text, theme.accent))
        cells = [
            cell
            for row, n in zip(buttons.rows(len(lines), 8), lines, strict=True)
            for cell in row.columns(n, 8)
        ]
        for (key, icon, press), cell in zip(deeds, cells, strict=True):
            hint = self._text(f"{key}_hint")
            ui.button(key, cell, self._text(key), press, icon=icon, primary=key == "copy", hint=hint)


class _CodeLine(TypedLine):
    def __init__(self, pasted: Callable[[str], bool]) -> None:
        super().__init__("", 2 * code.LONGEST)
        self._pasted = pasted

    def type(self, typed: Typed) -> None:
        super().type(typed._replace(text=unicodedata.normalize("NFKC", typed.text)))

    def takes(self, code: str) -> bool:
        return self._pasted(code) or super().takes(code)


class _OpenSheet(Sheet):
    icon = "key"
    size = (760, 440)
    explains = False

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.app, f"{_KEY}.open")
        self._studio, self._text = studio, studio.text
        self.line = _CodeLine(self._paste_by_key)
        self.fault = self._seen = ""
        self.ui.focus.key = "paste"

    def enter(self) -> None:
        self.app.typing = self.line

    def _paste_by_key(self, key: str) -> bool:
        pastes = key == "KeyV" and not _MODIFIERS.isdisjoint(self.app.buttons.down)
        if pastes and not clipboard.of(self.app).feeds_fields:
            self._paste()
        return pastes

    def _paste(self) -> None:
        clipboard.of(self.app).paste(self._take)

    def _take(self, text: str | None) -> None:
        if self.app.top is not self:
            return
        if text is None:
            self.fault = self._text("fault.denied")
            return
        self.line.offer("")
        self.line.type(Typed(text[: self.line.longest]))
        self.line.selected, self._seen = True, self.line.text
        self._read(text)

    def update(self, dt: float) -> None:
        if self.line.text != self._seen:
            text, erased = self.line.text, self._seen.startswith(self.line.text)
            pasted = not erased and len(text.removeprefix(self._seen)) > _MOST_TYPED
            self._seen, self.fault, self.ui.focus.key = self.line.text, "", "read"
            if pasted:
                self.line.selected = True  # so that the next paste takes its place
                self._read(self._seen)

    def _read(self, text: str) -> None:
        studio = self._studio
        try:
            draft = code.decode(text, studio.caps)
        except code.BadCode as error:
            self.fault = self._text(f"fault.{error.fault}", n=code.LONGEST, detail=error.detail)
            self.app.cue("denied")
            return
        studio.bench.put(draft)
        studio.bench.select(0)
        studio.save()
        self.app.pop()
        self.app.toast.show(self._text("opened_code", name=studio.name), is_good=True)

    def draw_body(self, body: Rect) -> None:
        ui, canvas, theme, line = self.ui, self.ui.canvas, self.app.theme, self.line
        body = body.cut_top(min(body.h, 350))[0]  # a phone's keyboard covers the rest
        buttons, body = body.cut_bottom(ROW, 6)
        note, field = body.cut_bottom(64, 8)
        line.place = field
        lit = ui.add(Control("field", field, lambda: None))
        edge = theme.danger if self.fault else mix(theme.edge, theme.accent, lit)
        canvas.box(field, theme.sunken, radius=theme.corner, edge=edge, stroke=1 + lit)
        if letters := "".join((line.text + line.composing).split()):
            _draw_code(canvas, field.inset(14, 10), letters, (theme.text, theme.accent), tail=True)
        else:
            canvas.text(f"TEN{code.VERSION}-…", field.cx, field.cy, 24, theme.muted, "display", "centre")
        ink = theme.danger if self.fault else theme.muted
        canvas.paragraph(self.fault or self._text("open_text"), note.inset(4, 0), 15, ink)
        paste, read = buttons.columns(2, 8)
        ui.button("paste", paste, self._text("paste"), self._paste, icon="stamp", primary=True)
        ui.button("read", read, self._text("read"), lambda: self._read(line.text), icon="check")
