"""Things for sale, as sticky notes."""

from collections.abc import Callable
from typing import NamedTuple

from triptych.games.scavenger.career.progress import Goods
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import MATERIAL_COLORS, THEME, THREAD
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import CLEAR, Color, fade, mix
from triptych.gfx.motion import overshoot
from triptych.gfx.rect import Rect
from triptych.ui.paper import SHADOW

GOODS_COLORS = MATERIAL_COLORS | {"fragment": MATERIAL_COLORS["blueprint"]}
KNACK_ICONS = {"spring": "spring", "riposte": "counter"}
_SEWN = 0x1C8A94FF
_AIRMAIL = (THREAD, 0x2F5F9EFF)
_CHALK = 0x56402A58
_TILTS = (-0.018, 0.012, -0.008, 0.016, -0.014, 0.02)


class Card(NamedTuple):
    key: str
    icon: str
    color: Color
    title: str
    line: str  # what it changes
    hint: str
    press: Callable[[], object] | None = None
    cost: Goods = {}
    mark: str = ""  # stamped in place of a price
    why_not: str = ""
    ranks: tuple[int, int] = (0, 0)  # owned, of how many
    sound: str = "buy"
    invites: bool = False  # its mark is something to do, not something done


class Pose(NamedTuple):
    lit: float
    since_bought: float  # seconds
    shake: float  # how far it is pushed aside


def tilt_of(n: int) -> float:
    return _TILTS[n % len(_TILTS)]


def grid(rect: Rect, columns: int, rows: int, gap: float) -> list[Rect]:
    return [cell for row in rect.rows(rows, gap) for cell in row.columns(columns, gap)]


def draw_goods(canvas: Canvas, material: str, x: float, y: float, radius: float, zoom: float = 1) -> None:
    paper.sticker(canvas, material, x, y, radius, GOODS_COLORS[material], zoom)


def draw_price(canvas: Canvas, rect: Rect, card: Card, stock: Goods) -> None:
    """A count that cannot be met shows what the player has of it, so that colour is not the only sign."""
    if card.mark:
        width = min(rect.w, canvas.measure(card.mark, 16, "hand") + 26)
        color = THEME.muted if card.why_not and card.ranks[0] < max(1, card.ranks[1]) else THEME.good
        if card.invites:
            color = THEME.ink
            canvas.box(rect.centred(width, 28), THEME.accent, radius=14)
        else:
            canvas.box(rect.centred(width, 28), radius=5, edge=fade(color, 0.8), stroke=2, angle=-0.03)
        canvas.text(card.mark, rect.cx, rect.cy, 16, color, "hand", "centre", fit=width - 14)
        return
    owned = {material: stock.get(material, 0) for material in card.cost}
    labels = {each: str(n) if owned[each] >= n else f"{owned[each]}/{n}" for each, n in card.cost.items()}
    natural = [canvas.measure(label, 17, "bold") for label in labels.values()]
    squeeze = min(1, (rect.w - 34 * len(labels) + 6) / max(1, sum(natural)))
    x = rect.cx - (sum(natural) * squeeze + 34 * len(labels) - 6) / 2
    for (material, label), width in zip(labels.items(), natural, strict=True):
        draw_goods(canvas, material, x + 12, rect.cy, 12)
        color = THEME.text if owned[material] >= card.cost[material] else THEME.danger
        canvas.text(label, x + 28, rect.cy, 17, color, "bold", fit=width * squeeze + 0.5)
        x += width * squeeze + 34


def draw_ranks(canvas: Canvas, rect: Rect, ranks: tuple[int, int], since_bought: float) -> None:
    """A cross-stitch for each rank owned, and tailor's marks for the rest."""
    owned, count = ranks
    for n, cell in enumerate(rect.centred(count * (rect.h + 8), rect.h).columns(count)):
        reach, x, y = min(rect.h, cell.w) * 0.32, cell.cx, cell.cy
        if n >= owned:
            for side in (1, -1):
                canvas.line((x - reach * side, y - reach), (x + reach * side, y + reach), 1.2, _CHALK)
        else:
            reach *= overshoot(since_bought / 0.3) if n == owned - 1 else 1
            for side, color in ((1, THEME.accent), (-1, _SEWN)):
                canvas.line((x - reach * side, y - reach), (x + reach * side, y + reach), rect.h / 6.5, color)


def draw_backing(canvas: Canvas, rect: Rect, card: Card, pose: Pose, tilt: float) -> Rect:
    """Answers where the note now is: it rises to the focus, and is pressed down by a purchase."""
    pressed = 1 - overshoot(pose.since_bought / 0.35)
    rect = rect.moved(round(pose.shake), round(8 * pressed - 3 * pose.lit))
    color = mix(card.color, THEME.raised, 0.72 if card.why_not else 0)
    paper.sticky(canvas, rect, mix(color, THEME.ink, pressed), tilt * (1 - pose.lit), pose.lit)
    return rect


def draw_card(canvas: Canvas, rect: Rect, card: Card, pose: Pose, stock: Goods, tilt: float) -> None:
    rect = draw_backing(canvas, rect, card, pose, tilt)
    roomy, zoom = rect.h > 170, 0.6 + 0.4 * overshoot(pose.since_bought / 0.4)
    ample = rect.h > 135  # too low for a picture above its name, but with room for larger words
    price, body = (
        rect.inset(12, 12).cut_bottom(30, 4) if roomy else rect.inset(7, 5).cut_bottom(28 + 6 * ample)
    )
    ink = GOODS_COLORS.get(card.icon, card.color)
    if roomy:
        rows = 3 if card.ranks[1] else 2
        picture, body = body.cut_top(body.h - 26 * rows - 2)
        paper.sticker(
            canvas,
            card.icon,
            picture.cx,
            picture.cy,
            min(max(38, picture.h / 3.2), picture.h / 2 - 2),
            ink,
            zoom,
        )
        heading, line = body.rows(rows)[:2]
        ranks = body.cut_bottom(28)[0]
        canvas.text(card.title, heading.cx, heading.cy, 21, THEME.text, "hand", "centre", fit=heading.w)
        paper.stitches(canvas, (price.x, price.y - 3), (price.right, price.y - 3), fade(THEME.edge, 0.4), 1)
    else:
        heading, body = body.cut_top(min(60 if ample else 40, body.h - 42))
        ranks, line = body.cut_bottom(20 * bool(card.ranks[1]))
        radius, size = (23, 19) if ample and rect.w > 160 else (16, 17)
        if ample:
            heading = heading.centred(canvas.measure(card.title, size, "hand") + 2 * radius + 8, heading.h)
        picture, name = heading.cut_left(2 * radius, 5)
        paper.sticker(canvas, card.icon, picture.cx, picture.cy, radius, ink, zoom)
        canvas.text(card.title, name.x, name.cy, size, THEME.text, "hand", fit=name.w)
    color = THEME.good if pose.since_bought < 1 else THEME.accent
    canvas.text(card.line, line.cx, line.cy, 16 if ample else 14, color, "bold", "centre", fit=line.w)
    draw_ranks(canvas, ranks.centred(ranks.w, 20 if roomy else 16), card.ranks, pose.since_bought)
    draw_price(canvas, price, card, stock)


def draw_label(canvas: Canvas, rect: Rect, lit: float) -> None:
    """A slip that can take the focus."""
    paper.slip(canvas, rect)
    if lit > 0.02:
        canvas.box(rect, CLEAR, radius=3, edge=fade(THEME.text, lit), stroke=2.5)


def draw_postage(canvas: Canvas, rect: Rect, card: Card, pose: Pose) -> None:
    """An offered reward, as an airmail label."""
    pressed = 1 - overshoot(pose.since_bought / 0.35)
    rect = rect.moved(round(pose.shake), round(6 * pressed - 3 * pose.lit))
    canvas.box(rect.moved(2, 3 + 3 * pose.lit), SHADOW, radius=3)
    canvas.box(rect, THEME.raised if card.why_not else mix(THEME.ink, THEME.lit, pose.lit), radius=3)
    for n, cell in enumerate(rect.inset(4, 0).columns(max(2, round(rect.w / 22)), 8)):
        color = fade(_AIRMAIL[n % 2], 0.35 if card.why_not else 1)
        for y in (rect.y + 3, rect.bottom - 7):
            canvas.box(Rect(cell.x, y, cell.w, 4), color)
    canvas.box(rect, radius=3, edge=fade(THEME.text, pose.lit), stroke=2.5)
    body = rect.inset(6, 10)
    badge, words = body.cut_top(36) if rect.w < 160 else body.cut_left(48, 2)
    radius = min(badge.w / 2 - 3, badge.h / 2)
    paper.sticker(canvas, card.icon, badge.cx, badge.cy, radius, card.color, 1 - 0.4 * pressed)
    name, line = words.rows(2)
    canvas.text(card.title, name.cx, name.cy, 18, THEME.text, "hand", "centre", fit=name.w)
    color = THEME.muted if card.why_not else THEME.accent
    canvas.text(card.line, line.cx, line.cy, 14, color, "bold", "centre", fit=line.w)
