"""A short, seeded round of tools/fuzz, and the inputs that longer rounds have found."""

import base64
import json
from functools import reduce
from operator import getitem

import pytest
from mods.mod_writing import files_of
from msgspec.structs import replace

from tools.fuzz import samples
from tools.fuzz.mutation import as_json
from tools.fuzz.running import Fuzzer, is_accepted
from tools.fuzz.using import Player
from triptych.core.documents import parse
from triptych.core.errors import BadInput
from triptych.core.game import MAX_SEED, Start
from triptych.core.mods import zipped
from triptych.core.replay import replay_from
from triptych.core.session import Session, run_of
from triptych.games.catalog import GAMES
from triptych.games.clade.view.screens.course import rounds_of
from triptych.games.scavenger.rules.tables import Foe
from triptych.store import archive, transfer


@pytest.fixture(scope="module")
def player(tmp_path_factory):
    player = Player(tmp_path_factory.mktemp("fuzz"))
    yield player
    player.close()


def put(document, path, value):
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    reduce(getitem, parents, document)[last] = value
    return document


@pytest.mark.parametrize(
    ("reader", "inputs"), [("replay", 8), ("profile", 4), ("mod", 8), ("stage-code", 20), ("scenario", 40)]
)
def test_each_input_gives_a_result_or_a_refusal(reader, inputs, tmp_path):
    fuzzer = Fuzzer(reader, 1, tmp_path)
    assert [finding.report for finding in fuzzer.findings(iter(range(inputs)))] == []
    assert fuzzer.tally["accepted"] + fuzzer.tally["refused"] == inputs


@pytest.mark.parametrize("game", GAMES)
def test_no_state_that_play_reaches_is_refused(game):
    for suspended in samples.moments(game):
        assert Session.resume(GAMES[game], suspended).run.digest() == Session.recording_in(suspended).digest


@pytest.mark.parametrize(
    ("game", "path", "value", "field"),
    [
        ("clade", "holders.0", 99, "holders"),
        ("clade", "species.0.traits", ["gills"], "species"),
        ("clade", "species.0.parent", 0, "species"),
        ("clade", "species.1.ours", True, "species"),
        ("clade", "species.9.born", 0, "species"),
        ("clade", "generation", 21, "generation"),
        ("clade", "store", 2**70, "store"),
        ("clade", "events", [], "events"),
        ("scavenger", "floor.number", 10**9, "floor"),
        ("scavenger", "floor.foes", [3, ""], "foes"),
        ("scavenger", "x", -500, "x"),
        ("scavenger", "fires_at", [], "fires_at"),
        ("scavenger", "cards", ["weapon.nothing"], "cards"),
    ],
)
def test_a_state_that_no_run_reaches_is_refused_by_its_field(game, path, value, field):
    saved = json.loads(samples.golden(game, "suspended")[-1].read_bytes())
    state = as_json(put(json.loads(saved["state"]), path, value))
    with pytest.raises(BadInput, match=f"`state`.*{field}"):
        run_of(GAMES[game], replay_from(saved["replay"]), state)


def test_a_trait_cannot_be_shed_before_it_is_gained():
    saved = json.loads(samples.golden("clade", "suspended")[-1].read_bytes())
    state = put(json.loads(saved["state"]), "species.0.gained", [[2, "dormancy"]])

    def shed_in(generation):
        edited = as_json(put(state, "species.0.shed", [[generation, "dormancy"]]))
        return run_of(GAMES["clade"], replay_from(saved["replay"]), edited)

    assert "dormancy" not in shed_in(2).state.species[0].traits_by(2)
    with pytest.raises(BadInput, match=r"`state`.*species"):
        shed_in(1)


def test_a_replay_with_a_number_too_large_to_seal_is_refused():
    document = json.loads(samples.golden("clade", "replay")[0].read_bytes())
    with pytest.raises(BadInput, match="64 bits"):
        replay_from(put(document, "content.run.store", 2**64))


def test_a_piece_of_one_block_can_land(player):
    shapes = "".join(f'[shapes.{kind}]\npicture = ["X"]\n' for kind in "IOTSZJL")
    assert is_accepted(player, "mod", zipped(files_of(shapes)))


def test_a_bot_plays_a_scenario_with_a_piece_and_no_queue(player):
    piece = {"kind": "O", "cells": [[6, 15], [7, 15], [6, 16], [7, 16]]}
    assert is_accepted(player, "scenario", as_json({"game": "tenronis", "piece": piece}))


def test_progress_with_a_vast_number_is_refused():
    index = {"kind": archive.KIND, "format": 1, "settings": {}, "suspended": {}, "runs": []}
    index["progress"] = {"scavenger": {"stock": {"cotton": 10**400}}}
    with pytest.raises(BadInput, match=r"progress\.scavenger.*larger than any play"):
        transfer.examine(zipped({archive.INDEX: as_json(index)}), GAMES)


def test_a_name_may_be_typed_in_full_width_letters(player):
    assert is_accepted(player, "scenario", 'game = "ｔｅｎｒｏｎｉｓ"\nscript = ["ｃｗ"]'.encode())


def test_a_slip_in_json_is_told_by_its_line():
    with pytest.raises(BadInput, match="line 3: not valid JSON"):
        parse('{\n"name": "名字名字名字",\n"seed": NaN\n}\n'.encode())


def test_an_ability_that_a_replay_leaves_out_needs_nothing():
    game = GAMES["clade"]
    session = Session(
        game, Start(mode="run", difficulty="standard", seed=1), game.content() | {"abilities": {}}
    )
    assert session.run.world.content.abilities["domestication"] == ()


def test_a_skill_with_no_cooldown_can_be_explained(player):
    assert is_accepted(player, "mod", zipped(files_of("[buffs.repair]\ncooldown = 0\n")))


def test_a_hold_slot_past_the_last_key_can_be_drawn(player):
    assert is_accepted(player, "mod", zipped(files_of("[handling]\nhold_slots = 8\n")))


@pytest.mark.parametrize(
    ("mode", "difficulty", "clock", "cause"),
    [
        ("STORE", "standard", 0, "start.mode"),
        ("store", "STANDARD", 0, "start.difficulty"),
        ("store", "standard", 2**50, "its clock is past"),
    ],
)
def test_an_imported_run_that_could_not_be_ended_is_refused(mode, difficulty, clock, cause):
    game = GAMES["scavenger"]
    session = Session(game, Start(mode=mode, difficulty=difficulty, seed=1), game.content())
    session.run.state.clock = clock
    saved = {"run": "a", "progress": 1, "data": base64.b64encode(session.suspend()).decode()}
    index = {"kind": archive.KIND, "format": 1, "settings": {}, "progress": {}, "runs": []}
    with pytest.raises(BadInput, match=cause):
        transfer.examine(zipped({archive.INDEX: as_json(index | {"suspended": {"scavenger": saved}})}), GAMES)


def test_a_saved_run_that_could_not_have_begun_is_refused():
    game = GAMES["clade"]
    saved = json.loads(
        Session(game, Start(mode="skirmish", difficulty="standard", seed=1), game.content()).suspend()
    )
    with pytest.raises(BadInput, match="unknown body 'yeti'"):
        Session.resume(game, as_json(put(saved, "replay.start.loadout", {"enemy.body.yeti": 1})))


def test_an_enemy_with_no_attack_is_never_due_to_make_one():
    session = Session.resume(GAMES["scavenger"], samples.session("scavenger", "endless", False, 2).suspend())
    world = session.run.world
    foes = world.here.foes.rows
    harmless = next(n for n, kind in enumerate(foes[Foe.KIND]) if not world.enemies[int(kind)].attack)
    foes[Foe.ACTS_AT, harmless] = 0
    with pytest.raises(BadInput, match="`foes`"):
        Session.resume(session.game, session.suspend())


def test_a_score_past_the_largest_number_leaves_the_profile_fit_to_export(app):
    game = GAMES["scavenger"]
    session = Session(game, Start(mode="endless", difficulty="standard", seed=1), game.content())
    session.run.state.kills = MAX_SEED + 1
    app.cabinets["scavenger"].finish("a", session)
    export = transfer.export(app.profile, GAMES)
    assert [row.score for row in transfer.examine(export.data, GAMES).contents.runs] == [MAX_SEED]
    assert export.left_out == []


def test_a_battle_whose_commands_cannot_be_played_has_no_course():
    replay = replay_from(json.loads(samples.golden("clade", "replay")[0].read_bytes()))
    assert rounds_of(GAMES["clade"], replay)
    assert rounds_of(GAMES["clade"], replace(replay, commands=[(0, "PLAN 4>0")])) == []
