import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from triptych.core.errors import BadInput
from triptych.core.replay import read_replay
from triptych.store import database
from triptych.store import profile as profile_module
from triptych.store.profile import RANKED, Profile, SaveError, Suspended

REPLAY_FILE = Path(__file__).parent / "golden" / "tenronis-1.replay.json"
REPLAY = read_replay(REPLAY_FILE)
GAME = "tenronis"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "玩家 #1 100%"


@pytest.fixture
def opened(folder):
    profiles = []

    def open_profile():
        profiles.append(Profile(folder))
        return profiles[-1]

    yield open_profile
    for profile in profiles:
        profile.close()


def pay(progress):
    return progress | {"coins": progress.get("coins", 0) + 1}


def finish(profile, run, score=0, when=0, bot=None, difficulty="standard"):
    start, result = replace(REPLAY.start, difficulty=difficulty), replace(REPLAY.result, score=score)
    profile.finish(run, replace(REPLAY, start=start, result=result), when, pay, bot)


def names(runs):
    return [past.run for past in runs]


def in_another_process(code, folder):
    prelude = (
        "import os, sys; from pathlib import Path; from triptych.store.profile import *; "
        "profile = Profile(Path(sys.argv[1])); replay = read_replay(Path(sys.argv[2]))\n"
    )
    return subprocess.Popen(
        [sys.executable, "-c", prelude + code, folder, REPLAY_FILE], stdout=subprocess.PIPE
    )


def test_triptych_home_decides_the_place(monkeypatch, tmp_path):
    monkeypatch.setenv("TRIPTYCH_HOME", str(tmp_path))
    assert database.default_folder() == tmp_path
    monkeypatch.delenv("TRIPTYCH_HOME")
    assert database.default_folder().name == "triptych"


def test_settings_progress_and_a_suspended_run_last(opened):
    first = opened()
    first.set_setting("language", "en")
    first.set_setting("language", "zh-Hant")
    first.set_setting("keys", {"left": ["A"]})
    first.set_progress(GAME, {"runs": 3})
    first.suspend(GAME, Suspended("a", 1, b"older"))
    first.suspend(GAME, Suspended("a", 2, b"newer"))
    first.close()
    again = opened()
    assert again.settings() == {"language": "zh-Hant", "keys": {"left": ["A"]}}
    assert (again.progress(GAME), again.suspended(GAME)) == ({"runs": 3}, ("a", 2, b"newer"))
    assert (again.progress("clade"), again.suspended("clade"), again.damaged_copy) == ({}, None, None)


def test_a_run_pays_once_even_with_two_copies_of_the_program(opened):
    one, other = opened(), opened()
    one.suspend(GAME, Suspended("a", 1, b"state"))
    finish(one, "a")
    other.suspend(GAME, Suspended("a", 1, b"state"))
    assert one.suspended(GAME) is None
    finish(other, "a")
    assert (one.progress(GAME), names(one.history(GAME))) == ({"coins": 1}, ["a"])


def test_a_bot_is_in_the_history_but_neither_paid_nor_ranked(opened):
    profile = opened()
    profile.suspend(GAME, Suspended("mine", 1, b"state"))
    finish(profile, "watched", bot="expert")
    assert (names(profile.history(GAME)), profile.progress(GAME)) == (["watched"], {})
    assert profile.high_scores(GAME, "campaign", "standard") == []
    assert profile.suspended(GAME).run == "mine"


def test_high_scores_are_the_best_ten_of_a_difficulty_the_earlier_first(opened):
    profile = opened()
    for number in range(15):
        finish(profile, str(number), score=number // 2, when=number)
    finish(profile, "casual", score=99, difficulty="casual")
    ranked = names(profile.high_scores(GAME, "campaign", "standard"))
    assert ranked == ["14", "12", "13", "10", "11", "8", "9", "6", "7", "4"]


def test_pruning_keeps_the_ranked_the_starred_and_the_recent(opened, folder, monkeypatch):
    monkeypatch.setattr(profile_module, "RECENT_REPLAYS", 3)
    profile = opened()
    for number in range(20):
        finish(profile, str(number), score=100 - number, when=number)
        profile.star(str(number), number == 12)
    kept = [past for past in profile.history(GAME) if past.replay]
    assert len(profile.history(GAME)) == 20
    assert sorted(map(int, names(kept))) == [*range(RANKED), 12, 17, 18, 19]
    assert len(list((folder / "replays").iterdir())) == len(kept)
    assert all(profile.replay(past.replay).result.score == past.score for past in kept)
    assert names(profile.starred(GAME)) == ["12"]


def test_an_unreadable_suspended_run_goes_to_a_file(opened):
    profile, junk = opened(), Suspended("a", 1, b"junk")
    profile.suspend(GAME, junk)
    assert profile.set_suspended_aside(GAME, junk).read_bytes() == b"junk"
    assert profile.suspended(GAME) is None


DAMAGE = {
    "junk": lambda data: b"not a database" * 100,
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a page zeroed": lambda data: data[:4096] + bytes(4096) + data[8192:],
    "a value changed": lambda data: data.replace(b'{"coins":1}', b'{"coins"\xff1}'),
}


def damage(profile, how):
    finish(profile, "a")
    profile.back_up()
    profile.close()
    file = profile.folder / database.FILE
    file.write_bytes(DAMAGE[how](file.read_bytes()))
    return file.read_bytes()


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_profile_is_set_aside_and_its_backup_offered(opened, how):
    damaged = damage(opened(), how)
    profile = opened()
    assert (profile.damaged_copy.read_bytes(), profile.progress(GAME)) == (damaged, {})
    assert profile.backup_on_offer
    profile.answer_offer(restore=True)
    assert (profile.progress(GAME), names(profile.history(GAME))) == ({"coins": 1}, ["a"])
    assert not profile.backup_on_offer


def test_the_offer_stands_until_answered_and_a_declined_backup_is_kept(opened, folder):
    damage(opened(), "junk")
    unanswered = opened()
    unanswered.back_up()
    unanswered.close()
    profile = opened()
    assert profile.backup_on_offer
    profile.answer_offer(restore=False)
    assert (profile.backup_on_offer, profile.progress(GAME)) == (False, {})
    (declined,) = folder.glob("profile.old-*.sqlite")
    assert b'{"coins":1}' in declined.read_bytes()


def test_damage_during_play_does_not_replace_the_backup(opened, folder):
    profile = opened()
    profile.set_progress(GAME, {"coins": 1})
    profile.back_up()
    sound = (folder / database.BACKUP).read_bytes()
    with closing(sqlite3.connect(folder / database.FILE)) as db, db:
        db.execute("UPDATE progress SET document = '{'")
    with pytest.raises(SaveError):
        profile.back_up()
    assert (folder / database.BACKUP).read_bytes() == sound


@pytest.mark.parametrize("ending", ["profile.close()", "os._exit(0)"])
def test_a_newer_profile_is_refused_and_left_untouched(folder, ending):
    with in_another_process(f"profile._db.execute('PRAGMA user_version = 99'); {ending}", folder) as newer:
        assert newer.wait() == 0

    def contents():  # the -shm file is an index that SQLite builds anew, and holds no data
        return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}

    before = contents()
    with pytest.raises(BadInput, match=r"profile\.sqlite.*newer release"):
        Profile(folder)
    assert contents() == before


def test_an_older_profile_is_migrated_with_its_data(opened, monkeypatch):
    older = opened()
    finish(older, "a")
    older.close()
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "UPDATE runs SET score = score + 1"])
    assert [opened().history(GAME)[0].score for _ in range(2)] == [1, 1]


def test_a_folder_that_cannot_be_made_is_named(folder):
    folder.write_text("a file")
    with pytest.raises(BadInput, match="cannot be opened"):
        Profile(folder)


def test_a_process_killed_inside_a_finish_has_paid_nothing_and_can_resume(opened, folder):
    code = (
        "profile.suspend('tenronis', Suspended('a', 1, b'state'))\n"
        "profile.finish('a', replay, 0, lambda progress: os._exit(9))"
    )
    with in_another_process(code, folder) as process:
        assert process.wait() == 9
    profile = opened()
    assert (profile.history(GAME), profile.progress(GAME), profile.suspended(GAME).run) == ([], {}, "a")
    finish(profile, "a")
    assert profile.progress(GAME) == {"coins": 1}


SAVING_FOR_EVER = """
while True:
    run = str(profile.progress("tenronis").get("coins", 0))
    profile.suspend("tenronis", Suspended(run, 1, run.encode() * 200_000))
    print(run, flush=True)
    profile.finish(run, replay, 0, lambda progress: {"coins": progress.get("coins", 0) + 1})
    profile.back_up()
"""


def test_a_process_killed_while_saving_leaves_a_whole_profile(folder):
    for saves in range(1, 6):
        with in_another_process(SAVING_FOR_EVER, folder) as process:
            last_saved = [int(process.stdout.readline()) for _ in range(saves)][-1]
            process.kill()
        with closing(Profile(folder)) as profile:
            history, suspended = profile.history(GAME, limit=10_000), profile.suspended(GAME)
            assert profile.damaged_copy is None
            assert profile.progress(GAME).get("coins", 0) == len(history) >= last_saved
            assert suspended in (None, (str(len(history)), 1, str(len(history)).encode() * 200_000))
            assert all(profile.replay(past.replay) == REPLAY for past in history)
