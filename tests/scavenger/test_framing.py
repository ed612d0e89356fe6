"""Where the camera looks."""

from itertools import product

import pytest

from triptych.games.catalog import GAMES
from triptych.games.scavenger.view.battle import framing
from triptych.games.scavenger.view.battle.hud import Layout
from triptych.gfx.rect import Rect

ROOM_SIZES = sorted({tuple(room["size"]) for room in GAMES["scavenger"].content()["rooms"].values()})


class Plan:
    def __init__(self, width, depth):
        self.width, self.depth = width, depth


@pytest.mark.parametrize("size", ROOM_SIZES)
@pytest.mark.parametrize("screen", [(1280, 720), (1720, 720), (390, 844)])
def test_the_hero_stays_on_the_screen_and_the_screen_within_the_panorama(size, screen):
    plan, bounds = Plan(*size), Rect(0, 0, *screen)
    whole = framing.extent(plan, bounds).inset(-0.001)
    for place in product((0.3, plan.width / 2, plan.width - 0.3), (0.3, plan.depth / 2, plan.depth - 0.3)):
        lens = framing.panning(plan, bounds, place)
        seen = Rect.around(*lens.pan, bounds.w / lens.metre, bounds.h / lens.metre)
        assert bounds.inset(50).holds(*lens.at(*place))
        assert lens.floor_at(*lens.at(*place)) == pytest.approx(place)
        assert whole.holds(seen.x, seen.y)
        assert whole.holds(seen.right, seen.bottom)


@pytest.mark.parametrize("follow", [framing.travelling, framing.panning])
def test_upright_the_doors_and_the_front_wall_are_clear_of_the_hud(follow):
    plan, bounds = Plan(32, 24), Rect(0, 0, 390, 844)
    clear = Layout(bounds).clear
    assert clear.holds(*follow(plan, bounds, (16, 0)).at(16, 0, 3))
    assert clear.holds(*follow(plan, bounds, (16, 24)).at(16, 24))


@pytest.mark.parametrize("follow", [framing.travelling, framing.panning])
@pytest.mark.parametrize("screen", [(844, 390), (780, 390), (780, 440), (390, 844), (1280, 720)])
def test_the_whole_lift_and_a_hero_walking_up_to_it_are_clear_of_the_hud(follow, screen):
    bounds = Rect(0, 0, *screen)
    clear = Layout(bounds).clear
    for size, y in product(ROOM_SIZES, (0.3, 3, 6)):
        lens = follow(Plan(*size), bounds, (8, framing.towards_the_doors(y)))
        assert clear.holds(*lens.at(8, 0, 4)), (size, y)  # the lights over its doors
        assert clear.holds(*lens.at(8, y)), (size, y)


@pytest.mark.parametrize("size", ROOM_SIZES)
def test_a_hero_at_the_end_of_a_long_room_stands_upright(size):
    plan = Plan(*size)
    lens = framing.panning(plan, Rect(0, 0, 390, 844), (0, plan.depth / 2))
    (foot_x, foot_y), (head_x, head_y) = (lens.at(0, plan.depth / 2, height) for height in (0, 1))
    assert abs(head_x - foot_x) < (foot_y - head_y) / 3
