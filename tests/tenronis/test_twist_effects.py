"""The effect of each twist."""

from itertools import count

import pytest
from boon_drills import (
    BOONS,
    PLAIN,
    Effects,
    amount,
    clear,
    combo_lasts,
    falls_every,
    fired,
    floor_is_changed_by,
    gravity_of,
    lock,
    stat,
    well,
)
from drills import CONTENT, campaign

from triptych.games.tenronis.rules import bullets, events, upgrades
from triptych.games.tenronis.rules.terms import twists_of

effect = Effects()


def day(twist):
    """A daily run that has this twist, and another that changes none of the same numbers."""
    days = ((seed, twists_of(CONTENT, seed)) for seed in count())
    seed = next(
        n for n, ids in days if twist in ids and not any(BOONS[id].stats for id in ids if id != twist)
    )
    game = campaign(mode="daily", seed=seed)
    game.state.phase, game.state.buffs, game.state.upgrades_owed = "fight", {}, 0
    return game


def put_a_well(game, rows):
    position = well(rows, {}).state
    game.state.board, game.state.piece = position.board, position.piece
    return game


def grants_its_buffs(twist):
    def test():
        seed = next(seed for seed in count() if twist in twists_of(CONTENT, seed))
        assert campaign(mode="daily", seed=seed).state.buffs == CONTENT.twists[twist].buffs != {}
        assert campaign(seed=seed).state.buffs == {}

    return test


def bans_its_buffs(twist):
    def test():
        daily = day(twist).world
        missing = set(upgrades.on_offer(campaign(seed=daily.start.seed).world)) - set(
            upgrades.on_offer(daily)
        )
        assert missing == set(CONTENT.twists[twist].banned) != set()

    return test


@effect
def long_song():
    grants_its_buffs("long_song")()
    game = put_a_well(day("long_song"), 1).do("hard_drop")
    assert combo_lasts(game) - combo_lasts(clear(1, {})) == stat("long_song", "combo_ticks")


@effect
def vampire():
    game = put_a_well(day("vampire"), 3)
    game.state.hp = 1
    assert game.do("hard_drop").state.hp == 1 + int(3 * amount("vampire", "heal"))


@effect
def glass():
    game = put_a_well(day("glass"), 1)
    assert game.state.hp == CONTENT.player.hp + stat("glass", "max_hp")
    assert fired(game.do("hard_drop")) == pytest.approx([PLAIN * (1 + stat("glass", "damage_percent") / 100)])


@effect
def heavy_air():
    assert falls_every(day("heavy_air")) == gravity_of("heavy_air")


@effect
def no_long_piece():
    game = day("no_long_piece")
    assert {lock(game, 1).state.piece.kind for _ in range(30)} == set(CONTENT.shapes) - {"I"}


def shots_come_every(twist):
    (first, _), (second, _), *_ = day(twist).events(600, events.Fired)
    plain = day("no_medic").world.stage.interval
    return second - first == plain * 100 // (100 + stat(twist, "fire_percent"))


@effect
def hailstorm():
    assert shots_come_every("hailstorm")
    assert floor_is_changed_by(day("hailstorm"), stat("hailstorm", "floor_percent"))


@effect
def railguns():
    ratio = bullets.speed(day("railguns").world) / bullets.speed(day("no_medic").world)
    assert ratio == pytest.approx(1 + stat("railguns", "bullet_speed_percent") / 100)
    assert floor_is_changed_by(day("railguns"), stat("railguns", "floor_percent"))


@effect
def leviathans():
    plain = day("no_medic").state.enemy_hp
    assert day("leviathans").state.enemy_hp == plain * (100 + stat("leviathans", "enemy_hp_percent")) // 100
    assert shots_come_every("leviathans")


effect |= {
    id: grants_its_buffs(id) for id in ("gunship", "fortress", "duelist", "demolition", "twister", "engineer")
}
effect |= {id: bans_its_buffs(id) for id in ("embargo", "no_medic")}


@pytest.mark.parametrize("id", effect)
def test_the_effect_of(id):
    effect[id]()


def test_no_twist_lacks_a_test_of_its_effect():
    assert sorted(effect) == sorted(CONTENT.twists)
