"""What players stored with each release opens whole. When one of these fails, mend the code."""

import hashlib
import json
import os
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from harness import Ear, blank_glyph, frames
from releases import FOLDER, RELEASES, lost, read

from triptych import api
from triptych.core.playback import Playback, verify
from triptych.core.replay import read_replay
from triptych.core.session import Session
from triptych.games.catalog import GAMES, listings
from triptych.games.tenronis.editor import code
from triptych.gfx.device import NullDevice
from triptych.shell import flow
from triptych.shell.app import App
from triptych.shell.rankings import top_runs
from triptych.shell.screens.launcher import Launcher, open_launcher
from triptych.shell.screens.play import PlayScreen
from triptych.store.profile import Profile

KEPT = [path for release in RELEASES for path in sorted(release.iterdir()) if path.is_dir()]
each_game = pytest.mark.parametrize("kept", KEPT, ids=lambda path: f"{path.parent.name}-{path.name}")


def assert_whole(profile, kept):
    """Against the export of the same profile, read with none of our code."""
    with zipfile.ZipFile(kept / "export.triptych") as export:
        was = json.loads(export.read("profile.json"))
        del was["format"]
        assert lost(was, json.loads(msgspec.json.encode(profile.contents()))) == []
        for name in (run["replay"] for run in was["runs"]):
            replay = profile.replay(name)
            assert replay.sealed().seal == json.loads(export.read(f"replays/{name}.json"))["seal"]


def test_no_fixture_has_been_changed_or_made_again():
    lines = (FOLDER / "SHA256SUMS").read_text("utf-8").splitlines()
    sums = {FOLDER / name: digest for digest, name in (line.split("  ") for line in lines)}
    assert {path for release in RELEASES for path in release.rglob("*") if path.is_file()} <= sums.keys()
    assert [path for path in sums if hashlib.sha256(path.read_bytes()).hexdigest() != sums[path]] == []
    assert {path.name for path in KEPT} == set(GAMES)


@each_game
def test_a_profile_opens_whole_and_its_runs_go_on(kept, tmp_path):
    folder, expected = shutil.copytree(kept / "profile", tmp_path / "profile"), read(kept / "expected.json")
    profile = Profile(folder, games=GAMES)
    app = App(listings(), profile, NullDevice(), blank_glyph, Ear())
    with closing(app):
        open_launcher(app)
        cabinet = app.cabinets[kept.name]
        app.compose(0)
        frames(app, 1)
        assert (type(app.top), app.settings["language"], app.settings["music"]) == (Launcher, "zh-Hant", 35)
        assert_whole(profile, kept)
        assert lost(expected["loadout"], cabinet.next_start().loadout) == []
        assert lost(expected["achievements"], list(cabinet.achievements.earned(cabinet.progress))) == []

        modded, *plain = profile.history(kept.name)
        board = (modded.mode, modded.difficulty)
        assert (cabinet.mods.on, top_runs(cabinet, board)) == (["kept"], [modded])
        assert set(top_runs(cabinet, board, mods="")) == {past for past in plain if past.mode == modded.mode}

        for slot, saved in profile.contents().suspended.items():
            flow.resume_run(cabinet, slot.partition("_")[2])
            play = app.top
            assert isinstance(play, PlayScreen)
            assert play.session.run.tick == json.loads(saved.data)["replay"]["ticks"]
            play.count = 0
            frames(app, 10)
            play.give_up()
            assert (profile.history(kept.name)[0].run, profile.suspended(slot)) == (saved.run, None)
            verify(cabinet.game, play.finished.replay)


@each_game
def test_an_export_is_imported_whole(cli, kept):
    assert cli("profile", "import", kept / "export.triptych").code == 0
    with closing(Profile(Path(os.environ["TRIPTYCH_HOME"]), games=GAMES)) as profile:
        assert_whole(profile, kept)


@each_game
def test_a_replay_verifies_and_prints_all_that_it_did(cli, kept):
    answer = cli("replay", "verify", kept / "replay.json", "--json")
    assert (answer.code, lost(read(kept / "expected.json")["replay"], json.loads(answer.out))) == (0, [])


@each_game
def test_a_suspended_run_goes_on_to_the_end_of_its_replay(kept):
    game, replay = GAMES[kept.name], read_replay(kept / "replay.json")
    session = Session.resume(game, (kept / "suspended.json").read_bytes())
    rest = replay.commands[len(session.replay().commands) :]
    playback = Playback(game, msgspec.structs.replace(replay, commands=rest))
    playback.run = session.run
    assert 0 < session.run.tick < replay.ticks
    while not playback.finished:
        playback.step()
    assert session.run.digest() == replay.digest


@each_game
def test_a_mod_loads_as_the_same_mod(kept):
    content = api.load_content(kept.name, mods=[kept / "mod"])
    assert lost(read(kept / "expected.json")["mods"], content.pop("mods")["list"]) == []
    assert content != api.load_content(kept.name)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_stage_code_opens_as_the_same_stage(release):
    stage = read(release / "tenronis" / "expected.json")["stage"]
    assert (
        lost(stage["draft"], json.loads(msgspec.json.encode(code.decode(stage["code"], {"volley": 2})))) == []
    )
