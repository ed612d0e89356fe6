"""Cases worked out by other programs, played through the real command."""

import json
from pathlib import Path

import pytest


def cases(name):
    return json.loads((Path(__file__).parents[1] / "vectors" / f"{name}.json").read_bytes())["cases"]


TURNS, FIGHTS = cases("srs"), cases("tenronis")


@pytest.fixture(scope="module")
def play_all(cli_process, tmp_path_factory):
    def play(scenarios):
        folder = tmp_path_factory.mktemp("scenarios")
        files = [folder / f"{number}.json" for number in range(len(scenarios))]
        for file, scenario in zip(files, scenarios, strict=True):
            file.write_text(json.dumps(scenario))
        answer = cli_process("scenario", *files, "--json")
        assert (answer.code, answer.err) == (0, "")
        return [json.loads(line) for line in answer.out.splitlines()]

    return play


def test_every_srs_turn(play_all):
    scenarios = [
        {"game": "tenronis", "board": case["board"], "piece": case["piece"], "script": [case["turn"]]}
        for case in TURNS
    ]
    for case, answer in zip(TURNS, play_all(scenarios), strict=True):
        piece = case["piece"]
        quarters = {"cw": 1, "ccw": 3}[case["turn"]] if case["after"] else 0
        assert sorted(answer["piece"]["cells"]) == sorted(case["after"] or piece["cells"]), case["name"]
        assert answer["piece"]["rotation"] == (piece["rotation"] + quarters) % 4, case["name"]


def test_every_fight(play_all):
    for case, answer in zip(FIGHTS, play_all([case["scenario"] for case in FIGHTS]), strict=True):
        assert {key: answer[key] for key in case["expect"]} == case["expect"], case["name"]
