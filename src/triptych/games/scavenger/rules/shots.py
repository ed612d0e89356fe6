"""The hero's projectiles and traps."""

import numpy as np

from triptych.core import angles
from triptych.games.scavenger.rules import harm
from triptych.games.scavenger.rules.build import Armed
from triptych.games.scavenger.rules.content import TICK_RATE, ticks
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.tables import AT, COMMON, WAS, Foe, Indices, Shot, X, Y, lengths, where
from triptych.games.scavenger.rules.world import World

_SAME_TARGET_TICKS = 10
_HOMING_EVERY = 4
_HOMING_TURN = 0.7
_RETURN_FLIGHT = 2.3  # times the way out
_MOST = 1000


def launch(world: World, slot: int, aims: list[Place], places: list[Place] | None = None) -> None:
    state, weapon = world.state, world.build.weapons[slot]
    form, speed = weapon.form, weapon.form.speed / TICK_RATE
    life, brake = float(ticks(form.life)), 0.0
    if form.way == "boomerang":
        brake = speed * speed / (2 * weapon.reach)
        life = _RETURN_FLIGHT * 2 * weapon.reach / max(speed, 0.05)
    elif not life:
        life = weapon.reach / max(speed, 0.05)
    rest = [slot, weapon.pierce, state.clock + int(life), 0, 0, weapon.size]
    if len(world.here.shots) < _MOST:
        world.here.shots.add(
            [
                [x, y, x, y, dx * speed, dy * speed, -dx * brake, -dy * brake, *rest]
                for (dx, dy), (x, y) in zip(aims, places or [(state.x, state.y)] * len(aims), strict=True)
            ]
        )


def fly(world: World) -> None:
    table, clock = world.here.shots, world.state.clock
    shots = table.rows
    shots[WAS] = shots[AT]
    shots[Shot.VELOCITY] += shots[Shot.ACCELERATION]
    shots[AT] += shots[Shot.VELOCITY]
    for slot, weapon in enumerate(world.build.weapons):
        if weapon.form.way == "bounce":
            _bounce(world, weapon, where(shots[Shot.SLOT] == slot))
        elif weapon.form.way == "homing" and clock % _HOMING_EVERY == 0 and len(world.here.foes):
            _home(world, weapon, where(shots[Shot.SLOT] == slot))
    if len(world.here.foes):
        _hit(world)
    lasting = shots[Shot.ENDS_AT] > clock
    if not lasting.all():
        table.keep(lasting)


def _hit(world: World) -> None:
    """A shot hits at most one enemy in a tick."""
    shots, foes, clock = world.here.shots.rows, world.here.foes.rows, world.state.clock
    near = world.neighbours.around(shots[AT])
    if len(large := where(foes[Foe.RANK] != COMMON)):
        near = np.concatenate([near, large[:, None].repeat(near.shape[1], axis=1)])
    apart = lengths(foes[AT].take(near, axis=1) - shots[AT, None])
    touching = apart < foes[Foe.RADIUS].take(near) + shots[Shot.SIZE]
    if not touching.any():
        return
    spared = np.where(shots[Shot.LAST_HIT_AT] + _SAME_TARGET_TICKS > clock, shots[Shot.LAST_HIT], -1)
    touching &= foes[Foe.ID].take(near) != spared
    landed = where(touching.any(axis=0))
    targets = near[np.where(touching, apart, np.inf).argmin(axis=0)[landed], landed]
    shots[Shot.LAST_HIT, landed], shots[Shot.LAST_HIT_AT, landed] = foes[Foe.ID, targets], clock
    shots[Shot.PIERCE, landed] -= 1
    shots[Shot.ENDS_AT, landed[shots[Shot.PIERCE, landed] < 0]] = 0

    # Two shots of a weapon may land on one enemy, so they go in rounds in which none repeats.
    rounds: dict[tuple[int, int], list[tuple[int, int]]] = {}
    seen: dict[int, int] = {}
    for shot, slot, target in zip(
        landed.tolist(), shots[Shot.SLOT, landed].tolist(), targets.tolist(), strict=True
    ):
        seen[target] = seen.get(target, 0) + 1
        rounds.setdefault((int(slot), seen[target]), []).append((shot, target))
    for (slot, _), pairs in rounds.items():
        weapon = world.build.weapons[slot]
        which, hit = np.array(pairs, np.intp).T
        if weapon.form.way != "trap":
            harm.strike(world, weapon, hit, shots[Shot.VELOCITY, which])
        elif weapon.blast:
            for x, y in shots[AT, which].T.tolist():
                harm.blast(world, weapon, x, y, weapon.blast)
        else:
            harm.strike(world, weapon, hit)


def _bounce(world: World, weapon: Armed, marbles: Indices) -> None:
    shots, plan = world.here.shots.rows, world.plan
    for marble, (x, y, was_x, was_y, dx, dy) in zip(
        marbles.tolist(), shots[:6, marbles].T.tolist(), strict=True
    ):
        if not plan.is_free(x, y):
            across, down = not plan.is_free(x, was_y), not plan.is_free(was_x, y)
            corner = across == down
            shots[:6, marble] = (
                was_x,
                was_y,
                was_x,
                was_y,
                -dx if across or corner else dx,
                -dy if down or corner else dy,
            )
            if weapon.blast:
                harm.blast(world, weapon, was_x, was_y, weapon.blast)


def _home(world: World, weapon: Armed, cranes: Indices) -> None:
    shots, foes, speed = world.here.shots.rows, world.here.foes.rows, weapon.form.speed / TICK_RATE
    prey = foes[:, foes[Foe.DISTANCE].argsort(kind="stable")[:64]]
    apart = lengths(prey[AT, :, None] - shots[AT, cranes][:, None])
    apart += (prey[Foe.ID, :, None] == shots[Shot.LAST_HIT, cranes]) * np.float32(100)
    for crane, target in zip(cranes.tolist(), apart.argmin(axis=0).tolist(), strict=True):
        x, y, _, _, dx, dy = shots[:6, crane].tolist()
        to_x, to_y = angles.unit(float(prey[X, target]) - x, float(prey[Y, target]) - y)
        dx, dy = angles.unit(dx + to_x * speed * _HOMING_TURN, dy + to_y * speed * _HOMING_TURN)
        shots[Shot.VELOCITY, crane] = (dx * speed, dy * speed)
