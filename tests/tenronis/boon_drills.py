"""What the tests of buffs, pairs, perks and twists share. Every number comes from the content."""

from drills import CONTENT, FULL_BUT_LAST, drill, square, upright

from triptych.games.tenronis.rules import missiles
from triptych.games.tenronis.rules.state import Bullet

BOONS = CONTENT.buffs | CONTENT.pairs | CONTENT.perks | CONTENT.twists
PLAIN = CONTENT.missiles.damage


class Effects(dict):
    """Tests by the id of their boon. As a decorator, it takes one that is named after it."""

    def __call__(self, test):
        self[test.__name__] = test
        return test


def stat(id, name):
    return BOONS[id].stats[name]


def trigger(id, deed):
    return next(each for each in BOONS[id].triggers if each.do == deed)


def amount(id, deed):
    return trigger(id, deed).amount


def well(rows, buffs, **keys):
    """One hard drop from a clear of this many rows."""
    return drill(*[FULL_BUT_LAST] * rows, piece=upright(9, 0), buffs=buffs, stage=10, **keys)


def clear(rows, buffs, **keys):
    return well(rows, buffs, **keys).do("hard_drop")


def fired(game, source=""):
    return [missile.damage for missile in game.state.missiles if missile.source == source]


def under_fire(game, *kinds):
    game.state.bullets += [Bullet(kind, 0, 21.0 + n) for n, kind in enumerate(kinds)]
    return game


def lock(game, pieces):
    """Without building a stack."""
    for _ in range(pieces):
        game.state.board = game.state.board.empty()
        game.run.apply("hard_drop")
    return game


def overflow(buffs):
    return drill(*["XX........"] * 20, piece=square(0, 20), buffs=buffs, stage=10).do("hard_drop")


def hurt(game):
    return sum(game.state.damage_taken.values())


def one_missile_at(rows, buffs):
    return missiles.damage_of(drill(*["X........."] * rows, buffs=buffs).world, 1)


def slowed_for(game):
    return game.until(lambda: not game.world.slowed) + 1  # with the tick of the drop


def combo_lasts(game):
    return game.until(lambda: not game.state.combo)


def cooldown_with(buffs):
    game = drill("X.........", buffs={"execution": 1} | buffs)
    game.run.apply("execution")
    return game, game.world.cooldown_left("execution") / CONTENT.buffs["execution"].cooldown * 100 - 100


def parried(buffs, kind="normal"):
    return under_fire(drill(piece=square(0, 10), buffs=buffs), kind)


def cracked(game):
    """The board's blocks, each left with 1 HP."""
    blocks = [block for row in game.state.board.rows for block in row if block]
    for block in blocks:
        block.hp = 1
    return blocks


def floor_change(game):
    """The damage taken from the last ship, which hits hard enough to show a change, and its plain damage."""
    game.run.load_stage(game.run.last_stage)
    game.state.phase = "fight"
    return hurt(game.do("hit normal 0")), game.world.stage.floor_damage


def floor_is_changed_by(game, percent):
    taken, plain = floor_change(game)
    return taken == plain * (100 + percent) // 100 != plain


def falls_every(game):
    y = game.state.piece.y
    return game.until(lambda: game.state.piece.y < y)


def gravity_of(id):
    return CONTENT.stages[0].gravity * 100 // (100 + stat(id, "gravity_percent"))
