"""The map, worked as a player works it."""

import random

import pytest
from harness import choose, click, frames, reached_by_d_pad

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.clade.career import progress
from triptych.games.clade.rules import actions, events, extinction, goals, growth, outlook
from triptych.games.clade.rules.choices import choices
from triptych.games.clade.view.map import aims, cards, escapes, facing, forecast, moves, niches, tokens
from triptych.games.clade.view.map.blocks import Fold
from triptych.games.clade.view.map.scenes import SCENES
from triptych.games.clade.view.map.view import MapView
from triptych.games.clade.view.staging import played_until, put_on
from triptych.shell.scenes import FRAME, let_pass, tap
from triptych.shell.screens.pause import InspectScreen
from triptych.shell.screens.play import PlayScreen

SIZES = [(1280, 720), (390, 844)]


def new_session(app, seed=3):
    game = app.cabinets["clade"].game
    return Session(game, Start(mode="run", difficulty="standard", seed=seed), game.content())


def sent(screen):
    return [command for _, command in screen.session.replay().commands]


def page(app):
    app.compose(FRAME)
    return app.top.view.page.page


def desk_of(app, scene):
    SCENES[scene](app)
    return app.top.view.page.desk


def words(lines):
    return " ".join(line.text for line in lines)


def keys(app):
    app.compose(FRAME)
    return [control.key for control in app.top.ui.focus.controls]


def press(app, *codes):
    """At a reader's pace."""
    for code in codes:
        frames(app, 30)
        app.compose(FRAME)
        tap(app, code)


@pytest.mark.parametrize("size", SIZES)
def test_a_first_generation_by_keys(app, size):
    app.size = size
    screen = put_on(app, new_session(app))
    assert page(app) == "founder"
    press(app, "Enter")
    assert page(app) == "era"
    press(app, "Enter")
    assert page(app) == "evolve"
    press(app, "Enter", "Enter")
    assert page(app) == "growth"
    press(app, "Enter", "KeyE")
    assert page(app) == "act"
    press(app, "KeyE", "Enter")
    assert page(app) == "news"
    let_pass(app, 3)
    assert [command.split()[0] for command in sent(screen)] == ["buy", "pass"]
    assert (screen.session.run.state.generation, page(app)) == (2, "evolve")


def test_hammering_confirm_buys_nothing(app):
    screen = put_on(app, new_session(app))
    press(app, "Enter", "Enter", "Enter")
    for _ in range(20):
        frames(app, 12)
        tap(app, "Enter")
    assert page(app).startswith("card/")
    assert not sent(screen)
    press(app, "Enter")
    assert len(sent(screen)) == 1


def test_back_retraces_each_step_and_restores_the_focus(app):
    put_on(app, new_session(app))
    press(app, "Enter", "Enter", "KeyE")
    niche = app.top.ui.focus.key
    press(app, "Enter")
    choose(app, next(key for key in keys(app) if key.startswith("contest")))
    assert page(app).startswith("move/")
    tap(app, "Backspace", "PadB")
    assert (page(app), app.top.ui.focus.key) == ("act", niche)
    tap(app, "Backspace", "Backspace")
    assert page(app) == "evolve"


def test_a_fatal_choice_is_asked_about_first(app):
    SCENES["peril"](app)
    screen, before = app.top, sent(app.top)
    assert (page(app), screen.ui.focus.key) == ("peril", "think")
    press(app, "Enter")
    assert page(app) != "peril"
    press(app, "KeyE")
    choose(app, "pass")
    assert (page(app), sent(screen)) == ("peril", before)
    choose(app, "dare")
    assert sent(screen) == [*before, "pass"]


def test_a_locked_card_cannot_be_bought(app):
    SCENES["card-locked"](app)
    before = sent(app.top)
    choose(app, "commit")
    assert sent(app.top) == before


def test_every_legal_action_has_a_card_and_every_refusal_a_reason(app):
    session = played_until(app, lambda world: world.state.phase == "choose" and len(world.branches) > 2)
    desk, world = put_on(app, session).view.page.desk, session.run.world
    offered = {
        getattr(block, "key", "")
        for niche in range(len(world.niches))
        for block in niches.niche_sheet(desk, niche).blocks
    }
    assert offered - {""} == {each._replace(part=None).command for each in actions.legal_actions(world)}
    assert all(f"clade.map.refusal.{each}" in app.texts for each in actions.Refusal.__args__)


@pytest.mark.parametrize("way", ["posture", "yield"])
def test_a_stand_off_ends_as_its_card_said(app, way):
    def moment(world):
        return world.state.phase == "standoff" and way in choices(world) and not world.state.conflict.hunt

    session = played_until(app, moment)
    desk, world = put_on(app, session).view.page.desk, session.run.world
    before = world.fork()
    promised = next(each for each in forecast.standoff_options(desk.say, world) if each.key == way).lines
    happened = session.apply(way)
    now = world.fork()
    now.events = list(happened)
    assert set(forecast.consequences(desk.say, before, now)) <= set(promised)
    assert len(promised) > 1


def test_a_tool_goes_on_the_part_that_was_picked(app):
    SCENES["tool"](app)
    state = app.top.session.run.state
    offer = state.tool
    free = [part for part in range(1, 5) if part not in dict(state.species[offer.branch].tools)]
    press(app, "KeyQ", "Enter")
    assert state.species[offer.branch].tools[-1] == (free[-1], offer.keyword)


def test_a_card_can_be_bought_for_another_branch(app):
    def shared(world):
        if world.state.phase != "choose" or len(growth.customers(world)) != 2:
            return None
        other = next(each for each in growth.customers(world) if each is not world.lead)
        offers = (growth.offer(world, other, trait) for trait in world.state.cards)
        return next((each for each in offers if each.legal and extinction.lasting(world)), None)

    screen = put_on(app, played_until(app, shared))
    offer = shared(screen.session.run.world)
    click(app, f"card/{offer.trait}")
    if screen.view.page.desk.customer.id != offer.species:
        press(app, "KeyE")
    choose(app, "commit")
    assert sent(screen)[-1] == offer.command


def test_explaining_the_screen_offers_only_what_has_something_to_tell(app):
    SCENES["card"](app)
    screen = app.top
    app.push(InspectScreen(app, screen.view))
    assert {"store", "omen", "niche/0", "part/0"} <= set(keys(app))
    assert "commit" not in keys(app)


def test_a_note_is_shown_once_and_only_beside_what_it_explains(app):
    for size, noted in (((390, 844), False), ((1280, 720), True), ((1280, 720), False)):
        app.size = size
        put_on(app, new_session(app))
        press(app, "Enter")
        assert (page(app), "note" in keys(app)) == ("era", noted)
        if noted:
            click(app, "note")
            assert progress.read(app.cabinets["clade"].progress).notes_read == ["map.map"]


def test_the_goals_are_shown_once_as_the_second_era_opens(app):
    for first in ("goals", "era"):
        put_on(app, played_until(app, lambda world: world.state.phase == "aftermath"))
        press(app, "Enter")
        assert page(app) == first
        press(app, "Enter")
        page(app)


def test_in_the_last_era_a_goal_counts_only_what_would_last(app):
    desk = desk_of(app, "map-last-era")
    world, digest = desk.world, app.top.session.run.digest()
    lasting, held = len(extinction.lasting(world)), goals.standing(world)["radiation"][0]
    assert outlook.final_standing(world)["radiation"][0] == lasting < held
    assert f"It stands at {held}, but the last extinction would leave {lasting}." in aims.goal_hint(
        desk, "radiation"
    )
    assert f"{lasting}/8" in [label.text for label in app.compose(FRAME, with_labels=True).world.labels]
    assert app.top.session.run.digest() == digest


def test_an_ending_has_its_sound(app, monkeypatch):
    session, heard = played_until(app, lambda world: world.state.phase == "over", bot="random"), []
    view = put_on(app, session).view
    monkeypatch.setattr(app.cabinets["clade"], "cue", heard.append)
    view.show([events.RunEnded(won=False)])
    assert heard == ["extinct"]
    view.show([events.Struck(session.run.world.event), events.RunEnded(won=False)])
    view.update(5)
    assert heard[1:] == [session.run.world.event, "extinct"]


def test_a_small_card_has_a_token_for_every_trait_on_sale(app):
    world = new_session(app).run.world

    def of(name):
        return tokens.tokens_of(world.content, [name], world.body(world.lead, name))

    traits = world.content.traits
    assert all(of(name) for name, trait in traits.items() if trait.kind in ("ordinary", "adaptation"))
    assert [each.figure for each in of("mucus")] == ["+2"]
    # Its power goes to the torso, which braces.
    assert [(each.icon, each.figure) for each in of("exoskeleton")] == [("brace", "+1"), ("heart", "+1")]


def test_the_aftermath_waits_for_the_film_and_then_for_the_player(app):
    SCENES["extinction"](app)
    state = app.top.session.run.state
    assert page(app) == "news"
    frames(app, 400)
    assert (page(app), state.phase) == ("aftermath", "aftermath")
    press(app, "Enter")
    assert page(app) == "era"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", ["map", "map-act", "card", "niche", "standoff", "tool"])
def test_the_d_pad_reaches_every_control_in_view(app, name, size):
    app.size = size
    SCENES[name](app)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}


@pytest.mark.parametrize(("seed", "size"), [(1, SIZES[0]), (2, SIZES[1])])
def test_pressing_at_random_plays_a_run_to_its_end(app, seed, size):
    app.size, luck = size, random.Random(seed)
    screen = put_on(app, new_session(app, seed))
    run, bot = screen.session.run, screen.cabinet.game.bot("regular", seed)
    elsewhere = {"pause", "tree", "guide", "rename"}
    for _ in range(4000):
        if run.over:
            break
        if run.state.bout:
            for command in bot.act(run):
                screen.send(command)
        else:
            app.compose(FRAME)
            controls = [each for each in screen.ui.focus.controls if each.press and each.key not in elsewhere]
            onward = [each for each in controls if not each.key.startswith(("niche/", "goal/", "omen"))]
            control = luck.choice(onward if onward and luck.random() < 0.8 else controls)
            screen.ui.focus.key = control.key
            app.compose(FRAME)
            screen.ui.focus.confirm()
        app.step([], 0.5)
    assert run.over
    assert screen.view.page.busy


def test_a_watched_run_is_shown_with_nothing_that_acts(app):
    screen = PlayScreen(app.cabinets["clade"], new_session(app, 1), "watched", bot="regular")
    app.push(screen)
    pages = set()
    while screen.session.run.world.era < 2 and not screen.session.run.over:
        app.step([], 0.3)
        if isinstance(screen.view.page, MapView):
            assert not {"commit", "pass", "hurry", "note"} & set(keys(app))
            pages.add(page(app))
    assert pages >= {"evolve", "growth", "news"}


@pytest.mark.parametrize("size", SIZES)
def test_the_hunted_start_on_yield_when_posturing_costs_more(app, size):
    app.size = size
    desk = desk_of(app, "standoff-hunted")
    posture, _, give_way = facing.options(desk)
    assert posture.enabled and "Yielding leaves you" in posture.lines[0].text
    assert "court it" in words(give_way.lines)
    press(app, "Enter")
    assert sent(app.top)[-1] == "yield"


def test_a_debt_is_foretold_and_told(app):
    desk = desk_of(app, "standoff-hunted")
    desk.world.state.store = 0
    desk.turn()
    debt = f"Store 0 → −{desk.world.content.prices.hunt}"
    assert debt in words(facing.options(desk)[2].lines)
    desk.send("yield")
    labels = app.compose(FRAME, with_labels=True).world.labels
    assert debt in words(labels) and "in debt" in words(labels)


def test_a_stand_off_names_the_biomes_keyword(app):
    desk = desk_of(app, "standoff-allies")
    world = desk.world
    biome = world.biomes[world.niches[world.state.conflict.niche].biome]
    keyword = world.content.biomes[biome].keyword[1]
    assert desk.say.keyword(keyword, "plain").text in words(facing.options(desk)[1].lines)


def test_a_branch_is_named_for_what_changes_and_says_whose_daughter_she_is(app):
    desk = desk_of(app, "daughter")
    world, say = desk.world, desk.say
    daughters = [each for each in actions.legal_actions(world) if each.verb == "branch"]
    assert daughters
    for action in daughters:
        parent, blocks = world.state.species[action.branch], moves.move_blocks(desk, action.niche)
        card = next(each for each in blocks if getattr(each, "key", "") == action.command)
        for trait in (world.niches[action.niche].diet, action.breath):
            assert (say.title("trait", trait) in card.title) == (trait not in parent.traits)
        assert say.name(parent) in card.lines[0].text


def test_a_contest_that_could_kill_says_so_first(app):
    def risky(world):
        legal = actions.legal_actions(world) if world.state.phase == "choose" else []
        contests = (each for each in legal if each.verb == "contest" and each.rival is not None)
        return next((each for each in contests if world.state.holders.count(each.branch) == 1), None)

    desk = put_on(app, played_until(app, risky)).view.page.desk
    assert "dies out" in moves.move_sheet(desk, [risky(desk.world)]).blocks[0].lines[0].text


def test_a_lone_herbivore_is_not_told_to_move_from_a_meteor(app):
    session = new_session(app)
    session.run.state.events[0] = "meteor"
    desk = put_on(app, session).view.page.desk
    assert list(escapes.open_ways(desk)) == ["adapt"]
    desk.world.state.generation = desk.world.content.opening.branching
    desk.turn()
    assert list(escapes.open_ways(desk)) == ["adapt", "branch"]


def test_an_exchange_of_adaptations_says_what_is_given_up(app):
    session = new_session(app)
    world = session.run.world
    old = next(each.adaptation for name, each in world.content.events.items() if name != world.event)
    world.lead.traits += (old,)
    desk = put_on(app, session).view.page.desk
    name, card = desk.say.title("trait", old), cards.hand(desk)[-1]
    assert name in card.gist and "HP" not in card.gist
    advice = escapes.open_ways(desk)["adapt"].text
    assert name in advice and str(world.content.prices.readaptation) in advice


def test_the_steps_can_be_clicked(app):
    SCENES["map"](app)
    click(app, "step/act")
    assert page(app) == "act"
    click(app, "step/evolve")
    assert page(app) == "evolve"


def test_generations_are_counted_through_the_run(app):
    generation = desk_of(app, "map").world.state.generation
    assert generation > 5
    assert f"Generation {generation}/" in words(app.compose(0, with_labels=True).world.labels)


def test_each_goal_has_a_next_step(app):
    desk = put_on(app, new_session(app)).view.page.desk
    assert [card.lines[-1].text[:5] for card in aims.goals_sheet(desk).blocks[1:]] == ["Next:"] * 3


def test_a_partners_niche_promises_no_pay_and_folds_its_locks(app):
    desk = desk_of(app, "ties")
    assert "If it were yours" in words(niches.niche_lines(desk, desk.opened[-1].niche))
    folds = ((niche, moves.move_blocks(desk, niche)) for niche in range(len(desk.world.niches)))
    niche, closed = next(
        (niche, blocks) for niche, blocks in folds if blocks and isinstance(blocks[-1], Fold)
    )
    closed[-1].press()
    assert len(moves.move_blocks(desk, niche)) == len(closed) + 1


def test_a_card_explains_its_keywords_and_names_who_could_buy_it(app):
    def moment(world):
        if world.state.phase != "choose":
            return False
        offers = [each for each in growth.offers(world) if each.species != world.lead.id and not each.locks]
        return any(growth.offer(world, world.lead, each.trait).locks for each in offers)

    desk = put_on(app, played_until(app, moment)).view.page.desk
    for card in cards.hand(desk):
        for change in desk.world.content.traits[card.offer.trait].changes.values():
            assert all(desk.say.keyword(each, "plain").text in card.hint for each in change.keywords)
    card = next(each for each in cards.hand(desk) if each.elsewhere)
    assert desk.say.name(desk.world.state.species[card.offer.species]) in card.gist
    click(app, card.key)
    assert desk.customer.id == card.offer.species


def test_a_death_has_a_page_that_waits_for_the_player(app):
    SCENES["map-death"](app)
    let_pass(app, 6)
    assert page(app) == "death"
    press(app, "Enter")
    assert page(app) != "death"
