"""Choosing what to practise: a drill, an open field, or a file."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import PurePath

from triptych.core.documents import convert, fold_keys, parse
from triptych.core.errors import BadInput, within
from triptych.core.files import MEGABYTE
from triptych.core.game import Document
from triptych.games.tenronis.career import drills
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.rules.scenario import Scenario, picture, set_up
from triptych.games.tenronis.view import starts
from triptych.games.tenronis.view.vignettes import draw_board
from triptych.gfx.rect import Rect
from triptych.shell import flow
from triptych.shell.cabinet import Cabinet
from triptych.shell.exchange import Given, files
from triptych.shell.screens.notice import Notice
from triptych.shell.screens.sheet import Sheet
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW

_ROWS, _GAP, _LEAST_WIDTH = 10, 8, 160
_STACK_COLORS = "JJLLSSZZOOII"


def _thumbnail(content: Content, drill: Document) -> list[str]:
    """The top of the stack, with the piece above it."""
    world = set_up(content, convert(drill, Scenario)).world
    stack = [
        "".join(_STACK_COLORS[(x + y // 2 * 5) % 12] if mark == "X" else mark for x, mark in enumerate(row))
        for y, row in enumerate(picture(world.state.board)[: _ROWS - 3])
    ]
    cells, mark = world.piece_cells(), world.state.piece.kind.lower()
    top = max(y for _, y in cells)
    air = range(_ROWS - len(stack))
    return ["".join(mark if (x, top - y) in cells else "." for x in range(world.width)) for y in air] + stack


class PracticeScreen(Sheet):
    icon = "target"
    size = (1060, 680)

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app, "tenronis.mode.practice.name")
        self._cabinet = cabinet
        content = convert(cabinet.game.content(), Content)
        self._drills = [(drill, _thumbnail(content, drill)) for drill in starts.drills()]
        self._saved = cabinet.suspended_for("practice")
        self._solved = drills.solved(cabinet.progress)
        names = [drill["name"] for drill, _ in self._drills]
        due = drills.next_unsolved(cabinet.progress, names)
        self._unseen = names.index(due) if due else None  # until the list has scrolled to it
        self.ui.focus.key = "resume" if self._saved else due and f"drill/{due}"

    def take_file(self, given: Given) -> None:
        try:
            with within(given.name):
                document = fold_keys(parse(given.read(MEGABYTE), given.name.lower().endswith(".json")))
                starts.practise(self._cabinet, {"name": PurePath(given.name).stem[:40]} | document)
        except BadInput as error:
            text = self._cabinet.text("practice.refused_text")
            self.app.push(Notice(self.app, "tenronis.practice.refused", text, detail=str(error)))

    def draw_body(self, body: Rect) -> None:
        cabinet, text = self._cabinet, self._cabinet.text
        doors: list[tuple[str, str, Callable[[], object]]] = [
            ("resume", "play", partial(flow.resume_run, cabinet, "practice")),
            ("open_field", "bricks", lambda: flow.start_run(cabinet, starts.fresh(cabinet, "practice"))),
            ("file", "parcel", lambda: files(self.app).ask(".toml / .json", self.take_file)),
        ]
        doors = doors if self._saved else doors[1:]
        foot, body = body.cut_bottom(ROW, 6)
        across = min(5, max(2, int(body.w // (_LEAST_WIDTH - 24))))
        down = math.ceil(len(self._drills) / across)
        height = max(150, min(230, (body.h - 8 + _GAP) // down - _GAP))
        with self.ui.scrolling("drills", body, down * (height + _GAP) - _GAP) as content:
            cells = [cell for row in content.rows(down, _GAP) for cell in row.columns(across, _GAP)]
            for (drill, rows), cell in zip(self._drills, cells, strict=False):
                self._draw_drill(cell, drill, rows)
        if self._unseen is not None:
            self.ui.focus.scrollers["drills"].reveal(cells[self._unseen])
            self._unseen = None
        for (key, icon, press), cell in zip(doors, foot.columns(len(doors), 6), strict=True):
            label, hint = text(f"practice.{key}"), text(f"practice.{key}_hint")
            self.ui.button(key, cell, label, press, icon=icon * (cell.w > 150), hint=hint)

    def _draw_drill(self, cell: Rect, drill: Document, rows: list[str]) -> None:
        cabinet, ui, name = self._cabinet, self.ui, drill["name"]
        press = partial(starts.practise, cabinet, drill)
        lit = ui.add(Control(f"drill/{name}", cell, press, hint=cabinet.name("drill", name, "tip")))
        if ui.visible(cell):
            ui.surface(cell, lit)
            label, art = cell.inset(8, 4).cut_bottom(30)
            draw_board(
                ui.canvas, art.inset(6, 8).moved(0, 3), rows, ui.theme.accent if lit > 0.5 else ui.theme.edge
            )
            title = cabinet.name("drill", name, "name")
            ui.canvas.text(title, label.cx, label.cy, 15, ui.theme.text, "display", "centre", fit=label.w)
            if name in self._solved:
                x, y = cell.right - 20, cell.y + 20
                ui.canvas.disc(x, y, 14, ui.theme.good, ui.theme.ink, 2)
                ui.canvas.icon("check", x, y, 18, ui.theme.ink)
