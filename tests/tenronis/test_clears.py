import pytest
from drills import FULL_BUT_LAST, drill, square, upright

TOWER = ["XX........"] * 19


def test_full_rows_vanish_at_once_and_the_rest_closes_up():
    game = drill(
        "X.........",
        "XXXXXXXXX.",
        "XX.XXXXXX.",
        "XXXXXXXXX.",
        piece=upright(9, 8),
    )
    assert game.do("hard_drop").board == [
        "X........X",
        "XX.XXXXXXX",
    ]


@pytest.mark.parametrize(
    ("rows", "volley", "salvo", "burst", "combo", "missiles", "each", "total"),
    [
        (1, 0, 0, 0, 0, 1, 2, 2),
        (3, 2, 2, 3, 5, 9, 7.75, 69.75),
        (3, 2, 2, 1, 10, 9, 6.5, 58.5),
        (4, 5, 5, 5, 20, 24, 34.5, 828),
    ],
)
def test_missiles_and_their_damage(rows, volley, salvo, burst, combo, missiles, each, total):
    buffs = {"volley": volley, "salvo": salvo, "burst": burst}
    game = drill(*[FULL_BUT_LAST] * rows, stage=10, piece=upright(9, 8), buffs=buffs, combo=combo)
    game.do("hard_drop")
    assert [missile.damage for missile in game.state.missiles] == [each] * missiles
    assert game.state.combo == combo + 1
    assert game.do("wait 120").dealt == total


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 500), (4, 800), (5, 1100), (6, 1400)])
@pytest.mark.parametrize("combo", [0, 7])
def test_the_score_of_a_clear(rows, points, combo):
    game = drill(".........X", *[FULL_BUT_LAST] * rows, buffs={"repair": 1}, combo=combo)
    assert game.do("repair").run.outcome().score == points * (10 + combo) // 10


def test_damage_scores_ten_a_point_rounded_down():
    game = drill(FULL_BUT_LAST, piece=upright(9, 8), buffs={"burst": 1}, combo=1).do("hard_drop", "wait 120")
    assert (game.dealt, game.run.outcome().score) == (2.25, 110 + 22)


def test_damage_past_the_last_hp_counts_for_nothing():
    game = drill(FULL_BUT_LAST, piece=upright(9, 8), buffs={"volley": 5, "burst": 5}, combo=100)
    game.do("hard_drop", "wait 120")
    assert (game.state.enemy_hp, game.run.outcome().score) == (0, 1100 + 1000)
    assert (game.state.upgrades_earned, game.state.charge) == (1, 50)


def test_missiles_pass_blocks_and_reach_the_enemy_at_15_cells_a_second():
    game = drill(*["XXXXXXXX.."] * 10, FULL_BUT_LAST, piece=upright(9, 0))
    game.run.apply("hard_drop")
    assert game.until(lambda: game.dealt) == 22 * 60 / 15


def test_a_combo_ends_after_180_ticks_without_a_clear():
    given = drill(combo=3)
    assert (given.do("wait 179").state.combo, given.do("wait 1").state.combo) == (3, 0)
    earned = drill(FULL_BUT_LAST, piece=upright(9, 8), combo=3).do("wait 100", "hard_drop")
    assert (earned.do("wait 179").state.combo, earned.do("wait 1").state.combo) == (4, 0)


def test_on_casual_a_combo_lasts_five_seconds():
    game = drill(FULL_BUT_LAST, piece=upright(9, 8), difficulty="casual").do("hard_drop")
    assert game.until(lambda: not game.state.combo) == 300


def test_a_lock_that_clears_nothing_keeps_the_combo():
    assert drill(combo=3).do("hard_drop").state.combo == 3


def test_a_piece_may_lock_in_the_top_row():
    game = drill(*TOWER[1:], piece=square(0, 18)).do("hard_drop")
    assert (len(game.board), game.state.hp) == (20, 100)


def test_an_overflowing_piece_vanishes_and_clears_nothing():
    board = ["..XXXXXXXX", *TOWER]
    game = drill(*board, piece=square(0, 19), combo=4).do("hard_drop")
    assert (game.board, game.state.hp, game.state.combo, game.state.missiles_fired) == (board, 90, 0, 0)


@pytest.mark.parametrize("level", range(6))
def test_explosion_hurts_the_enemy_at_once_and_blasts_a_row_a_level_harmlessly(level):
    game = drill(*["EE........"] * 20, piece=square(0, 20), buffs={"explosion": level}).do("hard_drop")
    assert (game.dealt, len(game.board), game.state.hp) == (5 * level, 20 - level, 90)


@pytest.mark.parametrize(("level", "rows"), [(0, 4), (2, 4), (5, 5)])
def test_on_casual_an_overflow_blasts_at_least_four_rows(level, rows):
    game = drill(*TOWER, piece=square(0, 19), buffs={"explosion": level}, difficulty="casual")
    assert (len(game.do("hard_drop").board), game.dealt) == (20 - rows, 5 * level)


def test_a_void_row_waits_for_a_clear_and_nullifies_it():
    game = drill(
        "XXXXXXXX..",
        "VVVVVVVVVV",
        "VVVVVVVVVV",
        queue="OO",
        combo=2,
    )
    assert len(game.do("hard_drop").board) == 5
    game.do("right_wall", "hard_drop")
    assert game.board == [
        "....XX....",
        "....XX..XX",
    ]
    assert (game.state.missiles_fired, game.state.combo, game.state.score) == (0, 3, 120)


def test_clearing_explosive_blocks_is_harmless():
    game = drill("EEEEEEEEE.", piece=upright(9, 8)).do("hard_drop")
    assert (game.state.hp, game.state.missiles_fired) == (100, 1)
