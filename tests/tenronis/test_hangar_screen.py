import pytest
from harness import Finger, click, open_app, reached_by_d_pad

from triptych.games.tenronis.view import wardrobe
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.shell.scenes import let_pass, tap

POINTS = 1000


@pytest.fixture
def cabinet(tmp_path):
    app = open_app(tmp_path)
    cabinet = app.cabinets["tenronis"]
    cabinet.set_progress({"earned": POINTS, "runs": 1, "best_stage": {"standard": 6}, "from_later": 1})
    app.push(HangarScreen(cabinet))
    let_pass(app, 0.05)
    yield cabinet
    app.profile.close()


def points(cabinet):
    return cabinet.game.ledger.read(cabinet.progress).points


def test_keys_buy_and_refund_and_back_returns_to_the_shelf(cabinet):
    app, second = cabinet.app, cabinet.game.ledger.tariff.perks[1]
    tap(app, "ArrowRight", "Enter", "Enter", "Enter")
    assert cabinet.next_start().loadout == {second: 2}
    tap(app, "ArrowRight", "Enter", "Escape")
    assert (points(cabinet), app.top.ui.focus.key) == (
        POINTS - cabinet.game.ledger.tariff.prices[second][0],
        second,
    )
    tap(app, "Escape")
    assert not isinstance(app.top, HangarScreen)
    assert cabinet.progress["from_later"] == 1


def test_a_pointer_unlocks_a_buff_switches_it_off_and_takes_everything_back(cabinet):
    app = cabinet.app
    tap(app, "KeyE")
    click(app, "burst")
    assert points(cabinet) == POINTS
    Finger(app).on("act").lift()
    assert cabinet.next_start().loadout == {"burst": 1}
    Finger(app).on("aided").lift()
    assert (cabinet.next_start().loadout, points(cabinet) < POINTS) == ({}, True)
    Finger(app).on("refund_all").lift()
    assert points(cabinet) == POINTS


def test_what_is_too_dear_is_not_sold(cabinet):
    cabinet.set_progress({"earned": 1})
    cabinet.app.top.enter()
    click(cabinet.app, "act")
    assert (points(cabinet), cabinet.next_start().loadout) == (1, {})


def test_only_an_unlocked_skin_is_worn(cabinet):
    tap(cabinet.app, "KeyE", "KeyE")
    for skin in ("glass", "pixel"):
        click(cabinet.app, skin)
        click(cabinet.app, "act")
        assert wardrobe.skin(cabinet) == "glass"


def test_a_piece_is_heard_before_it_is_chosen(cabinet):
    app = cabinet.app
    tap(app, "KeyQ")
    click(app, "battle_chip")
    let_pass(app, 1.5)
    assert (app.mixer.speaker.piece, wardrobe.battle_music(cabinet)) == ("battle_chip", "battle")
    click(app, "act")
    tap(app, "KeyE")
    let_pass(app, 1.5)
    assert (app.mixer.speaker.piece, wardrobe.battle_music(cabinet)) == ("hangar", "battle_chip")


@pytest.mark.parametrize(("skin", "music"), [("gold", "battle_rush"), ("from_later", "glass")])
def test_a_locked_or_unknown_choice_gives_the_default(cabinet, skin, music):
    cabinet.set_progress(cabinet.progress | {"skin": skin, "music": music})
    assert (wardrobe.skin(cabinet), wardrobe.battle_music(cabinet)) == ("classic", "battle")


def test_a_d_pad_reaches_every_control(cabinet):
    focus = cabinet.app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}
