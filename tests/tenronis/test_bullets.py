import pytest
from drills import CONTENT, drill, square

from triptych.games.tenronis.rules.state import Bullet


def hp_of(game):
    """The stack as a picture of each block's HP."""
    rows = game.state.board.rows[: len(game.board)]
    return ["".join(str(block.hp) if block else "." for block in row) for row in reversed(rows)]


def test_a_normal_bullet_takes_one_hp_from_the_highest_block():
    game = drill("X.........", "..........", "X.........", buffs={"defense": 1})
    assert hp_of(game.do("hit normal 0")) == ["1.........", "..........", "2........."]
    assert hp_of(game.do("hit normal 0")) == ["2........."]
    assert game.state.hp == 100


@pytest.mark.parametrize("kind", ["normal", "add_block", "area_damage"])
@pytest.mark.parametrize("stage", [1, 6, 10])
def test_on_the_floor_a_bullet_hurts_the_player_and_nothing_else(kind, stage):
    game = drill("X.X.......", stage=stage).do(f"hit {kind} 1")
    assert (game.state.hp, game.board) == (100 - CONTENT.stages[stage - 1].floor_damage, ["X.X......."])


def test_floor_damage_follows_the_difficulty():
    casual, standard, expert = (
        100 - drill(stage=3, difficulty=name).do("hit normal 0").state.hp
        for name in ("casual", "standard", "expert")
    )
    assert 1 <= casual < standard <= expert
    assert expert == standard * CONTENT.difficulties["expert"].floor_percent // 100


def test_only_new_blocks_gain_from_defense_whoever_makes_them():
    game = drill("XXX.......", "X.X.......", stage=8, piece=square(8, 0), buffs={"repair": 1})
    game.state.buffs["defense"] = 3
    assert hp_of(game.do("hard_drop", "hit add_block 0", "repair")) == [
        "4.........",
        "111.....44",
        "141.....44",
    ]


def test_area_damage_is_two_to_the_block_and_one_to_its_neighbours():
    game = drill("XX.XX.....", "XXXXX.....", "XXXXX.....", "XXXXX.....", buffs={"defense": 2})
    assert hp_of(game.do("hit area_damage 2")) == [
        "32.23.....",
        "32123.....",
        "32223.....",
        "33333.....",
    ]


def test_blocks_stay_up_when_those_under_them_are_destroyed():
    game = drill("X.........", "X.........", "X.........", "XX........")
    assert game.do("hit area_damage 1").board == ["X.........", "X.........", "..........", ".........."]


def test_an_explosive_block_costs_five_hp_only_as_it_is_destroyed():
    game = drill("E.........", buffs={"defense": 1})
    assert (game.do("hit normal 0").state.hp, game.do("hit normal 0").state.hp) == (100, 95)


def test_void_takes_no_damage():
    game = drill("VVVVVVVVVV").do("hit normal 0", "hit area_damage 0", "hit area_damage 0")
    assert (game.board, game.state.hp) == (["VVVVVVVVVV"], 100)


@pytest.mark.parametrize(("stage", "mark"), [(5, "X"), (7, "X"), (8, "E"), (10, "E")])
def test_add_block_puts_a_block_on_top_explosive_from_stage_8(stage, mark):
    assert drill("X.........", stage=stage).do("hit add_block 0").board == [f"{mark}.........", "X........."]


def test_add_block_does_nothing_above_the_field_or_inside_the_piece():
    tower = drill(*["X........."] * 20).do("hit add_block 0")
    assert (len(tower.board), tower.state.hp) == (20, 100)
    assert drill("X.........", piece=square(0, 1)).do("hit add_block 0").board == ["X........."]


def test_a_row_that_add_block_completes_clears_as_any_other():
    game = drill(".XXXXXXXXX", "X.........").do("hit add_block 0")
    assert (game.board, game.state.combo, game.state.missiles_fired) == (["X........."], 1, 1)


def test_insert_row_raises_the_stack_and_the_piece_on_it():
    game = drill("XE........", piece=square(0, 1)).do("hit insert_row 0", "hit insert_row 5")
    assert game.board == ["XE........", "VVVVVVVVVV", "VVVVVVVVVV"]
    assert (game.corner, game.state.hp) == ((0, 3), 100)


def test_blocks_pushed_over_the_top_are_one_full_overflow():
    game = drill(*["EEE......."] * 20, combo=5, buffs={"explosion": 2}).do("hit insert_row 9")
    assert game.board == ["EEE......."] * 17 + ["VVVVVVVVVV"]
    assert (game.state.hp, game.state.combo, game.dealt) == (90, 0, 10)


@pytest.mark.parametrize("stage", [1, 10])
def test_a_bullet_passes_the_piece_at_the_speed_of_its_stage(stage):
    game = drill(stage=stage, piece=square(0, 10))
    game.state.bullets.append(Bullet("normal", 0, 22.0))
    ticks = game.until(lambda: game.state.hp < 100)
    assert ticks == pytest.approx(22 * 60 / game.world.stage.bullet_speed, abs=1)


def test_a_bullet_strikes_a_block_that_locks_above_it():
    game = drill(*[".X........"] * 3, piece=square(0, 10))
    game.state.bullets.append(Bullet("normal", 0, 1.0))
    assert game.do("hard_drop").board[:2] == [".X........", "XX........"]
    assert (game.state.bullets, game.state.hp) == ([], 100)


def test_within_a_tick_the_lock_comes_before_the_bullets():
    game = drill(gravity=True, piece=square(0, 0)).do("wait 29")
    game.state.bullets.append(Bullet("normal", 0, 0.01))
    assert (game.do("wait 1").board, game.state.hp) == ([".X........", "XX........"], 100)


@pytest.mark.parametrize(("age", "missiles"), [(1, 3), (12, 3), (13, 0)])
def test_a_counter_needs_a_block_that_locked_at_most_12_ticks_ago(age, missiles):
    game = drill(piece=square(0, 0), buffs={"counter": 3}).do("hard_drop", f"wait {age - 1}", "hit normal 0")
    assert game.state.missiles_fired == missiles


@pytest.mark.parametrize(
    ("kind", "missiles"), [("normal", 2), ("add_block", 2), ("area_damage", 2), ("insert_row", 0)]
)
def test_a_counter_fires_gold_missiles_with_the_damage_of_one_row(kind, missiles):
    game = drill(piece=square(0, 0), buffs={"counter": 2, "volley": 5, "salvo": 5, "burst": 2}, combo=4)
    game.do("hard_drop", f"hit {kind} 0")
    assert [(missile.gold, missile.damage) for missile in game.state.missiles] == [(True, 4)] * missiles


def test_a_counter_restarts_the_combo_timer_and_does_not_raise_the_combo():
    game = drill(piece=square(0, 0), buffs={"counter": 1}, combo=4).do(
        "wait 150", "hard_drop", "hit normal 0"
    )
    assert (game.do("wait 179").state.combo, game.do("wait 1").state.combo) == (4, 0)


def test_without_the_buff_a_hit_does_not_restart_the_combo_timer():
    game = drill(piece=square(0, 0), combo=4).do("wait 150", "hard_drop", "hit normal 0", "wait 28")
    assert (game.state.combo, game.state.missiles_fired) == (0, 0)


def test_old_blocks_and_added_ones_never_counter():
    game = drill("X.........", buffs={"counter": 5}).do("hit add_block 0", "hit normal 0", "hit normal 0")
    assert game.state.missiles_fired == 0
