"""The stage editor, worked as a player works it."""

import pytest
from harness import Finger, begin_fight, choose, click, down, frames, open_app, reached_by_d_pad

from triptych.core.mods import read_mod
from triptych.games.tenronis.editor import code
from triptych.games.tenronis.view.editor import keeping
from triptych.games.tenronis.view.editor.pages import PAGES
from triptych.games.tenronis.view.editor.screen import EditorScreen
from triptych.games.tenronis.view.editor.trial import TrialScreen
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.shell import clipboard
from triptych.shell.host import Pointer, Typed
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.notice import Notice


def edit(app):
    app.show([app.stack[0], TitleScreen(app.cabinets["tenronis"])])
    choose(app, "tenronis.editor.entry")
    assert isinstance(app.top, EditorScreen)
    return app.top


def rect_of(app, key):
    app.compose(0)
    return next(control.rect for control in app.top.ui.focus.controls if control.key == key)


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_the_d_pad_reaches_every_control_of_every_page(app, size):
    app.size = size
    editor = edit(app)
    editor.bench.flip("summon")
    for page in PAGES:
        editor.inspect(page)
        editor.ui.focus.key = "tabs"
        let_pass(app, 0.05)
        assert reached_by_d_pad(editor.ui.focus) == {control.key for control in editor.ui.focus.controls}


def test_a_pad_changes_a_number_and_undoes_it(app):
    bench = edit(app).bench
    for _ in range(3):
        tap(app, "PadDown")
        frames(app, 12)
    tap(app, "PadRight")
    assert bench.draft.hp == 350
    tap(app, "PadX")
    assert bench.draft.hp == 300


def test_a_mouse_or_a_finger_drags_an_attack_along_the_timeline(app):
    bench, card, roll = edit(app).bench, rect_of(app, "salvo 0"), rect_of(app, "roll")
    for action, x in (("down", card.cx), ("move", roll.cx), ("up", roll.cx)):
        frames(app, 1, Pointer(action, x, card.cy))
    assert [salvo.at for salvo in bench.phase.salvos] == [210, 270, 360]
    app.size = (390, 844)
    Finger(app).on("salvo 2").drag(-250, 0).lift()
    assert bench.salvo.at == 0 and bench.salvo.lanes == (9, 7, 5, 3, 1)


def test_the_preview_fires_what_was_just_set(app):
    editor = edit(app)
    editor.bench.change("", "interval", 0)
    click(app, "salvo 0")
    click(app, "lane/9")
    click(app, "salvo_bullet", 0.95)
    frames(app, 20)
    aims = editor.preview.world.state.aims
    assert [(aim.kind, aim.x) for aim in aims] == [("add_block", x) for x in (0, 2, 4, 6, 8, 9)]


def test_the_draft_and_its_undos_outlast_a_crash(app, tmp_path):
    edit(app)
    click(app, "name")
    frames(app, 1, Typed("夜{鷺}"))
    tap(app, "Enter")
    click(app, "add_phase")
    frames(app, 30)
    app.profile.close()
    again = open_app(tmp_path)
    bench = edit(again).bench
    assert (bench.draft.name, len(bench.draft.phases)) == ("夜鷺", 3)
    bench.undo()
    assert len(bench.draft.phases) == 2
    again.profile.close()


def test_a_stored_draft_that_cannot_be_read_is_set_aside(app):
    app.settings.set(keeping.HISTORY, ["TEN9-FUTURE", 5])
    edit(app)
    click(app, "add_phase")
    app.pop()
    assert app.profile.settings()[keeping.UNREAD] == ["TEN9-FUTURE", 5]


def test_a_trial_costs_and_earns_nothing_and_comes_back(app):
    cabinet = app.cabinets["tenronis"]
    begin_fight(app)
    editor = edit(app)
    editor.bench.change("", "name", "Heron")
    before = cabinet.suspended, cabinet.progress
    tap(app, "KeyT")
    run = app.top.session.run
    assert isinstance(app.top, TrialScreen) and cabinet.name("ship", run.world.stage.ship) == "Heron"
    frames(app, 20)
    tap(app, "Enter")
    frames(app, 140)
    run.state.enemy_hp = 0
    frames(app, 200)
    assert app.top.title == "tenronis.editor.won"
    choose(app, "tenronis.editor.again")
    assert app.top.session.run is not run
    tap(app, "Escape")
    choose(app, "tenronis.editor.return")
    assert app.top is editor and (cabinet.suspended, cabinet.progress) == before
    assert not app.profile.history("tenronis")


def test_too_much_fire_is_refused_before_it_is_played(app):
    bench = edit(app).bench
    bench.change("", "bullet_speed", 3)
    bench.change("salvo", "repeats", 5)
    bench.change("phase", "ticks", 120)
    for _ in range(5):
        bench.add_salvo(copied=True)
    bench.select(1)
    bench.remove_phase()
    click(app, "try")
    assert isinstance(app.top, Notice) and app.top.title == "tenronis.editor.crowded"


def test_the_bots_play_between_frames_and_can_be_stopped(app):
    editor = edit(app)
    click(app, "ask")
    hearing = app.top.hearing
    frames(app, 3)
    assert hearing.playing[1].tick > 0 and not hearing.done
    tap(app, "Escape")
    assert app.top is editor and not editor.studio.grades


def test_a_code_goes_through_the_clipboard_and_a_damaged_one_changes_nothing(app):
    bench, pocket = edit(app).bench, clipboard.of(app)
    click(app, "add_salvo")
    made = bench.draft
    for key in ("share", "copy", "anew", "share", "open"):
        click(app, key)
    whole, pocket.text = pocket.text, pocket.text[:-4]
    click(app, "paste")
    assert "damaged" in app.top.fault and bench.draft == bench.kit.draft
    pocket.text = whole
    frames(app, 1, down("ControlLeft"), down("KeyV"))
    assert bench.draft == made


def test_a_code_can_be_typed(app):
    bench = edit(app).bench
    text = code.encode(bench.draft)
    for key in ("add_phase", "share", "open"):
        click(app, key)
    for char in text.lower():
        frames(app, 1, Typed(char))
    tap(app, "Enter")
    assert bench.draft == bench.kit.draft


def test_a_stage_is_saved_as_a_mod_and_as_a_zip(app, tmp_path):
    bench, cabinet = edit(app).bench, app.cabinets["tenronis"]
    for hp in (400, 450):
        bench.change("", "hp", hp)
        for key in ("share", "install", "tenronis.editor.switch_on", "back"):
            click(app, key)
    assert [stage["hp"] for stage in cabinet.content["stages"]] == [450] and len(cabinet.mods.on) == 1
    click(app, "share")
    click(app, "give")
    assert read_mod(tmp_path / "exchange" / "stage-iron-bastion.zip").name == "Iron Bastion"


def test_a_trials_result_outlasts_a_player_who_is_still_dropping_pieces(app):
    edit(app)
    tap(app, "KeyT")
    frames(app, 20)
    tap(app, "Enter")
    frames(app, 140)
    app.top.session.run.state.enemy_hp = 0
    for _ in range(40):
        tap(app, "Space")
        frames(app, 6)
    assert app.top.title == "tenronis.editor.won"
    frames(app, 80)
    tap(app, "Space")
    assert isinstance(app.top, EditorScreen)


def test_the_example_mod_keeps_its_whole_campaign_when_switched_on_after_a_saved_stage(app):
    edit(app)
    for key in ("share", "install", "tenronis.editor.switch_on"):
        choose(app, key)
    cabinet = app.cabinets["tenronis"]
    assert len(cabinet.content["stages"]) == 1
    cabinet.mods.switch(EXAMPLE, True)
    assert not cabinet.content["modes"]["campaign"]["levels"] and len(cabinet.content["stages"]) == 5
