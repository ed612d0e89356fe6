"""The journal's pages, and the offered rewards, worked as a player works them."""

import itertools
import sqlite3
import time

import pytest
from harness import choose, click, frames, reached_by_d_pad

from triptych.core.session import Session
from triptych.core.texts import LANGUAGES
from triptych.games.scavenger.career.progress import read
from triptych.games.scavenger.view.journal import look
from triptych.games.scavenger.view.screens import offers
from triptych.games.scavenger.view.screens.parcel import ParcelScreen
from triptych.games.scavenger.view.screens.result import ResultScreen
from triptych.games.scavenger.view.screens.scenes import SCENES, SETTLED
from triptych.gfx import fonts
from triptych.gfx.color import channels
from triptych.gfx.rect import Rect
from triptych.shell import rewards
from triptych.shell.scenes import let_pass, tap

DAY = 86_400


@pytest.fixture
def cabinet(app):
    return app.cabinets["scavenger"]


def heard(app):
    return [sound for sound, _ in app.mixer.speaker.heard]


def words(app):
    return " ".join(label.text for label in app.compose(0, with_labels=True).menus.labels)


def refuse_to_save(app, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(app.profile, "set_progress", full)


class Adverts:
    """A provider that answers when the test says."""

    def __init__(self, app):
        self.waiting = []
        rewards.install(app, self)

    def price(self):
        return "an advert"

    def available(self):
        return True

    def request(self, place, answer):
        self.waiting.append(answer)

    def charged(self, progress):
        return progress


def test_a_stitch_is_saved_at_once_and_shows_before_and_after(app, cabinet):
    SCENES["sewing"](app)
    assert "140 → 148" in words(app)
    click(app, "sewing.hp")
    assert cabinet.progress["ranks"]["sewing.hp"] == 6
    assert "HP: 140 → 148." in words(app)
    assert heard(app)[-1] == "sew"


def test_a_refusal_says_why_and_changes_nothing(app, cabinet):
    SCENES["workbench"](app)
    before = cabinet.progress
    tap(app, "KeyE")
    choose(app, "armour")
    assert cabinet.progress == before
    assert "Still needed: Scrap Plastic ×63." in words(app)
    assert heard(app)[-1] == "denied"


def test_a_purchase_that_cannot_be_saved_is_not_made(app, cabinet, monkeypatch):
    SCENES["sewing"](app)
    refuse_to_save(app, monkeypatch)
    click(app, "sewing.hp")
    assert "140 → 148" in words(app)
    assert "sew" not in heard(app)
    assert "disk is full" in app.toast.text


def test_unpicking_refunds(app, cabinet):
    SCENES["sewing"](app)
    click(app, "unpick")
    click(app, "unpick")
    assert cabinet.progress["stock"]["cotton"] == SETTLED["stock"]["cotton"] + SETTLED["sewn"]["cotton"]
    assert heard(app)[-2:] == ["refund", "denied"]


def test_a_weapon_is_crafted_packed_and_tuned(app, cabinet):
    SCENES["workbench"](app)
    for key in ("rack/thumbtack", "weapon", "weapon", "gears", "batteries"):
        choose(app, key)
    loadout = cabinet.next_start().loadout
    assert [loadout.get(f"{kind}.thumbtack") for kind in ("weapon", "gears", "batteries")] == [1, 1, 1]
    assert "weapon.pin" not in loadout


def test_a_character_is_woken_and_chosen(app, cabinet):
    SCENES["shelf"](app)
    cabinet.set_progress(cabinet.progress | {"stock": {"shard": 25}, "found": ["knight"]})
    app.top.progress = read(cabinet.progress)
    click(app, "knight")
    assert "character.bear" in cabinet.next_start().loadout
    click(app, "knight")
    assert {"character.knight", "weapon.chain"} <= cabinet.next_start().loadout.keys()
    assert cabinet.progress["stock"]["shard"] == 0


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set from a program here")
def test_a_changed_time_zone_does_not_renew_the_shop(app, cabinet, monkeypatch):
    SCENES["parcel"](app)
    shop, now = cabinet.progress["shop"], app.top._clock
    assert shop["offers"][0]["sold"]
    for zone in ("WEST+12", "EAST-14"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            app.show([*app.stack[:2], ParcelScreen(cabinet, now)])
        time.tzset()
        assert cabinet.progress["shop"] == shop


def test_the_airdrop_pays_once_a_day_whatever_the_clock_says(app, cabinet):
    SCENES["sewing"](app)
    now = [1_800_000_000]
    app.show([*app.stack[:2], ParcelScreen(cabinet, lambda: now[0])])
    paid = []
    for step in (0, 0, -DAY, DAY, DAY):
        now[0] += step
        frames(app, 1)
        before = cabinet.progress["stock"]
        click(app, "airdrop")
        after = cabinet.progress["stock"]
        paid.append((before["stamp"] - after["stamp"], after["cotton"] > before["cotton"]))
    assert paid == [(1, True), (0, False), (0, False), (0, False), (1, True)]


def test_refreshes_are_free_once_and_then_take_stamps_while_there_are_any(app, cabinet):
    SCENES["parcel"](app)
    seen = []
    for _ in range(4):
        click(app, "refresh")
        seen.append((cabinet.progress["shop"]["refreshes"], cabinet.progress["stock"]["stamp"]))
    assert seen == [(1, 2), (2, 1), (3, 0), (3, 0)]
    assert "you have 0" in words(app)


def test_the_sale_completes_a_blueprint_once(app, cabinet):
    SCENES["parcel"](app)
    click(app, "sale")
    assert "New blueprint" in words(app)
    click(app, "sale")
    progress = read(cabinet.progress)
    assert (len(progress.blueprints), progress.fragments, progress.stock["stamp"]) == (2, 0, 1)


def test_doubling_pays_common_materials_once_and_never_shards(app, cabinet):
    SCENES["result-cleared"](app)
    before = cabinet.progress["stock"]
    click(app, "double")
    click(app, "double")
    gained = {each: n - before[each] for each, n in cabinet.progress["stock"].items()}
    assert gained == {"cotton": 104, "plastic": 71, "gear": 78, "battery": 29, "shard": 0, "stamp": -1}
    let_pass(app, 2)
    assert "+208" in words(app)


def test_a_revive_already_paid_for_is_granted_again_at_no_cost(cabinet):
    cabinet.set_progress({"stock": {"stamp": 1}})
    assert offers.price(cabinet) == "1 stamp (you have 1)"
    answers = []
    for ticket in ("revive/a", "revive/a", "revive/b"):
        offers.ask(cabinet, "revive", ticket, answers.append)
    assert answers == ["granted", "granted", "unavailable"]
    assert cabinet.progress["stock"] == {"stamp": 0}
    assert offers.available(cabinet, "revive/a")
    assert not offers.available(cabinet, "revive/b")


def test_a_reward_that_cannot_be_saved_is_not_granted(app, cabinet, monkeypatch):
    cabinet.set_progress({"stock": {"stamp": 1}})
    refuse_to_save(app, monkeypatch)
    answers = []
    offers.ask(cabinet, "revive", "revive/a", answers.append)
    assert (answers, cabinet.progress) == (["unavailable"], {"stock": {"stamp": 1}})


@pytest.mark.parametrize("reply", ["granted", "declined", "unavailable"])
def test_a_provider_that_answers_late_and_often_pays_at_most_once(app, cabinet, reply):
    adverts = Adverts(app)
    SCENES["result-fell"](app)
    before = cabinet.progress["stock"]
    click(app, "double")
    click(app, "double")
    assert "an advert" in words(app)
    assert cabinet.progress["stock"] == before
    for answer in adverts.waiting * 2:
        answer(reply)
    assert cabinet.progress["stock"]["cotton"] == before["cotton"] + 31 * (reply == "granted")
    assert cabinet.progress["stock"]["stamp"] == before["stamp"]


def test_a_ticket_of_an_earlier_run_takes_no_stamp(app, cabinet):
    SCENES["result-fell"](app)
    before, answers = cabinet.progress, []
    offers.ask(cabinet, "double", "double/1", answers.append)
    assert (answers, cabinet.progress) == (["unavailable"], before)


@pytest.mark.parametrize("bot", [None, "novice"])
def test_the_result_is_deaf_at_first_and_then_leads_to_the_hideout(app, cabinet, bot):
    SCENES["sewing"](app)
    hideout, session = app.stack[1], Session(cabinet.game, cabinet.next_start(), cabinet.game.content())
    app.push(ResultScreen(cabinet, cabinet.finish("run", session, bot)))
    tap(app, "Enter", "Escape")
    click(app, "home")
    assert isinstance(app.top, ResultScreen)
    assert cabinet.progress["runs"] == SETTLED["runs"] + (bot is None)
    let_pass(app, 0.5)
    tap(app, "Enter")
    assert app.stack[1:] == [hideout]


def test_a_bots_result_offers_nothing(app):
    SCENES["result-bot"](app)
    assert "double" not in {control.key for control in app.top.ui.focus.controls}


@pytest.mark.parametrize("size", [(1280, 720), (390, 780)])
@pytest.mark.parametrize("name", SCENES)
def test_the_d_pad_reaches_every_control_and_its_note_fits(app, name, size):
    app.size = size
    SCENES[name](app)
    focus = app.top.ui.focus
    reached = reached_by_d_pad(focus)
    assert reached == {control.key for control in focus.controls}
    for focus.key, language in itertools.product(sorted(reached), LANGUAGES):
        app.settings.assume("language", language)
        assert min(label.size for label in app.compose(0, with_labels=True).menus.labels) >= 9


def test_a_tooltip_keeps_clear_of_what_it_is_told_to(app):
    ui, avoid = app.top.ui, Rect(400, 150, 480, 400)
    canvas = app.compose(0, with_labels=True).menus
    ui.explain("hp", Rect(600, 100, 44, 44), "Health")
    ui.focus.key = "hp"
    ui.tooltip()
    assert min(canvas.labels[-1].rect.clipped(avoid)[2:]) > 0
    ui.tooltip(avoid)
    assert min(canvas.labels[-1].rect.clipped(avoid)[2:]) == 0


def test_ink_on_every_paper_has_a_contrast_of_four_and_a_half_to_one():
    def light(color):
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(color)[:3])
        return 0.05 + sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    theme = look.THEME
    inks = (theme.text, theme.muted, theme.accent, theme.gold, theme.danger, theme.good)
    papers = (theme.panel, theme.panel_low, theme.raised, theme.lit, theme.sunken, theme.ink)
    notes = (look.YELLOW, look.PINK, look.MINT, look.SKY, look.LILAC, look.PEACH)
    assert min(map(light, papers + notes)) / max(map(light, inks)) >= 4.5


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_handwriting_has_every_character_and_english_needs_no_large_file(app, language):
    app.settings.assume("language", language)
    texts = "".join(text for key, text in app.texts.items() if key.startswith("scavenger."))
    found = {char: fonts.find(language, "hand", char) for char in set(texts) - {"\n"}}
    assert all(found.values())
    assert all("hand" in file for char, (file, _) in found.items() if char.isalnum())
    assert language != "en" or all(file.startswith("latin") for file, _ in found.values())
