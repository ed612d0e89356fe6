import pytest
from drills import drill, square

BOTH = {"execution": 1, "repair": 1}
HOLED = ["XXX.......", "X.X.......", "XXX......."]


def test_execution_takes_the_lowest_block_of_each_column_harmlessly():
    game = drill(
        "X..X......",
        "X..E......",
        ".E........",
        "XE.......X",
        buffs=BOTH,
    )
    assert game.do("execution").board == [
        "X..X......",
        "X.........",
        ".E........",
    ]
    assert game.state.hp == 100


def test_execution_takes_void_too():
    game = drill("X.........", "VVVVVVVVVV", "VVVVVVVVVV", buffs=BOTH)
    assert game.do("execution").board == ["X.........", "VVVVVVVVVV"]


def test_the_piece_rises_out_of_blocks_that_fall_into_it():
    game = drill("X.........", "..........", "..........", "X.........", piece=square(0, 1), buffs=BOTH)
    assert game.do("execution").corner == (0, 3)


def test_repair_fills_what_has_no_path_up_in_four_directions():
    game = drill(
        ".X...XXX.X",
        "X.X..X...X",
        ".XX..XXXXX",
        buffs=BOTH,
    )
    assert game.do("repair").board == [
        ".X...XXX.X",
        "XXX..X...X",
        "XXX..XXXXX",
    ]


def test_rows_that_repair_completes_clear_and_fire():
    game = drill("..X.......", "XX.XXXXXXX", "XX.XXXXXXX", buffs=BOTH).do("repair")
    assert (game.board, game.state.missiles_fired, game.state.combo) == (["..X......."], 2, 1)


def test_the_piece_rises_out_of_a_hole_that_repair_fills():
    game = drill("XXX.......", "..X.......", "..X.......", piece=square(0, 0), buffs=BOTH).do("repair")
    assert (game.board, game.corner) == (["XXX......."] * 3, (0, 3))


@pytest.mark.parametrize("skill", BOTH)
def test_a_skill_must_be_picked_first(skill):
    assert drill(*HOLED).do(skill).board == HOLED


@pytest.mark.parametrize(("skill", "seconds"), [("execution", 20), ("repair", 25)])
def test_a_skill_cools_down(skill, seconds):
    game = drill(*HOLED, buffs=BOTH).do(skill)
    game.state.board = drill(*HOLED).state.board
    assert game.do(f"wait {seconds * 60 - 2}", skill).board == HOLED
    assert game.do(skill).board != HOLED


@pytest.mark.parametrize("skill", BOTH)
def test_a_skill_with_nothing_to_do_keeps_its_charge(skill):
    game = drill(buffs=BOTH).do(skill)
    game.state.board = drill(*HOLED).state.board
    assert game.do(skill).board != HOLED
