"""What a mod can do to Tenronis, and what it may not."""

import pytest
from harness import click, frames
from msgspec.structs import replace

from triptych.core.documents import convert
from triptych.core.files import shipped_content
from triptych.core.game import Start, without_mods
from triptych.core.mods import BadMod, mod_from_files, modded_content, read_mod
from triptych.core.session import Session
from triptych.games.tenronis.bots.cards import with_strangers
from triptych.games.tenronis.bots.profile import Roster
from triptych.games.tenronis.game import FOLDER, Tenronis
from triptych.games.tenronis.modding.limits import shots_at_once
from triptych.games.tenronis.rules import enemy
from triptych.games.tenronis.rules.board import Block
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.view import blocks, facts, wardrobe
from triptych.games.tenronis.view.looks import BULLETS, MISSILES
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.games.tenronis.view.screens.title import TitleScreen
from triptych.games.tenronis.view.ships.fleet import ship
from triptych.gfx.rect import Rect
from triptych.lab.runs import play_until
from triptych.shell import flow
from triptych.shell.mods.shelf import EXAMPLE
from triptych.shell.scenes import let_pass

GAME = Tenronis()
START = Start(mode="campaign", difficulty="standard", seed=2)
ROSTER = convert(shipped_content(FOLDER, "bots"), Roster)
RING = '{ picture = ["..X..", ".X.X.", "X...X", ".X.X.", "..X.."], kicks = "none" }'
BARRAGE = ", ".join(f'{{ at = {n}, pattern = "wall" }}' for n in range(30))


def modded(tables="", looks=""):
    files = {"mod.toml": 'format = 1\ngame = "tenronis"\nname = "T"', "a.toml": tables, "looks.toml": looks}
    return modded_content(GAME, [mod_from_files("t", {name: text.encode() for name, text in files.items()})])


@pytest.fixture(scope="module")
def example():
    return modded_content(GAME, [read_mod(FOLDER / "mods" / "example")])


@pytest.mark.parametrize(
    ("tables", "looks", "field", "words"),
    [
        ('buffs.flak.needs = ["parry"]\nbuffs.parry.needs = ["flak"]', "", "buffs.flak.needs", "circular"),
        ("buffs.rows.weight = 1", "", "buffs.rows", "taken"),
        ("modes.campaign.buffs.volley = 6", "", "modes.campaign.buffs.volley", "cap"),
        (
            'shapes.Q = { picture = ["X.X", "...", "..."], kicks = "none" }',
            "",
            "shapes.Q.picture",
            "falls apart",
        ),
        ("".join(f"shapes.{id} = {RING}\n" for id in "IOTSZJL"), "", "shapes", "cannot be played"),
        ("kicks.common.05 = [[1, 0]]", "", "kicks.common.05", "turn"),
        ("missiles.damage = 0", "", "missiles.damage", "hurt"),
        ("stages.3.hp = 1000000", "", "stages.3.hp", "cannot be finished"),
        (
            '[stages.2]\nkind = "summoner"\n'
            "summon = { every = 60, warning = 9, count = 4, most = 4, hp_percent = 100, interval = 900 }",
            "",
            "stages.2.summon",
            "cannot be hurt",
        ),
        (
            f"patterns.wall.columns = {[0] * 20}\nstages.2.forms = [{{ ticks = 60, attacks = [{BARRAGE}] }}]",
            "",
            "stages.2",
            "in flight",
        ),
        ("pauses.arrival = 99999", "", "pauses.arrival", "stand still"),
        ('stages.1.ship = "scuot"', "", "stages.1.ship", "scout"),
        ("", 'buffs.flak.icon = "dynamit"', "buffs.flak.icon", "dynamite"),
        ("", 'pieces.Q = "#FF0000"', "pieces.q", "shapes"),
        ("", 'bullets.normal = "red"', "bullets.normal", "form"),
        ("", "effects.flashes = 5", "effects.flashes", "1"),
    ],
)
def test_a_mistake_is_refused_by_field_and_cause(tables, looks, field, words):
    with pytest.raises(BadMod) as caught:
        modded(tables, looks)
    assert [(each.field, words in str(each)) for each in caught.value.mistakes] == [(field, True)], (
        caught.value
    )


def test_the_bound_on_shots_holds_for_every_stage_of_the_example(example):
    for number in range(1, 6):
        run = GAME.begin(replace(START, difficulty="expert"), without_mods(example))
        run.load_stage(number)
        world, state, most = run.world, run.state, 0
        state.phase, state.upgrades_owed = "fight", 0
        enemy.arm(world)
        for _ in range(1600):
            state.hp, state.board = 100, state.board.empty()
            run.advance()
            most = max(most, len(state.aims) + len(state.bullets))
        assert 0 < most <= shots_at_once(world.content, world.stage, number)


def test_a_bot_plays_the_example_with_its_pieces_and_buffs(example):
    session = Session(GAME, START, example)
    state = session.run.state
    assert state.buffs == {"firecracker": 1}
    play_until(session, GAME.bot("regular", 2), lambda: state.stage == 3)
    assert state.stage == 3 and state.buffs.keys() & {"lucky_charm", "incense", "sky_lantern"}


def test_bots_rank_new_cards_by_what_they_do_and_old_ones_as_before():
    tables = (
        "buffs.plating = { weight = 5, stats.block_hp = 1 }\nbuffs.curse = { weight = 5, stats.max_hp = -9 }"
    )
    buffs, shipped = (convert(without_mods(each), Content).buffs for each in (modded(tables), GAME.content()))
    for name in GAME.bots:
        profile = ROSTER.profile(name)
        assert with_strangers(profile, ROSTER, shipped) == profile
        cards = with_strangers(profile, ROSTER, buffs).cards
        assert cards.index("plating") == cards.index("defense") + 1 and cards[-1] == "curse"


@pytest.mark.parametrize("mode", ["campaign", "coop", "versus"])
def test_bots_cope_with_pieces_of_one_to_five_on_a_full_field(example, mode):
    session = Session(GAME, replace(START, mode=mode), example)
    for world in session.run.seats:
        world.state.hp = 10_000
        for row in world.state.board.rows:
            row[:2] = [Block("normal", 9, 9), Block("normal", 9, 9)]
        world.hand.queue[:0] = ["POLE", "SPARK", "POLE", "FUSE", "KITE"]
    hand = session.run.seats[0].hand
    play_until(session, GAME.bot("expert", 1), lambda: hand.pieces_locked >= 8)
    assert hand.pieces_locked >= 8


def test_a_large_piece_stays_inside_its_slot(app, monkeypatch):
    drawn, slot, canvas = [], Rect(0, 0, 80, 40), app.compose(0).world
    monkeypatch.setattr(
        blocks, "_quad", lambda x, y, size, *a: drawn.append(Rect.around(x, y, size, size)) or b""
    )
    monkeypatch.setattr(blocks, "_piece_quads", blocks._piece_quads.__wrapped__)
    for cells in ([(x, 2) for x in range(5)], [(2, y) for y in range(5)], [(0, 0)]):
        blocks.draw_piece(canvas, slot, "Q", cells, 30, False)
    assert len(drawn) == 11 and all(rect.clipped(slot) == rect for rect in drawn)


def looks_now():
    colors = BULLETS["normal"], MISSILES["plain"], blocks.shape_color("POLE")
    return *colors, facts.icon_of("buff", "firecracker"), ship("nian") is ship("chimera")


def test_a_replay_shows_the_looks_of_a_mod_that_is_off_and_then_takes_them_away(app, example):
    session = Session(GAME, START, example)
    play_until(session, GAME.bot("expert", 1), lambda: session.run.tick >= 400)
    app.push(TitleScreen(cabinet := app.cabinets["tenronis"]))
    plain = looks_now()
    flow.watch(cabinet, session.replay())
    let_pass(app, 0.1)
    assert looks_now() == (0xFF4F8BFF, 0xFFB02EFF, 0xB48CFFFF, "dynamite", True) != plain
    app.pop()
    assert looks_now() == plain


def test_effect_settings_reach_the_screen(app):
    content = modded(looks="[effects]\nparticles = 2\nshake = 0\nbloom = 0.5\nshock_waves = false")
    flow.start_run(app.cabinets["tenronis"], START, content=content)
    fx = app.top.view.fx
    fx.shake(20)
    fx.distort(0, 0, 100)
    frames(app, 1)
    post = app.compose(0).post
    assert (fx.particles.density, post.bloom) == (2 * app.quality.particles, 0.5)
    assert post.shake == (0, 0) and post.wave is None


def test_a_mods_skin_is_chosen_in_the_hangar_and_waits_while_the_mod_is_off(app):
    cabinet = app.cabinets["tenronis"]
    cabinet.mods.switch(EXAMPLE, True)
    app.push(hangar := HangarScreen(cabinet))
    hangar.select_tab(2)
    click(app, "lantern")
    click(app, "act")
    for on, skin in ((True, "lantern"), (False, "classic"), (True, "lantern")):
        cabinet.mods.switch(EXAMPLE, on)
        assert wardrobe.skin(cabinet) == skin


def test_the_title_opens_after_a_longer_campaign_than_the_games_own(app):
    cabinet = app.cabinets["tenronis"]
    cabinet.set_progress({"runs": 1, "best_stage": {"standard": 14}})
    app.push(TitleScreen(cabinet))
    app.compose(0)
    assert app.top.ui.focus.key == "start"


def test_a_new_shape_with_no_colour_is_told_from_the_enemys_blocks(app):
    flow.start_run(
        app.cabinets["tenronis"], START, content=modded('shapes.DOT = { picture = ["X"], kicks = "none" }')
    )
    assert blocks.shape_color("DOT") != blocks.shape_color("")


def test_a_ship_may_be_named_in_any_letter_case():
    content = modded('[stages.1]\nship = "Titan"\n[stages.2]\nship = "MINE"', '[ships]\nMine = "Deus"')
    assert [stage["ship"] for stage in content["stages"][:2]] == ["titan", "mine"]
