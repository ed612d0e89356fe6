"""Real Relic Scavenger runs, held at a chosen number of enemies."""

from copy import deepcopy

import numpy as np

from triptych.core import angles
from triptych.core.game import Document, Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.games.scavenger.rules import floors, growth, shots, spawning
from triptych.games.scavenger.rules.content import AWAKENED
from triptych.games.scavenger.rules.run import ScavengerRun
from triptych.games.scavenger.rules.tables import COMMON, Floats, Foe, lengths, point

GAME = GAMES["scavenger"]
FULL_BUILD = ("pin", "yoyo", "match", "chain")
_FLOOR = 8
_SPACING = 0.72  # metres between the centres of a packed crowd
_HALL = {
    "size": [100, 80],
    "start": [50, 40],
    "stairs": 50,
    "furniture": [
        {"kind": "table", "at": [x, y], "size": [4, 3]} for x in range(14, 90, 13) for y in range(13, 70, 17)
    ],
}


def _content(hall: bool) -> Document:
    """A late floor that never ends, and a hero who neither falls nor stops for cards."""
    content = deepcopy(GAME.content())
    floor = content["buildings"]["apartments"][_FLOOR - 1]
    floor |= {"task": "survive", "seconds": 3600, "pace": 0}
    content["buildings"]["apartments"] = [floor] * _FLOOR
    content["growth"]["xp_curve"] = [1, 1e7, 0]
    content["characters"]["bear"]["hp"] = 1_000_000
    if hall:
        content["rooms"][floor["room"]] |= _HALL
        content["awakening"]["reach"] = [100, 100]
    return content


class Crowd:
    """A floor holds about 1,200 enemies, so larger crowds need the `hall`."""

    def __init__(self, count: int, hall: bool, weapons: tuple[str, ...] = FULL_BUILD) -> None:
        start = Start(mode="apartments", difficulty="standard", seed=1, loadout={f"weapon.{weapons[0]}": 1})
        self.session = Session(GAME, start, _content(hall))
        assert isinstance(self.session.run, ScavengerRun)
        self.world = world = self.session.run.world
        self.count = count
        self._luck = np.random.default_rng(1)
        floors.begin(world, _FLOOR)
        world.state.weapons, world.state.fires_at = [], []
        for weapon in weapons:
            for card in [
                f"weapon.{weapon}",
                *[f"passive.{world.content.weapons[weapon].passive}"] * (AWAKENED - 1),
            ]:
                growth.take(world, card)
            growth.take(world, f"awaken.{weapon}")
        self._places = self._lattice()
        self._add(self._places[:, :count])

    def _lattice(self) -> Floats:
        """Every free place of a honeycomb, nearest the hero first."""
        plan, state = self.world.plan, self.world.state
        rows, columns = np.indices((int(plan.depth / _SPACING / 0.87), int(plan.width / _SPACING) - 1))
        places = np.array([columns + rows % 2 / 2, rows * 0.87], np.float32).reshape(2, -1) * _SPACING
        places = plan.inside(places + np.float32(0.45))
        places = places[:, plan.reachable[plan.cells(places)]]
        return places[:, lengths(places - point(state.x, state.y)).argsort()]

    def _add(self, places: Floats) -> None:
        """In the floor's own mix, and worn by any amount, so that they break steadily."""
        world, before = self.world, len(self.world.here.foes)
        shares = np.array([world.content.enemies[kind].share for kind in world.floor.enemies])
        kinds = self._luck.choice(len(shares), places.shape[1], p=shares / shares.sum())
        for index, kind in enumerate(world.floor.enemies):
            if its_places := places[:, kinds == index].T.tolist():
                spawning.place(world, kind, COMMON, its_places)
        world.here.foes.rows[Foe.HP, before:] *= self._luck.uniform(0.05, 1, places.shape[1])

    def top_up(self, awake: bool = False, projectiles: int = 0) -> None:
        """The broken are replaced round the crowd's edge."""
        world, state = self.world, self.world.state
        if missing := self.count - len(world.here.foes):
            self._add(self._luck.choice(self._places[:, self.count : 2 * self.count + 300], missing, axis=1))
        state.gauge, state.awake_until = 0, state.clock + 2 if awake else 0
        aims = self._luck.integers(angles.TURN, size=max(0, projectiles - len(world.here.shots)))
        shots.launch(world, 0, [angles.direction(aim) for aim in aims.tolist()])
