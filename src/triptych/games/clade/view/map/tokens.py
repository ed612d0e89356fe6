"""What a trait does as a row of icons and figures, for a card too small for words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from triptych.games.clade.rules.body import Action, Body
from triptych.games.clade.rules.content import Content
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.map.phrases import event_mark
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import Color
from triptych.gfx.rect import Rect

_ICON, _FIGURE, _GAP = 13, 11, 2
_ABILITIES = {
    "war": glyphs.RELATIONS["war"],
    "domestication": glyphs.RELATIONS["domestic"],
    "infesting": glyphs.MOVES["infest"],
    "tools": glyphs.TOOL,
}


class Token(NamedTuple):
    icon: str
    ink: Color
    figure: str = ""


def tokens_of(content: Content, names: Sequence[str], body: Body) -> list[Token]:
    """Of traits that arrive together, the weightiest first. Power takes the icon of its part in `body`."""
    traits = [content.traits[name] for name in names]
    changes = [change for trait in traits for change in trait.changes.values()]
    powers = Counter[Action]()
    for trait in traits:
        for part, change in trait.changes.items():
            powers[body.parts[part].action] += change.power
    sums = (
        *((glyphs.ACTIONS[action], look.ACTIONS[action], total) for action, total in powers.items()),
        (glyphs.HP, look.HP, sum(change.hp for change in changes)),
        (glyphs.ENERGY, look.ENERGY, sum(change.yields for change in changes)),
    )
    tokens = [Token(*event_mark(id)) for id, event in content.events.items() if event.adaptation in names]
    tokens += [Token(icon, ink, signed(total)) for icon, ink, total in sums if total]
    tokens += [Token(glyphs.COURAGE, look.MOMENTUM, str(trait.courage)) for trait in traits if trait.courage]
    for change in changes:
        tokens += [Token(glyphs.KEYWORDS[each], look.KEYWORDS[each]) for each in change.keywords]
        if change.action and not powers[change.action]:
            tokens.append(Token(glyphs.ACTIONS[change.action], look.ACTIONS[change.action]))
        tokens += [Token(glyphs.LINKS[change.link], look.LINKS[change.link])] if change.link else []
    tokens += [
        Token(_ABILITIES[ability], look.SEPIA)
        for ability, needs in content.abilities.items()
        if any(name in choice for name in names for choice in needs)
    ]
    tokens += [Token("branch", look.SEPIA) for trait in traits if trait.edges]
    return list(dict.fromkeys(tokens))


def draw_tokens(canvas: Canvas, rect: Rect, tokens: Sequence[Token]) -> None:
    """As many as fit."""
    widths = [_ICON + canvas.measure(each.figure, 100, "bold") / 100 * _FIGURE + _GAP for each in tokens]
    while sum(widths) - _GAP > rect.w:
        widths.pop()
    x = rect.cx - (sum(widths) - _GAP) / 2
    for (icon, ink, figure), width in zip(tokens, widths, strict=False):
        canvas.icon(icon, x + _ICON / 2, rect.cy, _ICON, ink)
        canvas.text(figure, x + _ICON, rect.cy, _FIGURE, ink, "bold", exact=True)
        x += width
