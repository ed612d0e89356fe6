"""What the game says about buffs and threats, with the numbers in force."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from triptych.games.tenronis.rules.boon_types import ORIGINAL, Boon
from triptych.games.tenronis.rules.content import TICK_RATE, BuffName, Content
from triptych.games.tenronis.rules.stage_types import Stage
from triptych.games.tenronis.rules.world import SKILLS, World
from triptych.games.tenronis.view import blocks, guise, wording
from triptych.games.tenronis.view.ammunition import draw_bullet
from triptych.games.tenronis.view.looks import CYAN, EMBLEMS, GOLD, GREY, ORANGE
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet

THREATS: dict[str, Callable[[Stage], object]] = {
    "normal": lambda stage: True,
    "spread": lambda stage: stage.spread_share,
    "add_block": lambda stage: stage.add_block_share,
    "area_damage": lambda stage: stage.area_damage_share,
    "explosive": lambda stage: stage.explosive,
    "sweep": lambda stage: stage.sweep_every,
    "insert_row": lambda stage: stage.insert_row_every,
}
_UNKNOWN = {
    "buff": ("upgrade", GREY),
    "pair": ("rings", GOLD),
    "twist": ("dice", ORANGE),
    "perk": ("star", CYAN),
}


def threats_of(stage: Stage) -> list[str]:
    return [name for name, present in THREATS.items() if present(stage)]


def numbers(content: Content) -> dict[str, object]:
    """What any text of the game may name in braces."""
    missiles, player = content.missiles, content.player
    return {
        "damage": f"{missiles.damage:g}",
        "salvo": f"{missiles.salvo_damage:g}",
        "burst": f"{missiles.burst_damage:g}",
        "explosion": f"{missiles.explosion_damage:g}",
        "window": f"{missiles.counter_window / TICK_RATE:g}",
        "heal": content.upgrades.heal,
        "overflow": player.overflow_damage,
        "explosive": player.explosive_damage,
        "hit": content.fire.bullet_damage,
        "centre": content.fire.area_damage[0],
        "around": content.fire.area_damage[1],
        "fewest": content.fire.spread_size[0],
        "most": content.fire.spread_size[1],
        **{
            name: buff.cooldown // TICK_RATE
            for name, buff in content.buffs.items()
            if buff.cooldown or name in SKILLS
        },
    }


def icon_of(table: str, id: str) -> str:
    """`table` is "buff", "pair", "twist" or "perk", here and below."""
    return guise.emblem(table, id, EMBLEMS[table].get(id, _UNKNOWN[table]))[0]


def color_of(table: str, id: str) -> Color:
    return guise.emblem(table, id, EMBLEMS[table].get(id, _UNKNOWN[table]))[1]


def name_of(cabinet: Cabinet, table: str, id: str) -> str:
    return wording.name_of(cabinet, table, id)


def describe(cabinet: Cabinet, content: Content, table: str, id: str, level: int = 1) -> str:
    """Exactly what it does: its own `detail` if it has one, else its stats and triggers at that level."""
    if detail := wording.own_text(cabinet, table, id, "detail"):
        return detail.format_map(defaultdict(str, numbers(content)))
    boon = boons_of(content, table).get(id)
    return wording.spell_out(cabinet, content, boon, max(1, level)) if boon else ""


def summary(cabinet: Cabinet, content: Content, buff: BuffName) -> str:
    """A line for a card."""
    short = wording.own_text(cabinet, "buff", buff, "short")
    return short.format_map(defaultdict(str, numbers(content))) or describe(cabinet, content, "buff", buff)


def boons_of(content: Content, table: str) -> Mapping[str, Boon]:
    tables: dict[str, Mapping[str, Boon]] = {
        "buff": content.buffs,
        "pair": content.pairs,
        "twist": content.twists,
        "perk": content.perks,
    }
    return tables[table]


def partners(content: Content, buff: BuffName) -> dict[str, BuffName]:
    """Each pair that it belongs to, and the other half."""
    pairs = content.pairs.items()
    return {id: pair.buffs[pair.buffs[0] == buff] for id, pair in pairs if buff in pair.buffs}


def recipe(cabinet: Cabinet, content: Content, pair: str) -> str:
    return " + ".join(name_of(cabinet, "buff", buff) for buff in content.pairs[pair].buffs)


def effect_of_taking(cabinet: Cabinet, world: World, buff: BuffName) -> tuple[str, str]:
    """The name of the number that a card changes, and that number before and after."""
    content, level, hp = world.content, world.level(buff), world.state.hp
    if buff not in ORIGINAL:
        return wording.change(cabinet, world, buff)
    label = cabinet.text(f"buff.{buff}.measure")
    if content.buffs[buff].cooldown:
        return label, f"{world.cooldown(buff) / TICK_RATE:.3g}"
    if buff == "heal":
        return label, f"{hp} → {min(world.max_hp, hp + content.upgrades.heal)}"
    base, step = {
        "defense": (1 + world.stat("block_hp"), 1),
        "volley": (1 + world.stat("missiles"), 1),
        "salvo": (0, content.missiles.salvo_damage),
        "burst": (0, content.missiles.burst_damage),
        "explosion": (0, content.missiles.explosion_damage),
    }.get(buff, (0, 1))
    return label, f"{base + step * level:g} → {base + step * (level + 1):g}"


def draw_threat(canvas: Canvas, rect: Rect, threat: str) -> None:
    x, y, size = rect.cx, rect.cy, rect.w * 0.62
    if threat in ("explosive", "void"):
        icon, color = blocks.HAZARD_ICONS[threat]
        blocks.draw_hazard(canvas, x, y, size * 1.15, threat, 0)
        canvas.icon(icon, x, y, size * 0.66, color)
    elif threat == "spread":
        for dx, dy in ((-0.5, -0.15), (0, 0.25), (0.5, -0.15)):
            draw_bullet(canvas, "normal", x + dx * size, y + dy * size, size * 0.6, 0, 0)
    elif threat == "sweep":
        for n in (-1.5, -0.5, 0.5, 1.5):
            draw_bullet(canvas, "normal", x + n * size * 0.36, y - n * size * 0.36, size * 0.5, 0, 0)
    elif threat == "insert_row":
        draw_bullet(canvas, threat, x, y + size * 0.65, size * 0.55, 0, size * 1.3)
    else:
        draw_bullet(canvas, threat, x, y, size, 0, 0)
