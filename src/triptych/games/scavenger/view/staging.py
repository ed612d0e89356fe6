"""Setting a run up at a moment, for the real code to play on from."""

from collections.abc import Mapping
from functools import partial
from typing import cast

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.scavenger.rules import boss, floors, growth, spawning
from triptych.games.scavenger.rules.content import AWAKENED, TICK_RATE, ticks
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.state import BossState
from triptych.games.scavenger.rules.tables import AT, BOSS_RANK, COMMON, WAS, Foe
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.screens import scenes as journal
from triptych.lab.runs import play_until
from triptych.shell.app import App
from triptych.shell.cabinet import new_run_id
from triptych.shell.scenes import FRAME, let_pass, show_run
from triptych.shell.screens.play import PlayScreen

_USUAL = ("pin", "yoyo", "match", "chain")


def position(
    app: App,
    number: int,
    weapons: tuple[str, ...] = _USUAL,
    mode: str = "apartments",
    level: int = 0,
    kit: Mapping[str, int] = {},
) -> World:
    """With about the build that a player would have there, or with every weapon at `level`."""
    cabinet = app.cabinets["scavenger"]
    cabinet.set_progress(journal.SETTLED)
    loadout = {f"weapon.{weapons[0]}": 1, "reroll": 1, "banish": 1, **kit}
    session = Session(
        cabinet.game, Start(mode=mode, difficulty="standard", seed=3, loadout=loadout), cabinet.content
    )
    world = cast(ScavengerRun, session.run).world
    state, depth = world.state, number + world.mode.deeper
    if world.mode.packed:
        state.weapons, state.passives, state.fires_at = [], [], []
    if not world.mode.gentle or depth > 1:
        for n, weapon in enumerate(weapons[: 4 if level else depth]):
            for _ in range((level or min(5, depth - n)) - dict(state.weapons).get(weapon, 0)):
                growth.take(
                    world, f"{'awaken' if (weapon, AWAKENED - 1) in state.weapons else 'weapon'}.{weapon}"
                )
            if level or n < depth // 2:
                growth.take(world, f"passive.{world.content.weapons[weapon].passive}")
    if not world.mode.gentle:
        state.cards_owed = 0
        state.level, state.clock, state.gauge, state.awakenings = (
            3 * depth,
            2200 * depth,
            35.0 * depth,
            depth - 1,
        )
        state.haul = {"cotton": 11 * depth, "plastic": 7 * depth, "gear": 9 * depth, "battery": 4 * depth}
        state.xp, state.hp = growth.xp_needed(world) * 0.2, world.build.full_hp * 0.8
    floors.begin(world, number)
    if world.floor.enemies and not world.mode.gentle:
        state.x, state.y = next(
            place for n in range(8) if world.plan.is_free(*(place := (16.5 + n % 2 * 3, 12.5 + n)))
        )
    world.events.clear()
    show_run(cabinet, session)
    return world


def play_screen(app: App) -> PlayScreen:
    return next(screen for screen in app.stack if isinstance(screen, PlayScreen))


def let_fight(app: App, seconds: float, unseen: float = 0) -> None:
    """A bot steers, and no card or Awakening cuts in."""
    screen = play_screen(app)
    run, bot = cast(ScavengerRun, screen.session.run), screen.cabinet.game.bot("expert", 1)
    state = run.state
    kept = (state.xp, state.hp, state.gauge)

    def hold_still(until: int) -> bool:
        (state.xp, state.hp, state.gauge), state.cards_owed = kept, 0
        return state.clock >= until or state.phase != "play"

    play_until(screen.session, bot, partial(hold_still, state.clock + ticks(unseen)))
    screen = PlayScreen(screen.cabinet, screen.session, new_run_id())
    app.show([*app.stack[:-1], screen])
    screen.count = 0
    for _ in range(round(seconds / FRAME)):
        hold_still(0)
        let_pass(app, FRAME)


def throng(world: World, count: int) -> None:
    plan, rng = world.plan, world.state.spawn_rng
    places = [plan.centre(cell) for cell in range(len(plan.blocked))]
    places = [(x + rng.between(-4, 4) / 10, y) for x, y in places * 3 if spawning.may_arrive_at(world, x, y)]
    places = rng.shuffled(places)[:count]
    kinds = [
        rng.weighted(world.floor.enemies, [world.content.enemies[kind].share for kind in world.floor.enemies])
        for _ in places
    ]
    for kind in dict.fromkeys(kinds):
        spawning.place(
            world, kind, COMMON, [place for place, its in zip(places, kinds, strict=True) if its == kind]
        )


def floor(
    number: int,
    app: App,
    weapons: tuple[str, ...] = _USUAL,
    level: int = 0,
    crowd: int = 0,
    mode: str = "apartments",
    kit: Mapping[str, int] = {},
) -> World:
    world = position(app, number, weapons, mode, level, kit)
    if world.floor.enemies:
        throng(world, crowd or 20 + 22 * number)
    let_fight(app, 0.7, unseen=2.5 if world.floor.enemies else 0.8)
    return world


def boss_fight(phase: int, attack: str, seconds: float, app: App, mode: str = "apartments") -> None:
    """Just as it makes that attack."""
    world = position(app, len(app.cabinets["scavenger"].content["buildings"][mode]), mode=mode)
    assert world.boss
    world.state.x, world.state.y = 19, 15
    spawning.place(world, world.boss, BOSS_RANK, [(13, 11)])
    body = boss.body(world)
    assert body is not None
    body[Foe.HP] *= 1.2 - phase * 0.3
    body[Foe.BORN_AT] -= TICK_RATE
    body[WAS] = body[AT]
    made = world.content.bosses[world.boss].phases[phase - 1].attacks.index(attack)
    world.here.boss = BossState(world.boss, phase, made)
    throng(world, 14)
    let_fight(app, seconds)
