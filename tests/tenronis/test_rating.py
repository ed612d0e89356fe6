import pytest

from triptych.core.errors import BadInput
from triptych.core.game import Outcome, Start
from triptych.games.catalog import GAMES
from triptych.games.tenronis.career import rating
from triptych.games.tenronis.career.seats import Seat, options_for

SCALE = GAMES["tenronis"].ledger.scale
ANN, BO, CY, DEE = (Seat(f"pad{n}", name) for n, name in enumerate(("Ann", "Bo", "Cy", "Dee"), 1))
EXPERT = Seat("bot", "expert")


def start_of(seats, mode="versus"):
    options = (*["two_a_side"] * (len(seats) == 4), *options_for(seats))
    return Start(mode=mode, difficulty="standard", seed=1, options=options)


def ending(side, hp=0, seconds=60):
    stats = {"winning_side": side, "seat_1_hp": hp, "seat_2_hp": hp}
    return Outcome(won=side == 1, seconds=seconds, progress=1, score=0, stats=stats)


def after(seats, outcome, document=None, mode="versus"):
    return rating.after_match(document or {}, start_of(seats, mode), outcome, SCALE)


def placed(**ratings):
    return {"ratings": {name: {"rating": n, "wins": SCALE.placing_matches} for name, n in ratings.items()}}


def changes(document):
    return {name: standing.change for name, standing in rating.standings(document).items()}


def test_the_table_follows_the_elo_curve():
    for lead in range(-800, 801, 7):
        assert rating.expected(lead, SCALE) == pytest.approx(1000 / (1 + 10 ** (-lead / 400)), abs=4)
        assert rating.expected(lead, SCALE) + rating.expected(-lead, SCALE) == 1000
    assert rating.expected(10**6, SCALE) == SCALE.expected[-1]


def test_newcomers_move_by_half_the_placing_stake():
    document = after([ANN, BO], ending(2))
    assert rating.names(document) == ["Bo", "Ann"]
    assert rating.of(document, BO, SCALE) == SCALE.first + SCALE.placing_stake // 2
    assert rating.of(document, ANN, SCALE) == SCALE.first - SCALE.placing_stake // 2
    assert [(each.wins, each.losses) for each in rating.standings(document).values()] == [(1, 0), (0, 1)]


def test_an_upset_pays_most_and_a_draw_favours_the_weaker():
    win, draw, upset = (
        changes(after([ANN, BO], ending(side), placed(Ann=1300, Bo=1000))) for side in (1, 0, 2)
    )
    assert 0 < win["Ann"] < draw["Bo"] < upset["Bo"] <= SCALE.stake
    assert all(each["Ann"] == -each["Bo"] for each in (win, draw, upset))


def test_a_side_counts_as_its_mean():
    document = after([ANN, BO, CY, DEE], ending(1), placed(Ann=1400, Bo=800, Cy=1100, Dee=1100))
    half = SCALE.stake // 2
    assert changes(document) == {"Ann": half, "Bo": half, "Cy": -half, "Dee": -half}


def test_a_bot_keeps_its_rating_even_if_a_player_takes_its_name():
    document = after([Seat("pad1", "expert"), EXPERT], ending(1))
    assert rating.of(document, EXPERT, SCALE) == SCALE.bots["expert"]
    assert changes(document)["expert"] > SCALE.placing_stake // 2


@pytest.mark.parametrize("seats", [[ANN, EXPERT], [EXPERT, ANN], [ANN, BO, EXPERT, EXPERT]])
def test_giving_up_against_bots_is_a_loss(seats):
    assert rating.standings(after(seats, ending(0, hp=50)))["Ann"].losses == 1


@pytest.mark.parametrize(
    ("seats", "outcome", "mode"),
    [
        ([ANN, BO], ending(0, hp=50), "versus"),
        ([ANN, EXPERT], ending(0, hp=100, seconds=0), "versus"),
        ([ANN, Seat("pad2", "Ann")], ending(1), "versus"),
        ([], ending(1), "versus"),
        ([ANN, BO], ending(1), "coop"),
    ],
)
def test_what_rates_nobody(seats, outcome, mode):
    assert after(seats, outcome, {"runs": 3}, mode) == {"runs": 3}


def test_a_rating_has_a_floor_and_unknown_keys_are_kept():
    before = {
        "later": 1,
        "ratings": {"Ann": {"rating": SCALE.least, "motto": "Hm"}, "Bo": {"rating": SCALE.least}},
    }
    document = after([ANN, BO], ending(2), before)
    assert document["later"] == 1
    assert document["ratings"]["Ann"]["motto"] == "Hm"
    assert rating.of(document, ANN, SCALE) == SCALE.least
    assert before["ratings"]["Bo"] == {"rating": SCALE.least}


def test_a_damaged_ladder_is_refused():
    with pytest.raises(BadInput, match="rating"):
        GAMES["tenronis"].check_progress({"ratings": {"Ann": {"rating": "high"}}})


def test_a_stand_in_loses_for_its_player_and_wins_for_nobody():
    away = BO._replace(device="away")
    assert after([ANN, away], ending(1), placed(Bo=1400)) == after([ANN, BO], ending(1), placed(Bo=1400))
    for side in (0, 2):
        assert after([ANN, away], ending(side)) == after([ANN, Seat("bot", "regular")], ending(side))


def test_giving_up_against_a_stand_in_costs_the_one_who_stayed_nothing():
    assert after([ANN, BO._replace(device="away")], ending(0, hp=50)) == {}
