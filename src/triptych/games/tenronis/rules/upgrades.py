"""Drawing cards and taking buffs."""

from triptych.games.tenronis.rules import events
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


def _draw(world: World, always: BuffName | None) -> list[BuffName]:
    buffs = world.content.buffs
    pool = [name for name, buff in sorted(buffs.items()) if buff.cap is None or world.level(name) < buff.cap]
    if always:  # the opening card, when there is nothing to heal
        pool = [name for name in pool if name != "heal"]
    cards = [name for name in pool if name == always]
    while len(cards) < min(world.content.upgrades.cards, len(pool)):
        left = [name for name in pool if name not in cards]
        cards.append(world.state.card_rng.weighted(left, [buffs[name].weight for name in left]))
    return cards


def take(world: World, buff: BuffName) -> None:
    state = world.state
    healed = 0
    if buff == "heal":
        healed = min(world.content.upgrades.heal, world.content.player.hp - state.hp)
        state.hp += healed
    else:
        state.buffs[buff] = world.level(buff) + 1
    state.cards = []
    state.upgrades_taken += 1
    world.events.append(events.Upgraded(buff, healed))
