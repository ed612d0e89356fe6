"""The pages round a run, worked as a player works them."""

from pathlib import Path

import pygame
import pytest
from harness import choose, click, down, frames, open_app, reached_by_d_pad, up

from triptych.core.documents import convert, written_over
from triptych.core.game import Start
from triptych.core.texts import LANGUAGES
from triptych.games.clade.career import progress
from triptych.games.clade.rules import goals, single
from triptych.games.clade.rules.content import Content
from triptych.games.clade.rules.run import LONGEST_NAME, name_command
from triptych.games.clade.rules.traits import Genetics, unmet
from triptych.games.clade.view.screens.guide import TABS, GuideScreen
from triptych.games.clade.view.screens.rename import RenameScreen
from triptych.games.clade.view.screens.result import ResultScreen
from triptych.games.clade.view.screens.scenes import SCENES
from triptych.games.clade.view.screens.skirmish import SkirmishScreen
from triptych.games.clade.view.screens.specimens import bearer
from triptych.games.clade.view.screens.tally import tally
from triptych.games.clade.view.screens.title import TitleScreen
from triptych.games.clade.view.screens.tree import TreeScreen
from triptych.games.clade.view.screens.verdict import VerdictScreen
from triptych.lab.runs import play_until
from triptych.shell import flow
from triptych.shell.host import Typed
from triptych.shell.scenes import tap


@pytest.fixture
def app(tmp_path):
    app = open_app(tmp_path / "home")
    app.push(TitleScreen(app.cabinets["clade"]))
    app.compose(0)
    yield app
    app.profile.close()


@pytest.fixture
def cabinet(app):
    return app.cabinets["clade"]


def written(app):
    frame = app.compose(0, with_labels=True)
    return frame.world.labels + frame.menus.labels


def page_text(app):
    return " ".join(label.text for label in written(app))


def begin_run(cabinet, seed=3, bot=None):
    flow.start_run(cabinet, Start(mode="run", difficulty="standard", seed=seed), bot)
    return cabinet.app.top.session


def play_out(app):
    """A bot plays in the person's place, and the page that follows is ready for keys."""
    play = app.top
    play_until(play.session, play.cabinet.game.bot("random", 1))
    play.give_up()
    frames(app, 40)


def test_a_newcomer_is_led_through_the_lesson_to_a_run(app):
    tap(app, "Enter")
    assert app.top.session.start.mode == "lesson"
    play_out(app)
    assert isinstance(app.top, VerdictScreen)
    app.compose(0)
    tap(app, "Enter")
    assert app.top.session.start.mode == "run"
    app.show([app.stack[0], TitleScreen(app.cabinets["clade"])])
    app.compose(0)
    assert app.top.ui.focus.key == "continue"


def test_a_skirmish_has_the_chosen_bodies_and_rules_and_leaves_a_saved_run_alone(app, cabinet):
    begin_run(cabinet)
    play_out(app)
    specimen = progress.read(cabinet.progress).specimens[0]
    begin_run(cabinet, 4)
    app.pop()
    saved = cabinet.suspended
    choose(app, "skirmish")
    tap(app, "ArrowLeft")
    click(app, "drawer 1", 0.42)
    choose(app, "rules classic")
    choose(app, "fight")
    world = app.top.session.run.world
    assert [single.entrant(world, side) for side in (0, 1)] == [specimen.traits, "snake"]
    assert single.looks(world, 0) == specimen.looks
    assert world.state.bout.position.rules.classic
    for keys in (["rematch"], ["bodies", "fight"]):
        play_out(app)
        for key in keys:
            choose(app, key)
        start = app.top.session.start
        assert (start.loadout, start.options) == (world.start.loadout, ("classic",))
    app.top.give_up()
    assert "Broken off" in page_text(app)
    choose(app, "title")
    choose(app, "lesson")
    play_out(app)
    assert cabinet.suspended == saved


def test_the_skirmish_names_parts_as_the_battle_does(app, cabinet):
    choose(app, "skirmish")
    shown = {label.text for label in written(app)}
    assert shown >= {cabinet.text(f"body.crab.part{n}") for n in range(5)}


def test_a_tree_shows_only_the_time_that_was_lived_and_names_its_ancestors(app, cabinet):
    SCENES["given-up"](app)
    world, shown = app.top.world, {label.text for label in written(app)}
    eras = [cabinet.text("reached", n=era) in shown for era in range(1, 5)]
    assert eras == [True, True, False, False]
    met, unmet = (cabinet.name("event", event, "name") for event in world.state.events[:2])
    assert met in shown
    assert unmet not in shown - {met}
    ancestors = [node for node in app.top.figure.layout(app.top.places()[1]).nodes if not node.tip]
    assert ancestors
    assert all(node.caption and node.caption.w > 80 and node.cell.h > 44 for node in ancestors)


@pytest.mark.parametrize("scene", ["victory", "given-up"])
def test_the_result_shows_what_adds_up_to_the_score(app, cabinet, scene):
    SCENES[scene](app)
    items = tally(cabinet, app.top.world)
    assert sum(item.times * item.worth for item in items) == goals.score(app.top.world)
    assert {label.text for label in written(app)} >= {item.product for item in items}


def test_a_specimen_with_a_trait_that_no_longer_exists_is_shown_but_cannot_fight(app, cabinet):
    relic = progress.Specimen(["herbivory", "gills", "gone"], 5, 99, 2, "extinct")
    cabinet.set_progress(written_over(progress.Progress(specimens=[relic]), {}))
    app.push(GuideScreen(cabinet, "specimens"))
    assert "gone" in page_text(app)
    app.push(SkirmishScreen(cabinet))
    assert "1/5" in page_text(app)


def test_the_result_counts_only_entries_that_are_new(app, cabinet):
    begin_run(cabinet)
    play_out(app)
    assert isinstance(app.top, ResultScreen)
    assert "Extinction" in page_text(app)
    assert app.top.figure.fate(app.top.world.lead) in " ".join(page_text(app).split())
    assert "New in the guide" in page_text(app)
    begin_run(cabinet)
    play_out(app)
    assert "New in the guide" not in page_text(app)
    choose(app, "replay")
    tap(app, "Escape")
    choose(app, "again")
    assert app.top.session.start.mode == "run"
    app.top.give_up()
    assert "Unfinished" in page_text(app)
    frames(app, 40)
    tap(app, "Escape")
    assert isinstance(app.top, TitleScreen)


def posters(app):
    return sorted((app.profile.folder / "posters").glob("*"))


def test_each_of_a_persons_runs_leaves_a_poster_and_says_where(app, cabinet):
    for count in (1, 2):
        begin_run(cabinet)
        play_out(app)
        assert len(posters(app)) == count
        assert Path(app.top.poster) in posters(app)
        assert Path(app.top.poster).name in page_text(app)
    assert min(pygame.image.load(app.top.poster).size) >= 1600
    begin_run(cabinet, bot="random")
    play_out(app)
    assert len(posters(app)) == 2


def test_a_poster_that_cannot_be_written_loses_nothing_and_can_be_tried_again(app, cabinet):
    obstacle = app.profile.folder / "posters"
    obstacle.write_text("a file, where the folder should be")
    begin_run(cabinet)
    play_out(app)
    assert "Poster not saved" in page_text(app)
    assert (len(app.profile.history("clade")), progress.read(cabinet.progress).runs) == (1, 1)
    obstacle.unlink()
    choose(app, "poster")
    assert "Poster saved" in page_text(app)
    assert len(posters(app)) == 1


def test_every_node_of_the_tree_tells_its_fate_and_a_name_stays_text(app, cabinet):
    session = begin_run(cabinet)
    world = session.run.world
    session.apply(name_command(world.lead.id, "{n} {0} {"))
    play_until(session, cabinet.game.bot("random", 1))
    app.push(TreeScreen(cabinet, world))
    assert "{n} {0} {" in page_text(app)
    nodes = [control for control in app.top.ui.focus.controls if control.key.startswith("node")]
    assert len(nodes) > 1
    for node in nodes:
        species = world.state.species[int(node.key.split()[1])]
        app.top.ui.focus.key = node.key
        assert app.top.figure.fate(species) in page_text(app)


def test_the_guide_holds_what_the_run_in_progress_has_met_but_not_its_future(app, cabinet):
    def met(chapter):
        return {entry.id for entry in GuideScreen(cabinet).chapters[chapter] if entry.met}

    assert not met("traits")
    world = begin_run(cabinet).run.world
    for _ in ("on screen", "suspended"):
        assert met("traits") == {trait for each in world.state.species for trait in each.traits}
        assert met("events") == {world.event}
        assert not met("endings")
        app.show(app.stack[:2])


def test_an_unmet_trait_shows_its_needs_and_keeps_its_lore(cabinet):
    entry = next(each for each in GuideScreen(cabinet).chapters["traits"] if each.id == "vertebrae")
    assert any(cabinet.text("trait.notochord.name") in fact for fact in entry.facts)
    assert entry.lore != cabinet.text("trait.vertebrae.lore")


def test_the_creature_that_shows_a_trait_could_exist(cabinet):
    content = convert(cabinet.game.content(), Content)
    genetics = Genetics(content)
    for trait in content.traits:
        held = bearer(content, genetics, trait).traits
        assert trait in held
        assert not any(unmet(content.traits[name].needs, held) for name in held)
        assert not any(set(genetics.rivals_of[name]) & set(held) for name in held)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_can_be_read_on_a_small_phone(app, cabinet, language):
    content = cabinet.game.content()
    tables = {"trait": content["traits"], "biome": content["biomes"], "event": content["events"]}
    everything = {f"{table}.{id}": 1 for table, ids in tables.items() for id in ids}
    cabinet.set_progress(written_over(progress.Progress(guide=everything), {}))
    app.settings.assume("language", language)
    app.size = (390, 780)
    app.push(guide := GuideScreen(cabinet))
    for tab, entries in guide.chapters.items():
        guide.open(tab)
        for n, entry in enumerate(entries):
            guide.ui.focus.key = f"{tab} {n}"
            assert min(label.size for label in written(app) if not label.clip) >= 11, entry.id


def test_the_shoulder_buttons_turn_through_every_tab(app, cabinet):
    choose(app, "guide")
    seen = []
    for _ in TABS:
        seen.append(app.top.tab)
        tap(app, "PadRB")
    assert (seen, app.top.tab) == (list(TABS), "primer")


@pytest.mark.parametrize("size", [(1280, 720), (390, 844)])
@pytest.mark.parametrize(
    "name", ["title", "skirmish", "lesson-done", "tree", "extinct", "guide", "guide-traits", "rename"]
)
def test_the_d_pad_reaches_every_control(app, name, size):
    app.size = size
    SCENES[name](app)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}


@pytest.fixture
def names(app, cabinet):
    given = []
    app.push(RenameScreen(cabinet, "Shy reefling", given.append))
    app.compose(0)
    return given


def test_typing_replaces_the_name_and_its_keys_do_not_work_the_menu(app, names):
    assert app.typing_place
    frames(app, 1, Typed("{Q}"), down("Space"), Typed(" "), up("Space"), Typed("狼狼"))
    tap(app, "KeyQ", "Backspace")
    assert "{Q} 狼" in page_text(app)
    tap(app, "Enter")
    assert names == ["{Q} 狼"]
    assert app.typing_place is None


def test_a_missing_character_and_a_full_name_are_explained(app, names):
    frames(app, 1, Typed("a\N{SAUROPOD}\x07b"))
    assert (app.typing.text, "U+1F995" in page_text(app)) == ("ab", True)
    frames(app, 1, Typed("c" * 99))
    assert len(app.typing.text) == LONGEST_NAME
    assert "at most" in page_text(app)
    frames(app, 150, down("Backspace"))
    tap(app, "Enter")
    assert names == [""]


def test_an_input_method_keeps_its_keys_until_it_settles(app, names):
    frames(app, 1, Typed("a"), Typed("lang", settled=False))
    tap(app, "Backspace", "Escape", "Enter")
    assert "alang" in page_text(app)
    frames(app, 1, Typed("狼"))
    tap(app, "Enter")
    assert names == ["a狼"]


def test_a_pad_renames_by_rolling(app, names):
    tap(app, "PadDown", "PadA")
    rolled = app.typing.text
    tap(app, "PadDown", "PadA")
    assert names == [rolled] * (rolled != "Shy reefling")
    assert isinstance(app.top, TitleScreen)


@pytest.mark.parametrize("leave", ["Escape", "PadB"])
def test_leaving_changes_nothing(app, names, leave):
    frames(app, 1, Typed("x"))
    tap(app, leave)
    assert (names, app.typing) == ([], None)
