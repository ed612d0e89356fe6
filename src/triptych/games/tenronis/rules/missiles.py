"""The player's missiles: their strength, their flight, and what they hit."""

from triptych.games.tenronis.rules import events
from triptych.games.tenronis.rules.board import ENEMY_ROW
from triptych.games.tenronis.rules.content import TICK_RATE
from triptych.games.tenronis.rules.state import MOST_OWED, Minion, Missile
from triptych.games.tenronis.rules.world import World

SHARD_ROW = ENEMY_ROW - 5  # where shards turn back to the ship
_MOST_IN_FLIGHT = 400  # past this, a trigger's missile adds its damage to the last


def _stack_bonus(world: World) -> float:
    """In per cent, what the stack's height adds to damage."""
    low, high = world.stat("low_stack_percent"), world.stat("high_stack_percent")
    if not (low or high):
        return 0
    top, numbers = world.state.board.top(), world.content.missiles
    return low * (top <= numbers.low_stack) + high * (top >= numbers.high_stack)


def damage_of(world: World, rows: int) -> float:
    numbers = world.content.missiles
    salvo = (rows - 1) * world.level("salvo") * numbers.salvo_damage
    burst = world.state.combo * world.level("burst") * numbers.burst_damage
    damage = max(0, numbers.damage + salvo + burst + world.stat("missile_damage"))
    bonus = world.stat("damage_percent") + _stack_bonus(world)
    return damage * max(10, 100 + bonus) / 100 if bonus else damage


def launch(world: World, damage: float, x: float, y: int, gold: bool = False, source: str = "") -> None:
    state = world.state
    if not source or len(state.missiles) < _MOST_IN_FLIGHT:
        state.missiles.append(Missile(state.missiles_fired, damage, x, float(y), float(y), gold, source))
    else:
        state.missiles[-1].damage += damage
    state.missiles_fired += 1


def fly(world: World) -> None:
    state = world.state
    step = world.content.missiles.speed / TICK_RATE
    for missile in state.missiles:
        missile.y += step
        if missile.y >= ENEMY_ROW:
            _arrive(world, missile)
    state.missiles = [missile for missile in state.missiles if missile.y < ENEMY_ROW]


def _arrive(world: World, missile: Missile) -> None:
    pierce = 0 if missile.shards else world.stat("pierce_percent")
    minions = world.state.foe.minions
    blocker = min(minions, key=lambda minion: abs(minion.x + 0.5 - missile.x)) if minions else None
    if blocker:
        _hurt_minion(world, blocker, missile.damage)
    if pierce > 0:
        hurt_enemy(world, missile.damage, missile.gold, piercing=True)
        hurt_enemy(world, missile.damage * pierce / 100, missile.gold, piercing=True, source="pierce")
    elif not blocker:
        hurt_enemy(world, missile.damage, missile.gold, source=missile.source)
    if not missile.shards and (shards := int(world.stat("shards"))) > 0:
        missile.shards, missile.source = shards, "split"
        missile.damage = shards * world.content.missiles.shard_damage
        missile.y = missile.start_y = float(SHARD_ROW)


def _hurt_minion(world: World, minion: Minion, damage: float) -> None:
    minion.hp -= damage
    world.events.append(events.MinionHit(minion.x, minion.hp <= 0))
    if minion.hp <= 0:
        world.state.foe.minions.remove(minion)
        world.count("minions")


def hurt_enemy(world: World, damage: float, gold: bool, piercing: bool = False, source: str = "") -> None:
    state, form = world.state, world.form
    taken = form.taken_percent if form else 100
    if piercing:
        taken = max(100, taken)
    if taken != 100:
        damage = damage * taken / 100
    dealt = min(damage, state.enemy_hp)
    if dealt <= 0:
        return
    state.score += dealt * world.content.score.per_damage
    world.events.append(events.EnemyHit(dealt, gold, source, taken))
    if world.terms.mode == "versus":  # the match turns it into a bullet on another board
        return
    state.enemy_hp -= dealt
    state.charge += dealt
    while state.upgrades_owed < MOST_OWED and state.charge >= (cost := world.upgrade_cost):
        state.charge -= cost
        state.upgrades_earned += 1
        state.upgrades_owed += 1
