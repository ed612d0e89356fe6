"""Walking, chasing and standing apart."""

import math

import numpy as np
import pytest
from arena import GAME, SOFA, Arena

from triptych.bench.horde import standing
from triptych.games.scavenger.rules import floors, spawning
from triptych.games.scavenger.rules.neighbours import Neighbours
from triptych.games.scavenger.rules.run import HEADINGS, STRENGTHS
from triptych.games.scavenger.rules.tables import AT, COMMON, Foe
from triptych.games.scavenger.view.battle.pilot import command_for


@pytest.mark.parametrize("heading", range(HEADINGS))
def test_no_direction_is_faster_than_another(heading):
    arena = Arena()
    x, y = arena.state.x, arena.state.y
    arena.do(f"move {heading} {STRENGTHS}")
    arena.wait(30)
    assert math.hypot(arena.state.x - x, arena.state.y - y) == pytest.approx(4.5)


def test_a_stick_is_rounded_and_never_exceeds_full_speed():
    assert [command_for(*way) for way in ((0, 0), (0.5, 0), (1, 1), (0, -1))] == [
        "stop",
        "move 0 2",
        "move 4 4",
        "move 24 4",
    ]


def test_the_hero_slides_along_furniture():
    arena = Arena(furniture=[SOFA])
    arena.do("move 26 4")  # up, and a little to the right
    arena.wait(50)
    assert 9 <= arena.state.y < 9.2
    assert arena.state.x > 19


@pytest.mark.parametrize("floor", range(1, 10))
def test_from_anywhere_in_a_room_an_enemy_finds_its_way_to_the_hero(floor):
    arena = Arena(floor, quiet=False).disarm()
    arena.world.here.done, arena.state.safe_until = True, 10**6
    plan = arena.world.plan
    arena.put("mouse", *(plan.centre(cell) for cell in plan.reachable.nonzero()[0][::7]))
    nearest = arena.foes[Foe.DISTANCE].copy()
    for _ in range(600):
        arena.wait(1)
        assert not plan.blocked[plan.cells(arena.foes[AT])].any()
        arena.foes[Foe.RADIUS, arena.foes[Foe.DISTANCE] < 3] = 0.01  # makes way for the rest
        nearest = np.minimum(nearest, arena.foes[Foe.DISTANCE])
    assert nearest.max() < 3


def test_a_crowd_stands_apart_and_does_not_tremble():
    figures = standing()
    assert figures["diameters_to_nearest"] > 0.8
    assert figures["jitter_mm"] < 3


def test_enemies_on_the_very_same_spot_come_apart():
    arena = Arena().disarm().put("pillow", *[(4, 4)] * 30)
    arena.wait(120)
    apart = np.linalg.norm(arena.foes[AT, :, None] - arena.foes[AT, None], axis=0) + 9 * np.eye(30)
    assert apart.min() > 0.5


def test_the_pairs_tested_stay_linear_however_tight_the_clump():
    pairs = Neighbours(np.full((2, 5000), 10, np.float32), 32).pairs()
    assert pairs.shape == (7, 5000)
    assert (np.diff(pairs, axis=0) > 0).all()


@pytest.mark.parametrize("floor", [1, 4, 8])
def test_enemies_come_after_a_mark_and_clear_of_the_hero(floor):
    arena = Arena(floor, quiet=False)
    arena.state.safe_until, seen = 10**6, set()
    for _ in range(600):
        arena.do("pick 1")
        arena.wait(1)
        for arrival in arena.world.here.arrivals:
            if arrival.at == arena.state.clock + 24:
                seen.update(arrival.places)
    assert len(seen) > 40
    assert all(
        math.dist(place, (arena.state.x, arena.state.y)) >= 5 and arena.world.plan.can_be_reached(*place)
        for place in seen
    )


def wall_off_the_left(content):
    content["rooms"]["lobby"]["furniture"] = [{"kind": "sofa", "at": [9, 0], "size": [1, 24]}]


def test_no_enemy_comes_where_it_cannot_reach_the_hero():
    arena = Arena(quiet=False, edit=wall_off_the_left).disarm()
    arena.state.safe_until = 10**6
    arena.wait(900)
    assert arena.foes.shape[1] > 50
    assert arena.foes[0].min() >= 10


def test_an_enemy_that_cannot_be_reached_does_not_lock_the_floor():
    arena = Arena(quiet=False, edit=wall_off_the_left).disarm().put("sock", (1, 1))
    here = arena.world.here
    here.wave, here.spawned = arena.world.floor.waves, 10**6
    arena.wait(300)
    assert floors.count(arena.world, COMMON) == 1 and not floors.exits(arena.world)
    arena.wait(330)
    assert floors.exits(arena.world)


def test_an_ordinary_floor_holds_no_more_than_its_cap_and_endless_mode_thousands():
    counts = []
    for mode, floor in (("apartments", 8), ("endless", 17)):
        arena = Arena(floor, mode, quiet=False).disarm()
        arena.state.safe_until = arena.state.awakenings = arena.state.level = 10**6
        arena.wait(900)
        counts.append(arena.foes.shape[1])
    assert 400 < counts[0] <= GAME.content()["spawning"]["cap"] == 500
    assert counts[1] > 2000
    assert spawning.rate(arena.world) > 60
