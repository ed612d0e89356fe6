"""The stand-off: two sides in their biome, presence in the scales, and the three ways out."""

from dataclasses import dataclass, replace
from functools import partial

from triptych.games.clade.rules import outlook, standoff
from triptych.games.clade.rules.choices import choices
from triptych.games.clade.rules.state import Conflict
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map import forecast
from triptych.games.clade.view.map.blocks import Block, Facts, Option, Tabs
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.niches import niche_sheet
from triptych.games.clade.view.map.phrases import BONES, OURS
from triptych.games.clade.view.map.sheet import Button, Scenery, Sheet, draw_stage
from triptych.games.clade.view.map.sides import sides_stage
from triptych.games.clade.view.map.specimens import relation_blocks, species_sheet
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.motion import clamp, overshoot
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import ROW, Ui


def _conflict(desk: Desk) -> Conflict:
    assert desk.world.state.conflict
    return desk.world.state.conflict


def options(desk: Desk) -> list[Option]:
    def ready(option: Option) -> Option:
        lines = list(option.lines)
        if option.enabled and outlook.peril(desk.world, option.key) == "certain":
            lines = [*lines, Line(BONES, look.RIVAL, desk.say("standoff.fatal"), loud=True)]
        press = desk.chooser(option.key) if option.key in choices(desk.world) else None
        return replace(option, lines=lines, press=press)

    return desk.known(
        "options", lambda: [ready(each) for each in forecast.standoff_options(desk.say, desk.world)]
    )


def first_option(desk: Desk) -> str:
    return desk.known("safest", partial(forecast.safest_way, desk.world))


def _story(desk: Desk) -> str:
    world, say, conflict = desk.world, desk.say, _conflict(desk)
    branch, rival = (world.state.species[each] for each in (conflict.branch, conflict.rival))
    attacker, resident = (branch, rival) if conflict.attacking else (rival, branch)
    return say(
        "standoff.hunts" if conflict.hunt else "standoff.contests",
        name=say.subject(attacker),
        other=say.name(resident),
        niche=say.niche(world, conflict.niche),
    )


@dataclass
class _Scales(Block):
    has_controls = True
    desk: Desk
    began: float

    def height(self, canvas: Canvas, width: float) -> float:
        return 132

    def draw(self, ui: Ui, rect: Rect) -> None:
        canvas, desk, say = ui.canvas, self.desk, self.desk.say
        sized = desk.known("sized", partial(standoff.size_up, desk.world, _conflict(desk)))
        look.card(canvas, rect, lit=ui.add(Control("scales", rect, hint=say("standoff.scales"))))
        canvas.text(
            desk.cabinet.text("term.presence"),
            rect.cx,
            rect.y + 19,
            18,
            look.INK,
            "hand",
            "centre",
            exact=True,
        )
        tilt = clamp(sized.lead / 4, -1, 1) * 13 * overshoot((desk.time - self.began - 0.2) / 0.7)
        arm, pivot = min(rect.w * 0.33, 110), rect.y + 54
        canvas.line((rect.cx, pivot), (rect.cx, pivot + 30), 4, look.SEPIA)
        canvas.line((rect.cx - 16, pivot + 31), (rect.cx + 16, pivot + 31), 4, look.SEPIA)
        canvas.line((rect.cx - arm, pivot + tilt), (rect.cx + arm, pivot - tilt), 4, look.INK)
        canvas.disc(rect.cx, pivot, 5, look.pigment(look.ENERGY), look.INK, 1.5)
        for side, ink, presence, courage in zip(
            (-1, 1), (look.PLAYER, look.RIVAL), sized.presence, sized.courage, strict=True
        ):
            x, y = rect.cx + side * arm, pivot - side * tilt
            canvas.disc(x, y, 23, ink, look.CARD, 2)
            canvas.text(str(presence), x, y, 26, look.CARD, "bold", "centre")
            words = say("standoff.courage", n=courage)
            canvas.text(words, x, rect.bottom - 31, 13, ink, "bold", "centre", fit=arm * 0.9, exact=True)
        lead = say("standoff.lead", n=signed(sized.lead))
        canvas.text(lead, rect.cx, rect.bottom - 31, 13, look.INK, "bold", "centre", fit=arm, exact=True)
        body = sized.presence[0] - len(sized.allies)
        allies = say("standoff.allies" if sized.allies else "standoff.alone", body=body, n=len(sized.allies))
        canvas.text(
            allies, rect.cx, rect.bottom - 14, 12, look.SEPIA, "body", "centre", fit=rect.w - 20, exact=True
        )


def _title(desk: Desk) -> tuple[str, str]:
    kind = standoff.kind_of_fight(desk.world, _conflict(desk))
    title = desk.say("named", name=desk.cabinet.text("term.standoff"), text=desk.say.title("relation", kind))
    return kind, title


def _look_around(desk: Desk, niche: int) -> None:
    desk.open(partial(niche_sheet, niche=niche), niche)


def _study(desk: Desk, species: int) -> None:
    desk.open(partial(species_sheet, number=species))


def _in_a_column(desk: Desk, way: Option) -> Facts:
    """It may run below the fold, so what a battle could win and lose comes before its small print."""
    if not way.outcomes:
        return Facts(way.lines)
    match, *small_print = way.lines
    either = Line("", look.SEPIA, desk.say("standoff.either"))
    return Facts([match, *(line for outcome in way.outcomes for line in outcome), either, *small_print])


def standoff_sheet(desk: Desk, began: float) -> Sheet:
    """For an upright screen, which has room for one way out at a time."""
    say, (kind, title), ways = desk.say, _title(desk), options(desk)
    first = next(n for n, each in enumerate(ways) if each.key == first_option(desk))
    way = ways[(first + desk.tab) % len(ways)]
    tabs = Tabs([each.title for each in ways], ways.index(way), lambda n: desk.pick_tab(n - first))
    story = Facts([Line("", look.INK, _story(desk))])
    blocks = [story, tabs, _in_a_column(desk, way), _Scales(desk, began), *relation_blocks(desk, kind)]
    label = say("move.priced", name=way.title, n=way.price) if way.price else way.title
    buttons = [
        Button("study", say("standoff.rival"), "magnifier", partial(_study, desk, _conflict(desk).rival)),
        *desk.buttons(way.key, label, way.icon, way.enabled),
    ]
    stage = sides_stage(desk, _conflict(desk), began)
    return Sheet("standoff", glyphs.RELATIONS[kind], look.RIVAL, title, blocks, stage, None, buttons)


def draw_standoff(ui: Ui, rect: Rect, desk: Desk, began: float, scenery: Scenery) -> None:
    canvas, say, conflict, title = ui.canvas, desk.say, _conflict(desk), _title(desk)[1]
    ways = options(desk)
    side = round(rect.w * (0.26 if ways[1].outcomes else 0.32))
    widths = (side, rect.w - 2 * side - 24, side)
    needed = max(way.height(canvas, width) for way, width in zip(ways, widths, strict=True))
    table, picture = rect.cut_bottom(round(min(needed + 6, rect.h * 0.47)), 16)
    picture = picture.inset(5, 0).cut_top(5)[1]
    draw_stage(canvas, picture, sides_stage(desk, conflict, began, 250, 36), desk.time, scenery)
    canvas.layer()
    for way, width in zip(ways, widths, strict=True):
        cell, table = table.cut_left(width, 12)
        way.draw(ui, cell)
    banner = Rect.around(picture.cx, picture.y + 44, 520, 68)
    look.card(canvas, banner, look.RIVAL)
    canvas.text(title, banner.cx, banner.y + 22, 24, look.RIVAL, "hand", "centre", fit=banner.w - 30)
    canvas.text(_story(desk), banner.cx, banner.y + 48, 15, look.INK, "body", "centre", fit=banner.w - 24)
    _Scales(desk, began).draw(ui, Rect.around(picture.cx, picture.bottom - 76, 250, 132))
    for species, x, icon in (
        (conflict.branch, picture.x + 10, OURS),
        (conflict.rival, picture.right - 270, "magnifier"),
    ):
        name, tag = say.name(desk.world.state.species[species]), Rect(x, picture.bottom - ROW + 10, 260, ROW)
        ui.button(f"study/{species}", tag, name, partial(_study, desk, species), icon=icon)
    around = Rect(picture.right - 10 - ROW, picture.y + 10, ROW, ROW)
    ui.button(
        "around",
        around,
        "",
        partial(_look_around, desk, conflict.niche),
        icon="world",
        hint=say("standoff.map"),
    )


def natural_history(desk: Desk) -> list[Line]:
    kind = _title(desk)[0]
    return [desk.say.relation(kind), Line(glyphs.GUIDE, look.SEPIA, desk.say.lore("relation", kind))]
