"""The action of a generation: what can be done at a niche, why not, and the sheet that commits to it."""

from functools import partial

from triptych.games.clade.rules import actions, events, outlook, standoff
from triptych.games.clade.rules.actions import Action
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map import forecast
from triptych.games.clade.view.map.blocks import Beside, Block, Facts, Fold, Graph, Option, Tabs
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line, plain
from triptych.games.clade.view.map.sheet import Button, Sheet
from triptych.games.clade.view.map.specimens import before_and_after, portrait, relation_blocks
from triptych.gfx.color import Color

MARKS: dict[str, tuple[str, Color]] = {
    "settle": ("flag", look.PLAYER),
    "contest": (glyphs.MOVES["contest"], look.ACTIONS["strike"]),
    "branch": (glyphs.MOVES["branch"], look.FORESIGHT),
    "hunt": (glyphs.MOVES["hunt"], look.HP),
    "court": (glyphs.MOVES["court"], look.PARTNER),
    "infest": (glyphs.MOVES["infest"], look.MOMENTUM),
}
_NEARLY_OPEN = ("too_dear", "tie_stepped", "not_social")


def kind_of(action: Action) -> str:
    return "settle" if action.verb == "contest" and action.rival is None else action.verb


def open_moves(desk: Desk) -> dict[int, list[str]]:
    """The kinds of action that are legal at each niche that has any."""

    def work() -> dict[int, list[str]]:
        legal = {(action.niche, kind_of(action)) for action in actions.legal_actions(desk.world)}
        return {niche: [kind for kind in MARKS if (niche, kind) in legal] for niche, _ in sorted(legal)}

    return desk.known("moves", work) if desk.world.state.phase == "choose" else {}


def _after(world: World, action: Action) -> World:
    return outlook.after(world, partial(actions.perform, action=action))


def _title(desk: Desk, action: Action) -> str:
    say = desk.say
    if action.breath:
        parent, kind = (
            desk.world.state.species[action.branch],
            (desk.world.niches[action.niche].diet, action.breath),
        )
        if new := [say.title("trait", each) for each in kind if each not in parent.traits]:
            return say("move.branch", traits=say.wording.listed(new, "and"))
    return say(f"verb.{kind_of(action)}")


def move_blocks(desk: Desk, niche: int) -> list[Block]:
    """A card for each legal action, and then why the others are refused."""
    world, say = desk.world, desk.say
    found = [action for branch in world.branches for action in actions.actions_at(world, branch, niche)]
    ways: dict[Action, list[Action]] = {}  # those that differ only in a part are one card
    for action in found:
        if not action.refusal:
            ways.setdefault(action._replace(part=None), []).append(action)
    blocks: list[Block] = []
    for action, variants in sorted(ways.items(), key=lambda way: list(MARKS).index(kind_of(way[0]))):
        title, fork = _title(desk, action), _after(world, variants[0])
        lines = forecast.consequences(say, world, fork)
        if action.breath:
            born = say.told(fork, [events.Born(fork.state.species[-1].id)])
            lines = [*_heritage(desk, fork, action), *(line for line in lines if line not in born)]
        elif len(world.branches) > 1:
            title = say("named", name=say.name(world.state.species[action.branch]), text=title)
        if not action.breath and (conflict := fork.state.conflict):
            lines.append(forecast.match(say, standoff.opening(fork, conflict)))
        press = partial(desk.open, partial(move_sheet, variants=variants), niche)
        blocks.append(Option(action.command, *MARKS[kind_of(action)], title, lines, press, action.price))
    return blocks + _lock_blocks(desk, [action for action in found if action.refusal])


def shortcut(desk: Desk, niche: int) -> list[Button]:
    """Makes the niche's only action at once, if that is one whose card says all that it risks."""
    legal = [action for action in actions.legal_actions(desk.world) if action.niche == niche]
    if len(legal) != 1 or legal[0].verb not in ("contest", "hunt"):
        return []
    return _commit(desk, legal[0])


def _commit(desk: Desk, action: Action) -> list[Button]:
    title = _title(desk, action)
    label = desk.say("move.priced", name=title, n=action.price) if action.price else title
    return desk.buttons(action.command, label, MARKS[kind_of(action)][0])


def _lock_blocks(desk: Desk, refused: list[Action]) -> list[Block]:
    """What is nearly open is told at once and the rest is folded away. Infesting waits to be introduced."""
    world, say = desk.world, desk.say
    if not any(world.genetics.can(branch.traits, "infesting") for branch in world.branches):
        refused = [action for action in refused if action.verb != "infest"]
    told = _refusals(desk, [action for action in refused if action.refusal in _NEARLY_OPEN])
    folded = _refusals(desk, [action for action in refused if action.refusal not in _NEARLY_OPEN])
    if len(folded) < 2:
        told, folded = told + folded, []
    blocks: list[Block] = [Facts(told)] if told else []
    if folded:
        label = say("refusal.hide" if desk.tab else "refusal.show", n=len(folded))
        blocks.append(Fold(label, bool(desk.tab), partial(desk.pick_tab, int(not desk.tab))))
        blocks += [Facts(folded)] * bool(desk.tab)
    return blocks


def _refusals(desk: Desk, refused: list[Action]) -> list[Line]:
    """Each reason is given once, with the branches that it stops unless that is all of them."""
    world, say = desk.world, desk.say
    stopped: dict[tuple[str, str], dict[int, str]] = {}
    for action in refused:
        title = say("refusal.far") if action.refusal == "not_near" else _title(desk, action)
        names = stopped.setdefault((title, _reason(desk, action)), {})
        names[action.branch] = say.name(world.state.species[action.branch])
    lines = []
    for (title, reason), names in stopped.items():
        if len(names) < len(world.branches):
            title = say("detailed", name=title, detail=say.wording.listed(names.values()))
        lines.append(Line(glyphs.LOCKED, look.SEPIA, say("named", name=title, text=reason)))
    return lines


def _reason(desk: Desk, action: Action) -> str:
    world, say = desk.world, desk.say
    tie, (biome, diet) = world.state.species[action.branch].tie, world.niches[action.niche]
    return say(
        f"refusal.{action.refusal}",
        needs=say.wording.needs(((diet,), world.breaths(biome))),
        price=action.price,
        store=plain(world.state.store),
        most=world.content.run.branches,
        wait=tie.ready - world.state.generation if tie else 0,
        infesting=say.wording.ability_needs("infesting"),
        domestication=say.wording.ability_needs("domestication"),
    )


def move_sheet(desk: Desk, variants: list[Action]) -> Sheet:
    world, say, action = desk.world, desk.say, variants[desk.tab % len(variants)]
    fork, branch = _after(world, action), world.state.species[action.branch]
    biome, conflict = world.biomes[world.niches[action.niche].biome], fork.state.conflict
    lines = forecast.consequences(say, world, fork)
    if action.verb in ("contest", "branch"):
        lines.append(say.fate(_taken(fork), action.niche))
    blocks: list[Block] = [Facts(lines)]
    others = [] if action.rival is None else [desk.guise.form(world.state.species[action.rival])]
    stage, tabs = portrait(desk, biome, desk.guise.form(branch), *others), None
    if action.breath:
        stage = before_and_after(
            desk, biome, desk.guise.form(branch), desk.guise.form(fork.state.species[-1])
        )
        graph = Graph(desk.cabinet, fork.body(fork.state.species[-1]), world.body(branch))
        blocks.append(Beside(graph, Facts(_heritage(desk, fork, action))))
    if action.part is not None and action.rival is not None:
        tabs = Tabs([say.wording.part_name(each.part or 0) for each in variants], desk.tab, desk.pick_tab)
        signature = world.state.species[action.rival].signature
        graph = Graph(desk.cabinet, fork.body(fork.state.species[branch.id]), world.body(branch))
        blocks = [
            Beside(graph, Facts([*([say.keyword(signature, "signature")] if signature else []), *lines]))
        ]
    if conflict:
        fight = next(way for way in forecast.standoff_options(say, fork) if way.key == "fight")
        blocks.append(
            Facts([fight.lines[0], *(line for each in fight.outcomes for line in each)], say("move.options"))
        )
        blocks += relation_blocks(desk, standoff.kind_of_fight(fork, conflict))
    elif action.tie:
        blocks += relation_blocks(desk, action.tie)
    if not conflict and (arrows := say.threat(fork) + say.drift(fork)):
        blocks.append(Facts(arrows, say("act.then")))
    icon, ink = MARKS[kind_of(action)]
    title = say("named", name=say(f"verb.{kind_of(action)}"), text=say.niche(world, action.niche))
    key = f"move/{variants[0].command}"
    return Sheet(key, icon, ink, title, blocks, stage, tabs, _commit(desk, action))


def _taken(fork: World) -> World:
    """With the niche won, if it must first be contested."""
    return outlook.after_battle(fork, won=True) if fork.state.conflict else fork


def _heritage(desk: Desk, fork: World, action: Action) -> list[Line]:
    say, parent, daughter = desk.say, fork.state.species[action.branch], fork.state.species[-1]
    groups = (
        ("keeps", "check", look.SEPIA, [each for each in daughter.traits if each in parent.traits]),
        ("loses", "flee", look.RIVAL, [each for each in parent.traits if each not in daughter.traits]),
    )
    whose = say("daughter.of", name=say.name(parent), n=fork.body(daughter).presence)
    return [Line(glyphs.EMBRYO, look.PLAYER, whose, loud=True)] + [
        Line(icon, ink, say(f"daughter.{key}", traits=say.traits(each)))
        for key, icon, ink, each in groups
        if each
    ]
