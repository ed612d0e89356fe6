import copy
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from triptych.core.errors import BadInput
from triptych.core.game import Start
from triptych.core.rng import Rng
from triptych.core.session import Session
from triptych.games.tenronis.bots.bitboard import grid_of
from triptych.games.tenronis.bots.sight import look
from triptych.games.tenronis.game import Tenronis
from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import DANGER_ROW, WIDTH, Board
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.lab.runs import play_until

GAME = Tenronis()
LEVELS = {"novice": (0.6, 0.05), "regular": (1.0, 0.03), "expert": (2.0, 0.0)}


def begin(seed=1, stage=1, content=None, **loadout):
    start = Start(mode="campaign", difficulty="standard", seed=seed, loadout=loadout)
    session = Session(GAME, start, content or GAME.content())
    session.run.load_stage(stage)
    return session


def play(session, bot, ticks):
    end = session.run.tick + ticks
    return play_until(session, bot, lambda: session.run.tick >= end)


def stack_up(session, *picture):
    world = session.run.world
    for y, row in enumerate(reversed(picture)):
        world.state.board.rows[y] = [world.new_block() if mark == "X" else None for mark in row]


class Watched:
    """A long fight under fire, which neither side can lose."""

    def __init__(self, name, pieces):
        content = copy.deepcopy(GAME.content())
        content["player"]["hp"] = content["upgrades"]["first_cost"] = 1_000_000
        content["stages"][4]["hp"] = 1_000_000
        run, bot = begin(stage=5, content=content, defense=2).run, GAME.bot(name, 1)
        self.keys = []
        self.misdrops = 0
        while run.state.pieces_locked < pieces and not run.over:
            for command in bot.act(run):
                self.keys.append((run.tick, command))
                if command == "hard_drop":
                    piece, meant = run.state.piece, bot._fights[0].plan.drop.placement
                    self.misdrops += (piece.rotation, piece.x) != (meant.rotation, meant.x)
                run.apply(command)
                if command == "hard_drop" and any(run.state.board.rows[DANGER_ROW - 3]):
                    # A buried bot would never die here, and its pieces would lock by themselves.
                    run.state.board = Board.empty()
            if not run.waiting:
                run.advance()
        self.pieces = run.state.pieces_locked
        self.seconds = run.state.clock / TICK_RATE


@cache
def watched(name):
    return Watched(name, pieces=500 if name == "expert" else 2000)


@pytest.mark.parametrize("name", LEVELS)
def test_pace(name):
    assert watched(name).pieces / watched(name).seconds == pytest.approx(LEVELS[name][0], rel=0.02)


@pytest.mark.parametrize("name", LEVELS)
def test_misdrop_rate(name):
    assert watched(name).misdrops / watched(name).pieces == pytest.approx(LEVELS[name][1], rel=0.3)


@pytest.mark.parametrize("name", LEVELS)
def test_keys_are_apart_and_follow_a_reaction(name):
    for (before, key), (after, _) in pairwise(watched(name).keys):
        assert after - before >= (10 if key == "hard_drop" else 3)


@pytest.mark.parametrize(("name", "slots"), [("novice", 1), ("regular", 2), ("expert", 4)])
def test_use_of_hold(name, slots):
    holds = Counter(key for _, key in watched(name).keys if key.startswith("hold"))
    assert len(holds) == slots
    assert min(holds.values()) > 10


@pytest.mark.parametrize("name", LEVELS)
@pytest.mark.parametrize(("skill", "event"), [("execution", events.Executed), ("repair", events.Repaired)])
def test_a_skill_is_used_on_a_tall_stack_with_holes(name, skill, event):
    session, bot = begin(**{skill: 1}), GAME.bot(name, 1)
    stack_up(session, "XXXXXXXXX.", *["XX.XXXXXXX", "XXXXXX.XXX"] * 6)
    happened = []
    for _ in range(5 * TICK_RATE):
        for command in bot.act(session.run):
            happened += session.apply(command)
        session.advance()
    assert any(isinstance(each, event) for each in happened)


@pytest.mark.parametrize("name", LEVELS)
def test_skills_are_kept_on_an_empty_board(name):
    session = begin(execution=1, repair=1)
    play_until(session, GAME.bot(name, 1), lambda: session.run.state.pieces_locked > 0)
    assert not session.run.state.ready_at


@pytest.mark.parametrize(
    ("build", "wanted"),
    [("tank", "defense"), ("firepower", "volley"), ("combo", "burst"), ("skills", "repair")],
)
def test_a_build_picks_its_own_card(build, wanted):
    session = begin()
    session.run.state.cards = ["explosion", "heal", wanted]
    play(session, GAME.bot(f"regular-{build}", 1), ticks=60)
    assert session.run.state.buffs == {wanted: 1}


@pytest.mark.parametrize("name", GAME.bots)
def test_a_hurt_bot_heals(name):
    session = begin()
    session.run.state.hp = 20
    session.run.state.cards = ["volley", "heal", "defense"]
    assert play(session, GAME.bot(name, 1), ticks=60).run.state.hp == 70


@pytest.mark.parametrize("name", LEVELS)
def test_the_seed_decides_every_key(name):
    first, again, other = (play(begin(), GAME.bot(name, seed), 2000).replay() for seed in (1, 1, 2))
    assert first.commands == again.commands
    assert first.commands != other.commands


@pytest.mark.parametrize("name", LEVELS)
def test_hidden_state_does_not_change_what_a_bot_does(name):
    def boss_fight():
        return begin(stage=10, defense=5, execution=1, repair=1)

    honest = play(boss_fight(), GAME.bot(name, 1), 2400)

    session, bot, noise = boss_fight(), GAME.bot(name, 1), Rng(7)
    state, shown = session.run.state, session.run.world.content
    while not session.run.over and session.run.tick < 2400:
        marked = [aim for aim in state.aims if aim.fires_at <= state.clock + shown.fire.warning]
        false = {
            **{stream: Rng(noise.below(1 << 60)) for stream in ("bag_rng", "fire_rng", "card_rng")},
            **{timer: noise.below(9999) for timer in ("next_shot", "next_sweep", "next_insert")},
            "queue": state.queue[: shown.handling.previews] + noise.shuffled("IOTSZJL"),
            "aims": marked,
        }
        true = {field: getattr(state, field) for field in false}
        for field, value in false.items():
            setattr(state, field, value)
        commands = bot.act(session.run)
        for field, value in true.items():
            setattr(state, field, value)
        for command in commands:
            session.apply(command)
        session.advance()
    assert session.replay().commands == honest.replay().commands


def test_bots_take_over_from_each_other_at_any_tick():
    session, bots = begin(defense=3), [GAME.bot(name, 1) for name in LEVELS]
    for turn in range(60):
        play(session, bots[turn % len(bots)], ticks=7 + 3 * turn)
    assert session.run.state.rows_cleared > 20
    assert "overflow" not in session.run.state.damage_taken


@pytest.mark.parametrize("skill", ["execution", "repair"])
@pytest.mark.parametrize("seed", range(20))
def test_a_bot_foresees_a_skill_as_the_rules_play_it(skill, seed):
    session, rng = begin(**{skill: 1}), Rng(seed)
    rows = [rng.shuffled("." + "".join(rng.pick("XXX.") for _ in range(WIDTH - 1))) for _ in range(12)]
    stack_up(session, *rows)
    session.run.world.enter("fight")
    bitboard = grid_of(10)
    foresee = bitboard.executed if skill == "execution" else bitboard.repaired
    foreseen, _ = bitboard.cleared(foresee(look(session.run.world).stack))
    session.apply(skill)
    assert look(session.run.world).stack == foreseen


def test_an_unknown_bot_is_refused():
    with pytest.raises(BadInput, match="unknown bot 'ace'; choose from novice"):
        GAME.bot("ace", 1)
