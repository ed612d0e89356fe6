"""A mod's traits, biomes and bodies are checked, played and drawn, with or without looks and texts."""

from functools import cache
from typing import get_args

import numpy as np
import pytest

from triptych.core.game import Start
from triptych.core.mods import BadMod, mod_from_files, modded_content, read_mod, zipped
from triptych.core.session import Session
from triptych.games.clade.game import FOLDER, Clade
from triptych.games.clade.looks import Landscape, Looks, TraitLook
from triptych.games.clade.rules import single
from triptych.games.clade.view.creatures.designs import book
from triptych.games.clade.view.creatures.model import model
from triptych.games.clade.view.guise import Guise, guise_of
from triptych.games.clade.view.screens.guide import GuideScreen
from triptych.games.clade.view.screens.result import result_screen
from triptych.games.clade.view.screens.scenes import _PosterOnScreen
from triptych.games.clade.view.screens.skirmish import SkirmishScreen
from triptych.games.clade.view.screens.tree import TreeScreen
from triptych.games.clade.view.staging import put_on
from triptych.lab.runs import play_until
from triptych.shell import flow

GAME = Clade()
MANIFEST = b'format = 1\ngame = "clade"\nname = "Test"\n'
NEW_TRAITS = {"alicorn", "crystal_hide", "wisps", "dragonfire"}
PART = '{ hp = 3, action = "strike", power = 1, link = "guard" }'


def files(content, looks=""):
    return {"mod.toml": MANIFEST, "content.toml": content.encode(), "looks.toml": looks.encode()}


@cache
def example():
    return modded_content(GAME, [read_mod(FOLDER / "mods" / "example")])


def played(content, mode="run", seed=1, bot="novice", **start):
    session = Session(GAME, Start(mode=mode, difficulty="standard", seed=seed, **start), content)
    return play_until(session, GAME.bot(bot, seed))


@cache
def example_run():
    return played(example(), seed=2)


def written(app, *screens):
    if screens:
        app.show([app.stack[0], *screens])
    app.step([], 0.1)
    app.frame([], 0, app.size)
    frame = app.compose(0, with_labels=True)
    return " ".join(label.text for canvas in (frame.world, frame.menus) for label in canvas.labels)


def test_a_bot_plays_the_example_to_the_end_and_takes_what_it_adds():
    run = example_run().run
    assert run.over
    assert NEW_TRAITS & {trait for each in run.state.species if each.ours for trait in each.traits}
    assert run.outcome().stats["biome.faerie"]
    duel = played(example(), "skirmish", loadout=single.loadout("dragon", "unicorn")).run
    assert duel.over
    assert duel.state.bout.position.winner is not None


def test_a_bot_plays_the_template():
    run = played(modded_content(GAME, [read_mod(FOLDER / "mods" / "template")]), bot="random").run
    assert run.over
    assert run.world.biomes[3:5] == ["marsh", "shore"]


@pytest.mark.parametrize(
    ("content", "looks", "field", "cause"),
    [
        ('traits.a.needs = [["b"]]\ntraits.b.needs = [["a"]]', "", "traits.a.needs", "circular"),
        ('traits.a.needs = [["jaw"]]', "", "traits.a.needs.1.1", "`jaws`?"),
        ("traits.a.needs = [[]]", "", "traits.a.needs.1", "never be met"),
        ('traits.a = { needs = [["fur"]], excludes = ["fur"] }', "", "traits.a.needs.1", "also excludes"),
        ('traits.a = { grants = ["fur"], excludes = ["fur"] }', "", "traits.a", "never be held"),
        ('traits.a.grants = ["lungs"]', "", "traits.a.grants.1", "ordinary"),
        ('biomes.a = { place = 9, breaths = ["fur"] }', "", "biomes.a.breaths", 'kind = "breath"'),
        ("biomes.a = { place = 9, breaths = [] }", "", "biomes.a.breaths", "nothing could live"),
        ('biomes.reef.breaths = ["lungs"]', "", "biomes.reef.breaths", "needs `gills`"),
        ('opening.ranges.1.biomes.add = ["reef"]', "", "opening.ranges.2.biomes.1", "two ranges"),
        (f"bodies.a = {{ parts = [{PART}], edges = [] }}", "", "bodies.a.parts", "needs 5"),
        ("bodies.wolf.edges = [[1, 2], [2, 3], [3, 4]]", "", "bodies.wolf", "needs an edge"),
        ("bodies.wolf.parts.1.hp = 0", "", "bodies.wolf.parts.1.hp", "1 to 8"),
        ("", 'traits.fur.like = "horn"', "traits.fur.like", "`horns`?"),
        ("", 'traits.horns.style = "antler"', "traits.horns.style", "`antlers`?"),
        ("", 'biomes.reef.like = "forrest"', "biomes.reef.like", "`forest`?"),
        ("", 'bodies.wolf.traits = ["wing"]', "bodies.wolf.traits.1", "`wings`?"),
    ],
)
def test_a_mistake_is_named(content, looks, field, cause):
    with pytest.raises(BadMod) as refusal:
        modded_content(GAME, [mod_from_files("test", files(content, looks))])
    assert any(each.field == field and cause in str(each) for each in refusal.value.mistakes), refusal.value


def test_a_new_trait_shows_on_the_body_in_its_own_colour_whatever_it_borrows():
    assert set(get_args(Landscape)) == GAME.content()["biomes"].keys()
    plain = Guise(Looks()).body("crab")
    grown = plain._replace(traits=(*plain.traits, "new"))
    assert len(model(grown).names) > len(model(plain).names)
    for like in book().traits:
        guise = Guise(Looks(traits={"new": TraitLook(like=like, color="#00FF00", size=2)}))
        solids = model(guise.dressed(grown)).solids
        assert np.isfinite(solids.corners).all()
        assert like not in ("horns", "spines") or (solids.colors[:, 0] == (0, 1, 0)).all(axis=1).any()


def test_without_the_mod_its_replay_keeps_its_looks_and_the_progress_is_harmless(app):
    cabinet, session = app.cabinets["clade"], example_run()
    flow.watch(cabinet, cabinet.finish("run", session).replay)
    assert written(app)
    assert cabinet.name("biome", "faerie", "name") == "Faerie"
    assert guise_of(cabinet).scenery(session.run.world.content, "faerie").like == "forest"
    assert guise_of(cabinet).music(session.run.world.content, "faerie") == "cold"
    app.show(app.stack[:1])
    for screen in (
        cabinet.view.title_screen(cabinet),
        SkirmishScreen(cabinet),
        GuideScreen(cabinet, "specimens"),
    ):
        assert "Dragon" not in written(app, screen)
    assert cabinet.progress["guide"]["biome.faerie"] == 1
    assert len(cabinet.progress["specimens"]) == 1


@pytest.mark.parametrize(("left_out", "size"), [((), (390, 844)), (("looks", "text"), (1280, 720))])
def test_every_screen_of_a_modded_run_draws(app, left_out, size):
    cabinet, app.size = app.cabinets["clade"], size
    kept = {
        name: data
        for name, data in read_mod(FOLDER / "mods" / "example").files.items()
        if not name.startswith(left_out)
    }
    cabinet.mods.switch(cabinet.mods.install("mod.zip", zipped(kept)).id, True)
    session = Session(GAME, example_run().start, cabinet.content)
    run, bot, phases = session.run, GAME.bot("novice", 2), set()
    while not run.over:
        play_until(session, bot, lambda: run.waiting and run.state.phase not in phases)
        phases.add(run.state.phase)
        put_on(app, session)
        assert written(app)
    assert {"choose", "standoff", "battle", "aftermath"} <= phases
    assert written(app, result_screen(cabinet, cabinet.finish("run", session), run))
    assert written(app, TreeScreen(cabinet, run.world))
    written(app, _PosterOnScreen(cabinet, run))  # it is all backdrop, which has no labels
    assert "faerie" in written(app, GuideScreen(cabinet, "biomes")).lower()
    for tab in ("traits", "keywords", "specimens"):
        assert written(app, GuideScreen(cabinet, tab))
    duel = played(cabinet.content, "skirmish", loadout=single.loadout("dragon", "unicorn"))
    assert "unicorn" in written(app, SkirmishScreen(cabinet, duel.start)).lower()
    assert written(app, result_screen(cabinet, cabinet.finish("duel", duel), duel.run))
