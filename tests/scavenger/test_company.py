"""Who lives in the hideout, and what has been brought home to it."""

import itertools
import math

import pytest
from harness import click, down, frames

from triptych.games.scavenger.view.hideout import company, keepsakes, plan, walking
from triptych.games.scavenger.view.hideout.scenes import (
    SETTLED,
    move_in,
)
from triptych.shell.scenes import tap


def test_the_woken_potter_about_but_not_the_one_in_use(app):
    den = move_in(app, SETTLED | {"character": "frog"}).den
    frames(app, 1200)
    assert den.player.character == "frog"
    assert [friend.character for friend in den.friends] == ["bear", "knight"]
    assert all(friend.stride > 0 for friend in den.friends)


@pytest.mark.parametrize("character", ["bear", "frog", "knight"])
def test_a_friend_gets_round_its_haunts_without_sticking(character):
    friend, player = walking.Potterer(character), walking.Walker("bear", -7, 2)
    unvisited = set(plan.HABITS[character].haunts)
    for _ in range(3000):
        friend.potter(player, 0.05)
        unvisited = {haunt for haunt in unvisited if math.dist(haunt, (friend.x, friend.y)) > 0.5}
    assert not unvisited


def test_a_toy_that_is_found_sleeps_until_it_is_woken(app):
    den = move_in(app, SETTLED | {"characters": ["bear", "frog"], "found": ["frog", "knight"]}).den
    assert (list(den.sleepers), [friend.character for friend in den.friends]) == (["knight"], ["frog"])


@pytest.mark.parametrize("way", ["KeyE", "PadA", "frog", "label"])
def test_a_friend_answers_and_does_not_repeat_itself(app, way):
    home = move_in(app, SETTLED)
    player, frog = home.den.player, home.den.friends[0]
    player.x, player.y = frog.x - 1, frog.y
    frames(app, 2)
    click(app, way) if way.islower() else tap(app, way)
    assert home.speech.line == "hideout.chat.frog.1.1"
    tap(app, "KeyE")
    assert (home.speech.line, "chat" in dict(app.mixer.speaker.heard)) == ("hideout.chat.frog.1.2", True)
    frames(app, 60, down("KeyW"))
    assert home.speech is None


def test_every_friend_has_lines_for_the_whole_story(app):
    cabinet = app.cabinets["scavenger"]
    lines = {
        company.line_of(character, fragments, turn)
        for character in cabinet.game.content()["characters"]
        for fragments in range(cabinet.game.ledger.radio.story_length + 1)
        for turn in range(company.LINES)
    }
    assert (
        len({app.texts[f"scavenger.{line}"] for line in lines}) == 3 * len(company.CHAPTERS) * company.LINES
    )


def test_each_place_leaves_a_keepsake_of_its_own(app):
    assert set(keepsakes.KEEPSAKES) == set(app.cabinets["scavenger"].game.modes) - {"endless", "opening"}
    assert move_in(app, SETTLED).den.decor.cleared == {"apartments"}
    spots = sorted(keepsakes.spot_of(place)[0] for place in keepsakes.KEEPSAKES)
    assert min(right - left for left, right in itertools.pairwise(spots)) > 0.5
