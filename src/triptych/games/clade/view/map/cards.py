"""A trait on sale: its card, its sheet, and the growth that follows a purchase or a birth."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from triptych.games.clade.rules import growth, outlook
from triptych.games.clade.rules.growth import Offer
from triptych.games.clade.rules.state import Species
from triptych.games.clade.rules.world import World
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.creatures.portrait import Form, draw_growth, draw_still
from triptych.games.clade.view.map import forecast
from triptych.games.clade.view.map.blocks import (
    Beside,
    Block,
    Facts,
    Graph,
    Lore,
    Tabs,
    draw_card,
    draw_price,
)
from triptych.games.clade.view.map.desk import Desk
from triptych.games.clade.view.map.lines import Line, plain
from triptych.games.clade.view.map.phrases import event_mark
from triptych.games.clade.view.map.sheet import Button, Sheet, Stage
from triptych.games.clade.view.map.specimens import before_and_after, home_of, portrait, standing_in
from triptych.games.clade.view.map.tokens import Token, draw_tokens, tokens_of
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color, fade
from triptych.gfx.motion import clamp, ease_out
from triptych.gfx.rect import Rect
from triptych.ui.focus import Control
from triptych.ui.widgets import Ui

GROW_SECONDS = 1.7


class Card(NamedTuple):
    offer: Offer
    name: str
    gist: str  # its effect, or why it is locked
    ink: Color
    form: Form
    hint: str
    tokens: list[Token]
    elsewhere: bool = False  # it is locked for the species in view, and shown for another

    @property
    def key(self) -> str:
        return f"card/{self.offer.trait}"


class Growing(NamedTuple):
    species: int
    traits: tuple[str, ...]  # with none, it is being born
    began: float


def hand(desk: Desk) -> list[Card]:
    return desk.known("hand", lambda: [_dealt(desk, trait) for trait in growth.on_sale(desk.world)])


def _dealt(desk: Desk, trait: str) -> Card:
    card = _card(desk, desk.customer, trait)
    if not (card.offer.locks and (taker := _taker(desk, trait))):
        return card
    theirs, name = _card(desk, taker, trait), desk.say.name(taker)
    hint = "\n".join(
        [desk.say("named", name=desk.say.name(desk.customer), text=card.gist), theirs.hint]
    ).strip()
    return theirs._replace(gist=desk.say("card.for", name=name, text=theirs.gist), hint=hint, elsewhere=True)


def _taker(desk: Desk, trait: str) -> Species | None:
    world = desk.world
    return next(
        (each for each in growth.customers(world) if not growth.offer(world, each, trait).locks), None
    )


def _effects(desk: Desk, offer: Offer) -> list[Line]:
    """An exchange of adaptations leaves out what the two have in common."""
    lines = _effect_lines(desk, tuple(offer.arriving))
    if not offer.replaces:
        return lines
    say, old = desk.say, desk.say.wording.effects(offer.replaces)
    text = say("card.replaces", name=say.wording.trait_name(offer.replaces))
    swap = Line(desk.guise.trait_icon(offer.replaces), look.RIVAL, text, loud=True)
    return [swap, *(line for line in lines if line.text not in old)]


def _glossary(desk: Desk, offer: Offer) -> list[Line]:
    traits = desk.world.content.traits
    changes = [change for each in offer.arriving for change in traits[each].changes.values()]
    keywords = dict.fromkeys(keyword for change in changes for keyword in change.keywords)
    return [desk.say.keyword(keyword, "plain") for keyword in keywords]


def _tokens(world: World, species: Species, offer: Offer) -> list[Token]:
    grown = world.body(species, *offer.arriving)
    kept = tokens_of(world.content, [offer.replaces], grown) if offer.replaces else []
    return [each for each in tokens_of(world.content, offer.arriving, grown) if each not in kept]


def _card(desk: Desk, species: Species, trait: str) -> Card:
    world, wording = desk.world, desk.say.wording
    offer = growth.offer(world, species, trait)
    effects = [line.text for line in _effects(desk, offer)] if offer.replaces else wording.effects(trait)
    gist = wording.locks(offer.locks) or wording.listed(effects, "clause")
    ink = (
        event_mark(world.event)[1] if world.content.traits[trait].kind == "adaptation" else look.THEME.accent
    )
    form = desk.guise.form(species)
    if not offer.locks:
        form = form._replace(traits=world.genetics.with_traits(form.traits, offer.arriving))
    hint = "\n".join(line.text for line in _glossary(desk, offer))
    tokens = [] if offer.locks else _tokens(world, species, offer)
    ink = look.SEPIA if offer.locks else ink
    return Card(offer, wording.trait_name(trait), gist, ink, form, hint, tokens)


def _open(desk: Desk, offer: Offer) -> None:
    desk.serve(offer.species)
    desk.open(partial(card_sheet, trait=offer.trait), alone=True)


def draw_hand(ui: Ui, desk: Desk, cells: list[Rect]) -> None:
    """As rows with their effects and pictures, or where there is no room for that as small cards."""
    canvas, dealt = ui.canvas, list(zip(hand(desk), cells, strict=False))
    for card, rect in dealt:
        offer, tall = card.offer, rect.upright
        lit = ui.add(Control(card.key, rect, partial(_open, desk, offer), hint=card.hint))
        draw_card(canvas, rect, card.ink if offer.legal and not card.elsewhere else None, lit)
        x, y = (rect.cx, rect.y + 18) if tall else (rect.x + 28, rect.cy)
        look.badge(
            canvas, x, y, 12 if tall else 18, desk.guise.trait_icon(offer.trait), card.ink, filled=offer.legal
        )
        if card.elsewhere:
            look.badge(canvas, x + 16, y + 9, 9, "again", look.PLAYER, filled=True)
        if tall:
            row, name = Rect(rect.x + 3, rect.y + 30, rect.w - 6, rect.h - 61).cut_bottom(14)
            _draw_short_name(canvas, name, card)
            draw_tokens(canvas, row, card.tokens)
        else:
            _draw_words(canvas, Rect(rect.x + 56, rect.y + 3, rect.w - 196, rect.h - 6), card)
        x, y = (rect.cx, rect.bottom - 16) if tall else (rect.right - 38, rect.cy)
        if offer.locks:
            canvas.icon("check" if offer.locks[0].cause == "held" else glyphs.LOCKED, x, y, 20, look.SEPIA)
        else:
            draw_price(canvas, x, y, offer.price, offer.affordable)
    for card, rect in dealt:
        if rect.w > rect.h and not card.offer.locks:
            draw_still(canvas, Rect(rect.right - 138, rect.y + 6, 68, rect.h - 12), card.form)


def _draw_short_name(canvas: Canvas, rect: Rect, card: Card) -> None:
    fits, middle = canvas.measure(card.name, 100) / 100 * 10 <= rect.w, len(card.name) // 2 + 1
    rows = [card.name] if fits else card.name.split(" ", 1)
    if not fits and len(rows) == 1:
        rows = [card.name[:middle] + "-" * card.name.isascii(), card.name[middle:]]
    for n, row in enumerate(rows):
        y = rect.cy + (n - (len(rows) - 1) / 2) * 12
        canvas.text(row, rect.cx, y, 14 if fits else 11, card.ink, "body", "centre", fit=rect.w, exact=True)


def _draw_words(canvas: Canvas, rect: Rect, card: Card) -> None:
    name, gist = rect.cut_top(rect.h * 0.42)
    canvas.text(card.name, name.x, name.cy + 2, 18, card.ink, "hand", fit=name.w, exact=True)
    ink = look.SEPIA if card.offer.locks else look.INK
    if canvas.measure(card.gist, 100) / 100 * 12 <= gist.w:
        canvas.text(card.gist, gist.x, gist.cy - 1, 14, ink, fit=gist.w)
    else:
        canvas.paragraph(card.gist, gist.inset(0, -1), 12, ink)


def customer_tabs(desk: Desk) -> Tabs | None:
    buyers = growth.customers(desk.world)
    if len(buyers) < 2:
        return None
    names, forms = [desk.say.name(each) for each in buyers], [desk.guise.form(each) for each in buyers]
    return Tabs(names, buyers.index(desk.customer), lambda n: desk.serve(buyers[n].id), forms)


def _effect_lines(desk: Desk, traits: tuple[str, ...]) -> list[Line]:
    wording = desk.say.wording
    return [
        Line(desk.guise.trait_icon(each), look.THEME.accent, text)
        for each in traits
        for text in wording.effects(each)
    ]


def card_sheet(desk: Desk, trait: str) -> Sheet:
    world, say, species = desk.world, desk.say, desk.customer
    card, body = _card(desk, species, trait), world.body(species)
    offer, biome = card.offer, home_of(world, species)
    effects, glossary = _effects(desk, offer), _glossary(desk, offer)
    first: Block
    if offer.locks:
        if taker := _taker(desk, trait):
            effects.insert(0, Line("again", look.PLAYER, say("card.taker", name=say.name(taker))))
        first = Facts([Line(glyphs.LOCKED, look.RIVAL, card.gist, loud=True), *effects, *glossary])
        stage = portrait(desk, biome, card.form)
    else:
        grown = world.body(species, *offer.arriving)
        effects += glossary
        if grown.presence != body.presence:
            text = say("card.presence", old=body.presence, new=grown.presence)
            effects.append(Line(glyphs.PRESENCE, look.MOMENTUM, text))
        effects += forecast.prospects(say, world, outlook.after(world, partial(growth.buy, bought=offer)))
        first = Beside(Graph(desk.cabinet, grown, body), Facts([*effects, _price_line(desk, offer)]))
        stage = before_and_after(desk, biome, desk.guise.form(species), card.form)
    conditions = [Line(glyphs.TREE, look.SEPIA, text) for text in say.wording.conditions(trait)]
    blocks = [first, *([Facts(conditions)] if conditions else []), Lore(say.lore("trait", trait))]
    label = say(
        "card.locked" if offer.locks else "card.buy" if offer.affordable else "card.dear", n=offer.price
    )
    buttons = desk.buttons(
        offer.command, label, glyphs.MUTATION if offer.legal else glyphs.LOCKED, offer.legal
    )
    return Sheet(
        card.key,
        desk.guise.trait_icon(trait),
        card.ink,
        card.name,
        blocks,
        stage,
        customer_tabs(desk),
        buttons,
    )


def _price_line(desk: Desk, offer: Offer) -> Line:
    world, say = desk.world, desk.say
    extra, store = world.genetics.surcharge(desk.customer.traits, offer.trait), world.state.store
    said = [say("card.surcharge", base=offer.price - extra, extra=extra)] if extra else []
    if offer.replaces:
        said = [say("card.exchange", n=offer.price)]
    if offer.affordable:
        said.append(say("card.store", old=store, new=store - offer.price))
    else:
        said.append(say("refusal.too_dear", price=offer.price, store=plain(store)))
    ink = look.STORE if offer.affordable else look.RIVAL
    return Line(glyphs.STORE, ink, say.wording.listed(said, "sentence"), loud=not offer.affordable)


def growth_sheet(desk: Desk, growing: Growing, done: Callable[[], object]) -> Sheet:
    world, say, species = desk.world, desk.say, desk.world.state.species[growing.species]
    after = desk.guise.form(species)
    before = after._replace(traits=tuple(each for each in after.traits if each not in growing.traits))

    def cast(canvas: Canvas, room: Rect) -> None:
        t = (desk.time - growing.began) / GROW_SECONDS
        halo = clamp(t * 4) * clamp((1.25 - t) * 3)
        if halo:
            canvas.light(room.cx, room.cy, room.h * 0.62, fade(0xFFF2B060, halo))
        if 1 < t < 1.35:
            burst = (t - 1) / 0.35
            canvas.ring(room.cx, room.cy, room.h * 0.5 * ease_out(burst), 3, fade(look.CARD, 1 - burst), 8)
        draw_growth(
            canvas, standing_in(room.inset(16, 0)), before if growing.traits else None, after, t, desk.time
        )

    if growing.traits:
        icon, title, lines = (
            desk.guise.trait_icon(growing.traits[0]),
            say.traits(growing.traits),
            _effect_lines(desk, growing.traits),
        )
        lines.insert(0, Line("", look.PLAYER, say("told.mutated", name=say.subject(species), traits=title)))
    else:
        icon, title = glyphs.EMBRYO, say.name(species)
        born = Line("", look.PLAYER, say("told.born", name=say.subject(species)))
        lines = [born, Line(glyphs.MUTATION, look.SEPIA, say.traits(species.traits))]
    buttons = [Button("go_on", say("continue"), "right", desk.guarded(done))] if desk.acts else []
    stage = Stage(desk.scenery(home_of(world, species)), cast, 0.64)
    return Sheet("growth", icon, look.THEME.accent, title, [Facts(lines)], stage, None, buttons)
