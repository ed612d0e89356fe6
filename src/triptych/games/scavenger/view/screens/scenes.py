"""The journal's pages in named states."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from triptych.core.game import Document, Outcome
from triptych.core.session import Session
from triptych.games.scavenger.view.map.screen import MapScreen
from triptych.games.scavenger.view.screens.abyss import AbyssScreen
from triptych.games.scavenger.view.screens.achievements import AchievementsScreen
from triptych.games.scavenger.view.screens.books import ledger_of
from triptych.games.scavenger.view.screens.guide import GuideScreen
from triptych.games.scavenger.view.screens.parcel import ParcelScreen
from triptych.games.scavenger.view.screens.records import RecordsScreen
from triptych.games.scavenger.view.screens.result import ResultScreen
from triptych.games.scavenger.view.screens.sewing import SewingScreen
from triptych.games.scavenger.view.screens.shelf import ShelfScreen
from triptych.games.scavenger.view.screens.workbench import WorkbenchScreen
from triptych.shell.app import App
from triptych.shell.cabinet import Cabinet
from triptych.shell.contract import Finished, SceneSetup
from triptych.shell.flow import show_over_title
from triptych.shell.scenes import let_pass, tap
from triptych.shell.screen import Screen
from triptych.shell.screens.share_scenes import with_its_card

SETTLED: Document = {
    "runs": 6,
    "opening_done": True,
    "parcel_arrived": True,
    "revealed": ["parcel", "sewing", "shelf", "workbench"],
    "characters": ["bear", "frog"],
    "stock": {"cotton": 112, "plastic": 47, "gear": 86, "battery": 19, "shard": 14, "stamp": 2},
    "ranks": {
        "sewing.hp": 5,
        "sewing.regen": 2,
        "sewing.speed": 3,
        "sewing.guard": 4,
        "reroll": 1,
        "gears.pin": 1,
        "batteries.pin": 1,
        "craft.yoyo": 1,
        "craft.match": 1,
        "armour": 1,
    },
    "sewn": {"cotton": 291, "plastic": 169},
    "blueprints": ["marble"],
    "fragments": 2,
}
_NOON, _WEEK = 1_800_072_000.0, 2976
VETERAN: Document = SETTLED | {
    "runs": 27,
    "clears": {"apartments": 3, "store": 2, "street": 1, "library": 1, "hospital": 1},
    "best_floor": {
        "apartments": 9,
        "endless": 17,
        "store": 9,
        "street": 9,
        "library": 9,
        "hospital": 9,
        "abyss": 8,
    },
    "revealed": [*SETTLED["revealed"], "radio", "wardrobe"],
    "found": ["frog"],
    "stock": SETTLED["stock"] | {"shard": 26},
    "ranks": SETTLED["ranks"] | {f"legend.{id}": 1 for id in ("candle", "night_light", "blanket")},
    "legends": ["candle", "blanket"],
    "blueprints": ["marble", "picture_book", "plane", "gears"],
    "radio": {"repairs": 3, "decoded": ["platform"]},
    "outfits": ["raincoat", "sailor", "pyjamas"],
    "weeks": [
        {
            "number": _WEEK - 1,
            "paid": 2,
            "best": [{"score": 391_200, "floor": 8, "won": False, "character": "bear"}],
        },
        {
            "number": _WEEK,
            "paid": 1,
            "best": [
                {"score": score, "floor": floor, "won": False, "character": character}
                for score, floor, character in (
                    (214_830, 6, "frog"),
                    (122_460, 4, "bear"),
                    (58_110, 3, "bear"),
                )
            ],
        },
    ],
}
ON_THE_AIR: Document = {"radio": {"repairs": 3, "tuned": {"harbour": 300, "laundry": 410, "lighthouse": 4}}}

_CLEARED = Outcome(
    won=True,
    seconds=731,
    progress=9,
    score=58_720,
    stats={
        "hp": 64,
        "level": 25,
        "kills": 4472,
        "bosses": 1,
        "kills.washer": 1,
        "awakenings": 8,
        "cotton": 104,
        "plastic": 71,
        "gear": 78,
        "battery": 29,
        "shard": 5,
        "stamp": 1,
        "weapon.pin": 6,
        "weapon.yoyo": 5,
        "weapon.match": 4,
        "weapon.chain": 3,
        "passive.key": 5,
        "passive.magnifier": 3,
        "passive.bandage": 2,
        "passive.stuffing": 1,
        "damage.pin": 128_400,
        "damage.yoyo": 61_250,
        "damage.match": 43_900,
        "damage.chain": 17_320,
        "damage.awakening": 30_110,
    },
)
_FELL = Outcome(
    won=False,
    seconds=252,
    progress=4,
    score=12_140,
    stats={
        "level": 11,
        "felled_by.clock": 1,
        "kills": 914,
        "cotton": 31,
        "plastic": 19,
        "gear": 23,
        "battery": 7,
        "weapon.pin": 4,
        "weapon.music_box": 2,
        "passive.magnet": 2,
        "damage.pin": 9_840,
        "damage.music_box": 2_310,
        "damage.awakening": 3_020,
    },
)
_RESCUED = replace(
    _CLEARED,
    stats={key: n for key, n in _CLEARED.stats.items() if key != "kills.washer"}
    | {
        "kills.tome": 1,
        "found.knight": 1,
        "fragment": 3,
        "damage.knack": 21_480,
        "weapon.music_box": 2,
        "damage.music_box": 4_150,
    },
)
_BEFORE_THE_LIBRARY: Document = SETTLED | {
    "character": "frog",
    "clears": {"apartments": 1, "store": 1, "street": 1},
    "revealed": [*SETTLED["revealed"], "radio"],
    "radio": {"repairs": 1, "tuned": {"harbour": 0}},
}
_FEATS: Document = {
    "slain": {"sock": 31_204, "cup": 18_770, "mouse": 12_045, "pillow": 2_310, "washer": 3},
    "achievements": {"earned": ["it_lives", "bounce", "socked"], "counts": {"wide_awake": 3, "mint": 2}},
}


def _move_in(app: App, progress: Document = SETTLED) -> Cabinet:
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(progress)
    show_over_title(cabinet)
    return cabinet


def _opened(
    page: Callable[[Cabinet], Screen], keys: Sequence[str], app: App, progress: Document = SETTLED
) -> None:
    app.push(page(_move_in(app, progress)))
    let_pass(app, 0.1)
    tap(app, *keys)
    let_pass(app, 0.9)


def _ended(
    outcome: Outcome, bot: str | None, app: App, progress: Document = SETTLED, mode: str = "apartments"
) -> None:
    cabinet = _move_in(app, progress)
    ledger = ledger_of(cabinet)
    start = ledger.next_start(progress, 7, mode)
    replay = replace(Session(cabinet.game, start, cabinet.game.content()).replay(), result=outcome)
    if not bot:
        cabinet.set_progress(ledger.after_run(progress, start, outcome))
    app.push(ResultScreen(cabinet, Finished(replay, 1 if outcome.won else None, bot)))
    let_pass(app, 2.7)


def _celebrated(app: App) -> None:
    cabinet = _move_in(app)
    app.fanfare.muted = False
    _ended(_CLEARED, None, app, cabinet.progress)


def _touch_guide(app: App) -> None:
    _opened(GuideScreen, ["KeyE"], app)
    app.using_touch = True


SCENES: dict[str, SceneSetup] = {
    "sewing": partial(_opened, SewingScreen, ["ArrowDown"]),
    "workbench": partial(_opened, WorkbenchScreen, []),
    "workbench-defence": partial(_opened, WorkbenchScreen, ["KeyE"]),
    "workbench-blueprints": partial(_opened, WorkbenchScreen, ["KeyQ", "ArrowDown"]),
    "shelf-legends": partial(_opened, ShelfScreen, ["KeyE"], progress=VETERAN),
    "map-city": partial(_opened, MapScreen, ["ArrowUp"], progress=VETERAN),
    "abyss-week": partial(_opened, partial(AbyssScreen, clock=lambda: _NOON), [], progress=VETERAN),
    "records": partial(_opened, partial(RecordsScreen, board="store"), []),
    "achievements": partial(_opened, AchievementsScreen, ["ArrowDown"], progress=VETERAN),
    "achievements-feats": partial(_opened, AchievementsScreen, ["KeyE"], progress=VETERAN | _FEATS),
    "achievements-keepsakes": partial(_opened, AchievementsScreen, ["KeyQ"], progress=VETERAN | _FEATS),
    "achievement-earned": _celebrated,
    "shelf": partial(_opened, ShelfScreen, []),
    "parcel": partial(_opened, partial(ParcelScreen, clock=lambda: _NOON), ["Enter"]),
    "guide": partial(_opened, GuideScreen, []),
    "guide-controls": partial(_opened, GuideScreen, ["KeyE"]),
    "guide-touch": _touch_guide,
    "guide-recipes": partial(_opened, GuideScreen, ["KeyQ", "KeyQ", "ArrowDown"]),
    "guide-enemies": partial(_opened, GuideScreen, ["KeyQ", "ArrowDown"]),
    "result-cleared": partial(_ended, _CLEARED, None),
    "result-news": partial(_ended, _RESCUED, None, progress=_BEFORE_THE_LIBRARY, mode="library"),
    "result-fell": partial(_ended, _FELL, None, progress=VETERAN | ON_THE_AIR | {"outfit": "sailor"}),
    "result-bot": partial(_ended, _FELL, "novice"),
    "share": with_its_card(partial(_ended, _CLEARED, None)),
    "share-bot": with_its_card(partial(_ended, _FELL, "novice")),
}
