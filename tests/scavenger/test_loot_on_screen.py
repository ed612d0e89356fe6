"""What is drawn of the loot, and what is left out as unseen."""

import numpy as np
import pytest
from arena import Arena

from triptych.games.scavenger.rules import loot
from triptych.games.scavenger.view.battle.layers import PLACE, Layers
from triptych.games.scavenger.view.battle.loot import Loot
from triptych.games.scavenger.view.lens import Lens
from triptych.gfx.rect import Rect


@pytest.mark.parametrize("screen", [(1280, 720), (390, 844)])
@pytest.mark.parametrize("pan", [(0, 0), (5, -3)])
def test_the_lens_sees_just_the_floor_that_falls_on_the_screen(screen, pan):
    lens = Lens(Rect(0, 0, *screen), 16, 12, pan=pan)
    places = np.random.default_rng(1).uniform(-10, 40, (2, 2000)).astype(np.float32)
    on_screen = [lens.bounds.holds(*lens.at(x, y)) for x, y in places.T.tolist()]
    assert 50 < sum(on_screen) < 1900
    assert lens.sees(places, margin=0).tolist() == on_screen
    assert lens.sees(places, margin=1).sum() > sum(on_screen)


def test_flying_loot_moves_in_every_frame_and_then_goes():
    arena = Arena()
    arena.wait(30)
    loot.drop(arena.world, arena.state.x + 6, arena.state.y, [("xp", 1)])
    arena.world.here.drops.rows[loot.Drop.FLYING] = 1
    arena.wait(9)
    drawn, lens, seen = Loot(arena.world), Lens(Rect(0, 0, 1280, 720), 16, 12), []
    for frame in range(60):
        arena.wait(frame % 2 == 0)
        drawn.draw(layers := Layers(True), lens, frame % 2 / 2, frame / 60)
        seen += [float(rows[0, PLACE][0]) for _, rows in layers.solids.models()]
    steps = np.diff(seen)
    assert 4 < len(steps) < 50
    assert steps == pytest.approx([steps[0]] * len(steps), abs=1e-3)
    assert steps[0] < 0
