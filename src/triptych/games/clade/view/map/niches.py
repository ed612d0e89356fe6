"""A niche: in a few lines for a tooltip, and in full on a sheet."""

from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map import questions
from triptych.games.clade.view.map.blocks import Block, Facts, Lore, Option
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.moves import move_blocks, open_moves, shortcut
from triptych.games.clade.view.map.sheet import Sheet
from triptych.games.clade.view.map.specimens import anatomy, portrait, relation_blocks, role_of


def niche_lines(desk: Desk, niche: int) -> list[Line]:
    world, say, state = desk.world, desk.say, desk.world.state
    holder, sharer = world.holder(niche), state.sharers[niche]
    lines = [role_of(desk, holder) if holder else Line("flag", look.SEPIA, say("role.nobody"), loud=True)]
    if sharer is None:
        pays = world.content.diets[world.niches[niche].diet].pays
        tamer = world.tied_to(holder) if holder else None
        earning = (holder and holder.ours) or (tamer and tamer.tie and tamer.tie.kind == "domestic")
        lines.append(Line(glyphs.STORE, look.STORE, say("pays" if earning else "would_pay", n=pays)))
    else:
        lines.append(Line("overlap", look.RIVAL, say("shared", name=say.name(state.species[sharer]))))
    if state.phase not in ("aftermath", "over"):
        lines.append(say.fate(world, niche))
    for arrow, told in ((state.threat, say.threat), (state.drift, say.drift)):
        if arrow and arrow.niche == niche:
            lines += told(world)
    return lines


def niche_hint(desk: Desk, niche: int) -> str:
    world, say, holder = desk.world, desk.say, desk.world.holder(niche)
    lines = [line.text for line in niche_lines(desk, niche)]
    if holder:
        lines[0] = say("detailed", name=lines[0], detail=say("presence", n=world.body(holder).presence))
    if kinds := open_moves(desk).get(niche):
        lines.append(say("you_can", verbs=say.wording.listed(say(f"verb.{kind}") for kind in kinds)))
    return "\n".join([say.niche(world, niche), *lines])


def niche_sheet(desk: Desk, niche: int) -> Sheet:
    world, say, state = desk.world, desk.say, desk.world.state
    biome, holder, sharer = world.biomes[world.niches[niche].biome], world.holder(niche), state.sharers[niche]
    icon, ink = desk.guise.biome_mark(biome)
    blocks: list[Block] = [Facts(niche_lines(desk, niche))]
    moves = move_blocks(desk, niche) if state.phase == "choose" else []
    if desk.step == "act" or niche in open_moves(desk):
        blocks, moves = blocks + moves, []
    if state.phase == "vacate":
        blocks += [each for each in questions.vacancy_options(desk) if each.key == f"vacate {niche}"]
    if holder:
        blocks += [Facts([], say.name(holder)), *anatomy(desk, holder)]
    if sharer is not None:
        blocks += relation_blocks(desk, "overlap")
    blocks += moves  # only refusals, which matter less than the holder while the cards are out
    local = world.content.biomes[biome].keyword
    ground = [Line(icon, ink, say.wording.biome(biome)), *([say.keyword(local[1], "plain")] if local else [])]
    blocks += [Facts(ground, say.title("biome", biome)), Lore(say.lore("biome", biome))]
    forms = [
        desk.guise.form(state.species[each]) for each in (state.holders[niche], sharer) if each is not None
    ]
    first = next((block.key for block in blocks if isinstance(block, Option)), "")
    stage = portrait(desk, biome, *forms, share=0.22)
    buttons = shortcut(desk, niche) if state.phase == "choose" and desk.step == "act" else []
    title, focus = say.niche(world, niche), "" if buttons else first
    return Sheet(f"niche/{niche}", icon, ink, title, blocks, stage, buttons=buttons, focus=focus)
