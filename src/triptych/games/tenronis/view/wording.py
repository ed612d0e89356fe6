"""Sentences made from stats and triggers, so that they are true of any content, a mod's too."""

from triptych.games.tenronis.rules.boon_types import Boon, Stat, Trigger, Twist
from triptych.games.tenronis.rules.build import Build
from triptych.games.tenronis.rules.content import TICK_RATE, BuffName, Content
from triptych.games.tenronis.rules.world import World
from triptych.shell.cabinet import Cabinet

_IN_TICKS = ("combo_ticks", "counter_window", "slow", "recharge")
_MULTIPLES = ("strike", "detonate")  # the other deeds drop any fraction
_SIZES = {"clear": "rows", "t_spin": "rows", "scrap": "blocks"}
_SHARES = (  # of 100, where other percentages are bonuses from 0
    "floor_percent",
    "cooldown_percent",
    "cost_percent",
    "gravity_percent",
    "fire_percent",
    "bullet_speed_percent",
    "enemy_hp_percent",
)


def own_text(cabinet: Cabinet, table: str, id: str, part: str) -> str:
    return cabinet.text_or(f"{table}.{id}.{part}")


def name_of(cabinet: Cabinet, table: str, id: str) -> str:
    return own_text(cabinet, table, id, "name") or id.replace("_", " ").title()


def spell_out(cabinet: Cabinet, content: Content, boon: Boon, level: int) -> str:
    sentences = _of_twist(cabinet, boon) if isinstance(boon, Twist) else []
    sentences += [_of_stat(cabinet, content, stat, size * level) for stat, size in boon.stats.items() if size]
    deeds: dict[str, list[str]] = {}
    for when, deed in (_of_trigger(cabinet, trigger, level) for trigger in boon.triggers):
        deeds.setdefault(when, []).append(deed)
    for when, done in deeds.items():
        sentences.append(cabinet.text("rule.trigger", when=when, deed=cabinet.text("rule.and").join(done)))
    return "".join(cabinet.text("rule.sentence", text=sentence) for sentence in sentences).strip()


def listed(cabinet: Cabinet, names: list[str]) -> str:
    return cabinet.text("rule.comma").join(names)


def _figure(of: str, size: float) -> float:
    return round(size / TICK_RATE if of in _IN_TICKS else size, 2)


def _of_twist(cabinet: Cabinet, twist: Twist) -> list[str]:
    lists = {
        "starts": [
            cabinet.text("rule.at_level", name=name_of(cabinet, "buff", buff), n=level)
            for buff, level in twist.buffs.items()
        ],
        "banned": [name_of(cabinet, "buff", buff) for buff in twist.banned],
        "without": list(twist.without_shapes),
    }
    return [
        cabinet.text(f"rule.{key}", names=listed(cabinet, names)) for key, names in lists.items() if names
    ]


def _of_stat(cabinet: Cabinet, content: Content, stat: Stat, size: float) -> str:
    missiles = content.missiles
    return cabinet.text(
        f"stat.{stat}.text",
        n=f"{_figure(stat, min(size, 100) if stat == 'well_percent' else size):+g}".replace("-", "−"),
        low=missiles.low_stack,
        high=missiles.high_stack,
        shard=f"{missiles.shard_damage:g}",
    )


def _amount(trigger: Trigger, level: int) -> float:
    amount = trigger.amount * level
    return _figure(trigger.do, amount if trigger.each or trigger.do in _MULTIPLES else int(amount))


def _of_trigger(cabinet: Cabinet, trigger: Trigger, level: int) -> tuple[str, str]:
    """When, and what."""
    text, amount, size = cabinet.text, _amount(trigger, level), _SIZES.get(trigger.on)
    when = text(f"moment.{trigger.on}.{'every' if trigger.every > 1 else 'once'}", n=trigger.every)
    deed = own_text(cabinet, "deed", trigger.do, "one") * (amount == 1)
    deed = deed or text(f"deed.{trigger.do}.text", n=f"{amount:g}")
    if size and trigger.at_least > 1:
        when = text(f"rule.least.{size}", when=when, n=trigger.at_least)
    if size and trigger.each:
        deed = text(f"rule.each.{size}", deed=deed)
    return when, deed


def change(cabinet: Cabinet, world: World, buff: BuffName) -> tuple[str, str]:
    """Its first stat, or else its first trigger: a label, and the value before and after one more level."""
    boon, level = world.content.buffs[buff], world.level(buff)
    if boon.stats:
        stat = next(iter(boon.stats))
        taken = Build(world.content, world.terms, world.state.buffs | {buff: level + 1})
        label = cabinet.text(f"stat.{stat}.measure")
        values = [_stat_in(cabinet, world, build, stat) for build in (world.build, taken)]
    elif boon.triggers:
        trigger = boon.triggers[0]
        label = cabinet.text(f"deed.{trigger.do}.measure")
        values = [f"{_amount(trigger, each):g}" for each in (level, level + 1)]
    else:
        label, values = cabinet.text("rule.level"), [str(level), str(level + 1)]
    return own_text(cabinet, "buff", buff, "measure") or label, " → ".join(values)


def _stat_in(cabinet: Cabinet, world: World, build: Build, stat: Stat) -> str:
    size, content = build.stats.get(stat, 0), world.content
    if stat == "parry":
        return cabinet.text("rule.on" if size > 0 else "rule.off")
    if stat in _SHARES:
        return f"{build.percent(stat)}%"
    if stat.endswith("_percent"):
        return f"{min(size, 100) if stat == 'well_percent' else size:g}%"
    plain: dict[Stat, float] = {
        "missiles": 1 + world.level("volley"),
        "missile_damage": content.missiles.damage,
        "block_hp": 1 + world.level("defense"),
        "max_hp": content.player.hp,
        "overflow_damage": content.player.overflow_damage,
        "combo_ticks": world.difficulty.combo_ticks,
        "counter_window": content.missiles.counter_window,
    }
    return f"{_figure(stat, max(stat == 'overflow_damage', plain.get(stat, 0) + size)):g}"
