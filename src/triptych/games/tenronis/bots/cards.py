"""Choosing an upgrade."""

from triptych.core.rng import Rng
from triptych.games.tenronis.bots.profile import Profile
from triptych.games.tenronis.bots.sight import Sight


def pick(sight: Sight, profile: Profile, rng: Rng) -> str:
    cards = sight.cards
    if "heal" in cards and sight.hp <= profile.heal_at:
        index = cards.index("heal")
    elif rng.percent(profile.whim_percent):
        index = rng.below(len(cards))
    else:
        index = next((cards.index(card) for card in profile.cards if card in cards), 0)
    return f"pick {index + 1}"
