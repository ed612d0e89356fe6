"""A run set up for a test: quiet, unless it asks for enemies."""

from copy import deepcopy

from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.catalog import GAMES
from triptych.games.scavenger.rules import floors, growth, spawning
from triptych.games.scavenger.rules.tables import COMMON

GAME = GAMES["scavenger"]
SOFA = {"kind": "sofa", "at": [14, 6], "size": [6, 3]}


class Arena:
    def __init__(self, floor=1, mode="apartments", seed=1, quiet=True, furniture=(), loadout=None, edit=None):
        content = deepcopy(GAME.content())
        if quiet:
            content["rooms"]["bare"] = {
                "size": [32, 24],
                "start": [16, 12],
                "stairs": 26,
                "furniture": list(furniture),
            }
            content["buildings"]["apartments"] = [{"room": "bare", "task": "survive", "seconds": 3000}] * 9
        if edit:
            edit(content)
        self.session = Session(
            GAME, Start(mode=mode, difficulty="standard", seed=seed, loadout=loadout or {}), content
        )
        self.run = self.session.run
        self.world, self.state = self.run.world, self.run.state
        if floor > 1:
            floors.begin(self.world, floor)

    @property
    def foes(self):
        return self.world.here.foes.rows

    def put(self, kind, *places, rank=COMMON):
        spawning.place(self.world, kind, rank, list(places))
        return self

    def disarm(self):
        self.state.weapons, self.state.fires_at = [], []
        self.world.rebuild()
        return self

    def take(self, *cards):
        for card in cards:
            growth.take(self.world, card)
        return self

    def do(self, *commands):
        return [event for command in commands for event in self.session.apply(command)]

    def wait(self, ticks):
        return [event for _ in range(ticks) for event in self.session.advance()]

    def until(self, condition, limit=6000):
        """Takes the first card whenever there is a choice. Answers the events."""
        seen = []
        for _ in range(limit):
            if condition():
                return seen
            seen += self.do("pick 1") if self.run.waiting else self.wait(1)
        raise AssertionError("it never came about")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
