"""`triptych profile export` and `import`."""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace
from profiles import furnished, held, played

from triptych.core.replay import MAX_TICKS
from triptych.games.catalog import GAMES
from triptych.store import archive, database, transfer
from triptych.store.archive import Refusal
from triptych.store.profile import Profile, Suspended

GOLDEN = Path(__file__).with_name("golden") / "profile-1.triptych"


@pytest.fixture
def home():
    return furnished(Path(os.environ["TRIPTYCH_HOME"]), runs=1, seed=20)


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    folder = furnished(tmp_path_factory.mktemp("other"))
    with closing(Profile(folder)) as profile:
        profile.set_setting("from_a_later_release", {"deep": [1, None]})
        profile.set_progress("fourth_game", {"version": 7})
        profile.set_progress("clade", {"guide": {"trait.halo": 2}, "new_key": "雲"})
        profile.suspend("fourth_game", Suspended("abc", 3, b"\xff\x00"))
    return folder


@pytest.fixture(scope="module")
def exported(other):
    with closing(Profile(other)) as profile:
        return transfer.export(profile, GAMES).data


@pytest.fixture
def file(tmp_path, exported):
    (tmp_path / "other.triptych").write_bytes(exported)
    return tmp_path / "other.triptych"


def on_disk(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_an_import_brings_everything_and_the_named_backup_undoes_it(cli, home, other, file, tmp_path):
    before = held(home)
    answer = cli("profile", "import", file)
    assert (answer.code, held(home)) == (0, held(other))
    assert cli("profile", "export", tmp_path / "new" / "again").code == 0
    assert archive.Archive((tmp_path / "new" / "again").read_bytes()).contents == held(other)[0]
    (backup,) = (home / "backups").iterdir()
    assert str(backup) in answer.out
    assert cli("profile", "import", backup).code == 0
    assert held(home) == before
    assert len(list((home / "backups").iterdir())) == 2


def test_a_file_of_the_first_format_still_opens(cli, home):
    assert "finished runs: 2, replays: 2, suspended runs: 1" in cli("profile", "import", GOLDEN).out


def edited(data, index=lambda index: None, entries=lambda entries: None):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    document = json.loads(parts["profile.json"])
    index(document)
    parts["profile.json"] = json.dumps(document)
    entries(parts)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return file.getvalue()


def index_with(*path, to):
    def change(node):
        for key in path[:-1]:
            node = node[key]
        node[path[-1]] = to

    return lambda data: edited(data, index=change)


def entry(name, content=b"{}"):
    return lambda data: edited(data, entries=lambda parts: parts.update({name: content}))


def a_replay(parts):
    return next(name for name in parts if name.startswith("replays/"))


FAULTS = {
    "empty": (lambda data: b"", "not a profile file"),
    "a replay": (lambda data: b'{"format": 1}', "not a profile file"),
    "another archive": (
        lambda data: edited(data, entries=lambda p: p.pop("profile.json")),
        "no profile.json",
    ),
    "cut short": (lambda data: data[:-40], "damaged"),
    "newer": (index_with("format", to=3), "newer release"),
    "newer progress": (index_with("progress", "clade", "version", to=2), "`progress.clade`: `version` 2"),
    "bad progress": (index_with("progress", "scavenger", "stock", to=5), "`progress.scavenger`"),
    "bad bindings": (index_with("settings", "tenronis.bindings", to=[1]), "`settings.tenronis.bindings`"),
    "bad date": (index_with("runs", 0, "finished", to=1e30), "finished"),
    "huge score": (index_with("runs", 0, "score", to=2**70), "score"),
    "a run twice": (index_with("runs", 0, "run", to="run1"), "twice"),
    "another game's replay": (index_with("runs", 0, "game", to="clade"), "not that of its run"),
    "a path for an id": (index_with("suspended", "tenronis", "run", to="../x"), "run"),
    "bad suspended run": (
        index_with("suspended", "tenronis", "data", to=base64.b64encode(b"{}").decode()),
        "`suspended.tenronis`",
    ),
    "deep": (index_with("settings", "x", to=json.loads("[" * 40 + "]" * 40)), "nested"),
    "deep and open": (entry("profile.json", b'{"a":' + b"[" * 100_000), "nested"),
    "outside": (entry("../outside.json"), "no part of this profile"),
    "absolute": (entry("/replays/00000000000000000000.json"), "no part of this profile"),
    "stray": (entry("replays/00000000000000000000.json"), "no part of this profile"),
    "missing": (lambda data: edited(data, entries=lambda p: p.pop(a_replay(p))), "missing"),
    "swapped": (lambda data: edited(data, entries=lambda p: p.update({a_replay(p): b"{}"})), "hash"),
    "swollen": (
        lambda data: edited(data, entries=lambda p: p.update({a_replay(p): bytes(17 << 20)})),
        "16 MB",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(fault, cli, home, file):
    spoil, cause = FAULTS[fault]
    file.write_bytes(spoil(file.read_bytes()))
    before = on_disk(home)
    refusal = cli("profile", "import", file).refusal
    assert str(file) in refusal
    assert cause in refusal
    assert on_disk(home) == before


def test_brackets_and_quotes_inside_text_are_not_nesting():
    document = {"a": '\\"[[[[' * 50, "b": ["", "{" * 99, "\\"]}
    assert archive.shallow_json(json.dumps(document).encode()) == document


def test_a_changed_byte_is_refused_or_harmless(exported):
    whole = transfer.examine(exported, {}).contents
    for at in [*range(0, len(exported), 37), *range(len(exported) - 260, len(exported))]:
        try:
            found = transfer.examine(exported[:at] + bytes([exported[at] ^ 0x55]) + exported[at + 1 :], {})
        except Refusal:
            continue
        assert found.contents == whole


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_UNPACKED_BYTES", "MAX_INDEX_BYTES", "MAX_REPLAYS"])
def test_each_limit_holds_both_ways(limit, cli, home, file, monkeypatch):
    monkeypatch.setattr(archive, limit, 0)
    assert "limit" in cli("profile", "import", file).refusal
    assert "limit" in cli("profile", "export", file.with_name("new")).refusal
    assert not file.with_name("new").exists()


def test_a_running_game_can_be_exported_but_not_imported_over(cli_process, home, file):
    with closing(Profile(home)) as running:
        before = running.contents()
        assert "running game" in cli_process("profile", "import", file).refusal
        assert cli_process("profile", "export", file).code == 0
        assert archive.Archive(file.read_bytes()).contents == running.contents() == before
        transfer.take_in(running, archive.Archive(file.read_bytes()))
        assert cli_process("profile", "export", file).code == 0  # its own import lets go of the lock


@pytest.mark.parametrize("moment", ["DELETE FROM runs", "INSERT INTO runs", "COMMIT"])
def test_an_import_that_is_killed_leaves_the_profile_as_it_was(moment, home, file):
    before, replays = held(home)
    program = f"""
import os, pathlib
from triptych.store import archive, profile, transfer
kept, begun = profile.Profile(pathlib.Path({str(home)!r})), []
def watch(sql):
    begun.extend([sql] * sql.startswith("DELETE"))
    if begun and sql.startswith({moment!r}):
        os._exit(9)
kept._db.set_trace_callback(watch)
transfer.take_in(kept, archive.Archive(pathlib.Path({str(file)!r}).read_bytes()))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    assert held(home)[0] == before
    assert held(home)[1].items() >= replays.items()


def test_with_no_room_for_a_backup_nothing_is_imported(cli, home, file):
    before = held(home)
    (home / "backups").write_text("a file, where the folder should be")
    assert "as it was" in cli("profile", "import", file).refusal
    assert held(home) == before


def test_what_is_damaged_already_is_named_and_does_not_spoil_the_export(cli, home, file):
    shutil.rmtree(home / "replays")
    with closing(Profile(home)) as profile:
        profile.suspend("clade", Suspended("abc", 1, b"{"))
    answer = cli("profile", "export", file)
    assert "suspended run of clade" in answer.err
    assert "missing or damaged" in answer.err
    assert "finished runs: 1, replays: 0, suspended runs: 1" in cli("profile", "import", file).out
    assert cli("profile", "import", *(home / "backups").iterdir()).code == 0
    assert held(home)[0].suspended["clade"].data == b"{"


def test_a_damaged_profile_is_not_exported_over_a_good_file_but_can_be_imported_over(cli, home, other, file):
    with closing(Profile(home)) as profile:
        profile.back_up()
    (home / database.FILE).write_bytes(b"x" * 4096)
    assert "damaged" in cli("profile", "export", file).refusal
    assert cli("profile", "import", file).code == 0
    assert held(home) == held(other)
    assert not (home / database.OFFERED).exists()


def test_an_export_never_lands_on_the_profile_or_a_folder(cli, home):
    assert "belongs to the profile" in cli("profile", "export", home / database.FILE).refusal
    assert "cannot be written" in cli("profile", "export", home).refusal
    assert "No such file" in cli("profile", "import", home / "absent").refusal


def test_a_total_that_has_outgrown_the_largest_number_is_exported_as_that_number(home):
    with closing(Profile(home)) as profile:
        profile.set_progress("clade", {"runs": 2**53, "wins": 3})
        exported = transfer.export(profile, GAMES).data
    assert transfer.examine(exported, GAMES).contents.progress["clade"] == {"runs": 2**53 - 1, "wins": 3}


def test_a_replay_past_the_limits_is_left_out_and_the_rest_can_be_imported(home):
    endless = replace(played(1).replay(), ticks=MAX_TICKS + 1).sealed()
    with closing(Profile(home)) as profile:
        profile.finish("endless", endless, 2e9, lambda progress: progress)
        exported = transfer.export(profile, GAMES)
    assert len(exported.left_out) == 1
    assert len(transfer.examine(exported.data, GAMES).contents.runs) == 2
