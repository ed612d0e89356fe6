"""What each tab of the hangar offers, as it stands for this player."""

from typing import NamedTuple

from triptych.games.tenronis.career.progress import Progress
from triptych.games.tenronis.career.shop import allows
from triptych.games.tenronis.career.tariff import SECOND_SLOT
from triptych.games.tenronis.rules.content import Content
from triptych.games.tenronis.view import facts, wardrobe
from triptych.games.tenronis.view.books import ledger_of
from triptych.games.tenronis.view.looks import CYAN, GOLD, GREEN, ORANGE, PURPLE, SKINS
from triptych.gfx.color import Color
from triptych.shell import medal
from triptych.shell.cabinet import Cabinet

TABS = ("upgrades", "buffs", "skins", "music")
_SLEEVES = (("rocket", CYAN), ("gamepad", GREEN), ("world", PURPLE), ("salvo", ORANGE))


class Ware(NamedTuple):
    id: str
    name: str
    text: str
    icon: str
    color: Color
    level: int  # 0 while it is locked
    cap: int = 1
    price: int | None = None
    chosen: bool = False  # aboard, worn or playing in battle
    note: str = ""


def wares(cabinet: Cabinet, content: Content, done: Progress, tab: str) -> list[Ware]:
    if tab == "upgrades":
        return [
            *(_perk(cabinet, content, done, id) for id in ledger_of(cabinet).tariff.perks),
            _slot(cabinet, done),
        ]
    if tab == "buffs":
        return [_buff(cabinet, content, done, id) for id in ledger_of(cabinet).tariff.buffs]
    standings = cabinet.achievements.standings(cabinet.progress)

    def reward(table: str, id: str, chosen: str, icon: str, color: Color) -> Ware:
        name, feat = cabinet.name(table, id), wardrobe.unlocked_by(cabinet, id)
        if feat is None or standings[feat].earned:
            return Ware(id, name, cabinet.text(f"hangar.{table}_text"), icon, color, 1, chosen=id == chosen)
        text = cabinet.text("hangar.unlock", name=medal.name(cabinet, feat), task=medal.task(cabinet, feat))
        return Ware(id, name, text, icon, color, 0, note="{:,} / {:,}".format(*standings[feat]))

    if tab == "skins":
        worn = wardrobe.skin(cabinet)
        return [reward("skin", id, worn, "", CYAN) for id in (*SKINS, *wardrobe.mod_skins(cabinet))]
    piece = wardrobe.battle_music(cabinet)
    return [reward("music", id, piece, *look) for id, look in zip(wardrobe.MUSIC, _SLEEVES, strict=True)]


def _perk(cabinet: Cabinet, content: Content, done: Progress, id: str) -> Ware:
    shop = ledger_of(cabinet).shop
    level, cap = shop.level(done, id), len(ledger_of(cabinet).tariff.prices[id])
    effects = [facts.describe(cabinet, content, "perk", id, n) for n in (level, level + 1) if 0 < n <= cap]
    text = effects[0] if len(effects) == 1 else cabinet.text("hangar.then", now=effects[0], next=effects[1])
    look = facts.icon_of("perk", id), facts.color_of("perk", id)
    note = cabinet.text("hangar.level", n=level, of=cap)
    return Ware(
        id, cabinet.name("perk", id, "name"), text, *look, level, cap, shop.price(done, id), note=note
    )


def _slot(cabinet: Cabinet, done: Progress) -> Ware:
    shop = ledger_of(cabinet).shop
    name, text = cabinet.text("hangar.second_slot"), cabinet.text("hangar.second_slot_text")
    return Ware(
        SECOND_SLOT,
        name,
        text,
        "chest",
        GOLD,
        shop.level(done, SECOND_SLOT),
        1,
        shop.price(done, SECOND_SLOT),
    )


def _buff(cabinet: Cabinet, content: Content, done: Progress, id: str) -> Ware:
    shop = ledger_of(cabinet).shop
    name, text = cabinet.name("buff", id, "name"), facts.describe(cabinet, content, "buff", id)
    look = facts.icon_of("buff", id), facts.color_of("buff", id)
    note = cabinet.text("hangar.starts" if allows(done.options, id) else "hangar.barred")
    return Ware(
        id, name, text, *look, shop.level(done, id), 1, shop.price(done, id), id in shop.aboard(done), note
    )
