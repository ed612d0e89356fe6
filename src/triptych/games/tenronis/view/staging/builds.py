"""Scenes of buffs at work, of cards that make pairs, and of the guide's pages about them."""

from functools import partial

from triptych.games.tenronis.rules import falling, triggers, upgrades
from triptych.games.tenronis.rules.pieces import Piece
from triptych.games.tenronis.rules.run import TenronisRun
from triptych.games.tenronis.view.screens.guide import GuideScreen
from triptych.games.tenronis.view.staging.props import (
    FLAT_T,
    HOLES,
    LOW,
    TOWER,
    WELL,
    add_shots,
    cabinet_of,
    open_title,
    play,
    position,
)
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.scenes import let_pass, tap

_T_SLOT = ("OO.......l", "OOJJ....LL", "IZZ...SSLL", "IIZZ.SSJJJ")
_CRACKED = ("..ssz.....", "oosszzt.l.", "OOjjjttlL.", "IZZJJTOOL.")


def armed(app: App, board: tuple[str, ...], buffs: dict[str, int], piece: Piece = FLAT_T) -> TenronisRun:
    """A fight with these buffs, which no card interrupts."""
    session = position(app, 4, board, piece, 2)
    assert isinstance(session.run, TenronisRun)
    world = session.run.world
    world.state.buffs |= buffs
    world.state.shield = world.max_shield
    world.options.append("bank_upgrades")
    return play(app, session)


def _guards(app: App) -> None:
    buffs = {"shield": 2, "well_guard": 3, "parry": 1, "drone": 3, "flak": 1, "ricochet": 2}
    run = armed(app, WELL, buffs)
    x, y = run.world.piece_cells()[0]
    add_shots(run, ("normal", 9, 0.1), ("normal", x, y + 0.9), ("normal", 7, 16), ("normal", 1, 20))
    let_pass(app, 0.06)
    add_shots(run, ("normal", 3, 22))
    triggers.set_off(run.world, "clear")
    let_pass(app, 0.1)


def _slowed(app: App) -> None:
    run = armed(app, LOW, {"slow_time": 3, "low_profile": 2, "high_ground": 1, "shield": 1})
    triggers.set_off(run.world, "clear", 4)
    add_shots(run, ("normal", 7, 13), ("normal", 1, 17), ("normal", 9, 19))
    let_pass(app, 1)


def _high(app: App) -> None:
    armed(app, TOWER[:13], {"high_ground": 3, "vent": 1}, Piece("T", 0, 3, 16))


def _chain(app: App) -> None:
    run = armed(app, _CRACKED, {"chain_blast": 2, "nanites": 1})
    add_shots(run, ("area_damage", 3, 4.1))
    let_pass(app, 0.25)


def _spin(app: App) -> None:
    run = armed(app, _T_SLOT, {"corkscrew": 2, "slow_time": 1})
    falling.put_in_play(run.world, Piece("T", 1, 3, 0))
    tap(app, "ArrowUp", "Space")
    let_pass(app, 0.22)


def _offered(app: App, *cards: str) -> TenronisRun:
    run = armed(app, HOLES, {"pierce": 2, "vent": 1, "scrap": 1})
    run.state.upgrades_owed = 1
    upgrades.offer(run.world)
    run.state.cards = list(cards)
    let_pass(app, 1)
    return run


def _cards(app: App) -> None:
    _offered(app, "chain_blast", "split", "scrap")


def _stock(tab: str, app: App) -> None:
    """The guide, opened from the cards and turned to where this run's stock ends."""
    _cards(app)
    app.push(GuideScreen(cabinet_of(app)))
    tap(app, *["KeyE"] * (tab == "pairs"))
    let_pass(app, 0.3)
    tap(app, *["ArrowDown"] * (5 if tab == "pairs" else 13))
    let_pass(app, 0.6)


def _paired(app: App) -> None:
    _cards(app)
    tap(app, "Digit2")
    let_pass(app, 0.7)


def _everything(app: App) -> None:
    run = armed(app, WELL, {})
    world = run.world
    run.state.buffs |= {id: buff.cap for id, buff in world.content.buffs.items() if buff.cap}
    world.terms.perks.update(dict.fromkeys(world.content.perks, 1))
    let_pass(app, 0.1)


BUILD_SCENES: dict[str, SceneSetup] = {
    "guards": _guards,
    "slow-time": _slowed,
    "high-ground": _high,
    "chain-blast": _chain,
    "t-spin": _spin,
    "cards-pairs": _cards,
    "paired": _paired,
    "full-build": _everything,
    "guide-enemies": partial(open_title, over=GuideScreen, keys=("KeyE",) * 3),
    "guide-stock": partial(_stock, "upgrades"),
    "guide-stock-pairs": partial(_stock, "pairs"),
    "guide-pairs": partial(open_title, over=GuideScreen, keys=("KeyQ",)),
}
