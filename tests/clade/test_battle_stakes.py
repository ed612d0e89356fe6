"""A battle says what it is for, warns before it is thrown away, and tells how it went."""

from field import BODIES, REVISED, plan
from harness import click
from msgspec.structs import replace
from test_battle_page import begin, sent, wait, words

from triptych.games.clade.rules import extinction, territory
from triptych.games.clade.rules.battle.position import ENEMY, PLAYER, Position
from triptych.games.clade.view.battle.coach import BASICS, next_note
from triptych.games.clade.view.map.forecast import cheapest_vacancy
from triptych.games.clade.view.screens import scenes as notebook
from triptych.games.clade.view.screens.course import broken_in, rounds_of, swing, turning_round
from triptych.games.clade.view.staging import played_until, put_on
from triptych.shell.scenes import tap


def facing_the_crusher(app, momentum):
    """The wolf has only its head and fore left, at 1 HP each, and the crab's crusher goes for the head."""
    director = begin(app)
    bout = app.top.session.run.state.bout
    bout.position = replace(bout.position, momentum=momentum, hp=((1, 0, 1, 0, 0), bout.position.hp[ENEMY]))
    bout.enemy_plan, bout.enemy_target = plan(2), 0
    director.orders.begin_round()
    tap(app, "Digit3", "KeyW")
    wait(app, 0.6)
    return bout


def test_a_plan_that_is_sure_to_lose_says_so_and_takes_a_second_press(app):
    bout = facing_the_crusher(app, momentum=0)
    assert "Commit and lose" in words(app)
    tap(app, "Space")
    wait(app, 0.6)
    assert not sent(app) and "Press again" in words(app)
    tap(app, "Space")
    assert bout.position.winner == ENEMY


def test_a_blow_at_an_unseen_target_is_not_counted_as_harmless(app):
    facing_the_crusher(app, momentum=-4)
    assert "You lose ?" in words(app) and "Commit and lose" not in words(app)


def test_a_battle_in_a_run_opens_with_its_stake(app):
    session = played_until(app, lambda world: world.state.bout, bot="novice")
    put_on(app, session)
    wait(app, 0.5)
    world = session.run.world
    biome = world.biomes[world.niches[world.state.conflict.niche].biome]
    click(app, "stake")
    assert app.cabinets["clade"].name("biome", biome, "name") in words(app)
    assert f"costs you {world.content.prices.broken_part} store" in words(app)


def test_a_keyword_of_a_broken_part_gets_no_note():
    wolf = BODIES["wolf"]
    thorny = replace(wolf, parts=(*wolf.parts[:4], replace(wolf.parts[4], keywords=("thorns",))))
    whole = Position.opening(REVISED, thorny, wolf)
    maimed = replace(whole, hp=((*whole.hp[PLAYER][:4], 0), whole.hp[ENEMY]))
    assert [next_note(each, False, BASICS) for each in (whole, maimed)] == ["thorns", None]


def test_the_niche_offered_first_is_one_that_nothing_could_save(app):
    session = played_until(app, lambda world: world.state.phase == "vacate", bot="novice")
    world = session.run.world
    for niche in territory.vacancies(world):
        world.state.core = world.niches[niche].biome
        assert extinction.zone(world, cheapest_vacancy(world)) == "core"
    put_on(app, session)
    wait(app, 0.5)
    assert app.top.ui.focus.key == f"vacate {cheapest_vacancy(world)}"


def test_a_skirmish_ends_with_the_round_that_swung_it(app):
    notebook.SCENES["skirmish-done"](app)
    rounds = rounds_of(app.cabinets["clade"].game, app.top._finished.replay)
    end, turning = rounds[-1].after, turning_round(rounds)
    assert sum(map(swing, rounds)) == end.momentum
    assert sum(len(broken_in(each, PLAYER)) for each in rounds) == end.hp[PLAYER].count(0)
    assert swing(turning) == (max if end.winner == PLAYER else min)(map(swing, rounds))
    assert f"Round {turning.before.round} swung it most" in words(app)


def test_the_guide_opens_at_what_a_run_discovered(app):
    notebook.SCENES["extinct"](app)
    first = app.top._discoveries[0]
    click(app, "guide")
    tab, number = app.top.ui.focus.key.split()
    assert app.top.chapters[tab][int(number)][:2] == first and "New" in words(app)
