from copy import deepcopy

import pytest
from drills import CONTENT, GAME
from earning import ended
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from triptych.core.errors import BadInput
from triptych.games.tenronis.career import progress
from triptych.games.tenronis.career.tariff import SECOND_SLOT
from triptych.games.tenronis.rules.terms import DIFFICULTIES, MODES

LEDGER, SHOP = GAME.ledger, GAME.ledger.shop
PRICES, PAY, SHIPS = LEDGER.tariff.prices, LEDGER.tariff.pay, len(CONTENT.stages)
EVERYTHING = sum(map(sum, PRICES.values()))
WON = ended("campaign", True, progress=SHIPS)


def pay(mode="campaign", ships=0, **rest):
    return LEDGER.points_for(*ended(mode, progress=ships + 1, **rest))


def owning(*ids, **rest):
    done = progress.Progress(earned=EVERYTHING, **rest)
    for id in ids:
        SHOP.buy(done, id)
    return done


def test_the_worst_first_run_buys_something_and_giving_up_again_pays_nothing():
    first = GAME.after_run({}, *ended("campaign"))
    assert any(SHOP.can_buy(LEDGER.read(first), id) for id in PRICES)
    assert GAME.after_run(first, *ended("campaign"))["earned"] == first["earned"]


def test_one_long_run_pays_more_than_its_ships_in_short_ones():
    assert all(pay(ships=n) > n * pay(ships=1) > 0 for n in range(2, SHIPS))


def test_a_run_that_destroys_nothing_pays_a_little_for_its_rows():
    assert 0 < pay(stats={"rows": 20}) <= pay(stats={"rows": 900}) < pay(ships=1)


def test_a_ship_counts_when_the_run_is_given_up_as_it_falls():
    assert pay(stats={"defeated_plain": 1}) == pay(ships=1)


def test_harder_runs_pay_more_and_practice_and_versus_nothing():
    casual, standard, expert = (
        LEDGER.points_for(replace(WON[0], difficulty=d), WON[1]) for d in DIFFICULTIES
    )
    assert 0 < casual < standard < expert
    assert {mode for mode in MODES if not pay(mode, 3, stats={"rows": 9, "seat_1_rows": 9})} == {
        "practice",
        "versus",
    }
    assert GAME.after_run({"a": 1}, *ended("practice", True)) == {"a": 1}
    assert GAME.after_run({}, *ended("versus", True))["earned"] == 0


def test_co_op_pays_for_the_rows_that_people_clear():
    def paid(own, *seats):
        return pay(
            "coop", 3, stats={"rows": 100, "seat_1_rows": 100 - own, "seat_2_rows": own}, options=seats
        )

    beside_bot = ("seat:bot:expert", "seat:pad1:Ann")
    assert (
        0 == paid(0, *beside_bot) < paid(PAY.own_share // 2, *beside_bot) < paid(PAY.own_share, *beside_bot)
    )
    assert paid(0, "seat:keyboard:Bo", "seat:pad1:Ann") == paid(100, *beside_bot)


def test_everything_takes_thirty_to_forty_runs_when_every_other_one_is_won():
    document, runs = {}, 0
    while LEDGER.read(document).spent < EVERYTHING:
        document = GAME.after_run(document, *(WON if runs % 2 else ended("campaign", progress=8)))
        document, start = GAME.bots_next_run(document, 1)
        runs += 1
    assert 30 <= runs <= 40
    assert len(start.loadout) == len(CONTENT.perks) + 2
    assert GAME.facts(start, {})["loadout_points"] > 0


def test_purchases_are_in_force_in_the_run():
    start = LEDGER.next_start(owning("hull", "hull", "drone"), 1)
    stats = GAME.begin(start, GAME.content()).outcome().stats
    assert (stats["hp"], stats["drone"]) == (CONTENT.player.hp + 2 * CONTENT.perks["hull"].stats["max_hp"], 1)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_begins_and_only_uneven_ones_take_the_loadout(mode):
    done = owning("hull", "drone", difficulty="casual", options=["clear_stack", "two_a_side"])
    start, even = LEDGER.next_start(done, 1, mode), mode in ("daily", "versus", "practice")
    assert not GAME.begin(start, GAME.content()).over
    assert (bool(start.loadout), start.difficulty) == (not even, "standard" if even else "casual")
    assert start.options == (() if even else ("clear_stack", "tutorial")[: 1 + (mode == "campaign")])


def test_one_buff_is_carried_and_later_two():
    done = owning("drone", "flak", "burst")
    SHOP.carry(done, "flak")
    assert SHOP.loadout(done, ()) == {"flak": 1}
    SHOP.buy(done, SECOND_SLOT)
    SHOP.carry(done, "burst")
    assert SHOP.loadout(done, ()) == {"flak": 1, "burst": 1}
    done.refund(SECOND_SLOT)
    assert SHOP.loadout(done, ()) == {"burst": 1}
    SHOP.carry(done, "burst")
    assert SHOP.loadout(done, ()) == {}


@pytest.mark.parametrize(
    ("choice", "brought"),
    [
        ({"options": ["original_buffs"]}, {"hull", "burst"}),
        ({"options": ["ban:burst", "ban:from_later"]}, {"hull", "drone"}),
        ({"unaided": True}, set()),
    ],
)
def test_options_and_the_switch_leave_things_behind(choice, brought):
    start = LEDGER.next_start(owning(SECOND_SLOT, "hull", "drone", "burst", **choice), 1)
    assert set(start.loadout) == brought
    assert not GAME.begin(start, GAME.content()).over


def test_a_refund_is_what_was_paid_whatever_the_price_is_now():
    done = LEDGER.read({"earned": 1000, "paid": {"hull": [3, 777], "withdrawn": [100]}})
    done.refund("hull")
    assert done.points == 897
    done.refund_all()
    assert done.points == 1000


@pytest.mark.parametrize(
    ("deed", "id"),
    [
        (SHOP.buy, "hull"),
        (SHOP.buy, "head_start"),
        (SHOP.buy, "heal"),
        (progress.Progress.refund, "hull"),
        (SHOP.carry, "drone"),
    ],
)
def test_what_cannot_be_done_is_refused_and_loses_nothing(deed, id):
    done = progress.Progress(earned=5, paid={"head_start": [4]})
    before = deepcopy(done)
    with pytest.raises(BadInput):
        deed(done, id)
    assert done == before


def test_ids_from_a_later_release_are_kept_and_left_out_of_runs():
    later = {"paid": {"warp": [9], "hull": [1] * 30}, "carried": ["warp"], "bests": {"story": {"acts": 2}}}
    document = GAME.after_run(later | {"earned": 50}, *WON)
    assert (document["paid"], document["carried"]) == (later["paid"], ["warp"])
    assert document["bests"]["story"] == {"acts": 2}
    assert LEDGER.next_start(LEDGER.read(document), 1).loadout == {"hull": CONTENT.perks["hull"].cap}


def test_an_older_profile_gets_back_pay_once():
    old = {"runs": 4, "best_stage": {"standard": SHIPS}, "wins": {"standard": 1}, "tutorial_done": True}
    owed = PAY.first_run + LEDGER.points_for(*WON) + 3 * pay(ships=SHIPS // 2)
    assert LEDGER.read(old).points == owed
    after = GAME.after_run(old, *ended("daily"))
    assert (LEDGER.read(after).points, after | old) == (owed, after)


def test_only_the_campaign_moves_its_record_and_each_mode_keeps_its_bests():
    document = {}
    for seconds in (300, 200, 250):
        document = GAME.after_run(document, *ended("time-attack", True, seconds=seconds, progress=5))
    done = LEDGER.read(document)
    assert (done.runs, done.best_stage, done.wins, done.tutorial_done) == (0, {}, {}, False)
    assert done.bests == {"time-attack": {"runs": 3, "wins": 3, "stage": 5, "score": 0, "seconds": 200}}


def test_a_match_is_rated():
    match = ended("versus", True, {"winning_side": 1}, options=("seat:pad1:Ann", "seat:bot:novice"))
    assert GAME.after_run({}, *match)["ratings"]["Ann"]["wins"] == 1


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.lists(st.tuples(st.sampled_from(MODES), st.booleans(), st.integers(1, 40), st.booleans()), max_size=6)
)
def test_whatever_a_career_writes_passes_the_check(runs):
    document = {}
    for mode, won, stage, spends in runs:
        document = GAME.after_run(document, *ended(mode, won, progress=stage))
        document = GAME.bots_next_run(document, 1)[0] if spends else document
        GAME.check_progress(document)


@pytest.mark.parametrize(
    "document",
    [
        {"earned": -1},
        {"earned": 1, "paid": {"hull": [2]}},
        {"paid": {"hull": [-5]}},
        {"achievements": {"earned": 1}},
    ],
)
def test_an_impossible_account_is_refused(document):
    with pytest.raises(BadInput):
        GAME.check_progress(document)
