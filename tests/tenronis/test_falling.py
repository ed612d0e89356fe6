import pytest
from drills import CONTENT, campaign, drill, square, upright


@pytest.mark.parametrize(
    ("kind", "upper", "lower"),
    [
        ("I", "..........", "...XXXX..."),
        ("O", "....XX....", "....XX...."),
        ("T", "....X.....", "...XXX...."),
        ("S", "....XX....", "...XX....."),
        ("Z", "...XX.....", "....XX...."),
        ("J", "...X......", "...XXX...."),
        ("L", ".....X....", "...XXX...."),
    ],
)
def test_a_piece_spawns_centred_rounding_left_and_drops_one_row(kind, upper, lower):
    cells = drill(queue=kind).cells
    assert ["".join("X" if (x, y) in cells else "." for x in range(10)) for y in (20, 19)] == [upper, lower]


def test_a_piece_with_no_room_stays_above_the_field():
    assert drill(*["....X....."] * 20, queue="T").corner == (3, 20)


def test_pieces_come_in_bags_of_seven_with_five_previews():
    game = drill(seed=3)
    dealt = []
    for _ in range(70):
        dealt.append(game.state.piece.kind)
        assert len(game.state.queue) >= CONTENT.handling.previews == 5
        game.state.holds[0], game.state.holds_used = None, []
        game.do("hold 1")
    bags = ["".join(dealt[first : first + 7]) for first in range(0, 70, 7)]
    assert all(sorted(bag) == sorted("IOTSZJL") for bag in bags)
    assert len(set(bags)) > 5


def test_the_seed_alone_decides_the_pieces():
    assert campaign(seed=5).state.queue == campaign(seed=5, difficulty="expert").state.queue
    assert campaign(seed=5).state.queue != campaign(seed=6).state.queue


def test_walls_and_blocks_stop_a_move():
    game = drill("...X......", piece=square(1, 0))
    assert game.do("right").corner == (1, 0)
    assert game.do("left", "left").corner == (0, 0)


def test_a_move_to_the_wall_stops_at_the_first_block():
    game = drill(".......X..", piece=square(2, 0))
    assert game.do("right_wall").corner == (5, 0)
    assert game.do("left_wall").corner == (0, 0)


def test_a_half_turn_kicks_off_the_floor():
    game = drill(piece={"kind": "T", "cells": [[3, 0], [4, 0], [5, 0], [4, 1]]})
    assert game.do("half", "hard_drop").board == [
        "...XXX....",
        "....X.....",
    ]


def test_commands_of_one_tick_apply_in_the_order_pressed():
    game = drill(queue="OO")
    for command in ("left", "hard_drop", "right"):
        game.run.apply(command)
    assert game.board == ["...XX....."] * 2
    assert game.corner == (5, 19)


def test_gravity_goes_evenly_from_60_ticks_a_row_to_30():
    assert [stage.gravity for stage in CONTENT.stages] == [round(60 - 30 * n / 9) for n in range(10)]


@pytest.mark.parametrize(("stage", "ticks"), [(1, 60), (10, 30)])
def test_a_piece_falls_at_the_gravity_of_its_stage(stage, ticks):
    game = drill(stage=stage, gravity=True, piece=square(0, 10))
    assert [game.until(lambda y=y: game.corner == (0, y)) for y in (9, 8)] == [ticks, ticks]


def test_without_gravity_a_piece_neither_falls_nor_locks():
    assert drill(piece=square(0, 5)).do("wait 500").corner == (0, 5)
    assert drill(piece=square(0, 0)).do("wait 500").board == []


def test_a_soft_drop_goes_one_row_and_never_locks():
    game = drill(piece=square(0, 2))
    assert [game.do("soft_drop").corner[1] for _ in range(3)] == [1, 0, 0]
    assert game.board == []


def ticks_to_lock(game):
    return game.until(lambda: game.state.pieces_locked)


def test_a_resting_piece_locks_after_30_ticks():
    assert ticks_to_lock(drill(gravity=True, piece=square(0, 0))) == 30


@pytest.mark.parametrize("pair", [("left", "right"), ("cw", "ccw")])
def test_a_move_or_turn_renews_the_lock_delay_15_times(pair):
    game = drill(gravity=True, piece=square(4, 0))
    for word in (pair * 8)[:15]:
        game.do("wait 20", word)
    game.do("wait 20", pair[1])
    assert ticks_to_lock(game) == 30 - 22


def test_a_move_that_fails_renews_nothing():
    assert ticks_to_lock(drill(gravity=True, piece=square(0, 0)).do("wait 20", "left")) == 9


def test_moves_in_the_air_use_no_renewals():
    game = drill(gravity=True, piece=square(4, 1)).do(*["left", "right"] * 10)
    assert (game.corner, game.state.renewals) == ((4, 1), 0)


def test_a_new_lowest_row_restores_the_renewals():
    game = drill("XXXX......", gravity=True, piece=square(2, 1))
    game.do(*["left", "right"] * 8, "right", "right", "soft_drop")
    for word in (["right", "left"] * 8)[:15]:
        game.do("wait 20", word)
    assert ticks_to_lock(game) == 29


def test_an_empty_slot_takes_the_piece_and_deals_the_next():
    game = drill(queue="TIO").do("hold 2")
    assert (game.state.holds, game.state.piece.kind) == ([None, "T", None, None], "I")


def test_each_slot_is_used_once_between_locks():
    game = drill(queue="TIOSZJ").do("hold 1", "hold 1", "hold 2", "hold 3", "hold 4", "hold 2")
    assert (game.state.holds, game.state.piece.kind) == (list("TIOS"), "Z")
    game.do("hard_drop", "hold 1", "hold 2", "hold 3", "hold 4")
    assert (game.state.holds, game.state.piece.kind) == (list("JTIO"), "S")


def test_a_held_piece_comes_back_as_it_spawns():
    game = drill(queue="OO", piece=upright(0, 5)).do("hold 1", "hard_drop", "hold 1")
    assert game.cells == [(3, 19), (4, 19), (5, 19), (6, 19)]
