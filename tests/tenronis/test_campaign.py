"""Cards, stages, and how a run ends."""

from collections import Counter

import pytest
from drills import CONTENT, FULL_BUT_LAST, GAME, campaign, drill, square, upright
from msgspec.structs import replace

from triptych.core.errors import BadInput
from triptych.core.game import Outcome
from triptych.games.tenronis.rules import events, upgrades
from triptych.games.tenronis.rules.boon_types import ORIGINAL
from triptych.games.tenronis.rules.state import Bullet, Missile

CAPS = dict.fromkeys(["defense", "volley", "salvo", "burst", "counter", "explosion"], 5)
CAPS |= {"execution": 1, "repair": 1}
NINE = ("original_buffs",)


def deal(game, damage):
    """A missile that lands in the next tick."""
    game.state.missiles.append(Missile(0, float(damage), 5.0, 0.0, 21.9, False))
    return game.do("wait 1")


def draws(game, count):
    for _ in range(count):
        game.state.upgrades_owed = 1
        upgrades.offer(game.world)
        yield game.state.cards


def test_a_run_opens_with_a_free_card_and_volley_on_offer():
    for seed in range(30):
        state = campaign(seed=seed).state
        assert (state.phase, state.hp, state.buffs, len(set(state.cards))) == ("cards", 100, {}, 3)
        assert "volley" in state.cards
    game = campaign().pick()
    game.until_phase("fight")
    assert (game.state.buffs, game.world.upgrade_cost, game.state.clock) == ({"volley": 1}, 50, 0)


@pytest.mark.parametrize(("difficulty", "step"), [("casual", 5), ("standard", 5), ("expert", 25)])
def test_upgrades_cost_50_and_then_a_step_more_with_the_surplus_carried(difficulty, step):
    game = drill(stage=10, difficulty=difficulty)
    assert deal(game, 49.75).state.upgrades_owed == 0
    assert deal(game, 10.25).state.upgrades_owed == 1
    assert deal(game, 39 + step).state.upgrades_owed == 1
    assert (deal(game, 1).state.upgrades_owed, game.world.upgrade_cost) == (2, 50 + 2 * step)


def test_cards_are_three_different_buffs_drawn_by_weight():
    weights = {"defense": 15, "volley": 15, "salvo": 12, "burst": 12, "heal": 10}
    weights |= {"counter": 10, "repair": 10, "execution": 8, "explosion": 8}
    offers = list(draws(drill(options=NINE).do("wait 1"), 10_000))
    assert {len(set(cards)) for cards in offers} == {3}
    firsts = Counter(cards[0] for cards in offers)
    assert {name: count / 100 for name, count in firsts.items()} == pytest.approx(weights, abs=1)


def test_a_buff_at_its_cap_is_not_offered_even_if_fewer_cards_remain():
    assert {name: CONTENT.buffs[name].cap for name in ORIGINAL} == CAPS | {"heal": None}
    game = drill(buffs=CAPS | {"salvo": 4}, options=NINE).do("wait 1")
    assert {tuple(sorted(cards)) for cards in draws(game, 50)} == {("heal", "salvo")}


def test_a_lone_card_is_applied_without_a_pause():
    game = deal(drill(stage=10, buffs=CAPS, hp=20, options=NINE), 50)
    assert (game.state.phase, game.state.hp) == ("fight", 70)
    assert (deal(game, 55).state.phase, game.state.hp) == ("fight", 100)


def test_cards_ignore_input_for_their_first_18_ticks():
    game = deal(drill(stage=10, options=()), 50).do("wait 17")
    game.run.apply("pick 1")
    assert game.state.upgrades_taken == 0
    chosen = game.do("wait 1").state.cards[1]
    assert game.run.apply("pick 2")[0] == events.Upgraded(chosen, 0)


def test_moves_do_nothing_on_cards_and_picks_nothing_in_the_fight():
    game = drill(stage=10, options=())
    assert game.run.apply("pick 1") == []
    deal(game, 50).do("wait 30", "hard_drop", "hold 1")
    assert (game.board, game.state.holds, game.state.phase) == ([], [None] * 4, "cards")


def test_a_pick_past_the_last_card_does_nothing():
    game = deal(drill(stage=10, buffs=CAPS | {"salvo": 4}, options=NINE), 50).pick(3)
    assert (game.state.phase, game.state.upgrades_taken) == ("cards", 0)


def test_upgrades_queue_and_play_resumes_after_a_count():
    game = deal(drill(stage=10, options=()), 50 + 55 + 60)
    assert [game.pick().state.phase for _ in range(3)] == ["cards", "cards", "count"]
    assert game.until_phase("fight") == CONTENT.pauses.count


def test_banked_upgrades_wait_for_the_end_of_the_stage():
    game = deal(drill(stage=2), 150).do("wait 600")
    assert game.state.phase == "fight"
    deal(game, 50).pick().pick().pick().until_phase("fight")
    assert (game.state.stage, game.state.upgrades_taken) == (3, 3)


def busy_fight(**keys):
    """With a combo, a cooldown, a falling piece, a bullet and a missile all under way."""
    board = [FULL_BUT_LAST] * 3
    keys |= {"gravity": True, "enemy_fire": True, "buffs": {"execution": 1}, "hp": 40}
    game = drill(*board, piece=upright(9, 5), **keys).do("execution", "hard_drop", "hold 1")
    game.state.bullets.append(Bullet("normal", 0, 20.0))
    return game


def timers(game):
    state = game.state
    return state.combo, state.combo_ends - state.clock, game.world.cooldown_left("execution"), state.piece


def test_everything_stands_still_during_cards():
    game = deal(busy_fight(stage=10, options=()), 50)

    def moving():
        flying = [shot.y for shot in game.state.bullets + game.state.missiles]
        return timers(game), flying, game.state.next_shot - game.state.clock, game.run.outcome().seconds

    before = moving()
    game.do("wait 2000").pick().until_phase("fight")
    assert moving() == before


def test_between_stages_only_bullets_and_missiles_go():
    game = deal(busy_fight(), 100)
    before = timers(game), game.board, game.state.holds.copy()
    assert (game.state.phase, game.state.bullets, game.state.missiles) == ("cleared", [], [])
    game.until_phase("cards")
    game.state.cards[0] = "salvo"
    game.pick().until_phase("fight")
    assert (timers(game), game.board, game.state.holds) == before
    assert (game.state.hp, game.state.buffs) == (40, {"execution": 1, "salvo": 1})
    assert (game.state.stage, game.state.enemy_hp) == (2, 200)
    assert game.until(lambda: game.state.bullets) == CONTENT.fire.first_shot


def test_an_option_clears_the_stack_between_stages():
    game = deal(drill("XXX.......", options=["clear_stack"]), 100)
    game.pick().until_phase("fight")
    assert (game.state.stage, game.board) == (2, [])


def test_the_tenth_stage_wins_the_run():
    game = deal(drill(stage=10), 2000)
    assert (game.run.over, game.run.outcome().won, game.run.outcome().progress) == (True, True, 10)


def test_the_run_is_lost_at_0_hp_and_nothing_moves_after():
    game = drill(hp=1).do("hit normal 0", "hard_drop", "hit insert_row 0")
    assert (game.state.phase, game.state.hp, game.board) == ("lost", 0, [])


@pytest.mark.parametrize("stage", [1, 10])
def test_if_both_reach_0_in_one_tick_the_player_has_lost(stage):
    shot = drill(stage=stage, hp=1)
    shot.state.bullets.append(Bullet("normal", 0, 0.01))
    deal(shot, 2000)
    blown = drill(*["XX........"] * 20, stage=stage, hp=10, piece=square(0, 20), buffs={"explosion": 1})
    blown.state.enemy_hp = 5.0
    blown.do("hard_drop")
    assert {(game.state.phase, game.state.enemy_hp) for game in (shot, blown)} == {("lost", 0)}


def test_a_start_sets_the_options_and_the_difficulty():
    world = campaign(difficulty="expert", options=("clear_stack",)).world
    assert (world.difficulty, world.options) == (CONTENT.difficulties["expert"], ["clear_stack"])


@pytest.mark.parametrize(
    "start", [{"mode": "zen"}, {"difficulty": "easy"}, {"options": ("fly",)}, {"loadout": {"volley": 6}}]
)
def test_a_start_that_does_not_exist_is_refused(start):
    with pytest.raises(BadInput):
        campaign(**start)


def test_the_career_counts_runs_and_keeps_keys_that_it_does_not_know():
    start = GAME.ledger.next_start(GAME.ledger.read({}), seed=1)
    won = Outcome(won=True, seconds=1, progress=10, score=1)
    document = GAME.after_run({"from_later": [1]}, start, won)
    document = GAME.after_run(document, start, replace(won, won=False, progress=2))
    career = GAME.ledger.read(document)
    assert (career.runs, career.wins, career.best_stage) == (2, {"standard": 1}, {"standard": 10})
    assert document["from_later"] == [1]
    assert (start.options, GAME.ledger.next_start(career, seed=1).options) == (("tutorial",), ())
