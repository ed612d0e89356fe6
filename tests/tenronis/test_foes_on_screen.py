"""What the battle shows of each kind of enemy, and of each mode."""

from triptych.core.game import Start
from triptych.games.tenronis.game import Tenronis
from triptych.games.tenronis.rules import events, missiles
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.state import Minion
from triptych.games.tenronis.view.battle import intent, minions
from triptych.games.tenronis.view.battle.stagecraft import figure
from triptych.games.tenronis.view.battle.timer import LAST_SECONDS
from triptych.games.tenronis.view.ships.fleet import SHIPS
from triptych.games.tenronis.view.staging.foes import (
    FOE_SCENES,
    fight,
    meet,
    near_the_end_of,
    pass_until,
    salvo,
)
from triptych.shell.scenes import let_pass


def words(app):
    return [label.text for label in app.compose(0, with_labels=True).world.labels]


def heard(app):
    return [sound for sound, _ in app.mixer.speaker.heard]


def test_every_foe_has_a_name_and_a_model_for_each_form(app):
    world, cabinet = fight(app, "endless", 1, 1), app.cabinets["tenronis"]
    for name, foe in world.content.foes.items():
        assert cabinet.name("ship", name) != name and cabinet.text(f"kind.{foe.kind}.text")
        assert {form.ship or name for form in foe.forms} | {name} <= set(SHIPS)
        if foe.kind == "shifter":
            assert all(cabinet.name("form", form.ship) != form.ship for form in foe.forms if form.attacks)


def test_a_dash_is_told_before_the_ship_moves(app):
    world = meet(app, "dart")
    assert "Dash!" not in words(app)
    world.state.foe.age, before = world.stage.dash.every - 1, world.state.foe.x
    let_pass(app, 0.1)
    assert "Dash!" in words(app) and world.state.foe.x == before and "dash" not in heard(app)
    pass_until(app, world, intent.heading)
    assert "dash" in heard(app)


def test_a_tank_shows_its_armour_then_a_warning_then_the_time_that_it_is_open(app):
    world = meet(app, "bastion")
    closed, opened = world.stage.forms
    salvo(world, (21,), 10)
    let_pass(app, 0.15)
    assert f"Armour ×{closed.taken_percent / 100:g}" in words(app)
    assert "armour_hit" in heard(app) and "missile_hit" not in heard(app)
    near_the_end_of(world, 0, 40)
    assert "Opening!" in words(app)
    pass_until(app, world, intent.is_bare)
    assert {f"Open ×{opened.taken_percent / 100:g}", str(-(-opened.ticks // TICK_RATE))} <= set(words(app))
    salvo(world, (21,), 10)
    let_pass(app, 0.15)
    assert f"{figure(30 * opened.taken_percent / 100)}!" in words(app) and "armour_open" in heard(app)


def test_a_shifter_names_its_next_form(app):
    world = meet(app, "prism")
    near_the_end_of(world, 0, 5)
    assert "Next: Lance" in words(app)
    let_pass(app, 0.2)
    assert "Lance" in words(app) and "morph" in heard(app)


def test_missiles_home_on_the_minion_that_the_rules_then_strike():
    game = Tenronis()
    run = game.begin(Start(mode="endless", difficulty="standard", seed=1), game.content())
    world, state = run.world, run.state
    state.foe.minions = [Minion(1, 10, 10, 0), Minion(7, 15, 15, 0)]
    salvo(world, (5, 9, 7))
    met = minions.blockers(world)
    foreseen = [
        met[each.serial].x for each in sorted(state.missiles, key=lambda m: -m.y) if each.serial in met
    ]
    while state.missiles:
        missiles.fly(world)
    assert foreseen == [event.x for event in world.events if isinstance(event, events.MinionHit)]
    assert set(foreseen) == {1, 7} and len(foreseen) < 9


def test_hits_close_together_make_one_number(app):
    salvo(fight(app, "endless", 1, 9), (21, 20, 19), 13)
    let_pass(app, 0.3)
    assert "117" in words(app) and not {"39", "78"} & set(words(app))


def test_the_clock_ticks_through_its_last_seconds_and_ends_the_run(app):
    world = fight(app, "time-attack", 1, 1)
    world.state.deadline = world.state.clock + (LAST_SECONDS + 2) * TICK_RATE
    let_pass(app, 1.5)
    assert f"0:{LAST_SECONDS + 1}" in words(app) and "clock_tick" not in heard(app)
    let_pass(app, 1.7)
    assert heard(app).count("clock_tick") == 2
    world.state.deadline = world.state.clock + 1
    let_pass(app, 0.5)
    assert "TIME UP" in words(app)


def test_a_kill_shows_the_time_gained(app):
    world = fight(app, "time-attack", 1, 1)
    world.state.enemy_hp = 0
    let_pass(app, 0.2)
    assert f"+{world.mode.clock.gain // TICK_RATE} s" in words(app)


def test_the_daily_run_opens_with_its_twists(app):
    FOE_SCENES["daily-twists"](app)
    twists, cabinet = app.top.session.run.world.terms.twists, app.cabinets["tenronis"]
    assert twists and {cabinet.text(f"twist.{id}.name") for id in twists} <= set(words(app))


def test_endless_warns_of_every_boss(app):
    world = fight(app, "endless", 1, 20)
    world.enter("arrival", world.content.pauses.arrival // 2)
    assert {"WARNING", "Stage 20"} <= set(words(app))


def test_an_undo_clears_what_was_in_the_air(app):
    salvo(fight(app, "endless", 1, 9), (21,), 13)
    let_pass(app, 0.15)
    assert "39" in words(app)
    app.top.view.show([events.Undone(to_start=False)])
    assert "Undone" in words(app) and "39" not in words(app)


def test_a_missile_of_an_unknown_buff_flies_and_lands(app):
    world = fight(app, "endless", 1, 1)
    missiles.launch(world, 7, 3, 18, source="from_a_mod")
    let_pass(app, 0.4)
    assert "missile_hit" in heard(app)
