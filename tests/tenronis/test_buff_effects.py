"""The effect of each buff."""

import pytest
from boon_drills import (
    PLAIN,
    Effects,
    amount,
    clear,
    combo_lasts,
    cooldown_with,
    cracked,
    fired,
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
from drills import CONTENT, FULL_BUT_LAST, drill, square, t_slot, upright

from triptych.games.tenronis.rules import bullets, missiles, upgrades
from triptych.games.tenronis.rules.boon_types import ORIGINAL
from triptych.games.tenronis.rules.state import Minion

effect = Effects()


@effect
def defense():
    assert drill("X.........", buffs={"defense": 1}).do("hit normal 0").board == ["X........."]
    assert drill("X.........").do("hit normal 0").board == []


@effect
def volley():
    assert fired(clear(2, {"volley": 2})) == [PLAIN] * 6


@effect
def salvo():
    assert fired(clear(3, {"salvo": 2})) == [PLAIN + 4 * CONTENT.missiles.salvo_damage] * 3


@effect
def burst():
    assert fired(clear(1, {"burst": 2}, combo=3)) == [PLAIN + 6 * CONTENT.missiles.burst_damage]


@effect
def counter():
    assert (
        fired(drill(piece=square(0, 0), buffs={"counter": 2}).do("hard_drop", "hit normal 0")) == [PLAIN] * 2
    )


@effect
def explosion():
    game = overflow({"explosion": 2})
    assert (game.dealt, len(game.board)) == (2 * CONTENT.missiles.explosion_damage, 18)


@effect
def heal():
    game = drill(hp=1)
    upgrades.take(game.world, "heal")
    assert (game.state.hp, game.state.buffs) == (1 + CONTENT.upgrades.heal, {})


@effect
def execution():
    assert drill("X.........", "XX........", buffs={"execution": 1}).do("execution").board == ["X........."]


@effect
def repair():
    assert drill("XXX.......", "X.X.......", buffs={"repair": 1}).do("repair").board == ["XXX......."] * 2


@effect
def warhead():
    assert fired(clear(1, {"warhead": 2})) == pytest.approx([PLAIN + 2 * stat("warhead", "missile_damage")])


@effect
def pierce():
    game = clear(1, {"pierce": 2})
    game.state.foe.minions.append(minion := Minion(5, 99.0, 99.0, 0))
    assert game.do("wait 200").dealt == pytest.approx(
        PLAIN * (1 + 2 * stat("pierce", "pierce_percent") / 100)
    )
    assert minion.hp == 99 - PLAIN


@effect
def split():
    shards = int(2 * stat("split", "shards")) * CONTENT.missiles.shard_damage
    game = clear(1, {"split": 2}).do("wait 300")
    assert (game.dealt, game.state.missiles) == (pytest.approx(PLAIN + shards), [])


@effect
def drone():
    game = lock(drill(buffs={"drone": 2}), trigger("drone", "volley").every - 1)
    assert fired(game, "drone") == []
    assert fired(lock(game, 1), "drone") == [PLAIN] * int(2 * amount("drone", "volley"))


@effect
def chain_blast():
    game = drill("XEEXX.....", buffs={"chain_blast": 2}).do("hit normal 0")
    assert fired(game, "chain_blast") == pytest.approx([4 * PLAIN * 2 * amount("chain_blast", "detonate")])
    assert (game.board, hurt(game)) == ([".XXXX....."], 0)


@effect
def metronome():
    more = combo_lasts(clear(1, {"metronome": 2})) - combo_lasts(clear(1, {}))
    assert more == 2 * stat("metronome", "combo_ticks")


@effect
def capacitor():
    game, change = cooldown_with({"capacitor": 2})
    assert change == pytest.approx(2 * stat("capacitor", "cooldown_percent"), abs=0.1)
    assert sum(fired(game, "capacitor")) == pytest.approx(PLAIN * int(2 * amount("capacitor", "volley")))


@effect
def flak():
    shot = int(2 * amount("flak", "flak"))
    game = under_fire(well(1, {"flak": 2}), "insert_row", *["normal"] * shot, "add_block").do("hard_drop")
    assert [bullet.kind for bullet in game.state.bullets] == ["insert_row", "add_block"]


@effect
def parry():
    assert hurt(parried({}).do("wait 300")) > 0 == hurt(parried({"parry": 1}).do("wait 300"))
    assert parried({"parry": 1}, "insert_row").do("wait 300").board == ["V" * 10]


@effect
def ricochet():
    game = parried({"parry": 1, "ricochet": 2}).do("wait 400")
    assert game.dealt == pytest.approx(PLAIN * 2 * amount("ricochet", "strike"))


@effect
def shield():
    game = well(2, {"shield": 2})
    full = game.state.shield
    assert full == 2 * stat("shield", "max_shield")
    game.state.shield = 1
    assert hurt(game.do("hit normal 9")) == game.world.floor_damage - 1
    assert 0 == clear_with_no_shield(1) < clear_with_no_shield(4) <= full
    assert hurt(overflow({"shield": 2})) == CONTENT.player.overflow_damage


def clear_with_no_shield(rows):
    game = well(rows, {"shield": 2})
    game.state.shield = 0
    return game.do("hard_drop").state.shield


@effect
def slow_time():
    rows = trigger("slow_time", "slow").at_least
    game, plain = clear(rows, {"slow_time": 2}), clear(rows - 1, {"slow_time": 2})
    assert bullets.speed(game.world) == bullets.speed(plain.world) / 2
    assert slowed_for(game) == 2 * amount("slow_time", "slow")
    ages = [
        clear(rows, buffs, enemy_fire=True).do("wait 39").state.foe.age for buffs in ({}, {"slow_time": 2})
    ]
    assert ages == [40, 20]


@effect
def nanites():
    game = drill(*["XXXX......"] * 5, FULL_BUT_LAST, piece=upright(9, 0), buffs={"defense": 3, "nanites": 2})
    blocks = cracked(game)
    game.do("hard_drop")
    assert sum(block.hp - 1 for block in blocks) == int(2 * amount("nanites", "mend"))
    assert blocks[-4].hp > 1  # the highest come first


@effect
def corkscrew():
    game = t_slot(buffs={"corkscrew": 1}).do("cw", "hard_drop")
    each = missiles.damage_of(game.world, 1)
    assert sum(fired(game, "corkscrew")) == pytest.approx(each * int(2 * amount("corkscrew", "volley")))
    assert fired(clear(2, {"corkscrew": 1}), "corkscrew") == []


@effect
def well_guard():
    plain = drill(stage=10).world.floor_damage
    guarded = max(0, plain * (100 - stat("well_guard", "well_percent")) // 100)
    assert hurt(well(2, {"well_guard": 1}).do("hit normal 9")) == guarded < plain
    assert hurt(well(1, {"well_guard": 1}).do("hit normal 9")) == plain


@effect
def siege():
    rows = trigger("siege", "strike").at_least
    assert fired(clear(rows, {"siege": 2}), "siege") == pytest.approx(
        [PLAIN * rows * 2 * amount("siege", "strike")]
    )
    assert fired(clear(rows - 1, {"siege": 2}), "siege") == []


@effect
def low_profile():
    low, more = CONTENT.missiles.low_stack, 2 * stat("low_profile", "low_stack_percent") / 100
    damages = [one_missile_at(rows, {"low_profile": 2}) for rows in (low, low + 1)]
    assert damages == pytest.approx([PLAIN * (1 + more), PLAIN])


@effect
def high_ground():
    high, more = CONTENT.missiles.high_stack, 2 * stat("high_ground", "high_stack_percent") / 100
    damages = [one_missile_at(rows, {"high_ground": 2}) for rows in (high, high - 1)]
    assert damages == pytest.approx([PLAIN * (1 + more), PLAIN])


@effect
def vent():
    game = overflow({"vent": 2})
    assert hurt(game) == CONTENT.player.overflow_damage + 2 * stat("vent", "overflow_damage")
    assert len(game.board) == 20 - 2 * stat("vent", "blast_rows")


@effect
def scrap():
    each = PLAIN * 2 * amount("scrap", "strike")
    assert fired(overflow({"scrap": 2}), "scrap") == pytest.approx([4 * each])
    executed = drill("XXX.......", buffs={"scrap": 2, "execution": 1}).do("execution")
    assert fired(executed, "scrap") == pytest.approx([3 * each])


@pytest.mark.parametrize("id", effect)
def test_the_effect_of(id):
    effect[id]()


def test_no_buff_lacks_a_test_of_its_effect():
    assert sorted(effect) == sorted(CONTENT.buffs)
    assert len(CONTENT.buffs) >= len(ORIGINAL) + 12
