"""A real process, killed at each step of banking a run's loot and of doubling it."""

import itertools
import subprocess
import sys
from pathlib import Path

import pytest
from harness import open_app

from triptych.core.session import Session
from triptych.games.scavenger.view.screens import offers

# It stops before the nth statement that it sends to the database, and waits there to be killed.
BANKER = """
import itertools, sys
from pathlib import Path
from harness import open_app
from test_banking import bank

app, statements = open_app(Path(sys.argv[1])), itertools.count(1)

def before(statement):
    if not statement.startswith("SELECT") and next(statements) == int(sys.argv[2]):
        print("stopped", flush=True)
        sys.stdin.read()

app.profile._db.set_trace_callback(before)
bank(app.cabinets["scavenger"])
print("done", flush=True)
sys.stdin.read()
"""
BEFORE = {"opening_done": True, "stock": {"stamp": 2}}


def bank(cabinet):
    """What a player does on coming back: end the run if it is still there, and double its loot."""
    if suspended := cabinet.suspended:
        cabinet.finish(suspended.run, Session.resume(cabinet.game, suspended.data))
    offers.ask(cabinet, "double", "double/1", lambda answer: None)


def run_with_loot(cabinet):
    game = cabinet.game
    session, bot = Session(game, game.ledger.next_start(BEFORE, 3), game.content()), game.bot("regular", 3)
    while not session.run.outcome().stats.get("cotton"):
        assert not session.run.over
        for command in bot.act(session.run):
            session.apply(command)
        session.advance()
    return session


def kill_at(step, folder):
    here = Path(__file__).parent
    code = f"import sys; sys.path += {[str(here), str(here.parent)]}" + BANKER
    with subprocess.Popen(
        [sys.executable, "-c", code, str(folder), str(step)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        said = process.stdout.readline().strip()
        process.kill()
    if said not in ("stopped", "done"):
        pytest.fail("the process ended by itself")
    return said


def test_loot_and_its_doubling_are_paid_exactly_once_wherever_the_process_dies(tmp_path):
    session, states = None, set()
    for step in itertools.count(1):
        folder = tmp_path / str(step)
        app = open_app(folder)
        cabinet = app.cabinets["scavenger"]
        session = session or run_with_loot(cabinet)
        cotton = session.run.outcome().stats["cotton"]
        cabinet.set_progress(BEFORE)
        cabinet.suspend("run", session)
        app.profile.close()

        said = kill_at(step, folder)

        app = open_app(folder)
        cabinet = app.cabinets["scavenger"]
        stock = cabinet.progress["stock"]
        states.add((cabinet.suspended is not None, stock.get("cotton", 0) / cotton, stock["stamp"]))
        bank(cabinet)
        progress = cabinet.progress
        assert (progress["runs"], progress["stock"]["cotton"], progress["stock"]["stamp"]) == (
            1,
            2 * cotton,
            1,
        )
        app.profile.close()
        if said == "done":
            break
    assert states == {(True, 0, 2), (False, 1, 2), (False, 2, 1)}
