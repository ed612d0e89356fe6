"""Damage, to enemies and to the hero."""

import math

import numpy as np

from triptych.games.scavenger.rules import events
from triptych.games.scavenger.rules.build import Armed
from triptych.games.scavenger.rules.content import TICK_RATE, Shares
from triptych.games.scavenger.rules.tables import AT, Floats, Foe, Indices, lengths, point, where
from triptych.games.scavenger.rules.world import World

_SLOW_TICKS = 36
_PLACES_REPORTED = 6
_LEAST_HARM = 1


def _tally(world: World, source: str, damage: float) -> None:
    world.state.damage[source] = world.state.damage.get(source, 0) + damage


def by_rank(shares: Shares) -> list[float]:
    return [shares.get(rank, 0) / 100 for rank in ("common", "elite", "elite", "boss")]


def wound(world: World, source: str, hit: Indices, damage: float | Floats) -> None:
    """`hit` names no enemy twice. Damage past the last HP counts for nothing."""
    hp = world.here.foes.rows[Foe.HP]
    before = hp[hit]
    hp[hit] = before - damage
    _tally(world, source, math.fsum(np.minimum(np.maximum(before, 0), damage).tolist()))


def strike(world: World, weapon: Armed, hit: Indices, away: Floats | None = None, share: float = 1) -> None:
    """They fly back along `away`, or else from the hero."""
    if not len(hit):
        return
    foes, clock, form = world.here.foes.rows, world.state.clock, weapon.form
    wound(world, weapon.id, hit, weapon.damage * share)
    away = foes[Foe.OFFSET, hit] if away is None else away
    foes[Foe.KNOCK, hit] = away * (
        foes[Foe.LIGHTNESS, hit] * (form.knock / TICK_RATE) / (lengths(away) + 1e-6)
    )
    foes[Foe.HIT_AT, hit] = clock
    slow(world, form.slow, hit)
    world.events.append(
        events.Hit(weapon.id, foes[AT, hit[:_PLACES_REPORTED]].T.tolist(), weapon.damage * share)
    )


def slow(world: World, percent: float, hit: Indices) -> None:
    if percent:
        foes = world.here.foes.rows
        foes[Foe.SLOWED_TO, hit] = 1 - percent / 100
        foes[Foe.SLOWED_UNTIL, hit] = world.state.clock + _SLOW_TICKS


def blast(world: World, weapon: Armed, x: float, y: float, radius: float) -> None:
    foes = world.here.foes.rows
    away = foes[AT] - point(x, y)
    hit = where(lengths(away) < foes[Foe.RADIUS] + radius)
    strike(world, weapon, hit, away[:, hit])
    world.events.append(events.Blasted(weapon.id, x, y, radius))


def hurt_hero(world: World, damage: float, cause: str) -> None:
    state, build = world.state, world.build
    if state.clock < state.safe_until or not damage:
        return
    state.safe_until = state.clock + build.safe_ticks
    state.hurt_at, state.hurt_by = state.clock, cause
    if build.shield_ticks and state.clock >= state.shield_at:
        state.shield_at = state.clock + build.shield_ticks
        world.events.append(events.Happened("shield_break"))
        return
    taken = max(_LEAST_HARM, round((damage - build.armour) * build.harm_taken))
    state.hp = max(state.hp - taken, float(world.mode.gentle))
    world.events.append(events.Hurt(taken))


def heal(world: World, hp: float) -> None:
    """Nothing mends a hero who has fallen in this tick."""
    if world.state.hp > 0:
        world.state.hp = min(world.state.hp + hp, world.build.full_hp)
