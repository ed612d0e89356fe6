"""The map and the lesson say what matters where it can be seen, and take no more presses than they need."""

import pytest
from test_battle_page import words as on_screen
from test_map import desk_of, keys, new_session, page, press, sent, words

from triptych.games.clade.rules import standoff
from triptych.games.clade.view.battle.scenes import SCENES as BATTLES
from triptych.games.clade.view.map import facing, moves
from triptych.games.clade.view.screens.ending import moral_of
from triptych.games.clade.view.staging import played_until, put_on
from triptych.shell.screens.pause import PauseScreen


def at_the_first_action(app):
    screen = put_on(app, new_session(app))
    press(app, "Enter", "Enter", "KeyE")
    return screen


def test_a_lone_contest_is_made_from_its_niche(app):
    screen = at_the_first_action(app)
    press(app, "Enter")
    assert page(app).startswith("niche/") and "strike power" in on_screen(app)
    press(app, "Enter")
    assert page(app) == "standoff" and sent(screen)[-1].startswith("contest")


def test_a_niche_opened_while_the_cards_are_out_cannot_end_the_generation(app):
    put_on(app, new_session(app))
    press(app, "Enter", "Enter")
    desk = app.top.view.page.desk
    facing._look_around(desk, next(iter(moves.open_moves(desk))))
    assert page(app).startswith("niche/") and "commit" not in keys(app)


def test_a_posture_beyond_the_store_is_told_before_the_contest(app):
    at_the_first_action(app).session.run.state.store = 1
    press(app, "Enter")
    assert "and you have 1" in on_screen(app)


def test_escape_closes_a_page_before_it_pauses(app):
    at_the_first_action(app)
    press(app, "Enter", "Escape")
    assert page(app) == "act"
    press(app, "Escape")
    assert isinstance(app.top, PauseScreen)


def test_a_pad_pauses_over_an_open_page(app):
    at_the_first_action(app)
    press(app, "Enter", "PadStart")
    assert isinstance(app.top, PauseScreen)


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_a_phone_shows_what_losing_costs_above_the_fold(app, size):
    app.size = size
    desk = desk_of(app, "standoff")
    desk.pick_tab(1 - ("posture", "fight", "yield").index(facing.first_option(desk)))
    assert "If you lose" in on_screen(app)


def test_a_biome_s_keyword_is_said_to_fall_on_a_member_of_a_pack(app):
    def a_war_on_marked_ground(world):
        if (conflict := world.state.conflict) and world.state.phase == "standoff":
            biome = world.content.biomes[world.biomes[world.niches[conflict.niche].biome]]
            at_war = standoff.kind_of_fight(world, conflict) == "war"
            return at_war and standoff.size_up(world, conflict).can_fight and biome.keyword
        return None

    session = played_until(app, a_war_on_marked_ground, bot="random")
    desk = put_on(app, session).view.page.desk
    member = desk.say.wording.member_name(a_war_on_marked_ground(session.run.world)[0])
    assert f"both sides' {member} has" in words(facing.options(desk)[1].lines)


def test_a_clade_with_every_branch_is_not_told_to_branch(app):
    cabinet = app.cabinets["clade"]
    session = played_until(app, lambda world: len(world.branches) == 3, bot="novice")
    session.run.state.phase = "over"
    assert moral_of(cabinet, session.run)[1] == cabinet.text("moral.spread")


def test_the_lesson_names_the_keys_that_move_a_beat(app):
    BATTLES["lesson-order"](app)
    assert "press A or D" in on_screen(app)
    app.using_touch = True
    assert "press" not in on_screen(app) and "Drag it" in on_screen(app)


def test_the_lesson_s_words_keep_off_the_animals_on_a_phone(app):
    app.size = (844, 390)
    BATTLES["lesson-order"](app)
    stage = app.top.view.page._layout.stage
    told = [each for each in app.compose(0, with_labels=True).menus.labels if "Not quite" in each.text]
    assert told and not stage.holds(told[0].rect.cx, told[0].rect.cy)
