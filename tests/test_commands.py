"""The commands that show nothing, and the API under them."""

import json

import pytest

from triptych import api

QUICK = ("--bot", "novice", "--difficulty", "expert")
SCENARIO = """
game = "tenronis"
board = ["XXXXXXXXX.",
         "XXXXXXXXX."]
queue = "T"
piece = { kind = "I", rotation = 1, cells = [[9, 2], [9, 3], [9, 4], [9, 5]] }
buffs = { volley = 2, salvo = 2, repair = 1 }
combo = 10
script = ["hard_drop", "wait 120"]
"""
ANSWER = {
    "board": [".........X", ".........X"],
    "piece": {"kind": "T", "rotation": 0, "cells": [[3, 19], [4, 19], [4, 20], [5, 19]]},
    "hp": 100,
    "enemy_hp": 82,
    "combo": 11,
    "score": 780,
    "missiles_fired": 6,
}


@pytest.fixture
def scenario_file(tmp_path):
    def write(text, name="drill.toml"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def test_sim_needs_no_display_and_loads_nothing_that_draws(cli_process):
    answer = cli_process("sim", "tenronis", *QUICK, "--json", python_options=["-X", "importtime"])
    loaded = {line.split("|")[-1].strip() for line in answer.err.splitlines()}
    assert answer.code == 0
    assert "triptych.games.tenronis.rules.run" in loaded
    assert not loaded & {"pygame", "moderngl", "triptych.gfx"}
    assert json.loads(answer.out).keys() >= {"seed", "won", "seconds", "progress", "score", "digest"}


def test_many_runs_come_in_order_and_equal_single_ones(cli_process):
    answer = cli_process("sim", "tenronis", *QUICK, "--seed", 4, "--runs", 3, "--json")
    singles = [api.run_bot("tenronis", "novice", seed, difficulty="expert") for seed in (4, 5, 6)]
    assert [json.loads(line) for line in answer.out.splitlines()] == singles
    assert len({line["digest"] for line in singles}) == 3


def test_without_json_the_answers_are_for_people(cli, scenario_file):
    assert (
        api.run_bot("tenronis", "novice", difficulty="expert")["digest"] in cli("sim", "tenronis", *QUICK).out
    )
    assert "    .........X\n  piece:" in cli("scenario", scenario_file(SCENARIO)).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("sim chess", "unknown game 'chess'; choose from tenronis"),
        ("sim tenronis --bot genius", "unknown bot 'genius'; choose from novice"),
        ("sim tenronis --mode zen", "unknown mode 'zen'; choose from campaign"),
        ("sim tenronis --difficulty easy", "unknown difficulty 'easy'; choose from casual"),
        ("sim tenronis --runs 2 --record run.json", "--record keeps one run"),
        ("sim tenronis --bot novice --difficulty expert --record .", "cannot be written"),
        ("replay verify missing.json", "missing.json: No such file"),
        ("scenario missing.toml", "missing.toml: No such file"),
    ],
)
def test_bad_arguments_exit_2_with_the_cause(cli, monkeypatch, tmp_path, arguments, words):
    monkeypatch.chdir(tmp_path)
    assert words in cli(*arguments.split()).refusal


@pytest.mark.parametrize("arguments", ["sim tenronis --seed -1", "sim tenronis --runs 0", "sim --fast"])
def test_a_bad_flag_exits_2_and_is_named(cli, arguments):
    answer = cli(*arguments.split())
    assert answer.code == 2
    assert next(word for word in arguments.split() if word.startswith("--")) in answer.err


def test_bad_input_in_a_batch_is_one_message_too(cli_process):
    assert "unknown bot" in cli_process("sim", "tenronis", "--bot", "genius", "--runs", 4).refusal


@pytest.mark.parametrize(
    "text",
    [
        SCENARIO,
        "\ufeff" + SCENARIO.replace("\n", "\r\n"),
        SCENARIO.upper(),
        SCENARIO.lower().replace('"wait 120"', '" wait  120 ", ""'),
    ],
    ids=["plain", "from Notepad", "capitals", "loosely typed"],
)
def test_a_scenario_reads_the_same_however_it_was_saved(cli, scenario_file, text):
    assert json.loads(cli("scenario", scenario_file(text), "--json").out) == ANSWER


@pytest.mark.parametrize(
    ("line", "field", "cause"),
    [
        ("stage = 11", "`stage`", "from 1 to 10"),
        ('stage = "two"', "`stage`", "Expected `int`"),
        ("hp = 0", "`hp`", "from 1 to 100"),
        ("combo = -1", "`combo`", ">= 0"),
        ("colour = 1", "`colour`", "unknown field"),
        ("hp = 5\nHP = 6", "`hp`", "given twice"),
        ('board = ["XXX"]', "`board`", "row 1 has 3 cells"),
        ('board = ["XXXXXXXXX?"]', "`board`", "'?'"),
        ("board = " + json.dumps(["X........."] * 21), "`board`", "from 0 to 20"),
        ('queue = "IQ"', "`queue`", "unknown piece 'Q'"),
        ("buffs = { volley = 6 }", "`buffs`", "from 0 to 5"),
        ("buffs = { luck = 1 }", "`buffs`", "unknown buff 'luck'"),
        ('piece = { kind = "O", cells = [[0, 0]] }', "`piece`", "do not make the piece"),
        ('piece = { kind = "O", cells = [[9, 0], [10, 0], [9, 1], [10, 1]] }', "`piece`", "outside"),
        ('script = ["left", "jump"]', "`script` line 2", "unknown word 'jump'"),
        ('script = ["hold 5"]', "`script` line 1", "hold 4"),
        ('script = ["hit laser 1"]', "`script` line 1", "unknown bullet 'laser'"),
        ('script = ["hit normal 10"]', "`script` line 1", "from 0 to 9"),
        ('script = ["wait 1.5"]', "`script` line 1", "whole number"),
        ('script = ["wait 216000", "left"]', "`script`", "from 0 to 216000"),
        ("stage = ", "line 2", "not valid TOML"),
        pytest.param("board = " + "[" * 50_000, "", "nested too deeply", id="deep"),
        pytest.param("#" * 2**20, "", "limit of 1 MB", id="large"),
    ],
)
def test_a_bad_scenario_is_refused_by_file_field_and_cause(cli, scenario_file, line, field, cause):
    message = cli("scenario", scenario_file(f'game = "tenronis"\n{line}\n')).refusal
    assert "drill.toml" in message and field in message and cause in message


def test_a_scenario_must_name_its_game(cli, scenario_file):
    assert "`game`" in cli("scenario", scenario_file("stage = 1")).refusal


def test_a_broken_json_file_is_not_called_toml(cli, scenario_file):
    file = scenario_file('// a drill\n{"game": "tenronis"}', "drill.json")
    assert "not valid JSON" in cli("scenario", file).refusal


def test_the_api_runs_records_and_verifies(tmp_path):
    file = tmp_path / "run.json"
    line = api.run_bot("tenronis", "novice", 3, difficulty="expert", record=str(file))
    assert api.verify_replay(str(file)) == line
    file.write_text(file.read_text().replace('"seed":3', '"seed":4'))
    with pytest.raises(api.Mismatch):
        api.verify_replay(file)


def test_the_api_plays_a_scenario(scenario_file):
    assert api.run_scenario(scenario_file(SCENARIO)) == ANSWER


def test_the_api_gives_out_a_copy_of_the_content():
    api.load_content("tenronis")["stages"][0]["hp"] = 1
    assert api.load_content("tenronis")["stages"][0]["hp"] == 100


@pytest.mark.parametrize("seed", [-1, 2**53, "1", 1.5])
def test_the_api_refuses_a_bad_seed(seed):
    with pytest.raises(api.BadInput, match="`seed`"):
        api.run_bot("tenronis", "novice", seed)
