"""The tree's layout, at every change of bot runs and for made-up families."""

from itertools import combinations, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.clade.game import Clade
from triptych.games.clade.rules.state import Species
from triptych.games.clade.view.screens.tree_layout import lay_out
from triptych.lab.runs import play_until

GENERATIONS = 20
ROOMS = [(804, 622), (324, 290), (810, 892)]


def crosses(one, other):
    """Limbs are sampled at the same heights, so two cross if they ever change sides."""
    theirs = {point.imag: point.real for point in other.points}
    gaps = [point.real - theirs[point.imag] for point in one.points if point.imag in theirs]
    return any(gap > 1e-6 for gap in gaps) and any(gap < -1e-6 for gap in gaps)


def check(family, now, width, height):
    layout = lay_out(family, now, GENERATIONS, width, height)
    levels, limbs = layout.levels, {limb.species: limb for limb in layout.limbs}
    tips = {node.species: node for node in layout.nodes if node.tip}
    ids = [each.id for each in family]
    assert [limb.species for limb in layout.limbs] == ids
    assert [node.species for node in layout.nodes if node.tip] == ids
    assert all(below > above for below, above in pairwise(levels))
    for each in family:
        points, tip = limbs[each.id].points, tips[each.id]
        assert all(below.imag > above.imag for below, above in pairwise(points))
        assert points[-1] == tip.stalk
        if each.died is None:
            assert tip.cell.bottom == pytest.approx(levels[now])
        else:
            assert tip.cell.y == pytest.approx(levels[each.died])
        if each.parent is not None:
            assert levels[each.born] < points[0].imag < levels[each.born - 1]
            assert min(abs(points[0] - point) for point in limbs[each.parent].points) < 1e-6
        told = [trait for node in layout.nodes if node.species == each.id for trait in node.gained]
        assert told == [trait for _, trait in each.gained][: len(told)]
        for node in layout.nodes:
            if node.species == each.id and node.gained:
                dates = [when for when, trait in node.dated if (when, trait) in each.gained]
                assert len(dates) == len(node.gained) and node.span == (min(dates), max(dates))
    assert not any(crosses(one, other) for one, other in combinations(layout.limbs, 2))
    parts = [part for node in layout.nodes for part in (node.cell, node.caption) if part]
    assert not any(min(one.clipped(other)[2:]) > 0 for one, other in combinations(parts, 2))
    for part in parts:
        assert -0.01 <= part.x < part.right <= width + 0.01
        assert -0.01 <= part.y < part.bottom <= layout.height
        inside = part.inset(0.5)
        assert not any(inside.holds(at.real, at.imag) for limb in layout.limbs for at in limb.points)
    assert all(0 <= point.real <= width for limb in layout.limbs for point in limb.points)
    assert min(node.cell.w for node in layout.nodes) >= (44 if len(family) <= 10 else 30)


def moments(bot, seed):
    """The family, the generation and the lead, whenever one of them has changed."""
    game, seen = Clade(), {}
    session = Session(game, Start(mode="run", difficulty="standard", seed=seed), game.content())
    world = session.run.world

    def note():
        family = [replace(each) for each in world.state.species if each.ours]
        key = (world.lead.id, *(each.died for each in family))
        seen[key] = (family, world.state.generation, world.lead.id)

    play_until(session, game.bot(bot, seed), note)
    note()
    return list(seen.values())


def test_the_tree_is_right_through_runs_in_which_the_lead_changes_and_dies():
    overtaken = bereft = 0
    for bot, seeds in (("random", 30), ("novice", 10), ("regular", 3)):
        for seed in range(seeds):
            history = moments(bot, seed)
            for family, now, _ in history:
                for room in ROOMS[:2]:
                    check(family, now, *room)
            for (_, _, led), (family, _, leads) in pairwise(history):
                died = next(each.died for each in family if each.id == led) is not None
                overtaken += led != leads and not died
                bereft += led != leads and died
    assert overtaken
    assert bereft


def made_up(seed):
    """Wilder than any bot: up to a birth in every generation, with three alive at most."""
    rng = Random(seed)
    family = [Species(id=4, ours=True, traits=(), seed=0, home=0)]
    fertility, mortality = rng.uniform(0.3, 1), rng.uniform(0.05, 0.4)
    for now in range(1, rng.choice([3, 8, GENERATIONS, GENERATIONS]) + 1):
        living = [each for each in family if each.died is None]
        rng.choice(living).gained += ((now, f"trait {now}"),)
        if len(living) < 3 and rng.random() < fertility:
            parent = rng.choice(living).id
            family.append(Species(id=8 + now, ours=True, traits=(), seed=0, home=0, parent=parent, born=now))
            living.append(family[-1])
        for each in rng.sample(living, len(living) - 1):
            each.died = now if rng.random() < mortality else None
    return family, now


@pytest.mark.parametrize("room", ROOMS)
def test_the_tree_is_right_for_any_family(room):
    families = [made_up(seed) for seed in range(80)]
    for family, now in families:
        check(family, now, *room)
    assert max(len(family) for family, _ in families) > 12


def test_one_twig_fills_its_page_and_a_crowded_tree_grows_beyond_it():
    twig = lay_out([Species(id=4, ours=True, traits=(), seed=0, home=0)], 1, GENERATIONS, *ROOMS[0])
    crowded = max((made_up(seed) for seed in range(80)), key=lambda made: len(made[0]))
    assert twig.height == pytest.approx(ROOMS[0][1])
    assert twig.nodes[0].cell.y < twig.height / 2
    assert lay_out(*crowded, GENERATIONS, *ROOMS[1]).height > ROOMS[1][1]
