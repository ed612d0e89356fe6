"""What a choice would do, found by making it on a fork and told line by line."""

from triptych.games.clade.rules import calendar, conflicts, events, extinction, outlook, standoff, territory
from triptych.games.clade.rules.battle.position import Position
from triptych.games.clade.rules.choices import Choice, choices
from triptych.games.clade.rules.state import Conflict
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.blocks import Option
from triptych.games.clade.view.map.lines import Line, plain
from triptych.games.clade.view.map.phrases import BONES, Phrases, event_mark
from triptych.games.clade.view.wording import signed

_UNSAID = (events.ConflictEnded, events.Evolved)  # the option's own title and footnote say these


def income_of(world: World) -> int:
    return sum(earning.amount for earning in calendar.income(world))


def prospects(say: Phrases, world: World, fork: World) -> list[Line]:
    """How the fork differs in what it earns and in what would outlast the era."""
    if not fork.branches:
        return [Line(BONES, look.RIVAL, say("then.ends"), loud=True)]
    lines, state = [], fork.state
    if state.vacancy:  # until it is chosen, neither figure is known
        return [
            Line(
                "flee", look.RIVAL, say("then.vacate", name=say.subject(state.species[state.vacancy.branch]))
            )
        ]
    if (old := income_of(world)) != (new := income_of(fork)):
        lines.append(
            Line(glyphs.GENERATION, look.STORE, say("then.income", old=signed(old), new=signed(new)))
        )
    if (old := len(extinction.lasting(world))) != (new := len(extinction.lasting(fork))):
        ink = look.PARTNER if new > old else look.RIVAL
        lines.append(Line(event_mark(world.event)[0], ink, say("then.lasting", old=old, new=new), loud=True))
    return lines + _goal_changes(say, world, fork)


def _goal_changes(say: Phrases, world: World, fork: World) -> list[Line]:
    if not outlook.is_final(world):
        return []
    before, lines = outlook.final_standing(world), []
    for goal, (new, needed) in outlook.final_standing(fork).items():
        if new != (old := before[goal][0]):
            text = say("then.goal", name=say.title("goal", goal), old=old, new=new, needed=needed)
            lines.append(Line(glyphs.GOALS[goal], look.PARTNER if new > old else look.RIVAL, text, loud=True))
    return lines


def consequences(say: Phrases, world: World, fork: World) -> list[Line]:
    taken = {event.niche for event in fork.events if isinstance(event, events.Settled)}
    lines = say.told(fork, [event for event in fork.events if not _goes_unsaid(fork, event, taken)])
    lines.sort(key=lambda line: line.icon != BONES)  # a death is told first
    if tool := fork.state.tool:
        name = say.title("keyword", tool.keyword)
        lines.append(Line(glyphs.TOOL, look.ENERGY, say("then.tool", keyword=name)))
    if conflict := fork.state.conflict:
        sized = standoff.size_up(fork, conflict)
        lines = [*_stake(say, fork, conflict, sized), *lines, _chances(say, fork, sized)]
    return lines + say.debt(world.state.store, fork.state.store) + prospects(say, world, fork)


def _stake(say: Phrases, world: World, conflict: Conflict, sized: standoff.StandOff) -> list[Line]:
    """A death that the stand-off could bring."""
    branch = world.state.species[conflict.branch]
    if not world.held(branch):
        return [Line(BONES, look.RIVAL, say("daughter.stake"), loud=True)] * bool(sized.posture_price)
    lost = outlook.after_battle(world, won=False)
    if not sized.can_fight or lost.state.species[branch.id].died is None:
        return []
    text = say("then.dies" if lost.branches else "then.all_die", name=say.name(branch))
    return [Line(BONES, look.RIVAL, text, loud=True)]


def _goes_unsaid(fork: World, event: events.Event, taken: set[int]) -> bool:
    """A price is on its card already, and a rival plainly loses what another takes."""
    match event:
        case events.StoreChanged(reason=reason):
            return reason != "hunt"
        case events.Vacated(species, niche):
            return niche in taken and not fork.state.species[species].ours
    return isinstance(event, _UNSAID)


def _chances(say: Phrases, world: World, sized: standoff.StandOff) -> Line:
    if not sized.can_fight and not standoff.can_posture(world, sized):
        return Line(glyphs.THREAT, look.RIVAL, say("then.hopeless"), loud=True)
    if not standoff.can_posture(world, sized):
        text = say("then.posture_dear", n=sized.posture_price, store=plain(world.state.store))
        return Line(glyphs.LOCKED, look.RIVAL, text, loud=True)
    text = say("then.posture" if sized.posture_price else "then.cowed", n=sized.posture_price)
    return Line(glyphs.STANDOFF["posture"], look.ACTIONS["display"], text)


def _outcome(say: Phrases, world: World, fork: World) -> list[Line]:
    return consequences(say, world, fork) or [Line("check", look.SEPIA, say("then.nothing"))]


def _if(say: Phrases, world: World, choice: Choice) -> list[Line]:
    return _outcome(say, world, outlook.after(world, choice))


def _saved_by_yielding(world: World) -> int:
    """In a hunt, where only store is at stake: how much more of it is left by yielding than by posturing."""
    postured, yielded = (outlook.after(world, way) for way in (conflicts.posture, conflicts.give_way))
    return yielded.state.store - postured.state.store


def safest_way(world: World) -> str:
    """The cheapest way to keep or take what is at stake. A battle comes last, if it could kill."""
    conflict = world.state.conflict
    assert conflict
    sized = standoff.size_up(world, conflict)
    can_posture = standoff.can_posture(world, sized)
    if conflict.hunt:
        return "posture" if can_posture and _saved_by_yielding(world) <= 0 else "yield"
    if can_posture:
        return "posture"
    if not sized.can_fight:
        return "yield"
    beaten, yielded = outlook.after_battle(world, won=False), outlook.after(world, conflicts.give_way)
    spared = len(yielded.branches) > len(beaten.branches) and outlook.peril(world, "yield") != "certain"
    return "yield" if spared else "fight"


def cheapest_vacancy(world: World) -> int:
    """The niche whose loss leaves the most that would last, then the most that can be saved, then income."""

    def left(niche: int) -> tuple[int, bool, int]:
        fork = outlook.after(world, choices(world)[f"vacate {niche}"])
        return len(extinction.lasting(fork)), extinction.zone(world, niche) == "core", income_of(fork)

    return max(territory.vacancies(world), key=left)


def _ground(say: Phrases, world: World, conflict: Conflict) -> list[Line]:
    """The keyword that the biome gives to both sides."""
    biome = world.biomes[world.niches[conflict.niche].biome]
    if not (local := world.content.biomes[biome].keyword):
        return []
    names = (
        say.wording.member_name(local[0]) if len(side) > 1 else say.wording.part_name(local[0])
        for side in standoff.fighters(world, conflict)
    )
    part, keyword = say.wording.listed(dict.fromkeys(names), "or"), say.keyword(local[1], "plain").text
    text = say("standoff.ground", biome=say.title("biome", biome), part=part, keyword=keyword)
    return [Line(*say.biome_mark(biome), text)]


def match(say: Phrases, opening: Position) -> Line:
    """Presence leaves out HP and packs, which decide most battles."""
    hp, their_hp = (sum(part.hp for part in body.parts) for body in opening.bodies)
    power, their_power = (
        sum(part.power for part in body.parts if part.action == "strike") for body in opening.bodies
    )
    text = say("standoff.match", hp=hp, their_hp=their_hp, power=power, their_power=their_power)
    return Line(glyphs.HP, look.HP, text)


def standoff_options(say: Phrases, world: World) -> list[Option]:
    """Posture, fight and yield, by their commands, with nothing yet to press."""
    conflict = world.state.conflict
    assert conflict
    sized, prices = standoff.size_up(world, conflict), world.content.prices
    lead, (ours, theirs) = signed(sized.lead), sized.courage
    can_posture = standoff.can_posture(world, sized)

    why = "standoff.short" if sized.posture_price else "standoff.cowed"
    posture = [Line(glyphs.COURAGE, look.MOMENTUM, say(why, lead=lead, courage=theirs, each=prices.posture))]
    if can_posture and conflict.hunt and (saved := _saved_by_yielding(world)) > 0:
        posture.insert(0, Line(glyphs.THREAT, look.RIVAL, say("standoff.wasteful", n=saved), loud=True))
    if can_posture:
        posture += [Line("", look.PARTNER, say("standoff.sure")), *_if(say, world, conflicts.posture)]
    else:
        reason = say("refusal.too_dear", price=sized.posture_price, store=world.state.store)
        posture.append(Line(glyphs.LOCKED, look.RIVAL, reason, loud=True))

    outcomes: list[list[Line]] = []
    if sized.can_fight:
        won, lost = (outlook.after_battle(world, won) for won in (True, False))
        opening = standoff.opening(world, conflict)
        momentum = signed(opening.momentum)
        fight = [
            match(say, opening),
            Line(
                glyphs.MOMENTUM,
                look.MOMENTUM,
                say("standoff.battle", momentum=momentum, each=prices.broken_part),
            ),
            *_ground(say, world, conflict),
            *(
                line._replace(text=say("standoff.afterwards", text=line.text))
                for line in say.told(won, [each for each in won.events if isinstance(each, events.Evolved)])
            ),
        ]
        outcomes = [
            [Line("", look.PARTNER, say("standoff.won")), *_outcome(say, world, won)],
            [Line("", look.RIVAL, say("standoff.lost")), *_outcome(say, world, lost)],
        ]
    else:
        fight = [Line(glyphs.LOCKED, look.RIVAL, say("standoff.daunted", lead=lead, courage=ours), loud=True)]

    give_way = [Line("", look.SEPIA, say("standoff.unhurt")), *_if(say, world, conflicts.give_way)]
    if conflict.hunt and not conflict.attacking and sized.posture_price:
        give_way.append(Line(glyphs.PRESENCE, look.MOMENTUM, say("standoff.deter", n=theirs)))
    rows = (
        ("posture", look.ACTIONS["display"], posture, sized.posture_price, can_posture),
        ("fight", look.ACTIONS["strike"], fight, 0, sized.can_fight),
        ("yield", look.ACTIONS["brace"], give_way, 0, True),
    )
    return [
        Option(
            key,
            glyphs.STANDOFF[key],
            ink,
            say(f"standoff.{key}"),
            lines,
            None,
            price,
            legal,
            outcomes * (key == "fight"),
        )
        for key, ink, lines, price, legal in rows
    ]
