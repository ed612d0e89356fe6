"""The Soul Shelf: waking and choosing a character, talents, and legendary items."""

from functools import partial

from msgspec.structs import asdict

from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import (
    ITEM_COLORS,
    LILAC,
    MINT,
    PEACH,
    PINK,
    SKY,
    THEME,
    YELLOW,
)
from triptych.games.scavenger.view.screens import photos
from triptych.games.scavenger.view.screens.cards import KNACK_ICONS, Card, draw_price, grid, tilt_of
from triptych.games.scavenger.view.screens.tabbed import TabbedPage
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control

_TALENTS = {"reroll": ("dice", SKY), "banish": ("banish", LILAC), "revive": ("revive", PINK)}
_LEGEND_COLORS = (PEACH, PINK, YELLOW, LILAC, SKY, MINT)


class ShelfScreen(TabbedPage):
    id = icon = "shelf"
    purse = ("shard",)
    leaves = ("friends", "legends")
    note_height = 112

    def _about(self, character: str) -> str:
        facts = self.ledger.content.characters[character]
        parts = [self.text(f"character.{character}.text")]
        parts.append(self.text("page.shelf.brings", name=self.text(f"weapon.{facts.weapon}.name")))
        if knack := facts.knack:
            about = self.text(f"character.{character}.knack")
            parts.append(self.text("page.about", name=self.text(f"knack.{knack.way}.name"), text=about))
        return self.text("page.space").join(parts)

    def _figures(self, character: str) -> dict[str, str]:
        """With all that has been sewn, which goes for every toy."""
        content, rank = self.ledger.content, partial(self.ledger.upgrades.rank, self.progress)
        sewn = [(bonus, rank(f"sewing.{line}")) for line, bonus in content.perks.sewing.items()]
        facts = content.characters[character]
        hp = facts.hp + sum(bonus.hp * times for bonus, times in sewn)
        speed = facts.speed * (1 + sum(bonus.speed * times for bonus, times in sewn) / 100)
        return {"hp": f"{hp:g}", "speed": f"{speed:.1f}"}

    def _character_card(self, character: str) -> Card:
        upgrades = self.ledger.upgrades
        name = self.text(f"character.{character}.name")
        line = self.text("page.shelf.figures", **self._figures(character))
        card = Card(character, "", YELLOW, name, line, self._about(character), sound="wake")
        if not upgrades.is_awake(self.progress, character):
            card = self.upgrade(f"wake.{character}", card, news=self.text("page.shelf.woken", name=name))
            if self.ledger.city.has_found(self.progress, character):
                return card
            place, floor = self.ledger.city.beds[character]
            return card._replace(mark=self.text("mark.lies", place=self.text(f"map.{place}.name"), n=floor))
        if character == upgrades.character(self.progress):
            return card._replace(mark=self.text("mark.going"))
        choose = partial(upgrades.choose_character, character=character)
        press = partial(self.change, choose, "buy", self.text("page.shelf.chosen", name=name))
        return card._replace(press=press, mark=self.text("mark.go"), invites=True)

    def _talent_card(self, talent: str) -> Card:
        name, hint = (self.text(f"page.shelf.{talent}.{part}") for part in ("name", "text"))
        card = Card(talent, *_TALENTS[talent], name, self.text("page.shelf.uses"), hint, sound="wake")
        return self.upgrade(talent, card, str)

    def _legend_card(self, n: int, legend: str) -> Card:
        upgrades, name = self.ledger.upgrades, self.text(f"legend.{legend}.name")
        perks = self.ledger.content.perks
        figures = asdict(perks.legends[legend]) | {"reach": perks.chill_reach}
        line, about = (
            self.text(f"legend.{legend}.{part}", **{key: f"{value:g}" for key, value in figures.items()})
            for part in ("line", "text")
        )
        card = Card(legend, legend, _LEGEND_COLORS[n % len(_LEGEND_COLORS)], name, line, about, sound="wake")
        if not upgrades.rank(self.progress, f"legend.{legend}"):
            return self.upgrade(f"legend.{legend}", card, news=self.text("page.received", goods=name))
        carried = legend in upgrades.legends(self.progress)
        how = partial(upgrades.put_back if carried else upgrades.carry, legend=legend)
        news = self.text("page.shelf.put_back" if carried else "page.shelf.carried", name=name)
        mark = self.text("mark.packed" if carried else "mark.pack")
        return card._replace(press=partial(self.change, how, "buy", news), mark=mark, invites=not carried)

    def _draw_legends(self, canvas: Canvas, rect: Rect) -> None:
        terms, carried = self.ledger.terms.shelf, self.ledger.upgrades.legends(self.progress)
        cards = [self._legend_card(n, legend) for n, legend in enumerate(terms.legends)]
        columns = 2 if self.upright else 4
        cells = grid(rect, columns, len(cards) // columns + 1, 8 if self.dense else 16)
        self.draw_cards(canvas, cards, cells)
        bag = cells[-1]
        lit = self.ui.add(Control("bag", bag, hint=self.text("page.shelf.bag_text", n=terms.carried)))
        canvas.box(
            bag, fade(THEME.sunken, 0.8), radius=12, edge=fade(THEME.text, 0.25 + 0.75 * lit), stroke=2
        )
        heading, pockets = bag.centred(bag.w - 16, 120).inset(0, 6).cut_top(30)
        title = self.text("page.shelf.bag", n=len(carried), of=terms.carried)
        canvas.text(title, heading.cx, heading.cy, 18, THEME.text, "hand", "centre", fit=heading.w)
        for n, cell in enumerate(pockets.columns(terms.carried)):
            radius = min(cell.w, cell.h) / 2 - 4
            if n < len(carried):
                paper.sticker(canvas, carried[n], cell.cx, cell.cy, radius, THEME.lit)
            else:
                canvas.disc(cell.cx, cell.cy, radius, fade(THEME.edge, 0.15), THEME.edge, 1.5)

    def draw_leaf(self, canvas: Canvas, rect: Rect) -> None:
        (self._draw_legends if self.leaf == "legends" else self._draw_friends)(canvas, rect)

    def _draw_friends(self, canvas: Canvas, rect: Rect) -> None:
        terms, gap = self.ledger.terms, 8 if self.dense else 22
        characters = [terms.first_character, *terms.shelf.characters]
        rest, shelf = rect.cut_bottom(
            170 if self.upright else 108 if self.compact else 136, 22 if self.compact else 30
        )
        canvas.box(Rect(shelf.x, shelf.bottom + 14, shelf.w, 8), 0x2A160840, bottom=0x2A160800)
        canvas.box(
            Rect(shelf.x - 6, shelf.bottom + 4, shelf.w + 12, 12), 0x9A643AFF, bottom=0x6B4022FF, radius=3
        )
        cells = shelf.columns(len(characters), gap)
        poses = [
            self._draw_frame(canvas, each, cell, n)
            for n, (each, cell) in enumerate(zip(characters, cells, strict=True))
        ]
        talents = [self._talent_card(talent) for talent in terms.shelf.talents]
        self.draw_cards(canvas, talents, rest.columns(len(talents), gap))
        outfit = self.ledger.upgrades.outfit(self.progress)
        for character, (picture, since) in zip(characters, poses, strict=True):
            awake = self.ledger.upgrades.is_awake(self.progress, character)
            photos.character(canvas, picture, character, outfit, self.app.time, since, awake)

    def _draw_frame(self, canvas: Canvas, character: str, rect: Rect, n: int) -> tuple[Rect, float]:
        """Answers where the picture goes, and how long ago it was bought."""
        card = self._character_card(character)
        pose = self.add(card, rect)
        rect, tilt = rect.moved(round(pose.shake), round(-4 * pose.lit)), tilt_of(n)
        picture = paper.polaroid(canvas, rect, tilt, chin=88 if self.compact else 130)
        canvas.box(rect, radius=2, angle=tilt, edge=fade(THEME.text, pose.lit), stroke=2.5)
        price, words = rect.inset(6).cut_bottom(30)
        if not self.compact:
            gifts, words = words.cut_bottom(42)
            self._draw_gifts(canvas, character, gifts)
        name, line = words.cut_bottom(48)[0].rows(2)
        canvas.text(card.title, name.cx, name.cy, 19, THEME.text, "hand", "centre", fit=name.w)
        canvas.text(card.line, line.cx, line.cy, 14, THEME.accent, "bold", "centre", fit=line.w)
        draw_price(canvas, price, card, self.progress.stock)
        return picture, pose.since_bought

    def _draw_gifts(self, canvas: Canvas, character: str, rect: Rect) -> None:
        """The weapon that it brings, and its knack."""
        facts = self.ledger.content.characters[character]
        gifts = [(facts.weapon, ITEM_COLORS[facts.weapon], self.text(f"weapon.{facts.weapon}.name"))]
        if knack := facts.knack:
            gifts.append((KNACK_ICONS[knack.way], THEME.lit, self.text(f"knack.{knack.way}.name")))
        for (icon, color, name), row in zip(gifts, rect.rows(2), strict=False):
            width = min(row.w - 22, canvas.measure(name, 15, "hand"))
            x = row.cx - (width + 22) / 2
            paper.sticker(canvas, icon, x + 9, row.cy, 9.5, color)
            canvas.text(name, x + 22, row.cy, 15, THEME.text, "hand", fit=width + 0.5)

    def draw_photo(self, canvas: Canvas, rect: Rect) -> str:
        photos.shard(canvas, rect, self.app.time, self.since_bought)
        return self.text("page.shelf.caption")
