"""How a run ended, in words and marks."""

from typing import NamedTuple

from triptych.games.clade.career import progress
from triptych.games.clade.rules import goals
from triptych.games.clade.rules.run import CladeRun
from triptych.games.clade.rules.state import DISPLACED
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.screens.tree_figure import TreeFigure
from triptych.games.clade.view.wording import Wording
from triptych.gfx.color import Color
from triptych.shell.cabinet import Cabinet


class Ending(NamedTuple):
    verdict: str
    name: str
    lore: str
    icon: str
    ink: Color


def ending_of(cabinet: Cabinet, run: CladeRun) -> Ending:
    text, generation = cabinet.text, run.state.generation
    if not run.over:
        verdict, name, lore = (text(f"result.given_up.{part}", n=generation) for part in Ending._fields[:3])
        return Ending(verdict, name, lore, glyphs.GUIDE, look.SEPIA)
    id = progress.ending(run.outcome())
    names = (cabinet.name("goal", each, "name") for each in sorted({id, *run.state.goals}))
    return Ending(
        text("result.won" if run.state.goals else f"result.{id}", n=generation),
        Wording(cabinet, run.world.content).listed(names, "and"),
        cabinet.name("goal", id, "lore"),
        glyphs.ENDINGS[id],
        look.ENDINGS[id],
    )


def last_words(cabinet: Cabinet, world: World) -> str:
    """Of a clade that has died out."""
    figure = TreeFigure(cabinet, world)
    return cabinet.text("map.named", name=figure.name(world.lead), text=figure.fate(world.lead))


def moral_of(cabinet: Cabinet, run: CladeRun) -> tuple[str, str] | None:
    """Why the run was not won, or what the victory came to; and advice for the next."""
    world, text, content = run.world, cabinet.text, run.world.content
    if not run.over:
        return None
    if not world.branches:
        cause = world.lead.cause
        kind = "event" if cause in content.events else DISPLACED if cause == DISPLACED else "beaten"
        return last_words(cabinet, world), text(f"moral.{kind}")
    standing, wording = goals.standing(world), Wording(cabinet, content)
    met = progress.read(cabinet.progress).guide if run.state.goals else {}
    left = [goal for goal in standing if goal not in run.state.goals and f"goal.{goal}" not in met]
    if not left:
        return None
    nearest = max(left, key=lambda goal: standing[goal][0] / standing[goal][1])
    (done, needed), name = standing[nearest], cabinet.name("goal", nearest, "name")
    branched = nearest == "radiation" and len(world.branches) == content.run.branches
    advice = text(
        "moral.spread" if branched else f"moral.{nearest}",
        most=content.run.niches,
        wait=content.run.courtship,
        social=wording.ability_needs("domestication"),
        maker=wording.needs(content.abilities["tools"][:1]),
    )
    if not run.state.goals:
        return text("moral.nearest", name=name, n=done, of=needed), advice
    held = sum(len(world.held(branch)) for branch in world.branches)
    untried = text("moral.untried", name=name, n=done, of=needed)
    return text("moral.won", species=len(world.branches), niches=held), f"{untried}\n{advice}"
