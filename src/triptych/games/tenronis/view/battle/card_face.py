"""One upgrade card: what it says, and how it looks."""

from typing import NamedTuple

from triptych.games.tenronis.rules import upgrades
from triptych.games.tenronis.rules.content import BuffName
from triptych.games.tenronis.rules.world import World
from triptych.games.tenronis.view import facts
from triptych.games.tenronis.view.battle.loadout import draw_levels
from triptych.games.tenronis.view.looks import GOLD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import WHITE, Color, fade, mix
from triptych.gfx.rect import Rect
from triptych.shell.cabinet import Cabinet
from triptych.ui.theme import Theme


class Tag(NamedTuple):
    """The pair that a card bears on, or advice."""

    icon: str
    text: str
    completes: bool


class Card(NamedTuple):
    buff: BuffName
    level: int
    cap: int
    name: str
    rank: str
    short: str
    measure: str
    effect: str
    detail: str
    tag: Tag | None


def is_first_choice(world: World) -> bool:
    """A newcomer's, who has not seen the field yet, and to whom pairs and stock mean nothing."""
    return "tutorial" in world.options and not world.state.upgrades_taken


def card_for(cabinet: Cabinet, world: World, buff: BuffName) -> Card:
    content, level, text = world.content, world.level(buff), cabinet.text
    cap = content.buffs[buff].cap or 0
    rank = text("cards.rank", a=level, b=level + 1) if level else text("cards.new")
    tag, about_pair = _pairing(cabinet, world, buff)
    if is_first_choice(world):
        advised = buff == content.upgrades.opening_card
        tag, about_pair = Tag("star", text("cards.advised"), True) if advised else None, ""
    return Card(
        buff,
        level,
        cap,
        facts.name_of(cabinet, "buff", buff),
        rank if cap else text("cards.instant"),
        facts.summary(cabinet, content, buff),
        *facts.effect_of_taking(cabinet, world, buff),
        f"{facts.describe(cabinet, content, 'buff', buff, level + 1)}\n{about_pair}".strip(),
        tag,
    )


def _pairing(cabinet: Cabinet, world: World, buff: BuffName) -> tuple[Tag | None, str]:
    """A pair that it completes comes first, then one still to be made. One out of reach is left unsaid."""
    completed, made = upgrades.pairs_completed_by(world, buff), world.build.pairs
    partners = {
        pair: other
        for pair, other in facts.partners(world.content, buff).items()
        if other in world.terms.pool or world.level(other)
    }
    if not partners:
        return None, ""
    pair = min(partners, key=lambda pair: (pair not in completed, pair in made))
    names = {
        "pair": facts.name_of(cabinet, "pair", pair),
        "buff": facts.name_of(cabinet, "buff", partners[pair]),
    }
    key = "completes" if pair in completed else "paired" if pair in made else "pairs_with"
    tag = Tag(facts.icon_of("pair", pair), cabinet.text(f"build.{key}", **names), pair in completed)
    does = facts.describe(cabinet, world.content, "pair", pair)
    return tag, cabinet.text("build.gives", text=does, **names)


def draw_card(canvas: Canvas, theme: Theme, rect: Rect, card: Card, lit: float) -> None:
    color, tall = facts.color_of("buff", card.buff), rect.h > rect.w * 0.75
    low = tall and rect.h < 300
    if lit > 0.02:
        canvas.box(rect, radius=-20, edge=fade(color, 0.55 * lit), glow=16, additive=True)
    top, edge = mix(theme.panel | 0xFF, color, 0.1 + 0.1 * lit), mix(fade(color, 0.45), color, lit)
    canvas.box(rect, top, bottom=theme.panel_low | 0xFF, radius=-20, edge=edge, stroke=1.5 + 1.5 * lit)
    if low:
        emblem, words = rect.inset(12, 8).cut_top(max(40, rect.h - 162))
    else:
        emblem, words = rect.inset(16).cut_top(136, 2) if tall else rect.inset(12, 10).cut_left(92, 10)
    x, y, size = emblem.cx, emblem.cy + 6 * tall, emblem.h * 0.68 if tall else 62
    canvas.light(x, y, size * 1.05, fade(color, 0.45 + 0.4 * lit))
    diamond = Rect.around(x, y, size * 0.92, size * 0.92)
    canvas.box(diamond, theme.sunken, radius=-8, edge=fade(color, 0.85), stroke=2, angle=0.7854)
    icon = facts.icon_of("buff", card.buff)
    canvas.icon(icon, x, y, size * 0.68, mix(color, WHITE, 0.25 * lit), zoom=1 + 0.06 * lit)
    title, words = words.cut_top(34 if tall and not low else 28)
    effect, words = words.cut_bottom(36 if tall and not low else 28, 2)
    rank_color = theme.muted if card.level else GOLD
    if tall:
        size = 22 if low else 26
        canvas.text(card.name, title.cx, title.cy, size, theme.text, "display", "centre", fit=title.w)
        badge, words = words.cut_top(20 if low else 22, 4)
        canvas.text(card.rank, badge.cx, badge.cy, 14, rank_color, "display", "centre")
        pips, words = words.cut_top(8, 4 if low else 10)
        if card.cap > 1:
            draw_levels(canvas, pips.centred(120, 8), card.level + 1, card.cap, color)
    else:
        used = canvas.text(card.name, title.x, title.cy, 21, theme.text, "display", fit=title.w - 120)
        left, room = title.x + used + 10, title.w - used - 40
        canvas.text(card.rank, left, title.cy + 2, 13, rank_color, "display", fit=room)
    canvas.paragraph(
        card.short, words, 16 if tall and not low else 14, theme.text, align="centre" if tall else "left"
    )
    _draw_effect(canvas, theme, effect, card, color)
    if card.tag:
        _draw_tag(canvas, theme, rect, card.tag, tall)


def _draw_effect(canvas: Canvas, theme: Theme, rect: Rect, card: Card, color: Color) -> None:
    canvas.box(rect, theme.sunken, radius=-7)
    used = canvas.text(
        card.effect, rect.right - 10, rect.cy, 16, color, "display", "right", fit=rect.w * 0.55, exact=True
    )
    canvas.text(card.measure, rect.x + 10, rect.cy, 13, theme.muted, fit=rect.w - used - 28)


def _draw_tag(canvas: Canvas, theme: Theme, card: Rect, tag: Tag, tall: bool) -> None:
    """On the card's upper edge: solid gold if taking the card makes the pair."""
    width = min(canvas.measure(tag.text, 13, "bold") + 42, card.w - 36)
    x, y = (card.cx, card.y) if tall else (card.right - 22 - width / 2, card.y - 2)  # clear of the name
    rect, ink = Rect.around(x, y, width, 21), theme.ink if tag.completes else theme.text
    if tag.completes:
        canvas.box(rect, radius=-6, edge=fade(GOLD, 0.7), glow=9, additive=True)
    canvas.box(rect, GOLD if tag.completes else theme.panel_low | 0xFF, radius=-6, edge=fade(GOLD, 0.55))
    canvas.icon(tag.icon, rect.x + 17, rect.cy, 16, ink if tag.completes else GOLD)
    canvas.text(tag.text, rect.x + 30, rect.cy, 13, ink, "bold", fit=width - 38)
