"""Choosing a card: towards awakened weapons, as the recipes on the cards suggest."""

from triptych.core.rng import Rng
from triptych.games.scavenger.bots.profile import Profile
from triptych.games.scavenger.rules.world import World


def pick(world: World, profile: Profile, rng: Rng) -> str:
    cards = world.state.cards
    card = (
        rng.pick(cards)
        if rng.percent(profile.whim_percent)
        else max(cards, key=lambda card: _worth(world, card))
    )
    return f"pick {cards.index(card) + 1}"


def _worth(world: World, card: str) -> float:
    state, (kind, _, id) = world.state, card.partition(".")
    weapons, passives = dict(state.weapons), dict(state.passives)
    if kind == "awaken":
        return 100
    if kind == "weapon":
        return 50 + weapons[id] if id in weapons else 60 if len(weapons) < 3 else 45
    if kind == "passive":
        served = [level for weapon, level in state.weapons if world.content.weapons[weapon].passive == id]
        if id in passives:
            return 30
        return 35 + 6 * served[0] if served else 20
    return 10 if kind == "snack" and state.hp < world.build.full_hp else 0
