"""Drawing cards and taking buffs."""

from triptych.games.tenronis.rules import events, triggers
from triptych.games.tenronis.rules.boon_types import MOST_LEVELS, ORIGINAL
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.world import World


def offer(world: World, always: BuffName | None = None) -> bool:
    """Settle owed upgrades until one needs a choice. True if the game has paused on cards."""
    state = world.state
    while state.upgrades_owed:
        state.upgrades_owed -= 1
        cards = _draw(world, always)
        if len(cards) > 1:
            state.cards = cards
            world.enter("cards", world.content.pauses.card_guard)
            return True
        if cards:
            take(world, cards[0])
    return False


def on_offer(world: World) -> list[BuffName]:
    """The buffs that a card could show now."""
    buffs = world.content.buffs
    return [
        name
        for name in world.terms.pool
        if world.level(name) < (buffs[name].cap or MOST_LEVELS)
        and (not buffs[name].needs or any(map(world.level, buffs[name].needs)))
    ]


def pairs_completed_by(world: World, buff: BuffName) -> list[str]:
    """Those that taking it would complete."""
    return [
        id
        for id, pair in sorted(world.content.pairs.items())
        if buff in pair.buffs
        and not world.level(buff)
        and all(world.level(other) for other in pair.buffs if other != buff)
    ]


def _weight(world: World, name: BuffName) -> int:
    """Later buffs come back to a build that has begun on them, so that runs grow apart."""
    weight, numbers = world.content.buffs[name].weight, world.content.upgrades
    if name in ORIGINAL:
        return weight
    by_stage = 100 if world.content.buffs[name].staple else numbers.later_percent[: world.state.stage][-1]
    weight *= by_stage * world.difficulty.later_percent
    affinity = numbers.affinity if world.level(name) or pairs_completed_by(world, name) else 100
    return max(1, weight * affinity // 1_000_000)


def _draw(world: World, always: BuffName | None) -> list[BuffName]:
    pool = on_offer(world)
    if not world.state.clock:  # before the fight there is nothing to heal
        pool = [name for name in pool if name != "heal"]
    cards = [name for name in pool if name == always]
    while len(cards) < min(world.content.upgrades.cards, len(pool)):
        left = [name for name in pool if name not in cards]
        cards.append(world.state.card_rng.weighted(left, [_weight(world, name) for name in left]))
    return cards


def take(world: World, buff: BuffName) -> None:
    state, pairs = world.state, pairs_completed_by(world, buff)
    if buff == "heal":
        healed = triggers.heal(world, world.content.upgrades.heal)
        world.count("heals")
    else:
        hp, shield = world.max_hp, world.max_shield
        state.buffs[buff] = world.level(buff) + 1
        # What a buff adds to HP or to the shield comes full.
        healed = triggers.heal(world, world.max_hp - hp)
        state.hp = min(state.hp, world.max_hp)
        state.shield = min(world.max_shield, state.shield + max(0, world.max_shield - shield))
    state.cards = []
    state.upgrades_taken += 1
    world.events.append(events.Upgraded(buff, healed))
    world.events += map(events.Paired, pairs)
