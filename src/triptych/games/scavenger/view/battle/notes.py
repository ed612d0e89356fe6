"""What a card says."""

from typing import NamedTuple

from triptych.games.scavenger.rules.build import Build
from triptych.games.scavenger.rules.content import AWAKENED, Bonus
from triptych.games.scavenger.rules.world import World
from triptych.games.scavenger.view.wording import weapon_name
from triptych.shell.borrowing import described
from triptych.shell.cabinet import Cabinet

PLAIN_STATS = ("hp", "regen", "armour", "count", "slots", "cards", "awake", "safe")  # the rest are per cent


class Note(NamedTuple):
    card: str
    name: str
    rank: str
    text: str
    changes: list[tuple[str, str]]  # a stat, and what becomes of it
    partner: str = ""  # the other half of its recipe, as a card
    recipe: str = ""
    partner_owned: bool = False
    tag: str = ""  # its kind
    slot: str = ""  # the one that it would take

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.tag, self.slot)))


def note_for(cabinet: Cabinet, world: World, card: str) -> Note:
    text, growth, (kind, _, id) = cabinet.text, world.content.growth, card.partition(".")
    if not id:
        amount = growth.snack_hp if kind == "snack" else growth.scrap
        return Note(card, text(f"cards.{kind}.name"), "", text(f"cards.{kind}.text", n=amount), [])
    weapons, passives = dict(world.state.weapons), dict(world.state.passives)
    level = (passives if kind == "passive" else weapons).get(id, 0)
    rank = text("cards.rank", a=level, b=level + 1) if level else text("cards.new")
    if kind == "awaken":
        words = (
            described(cabinet, "weapon", id, "awakened"),
            text("cards.awakens"),
            described(cabinet, "weapon", id, "awakened_text"),
        )
        passive = world.content.weapons[id].passive
        recipe = text(
            "cards.made_of",
            name=cabinet.name("weapon", id, "name"),
            passive=cabinet.name("passive", passive, "name"),
        )
        changes = _weapon_changes(cabinet, world, id, level, AWAKENED)
        return Note(card, *words, changes, f"weapon.{id}", recipe, True, text("cards.weapon_tag"))
    gears = world.loadout[f"gears.{id}"]
    name = weapon_name(cabinet, id, gears) if kind == "weapon" else cabinet.name(kind, id, "name")
    words = (name, rank, described(cabinet, kind, id, "text"))
    taken = len(passives if kind == "passive" else weapons)
    slot = "" if level else text(f"cards.{kind}", n=taken + 1, of=world.build.slots[kind])
    if kind == "weapon":
        changes, partner = (
            _weapon_changes(cabinet, world, id, level, level + 1),
            world.content.weapons[id].passive,
        )
        recipe = recipe_of(cabinet, world, id)
        return Note(
            card,
            *words,
            changes,
            f"passive.{partner}",
            recipe,
            partner in passives,
            text("cards.weapon_tag"),
            slot,
        )
    changes = _passive_changes(cabinet, world.content.passives[id].each, level)
    note = Note(card, *words, changes, tag=text("cards.passive_tag"), slot=slot)
    for partner, weapon in world.content.weapons.items():
        if (
            weapon.passive == id
            and weapons.get(partner) != AWAKENED
            and not _obstacle(world, "weapon", partner)
        ):
            recipe = text(
                "cards.serves",
                name=cabinet.name("weapon", partner, "name"),
                form=described(cabinet, "weapon", partner, "awakened"),
            )
            return note._replace(partner=f"weapon.{partner}", recipe=recipe, partner_owned=partner in weapons)
    return note


def recipe_of(cabinet: Cabinet, world: World, weapon: str) -> str:
    """What would awaken it, or why nothing can."""
    passive = world.content.weapons[weapon].passive
    return cabinet.text(
        f"cards.{_obstacle(world, 'passive', passive) or 'needs'}",
        name=cabinet.name("passive", passive, "name"),
        form=described(cabinet, "weapon", weapon, "awakened"),
    )


def _obstacle(world: World, kind: str, id: str) -> str:
    """Why the other half of a recipe cannot be had in this run, if it cannot."""
    state, content = world.state, world.content
    owned = dict(state.passives if kind == "passive" else state.weapons)
    item = content.passives[id] if kind == "passive" else content.weapons[id]
    if id in owned:
        return ""
    if item.blueprint and not world.loadout[f"pool.{id}"]:
        return "no_blueprint"
    if f"{kind}.{id}" in state.banished:
        return "banished"
    return "no_room" if len(owned) >= world.build.slots[kind] else ""


def _change(before: str, after: str) -> str:
    return f"{before} → {after}" if before and before != after else after


def _weapon_changes(cabinet: Cabinet, world: World, id: str, was: int, will_be: int) -> list[tuple[str, str]]:
    old, new = Build(
        world.content, world.loadout, world.odds, [(id, was or 1), (id, will_be)], world.state.passives
    ).weapons
    changes = [
        (cabinet.text("cards.stat.damage"), _change(f"{old.damage:.0f}" * bool(was), f"{new.damage:.0f}"))
    ]
    if new.number > 1:
        changes.append(
            (cabinet.text("cards.stat.count"), _change(f"{old.number}" * bool(was), f"{new.number}"))
        )
    return changes


def passive_totals(cabinet: Cabinet, each: Bonus, level: int) -> dict[str, str]:
    """By the name of each stat."""
    stats = [stat for stat in Bonus.__struct_fields__ if getattr(each, stat)]
    return {
        cabinet.text(
            f"cards.stat.{stat}"
        ): f"+{getattr(each, stat) * level:g}{'%' * (stat not in PLAIN_STATS)}"
        for stat in stats[:2]
    }


def _passive_changes(cabinet: Cabinet, each: Bonus, level: int) -> list[tuple[str, str]]:
    now, then = (passive_totals(cabinet, each, n) for n in (level, level + 1))
    return [(stat, _change(now[stat] * bool(level), total)) for stat, total in then.items()]
