"""Errors inside a game, met as a host meets them."""

import io
import zipfile
from pathlib import Path

import pytest
from harness import choose, frames

from triptych import api
from triptych.core.game import Start
from triptych.core.replay import read_replay
from triptych.games.catalog import GAMES
from triptych.shell import crashes, exchange, flow
from triptych.shell.scenes import FRAME
from triptych.shell.screens.crash import CrashNotice
from triptych.shell.screens.launcher import Launcher
from triptych.shell.screens.play import PlayScreen
from triptych.store import reports

each_game = pytest.mark.parametrize("game", GAMES)


class Injected(Exception):
    pass


def hosted(app, call):
    try:
        call()
    except Exception as error:
        crashes.recover(app, error)


def play(app, bot=None, until=lambda: False):
    """A bot's commands, sent as a person's are, until there is a crash."""

    def frame():
        if bot and isinstance(app.top, PlayScreen):
            for command in list(bot.act(app.top.session.run)):
                app.top.send(command)
        app.step([], 0.1)
        app.compose(0.1)

    for _ in range(300):
        hosted(app, frame)
        if isinstance(app.top, CrashNotice) or until():
            return
    pytest.fail("it never came")


def saved_run(app, game):
    rules, cabinet = GAMES[game], app.cabinets[game]
    flow.start_run(cabinet, Start(mode=rules.modes[0], difficulty="standard", seed=3))
    screen, bot = app.top, rules.bot("novice", 3)
    play(app, bot, until=lambda: screen.session.run.tick > 2)
    cabinet.suspend(app.at_stake.run, screen.session)
    return screen, bot


def break_from(monkeypatch, kind, method, is_due, after=False):
    real = getattr(kind, method)

    def faulty(self, *arguments, **named):
        answer = real(self, *arguments, **named) if after or not is_due(self) else None
        if is_due(self):
            raise Injected(f"in {Path.home() / 'secret'}")
        return answer

    monkeypatch.setattr(kind, method, faulty)


def answer(app, key):
    frames(app, 50)
    choose(app, key)


@each_game
@pytest.mark.parametrize(("method", "after"), [("advance", False), ("advance", True), ("apply", True)])
def test_an_error_in_the_rules_keeps_the_profile_and_its_replay_meets_it(
    app, monkeypatch, game, method, after
):
    screen, bot = saved_run(app, game)
    run, cabinet = screen.session.run, app.cabinets[game]
    tick = run.tick + 2
    break_from(monkeypatch, type(run), method, lambda run: run.tick >= tick, after)
    play(app, bot)
    assert [type(each) for each in app.stack] == [Launcher, CrashNotice]
    (report,) = reports.stored(app.profile.folder)
    assert app.top.detail == str(report)
    text = (report / reports.TEXT).read_text()
    assert all(
        part in text for part in ("format: 1", "triptych: ", "system: ", f"game: {game}", "Injected: in ~")
    )
    assert str(Path.home()) not in text
    with pytest.raises(Injected):
        api.verify_replay(report / reports.REPLAY)
    monkeypatch.undo()
    answer(app, "crash.go_on")
    flow.resume_run(cabinet)
    (app.profile.folder / "resumed.json").write_bytes(app.top.session.replay().encode())
    assert api.verify_replay(app.profile.folder / "resumed.json")["game"] == game


@each_game
@pytest.mark.parametrize("method", ["show", "draw"])
def test_an_error_in_a_view_is_met_again_in_the_viewer(app, monkeypatch, game, method):
    screen, bot = saved_run(app, game)
    tick = screen.session.run.tick + 2

    def is_due(view):
        return getattr(app.top, "playback", screen.session).run.tick >= tick

    break_from(monkeypatch, type(screen.view), method, is_due)
    play(app, bot)
    (report,) = reports.stored(app.profile.folder)
    api.verify_replay(report / reports.REPLAY)
    answer(app, "crash.go_on")
    flow.watch(app.cabinets[game], read_replay(report / reports.REPLAY))
    play(app)
    again = reports.stored(app.profile.folder)[-1]
    assert "ReplayScreen" in (text := (again / reports.TEXT).read_text())
    assert "Injected" in text


def test_an_error_at_a_tick_that_takes_a_digest_is_met_again(app, monkeypatch):
    screen, bot = saved_run(app, "tenronis")
    break_from(monkeypatch, type(screen.session.run), "advance", lambda run: run.tick == 599)
    play(app, bot)
    with pytest.raises(Injected):
        api.verify_replay(reports.stored(app.profile.folder)[0] / reports.REPLAY)


@each_game
@pytest.mark.parametrize("can_be_counted", [True, False])
def test_a_run_that_fails_on_every_continue_can_be_ended(app, monkeypatch, game, can_be_counted):
    saved_run(app, game)
    cabinet = app.cabinets[game]
    app.show(app.stack[:1])
    saved = cabinet.suspended
    broken = (type(cabinet.view), "run_view") if can_be_counted else (type(cabinet.game), "begin")
    break_from(monkeypatch, *broken, lambda _: True)
    hosted(app, lambda: flow.resume_run(cabinet))
    answer(app, "crash.go_on")
    assert cabinet.suspended == saved
    hosted(app, lambda: flow.resume_run(cabinet))
    assert read_replay(reports.stored(app.profile.folder)[-1] / reports.REPLAY).game == game
    answer(app, "crash.end_run")
    assert (type(app.top), cabinet.suspended) == (Launcher, None)
    assert len(app.profile.history(game)) == can_be_counted
    kept = [path.read_bytes() for path in app.profile.folder.glob("unreadable-*")]
    assert kept == ([] if can_be_counted else [saved.data])


def test_a_launcher_that_fails_is_hidden_and_a_notice_that_fails_stops_the_program(app, monkeypatch):
    break_from(monkeypatch, Launcher, "draw_world", lambda _: True)
    play(app)
    answer(app, "menu.quit")
    assert not app.running
    break_from(monkeypatch, CrashNotice, "draw_menus", lambda _: True)
    with pytest.raises(Injected):
        hosted(app, lambda: app.compose(FRAME))


def test_only_the_newest_reports_are_kept(app):
    (mine := app.profile.folder / reports.FOLDER / "crash-notes").mkdir(parents=True)
    names = [reports.new_name()[:-6] + f"{n:06}" for n in range(reports.KEPT + 3)]
    for name in names:
        reports.write(app.profile.folder, name, {reports.TEXT: b""})
    assert [path.name for path in reports.stored(app.profile.folder)] == names[3:]
    assert mine.exists()


def test_a_report_that_cannot_be_written_is_said_to_be_missing(app):
    (app.profile.folder / reports.FOLDER).write_text("in the way")
    crashes.recover(app, Injected())
    assert app.text("crash.unwritten") in app.top.text


def test_a_host_with_no_folders_offers_the_report_to_save(app):
    class Downloads(dict):
        on_disk = False
        give = dict.__setitem__

    exchange.install(app, downloads := Downloads(earlier=b""))
    saved_run(app, "tenronis")
    crashes.recover(app, Injected())
    answer(app, "crash.save")
    with zipfile.ZipFile(io.BytesIO(downloads.popitem()[1])) as report:
        assert set(report.namelist()) == {reports.TEXT, reports.REPLAY, reports.SUSPENDED}
    assert (type(app.top), app.top.detail) == (CrashNotice, "")
