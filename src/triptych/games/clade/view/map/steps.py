"""The two steps of a generation, and the news while the rules take their own."""

from collections.abc import Callable
from functools import partial

from triptych.games.clade.rules import extinction
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import draw_still
from triptych.games.clade.view.map import aims, cards, eras
from triptych.games.clade.view.map.acting import Acting
from triptych.games.clade.view.map.desk import Desk, Step
from triptych.games.clade.view.map.diagram import draw_diagram
from triptych.games.clade.view.map.escapes import escapes, open_ways
from triptych.games.clade.view.map.lines import Line, draw_lines, latest, lines_height
from triptych.games.clade.view.map.margin import draw_key
from triptych.games.clade.view.map.moves import MARKS, open_moves
from triptych.games.clade.view.map.phrases import BONES, ink_of
from triptych.games.clade.view.map.sheet import Scenery, draw_stage
from triptych.games.clade.view.map.specimens import ask_name, home_of, portrait, species_sheet
from triptych.gfx.color import CLEAR, fade
from triptych.gfx.motion import ease_out
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui

_STEPS: tuple[Step, ...] = ("evolve", "act")
_NEWS = 8


def _draw_steps(ui: Ui, rect: Rect, desk: Desk) -> None:
    canvas = ui.canvas
    for n, (step, cell) in enumerate(zip(_STEPS, rect.columns(2, 12), strict=True)):
        now = step == desk.step
        if desk.acts and not now:
            tab = Control(f"step/{step}", cell.inset(0, (cell.h - ROW) / 2), partial(desk.go, step))
            if (lit := ui.add(tab)) > 0.05:
                edge = fade(look.INK, lit)
                canvas.box(cell.inset(-4, -3), fade(look.THEME.lit, lit), radius=3, edge=edge, stroke=2)
        ink = look.THEME.accent if now else look.SEPIA
        canvas.disc(cell.x + 13, cell.cy - 2, 12, ink if now else CLEAR, ink, 1.5)
        canvas.text(
            str(n + 1), cell.x + 13, cell.cy - 2, 15, look.CARD if now else ink, "bold", "centre", exact=True
        )
        canvas.text(
            desk.say(f"{step}.title"),
            cell.x + 32,
            cell.cy - 2,
            22 if now else 18,
            ink,
            "hand",
            fit=cell.w - 32,
        )
        canvas.box(cell.cut_bottom(3 if now else 1)[0], ink if now else look.RULE)


def _draw_onward(ui: Ui, rect: Rect, desk: Desk) -> None:
    if desk.acts:
        ui.button(
            "onward", rect, desk.say("evolve.done"), partial(desk.go, "act"), icon="right", primary=True
        )


def draw_evolve(ui: Ui, rect: Rect, desk: Desk, age: float, scenery: Scenery) -> None:
    """The cards slide in during the first moments of a generation's `age`."""
    world, species, count = desk.world, desk.customer, desk.world.content.run.cards + 1
    steps, rest = rect.cut_top(32, 6)
    footer, rest = rest.cut_bottom(ROW, 10)
    table, rest = rest.cut_bottom(count * max(51, min(72, (rest.h - 210) // count)) - 5, 10)
    names, specimen = rest.cut_top(ROW, 8)
    _draw_steps(ui, steps, desk)
    rows = [
        row.moved(40 * (1 - ease_out(age * 3.5 - n * 0.25)), 0) for n, row in enumerate(table.rows(count, 5))
    ]
    cards.draw_hand(ui, desk, rows)
    _draw_onward(ui, footer, desk)
    _draw_names(ui, names, desk)
    graph, picture = specimen.cut_right(min(specimen.w * 0.56, specimen.h * 2.1), 12)
    stage = portrait(desk, home_of(world, species), desk.guise.form(species))
    draw_stage(ui.canvas, picture.inset(5), stage, desk.time, scenery)
    eyed = next(
        (card.offer for card in cards.hand(desk) if card.key == ui.focus.key and not card.elsewhere), None
    )
    body = world.body(species, *(eyed.arriving if eyed and not eyed.locks else ()))
    draw_diagram(ui, graph, desk.cabinet, body, world.body(species), key="part")


def _draw_names(ui: Ui, rect: Rect, desk: Desk) -> None:
    species, say = desk.customer, desk.say
    if tabs := desk.known("customers", partial(cards.customer_tabs, desk)):
        bar, rect = rect.cut_right(len(tabs.labels) * 54, 8)
        tabs.draw(ui, bar)
    if species.ours and desk.acts:
        quill, rect = rect.cut_right(ROW, 4)
        ui.button(
            "rename", quill, "", partial(ask_name, desk, species), icon=glyphs.RENAME, hint=say("rename")
        )
    press = partial(desk.open, partial(species_sheet, number=species.id), alone=True)
    ui.surface(rect, ui.add(Control("species", rect, press, hint=say.traits(species.traits))))
    ink = look.PLAYER if species.ours else look.PARTNER
    ui.canvas.text(say.name(species), rect.x + 12, rect.cy, 24, ink, "hand", fit=rect.w - 76)
    ui.canvas.icon(glyphs.PRESENCE, rect.right - 46, rect.cy, 20, look.MOMENTUM)
    presence = str(desk.world.body(species).presence)
    ui.canvas.text(presence, rect.right - 33, rect.cy, 18, look.MOMENTUM, "bold", exact=True)


def draw_evolve_tray(ui: Ui, rect: Rect, desk: Desk) -> None:
    bar, table = rect.cut_bottom(ROW, 6)
    cards.draw_hand(ui, desk, table.columns(desk.world.content.run.cards + 1, 4))
    onward, chip = bar.cut_right(bar.w * 0.42, 6)
    _draw_onward(ui, onward, desk)
    species, tabs = desk.customer, desk.known("customers", partial(cards.customer_tabs, desk))
    if tabs:
        turn, chip = chip.cut_right(ROW, 4)
        ui.button("turn", turn, "", partial(tabs.turn, 1), icon="again", hint=desk.say("evolve.other"))
    ui.surface(
        chip, ui.add(Control("species", chip, partial(desk.open, partial(species_sheet, number=species.id))))
    )
    picture, name = chip.inset(4).cut_left(48, 4)
    ui.canvas.text(desk.say.name(species), name.x, name.cy, 17, look.PLAYER, "hand", fit=name.w)
    draw_still(ui.canvas, picture, desk.guise.form(species))


def _ahead(desk: Desk) -> list[Line]:
    world, say = desk.world, desk.say
    return (say.threat(world) + say.drift(world)) or [Line("check", look.SEPIA, say("act.calm"))]


def _open_kinds(desk: Desk) -> list[str]:
    kinds = {kind for each in open_moves(desk).values() for kind in each}
    return [kind for kind in MARKS if kind in kinds]


def _fates(desk: Desk) -> list[Line]:
    """Every niche that would be lost, and what can be done about it."""
    world, say, lasting = desk.world, desk.say, extinction.lasting(desk.world)
    lost = [niche for branch in world.branches for niche in world.held(branch) if niche not in lasting]
    if not lost:
        return [Line("check", look.PARTNER, say("act.all_safe"))]
    fates = eras.our_fates(desk)
    if len(fates) > 3:
        names = say.wording.listed(say.niche(world, niche) for niche in lost)
        fates = [Line(BONES, look.RIVAL, say("act.lost", n=len(lost), niches=names))]
    return fates + (list(open_ways(desk).values())[:2] if lasting else escapes(desk))


def _briefing(desk: Desk) -> list[tuple[str, list[Line]]]:
    say = desk.say
    legend = [
        Line(*MARKS[kind], say("named", name=say(f"verb.{kind}"), text=say(f"gist.{kind}")))
        for kind in _open_kinds(desk)
    ]
    return [
        (say("act.choose"), legend or [Line(glyphs.LOCKED, look.SEPIA, say("act.none"))]),
        (say("act.then"), _ahead(desk)),
        (eras.countdown(desk), aims.verdict(desk) + _fates(desk)),
    ]


def _draw_act_buttons(ui: Ui, rect: Rect, desk: Desk) -> None:
    back, onward = rect.columns(2, 8)
    ui.button("evolve", back, desk.say("act.back"), desk.back, icon="left")
    if press := desk.chooser("pass"):
        ui.button("pass", onward, desk.say("act.pass"), press, icon=glyphs.MOVES["pass"])


def draw_act(ui: Ui, rect: Rect, desk: Desk) -> None:
    canvas, (steps, rest) = ui.canvas, rect.cut_top(32, 12)
    footer, rest = rest.cut_bottom(ROW, 10)
    _draw_steps(ui, steps, desk)
    parts = desk.known("briefing", partial(_briefing, desk))
    needs = [56 + lines_height(canvas, lines, rest.w - 32, 16) for _, lines in parts]
    squeeze = min(1.4, (rest.h - 10 * (len(parts) - 1)) / sum(needs))
    for n, ((title, lines), need) in enumerate(zip(parts, needs, strict=True)):
        card, rest = rest.cut_top(round(need * squeeze), 10)
        lit = ui.add(Control(f"briefing/{n}", card))  # a way across from the plate to the buttons
        look.card(canvas, card, None if n else look.ENERGY, lit=lit)
        head, words = card.inset(16, 9).cut_top(28, 6)
        look.heading(canvas, head, title, 20)
        draw_lines(canvas, words, lines, 16)
    _draw_act_buttons(ui, footer, desk)


def draw_act_tray(ui: Ui, rect: Rect, desk: Desk) -> None:
    bar, card = rect.cut_bottom(ROW, 6)
    look.card(ui.canvas, card, look.ENERGY)
    say, room, lines = desk.say, card.inset(10, 6), desk.known("ahead", partial(_ahead, desk))
    if key := [(say(f"verb.{kind}"), *MARKS[kind], True) for kind in _open_kinds(desk)]:
        row, room = room.cut_bottom(18, 2)
        draw_key(ui.canvas, row, key)
    for first in (aims.verdict(desk), [Line("", look.INK, say("act.choose" if key else "act.none"))]):
        if lines_height(ui.canvas, first + lines, room.w, 12) <= room.h:
            lines = first + lines
    draw_lines(ui.canvas, room, lines, 14)
    _draw_act_buttons(ui, bar, desk)


def draw_news(
    ui: Ui, rect: Rect, desk: Desk, acting: Acting, hurry: Callable[[], object], scenery: Scenery
) -> None:
    canvas, world, tray = ui.canvas, desk.world, rect.h < 200
    footer, rest = rect.cut_bottom(ROW, 6 if tray else 10)
    if not tray:
        head, rest = rest.cut_top(32, 14)
        picture, rest = rest.cut_top(round(rect.h * 0.36), 16)
        actor = world.lead if acting.actor is None else world.state.species[acting.actor]
        look.heading(canvas, head, desk.say("news.title"), 22)
        draw_stage(
            canvas,
            picture.inset(5, 0),
            portrait(desk, home_of(world, actor), desk.guise.form(actor)),
            desk.time,
            scenery,
        )
        canvas.layer()
        look.label(
            canvas,
            Rect(picture.x + 12, picture.bottom - 36, 220, 28),
            desk.say.name(actor),
            ink_of(world, actor),
        )
    look.card(canvas, rest)
    room, size = (rest.inset(10, 7), 14) if tray else (rest.inset(18, 16), 17)
    lines = list(latest(canvas, room, acting.log()[-_NEWS:], size))
    if lines:
        lines[-1] = lines[-1]._replace(loud=True)
        draw_lines(canvas, room, lines, size)
    if desk.acts:
        ui.button("hurry", footer, desk.say("news.hurry"), hurry, icon=glyphs.SPEED)
