"""A level-up: sticky notes to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from triptych.games.scavenger.rules import events, growth
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.view.battle import colors
from triptych.games.scavenger.view.battle.hud import Layout, draw_item
from triptych.games.scavenger.view.battle.notes import Note, note_for
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal.look import MINT, PEACH, PINK, SKY, THEME, YELLOW
from triptych.games.scavenger.view.journal.paper import sticky, stitches, tape
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Send
from triptych.shell.screens.sheet import menu_prompts
from triptych.ui.focus import Control
from triptych.ui.prompts import Cap, draw_cap, prompt_row
from triptych.ui.widgets import ROW, Ui

_PAPERS = {"weapon": SKY, "passive": MINT, "awaken": YELLOW, "snack": PINK, "scrap": PEACH}
_TILTS = (-0.028, 0.014, 0.032)
_FIRST_TICK = 1  # which deals the hand that a run begins with


def recipe_lines(canvas: Canvas, recipe: str, width: float) -> Sequence[str]:
    """One that needs two lines breaks at its arrow, if it can, and so keeps its names whole."""
    plain, at_the_arrow = (
        canvas.wrapped(text, width * canvas.sized(13) / 13, 13, "hand")
        for text in (recipe, recipe.replace(" → ", "\n→ "))
    )
    return at_the_arrow if len(at_the_arrow) == len(plain) else plain


class Cards:
    def __init__(self, cabinet: Cabinet, run: ScavengerRun, send: Send | None) -> None:
        self._cabinet, self._text, self._run, self._send = cabinet, cabinet.text, run, send
        self._deals = 0
        self._prizes, self._is_prize = 0, False  # hands that chests owe, and whether this is one
        self._deal()

    def _deal(self) -> None:
        self._notes = [note_for(self._cabinet, self._run.world, card) for card in self._run.state.cards]
        self._age, self.banishing = 0.0, False
        self._deals += 1

    def show(self, happened: Sequence[object]) -> None:
        for event in happened:
            if isinstance(event, events.Opened):
                self._prizes += 1
            elif isinstance(event, events.PhaseBegan) and event.phase == "cards":
                self._is_prize = self._prizes > 0
                self._prizes -= self._is_prize
        if any(isinstance(event, events.Chose | events.PhaseBegan | events.Happened) for event in happened):
            self._deal()

    def update(self, dt: float) -> None:
        self._age += dt

    def choose(self, number: int) -> None:
        if self._send and number <= len(self._notes):
            self._send(f"{'banish' if self.banishing else 'pick'} {number}")

    def _toggle_banishing(self) -> None:
        self.banishing = not self.banishing

    def draw(self, canvas: Canvas, ui: Ui, layout: Layout) -> None:
        state, count, upright = self._run.state, len(self._notes), layout.upright
        room = (
            Rect(layout.task.x, layout.task.y, layout.task.w, layout.kit.y - layout.task.y)
            if upright
            else layout.clear
        )
        app, compact = self._cabinet.app, layout.compact
        if compact:
            room = Rect(layout.vitals.x, layout.vitals.y, layout.clear.w, layout.kit.bottom - layout.vitals.y)
            heading, page = room.centred(count * 270 - 16, 460).cut_top(ROW, 12)
            heading = heading.inset(ROW, 0)
            buttons, page = page.cut_bottom(ROW, 10)
        else:
            page = room.centred(420, 660) if upright else room.centred(count * 292 - 28, 540)
            heading, page = page.cut_top(70, 6 if upright else 16)
            buttons, page = page.cut_bottom(ROW, 14 if upright else 26)
        occasion = "prize" if self._is_prize else "title" if state.clock > _FIRST_TICK else "packing"
        title = self._text("cards.banishing" if self.banishing else f"cards.{occasion}")
        canvas.text(
            title,
            heading.cx,
            heading.y + (14 if compact else 24),
            28 if compact else 40,
            colors.PAPER,
            "hand",
            "centre",
            fit=room.w * 0.28 if compact and not self.banishing else heading.w,  # the build is beside it
            shadow=0x000000C0,
        )
        if state.cards_owed:
            queued = self._text("cards.queued", n=state.cards_owed)
            canvas.text(
                queued,
                heading.right if compact else heading.cx,
                heading.y + 16 if compact else heading.bottom - 18,
                16,
                colors.SOUL,
                "hand",
                "right" if compact else "centre",
                exact=True,
            )
        # No control is listed during the guard, so a click that began then can never land on one.
        live = self._send is not None and self._run.waiting
        for n, (note, rect) in enumerate(
            zip(
                self._notes,
                page.rows(count, 14) if upright else page.columns(count, 16 if compact else 28),
                strict=True,
            ),
            1,
        ):
            enabled = not self.banishing or growth.can_banish(note.card)
            lit = (
                ui.add(Control(f"card {self._deals}/{n}", rect, partial(self.choose, n), enabled=enabled))
                if live
                else 0
            )
            arrived = ease_out((self._age - 0.04 * n) / 0.22)
            with canvas.group(
                arrived * (1 if enabled else 0.5),
                dy=round(-50 * (1 - arrived) - 10 * lit * (not layout.dense)),
            ):
                tilt = _TILTS[n % 3 - 1] * (0.4 if layout.dense else 1 - 0.6 * lit)
                canvas.box(rect.inset(-6), fade(colors.SOUL, lit), radius=6, angle=tilt)
                sticky(
                    canvas,
                    rect,
                    mix(_PAPERS[note.card.partition(".")[0]], THEME.muted, 0.12 * (1 - lit)),
                    tilt,
                    lit,
                )
                draw = self._draw_wide if upright else self._draw_square if compact else self._draw_tall
                draw(canvas, rect, note, lit)
                if self._send and not (app.using_pad or app.using_touch):
                    y = rect.y + (18 if compact else 26)
                    draw_cap(canvas, Cap(str(n), pad=False), rect.right - 36, y, theme=THEME)
        if live:
            self._draw_talents(ui, buttons)

    def _draw_talents(self, ui: Ui, rect: Rect) -> None:
        assert self._send
        state, text = self._run.state, self._text
        banish = text("cards.keep") if self.banishing else text("cards.banish", n=state.banishes)
        if not (state.rerolls or state.banishes):
            prompt_row(ui.canvas, THEME, rect, menu_prompts(self._cabinet.app, "confirm"))
        buttons: list[tuple[str, str, Callable[[], object]]] = []
        if state.rerolls:
            buttons.append(("dice", text("cards.reroll", n=state.rerolls), partial(self._send, "reroll")))
        if state.banishes:
            buttons.append(("banish", banish, self._toggle_banishing))
        for (icon, label, press), cell in zip(
            buttons, rect.centred(210 * len(buttons), ROW).columns(len(buttons), 12), strict=True
        ):
            ui.button(icon, cell, label, press, icon=icon)

    def _draw_emblem(self, canvas: Canvas, note: Note, x: float, y: float, radius: float, lit: float) -> None:
        kind, _, id = note.card.partition(".")
        if kind == "awaken":
            canvas.disc(x, y, radius * 1.2, 0xF0B020FF)
        draw_item(canvas, guise_of(self._cabinet), kind, id or kind, x, y, radius, 1 + 0.06 * lit)

    def _draw_tall(self, canvas: Canvas, rect: Rect, note: Note, lit: float) -> None:
        tape(canvas, rect.cx, rect.y + 2, 86, 0.04)
        body = rect.inset(20, 14)
        canvas.text(
            note.heading, rect.x + 14, rect.y + 26, 13, THEME.muted, "hand", fit=rect.w - 60, exact=True
        )
        self._draw_emblem(canvas, note, body.cx, body.y + 70, 42, lit)
        canvas.text(note.name, body.cx, body.y + 136, 26, THEME.text, "hand", "centre", fit=body.w)
        canvas.text(
            note.rank,
            body.cx,
            body.y + 164,
            16,
            THEME.muted if "→" in note.rank else THEME.danger,
            "hand",
            "centre",
            exact=True,
        )
        self._draw_particulars(canvas, body.cut_top(180)[1], note)

    def _draw_square(self, canvas: Canvas, rect: Rect, note: Note, lit: float) -> None:
        heading, body = rect.inset(14, 10).cut_top(68, 4)
        emblem, words = heading.cut_left(60, 8)
        self._draw_emblem(canvas, note, emblem.cx, emblem.cy, 28, lit)
        color = THEME.muted if "→" in note.rank else THEME.danger
        canvas.text(
            note.heading, words.x, words.y + 10, 13, THEME.muted, "hand", fit=words.w - 26, exact=True
        )
        canvas.text(note.name, words.x, words.cy, 21, THEME.text, "hand", fit=words.w)
        canvas.text(note.rank, words.x, words.bottom - 10, 15, color, "hand", exact=True)
        self._draw_particulars(canvas, body, note)

    def _draw_particulars(self, canvas: Canvas, body: Rect, note: Note) -> None:
        recipe, body = body.cut_bottom(36, 6)
        changes, body = body.cut_bottom(52, 4)
        canvas.paragraph(note.text, body, 17, THEME.text, "hand", "centre")
        for (stat, change), row in zip(note.changes, changes.rows(2), strict=False):
            used = canvas.text(change, row.right, row.cy, 18, THEME.accent, "hand", "right", exact=True)
            canvas.text(stat, row.x, row.cy, 16, THEME.muted, "hand", fit=row.w - used - 8, exact=True)
        if note.recipe:
            stitches(canvas, (recipe.x, recipe.y), (recipe.right, recipe.y), fade(THEME.muted, 0.5), 1.5)
            self._draw_recipe(canvas, recipe.moved(0, 3), note)

    def _draw_wide(self, canvas: Canvas, rect: Rect, note: Note, lit: float) -> None:
        emblem, body = rect.inset(12, 12).cut_left(78, 8)
        self._draw_emblem(canvas, note, emblem.cx, emblem.cy - 26, 32, lit)
        canvas.text(
            note.rank,
            emblem.cx,
            emblem.cy + 24,
            14,
            THEME.muted if "→" in note.rank else THEME.danger,
            "hand",
            "centre",
            fit=emblem.w,
            exact=True,
        )
        for line, y in ((note.tag, emblem.cy + 42), (note.slot, emblem.cy + 58)):
            canvas.text(line, emblem.cx, y, 12, THEME.muted, "hand", "centre", fit=emblem.w, exact=True)
        title, body = body.cut_top(30)
        canvas.text(note.name, title.x, title.cy, 21, THEME.text, "hand", fit=title.w - 30)
        recipe, body = body.cut_bottom(28)
        lines = [f"{stat} {change}" for stat, change in note.changes]
        if canvas.measure(joined := "   ".join(lines), 15, "hand") <= body.w:
            lines = [joined]
        changes, body = body.cut_bottom(19 * len(lines) + 3)
        canvas.paragraph(note.text, body, 15, THEME.text, "hand")
        for line, row in zip(lines, changes.rows(len(lines)), strict=True):
            canvas.text(line, row.x, row.cy, 15, THEME.accent, "hand", fit=row.w, exact=True)
        if note.recipe:
            self._draw_recipe(canvas, recipe, note)

    def _draw_recipe(self, canvas: Canvas, rect: Rect, note: Note) -> None:
        kind, _, id = note.partner.partition(".")
        draw_item(canvas, guise_of(self._cabinet), kind, id, rect.x + 12, rect.cy, 12)
        words = Rect(rect.x + 30, rect.y, rect.w - 48, rect.h)
        lines = recipe_lines(canvas, note.recipe, words.w)
        for n, line in enumerate(lines):
            y, color = (
                words.cy + 15 * (n - (len(lines) - 1) / 2),
                THEME.good if note.partner_owned else THEME.muted,
            )
            canvas.text(line, words.x, y, 13, color, "hand", exact=True)
        if note.partner_owned:
            canvas.icon("check", rect.right - 8, rect.cy, 16, THEME.good)
