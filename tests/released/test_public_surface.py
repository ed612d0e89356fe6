"""Commands, flags, JSON keys and `triptych.api` only ever gain."""

import ast
import json
from pathlib import Path

import pytest
from releases import FOLDER, RELEASES, lost, read
from short_games import short_game

from tools.released.surface import offered
from triptych import api
from triptych.bench import suite
from triptych.lab import cores

KEYS = read(FOLDER / "json-keys.json")


def keys_of(value, place=""):
    """Each as a path, through objects and lists."""
    if isinstance(value, list):
        return {key for each in value for key in keys_of(each, place)}
    if isinstance(value, dict):
        return {each for key in value for each in (place + key, *keys_of(value[key], f"{place}{key}."))}
    return set()


def assert_prints(name, answer):
    assert set(KEYS[name]) - keys_of(json.loads(answer.out)) == set()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_all_that_a_release_offered_is_offered_still_and_needs_nothing_new(release):
    was, now = read(release / "surface.json"), offered()
    assert lost(was, now) == []
    for kind in ("commands", "functions"):
        for name, parameters in was[kind].items():
            assert {key for key, each in now[kind][name].items() if each["required"]} <= parameters.keys()


def test_a_removal_or_a_change_is_noticed_and_an_addition_is_not():
    was = {"names": ["a", "b"], "flag": {"default": 1}, "rows": [{"id": 1}]}
    assert (
        lost(was, {"names": ["b", "c", "a"], "flag": {"default": 1, "new": 2}, "rows": [{"id": 1, "n": 0}]})
        == []
    )
    assert len(lost(was, {"names": ["a"], "flag": {"default": 2}, "rows": [{}]})) == 3


def test_the_api_defines_nothing_but_its_documented_names():
    body = ast.parse(Path(api.__file__).read_bytes()).body
    defined = [node.name for node in body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    defined += [node.targets[0].id for node in body if isinstance(node, ast.Assign)]
    assert {name for name in defined if not name.startswith("_")} <= set(api.__all__)
    manual = (FOLDER.parents[1] / "docs" / "commands.md").read_text("utf-8")
    assert [name for name in api.__all__ if f"| `{name}" not in manual] == []


def test_sim_keeps_its_keys(cli, tmp_path):
    """Each game's own keys are held by the line of its released replay."""
    assert_prints(
        "sim", cli("sim", "clade", "--bot", "random", "--mod", short_game(tmp_path, "clade"), "--json")
    )


@pytest.mark.parametrize("game", ["tenronis", "clade"])
def test_a_scenario_still_plays_and_keeps_its_keys(cli, game):
    assert_prints(f"scenario {game}", cli("scenario", FOLDER / "scenarios" / f"{game}.toml", "--json"))


def test_mod_check_keeps_its_keys(cli, tmp_path):
    mod = short_game(tmp_path, "tenronis", more="[player]\nhpp = 1\n")
    assert_prints("mod check", cli("mod", "check", mod, "--json"))


def test_balance_keeps_its_keys(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 1)
    monkeypatch.setattr("triptych.lab.report.comparison.CHANCE", 2)  # so that two runs have differences
    monkeypatch.setattr("triptych.lab.report.findings.Report.page", lambda report: b"")
    mod = short_game(tmp_path, "tenronis")
    flags = ("--runs", 2, "--mod", mod, "--against", mod, "--out", tmp_path / "report.html", "--json")
    assert_prints("balance", cli("balance", "tenronis", *flags))


def test_bench_prints_the_name_beside_the_figures(cli, monkeypatch):
    monkeypatch.setattr(suite, "in_own_process", lambda target: {"holds": False})
    assert json.loads(cli("bench", "verify", "--json").out) == {"name": "verify", "holds": False}
