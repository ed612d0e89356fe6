"""What the run stops to ask: a niche to give up, a part for a tool, and whether to risk everything."""

from functools import partial

from triptych.games.clade.rules import conflicts, extinction, outlook, territory
from triptych.games.clade.rules.choices import choices
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Pose, draw_creature
from triptych.games.clade.view.map import forecast
from triptych.games.clade.view.map.blocks import Beside, Facts, Graph, Option, Tabs
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.escapes import escapes
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.phrases import BONES, event_mark
from triptych.games.clade.view.map.sheet import Button, Sheet, Stage
from triptych.games.clade.view.map.specimens import home_of, portrait, relation_blocks, standing_in
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect


def vacancy_options(desk: Desk) -> list[Option]:
    world, say, options = desk.world, desk.say, []
    for niche in territory.vacancies(world):
        command = f"vacate {niche}"
        lines = [
            say.fate(world, niche),
            *forecast.consequences(say, world, outlook.after(world, choices(world)[command])),
        ]
        icon, ink = desk.guise.biome_mark(world.biomes[world.niches[niche].biome])
        title = say("vacate.option", niche=say.niche(world, niche))
        options.append(Option(command, icon, ink, title, lines, desk.chooser(command)))
    return options


def vacate_sheet(desk: Desk) -> Sheet:
    world, say, vacancy = desk.world, desk.say, desk.world.state.vacancy
    assert vacancy
    branch, options = world.state.species[vacancy.branch], vacancy_options(desk)
    why = say(
        "vacate.beaten" if vacancy.keep is None else "vacate.full",
        name=say.subject(branch),
        most=world.content.run.niches,
    )
    stage = portrait(desk, home_of(world, branch), desk.guise.form(branch))
    blocks = [Facts([Line("", look.INK, why)]), *options]
    cheapest = f"vacate {forecast.cheapest_vacancy(world)}"
    return Sheet("vacate", "flee", look.RIVAL, say("vacate.title"), blocks, stage, focus=cheapest)


def tool_sheet(desk: Desk) -> Sheet:
    world, say, offer = desk.world, desk.say, desk.world.state.tool
    assert offer
    branch = world.state.species[offer.branch]
    parts = conflicts.free_parts(world, branch, offer.keyword)
    part = parts[desk.tab % len(parts)]
    fork = outlook.after(world, partial(conflicts.keep_tool, part=part))
    armed, name = fork.state.species[branch.id], say.wording.part_name(part)
    count = say("tool.count", n=len(armed.tools), needed=world.content.goals.tools)
    lines = [say.keyword(offer.keyword, "plain"), Line(glyphs.TOOL, look.GOALS["artifice"], count)]
    if offer.keyword in world.body(branch).parts[part].keywords:
        lines.append(Line(glyphs.THREAT, look.RIVAL, say("tool.twice", part=name), loud=True))
    blocks = [
        Beside(Graph(desk.cabinet, fork.body(armed), world.body(branch)), Facts(lines)),
        *relation_blocks(desk, "tools"),
    ]
    buttons = [
        *(each._replace(key="leave") for each in desk.buttons("tool none", say("tool.leave"), "")),
        *desk.buttons(f"tool {part}", say("tool.keep", part=name), glyphs.TOOL),
    ]
    tabs = Tabs([say.wording.part_name(each) for each in parts], parts.index(part), desk.pick_tab)
    stage = portrait(desk, home_of(world, branch), desk.guise.form(armed))
    return Sheet("tool", glyphs.TOOL, look.GOALS["artifice"], say("tool.title"), blocks, stage, tabs, buttons)


def peril_sheet(desk: Desk) -> Sheet:
    world, say = desk.world, desk.say
    assert desk.asking
    (command, peril), lead = desk.asking, world.lead

    def cast(canvas: Canvas, room: Rect) -> None:
        draw_creature(canvas, standing_in(room), desk.guise.form(lead), Pose(desk.time, fallen=0.5))

    lines = [Line(BONES, look.RIVAL, say(f"peril.{peril}"), loud=True)]
    if not world.generations_left:
        lines.append(
            Line(*event_mark(world.event), say("peril.imminent", event=say.title("event", world.event)))
        )
    blocks = [Facts(lines + say.threat(world))]
    if world.state.phase == "choose" and not extinction.lasting(world):
        blocks.append(Facts(escapes(desk), say("era.escape")))
    buttons = [
        Button("dare", say("peril.dare"), BONES, desk.guarded(partial(desk.send, command))),
        Button("think", say("peril.think"), glyphs.UNDO, desk.guarded(desk.back)),
    ]
    stage = Stage(desk.scenery(home_of(world, lead)), cast)
    return Sheet("peril", glyphs.THREAT, look.RIVAL, say("peril.title"), blocks, stage, None, buttons)
