"""One species: on a stage, in facts, and on a sheet of its own."""

from collections.abc import Sequence
from functools import partial

from triptych.games.clade.rules.run import name_command
from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Form, Pose, draw_creature, draw_outline
from triptych.games.clade.view.map.blocks import Beside, Block, Facts, Graph, Lore
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.phrases import OURS, ink_of
from triptych.games.clade.view.map.sheet import Button, Sheet, Stage
from triptych.games.clade.view.screens.rename import RenameScreen
from triptych.games.clade.view.screens.tree_figure import name_rows
from triptych.gfx.canvas import Canvas
from triptych.gfx.rect import Rect

_GHOST = 0xF6EFDCA0


def home_of(world: World, species: Species) -> str:
    """Where it began if it still lives there, and otherwise the warmest biome that it holds."""
    biomes = [world.niches[niche].biome for niche in world.held(species)]
    return world.biomes[biomes[0] if biomes and species.home not in biomes else species.home]


def standing_in(room: Rect) -> Rect:
    width = min(room.w * 0.86, room.h * 1.8)
    return Rect(room.cx - width / 2, room.y, width, room.h)


def portrait(desk: Desk, biome: str, *forms: Form, share: float = 0.25) -> Stage:
    """Two face each other."""

    def cast(canvas: Canvas, room: Rect) -> None:
        for n, (form, place) in enumerate(zip(forms, room.columns(len(forms)), strict=True)):
            draw_creature(canvas, standing_in(place), form, Pose(desk.time + n, -1 if n else 1))

    return Stage(desk.scenery(biome), cast, share)


def before_and_after(desk: Desk, biome: str, before: Form, after: Form) -> Stage:
    def cast(canvas: Canvas, room: Rect) -> None:
        for form, place in zip((before, after), room.columns(2, 30), strict=True):
            draw_creature(canvas, standing_in(place), form, Pose(desk.time))
        look.badge(canvas, room.cx, room.cy + 6, 15, "right", look.INK)

    return Stage(desk.scenery(biome), cast)


def roll_call(desk: Desk, members: Sequence[Species]) -> Stage:
    """Our branches in a row, under their names. The dead are silhouettes."""

    def cast(canvas: Canvas, room: Rect) -> None:
        places = room.centred(200 * len(members), room.h).inset(4, 0).columns(len(members), 4)
        for each, place in zip(members, places, strict=True):
            form, stand = desk.guise.form(each), place.inset(4, 0).cut_top(22)[1]
            if each.died is None:
                draw_creature(canvas, stand, form, Pose(desk.time + each.id))
            else:
                draw_outline(canvas, stand, form, _GHOST)
        canvas.layer()
        for each, place in zip(members, places, strict=True):
            ink, tag = look.PLAYER if each.died is None else look.RIVAL, place.cut_top(28)[0].moved(0, -8)
            rows = name_rows(canvas, desk.say.name(each), tag.w - 8)
            look.label(canvas, tag, "", ink)
            for row, line in zip(rows, tag.inset(4, 2).rows(len(rows)), strict=True):
                size = min(14, line.h - 1)
                canvas.text(row, line.cx, line.cy, size, ink, "hand", "centre", fit=line.w, exact=True)

    return Stage(desk.scenery(home_of(desk.world, desk.world.lead)), cast, 0.32)


def role_of(desk: Desk, species: Species) -> Line:
    world, say = desk.world, desk.say
    ink, name = ink_of(world, species), say.name(species)
    if species.ours:
        return Line(OURS, ink, say("role.ours", name=name), loud=True)
    if (branch := world.tied_to(species)) and branch.tie:
        kind = branch.tie.kind
        key = "role.host" if kind == "parasitic" else "role.partner"
        text = say(key, name=name, branch=say.name(branch), tie=say.title("relation", kind))
        return Line(glyphs.RELATIONS[kind], ink, text, loud=True)
    return Line(glyphs.DRIFT, ink, say("role.rival", name=name), loud=True)


def _vital_lines(desk: Desk, species: Species) -> list[Line]:
    world, say = desk.world, desk.say
    presence, courage = world.body(species).presence, world.genetics.courage(species.traits)
    lines = [
        Line(glyphs.PRESENCE, look.MOMENTUM, say("species.presence", presence=presence, courage=courage)),
        Line(glyphs.MUTATION, look.SEPIA, say.traits(species.traits)),
    ]
    if species.next_trait:
        text = say("species.next", trait=say.title("trait", species.next_trait))
        lines.append(Line(desk.guise.trait_icon(species.next_trait), look.SEPIA, text))
    return lines


def anatomy(desk: Desk, species: Species) -> list[Block]:
    """Its figures and graph, what it carries, and its tie."""
    world, say = desk.world, desk.say
    blocks: list[Block] = [
        Beside(Graph(desk.cabinet, world.body(species)), Facts(_vital_lines(desk, species)))
    ]
    carried = [say.keyword(species.signature, "signature")] if species.signature else []
    carried += [say.keyword(keyword, "tool") for _, keyword in species.tools]
    if carried:
        blocks.append(Facts(carried))
    if (branch := species if species.ours else world.tied_to(species)) and (tie := branch.tie):
        partner = [role_of(desk, world.state.species[tie.rival])] if species.ours else []
        blocks += relation_blocks(desk, tie.kind, *partner)
    return blocks


def relation_blocks(desk: Desk, name: str, *first: Line) -> list[Block]:
    return [Facts([*first, desk.say.relation(name)]), Lore(desk.say.lore("relation", name))]


def species_sheet(desk: Desk, number: int) -> Sheet:
    world, say, species = desk.world, desk.say, desk.world.state.species[number]
    role = role_of(desk, species)
    held = [
        say.fate(world, niche)._replace(
            text=say("named", name=say.niche(world, niche), text=say.fate(world, niche).text)
        )
        for niche in world.held(species)
    ]
    blocks = [*anatomy(desk, species), *([Facts(held, say("species.niches"))] if held else [])]
    rename = Button("rename", say("rename"), glyphs.RENAME, partial(ask_name, desk, species))
    stage = portrait(desk, home_of(world, species), desk.guise.form(species))
    buttons = [rename] if species.ours and desk.acts else []
    return Sheet(
        f"species/{number}", role.icon, role.color, say.name(species), blocks, stage, None, buttons, "close"
    )


def ask_name(desk: Desk, species: Species) -> None:
    def done(name: str) -> None:
        desk.rename(name_command(species.id, name))

    desk.cabinet.app.push(RenameScreen(desk.cabinet, desk.say.name(species), done))
