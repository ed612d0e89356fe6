"""Whether the rules can go on from a saved state."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from triptych.core.game import Start
from triptych.core.soundness import Findings, bounded, decoded, not_negative, require
from triptych.games.clade.rules import territory
from triptych.games.clade.rules.battle.bout import Bout
from triptych.games.clade.rules.battle.plans import fault
from triptych.games.clade.rules.battle.position import ENEMY, SIDES
from triptych.games.clade.rules.body import PARTS, PRIMARY
from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.state import BEATEN, DISPLACED, STILLBORN, Species, State
from triptych.games.clade.rules.world import RUN, World

_MOST_POINTS = 100_000  # of energy, life or momentum. The engine's integers may have 32 bits
_PARTS = range(PARTS)
_decode = msgspec.json.Decoder(State).decode


def restored(content: Content, start: Start, snapshot: bytes) -> World:
    world = World(content, start, decoded(_decode, snapshot))
    require(_findings(world))
    return world


def _findings(world: World) -> Findings:
    state = world.state
    yield from bounded(state)
    yield from not_negative(state, ("tick", "pause"))
    yield "stats", all(count >= 0 for count in state.stats.values())
    if world.start.mode == RUN:
        yield from _of_the_map(world)
        yield from _of_the_turn(world)
    else:
        yield "phase", state.phase in ("battle", "verdict", "over") and state.bout is not None
        blank = State(
            tick=state.tick, pause=state.pause, phase=state.phase, bout=state.bout, stats=state.stats
        )
        for field in State.__struct_fields__:
            yield field, getattr(state, field) == getattr(blank, field)
    if state.bout:
        yield "phase", (state.phase == "battle") == (state.bout.position.winner is None)
        yield from _of_the_bout(world.content, state.bout)


def _of_the_map(world: World) -> Findings:
    state, content = world.state, world.content
    yield "generation", 1 <= state.generation <= content.run.eras * content.run.generations
    yield "events", len(state.events) == content.run.eras and set(state.events) <= content.events.keys()
    yield "core", 0 <= state.core < len(world.biomes)
    yield "cards", set(state.cards) <= content.traits.keys() and len(state.cards) <= content.run.cards
    yield "species", [each.id for each in state.species] == list(range(len(state.species)))
    founders = [each.parent is None for each in state.species if each.ours]
    yield "species", sum(founders) == 1 and founders[0]
    rivals, branches = ({each.id for each in side} for side in (world.rivals, world.branches))
    yield "species", all(_is_viable(world, each, rivals) for each in state.species)
    yield (
        "holders",
        len(state.holders) == len(world.niches) and {*state.holders} <= {*rivals, *branches, None},
    )
    yield "sharers", len(state.sharers) == len(world.niches) and {*state.sharers} <= {*rivals, None}
    shared = [
        holder for holder, sharer in zip(state.holders, state.sharers, strict=True) if sharer is not None
    ]
    yield "sharers", {*shared} <= branches
    newborn = state.conflict and state.conflict.branch
    yield "holders", all(branch in state.holders or branch == newborn for branch in branches)
    yield "phase", bool(branches) or state.phase in ("aftermath", "over")
    survived = state.stats.get("eras_survived", 0)
    is_struck = state.stage == "open" and not world.generations_left and state.phase != "choose"
    yield "stats", not branches or survived >= world.era - 1 + is_struck
    yield "stage", state.stage not in ("close", "strike") or not world.generations_left


def _could_bear(parent: Species, generation: int) -> bool:
    return max(1, parent.born) <= generation <= (parent.died or generation)


def _until(generation: int, changes: Iterable[tuple[int, str]]) -> Counter[str]:
    return Counter(name for when, name in changes if when <= generation)


def _is_viable(world: World, species: Species, rivals: set[int]) -> bool:
    state, content, tie = world.state, world.content, species.tie
    changes = (*species.gained, *species.shed)
    sheddings = {when for when, _ in species.shed}  # few once their range is checked, however long the list
    named = {*species.traits, *(name for _, name in changes), *filter(None, [species.next_trait])}
    return (
        len(species.traits) >= 2
        and named <= content.traits.keys()
        and species.diet in content.diets
        and all(0 <= when <= state.generation for when in (species.born, *(when for when, _ in changes)))
        and all(_until(when, species.shed) <= _until(when, species.gained) for when in sheddings)
        and (species.died is None or max(1, species.born) <= species.died <= state.generation)
        and species.cause in ((STILLBORN, BEATEN, DISPLACED, *content.events) if species.died else ("",))
        and 0 <= species.home < len(world.biomes)
        and species.seed >= 0
        and (species.parent is None or (0 <= species.parent < species.id and species.parent not in rivals))
        and (species.parent is None or _could_bear(state.species[species.parent], species.born))
        and (species.killer is None or 0 <= species.killer < len(state.species))
        and all(part in _PARTS for part in species.toughened)
        and (tie is None or (tie.rival in rivals and tie.part in (*_PARTS, None)))
    )


def _of_the_turn(world: World) -> Findings:
    state, niches = world.state, range(len(world.niches))
    rivals, everyone = {each.id for each in world.rivals}, range(len(state.species))
    ours = {*everyone} - rivals
    for field, arrow in (("threat", state.threat), ("drift", state.drift)):
        yield field, arrow is None or (arrow.rival in rivals and arrow.niche in niches)
    yield "lost", all(niche in niches and holder in everyone for niche, holder in state.lost)
    yield "conflict", (state.conflict is not None) == (state.phase in ("standoff", "battle", "verdict"))
    yield "bout", (state.bout is not None) == (state.phase in ("battle", "verdict"))
    if conflict := state.conflict:
        yield "conflict", conflict.rival in rivals and conflict.niche in niches
        yield "conflict", conflict.branch in (each.id for each in world.branches)
    if vacancy := state.vacancy:
        yield "vacancy", vacancy.branch in ours and vacancy.victor in (*rivals, None)
        yield "vacancy", vacancy.keep in (*niches, None) and bool(territory.vacancies(world))
    yield "vacancy", state.phase != "vacate" or vacancy is not None
    yield "tool", state.tool.branch in ours if state.tool else state.phase != "tool"


def _of_the_bout(content: Content, bout: Bout) -> Findings:
    at = bout.position
    yield "rules", at.rules in content.rulesets.values()
    yield "winner", at.resident in SIDES and at.winner in (*SIDES, None)
    yield "winner", (at.winner is None) == (at.ending is None)
    yield "round", 1 <= at.round <= len(at.rules.limits)
    yield "momentum", all(abs(points) <= _MOST_POINTS for points in (at.momentum, *at.energy, *at.life))
    for body, hp in zip(at.bodies, at.hp, strict=True):
        yield "hp", len(hp) == PARTS
        yield "hp", all(0 <= left <= part.hp for left, part in zip(hp, body.parts, strict=True))
    steps = [step for plan in (bout.enemy_plan, *bout.script) for step in plan]
    yield (
        "enemy_plan",
        bout.enemy_target in _PARTS and all(number in _PARTS for step in steps for number in step),
    )
    if at.winner is None:
        yield "hp", at.rules.classic or all(hp[PRIMARY] for hp in at.hp)
        yield "enemy_plan", not fault(at, ENEMY, bout.enemy_plan)
