"""What the screen says and shows of buffs, pairs, twists and perks."""

import itertools
from typing import get_args

import pytest
from msgspec.structs import replace

from triptych.core.documents import convert
from triptych.core.game import Start
from triptych.core.session import Session
from triptych.core.texts import LANGUAGES
from triptych.games.tenronis.career.seats import Seat, options_for
from triptych.games.tenronis.rules import events, upgrades
from triptych.games.tenronis.rules.boon_types import Buff, Deed, Moment, Stat, Trigger
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.rules.world import SKILLS, World
from triptych.games.tenronis.view import facts, wording
from triptych.games.tenronis.view.battle.card_face import card_for, draw_card
from triptych.games.tenronis.view.looks import EMBLEMS
from triptych.games.tenronis.view.staging.builds import BUILD_SCENES, armed
from triptych.gfx import fonts
from triptych.shell.cabinet import new_run_id
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.play import PlayScreen

START = Start(mode="campaign", difficulty="standard", seed=1)


@pytest.fixture
def cabinet(app):
    return app.cabinets["tenronis"]


@pytest.fixture
def content(cabinet):
    return convert(cabinet.game.content(), Content)


def play(cabinet, start, document=None):
    session = Session(cabinet.game, start, document or cabinet.game.content())
    cabinet.app.push(PlayScreen(cabinet, session, new_run_id()))
    let_pass(cabinet.app, 0.1)
    return session.run


@pytest.mark.parametrize("language", LANGUAGES)
def test_everything_shipped_has_a_name_an_icon_and_a_description(app, cabinet, content, language):
    app.settings.assume("language", language)
    for table, emblems in EMBLEMS.items():
        assert set(emblems) == set(facts.boons_of(content, table))
        for id in emblems:
            text = facts.describe(cabinet, content, table, id)
            assert text and "{" not in text
            assert wording.own_text(cabinet, table, id, "name")
            assert fonts.icon_character(facts.icon_of(table, id))


def test_a_description_follows_the_content_and_the_level(cabinet, content):
    spin = Trigger(on="t_spin", do="slow", amount=45, at_least=2, each=True)
    drone = Trigger(on="lock", do="volley", amount=0.5, every=7)
    buff = Buff(weight=1, stats={"floor_percent": -7}, triggers=(spin, drone))
    assert facts.describe(
        cabinet, replace(content, buffs=content.buffs | {"drone": buff}), "buff", "drone", 3
    ) == (
        "Damage from hits on the floor −21%. On a T-spin of 2+ rows: the enemy and its bullets run at "
        "half speed for 2.25 s for each row cleared. Every 7 pieces: fire 1 missile."
    )


def test_every_stat_and_trigger_that_a_mod_could_use_has_words(cabinet, content):
    buffs = [Buff(weight=1, stats={stat: 6}) for stat in get_args(Stat)] + [
        Buff(weight=1, triggers=(Trigger(on=on, do=do, amount=6, every=every, each=True, at_least=2),))
        for on, do, every in itertools.product(get_args(Moment), get_args(Deed), (1, 3))
        if (on, do) != ("intercept", "flak")
    ]
    modded = replace(content, buffs=content.buffs | {f"mod_{n}": buff for n, buff in enumerate(buffs)})
    world = World(modded, START)
    cards = [card_for(cabinet, world, f"mod_{n}") for n in range(len(buffs))]
    assert len({card.short for card in cards}) == len(buffs)
    assert all(len(set(card.effect.split(" → "))) == 2 for card in cards)


def test_a_card_shows_the_number_that_the_rules_then_use(cabinet, content):
    world = World(content, replace(START, loadout={"scrap": 1}))
    effect, before = card_for(cabinet, world, "vent").effect, world.overflow_damage
    upgrades.take(world, "vent")
    assert effect == f"{before} → {world.overflow_damage}"


def test_a_card_names_its_pair_unless_that_is_out_of_reach(cabinet, content):
    content = replace(content, upgrades=replace(content.upgrades, stock=len(content.buffs)))

    def tag(buff, **terms):
        found = card_for(cabinet, World(content, replace(START, **terms)), buff).tag
        return found and (found.text, found.completes)

    assert tag("split") == ("Pairs with Pierce", False)
    assert tag("split", loadout={"pierce": 1}) == ("Completes Shrapnel", True)
    assert tag("split", loadout={"pierce": 1, "split": 1}) == ("Part of Shrapnel", False)
    assert tag("vent", loadout={"high_ground": 1}) == ("Completes Summit", True)
    assert tag("counter", options=("original_buffs",)) is None


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_every_card_is_legible(app, cabinet, content, size):
    app.size = size
    run = play(cabinet, START)
    rect = next(control.rect for control in app.top.ui.focus.controls if control.key.startswith("card"))
    for language in LANGUAGES:
        app.settings.assume("language", language)
        canvas = app.compose(0, with_labels=True).menus
        for buff in content.buffs:
            draw_card(canvas, app.theme, rect, card_for(cabinet, run.world, buff), 0)
        assert [label.text for label in canvas.labels if label.size < 10] == []


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_the_panel_holds_and_explains_the_largest_build(app, content, size):
    app.size = size
    BUILD_SCENES["full-build"](app)
    controls = {control.key: control for control in app.top.ui.focus.controls}
    keys = [id for id, buff in content.buffs.items() if buff.cap and id not in SKILLS]
    keys += [f"pair {id}" for id in content.pairs] + [f"perk {id}" for id in content.perks]
    panel, rects = app.top.view.fx.layout.buffs, [controls[key].rect for key in keys]
    assert all(controls[key].hint.split("\n")[1] for key in keys)
    assert all(panel.holds(rect.x, rect.y) and panel.holds(rect.right, rect.bottom) for rect in rects)
    assert not any(min(a.clipped(b)[2:]) > 0 for a, b in itertools.combinations(rects, 2))


def test_a_days_twists_are_in_the_panel(app, cabinet):
    run = play(cabinet, replace(START, mode="daily"))
    while run.state.phase == "cards":
        let_pass(app, 0.4)
        tap(app, "Digit1")
    app.top.view.coach.lessons.clear()
    let_pass(app, 0.1)
    explained = {control.key for control in app.top.ui.focus.controls if control.hint}
    assert explained >= {f"twist {id}" for id in run.world.terms.twists} != set()


def test_an_unknown_buff_and_pair_are_offered_taken_and_shown(app, cabinet):
    document = cabinet.game.content()
    document = document | {
        "buffs": document["buffs"]
        | {"ion_lance": {"weight": 1, "triggers": [{"on": "lock", "do": "strike"}]}},
        "pairs": {"ion_storm": {"buffs": ["ion_lance", "volley"], "stats": {"missiles": 1}}},
        "upgrades": document["upgrades"] | {"opening_card": "ion_lance", "stock": len(document["buffs"]) + 1},
    }
    run = play(cabinet, replace(START, loadout={"volley": 1}), document)
    let_pass(app, 0.4)
    words = {label.text for label in app.compose(0, with_labels=True).menus.labels}
    assert {"Ion Lance", "Completes Ion Storm"} <= words
    tap(app, f"Digit{run.state.cards.index('ion_lance') + 1}")
    let_pass(app, 0.6)
    assert "Pair: Ion Storm" in {label.text for label in app.compose(0, with_labels=True).world.labels}


@pytest.mark.parametrize(("step", "take"), [("KeyD", "KeyV"), ("ArrowRight", "Period")])
def test_either_half_of_the_keyboard_picks_but_not_in_a_flurry(app, cabinet, step, take):
    seats = options_for([Seat("left_keys", ""), Seat("right_keys", "")])
    run = play(cabinet, replace(START, mode="coop", options=seats))
    run.state.clock = 600
    let_pass(app, 0.4)
    second = run.state.cards[1]
    assert run.waiting
    tap(app, take)
    assert not run.state.buffs
    let_pass(app, 0.6)
    tap(app, step, take)
    assert run.state.buffs == {second: 1}


def test_each_power_has_its_own_sound(app, cabinet, monkeypatch):
    run = armed(app, (), {"shield": 1})
    heard = []
    monkeypatch.setattr(cabinet, "cue", lambda sound, pan=0: heard.append(sound))

    def sounds(event):
        heard.clear()
        app.top.view.show([event])
        assert heard
        return frozenset(heard)

    happenings = [events.Intercepted(by, 3, 4.0) for by in get_args(events.Guard)] + [
        events.Detonated([(0, 0)]),
        events.Mended([(0, 0)]),
        events.Spun(2, 4, 1),
        events.Paired("mirror"),
        events.Triggered("slow_time", "slow", 90, 5, 0),
    ]
    assert len(set(map(sounds, happenings))) == len(happenings)
    run.state.shield = 0
    assert sounds(events.Intercepted("shield", 3, 0)) == {"shield_break"}


@pytest.mark.parametrize("buff", ["low_profile", "high_ground"])
@pytest.mark.parametrize("past", [0, 1])
def test_a_stack_line_is_lit_only_while_its_bonus_holds(app, content, buff, past):
    limit = content.missiles.low_stack + past if buff == "low_profile" else content.missiles.high_stack - past
    armed(app, ("I.........",) * limit, {buff: 1})
    (bonus,) = content.buffs[buff].stats.values()
    words = {label.text for label in app.compose(0, with_labels=True).world.labels}
    assert (f"{bonus:+g}%" in words) == (not past)


def test_the_t_spin_scene_spins(app):
    BUILD_SCENES["t-spin"](app)
    assert app.top.session.run.state.tally["best_t_spin"] == 2
