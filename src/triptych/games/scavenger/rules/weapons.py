"""How each kind of weapon aims and fires, all by itself. One with nothing to hit keeps its charge."""

from collections.abc import Callable

import numpy as np

from triptych.core import angles
from triptych.games.scavenger.rules import events, harm, shots
from triptych.games.scavenger.rules.build import Armed
from triptych.games.scavenger.rules.content import TICK_RATE, Way, ticks
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.state import Flame, Lob
from triptych.games.scavenger.rules.tables import AT, Floats, Foe, Indices, X, Y, lengths, point, where
from triptych.games.scavenger.rules.world import World

_LOOK_AGAIN = 3  # ticks
_FAN = 5  # steps between shots at one target
_FLAME_SHARE = 0.35
_FLAME_GAP = 1.3
_MOST_CONSIDERED = 80


def fire(world: World) -> None:
    state, here = world.state, world.here
    if here.lobs:
        _land(world)
    if here.flames:
        here.flames = [flame for flame in here.flames if flame.until > state.clock]
    if not len(here.foes):
        return
    for slot, weapon in enumerate(world.build.weapons):
        if state.clock >= state.fires_at[slot]:
            state.fires_at[slot] = state.clock + _WAYS[weapon.form.way](world, slot, weapon)


def _orbit_places(weapon: Armed, clock: int) -> list[Place]:
    """From the hero."""
    lead = int(clock * weapon.form.speed * angles.TURN / TICK_RATE)
    return [
        angles.turned(weapon.reach, 0, lead + n * angles.TURN // weapon.number) for n in range(weapon.number)
    ]


def _within(world: World, reach: float) -> Indices:
    foes = world.here.foes.rows
    return where(foes[Foe.DISTANCE] < foes[Foe.RADIUS] + reach)


def _nearest(world: World, reach: float, count: int) -> Indices:
    near = _within(world, reach)
    order: Indices = world.here.foes.rows[Foe.DISTANCE, near].argsort(kind="stable")
    return near[order[:count]]


def _aims(world: World, targets: Indices) -> list[Place]:
    return [angles.unit(x, y) for x, y in world.here.foes.rows[Foe.OFFSET, targets].T.tolist()]


def _fired(world: World, weapon: Armed, aim: Place = (0, 0)) -> int:
    world.events.append(events.Fired(weapon.id, weapon.form.way, aim, weapon.reach, weapon.form.spread))
    return weapon.cooldown


def _throw(world: World, slot: int, weapon: Armed) -> int:
    """One at each of the nearest. With too few targets, the rest fan out."""
    aims = _aims(world, _nearest(world, weapon.reach, weapon.number))
    if not aims:
        return _LOOK_AGAIN
    spare = range(weapon.number - len(aims))
    shots.launch(
        world, slot, aims + [angles.turned(*aims[0], _FAN * (n // 2 + 1) * (1 - n % 2 * 2)) for n in spare]
    )
    return _fired(world, weapon, aims[0])


def _around(world: World, slot: int, weapon: Armed) -> int:
    aims = _aims(world, _nearest(world, weapon.reach, 1))
    if not aims:
        return _LOOK_AGAIN
    shots.launch(
        world, slot, [angles.turned(*aims[0], n * angles.TURN // weapon.number) for n in range(weapon.number)]
    )
    return _fired(world, weapon)


def _orbit(world: World, slot: int, weapon: Armed) -> int:
    foes, clock = world.here.foes.rows, world.state.clock
    near = _within(world, weapon.reach + weapon.size)
    harm.slow(world, weapon.form.slow, near)
    near = near[foes[Foe.ORBIT_SAFE_UNTIL, near] <= clock]
    if len(near):
        yoyos = np.array(_orbit_places(weapon, clock), np.float32).T[:, :, None]
        apart = lengths(foes[Foe.OFFSET, near][:, None] - yoyos).min(axis=0)
        hit = near[apart < foes[Foe.RADIUS, near] + weapon.size]
        foes[Foe.ORBIT_SAFE_UNTIL, hit] = clock + weapon.cooldown
        harm.strike(world, weapon, hit)
    return 2


def _lob(world: World, slot: int, weapon: Armed) -> int:
    """At any of the nearest few, and ahead of it."""
    state, foes, flight = world.state, world.here.foes.rows, ticks(weapon.form.life)
    near = _nearest(world, weapon.reach, 4 * weapon.number).tolist()
    if not near:
        return _LOOK_AGAIN
    for target in (state.weapon_rng.shuffled(near) * weapon.number)[: weapon.number]:
        lead = min(flight * float(foes[Foe.SPEED, target]), float(foes[Foe.DISTANCE, target]))
        x, y = (foes[AT, target] + foes[Foe.HEADING, target] * lead).tolist()
        world.here.lobs.append(Lob(slot, (state.x, state.y), x, y, state.clock, state.clock + flight))
    return _fired(world, weapon)


def _land(world: World) -> None:
    here, clock = world.here, world.state.clock
    for lob in here.lobs:
        if lob.lands_at <= clock:
            weapon = world.build.weapons[lob.slot]
            harm.blast(world, weapon, lob.x, lob.y, weapon.size)
    here.lobs = [lob for lob in here.lobs if lob.lands_at > clock]


def _sector(world: World, weapon: Armed, aim: Place) -> Indices:
    near = _within(world, weapon.reach)
    foes = world.here.foes.rows[:, near]
    along = foes[Foe.OFFSET] * point(*aim)
    cosine = angles.direction(weapon.form.spread * angles.TURN // 720)[0]
    return near[where(along[0] + along[1] + foes[Foe.RADIUS] / 2 >= foes[Foe.DISTANCE] * cosine)]


def _whip(world: World, slot: int, weapon: Armed) -> int:
    aims = _aims(world, _nearest(world, weapon.reach - 0.5, 1))
    if not aims:
        return _LOOK_AGAIN
    for n in range(weapon.number):
        aim = angles.turned(*aims[0], n * angles.TURN // weapon.number)
        harm.strike(world, weapon, _sector(world, weapon, aim))
        _fired(world, weapon, aim)
    return weapon.cooldown


def _cone(world: World, slot: int, weapon: Armed) -> int:
    state, flames, foes = world.state, world.here.flames, world.here.foes.rows
    if flames:
        near = _within(world, 3 * weapon.reach)
        patches = np.array([(flame.x, flame.y) for flame in flames], np.float32).T[:, :, None]
        burnt = near[
            lengths(foes[AT, near][:, None] - patches).min(axis=0) < foes[Foe.RADIUS, near] + weapon.size
        ]
        harm.wound(world, weapon.id, burnt, weapon.damage * _FLAME_SHARE)
    if aims := _aims(world, _nearest(world, weapon.reach, 1)):
        harm.strike(world, weapon, _sector(world, weapon, aims[0]))
        x, y = state.x + aims[0][0] * weapon.reach * 0.6, state.y + aims[0][1] * weapon.reach * 0.6
        if all(angles.length(flame.x - x, flame.y - y) > _FLAME_GAP for flame in flames):
            flames.append(Flame(x, y, state.clock + ticks(weapon.form.life)))
        _fired(world, weapon, aims[0])
    return weapon.cooldown


def _arc(world: World, slot: int, weapon: Armed) -> int:
    """Each bolt takes the nearest enemy not yet struck, and jumps on from there."""
    state = world.state
    near = _nearest(world, weapon.reach + 2 * weapon.size, _MOST_CONSIDERED)
    left: Floats = world.here.foes.rows[AT, near]
    xs, ys = left[X], left[Y]
    struck: list[int] = []
    for _ in range(weapon.number if len(near) else 0):
        path = [(state.x, state.y)]
        for jump in range(weapon.pierce + 1):
            dx, dy = xs - path[-1][0], ys - path[-1][1]
            apart = np.sqrt(dx * dx + dy * dy)
            target = int(apart.argmin())
            if apart[target] > (weapon.size if jump else weapon.reach):
                break
            path.append((xs.item(target), ys.item(target)))
            xs[target] = ys[target] = -1000
            struck.append(target)
        if len(path) > 1:
            world.events.append(events.Zapped(path))
    harm.strike(world, weapon, near[struck])
    return weapon.cooldown if struck else _LOOK_AGAIN


def _trap(world: World, slot: int, weapon: Armed) -> int:
    """Half are tossed towards the nearest enemy, and the rest anywhere round the hero."""
    state, rng = world.state, world.state.weapon_rng
    (aim,) = _aims(world, _nearest(world, np.inf, 1))
    places = []
    for n in range(weapon.number):
        scatter = angles.TURN // 2 if n % 2 else angles.TURN // 20
        dx, dy = angles.turned(*aim, rng.between(-scatter, scatter))
        reach = weapon.reach * rng.between(40, 100) / 100
        place = (state.x + dx * reach, state.y + dy * reach)
        places.append(place if world.plan.is_free(*place) else (state.x, state.y))
    shots.launch(world, slot, [(0, 0)] * len(places), places)
    return _fired(world, weapon)


def _pulse(world: World, slot: int, weapon: Armed) -> int:
    if not len(_within(world, weapon.reach - 0.7)):
        return _LOOK_AGAIN
    harm.strike(world, weapon, _within(world, weapon.reach))
    harm.heal(world, weapon.form.heal)
    return _fired(world, weapon)


# Each answers the ticks until it acts again.
_WAYS: dict[Way, Callable[[World, int, Armed], int]] = {
    "aimed": _throw,
    "bounce": _throw,
    "boomerang": _throw,
    "homing": _around,
    "around": _around,
    "orbit": _orbit,
    "lob": _lob,
    "whip": _whip,
    "cone": _cone,
    "arc": _arc,
    "trap": _trap,
    "pulse": _pulse,
}
