"""The sheets of the long view: the coming extinction, its aftermath, and the ending."""

from triptych.games.clade.rules import extinction, goals
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.biomes.cataclysm import draw_cataclysm
from triptych.games.clade.view.creatures.portrait import Pose, draw_creature
from triptych.games.clade.view.map import aims
from triptych.games.clade.view.map.blocks import Block, Facts, Lore
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.escapes import escapes
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.phrases import BONES, event_mark
from triptych.games.clade.view.map.sheet import Button, Sheet, Stage, picture_of
from triptych.games.clade.view.map.specimens import home_of, roll_call, standing_in
from triptych.games.clade.view.screens.ending import last_words
from triptych.gfx.canvas import Canvas
from triptych.gfx.motion import overshoot
from triptych.gfx.rect import Rect

_FEW = 4  # more niches than this would push the ways out below the fold
_STAMP_SECONDS = 0.35
_OMEN = 0.3  # the moment of an extinction's film that stands for it


def countdown(desk: Desk) -> str:
    world, say = desk.world, desk.say
    event = say.title("event", world.event)
    if world.state.phase == "over" and not world.state.lost and not world.branches:
        return say("then.ends")
    if world.state.phase == "aftermath" or world.state.lost:
        return say("countdown.past", event=event)
    left = world.generations_left
    return say("countdown.later" if left else "countdown.now", event=event, n=left + 1)


def our_fates(desk: Desk) -> list[Line]:
    world, say, lines = desk.world, desk.say, []
    for niche in (niche for branch in world.branches for niche in world.held(branch)):
        if niche in extinction.lasting(world):
            icon, ink, key = "check", look.PARTNER, "safe"
        elif world.state.sharers[niche] is not None:
            icon, ink, key = "overlap", look.RIVAL, "shared"
        else:
            icon, ink, key = BONES, look.RIVAL, str(extinction.zone(world, niche))
        lines.append(Line(icon, ink, say(f"ours.{key}", niche=say.niche(world, niche))))
    return lines


def era_sheet(desk: Desk) -> Sheet:
    world, say, event = desk.world, desk.say, desk.world.event
    (icon, ink), core = event_mark(event), world.biomes[world.state.core]

    def cast(canvas: Canvas, room: Rect) -> None:
        draw_cataclysm(canvas, picture_of(room), event, _OMEN, flashes=False)

    forecast = [
        Line(glyphs.GENERATION, ink, countdown(desk), loud=True),
        Line(icon, ink, say("era.core", biome=say.title("biome", core), effect=say.wording.event(event))),
    ]
    fates, ways = Facts(our_fates(desk)), Facts(escapes(desk), say("era.escape"))
    middle = (ways, Facts(fates.lines, say("species.niches"))) if len(fates.lines) > _FEW else (fates, ways)
    blocks = [Facts(forecast), *middle, Lore(say.lore("event", event))]
    buttons = [Button("go_on", say("continue"), "right", desk.guarded(desk.back))] if desk.acts else []
    title = say("era.title", n=world.era, event=say.title("event", event))
    return Sheet("era", icon, ink, title, blocks, Stage(desk.scenery(core), cast, 0.21), None, buttons)


def aftermath_sheet(desk: Desk) -> Sheet:
    world, say, state = desk.world, desk.say, desk.world.state
    ours = [(niche, state.species[holder]) for niche, holder in state.lost if state.species[holder].ours]
    dead = list({each.id: each for _, each in ours if each.died is not None}.values())
    lines = [Line(BONES, look.RIVAL, say("told.died", name=say.subject(each)), loud=True) for each in dead]
    lines += [
        Line("flee", look.RIVAL, say("told.vacated", name=say.subject(each), niche=say.niche(world, niche)))
        for niche, each in ours
    ] or [Line("check", look.PARTNER, say("aftermath.unharmed"), loud=True)]
    kept = sum(len(world.held(branch)) for branch in world.branches)
    lines += [
        Line("flag", look.PLAYER, say("aftermath.kept", n=kept)),
        Line(glyphs.DRIFT, look.SEPIA, say("aftermath.rivals", n=len(state.lost) - len(ours))),
    ]
    blocks: list[Block] = [Facts(lines), *_looking_ahead(desk)]
    label = say("aftermath.last" if goals.survived(world) else "aftermath.next", n=world.era + 1)
    title = say("aftermath.title", event=say.title("event", world.event))
    stage = roll_call(desk, [*world.branches, *dead])
    return Sheet(
        "aftermath",
        *event_mark(world.event),
        title,
        blocks,
        stage,
        buttons=desk.buttons("continue", label, "right"),
    )


def _looking_ahead(desk: Desk) -> list[Block]:
    world, say = desk.world, desk.say
    if goals.survived(world) or not world.branches:
        return [Lore(say.lore("event", world.event))]
    rivals = say("aftermath.spread", n=world.content.run.evolutions[world.era])
    lines = [Line(glyphs.MUTATION, look.RIVAL, rivals), *aims.next_steps(desk)]
    return [Facts(lines, say("aftermath.ahead"))]


def _ending_of(desk: Desk) -> str:
    state = desk.world.state
    return state.goals[0] if state.goals else "fossil" if desk.world.branches else "extinct"


def ending_sheet(desk: Desk) -> Sheet:
    """It is in view only for moments, so it says little."""
    world, say, ending, began = desk.world, desk.say, _ending_of(desk), desk.time
    forms = [desk.guise.form(each) for each in world.branches or [world.lead]]
    icon, ink = glyphs.ENDINGS[ending], look.ENDINGS[ending]
    verdict = desk.cabinet.text(
        "result.won" if world.state.goals else f"result.{ending}", n=world.state.generation
    )

    def cast(canvas: Canvas, room: Rect) -> None:
        t = desk.time - began
        for n, (form, place) in enumerate(zip(forms, room.inset(16, 0).columns(len(forms)), strict=True)):
            cheering = (4, "display", (t / 1.2 + n * 0.3) % 1) if world.state.goals else None
            pose = Pose(t + n, acting=cheering, fallen=min(1, t) * (ending == "extinct"))
            draw_creature(canvas, standing_in(place) if len(forms) == 1 else place, form, pose)
        canvas.layer()
        grown = 1.3 - 0.3 * overshoot(t / _STAMP_SECONDS)
        stamp = Rect.around(room.cx, room.y + 22, min(280, room.w * 0.74) * grown, 60 * grown)
        look.stamp(canvas, stamp, verdict, ink, size=30, icon="laurels" if world.state.goals else icon)

    lines = [
        Line(
            glyphs.GOALS[goal],
            look.GOALS[goal],
            say("goals.count", name=say.title("goal", goal), n=n, needed=of),
            n >= of,
        )
        for goal, (n, of) in goals.standing(world).items()
    ]
    if ending == "extinct":
        lines = [Line(BONES, ink, last_words(desk.cabinet, world), loud=True)]
    title = say.wording.listed((say.title("goal", each) for each in (ending, *world.state.goals[1:])), "and")
    stage = Stage(desk.scenery(home_of(world, world.lead)), cast, 0.6)
    return Sheet("ending", icon, ink, title, [Facts(lines)], stage)
