"""Kills, full disks, read-only folders, newer profiles and second copies."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
from harness import choose, frames, open_app
from profiles import furnished, held
from real_window import at_a_screen, wait_for

from triptych.core.game import Start
from triptych.games.catalog import GAMES
from triptych.hosts.desktop import host
from triptych.shell import flow
from triptych.shell.screens.storage import UnsavedNotice
from triptych.store import claim
from triptych.store.profile import Profile, SaveError

resource = pytest.importorskip("resource")


@pytest.fixture
def home():
    return furnished(Path(os.environ["TRIPTYCH_HOME"]))


@contextmanager
def full_disk():
    """The kernel refuses every write to a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def begin(app, game="tenronis"):
    flow.start_run(app.cabinets[game], Start(mode=GAMES[game].modes[0], difficulty="standard", seed=1))
    frames(app, 2)
    return app.top


def wait_for_retry(app):
    app.step([], 0.01)
    app.time += 5
    app.step([], 0.01)


def test_kills_at_random_moments_lose_nothing():
    command = [sys.executable, "-m", "tools.kills", "--kills", "6"]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["confirmed"]["suspended"] > 0


def test_a_full_disk_at_the_start_is_refused_and_loses_nothing(cli, home):
    before = held(home)
    with full_disk():
        answer = cli()
    assert "cannot be opened" in answer.refusal
    assert held(home) == before


def test_saves_that_find_no_room_in_a_run_are_made_once_there_is(tmp_path):
    app = open_app(tmp_path)
    play, cabinet = begin(app), app.cabinets["tenronis"]
    stored = cabinet.suspended
    with full_disk():
        play.send("pick 1")
        app.settings.set("music", 35)
        assert not cabinet.set_progress({"skin": "lantern"})
        app.show(app.stack[:1])
        wait_for_retry(app)
        assert "could not be saved" in app.toast.text
        assert app.profile.suspended("tenronis") == stored != (latest := cabinet.suspended)
    wait_for_retry(app)
    assert app.toast.text == app.text("storage.recovered")
    assert (app.profile.suspended("tenronis"), app.profile.settings()["music"]) == (latest, 35)
    app.close()


@pytest.mark.parametrize("game", GAMES)
def test_a_result_that_finds_no_room_is_paid_once_there_is(tmp_path, game):
    app = open_app(tmp_path)
    play, cabinet = begin(app, game), app.cabinets[game]
    with full_disk():
        play.give_up()
        app.compose(0.1)
        wait_for_retry(app)
        assert (app.profile.history(game), cabinet.suspended) == ([], None)
        begin(app, game)
        app.show(app.stack[:1])
    wait_for_retry(app)
    (past,) = app.profile.history(game)
    assert (app.profile.replay(past.replay), cabinet.progress["runs"]) == (play.finished.replay, 1)
    assert app.profile.suspended(game).run != past.run
    assert not list(tmp_path.rglob("*.new"))
    app.close()


def test_quitting_with_saves_waiting_asks_first(tmp_path, monkeypatch):
    app = open_app(tmp_path)
    monkeypatch.setattr(host, "Devices", type("Devices", (), {"closed": False}))
    desktop, asked = host.Desktop(None, app), []

    def frame():
        asked.append(type(app.top))
        choose(app, "unsaved.quit")

    desktop.frame = frame
    play = begin(app)
    with full_disk():
        play.give_up()
        app.running = False
        desktop.run()
    assert asked == [UnsavedNotice]
    app.close()
    with closing(Profile(tmp_path)) as profile:
        assert profile.run_count() == 1  # the last try, on the way out


def test_a_read_only_folder_is_refused_and_left_alone(home):
    as_a_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    if as_a_user and not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to heed permissions")
    before = held(home)
    for path in [home, *home.rglob("*")]:
        path.chmod(0o555)
    done = subprocess.run(
        [*as_a_user, sys.executable, "-m", "triptych"], capture_output=True, text=True, timeout=90
    )
    for path in [home, *home.rglob("*")]:
        path.chmod(0o755)
    assert (done.returncode, held(home)) == (2, before)
    assert f"{home}: the profile cannot be opened" in done.stderr


@pytest.mark.parametrize("newer", ["progress", "format", "rules"])
def test_progress_or_a_run_from_a_newer_release_is_refused_and_left_alone(cli, home, newer):
    with closing(Profile(home)) as profile:
        if newer == "progress":
            profile.set_progress(
                "clade", {"version": GAMES["clade"].progress_version + 1, "runs": "reshaped"}
            )
        else:
            run = json.loads((saved := profile.suspended("tenronis")).data)
            run["replay"][newer] += 1
            profile.suspend("tenronis", saved._replace(data=json.dumps(run).encode()))
    before = (home / "profile.sqlite").read_bytes()
    assert "newer release" in cli().refusal
    assert (home / "profile.sqlite").read_bytes() == before


def test_progress_that_a_game_cannot_read_is_damage_and_spares_the_backup(home):
    with closing(Profile(home, games=GAMES)) as profile:
        profile.back_up()
        profile.set_progress("tenronis", {"runs": "many"})
        with pytest.raises(SaveError):
            profile.back_up()
    with closing(Profile(home, games=GAMES)) as profile:
        assert b'"many"' in profile.damaged_copy.read_bytes()
        profile.answer_offer(restore=True)
        assert profile.progress("tenronis")["runs"] == 2


def test_a_second_copy_is_refused_but_may_watch_as_a_guest(cli, home, monkeypatch):
    monkeypatch.setattr(claim, "_GRACE_SECONDS", 0)
    before = held(home)
    with claim.claimed(home):
        assert "another window" in cli("play", "tenronis").refusal
        with ExitStack() as stack, closing(host._guest_profile(stack, home)) as guest:
            assert (guest.settings(), guest.run_count()) == (before[0].settings, 0)
    with claim.claimed(home):
        assert held(home) == before


def test_a_copy_started_with_no_terminal_shows_its_refusal_in_a_window(tmp_path):
    with at_a_screen(tmp_path) as player, claim.claimed(tmp_path):
        command = [sys.executable, "-m", "triptych"]
        player.process = subprocess.Popen(command, env=player.environment, stderr=subprocess.DEVNULL)
        window = wait_for("a window", lambda: player.x("search", "--onlyvisible", "--class", "triptych"))
        player.x("mousemove", "2", "2", "windowfocus", "--sync", window)
        wait_for("its end", lambda: player.press("Return") or player.process.poll() is not None)
        assert player.process.returncode == 2
    assert [path.name for path in tmp_path.iterdir()] == [claim.LOCK]
