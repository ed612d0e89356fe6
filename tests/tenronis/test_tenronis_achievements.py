"""Each achievement has a career that earns it and one that just fails to."""

from functools import cache

import pytest
from drills import CONTENT, FULL_BUT_LAST, GAME, altered, drill, session, square, upright
from earning import Career, ended
from msgspec.structs import replace

from triptych.core import facts
from triptych.core.documents import written_over
from triptych.games.tenronis.career import progress
from triptych.games.tenronis.view.looks import SKINS
from triptych.games.tenronis.view.wardrobe import MUSIC
from triptych.gfx import fonts
from triptych.lab.runs import play_until

CAREER = Career("tenronis")
ALL = CAREER.achievements.all
KINDS = [f"defeated_{kind}" for kind in ("fast", "tank", "summoner", "shifter")]
BUFFS = [id for id, buff in CONTENT.buffs.items() if buff.cap]
BOT_FIRST = ("seat:bot:expert", "seat:pad1:Ann")


def run(mode="campaign", won=False, difficulty="standard", seed=1, seconds=900, stage=1, start=None, **stats):
    begun, outcome = ended(mode, won, {"hp": 50} | stats, seconds=seconds, progress=stage, **start or {})
    return replace(begun, difficulty=difficulty, seed=seed), outcome


def win(mode="campaign", **rest):
    return run(mode, True, **rest)


def coop(own=50, **rest):
    return run("coop", start={"options": BOT_FIRST}, rows=100, seat_1_rows=100 - own, seat_2_rows=own, **rest)


def match(side=2, seats=BOT_FIRST, **stats):
    rows = {f"seat_{n}_rows": 10 for n in range(1, 5)}
    return run("versus", side == 1, start={"options": seats}, winning_side=side, **rows | stats)


def team(own_rows):
    return match(1, ("two_a_side", *BOT_FIRST, "seat:bot:novice", "seat:bot:novice"), seat_2_rows=own_rows)


def reaching(goal, career):
    return career(goal), career(goal - 1)


def in_a_run(id, stat):
    goal = ALL[id].goal
    return [run(**{stat: goal})], [run(**{stat: goal - 1})] * 2


def in_all(id, stat, play=run):
    return reaching(ALL[id].goal, lambda n: [play(**{stat: n // 2}), play(**{stat: n - n // 2})])


def at_stage(stage, mode="campaign"):
    return reaching(stage, lambda n: [run(mode, stage=n)])


def either(earns, fails):
    return [earns], [fails]


def pairs(n):
    return [f"pair_{id}" for id in list(CONTENT.pairs)[:n]]


BEST = {
    "four_rows": "clears_of_4",
    "ten_fours": "clears_of_4",
    "t_spin": "t_spins",
    "combo": "best_combo",
    "long_combo": "best_combo",
    "perfect_clear": "perfect_clears",
    "flawless": "flawless_stages",
    "void": "void_rows",
    "pair": "pair_escort",
    "big_salvo": "best_salvo",
    "chain": "best_chain",
    "interceptor": "stopped_by_flak",
    "counters": "counters",
}
TOTAL = {kind.removeprefix("defeated_"): kind for kind in KINDS} | {
    "many_spins": "t_spins",
    "minions": "minions",
    "hunter": "defeated_tank",
    "rows": "rows",
    "missiles": "missiles",
    "ships": "defeated_plain",
}
CASES = {
    **{id: in_a_run(id, stat) for id, stat in BEST.items()},
    **{id: in_all(id, stat) for id, stat in TOTAL.items()},
    "first_blood": at_stage(2),
    "foothold": at_stage(3),
    "deep_space": at_stage(6),
    "face_of_god": at_stage(len(CONTENT.stages)),
    "victory": either(win(difficulty="casual"), win("daily")),
    "standard_win": either(win(), win(difficulty="casual")),
    "expert_win": either(win(difficulty="expert"), win()),
    "blitz": either(win(seconds=719.9), win(seconds=720)),
    "by_a_thread": either(win(hp=10), win(hp=11)),
    "unaided": either(win(), win(start={"loadout": {"hull": 1}})),
    "tidy": either(win(), win(overflows=1)),
    "three_pairs": reaching(3, lambda n: [run(**dict.fromkeys(pairs(n), 1))] * 2),
    "every_pair": reaching(ALL["every_pair"].goal, lambda n: [run(**{id: 1}) for id in pairs(n)]),
    "every_buff": reaching(ALL["every_buff"].goal, lambda n: [run(**{id: 2}) for id in BUFFS[:n]]),
    "demolition": either(win(overflows=10), win(overflows=9)),
    "heretic": either(win(burst=5), win(defense=1)),
    "all_kinds": reaching(4, lambda n: [run(**dict.fromkeys(KINDS[:n], 2))]),
    "endless_lap": at_stage(len(CONTENT.stages) + 1, "endless"),
    "endless_deep": at_stage(ALL["endless_deep"].goal, "endless"),
    "beat_the_clock": either(win("time-attack"), run("time-attack")),
    "time_to_spare": either(win("time-attack", seconds=179), win("time-attack", seconds=180)),
    "daily_win": either(win("daily"), win()),
    "regular": reaching(
        ALL["regular"].goal, lambda n: [run("daily", seed=1 + d // 2, stage=2) for d in range(2 * n)]
    ),
    "classic": either(win(start={"options": ("original_buffs",)}), win()),
    "all_modes": ([win(), win("daily"), win("time-attack")], [win(), win("daily"), run("time-attack")]),
    "wingman": reaching(ALL["wingman"].goal, lambda n: [coop(stage=n + 1)]),
    "in_step": in_all("in_step", "links", coop),
    "landslide": either(coop(best_link=4), coop(best_link=3)),
    "coop_win": either(coop(won=True), coop(own=5, won=True)),
    "versus_win": either(match(side=2), match(side=1)),
    "team_win": either(team(own_rows=10), team(own_rows=0)),
    "garbage": in_all("garbage", "seat_2_garbage_sent", match),
    "return_to_sender": in_all("return_to_sender", "seat_2_garbage_blocked", match),
    "beat_the_machine": either(match(), match(seats=("seat:bot:regular", "seat:pad1:expert"))),
    "rich": ([win(difficulty="expert", stage=10)] * 15, [win(stage=10)] * 15),
    "veteran": reaching(ALL["veteran"].goal, lambda n: [win()] * n),
}
PURCHASES = {"first_purchase": "hull", "two_slots": "second_slot"}


def test_there_are_enough_and_each_is_tested_and_has_an_icon():
    assert len(ALL) >= 56
    assert {*CASES, *PURCHASES} == set(ALL)
    assert all(fonts.has_icon(each.icon) for each in ALL.values())


@pytest.mark.parametrize("id", CASES)
def test_what_earns_it(id):
    enough, too_little = CASES[id]
    assert id in CAREER.earned(enough)
    assert id not in CAREER.earned(too_little)


@pytest.mark.parametrize(("id", "item"), PURCHASES.items())
def test_a_purchase_earns_it(id, item):
    done = progress.Progress(earned=1000)
    assert id not in CAREER.earned([], written_over(done, {}))
    GAME.ledger.shop.buy(done, item)
    assert id in CAREER.earned([], written_over(done, {}))


def test_every_skin_and_piece_is_the_reward_of_one_and_the_first_comes_early():
    assert sorted(each.reward for each in ALL.values() if each.reward) == sorted([*SKINS][1:] + [*MUSIC][1:])
    assert CAREER.achievements.rewards(CAREER.after([run(stage=3)]))


def test_practice_and_the_work_of_bots_earn_nothing():
    feats = dict.fromkeys([*BEST.values(), *TOTAL.values(), "links", "best_link", "seat_1_garbage_sent"], 999)
    feats.pop("rows")
    bots = ("seat:bot:expert",) * 2
    careers = [win("practice", stage=10, **feats), coop(0, won=True, stage=10, **feats), match(1, **feats)]
    assert CAREER.earned([*careers, match(2, bots, **feats)]) == set()


def played(content, done, **start):
    game = session(content, **start)
    return play_until(game, GAME.bot("expert", 1), lambda: done(game.run)).run.outcome().stats


@cache
def real_stats():
    """What the rules report of positions, and of a bot's runs against feeble ships."""
    well, slot = [FULL_BUT_LAST] * 4, ["XX........", "X...XXXXXX", "XX.XXXXXXX"]
    tee = {"kind": "T", "rotation": 1, "cells": [[2, 0], [2, 1], [2, 2], [3, 1]]}
    drills = [
        drill(*well, piece=upright(9, 10), buffs=dict.fromkeys(BUFFS, 1)).do("hard_drop"),
        drill(*slot, piece=tee).do("cw", "hard_drop"),
        drill(FULL_BUT_LAST, "VVVVVVVVVV", piece=upright(9, 10)).do("hard_drop"),
        drill(*["X........."] * 20, piece=square(0, 20)).do("hard_drop"),
        drill(piece=square(0, 5), buffs={"counter": 1, "chain_blast": 1}).do("hard_drop", "hit normal 0"),
        drill(buffs={"shield": 1}).do("hit normal 0"),
    ]
    lap = played(altered(stages={"hp": 8}), lambda run: run.state.stage > 8, mode="endless")
    seed = next(n for n in range(99) if session(mode="daily", seed=n).run.world.route.stage(2).summon)
    feeble = altered()
    feeble["stages"][0]["hp"] = 1
    hive = played(feeble, lambda run: "minions" in run.state.tally, mode="daily", seed=seed)
    return [*(each.run.outcome().stats for each in drills), lap, hive]


def test_each_fact_that_is_asked_for_is_one_that_the_rules_report():
    met = {stat: 1 for stats in real_stats() for stat, value in stats.items() if value}
    starts = [run(mode, difficulty=level)[0] for mode in GAME.modes for level in GAME.difficulties]
    for start in [*starts, session(options=("original_buffs",), loadout={"hull": 1}).start]:
        met |= facts.of_run(start, ended("campaign")[1])
    asked = {
        pattern
        for each in ALL.values()
        for patterns in (each.best, each.total, each.distinct, *each.at_least, *each.at_most)
        for pattern in patterns.split()
    }
    assert {pattern for pattern in asked if not facts.matching(met, pattern)} == set()


def test_real_co_op_reports_each_seats_rows_and_its_links():
    game = session(mode="coop")
    play_until(game, GAME.bot("expert", 1), lambda: game.run.state.rows_cleared >= 6)
    while game.run.state.phase != "fight":
        game.apply("pick 1") if game.run.waiting else game.advance()
    rows = game.run.state.board.rows
    for x in range(len(rows[0])):
        for y in range(10, 14):
            rows[y + x % 2][x] = game.run.world.new_block() if x else None
    rows[8][0] = rows[9][0] = rows[10][0] = rows[11][0] = game.run.world.new_block()
    game.apply("link")
    game.apply("2 link")
    start, outcome = replace(game.start, options=("seat:pad1:A", "seat:pad2:B")), game.run.outcome()
    assert outcome.stats["seat_1_rows"] + outcome.stats["seat_2_rows"] == outcome.stats["rows"]
    assert CAREER.after([(start, outcome)])["deeds"] == {"links": 1, "big_links": 1}


def test_a_real_match_credits_the_winner_with_what_they_did():
    game = session(mode="versus", options=("seat:bot:expert", "seat:pad1:Ann"))
    tallies = [seat.state.tally for seat in game.run.seats]
    play_until(
        game,
        GAME.bot("expert", 1),
        lambda: tallies[1].get("garbage_blocked") and tallies[1].get("garbage_sent"),
    )
    play_until(game, GAME.bot("expert", 1, seats=[1]))
    deeds = CAREER.after([(game.start, game.run.outcome())])["deeds"]
    assert set(deeds) == {"garbage_sent", "garbage_blocked", "versus_wins", "wins_over_experts"}
    assert deeds["garbage_sent"] == tallies[1]["garbage_sent"]
