"""A part's label: its HP and what the round will take of it, its action, link, keywords and cost."""

from typing import NamedTuple

from triptych.games.clade.rules.battle.position import PLAYER
from triptych.games.clade.rules.body import PRIMARY
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import INKS, Board
from triptych.games.clade.view.battle.marks import Bit, dashed_box, drop_shadow, ems, tab, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.battle.planner import Refusal
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Canvas
from triptych.gfx.color import fade
from triptych.gfx.rect import Rect
from triptych.ui.prompts import Cap, draw_cap

_GOLD, _DOOMED = 0xE2A92EFF, 0xFFD75EFF


class Offer(NamedTuple):
    """What choosing a part would take."""

    cap: Cap | None = None
    cost: int | None = None
    refusal: Refusal | None = None


def paint_tag(
    canvas: Canvas, say: Phrases, board: Board, side: int, number: int, rect: Rect, offer: Offer
) -> None:
    position, taught = board.position, board.taught
    part, hp, classic = position.bodies[side].parts[number], position.hp[side][number], position.rules.classic
    narrow, primary = rect.w < 110, number == PRIMARY and "primary" in taught and not classic
    shown = side == PLAYER or "foresight" in taught
    planned = shown and any(step.part == number for step in board.forecast.round.plans[side])
    paper = look.THEME.sunken if not hp else look.tint(INKS[side]) if planned else look.CARD
    drop_shadow(canvas, rect)
    if primary:
        canvas.box(rect.inset(-2.5), _GOLD, radius=7, edge=fade(look.INK, 0.6))
    canvas.box(rect, paper, radius=5, edge=INKS[side] if hp else look.SEPIA, stroke=2.5 if planned else 1.2)

    lines = rect.inset(5 if narrow else 8, 4).rows(4 if narrow else 3)
    title, pips, deeds = lines[0], lines[1], lines[2]
    cost = []
    if offer.cost is not None and hp and "energy" in taught and not classic:
        dear = offer.refusal == "too_dear"
        cost = [Bit(str(offer.cost), look.RIVAL if dear else look.ENERGY, glyphs.ENERGY)]
        cost = [Bit("", look.RIVAL, glyphs.LOCKED)] * (dear and not narrow) + cost
        if offer.refusal != "too_long" and (again := board.surcharge(number)):
            words = [Bit(say("again", n=again), look.CARD), Bit("", look.CARD, glyphs.ENERGY)]
            edge = Rect(rect.x + 2, rect.bottom - 5, rect.w - 5, 13 if narrow else 15)
            tab(canvas, words[: 1 if narrow else 2], edge, look.ENERGY)
    if not narrow:
        title = title.cut_right(write(canvas, cost, title, 14, "right"), 2)[1]
        if offer.cap:
            title = title.cut_left(draw_cap(canvas, offer.cap, title.x - 2, title.cy - 1, 18, look.THEME), 3)[
                1
            ]
    name = [Bit(say.cast.part(side, number), look.INK if hp and not offer.refusal else look.SEPIA)]
    write(canvas, [Bit("", look.ENERGY, "star")] * primary + name, title, 13 if narrow else 15)

    extras = [Bit("", look.KEYWORDS[word], glyphs.KEYWORDS[word]) for word in part.keywords]
    if part.yields and "energy" in taught and not classic:
        extras.append(Bit(f"+{part.yields}", look.ENERGY, glyphs.ENERGY))
    cover = [Bit(str(position.cover(side)), look.SEPIA, glyphs.COVER)] * primary
    if not narrow:
        pips = pips.cut_right(write(canvas, cover, pips, 14, "right"), 2)[1]
    if classic and not hp:
        word = [Bit(say("doubled"), look.RIVAL, glyphs.BROKEN * (not narrow))]
        write(canvas, word, pips, 13)
        if part.action != "brace":
            extras.insert(0, Bit(say("still_acts"), look.SEPIA))
    else:
        _paint_hp(canvas, board, side, number, pips)
    if not hp and not classic:
        write(canvas, [Bit(say.cabinet.text("term.broken"), look.SEPIA, glyphs.BROKEN)], deeds, 14)
        return
    action = Bit(str(part.power), look.ACTIONS[part.action], glyphs.ACTIONS[part.action])
    link = [Bit("", look.LINKS[part.link], glyphs.LINKS[part.link])] * bool(hp and "links" in taught)
    if narrow:
        write(canvas, [action, *link], deeds.cut_right(write(canvas, cost, deeds, 12, "right"))[1], 13)
        crowded = ems(canvas, cover + extras) * 9.5 > lines[3].w
        write(canvas, [bit._replace(text="") if crowded else bit for bit in cover + extras], lines[3], 12)
        return
    named = action._replace(text=f"{say.term('move', part.action)} {part.power}")
    roomy = ems(canvas, [named, *link, *extras]) * canvas.sized(13) < deeds.w
    deeds = deeds.cut_right(write(canvas, link + extras, deeds.cut_left(26)[1], 14, "right"), 2)[1]
    write(canvas, [named if roomy else action], deeds, 14)


def _paint_hp(canvas: Canvas, board: Board, side: int, number: int, line: Rect) -> None:
    """A pip that is sure to go is struck through, and one that may go is dotted."""
    full, hp = board.position.bodies[side].parts[number].hp, board.position.hp[side][number]
    sure = ahead = hp
    if board.planning:
        ahead = min(hp, board.forecast.round.after.hp[side][number])
        sure = max(ahead, board.forecast.assured.hp[side][number])
    if line.w > 80:
        write(canvas, [Bit(str(hp), look.HP, glyphs.HP)], line, 14)
        line = line.cut_left(32)[1]
    step = min(16, line.w / full)
    for n in range(full):
        pip = Rect(round(line.x + n * step), round(line.cy - 5), round(step) - 2, 11)
        if n < ahead:
            canvas.box(pip, look.pigment(look.HP), bottom=look.HP, radius=2)
        elif n >= hp:
            canvas.box(pip, fade(look.SEPIA, 0.12), radius=2, edge=fade(look.SEPIA, 0.45))
        elif n >= sure:
            canvas.box(pip, _DOOMED, radius=2, edge=look.HP)
            canvas.line((pip.x + 2, pip.bottom - 2), (pip.right - 2, pip.y + 2), 2, look.HP)
        else:
            canvas.box(pip, look.CARD, radius=2, edge=look.HP)
            canvas.disc(pip.cx, pip.cy, 2, look.HP)


def paint_flags(canvas: Canvas, say: Phrases, board: Board, side: int, number: int, rect: Rect) -> None:
    """On the label's top edge: that it is a target, and the HP that it stands to lose, or in review did."""
    forecast, ink = board.forecast, INKS[1 - side]
    hp, after = forecast.round.before.hp[side][number], forecast.round.after.hp[side][number]
    bits = [Bit("", ink, glyphs.TARGET)] * (number in board.aimed_at[side])
    sure = True
    if board.stage in ("planning", "review") and after != hp:
        sure = forecast.certain or forecast.assured.hp[side][number] == after
        ink = ink if after < hp else look.PARTNER
        broken = [] if after else [Bit(say("result.broke") * (rect.w > 110), ink, glyphs.BROKEN)]
        bits += [Bit(signed(after - hp) + "?" * (not sure), ink), *broken]
    if not bits:
        return
    width = min(rect.w - 4, ems(canvas, bits) * 13 + 12)
    flag = Rect(round(rect.right - width - 3), rect.y - 14, round(width), 18)
    canvas.box(flag, ink if sure else look.CARD, radius=4, edge=look.CARD * sure)
    if not sure:
        dashed_box(canvas, flag, ink)
    write(
        canvas,
        [bit._replace(color=look.CARD if sure else ink) for bit in bits],
        flag.inset(4, 2.5),
        13,
        "centre",
    )
