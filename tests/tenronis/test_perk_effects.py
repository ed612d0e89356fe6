"""The effect of each perk."""

import pytest
from boon_drills import (
    PLAIN,
    Effects,
    clear,
    combo_lasts,
    cooldown_with,
    fired,
    floor_is_changed_by,
    stat,
)
from drills import CONTENT, campaign, drill

from triptych.games.tenronis.rules import missiles

effect = Effects()


@effect
def hull():
    game = campaign(loadout={"hull": 2})
    assert game.state.hp == game.world.max_hp == CONTENT.player.hp + 2 * stat("hull", "max_hp")


@effect
def calibre():
    more = 2 * stat("calibre", "damage_percent") / 100
    assert fired(clear(1, {"calibre": 2})) == pytest.approx([PLAIN * (1 + more)])


@effect
def bulkhead():
    assert floor_is_changed_by(drill(buffs={"bulkhead": 2}), 2 * stat("bulkhead", "floor_percent"))


@effect
def tempo():
    assert combo_lasts(clear(1, {"tempo": 2})) - combo_lasts(clear(1, {})) == 2 * stat("tempo", "combo_ticks")


@effect
def coolant():
    assert cooldown_with({"coolant": 2})[1] == pytest.approx(2 * stat("coolant", "cooldown_percent"), abs=0.1)


@effect
def supply():
    cost = CONTENT.upgrades.first_cost * (100 + 2 * stat("supply", "cost_percent")) // 100
    for buffs, owed in (({"supply": 2}, 1), ({}, 0)):
        game = drill(buffs=buffs, stage=10)
        missiles.hurt_enemy(game.world, cost, gold=False)
        assert game.state.upgrades_owed == owed


@effect
def head_start():
    game = campaign(loadout={"head_start": 1})
    while game.state.phase == "cards":
        game.pick()
    assert game.state.upgrades_taken == 1 + stat("head_start", "opening_cards")


@pytest.mark.parametrize("id", effect)
def test_the_effect_of(id):
    effect[id]()


def test_no_perk_lacks_a_test_of_its_effect():
    assert sorted(effect) == sorted(CONTENT.perks)
