"""A mod's enemies, weapons and waves are checked, played and drawn, with or without looks and texts."""

from functools import cache
from typing import get_args

import pytest

from triptych.core.game import Start
from triptych.core.mods import BadMod, mod_from_files, modded_content, read_mod, zipped
from triptych.core.session import Session
from triptych.games.scavenger.game import FOLDER, Scavenger
from triptych.games.scavenger.looks import Missile
from triptych.games.scavenger.rules import growth
from triptych.games.scavenger.rules.content import AWAKENED
from triptych.games.scavenger.view import staging
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.models.props import prop
from triptych.games.scavenger.view.models.skins import Skin
from triptych.games.scavenger.view.scenes import SCENES
from triptych.games.scavenger.view.screens.guide import GuideScreen
from triptych.games.scavenger.view.screens.result import ResultScreen
from triptych.lab.runs import play_until
from triptych.shell import flow
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.scenes import let_pass, tap

GAME = Scavenger()
MANIFEST = b'format = 1\ngame = "scavenger"\nname = "Test"\n'
ENEMY = 'share = 30\nhp = 9\nspeed = 2\ndamage = 1\nxp = 1\ndrop = "gear"\nradius = 0.5\n'
BARE = f"""
[enemies.thing]
{ENEMY}young = "wheel"
splits = 2
spills = "goo"
[enemies.wheel]
{ENEMY}gait = "rolls"
[enemies.third]
{ENEMY}
[enemies.big]
{ENEMY.replace("hp = 9", "hp = 90000")}
[bosses.big]
phases = [{{ rest = 1, attacks = ["hop"] }}]
moves.hop = {{ way = "slam", warning = 1, size = 2 }}
[patches.goo]
seconds = 3
size = 1
[hazards.drip]
way = "rain"
warning = 1
size = 1
[weapons.gadget]
passive = "charm"
plain = {{ way = "aimed", damage = [9], count = [1], cooldown = 1, reach = 8, size = 0.3, speed = 9 }}
awakened = {{ way = "arc", damage = [9], count = [2], cooldown = 1, reach = 8, size = 3, pierce = 2 }}
[weapons.pin]
passive = "charm"
[passives.charm]
each = {{ chill = 5, riches = 5, slots = 1, cards = 1, awake = 1, safe = 0.1 }}
[rooms.attic]
size = [24, 20]
start = [12, 15]
stairs = 12
furniture = [{{ kind = "whatnot", at = [3, 3], size = [2, 2] }}]
[buildings.apartments.2]
room = "attic"
enemies.add = ["thing", "third"]
hazards.drip = 1
[buildings.apartments.9]
bosses = ["big"]
[buildings.store.add]
room = "attic"
task = "survive"
[buildings.abyss.9]
bosses = ["big"]
"""


def files(content, looks=""):
    return {"mod.toml": MANIFEST, "content.toml": content.encode(), "looks.toml": looks.encode()}


@cache
def example_run():
    content = modded_content(GAME, [read_mod(FOLDER / "mods" / "example")])
    start = Start(mode="apartments", difficulty="standard", seed=1)
    return play_until(Session(GAME, start, content), GAME.bot("still", 1))


def written(app):
    frame = app.compose(0, with_labels=True)
    app.frame([], 0, app.size)
    return " ".join(label.text for canvas in (frame.world, frame.menus) for label in canvas.labels)


def test_a_bot_plays_the_example_to_the_end_and_meets_what_it_adds():
    run = example_run().run
    stats = run.outcome().stats
    assert run.over
    assert all(stats[f"kills.{kind}"] for kind in ("jelly", "blob", "balloon"))
    assert stats["damage.cake"]


def test_the_template_is_sound_and_its_weapon_needs_no_unlocking():
    content = modded_content(GAME, [read_mod(FOLDER / "mods" / "template")])
    world = Session(GAME, Start(mode="apartments", difficulty="standard", seed=1), content).run.world
    offered = set()
    for _ in range(20):
        world.state.cards_owed = 1
        growth.offer(world)
        offered.update(world.state.cards)
    assert "weapon.broom" in offered
    assert (world.floor.waves, world.floor.enemies[-1]) == (4, "dust_bunny")


@pytest.mark.parametrize(
    ("content", "looks", "field", "cause"),
    [
        ('[enemies.sock]\nyoung = "sock"\nsplits = 2', "", "enemies.sock.young", "circular"),
        ('[enemies.crisp]\nyoung = "crisps"', "", "enemies.crisp.young", "circular"),
        ('[enemies.sock]\nyoung = "crisps"', "", "enemies.sock.young", "cannot have young"),
        ("[enemies.sock]\nsplits = 2", "", "enemies.sock", "needs `young`"),
        ('[buildings.store.2]\nenemies.add = ["sokc"]', "", "buildings.store.2.enemies.4", "`sock`?"),
        ('[buildings.store.2]\nenemies = ["crisp"]', "", "buildings.store.2.enemies", "has a share"),
        ('[buildings.store.2]\ntask = "hunt"', "", "buildings.store.2", "needs an `elite`"),
        ('[buildings.opening.1]\ntask = "hunt"\nelite = "sock"', "", "buildings.opening.1.task", "no weapon"),
        ("[enemies.clock]\nhp = 1000000", "", "enemies.clock.hp", "never end"),
        ("[rooms.lobby]\nstairs = 99", "", "rooms.lobby", "never be left"),
        ("[weapons.pin.plain]\ndamage = [0]", "", "weapons.pin.plain", "hurt nothing"),
        ("[weapons.pin]\nblueprint = true", "", "weapons.pin.blueprint", "never come"),
        ('[modes.moon]\nbuilding = "store"', "", "modes.moon", "no such place"),
        ("", 'enemies.sock.model = "pilow"', "enemies.sock.model", "`pillow`?"),
        ("", 'enemies.sock.model = "washer"', "enemies.sock.model", "only a boss"),
        ("", 'weapons.pin.icon = "hamer"', "weapons.pin.icon", "`hammer`?"),
        ("", 'weapons.pin.sound = "wip"', "weapons.pin.sound", "`whip`?"),
        ("", 'weapons.pin.color = "red"', "weapons.pin.color", "#RRGGBB"),
    ],
)
def test_a_mistake_is_named(content, looks, field, cause):
    with pytest.raises(BadMod) as refusal:
        modded_content(GAME, [mod_from_files("test", files(content, looks))])
    assert any(each.field == field and cause in str(each) for each in refusal.value.mistakes), refusal.value


def test_every_model_can_be_borrowed_and_the_games_own_are_untouched(app):
    assert all(len(prop(name).triangles) for name in get_args(Missile))
    content, guise = staging.position(app, 1).content, guise_of(app.cabinets["scavenger"])
    for kind in content.enemies:
        assert guise.skin(content, kind) == Skin(kind)
        plain, dyed = (skin.as_boss(1, 0, 0, 0, 0) for skin in (Skin(kind), Skin(kind, 0x20FF20FF, 2)))
        assert (plain[0][0].colors != dyed[0][0].colors).any()
    assert guise.arm("pin").mesh("pin") is prop("pin", False)


def test_without_the_mod_its_replay_keeps_its_looks_and_the_progress_is_harmless(app):
    cabinet, session = app.cabinets["scavenger"], example_run()
    cabinet.set_progress({"opening_done": True, "weapon": "cake", "ranks": {"gears.cake": 2}})
    app.push(ResultScreen(cabinet, finished := cabinet.finish("run", session)))
    let_pass(app, 0.1)
    flow.watch(cabinet, finished.replay)
    assert guise_of(cabinet).skin(session.run.world.content, "balloon")[:2] == ("bulb", 0xFF5CB8FF)
    assert cabinet.name("weapon", "cake", "name") == "Slice of Cake"
    app.show([app.stack[0], cabinet.view.title_screen(cabinet), GuideScreen(cabinet)])
    assert "Cake" not in written(app)
    assert cabinet.progress["slain"]["jelly"] > 0
    assert cabinet.progress["ranks"] == {"gears.cake": 2}
    assert "weapon.pin" in cabinet.next_start().loadout


def test_the_examples_weapons_are_heard_and_listed(app):
    app.cabinets["scavenger"].mods.switch(EXAMPLE, True)
    staging.floor(2, app, weapons=("cake",), level=4)
    let_pass(app, 1)
    assert "toast_pop" in {sound for sound, _ in app.mixer.speaker.heard}
    SCENES["guide-recipes"](app)
    app.top.ui.focus.key = "weapon/cake"
    let_pass(app, 0.1)
    assert "Food Fight" in written(app)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
def test_every_screen_draws_things_that_have_no_looks_or_texts(app, size):
    cabinet, app.size = app.cabinets["scavenger"], size
    cabinet.mods.switch(cabinet.mods.install("bare.zip", zipped(files(BARE))).id, True)
    world = staging.floor(2, app, weapons=("gadget",), level=AWAKENED)
    assert "rolls" in world.gaits
    world.state.cards = ["weapon.gadget", "passive.charm", "awaken.gadget"]
    world.enter("cards")
    staging.play_screen(app).view.show(world.events)
    let_pass(app, 0.6)
    assert "Awakened gadget" in written(app)
    tap(app, "Escape")
    assert written(app)
    app.push(ResultScreen(cabinet, cabinet.finish("run", staging.play_screen(app).session)))
    let_pass(app, 0.3)
    assert "Awakened gadget" in written(app)

    staging.boss_fight(1, "hop", 0.3, app)
    assert "big · Stirring" in written(app)
    for scene in ("workbench", "map-city", "abyss-week", "guide-recipes", "guide-enemies"):
        SCENES[scene](app)
        assert written(app)
    guide = app.top
    guide.bestiary.known |= {"thing", "big"}
    for tab, key, words in (
        (3, "enemy/thing", "Something new"),
        (3, "enemy/big", "90,000"),
        (2, "weapon/gadget", "A new weapon"),
    ):
        guide.select_tab(tab)
        guide.ui.focus.key = key
        app.compose(0)
        assert words in written(app)
