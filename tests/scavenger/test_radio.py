"""The Old Radio's signals, and the story that they tell."""

import random

import pytest
from harness import choose, click, frames, reached_by_d_pad

from triptych.core.game import Outcome, Start
from triptych.games.scavenger.career.progress import Progress, Radio
from triptych.games.scavenger.career.stores import Refused
from triptych.games.scavenger.game import Scavenger
from triptych.games.scavenger.view.hideout.scenes import LISTENING, SCENES, SETTLED, move_in, story_told
from triptych.games.scavenger.view.screens.diary import DiaryScreen
from triptych.games.scavenger.view.screens.ending import EndingScreen
from triptych.games.scavenger.view.screens.radio import RadioScreen
from triptych.games.scavenger.view.wording import errand
from triptych.shell.scenes import tap

GAME = Scavenger()
CONTENT, LEDGER = GAME.content(), GAME.ledger
RADIO = LEDGER.radio
RICH = {"gear": 999, "battery": 999, "plastic": 999}


def come_home(progress, mode="apartments", floor=3, won=False, character="bear", stats=None):
    start = Start(mode=mode, difficulty="standard", seed=1, loadout={f"character.{character}": 1})
    RADIO.after_run(progress, start, Outcome(won=won, seconds=1, progress=floor, score=0, stats=stats or {}))


def tuned_to(*signals):
    return Progress(radio=Radio(repairs=4, tuned=dict.fromkeys(signals, 0)))


def trip(place, reached):
    """The figures of a run that breaks 550 enemies a floor, in the content's shares."""
    floors = CONTENT["buildings"][place][:reached]
    won = reached >= len(CONTENT["buildings"][place])
    stats = {"floors": len(floors) - (not won), "bosses": int(won), "awakenings": len(floors), "kills": 0}
    stats |= {"elites": sum("elite" in floor for floor in floors), "weapon.pin": 5, "weapon.yoyo": 4 + won}
    for floor in floors:
        shares = {kind: CONTENT["enemies"][kind]["share"] for kind in floor.get("enemies", ())}
        for kind, share in shares.items():
            count = 550 * share // sum(shares.values())
            stats["kills"] += count
            stats[f"kills.{kind}"] = stats.get(f"kills.{kind}", 0) + count
    return {"mode": place, "floor": len(floors), "won": won, "stats": stats}


def test_a_broken_radio_hears_nothing_and_a_repair_must_be_paid_for():
    progress = Progress()
    come_home(progress)
    with pytest.raises(Refused):
        RADIO.repair(progress)
    assert progress.radio == Radio()
    progress.stock = dict(RADIO.schedule.repairs[0])
    RADIO.repair(progress)
    assert (list(progress.radio.tuned), set(progress.stock.values())) == (["harbour", "laundry"], {0})


def test_a_whole_radio_takes_no_more_materials():
    progress = Progress(stock=dict(RICH), radio=Radio(repairs=len(RADIO.schedule.repairs)))
    with pytest.raises(Refused):
        RADIO.repair(progress)
    assert progress.stock == RICH


def test_tasks_add_up_over_runs_and_are_decoded_once():
    progress = tuned_to("harbour", "laundry")
    come_home(progress, stats={"kills": 900, "kills.sock": 300})
    with pytest.raises(Refused):
        RADIO.decode(progress, "harbour")
    come_home(progress, "store", stats={"kills": 900, "kills.sock": 300})
    assert (RADIO.ready(progress), progress.radio.tuned["laundry"]) == (["harbour"], 600)
    RADIO.decode(progress, "harbour")
    with pytest.raises(Refused):
        RADIO.decode(progress, "harbour")
    assert RADIO.fragments(progress) == 1


def test_a_floor_or_a_boss_counts_only_in_its_own_place():
    progress = tuned_to("lighthouse", "last_train")
    come_home(progress, "store", 9, won=True)
    come_home(progress, "terminus", 4)
    come_home(progress, floor=5)
    come_home(progress, floor=3)
    assert (progress.radio.tuned["lighthouse"], progress.radio.tuned["last_train"]) == (5, 0)


def test_the_toy_that_is_asked_for_counts_more():
    progress = tuned_to("pond")
    come_home(progress, stats={"floors": 2})
    come_home(progress, character="frog", stats={"floors": 2})
    assert progress.radio.tuned["pond"] == 2 + 2 * RADIO.schedule.favour


def test_a_hidden_boss_need_not_be_beaten_twice():
    earlier = list(RADIO.signals)[: list(RADIO.signals).index("last_train")]
    progress = Progress(clears={"terminus": 1}, radio=Radio(repairs=3, decoded=earlier))
    come_home(progress)
    assert RADIO.ready(progress) == ["last_train"]


def test_unknown_signals_are_kept_and_ignored():
    progress = Progress(radio=Radio(repairs=1, tuned={"moon": 5}, decoded=["mars"]))
    come_home(progress)
    assert (progress.radio.tuned["moon"], RADIO.fragments(progress)) == (5, 0)
    assert RADIO.tuned(progress) == ["harbour", "laundry"]


@pytest.mark.parametrize("seed", range(5))
def test_following_the_signals_tells_the_whole_story_in_about_thirty_runs(seed):
    luck, progress, told = random.Random(seed), Progress(stock=dict(RICH)), {}
    RADIO.spend_like_a_bot(progress)
    while RADIO.fragments(progress) < RADIO.story_length and progress.runs < 60:
        opened, tuned = LEDGER.city.open(progress), RADIO.tuned(progress)
        assert len(tuned) <= RADIO.schedule.at_once
        assert all(RADIO.signals[id].place in opened for id in tuned)
        uncleared = [
            place for place in LEDGER.terms.buildings if place in opened and place not in progress.clears
        ]
        errand = RADIO.errand(progress)
        run = trip(errand.place if errand else uncleared[0], luck.choice([3, 5, 6, 7, 9, 9]))
        progress.clears |= {run["mode"]: 1} if run["won"] else {}
        progress.runs += 1
        come_home(progress, **run)
        RADIO.spend_like_a_bot(progress)
        told[RADIO.fragments(progress)] = set(progress.clears)
    assert 22 <= progress.runs <= 38
    assert RADIO.places(progress) == {"library", "hospital", "terminus", "tower"}
    assert all("terminus" in cleared for count, cleared in told.items() if count > 16)
    assert all("tower" in cleared for count, cleared in told.items() if count > 22)


def test_every_signal_and_fragment_has_its_words(app):
    move_in(app, LISTENING)
    click(app, "radio")
    for id, signal in RADIO.signals.items():
        assert {f"scavenger.signal.{id}.name", f"scavenger.signal.{id}.text"} <= app.texts.keys()
        assert "page.radio" not in errand(app.top.cabinet, signal)
    lengths = [len(app.texts[f"scavenger.diary.{n + 1}.text"].split()) for n in range(RADIO.story_length)]
    assert (len(lengths), min(lengths) >= 50, max(lengths) <= 90) == (24, True, True)


def test_decoding_is_saved_opens_a_place_and_survives_a_hasty_press(app):
    move_in(app, LISTENING)
    click(app, "radio")
    frames(app, 2)
    tap(app, "Enter")
    assert (type(app.top), app.top.page) == (DiaryScreen, 7)
    assert "library" in LEDGER.modes(app.cabinets["scavenger"].progress)
    tap(app, "Enter")
    assert isinstance(app.top, DiaryScreen)
    tap(app, "Enter")
    assert isinstance(app.top, RadioScreen)


def test_a_repair_shows_in_the_room(app):
    home = move_in(app, SETTLED)
    click(app, "radio")
    click(app, "diary")
    assert isinstance(app.top, RadioScreen)
    click(app, "repair")
    tap(app, "Escape")
    assert home.den.decor.repairs == 1


def test_the_diary_turns_only_through_what_has_been_decoded(app):
    move_in(app, LISTENING)
    click(app, "radio")
    choose(app, "diary")
    tap(app, "ArrowRight")
    assert app.top.page == 6
    tap(app, *["ArrowLeft"] * 8)
    assert app.top.page == 1
    click(app, "later")
    assert app.top.page == 2


def test_the_last_signal_leads_to_the_ending(app):
    heard = {"repairs": 4, "decoded": list(RADIO.signals)[:-1], "tuned": {"transmitter": 1}}
    move_in(app, story_told(app) | {"radio": heard})
    click(app, "radio")
    click(app, "transmitter")
    assert app.top.page == 23
    tap(app, *["Enter"] * 4)
    assert isinstance(app.top, EndingScreen)
    tap(app, "Enter", "Enter")
    assert app.top.silence() == app.texts["scavenger.page.radio.quiet.told"]


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
@pytest.mark.parametrize("scene", ["radio", "wardrobe"])
def test_the_d_pad_reaches_everything(app, scene, size):
    app.size = size
    SCENES[scene](app)
    focus = app.top.ui.focus
    assert reached_by_d_pad(focus) == {control.key for control in focus.controls}
