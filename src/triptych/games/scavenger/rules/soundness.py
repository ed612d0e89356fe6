"""Whether the rules can go on from a saved state."""

from collections.abc import Collection, Iterable

import numpy as np

from triptych.core.game import Start
from triptych.core.soundness import Findings, bounded, decoded, not_negative, require
from triptych.games.scavenger.rules import state as saved
from triptych.games.scavenger.rules.content import TOP_LEVEL, Content
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.growth import FILLERS
from triptych.games.scavenger.rules.state import State
from triptych.games.scavenger.rules.tables import (
    AT,
    BOSS_RANK,
    DROPS,
    NEVER,
    ROLLING,
    WAS,
    Bullet,
    Drop,
    Floats,
    Foe,
    Shot,
    point,
)
from triptych.games.scavenger.rules.world import World

_HIGHEST_FLOOR = 100_000
_MOST_LEVELS = 1_000_000
_LARGEST_ENTRY = 1e30  # of a table, well short of where float32 overflows
_RANKS = BOSS_RANK + 1
_COUNTS = (
    *("tick", "clock", "phase_ticks", "hp", "xp", "gauge", "wound_up", "cards_owed", "next_id"),
    *("revives", "rerolls", "banishes", "awakenings", "revivals", "kills", "elites", "bosses", "floors_done"),
)


def restored(content: Content, start: Start, snapshot: bytes) -> World:
    state = decoded(saved.decode, snapshot)
    require(_of_the_hero(content, state))
    world = World(content, start, state)
    require(_of_the_floor(world))
    require(_of_the_tables(world))
    return world


def _of_the_hero(content: Content, state: State) -> Findings:
    yield from bounded(state)
    yield from not_negative(state, _COUNTS)
    yield "floor", 1 <= state.floor.number <= _HIGHEST_FLOOR
    yield "level", 1 <= state.level <= _MOST_LEVELS
    yield "steer", all(abs(each) <= 1 for each in state.steer)
    yield "phase_ticks", state.phase != "leaving" or state.phase_ticks > 0
    yield "weapons", all(id in content.weapons and level >= 1 for id, level in state.weapons)
    yield "passives", all(id in content.passives and 1 <= level <= TOP_LEVEL for id, level in state.passives)
    yield "fires_at", len(state.fires_at) == len(state.weapons) == len(dict(state.weapons))
    yield "passives", len(state.passives) == len(dict(state.passives))
    cards = {
        *FILLERS,
        *(f"weapon.{id}" for id in content.weapons),
        *(f"awaken.{id}" for id, _ in state.weapons),
        *(f"passive.{id}" for id in content.passives),
    }
    yield "cards", {*state.cards, *state.banished} <= cards and len(state.cards) <= content.growth.cards
    yield "cards", state.phase != "cards" or bool(state.cards)
    yield "slain", state.slain.keys() <= content.enemies.keys()
    for field in ("slain", "haul", "damage"):
        yield field, all(amount >= 0 for amount in getattr(state, field).values())


def _of_the_floor(world: World) -> Findings:
    state, here, content = world.state, world.here, world.content

    def are_inside(places: Iterable[Place]) -> bool:
        return all(0 <= x < world.plan.width and 0 <= y < world.plan.depth for x, y in places)

    yield "x", are_inside([(state.x, state.y)])
    yield from not_negative(here, ("group_size", "spawned", "lift_ticks"))
    yield "began_at", 0 <= here.began_at <= state.clock
    yield "wave", 1 <= here.wave <= world.floor.waves
    for each in here.arrivals:
        yield "arrivals", each.kind in content.enemies and 0 <= each.rank < _RANKS
        yield "arrivals", bool(each.places) and are_inside(each.places)
    for hazard in here.hazards:
        yield "hazards", hazard.leaves is None or hazard.leaves in content.patches
        yield "hazards", not hazard.owner or are_inside([(hazard.x, hazard.y)])
        yield "hazards", hazard.radius >= 0 and hazard.marked_at <= min(state.clock, hazard.strikes_at)
    yield "patches", all(each.kind in content.patches and each.since <= state.clock for each in here.patches)
    yield (
        "lobs",
        all(0 <= lob.slot < len(state.weapons) and lob.thrown_at <= state.clock for lob in here.lobs),
    )
    yield "hiding_places", are_inside((each.x, each.y) for each in here.hiding_places)
    if boss := here.boss:
        yield "boss", boss.kind in content.bosses and are_inside([boss.target])
        script = content.bosses[boss.kind]
        yield "boss", 1 <= boss.phase <= len(script.phases) and boss.attack in ("", *script.moves)


def _of_the_tables(world: World) -> Findings:
    here, room = world.here, point(world.plan.width, world.plan.depth)
    for field, kind in (("foes", Foe), ("shots", Shot), ("bullets", Bullet), ("drops", Drop)):
        rows = getattr(here, field).rows
        yield field, len(rows) == kind.ROWS and bool((abs(rows) <= _LARGEST_ENTRY).all())
    foes, drops = here.foes.rows, here.drops.rows
    for field, rows in (("foes", foes), ("drops", drops)):
        yield field, all(((rows[place] >= 0) & (rows[place] < room)).all() for place in (AT, WAS))
    yield "foes", _index(foes[Foe.KIND], world.kinds) and _index(foes[Foe.RANK], range(_RANKS))
    yield "foes", _index(foes[Foe.STANCE], range(ROLLING + 1))
    yield "foes", bool((foes[[Foe.FULL_HP, Foe.RADIUS, Foe.SPEED]] > 0).all())
    yield "foes", all(world.enemies[int(kind)].attack for kind in foes[Foe.KIND, foes[Foe.ACTS_AT] < NEVER])
    yield "shots", _index(here.shots.rows[Shot.SLOT], world.state.weapons)
    yield "bullets", _index(here.bullets.rows[Bullet.KIND], world.kinds)
    yield "drops", _index(drops[Drop.KIND], DROPS) and bool((drops[Drop.VALUE] >= 0).all())


def _index(row: Floats, things: Collection[object]) -> bool:
    return bool(np.isin(row, np.arange(len(things))).all())
