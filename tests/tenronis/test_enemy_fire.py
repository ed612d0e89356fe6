from collections import Counter, defaultdict
from itertools import pairwise

import pytest
from drills import CONTENT, altered, drill

from triptych.games.tenronis.rules import enemy, events

FIRE, BOSS = CONTENT.fire, CONTENT.stages[-1]


def under_fire(*board, stages=(), **keys):
    return drill(*board, content=altered(stages, player={"hp": 1_000_000}), enemy_fire=True, **keys)


def shots(game, count=3000):
    """What the enemy aims each time, without waiting for it or letting it land."""
    aimed = []
    for _ in range(count):
        game.state.next_shot, game.state.aims = 0, []
        enemy.act(game.world)
        aimed.append(game.state.aims)
    return aimed


def gaps(timed):
    return {later - earlier for (earlier, _), (later, _) in pairwise(timed)}


def test_the_stage_table():
    stages = CONTENT.stages
    assert [s.hp for s in stages] == [100, 200, 300, 400, 500, 700, 900, 1200, 1500, 2000]
    assert [s.interval / 60 for s in stages] == [2.0, 1.8, 1.6, 1.5, 1.2, 1.2, 1.0, 1.0, 0.9, 0.8]
    assert [s.bullet_speed for s in stages] == [8, 8, 9, 9, 10, 10, 11, 11, 12, 12]


@pytest.mark.parametrize(
    ("ability", "first"),
    [
        ("spread_share", 3),
        ("add_block_share", 5),
        ("area_damage_share", 7),
        ("explosive", 8),
        ("sweep_every", 10),
        ("insert_row_every", 10),
    ],
)
def test_each_ability_begins_on_its_stage(ability, first):
    assert [n for n, stage in enumerate(CONTENT.stages, 1) if getattr(stage, ability)] == [*range(first, 11)]


def test_a_scenario_has_no_enemy_fire_unless_it_asks():
    assert drill(stage=10).events(1200, events.Fired) == []


@pytest.mark.parametrize("difficulty", ["casual", "standard", "expert"])
def test_shots_begin_after_a_pause_and_keep_the_rate_of_the_difficulty(difficulty):
    fired = under_fire(difficulty=difficulty).events(1500, events.Fired)
    assert fired[0][0] == FIRE.first_shot
    assert gaps(fired) == {120 * 100 // CONTENT.difficulties[difficulty].fire_percent}


def test_casual_fires_less_and_expert_more():
    rates = {name: difficulty.fire_percent for name, difficulty in CONTENT.difficulties.items()}
    assert rates["casual"] < rates["standard"] == 100 < rates["expert"]


def test_expert_fires_faster_with_each_stage():
    expert = CONTENT.difficulties["expert"]
    fired = under_fire(stage=2, difficulty="expert").events(1500, events.Fired)
    assert gaps(fired) == {108 * 100 // (expert.fire_percent + expert.fire_step)}


def test_a_column_is_marked_before_its_shot():
    game = under_fire()
    game.until(lambda: game.state.aims)
    (mark,) = game.state.aims
    assert game.until(lambda: game.state.bullets) == FIRE.warning
    assert [(bullet.x, bullet.y) for bullet in game.state.bullets] == [(mark.x, 22)]


@pytest.mark.parametrize("number", [1, 3, 5, 7, 10])
def test_spreads_are_rolled_first_and_then_the_kind_of_bullet(number):
    stage, aimed = CONTENT.stages[number - 1], shots(under_fire(stage=number))
    singles = Counter(aims[0].kind for aims in aimed if len(aims) == 1)
    assert 100 - 100 * singles.total() / len(aimed) == pytest.approx(stage.spread_share, abs=3)
    assert 100 * singles["add_block"] / singles.total() == pytest.approx(stage.add_block_share, abs=3)
    assert 100 * singles["area_damage"] / singles.total() == pytest.approx(stage.area_damage_share, abs=3)


def test_a_spread_is_three_to_five_normal_bullets_at_once_in_different_columns():
    spreads = [aims for aims in shots(under_fire(stage=9)) if len(aims) > 1]
    assert {len(aims) for aims in spreads} == {3, 4, 5}
    for aims in spreads:
        assert len({aim.x for aim in aims}) == len(aims)
        assert {(aim.kind, aim.fires_at) for aim in aims} == {("normal", FIRE.warning)}


@pytest.mark.parametrize("difficulty", ["casual", "standard", "expert"])
def test_only_expert_goes_for_the_thinnest_column(difficulty):
    aimed_share = CONTENT.difficulties[difficulty].aimed_share
    assert (aimed_share > 0) == (difficulty == "expert")
    game = under_fire("XXXXXXXXX.", "XXX.XXXXXX", "XXX.XXXXXX", difficulty=difficulty)
    columns = Counter(aims[0].x for aims in shots(game))
    for x in range(10):
        expected = (100 - aimed_share) / 10 + (aimed_share if x == 3 else 0)
        assert 100 * columns[x] / columns.total() == pytest.approx(expected, abs=3)


def test_the_boss_sweeps_each_column_in_turn_six_ticks_apart():
    game = under_fire(stage=10, stages={"insert_row_every": 0})
    game.state.next_shot = 10**6
    fired = game.events(3 * BOSS.sweep_every + FIRE.warning + 60, events.Fired)
    assert (len(fired), {shot.kind for _, shot in fired}) == (30, {"normal"})
    assert gaps(fired[::10]) == {BOSS.sweep_every}
    for sweep in (fired[:10], fired[10:20], fired[20:]):
        assert gaps(sweep) == {6}
        assert [shot.x for _, shot in sweep] in ([*range(10)], [*range(9, -1, -1)])


def test_sweeps_and_inserted_rows_come_on_top_of_ordinary_fire():
    aimed = defaultdict(list)
    for clock, event in under_fire(stage=10).events(
        3 * max(BOSS.sweep_every, BOSS.insert_row_every), events.Aimed
    ):
        aimed["ordinary" if event.pattern in ("single", "spread") else event.pattern].append((clock, event))
    assert gaps(aimed["ordinary"]) == {BOSS.interval}
    assert gaps(aimed["sweep"]) == {BOSS.sweep_every}
    assert gaps(aimed["insert_row"]) == {BOSS.insert_row_every}


def test_in_the_tutorial_the_enemy_holds_fire_for_the_first_pieces():
    game = under_fire(options=["tutorial"])
    game.do(*["hard_drop"] * (CONTENT.pauses.tutorial_pieces - 1))
    assert game.events(1000, events.Aimed) == []
    assert game.do("hard_drop").events(FIRE.first_shot, events.Fired)
