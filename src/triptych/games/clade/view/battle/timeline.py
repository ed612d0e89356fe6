"""The two plans, beat over beat, with each side's energy and the sum of the round."""

from triptych.games.clade.rules.battle.position import ENEMY, NOTHING, PLAYER
from triptych.games.clade.rules.battle.rounds import Deed
from triptych.games.clade.view import glyphs, look
from triptych.games.clade.view.battle.board import INKS, Board
from triptych.games.clade.view.battle.forecast import revealing
from triptych.games.clade.view.battle.marks import Bit, dashed_box, drop_shadow, ems, tab, write
from triptych.games.clade.view.battle.phrases import Phrases
from triptych.games.clade.view.wording import signed
from triptych.gfx.canvas import Align, Canvas
from triptych.gfx.color import fade, mix
from triptych.gfx.rect import Rect

CROSS = 36  # the width of the end of a beat that removes it
_ROOMY = 170
_VEIL, _ON_VEIL = 0x4A392CFF, 0xE9DCC0FF
_LEAST = 10.5  # the smallest text that a beat is written in, before it says less instead


def has_cross(rect: Rect) -> bool:
    return rect.w >= _ROOMY


def _first_to_fit(
    canvas: Canvas, line: Rect, size: float, *versions: list[Bit], align: Align = "left"
) -> None:
    write(
        canvas,
        next((bits for bits in versions if ems(canvas, bits) * _LEAST <= line.w), versions[-1]),
        line,
        size,
        align,
    )


def paint_beat(
    canvas: Canvas, say: Phrases, board: Board, side: int, beat: int, rect: Rect, editable: bool
) -> None:
    forecast, ink = board.forecast, INKS[side]
    plan = forecast.round.plans[side]
    if side == ENEMY and beat >= forecast.seen:
        _paint_hidden(canvas, say, board, beat, rect)
        return
    if beat >= len(plan):
        canvas.box(rect, fade(look.SEPIA, 0.07), radius=5, edge=fade(look.SEPIA, 0.3))
        words = say("beat", n=beat + 1) if side == PLAYER and board.planning else say("rests")
        canvas.text(words, rect.cx, rect.cy, 17, look.SEPIA, "hand", "centre", fit=rect.w - 10)
        _mark_revealed(canvas, say, board, side, beat, rect)
        return
    sure, now = beat < forecast.sure, not board.planning and beat == board.beat
    drop_shadow(canvas, rect)
    canvas.box(
        rect, look.tint(ink) if sure else look.CARD, radius=5, edge=ink * sure, stroke=3.5 if now else 1.5
    )
    if not sure:
        dashed_box(canvas, rect, ink, 2)
    _mark_revealed(canvas, say, board, side, beat, rect)
    room = rect.inset(9 if has_cross(rect) else 5, 3)
    if has_cross(rect):
        canvas.disc(room.x + 8, rect.cy, 11, ink)
        canvas.text(str(beat + 1), room.x + 8, rect.cy, 14, look.CARD, "bold", "centre", exact=True)
        room = room.cut_left(27)[1]
    title, middle, last = room.rows(3)
    if editable and has_cross(rect):
        x, y = rect.right - 15, rect.y + 14
        for lean in (4, -4):
            canvas.line((x - 4, y - lean), (x + 4, y + lean), 2, look.SEPIA)
        title = title.cut_right(18)[1]

    (part, aim), deed = plan[beat], forecast.deed(side, beat)
    action = board.position.bodies[side].parts[part].action
    name = Bit(say.cast.part(side, part), ink)
    then = Bit(say.term("move", action), look.ACTIONS[action])
    if action == "strike":
        then = Bit("→ " + ("?" if aim == NOTHING else say.whose(1 - side, aim)), INKS[1 - side])
    told = deed is not None and (board.planning or beat < board.landed)
    doubt = [Bit("?", look.SEPIA)] * (not sure and not (deed and deed.result == "unaimed"))
    sum_, result = (
        (say.sum(board, side, beat, deed), say.result(board, side, beat, deed)) if deed and told else ([], [])
    )
    answers = [sum_[-4:], sum_[-3:]] * (len(sum_) > 3 and sum_[-3].text.startswith("×")) + [sum_[-1:]]
    moved = _moved_on(say, side, deed) if deed and told and deed.aim != deed.target else []
    if rect.w < 100:
        write(canvas, [name], title, 13)
        bare = [then._replace(text=then.text.removeprefix("→ "))]
        plain = [then._replace(text=f"→ {say.cast.part(1 - side, aim)}")] if aim != NOTHING else bare
        _first_to_fit(canvas, middle, 12, *(moved or [[then], bare, plain if action == "strike" else bare]))
        short = [Bit("", ink, glyphs.BROKEN)] * bool(deed and deed.result == "broke")
        if sum_:
            _first_to_fit(canvas, last, 14, *(answer + short + doubt for answer in answers))
        elif told:
            write(canvas, [Bit("–", look.SEPIA)], last, 14)
        return
    write(canvas, [name, *[Bit("·", look.SEPIA)] * (action != "strike"), then], title, 14)
    if moved:
        _first_to_fit(canvas, middle, 13, *moved)
        _first_to_fit(canvas, last, 15, *(bits + doubt for bits in (sum_ + result, sum_, *answers)))
        return
    if sum_:
        _first_to_fit(canvas, middle, 17, *(bits + doubt for bits in (sum_, *answers)))
    if result:
        _first_to_fit(canvas, last if sum_ else middle, 13, result, result[:2], result[:1])


def _moved_on(say: Phrases, side: int, deed: Deed) -> list[list[Bit]]:
    """Why a blow lands on another part than it was aimed at: the fullest first."""
    aim, target = (say.cast.part(1 - side, part) for part in (deed.aim, deed.target))
    lands = Bit(f"→ {target}", INKS[1 - side])
    return [
        [Bit(say("result.moved", aim=aim), look.SEPIA), lands],
        [Bit("", look.SEPIA, glyphs.BROKEN), lands],
    ]


def _mark_revealed(canvas: Canvas, say: Phrases, board: Board, side: int, beat: int, rect: Rect) -> None:
    if side == ENEMY and beat in board.forecast.revealed:
        canvas.box(rect, radius=5, edge=_VEIL, stroke=3)
        words = [Bit(say("record.was_hidden"), look.CARD, glyphs.HIDDEN * (rect.w > 100))]
        tab(canvas, words, Rect(rect.x + 4, rect.y - 10, rect.w - 8, 14), _VEIL)


def _paint_hidden(canvas: Canvas, say: Phrases, board: Board, beat: int, rect: Rect) -> None:
    canvas.box(rect, _VEIL, bottom=mix(_VEIL, look.INK, 0.7), radius=5, edge=look.INK)
    for x in range(round(rect.x + 6), round(rect.right - 18), 12):
        canvas.line((x, rect.bottom - 5), (x + 14, rect.y + 5), 1, fade(_ON_VEIL, 0.1))
    needed = revealing(board.position.rules, beat)
    title, reveal = rect.inset(4, 9).rows(2)
    if (
        (worst := board.forecast.worst)
        and beat == board.position.rules.beats - 1
        and "momentum" in board.taught
    ):
        rest, strip = rect.inset(3).cut_top(rect.h * 0.6)
        title, reveal = rest.cut_top(rest.h * 0.55)
        canvas.box(strip, look.RIVAL if worst.defeat else _ON_VEIL, radius=3)
        bits = [bit._replace(color=look.CARD if worst.defeat else look.INK) for bit in say.worst(worst)]
        whole = [bits[0]._replace(text=say("worst.whole")), *bits[1:]]
        _first_to_fit(canvas, strip.inset(3, 1), 14, whole, bits, bits[1:], align="centre")
    if needed is None or "momentum" not in board.taught:
        title = rect.inset(4, 20)
    else:
        words = [Bit(say("reveal", n=signed(needed)), _ON_VEIL)]
        if ems(canvas, words) * _LEAST > reveal.w:
            words = [Bit(signed(needed), _ON_VEIL, glyphs.MOMENTUM)]
        write(canvas, words, reveal, 13, "centre")
    write(canvas, [Bit(say("hidden"), look.CARD, glyphs.HIDDEN)], title, 16, "centre")


def paint_banner(canvas: Canvas, say: Phrases, board: Board, side: int, rect: Rect) -> None:
    """A side's name, with its energy or, under classic rules, its life."""
    position, forecast = board.position, board.forecast
    canvas.box(rect, look.PAGE, radius=5, edge=fade(INKS[side], 0.4))
    title, line = rect.inset(7, 6).rows(2) if rect.h > 40 else rect.inset(5, 1).cut_left(rect.w * 0.55, 6)
    name = say.cast.name(side)
    name = say("pack", name=name) if say.cast.is_pack(side) else name
    canvas.text(name, title.x, title.cy, min(20, title.h - 2), INKS[side], "hand", fit=title.w, exact=True)
    if (energy := position.rules.energy) is None:
        life, full = (
            position.life[side],
            position.rules.life_per_hp * sum(p.hp for p in position.bodies[side].parts),
        )
        ahead = forecast.round.after.life[side] if board.planning else life
        number, bar = line.cut_left(46, 2)
        write(canvas, [Bit(str(max(0, life)), look.HP, "blood")], number, 16)
        bar = bar.centred(bar.w, 12)
        canvas.box(bar, fade(look.SEPIA, 0.15), radius=3, edge=look.RULE)
        canvas.box(bar._replace(w=bar.w * life / full), 0xFFD75EFF, radius=3, edge=look.HP)
        canvas.box(bar._replace(w=bar.w * ahead / full), look.HP, radius=3)
    elif "energy" in board.taught:
        held = position.energy[side]
        left = forecast.round.paid.energy[side] if board.planning and side == PLAYER else held
        number, pips = line.cut_left(22, 0)
        write(canvas, [Bit(str(left).replace("-", "−"), look.ENERGY)], number, 18)
        step = min(22, pips.w / max(energy.cap, held, 1))
        for n in range(max(energy.cap, held)):
            x = pips.x + step * (n + 0.5)
            fill, edge = (
                (0xFFC93EFF, look.ENERGY) if n < left else (0, look.ENERGY if n < held else 0x654B3440)
            )
            canvas.disc(x, pips.cy, step / 2 - 1, fill, edge, 1.3)
            if n < held:
                canvas.icon(
                    glyphs.ENERGY, x, pips.cy, step * 0.6, look.INK if n < left else fade(look.ENERGY, 0.5)
                )


def paint_outcome(canvas: Canvas, say: Phrases, board: Board, rect: Rect) -> None:
    certain, lines = board.forecast.certain, say.outcome(board)
    if board.forecast.winner == ENEMY:
        heading = Bit(say("certain"), look.RIVAL, glyphs.THREAT)
    elif certain:
        heading = Bit(say("certain"), look.PARTNER, glyphs.COMMIT)
    else:
        heading = Bit(say("unsure"), look.SEPIA, glyphs.HIDDEN)
    if rect.h < 60:
        canvas.box(rect, look.PAGE)
        bits = [heading._replace(text="" if certain else "?"), *(bit for line in lines for bit in line)]
        _first_to_fit(canvas, rect.inset(2, 1), 13, [heading, *bits[1:]], bits, [bits[0], *lines[0]])
        return
    canvas.box(rect, look.CARD, radius=5, edge=look.SEPIA * certain, stroke=1.5)
    if not certain:
        dashed_box(canvas, rect, look.SEPIA, 2)
    top, rest = rect.inset(9, 4).cut_top(36, 3)
    canvas.icon(heading.icon, top.x + 9, top.cy, 18, heading.color)
    words = top.cut_left(24)[1]
    if canvas.measure(heading.text, 14, "bold") <= words.w:
        write(canvas, [heading._replace(icon="")], words, 16)
    else:
        canvas.paragraph(heading.text, words.inset(0, 1), 12, heading.color, "bold")
    look.rule(canvas, top.x, top.bottom, top.w, look.RULE)
    for line, row in zip(lines, rest.rows(4), strict=False):
        write(canvas, line, row.inset(0, 1), 15)
