"""The Workbench: weapons and their tiers, armour, the shield, and the blueprints found."""

from collections.abc import Callable
from functools import partial

from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import (
    ITEM_COLORS,
    LILAC,
    MINT,
    PEACH,
    PINK,
    SKY,
    THEME,
    THREAD,
    YELLOW,
)
from triptych.games.scavenger.view.screens import photos
from triptych.games.scavenger.view.screens.cards import Card, draw_goods, draw_ranks, grid
from triptych.games.scavenger.view.screens.tabbed import TabbedPage
from triptych.games.scavenger.view.wording import weapon_name
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.focus import Control

_UNMADE = 0x9C948AFF
_ICONS = {"gears": "gear", "batteries": "battery"}  # of blueprints, where not their ids


class WorkbenchScreen(TabbedPage):
    id = icon = "workbench"
    purse = ("gear", "battery", "plastic")
    leaves = ("weapons", "defence", "blueprints")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet)
        self._weapons = list(self.ledger.content.weapons)  # a mod's own need no making
        self.shown = self.ledger.upgrades.weapon(self.progress)  # the weapon on the bench

    def _show(self, weapon: str) -> None:
        self.shown = weapon

    def _name(self, weapon: str) -> str:
        return weapon_name(self.cabinet, weapon, self.progress.ranks.get(f"gears.{weapon}", 0))

    def _words(self, key: str, **values: object) -> tuple[str, str, str]:
        """A card's title, line and hint."""
        title, line, hint = (
            self.text(f"page.workbench.{key}.{part}", **values) for part in ("name", "line", "text")
        )
        return title, line, hint

    def _weapon_card(self) -> Card:
        weapon, upgrades = self.shown, self.ledger.upgrades
        name, about = self._name(weapon), self.text(f"weapon.{weapon}.text")
        card = Card("weapon", weapon, YELLOW, name, self.text("page.workbench.craft"), about, sound="craft")
        if not upgrades.is_crafted(self.progress, weapon):
            return self.upgrade(f"craft.{weapon}", card)
        card = card._replace(line=self.text("page.workbench.crafted"))
        if weapon == upgrades.weapon(self.progress):
            return card._replace(mark=self.text("mark.packed"))
        choose = partial(upgrades.choose_weapon, weapon=weapon)
        press = partial(self.change, choose, "buy", self.text("page.workbench.packed", name=name))
        return card._replace(press=press, mark=self.text("mark.pack"), invites=True)

    def _cards_of_weapon(self) -> list[Card]:
        weapon, perks = self.shown, self.content["perks"]
        facts = {"name": self._name(weapon), "trait": self.text(f"weapon.{weapon}.trait")}
        gears = Card("gears", "gear", PEACH, *self._words("gears", **facts), sound="craft")
        batteries = Card("batteries", "battery", MINT, *self._words("batteries", **facts), sound="craft")
        return [
            self._weapon_card(),
            self.upgrade(f"gears.{weapon}", gears, lambda tier: f"{100 + tier * perks['gears']:g}%"),
            self.upgrade(
                f"batteries.{weapon}", batteries, lambda tier: f"{100 - tier * perks['batteries']:g}%"
            ),
        ]

    def _recharge(self, tier: int) -> str:
        if not tier:
            return self.text("page.none")
        return self.text("page.seconds", n=f"{self.content['perks']['shield'][tier - 1]:g}")

    def _armour(self, tier: int) -> str:
        return f"{tier * self.content['perks']['armour']:g}"

    def _draw_defence(self, canvas: Canvas, rect: Rect, gap: float) -> None:
        lines = (("armour", LILAC, self._armour), ("shield", PINK, self._recharge))
        cards, cells = [], []
        for (id, color, value), row in zip(lines, rect.rows(len(lines), gap), strict=True):
            cell, tiers = row.cut_left(round(row.w * (0.46 if self.upright else 0.36)), gap)
            cards.append(self.upgrade(id, Card(id, id, color, *self._words(id), sound="craft"), value))
            cells.append(cell)
            self._draw_tiers(canvas, tiers, id, value)
        self.draw_cards(canvas, cards, cells)

    def _draw_tiers(self, canvas: Canvas, rect: Rect, id: str, value: Callable[[int], str]) -> None:
        rank, ranks, *_ = self.ledger.upgrades.quote(self.progress, id)
        item, size = self.ledger.upgrades.blueprint_for(id), 15 if self.dense else 19
        paper.slip(canvas, rect)
        foot, body = rect.inset(10 if self.dense else 20, 8).cut_bottom(60 if self.upright else 40)
        for tier, row in enumerate(body.rows(ranks), 1):
            mark, words = row.cut_left(size + 6, 6)
            draw_ranks(canvas, mark.centred(mark.w, size + 3), (int(tier <= rank), 1), 1)
            what = self.text(f"page.workbench.{id}.tier", n=value(tier))
            line, color = (
                self.text("page.workbench.tier", n=tier, what=what),
                THEME.text if tier <= rank else THEME.muted,
            )
            height = min(words.h, canvas.paragraph_height(line, words.w, size, "hand"))
            canvas.paragraph(line, words.centred(words.w, height), size, color, "hand")
        if item and item not in self.progress.blueprints:
            needs = self.text(
                "page.workbench.tier_needs", name=self.items_text([item]), place=self.home_of(item)
            )
            canvas.paragraph(needs, foot, size - 3, THEME.accent, "hand")

    def _blueprint_card(self, item: str) -> Card:
        kind = next((kind for kind in ("weapon", "passive") if item in self.content[f"{kind}s"]), "blueprint")
        about, place = self.text(f"{kind}.{item}.text"), self.ledger.city.homes[item]
        line = self.text(f"page.workbench.kind.{kind}")
        card = Card(f"blueprint/{item}", _ICONS.get(item, item), SKY, self.items_text([item]), line, about)
        if item in self.progress.blueprints:
            return card._replace(mark=self.text("mark.found"))
        known = place in self.ledger.city.drawn(self.progress)
        where = self.text("page.workbench.where", place=self.home_of(item))
        return card._replace(mark=self.text(f"map.{place}.name") if known else "? ? ?", why_not=where)

    def _draw_blueprints(self, canvas: Canvas, rect: Rect) -> None:
        strip, rect = rect.cut_bottom(26 if self.dense else 44, 4)
        cards, columns = (
            [self._blueprint_card(each) for each in self.ledger.stores.blueprints],
            2 if self.upright else 4,
        )
        self.draw_cards(
            canvas, cards, grid(rect, columns, -(-len(cards) // columns), 8 if self.dense else 16)
        )
        whole = self.ledger.terms.workbench.fragments
        words = self.text("page.workbench.fragments", n=self.progress.fragments, whole=whole)
        draw_goods(canvas, "fragment", strip.x + 13, strip.cy + 3, 12)
        canvas.text(words, strip.x + 32, strip.cy + 3, 17, THEME.text, "hand", fit=strip.w - 32)

    def _draw_recipe(self, canvas: Canvas, rect: Rect) -> None:
        weapon, passive = self.shown, self.content["weapons"][self.shown]["passive"]
        steps = (
            (
                weapon,
                ITEM_COLORS[weapon],
                self.text("page.workbench.mastered", name=self.items_text([weapon])),
            ),
            (
                guise_of(self.cabinet).passive_icon(passive),
                MINT,
                self.cabinet.name("passive", passive, "name"),
            ),
            (f"{weapon}_awakened", THEME.lit, self.text(f"weapon.{weapon}.awakened")),
        )
        paper.slip(canvas, rect)
        for (icon, color, name), sign, cell in zip(
            steps, ("", "plus", "right"), rect.columns(3), strict=True
        ):
            if sign:
                canvas.icon(sign, cell.x, cell.cy, 16, THEME.muted)
            paper.sticker(canvas, icon, cell.x + 40, cell.cy, 20, color)
            canvas.text(name, cell.x + 68, cell.cy, 17, THEME.text, "hand", fit=cell.w - 82)

    def draw_leaf(self, canvas: Canvas, rect: Rect) -> None:
        gap = 10 if self.dense else 18
        if self.leaf == "blueprints":
            self._draw_blueprints(canvas, rect)
        elif self.leaf == "defence":
            self._draw_defence(canvas, rect, gap)
        else:
            rack, rect = rect.cut_top(106 if self.upright else 60 if self.compact else 92, gap)
            self._draw_rack(canvas, rack)
            if not self.dense:
                recipe, rect = rect.cut_bottom(72, 26)
                self._draw_recipe(canvas, recipe)
            top, below = rect.cut_top(rect.h * 0.36, gap)
            cells = [top, *below.columns(2, gap)] if self.upright else rect.columns(3, gap)
            self.draw_cards(canvas, self._cards_of_weapon(), cells)

    def _draw_rack(self, canvas: Canvas, rect: Rect) -> None:
        upgrades, rows = self.ledger.upgrades, 1 + self.upright
        canvas.box(rect, fade(THEME.sunken, 0.8), radius=8, edge=fade(THEME.edge, 0.5))
        for weapon, cell in zip(
            self._weapons, grid(rect, -(-len(self._weapons) // rows), rows, 0), strict=False
        ):
            name, about = self._name(weapon), self.text(f"weapon.{weapon}.text")
            hint = self.text("page.about", name=name, text=about)
            lit = self.ui.add(Control(f"rack/{weapon}", cell, partial(self._show, weapon), hint=hint))
            shown = self.ui.eased(f"{weapon}/shown", float(weapon == self.shown))
            canvas.box(
                cell.inset(3), fade(THEME.raised, shown), radius=6, edge=fade(THEME.text, lit), stroke=2.5
            )
            canvas.box(
                Rect.around(cell.cx, cell.bottom - 4, (cell.w - 16) * round(shown, 2), 3), THREAD, radius=2
            )
            refusal, radius = upgrades.quote(self.progress, f"craft.{weapon}").refusal, min(30, cell.h * 0.37)
            color = ITEM_COLORS[weapon] if refusal == "complete" else _UNMADE
            paper.sticker(canvas, weapon, cell.cx, cell.cy, radius, color, 1 + 0.08 * lit)
            packed = weapon == upgrades.weapon(self.progress)
            badge = "check" if packed else "lock" if refusal == "no_blueprint" else "" if refusal else "plus"
            if badge:
                x, y = cell.cx + radius + 2, cell.cy + radius * 0.55
                canvas.disc(
                    x,
                    y,
                    10,
                    THEME.good if packed else THEME.accent if badge == "plus" else THEME.muted,
                    THEME.ink,
                )
                canvas.icon(badge, x, y, 13, THEME.ink)

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        card = self._cards.get(self.ui.focus.key or "")
        if self.leaf == "weapons" or card is None:
            icon, caption = self.shown, self._name(self.shown)
        else:
            icon, caption = card.icon, card.title
        photos.drawing(canvas, rect, icon, self.since_bought)
        return caption
