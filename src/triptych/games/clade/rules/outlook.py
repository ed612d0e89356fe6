"""What a choice would lead to, found by making it on a fork. Nothing here looks past the era."""

from typing import Literal

from triptych.games.clade.rules import calendar, conflicts, extinction, goals, territory
from triptych.games.clade.rules.body import PARTS
from triptych.games.clade.rules.choices import Choice, choices, make
from triptych.games.clade.rules.state import Goal
from triptych.games.clade.rules.world import World

Peril = Literal["certain", "possible"]


def after(world: World, choice: Choice) -> World:
    """Its `events` are those that the choice would give."""
    fork = world.fork()
    make(fork, choice)
    return fork


def after_battle(world: World, won: bool, broken: int = 0) -> World:
    """From a stand-off or a battle."""
    return after(world, lambda fork: conflicts.end_battle(fork, won, broken))


def is_final(world: World) -> bool:
    """The last extinction has been announced, and is still to come."""
    return world.era == world.content.run.eras and world.state.phase not in ("aftermath", "over")


def final_standing(world: World) -> dict[Goal, tuple[int, int]]:
    """The goals, less whatever the last extinction would take from them as things stand."""
    if not is_final(world):
        return goals.standing(world)
    fork = world.fork()
    territory.settle_overlaps(fork)
    extinction.strike(fork)
    return goals.standing(fork)


def peril(world: World, command: str) -> Peril | None:
    """Whether this choice could leave no survivor of the generation, or of the extinction that ends it.

    `possible` means that survival would hang on a battle. A purchase is a peril only if it does harm.
    """
    choice = choices(world)[command]
    if _survives(world, choice, lucky=False):
        return None
    found: Peril = "possible" if _survives(world, choice, lucky=True) else "certain"
    if command.startswith("buy") and not _has_way_out(world.fork(), lucky=found == "certain"):
        return None
    return found


def _survives(world: World, choice: Choice, lucky: bool) -> bool:
    if choice is conflicts.fight:
        return _has_way_out(after_battle(world, lucky, 0 if lucky else PARTS), lucky)
    return _has_way_out(after(world, choice), lucky)


def _has_way_out(fork: World, lucky: bool) -> bool:
    state = fork.state
    while state.phase == "passing" and state.stage != "open":
        calendar.step(fork)
    if state.phase in ("passing", "aftermath", "over"):
        return bool(fork.branches)
    # Of the cards, only the adaptation is counted on. Passing is tried first, since it is mostly enough.
    adaptation = f"buy {fork.content.events[fork.event].adaptation} "
    ways = [
        way
        for command, way in choices(fork).items()
        if command.startswith(adaptation) or not command.startswith("buy")
    ]
    return any(_survives(fork, way, lucky) for way in reversed(ways))
