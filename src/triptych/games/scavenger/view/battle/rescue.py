"""The winged Parcel's offer to a fallen hero."""

from functools import partial

from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.battle.hud import Layout
from triptych.games.scavenger.view.journal.look import THEME
from triptych.games.scavenger.view.screens import offers
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.gfx.canvas import Canvas
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.shell.rewards import Answer
from triptych.ui.widgets import ROW, Ui, panel


class Rescue:
    def __init__(self, cabinet: Cabinet, run: ScavengerRun, send: Send) -> None:
        self._cabinet, self._run, self._send = cabinet, run, send
        self._ticket = ledger_of(cabinet).tickets.revive(read(cabinet.progress), run.world.seed)
        self._terms: tuple[str, bool] | None = None

    @property
    def _carried(self) -> int:
        return self._run.state.haul.get("stamp", 0)

    def _ask(self) -> None:
        offers.ask(self._cabinet, "revive", self._ticket, self._answered, self._carried)

    def _answered(self, answer: Answer) -> None:
        self._terms = None
        if answer == "granted":
            self._send("revive")

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout, hero: tuple[float, float]) -> None:
        """In whichever half of the screen the hero is not."""
        cabinet, text, room = self._cabinet, self._cabinet.text, layout.clear
        price, available = self._terms = self._terms or (
            offers.price(cabinet, self._carried),
            offers.available(cabinet, self._ticket, self._carried),
        )
        if layout.compact:
            rect = (room.cut_right if hero[0] < room.cx + 30 else room.cut_left)(340)[0].centred(340, 270)
        else:
            height = 248 if layout.upright else 190
            half = room.cut_bottom(height) if hero[1] < room.cy + 70 else room.moved(0, 8).cut_top(height)
            rect = half[0].centred(640, height)
        panel(canvas, rect, THEME)
        heading, body = rect.inset(24, 16).cut_top(36, 2)
        buttons, body = body.cut_bottom(2 * ROW + 10 if layout.dense else ROW, 6)
        cost, body = body.cut_bottom(24)
        canvas.text(
            text("rescue.title"), heading.cx, heading.cy, 28, THEME.text, "hand", "centre", fit=heading.w
        )
        canvas.paragraph(text("rescue.text"), body, 17, THEME.text, "hand", "centre")
        price = text("rescue.cost", price=price) if available else offers.why_unavailable(cabinet)
        canvas.text(
            price,
            cost.cx,
            cost.cy,
            16,
            THEME.accent if available else THEME.danger,
            "hand",
            "centre",
            fit=cost.w,
        )
        revive, rest = buttons.rows(2, 10) if layout.dense else buttons.columns(2, 12)
        # Listed first, and so focused first: a stray key press must not spend a stamp.
        ui.button("rest", rest, text("rescue.rest"), partial(self._send, "rest"), icon="exit")
        ui.button(
            "revive", revive, text("rescue.revive"), self._ask, icon=offers.icon(cabinet), enabled=available
        )
