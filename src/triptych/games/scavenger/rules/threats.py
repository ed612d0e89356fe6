"""What hurts the hero: touch, enemies' own attacks, bullets, and marked ground."""

from triptych.core import angles
from triptych.games.scavenger.rules import events, harm
from triptych.games.scavenger.rules.content import TICK_RATE, Attack, ticks
from triptych.games.scavenger.rules.events import Place
from triptych.games.scavenger.rules.state import Hazard
from triptych.games.scavenger.rules.tables import (
    AT,
    CHARGING,
    CHASING,
    COMMON,
    WAS,
    WINDING_UP,
    Bullet,
    Foe,
    lengths,
    point,
    where,
)
from triptych.games.scavenger.rules.world import World, compounded

BULLET_RADIUS = 0.2
_LOOK_AGAIN = 12  # ticks
_MOST_AT_ONCE = 40  # marks, or bullets. Beyond this no player could read the screen
_OVERRUN = 1.3  # a charge goes this many times its reach


def act(world: World) -> None:
    here = world.here
    if len(here.foes):
        _attack(world)
        _touch(world)
    if len(here.bullets):
        _fly(world)
    if world.floor.plaster and not here.done and world.floor_ticks % max(1, ticks(world.floor.plaster)) == 0:
        _loosen_plaster(world)
    if here.hazards:
        _strike(world)


def shoot(world: World, source: Place, aims: list[Place], speed: float, damage: float, bubble: bool) -> None:
    step = speed / TICK_RATE
    world.here.bullets.add([[*source, *source, dx * step, dy * step, damage, bubble] for dx, dy in aims])


def distance_to(hazard: Hazard, x: float, y: float) -> float:
    dx, dy = hazard.to_x - hazard.x, hazard.to_y - hazard.y
    along = ((x - hazard.x) * dx + (y - hazard.y) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return angles.length(hazard.x + dx * along - x, hazard.y + dy * along - y)


def _touch(world: World) -> None:
    if world.awake or world.state.clock < world.state.safe_until:
        return
    foes = world.here.foes.rows
    touching = where(foes[Foe.DISTANCE] < foes[Foe.RADIUS] + world.content.hero.radius)
    touching = touching[foes[Foe.HP, touching] > 0] if len(touching) else touching
    if len(touching):
        harm.hurt_hero(world, float(foes[Foe.HARM, touching].max()))


def _attack(world: World) -> None:
    foes, clock, here = world.here.foes.rows, world.state.clock, world.here
    due = where(foes[Foe.ACTS_AT] <= clock)
    if not len(due):
        return
    foes[Foe.ACTS_AT, due] = clock + _LOOK_AGAIN
    reach = max((enemy.attack.reach for enemy in world.enemies if enemy.attack), default=0)
    for foe in due[(foes[Foe.STANCE, due] != CHASING) | (foes[Foe.DISTANCE, due] < reach)].tolist():
        attack = world.enemies[int(foes[Foe.KIND, foe])].attack
        assert attack
        if foes[Foe.STANCE, foe] != CHASING:
            _follow_through(world, foe, attack)
        elif (
            foes[Foe.DISTANCE, foe] < attack.reach
            and not world.awake
            and len(here.hazards) + len(here.bullets) < _MOST_AT_ONCE
        ):
            _wind_up(world, foe, attack)


def _wind_up(world: World, foe: int, attack: Attack) -> None:
    state, column = world.state, world.here.foes.rows[:, foe]
    x, y = column[AT].tolist()
    dx, dy = angles.unit(state.x - x, state.y - y)
    strikes_at = state.clock + ticks(attack.warning)
    if attack.way == "lob" and any(
        distance_to(mark, state.x, state.y) < 2 * mark.radius for mark in world.here.hazards
    ):
        return  # marks that pile up cannot be read
    column[Foe.HEADING], column[Foe.STANCE], column[Foe.PACE], column[Foe.ACTS_AT] = (
        (dx, dy),
        WINDING_UP,
        0,
        strikes_at,
    )
    if attack.way == "charge":
        far = attack.reach * _OVERRUN
        lane = Hazard(
            "lane", x, y, x + dx * far, y + dy * far, float(column[Foe.RADIUS]), 0, state.clock, strikes_at
        )
        lane.owner = int(column[Foe.ID])
        world.here.hazards.append(lane)
    elif attack.way == "lob":
        spot = (state.x, state.y) * 2
        world.here.hazards.append(
            Hazard("toast", *spot, attack.size, float(column[Foe.HARM]), state.clock, strikes_at, (x, y))
        )
    if attack.way != "shoot":
        world.events.append(events.Attacked(attack.way, x, y))


def _follow_through(world: World, foe: int, attack: Attack) -> None:
    state, column = world.state, world.here.foes.rows[:, foe]
    x, y = column[AT].tolist()
    if attack.way == "charge" and column[Foe.STANCE] == WINDING_UP:
        column[Foe.STANCE], column[Foe.PACE] = CHARGING, attack.speed / TICK_RATE / float(column[Foe.SPEED])
        column[Foe.ACTS_AT] = state.clock + ticks(attack.reach * _OVERRUN / attack.speed)
        return
    if attack.way == "shoot":
        shoot(
            world,
            (x, y),
            [angles.unit(state.x - x, state.y - y)],
            attack.speed,
            float(column[Foe.HARM]),
            bubble=False,
        )
        world.events.append(events.Attacked("shoot", x, y))
    column[Foe.STANCE], column[Foe.ACTS_AT] = CHASING, state.clock + ticks(attack.rest)


def _fly(world: World) -> None:
    """Furniture and walls stop bullets."""
    table, plan, state = world.here.bullets, world.plan, world.state
    bullets = table.rows
    bullets[WAS] = bullets[AT]
    bullets[AT] += bullets[Bullet.VELOCITY]
    inside = plan.inside(bullets[AT])
    hit = lengths(bullets[AT] - point(state.x, state.y)) < world.content.hero.radius + BULLET_RADIUS
    spent = hit | (inside != bullets[AT]).any(axis=0) | plan.blocked.take(plan.cells(inside))
    if spent.any():
        harm.hurt_hero(world, float(bullets[Bullet.HARM, hit].max(initial=0)))
        table.keep(~spent)


def _loosen_plaster(world: World) -> None:
    state, plaster = world.state, world.content.plaster
    dx, dy = angles.turned(state.spawn_rng.below(5), 0, state.spawn_rng.below(angles.TURN))
    damage = plaster.damage * compounded(world.content.spawning.damage_growth, world.here.number - 1)
    spot = (state.x + dx, state.y + dy) * 2
    world.here.hazards.append(
        Hazard("plaster", *spot, plaster.size, damage, state.clock, state.clock + ticks(plaster.warning))
    )


def _strike(world: World) -> None:
    here, state, foes = world.here, world.state, world.here.foes.rows
    for hazard in here.hazards:
        if hazard.strikes_at <= state.clock:
            world.events.append(events.Struck(hazard))
            if distance_to(hazard, state.x, state.y) < hazard.radius:
                harm.hurt_hero(world, hazard.damage)
            if hazard.kind == "plaster":
                under = lengths(foes[AT] - point(hazard.x, hazard.y)) < hazard.radius
                foes[Foe.HP, under & (foes[Foe.RANK] == COMMON)] = 0
    here.hazards = [hazard for hazard in here.hazards if hazard.strikes_at > state.clock]
