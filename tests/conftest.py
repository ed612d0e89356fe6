import gc
import os
import subprocess
import sys
import tempfile
from typing import NamedTuple

import pytest
from harness import open_app

from triptych.cli.main import main
from triptych.games.catalog import GAMES
from triptych.games.tenronis.looks import Looks
from triptych.games.tenronis.view import guise

# Clade's scenes come from bot runs of seconds each, which a process plays only once.
_ON_CLADE_SCENES = {
    "test_battle_clarity",
    "test_battle_page",
    "test_creatures",
    "test_map",
    "test_notebook_pages",
}
_LONGEST_GROUPS = (
    "browser",
    "clade_scenes",
    "test_first_evening",
    "tenronis_scenes",
    "scavenger_scenes",
    "test_clade_window",
)


@pytest.fixture(scope="session", autouse=True)
def _homes(tmp_path_factory):
    """Not from `mktemp`, which lists all the earlier folders each time. The first is for shared fixtures."""
    homes = tmp_path_factory.mktemp("homes")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRIPTYCH_HOME", tempfile.mkdtemp(dir=homes))
        yield homes


@pytest.fixture(autouse=True)
def _home_for_each_test(_homes, monkeypatch):
    monkeypatch.setenv("TRIPTYCH_HOME", tempfile.mkdtemp(dir=_homes))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share costly fixtures stay in one process, and long groups go first, so all end together."""
    turns = {group: turn for turn, group in enumerate(_LONGEST_GROUPS)}
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_group(item)))
    items.sort(key=lambda item: turns.get(_group(item), len(turns)))


def _group(item):
    if item.path.parent.name == "browser":
        return "browser"
    if item.path.stem == "test_screens" and (name := item.name.partition("[")[2]):
        game = name.partition("-")[0]
        return f"{game}_scenes" if game in GAMES else "test_screens"
    return "clade_scenes" if item.path.stem in _ON_CLADE_SCENES else item.path.stem


def pytest_collection_finish():
    """Most of the collector's time would go on the modules and on the tests themselves."""
    gc.freeze()
    gc.set_threshold(20_000)


def _without_skips(report):
    if os.environ.get("TRIPTYCH_NO_SKIPS") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"TRIPTYCH_NO_SKIPS is set. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _without_skips((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _without_skips((yield))


@pytest.fixture
def app(tmp_path):
    """At the launcher, on a fresh profile."""
    app = open_app(tmp_path)
    yield app
    app.profile.close()


class Answer(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one message of an exit for bad input."""
        assert (self.code, self.out) == (2, "")
        (message,) = self.err.splitlines()
        return message


@pytest.fixture
def cli(monkeypatch, capsys):
    """The command line, in this process. Anything that would print a traceback fails the test."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["triptych", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        return Answer(exit.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def cli_process():
    """The command line in a process of its own, with no display."""

    def run(*arguments, python_options=()):
        env = {name: value for name, value in os.environ.items() if not name.endswith("DISPLAY")}
        command = [sys.executable, *python_options, "-m", "triptych", *map(str, arguments)]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        return Answer(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture(autouse=True)
def _plain_looks():
    """Tenronis wears a mod's looks for the whole process, and the next test may compare pictures."""
    yield
    guise.wear(Looks())
