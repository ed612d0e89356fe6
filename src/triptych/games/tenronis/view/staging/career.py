"""Scenes of the hangar and of the achievements."""

from collections.abc import Sequence
from functools import partial

from triptych.core.documents import written_over
from triptych.core.game import Document
from triptych.games.tenronis.career import progress
from triptych.games.tenronis.career.shop import Shop
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.screens.hangar import HangarScreen
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screens.achievements import AchievementsScreen

_BOUGHT = {"hull": 4, "calibre": 3, "bulkhead": 2, "tempo": 3, "coolant": 1, "supply": 2, "second_slot": 1}


def _veteran(shop: Shop) -> Document:
    done = progress.Progress(earned=100_000, runs=21, best_stage={"standard": 10}, wins={"standard": 3})
    for id, levels in (_BOUGHT | dict.fromkeys(("drone", "shield", "burst", "flak"), 1)).items():
        for _ in range(levels):
            if shop.can_buy(done, id):
                shop.buy(done, id)
    done.earned, done.skin, done.deeds = done.spent + 185, "candy", {"days": 4, "coop_ships": 5, "links": 6}
    feats = {
        "earned": ["four_rows", "combo", "pair", "t_spin"],
        "counts": {"many_spins": 9, "long_combo": 14},
    }
    return written_over(done, {"achievements": feats})


def _hangar(keys: Sequence[str], app: App, seasoned: bool = True) -> None:
    cabinet = app.cabinets["tenronis"]
    if seasoned:
        cabinet.set_progress(_veteran(ledger_of(cabinet).shop))
    app.push(HangarScreen(cabinet))
    let_pass(app, 0.05)
    tap(app, *keys)
    let_pass(app, 0.6)


def _achievements(tab: int, app: App) -> None:
    cabinet = app.cabinets["tenronis"]
    cabinet.set_progress(_veteran(ledger_of(cabinet).shop))
    app.push(cabinet.view.title_screen(cabinet))
    app.push(AchievementsScreen(cabinet))
    tap(app, *["KeyE"] * tab)
    let_pass(app, 0.8)


CAREER_SCENES: dict[str, SceneSetup] = {
    "hangar": partial(_hangar, ["ArrowRight"]),
    "hangar-new": partial(_hangar, [], seasoned=False),
    "hangar-buffs": partial(_hangar, ["KeyE"]),
    "hangar-skins": partial(_hangar, ["KeyE", "KeyE", "ArrowRight"]),
    "hangar-music": partial(_hangar, ["KeyQ", "ArrowRight", "Enter"]),
    "achievements": partial(_achievements, 0),
    "achievements-technique": partial(_achievements, 1),
    "achievements-together": partial(_achievements, 5),
}
