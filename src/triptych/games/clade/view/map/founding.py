"""A run's first page: its founder hatches."""

from functools import partial

from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import draw_growth
from triptych.games.clade.view.map.blocks import Facts
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.phrases import OURS, event_mark
from triptych.games.clade.view.map.sheet import Button, Sheet, Stage
from triptych.games.clade.view.map.specimens import ask_name, home_of, standing_in
from triptych.gfx.canvas import Canvas
from triptych.gfx.motion import clamp
from triptych.gfx.rect import Rect

_HATCH_SECONDS = 2.2


def founder_sheet(desk: Desk, began: float) -> Sheet:
    world, say, founder, run = desk.world, desk.say, desk.world.lead, desk.world.content.run
    form = desk.guise.form(founder)

    def cast(canvas: Canvas, room: Rect) -> None:
        t = clamp((desk.time - began) / _HATCH_SECONDS)
        draw_growth(canvas, standing_in(room.inset(16, 0)), None, form, t, desk.time)

    niches = say.wording.listed(say.niche(world, niche) for niche in world.held(founder))
    lines = [
        Line(OURS, look.PLAYER, say("founder.you"), loud=True),
        Line(glyphs.STORE, look.STORE, say("founder.niches", niches=niches)),
        Line(*event_mark(world.event), say("founder.extinctions", n=run.generations)),
        Line("laurels", look.ENERGY, say("founder.goals", n=run.eras)),
    ]
    buttons = [
        Button("rename", say("rename"), glyphs.RENAME, partial(ask_name, desk, founder)),
        Button("go_on", say("continue"), "right", desk.guarded(desk.back)),
    ]
    stage = Stage(desk.scenery(home_of(world, founder)), cast, 0.5)
    return Sheet(
        "founder", glyphs.EMBRYO, look.PLAYER, say.name(founder), [Facts(lines)], stage, None, buttons
    )
