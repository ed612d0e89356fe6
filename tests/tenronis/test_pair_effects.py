"""The effect of each pair."""

import pytest
from boon_drills import (
    PLAIN,
    Effects,
    amount,
    clear,
    combo_lasts,
    cracked,
    falls_every,
    floor_is_changed_by,
    gravity_of,
    hurt,
    lock,
    one_missile_at,
    overflow,
    parried,
    slowed_for,
    stat,
    trigger,
    under_fire,
    well,
)
from drills import CONTENT, drill, square, t_slot

effect = Effects()


def both(pair):
    return dict.fromkeys(CONTENT.pairs[pair].buffs, 1)


@effect
def shrapnel():
    shards = int(stat("split", "shards") + stat("shrapnel", "shards")) * CONTENT.missiles.shard_damage
    pierced = clear(1, {"pierce": 1}).do("wait 300").dealt
    assert clear(1, both("shrapnel")).do("wait 300").dealt == pytest.approx(pierced + shards)


@effect
def citadel():
    assert clear(4, both("citadel"), hp=1).state.hp == 1 + int(4 * amount("citadel", "heal"))
    assert clear(4, {"siege": 1}, hp=1).state.hp == 1


@effect
def furnace():
    paired, alone = overflow(both("furnace")), overflow({"vent": 1})
    assert hurt(paired) - hurt(alone) == stat("furnace", "overflow_damage")
    assert len(alone.board) - len(paired.board) == stat("furnace", "blast_rows")


@effect
def bullet_time():
    game = t_slot(buffs=both("bullet_time"), hp=1, stage=10).do("cw", "hard_drop")
    assert game.state.hp == 1 + int(2 * amount("bullet_time", "heal"))
    assert slowed_for(game) == amount("bullet_time", "slow")


@effect
def riposte():
    late = CONTENT.missiles.counter_window + int(stat("riposte", "counter_window")) - 1
    for buffs, counters in ((both("riposte"), 1), ({"counter": 1}, 0)):
        game = drill(piece=square(0, 0), buffs=buffs).do("hard_drop", f"wait {late}", "hit normal 0")
        assert game.state.missiles_fired == counters
    paired, alone = parried(both("riposte")), parried({"parry": 1})
    paired.state.combo = alone.state.combo = 1
    assert combo_lasts(paired) > combo_lasts(alone)


@effect
def escort():
    game = lock(under_fire(drill(buffs=both("escort")), *["normal"] * 9), trigger("escort", "flak").every - 1)
    assert len(game.state.bullets) == 9
    assert len(lock(game, 1).state.bullets) == 9 - int(amount("escort", "flak"))


@effect
def mirror():
    game = drill(piece=square(0, 10), buffs=both("mirror") | {"parry": 1})
    assert game.world.max_shield == stat("shield", "max_shield") + stat("mirror", "max_shield")
    game.state.shield = 0
    under_fire(game, *["normal"] * trigger("mirror", "shield").every).do("wait 300")
    assert game.state.shield == int(amount("mirror", "shield"))


@effect
def reactive_armour():
    game = drill("X...XXXXX.", buffs=both("reactive_armour") | {"defense": 2})
    _, *others = cracked(game)
    game.do("hit normal 0")
    assert sum(block.hp - 1 for block in others) == int(amount("reactive_armour", "mend"))


@effect
def tightrope():
    assert floor_is_changed_by(drill(buffs=both("tightrope")), stat("tightrope", "floor_percent"))


@effect
def summit():
    more = (stat("high_ground", "high_stack_percent") + stat("summit", "high_stack_percent")) / 100
    assert one_missile_at(CONTENT.missiles.high_stack, both("summit")) == pytest.approx(PLAIN * (1 + more))
    assert falls_every(drill(buffs=both("summit"), gravity=True)) == gravity_of("summit")


@effect
def dynamo():
    game = well(2, both("dynamo"))
    game.state.ready_at["repair"] = 1000
    game.run.apply("hard_drop")
    assert game.world.cooldown_left("repair") == 1000 - 2 * amount("dynamo", "recharge")


@pytest.mark.parametrize("id", effect)
def test_the_effect_of(id):
    effect[id]()


def test_no_pair_lacks_a_test_of_its_effect():
    assert sorted(effect) == sorted(CONTENT.pairs)
