"""The top of the page: calendar, coming extinction, store, goals, and the notebook's buttons."""

from functools import partial

from triptych.games.clade.rules import calendar, extinction
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map import aims, eras
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.escapes import open_ways
from triptych.games.clade.view.map.forecast import income_of
from triptych.games.clade.view.map.layout import Layout
from triptych.games.clade.view.map.lines import plain
from triptych.games.clade.view.map.phrases import event_mark
from triptych.games.clade.view.screens.guide import GuideScreen
from triptych.games.clade.view.screens.tree import TreeScreen
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, fade, mix
from triptych.gfx.motion import clamp, ease_out, pulse
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

_PAID_SECONDS = 1.6


def draw_header(ui: Ui, layout: Layout, desk: Desk, paid: tuple[float, int]) -> None:
    row = layout.header.cut_top(ROW)[0] if layout.upright else layout.header.inset(0, 2)
    buttons, row = row.cut_right(3 * ROW + 8, 6 if layout.upright else 14)
    if layout.upright:
        store, date = row.cut_right(104, 4)
        rings, omen = layout.header.cut_bottom(ROW)[0].cut_right(3 * ROW + 8, 6)
    else:
        left, right = row.cut_left(layout.plate.w, 24)
        date, omen = left.cut_left(236, 10)
        store, rings = right.cut_left(132, 10)
    _draw_date(ui, date, desk)
    _draw_omen(ui, omen, desk)
    _draw_store(ui, store, desk, paid)
    _draw_goals(ui, rings, desk)
    if desk.acts:
        cabinet, (tree, guide, _) = desk.cabinet, buttons.columns(3, 4)
        push = cabinet.app.push
        ui.button(
            "tree",
            tree,
            "",
            lambda: push(TreeScreen(cabinet, desk.world)),
            icon=glyphs.TREE,
            hint=desk.say("tree"),
        )
        ui.button(
            "guide", guide, "", lambda: push(GuideScreen(cabinet)), icon=glyphs.GUIDE, hint=desk.say("guide")
        )


def _ring(canvas: Canvas, rect: Rect, lit: float) -> None:
    if lit > 0.05:
        canvas.box(rect, fade(look.THEME.lit, 0.6 * lit), radius=3, edge=fade(look.INK, lit), stroke=2)


def _draw_date(ui: Ui, rect: Rect, desk: Desk) -> None:
    canvas, world, say, run = ui.canvas, desk.world, desk.say, desk.world.content.run
    generation = run.generations - world.generations_left
    date = {
        "era": world.era,
        "eras": run.eras,
        "n": world.state.generation,
        "last": run.eras * run.generations,
    }
    hint = say("date.hint", **date, end=world.era * run.generations)
    look.card(canvas, rect, lit=ui.add(Control("date", rect, hint=hint)))
    words, beads = rect.inset(9, 3).cut_top(23)
    title = say("date.long" if rect.w > 160 else "date.short", **date)
    canvas.text(title, words.x, words.cy + 1, 18, look.INK, "hand", fit=words.w, exact=True)
    step = (beads.w - 15) / run.generations
    x, y = beads.x + 7, beads.cy - 1
    canvas.line((x, y), (x + step * run.generations - 11, y), 1.5, look.RULE)
    for n in range(1, run.generations + 1):
        radius = 5.5 if n == generation else 4
        color = look.PLAYER if n == generation else look.SEPIA if n < generation else look.CARD
        canvas.disc(x + step * (n - 1), y, radius, color, CLEAR if n == generation else look.SEPIA, 1.2)
    icon, ink = event_mark(world.event)
    canvas.icon(icon, x + step * run.generations, y, 15, ink)


def _draw_omen(ui: Ui, rect: Rect, desk: Desk) -> None:
    canvas, world, say = ui.canvas, desk.world, desk.say
    (icon, ink), coming = event_mark(world.event), world.state.phase not in ("aftermath", "over")
    lasting = len(desk.known("lasting", lambda: extinction.lasting(world)))
    held = sum(len(world.held(branch)) for branch in world.branches)
    press = partial(desk.open, eras.era_sheet, alone=True) if coming else None
    lit, dire = ui.add(Control("omen", rect, press, hint=say("omen.hint") * coming)), coming and not lasting
    if dire:
        urgency = pulse(desk.time, 0.8) * (world.generations_left < 2)
        canvas.box(
            rect, mix(look.RIVAL, look.INK, 0.25 * urgency), radius=3, edge=fade(look.INK, lit), stroke=3
        )
    else:
        look.card(canvas, rect, ink, lit=lit)
    wide = rect.w > 300
    picture, words = rect.inset(8, 3).cut_left(38 if wide else 24, 6)
    canvas.icon(icon, picture.cx, picture.cy, picture.w - 4 * wide, look.CARD if dire else ink)
    first, second = words.rows(2)
    status = say(
        "omen.dire" if dire else "omen.lasting" if coming else "aftermath.kept",
        n=lasting if coming else held,
        held=held,
    )
    if dire and wide and (ways := open_ways(desk)):
        remedy = say("omen.remedy", ways=say.wording.listed((say(f"way.{way}") for way in ways), "or"))
        status = say.wording.listed([status, remedy], "sentence")
    canvas.text(
        eras.countdown(desk),
        first.x,
        first.cy,
        17,
        look.CARD if dire else ink,
        "bold",
        fit=first.w,
        exact=True,
    )
    canvas.text(status, second.x, second.cy, 14, look.CARD if dire else look.INK, fit=second.w, exact=True)


def _store_hint(desk: Desk) -> str:
    world, say = desk.world, desk.say
    sums: dict[tuple[str, int], int] = {}
    for source, species, amount in calendar.income(world):
        sums[source, species] = sums.get((source, species), 0) + amount
    lines = [
        say(f"earning.{source}", name=say.name(world.state.species[species]), n=signed(amount))
        for (source, species), amount in sums.items()
    ]
    if world.state.store < 0:
        lines.append(say("store.owing", n=-world.state.store))
    return "\n".join([say("store.hint", most=world.content.run.store), *lines])


def _draw_store(ui: Ui, rect: Rect, desk: Desk, paid: tuple[float, int]) -> None:
    canvas, world, say = ui.canvas, desk.world, desk.say
    lit = ui.add(Control("store", rect, hint=desk.known("store", partial(_store_hint, desk))))
    owing = world.state.store < 0
    look.card(canvas, rect, look.RIVAL if owing else look.ENERGY, lit=lit)
    picture, words = rect.inset(6, 2).cut_left(26 if rect.w > 120 else 20, 4)
    canvas.icon(glyphs.STORE, picture.cx, picture.cy, picture.w, look.STORE)
    figure, change = words.cut_left(words.w * 0.45, 2)
    age, store = (desk.time - paid[0]) / _PAID_SECONDS, world.state.store
    ink = look.RIVAL if owing else look.STORE
    zoom = 1 + 0.25 * (1 - ease_out(age * 4))
    canvas.text(plain(store), figure.cx, figure.cy, 28, ink, "bold", "centre", fit=figure.w, zoom=zoom)
    if age < 1 and not owing:
        ink = look.PARTNER if paid[1] > 0 else look.RIVAL
        color = fade(ink, clamp((1 - age) * 5))
        canvas.text(
            signed(paid[1]), change.cx, change.cy, 22, color, "bold", "centre", fit=change.w, exact=True
        )
        return
    income, (top, low) = desk.known("income", partial(income_of, world)), change.inset(0, 4).rows(2)
    full = store + income > world.content.run.store
    canvas.text(signed(income), top.cx, top.cy, 16, look.INK, "bold", "centre", exact=True)
    label = say("store.debt" if owing else "store.full" if full else "store.next", n=world.content.run.store)
    ink = look.RIVAL if owing or full else look.SEPIA
    canvas.text(label, low.cx, low.cy, 12, ink, "body", "centre", fit=low.w, exact=True)


def _draw_goals(ui: Ui, rect: Rect, desk: Desk) -> None:
    canvas, standing = ui.canvas, aims.standing(desk)
    press = partial(desk.open, aims.goals_sheet, alone=True)
    for (goal, (done, needed)), cell in zip(standing.items(), rect.columns(len(standing), 4), strict=True):
        hint, figure = desk.known(goal, partial(aims.goal_hint, desk, goal)), f"{done}/{needed}"
        icon, ink = glyphs.GOALS[goal], look.GOALS[goal]
        _ring(canvas, cell, ui.add(Control(f"goal/{goal}", cell, press, hint=hint)))
        stacked = cell.w < 66
        x, y, radius = (cell.cx, cell.y + 16, 14) if stacked else (cell.x + 20, cell.cy, 17)
        look.badge(canvas, x, y, radius - 3, icon, ink, filled=done >= needed)
        canvas.arc(x, y, radius + 1, 3.5, min(1, done / needed), look.pigment(ink), fade(look.RULE, 0.5))
        if stacked:
            canvas.text(figure, x, cell.bottom - 7, 12, ink, "bold", "centre", exact=True)
        else:
            canvas.text(figure, x + 22, y, 15, ink, "bold", fit=cell.w - 44, exact=True)
