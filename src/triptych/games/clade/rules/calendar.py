"""The order of a run: eras, generations, and the steps that follow the player's action."""

from typing import Literal, NamedTuple

from triptych.games.clade.rules import arrows, events, extinction, goals, growth, territory
from triptych.games.clade.rules.body import KEYWORDS
from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import Niche, World


class Earning(NamedTuple):
    source: Literal["forage", "niche", "mutual", "domestic", "parasitic"]
    species: int  # the rival of a tie; otherwise the branch that earns it
    amount: int


def populate(world: World) -> None:
    state, opening, rng = world.state, world.content.opening, world.rng("opening")
    state.store = opening.store
    state.holders, state.sharers = [None] * len(world.niches), [None] * len(world.niches)
    names = rng.shuffled(sorted(world.content.events))
    state.events = [
        names[era] if era < len(names) else rng.pick(names) for era in range(world.content.run.eras)
    ]
    signatures = rng.shuffled(KEYWORDS)
    for diet in world.diets:
        for home in opening.ranges:
            biomes = [world.biomes.index(biome) for biome in home.biomes]
            ours = diet == opening.diet and opening.biome in home.biomes
            looks = world.new_looks()
            species = Species(
                id=len(state.species), ours=ours, traits=(diet, home.breath), seed=looks, home=biomes[0]
            )
            state.species.append(species)
            for biome in biomes:
                state.holders[world.niches.index(Niche(biome, diet))] = species.id
                if ours:
                    world.count(f"biome.{world.biomes[biome]}")
    for n, rival in enumerate(world.rivals):
        rival.signature = signatures[n % len(signatures)]
        growth.foretell(world, rival)
        for _ in range(opening.evolutions):
            growth.evolve(world, rival)


def income(world: World) -> list[Earning]:
    """What the next generation would pay, as things stand."""
    state, prices = world.state, world.content.prices

    def pay_of(species: Species) -> list[int]:
        unshared = [niche for niche in world.held(species) if state.sharers[niche] is None]
        return [world.content.diets[world.niches[niche].diet].pays for niche in unshared]

    earnings = [Earning("forage", world.lead.id, world.content.run.forage)]
    earnings += [
        Earning("niche", branch.id, amount) for branch in world.branches for amount in pay_of(branch)
    ]
    for tie in (branch.tie for branch in world.branches if branch.tie):
        if tie.kind == "mutual":
            earnings.append(Earning("mutual", tie.rival, -prices.mutual))
        elif tie.kind == "domestic":
            earnings.append(Earning("domestic", tie.rival, sum(pay_of(state.species[tie.rival]))))
        elif tie.kind == "parasitic" and tie.rival in state.holders:
            earnings.append(Earning("parasitic", tie.rival, prices.parasitic))
    return earnings


def hand_over(world: World) -> None:
    """While the rules have the turn: end the run, or ask the player what is still to be asked."""
    state = world.state
    if state.phase not in ("passing", "vacate", "tool"):
        return
    if not world.branches:
        _finish(world)
    else:
        state.phase = "vacate" if state.vacancy else "tool" if state.tool else "passing"


def step(world: World) -> None:
    """The next thing that happens by itself. It leaves no event if there was nothing to do."""
    state = world.state
    match state.stage:
        case "threat":
            state.stage = "drift"
            arrows.resolve_threat(world)
        case "drift":
            state.stage = "open" if world.generations_left else "close"
            arrows.resolve_drift(world)
        case "close":
            state.stage = "strike"
            territory.settle_overlaps(world)
        case "strike":
            state.stage, state.phase = "open", "aftermath"
            extinction.strike(world)
        case "open" if goals.survived(world):
            _finish(world)
        case "open":
            _open_generation(world)
    hand_over(world)


def _finish(world: World) -> None:
    state = world.state
    state.phase, state.goals = "over", goals.met(world) if goals.survived(world) else []
    world.events.append(events.RunEnded(bool(state.goals)))


def _open_generation(world: World) -> None:
    state, opens_era = world.state, not world.generations_left
    state.generation += 1
    state.phase, state.lost = "choose", []
    if opens_era:
        world.events.append(events.EraBegan(world.era))
        if world.era > 1:
            _spread(world)
        extinction.announce(world)
    world.events.append(events.GenerationBegan(state.generation))
    arrows.aim(world)
    world.pay(sum(earning.amount for earning in income(world)), "income")
    growth.deal(world)


def _spread(world: World) -> None:
    """Each rival evolves, a parasite's host once more, and moves into an empty niche."""
    rng = world.rng("spread")
    for rival in rng.shuffled(world.rivals):
        infested = world.tied_to(rival) is not None and not world.is_partner(rival)
        for _ in range(world.content.run.evolutions[world.era - 1] + infested):
            growth.evolve(world, rival)
        empty = [
            n for n, holder in enumerate(world.state.holders) if holder is None and world.can_reach(rival, n)
        ]
        if empty:
            territory.take(world, rival, rng.pick(empty))
