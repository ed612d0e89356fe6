"""The washing machine: three phases, and every attack marked before it lands."""

from triptych.core import angles
from triptych.games.scavenger.rules import events, spawning, threats
from triptych.games.scavenger.rules.content import TICK_RATE, BossAttack, Move, ticks
from triptych.games.scavenger.rules.state import Arrival, BossState, Hazard
from triptych.games.scavenger.rules.tables import (
    AT,
    BOSS_RANK,
    CHARGING,
    CHASING,
    COMMON,
    WINDING_UP,
    Floats,
    Foe,
    where,
)
from triptych.games.scavenger.rules.world import World, compounded

_JET_FAN = 22  # steps
_GAP = 3  # bubbles left out of a ring
_SPIRAL_EVERY, _SPIRAL_ARMS, _SPIRAL_TWIST = 5, 3, 9
_ROAR_TICKS = 45


def body(world: World) -> Floats | None:
    """Its column of the enemies' table."""
    found = where(world.here.foes.rows[Foe.RANK] == BOSS_RANK)
    return world.here.foes.rows[:, found[0]] if len(found) else None


def act(world: World, boss: BossState) -> None:
    column, clock, phases = body(world), world.state.clock, world.content.boss.phases
    if column is None:
        return
    if boss.attack:
        _carry_out(world, boss, column)
        return
    lost = 1 - float(column[Foe.HP]) / float(column[Foe.FULL_HP])
    if boss.phase < len(phases) and lost * len(phases) >= boss.phase:
        boss.phase, boss.attacks_made, boss.next_at = boss.phase + 1, 0, clock + _ROAR_TICKS
        world.here.bullets.clear()
        world.events.append(events.Happened("boss_phase"))
    elif clock >= boss.next_at:
        attacks = phases[boss.phase - 1].attacks
        _announce(world, boss, column, attacks[boss.attacks_made % len(attacks)])
        boss.attacks_made += 1


def _damage(world: World, move: Move) -> float:
    return move.damage * compounded(world.content.spawning.damage_growth, world.laps * len(world.floors))


def _announce(world: World, boss: BossState, column: Floats, attack: BossAttack) -> None:
    state, hazards = world.state, world.here.hazards
    move: Move = getattr(world.content.boss, attack)
    x, y = column[AT].tolist()
    dx, dy = angles.unit(state.x - x, state.y - y)
    radius, warning = float(column[Foe.RADIUS]), ticks(move.warning)
    boss.attack, boss.began_at = attack, state.clock
    boss.strikes_at = boss.ends_at = state.clock + warning
    times = (state.clock, boss.strikes_at)
    column[Foe.HEADING], column[Foe.STANCE], column[Foe.PACE] = (dx, dy), WINDING_UP, 0
    if attack == "slam":
        hazards.append(
            Hazard("slam", state.x, state.y, state.x, state.y, move.size, _damage(world, move), *times)
        )
        column[Foe.PACE] = angles.length(state.x - x, state.y - y) / warning / float(column[Foe.SPEED])
        column[Foe.HARM] = 0  # it is in the air
    elif attack == "jets":
        for n in range(move.count):
            far_x, far_y = angles.turned(
                dx * move.reach, dy * move.reach, (2 * n + 1 - move.count) * _JET_FAN // 2
            )
            hazards.append(Hazard("jet", x, y, x + far_x, y + far_y, move.size, _damage(world, move), *times))
    elif attack == "dash":
        hazards.append(Hazard("lane", x, y, x + dx * move.reach, y + dy * move.reach, radius, 0, *times))
        boss.ends_at += ticks(move.reach / move.speed)
    elif attack == "summon":
        hazards.append(Hazard("halo", x, y, x, y, move.size, 0, *times))
        ring = [angles.turned(move.size, 0, n * angles.TURN // move.count) for n in range(move.count)]
        places = [
            (x + across, y + down)
            for across, down in ring
            if spawning.may_arrive_at(world, x + across, y + down)
        ]
        kind = next(iter(world.floor.enemies), None)
        if kind and places:
            world.here.arrivals.append(Arrival(boss.strikes_at, kind, COMMON, places))
    else:
        hazards.append(Hazard("halo", x, y, x, y, radius + 1, 0, *times))
        boss.ends_at += (move.count - 1) * _SPIRAL_EVERY * (attack == "spiral")
    world.events.append(events.Attacked("boss_warn", x, y))


def _carry_out(world: World, boss: BossState, column: Floats) -> None:
    state, since = world.state, world.state.clock - boss.strikes_at
    move: Move = getattr(world.content.boss, boss.attack)
    x, y = column[AT].tolist()
    aims = []
    if boss.attack == "dash" and since == 0:
        column[Foe.STANCE], column[Foe.PACE] = CHARGING, move.speed / TICK_RATE / float(column[Foe.SPEED])
        world.events.append(events.Attacked("dash", x, y))
    elif boss.attack == "bubbles" and since == 0:
        first = state.spawn_rng.below(angles.TURN)
        aims = [angles.direction(first + n * angles.TURN // move.count) for n in range(move.count - _GAP)]
    elif boss.attack == "spiral" and since >= 0 and since % _SPIRAL_EVERY == 0:
        lead = since // _SPIRAL_EVERY * _SPIRAL_TWIST
        aims = [angles.direction(lead + n * angles.TURN // _SPIRAL_ARMS) for n in range(_SPIRAL_ARMS)]
    if aims:
        threats.shoot(world, (x, y), aims, move.speed, _damage(world, move), bubble=True)
        world.events.append(events.Attacked("bubbles", x, y))
    if state.clock >= boss.ends_at:
        column[Foe.STANCE], column[Foe.HARM] = (
            CHASING,
            spawning.touch_damage(world, int(column[Foe.KIND]), BOSS_RANK),
        )
        boss.attack, boss.next_at = "", state.clock + ticks(world.content.boss.phases[boss.phase - 1].rest)
