"""How to play."""

from collections.abc import Sequence
from functools import partial

from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.thumbs import draw_symbol
from triptych.games.tenronis.view.looks import CYAN, GOLD, RED
from triptych.games.tenronis.view.screens import codex
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect
from triptych.shell.bindings import PAUSE
from triptych.shell.borrowing import content_of
from triptych.shell.cabinet import Cabinet
from triptych.shell.screens.play import PlayScreen
from triptych.shell.screens.sheet import Sheet
from triptych.ui.prompts import draw_cap
from triptych.ui.reading import Entry, draw_entries

_TABS = ("basics", "controls", "threats", "enemies", "upgrades", "pairs")
_PLATES = {"enemies": codex.enemy_plates, "upgrades": codex.upgrade_plates, "pairs": codex.pair_plates}
_BASICS = {
    "clear": ("volley", CYAN),
    "floor": ("shield", CYAN),
    "combo": ("burst", GOLD),
    "upgrade": ("upgrade", GOLD),
    "hold": ("again", CYAN),
    "overflow": ("hazard", RED),
}
_BUILDS = {  # the core of each, and what goes with it
    "tank": (("defense",), ("heal", "counter")),
    "firepower": (("volley", "salvo"), ("burst",)),
    "combo": (("burst",), ("salvo", "counter")),
    "skills": (("execution", "repair"), ("defense",)),
}
_TOUCHES = {
    "move": "right",
    "turn": "cw",
    "soft_drop": "soft_drop",
    "hard_drop": "hard_drop",
    "hold": "up",
    "explain": "eye",
    "buttons": "gamepad",
}


def _draw_touch(symbol: str, canvas: Canvas, rect: Rect) -> None:
    draw_symbol(canvas, symbol, rect.cx, rect.cy, 36, GOLD if symbol == "hard_drop" else CYAN)


class GuideScreen(Sheet):
    icon = "book"
    explains = False

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.app, "menu.guide")
        self._cabinet = cabinet
        runs = (screen.session.run for screen in cabinet.app.stack if isinstance(screen, PlayScreen))
        self._world = next((run.world for run in runs if isinstance(run, TenronisRun)), None)
        self._content = self._world.content if self._world else content_of(cabinet, Content)
        if self._world and self._world.state.cards:
            self.tab = _TABS.index("upgrades")
        self._numbers = facts.numbers(self._content)
        self._plates: dict[tuple[str, str], list[codex.Plate]] = {}  # by tab and language

    def tab_labels(self) -> Sequence[str]:
        return [self._cabinet.text(f"guide.{tab}") for tab in _TABS]

    def _words(self, key: str) -> tuple[str, str]:
        return self._cabinet.text(f"{key}.name"), self._cabinet.text(f"{key}.text", **self._numbers)

    def draw_body(self, body: Rect) -> None:
        tab = _TABS[self.tab]
        if tab in _PLATES:
            self._draw_plates(tab, body)
            return
        if tab == "controls" and not self.app.using_touch:
            self._draw_controls(body)
            return
        if tab == "controls":
            entries = [
                Entry(partial(_draw_touch, symbol), *self._words(f"touch.{name}"))
                for name, symbol in _TOUCHES.items()
            ]
        elif tab == "basics":
            entries = [
                Entry.with_icon(*look, *self._words(f"lesson.{name}")) for name, look in _BASICS.items()
            ]
            entries += map(self._build, _BUILDS)
        else:
            names = [*facts.THREATS, "void"]
            entries = [
                Entry(partial(facts.draw_threat, threat=name), *self._words(f"threat.{name}"))
                for name in names
            ]
        draw_entries(self.ui, tab, body, entries)

    def _build(self, name: str) -> Entry:
        cabinet, (core, support) = self._cabinet, _BUILDS[name]
        first, then = (
            " + ".join(facts.name_of(cabinet, "buff", buff) for buff in buffs) for buffs in (core, support)
        )
        look = facts.icon_of("buff", core[0]), facts.color_of("buff", core[0])
        text = cabinet.text(f"style.{name}.text", core=first, support=then)
        return Entry.with_icon(*look, cabinet.text(f"style.{name}.name"), text)

    def _draw_plates(self, tab: str, body: Rect) -> None:
        if (key := (tab, self.ui.canvas.language)) not in self._plates:
            self._plates[key] = self._plates_of(tab)
        codex.draw_plates(self.ui, tab, body, self._plates[key], self._intro(tab))

    def _plates_of(self, tab: str) -> list[codex.Plate]:
        cabinet, content = self._cabinet, self._content
        plates = _PLATES[tab](cabinet, content)
        if self._world is None or tab == "enemies":
            return plates
        reach = {*self._world.terms.pool, *self._world.state.buffs}
        if tab == "pairs":
            return codex.stocked(cabinet, plates, (reach >= {*pair.buffs} for pair in content.pairs.values()))
        return codex.stocked(cabinet, plates, (id in reach for id in content.buffs))

    def _intro(self, tab: str) -> str:
        text = self._cabinet.text
        if tab != "upgrades":
            return text("guide.pairs_intro") if tab == "pairs" else ""
        if self._world is None:
            return text("stock.intro")
        return text("stock.in_guide", n=len(self._world.terms.pool), all=len(self._content.buffs))

    def _draw_controls(self, body: Rect) -> None:
        canvas, theme, cabinet = self.ui.canvas, self.app.theme, self._cabinet
        actions = [(cabinet.cap(name), cabinet.text(f"action.{name}")) for name in cabinet.bindings.actions]
        actions.append((self.app.cap(PAUSE), self.app.text("replay.pause")))
        mouse, body = body.cut_bottom(60 if body.upright else 44)
        canvas.paragraph(cabinet.text("guide.mouse"), mouse.inset(4, 2), 14, theme.muted)
        columns = body.inset(0, 6).columns(1 if body.upright else 2, 12)
        each = -(-len(actions) // len(columns))
        rows = [row for column in columns for row in column.rows(each, 6)]
        for (cap, name), row in zip(actions, rows, strict=False):
            canvas.box(row, theme.raised & 0xFFFFFF80, radius=theme.corner)
            draw_cap(canvas, cap, row.x + 14, row.cy - 1, min(28, row.h - 6))
            canvas.text(
                name,
                row.x + 100,
                row.cy,
                16,
                theme.text,
                "bold",
                fit=row.w - 110,
            )
