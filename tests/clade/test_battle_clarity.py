"""The battle page says what happened, what may happen, and why."""

import pytest
from field import BODIES, REVISED, plan, random_plan, random_position
from harness import click, frames
from test_battle_page import begin, drag, middle, sent, wait, words

from triptych.core.rng import Rng
from triptych.core.texts import load_texts
from triptych.games.catalog import listings
from triptych.games.clade.rules.battle.plans import legal_plans
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, Position
from triptych.games.clade.rules.battle.rounds import play_round, sight_of
from triptych.games.clade.view.battle.anatomy import keyword_source
from triptych.games.clade.view.battle.cast import Cast
from triptych.games.clade.view.battle.figures import _ranks
from triptych.games.clade.view.battle.forecast import Forecast
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.risk import worst_case
from triptych.games.clade.view.battle.scenes import LESSON_KEYS, SCENES
from triptych.shell.host import Pointer
from triptych.shell.scenes import tap


@pytest.mark.parametrize("seed", range(24))
def test_the_worst_case_is_that_of_the_plans_that_look_alike(seed):
    rng = Rng(seed)
    while (position := random_position(rng)).rules.classic:
        pass
    ours, theirs = random_plan(position, PLAYER, rng), random_plan(position, ENEMY, rng)
    target = theirs[0].target if theirs else 0
    sight, legal = sight_of(position, theirs, target), legal_plans(position, ENEMY)
    parts, ends = position.bodies[ENEMY].parts, []
    for each in map(legal.plan, range(len(legal.costs))):
        if not any(parts[part].action == "strike" for part, _ in each):
            each = plan(*(part for part, _ in each), at=target)
        if sight_of(position, each, each[0].target if each else target) == sight:
            ends.append(play_round(position, ours, each).after)
    had = position.hp[PLAYER]
    assert worst_case(position, ours, sight) == (
        max(sum(max(0, a - b) for a, b in zip(had, end.hp[PLAYER], strict=True)) for end in ends),
        max(end.hp[PLAYER].count(0) for end in ends) - had.count(0),
        min(end.momentum for end in ends) - position.momentum,
        any(end.winner == ENEMY for end in ends),
    )


@pytest.mark.parametrize("theirs, revealed", [((4,), []), ((4, 1), [2]), ((4, 1, 4), [2])])
def test_only_beats_that_were_hidden_are_marked_as_revealed(theirs, revealed):
    position = Position.opening(REVISED, BODIES["wolf"], BODIES["crab"])
    assert list(Forecast.known(play_round(position, (), plan(*theirs))).revealed) == revealed


def test_the_last_round_can_be_looked_at_and_the_plan_is_kept(app):
    SCENES["battle-record"](app)
    director = app.top.view.page.director
    draft = director.orders.planner.draft
    assert "Last round, hidden:" in words(app) and "Round at worst" in words(app)
    for back in ("KeyV", "Backspace", "Space", "PadB"):
        click(app, "review")
        assert "Was hidden" in words(app) and "Round 1, as it was played" in words(app)
        tap(app, back)
        assert not director.reviewing and director.orders.planner.draft == draft and len(sent(app)) == 1


def test_the_round_that_ended_a_battle_can_be_looked_at(app):
    director = begin(app, "lesson")
    tap(app, "KeyV")
    assert "no earlier round" in words(app)
    for keys in LESSON_KEYS:
        tap(app, *keys, "Space")
    wait(app, 5)
    tap(app, "KeyV")
    assert "Round 5, as it was played" in words(app)
    tap(app, "Space")
    assert director.verdict and "Victory" in words(app) and sent(app)[-1] != "continue"


def test_a_part_dropped_on_an_enemy_part_acts_and_aims_there(app):
    orders = begin(app).orders
    drag(app, "part 3", middle(app, "target 2"), let_go=False)
    assert (orders.planner.draft.steps, orders.shown.steps) == ((), plan(3, at=2))
    assert "Again" not in words(app)
    frames(app, 1, Pointer("up", *middle(app, "target 2")))
    assert orders.planner.draft.steps == plan(3, at=2)
    drag(app, "part 0", middle(app, "target 4"))
    assert "not enough energy" in words(app) and orders.planner.draft.steps == plan(3, at=2)
    tap(app, "KeyZ")
    assert not orders.planner.draft.steps


def test_a_classic_drop_aims_that_part_alone(app):
    orders = begin(app, rules="classic").orders
    for part, target in ((3, 2), (0, 4), (3, 1)):
        drag(app, f"part {part}", middle(app, f"target {target}"))
    assert orders.planner.draft.steps == ((3, 1), (0, 4))


def test_a_blow_that_moves_on_and_a_repeat_say_why(app):
    begin(app, "lesson")
    tap(app, *LESSON_KEYS[0], "Space", "Digit1")
    assert "Again: +1" in words(app) and app.top.ui.focus.key == "target 1"
    tap(app, "Digit3")
    assert "→ its Crusher Crusher is broken → Head" in words(app)


def test_pack_members_have_roles_and_a_target_has_an_owner(app):
    SCENES["battle-war"](app)
    page = words(app)
    assert "Flanker" in page and "Fourth" not in page and "→ its " in page


def test_a_keyword_says_that_the_biome_gave_it(app):
    SCENES["battle-duel"](app)
    cabinet, world = app.cabinets["clade"], app.top.session.run.world
    say = Phrases(cabinet, cast := Cast(cabinet, world))
    part, word = cast.local
    name = cast.part(PLAYER, part)
    told = keyword_source(say, world.state.bout.position, word)
    assert f"({say.term('biome', cast.biome)}) gives it to your {name} and its {name}" in told


def test_classic_rules_show_the_doubling_and_that_broken_parts_act(app):
    SCENES["battle-classic-broken"](app)
    page = words(app)
    assert all(text in page for text in ("Broken parts fight on", "still acts", "×2 =", "Broken: ×2"))


@pytest.mark.parametrize("language", ["zh-Hant", "zh-Hans"])
def test_chinese_ties_breaking_to_its_state_and_keeps_brace_apart_from_a_block(language):
    texts = load_texts({f"{each.id}.": each.folder for each in listings()}, language)
    assert texts["clade.term.broken"] in texts["clade.battle.result.broke"]
    for key in ("battle.result.blocked", "battle.deed.blocked", "battle.hint.gains", "lesson.say.momentum"):
        assert texts["clade.move.brace.name"] not in texts[f"clade.{key}"]


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_a_part_s_help_is_a_rule_to_a_line_and_all_of_it_comes_round(app, size):
    app.size = size
    begin(app)
    app.top.ui.focus.key, sizes = "part 0", {}
    for _ in range(2):
        sizes |= {label.text: label.size for label in app.compose(0, with_labels=True).menus.labels}
        wait(app, 5.1)
    rules = app.top.ui.hint.split("\n")
    assert len(rules) > 4 and all(sizes[rule] >= 12.5 for rule in rules)


def test_on_a_sideways_phone_the_note_and_the_slip_take_turns_in_the_sky(app):
    def cards():
        app.compose(0)
        return {each.key: each.rect for each in app.top.ui.focus.controls if each.key in ("note", "stake")}

    app.size = (844, 390)
    SCENES["battle-pack"](app)
    animal = app.top.view.page._layout.figures[PLAYER]
    assert cards().keys() == {"note"} and cards()["note"].bottom <= animal.y
    click(app, "note")
    assert cards().keys() == {"stake"} and cards()["stake"].bottom <= animal.y
    assert app.top.ui.focus.key.startswith("part")


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_two_packs_keep_apart_and_on_the_stage_on_a_phone(app, size):
    app.size = size
    SCENES["battle-war"](app)
    layout = app.top.view.page._layout
    ours, theirs = (_ranks(room, side) for side, room in enumerate(layout.figures))
    assert max(each.right for each in ours) <= min(each.x for each in theirs)
    assert all(
        layout.stage.x - 1 <= each.x and each.right <= layout.stage.right + 1 for each in ours + theirs
    )
