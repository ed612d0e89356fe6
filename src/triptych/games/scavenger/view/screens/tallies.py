"""The two notes of a run's result: its loot, and its build with each weapon's damage."""

from triptych.games.scavenger.career.ledger import under
from triptych.games.scavenger.career.progress import Goods
from triptych.games.scavenger.view.guise import guise_of
from triptych.games.scavenger.view.journal import paper
from triptych.games.scavenger.view.journal.look import MINT, THEME, THREAD, YELLOW
from triptych.games.scavenger.view.screens.cards import KNACK_ICONS, draw_goods, grid
from triptych.games.scavenger.view.screens.page import Page
from triptych.gfx.color import CLEAR, fade, mix
from triptych.gfx.motion import ease_out, overshoot
from triptych.gfx.rect import Rect
from triptych.shell.borrowing import described
from triptych.ui.focus import Control

_AWAKENED = 6  # a weapon's level, in the outcome
_GOLD = 0xFFC93CFF


def _explained(page: Page, key: str, rect: Rect, hint: str) -> None:
    lit = page.ui.add(Control(key, rect, hint=hint))
    page.ui.canvas.box(rect, radius=6, edge=fade(THEME.text, lit), stroke=2.5)


def draw_loot(page: Page, rect: Rect, loot: Goods, age: float) -> None:
    canvas = page.ui.canvas
    paper.sticky(canvas, rect, YELLOW, -0.006)
    heading, row = rect.inset(6, 4 if page.dense else 8).cut_top(26 if page.dense else 30)
    canvas.text(page.text("result.loot"), heading.x + 8, heading.cy, 19, THEME.text, "hand", fit=heading.w)
    if page.compact:
        cells = grid(row, max(2, -(-len(loot) // 2)), 2, 0)[: len(loot)]
    else:
        cells = row.inset(-6 * page.upright, 0).centred(len(loot) * 128, row.h).columns(len(loot))
    for n, ((material, count), cell) in enumerate(zip(loot.items(), cells, strict=True)):
        hint = page.text("page.about", name=page.goods_name(material), text=page.text(f"use.{material}"))
        _explained(page, f"loot/{material}", cell, hint)
        due, radius = (age - 0.07 * n) / 0.35, 18 if page.dense else 26
        draw_goods(canvas, material, cell.cx, cell.y + radius + 4, radius, max(0.01, overshoot(due)))
        shown = round(page.ui.eased(f"{material}/count", count, 0.5) * ease_out(due / 2))
        y = cell.y + 2 * radius + 19
        canvas.text(
            f"+{shown}", cell.cx, y, 17 if page.dense else 21, THEME.text, "bold", "centre", fit=cell.w - 4
        )
        if not page.dense:
            name = page.goods_name(material)
            canvas.text(name, cell.cx, y + 20, 12, THEME.muted, align="centre", fit=cell.w - 6)


def draw_build(page: Page, rect: Rect, stats: dict[str, int], age: float, knack: str) -> None:
    """`knack` is the way of the hero's own, if it has one."""
    canvas, weapons, passives = page.ui.canvas, under("weapon", stats), under("passive", stats)
    paper.sticky(canvas, rect, THEME.raised, 0.004)
    if not page.compact:  # where it would touch the score
        paper.tape(canvas, rect.cx, rect.y, 84, -0.03)
    body = rect.inset(10, 6 if page.dense else 10)
    side, body = body.cut_bottom(46, 2) if page.dense else body.cut_right(210, 14)
    heading, body = body.cut_top(26 if page.dense else 32)
    canvas.text(page.text("result.damage"), heading.x + 4, heading.cy, 19, THEME.text, "hand", fit=heading.w)
    damage = dict.fromkeys(weapons, 0) | {each: n for each, n in under("damage", stats).items() if n}
    ranked = sorted(damage.items(), key=lambda pair: -pair[1])
    slots = page.cabinet.content["hero"]["slots"]
    rows = body.rows(max(slots + 1, len(ranked)))
    for n, ((source, dealt), row) in enumerate(zip(ranked, rows, strict=False)):
        share = dealt / max(1, ranked[0][1]) * ease_out((age - 0.1 * n) / 0.8)
        _draw_damage(page, row, knack if source == "knack" else source, weapons.get(source, 0), dealt, share)
    for row in rows[len(ranked) : len(ranked) + slots - len(weapons)]:
        _draw_gap(page, row.inset(2, 0))
    if not page.dense:
        paper.stitches(canvas, (side.x - 7, side.y), (side.x - 7, side.bottom), fade(THEME.edge, 0.6), 1)
        heading, side = side.cut_top(32)
        canvas.text(
            page.text("result.passives"), heading.x + 6, heading.cy, 19, THEME.text, "hand", fit=heading.w
        )
    cells = (side.columns if page.dense else side.rows)(max(slots, len(passives)))
    for (passive, level), cell in zip(passives.items(), cells, strict=False):
        _draw_passive(page, cell, passive, level)
    for cell in cells[len(passives) :]:
        _draw_gap(page, cell.inset(3, 0))


def _draw_gap(page: Page, row: Rect) -> None:
    """A slot that was never filled."""
    canvas, faint = page.ui.canvas, fade(THEME.edge, 0.4)
    canvas.disc(row.x + 20, row.cy, min(17, row.h / 2 - 2), CLEAR, faint, 1.5)
    paper.stitches(canvas, (row.x + 46, row.cy + 6), (row.right, row.cy + 6), faint, 1)


def _draw_damage(page: Page, row: Rect, source: str, level: int, dealt: int, share: float) -> None:
    canvas, golden = page.ui.canvas, level in (0, _AWAKENED)
    if not level:
        name = (
            page.text("result.awakening")
            if source == "awakening"
            else page.cabinet.name("knack", source, "name")
        )
    elif level == _AWAKENED:
        name = described(page.cabinet, "weapon", source, "awakened")
    else:
        name = page.text("result.levelled", name=page.cabinet.name("weapon", source, "name"), n=level)
    badge, row = row.inset(2, 1).cut_left(min(40, row.h), 8)
    if level:
        arm = guise_of(page.cabinet).arm(source)
        icon, ink = (arm.awakened_icon, _GOLD) if golden else (arm.icon, arm.color)
    else:
        icon, ink = "awakening" if source == "awakening" else KNACK_ICONS.get(source, "star"), _GOLD
    paper.sticker(canvas, icon, badge.cx, badge.cy, min(18, badge.h / 2), ink)
    bar, words = row.centred(row.w, 34).cut_bottom(min(7, row.h / 6))
    size = min(16, words.h * 0.8)
    figure, label = words.cut_right(90, 4)
    canvas.text(name, label.x, label.cy, size, THEME.text, "hand", fit=label.w, exact=size < 16)
    canvas.text(
        f"{dealt:,}",
        figure.right,
        figure.cy,
        size - 1,
        THEME.text,
        "bold",
        "right",
        fit=figure.w,
        exact=size < 16,
    )
    canvas.box(bar, fade(THEME.edge, 0.2), radius=3)
    color = mix(_GOLD, THREAD, 0.25) if golden else THREAD
    canvas.box(bar._replace(w=bar.w * share), color, radius=3)


def _draw_passive(page: Page, cell: Rect, passive: str, level: int) -> None:
    canvas, name = page.ui.canvas, page.cabinet.name("passive", passive, "name")
    label = page.text("result.levelled", name=name, n=level)
    _explained(page, f"passive/{passive}", cell, label)
    badge, words = cell.inset(4, 0).cut_left(38, 6)
    paper.sticker(canvas, guise_of(page.cabinet).passive_icon(passive), badge.cx, badge.cy, 18, MINT)
    canvas.text(str(level) if page.dense else label, words.x, words.cy, 16, THEME.text, "hand", fit=words.w)
