"""Mods as a player meets them: the screen, the rankings, and life after a mod is gone."""

import io
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from harness import Finger, choose, click, frames, open_app, reached_by_d_pad
from msgspec.structs import replace

from triptych.core.achievements import Achievements
from triptych.core.game import Start
from triptych.core.mods import read_mod, zipped
from triptych.core.playback import verify
from triptych.core.session import Session
from triptych.games.tenronis.view.screens.result import ResultScreen
from triptych.shell import flow, moving
from triptych.shell.exchange import Given
from triptych.shell.mods.attire import ModText
from triptych.shell.mods.screen import ModsScreen
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.rankings import top_runs
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.records import RecordsScreen
from triptych.store import database, transfer
from triptych.store.profile import Profile

CAMPAIGN = Start(mode="campaign", difficulty="standard", seed=5)
BOARD = ("campaign", "standard")


def tough(hp=150, name="Tough", game="tenronis", **more):
    manifest = f'format = 1\ngame = "{game}"\nname = "{name}"\nauthor = "Robin"\n'
    files = {"mod.toml": manifest, "rules.toml": f"[player]\nhp = {hp}\n"} | more
    return {path: text.encode() for path, text in files.items()}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def drop(app, name, data):
    moving.dropped(app, Given(name, lambda limit: data))
    let_pass(app, 0.1)


def showing(app):
    return type(app.top).__name__


def words(app):
    return [label.text for label in app.compose(0, with_labels=True).menus.labels]


def open_mods(app, game="tenronis"):
    app.push(ModsScreen(app, game))
    let_pass(app, 0.1)


def switched_on(app, files, name="tough.zip"):
    cabinet = app.cabinets["tenronis"]
    cabinet.mods.switch(cabinet.mods.install(name, zipped(files)).id, True)
    return cabinet


def finish(cabinet, run_id, start=CAMPAIGN, **outcome):
    session = Session(cabinet.game, start, cabinet.content)
    replay = session.replay()
    session.replay = lambda: replace(replay, result=replace(replay.result, **outcome)).sealed()
    return cabinet.finish(run_id, session)


def test_a_dropped_zip_is_listed_switched_on_and_kept_for_the_next_launch(app):
    revision = app.profile.revision
    drop(app, "我的 模組.zip", zipped(tough()))
    assert showing(app) == "ModsScreen" and app.profile.revision > revision
    assert {"Tough", "by Robin", "Rules", "1 changed"} <= set(words(app))
    tap(app, "Enter", "Escape")
    assert "Mod: Tough" in words(app)
    again = open_app(app.profile.folder)
    choose(again, "tenronis/play")
    assert "Mod: Tough" in words(again)
    flow.start_run(again.cabinets["tenronis"], CAMPAIGN)
    assert again.top.session.content["player"]["hp"] == 150 and "Mod: Tough" in words(again)
    again.profile.close()


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_the_screen_is_reached_from_the_settings_and_worked_by_pad_and_finger(app, size):
    app.size, shelf = size, app.cabinets["tenronis"].mods
    write(shelf.folder / "tough", tough())
    choose(app, "menu.settings")
    choose(app, "mods")
    let_pass(app, 0.4)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) >= {control.key for control in focus.controls} - {"back"}
    Finger(app).on("mod:tough", 0.3).lift()
    assert (shelf.on, app.top.chosen) == ([], "tough")
    Finger(app).on("mod:tough", 0.92).lift()
    assert shelf.on == ["tough"]
    click(app, "mod:tough")
    assert shelf.on == []


def test_the_launcher_opens_the_screen(app):
    choose(app, "mods.title")
    assert showing(app) == "ModsScreen"


def test_a_shorter_campaign_is_not_called_ten_changed_stages(app):
    open_mods(app)
    assert "5 changed · 5 cut" in words(app)


def test_a_suspended_run_with_mods_makes_a_profile_file_of_format_2(app):
    cabinet = app.cabinets["tenronis"]
    cabinet.suspend("plain", Session(cabinet.game, CAMPAIGN, cabinet.content))
    assert app.profile.contents().format == 1
    switched_on(app, tough())
    cabinet.suspend("modded", Session(cabinet.game, CAMPAIGN, cabinet.content))
    assert app.profile.contents().format == 2


def test_a_zip_is_added_from_the_exchange_folder_and_opens_its_own_games_tab(app):
    files = {"mod.toml": tough(game="clade")["mod.toml"]}
    write(app.profile.folder / "exchange", {"a.zip": zipped(files)})
    open_mods(app)
    choose(app, "add")
    choose(app, "file/a.zip")
    assert (len(app.stack), app.top.cabinet.game.id, app.top.chosen) == (2, "clade", "a.zip")
    assert "a.zip" not in [entry.id for entry in app.cabinets["tenronis"].mods.entries()]


def test_a_broken_mod_shows_its_mistakes_and_stays_off_until_it_is_mended(app):
    shelf = app.cabinets["tenronis"].mods
    write(shelf.folder / "tough", tough(**{"rules.toml": "[player]\nhpp = 1\n"}))
    open_mods(app)
    choose(app, "mod:tough")
    assert showing(app) == "MistakesScreen" and shelf.on == []
    assert "tough/rules.toml:2" in app.top.mistakes[0] and "hpp" in app.top.mistakes[0]
    tap(app, "Escape")
    write(shelf.folder / "tough", tough())
    let_pass(app, 1.2)
    choose(app, "mod:tough")
    assert shelf.on == ["tough"]


def test_what_is_no_mod_is_refused_and_nothing_replaces_a_sound_one_but_its_update(app):
    shelf = switched_on(app, tough()).mods
    drop(app, "tough.zip", b"PK, and no more")
    assert app.top.title == "mods.not_added"
    shelf.install("tough.zip", zipped(tough(hp=-1)))
    shelf.install("../tough.zip", zipped(tough(name="Another")))
    assert shelf.content["player"]["hp"] == 150
    shelf.install("tough.zip", zipped(tough(hp=160)))
    assert shelf.content["player"]["hp"] == 160
    assert sorted(path.name for path in shelf.folder.iterdir()) == ["tough-2.zip", "tough-3.zip", "tough.zip"]


@pytest.mark.parametrize(("fate", "said"), [("vanishes", "no longer there"), ("breaks", "now has mistakes")])
def test_a_mod_that_vanishes_or_breaks_is_switched_off_with_a_notice(app, fate, said):
    cabinet = switched_on(app, tough())
    switched_on(app, {"mod.toml": tough(name="Quiet")["mod.toml"]}, "quiet.zip")
    path = cabinet.mods.folder / "tough.zip"
    path.unlink() if fate == "vanishes" else path.write_bytes(zipped(tough(hp=-1)))
    flow.start_run(cabinet, CAMPAIGN)
    frames(app, 1)
    assert showing(app) == "Notice" and said in app.top.text
    assert app.profile.settings()["tenronis.mods"] == ["quiet.zip"]
    assert app.stack[-2].session.content["player"] == cabinet.game.content()["player"]


def test_modded_runs_are_ranked_apart_for_each_set_and_travel_in_a_profile_file(app, tmp_path):
    cabinet = app.cabinets["tenronis"]
    finish(cabinet, "plain", score=10)
    assert app.profile.contents().format == 1
    switched_on(app, tough())
    assert finish(cabinet, "tough", score=5).rank == 1
    switched_on(app, tough(hp=900))
    assert finish(cabinet, "tougher", score=99).rank == 1
    app.push(RecordsScreen(cabinet, BOARD))
    boards = []
    for _ in range(3):
        boards.append([past.run for past in app.top.runs])
        choose(app, "mods")
    assert boards == [["tougher"], ["tough"], ["plain"]]

    data = transfer.export(app.profile, {}).data
    index = json.loads(zipfile.ZipFile(io.BytesIO(data)).read("profile.json"))
    assert ["mods" in row for row in index["runs"]] == [False, True, True]
    assert index["format"] == 2
    other = open_app(tmp_path / "other")
    drop(other, "renamed.zip", data)
    choose(other, "profile.replace")
    let_pass(other, 0.1)
    assert other.profile.history("tenronis") == app.profile.history("tenronis")
    assert other.top.title == "mods.switched_off"
    assert [past.run for past in top_runs(other.cabinets["tenronis"], BOARD)] == ["plain"]
    other.profile.close()


def test_a_profile_from_before_mods_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / database.FILE)) as db:
        db.executescript(f"""{database.MIGRATIONS[0]}; PRAGMA user_version = 1;
            INSERT INTO runs VALUES
                ('old', 'tenronis', 'campaign', 'standard', 1, 70, 9, 10, 1, NULL, 5, NULL, 1);
            INSERT INTO progress VALUES ('tenronis', '{{"runs": 1}}');
            INSERT INTO suspended VALUES ('clade', 'half', 2, x'7b7d');""")
    with closing(Profile(tmp_path)) as profile:
        (past,) = profile.high_scores("tenronis", *BOARD)
        assert (past.run, past.score, past.starred, past.mods) == ("old", 70, True, "")
        assert (profile.progress("tenronis"), profile.suspended("clade").data) == ({"runs": 1}, b"{}")


@pytest.mark.parametrize("mode", ["campaign", "endless"])
def test_a_modded_run_of_tenronis_leaves_the_record_and_the_points_alone_and_says_so(app, mode):
    cabinet = app.cabinets["tenronis"]
    finish(cabinet, "plain", progress=1, score=1)
    before = cabinet.progress
    switched_on(app, tough())
    finished = finish(cabinet, "modded", replace(CAMPAIGN, mode=mode), won=True, progress=10, score=9)
    assert cabinet.progress == before | {"tutorial_done": mode == "campaign"}
    app.push(ResultScreen(cabinet, finished))
    let_pass(app, 0.1)
    assert "pays no points" in " ".join(words(app))
    assert not any(re.search(r"\d points", line) for line in words(app))


def test_a_modded_win_counts_in_another_games_progress_but_earns_no_achievement(app):
    cabinet = app.cabinets["clade"]
    cabinet.mods.switch(EXAMPLE, True)
    start = replace(CAMPAIGN, mode=cabinet.game.modes[0])
    result = finish(cabinet, "modded", start, won=True, progress=3).replay.result
    assert cabinet.progress.items() >= cabinet.game.after_run({}, start, result).items()
    assert cabinet.achievements.earned(cabinet.progress) == []


def test_a_modded_win_earns_no_achievement_and_a_plain_one_still_does(app):
    cabinet = switched_on(app, tough())
    finish(cabinet, "modded", won=True, progress=10, score=1)
    assert cabinet.achievements.earned(cabinet.progress) == []
    cabinet.mods.switch("tough.zip", False)
    finish(cabinet, "plain", won=True, progress=10, score=1)
    fresh = cabinet.game.after_run(
        {}, CAMPAIGN, cabinet.app.profile.replay(top_runs(cabinet, BOARD)[0].replay).result
    )
    assert (
        set(cabinet.achievements.earned(cabinet.progress)) >= set(cabinet.achievements.earned(fresh)) > set()
    )


@pytest.mark.parametrize(("with_mods", "earned"), [(False, []), (True, ["both"])])
def test_what_is_gained_only_once_may_count_with_mods(with_mods, earned):
    both = {"icon": "star", "lasting": "met.*", "each": 1, "goal": 2, "with_mods": with_mods}
    kit = Achievements({"group": {"all": {"both": both}}})
    assert kit.earned(kit.after_modded_run({"met": {"a": 1, "b": 1}}, {"met": {"a": 1}})) == earned


@pytest.mark.parametrize("game", ["tenronis", "scavenger", "clade"])
def test_plain_runs_of_every_board_are_paid_after_a_modded_one(app, game):
    cabinet = app.cabinets[game]
    cabinet.set_progress({"achievements": {"modded": {"wins": 1}}})
    for n, (mode, difficulty) in enumerate(cabinet.view.boards):
        start = Start(mode=mode, difficulty=difficulty, seed=1)
        assert finish(cabinet, f"run-{n}", start, won=True, progress=3).rank == 1


def test_a_modded_match_moves_no_rating(app):
    cabinet = switched_on(app, tough())
    start = replace(CAMPAIGN, mode="versus", options=("seat:keyboard:Ann", "seat:pad1:Bo"))
    finish(cabinet, "modded", start, stats={"winning_side": 1})
    assert "ratings" not in cabinet.progress
    cabinet.mods.switch("tough.zip", False)
    finish(cabinet, "plain", start, stats={"winning_side": 1})
    assert set(cabinet.progress["ratings"]) == {"Ann", "Bo"}


def test_a_daily_run_ignores_mods(app):
    cabinet = switched_on(app, tough())
    flow.start_run(cabinet, replace(CAMPAIGN, mode="daily"))
    assert app.top.session.content == cabinet.game.content() and "Mod: Tough" not in words(app)


@pytest.mark.parametrize("game", ["tenronis", "scavenger", "clade"])
def test_removing_a_mod_loses_nothing(app, game):
    cabinet, shelf = app.cabinets[game], app.cabinets[game].mods
    example = next(entry for entry in shelf.entries() if entry.id == EXAMPLE)
    shutil.copytree(example.path, shelf.folder / "mine")
    open_mods(app, game)
    choose(app, "mod:mine")
    tap(app, "Escape")
    texts, looks = cabinet.attire.texts("en"), cabinet.looks
    assert texts and looks

    def play():
        flow.start_run(cabinet, Start(mode=cabinet.game.modes[0], difficulty="standard", seed=3))
        screen, bot = app.top, cabinet.game.bot("novice", 3)
        for _ in range(40):
            for command in bot.act(screen.session.run):
                screen.send(command)
            screen.view.show(screen.session.advance())
        let_pass(app, 0.05)
        return screen

    def is_dressed():
        let_pass(app, 0.05)
        return texts.items() <= app.texts.items() and cabinet.looks == looks

    play().give_up()
    let_pass(app, 0.05)
    digest = play().session.run.digest()
    app.show(app.stack[:1])
    progress = cabinet.progress
    open_mods(app, game)
    choose(app, "remove:mine")
    choose(app, "mods.remove")
    tap(app, "Escape")
    assert progress and cabinet.progress == progress and cabinet.content == cabinet.game.content()
    assert read_mod(app.profile.folder / "removed-mods" / "mine").digest == example.mod.digest
    assert showing(app) == "Launcher" and not is_dressed()

    app.push(RecordsScreen(cabinet, cabinet.view.boards[0], None))
    (past,) = app.top.runs
    choose(app, past.run)
    assert showing(app) == "ReplayScreen" and is_dressed()
    verify(cabinet.game, app.top.playback.replay)
    app.show(app.stack[:1])
    flow.resume_run(cabinet)
    assert app.top.session.run.digest() == digest and is_dressed()
    app.top.give_up()
    assert is_dressed()
    assert cabinet.suspended is None
    app.show(app.stack[:1])
    flow.open_title(cabinet)
    app.push(cabinet.view.guide_screen(cabinet))
    for _ in range(8):
        tap(app, "KeyE")
    assert not is_dressed()
    app.show(app.stack[:1])
    if cabinet.suspended:  # a newcomer's first visit begins a run by itself
        flow.resume_run(cabinet)
    else:
        play()
    assert app.top.attire.names == ()
    app.top.give_up()
    assert len(app.profile.history(game)) == 3
    transfer.examine(transfer.export(app.profile, {}).data, {game: cabinet.game})


def test_a_mods_text_stays_text(app):
    assert ModText("{n} {m} {n.__class__} {0} {").format(n=1) == "1 {m} {n.__class__} {0} {"
    drop(app, "odd.zip", zipped(tough(name="{name} <b>{0.x}</b> %s")))
    tap(app, "Enter", "Escape")
    assert any(each.startswith("Mod: {name} <b>{0.x}</b> %s") for each in words(app))


def test_a_launch_with_no_mod_on_loads_nothing_that_reads_mods(tmp_path):
    write(tmp_path / "mods" / "tough", tough())
    script = f"""if True:
        import sys, pathlib, harness
        app = harness.open_app(pathlib.Path({str(tmp_path)!r}))
        app.frame([], 0.1, app.size)
        print([name for name in sys.modules if name.startswith("triptych.core.mods")])"""
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("[]\n", "")


@pytest.fixture
def launch(app, cli, monkeypatch):
    """The command line, with `app` for its window."""
    monkeypatch.setattr("triptych.cli.visual._open_window", lambda language, then, **how: then(app))
    return lambda *arguments: cli("play", "tenronis", *arguments)


def test_mods_on_the_command_line_are_for_that_launch_only(app, launch, tmp_path):
    switched_on(app, tough(hp=111, name="Usual"))
    first, second = write(tmp_path / "a", tough()), write(tmp_path / "b", tough(hp=170, name="Later"))
    assert launch("--mod", first, "--mod", second).code == 0
    assert app.top.session.content["player"]["hp"] == 170 and "Mod: Tough +1" in words(app)
    assert app.profile.settings()["tenronis.mods"] == ["tough.zip"]


def test_the_command_line_refuses_what_it_cannot_play(launch, tmp_path):
    assert "needs --mod" in launch("--watch").refusal
    assert "takes no --mod" in launch("--mode", "daily", "--mod", write(tmp_path / "a", tough())).refusal
    assert "player.hp" in launch("--mod", write(tmp_path / "b", tough(hp=-1))).refusal


def test_watching_restarts_at_each_edit_keeps_the_last_good_one_and_leaves_no_trace(
    app, launch, tmp_path, capsys
):
    cabinet, folder = app.cabinets["tenronis"], write(tmp_path / "mod", tough())
    flow.start_run(cabinet, CAMPAIGN)
    app.show(app.stack[:1])
    before = app.profile.contents()
    launch("--mod", folder, "--watch")
    first = app.top

    def hp():
        frames(app, 45)
        play = app.stack[2]
        assert play.session.start == first.session.start
        return play.session.content["player"]["hp"]

    write(folder, {".rules.toml.swp": b"litter", "notes.txt": b"litter"})
    assert hp() == 150 and app.top is first
    (folder / "rules.toml").rename(folder / "rules.toml~")
    frames(app, 5)
    write(folder, {"draft": b"[player]\nhp = 160\n"}).joinpath("draft").replace(folder / "rules.toml")
    assert hp() == 160
    write(folder, {"rules.toml": b"[player]\nhp = \n"})
    assert hp() == 160 and showing(app) == "BrokenEdit"
    assert "rules.toml:2" in app.top.mistakes[0] and "rules.toml:2" in capsys.readouterr().err
    (folder / "rules.toml").unlink()
    assert hp() == cabinet.game.content()["player"]["hp"] and showing(app) == "PlayScreen"
    write(folder, {"more/new.toml": b"[player]\nhp = 180\n"})
    assert hp() == 180
    app.top.give_up()
    let_pass(app, 0.1)
    assert app.profile.contents() == before
