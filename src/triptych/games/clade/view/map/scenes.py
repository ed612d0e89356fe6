"""The map's pages, each at a moment that a bot's run has reached."""

from collections.abc import Callable
from functools import partial
from typing import cast

from triptych.core.documents import written_over
from triptych.core.game import Start
from triptych.core.session import Session
from triptych.games.clade.career import progress
from triptych.games.clade.rules import actions, conflicts, extinction, goals, growth, outlook, standoff
from triptych.games.clade.rules.actions import Action
from triptych.games.clade.rules.body import KEYWORDS
from triptych.games.clade.rules.growth import Offer
from triptych.games.clade.rules.state import ToolOffer
from triptych.games.clade.rules.traits import unmet
from triptych.games.clade.rules.world import RUN, World
from triptych.games.clade.view.map import aims, cards, eras, moves, niches
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.view import MapView
from triptych.games.clade.view.play import Play
from triptych.games.clade.view.staging import played_until, put_on
from triptych.shell.app import App
from triptych.shell.contract import SceneSetup
from triptych.shell.scenes import FRAME

Moment = Callable[[World], object]


def _wait(app: App, seconds: float) -> None:
    """Only the first and last moments are laid out, which is enough for the focus to light."""
    steps = round(seconds / FRAME)
    for left in range(steps, 0, -1):
        app.step([], FRAME)
        if left < 4 or left == steps:
            app.compose(0.2)


def _desk(app: App, session: Session) -> Desk:
    return cast(MapView, cast(Play, put_on(app, session).view).page).desk


def _at(app: App, moment: Moment, bot: str) -> Desk:
    """As a player sees it who has read every note."""
    cabinet, prefix = app.cabinets["clade"], "clade.map.note."
    notes = [f"map.{key.removeprefix(prefix)}" for key in app.texts if key.startswith(prefix)]
    cabinet.set_progress(written_over(progress.Progress(notes_read=notes), cabinet.progress))
    return _desk(app, played_until(app, moment, bot=bot))


def _choosing(world: World, since: int = 7) -> bool:
    return world.state.phase == "choose" and world.state.generation >= since


def _shown(
    moment: Moment,
    act: Callable[[Desk], object] = lambda desk: None,
    seconds: float = 0.8,
    bot: str = "regular",
) -> SceneSetup:
    def setup(app: App) -> None:
        act(_at(app, moment, bot))
        _wait(app, seconds)

    return setup


def _begun(app: App) -> Desk:
    game = app.cabinets["clade"].game
    return _desk(app, Session(game, Start(mode=RUN, difficulty="standard", seed=3), game.content()))


def _founder(app: App) -> None:
    _begun(app)
    _wait(app, 2.4)


def _first(app: App) -> None:
    _begun(app).clear()
    _wait(app, 0.8)


def _goal_at_risk(world: World) -> bool:
    return _choosing(world, 16) and outlook.final_standing(world) != goals.standing(world)


def _busy(world: World) -> bool:
    state = world.state
    return _choosing(world) and len(world.branches) > 1 and bool(state.threat and state.drift)


def _offer(world: World, locked: bool) -> Offer | None:
    """Of the lead branch's, the one that changes most."""
    offers = [growth.offer(world, world.lead, trait) for trait in world.state.cards]
    wanted = [
        each
        for each in offers
        if (each.locks if locked else each.legal) and each.trait not in world.lead.traits
    ]
    return max(wanted, key=lambda each: len(world.content.traits[each.trait].changes), default=None)


def _on_sale(world: World, locked: bool) -> bool:
    return _choosing(world) and _offer(world, locked) is not None


def _open_card(desk: Desk, locked: bool) -> None:
    desk.open(partial(cards.card_sheet, trait=cast(Offer, _offer(desk.world, locked)).trait))


def _buy(desk: Desk) -> None:
    desk.send(cast(Offer, _offer(desk.world, locked=False)).command)


def _action(world: World, verb: str) -> Action | None:
    legal = actions.legal_actions(world) if _choosing(world, 3) else []
    return next((each for each in legal if each.verb == verb and each.rival is not None), None)


def _open_niche(desk: Desk) -> None:
    niche = cast(Action, _action(desk.world, "contest")).niche
    desk.go("act")
    desk.open(partial(niches.niche_sheet, niche=niche), niche)


def _open_move(desk: Desk, verb: str) -> None:
    action = cast(Action, _action(desk.world, verb))
    desk.go("act")
    desk.open(partial(moves.move_sheet, variants=[action]), action.niche)


def _partners_niches(world: World) -> list[int]:
    return [niche for each in growth.customers(world) if not each.ours for niche in world.held(each)]


def _open_partner(desk: Desk) -> None:
    niche = _partners_niches(desk.world)[0]
    desk.open(partial(niches.niche_sheet, niche=niche), niche)


def _facing(world: World, packs: bool) -> bool:
    conflict = world.state.conflict
    if world.state.phase != "standoff" or not conflict or world.state.generation < 3:
        return False
    return packs == any(len(side) > 1 for side in standoff.fighters(world, conflict))


def _offer_tool(desk: Desk) -> None:
    """Runs that come by a tool are rare and long, so this one is given the means."""
    world, lead = desk.world, desk.world.lead
    lead.traits += tuple(choice[0] for choice in unmet(world.content.abilities["tools"], lead.traits))
    keyword = next(each for each in KEYWORDS if conflicts.free_parts(world, lead, each))
    world.state.tool, world.state.phase = ToolOffer(lead.id, keyword), "tool"
    desk.turn()


def _imperilled(world: World) -> bool:
    last = world.state.phase == "choose" and not world.generations_left
    return last and not extinction.lasting(world) and outlook.peril(world, "pass") is not None


def _ask_to_pass(desk: Desk) -> None:
    desk.steady()
    cast(Callable[[], None], desk.chooser("pass"))()


def _bereaved(world: World) -> bool:
    species = world.state.species
    return world.state.phase == "aftermath" and any(species[holder].ours for _, holder in world.state.lost)


def _eve(world: World) -> bool:
    return (
        _choosing(world, 5)
        and not (world.generations_left or world.state.threat)
        and bool(extinction.lasting(world))
    )


def _strike(desk: Desk) -> None:
    desk.send("pass")
    while desk.world.state.phase == "passing":
        desk.hurry()


def _hunted(world: World) -> bool:
    conflict = world.state.conflict
    if world.state.phase != "standoff" or not conflict or not conflict.hunt or conflict.attacking:
        return False
    return (
        world.content.prices.hunt < standoff.size_up(world, conflict).posture_price <= world.content.run.store
    )


def _fill_store(desk: Desk) -> None:
    desk.world.state.store = desk.world.content.run.store
    desk.turn()


def _stillborn(world: World) -> Action | None:
    return _action(world, "branch") if world.generations_left else None


def _lose_daughter(desk: Desk) -> None:
    desk.send(cast(Action, _stillborn(desk.world)).command)
    desk.send("yield")


def _landing(world: World) -> Action | None:
    """A daughter that goes where her parent could not breathe."""
    species, legal = world.state.species, actions.legal_actions(world) if _choosing(world, 3) else []
    daughters = [each for each in legal if each.verb == "branch" and each.rival is not None]
    return next(
        (
            each
            for each in daughters
            if species[each.branch].breath not in world.breaths(world.niches[each.niche].biome)
        ),
        None,
    )


def _wage_war(desk: Desk) -> None:
    world, action = desk.world, cast(Action, _landing(desk.world))
    rival = world.state.species[cast(int, action.rival)]
    rival.traits += tuple(choice[0] for choice in unmet(world.content.abilities["war"], rival.traits))
    actions.perform(world, action)
    desk.turn()


def _readapting(world: World) -> bool:
    offer = growth.offer(world, world.lead, growth.on_sale(world)[-1])
    return _choosing(world, 6) and bool(offer.replaces) and not extinction.lasting(world)


def _open_adaptation(desk: Desk) -> None:
    desk.open(partial(cards.card_sheet, trait=growth.on_sale(desk.world)[-1]))


def _under_meteor(world: World) -> bool:
    return _readapting(world) and bool(world.content.events[world.event].diets)


SCENES: dict[str, SceneSetup] = {
    "founder": _founder,
    "map-first": _first,
    "map": _shown(_busy),
    "map-act": _shown(_busy, lambda desk: desk.go("act")),
    "map-news": _shown(
        lambda world: _choosing(world) and _action(world, "court"),
        lambda desk: desk.send(cast(Action, _action(desk.world, "court")).command),
        0.4,
    ),
    "card": _shown(partial(_on_sale, locked=False), partial(_open_card, locked=False)),
    "card-locked": _shown(partial(_on_sale, locked=True), partial(_open_card, locked=True)),
    "growth": _shown(partial(_on_sale, locked=False), _buy, 1.2),
    "niche": _shown(lambda world: _choosing(world, 4) and _action(world, "contest"), _open_niche),
    "daughter": _shown(
        lambda world: _choosing(world) and _action(world, "branch"), partial(_open_move, verb="branch")
    ),
    "map-birth": _shown(
        lambda world: _action(world, "branch"),
        lambda desk: desk.send(cast(Action, _action(desk.world, "branch")).command),
    ),
    "standoff": _shown(partial(_facing, packs=False)),
    "standoff-pack": _shown(partial(_facing, packs=True)),
    "standoff-hunted": _shown(_hunted, _fill_store),
    "standoff-allies": _shown(_landing, _wage_war),
    "map-death": _shown(_stillborn, _lose_daughter, 1.5),
    "card-exchange": _shown(_readapting, _open_adaptation),
    "era-meteor": _shown(_under_meteor, lambda desk: desk.open(eras.era_sheet)),
    "vacate": _shown(lambda world: world.state.phase == "vacate"),
    "tool": _shown(_choosing, _offer_tool),
    "peril": _shown(_imperilled, _ask_to_pass, bot="random"),
    "era": _shown(partial(_choosing, since=6), lambda desk: desk.open(eras.era_sheet)),
    "extinction": _shown(_eve, _strike, 1.4),
    "aftermath": _shown(_bereaved),
    "map-goals": _shown(_busy, lambda desk: desk.open(aims.goals_sheet)),
    "map-last-era": _shown(_goal_at_risk, lambda desk: desk.go("act")),
    "map-ending": _shown(lambda world: world.state.phase == "over", bot="random"),
    "ties": _shown(lambda world: _choosing(world) and _partners_niches(world), _open_partner),
}
