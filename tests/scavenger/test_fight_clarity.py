"""What a fight tells the player, and what it charges."""

import pytest
import soundfile
from harness import click

from triptych.core.game import Outcome, Start
from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.rules import boss, loot
from triptych.games.scavenger.rules.content import AWAKENED
from triptych.games.scavenger.rules.tables import Foe
from triptych.games.scavenger.view.battle.notes import note_for
from triptych.games.scavenger.view.staging import boss_fight, play_screen, position
from triptych.shell.scenes import let_pass


def arrive(app, number, **setup):
    world = position(app, number, **setup)
    app.top.count = 0
    return world


def shown(app):
    frame = app.compose(0, with_labels=True)
    return [label.text for label in frame.menus.labels + frame.world.labels]


def test_a_piece_that_comes_back_takes_up_at_the_nearest_phrase(app):
    cabinet = app.cabinets["scavenger"]

    def hear(piece, seconds):
        cabinet.music(piece)
        app.mixer.update(1)
        app.mixer.update(seconds)
        return app.mixer.speaker.piece, app.mixer.speaker.start

    assert hear("battle", 60) == ("battle", 0)
    assert hear("wander", 5) == ("wander", 0)
    assert hear("battle", 75) == ("battle", 64)
    hear("wander", 5)
    assert hear("battle", 1) == ("battle", 12.8)


def test_the_manifest_has_each_pieces_true_length_and_its_layer_for_a_phrase(app):
    bank = app.cabinets["scavenger"].bank
    for name in bank.music.keys() - {"hideout", "radio"}:
        piece = bank.music[name]
        assert piece.seconds == pytest.approx(soundfile.info(bank.paths[name]).duration, abs=1e-3)
        if piece.layer:
            phrase = soundfile.info(bank.paths[piece.layer]).duration
            assert piece.seconds / piece.phrases == pytest.approx(phrase, abs=1e-3)


def test_the_lift_opens_with_a_chime_once_it_has_power(app):
    world = arrive(app, 4)
    let_pass(app, 0.1)
    assert app.top.view.lift_doors == 0
    world.here.done = True
    let_pass(app, 1)
    assert app.top.view.lift_doors == 1
    assert [name for name, _ in app.mixer.speaker.heard].count("lift_ding") == 1


def test_the_street_has_blocks_and_underpasses(app):
    arrive(app, 1, mode="street").here.done = True
    let_pass(app, 0.2)
    assert {"Block 1 of 9 · Bus Stop", "Take the underpass"} <= set(shown(app))


def test_a_places_own_words_stand_in_for_texts_that_exist(app):
    own = [key.split(".", 3)[3] for key in app.texts if key.startswith("scavenger.in.")]
    assert own and all(f"scavenger.{key}" in app.texts for key in own)


def test_a_card_promises_only_a_recipe_that_can_still_be_made(app):
    cabinet, world = app.cabinets["scavenger"], arrive(app, 1)
    world.state.weapons = [("pin", AWAKENED), ("yoyo", 1), ("match", 1), ("marble", 1)]
    world.state.passives = [("key", 1), ("magnet", 1), ("stuffing", 1), ("bandage", 1)]
    recipes = {
        "passive.key": "",
        "passive.magnet": "",
        "passive.bandage": "With Match Lv. 5 → Blowtorch",
        "weapon.match": "Lv. 5 + Bandage → Blowtorch",
        "weapon.yoyo": "Cannot awaken: no slot left for Magnifier",
        "weapon.marble": "Awakens with Picture Book: find its blueprint",
    }
    assert {card: note_for(cabinet, world, card).recipe for card in recipes} == recipes


@pytest.mark.parametrize(("gears", "name"), [(0, "Rusty Thumbtack"), (1, "Sharp Thumbtack")])
def test_gears_sharpen_the_thumbtack(app, gears, name):
    world = arrive(app, 1, kit={"gears.thumbtack": gears})
    note = note_for(app.cabinets["scavenger"], world, "weapon.thumbtack")
    assert (note.name, note.slot) == (name, "slot 2 of 4")


def test_a_chests_hand_is_a_gift_and_a_find_waits_for_it(app):
    world = arrive(app, 5)
    loot.drop(world, world.state.x, world.state.y, [("chest", 1), ("stamp", 1)])
    let_pass(app, 4)
    assert "A gift in the tin!" in shown(app)
    app.top.send("pick 1")
    let_pass(app, 0.3)
    assert "+1 Postage Stamp" in shown(app)


def test_a_stamp_found_in_the_run_pays_for_the_rescue_and_does_not_come_home(app):
    cabinet, world = app.cabinets["scavenger"], arrive(app, 5)
    cabinet.set_progress(cabinet.progress | {"stock": {}})
    world.state.hp, world.state.haul = 0, {"stamp": 2}
    let_pass(app, 1.6)
    click(app, "revive")
    assert world.state.phase == "play"
    ending = Start(mode="apartments", difficulty="standard", seed=3), app.top.session.run.outcome()
    once = cabinet.game.after_run(cabinet.progress, *ending)
    assert read(once).stock["stamp"] == 1
    assert read(cabinet.game.after_run(once, *ending)).stock["stamp"] == 3


def test_each_run_on_one_seed_has_a_rescue_of_its_own_to_pay_for(app):
    game, start = app.cabinets["scavenger"].game, Start(mode="abyss", difficulty="standard", seed=3)
    after = game.after_run({}, start, Outcome(won=False, seconds=1, progress=1, score=0))
    assert game.ledger.tickets.revive(read({}), 3) != game.ledger.tickets.revive(read(after), 3)


def test_a_fall_to_a_boss_says_how_much_of_it_was_left(app):
    boss_fight(3, "spiral", 0.1, app)
    world = play_screen(app).session.run.world
    body = boss.body(world)
    body[Foe.HP] = body[Foe.FULL_HP] * 0.1199
    world.state.hp, world.state.rescue_offered = 0, True
    let_pass(app, 2)
    assert app.top.remark()[0] == "The boss had 12% left."


@pytest.mark.parametrize("size", [(844, 390), (390, 844), (1280, 720)])
def test_a_lesson_gets_out_of_the_heros_way(app, size):
    app.size, app.using_touch = size, True
    world = arrive(app, 1, mode="opening")
    world.state.clock = 200
    view, words = play_screen(app).view, app.cabinets["scavenger"].text("fight.lesson.walk")
    for y in (world.plan.depth - 0.5, world.plan.depth - 2, 0.5):
        world.state.x, world.state.y = world.plan.width / 2, y
        view.figure.jump()
        view.update(0.5)
        lesson = next(each for each in app.compose(0, with_labels=True).world.labels if each.text in words)
        assert not lesson.rect.inset(-30).holds(*view.fx.lens.at(world.state.x, y, 0.7))
