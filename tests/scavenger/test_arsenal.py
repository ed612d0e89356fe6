"""Weapons, cards and Soul Awakening."""

import pytest
from arena import GAME, Arena, only

from triptych.core import angles
from triptych.games.scavenger.rules import events, growth, loot
from triptych.games.scavenger.rules.tables import BOSS_RANK, DROPS, ELITE, Drop, Foe

CONTENT = GAME.content()
WEAPONS = CONTENT["weapons"]


def besieged(weapon, awakened):
    arena = Arena(loadout={f"weapon.{weapon}": 1})
    arena.take(*[f"awaken.{weapon}"] * awakened)
    arena.put(
        "pillow", *[(16 + x, 12 + y) for x, y in (angles.turned(2 + n % 5, 0, n * 7) for n in range(36))]
    )
    arena.foes[[Foe.HP, Foe.FULL_HP]], arena.state.safe_until = 1e5, 10**6
    arena.wait(240)
    return arena


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_weapon_fights_by_itself_and_its_awakened_form_fights_harder(weapon):
    plain, awakened = (besieged(weapon, form) for form in (False, True))
    assert 0 < 3 * plain.state.damage[weapon] < awakened.state.damage[weapon]
    assert plain.state.damage[weapon] == pytest.approx((1e5 - plain.foes[Foe.HP]).sum(), rel=1e-3)


def test_there_are_eight_of_each_and_six_in_the_first_pool():
    assert sorted(weapon["passive"] for weapon in WEAPONS.values()) == sorted(CONTENT["passives"])
    arena, seen = Arena().take("weapon.pin"), set()
    for _ in range(200):
        arena.state.cards_owed = 1
        growth.offer(arena.world)
        assert len(set(arena.state.cards)) == 3
        seen.update(arena.state.cards)
    assert (len(WEAPONS), len(seen)) == (8, 12)


@pytest.mark.parametrize(("gears", "kills"), [(0, 1), (1, 2)])
def test_the_first_tier_of_gears_makes_the_pin_pierce(gears, kills):
    arena = Arena(loadout={"gears.pin": gears}).put("sock", (19, 12.5), (20, 12.5), (21, 12.5))
    arena.wait(15)
    assert arena.state.kills == kills


def test_a_hit_throws_an_enemy_back():
    arena = Arena(loadout={"weapon.music_box": 1}).put("cup", (18, 12.5))
    arena.wait(8)
    assert arena.foes[0, 0] > 18.4


def test_passives_and_ranks_add_up():
    loadout = {"character.knight": 1, "sewing.hp": 2, "sewing.guard": 4, "armour": 1}
    arena = (
        Arena(loadout=loadout).disarm().take("passive.button", "passive.stuffing").put("pillow", (16.5, 12.5))
    )
    assert arena.state.hp == 110 + 16 + 15
    assert only(events.Hurt, arena.wait(14)) == [events.Hurt(round((12 - 5) * 0.9))] * 2


def test_a_shield_stops_one_hit_and_then_recharges():
    arena = Arena(loadout={"shield": 3}).disarm().put("sock", (16.5, 12.5))
    assert arena.wait(1) == [events.Happened("shield_break")]
    assert only(events.Hurt, arena.wait(12))


def level_up(arena, levels=1):
    for _ in range(levels):
        growth.gain_xp(arena.world, growth.xp_needed(arena.world))
    arena.wait(1)


@pytest.mark.parametrize("seed", range(5))
def test_the_first_hand_is_all_weapons(seed):
    level_up(arena := Arena(seed=seed))
    assert [card.partition(".")[0] for card in arena.state.cards] == ["weapon"] * 3


def test_several_levels_at_once_queue_and_each_has_its_own_guard():
    arena = Arena()
    level_up(arena, 3)
    for _ in range(3):
        arena.wait(8)
        assert arena.do("pick 1") == []
        arena.wait(1)
        assert only(events.Chose, arena.do("pick 1", "pick 1")) and arena.state.clock == 1
    assert arena.state.phase == "play"
    assert sum(level for _, level in arena.state.weapons + arena.state.passives) == 4


def die_while_levelling(arena):
    arena.disarm().put("pillow", (16.5, 12.5))
    loot.drop(arena.world, 16.5, 12.5, [("xp", 5), ("heal", 50)])
    arena.world.here.drops.rows[Drop.BORN_AT], arena.state.hp = -99, 1
    arena.wait(60)


def test_a_level_up_in_the_tick_of_death_saves_nobody():
    die_while_levelling(arena := Arena())
    assert (arena.state.phase, arena.state.level, arena.state.cards, arena.state.hp) == ("fallen", 2, [], 0)
    arena.do("pick 1", "rest")
    assert arena.run.over and not arena.run.outcome().won


def test_that_level_up_comes_after_a_revive_which_is_offered_once():
    die_while_levelling(arena := Arena())
    arena.do("revive")
    arena.wait(1)
    assert (arena.state.phase, arena.state.hp) == ("cards", 100)
    arena.until(lambda: arena.state.phase == "play")
    arena.state.hp = 0
    arena.wait(1)
    assert arena.state.phase == "lost"


def test_the_soul_shelfs_revive_comes_before_the_offer():
    arena = Arena(loadout={"revive": 1})
    arena.state.hp = 0
    assert events.Happened("revive") in arena.wait(1)
    assert not arena.state.rescue_offered


def test_an_awakened_form_is_sure_to_come_once_its_recipe_is_whole():
    arena = Arena().take(*["weapon.pin"] * 4)
    level_up(arena)
    assert "awaken.pin" not in arena.state.cards
    arena.state.phase = "play"
    level_up(arena.take("passive.key"))
    assert arena.state.cards[0] == "awaken.pin"


def test_with_nothing_left_to_offer_cards_give_healing_or_materials():
    arena = Arena()
    for _ in range(60):
        level_up(arena)
        arena.until(lambda: arena.state.phase == "play")
    assert len(arena.state.weapons) == len(arena.state.passives) == 4
    level_up(arena, 2)
    assert arena.state.cards == ["snack", "scrap"]
    arena.state.hp, before = 10, arena.state.haul.get("gear", 0)
    for command in ("pick 3", "pick 1", "pick 2"):
        arena.wait(9)
        arena.do(command)
    assert (arena.state.hp, arena.state.haul["gear"], arena.state.phase) == (40, before + 3, "play")


def test_reroll_and_banish_are_used_up_and_a_banished_card_never_returns():
    arena = Arena(loadout={"reroll": 1, "banish": 1})
    level_up(arena)
    arena.wait(9)
    first = arena.state.cards
    arena.do("reroll")
    second = arena.state.cards
    assert not set(first) & set(second)
    arena.do("reroll", "banish 1", "banish 1")
    assert arena.state.cards[:2] == second[1:]
    for _ in range(100):
        arena.state.cards_owed = 1
        growth.offer(arena.world)
        assert second[0] not in arena.state.cards


def test_awakening_pulls_burns_and_protects_for_six_seconds():
    arena = (
        Arena()
        .disarm()
        .put("pillow", (26, 12))
        .put("cup", (10, 12), rank=ELITE)
        .put("washer", (16, 3), rank=BOSS_RANK)
    )
    arena.state.gauge, arena.state.level = 100, 99  # so that no card cuts in
    seen = arena.wait(61)
    assert arena.foes[Foe.HP] / arena.foes[Foe.FULL_HP] == pytest.approx([0.5, 0.94, 0.98], abs=0.01)
    assert arena.foes[Foe.DISTANCE, 0] < 2
    seen += arena.wait(119)
    assert arena.state.kills == 1 and not only(events.Hurt, seen)
    arena.state.gauge = 199
    assert only(events.Happened, arena.wait(2)) == [events.Happened("awaken_end")]


def test_the_gauge_drains_after_three_seconds_without_a_kill():
    arena = Arena().disarm().put("pillow", (1, 1))
    arena.state.gauge = 50
    arena.wait(90)
    assert arena.state.gauge == 50
    arena.wait(30)
    assert arena.state.gauge < 40


@pytest.mark.parametrize("kind", ["sock", "cup", "mouse", "remote"])
def test_each_kind_drops_its_own_material_and_loose_xp_merges_without_loss(kind):
    arena = Arena().disarm().put(kind, *[(1 + n % 300 / 10, 1 + n // 300) for n in range(1200)])
    arena.foes[Foe.HP] = 0
    arena.wait(1)
    drops, enemy = arena.world.here.drops.rows, CONTENT["enemies"][kind]
    assert {DROPS[int(index)] for index in drops[Drop.KIND]} - {"heal"} == {"xp", enemy["drop"]}
    xp = drops[Drop.VALUE, drops[Drop.KIND] == 0]
    assert len(xp) <= 300 and xp.sum() == 1200 * enemy["xp"]
