"""The three goals: for each, what it takes, how much of that is done, and what to do next."""

from functools import partial

from triptych.games.clade.rules import goals, outlook
from triptych.games.clade.rules.state import Goal
from triptych.games.clade.rules.traits import unmet
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.blocks import Block, Facts, Option
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line
from triptych.games.clade.view.map.phrases import BONES
from triptych.games.clade.view.map.sheet import Button, Sheet

Checklist = tuple[list[tuple[bool, str]], str]  # each item and whether it is done; the next step


def standing(desk: Desk) -> dict[Goal, tuple[int, int]]:
    return desk.known("goals", partial(outlook.final_standing, desk.world))


def _to_branch(desk: Desk) -> str:
    opens = desk.world.content.opening.branching
    return desk.say("goals.branch" if desk.world.state.generation >= opens else "goals.branch_later", n=opens)


def _radiation(desk: Desk) -> Checklist:
    world, say, most = desk.world, desk.say, desk.world.content.run.niches
    held, needed = standing(desk)["radiation"]
    branches = -(-needed // most)
    items = [
        (held >= needed, say.wording.goal("radiation")),
        (len(world.branches) >= branches, say("goals.branches", n=branches, most=most)),
    ]
    return items, say("goals.spread") if held < most * len(world.branches) else _to_branch(desk)


def _symbiosis(desk: Desk) -> Checklist:
    world, say, opens = desk.world, desk.say, desk.world.content.opening.ties
    ranked = sorted(world.branches, key=lambda each: -goals.STEPS.get(each.tie.kind, 0) if each.tie else 0)
    steps = [goals.STEPS.get(each.tie.kind, 0) if each.tie else 0 for each in ranked] + [0, 0]
    needs, items, advice = say.wording.ability_needs("domestication"), [], []
    for n, kind in enumerate(("domestic", "mutual")):
        branch, needed = ranked[n] if n < len(ranked) else None, goals.STEPS[kind]
        text = say(f"goals.{kind}", n=min(steps[n], needed), needed=needed, traits=needs)
        items.append((steps[n] >= needed, text))
        if steps[n] >= needed:
            continue
        if branch is None:
            advice.append(_to_branch(desk))
        elif not (branch.tie and steps[n]):
            advice.append(
                say("goals.court" if world.state.generation >= opens else "goals.court_later", n=opens)
            )
        elif branch.tie.kind == "mutual" and not world.genetics.can(branch.traits, "domestication"):
            advice.append(say("goals.evolve", name=say.name(branch), traits=needs))
        else:
            partner = say.name(world.state.species[branch.tie.rival])
            advice.append(say("goals.court_again", name=partner, n=branch.tie.ready))
    return items, next(iter(advice), "")


def _artifice(desk: Desk) -> Checklist:
    world, say, needs = desk.world, desk.say, desk.world.content.abilities["tools"]
    maker = max(
        world.branches or [world.lead], key=lambda each: (len(each.tools), -len(unmet(needs, each.traits)))
    )
    lacking, needed = unmet(needs, maker.traits), world.content.goals.tools
    items = [(choice not in lacking, say.wording.needs((choice,))) for choice in needs]
    items.append((len(maker.tools) >= needed, say("goals.tools", n=needed)))
    if lacking:
        return items, say("goals.evolve", name=say.name(maker), traits=say.wording.needs((lacking[0],)))
    return items, say("goals.fight", name=say.name(maker))


_CHECKLISTS = {"radiation": _radiation, "symbiosis": _symbiosis, "artifice": _artifice}


def _card(desk: Desk, goal: Goal) -> Option:
    (done, needed), (items, step) = standing(desk)[goal], _CHECKLISTS[goal](desk)
    say, ink = desk.say, look.GOALS[goal]
    lines = [
        Line("check", look.PARTNER, text) if ticked else Line(glyphs.TARGET, look.SEPIA, text)
        for ticked, text in items
    ]
    if (now := goals.standing(desk.world)[goal][0]) > done:
        lines.append(Line(BONES, look.RIVAL, say("goals.at_risk", now=now, n=done), loud=True))
        step = say("goals.save")
    lines.append(Line("right", ink, say("goals.met") if done >= needed else step, loud=True))
    title = say("goals.count", name=say.title("goal", goal), n=done, needed=needed)
    return Option(f"aim/{goal}", glyphs.GOALS[goal], ink, title, lines, None)


def goal_hint(desk: Desk, goal: Goal) -> str:
    card = _card(desk, goal)
    return "\n".join(
        [card.title, desk.say.wording.goal(goal), *(line.text for line in card.lines if line.loud)]
    )


def next_steps(desk: Desk) -> list[Line]:
    cards = [_card(desk, goal) for goal in standing(desk)]
    return [
        Line(card.icon, card.color, desk.say("goals.step", goal=card.title, step=card.lines[-1].text))
        for card in cards
    ]


def verdict(desk: Desk) -> list[Line]:
    """In the last era: how the run would end if nothing changed."""
    if not outlook.is_final(desk.world):
        return []
    say = desk.say
    if met := [say.title("goal", goal) for goal, (done, needed) in standing(desk).items() if done >= needed]:
        return [
            Line("laurels", look.PARTNER, say("goals.winning", goals=say.wording.listed(met, "and")), True)
        ]
    return [Line("laurels", look.RIVAL, say("goals.short"), loud=True)]


def goals_sheet(desk: Desk) -> Sheet:
    say = desk.say
    blocks: list[Block] = [Facts([Line("", look.INK, say("goals.any", n=desk.world.content.run.eras))])]
    blocks += [_card(desk, goal) for goal in goals.standing(desk.world)]
    buttons = [Button("go_on", say("continue"), "right", desk.guarded(desk.back))] if desk.acts else []
    return Sheet("goals", "laurels", look.ENERGY, say("goals.title"), blocks, buttons=buttons)
