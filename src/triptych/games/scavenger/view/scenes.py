"""The main moments of a run, each set up as a position and then played by the real code."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import cast

from triptych.games.scavenger.rules import awakening, growth, spawning
from triptych.games.scavenger.rules.content import AWAKENED
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.tables import ELITE, HIDDEN_ELITE
from triptych.games.scavenger.view.hideout import scenes as hideout
from triptych.games.scavenger.view.screens import guide_scenes
from triptych.games.scavenger.view.screens import scenes as journal
from triptych.games.scavenger.view.screens.bag import BagScreen
from triptych.games.scavenger.view.staging import boss_fight, floor, let_fight, play_screen, position, throng
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.host import Touch
from triptych.shell.mods.scenes import with_example
from triptych.shell.scenes import FRAME, let_pass, tap

_OTHERS = ("marble", "plane", "music_box", "thumbtack")


def _thumb_down(app: App) -> None:
    floor(2, app)
    x, y, reach = app.size[0] * 0.24, app.size[1] * 0.68, 30 * app.density
    app.step([Touch("down", 0, x, y), Touch("move", 0, x + reach, y - reach)], FRAME)
    let_pass(app, 0.3)


def _elite(rank: int, app: App) -> None:
    world = position(app, 3)
    throng(world, 50)
    world.here.elite_sent = rank == ELITE
    spawning.place(
        world, "clock" if rank == ELITE else "remote", rank, [(world.state.x + 5, world.state.y - 3)]
    )
    let_fight(app, 2)


def _hazard(mode: str, number: int, seconds: float, app: App, kit: Mapping[str, int] = {}) -> None:
    """So long after the floor's hazard is marked."""
    world = position(app, number, mode=mode, kit=kit)
    throng(world, 20 + 10 * world.depth)
    world.here.began_at -= world.hazards[0][1] - 1
    let_fight(app, 0.5, unseen=seconds - 0.5)


def _awakening(app: App) -> None:
    world = floor(6, app, crowd=320)
    world.state.gauge = awakening.kills_needed(world)
    let_pass(app, 0.1)
    let_fight(app, 1)


def _cards(app: App, awakens: bool = False) -> None:
    world = floor(6 if awakens else 3, app)
    world.state.cards_owed = 1 if awakens else 2
    let_pass(app, 0.6)
    if not awakens:
        tap(app, "ArrowRight")
        let_pass(app, 0.3)


def _floor_done(number: int, mode: str, app: App) -> None:
    world = position(app, number, mode=mode)
    world.here.done = True
    world.state.x, world.state.y = next(
        place for x in range(16, 30) if world.plan.is_free(*(place := (x, 5.5)))
    )
    let_fight(app, 0.6)


def _fallen(app: App) -> None:
    floor(4, app).state.hp = 0
    let_pass(app, 2)


def _endless(app: App) -> None:
    world = position(app, 17, mode="endless", level=AWAKENED)
    throng(world, 1100)
    let_fight(app, 0.5, unseen=2)


def _opening(number: int, seconds: float, app: App) -> None:
    position(app, number, ("pin",), "opening")
    let_fight(app, 0.6, unseen=seconds)


def _paused(keys: tuple[str, ...], setup: Callable[[App], object], app: App) -> None:
    setup(app)
    tap(app, *keys)
    let_pass(app, 0.6)


def _bag(app: App) -> None:
    world = position(app, 6, kit={"legend.pencil_case": 1, "sewing.guard": 4, "sewing.regen": 2})
    growth.take(world, "awaken.pin")
    world.state.damage = {id: 9140.0 * level for id, level in world.state.weapons}
    world.state.kills = 1350
    cabinet = play_screen(app).cabinet
    cabinet.set_progress(journal.SETTLED | journal.ON_THE_AIR)
    app.push(BagScreen(cabinet, cast(ScavengerRun, play_screen(app).session.run), True))
    let_pass(app, 0.6)


def _defeat(app: App) -> None:
    _fallen(app)
    play_screen(app).send("rest")
    let_pass(app, 3)


SCENES: dict[str, SceneSetup] = {
    "opening-wake": partial(_opening, 1, 0),
    "opening-walk": partial(_opening, 1, 0.6),
    "opening-fight": partial(_opening, 2, 7),
    "opening-flee": partial(_opening, 3, 7),
    **{f"floor-{number}": partial(floor, number) for number in range(1, 9)},
    "elite": partial(_elite, ELITE),
    "hidden-elite": partial(_elite, HIDDEN_ELITE),
    "boss": partial(boss_fight, 1, "slam", 0.8),
    "boss-rinse": partial(boss_fight, 2, "jets", 0.8),
    "boss-spin": partial(boss_fight, 3, "spiral", 2.4),
    "store": partial(floor, 4, mode="store", crowd=70),
    "store-sleeper": partial(floor, 5, mode="store"),
    "store-freezers": partial(_hazard, "store", 7, 2.0, kit={"character.frog": 1}),
    "store-boss": partial(boss_fight, 2, "cans", 1.15, mode="store"),
    "street": partial(_hazard, "street", 2, 1.55),
    "street-roadworks": partial(floor, 7, mode="street", kit={"outfit.raincoat": 1}),
    "street-boss": partial(boss_fight, 2, "crossroads", 1.25, mode="street"),
    "library": partial(_hazard, "library", 4, 1.5),
    "library-reading-room": partial(floor, 6, mode="library", kit={"character.knight": 1}),
    "library-boss": partial(boss_fight, 2, "overdue", 1.6, mode="library"),
    "hospital": partial(_hazard, "hospital", 4, 2.2),
    "hospital-laboratory": partial(floor, 8, mode="hospital", kit={"legend.pencil_case": 1}),
    "hospital-boss": partial(boss_fight, 2, "search", 0.9, mode="hospital"),
    "terminus": partial(_hazard, "terminus", 3, 1.76),
    "terminus-boss": partial(boss_fight, 2, "luggage", 1.1, mode="terminus"),
    "tower": partial(_hazard, "tower", 3, 1.35),
    "tower-boss": partial(boss_fight, 3, "broadcast", 1.0, mode="tower"),
    "abyss": partial(floor, 1, mode="abyss", level=3),
    "abyss-throng": partial(floor, 8, mode="abyss", level=AWAKENED),
    "awakening": _awakening,
    "other-weapons": partial(floor, 6, weapons=_OTHERS, level=AWAKENED - 1),
    "awakened-weapons": partial(floor, 8, level=AWAKENED, crowd=400),
    "other-awakened-weapons": partial(floor, 7, weapons=_OTHERS, level=AWAKENED, crowd=400),
    "endless": _endless,
    "mod-example": partial(
        with_example, "scavenger", partial(floor, 3, weapons=("cake", "pinwheel"), level=4, crowd=90)
    ),
    "mod-example-boss": partial(with_example, "scavenger", partial(boss_fight, 2, "presents", 1.15)),
    "joystick": _thumb_down,
    "cards": _cards,
    "cards-awakened": partial(_cards, awakens=True),
    "stairs": partial(_floor_done, 1, "apartments"),
    "way-out": partial(_floor_done, 9, "endless"),
    "rescue": _fallen,
    "defeat": _defeat,
    "pause": partial(_paused, ("Escape",), partial(floor, 2)),
    "bag": _bag,
    "inspect": partial(_paused, ("Escape", "Tab", "Enter", "ArrowDown"), partial(floor, 4)),
    **hideout.SCENES,
    **journal.SCENES,
    **guide_scenes.SCENES,
}
